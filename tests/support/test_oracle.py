"""The judge passes and fails what it should, and what the other tests feed it is sound."""

import json
import random

import jsonschema
import pytest

from support import upstream
from support.compare import lost, same
from support.damage import damage, damage_bytes
from support.frames import random_frames
from support.official import as_frame
from support.oracle import Oracle
from support.samples import REVISIONS, own_examples

V1, V2, V3, V4, V5 = REVISIONS
IOM = "io.modelcontextprotocol/"
META = {f"{IOM}protocolVersion": V5, f"{IOM}clientCapabilities": {}}
AUDIO = {"type": "audio", "data": "", "mimeType": "audio/wav"}
INFO = {"name": "n", "version": "1"}
TOOL = {"name": "t", "inputSchema": {"type": "object"}}
TASK = {"taskId": "t", "status": "working", "createdAt": "", "lastUpdatedAt": "", "ttl": None}
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
FAILURE = {"jsonrpc": "2.0", "error": {"code": -32700, "message": "m"}}
CAPABILITIES = "/params/_meta/io.modelcontextprotocol~1clientCapabilities"


def request(method, params, sender="client"):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}, sender, None


def result(method, value, sender="server"):
    return {"jsonrpc": "2.0", "id": 1, "result": value}, sender, method


def initialize(capabilities):
    params = {"protocolVersion": "v", "capabilities": capabilities, "clientInfo": INFO}
    return request("initialize", params)


def form(field):
    schema = {"type": "object", "properties": {"title": field}}
    return request("elicitation/create", {"message": "m", "requestedSchema": schema}, "server")


def input_required(method, params):
    requests = {"a": {"method": method, "params": params}}
    return result("tools/call", {"resultType": "input_required", "inputRequests": requests})


def fault_paths(oracle, message):
    return [fault.path for fault in oracle.errors(*message)]


def verdict(oracle, sample):
    message = sample.frame, sample.sender, sample.answers
    return oracle.errors(*message), oracle.leaks(*message)


@pytest.mark.parametrize(
    ("revision", "message", "paths"),
    [
        (V2, result("tools/call", {"content": [AUDIO]}), []),
        (V1, result("tools/call", {"content": [AUDIO]}), ["/result/content/0/type"]),
        (V2, result("tools/call", {"content": [AUDIO | {"data": 7}]}), ["/result/content/0/data"]),
        (V1, result("tools/list", {"content": []}), ["/result"]),
        (V1, result("tools/call", {"content": []}, "client"), ["/result"]),
        (V1, result(None, {}), ["/result"]),
        (V1, result({1: "ping"}, {}), []),
        (V1, result({"1": "ping"}, {}), ["/result"]),
        (V1, request("roots/list", {}), ["/method"]),
        (V5, request("ping", {"_meta": META}), ["/method"]),
        (V5, request("tools/list", {}), ["/params"]),
        (V4, (PING | {"id": None}, "client"), ["/id"]),
        (V4, (PING | {"id": 1.5}, "client"), ["/id"]),
        (V4, (PING | {"id": True}, "client"), ["/id"]),
        (V4, ({"jsonrpc": "2.0", "method": "ping"}, "client"), ["/method"]),
        (V4, (FAILURE | {"id": 1, "result": {}}, "server", "ping"), [""]),
        (V4, (FAILURE, "server"), []),
        (V4, (FAILURE | {"id": None}, "server"), ["/id"]),
        (V3, (FAILURE, "server"), [""]),
        (V2, ([PING], "client"), []),
        (V3, ([PING], "client"), [""]),
        (V2, ([PING, [PING]], "client"), ["/1"]),
        (V2, ([PING, FAILURE | {"id": 1}], "client"), [""]),
        (V4, result("tools/list", {"task": TASK}), ["/result"]),
        (V5, result("tools/call", {"resultType": "input_required"}), []),
        (V5, result("tools/list", {"resultType": "input_required"}), ["/result/resultType"]),
        (V5, result("tools/call", {"resultType": "later", "content": []}), ["/result/resultType"]),
        (V5, result("tools/call", {"resultType": "complete", "content": 7}), ["/result/content"]),
        (V5, result("tools/call", {"content": []}), ["/result"]),
    ],
)
def test_errors(revision, message, paths):
    assert sorted(set(fault_paths(Oracle(revision), message))) == paths


