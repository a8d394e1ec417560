"""A new process that imports a codec and reads one frame: its wall time and peak memory."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from time import perf_counter
from typing import Final

from .equality import Mismatch
from .meters import reported, seconds
from .model import Case, Group, Target
from .workloads import REVISION, WORKLOADS

START_UP: Final = Group("New process, time", "official path", "speed-up")
PEAK_MEMORY: Final = Group("New process, peak memory", "official path", "cost", "bytes")

_ROOT: Final = Path(__file__).parent.parent
_WIRE: Final = next(workload.wire for workload in WORKLOADS if workload.name == "call")
_OURS: Final = f"""
from mcp_codec import Codec
print(Codec({REVISION!r}, "server").decode({_WIRE!r}).params.name)
"""
_OFFICIAL: Final = f"""
from benchmarks.peer_path import decode
print(decode({_WIRE!r}, "client", "tools/call", {REVISION!r}).name)
"""
_BARE: Final = "pass"
_PRINT_PEAK: Final = """
import resource
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def cases() -> Iterator[Case]:
    name, programs = "import, then one frame", (_OURS, _OFFICIAL, _BARE)
    verify = cache(_verify)
    runs = tuple(partial(_run, program) for program in programs)
    yield Case(START_UP, name, Target(7), runs, verify, partial(seconds, clock=perf_counter))
    peaks = tuple(partial(peak_memory, program) for program in programs)
    yield Case(PEAK_MEMORY, name, Target(0.5), peaks, verify, reported)


def peak_memory(program: str) -> int:
    """The most resident bytes of a new interpreter that runs `program`."""
    # ru_maxrss survives exec, so our own child would start from this process's size. A shell's
    # child starts from the shell's; the `exit` makes the shell fork rather than exec.
    output = _run(program + _PRINT_PEAK, "sh", "-c", '"$@"; exit $?', "sh")
    return int(output.split()[-1]) * (1 if sys.platform == "darwin" else 1024)


def _verify() -> None:
    """These first runs also compile every module that the measured runs import."""
    for label, program in ("our path", _OURS), ("the official path", _OFFICIAL):
        if (name := _run(program).strip()) != "search_issues":
            raise Mismatch(f"new process: {label} read the tool's name as {name!r}")


def _run(program: str, *launcher: str) -> str:
    # A cache of its own gives every module bytecode, however it was installed.
    bytecode = _ROOT / ".cache" / "bytecode"
    env = os.environ | {"PYTHONPYCACHEPREFIX": str(bytecode), "PYTHONDONTWRITEBYTECODE": ""}
    command = [*launcher, sys.executable, "-c", program]
    return subprocess.check_output(command, cwd=_ROOT, env=env, text=True)
