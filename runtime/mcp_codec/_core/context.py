"""Where a reader or writer is, and what the caller allows it there.

A `Path` is a chain of `(parent, step)` pairs that ends in the call's `Context`. A link costs one
tuple, and it becomes a JSON pointer only when there is something to report.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, TypeAlias

from msgspec import Struct

from .errors import Note
from .model import NULL

if TYPE_CHECKING:
    from .._codec.tables import Tables

# What a remedy costs, in rising order. A codec allows everything up to a level.
BOOKKEEPING: Final = 0
REWRITE: Final = 1
HINT: Final = 2
CONTENT: Final = 3

_SHOWN_CHARACTERS: Final = 60
_SHOWN_PATH: Final = 200


class Context(Struct, frozen=True, gc=False):
    revision: str
    tolerant: bool
    allowed: int
    notes: list[Note] | None
    any_revision: Callable[[], Tables]


# The pair `(key, index)` says that a rewrite made this model from one item of the member `key`.
Step: TypeAlias = str | int | tuple[str | None, int]
Path: TypeAlias = Context | tuple["Path", Step]
Converter: TypeAlias = Callable[[Any, Path], Any]


class Fault(Exception):
    """Raised inside a reader or writer. The codec turns it into the public error."""

    def __init__(self, at: Path, cause: str) -> None:
        self.at = at
        self.cause = cause

    def explain(self) -> str:
        return f"{shown_path(pointer(self.at))}: {self.cause}"


class Misfit(Fault):
    """A value that the revision's schema does not allow."""


class Refusal(Fault):
    """A value that another revision allows."""


def context_of(at: Path) -> Context:
    while isinstance(at, tuple):
        at = at[0]
    return at


def steps_of(at: Path) -> list[str | int]:
    """The steps from the root to `at`, through the caller's value rather than a rewritten one."""
    steps: list[str | int] = []
    while isinstance(at, tuple):
        at, step = at
        if not isinstance(step, tuple):
            steps.insert(0, step)
        elif steps[:1] == [step[0]]:
            steps.insert(1, step[1])
    return steps


def pointer(at: Path) -> str:
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in steps_of(at))


def note(at: Path, code: str, message: str) -> None:
    notes = context_of(at).notes
    if notes is not None:
        notes.append(Note(pointer(at), code, message))


def attempt(convert: Converter, value: Any, at: Path) -> Any:
    """Call `convert`; if it fails, take back the notes that it made."""
    notes = context_of(at).notes
    if notes is None:
        return convert(value, at)
    before = len(notes)
    try:
        return convert(value, at)
    except Fault:
        del notes[before:]
        raise


def expected(what: str, value: object, at: Path, advice: str = "") -> Misfit:
    revision = context_of(at).revision
    return Misfit(at, f"expected {what} at {revision}, got {shown(value)}. {advice}".rstrip())


def missing(at: Path, advice: str = "Add it.") -> Misfit:
    return Misfit(
        at, f"{context_of(at).revision} requires this member, and it is missing. {advice}"
    )


def shown(value: object) -> str:
    """A short, harmless rendering of any value."""
    if isinstance(value, str):
        head = value[:_SHOWN_CHARACTERS]
        # One character can take twelve to escape.
        while len(text := json.dumps(head)) > 2 * _SHOWN_CHARACTERS:
            head = head[: len(head) // 2]
        return text if head == value else f'{text[:-1]}..." ({len(value)} characters)'
    if isinstance(value, int) and value.bit_length() > 128:
        return "a very large integer"
    if value is None or isinstance(value, int | float):
        return json.dumps(value)
    if isinstance(value, dict):
        return "an object (a dict)"
    if isinstance(value, list):
        return f"an array of {len(value)}" if value else "an empty array"
    return "NULL" if value is NULL else f"a value of type {type(value).__name__}"


def shown_path(path: str) -> str:
    # Cut again after escaping, which can make it ten times as long.
    escaped = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in _shortened(path))
    return _shortened(escaped) or "(root)"


def _shortened(path: str) -> str:
    if len(path) <= _SHOWN_PATH:
        return path
    return f"{path[: _SHOWN_PATH // 2]}...{path[-_SHOWN_PATH // 4 :]}"
