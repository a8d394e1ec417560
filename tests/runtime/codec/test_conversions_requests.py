"""What becomes of each request, notification and error whose form differs between revisions."""

import pytest
from support.shortcuts import (
    CAPABILITIES,
    LEVELS,
    V24_11,
    V25_03,
    V25_06,
    V25_11,
    V26_07,
    VERSION,
    Crossing,
    check_crossing,
    notification,
    read,
    request,
    text,
    write,
)

from mcp_codec import VersionError, types

HINT, REWRITTEN, LOST, FILLED = "hint-dropped", "rewritten", "content-lost", "filled"
AUDIO = {"type": "audio", "data": "AAEC", "mimeType": "audio/wav"}
CLIENT = {"name": "c", "version": "1"}
NEW_META = {VERSION: V26_07, CAPABILITIES: {}}
IN_META = "_meta/io.modelcontextprotocol~1"
TOOLS = {"tools": [{"name": "t", "inputSchema": {"type": "object"}}]}
URL = {"mode": "url", "message": "m", "url": "https://example.com"}


def row(sender, method, source, target, before, after, notes=()):
    """`before` and `after` are params, or `after` is the pointer of a refusal."""
    build = notification if method.startswith("notifications/") else request
    after = after if isinstance(after, str) else build(method, after)
    notes = [(f"/params/{path}", code) for path, code in dict(notes).items()]
    return Crossing(source, target, sender, None, build(method, before), after, notes)


def call(source, target, before, after, notes=()):
    after = after if isinstance(after, str) else {"name": "t"} | after
    return row("client", "tools/call", source, target, {"name": "t"} | before, after, notes)


def declared(target, before, after, notes):
    rest = {"protocolVersion": V25_11, "clientInfo": CLIENT}
    before, after = rest | {"capabilities": before}, rest | {"capabilities": after}
    notes = {f"capabilities/{path}": code for path, code in notes.items()}
    return row("client", "initialize", V25_11, target, before, after, notes)


def sampling(target, before, after, notes=()):
    rest = {"maxTokens": 1, "messages": []}
    after = after if isinstance(after, str) else rest | after
    return row("server", "sampling/createMessage", V25_11, target, rest | before, after, notes)


def said(*contents):
    return {"messages": [{"role": "user", "content": content} for content in contents]}


def form(fields=(), **schema):
    return {
        "message": "m",
        "requestedSchema": {"type": "object", "properties": dict(fields)} | schema,
    }


def elicit(before, after, notes=(), source=V25_11, target=V25_06):
    return row("server", "elicitation/create", source, target, before, after, notes)


def field(before, after, notes=()):
    notes = {f"requestedSchema/properties/f{path}": code for path, code in dict(notes).items()}
    refused = "/params/requestedSchema/properties/f"
    return elicit(form({"f": before}), form({"f": after}) if after else refused, notes)


def error(source, target, before, after, notes=()):
    def frame(members):
        identity = {key: members[key] for key in members if key == "id"}
        return {"jsonrpc": "2.0", "error": {"code": members["code"], "message": "m"}} | identity

    after = after if isinstance(after, str) else frame(after)
    return Crossing(source, target, "server", None, frame(before), after, list(notes))


STRING, ENUM = {"type": "string"}, {"type": "string", "enum": ["a"]}
TITLED = STRING | {"oneOf": [{"const": "a", "title": "A"}]}
PROGRESS = {"progressToken": 1, "progress": 0.5}
PROMPT = {"type": "ref/prompt", "name": "p"}
ARGUMENT = {"argument": {"name": "a", "value": ""}}
TOOL_RESULT = {"type": "tool_result", "toolUseId": "1", "content": []}

