"""Recorded traffic gives the same findings however a log wraps it, and no error if it mangles it."""

import json
import random
import shlex
import textwrap

import pytest
from support.logs import handshake, records, request, result, run
from support.wrappings import ONE_LINE, PRETTY, as_curl, as_har, posts_of
from test_check_traffic import recordings

AWKWARD = 'it\'s "{[\\ \\n \n\t é 日 😀 `$x` \'\' data: {"jsonrpc":"2.0"} ]}'
OWN = [
    *handshake("2025-06-18"),
    request(
        1, "tools/call", name="t", arguments={AWKWARD: [[], {}, [{"jsonrpc": "2.0", "id": 1}]]}
    ),
    result(1, content=[{"type": "text", "text": AWKWARD}, {"type": "text"}]),
]


def logs(source, rng):
    """Each with a few faults, so that there are findings to compare."""
    if source == "own":
        return [OWN]
    found = []
    for recording in recordings():
        rows = json.loads(json.dumps(recording.rows[:60]))
        for _, frame in rng.sample(
            [row for row in rows if "content" in row[1].get("result", ())], 2
        ):
            frame["result"]["content"] = [{"type": "image", "data": "!"}]
        found.append(rows)
    return found


def verdict(text):
    check, findings = run(text)
    return check.log.frames, check.revisions, [(f.severity, f.code, f.path) for f in findings]


def wrapped(rows, wrap, rng, indent=None):
    def text(frame):
        separators = rng.choice([(",", ":"), (", ", ": ")]) if indent is None else None
        return json.dumps(
            frame, indent=indent, separators=separators, ensure_ascii=rng.random() < 0.5
        )

    return "".join(wrap(side, text(frame), rng) for side, frame in rows)


FORMS = {name: (wrap, None) for name, wrap in ONE_LINE.items()}
FORMS |= {f"{name}, pretty": (wrap, 2) for name, wrap in PRETTY.items()}

WHOLE = {
    "HAR": lambda rows: as_har(posts_of(rows)),
    "HAR on one line": lambda rows: as_har(posts_of(rows), None),
    "curl": lambda rows: as_curl(posts_of(rows)),
    "printf": lambda rows: "printf '%s\\n' " + shlex.join(json.dumps(f) for _, f in rows),
    "one string": lambda rows: repr("".join(json.dumps(frame) + "\n" for _, frame in rows)),
}


@pytest.mark.parametrize("source", ["own", "recorded"])
@pytest.mark.parametrize("name", [*FORMS, *WHOLE])
def test_a_wrapped_log_reads_like_its_records(name, source):
    rng = random.Random(name)
    for rows in logs(source, rng):
        text = (
            WHOLE[name](rows)
            if name in WHOLE
            else wrapped(rows, FORMS[name][0], rng, FORMS[name][1])
        )
        frames, revisions, findings = verdict(text)
        expected = verdict(records(rows))
        assert expected[2]
        # These posts have made-up statuses, and no headers but those of the answer.
        assert (
            frames,
            revisions,
            [f for f in findings if not f[1].startswith("http-")],
        ) == expected


def hard_wrapped(line, width):
    return "\n".join(line[start : start + width] for start in range(0, len(line), width))


MANGLERS = {
    "wrapped": hard_wrapped,
    "wrapped at words": lambda line, width: textwrap.fill(line, width),
    "cut with a mark": lambda line, width: line if len(line) < width else f"{line[:width]}...",
    "cut in the middle": lambda line, width: (
        line
        if len(line) < 2 * width
        else f"{line[:width]}[{len(line)} chars truncated]{line[-width:]}"
    ),
    "cut": lambda line, width: line[:width],
}


# Nothing tells a bare frame that was cut from one whose sender stopped in the middle.
MANGLED = [(name, how) for name in ONE_LINE for how in MANGLERS if (name, how) != ("bare", "cut")]


@pytest.mark.parametrize(("name", "how"), MANGLED)
def test_what_the_log_did_to_valid_traffic_is_no_error(name, how, rounds=1):
    rng = random.Random(name + how)
    for recording in rng.sample(list(recordings()) * rounds, rounds):
        width = rng.randrange(60, 260)
        lines = wrapped(recording.rows[:50], ONE_LINE[name], rng).split("\n")
        text = "\n".join(MANGLERS[how](line, width) for line in lines)
        errors = [f for f in run(text)[1] if f.severity == "error" and f.code != "no-frames"]
        assert not errors, (width, text.split("\n")[errors[0].line - 1])
