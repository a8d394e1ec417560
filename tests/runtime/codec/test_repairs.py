"""Each repair of the tolerant reader: what it makes, its note, and that `strict` does not."""

import pytest
from support.shortcuts import (
    V24_11,
    V25_03,
    V25_06,
    V25_11,
    V26_07,
    codec,
    notification,
    read,
    request,
    response,
    text,
    write,
)

from mcp_codec import Codec, DecodeError, EncodeError, types
from mcp_codec.extensions import tasks

AUDIO = {"type": "audio", "data": "", "mimeType": "a/b"}
LISTED = {"resultType": "complete", "tools": [], "ttlMs": 5, "cacheScope": "public"}
TOOL = {"name": "t", "inputSchema": {"type": "object"}}
ERROR = {"jsonrpc": "2.0", "error": {"code": 1, "message": "m"}}
FAILURE = types.ErrorResponse(error=types.Error(code=1, message="m"))


def without(members, key):
    return {name: member for name, member in members.items() if name != key}


def blocks(*content):
    return response({"content": list(content)})


def first_block(message):
    return message.result.content[0]


def tool(**members):
    return response({"tools": [TOOL | members]})


# revision, what it answers, frame, the note's path and code, what to look at, and its value
# fmt: off
REPAIRS = [
    (V25_11, "tools/call", blocks(text("a") | {"annotations": None}), "/result/content/0/annotations",
     "null-as-absent", first_block, types.TextContent(text="a")),
    (V25_11, None, ERROR | {"id": None}, "/id", "null-as-absent", lambda m: m, FAILURE),
    (V25_11, None, ERROR | {"result": None}, "/result", "null-as-absent", lambda m: m, FAILURE),
    (V25_11, "ping", response({}) | {"error": None}, "/error", "null-as-absent",
     lambda m: m, types.Response(id=1, result=types.Result())),
    (V25_11, "ping", response({}) | {"method": None}, "/method", "null-as-absent",
     lambda m: m, types.Response(id=1, result=types.Result())),
    (V25_11, None, request("ping") | {"result": None}, "/result", "null-as-absent",
     lambda m: m, types.PingRequest(id=1)),
    (V25_11, "tools/call", blocks({"type": "x-unknown", "v": 1}), "/result/content/0", "unknown-content",
     first_block, types.UnknownContent(type="x-unknown", extra={"v": 1})),
    (V24_11, "tools/call", blocks(AUDIO), "/result/content/0", "other-revision",
     first_block, types.AudioContent(data="", mime_type="a/b")),
    (V25_11, "tools/call", blocks(text("") | {"annotations": {"audience": ["user", "bot"]}}),
     "/result/content/0/annotations/audience/1", "unknown-value",
     lambda m: first_block(m).annotations.audience, ["user", "bot"]),
    (V25_11, None, notification("notifications/message", {"level": "warn", "data": 1}),
     "/params/level", "unknown-value", lambda m: m.params.level, "warn"),
    (V25_11, "tools/list", tool(icons=[{"src": "", "theme": "sepia"}]), "/result/tools/0/icons/0/theme",
     "unknown-value", lambda m: m.result.tools[0].icons[0].theme, "sepia"),
    (V25_11, "tools/list", tool(execution={"taskSupport": "x"}), "/result/tools/0/execution/taskSupport",
     "unknown-value", lambda m: m.result.tools[0].execution.task_support, "x"),
    (V26_07, "tools/list", response(LISTED | {"cacheScope": "team"}), "/result/cacheScope",
     "unknown-value", lambda m: m.result.cache_scope, "team"),
    (V25_11, None, request("sampling/createMessage", {"messages": [], "maxTokens": 1, "includeContext": "x"}),
     "/params/includeContext", "unknown-value", lambda m: m.params.include_context, "x"),
    (V25_11, "tools/list", tool(outputSchema={"type": "array"}), "/result/tools/0/outputSchema",
     "other-revision", lambda m: m.result.tools[0].output_schema, {"type": "array"}),
    (V26_07, "completion/complete", response({"resultType": "complete", "completion": {"values": [""] * 101}}),
     "/result/completion/values", "other-revision", lambda m: len(m.result.completion.values), 101),
    (V26_07, "tools/list", response(without(LISTED, "resultType")), "/result/resultType", "assumed",
     lambda m: m.result.result_type, "complete"),
    (V26_07, "tools/list", response(without(LISTED, "ttlMs")), "/result/ttlMs", "assumed",
     lambda m: m.result.ttl_ms, 0),
    (V26_07, "tools/list", response(LISTED | {"ttlMs": -1}), "/result/ttlMs", "assumed",
     lambda m: m.result.ttl_ms, 0),
    (V26_07, "tools/list", response(LISTED | {"ttlMs": -1.0}), "/result/ttlMs", "assumed",
     lambda m: m.result.ttl_ms, 0),
    (V26_07, "tools/list", response(LISTED | {"resultType": None}), "/result/resultType", "assumed",
     lambda m: m.result.result_type, "complete"),
    (V26_07, "tools/call", response({"content": [], "resultType": None}), "/result/resultType", "assumed",
     lambda m: m.result.result_type, "complete"),
    (V26_07, "tools/list", response(LISTED | {"cacheScope": None}), "/result/cacheScope", "assumed",
     lambda m: m.result.cache_scope, "private"),
    (V24_11, None, ERROR, "/id", "assumed", lambda m: m, FAILURE),
]
# fmt: on


