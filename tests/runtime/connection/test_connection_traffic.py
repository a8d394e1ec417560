"""Recorded conversations, replayed through a client and a server at once."""

import json
from collections import Counter

import pytest
from support.upstream import traffic

from mcp_codec import Connection

RECORDINGS = [
    ("2024-11-05-everything", "2024-11-05"),
    ("2025-03-26-everything", "2025-03-26"),
    ("2025-06-18-everything", "2025-06-18"),
    ("2025-11-25-everything", "2025-11-25"),
    ("2025-11-25-python", "2025-11-25"),
    ("2026-07-28-python", "2026-07-28"),
]


def replay(recording, **options):
    """Each frame is received by one side, and what that made of it is sent by the other."""
    sides = {role: Connection(role, **options) for role in ("client", "server")}
    messages = []
    for sample in traffic():
        if sample.name.startswith(f"{recording}:"):
            receiver = sides["server" if sample.sender == "client" else "client"]
            message = receiver.receive(json.dumps(sample.frame))
            assert json.loads(sides[sample.sender].send(message)) == sample.frame, sample.name
            messages.append((sample, message))
    return sides, messages


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(("recording", "revision"), RECORDINGS)
def test_every_frame_passes_through_both_sides_unchanged(recording, revision, strict):
    sides, messages = replay(recording, strict=strict, allow_loss="none")
    assert len(messages) > 40
    assert (sides["client"].revision, sides["server"].revision) == (revision, revision)


def test_a_recorded_task_result_is_read_as_the_result_of_its_tool_call():
    _, messages = replay("2025-11-25-everything")
    kinds = Counter(
        type(message.result).__name__
        for sample, message in messages
        if sample.answers == "tasks/result" and "result" in sample.frame
    )
    assert set(kinds) == {"CallToolResult"}
