"""What inlined readers and writers spell out for each member, for a package without them."""

from collections.abc import Callable
from typing import Any, TypeVar

from .._core.context import Path
from .._core.model import NULL, JsonObject, Model
from .members import Members
from .value_checks import is_empty, mapping

_M = TypeVar("_M", bound=Model)


class Take:
    """Gathers a model's fields from a JSON object, with a call for each member."""

    __slots__ = ("_at", "_fields", "_members", "_obj")

    def __init__(self, members: Members, obj: Any, at: Path) -> None:
        if type(obj) is not dict or not all(map(obj.__contains__, members.required)):
            obj = members.complete(obj, at) if members.required else mapping(obj, at)
        self._members, self._obj, self._at = members, obj, at
        self._fields: dict[str, Any] = {}

    def __call__(self, key: str, field: str, read: Callable[..., Any], *arguments: Any) -> None:
        """Without a `field`, the member is a constant that the class has already."""
        member = self._obj.get(key)
        if member is not None or key in self._members.required:
            member = read(member, (self._at, key), *arguments)
        if field:
            self._fields[field] = member

    def or_null(self, key: str, field: str, read: Callable[..., Any], *arguments: Any) -> None:
        if self._obj.get(key, NULL) is None:
            self._fields[field] = NULL
        else:
            self(key, field, read, *arguments)

    def model(self, kind: type[_M]) -> _M:
        value = kind(**self._fields)
        self._members.read_rest(value, self._obj, self._at)
        return value


class Put:
    """Gathers a JSON object from a model's fields, with a call for each member."""

    __slots__ = ("_at", "_members", "_wire")

    def __init__(self, members: Members, at: Path) -> None:
        self._members, self._at = members, at
        self._wire: JsonObject = {}

    def __call__(self, key: str, value: Any, write: Callable[..., Any], *arguments: Any) -> None:
        if value is not None or key in self._members.required:
            self._wire[key] = write(value, (self._at, key), *arguments)

    def unless_emptied(
        self, key: str, value: Any, write: Callable[..., Any], *arguments: Any
    ) -> None:
        self(key, value, write, *arguments)
        if key in self._wire and not self._wire[key] and not is_empty(value):
            del self._wire[key]

    def wire(self, extra: Any) -> JsonObject:
        if extra:
            self._members.write_extra(extra, self._wire, self._at)
        return self._wire
