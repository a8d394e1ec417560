"""What each example becomes at each revision. `make goldens` rewrites the two files of outcomes.

An example is read at its own revision, then written for every revision. Revisions with the same
outcome share an entry, in which `<revision>` stands for each one's name.
"""

import hashlib
import json
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
from support import upstream
from support.compare import same
from support.official import as_frame
from support.oracle import Oracle
from support.samples import REVISIONS as JUDGED
from support.samples import Sample, own_examples

from mcp_codec import REVISIONS, Codec, EncodeError, types

OWN = Path(__file__).with_name("own_examples.txt")
OFFICIAL = Path(__file__).with_name("official_examples.txt")
MARK = "== "
LOSSES = ("hints", "content")
NESTED = {
    "CreateMessage": "sampling/createMessage",
    "Elicit": "elicitation/create",
    "ListRoots": "roots/list",
}
# The definition that judges a part at a revision which lacks the part's own.
STAND_INS = {
    "AudioContent": "EmbeddedResource",
    "ResourceLink": "TextContent",
    "TitledSingleSelectEnumSchema": "EnumSchema",
    "UntitledSingleSelectEnumSchema": "EnumSchema",
}


@dataclass(frozen=True)
class Outcome:
    source: Sample | None  # None for a part of a frame
    original: object
    written: object
    notes: list
    error: EncodeError | None = None


def read(sample):
    notes = []
    codec = Codec(sample.revision, sample.receiver)
    return codec.decode(sample.data, answers=sample.answers, notes=notes), notes


def write(sample, message, notes, revision, allow_loss):
    codec = Codec(revision, sample.sender, allow_loss=allow_loss)
    try:
        data = codec.encode(message, answers=sample.answers, notes=notes)
    except EncodeError as error:
        return Outcome(sample, sample.frame, None, [], error)
    # Without `notes` a codec takes a faster path.
    assert codec.encode(message, answers=sample.answers) == data
    return Outcome(sample, sample.frame, json.loads(data), notes)


def convert(sample, revision, allow_loss):
    return write(sample, *read(sample), revision, allow_loss)


def convert_official(example, revision, allow_loss):
    sample = as_frame(example)
    method = next((m for stem, m in NESTED.items() if example.type_name.startswith(stem)), None)
    if sample and not (method and revision < upstream.EXAMPLES_REVISION):
        return convert(sample, revision, allow_loss)
    notes = []
    reader = Codec(upstream.EXAMPLES_REVISION, "client")
    part = reader.load(getattr(types, example.type_name), example.value, notes=notes)
    if method:
        return write(*own_frame(example, part, method), notes, revision, allow_loss)
    try:
        written = Codec(revision, "server", allow_loss=allow_loss).dump(part, notes=notes)
    except EncodeError as error:
        return Outcome(None, example.value, None, [], error)
    return Outcome(None, example.value, written, notes)


def own_frame(example, part, method):
    """A nested request, its params or its result, as the frame that it is in older revisions."""
    sender, answers = "server", None
    if isinstance(part, types.BaseResult):
        sender, answers = "client", method
        members, message = {"result": example.value}, types.Response(id=1, result=part)
    elif isinstance(part, types.Request):
        members, message = example.value, type(part)(id=1, params=part.params)
    else:
        request = types.CreateMessageRequest if "sampling" in method else types.ElicitRequest
        members, message = {"method": method, "params": example.value}, request(id=1, params=part)
    frame = {"jsonrpc": "2.0", **members, "id": 1}
    return Sample(example.name, upstream.EXAMPLES_REVISION, sender, frame, answers), message


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def in_full(outcome):
    if outcome.error:
        return f"{type(outcome.error).__name__} {outcome.error}".splitlines()
    frame = "identical" if same(outcome.written, outcome.original) else compact(outcome.written)
    return [frame, *(f"{note.code} {note.path}: {note.message}" for note in outcome.notes)]


def without_text(outcome):
    """Messages may quote a value, so they are left out too."""
    if outcome.error:
        return [f"{type(outcome.error).__name__} {outcome.error.path}".rstrip()]
    digest = hashlib.sha256(json.dumps(outcome.written, sort_keys=True).encode()).hexdigest()
    value = "identical" if same(outcome.written, outcome.original) else f"sha256:{digest[:12]}"
    return [" ".join([value, *(note.code for note in outcome.notes)])]


