"""One frame's way through our codec, the official types and untyped JSON."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final, NamedTuple

import msgspec.json

from . import peer_path
from .equality import require_equal
from .meters import Call
from .packages import PURE, accelerated, label_of
from .workloads import Sender, Workload, without_vendor_members

RECEIVER: Final[dict[Sender, Sender]] = {"client": "server", "server": "client"}


class Path(NamedTuple):
    """`decode` reads the frame, and `encode` writes what was read from it."""

    label: str
    decode: Call
    encode: Callable[[], bytes]


def ours(workload: Workload, package: Any = PURE) -> Path:
    _, sender, method, wire, revision = workload
    reader, writer = package.Codec(revision, RECEIVER[sender]), package.Codec(revision, sender)
    message = reader.decode(wire, answers=method)
    return Path(
        label_of(package),
        lambda: reader.decode(wire, answers=method),
        lambda: writer.encode(message, answers=method),
    )


def ours_accelerated(workload: Workload) -> Path | None:
    return accelerated(partial(ours, workload))


def official(workload: Workload) -> Path:
    _, sender, method, wire, revision = workload
    typed = peer_path.decode(wire, sender, method, revision)
    return Path(
        "the official path",
        lambda: peer_path.decode(wire, sender, method, revision),
        lambda: peer_path.encode(typed, sender, method, revision),
    )


def floor(workload: Workload) -> Path:
    wire = workload.wire
    decoder, encoder = msgspec.json.Decoder(), msgspec.json.Encoder()
    value = decoder.decode(wire)
    return Path("the floor", lambda: decoder.decode(wire), lambda: encoder.encode(value))


def verify(workload: Workload) -> None:
    exact = filter(None, (ours(workload), ours_accelerated(workload), floor(workload)))
    require_equal(workload.name, workload.wire, {path.label: path.encode() for path in exact})
    # The official types drop the members that they do not know.
    path = official(workload)
    require_equal(workload.name, without_vendor_members(workload.wire), {path.label: path.encode()})
