# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The frames of a log, each once, with what the lines around it say."""

from collections.abc import Iterator
from typing import TextIO

from . import hosts
from .echoes import Echoes
from .entries import NO_FRAME, Entry, fault
from .scanner import Remark, Scanner
from .transport import HttpLines


class Log:
    """Iterate over it once. `frames` and `skipped` count the frames and the lines that hold none."""

    def __init__(self, text: TextIO) -> None:
        self.frames = self.skipped = 0
        self._scanner = Scanner(text)
        self._http = HttpLines()
        self._first_name: str | None = None
        self._nameless = ""  # the stream of a line that names no server

    def __iter__(self) -> Iterator[Entry]:
        echoes, http = Echoes(), self._http
        for entry in self._scanner:
            if isinstance(entry, Remark):
                yield from self._remarked(entry)
                continue
            if entry.frame is not NO_FRAME:
                if not entry.post and echoes.is_echo(entry):
                    self.skipped += 1
                    continue
                self.frames += 1
            if entry.prefix:
                http.read_options(entry.prefix)
            if entry.prefix or self._nameless:
                entry.stream = entry.stream or self._stream_of(entry.prefix)
            yield http.place(entry) if entry.post or http.is_used else entry

    def _remarked(self, remark: Remark) -> Iterator[Entry]:
        if (statuses := self._http.read(remark.line, remark.text)) is not None:
            yield from statuses
        elif hosts.tells_of_stray_text(remark.text):
            cause = "the server seems to have written text that is no frame. Log to stderr instead."
            yield fault(remark.line, "warning", "stray-text", cause, lost=False)
        else:
            self.skipped += 1

    def _stream_of(self, prefix: str) -> str:
        """Lines that name no server belong to the only one, until there are several."""
        if not (name := hosts.stream_in(prefix)):
            return self._nameless
        self._first_name = self._first_name or name
        if name == self._first_name:
            return ""
        self._nameless = "unnamed"
        return name
