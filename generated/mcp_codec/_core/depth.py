# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Keeps a parser from going deeper than a limit.

Both parsers recurse in C, and on a small stack they crash before Python's own limit stops them.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, Final, NewType

import msgspec.json

MAX_DEPTH: Final = 256

# The type of a shallow value grows with its levels and arrays. The larger takes about ten
# milliseconds to compile, which a program that sees only short frames is spared.
LONG: Final = 2048
_IF_SHORT: Final = 10, 3  # levels, and how many of them may be arrays
_IF_LONG: Final = 14, 4

_ONE_KIND_OF_BRACKET: Final = bytes.maketrans(b"{}", b"[]")
_ALL_BUT_STRUCTURE: Final = bytes(set(range(256)) - set(b'[]{}"'))


class TooDeep(RecursionError):
    """Past our own limit, rather than Python's."""


@cache
def shallow_loads(most: int, is_long: bool) -> Callable[[bytes | str], Any]:
    """A parser that fails on anything but shallow JSON, and on all that is deeper than `most`.

    Nearly every frame is shallow, and this is as fast as parsing with no limit, whereas
    `is_deeper` can take as long again.
    """
    levels, arrays = _IF_LONG if is_long else _IF_SHORT
    return msgspec.json.Decoder(_shallow(min(levels, most), arrays)).decode


@cache
def _shallow(levels: int, arrays: int) -> Any:
    kind: Any = str | int | float | bool | None
    if levels:
        kind |= dict[str, _shallow(levels - 1, arrays)]  # type: ignore[misc]
        if arrays:
            kind |= list[_shallow(levels - 1, arrays - 1)]  # type: ignore[misc]
    # A name of its own saves msgspec from hashing the whole tree at each level.
    return NewType("Shallow", kind)


def is_deeper(data: bytes | str, most: int) -> bool:
    """Whether the text opens more than `most` arrays and objects at once. It need not be JSON."""
    text = data.encode(errors="surrogatepass") if isinstance(data, str) else _as_bytes(data)
    if not _opens_more(text, most):
        return False
    brackets = _brackets_outside_strings(text)
    depth = start = 0
    while start < len(brackets):
        # The shortest stretch that could pass the limit does so only if it closes nothing.
        length = most - depth + 1
        opened = brackets.count(b"[", start, start + length)
        if opened == length:
            return True
        depth += 2 * opened - length
        start += length
    return False


def _as_bytes(data: bytes) -> bytes:
    return data if type(data) is bytes else memoryview(data).tobytes()


def _opens_more(text: bytes, most: int) -> bool:
    """`find` is many times faster than `count` where there is little to find."""
    for bracket in b"{[":
        place = -1
        while (place := text.find(bracket, place + 1)) >= 0:
            most -= 1
            if most < 0:
                return True
    return False


def _brackets_outside_strings(text: bytes) -> bytes:
    if b"\\" in text and b'\\"' in text:  # The first search is much the faster.
        text = text.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = text.translate(_ONE_KIND_OF_BRACKET, _ALL_BUT_STRUCTURE)
    return b"".join(marks.replace(b'""', b"").split(b'"')[::2])
