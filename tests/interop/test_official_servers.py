"""examples/client.py calls the server-everything of each revision.

Only tools that are named here are called: others read the environment or fetch a URL.
"""

import subprocess
import sys
import threading

import pytest
from peers import HERE, PINS, official_server

from examples.client import Client
from mcp_codec import types as t

CLIENT = HERE.parents[1] / "examples" / "client.py"

# The releases for the three oldest revisions know the tools by these names.
OLD_NAMES = {
    "get-resource-links": "getResourceLinks",
    "get-structured-content": "structuredContent",
    "get-tiny-image": "getTinyImage",
    "trigger-long-running-operation": "longRunningOperation",
    "trigger-sampling-request": "sampleLLM",
}


def only(*revisions):
    return pytest.mark.parametrize("client", revisions, indirect=True)


@pytest.fixture(scope="module")
def clients():
    """One running server per revision, started on first use."""
    started, servers = {}, []

    def connect(revision):
        if revision not in started:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            server = subprocess.Popen(official_server(revision), **pipes)
            # A server that stops answering must fail the tests rather than hang them.
            watchdog = threading.Timer(600, server.kill)
            servers.append((server, watchdog))
            watchdog.start()
            started[revision] = Client(server.stdin, server.stdout, revision)
            started[revision].connect()
        return started[revision]

    yield connect
    for server, watchdog in servers:
        watchdog.cancel()
        server.kill()
        server.communicate()


@pytest.fixture
def client(request, clients):
    client = clients(request.param)
    assert client.connection.revision == request.param
    client.notifications.clear()
    return client


def call(client, name, meta=None, **arguments):
    if client.connection.revision < "2025-11-25":
        name = OLD_NAMES[name]
    result = client.call_tool(t.CallToolRequestParams(name=name, arguments=arguments, meta=meta))
    assert not result.is_error, result
    return result


def ask(client, kind, params=None):
    return client.ask(kind(id=next(client.ids), params=params))


def run_program(revision, *options):
    echo = ["--call", "echo", "--arguments", '{"message": "na\\u00efve"}']
    command = [sys.executable, "-X", "utf8", CLIENT, *options, *echo, "--"]
    done = subprocess.run(
        [*command, *official_server(revision)], capture_output=True, encoding="utf-8", timeout=120
    )
    assert done.returncode == 0, done.stderr
    first, _, last = done.stdout.splitlines()
    assert last == "echo: text 'Echo: naïve'"
    return first


@pytest.mark.parametrize("revision", PINS)
def test_the_program_speaks_the_revision_that_it_is_given(revision):
    assert run_program(revision, "--revision", revision) == f"revision: {revision}"


@pytest.mark.parametrize("revision", PINS)
def test_the_program_finds_the_newest_revision_of_the_server(revision):
    assert run_program(revision) == f"revision: {revision}"


@pytest.mark.parametrize("revision", ["2024-11-05", "2025-11-25"])
def test_the_newest_server_follows_an_older_offer(revision):
    assert run_program("2026-07-28", "--revision", revision) == f"revision: {revision}"


@only(*PINS)
def test_an_image(client):
    blocks = call(client, "get-tiny-image").content
    (image,) = [block for block in blocks if isinstance(block, t.ImageContent)]
    assert image.to_bytes().startswith(b"\x89PNG")


@only(*PINS)
def test_sampling(client):
    result = call(client, "trigger-sampling-request", prompt="Say hello", maxTokens=20)
    assert "I was shown text." in result.content[0].text


@only(*PINS)
def test_progress(client):
    meta = t.RequestMetaObject(progress_token="p")
    call(client, "trigger-long-running-operation", meta, duration=0.2, steps=2)
    steps = [n.params for n in client.notifications if isinstance(n, t.ProgressNotification)]
    assert [(step.progress_token, step.progress) for step in steps] == [("p", 1), ("p", 2)]


@only(*PINS)
def test_resources(client):
    uri = ask(client, t.ListResourcesRequest).resources[0].uri
    contents = ask(client, t.ReadResourceRequest, t.ReadResourceRequestParams(uri=uri)).contents
    assert [(type(part), part.uri) for part in contents] == [(t.TextResourceContents, uri)]


@only(*PINS)
def test_prompts(client):
    name = ask(client, t.ListPromptsRequest).prompts[0].name
    (message,) = ask(client, t.GetPromptRequest, t.GetPromptRequestParams(name=name)).messages
    assert (message.role, message.content.text) == (
        "user",
        "This is a simple prompt without arguments.",
    )


@only("2025-06-18", "2025-11-25", "2026-07-28")
def test_links_and_structured_content(client):
    blocks = call(client, "get-resource-links", count=2).content
    assert [type(block) for block in blocks] == [t.TextContent, t.ResourceLink, t.ResourceLink]
    weather = call(client, "get-structured-content", location="Chicago").structured_content
    assert sorted(weather) == ["conditions", "humidity", "temperature"]


@only("2025-11-25")
def test_the_result_of_a_task_is_that_of_its_tool_call(client):
    params = t.CallToolRequestParams(
        name="simulate-research-query", arguments={"topic": "tides"}, task=t.TaskMetadata()
    )
    task = ask(client, t.CallToolRequest, params).task
    wanted = t.GetTaskPayloadRequestParams(task_id=task.task_id)
    result = ask(client, t.GetTaskPayloadRequest, wanted)
    assert type(result) is t.CallToolResult
    assert "tides" in result.content[0].text


@only("2026-07-28")
def test_a_subscription_is_acknowledged_and_cancelled(client):
    wanted = t.SubscriptionFilter(tools_list_changed=True)
    params = t.SubscriptionsListenRequestParams(notifications=wanted)
    client.send(t.SubscriptionsListenRequest(id="listen", params=params))
    (first,) = client.receive()
    assert (first.params.notifications, first.params.meta.subscription_id) == (wanted, "listen")
    client.send(t.CancelledNotification(params=t.CancelledNotificationParams(request_id="listen")))
    assert "echo" in [tool.name for tool in client.list_tools()]
