"""The most that the accelerator can waste: a frame that it gives up on at the very end."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any, Final

from . import paths
from .equality import Mismatch
from .meters import Call
from .model import Case, Group, Target
from .packages import PURE, accelerated
from .workloads import WORKLOADS, Workload

FALLBACK: Final = Group("Handed back to Python", "pure Python", "cost")

_MEASURED: Final = ("call", "text", "tools100", "blocks50", "sampling200", "audio1MB")


def cases() -> Iterator[Case]:
    for workload in (workload for workload in WORKLOADS if workload.name in _MEASURED):
        for direction, make in ("decode", _decoding), ("encode", _encoding):
            pure, quick = make(workload, PURE), accelerated(partial(make, workload))
            if quick is not None:
                name = f"{workload.name} {direction}"
                verify, target = partial(_verify, name, pure, quick), Target(accelerated=1.3)
                yield Case(FALLBACK, name, target, (None, pure), verify, accelerated=quick)


def _decoding(workload: Workload, package: Any) -> Call:
    """The last member is a null, which Python reads as absent: the cheapest of its repairs."""
    frame = json.loads(workload.wire)
    if "params" in frame:
        frame["params"]["task"] = None
    else:
        frame["result"]["_meta"] = None
    wire = json.dumps(frame, ensure_ascii=False, separators=(",", ":")).encode()
    return paths.ours(workload._replace(wire=wire), package).decode


def _encoding(workload: Workload, package: Any) -> Call:
    """The last member is a tuple, which Python writes as an array."""
    message = paths.ours(workload, package).decode()
    message.extra = {"last": ()}
    writer = package.Codec(workload.revision, workload.sender)
    return lambda: writer.encode(message, answers=workload.method)


def _verify(name: str, pure: Call, quick: Call) -> None:
    if repr(pure()) != repr(quick()):
        raise Mismatch(f"{name}: the accelerated path differs from pure Python")
