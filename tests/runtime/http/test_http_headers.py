"""The headers that repeat a body: what a client writes, and what a server finds in them."""

import json
import random

import pytest

from mcp_codec import EncodeError
from mcp_codec import types as t
from mcp_codec.http import ToolHeaders, decode_value, encode_value, header_faults, message_headers

NEW = "2026-07-28"
META = {"io.modelcontextprotocol/protocolVersion": NEW}
VERSION = {"mcp-protocol-version": NEW}


def request(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": {"_meta": META, **params}}


def marked(header, kind="string"):
    return {"type": kind, "x-mcp-header": header}


def tool(name="sql", **schema):
    return t.Tool(name=name, input_schema={"type": "object", **schema})


TOOLS = ToolHeaders(
    [
        tool(
            properties={
                "region": marked("Region"),
                "rows": marked("Rows", "integer"),
                "options": {"properties": {"dry": marked("Dry", ["boolean", "null"])}},
                "query": {"type": "string"},
            }
        )
    ]
)
CALL = {**VERSION, "mcp-method": "tools/call", "mcp-name": "sql"}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("us west 1", "us west 1"),
        ("", ""),
        ("=?BASE64?YQ==?=", "=?BASE64?YQ==?="),
        ("=?base64?YQ==", "=?base64?YQ=="),
        ("Hello, 世界", "=?base64?SGVsbG8sIOS4lueVjA==?="),
        (" padded ", "=?base64?IHBhZGRlZCA=?="),
        ("a ", "=?base64?YSA=?="),
        ("a\n", "=?base64?YQo=?="),
        ("a\r\nB: c", "=?base64?YQ0KQjogYw==?="),
        ("a\tb", "=?base64?YQli?="),
        ("\x7f", "=?base64?fw==?="),
        ("=?base64?literal?=", "=?base64?PT9iYXNlNjQ/bGl0ZXJhbD89?="),
        ("\ud800", "=?base64?7aCA?="),
    ],
    ids=ascii,
)
def test_text_in_a_header(text, value):
    assert encode_value(text) == value
    assert decode_value(value) == text


@pytest.mark.parametrize(
    "value", ["=?base64?SGVsbG8?=", "=?base64?SGV!sbG8=?=", "=?base64?/w==?=", "é", "a\nb", "\0"]
)
def test_a_malformed_value_has_no_text(value):
    assert decode_value(value) is None


def test_any_text_stays_one_visible_line_and_passes_the_check():
    rng = random.Random(2)
    parts = ["\r", "\n", "\0", " ", "\t", "=?base64?", "?=", "=", "a", "é", "\u2028", ","]
    for _ in range(500):
        text = "".join(rng.choices(parts, k=rng.randrange(5)))
        frame = request("tools/call", name="sql", arguments={"region": text})
        headers = message_headers(frame, tools=TOOLS)
        value = headers["mcp-param-region"]
        assert value.isascii() and value.isprintable() and value == value.strip()
        assert header_faults(headers, frame, tools=TOOLS) == []


@pytest.mark.parametrize(
    ("frame", "revision", "expected"),
    [
        ({"id": 1, "method": "tools/list"}, "2025-03-26", {}),
        ({"id": 1, "method": "ping"}, "2025-06-18", {"mcp-protocol-version": "2025-06-18"}),
        ({"id": 1, "result": {}}, "2025-11-25", {"mcp-protocol-version": "2025-11-25"}),
        ({"id": 1, "method": "initialize"}, NEW, {}),
        ({"id": 1, "method": "ping"}, None, {}),
        ({"method": "x/y"}, NEW, {**VERSION, "mcp-method": "x/y"}),
        (request("tools/list"), None, {**VERSION, "mcp-method": "tools/list"}),
        (request("x/y", name="a"), "2025-11-25", {**VERSION, "mcp-method": "x/y"}),
        (request("tools/call", name="sql", arguments={"region": None}), None, CALL),
        (request("tools/call", name="sql", arguments={"options": 1}), None, CALL),
    ],
)
def test_the_headers_of_a_frame(frame, revision, expected):
    assert message_headers(json.dumps(frame).encode(), revision, tools=TOOLS) == expected


