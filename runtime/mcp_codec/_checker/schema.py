"""Finds all that the schema objects to in a message, though a codec stops at the first fault."""

import re
from functools import partial
from typing import Any, Final, NamedTuple

from .._codec.codec import PEER, Role, _frame_reader
from .._codec.tables import ANY_REVISION, load_tables
from .._core.context import Context, shown_path
from .._core.errors import CodecError, DecodeError, LimitError, Note
from .._revisions import REVISIONS
from .reading import MOST_FAULTS, Read, Reading, is_within
from .revisions import VENDOR_METHOD, codec_of, extensions_of, senders_of
from .values import as_object

SCHEMA_CODES: Final = ("schema", "wrong-revision")

# What a codec tells its caller, and a reader of logs cannot act on.
_CALLER_ADVICE: Final = re.compile(
    r"; (read all the same|kept as \w+( is)?)| Check (the codec's role|`answers`)[^.]*\."
)


class Fault(NamedTuple):
    is_error: bool
    code: str
    path: str
    text: str


def likely_sender(frame: Any, method: str, revision: str) -> Role:
    senders = senders_of(method, revision)
    if "method" in as_object(frame):
        return senders[0] if senders else "client"
    return PEER[senders[0]] if senders and "result" in as_object(frame) else "server"


def faults_of(frame: Any, sender: Role | None, method: str, revision: str) -> list[Fault]:
    """`frame` is no batch. If it is a response, `method` is that of its request."""
    role = PEER[sender or likely_sender(frame, method, revision)]
    answers = method if role in senders_of(method, revision) else VENDOR_METHOD
    notes: list[Note] = []
    is_error = "error" in as_object(frame)
    try:
        codec_of(revision, role).from_json(frame, answers=answers, notes=notes)
        if not notes and not is_error:
            return []
    except LimitError as error:
        return [Fault(False, "too-large", "", cause_of(error))]
    except DecodeError:
        pass
    if is_error and frame.get("id", 0) is None:
        # JSON-RPC demands a null id of an error whose request was unreadable; the schemas forgot.
        frame = {**frame, "id": 0}
    try:
        strict = Reading(frame, _reader(revision, role, answers, strict=True))
        notes = notes or Reading(frame, _reader(revision, role, answers, strict=False)).notes
        faults = _merged(strict.errors, notes, revision)
        values = [f.path for f in faults if f.code == "schema" and f.path not in strict.missing]
        allowing = _revisions_allowing(values, frame, revision, role, answers) if values else {}
    except RecursionError:
        return [Fault(False, "too-large", "", "the frame is nested too deeply to check.")]
    return [_blame_revision(fault, allowing.get(fault.path, [])) for fault in faults]


def _blame_revision(fault: Fault, allowing: list[str]) -> Fault:
    if not allowing:
        return fault
    text = f"{fault.text} This value is valid at {' and '.join(allowing)}."
    return fault._replace(code="wrong-revision", text=text)


def _revisions_allowing(
    paths: list[str], frame: Any, own: str, role: Role, answers: str
) -> dict[str, list[str]]:
    """For each value, the revisions that declare its member and take the value there."""
    if type(result := as_object(frame).get("result")) is dict:
        # A revision that requires this tag reads nothing else of a result without it.
        frame = {**frame, "result": {"resultType": "complete", **result}}
    widest = Reading(frame, partial(_read_as_any_revision, extensions_of(own), role, answers))
    allowing: dict[str, list[str]] = {path: [] for path in paths if widest.accepts(path)}
    for revision in REVISIONS if allowing else ():
        strict = Reading(frame, _reader(revision, role, answers, strict=True))
        notes = Reading(frame, _reader(revision, role, answers, strict=False)).notes
        undeclared = [note.path for note in notes if note.code == "other-revision"]
        for path, revisions in allowing.items():
            if strict.accepts(path) and not any(is_within(path, place) for place in undeclared):
                revisions.append(revision)
    return allowing


def _reader(revision: str, role: Role, answers: str, *, strict: bool) -> Read:
    def read(frame: Any, notes: list[Note]) -> tuple[str, str] | None:
        try:
            codec_of(revision, role, strict).from_json(frame, answers=answers, notes=notes)
        except DecodeError as error:
            return error.path, cause_of(error)
        return None

    return read


def _read_as_any_revision(
    extensions: tuple[str, ...], role: Role, answers: str, frame: Any, notes: list[Note]
) -> tuple[str, str] | None:
    at = Context(ANY_REVISION, False, 0, None, partial(load_tables, ANY_REVISION, extensions))
    try:
        _frame_reader(ANY_REVISION, extensions, role).read(frame, at, answers)
    except DecodeError as error:
        return error.path, cause_of(error)
    return None


def _merged(errors: dict[str, str], notes: list[Note], revision: str) -> list[Fault]:
    """The strict reading says what is invalid, and the tolerant one what other revisions have."""
    misplaced = {note.path: note.message for note in notes if note.code == "other-revision"}
    faults = []
    for path, cause in errors.items():
        place = path if path in misplaced else path.removesuffix("/type")
        if place in misplaced:
            text = f"{misplaced.pop(place).partition(';')[0]}, and this is {revision}."
            faults.append(Fault(True, "wrong-revision", path, text))
        elif ", and this codec reads" in cause:
            text = f"{cause.partition(', and this codec reads')[0]}, and this is {revision}."
            faults.append(Fault(True, "wrong-revision", path, text))
        else:
            code = "wrong-sender" if "Check the codec's role" in cause else "schema"
            faults.append(Fault(True, code, path, _CALLER_ADVICE.sub("", cause)))
    if len(errors) >= MOST_FAULTS:
        text = f"only the first {MOST_FAULTS} schema faults of this frame are reported."
        return [*faults, Fault(False, "more-faults", "", text)]
    for path, message in misplaced.items():
        text = f"{message.partition(';')[0]}, and this is {revision}: the peer may ignore it."
        faults.append(Fault(False, "wrong-revision", path, text))
    return faults


def cause_of(error: CodecError) -> str:
    """Its text without the pointer."""
    return str(error).removeprefix(f"{shown_path(error.path)}: ")
