"""How calls are measured: each meter takes several, and gives one figure for each."""

import gc
import tracemalloc
from collections.abc import Callable, Sequence
from itertools import repeat
from operator import truediv
from statistics import median
from time import perf_counter, process_time
from typing import Any, Final, NamedTuple

Call = Callable[[], Any]
Clock = Callable[[], float]


class Effort(NamedTuple):
    """Seconds for one batch and for one case; a slow case takes longer to get its rounds."""

    batch: float
    case: float
    least_rounds: int


FULL: Final = Effort(batch=0.01, case=2.0, least_rounds=21)
QUICK: Final = Effort(batch=0.002, case=0.05, least_rounds=3)

Meter = Callable[[Sequence[Call], Effort], list[float]]


def seconds(calls: Sequence[Call], effort: Effort, clock: Clock = process_time) -> list[float]:
    """The time of each call: the median of short batches, taken in turns.

    Taking turns spreads the machine's drift over all the calls. CPU time leaves out waiting for
    a core, which would favour whichever batch is shortest. Unlike `timeit`, this leaves the
    garbage collector on.
    """
    _settle_allocator()
    gc.collect()  # what earlier cases left is not this one's cost
    sizes = [_batch_size(call, effort.batch, clock) for call in calls]
    samples: list[list[float]] = [[] for _ in calls]
    deadline = perf_counter() + effort.case
    rounds = 0
    while rounds < effort.least_rounds or perf_counter() < deadline:
        for turn in range(len(calls)):
            index = (rounds + turn) % len(calls)
            samples[index].append(_batch(calls[index], sizes[index], clock) / sizes[index])
        rounds += 1
    return paired_medians(samples)


def paired_medians(samples: Sequence[Sequence[float]]) -> list[float]:
    """The first call's median, and for each other call that times its median ratio within a round.

    Medians taken apart can fall on either side of a change in the machine's speed.
    """
    first = samples[0]
    ratios = (median(map(truediv, times, first)) for times in samples)
    return [median(first) * ratio for ratio in ratios]


def allocated(calls: Sequence[Call], effort: Effort) -> list[float]:
    """The most bytes that each call holds at once, with its result and without its input."""
    peaks: list[float] = []
    for call in calls:
        call()  # fills caches
        gc.collect()  # empties the free lists, whose reuse tracemalloc cannot see
        tracemalloc.start()
        try:
            call()
            peaks.append(tracemalloc.get_traced_memory()[1])
        finally:
            tracemalloc.stop()
    return peaks


def reported(calls: Sequence[Call], effort: Effort) -> list[float]:
    """For calls that measure themselves, and hardly vary."""
    return [call() for call in calls]


def _settle_allocator() -> None:
    """Until glibc has freed one large block, it gives large buffers back to the system at once.

    A path that copies a large frame would pay page faults or not, depending on what ran before.
    """
    bytes(30_000_000)  # just under the largest size that glibc adapts to


def _batch_size(call: Call, duration: float, clock: Clock) -> int:
    call()
    size = 1
    while (elapsed := _batch(call, size, clock)) < duration / 2:
        size *= 2
    return max(1, round(size * duration / elapsed))


def _batch(call: Call, size: int, clock: Clock) -> float:
    start = clock()
    for _ in repeat(None, size):
        call()
    return clock() - start
