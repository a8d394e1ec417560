"""`publish` writes the frames that are due, `acknowledge` opens a subscription, `context` tells the terms."""

import json

import pytest
from support.connection_kit import (
    LOG_LEVEL,
    NEWEST,
    SUBSCRIPTION,
    TASKS,
    TIMES,
    WIRE_TASK,
    WITH_HANDSHAKE,
    called,
    cancel,
    connected,
    feed,
    new_client,
    notice,
    request,
    result,
    sent,
    stamped,
    unsendable,
)

from mcp_codec import Connection, EncodeError, FaultKind
from mcp_codec import types as t
from mcp_codec.extensions import tasks

CHANGED = t.ToolListChangedNotification()
DECLARED = {"tools": {"listChanged": True}, "resources": {"subscribe": True}, "logging": {}}


def published(connection, notification, **options):
    return [json.loads(frame) for frame in connection.publish(notification, **options)]


def log(level):
    params = t.LoggingMessageNotificationParams(level=level, data="x")
    return t.LoggingMessageNotification(params=params)


def progress(value, token=""):
    params = t.ProgressNotificationParams(progress_token=token, progress=value)
    return t.ProgressNotification(params=params)


def updated(uri):
    return t.ResourceUpdatedNotification(params=t.ResourceUpdatedNotificationParams(uri=uri))


def listen(server, id, declared=None, **wanted):
    feed(server, stamped(id, "subscriptions/listen", declared, notifications=wanted))
    return json.loads(server.acknowledge(id))


def listeners(frames):
    return [frame["params"]["_meta"][SUBSCRIPTION] for frame in frames]


def discovered(capabilities):
    server = Connection("server")
    feed(server, stamped(0, "server/discover"))
    found = t.DiscoverResult(supported_versions=[NEWEST], capabilities=capabilities)
    server.send(t.Response(id=0, result=found))
    return server


def test_a_notice_is_copied_to_each_subscription_that_asked():
    server = Connection("server")
    assert server.publish(CHANGED) == []
    listen(server, 1, toolsListChanged=True)
    listen(server, 2, promptsListChanged=True)
    listen(server, "3", toolsListChanged=True)
    feed(server, stamped(4, "subscriptions/listen", notifications={"toolsListChanged": True}))
    assert published(server, CHANGED) == [
        notice("notifications/tools/list_changed", _meta={SUBSCRIPTION: id}) for id in (1, "3")
    ]
    assert CHANGED.params is None

    feed(server, notice("notifications/cancelled", requestId=1))
    assert listeners(published(server, CHANGED)) == ["3"]


@pytest.mark.parametrize(
    ("uri", "expected"),
    [("file:///a", [1]), ("file:///a/b", [1, 2]), ("file:///ab", []), ("file:///", [])],
)
def test_an_update_goes_to_those_who_watch_the_resource_or_one_above_it(uri, expected):
    server = Connection("server")
    listen(server, 1, resourceSubscriptions=["file:///a"])
    listen(server, 2, resourceSubscriptions=["file:///a/b"])
    assert listeners(published(server, updated(uri))) == expected


@pytest.mark.parametrize("revision", WITH_HANDSHAKE)
def test_after_a_handshake_a_notice_goes_once(revision):
    _, server = connected(revision, server=DECLARED)
    assert published(server, CHANGED) == [notice("notifications/tools/list_changed")]

    notes = []
    assert server.publish(t.PromptListChangedNotification(), notes=notes) == []
    assert [note.code for note in notes] == ["not-sent"]


def test_after_a_handshake_an_update_follows_the_subscriptions():
    _, server = connected("2025-06-18", server=DECLARED)
    seen = [len(server.publish(updated("u")))]
    for id, method in enumerate(["resources/subscribe", "resources/unsubscribe"], start=1):
        feed(server, request(id, method, uri="u"))
        server.send(t.Response(id=id, result=t.EmptyResult()))
        seen.append(len(server.publish(updated("u"))))
    assert seen == [0, 1, 0]


def test_a_server_of_both_eras_tells_both():
    _, server = connected("2025-06-18", server=DECLARED)
    listen(server, 1, toolsListChanged=True)
    assert [frame.get("params") for frame in published(server, CHANGED)] == [
        {"_meta": {SUBSCRIPTION: 1}},
        None,
    ]


def test_an_acknowledgement_names_what_was_asked_for_and_declared():
    server = discovered(t.ServerCapabilities(tools=t.ToolsCapability(list_changed=True)))
    assert listen(server, 1, toolsListChanged=True, promptsListChanged=True) == notice(
        "notifications/subscriptions/acknowledged",
        notifications={"toolsListChanged": True},
        _meta={SUBSCRIPTION: 1},
    )
    assert server.publish(t.PromptListChangedNotification()) == []


def test_a_server_that_was_never_probed_can_say_what_it_declares():
    server = Connection("server")
    wanted = {"toolsListChanged": True, "promptsListChanged": True}
    feed(server, stamped(1, "subscriptions/listen", notifications=wanted))
    declared = t.ServerCapabilities(prompts=t.PromptsCapability(list_changed=True))
    frame = json.loads(server.acknowledge(1, capabilities=declared))
    assert frame["params"]["notifications"] == {"promptsListChanged": True}


