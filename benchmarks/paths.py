"""One frame's way through our codec, the official types and untyped JSON."""

from collections.abc import Callable
from typing import Final, NamedTuple

import msgspec.json

from mcp_codec import Codec

from . import peer_path
from .equality import require_equal
from .meters import Call
from .workloads import REVISION, Sender, Workload

RECEIVER: Final[dict[Sender, Sender]] = {"client": "server", "server": "client"}


class Path(NamedTuple):
    """`decode` reads the frame, and `encode` writes what was read from it."""

    label: str
    decode: Call
    encode: Callable[[], bytes]


def ours(workload: Workload) -> Path:
    _, sender, method, wire = workload
    reader, writer = Codec(REVISION, RECEIVER[sender]), Codec(REVISION, sender)
    message = reader.decode(wire, answers=method)
    return Path(
        "our path",
        lambda: reader.decode(wire, answers=method),
        lambda: writer.encode(message, answers=method),
    )


def official(workload: Workload) -> Path:
    _, sender, method, wire = workload
    typed = peer_path.decode(wire, sender, method, REVISION)
    return Path(
        "the official path",
        lambda: peer_path.decode(wire, sender, method, REVISION),
        lambda: peer_path.encode(typed, sender, method, REVISION),
    )


def floor(workload: Workload) -> Path:
    wire = workload.wire
    decoder, encoder = msgspec.json.Decoder(), msgspec.json.Encoder()
    value = decoder.decode(wire)
    return Path("the floor", lambda: decoder.decode(wire), lambda: encoder.encode(value))


def all_three(workload: Workload) -> tuple[Path, Path, Path]:
    return ours(workload), official(workload), floor(workload)


def verify(workload: Workload) -> None:
    outputs = {path.label: path.encode() for path in all_three(workload)}
    require_equal(workload.name, workload.wire, outputs)