@pytest.mark.parametrize(("revision", "answers", "frame", "path", "code", "look", "value"), REPAIRS)
def test_repair(revision, answers, frame, path, code, look, value):
    message, notes = read(frame, revision, "server", answers)
    assert (look(message), notes) == (value, [(path, code)])
    with pytest.raises(DecodeError) as caught:
        read(frame, revision, "server", answers, strict=True)
    assert caught.value.path.startswith(path)


def test_a_member_of_another_revision_is_read_into_its_field_or_else_into_extra():
    message, notes = read(tool(title="T", icons=5), V24_11, "server", "tools/list")
    assert (message.result.tools[0].title, message.result.tools[0].extra) == ("T", {"icons": 5})
    assert notes == [(f"/result/tools/0/{key}", "other-revision") for key in ("title", "icons")]
    assert read(tool(title="T", icons=5), V24_11, "server", "tools/list", strict=True) == (
        message,
        [],
    )


def answering(method, params, answers):
    meta = {f"io.modelcontextprotocol/{key}": value for key, value in ASKED_UNDER.items()}
    return request(method, params | {"_meta": meta, "inputResponses": answers})


ASKED_UNDER = {"protocolVersion": V26_07, "clientCapabilities": {}}
ANSWERING = {
    "tools/call": {"name": "a"},
    "prompts/get": {"name": "a"},
    "resources/read": {"uri": "a:b"},
    "tasks/update": {"taskId": "a"},
}


@pytest.mark.parametrize(("method", "params"), ANSWERING.items())
def test_an_answer_of_no_known_kind_is_left_out(method, params):
    frame = answering(method, params, {"odd": {"ignored": True}, "sure": {"action": "accept"}})
    notes, options = [], {"extensions": [tasks.ID]}
    message = Codec(V26_07, "server", **options).from_json(frame, notes=notes)
    assert message.params.input_responses == {"sure": types.ElicitResult(action="accept")}
    assert [(n.path, n.code) for n in notes] == [("/params/inputResponses/odd", "unknown-entry")]
    assert "odd" in frame["params"]["inputResponses"]
    with pytest.raises(DecodeError):
        Codec(V26_07, "server", strict=True, **options).from_json(frame)


@pytest.mark.parametrize("answer", [12345, None, [], {"action": "maybe"}, {"role": "user"}])
def test_a_faulty_answer_is_still_refused(answer):
    with pytest.raises(DecodeError) as caught:
        codec(V26_07, "server").from_json(answering("tools/call", {"name": "a"}, {"k": answer}))
    assert caught.value.path.startswith("/params/inputResponses/k")


@pytest.mark.parametrize("revision", [V24_11, V25_11])
def test_over_100_completions_are_valid_to_read_where_only_the_prose_forbids_them(revision):
    frame = response({"completion": {"values": [""] * 101}})
    message, notes = read(frame, revision, "server", "completion/complete", strict=True)
    assert (len(message.result.completion.values), notes) == (101, [])