def test_a_server_may_agree_to_less():
    server = Connection("server")
    wanted = {"toolsListChanged": True, "resourceSubscriptions": ["a", "b"]}
    feed(server, stamped(1, "subscriptions/listen", notifications=wanted))
    agreed = t.SubscriptionFilter(resource_subscriptions=["b", "c"], prompts_list_changed=True)
    frame = json.loads(server.acknowledge(1, agreed))
    assert frame["params"]["notifications"] == {"resourceSubscriptions": ["b"]}
    assert [len(server.publish(n)) for n in (CHANGED, updated("a"), updated("b"))] == [0, 0, 1]


@pytest.mark.parametrize(
    "wrong", [{"notifications": t.ServerCapabilities()}, {"capabilities": t.SubscriptionFilter()}]
)
def test_an_argument_of_another_type_does_not_pass_for_agreeing_to_nothing(wrong):
    server = Connection("server")
    feed(server, stamped(1, "subscriptions/listen", notifications={"toolsListChanged": True}))
    with pytest.raises(EncodeError) as caught:
        server.acknowledge(1, **wrong)
    assert caught.value.kind is FaultKind.WRONG_VALUE


@pytest.mark.parametrize(
    ("wanted", "agreed"), [("t", {}), (7, {}), ([[]], {}), ([{}, "t"], {"taskIds": ["t"]})]
)
def test_only_the_texts_in_an_extensions_filter_are_agreed_to(wanted, agreed):
    server = Connection("server", extensions=[TASKS])
    frame = listen(server, 1, {"extensions": {TASKS: {}}}, taskIds=wanted)
    assert frame["params"]["notifications"] == agreed


@pytest.mark.parametrize(("id", "kind"), [(1, FaultKind.FORBIDDEN), (2, FaultKind.UNPAIRED)])
def test_only_an_open_subscription_is_acknowledged(id, kind):
    server = Connection("server")
    feed(server, stamped(1, "tools/list"))
    with pytest.raises(EncodeError) as caught:
        server.acknowledge(id)
    assert caught.value.kind is kind


def test_a_task_is_announced_to_its_watchers_if_they_can_answer_it():
    server = Connection("server", extensions=[TASKS])
    listen(server, 1, {"extensions": {TASKS: {}}, "roots": {}}, taskIds=["t"])
    listen(server, 2, {"extensions": {TASKS: {}}}, taskIds=["t"])
    listen(server, 3, {"extensions": {TASKS: {}}, "roots": {}}, taskIds=["u"])
    params = tasks.InputRequiredTaskStatusNotificationParams(
        task_id="t",
        created_at=TIMES["createdAt"],
        last_updated_at=TIMES["createdAt"],
        ttl_ms=None,
        input_requests={"k": t.ListRootsRequest()},
    )
    notes = []
    assert listeners(
        published(server, tasks.TaskStatusNotification(params=params), notes=notes)
    ) == [1]
    assert [note.code for note in notes] == ["not-sent"]


@pytest.mark.parametrize(
    ("asked", "level", "count"),
    [
        (None, "emergency", 0),
        ("warning", "info", 0),
        ("warning", "warning", 1),
        ("debug", "error", 1),
    ],
)
def test_a_log_follows_the_level_of_its_request(asked, level, count):
    server = Connection("server")
    feed(server, stamped(1, "tools/call", meta={LOG_LEVEL: asked} if asked else {}, name="x"))
    feed(server, stamped(2, "tools/call", meta={LOG_LEVEL: "debug"}, name="x"))
    assert server.context(1).log_level == asked
    assert len(server.publish(log(level), about=1)) == count
    assert server.publish(log(level)) == []
    server.send(called(1))
    assert server.publish(log(level), about=1) == []


def test_after_a_handshake_a_log_follows_the_level_that_was_set():
    _, server = connected("2025-11-25", server=DECLARED)
    assert len(server.publish(log("debug"))) == 1
    feed(server, request(1, "logging/setLevel", level="error"))
    server.send(t.Response(id=1, result=t.EmptyResult()))
    feed(server, request(2, "tools/call", name="x"))
    assert server.context(2).log_level == "error"
    for about in None, 2:
        counts = [len(server.publish(log(level), about=about)) for level in ("warning", "error")]
        assert counts == [0, 1]


def test_a_server_that_declared_no_logging_publishes_no_log():
    _, server = connected("2025-11-25")
    notes = []
    assert server.publish(log("error"), notes=notes) == []
    assert [note.code for note in notes] == ["not-sent"]


