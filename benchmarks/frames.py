"""Decoding and encoding each workload, at its own size and at ten times that."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import Final

from . import paths
from .meters import allocated, seconds
from .model import Case, Group, Target
from .workloads import WORKLOADS, Workload, build

DECODE: Final = Group("Decode", "official path", "speed-up")
ENCODE: Final = Group("Encode", "official path", "speed-up")
SCALED_TIME: Final = Group("Ten times the size, time", "ours at the usual size", "cost")
SCALED_MEMORY: Final = Group("Ten times the size, memory", SCALED_TIME.baseline, "cost", "bytes")

_DECODE_TARGET: Final = Target(6, aim=10)
_ENCODE_TARGET: Final = Target(5, aim=10)
_SCALED_TARGET: Final = Target(15)
_OWN_TARGETS: Final = {
    (DECODE, "audio1MB"): Target(1, of_floor=1.15),
    (ENCODE, "tools100"): Target(3, aim=6),
    (ENCODE, "sampling200"): Target(2),
    (ENCODE, "audio1MB"): Target(1.5, of_floor=1.15),
}


def decoding(workloads: Iterable[Workload] = WORKLOADS) -> Iterator[Case]:
    for workload in workloads:
        calls = tuple(path.decode for path in paths.all_three(workload))
        target = _OWN_TARGETS.get((DECODE, workload.name), _DECODE_TARGET)
        yield Case(DECODE, workload.name, target, calls, partial(paths.verify, workload))


def encoding(workloads: Iterable[Workload] = WORKLOADS) -> Iterator[Case]:
    for workload in workloads:
        calls = tuple(path.encode for path in paths.all_three(workload))
        target = _OWN_TARGETS.get((ENCODE, workload.name), _ENCODE_TARGET)
        yield Case(ENCODE, workload.name, target, calls, partial(paths.verify, workload))


def scaling() -> Iterator[Case]:
    pairs = [pair for pair in zip(build(10), WORKLOADS, strict=True) if pair[0] != pair[1]]
    verify_once = cache(paths.verify)
    for group, meter in (SCALED_TIME, seconds), (SCALED_MEMORY, allocated):
        for large, usual in pairs:
            verify = partial(verify_once, large)
            both = paths.ours(large), paths.ours(usual)
            for direction in "decode", "encode":
                calls = tuple(getattr(path, direction) for path in both)
                yield Case(group, f"{usual.name} {direction}", _SCALED_TARGET, calls, verify, meter)
