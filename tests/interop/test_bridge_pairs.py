"""Each official Python client tours each server-everything, through `mcp-codec bridge`."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from peers import HERE, PINS, official_client, official_python, official_server

OLDEST, BATCHES, FORMS, TASKS, NEWEST = list(PINS)[:5]
ALONE = f"{NEWEST} alone"
PAIRS = [(client, server) for client in PINS for server in PINS]
PAIRS += [(client, ALONE) for client in PINS if client < NEWEST]
COMMAND = [sys.executable, "-m", "mcp_codec"]


def pairs(clients=OLDEST, servers=OLDEST):
    """Those from these revisions on."""
    chosen = [pair for pair in PAIRS if pair[0] >= clients and pair[1] >= servers]
    return pytest.mark.parametrize("tour", chosen, ids=" with ".join, indirect=True)


def server_command(name):
    node, program, *arguments = official_server(name.split()[0])
    if name == ALONE:
        program, arguments = HERE / "newest_only.mjs", [program.parents[3]]
    return [node, "-r", HERE / "quick_intervals.cjs", program, *arguments]


def run_tour(client, server, log):
    bridged = [*COMMAND, "bridge", "--log", log, "--", *server_command(server)]
    command = [official_python(client), HERE / "official_tour.py", *bridged]
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # Compiling the SDK takes seconds.
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=240, env=env)
    assert done.stdout, done.stderr
    return json.loads(done.stdout) | {"stderr": done.stderr, "log": log, "pair": (client, server)}


@pytest.fixture(scope="module")
def tours(request, tmp_path_factory):
    """A tour mostly waits, so those that the chosen tests need run several at a time."""
    specs = (getattr(item, "callspec", None) for item in request.session.items)
    wanted = dict.fromkeys(spec.params["tour"] for spec in specs if spec and "tour" in spec.params)
    for client, server in wanted:
        official_python(client), server_command(server)  # One installation at a time.
    folder = tmp_path_factory.mktemp("logs")
    with ThreadPoolExecutor(4) as pool:
        yield {
            pair: pool.submit(run_tour, *pair, folder / f"{'-'.join(pair)}.jsonl")
            for pair in wanted
        }


@pytest.fixture
def tour(request, tours):
    return tours[request.param].result()


def said(tour, label):
    assert "content" in tour[label] and not tour[label].get("isError"), tour[label]
    return " ".join(block.get("text", "") for block in tour[label]["content"])


@cache
def records(log):
    return [json.loads(line) for line in log.read_bytes().splitlines()]


@pairs()
def test_each_side_speaks_its_own_revision(tour):
    client, server = tour["pair"]
    # A server of both eras is spoken to in the client's.
    spoken = TASKS if server == NEWEST and client < NEWEST else server.split()[0]
    assert tour["revision"] == client
    assert f"joined a client at {client} and a server at {spoken}\n" in tour["stderr"]


@pairs()
def test_check_finds_no_error_in_what_the_bridge_wrote(tour):
    command = [*COMMAND, "check", "--format", "json", tour["log"]]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode in (0, 1), done.stderr
    log, findings = records(tour["log"]), json.loads(done.stdout)["findings"]
    ours = {n for n, record in enumerate(log, 1) if record["connection"] != record["sender"]}
    assert len(ours) > 30
    assert [one for one in findings if one["severity"] == "error" and one["line"] in ours] == []


@pairs()
def test_tools_prompts_resources_and_completion(tour):
    assert said(tour, "echo") == "Echo: naïve"
    assert "image" in [block["type"] for block in tour["image"]["content"]]
    assert tour["prompt"]["messages"][0]["role"] == "user"
    assert tour["resource"]
    assert tour["completion"]["completion"]["values"] == (
        ["casual"] if tour["pair"][1] < TASKS else []
    )


@pairs(servers=FORMS)
def test_links_and_structured_content_arrive_in_the_nearest_form(tour):
    is_kept = tour["revision"] >= FORMS
    assert tour["links"]["content"][1]["type"] == ("resource_link" if is_kept else "text")
    assert ("structuredContent" in tour["weather"]) == is_kept
    assert "humidity" in said(tour, "weather")
    assert is_kept or "content-lost" in tour["stderr"]


@pairs()
def test_calls_that_sample_side_by_side_each_get_their_own_answer(tour):
    for word in "first", "second", "third":
        assert f"context: {word}>" in said(tour, word)
    sent = [record["frame"] for record in records(tour["log"]) if record["connection"] == "server"]
    calls = [frame["params"] for frame in sent if frame.get("method") == "tools/call"]
    tries = [one for one in calls if one["arguments"] == {"prompt": "first"}]
    assert len([one for one in tries if "inputResponses" not in one]) == 1


@pairs(servers=FORMS)
def test_roots(tour):
    assert "file:///tour" in said(tour, "roots")


@pairs(clients=FORMS, servers=FORMS)
def test_a_form(tour):
    assert "green" in said(tour, "form") or "Ada" in said(tour, "form")


@pairs(clients=FORMS, servers=ALONE)
def test_a_form_over_several_rounds(tour):
    assert said(tour, "rounds") == "Ada's favorite color is green."


@pairs(clients=TASKS, servers=TASKS)
def test_a_url(tour):
    assert "completed the URL elicitation" in said(tour, "url")
    if tour["revision"] == TASKS and tour["pair"][1] != ALONE:
        assert tour["url error"]["error"] == -32042
    else:
        assert "completed the URL elicitation" in said(tour, "url error")


@pairs(clients=BATCHES)
def test_progress(tour):
    """The oldest client cannot ask for any."""
    assert tour["progress"][:2] == [1, 2]


@pairs()
def test_logs(tour):
    assert tour["logs"]


@pairs()
def test_a_resource_update(tour):
    assert tour["updated"]


@pairs(servers=NEWEST)
def test_a_change_notice(tour):
    assert "notifications/tools/list_changed" in tour["notices"]


@pairs(servers=TASKS)
def test_a_tool_that_needs_a_task_is_called_like_any_other(tour):
    if tour["pair"][1] == NEWEST and tour["revision"] < NEWEST:
        assert "simulate-research-query" not in tour["tools"]  # as without a bridge
    else:
        asked = tour["revision"] >= FORMS
        assert f"Research Report: tides{' (historical)' * asked}" in said(tour, "task")


def test_an_old_python_server_that_dies_of_the_probe_serves_the_newest_client():
    program = """
from mcp.server.fastmcp import FastMCP
server = FastMCP("old")
for name in "beep", "forecast", "describe":
    server.add_tool(lambda: "Done.", name)
server.run()
"""
    server = [official_python(OLDEST), "-c", program]
    command = [*official_client(NEWEST), *COMMAND, "bridge", "--", *server]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["beep"]["content"][0]["text"] == "Done."
