"""Frames modelled on public bug reports (model-labelled), and the whole kind of each."""

import copy
import json
import math
from pathlib import Path

import pytest
from support.compare import same
from support.oracle import Oracle
from support.samples import PEER, REVISIONS, own_examples
from support.shortcuts import V25_11, codec, places, read, response, samples, text, write

from mcp_codec import NULL, Batch, DecodeError, EncodeError, VersionError, types

LINES = (Path(__file__).parent / "data" / "field-cases.jsonl").read_bytes().splitlines()
CASES = {case["kind"]: case for case in map(json.loads, LINES)}
every_revision = pytest.mark.parametrize("revision", REVISIONS)


def cases(expect):
    return pytest.mark.parametrize("kind", [k for k in CASES if CASES[k]["expect"] == expect])


def decode(kind):
    case, notes = CASES[kind], []
    reader = codec(case["revision"], PEER[case["sender"]], strict=case.get("strict", False))
    return reader.decode(case["wire"], answers=case["method"], notes=notes), notes


def encode(kind, message, **options):
    case = CASES[kind]
    return write(message, case.get("target", case["revision"]), case["sender"], **options)[0]


@cases("identical")
def test_identical(kind):
    message, notes = decode(kind)
    assert same(encode(kind, message), json.loads(CASES[kind]["wire"]))
    assert notes == []


@cases("repaired")
def test_repaired(kind):
    message, notes = decode(kind)
    assert same(encode(kind, message), CASES[kind]["out"])
    assert notes


@cases("refused")
def test_refused(kind):
    with pytest.raises(DecodeError) as caught:
        decode(kind)
    unstated = {"nan": "", "duplicate-keys": "/params/name"}
    assert caught.value.path == CASES[kind].get("path", unstated.get(kind))


@cases("gated")
def test_gated(kind):
    expected = {
        "newer-result-fields-leak": {"tools": []},
        "structured-content-leak": {"content": [text("a"), text('{"v":1}')], "isError": False},
        "newer-required-fields-missing": {
            "resultType": "complete",
            "prompts": [],
            "ttlMs": 0,
            "cacheScope": "private",
        },
    }
    assert encode(kind, decode(kind)[0]) == response(expected[kind])


def test_a_newer_block_is_kept():
    message, notes = decode("unknown-content-type")
    assert message.result.content[1] == types.ResourceLink(uri="file:///r", name="r")
    assert [(note.path, note.code) for note in notes] == [("/result/content/1", "other-revision")]
    with pytest.raises(VersionError):
        encode("unknown-content-type", message)


def test_a_boolean_subschema_is_kept():
    message, _ = decode("boolean-subschema")
    assert message.result.tools[0].input_schema["properties"] == {"any": True}
    (tool,) = encode("boolean-subschema", message)["result"]["tools"]
    assert tool["inputSchema"]["properties"] == {"any": {}}


def variants(revision, wanted, replacement):
    """Each sample with one value replaced, once for each place that a kind of frame has."""
    seen = set()
    for sample in samples(revision):
        if isinstance(sample.frame, list):
            continue
        frame = copy.deepcopy(sample.frame)
        for path, holder, key in places(frame):
            place = (sample.answers, frame.get("method"), path)
            if place not in seen and wanted(holder[key]):
                seen.add(place)
                original, holder[key] = holder[key], replacement(holder[key])
                yield sample, frame, path, holder, key
                holder[key] = original


@every_revision
def test_null_for_any_optional_member_is_absent(revision):
    oracle, count = Oracle(revision), 0
    for sample, frame, path, holder, key in variants(revision, lambda _: True, lambda _: None):
        reader, notes = codec(revision, sample.receiver, strict=True), []
        try:
            reader.from_json(frame, answers=sample.answers)
            continue
        except DecodeError:
            if isinstance(holder, list):
                continue
        del holder[key]
        without = copy.deepcopy(frame)
        holder[key] = None
        if _is_entry_of_a_map(path) or oracle.errors(without, sample.sender, sample.answers):
            continue
        if path == "/id" and "method" in frame:
            continue
        message = codec(revision, sample.receiver).from_json(
            frame, answers=sample.answers, notes=notes
        )
        assert message == reader.from_json(without, answers=sample.answers), (sample.name, path)
        assert [(note.path, note.code) for note in notes] == [(path, "null-as-absent")]
        count += 1
    assert count > 100


