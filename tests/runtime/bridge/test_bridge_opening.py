"""Finding each side's revision, and what each is told of the other."""

import pytest
from support.bridge_kit import FIVE, NEW, OFFERS_ALL, OLD, ROOTED, ROOTS, SERVER_INFO, text
from support.connection_kit import (
    CAPABILITIES,
    CLIENT_INFO,
    TASKS,
    VERSION,
    WIRE_INFO,
    failure,
    notice,
    offer,
    request,
    result,
)

from mcp_codec import Limits
from mcp_codec.bridge import Bridge

AUDIO = {"type": "audio", "data": "AAAA", "mimeType": "audio/wav"}


@pytest.mark.parametrize("theirs", FIVE)
@pytest.mark.parametrize("ours", FIVE)
def test_any_client_calls_any_server(join, ours, theirs):
    rig, client, server = join(ours, theirs, allow_loss="none", asks={})
    assert (rig.bridge.client_revision, rig.bridge.server_revision) == (ours, theirs)
    assert rig.greeting["capabilities"]["resources"] == {"listChanged": True, "subscribe": True}
    named = rig.greeting["_meta"][SERVER_INFO] if client.is_new else rig.greeting["serverInfo"]
    assert named == WIRE_INFO

    client.call("a", arguments={"n": 1})
    asked = server.one("tools/call")
    assert asked["params"]["arguments"] == {"n": 1}
    assert asked["params"].get("_meta", {}).get(VERSION) == (theirs if server.is_new else None)
    assert ("_meta" in asked["params"]) == server.is_new
    told = asked["params"]["_meta"] if server.is_new else server.opening[-2]["params"]
    assert told[CLIENT_INFO if server.is_new else "clientInfo"] == WIRE_INFO
    assert not rig.bridge.is_idle
    server.finish(asked)
    assert client.result("a")["content"] == [text("Done.")]

    client.ask("b", "tools/list")
    hints = {"ttlMs": 5, "cacheScope": "public"} if server.is_new else {}
    server.answer(server.one("tools/list"), tools=[], **hints)
    assert client.result("b").get("ttlMs") == (
        (5 if server.is_new else 0) if client.is_new else None
    )
    assert rig.bridge.is_idle and rig.bridge.deadline is None


def test_an_old_server_is_not_probed_for_an_old_client(join):
    _, _, server = join("2024-11-05", OLD)
    assert [frame["method"] for frame in server.opening] == [
        "initialize",
        "notifications/initialized",
    ]


def test_a_new_client_may_skip_discovery(rig):
    joined = rig(NEW, OLD)
    joined.client.call(1)
    joined.server.say(failure(joined.server.one("server/discover")["id"], -32602))
    agreed = {"protocolVersion": OLD, "capabilities": OFFERS_ALL, "serverInfo": WIRE_INFO}
    joined.server.answer(joined.server.one("initialize"), **agreed)
    ready, call = joined.server.all()
    assert (ready["method"], call["params"]) == ("notifications/initialized", {"name": "x"})


@pytest.mark.parametrize(
    "reply",
    [
        lambda id: None,
        lambda id: failure(None, -32600),
        lambda id: failure("server-error", -32000),
        lambda id: result(id),
        lambda id: result(id, resultType="complete", supportedVersions=[OLD], capabilities={}),
    ],
)
def test_however_an_old_server_takes_the_probe(rig, reply):
    joined = rig(NEW, OLD)
    joined.client.ask(0, "server/discover")
    probe = joined.server.one("server/discover")
    assert joined.bridge.is_probing
    if answer := reply(probe["id"]):
        joined.server.say(answer)
    else:
        joined.wait(2.9)
        assert joined.server.all() == []
        joined.wait(0.1)
    joined.server.greet()
    assert joined.client.result(0)["capabilities"]["tools"] == {"listChanged": True}
    assert (joined.bridge.server_revision, joined.bridge.is_probing) == (OLD, False)


def test_a_server_that_refuses_an_offer_gets_older_ones(rig):
    joined = rig(OLD, "2025-03-26")
    joined.client.say(offer(OLD))
    while (asked := joined.server.inbox[0])["params"].get("protocolVersion") != "2025-03-26":
        joined.server.all()
        joined.server.say(failure(asked["id"], -32602))
    joined.server.greet()
    assert joined.client.result(0)["protocolVersion"] == OLD


def test_a_new_server_that_is_slow_to_start_is_not_taken_for_an_old_one(rig):
    joined = rig(NEW, NEW)
    joined.client.ask(0, "server/discover")
    joined.wait(20)
    joined.server.greet()
    assert NEW in joined.client.result(0)["supportedVersions"]
    assert joined.bridge.server_revision == NEW


def test_a_server_that_died_of_the_probe_gets_none_after_its_restart(rig):
    joined = rig(NEW, "2024-11-05")
    joined.client.ask(0, "server/discover")
    joined.server.one("server/discover")
    joined.server.rows.clear()
    joined.deliver(joined.bridge.restart_server(1))
    joined.server.greet()
    assert joined.server.opening[0]["method"] == "initialize"
    assert joined.client.result(0)
    with pytest.raises(ValueError, match="is_probing"):
        joined.bridge.restart_server(2)


