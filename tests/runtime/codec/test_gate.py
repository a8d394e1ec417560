"""There is no way round the gate, and it never looks into users' data."""

import enum
from collections import OrderedDict
from types import MappingProxyType
from unittest.mock import ANY

import pytest
from support.compare import same
from support.shortcuts import (
    V24_11,
    V25_03,
    V25_06,
    V25_11,
    V26_07,
    codec,
    read,
    response,
    text,
    write,
)

from mcp_codec import Batch, EncodeError, VersionError, types

RESULT = types.CallToolResult(content=[])
PROTOCOL_KEYS = {"title": "T", "icons": None, "resultType": "x", "_meta": {"type": "audio"}}


def answer(result, **members):
    return types.Response(id=1, result=result, **members)


def refusal(message, revision, sender="server", answers=None):
    with pytest.raises(EncodeError) as caught:
        write(message, revision, sender, answers, allow_loss="content")
    return type(caught.value), caught.value.path


def called(**members):
    return types.CallToolRequest(id=1, params=types.CallToolRequestParams(name="t", **members))


def with_block(**members):
    return answer(types.CallToolResult(content=[types.TextContent(text="a", **members)]))


def test_a_hint_of_another_revision_in_extra_is_dropped_like_the_typed_one():
    tool = types.Tool(name="t", input_schema={"type": "object"}, extra={"icons": [], "x": 1})
    message = answer(types.ListToolsResult(tools=[tool], extra={"ttlMs": 5}))
    assert write(message, V25_06, "server") == (
        response({"tools": [{"name": "t", "inputSchema": {"type": "object"}, "x": 1}]}),
        [("/result/tools/0/icons", "hint-dropped"), ("/result/ttlMs", "hint-dropped")],
    )


@pytest.mark.parametrize(
    ("message", "sender", "path"),
    [
        (called(extra={"task": {}}), "client", "/params/task"),
        (called(extra={"requestState": "s"}), "client", "/params/requestState"),
        (
            answer(types.CallToolResult(content=[], extra={"structuredContent": {}})),
            "server",
            "/result/structuredContent",
        ),
        (answer(types.Result(extra={"resultType": "task"})), "server", "/result/resultType"),
    ],
)
def test_more_than_a_hint_of_another_revision_in_extra_is_refused(message, sender, path):
    kind, at = refusal(message, V25_03, sender)
    assert issubclass(kind, EncodeError) and at == path


@pytest.mark.parametrize(
    ("message", "sender", "path"),
    [
        (answer(RESULT, extra={"id": 2}), "server", "/id"),
        (answer(RESULT, extra={"error": {}}), "server", "/error"),
        (answer(RESULT, extra={"method": "x"}), "server", "/method"),
        (
            answer(types.CallToolResult(content=[], extra={"isError": 1})),
            "server",
            "/result/isError",
        ),
        (with_block(extra={"type": "audio"}), "server", "/result/content/0/type"),
        (
            with_block(annotations=types.Annotations(extra={"priority": 9})),
            "server",
            "/result/content/0/annotations/priority",
        ),
        (
            called(meta=types.RequestMetaObject(extra={"progressToken": []})),
            "client",
            "/params/_meta/progressToken",
        ),
        (types.ToolListChangedNotification(extra={"id": 1}), "server", "/id"),
        (types.ToolListChangedNotification(extra={"error": {}}), "server", "/error"),
        (types.ListToolsRequest(id=1, extra={"result": {}}), "client", "/result"),
        (types.CustomRequest(id=1, method="a/b", extra={"result": {}}), "client", "/result"),
        (types.CustomNotification(method="a/b", extra={"id": 1}), "client", "/id"),
        (types.CustomNotification(method="a/b", extra={"params": 1}), "client", "/params"),
        (
            types.ErrorResponse(error=types.Error(code=1, message=""), extra={"result": {}}),
            "server",
            "/result",
        ),
    ],
)
@pytest.mark.parametrize("revision", [V24_11, V26_07])
def test_extra_cannot_shadow_a_member_or_change_the_kind_of_frame(message, sender, path, revision):
    assert refusal(message, revision, sender) == (EncodeError, path)


def test_a_dict_for_meta_or_a_capability_is_gated_too():
    message = called(meta={"io.modelcontextprotocol/protocolVersion": V26_07, "a/b": 1})
    assert write(message, V25_11, "client")[0]["params"]["_meta"] == {"a/b": 1}
    capabilities = types.ClientCapabilities(sampling={"tools": {}}, elicitation={"url": {}})
    assert codec(V25_06, "client").dump(capabilities) == {"sampling": {}}


def test_a_custom_message_has_only_the_protocols_keys_in_its_meta_gated():
    meta = {"io.modelcontextprotocol/protocolVersion": V26_07, "a/b": 1}
    message = types.CustomRequest(id=1, method="a/b", params={"task": {}, "_meta": meta})
    assert write(message, V25_06, "client")[0]["params"] == {"task": {}, "_meta": {"a/b": 1}}
    assert len(meta) == 2


@pytest.mark.parametrize("method", ["tools/call", "tasks/get", "server/discover", "roots/list"])
def test_a_custom_message_cannot_take_a_method_of_any_revision(method):
    for message in types.CustomRequest(id=1, method=method), types.CustomNotification(
        method=method
    ):
        assert refusal(message, V25_06, "client") == (EncodeError, "/method")


