# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Lines in and out of pipes. Each pipe has a thread, since Windows cannot poll one."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO, Final

_PIECE: Final = 1 << 16


def read_lines(stream: IO[bytes], longest: int) -> Iterator[bytes]:
    """The lines that are not blank, until the stream ends or breaks.

    Of one that is longer than `longest`, just enough is kept to be too long: its start and its
    end, where a frame has its id.
    """
    with suppress(OSError):
        while line := stream.readline(longest + 2):
            piece, end = line, b""
            while piece and not piece.endswith(b"\n"):
                piece = stream.readline(_PIECE)
                end = end[-_PIECE:] + piece
            if line := line + end if end else line.removeprefix(b"\xef\xbb\xbf").strip():
                yield line


class Outlet:
    """Writes lines to a stream without making the caller wait. `on_break` hears if that fails.

    The stream is unbuffered, so that a thread that is stuck in it holds no lock at exit.
    """

    def __init__(self, stream: IO[bytes], on_break: Callable[[], None] = lambda: None) -> None:
        self._stream = stream
        self._on_break = on_break
        self._changed = threading.Condition()
        self._lines: list[bytes] = []
        self._moved = time.monotonic()
        self._is_claimed = False
        self._waiters = 0
        self.backlog = 0
        """The bytes that were given and are not yet written."""
        self.replies = 0
        """Those of them that the reader of the stream has brought on itself."""
        self.is_open = True
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def stuck_for(self) -> float:
        """The seconds for which nothing could be written."""
        return time.monotonic() - self._moved if self.backlog else 0

    def write(self, line: bytes, *, is_reply: bool = False) -> None:
        with self._changed:
            if self.is_open:
                if not self.backlog:
                    self._moved = time.monotonic()
                self._lines += (line, b"\n")
                self.backlog += len(line) + 1
                self.replies += is_reply * (len(line) + 1)
                if not self._is_claimed:
                    self._changed.notify_all()

    def claim(self) -> bool:
        """If nothing waits, the next lines are left for the caller's `flush`: that saves a wake."""
        with self._changed:
            if self.backlog or self._is_claimed or not self.is_open:
                return False
            self._is_claimed = True
            return True

    def flush(self) -> None:
        """After a `claim`. It waits for as long as the stream is full."""
        self._write_all()
        with self._changed:
            self._is_claimed = False
            if self._lines or self._waiters or not self.is_open:
                self._changed.notify_all()

    def wait_until(self, has_room: Callable[[], object]) -> None:
        if not has_room():
            with self._changed:
                self._waiters += 1
                self._changed.wait_for(lambda: has_room() or not self.is_open)
                self._waiters -= 1

    def wake(self) -> None:
        """Make those who wait look again."""
        with self._changed:
            self._changed.notify_all()

    def close(self, seconds: float = 0) -> bool:
        """Take no more lines, and say whether the rest was written within `seconds`."""
        with self._changed:
            self.is_open = False
            self._changed.notify_all()
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def _run(self) -> None:
        with suppress(OSError), self._stream:
            while True:
                with self._changed:
                    while self._is_claimed or (self.is_open and not self._lines):
                        self._changed.wait()
                    if not self._lines:
                        return
                self._write_all()
                self.wake()

    def _write_all(self) -> None:
        with self._changed:
            data, replies = b"".join(self._lines), self.replies
            self._lines.clear()
        try:
            rest = memoryview(data)
            while rest:
                rest = rest[self._stream.write(rest[:_PIECE]) :]
                self._moved = time.monotonic()
        except OSError:
            with self._changed:
                self.is_open = False
                self._lines.clear()
            self._on_break()
        with self._changed:
            self.backlog -= len(data)
            self.replies -= replies
