"""`Connection`, `lint` and `check` at the made-up revision."""

import pytest
from support.connection_kit import (
    CAPABILITIES,
    TIMES,
    VERSION,
    failure,
    feed,
    result,
    sent,
    stamped,
)
from support.next_schema import BEFORE, NEXT
from support.samples import PEER

TASK = {"taskId": "t", "status": "working", **TIMES, "ttlMs": 60_000}
HINTS = {"ttlMs": 0, "cacheScope": "private"}


def ask(id, method, declared=None, **params):
    return "client", stamped(id, method, declared, NEXT, **params)


def answer(id, kind="complete", **members):
    return "server", result(id, resultType=kind, **members)


def discovery(**capabilities):
    found = answer(0, supportedVersions=[NEXT], capabilities=capabilities, **HINTS)
    return [ask(0, "server/discover"), found]


def test_a_client_starts_with_it(package, t):
    client = package.Connection("client")
    assert sent(client, t.ListToolsRequest(id=1))["params"]["_meta"][VERSION] == NEXT


@pytest.mark.parametrize(("tools", "allowed"), [({}, False), ({"search": True}, True)])
def test_the_new_method_needs_its_capability(package, t, check, tools, allowed):
    rows = discovery(tools=tools)
    client = package.Connection("client")
    client.send(t.DiscoverRequest(id=0))
    feed(client, rows[1][1])
    assert client.supports("tools/search") is allowed
    search = t.SearchToolsRequest(id=1, params=t.SearchToolsRequestParams(query="q"))
    if allowed:
        assert sent(client, search)["method"] == "tools/search"
    else:
        with pytest.raises(package.EncodeError, match=r"tools\.search"):
            client.send(search)
    findings = check(*rows, ask(1, "tools/search", query="q"), answer(1, tools=[]))
    assert [line for line, _, _ in findings] == ([] if allowed else [3])


def test_a_client_that_falls_back_declares_sampling_again(package, t):
    client = package.Connection("client")
    meta = t.RequestMetaObject(
        client_capabilities=t.ClientCapabilities(sampling=t.SamplingCapability())
    )
    first = sent(client, t.DiscoverRequest(id=0, params=t.RequestParams(meta=meta)))
    assert first["params"]["_meta"][CAPABILITIES] == {}
    feed(client, failure(0, -32022, data={"supported": [BEFORE], "requested": NEXT}))
    assert sent(client, t.ListToolsRequest(id=1))["params"]["_meta"] == {
        VERSION: BEFORE,
        CAPABILITIES: {"sampling": {}},
    }


def test_a_server_answers_each_request_in_its_own_revision(package, t):
    server = package.Connection("server")
    feed(server, stamped(1, "tools/call", version=BEFORE, name="x"))
    feed(server, stamped(2, "tools/call", version=NEXT, name="x"))
    clip = t.CallToolResult(content=[t.VideoContent(data="AAAA", mime_type="video/mp4")])
    assert sent(server, t.Response(id=2, result=clip))["result"]["content"][0]["type"] == "video"
    with pytest.raises(package.VersionError):
        server.send(t.Response(id=1, result=clip))


@pytest.mark.parametrize("way", ["extension", "capability"])
def test_a_task_is_made_and_polled(package, t, tasks, check, way):
    """A client of the extension goes on declaring it as one."""
    declared = {"tasks": {}} if way == "capability" else {"extensions": {tasks.ID: {}}}
    options = {"extensions": [tasks.ID]} if way == "extension" else {}
    client, server = (package.Connection(role, **options) for role in ("client", "server"))
    rows = [
        ask(1, "tools/call", declared, name="x"),
        answer(1, "task", **TASK),
        ask(2, "tasks/get", declared, taskId="t"),
        answer(2, **TASK),
    ]
    methods = {1: "tools/call", 2: "tasks/get"}
    for role, frame in rows:
        sender, receiver = (client, server) if role == "client" else (server, client)
        message = package.Codec(NEXT, PEER[role]).from_json(frame, answers=methods)
        notes = []
        assert (sent(sender, message, notes=notes), notes) == (frame, [])
        assert feed(receiver, frame) == message
    assert check(*rows) == []


def test_a_task_for_a_client_that_declared_none_is_refused(package, tasks, check):
    rows = [ask(1, "tools/call", name="x"), answer(1, "task", **TASK)]
    server = package.Connection("server")
    feed(server, rows[0][1])
    made = package.Codec(NEXT, "client").from_json(rows[1][1], answers="tools/call")
    with pytest.raises(package.EncodeError):
        server.send(made)
    assert [line for line, _, _ in check(*rows)] == [2]


def test_the_checker_knows_a_decided_tag_and_no_other(check):
    read = ask(1, "resources/read", uri="a:b")
    assert check(read, answer(1, "not_modified", etag="e")) == []
    assert (2, "schema", "/result/contents") in check(read, answer(1, etag="e", **HINTS))
    assert "/result/resultType" in [path for _, _, path in check(read, answer(1, "new", etag="e"))]


@pytest.mark.parametrize(
    ("data", "codes"),
    [("AAAA", []), ("not base64!", ["base64"]), ("data:video/mp4;base64,AAAA", ["data-url"])],
)
def test_video_gets_the_lints_of_base64(package, t, check, data, codes):
    clip = t.CallToolResult(content=[t.VideoContent(data=data, mime_type="video/mp4")])
    expected = [(code, "/result/content/0/data") for code in codes]
    notes = package.lint(t.Response(id=1, result=clip), NEXT)
    assert [(note.code, note.path) for note in notes] == expected
    block = {"type": "video", "data": data, "mimeType": "video/mp4"}
    findings = check(ask(1, "tools/call", name="x"), answer(1, content=[block]))
    assert [finding[1:] for finding in findings] == expected


def test_the_checker_finds_video_sent_to_an_older_peer(check):
    block = {"type": "video", "data": "AAAA", "mimeType": "video/mp4"}
    call = "client", stamped(1, "tools/call", version=BEFORE, name="x")
    [(line, _, path)] = check(call, answer(1, content=[block]))
    assert (line, path.removesuffix("/type")) == (2, "/result/content/0")