# fmt: off
ROWS = {
    "batch, older": Crossing(V25_03, V24_11, "client", None, [request("tools/list")], "", []),
    "batch, newer": Crossing(V25_03, V25_06, "client", None, [request("tools/list")], "", []),
    "progress message": row(
        "server", "notifications/progress", V25_03, V24_11, PROGRESS | {"message": "m"}, PROGRESS,
        {"message": HINT}),
    "completion hints": row(
        "client", "completion/complete", V25_06, V25_03,
        ARGUMENT | {"ref": PROMPT | {"title": "P"}, "context": {}}, ARGUMENT | {"ref": PROMPT},
        {"ref/title": HINT, "context": HINT}),
    "params meta": call(V25_11, V24_11, {"_meta": {"progressToken": 1}}, {"_meta": {"progressToken": 1}}),
    "elicitation capability": declared(V25_03, {"elicitation": {}}, {}, {"elicitation": HINT}),
    "forms": declared(
        V25_06, {"elicitation": {"form": {}}}, {"elicitation": {}}, {"elicitation/form": REWRITTEN}),
    "forms and URLs": declared(
        V25_06, {"elicitation": {"form": {}, "url": {}}}, {"elicitation": {}},
        {"elicitation/form": REWRITTEN, "elicitation/url": HINT}),
    "URLs alone": declared(V25_06, {"elicitation": {"url": {}}}, {}, {"elicitation": HINT}),
    "sampling and task capabilities": declared(
        V24_11, {"sampling": {"tools": {}, "context": {}}, "tasks": {}}, {"sampling": {}},
        {"sampling/tools": HINT, "sampling/context": HINT, "tasks": HINT}),
    "extensions": declared(V24_11, {"extensions": {"a/b": {}}}, {"extensions": {"a/b": {}}}, {}),
    "audio in sampling": sampling(V24_11, said(AUDIO), "/params/messages/0/content"),
    "audio in an array": sampling(V24_11, said(text("a"), [text("b"), AUDIO]), "/params/messages/1/content/1"),
    "one block": sampling(V25_06, said([AUDIO]), said(AUDIO), {"messages/0/content": REWRITTEN}),
    "several blocks": sampling(
        V24_11, said([text("a"), text("b") | {"_meta": {}}], text("c") | {"_meta": {}}),
        said(text("a"), text("b"), text("c")),
        {"messages/0/content": REWRITTEN, "messages/0/content/1/_meta": HINT,
         "messages/1/content/_meta": HINT}),
    "no blocks": sampling(V25_06, said([]), "/params/messages/0/content"),
    "message meta": sampling(
        V25_06, {"messages": [{"role": "user", "content": text("a"), "_meta": {}}]},
        said(text("a")), {"messages/0/_meta": HINT}),
    "tools": sampling(V25_06, TOOLS, "/params/tools"),
    "tool choice": sampling(V25_06, {"toolChoice": {"mode": "auto"}}, "/params/toolChoice"),
    "tools off": sampling(
        V25_06, TOOLS | {"toolChoice": {"mode": "none"}}, {},
        {"tools": REWRITTEN, "toolChoice": REWRITTEN}),
    "tools off, but used": sampling(
        V25_06, said(TOOL_RESULT) | {"toolChoice": {"mode": "none"}}, "/params/messages/0/content"),
    "sampling as a frame": sampling(V26_07, {}, "/method"),
    "elicitation": elicit(form(), "/method", source=V25_06, target=V25_03),
    "form mode": elicit(form() | {"mode": "form"}, form(), {"mode": REWRITTEN}),
    "no mode is added": elicit(form(), form(), source=V25_06, target=V25_11),
    "URL mode": elicit(URL | {"elicitationId": "1"}, "/params"),
    "form dialect": elicit(form(**{"$schema": "x:d"}), form(), {"requestedSchema/$schema": HINT}),
    "string default": field(STRING | {"default": ""}, STRING, {"/default": HINT}),
    "number default": field({"type": "number", "default": 0}, {"type": "number"}, {"/default": HINT}),
    "enum default": field(ENUM | {"default": "a"}, ENUM, {"/default": HINT}),
    "boolean default": field({"type": "boolean", "default": False}, {"type": "boolean", "default": False}),
    "titled enum": field(TITLED, ENUM | {"enumNames": ["A"]}, {"": REWRITTEN}),
    "multi-select": field({"type": "array", "items": ENUM}, None),
    "task, older": call(V25_11, V25_06, {"task": {}}, "/params/task"),
    "task, newer": call(V25_11, V26_07, {"task": {}}, "/params/task"),
    "retry": call(V26_07, V25_11, {"_meta": NEW_META, "requestState": ""}, "/params/requestState"),
    "retry with input": call(
        V26_07, V24_11, {"_meta": NEW_META, "inputResponses": {}}, "/params/inputResponses"),
    "params and meta added": row(
        "client", "tools/list", V24_11, V26_07, None, {"_meta": NEW_META},
        {IN_META + "clientCapabilities": FILLED}),
    "bare meta removed": call(
        V26_07, V24_11, {"_meta": NEW_META}, {}, {IN_META + "clientCapabilities": REWRITTEN}),
    "full meta removed": call(
        V26_07, V25_11,
        {"_meta": NEW_META | {CAPABILITIES: {"roots": {}}, "io.modelcontextprotocol/clientInfo": CLIENT,
                              "io.modelcontextprotocol/logLevel": "info", "a/b": 1}},
        {"_meta": {"a/b": 1}},
        {IN_META + "clientCapabilities": HINT, IN_META + "clientInfo": HINT, IN_META + "logLevel": LOST}),
    "subscription id": row(
        "server", "notifications/tools/list_changed", V26_07, V24_11,
        {"_meta": {"io.modelcontextprotocol/subscriptionId": 1}}, {},
        {IN_META + "subscriptionId": HINT}),
    "client's progress": row("client", "notifications/progress", V25_11, V26_07, PROGRESS, "/method"),
    "discover": row("client", "server/discover", V26_07, V25_11, {"_meta": NEW_META}, "/method"),
    "subscribe": row("client", "resources/subscribe", V25_11, V26_07, {"uri": "x:r"}, "/method"),
    "tasks/get": row("client", "tasks/get", V25_11, V25_06, {"taskId": "1"}, "/method"),
    "elicitation complete": row(
        "server", "notifications/elicitation/complete", V25_11, V25_06, {"elicitationId": "1"}, "/method"),
    "cancel nothing, older": row("client", "notifications/cancelled", V25_11, V25_06, {}, "/params/requestId"),
    "cancel nothing, newer": row("client", "notifications/cancelled", V25_11, V26_07, {}, "/params/requestId"),
    "error without an id": error(V26_07, V24_11, {"code": -32700}, {"id": None, "code": -32700}),
    "error with a null id": error(V24_11, V26_07, {"id": None, "code": -32700}, {"code": -32700}),
    "-32002": error(
        V24_11, V26_07, {"id": 1, "code": -32002}, {"id": 1, "code": -32602}, [("/error/code", REWRITTEN)]),
    "-32602": error(V26_07, V25_11, {"id": 1, "code": -32602}, {"id": 1, "code": -32602}),
    "-32020": error(V26_07, V24_11, {"id": 1, "code": -32020}, {"id": 1, "code": -32020}),
    "-32042, older": error(V25_11, V25_06, {"id": 1, "code": -32042}, {"id": 1, "code": -32042}),
    "-32042, newer": error(V25_11, V26_07, {"id": 1, "code": -32042}, "/error/code"),
}
# fmt: on


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ROWS)
def test_message(name, level):
    check_crossing(ROWS[name], level)


