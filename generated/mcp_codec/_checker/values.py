# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Looks into JSON that may have any shape, and remembers parts of it in bounded memory."""

from collections import OrderedDict
from collections.abc import Hashable, Iterator
from hashlib import blake2b
from typing import Any, Final, Generic, TypeVar

from .._core.model import JsonObject

_V = TypeVar("_V")

PROTOCOL_PREFIX: Final = "io.modelcontextprotocol/"

_LONGEST_KEY: Final = 64
_ENTRY_BYTES: Final = 400
_TABLE_BYTES: Final = 4 << 20


def dig(value: Any, *keys: str) -> Any:
    for key in keys:
        if type(value) is not dict:
            return None
        value = value.get(key)
    return value


def as_object(value: Any) -> JsonObject:
    return value if type(value) is dict else {}


def as_text(value: Any) -> str:
    return value if type(value) is str else ""


def is_number(value: Any) -> bool:
    return type(value) is int or type(value) is float


def step(key: object) -> str:
    """One step of a JSON pointer."""
    return "/" + str(key).replace("~", "~0").replace("/", "~1")


def objects(holder: JsonObject, key: str, path: str) -> Iterator[tuple[JsonObject, str]]:
    """The object that is the member `key`, or each object in that array, with its pointer."""
    value = holder.get(key)
    if type(value) is dict:
        yield value, f"{path}/{key}"
    elif type(value) is list:
        for index, item in enumerate(value):
            if type(item) is dict:
                yield item, f"{path}/{key}/{index}"


def named_objects(holder: JsonObject, key: str, path: str) -> Iterator[tuple[str, JsonObject, str]]:
    """Each object in the map that is the member `key`, with its name and pointer."""
    for name, item in as_object(holder.get(key)).items():
        if type(item) is dict:
            yield name, item, f"{path}/{key}{step(name)}"


def handle(value: Any) -> Hashable:
    """A small stand-in for an id, token or name. `None` for a value that cannot be one."""
    if type(value) is str and len(value) > _LONGEST_KEY:
        return blake2b(value.encode(errors="surrogatepass"), digest_size=16).digest()
    return value if type(value) is str or is_number(value) else None


class Recent(Generic[_V]):
    """A table that forgets its oldest entries once they take a few megabytes."""

    def __init__(self) -> None:
        self._entries: OrderedDict[Hashable, tuple[_V, int]] = OrderedDict()
        self._bytes = 0
        self.forgot = False

    def get(self, key: Hashable) -> _V | None:
        entry = self._entries.get(key)
        return None if entry is None else entry[0]

    def put(self, key: Hashable, value: _V, size: int = 0) -> None:
        self.pop(key)
        self._entries[key] = value, size + _ENTRY_BYTES
        self._bytes += size + _ENTRY_BYTES
        while self._bytes > _TABLE_BYTES:
            self.pop(next(iter(self._entries)))
            self.forgot = True

    def pop(self, key: Hashable) -> _V | None:
        if (entry := self._entries.pop(key, None)) is None:
            return None
        self._bytes -= entry[1]
        return entry[0]

    def values(self) -> Iterator[_V]:
        return (value for value, _ in self._entries.values())
