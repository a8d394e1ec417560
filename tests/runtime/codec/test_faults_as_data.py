"""What code can ask of an error without reading its message."""

import pickle

import pytest
from support.samples import ROOT
from support.shortcuts import V24_11, V25_06, V25_11, V26_07, codec, request

from mcp_codec import DecodeError, EncodeError, FaultKind, types
from mcp_codec._core.errors import answer_with
from mcp_codec.extensions import tasks

AUDIO = types.AudioContent(data="", mime_type="audio/wav")


def raised(error_class, call, *arguments):
    with pytest.raises(error_class) as caught:
        call(*arguments)
    return pickle.loads(pickle.dumps(caught.value))


@pytest.mark.parametrize(
    ("frame", "kind", "path", "code"),
    [
        ("{", "not-json", "", -32700),
        ("[" * 300, "limit", "", -32600),
        ('{"jsonrpc":"2.0","id":1,"id":1,"method":"ping"}', "repeated-key", "/id", -32600),
        ('{"jsonrpc":"2.0","id":1,"method":"tools/call"}', "missing", "/params", -32602),
        ('{"jsonrpc":"2.0","id":true,"method":"ping"}', "wrong-value", "/id", -32600),
        ('{"jsonrpc":"2.0","id":1,"method":"roots/list"}', "wrong-sender", "/method", -32601),
        ('{"jsonrpc":"2.0","id":1,"method":"tasks/list"}', "other-revision", "/method", -32601),
        ('{"jsonrpc":"2.0","id":1,"result":{}}', "unpaired", "/result", -32600),
    ],
)
def test_kinds_on_reading(frame, kind, path, code):
    error = raised(DecodeError, codec(V25_06, "server", strict=True).decode, frame)
    assert (error.kind, error.path, error.code) == (FaultKind(kind), path, code)


@pytest.mark.parametrize(
    ("revision", "value", "kind", "level"),
    [
        (V24_11, types.CallToolResult(content=[AUDIO]), "other-revision", "content"),
        (V24_11, types.Prompt(name="a", title="A"), "other-revision", "hints"),
        (V24_11, types.SamplingMessage(role="user", content=AUDIO), "other-revision", None),
        (
            V25_11,
            types.Tool(name="a", input_schema={"type": "object"}, output_schema={}),
            "other-revision",
            "hints",
        ),
        (V26_07, tasks.GetTaskRequestParams(task_id="1"), "needs-extension", None),
    ],
)
def test_kinds_on_writing(revision, value, kind, level):
    error = raised(EncodeError, codec(revision, "server", allow_loss="none").dump, value)
    assert (error.kind, error.allow_loss) == (FaultKind(kind), level)


def test_the_cause_and_the_advice_are_apart():
    error = raised(DecodeError, codec(V25_06, "server").from_json, request("tools/call", {}))
    assert error.cause == "2025-06-18 requires this member, and it is missing."
    assert error.advice == "Add it."


@pytest.mark.parametrize("method", ["ping", "tools/call", "tasks/list", "roots/list", "x/vendor"])
@pytest.mark.parametrize("params", ["bar", 7, True])
def test_params_that_are_not_structured_make_an_invalid_request(method, params):
    frame = {"jsonrpc": "2.0", "id": 5, "method": method, "params": params}
    error = raised(DecodeError, codec(V25_06, "server").from_json, frame)
    assert (error.code, error.path, error.to_response().id) == (-32600, "/params", 5)


@pytest.mark.parametrize(("params", "code"), [(None, -32600), ([], -32602), ({}, -32602)])
def test_only_structured_params_are_invalid_params(params, code):
    frame = {"jsonrpc": "2.0", "id": 5, "method": "tools/call", "params": params}
    assert raised(DecodeError, codec(V25_06, "server").from_json, frame).code == code


def test_an_encode_error_has_a_response_only_once_it_is_given_one():
    error = raised(EncodeError, codec(V25_06, "server").encode, 7)
    assert error.to_response() is None
    answer_with(error, 4, -32603, {"k": 1})
    assert pickle.loads(pickle.dumps(error)).to_response() == types.ErrorResponse(
        id=4, error=types.Error(code=-32603, message=str(error), data={"k": 1})
    )


VERSIONS = types.UnsupportedProtocolVersionErrorData(requested="a", supported=["b"])


@pytest.mark.parametrize("revision", [V24_11, V26_07])
@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (VERSIONS, {"requested": "a", "supported": ["b"]}),
        ({"k": [types.TextContent(text="a")]}, {"k": [{"type": "text", "text": "a"}]}),
        (types.NULL, None),
    ],
)
def test_the_data_of_an_error_takes_models(revision, data, expected):
    error, writer = types.Error(code=1, message="", data=data), codec(revision, "server")
    assert writer.dump(error)["data"] == expected
    assert writer.to_json(types.ErrorResponse(id=1, error=error))["error"]["data"] == expected
    assert error.data is data


def test_a_model_in_the_data_of_an_error_is_checked():
    error = types.Error(code=1, message="", data=[types.TextContent(text=1)])
    message = types.ErrorResponse(id=1, error=error)
    assert raised(EncodeError, codec(V26_07, "server").encode, message).path == "/error/data/0/text"


def test_meta_and_the_settings_of_a_capability_take_models_and_other_data_does_not():
    writer, hint = codec(V26_07, "server"), types.ModelHint(name="a")
    for value, key in [
        (types.TextContent(text="", meta={"k": hint}), "_meta"),
        (types.Result(meta=types.ResultMetaObject(extra={"k": hint})), "_meta"),
        (types.ServerCapabilities(extensions={"k": hint}), "extensions"),
    ]:
        assert writer.dump(value)[key] == {"k": {"name": "a"}}
    result = types.CallToolResult(content=[], structured_content={"data": hint})
    assert raised(EncodeError, writer.dump, result).path == "/structuredContent/data"


def test_the_manual_explains_every_kind():
    page = (ROOT / "docs" / "errors.md").read_text(encoding="utf-8")
    assert [kind for kind in FaultKind if f"| `{kind.name}` |" not in page] == []
