"""Shows on a terminal how much of a log has been read."""

import io
import os
from time import monotonic
from typing import Any, Final, TextIO

_SECONDS_BETWEEN_UPDATES: Final = 0.25
_ERASE_LINE: Final = "\r\x1b[K"


class Progress(io.RawIOBase):
    """A file that reports its own reading to `terminal`, if there is one."""

    def __init__(self, file: io.FileIO, terminal: TextIO | None) -> None:
        self._file = file
        self._terminal = terminal
        self._size = os.fstat(file.fileno()).st_size
        self._read = 0
        self._shown = False
        self._due = monotonic() + _SECONDS_BETWEEN_UPDATES

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self._file.readinto(buffer) or 0
        self._read += count
        if not count:
            self.erase()
        elif self._terminal and monotonic() >= self._due:
            self._due = monotonic() + _SECONDS_BETWEEN_UPDATES
            share = f" ({100 * self._read // self._size}%)" if self._size >= self._read else ""
            text = f"{_ERASE_LINE}{self._read / 1e6:.0f} MB read{share}"
            print(text, end="", file=self._terminal, flush=True)
            self._shown = True
        return count

    def erase(self) -> None:
        if self._shown:
            print(_ERASE_LINE, end="", file=self._terminal, flush=True)
            self._shown = False