def entries(describe):
    """`describe(revision, allow_loss)` for every revision, with equal outcomes said once."""
    groups = defaultdict(list)
    for revision in REVISIONS:
        lines, lossy = (describe(revision, allow_loss) for allow_loss in LOSSES)
        if lossy != lines:
            lines += ['with allow_loss="content":', *(f"  {line}" for line in lossy)]
        text = "".join(f"    {line}\n" for line in lines)
        # Lines that name no revision, or name it by chance, are the same as they stand.
        known = next((key for key, group in groups.items() if group[0][1] == text), None)
        groups[known or text.replace(revision, "<revision>")].append((revision, text))
    for shared, group in groups.items():
        names, texts = zip(*group, strict=True)
        text = texts[0] if len(set(texts)) == 1 else shared
        is_short = text.count("\n") == 1 and len(text) < 80
        yield f"  {' '.join(names)}:" + (f" {text.lstrip()}" if is_short else f"\n{text}")


def own_golden(sample):
    def describe(revision, allow_loss):
        return in_full(convert(sample, revision, allow_loss))

    answers = f", answering {sample.answers}" if sample.answers else ""
    source = f"  from a {sample.sender} at {sample.revision}{answers}:\n"
    return f"{source}    {compact(sample.frame)}\n{''.join(entries(describe))}"


def official_golden(example):
    def describe(revision, allow_loss):
        return without_text(convert_official(example, revision, allow_loss))

    return "".join(entries(describe))


@cache
def recorded(path):
    """The file's sections, by the name of their example."""
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    sections = f"\n{text}".split(f"\n{MARK}")[1:]
    return dict(section.split("\n", 1) for section in sections)


@pytest.mark.parametrize(
    ("path", "examples", "golden"),
    [(OWN, own_examples, own_golden), (OFFICIAL, upstream.official_examples, official_golden)],
    ids=["own", "official"],
)
def test_no_golden_is_missing_or_orphaned(path, examples, golden, update_goldens):
    if update_goldens:
        text = "".join(f"{MARK}{example.name}\n{golden(example)}\n" for example in examples())
        path.write_text(text.removesuffix("\n"), encoding="utf-8", newline="\n")
        recorded.cache_clear()
    assert list(recorded(path)) == [example.name for example in examples()], "run `make goldens`"


@pytest.mark.parametrize("sample", upstream.cases(own_examples))
def test_own_example(sample):
    assert own_golden(sample) == recorded(OWN).get(sample.name)


@pytest.mark.parametrize("example", upstream.cases(upstream.official_examples))
def test_official_example(example):
    assert official_golden(example) == recorded(OFFICIAL).get(example.name)


def objections(sample, revision, written):
    oracle, frame = Oracle(revision), (written, sample.sender, sample.answers)
    return oracle.errors(*frame) + oracle.leaks(*frame)


@pytest.mark.parametrize("sample", upstream.cases(own_examples))
def test_the_oracle_accepts_what_an_own_example_becomes(sample):
    written = convert(sample, sample.revision, "none").written
    assert same(written, sample.frame if sample.may_be_sent else None)
    for revision in JUDGED:
        for allow_loss in LOSSES:
            outcome = convert(sample, revision, allow_loss)
            if not outcome.error:
                assert objections(sample, revision, outcome.written) == [], revision


@pytest.mark.parametrize("example", upstream.cases(upstream.official_examples))
def test_the_oracle_accepts_what_an_official_example_becomes(example):
    for revision in JUDGED:
        for allow_loss in LOSSES:
            outcome = convert_official(example, revision, allow_loss)
            if outcome.error:
                assert revision != upstream.EXAMPLES_REVISION
            elif outcome.source:
                assert objections(outcome.source, revision, outcome.written) == [], revision
            else:
                oracle, name = Oracle(revision), example.type_name
                if name not in oracle.schema.definitions:
                    name = STAND_INS[name]
                assert oracle.definition_errors(name, outcome.written) == [], revision
                assert oracle.definition_leaks(name, outcome.written) == [], revision