def _is_entry_of_a_map(path):
    """Its key is the user's, so it is no optional member."""
    maps = (
        "/properties",
        "/arguments",
        "/experimental",
        "/extensions",
        "/inputRequests",
        "/inputResponses",
    )
    holder = path.rpartition("/")[0]
    answers = holder == "/result/content" or (
        "/inputResponses/" in path and holder.endswith("/content")
    )
    return holder.endswith(maps) or answers


@every_revision
def test_any_integer_may_be_written_as_a_float(revision):
    count = 0
    for sample, frame, path, _, _ in variants(revision, lambda v: type(v) is int, float):
        message, notes = read(frame, revision, sample.sender, sample.answers, strict=True)
        written, notes = write(message, revision, sample.sender, allow_loss="none")
        assert same(written, frame) and notes == [], (sample.name, path)
        count += 1
    assert count > 20


@every_revision
@pytest.mark.parametrize("number", [math.nan, -math.inf])
def test_a_number_that_is_not_finite_is_refused_anywhere_with_its_path(revision, number):
    is_number = lambda value: type(value) in (int, float)  # noqa: E731
    for sample, frame, path, _, _ in variants(revision, is_number, lambda _: number):
        reader = codec(revision, sample.receiver)
        with pytest.raises(DecodeError) as caught:
            reader.decode(json.dumps(frame), answers=sample.answers)
        assert caught.value.code == -32700
        with pytest.raises(DecodeError) as caught:
            reader.from_json(frame, answers=sample.answers)
        assert caught.value.path == path


@pytest.mark.parametrize("number", [math.nan, math.inf])
@pytest.mark.parametrize(
    ("members", "path"),
    [
        (lambda n: {"structured_content": {"a": [n]}}, "/result/structuredContent/a/0"),
        (lambda n: {"structured_content": n}, "/result/structuredContent"),
        (lambda n: {"meta": {"a/b": n}}, "/result/_meta/a~1b"),
        (lambda n: {"extra": {"x": n}}, "/result/x"),
    ],
)
@every_revision
def test_a_number_that_is_not_finite_is_never_written(revision, members, path, number):
    message = types.Response(id=1, result=types.CallToolResult(content=[], **members(number)))
    with pytest.raises(EncodeError) as caught:
        write(message, revision, "server", allow_loss="content")
    assert (type(caught.value), caught.value.path) == (EncodeError, path)


@every_revision
@pytest.mark.parametrize("strict", [False, True])
def test_half_a_surrogate_pair_survives_in_keys_and_ids(revision, strict):
    meta = {"\udc00": ["\ud83d", 2**70, 1.0]}
    result = {"content": [text("\ud83d")], "_meta": meta, "\ud800": {"\udfff": "é"}}
    result |= {"resultType": "complete"} if revision > V25_11 else {}
    frame = response(result) | {"id": "\ud83d"}
    message, _ = read(frame, revision, "server", "tools/call", strict=strict)
    assert same(json.loads(codec(revision, "server").encode(message).decode("utf-8")), frame)


@pytest.mark.parametrize("id", ["7", "", "07", "1.0", 0, -1, 3.0, 2**64 + 1])
@every_revision
def test_an_id_keeps_its_type_and_value(revision, id):
    frame = {"jsonrpc": "2.0", "id": id, "error": {"code": 1, "message": "m", "data": None}}
    message, _ = read(frame, revision, "server")
    assert message.error.data is NULL
    assert same(write(message, revision, "server")[0], frame)


@pytest.mark.parametrize("id", [None, 1.5, True, [], {}])
def test_no_request_with_a_bad_id_is_taken_for_a_notification(id):
    for sample in own_examples():
        if "method" in sample.frame:
            with pytest.raises(DecodeError) as caught:
                read(sample.frame | {"id": id}, sample.revision, sample.sender)
            assert (caught.value.path, caught.value.code) == ("/id", -32600), sample.name


@every_revision
def test_a_batch_is_read_and_written_at_one_revision_only(revision):
    frame = [{"jsonrpc": "2.0", "method": "example/note"}]
    batch = Batch(items=[types.CustomNotification(method="example/note")])
    if revision == "2025-03-26":
        assert read(frame, revision, "client") == (batch, [])
        assert write(batch, revision, "client") == (frame, [])
        return
    with pytest.raises(DecodeError, match=r"a batch .*2025-03-26"):
        read(frame, revision, "client")
    with pytest.raises(VersionError, match=r"a batch .*2025-03-26"):
        write(batch, revision, "client")
