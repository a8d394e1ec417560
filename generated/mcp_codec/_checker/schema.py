# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Finds all that the schema objects to in a message, though a codec stops at the first fault."""

import re
from collections.abc import Callable
from copy import copy, deepcopy
from functools import partial
from typing import Any, Final, NamedTuple

from .._codec import PEER, Codec, Role
from .._context import shown_path
from .._errors import CodecError, DecodeError, LimitError, Note
from .revisions import VENDOR_METHOD, codec_of, senders_of
from .values import as_object, step

MOST_FAULTS: Final = 50
SCHEMA_CODES: Final = ("schema", "wrong-revision")

# One of these fits nearly every member, which lets the codec read on past a fault.
_STAND_INS: Final[tuple[Any, ...]] = ("user", 0, False, [], {}, "2.0", "object", "info", "cancel")
# These choose among the arms of a union: a stand-in would invent the faults of the wrong arm.
_TAGS: Final = ("type", "mode", "method", "resultType", "status")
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
    tolerant, strict = codec_of(revision, role), codec_of(revision, role, True)
    notes: list[Note] = []
    is_error = "error" in as_object(frame)
    try:
        tolerant.from_json(frame, answers=answers, notes=notes)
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
        errors = _Reading(frame, strict, answers).errors
        notes = notes or _Reading(frame, tolerant, answers).notes
    except RecursionError:
        return [Fault(False, "too-large", "", "the frame is nested too deeply to check.")]
    return _merged(errors, notes, revision)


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


class _Reading:
    """Reads a copy of a frame again and again, each time with the last fault patched over."""

    def __init__(self, frame: Any, codec: Codec, answers: str) -> None:
        self.errors: dict[str, str] = {}  # causes by pointer into the original
        self.notes: list[Note] = []
        self._frame = deepcopy(frame)
        self._codec = codec
        self._answers = answers
        self._indices: dict[int, tuple[list[Any], list[int]]] = {}  # of the items that are left
        error = self._read()
        for _ in range(4 * MOST_FAULTS):
            if error is None or len(self.errors) >= MOST_FAULTS:
                break
            path = self._original(error.path)
            if not any(f"{path}/".startswith(f"{known}/") for known in self.errors):
                self.errors[path] = cause_of(error)
            if not self._patch(error.path):
                break
            error = self._read()
        self.notes = [Note(self._original(n.path), n.code, n.message) for n in self.notes]

    def _read(self) -> DecodeError | None:
        self.notes = []
        try:
            self._codec.from_json(self._frame, answers=self._answers, notes=self.notes)
        except DecodeError as error:
            return error
        return None

    def _patch(self, path: str) -> bool:
        trail = self._trail(path)
        if not trail:
            return False
        holder, key = trail[-1]
        if type(holder) is dict and key not in _TAGS:
            for change in self._changes(holder, key):
                change()
                if (error := self._read()) is None or error.path != path:
                    return True
        return self._drop_item(trail)

    def _changes(self, holder: Any, key: str) -> list[Callable[[], Any]]:
        """Ways to silence a member. A null goes first, since it most often means an absent one."""
        removal: list[Callable[[], Any]] = [lambda: holder.pop(key, None)]
        stand_ins = [partial(holder.__setitem__, key, copy(value)) for value in _STAND_INS]
        return [*removal, *stand_ins] if holder.get(key, 0) is None else [*stand_ins, *removal]

    def _drop_item(self, trail: list[tuple[Any, Any]]) -> bool:
        """Give up on the innermost item of an array that holds the fault."""
        for holder, key in reversed(trail):
            if type(holder) is list and key < len(holder):
                _, indices = self._indices.setdefault(id(holder), (holder, [*range(len(holder))]))
                del holder[key], indices[key]
                return True
        return False

    def _trail(self, path: str) -> list[tuple[Any, Any]]:
        """Each container on the way to `path`, with the key or index that is taken in it."""
        trail: list[tuple[Any, Any]] = []
        value = self._frame
        for text in path.split("/")[1:]:
            if type(value) is list and text.isdecimal() and int(text) < len(value):
                trail.append((value, int(text)))
                value = value[int(text)]
            elif type(value) is dict:
                trail.append((value, text.replace("~1", "/").replace("~0", "~")))
                value = value.get(trail[-1][1])
        return trail

    def _original(self, path: str) -> str:
        if not self._indices:
            return path
        return "".join(
            step(self._indices[id(holder)][1][key] if id(holder) in self._indices else key)
            for holder, key in self._trail(path)
        )