@pytest.mark.parametrize("revision", [*WITH_HANDSHAKE, NEWEST])
def test_progress_takes_the_token_of_its_request(revision):
    if revision == NEWEST:
        server = Connection("server")
        feed(server, stamped(1, "tools/call", meta={"progressToken": "p"}, name="x"))
        feed(server, stamped(2, "tools/call", name="x"))
    else:
        _, server = connected(revision)
        feed(server, request(1, "tools/call", _meta={"progressToken": "p"}, name="x"))
        feed(server, request(2, "tools/call", name="x"))
    assert published(server, progress(1), about=1) == [
        notice("notifications/progress", progressToken="p", progress=1)
    ]
    assert len(server.publish(progress(2, "p"))) == 1
    assert server.publish(progress(3), about=2) == server.publish(progress(3, "q")) == []
    notes = []
    assert server.publish(progress(2), about=1, notes=notes) == []
    assert [(note.path, note.code) for note in notes] == [("/params/progress", "not-sent")]
    server.send(called(1))
    assert server.publish(progress(4), about=1) == []


def test_progress_goes_on_until_the_task_of_its_request_ends():
    client, server = connected(
        "2025-11-25", server={"tools": {}, "tasks": {"requests": {"tools": {"call": {}}}}}
    )
    asked = request(1, "tools/call", name="x", task={}, _meta={"progressToken": "p"})
    client.send(feed(server, asked))
    server.send(feed(client, result(1, task=WIRE_TASK)))
    assert len(server.publish(progress(1), about=1)) == 1
    server.send(
        feed(client, notice("notifications/tasks/status", **WIRE_TASK | {"status": "failed"}))
    )
    assert server.publish(progress(2), about=1) == []


def test_a_client_publishes_only_what_its_era_has():
    changed = t.RootsListChangedNotification()
    old, _ = connected("2025-11-25", client={"roots": {"listChanged": True}})
    assert published(old, changed) == [notice("notifications/roots/list_changed")]
    new = new_client()
    new.send(t.ListToolsRequest(id=1))
    assert new.publish(changed) == []
    assert published(new, cancel(1)) == [notice("notifications/cancelled", requestId=1)]


def test_only_a_notification_is_published():
    with pytest.raises(EncodeError) as caught:
        new_client().publish(t.ListToolsRequest(id=1))
    assert caught.value.kind is FaultKind.WRONG_VALUE


def test_a_context_keeps_the_terms_of_its_own_request():
    _, server = connected("2024-11-05", client={"roots": {}})
    feed(server, request(1, "tools/call", name="x"))
    feed(server, stamped(2, "tools/call", {"sampling": {}}, meta={"progressToken": 9}, name="x"))
    feed(server, stamped(3, "com.example/x"))
    old, new, vendor = map(server.context, (1, 2, 3))
    assert (old.id, old.method, old.revision) == (1, "tools/call", "2024-11-05")
    assert (new.revision, new.progress_token, vendor.method) == (NEWEST, 9, "com.example/x")
    assert old.peer_capabilities == t.ClientCapabilities(roots=t.RootsCapability())
    assert new.peer_capabilities == t.ClientCapabilities(sampling=t.SamplingCapability())
    features = t.AudioContent, t.InputRequiredResult, t.CreateMessageRequest, t.ListRootsRequest
    assert [old.supports(feature) for feature in features] == [False, False, False, True]
    assert [new.supports(feature) for feature in features] == [True, True, True, False]
    assert not vendor.supports(t.InputRequiredResult)
    assert [c.supports("notifications/progress") for c in (old, new)] == [False, True]


def test_a_context_says_whether_a_question_may_be_asked():
    server = Connection("server")
    feed(server, stamped(1, "tools/call", {"sampling": {}}, name="x"))
    asks = [
        t.CreateMessageRequest(
            params=t.CreateMessageRequestParams(messages=[], max_tokens=1, **more)
        )
        for more in ({}, {"tools": []})
    ]
    assert [server.context(1).allows(question) for question in asks] == [True, False]


@pytest.mark.parametrize(("revision", "is_allowed"), [("2025-06-18", False), ("2025-11-25", True)])
def test_a_question_that_the_revision_cannot_put_is_not_allowed(revision, is_allowed):
    _, server = connected(revision, client={"sampling": {"tools": {}}, "elicitation": {"url": {}}})
    feed(server, request(1, "tools/call", name="x"))
    by_url = t.ElicitRequestURLParams(message="?", url="https://example.com/", elicitation_id="e")
    with_tools = t.CreateMessageRequestParams(messages=[], max_tokens=1, tools=[])
    for question in t.ElicitRequest(params=by_url), t.CreateMessageRequest(params=with_tools):
        assert server.context(1).allows(question) == is_allowed


@pytest.mark.parametrize("method", ["tools/call", "prompts/get"])
def test_a_context_supports_an_extensions_result_only_if_it_answers_the_request(method):
    server = Connection("server", extensions=[TASKS])
    feed(server, stamped(1, method, {"extensions": {TASKS: {}}}, name="x"))
    assert server.context(1).supports(tasks.CreateTaskResult) == (method == "tools/call")


def test_only_an_open_request_has_a_context():
    server = Connection("server")
    feed(server, stamped(1, "tools/call", name="x"))
    kept = server.context(1)
    assert sent(server, called(1))["id"] == kept.id
    with pytest.raises(EncodeError) as caught:
        server.context(1)
    assert caught.value.kind is FaultKind.UNPAIRED
    assert unsendable(server, called(1)).to_response() is None
