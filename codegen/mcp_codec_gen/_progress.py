"""Shows what a long command is doing, on a terminal only."""

import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeAlias, TypeVar

Progress: TypeAlias = Callable[[str], None]

_T = TypeVar("_T")


def silent(step: str) -> None:
    """For callers that show nothing."""


@contextmanager
def status_line() -> Iterator[Progress]:
    """Each step takes the place of the one before, and the line is cleared at the end."""
    if not sys.stderr.isatty():
        yield silent
        return
    width = min(shutil.get_terminal_size().columns - 1, 60)

    def show(step: str) -> None:
        print(f"{step:{width}.{width}}", end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")


def counted(items: Iterable[_T], total: int, step: str, progress: Progress) -> Iterator[_T]:
    progress(f"{step}: 0 of {total}")
    for number, item in enumerate(items, start=1):
        yield item
        progress(f"{step}: {number} of {total}")
