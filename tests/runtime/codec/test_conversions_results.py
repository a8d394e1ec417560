"""What becomes of each result whose form differs between revisions."""

import pytest
from support.shortcuts import (
    LEVELS,
    V24_11,
    V25_03,
    V25_06,
    V25_11,
    V26_07,
    Crossing,
    check_crossing,
    response,
    text,
)

AUDIO = {"type": "audio", "data": "AAEC", "mimeType": "audio/wav"}
BLOB = {"uri": "urn:mcp-codec:audio:6688ea8f2669ad284d82b62ebd2893d7", "blob": "AAEC"}
AS_RESOURCE = {"type": "resource", "resource": BLOB | {"mimeType": "audio/wav"}}
LINK = {"type": "resource_link", "name": "log", "uri": "file:///a"}
ICONS = [{"src": "https://example.com/i.png"}]
OBJECT = {"type": "object"}
TOOL = {"name": "t", "inputSchema": OBJECT}
META = {"_meta": {"com.example/k": 1}}
COMPLETE = {"resultType": "complete"}
UNCACHED = COMPLETE | {"ttlMs": 0, "cacheScope": "private"}
SERVER = {"name": "s", "version": "1"}
TASK = {"taskId": "1", "status": "working", "createdAt": "t", "lastUpdatedAt": "t", "ttl": None}
HINT, REWRITTEN, LOST, FILLED = "hint-dropped", "rewritten", "content-lost", "filled"


def row(method, source, target, before, after, notes=(), sender="server"):
    """`after` is a result, or the pointer of a refusal. Pointers start inside the result."""
    after = f"/result{after}" if isinstance(after, str) else response(after)
    notes = [(f"/result/{path}", code) for path, code in dict(notes).items()]
    return Crossing(source, target, sender, method, response(before), after, notes)


def call(source, target, before, after, notes=()):
    return row("tools/call", source, target, before, after, notes)


def block(source, target, before, after, notes):
    notes = {f"content/0{path}": code for path, code in notes.items()}
    return call(source, target, {"content": [before]}, {"content": [after]}, notes)


def tool(source, target, before, after, notes):
    notes = {f"tools/0/{path}": code for path, code in notes.items()}
    before, after = {"tools": [TOOL | before]}, {"tools": [TOOL | after]}
    if source == V26_07:
        before |= UNCACHED
        notes |= {"ttlMs": HINT, "cacheScope": HINT}
    if target == V26_07:
        after |= UNCACHED
        notes |= {"ttlMs": FILLED, "cacheScope": FILLED}
    return row("tools/list", source, target, before, after, notes)


def listed(method, key, bare, hints, source, target):
    notes = {f"{key}/0/{name}": HINT for name in hints}
    return row(method, source, target, {key: [bare | hints]}, {key: [bare]}, notes)


def sampled(target, before, after, notes=()):
    rest = {"role": "assistant", "model": "m"}
    after = after if isinstance(after, str) else rest | {"content": after}
    before = rest | {"content": before}
    return row("sampling/createMessage", V25_11, target, before, after, notes, "client")


def handshake(source, target, before, after, notes):
    bare = {"protocolVersion": target, "capabilities": {}, "serverInfo": SERVER}
    return row("initialize", source, target, bare | before, bare | after, notes)


def structured(source, target, content, value, expected):
    before = {"content": content, "structuredContent": value}
    before |= COMPLETE if source == V26_07 else {}
    return call(source, target, before, {"content": expected}, {"structuredContent": REWRITTEN})


RESOURCE = {"name": "r", "uri": "x:r"}
TEMPLATE = {"name": "r", "uriTemplate": "x:{r}"}
DRESSED = {"title": "T", "icons": ICONS} | META
BOOLEANS = OBJECT | {"properties": {"any": True, "no": False, "n": {"items": True}}}
OBJECTS = OBJECT | {"properties": {"any": {}, "no": {"not": {}}, "n": {"items": True}}}
KEYWORDS = OBJECT | {"$schema": "x:dialect", "$defs": {"title": True}, "oneOf": []}