@pytest.mark.parametrize(
    ("method", "params", "name"),
    [
        ("prompts/get", {"name": "sql", "arguments": {"region": "x"}}, "sql"),
        ("resources/read", {"uri": "file:///é"}, "=?base64?ZmlsZTovLy/DqQ==?="),
        ("tasks/get", {"taskId": "7"}, "7"),
        ("tasks/update", {"taskId": "7"}, "7"),
        ("tasks/cancel", {"taskId": "7"}, "7"),
    ],
)
def test_the_name_of_a_request(method, params, name):
    headers = message_headers(request(method, **params), tools=TOOLS)
    assert headers == {**VERSION, "mcp-method": method, "mcp-name": name}


def test_arguments_are_repeated_at_any_depth():
    arguments = {"region": "eu", "rows": -7.0, "options": {"dry": False}, "query": "q"}
    headers = message_headers(request("tools/call", name="sql", arguments=arguments), tools=TOOLS)
    params = {"mcp-param-region": "eu", "mcp-param-rows": "-7", "mcp-param-dry": "false"}
    assert headers == CALL | params


@pytest.mark.parametrize("rows", [2**53, -(2**53), 1.5, [1], {}, 10**400])
def test_an_argument_that_no_header_can_hold_is_refused_on_both_sides(rows):
    frame = request("tools/call", name="sql", arguments={"rows": rows})
    with pytest.raises(EncodeError) as caught:
        message_headers(frame, tools=TOOLS)
    assert caught.value.path == "/params/arguments/rows"
    assert [fault.kind for fault in header_faults(CALL, frame, tools=TOOLS)] == ["malformed"]


def test_a_method_cannot_break_the_line():
    with pytest.raises(EncodeError, match="mcp-method"):
        message_headers(request("x\r\nCookie: a"))


@pytest.mark.parametrize(
    ("changes", "arguments", "expected"),
    [
        ({"mcp-name": " sql\t"}, {}, []),
        ({"mcp-name": "=?base64?c3Fs?="}, {}, []),
        ({"mcp-name": "SQL"}, {}, [("mcp-name", "mismatch")]),
        ({"mcp-name": "=?base64?c3F?="}, {}, [("mcp-name", "malformed")]),
        ({"MCP-NAME": "sql"}, {}, [("mcp-name", "malformed")]),
        ({"mcp-method": "=?base64?dG9vbHMvY2FsbA==?="}, {}, [("mcp-method", "mismatch")]),
        ({"mcp-protocol-version": "2025-11-25"}, {}, [("mcp-protocol-version", "mismatch")]),
        (
            {"mcp-method": None, "mcp-name": None},
            {},
            [("mcp-method", "missing"), ("mcp-name", "missing")],
        ),
        ({"Mcp-Param-ROWS": "42.0"}, {"rows": 42}, []),
        ({"mcp-param-rows": "4.2e1"}, {"rows": 42.0}, []),
        ({"mcp-param-rows": "4_2"}, {"rows": 42}, [("mcp-param-rows", "mismatch")]),
        ({"mcp-param-rows": "1.00000000000000001"}, {"rows": 1}, [("mcp-param-rows", "mismatch")]),
        ({"mcp-param-region": "1.0"}, {"region": "1"}, [("mcp-param-region", "mismatch")]),
        ({"mcp-param-dry": "1"}, {"options": {"dry": True}}, [("mcp-param-dry", "mismatch")]),
        ({"mcp-param-region": "é"}, {"region": "é"}, [("mcp-param-region", "malformed")]),
        ({}, {"region": ""}, [("mcp-param-region", "missing")]),
        ({"mcp-param-region": "eu"}, {"region": None}, [("mcp-param-region", "unexpected")]),
        ({"mcp-param-other": "é"}, {}, []),
    ],
)
def test_headers_against_the_body(changes, arguments, expected):
    headers = {name: value for name, value in (CALL | changes).items() if value is not None}
    frame = request("tools/call", name="sql", arguments=arguments)
    faults = header_faults(headers, frame, tools=TOOLS)
    assert [(fault.header, fault.kind) for fault in faults] == expected


