# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Reads on past the faults of a frame, though a codec stops at the first."""

from collections.abc import Callable
from copy import copy, deepcopy
from functools import partial
from typing import Any, Final

from .._core.errors import Note
from .values import step

MOST_FAULTS: Final = 50

# Takes a frame and a list for notes. Returns the pointer and the cause of the first fault.
Read = Callable[[Any, list[Note]], tuple[str, str] | None]

# One of these fits nearly every member, which lets the codec read on past a fault.
_STAND_INS: Final[tuple[Any, ...]] = ("user", 0, False, [], {}, "2.0", "object", "info", "cancel")
# These choose among the arms of a union: a stand-in would invent the faults of the wrong arm.
_TAGS: Final = ("type", "mode", "method", "resultType", "status")
# So one of these replaces the whole of an object whose `type` is at fault.
_TYPED_STAND_INS: Final = ({"type": "text", "text": ""}, {"type": "object"}, {"type": "string"})


def is_within(path: str, place: str) -> bool:
    return f"{path}/".startswith(f"{place}/")


class Reading:
    """Reads a copy of a frame again and again, each time with the last fault patched over."""

    def __init__(self, frame: Any, read: Read) -> None:
        self.errors: dict[str, str] = {}  # causes by pointer into the original
        self.missing: set[str] = set()  # those of the pointers at which there is no value
        self.notes: list[Note] = []
        self._frame = deepcopy(frame)
        self._reader = read
        self._indices: dict[int, tuple[list[Any], list[int]]] = {}  # of the items that are left
        self._unread: list[str] = []
        error = self._read()
        for _ in range(4 * MOST_FAULTS):
            if error is None or len(self.errors) >= MOST_FAULTS:
                break
            path, trail = self._original(error[0]), self._trail(error[0])
            if not any(is_within(path, known) for known in self.errors):
                self.errors[path] = error[1]
                if trail and type(trail[-1][0]) is dict and trail[-1][1] not in trail[-1][0]:
                    self.missing.add(path)
            if not self._patch(error[0], trail):
                break
            error = self._read()
        if error:
            self._unread.append("")
        self.notes = [Note(self._original(n.path), n.code, n.message) for n in self.notes]

    def accepts(self, path: str) -> bool:
        """Whether the value at `path` was read, and without a fault."""
        faulty = [*self.errors, *self._unread]
        return not any(is_within(path, place) or is_within(place, path) for place in faulty)

    def _read(self) -> tuple[str, str] | None:
        self.notes = []
        return self._reader(self._frame, self.notes)

    def _patch(self, path: str, trail: list[tuple[Any, Any]]) -> bool:
        if not trail:
            return False
        holder, key = trail[-1]
        if type(holder) is dict and key not in _TAGS:
            for change in self._changes(holder, key):
                change()
                if (error := self._read()) is None or error[0] != path:
                    return True
        elif key == "type" and len(trail) > 1 and type(trail[-2][0]) is dict:
            (holder, key), place = trail[-2], path.removesuffix("/type")
            self._unread.append(self._original(place))
            for stand_in in _TYPED_STAND_INS:
                holder[key] = copy(stand_in)
                if (error := self._read()) is None or not is_within(error[0], place):
                    return True
        return self._drop_item(trail)

    def _changes(self, holder: Any, key: str) -> list[Callable[[], Any]]:
        """Ways to silence a member. A null goes first, since it most often means an absent one."""
        removal: list[Callable[[], Any]] = [lambda: holder.pop(key, None)]
        stand_ins = [partial(holder.__setitem__, key, copy(value)) for value in _STAND_INS]
        return [*removal, *stand_ins] if holder.get(key, 0) is None else [*stand_ins, *removal]

    def _drop_item(self, trail: list[tuple[Any, Any]]) -> bool:
        """Give up on the innermost item of an array that holds the fault."""
        for depth, (holder, key) in reversed(list(enumerate(trail, 1))):
            if type(holder) is list and key < len(holder):
                self._unread.append(self._pointer(trail[:depth]))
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
        return self._pointer(self._trail(path)) if self._indices else path

    def _pointer(self, trail: list[tuple[Any, Any]]) -> str:
        return "".join(
            step(self._indices[id(holder)][1][key] if id(holder) in self._indices else key)
            for holder, key in trail
        )
