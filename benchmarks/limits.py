"""What the limits cost, and what they let through: `python -m benchmarks.limits [MiB]`.

The first table is the time that `Limits.max_depth` adds to `decode`. The second is the peak memory
of a new process that reads one frame of the given size, built to cost as much as it can.
"""

import json
import sys
from collections.abc import Iterator
from functools import partial
from typing import Final

from mcp_codec import ACCELERATED, Codec, Limits

from .meters import FULL, seconds
from .paths import RECEIVER
from .process import peak_memory
from .workloads import REVISION, WORKLOADS, Workload

_NO_LIMIT: Final = Limits(max_depth=Limits().max_bytes)  # No frame is long enough to pass it.

_REQUEST: Final = '{"jsonrpc":"2.0","id":1,"method":"%s","params":{%s}}'
_ARGUMENTS: Final = _REQUEST % ("tools/call", '"name":"a","arguments":{"k":[%s]}')
_HINTS: Final = _REQUEST % (
    "sampling/createMessage",
    '"maxTokens":1,"messages":[],"modelPreferences":{"hints":[%s]}',
)
# The role that reads the frame, the frame, and the item that fills its array.
_COSTLY: Final = {
    "long strings": ("server", _ARGUMENTS, json.dumps("A" * 10_000)),
    "empty objects": ("server", _ARGUMENTS, "{}"),
    "nested arrays": ("server", _ARGUMENTS, "[" * 200 + "]" * 200),
    "empty models": ("client", _HINTS, "{}"),
    "repaired models": ("client", _HINTS, '{"name":null}'),
}
_READING: Final = """
from mcp_codec import Codec
head, tail = {frame!r}.encode().split(b"%s")
item = {item!r}.encode()
data = bytearray(item + b",")  # It grows in place, so that no copy counts.
data *= max(1, ({size} - len(head + tail)) // len(data))
data[:0], data[-1:] = head, tail
Codec({revision!r}, {role!r}).decode(data, notes=[])
"""


def with_deep_ones() -> Iterator[Workload]:
    """A frame that the quick parser gives up on is measured and parsed again."""
    yield from WORKLOADS
    tools = next(workload for workload in WORKLOADS if workload.name == "tools100")
    for name, index in ("first", 0), ("last", -1):
        frame = json.loads(tools.wire)
        deep = json.loads('{"items":' * 40 + "{}" + "}" * 40)
        frame["result"]["tools"][index]["inputSchema"]["properties"]["deep"] = deep
        wire = json.dumps(frame, separators=(",", ":")).encode()
        yield tools._replace(name=f"tools100, the {name} 40 deep", wire=wire)


def cost_of_the_depth_limit(workload: Workload) -> float:
    role = RECEIVER[workload.sender]
    codecs = [Codec(workload.revision, role, limits=limits) for limits in (_NO_LIMIT, Limits())]
    calls = [partial(codec.decode, workload.wire, answers=workload.method) for codec in codecs]
    without, limited = seconds(calls, FULL)
    return limited / without - 1


def memory_of(name: str, size: int) -> int:
    role, frame, item = _COSTLY[name]
    program = partial(_READING.format, frame=frame, item=item, revision=REVISION, role=role)
    idle = min(peak_memory(program(size=0)) for _ in range(2))  # The first run compiles modules.
    return peak_memory(program(size=size)) - idle


def main(mebibytes: int = 64) -> None:
    print(f"Python {sys.version.split()[0]}, {'accelerated' if ACCELERATED else 'pure'}")
    for workload in with_deep_ones():
        print(f"{workload.name:30} {cost_of_the_depth_limit(workload):+7.1%}")
    for name in _COSTLY:
        peak = memory_of(name, mebibytes << 20)
        print(f"{name:30} {peak >> 20:5} MiB, {peak / (mebibytes << 20):3.0f} times the frame")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
