"""The server's process."""

import io
import shutil
import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from .pipes import Outlet, read_lines


class Server:
    """`on_end` hears, perhaps more than once, that it has ended or closed one of its pipes."""

    def __init__(self, command: Sequence[str], on_end: Callable[["Server"], None]) -> None:
        # Windows finds "npx.cmd" by the name "npx" only in this way.
        program, pipe = shutil.which(command[0]) or command[0], subprocess.PIPE
        self._process = subprocess.Popen([program, *command[1:]], 0, stdin=pipe, stdout=pipe)
        assert self._process.stdin
        self._end = partial(on_end, self)
        self.outlet = Outlet(self._process.stdin, self._end)
        self.is_ending = False
        threading.Thread(target=self._await_exit, daemon=True).start()

    def read(self, longest: int, take: Callable[["Server", Iterator[bytes]], None]) -> None:
        def run() -> None:
            try:
                take(self, read_lines(io.BufferedReader(output), longest))
            finally:
                self._end()

        output: Any = self._process.stdout
        self._reader = threading.Thread(target=run, daemon=True)
        self._reader.start()

    def drain(self, seconds: float) -> int | None:
        """Let its last frames in, and return its status if it has one by then."""
        self._reader.join(seconds)
        return self._wait(seconds)

    def stop(self, seconds: float) -> int | None:
        """Close its input, then insist. Returns its status, if it ended by itself in `seconds`."""
        self.outlet.close()
        if (status := self._wait(seconds)) is None:
            self._process.terminate()
            if self._wait(1.5) is None:
                self._process.kill()
                self._wait(1)
        return status

    def _wait(self, seconds: float) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return self._process.wait(seconds)
        return None

    def _await_exit(self) -> None:
        """A child of its own may keep its pipes open."""
        self._process.wait()
        self._end()