@pytest.mark.parametrize("tag", ["AUDIO", "AudioContent", "audio_content"])
def test_a_misspelt_block_gets_a_suggestion(tag):
    notes = []
    frame = blocks(AUDIO | {"type": tag})
    codec(V25_06, "client").from_json(frame, answers="tools/call", notes=notes)
    assert notes[0].message.endswith('Did you mean "audio"?')


@pytest.mark.parametrize(
    ("block", "path"),
    [
        ({"text": "a"}, "/type"),
        ({"type": None}, "/type"),
        ({"type": "text"}, "/text"),
        ({"type": "text", "text": 1}, "/text"),
        (text("") | {"annotations": {"priority": "1"}}, "/annotations/priority"),
        (None, ""),
    ],
)
def test_nothing_else_is_repaired_or_coerced(block, path):
    with pytest.raises(DecodeError) as caught:
        read(blocks(block), V25_11, "server", "tools/call")
    assert caught.value.path == f"/result/content/0{path}"


def test_an_unknown_value_goes_out_only_by_being_left_out():
    frame = blocks(text("") | {"annotations": {"audience": ["bot", "user"]}})
    message, _ = read(frame, V25_11, "server", "tools/call")
    with pytest.raises(EncodeError, match='allow_loss="content"'):
        write(message, V25_11, "server")
    assert write(message, V25_11, "server", allow_loss="content") == (
        blocks(text("") | {"annotations": {"audience": ["user"]}}),
        [("/result/content/0/annotations/audience/0", "content-lost")],
    )


def test_a_bad_entry_of_a_batch_becomes_its_error():
    bad = request("completion/complete", {"argument": {"name": "", "value": ""}, "ref": {}})
    late = request("prompts/get", {"name": "p", "_meta": {"progressToken": None}})
    frame = [request("ping"), bad, 7, late]
    batch, notes = read(frame, V25_03, "client")
    assert batch.items[0] == types.PingRequest(id=1)
    errors = [(error.path, error.code, error.id) for error in batch.items[1:3]]
    assert errors == [("/1/params/ref/type", -32602, 1), ("/2", -32600, None)]
    assert notes == [("/3/params/_meta/progressToken", "null-as-absent")]
    with pytest.raises(DecodeError, match=r"^/1/params/ref/type: "):
        read(frame, V25_03, "client", strict=True)


def test_a_repair_inside_an_entry_that_then_fails_is_not_reported():
    batch, notes = read([blocks({"type": "x-unknown"}, 7)], V25_03, "server", "tools/call")
    assert (batch.items[0].path, notes) == ("/0/result/content/1", [])


@pytest.mark.parametrize(
    ("params", "path"),
    [
        ('{"name":"a","name":"t"}', "/params/name"),
        ('{"name":"t","arguments":{"k":[{"a/b":1,"a/b":1}]}}', "/params/arguments/k/0/a~1b"),
        ('{"name":"t","x":{"k":1,"k":2},"x":3}', "/params/x"),
    ],
)
def test_a_repeated_key_counts_last_or_is_refused(params, path):
    data = f'{{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{params}}}'
    assert codec(V25_11, "server").decode(data).params.name == "t"
    with pytest.raises(DecodeError, match="appears twice") as caught:
        codec(V25_11, "server", strict=True).decode(data)
    assert caught.value.path == path


def test_a_field_that_is_valid_as_another_arm_needs_no_repair():
    field = {"type": "string", "enum": ["a"], "enumNames": [None]}
    schema = {"type": "object", "properties": {"f": field}}
    frame = request("elicitation/create", {"message": "m", "requestedSchema": schema})
    message, notes = read(frame, V25_06, "server")
    assert notes == []
    assert write(message, V25_06, "server") == (frame, [])


@pytest.mark.parametrize(
    ("members", "model"),
    [
        ({"text": "hello", "blob": ""}, types.TextResourceContents),
        ({"text": "", "blob": "AAAA"}, types.BlobResourceContents),
        ({"text": ""}, types.TextResourceContents),
        ({"blob": ""}, types.BlobResourceContents),
    ],
)
def test_contents_are_what_their_non_empty_member_says(members, model):
    frame = {"jsonrpc": "2.0", "id": 1, "result": {"contents": [{"uri": "a:b", **members}]}}
    message = Codec("2025-06-18", "client").from_json(frame, answers="resources/read")
    assert type(message.result.contents[0]) is model
    assert Codec("2025-06-18", "server").to_json(message) == frame