@pytest.mark.parametrize(
    ("revision", "message", "valid"),
    [
        (
            V3,
            result("elicitation/create", {"action": "accept", "content": {"a": 1.5}}, "client"),
            True,
        ),
        (
            V4,
            result("elicitation/create", {"action": "accept", "content": {"a": 1.5}}, "client"),
            True,
        ),
        (
            V5,
            input_required(
                "sampling/createMessage", {"messages": [], "maxTokens": 1, "metadata": {"a": None}}
            ),
            True,
        ),
        (V3, (FAILURE | {"id": None}, "server"), True),
        (V4, request("tasks/get", {"taskId": "t", "_meta": 7}), False),
        (V2, ([], "client"), False),
        (V4, result("tools/call", {"task": TASK}), True),
        (V1, initialize({"extensions": 7}), False),
    ],
)
def test_each_erratum_reverses_a_verdict(revision, message, valid):
    assert (not Oracle(revision).errors(*message)) is valid
    assert (not Oracle(revision, errata=False).errors(*message)) is not valid


@pytest.mark.parametrize(
    ("revision", "message", "paths"),
    [
        (V2, result("tools/list", {"tools": [TOOL | {"title": ""}]}), ["/result/tools/0/title"]),
        (V3, result("tools/list", {"tools": [TOOL | {"title": "", "x-vendor": 1}]}), []),
        (V1, result("tools/list", {"tools": [TOOL | {"inputSchema": {"$schema": ""}}]}), []),
        (
            V2,
            result("tools/call", {"content": [AUDIO | {"_meta": {}}]}),
            ["/result/content/0/_meta"],
        ),
        (V2, result("tools/call", {"content": [AUDIO | {"icons": []}]}), []),
        (V3, result("tools/call", {"content": [], "structuredContent": {"icons": []}}), []),
        (V4, result("ping", {"resultType": "complete"}), ["/result/resultType"]),
        (V3, request("tools/call", {"name": "t", "task": {}}), ["/params/task"]),
        (V1, request("tools/call", {"name": "t", "arguments": {"task": {}}, "_meta": {}}), []),
        (V1, request("ping", {"_meta": {f"{IOM}clientCapabilities": {}}}), [CAPABILITIES]),
        (
            V5,
            request("tools/list", {"_meta": {f"{IOM}clientCapabilities": {"tasks": {}}}}),
            [f"{CAPABILITIES}/tasks"],
        ),
        (V3, initialize({"elicitation": {"url": {}}}), ["/params/capabilities/elicitation/url"]),
        (V1, initialize({"extensions": {"a/b": {"tasks": {}}}}), []),
        (V3, form({"type": "boolean", "default": True}), []),
        (
            V3,
            form({"type": "string", "oneOf": []}),
            ["/params/requestedSchema/properties/title/oneOf"],
        ),
        (
            V5,
            input_required("elicitation/create", {"mode": "url", "elicitationId": "e"}),
            ["/result/inputRequests/a/params/elicitationId"],
        ),
        (V2, ([PING, request("tools/call", {"task": {}})[0]], "client"), ["/1/params/task"]),
    ],
)
def test_leaks(revision, message, paths):
    assert Oracle(revision).leaks(*message) == paths


@pytest.mark.parametrize(
    ("before", "after", "equal", "paths"),
    [
        ({"a": [1, None], "b": 2}, {"b": 2, "a": [1, None]}, True, []),
        ({"a": 1}, {"a": 1, "b": 2}, False, []),
        ([1, 1, 0.0], [1.0, True, -0.0], False, ["/0", "/1", "/2"]),
        ({"a/b~": None}, {}, False, ["/a~1b~0"]),
        ({"a": [1, {"b": 2}]}, {"a": [1]}, False, ["/a/1"]),
        ({}, [], False, [""]),
    ],
)
def test_comparison_is_strict(before, after, equal, paths):
    assert same(before, after) is equal
    assert lost(before, after) == paths


@pytest.mark.parametrize("revision", REVISIONS)
def test_the_shortcuts_agree_with_a_stock_validator(revision):
    document = json.loads(upstream.schema_path(revision).read_bytes())
    section = "$defs" if "$defs" in document else "definitions"
    stock = jsonschema.validators.validator_for(document)
    oracle, rng = Oracle(revision, errata=False), random.Random(0)
    verdicts = set()
    for sample in random_frames(oracle, rounds=5):
        if "method" in sample.frame:
            name = oracle.methods[sample.sender, sample.frame["method"]].definition
            value = damage(sample.frame, rng)
        elif "result" in sample.frame:
            name = oracle.methods[sample.receiver, sample.answers].results[0]
            value = damage(sample.frame["result"], rng)
        else:
            continue
        valid = stock(document | {"$ref": f"#/{section}/{name}"}).is_valid(value)
        assert (not oracle.definition_errors(name, value)) is valid, sample.name
        verdicts.add(valid)
    assert verdicts == {True, False}


def test_doc_examples_get_their_recorded_verdict():
    samples = list(upstream.doc_examples())
    assert len(samples) == 262
    for sample in samples:
        errors, leaks = verdict(Oracle(sample.revision), sample)
        assert (not errors, leaks) == (sample.valid, []), sample.name