def test_a_server_that_never_answers_fails_each_request_and_is_tried_again(rig):
    joined = rig(OLD, OLD, limits=Limits(max_setup_seconds=5))
    joined.client.say(offer(OLD))
    joined.client.ask(1, "tools/list")
    joined.wait(10)
    first, second = joined.client.all()
    assert (first["id"], second["id"]) == (0, 1)
    assert "waited 5 seconds for the server's answer to initialize" in first["error"]["message"]
    joined.server.all(), joined.server.rows.clear()
    joined.client.say(offer(OLD, id=2))
    joined.server.greet()
    assert joined.client.result(2)["protocolVersion"] == OLD


def test_a_server_of_an_unknown_revision_is_named_in_the_error(rig):
    joined = rig(NEW, NEW)
    joined.client.call(1)
    data = {"supported": ["3000-01-01"], "requested": NEW}
    joined.server.say(failure(joined.server.one()["id"], -32022, data=data))
    error = joined.client.error(1)
    assert error["code"] == -32603 and "3000-01-01" in error["message"]
    assert joined.server.all() == []


def test_a_client_that_falls_back_to_the_handshake_meanwhile_is_served(rig):
    joined = rig(NEW, NEW)
    joined.client.ask("probe", "server/discover")
    joined.client.say(offer(OLD))
    joined.server.greet()
    assert [frame["id"] for frame in joined.client.all()] == ["probe", 0]


def test_an_old_client_may_send_everything_at_once(rig):
    joined = rig(OLD, NEW)
    for frame in request("p", "ping"), offer(OLD), notice("notifications/initialized"):
        joined.client.say(frame)
    joined.client.ask(1, "tools/list")
    joined.server.greet()
    assert [frame["id"] for frame in joined.client.all()] == ["p", 0, 1]


def test_an_old_client_describes_itself_in_each_request(join):
    _, client, server = join(OLD, NEW, asks={"roots": {"listChanged": True}, "tasks": {"list": {}}})
    client.call(1)
    meta = server.one()["params"]["_meta"]
    assert (meta[CAPABILITIES], meta[CLIENT_INFO]) == ({"roots": {}}, WIRE_INFO)


def test_an_old_server_hears_all_that_any_request_might_declare(join):
    _, _, server = join(NEW, OLD, asks={"extensions": {TASKS: {}, "com.example/x": {}}})
    assert server.opening[1]["params"]["capabilities"] == {
        "elicitation": {"form": {}, "url": {}},
        "extensions": {"com.example/x": {}},
        "roots": {},
        "sampling": {"context": {}, "tools": {}},
    }


@pytest.mark.parametrize(
    ("ours", "theirs", "offers", "told"),
    [
        (NEW, OLD, {"tools": {}, "tasks": {"list": {}}}, {"tools": {}}),
        (OLD, OLD, {"tools": {}, "tasks": {"list": {}}}, {"tools": {}, "tasks": {"list": {}}}),
        (OLD, NEW, {"tools": {}, "extensions": {TASKS: {}}}, {"tools": {}}),
        (NEW, "2024-11-05", {"prompts": {}}, {"prompts": {}, "completions": {}}),
        (
            "2024-11-05",
            NEW,
            {"completions": {}, "experimental": {"x": {}}},
            {"experimental": {"x": {}}},
        ),
    ],
)
def test_a_client_is_offered_only_what_can_be_relayed(join, ours, theirs, offers, told):
    rig, _, _ = join(ours, theirs, offers=offers)
    assert rig.greeting["capabilities"] == told


def test_what_the_server_sends_early_waits_for_the_end_of_the_handshake(rig):
    joined = rig(OLD, OLD)
    client, server = joined.client, joined.server
    client.say(offer(OLD, {"roots": {}}))
    server.say(notice("notifications/message", level="info", data="Starting."))
    server.greet()
    server.ask("r", ROOTS)
    assert client.result(0)
    client.say(notice("notifications/initialized"))
    log, question = client.all()
    assert log["params"]["data"] == "Starting."
    client.say(result(question["id"], **ROOTED))
    assert server.result("r") == ROOTED


@pytest.mark.parametrize(("allow_loss", "kind"), [("content", "resource"), ("hints", None)])
def test_audio_reaches_the_oldest_client_only_if_the_loss_is_allowed(join, allow_loss, kind):
    rig, client, server = join("2024-11-05", NEW, allow_loss=allow_loss)
    client.call(1)
    server.answer(server.one(), content=[AUDIO])
    if kind:
        assert client.result(1)["content"][0]["type"] == kind
        assert len(rig.noted("content-lost")) == 1
    else:
        assert "/result/content/0: audio content needs 2025-03-26" in client.error(1)["message"]


@pytest.mark.parametrize(
    "options", [{"client_revisions": []}, {"server_revisions": ["1"]}, {"allow_loss": "all"}]
)
def test_a_wrong_option_is_refused_at_once(options):
    with pytest.raises(ValueError):
        Bridge(**options)
