"""The official Python client of each revision calls examples/server.py."""

import base64
import io
import json
import subprocess
import sys
import wave
from functools import cache

import pytest
from peers import HERE, PINS, official_client

SERVER = HERE.parents[1] / "examples" / "server.py"

every_revision = pytest.mark.parametrize("revision", PINS)


@cache
def report(revision, *server):
    command = [*official_client(revision), sys.executable, *(server or [SERVER])]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@every_revision
def test_the_client_gets_its_own_revision_and_the_tools(revision):
    assert report(revision)["revision"] == revision
    assert report(revision)["tools"] == ["beep", "forecast", "describe"]


@pytest.mark.parametrize(
    ("revision", "kind"),
    [
        ("2024-11-05", "resource"),
        ("2025-03-26", "audio"),
        ("2025-06-18", "audio"),
        ("2025-11-25", "audio"),
        ("2026-07-28", "audio"),
    ],
)
def test_audio_arrives_playable_beside_its_text(revision, kind):
    text, sound = report(revision)["beep"]["content"]
    assert (text["text"], sound["type"]) == ("Beep.", kind)
    holder, key = (sound["resource"], "blob") if kind == "resource" else (sound, "data")
    assert holder["mimeType"] == "audio/wav"
    with wave.open(io.BytesIO(base64.b64decode(holder[key]))) as file:
        assert len(file.readframes(10_000)) == 800


@pytest.mark.parametrize("revision", ["2024-11-05", "2025-03-26"])
def test_a_link_and_structured_content_reach_old_clients_as_text(revision):
    link, figures = report(revision)["forecast"]["content"]
    assert "weather://oslo/today" in link["text"]
    assert json.loads(figures["text"]) == {"celsius": 4.5}
    assert "structuredContent" not in report(revision)["forecast"]


@pytest.mark.parametrize("revision", ["2025-06-18", "2025-11-25", "2026-07-28"])
def test_a_link_and_structured_content_reach_newer_clients_as_they_are(revision):
    result = report(revision)["forecast"]
    link = {"type": "resource_link", "name": "forecast", "uri": "weather://oslo/today"}
    assert (result["content"], result["structuredContent"]) == ([link], {"celsius": 4.5})


@pytest.mark.parametrize(
    ("revision", "shown"),
    [
        ("2024-11-05", ["text", "image"]),
        ("2025-03-26", ["text", "image"]),
        ("2025-06-18", ["text", "image"]),
        ("2025-11-25", [["text", "image"]]),
        ("2026-07-28", [["text", "image"]]),
    ],
)
def test_the_model_sees_text_and_image_and_its_answer_comes_back(revision, shown):
    contents = [message["content"] for message in report(revision)["sampled"]]
    kinds = [[b["type"] for b in c] if isinstance(c, list) else c["type"] for c in contents]
    assert kinds == shown
    answer = {"type": "text", "text": "The model says: A red dot."}
    assert report(revision)["describe"]["content"] == [answer]


def test_the_newest_client_falls_back_when_our_server_has_only_an_old_revision():
    program = f"""
import runpy
from mcp_codec.bridge import Bridge
runpy.run_path({str(SERVER)!r})["main"](Bridge(client_revisions=["2025-03-26"]))
"""
    got = report("2026-07-28", "-c", program)
    assert got["revision"] == "2025-03-26"
    assert got["describe"]["content"][0]["text"] == "The model says: A red dot."
