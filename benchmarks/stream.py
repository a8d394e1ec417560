"""A mixed conversation: each frame is written by one side and read by the other."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from mcp_codec import Codec, Connection
from mcp_codec.types import Message

from . import paths
from .equality import require_equal
from .model import Case, Group
from .peer_path import REQUEST_ID
from .workloads import REVISION, WORKLOADS, Json, Sender, Workload

STREAM: Final = Group("Through Connection", "official path", "speed-up")

_SMALL_CALLS: Final = 50
_INFO: Final = {"name": "benchmark", "version": "1"}

_Step = tuple[Connection, Message, Connection]  # from, what, to


def cases() -> Iterator[Case]:
    frames = _conversation()
    ways = {
        "our path": partial(_connected, _steps(frames)),
        "the official path": partial(_stateless, list(map(paths.official, frames))),
        "the floor": partial(_stateless, list(map(paths.floor, frames))),
    }

    def verify() -> None:
        for label, way in ways.items():
            for frame, output in zip(frames, way(), strict=True):
                require_equal(f"{frame.name} in the stream", frame.wire, {label: output})

    yield Case(STREAM, f"{len(frames)} mixed frames", None, tuple(ways.values()), verify)


def _conversation() -> list[Workload]:
    """Every request is answered before its sender's next, so all can have the peer path's id."""
    named = {workload.name: workload for workload in WORKLOADS}
    call, progress = named["call"], named["progress"]
    reply = {"role": "assistant", "content": {"type": "text", "text": "A stale cache."}}
    return [
        _frame("client", "tools/list", id=REQUEST_ID),
        named["tools100"],
        *[call, progress, progress, named["text"]] * _SMALL_CALLS,
        call,
        named["sampling200"],
        _frame(
            "client", "sampling/createMessage", id=REQUEST_ID, result=reply | {"model": "small"}
        ),
        named["blocks50"],
    ]


def _handshake() -> list[Workload]:
    shared: Json = {"protocolVersion": REVISION}
    offer = shared | {"capabilities": {"sampling": {"tools": {}}}, "clientInfo": _INFO}
    answer = shared | {"capabilities": {"tools": {}}, "serverInfo": _INFO}
    return [
        _frame("client", "initialize", id=0, params=offer),
        _frame("server", "initialize", id=0, result=answer),
        _frame("client", "notifications/initialized"),
    ]


def _frame(sender: Sender, method: str, **members: object) -> Workload:
    head = {"jsonrpc": "2.0"} if "result" in members else {"jsonrpc": "2.0", "method": method}
    wire = json.dumps(head | members, separators=(",", ":")).encode()
    return Workload(method, sender, method, wire)


def _steps(frames: Sequence[Workload]) -> list[_Step]:
    """The frames as messages between two connections that have already negotiated."""
    ends = {role: Connection(role) for role in paths.RECEIVER}

    def step(frame: Workload) -> _Step:
        receiver = paths.RECEIVER[frame.sender]
        message = Codec(REVISION, receiver).decode(frame.wire, answers=frame.method)
        return ends[frame.sender], message, ends[receiver]

    _connected(list(map(step, _handshake())))
    return list(map(step, frames))


def _connected(steps: Sequence[_Step]) -> list[bytes]:
    written = []
    for sender, message, receiver in steps:
        written.append(wire := sender.send(message))
        receiver.receive(wire)
    return written


def _stateless(steps: Sequence[paths.Path]) -> list[bytes]:
    written = []
    for _, decode, encode in steps:
        written.append(encode())
        decode()
    return written