@pytest.mark.parametrize(
    ("message", "revision", "sender", "answers", "expected"),
    [
        (called(), V25_11, "server", None, (EncodeError, "/method")),
        (types.ToolListChangedNotification(), V25_11, "client", None, (EncodeError, "/method")),
        (answer(types.ListToolsResult(tools=[])), V25_11, "client", None, (EncodeError, "/result")),
        (answer(RESULT), V25_11, "server", "tools/list", (EncodeError, "/result")),
        (answer(RESULT), V25_11, "server", {1: "tools/list"}, (EncodeError, "/result")),
        (answer(RESULT), V25_11, "server", "roots/list", (EncodeError, "/result")),
        (answer(types.Result()), V25_11, "server", "tools/call", (EncodeError, "/result")),
        (answer({"content": []}), V25_11, "server", None, (EncodeError, "/result")),
        (
            answer(types.InputRequiredResult(request_state="")),
            V26_07,
            "server",
            "tools/list",
            (EncodeError, "/result"),
        ),
        (
            answer(types.CallToolResult(content=[], result_type="input_required")),
            V26_07,
            "server",
            None,
            (EncodeError, "/result/resultType"),
        ),
        (answer(types.Result()), V26_07, "client", None, (VersionError, "/result")),
        (types.PingRequest(id=1), V26_07, "server", None, (VersionError, "/method")),
        (
            types.CustomRequest(id=1, method="a/b"),
            V26_07,
            "server",
            None,
            (VersionError, "/method"),
        ),
        (RESULT, V25_11, "server", None, (EncodeError, "")),
        (Batch(items=[]), V25_03, "server", None, (EncodeError, "")),
        (Batch(items=[Batch(items=[answer(RESULT)])]), V25_03, "server", None, (EncodeError, "/0")),
        (
            Batch(items=[answer(RESULT), types.PingRequest(id=1)]),
            V25_03,
            "server",
            None,
            (EncodeError, ""),
        ),
    ],
)
def test_the_wrong_role_or_result(message, revision, sender, answers, expected):
    assert refusal(message, revision, sender, answers) == expected


@pytest.mark.parametrize("answers", [None, "tasks/result"])
def test_a_client_never_sends_a_tool_result(answers):
    assert refusal(answer(RESULT), V25_11, "client", answers) == (EncodeError, "/result")


class Clip(types.AudioContent):
    def seconds(self):
        return 1


class Tagged(types.TextContent, kw_only=True):
    tag: str = ""


def test_a_subclass_is_gated_as_its_base_unless_it_adds_fields():
    message = answer(types.CallToolResult(content=[Clip(data="", mime_type="a/b")]))
    assert write(message, V25_03, "server")[0]["result"]["content"][0]["type"] == "audio"
    with pytest.raises(VersionError, match="audio content needs 2025-03-26"):
        write(message, V24_11, "server")
    message = answer(types.CallToolResult(content=[Tagged(text="a")]))
    assert refusal(message, V25_03) == (EncodeError, "/result/content/0")


@pytest.mark.parametrize("revision", [V25_06, V25_11, V26_07])
def test_users_data_is_untouched_whatever_its_keys(revision):
    data = PROTOCOL_KEYS | {"nested": [PROTOCOL_KEYS]}
    schema = {"type": "object", "properties": {"title": data}} | data
    values = [
        (types.CallToolRequestParams(name="t", arguments=data), "arguments", data),
        (types.CallToolResult(content=[], structured_content=data), "structuredContent", data),
        (types.Error(code=1, message="", data=data), "data", data),
        (types.LoggingMessageNotificationParams(level="info", data=data), "data", data),
        (types.ServerCapabilities(experimental={"a": data}), "experimental", {"a": data}),
        (types.TextContent(text="", meta=data), "_meta", data),
        (types.Tool(name="t", input_schema=schema), "inputSchema", schema),
    ]
    exact = codec(revision, "server", allow_loss="none")
    for value, key, expected in values:
        wire, notes = exact.dump(value), []
        assert same(wire[key], expected)
        assert same(exact.dump(exact.load(type(value), wire, notes=notes))[key], expected)
        assert notes == []


def test_tuples_mappings_and_enums_stand_for_their_json():
    role = enum.StrEnum("Role", {"USER": "user"}).USER
    level = enum.IntEnum("Level", {"HIGH": 3}).HIGH
    data = OrderedDict(a=(level, MappingProxyType({role: role})))
    block = types.TextContent(text=role, annotations=types.Annotations(audience=(role,)))
    message = answer(types.CallToolResult(content=(block,), structured_content=data))
    expected = {
        "content": [text("user") | {"annotations": {"audience": ["user"]}}],
        "structuredContent": {"a": [3, {"user": "user"}]},
    }
    assert same(write(message, V25_11, "server")[0], response(expected))


def test_an_unknown_block_is_never_written_as_it_came():
    frame = response({"content": [{"type": "x-unknown", "data": "x"}]})
    message, _ = read(frame, V25_11, "server", "tools/call")
    with pytest.raises(VersionError):
        write(message, V25_11, "server")
    assert write(message, V25_11, "server", allow_loss="content") == (
        response({"content": [text('[Content of type "x-unknown" was left out.]')]}),
        [("/result/content/0", "content-lost")],
    )


def test_a_value_that_only_compares_equal_is_no_role():
    message = types.PromptMessage(role=ANY, content=types.TextContent(text=""))
    with pytest.raises(EncodeError):
        codec(V25_11, "server").dump(message)