@pytest.mark.parametrize(
    ("headers", "frame", "revision", "expected"),
    [
        ({}, {"id": 1, "method": "ping"}, "2025-03-26", []),
        ({}, {"id": 1, "method": "ping"}, "2025-06-18", ["missing"]),
        (VERSION, {"id": 1, "method": "ping"}, "2025-06-18", ["mismatch"]),
        ({}, {"method": "x/y"}, NEW, []),
        ([(b"Mcp-Method", b"x/z")], {"method": "x/y"}, NEW, ["mismatch"]),
        ({**VERSION, "mcp-method": "tools/call"}, request("tools/call", name=[]), NEW, []),
    ],
)
def test_what_each_revision_demands(headers, frame, revision, expected):
    assert [fault.kind for fault in header_faults(headers, frame, revision)] == expected


A = marked("A")


@pytest.mark.parametrize(
    ("schema", "place"),
    [
        ({"properties": {"a": marked("")}}, "/properties/a"),
        ({"properties": {"a": marked("A B")}}, "/properties/a"),
        ({"properties": {"a": marked("A\n")}}, "/properties/a"),
        ({"properties": {"a": marked("É")}}, "/properties/a"),
        ({"properties": {"a": marked(7)}}, "/properties/a"),
        ({"properties": {"a": A, "b/c": marked("a")}}, "/properties/b~1c"),
        ({"properties": {"a": marked("A", "number")}}, "/properties/a"),
        ({"properties": {"a": marked("A", "null")}}, "/properties/a"),
        ({"properties": {"a": marked("A", ["string", "array"])}}, "/properties/a"),
        ({"properties": {"a": {"x-mcp-header": "A"}}}, "/properties/a"),
        ({"x-mcp-header": "A"}, ""),
        ({"properties": {"a": {"items": A}}}, "/properties/a/items"),
        ({"anyOf": [{"properties": {"a": A}}]}, "/anyOf/0/properties/a"),
        ({"then": {"properties": {"properties": A}}}, "/then/properties/properties"),
        ({"$defs": {"a": A}}, "/$defs/a"),
        ({"dependentSchemas": {"a": {"properties": {"a": A}}}}, "/dependentSchemas/a/properties/a"),
    ],
)
def test_a_tool_with_an_invalid_annotation_is_hidden(schema, place):
    good, bad, notes = tool("good"), tool("bad", **schema), []
    assert ToolHeaders().admit([good, bad], notes=notes) == [good]
    path = f"/result/tools/1/inputSchema{place}/x-mcp-header"
    assert [(note.code, note.path) for note in notes] == [("tool-hidden", path)]
    with pytest.raises(ValueError, match='"bad"'):
        ToolHeaders([bad])


@pytest.mark.parametrize(
    "properties",
    [
        {"x-mcp-header": {"type": "number"}},
        {"a": {"default": {"x-mcp-header": ""}}, "b": True},
        {"a": {"enum": ["x"], "x-mcp-header": "A"}},
    ],
)
def test_a_tool_that_only_looks_invalid_is_offered(properties):
    tools = [tool(properties=properties)]
    assert ToolHeaders().admit(tools) == tools


def test_a_new_listing_replaces_a_tools_headers():
    tools = ToolHeaders([tool(properties={"a": A})])
    tools.admit([tool()])
    call = request("tools/call", name="sql", arguments={"a": "x"})
    assert message_headers(call, tools=tools) == CALL