def test_traffic_is_valid_but_for_one_leak():
    leaked = set()
    for sample in upstream.traffic():
        errors, leaks = verdict(Oracle(sample.revision), sample)
        assert errors == [], sample.name
        leaked |= {(sample.revision, leak) for leak in leaks}
    # The recorded client still declares this in the revision that removed it.
    assert leaked == {(V5, f"{CAPABILITIES}/roots/listChanged")}


def test_official_examples_are_valid_where_they_are_put():
    oracle = Oracle(V5)
    framed = 0
    examples = list(upstream.official_examples())
    for example in examples:
        assert oracle.definition_errors(example.type_name, example.value) == [], example.name
        assert oracle.definition_leaks(example.type_name, example.value) == [], example.name
        if sample := as_frame(example):
            errors, leaks = verdict(oracle, sample)
            assert (not errors, leaks) == (sample.valid, []), example.name
            framed += 1
    assert (len(examples), framed) == (129, 84)


def test_own_examples_are_valid_and_cover_every_method_and_result():
    covered = set()
    for sample in own_examples():
        oracle = Oracle(sample.revision)
        assert verdict(oracle, sample) == ([], []), sample.name
        if "method" in sample.frame:
            covered.add((sample.frame["method"], None))
        elif "result" in sample.frame:
            value = sample.frame["result"]
            for name in oracle.methods[sample.receiver, sample.answers].results:
                tagged = oracle.schema.result_type(name) == value.get("resultType")
                if tagged and not oracle.definition_errors(name, value):
                    covered.add((sample.answers, name))
    methods = [method for revision in REVISIONS for method in Oracle(revision).methods.values()]
    assert covered == {(each.name, name) for each in methods for name in (None, *each.results)}


@pytest.mark.parametrize("revision", REVISIONS)
def test_random_frames_are_valid(revision):
    oracle = Oracle(revision)
    samples = list(random_frames(oracle, rounds=10))
    for sample in samples:
        assert verdict(oracle, sample) == ([], []), sample.name
        assert same(json.loads(sample.data), sample.frame), sample.name
    sent = {(each.sender, each.frame["method"]) for each in samples if "method" in each.frame}
    assert sent == set(oracle.methods)


@pytest.mark.parametrize("errata", [True, False])
@pytest.mark.parametrize("draft", upstream.cases(upstream.drafts))
def test_random_frames_of_a_draft_are_valid(draft, errata):
    oracle = Oracle(draft.name, draft.path, errata=errata)
    samples = list(random_frames(oracle, rounds=3))
    assert len(samples) > 100
    assert [sample.name for sample in samples if verdict(oracle, sample) != ([], [])] == []


def test_random_frames_reach_the_rare_arms_and_values():
    text = b"".join(sample.data for sample in random_frames(Oracle(V5), rounds=100)).decode()
    wanted = [
        *('"tool_use"', '"tool_result"', '"resource_link"', '"blob"', '"ref/prompt"', '"oneOf"'),
        *('"anyOf"', '"enumNames"', '"mode":"url"', '"roots/list"', '"action"', "-32022"),
        *('"structuredContent":null', "9007199254740993", ":3.0", "\\ud83c", '"x-vendor"'),
    ]
    assert [piece for piece in wanted if piece not in text] == []


def test_the_seed_decides_the_frames():
    first, again, other = ([s.data for s in random_frames(Oracle(V2), seed)] for seed in (1, 1, 2))
    assert first == again != other


def test_damage_changes_a_copy_and_mostly_breaks_it():
    oracle, rng = Oracle(V2), random.Random(0)
    broken = []
    for sample in random_frames(oracle, rounds=10):
        data = sample.data
        damaged = damage(sample.frame, rng)
        assert not same(damaged, sample.frame)
        assert sample.data == data != damage_bytes(data, rng)
        broken.append(bool(oracle.errors(damaged, sample.sender, sample.answers)))
    assert 0.5 < sum(broken) / len(broken) < 1


def test_absent_data_skips_unless_it_is_required(monkeypatch, tmp_path):
    monkeypatch.setenv("MCP_CODEC_SHARED", str(tmp_path))
    monkeypatch.delenv("MCP_CODEC_REQUIRE_SHARED", raising=False)
    monkeypatch.setattr(upstream, "CACHE", tmp_path / "cache")
    [case] = upstream.cases(upstream.official_examples)
    assert "run `make examples`" in case.marks[0].kwargs["reason"]

    monkeypatch.setenv("MCP_CODEC_REQUIRE_SHARED", "1")
    with pytest.raises(pytest.fail.Exception, match="no reference data"):
        upstream.cases(upstream.official_examples)

    (tmp_path / "cache" / "schema").mkdir(parents=True)
    assert upstream.spec_path() == tmp_path / "cache"