# fmt: off
ROWS = {
    "audio": block(V25_03, V24_11, AUDIO, AS_RESOURCE, {"": LOST}),
    "audio stays": block(V25_11, V25_03, AUDIO, AUDIO, {}),
    "audio with hints": block(
        V25_11, V24_11, AUDIO | META | {"annotations": {"priority": 1, "lastModified": "t"}},
        AS_RESOURCE | {"annotations": {"priority": 1}},
        {"": LOST, "/_meta": HINT, "/annotations/lastModified": HINT}),
    "audio in a prompt": row(
        "prompts/get", V25_03, V24_11, {"messages": [{"role": "user", "content": AUDIO}]},
        {"messages": [{"role": "user", "content": AS_RESOURCE}]}, {"messages/0/content": LOST}),
    "audio in sampling": sampled(V24_11, AUDIO, "/content"),
    "link": block(V25_06, V25_03, LINK, text("log: file:///a"), {"": LOST}),
    "link with a description": block(
        V25_06, V24_11, LINK | {"description": "d"}, text("log: file:///a\nd"), {"": LOST}),
    "link icons": block(V25_11, V25_06, LINK | {"icons": ICONS}, LINK, {"/icons": HINT}),
    "block meta": block(V25_06, V25_03, text("a") | META, text("a"), {"/_meta": HINT}),
    "result meta": call(V25_11, V24_11, {"content": []} | META, {"content": []} | META),
    "contents meta": listed(
        "resources/read", "contents", {"uri": "x:r", "text": ""}, META, V25_06, V25_03),
    "root meta": row(
        "roots/list", V25_06, V25_03, {"roots": [{"uri": "file:///"} | META]},
        {"roots": [{"uri": "file:///"}]}, {"roots/0/_meta": HINT}, "client"),
    "resource hints": listed("resources/list", "resources", RESOURCE, DRESSED, V25_11, V25_03),
    "template hints": listed(
        "resources/templates/list", "resourceTemplates", TEMPLATE, DRESSED, V25_11, V24_11),
    "prompt hints": listed("prompts/list", "prompts", {"name": "p"}, DRESSED, V25_11, V25_03),
    "argument title": row(
        "prompts/list", V25_06, V25_03,
        {"prompts": [{"name": "p", "arguments": [{"name": "a", "title": "A"}]}]},
        {"prompts": [{"name": "p", "arguments": [{"name": "a"}]}]},
        {"prompts/0/arguments/0/title": HINT}),
    "tool annotations": tool(V25_03, V24_11, {"annotations": {}}, {}, {"annotations": HINT}),
    "tool title": tool(
        V25_06, V25_03, {"title": "T"}, {"annotations": {"title": "T"}}, {"title": REWRITTEN}),
    "two tool titles": tool(
        V25_06, V25_03, {"title": "T", "annotations": {"title": "old", "readOnlyHint": True}},
        {"annotations": {"title": "T", "readOnlyHint": True}}, {"title": REWRITTEN}),
    "tool hints, widest gap": tool(
        V26_07, V24_11, DRESSED | {"outputSchema": OBJECT}, {},
        {"title": HINT, "icons": HINT, "_meta": HINT, "outputSchema": HINT}),
    "optional task": tool(
        V25_11, V25_06, {"execution": {"taskSupport": "optional"}}, {}, {"execution": HINT}),
    "required task": tool(
        V25_11, V25_06, {"execution": {"taskSupport": "required"}}, {}, {"execution": LOST}),
    "required task, newer": tool(
        V25_11, V26_07, {"execution": {"taskSupport": "required"}}, {}, {"execution": LOST}),
    "schema keywords": tool(
        V26_07, V24_11, {"inputSchema": KEYWORDS}, {"inputSchema": KEYWORDS}, {}),
    "boolean input subschemas": tool(
        V26_07, V24_11, {"inputSchema": BOOLEANS}, {"inputSchema": OBJECTS},
        {"inputSchema": REWRITTEN}),
    "boolean output subschemas": tool(
        V26_07, V25_06, {"outputSchema": BOOLEANS}, {"outputSchema": OBJECTS},
        {"outputSchema": REWRITTEN}),
    "array output schema": tool(
        V26_07, V25_11, {"outputSchema": {"type": "array"}}, {}, {"outputSchema": HINT}),
    "cache hints added": tool(V24_11, V26_07, {}, {}, {}),
    "structured, no copy": structured(
        V25_06, V25_03, [text("a")], {"v": 1}, [text("a"), text('{"v":1}')]),
    "structured, with a copy": structured(
        V25_06, V24_11, [text('{ "v": 1 }')], {"v": 1}, [text('{ "v": 1 }')]),
    "structured, true is not 1": structured(
        V25_06, V25_03, [text('{"v":1}')], {"v": True}, [text('{"v":1}'), text('{"v":true}')]),
    "structured, empty": structured(V25_06, V25_03, [], {}, [text("{}")]),
    "structured array": structured(V26_07, V25_11, [], [1], [text("[1]")]),
    "structured false": structured(V26_07, V25_06, [], False, [text("false")]),
    "structured null, widest gap": structured(V26_07, V24_11, [], None, [text("null")]),
    "resultType added": call(V24_11, V26_07, {"content": []}, {"content": []} | COMPLETE),
    "resultType removed": call(V26_07, V24_11, {"content": []} | COMPLETE, {"content": []}),
    "serverInfo": call(
        V26_07, V25_11,
        {"content": [], "_meta": {"io.modelcontextprotocol/serverInfo": SERVER}} | COMPLETE,
        {"content": []}, {"_meta/io.modelcontextprotocol~1serverInfo": HINT}),
    "input required": call(V26_07, V25_11, {"resultType": "input_required", "requestState": "s"}, ""),
    "task, older": call(V25_11, V25_06, {"task": TASK}, ""),
    "task, newer": call(V25_11, V26_07, {"task": TASK}, ""),
    "ping, newer": row("ping", V25_11, V26_07, {}, ""),
    "100 completions": row(
        "completion/complete", V24_11, V26_07, {"completion": {"values": ["v"] * 100}},
        {"completion": {"values": ["v"] * 100}} | COMPLETE),
    "101 completions": row(
        "completion/complete", V24_11, V26_07,
        {"completion": {"values": ["v"] * 101, "hasMore": False}},
        {"completion": {"values": ["v"] * 100, "hasMore": True}} | COMPLETE,
        {"completion/values": LOST}),
    **{
        f"101 completions at {target}": row(
            "completion/complete", V24_11, target, {"completion": {"values": ["v"] * 101}},
            {"completion": {"values": ["v"] * 100, "hasMore": True}}, {"completion/values": LOST})
        for target in (V24_11, V25_03, V25_06, V25_11)
    },
    "one sampled block": sampled(V24_11, [text("a")], text("a"), {"content": REWRITTEN}),
    "sampled texts": sampled(V25_06, [text("a"), text("b")], text("a\nb"), {"content": LOST}),
    "sampled mixture": sampled(V25_06, [text("a"), AUDIO], "/content"),
    "nothing sampled": sampled(V25_06, [], "/content"),
    "sampled tool use": sampled(
        V25_06, {"type": "tool_use", "id": "1", "name": "t", "input": {}}, "/content"),
    "sampled, newer": sampled(V26_07, text("a"), ""),
    "form answer, older": row(
        "elicitation/create", V25_06, V25_03, {"action": "cancel"}, "", sender="client"),
    "array answer": row(
        "elicitation/create", V25_11, V25_06, {"action": "accept", "content": {"a": ["x"]}},
        "/content/a", sender="client"),
    "completions capability": handshake(
        V25_03, V24_11, {"capabilities": {"completions": {}}}, {},
        {"capabilities/completions": HINT}),
    "tasks capability": handshake(
        V25_11, V25_06, {"capabilities": {"tasks": {}}}, {}, {"capabilities/tasks": HINT}),
    "server's hints": handshake(
        V25_11, V25_03,
        {"serverInfo": SERVER | {"title": "S", "icons": ICONS, "description": "", "websiteUrl": ""}},
        {}, {f"serverInfo/{key}": HINT for key in ("title", "icons", "description", "websiteUrl")}),
}
# fmt: on


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ROWS)
def test_result(name, level):
    check_crossing(ROWS[name], level)


def test_a_note_inside_an_unwrapped_block_keeps_its_index():
    notes = {"content": REWRITTEN, "content/0/_meta": HINT}
    check_crossing(sampled(V24_11, [text("a") | META], text("a"), notes), "hints")