def nested(inner):
    result = types.InputRequiredResult(input_requests={"k": inner})
    frame, notes = write(types.Response(id=1, result=result), V26_07, "server")
    at = "/result/inputRequests/k"
    return frame["result"]["inputRequests"]["k"], {p.removeprefix(at): c for p, c in notes}


def test_a_request_loses_its_envelope_and_elicitation_id_when_nested():
    params = URL | {"elicitationId": "1", "_meta": {"a/b": 1}}
    inner, _ = read(request("elicitation/create", params), V25_11, "server")
    assert nested(inner) == (
        {"method": "elicitation/create", "params": URL},
        {"/id": REWRITTEN, "/params/elicitationId": HINT, "/params/_meta": HINT},
    )


def test_a_nested_request_cannot_be_a_task():
    inner, _ = read(request("elicitation/create", form() | {"task": {}}), V25_11, "server")
    with pytest.raises(VersionError, match=r"^/result/inputRequests/k/params/task: "):
        nested(inner)


@pytest.mark.parametrize(("id", "path"), [(None, "/id"), (1, "/params/elicitationId")])
def test_only_the_caller_knows_the_ids_that_a_frame_needs(id, path):
    params = types.ElicitRequestURLParams(message="m", url="https://example.com")
    with pytest.raises(VersionError) as caught:
        write(types.ElicitRequest(id=id, params=params), V25_11, "server", allow_loss="content")
    assert caught.value.path == path


def test_a_retry_has_no_result_type_in_its_answers_and_no_removed_capabilities():
    capabilities = types.ClientCapabilities(
        roots=types.RootsCapability(list_changed=True), tasks=types.ClientTasksCapability()
    )
    params = types.CallToolRequestParams(
        name="t",
        input_responses={"k": types.ListRootsResult(roots=[], meta={"a/b": 1})},
        meta=types.RequestMetaObject(client_capabilities=capabilities),
    )
    frame, notes = write(types.CallToolRequest(id=1, params=params), V26_07, "client")
    assert frame["params"] == {
        "name": "t",
        "inputResponses": {"k": {"roots": []}},
        "_meta": NEW_META | {CAPABILITIES: {"roots": {}}},
    }
    assert dict(notes) == {
        "/params/inputResponses/k/_meta": HINT,
        f"/params/{IN_META}clientCapabilities/roots/listChanged": HINT,
        f"/params/{IN_META}clientCapabilities/tasks": HINT,
    }
