"""`lint`: the checker's rules for one message, without a log."""

from typing import Any

from msgspec.structs import replace

from .. import types
from .._codec.codec import PEER, _frame_writer, check_option
from .._codec.tables import ANY_REVISION, load_tables
from .._core.context import Context, Fault, pointer
from .._core.errors import DecodeError, Note
from .._core.model import JsonObject
from .._revisions import EXTENSIONS, REVISIONS
from .message import Message
from .revisions import shape_of
from .rules import check_message
from .values import as_text


def lint(
    message: types.Message | types.BaseResult | JsonObject | list[Any], revision: str
) -> list[Note]:
    """What is wrong or unwise in `message` at `revision`, beyond what a codec checks.

    That is invalid base64, large inline media, unbalanced tool use, and the other rules that need
    no earlier message. `message` is a message, a result or a frame as parsed JSON, and is not changed. The
    notes have the codes of `mcp-codec check`.
    """
    check_option("revision", revision, REVISIONS)
    if isinstance(message, types.BaseResult):
        notes = _lint_one(types.Response(id=0, result=message), revision, "")
        return [replace(note, path=note.path.removeprefix("/result")) for note in notes]
    if not isinstance(message, types.Batch | list):
        return _lint_one(message, revision, "")
    notes = []
    for index, item in enumerate(message if isinstance(message, list) else message.items):
        if not isinstance(item, DecodeError):
            notes += _lint_one(item, revision, f"/{index}")
    return notes


def _lint_one(item: Any, revision: str, at: str) -> list[Note]:
    try:
        frame = item if isinstance(item, dict) else _as_json(item, revision)
    except Fault as fault:
        return [Note(at + pointer(fault.at), "schema", fault.cause)]
    message = Message(frame, revision, at=at, method=as_text(frame.get("method")))
    # The members of a vendor's result are its own, whatever they are called.
    is_vendors = isinstance(item, types.Response) and type(item.result) is types.Result
    if message.kind == "result" and not is_vendors and (shape := shape_of(message.body)):
        message.method = shape.method
    check_message(message)
    return [Note(found.path, found.code, found.message) for found in message.findings]


def _as_json(message: Any, revision: str) -> Any:
    """The frame with nothing gated or rewritten, so that its pointers are those of `message`."""
    tables = load_tables(ANY_REVISION, tuple(EXTENSIONS))
    at = Context(revision, False, 0, None, lambda: tables)
    faults = []
    for role in PEER:
        try:
            return _frame_writer(ANY_REVISION, tuple(EXTENSIONS), role).write(message, at, None)
        except Fault as fault:
            faults.append(fault)
        except RecursionError:
            raise Fault(at, "the value is nested too deeply, or contains itself.") from None
    # The role that may send it gets further.
    raise max(faults, key=lambda fault: pointer(fault.at).count("/") - ("role" in fault.cause))
