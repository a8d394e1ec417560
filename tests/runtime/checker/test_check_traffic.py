"""Real recordings raise no error, however little of them a log shows; no frame crashes a rule."""

import random
from itertools import groupby
from typing import NamedTuple

import pytest
from support.logs import bare, found, records, run
from support.samples import own_examples
from support.upstream import cases, doc_examples, traffic
from test_check_rules import HARMLESS, PLANTED


class Recording(NamedTuple):
    name: str
    revision: str
    rows: list


def recordings():
    for name, group in groupby(traffic(), lambda sample: sample.name.partition(":")[0]):
        samples = list(group)
        yield Recording(name, samples[0].revision, [(s.sender, s.frame) for s in samples])


def errors(text, revision=None):
    return [finding for finding in found(text, revision) if " error " in finding]


@pytest.mark.parametrize("write", [records, bare])
@pytest.mark.parametrize("recording", cases(recordings))
class TestRecording:
    def test_whole(self, recording, write):
        check, findings = run(write(recording.rows))
        assert (check.revisions, check.log.frames) == ([recording.revision], len(recording.rows))
        # That server logs without having declared so.
        expected = [(41, "warning"), (43, "warning")] if recording.revision == "2026-07-28" else []
        assert [(finding.line, finding.severity) for finding in findings] == expected

    def test_begun_at_every_line(self, recording, write):
        lines = write(recording.rows).splitlines(keepends=True)
        for start in range(len(lines)):
            assert errors("".join(lines[start:])) == [], start
            assert errors("".join(lines[start : start + 10]), recording.revision) == [], start

    @pytest.mark.parametrize("side", ["client", "server"])
    def test_one_side(self, recording, write, side):
        assert errors(write([row for row in recording.rows if row[0] == side])) == []


@pytest.mark.parametrize("write", [records, bare])
@pytest.mark.parametrize("order", [1, -1])
def test_all_recordings_twice_in_one_log(write, order):
    rows = [row for recording in list(recordings())[::order] for row in recording.rows * 2]
    assert errors(write(rows)) == []


@pytest.mark.parametrize("source", [own_examples, doc_examples])
def test_a_valid_example_has_no_schema_fault(source):
    for sample in source():
        findings = errors(records([(sample.sender, sample.frame)]), sample.revision)
        codes = {finding.split()[2] for finding in findings}
        assert not (sample.valid and codes & {"schema", "wrong-revision", "wrong-sender"}), sample


ODD_VALUES = [None, True, -1, 1.5, 10**400, "", "x" * 99, "\ud800", [], [[]], [{}], {}, {"a": []}]


def damaged(value, rng):
    if not isinstance(value, dict | list) or not value or rng.random() < 0.15:
        return rng.choice(ODD_VALUES)
    copy = value.copy()
    key = rng.choice(list(copy)) if isinstance(copy, dict) else rng.randrange(len(copy))
    if rng.random() < 0.15:
        del copy[key]
    else:
        copy[key] = damaged(copy[key], rng)
    return copy


def test_damage_never_stops_the_check(rounds=12):
    rng = random.Random(5)
    logs = [*(rows for rows, _ in PLANTED.values()), *HARMLESS.values()]
    for rows in [rows for rows in logs if len(records(rows)) < 10_000] * rounds:
        rows = list(rows)
        index = max(rng.randrange(len(rows)), rng.randrange(len(rows)))
        rows[index] = rows[index][0], damaged(rows[index][1], rng)
        texts = sum(type(frame) is str for _, frame in rows)
        assert run(records(rows))[0].log.frames == len(rows) - texts
