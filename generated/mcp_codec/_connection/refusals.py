# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The faults and notes that only a conversation's state can show."""

from collections.abc import Sequence
from typing import TypeAlias

from .._core.context import Path, pointer
from .._core.errors import EncodeError, LimitError, Note
from .._core.faults import Misfit, Refusal
from .._core.kinds import FaultKind
from .._core.shown import shown
from .._facts import Capability

Notes: TypeAlias = list[Note] | None


class TooManyRequests(LimitError, EncodeError):
    """Caught both by those who watch the limits and by those who watch `send`."""


class Undeclared(Refusal):
    """`missing` holds all that the peer would have had to declare."""

    def __init__(self, at: Path, cause: str, advice: str, missing: Sequence[Capability]) -> None:
        super().__init__(at, cause, advice, FaultKind.UNDECLARED, separator="\n")
        self.missing = missing


def below(at: Path, *steps: str | int) -> Path:
    for step in steps:
        at = at, step
    return at


def forbidden(at: Path, cause: str, advice: str) -> Misfit:
    return Misfit(at, cause, advice, FaultKind.FORBIDDEN)


def id_in_use(at: Path, identifier: object) -> Misfit:
    cause = f"a request with the id {shown(identifier)} still awaits its answer."
    return Misfit((at, "id"), cause, "Use a new id.", FaultKind.ID_IN_USE)


def not_open(at: Path, identifier: object, advice: str = "") -> Misfit:
    cause = (
        f"no request with the id {shown(identifier)} awaits an answer: "
        "it was cancelled, already answered, or never made."
    )
    return Misfit(at, cause, advice, FaultKind.UNPAIRED)


def remark(notes: Notes, at: Path, code: str, message: str) -> None:
    if notes is not None:
        notes.append(Note(pointer(at), code, message))
