# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Remembers parts of a log of any size, in bounded memory."""

from collections import OrderedDict
from collections.abc import Hashable
from hashlib import blake2b
from typing import Any, Final, Generic, TypeVar

from .._core.json_text import dumps
from .._core.model import JsonObject

_V = TypeVar("_V")

_LONGEST_KEY: Final = 64
_LARGEST_MEMBER: Final = 32 << 10
_ENTRY_BYTES: Final = 400
_BYTES_PER_CHARACTER: Final = 4  # of JSON, once it is parsed
_MOST_BYTES: Final = 32 << 20


def handle(value: Any) -> Hashable:
    """A small stand-in for an id, token or name. `None` for a value that cannot be one."""
    if type(value) is str and len(value) > _LONGEST_KEY:
        return blake2b(value.encode(errors="surrogatepass"), digest_size=16).digest()
    return value if type(value) in (str, int, float) else None


def abridged(body: JsonObject) -> tuple[JsonObject, int]:
    """`body` without its large members, and the length of that as JSON."""
    if (size := len(dumps(body))) > _LARGEST_MEMBER:
        body = {key: v for key, v in body.items() if len(dumps(v)) <= _LARGEST_MEMBER}
        size = len(dumps(body))
    return body, size


class Memory(OrderedDict[tuple["Table[Any]", Hashable], tuple[Any, int]]):
    """The entries of all tables with their sizes, the longest unused first."""

    size = 0


class Table(Generic[_V]):
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self.forgot = False

    def get(self, key: Hashable) -> _V | None:
        if (entry := self._memory.get(place := (self, key))) is None:
            return None
        self._memory.move_to_end(place)
        value: _V = entry[0]
        return value

    def put(self, key: Hashable, value: _V | None, characters: int = 0) -> None:
        memory, size = self._memory, _ENTRY_BYTES + characters * _BYTES_PER_CHARACTER
        memory.size += size - memory.pop((self, key), (None, 0))[1]
        memory[self, key] = value, size
        while memory.size > _MOST_BYTES and len(memory) > 1:
            (table, _), (_, size) = memory.popitem(last=False)
            memory.size, table.forgot = memory.size - size, True
