# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Applies the rules that need only one message to what has just been written.

Some of them cost more than writing does. Those that are about the protocol's own structure always
run, on the few messages that they concern, and refuse. Those that are about a caller's data, such
as base64 or the keys of `_meta`, give notes, and so run only for a caller who takes notes.
"""

from collections.abc import Iterable
from typing import Any, Final

from .._codec.engine import Engine, engine_for
from .._codec.options import PEER, Options
from .._core.context import Path, pointer
from .._core.errors import DecodeError, Note
from .._core.faults import Misfit
from .._core.json_text import to_plain
from .._core.kinds import FaultKind
from .._core.model import JsonObject
from .._facts import methods
from .._rules.eras import holds
from .._rules.payloads import Breach, breaches, output_breaches
from .open_requests import OpenRequest
from .refusals import Notes, below
from .state import State

_REFUSED: Final = frozenset(
    [
        *("error-code", "error-data", "round-trip", "root-uri", "elicitation-url"),
        *("tool-result-mixed", "tool-use-unbalanced"),
    ]
)
_SEQUENCES: Final = (list, tuple)


def examine(frame: JsonObject, method: str, engine: Engine, at: Path, notes: Notes) -> None:
    _report(breaches(frame, method, engine.revision), engine, at, notes)


def needs_examining(method: str, params: Any) -> bool:
    """Whether a request may break a rule that refuses."""
    if method != methods.SAMPLE:
        return method in methods.NESTED
    awaited: list[str] = []
    for message in params.messages:
        content = message.content
        if not awaited and getattr(content, "type", None) == "text":
            continue
        blocks = content if isinstance(content, _SEQUENCES) else (content,)
        if awaited:
            answered = [getattr(block, "tool_use_id", None) for block in blocks]
            if answered != awaited or message.role != "user":
                return True
            awaited = []
            continue
        for block in blocks:
            if block.type == "tool_use":
                awaited.append(block.id)
            elif block.type == "tool_result":
                return True
    return bool(awaited)


def note_outcome(
    state: State, origin: OpenRequest, result: JsonObject, at: Path, notes: list[Note]
) -> None:
    """`result` answers `origin`, at once or through a task. It is the member "result" at `at`."""
    engine, listed = origin.terms.engine, state.tools.get(origin.subject)
    if origin.method != methods.CALL_TOOL or not listed or listed.output_schema is None:
        return
    if holds("tool-output", engine.revision) and "content" in result:
        schema = to_plain(listed.output_schema, engine.limits.max_depth)
        _report(output_breaches(result, schema, "/result"), engine, at, notes)


def note_untyped_outcome(
    state: State, origin: OpenRequest, result: JsonObject, at: Path, notes: list[Note]
) -> None:
    """The schemas leave the form of a task's outcome open, so no writer may have checked it."""
    engine = origin.terms.engine
    reader = engine_for(engine.revision, Options(PEER[engine.role], strict=True))
    whole = {"resultType": "complete", **result} if origin.terms.per_request else result
    frame = {"jsonrpc": "2.0", "id": 0, "result": whole}
    try:
        reader.read(frame, origin.method)
    except DecodeError as error:
        notes.append(Note(pointer(at) + error.path, "schema", error.cause))
    else:
        examine(frame, origin.method, engine, at, notes)
        note_outcome(state, origin, result, at, notes)


def note_task(state: State, task: JsonObject, at: Path, notes: list[Note]) -> None:
    """For a task that holds its own outcome."""
    known, result = state.hosted_tasks.get(task["taskId"]), task.get("result")
    if known and known.origin and task["status"] == "completed" and type(result) is dict:
        note_untyped_outcome(state, known.origin, result, at, notes)


def _report(found: Iterable[Breach], engine: Engine, at: Path, notes: Notes) -> None:
    for breach in found:
        if breach.must and breach.code in _REFUSED:
            steps = (s.replace("~1", "/").replace("~0", "~") for s in breach.path.split("/")[1:])
            raise Misfit(below(at, *steps), breach.text, kind=FaultKind.FORBIDDEN)
        if breach.must and notes is not None and len(notes) < engine.limits.max_notes:
            notes.append(Note(pointer(at) + breach.path, breach.code, breach.text))
