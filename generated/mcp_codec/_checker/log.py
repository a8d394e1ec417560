# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The frames of a log, with what the lines around them say, and without a program's echoes of them."""

from collections import deque
from collections.abc import Iterator
from typing import Any, Final, TextIO

from . import hosts
from .entries import NO_FRAME, Entry, fault
from .scanner import Remark, Scanner
from .transport import HttpLines

_REMEMBERED: Final = 32
_LARGE: Final = 1 << 20
# How a line shows a frame. The higher, the likelier it is the traffic itself.
_WRAPPED, _PREFIXED, _BARE, _LABELLED = range(4)


class Log:
    """Iterate over it once. `frames` and `skipped` count the frames and the lines that hold none."""

    def __init__(self, text: TextIO) -> None:
        self.frames = self.skipped = 0
        self._scanner, self._http, self._first_name = Scanner(text), HttpLines(), ""
        self._nameless = ""  # the stream of a line that names no server

    def __iter__(self) -> Iterator[Entry]:
        echoes, http, after_output = Echoes(), self._http, False
        for entry in self._scanner:
            if isinstance(entry, Remark):
                yield from self._remarked(entry)
                continue
            if entry.frame is not NO_FRAME:
                if not entry.post and echoes.is_echo(entry):
                    self.skipped += 1
                    continue
                self.frames += 1
            if entry.prefix or self._nameless or entry.post or http.is_used:
                entry.stream = entry.stream or self._stream_of(entry.prefix)
                entry.doubtful |= after_output and hosts.PIPE.match(entry.prefix) is not None
                yield from http.take(entry)
            else:
                yield entry
            after_output = not entry.prefix
        yield from http.release()

    def _remarked(self, remark: Remark) -> Iterator[Entry]:
        if (entries := self._http.read(remark.line, remark.text)) is not None:
            yield from entries
        elif hosts.STRAY_TEXT.search(text := remark.text[: hosts.LONGEST_PREFIX]):
            cause = "the server seems to have written text that is no frame. Log to stderr instead."
            yield fault(remark.line, "warning", "stray-text", cause, lost=False)
        else:
            self.skipped += 1
            yield from [Entry(remark.line, lost=True)] if hosts.GAP.search(text) else ()

    def _stream_of(self, prefix: str) -> str:
        """Lines that name no server belong to the only one, until there are several."""
        if not (name := hosts.stream_in(prefix)):
            return self._nameless
        self._first_name = self._first_name or name
        self._nameless = self._nameless if name == self._first_name else "unnamed"
        return "" if name == self._first_name else name


class Echoes:
    """A repeat in the same form is never an echo: that frame was sent twice."""

    def __init__(self) -> None:
        self._recent: deque[list[Any]] = deque(maxlen=_REMEMBERED)  # an entry and a form
        self._forms = 0  # a bit for each that has come

    def is_echo(self, entry: Entry) -> bool:
        """Call it once for each frame, in order."""
        form = _PREFIXED if entry.prefix and entry.prefix.strip(" \t,[") else _BARE
        form = _LABELLED if entry.sender else _WRAPPED if entry.wrapped else form
        self._forms |= 1 << form
        if self._forms != 1 << form:
            copies = [seen for seen in self._recent if seen[0].frame == entry.frame]
            if any(seen[1] > form for seen in copies):
                return True
            # An echo may come first. But a handshake that is repeated later begins a connection.
            for seen in copies:
                if seen[1] < form and (not entry.is_handshake or seen is self._recent[-1]):
                    seen[1] = form
                    return True
            if entry.is_handshake:
                self._recent = deque((s for s in self._recent if s[1] >= form), _REMEMBERED)
        if entry.size > _LARGE:  # Only the last large one is kept.
            self._recent = deque((s for s in self._recent if s[0].size <= _LARGE), _REMEMBERED)
        self._recent.append([entry, form])
        return False
