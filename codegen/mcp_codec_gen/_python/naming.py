"""Python's names for generated things, and its literals."""

import keyword
import re
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cache

from .._merge.protocol import Field, Model, local_name
from .._naming import first_free, snake_case

_RESERVED_FIELDS = ("cls", "extra", "from_bytes", "to_bytes")


@dataclass(frozen=True)
class Attribute(Field):
    name: str


class Names:
    """Gives each distinct thing one name in a generated module."""

    def __init__(self) -> None:
        self._names: dict[Hashable, str] = {}
        self._taken: set[str] = set()

    def get(self, key: Hashable) -> str | None:
        return self._names.get(key)

    def add(self, key: Hashable, *candidates: str) -> str:
        name = self._names[key] = first_free(candidates, self._taken)
        self._taken.add(name)
        return name


def attributes_of(model: Model) -> list[Attribute]:
    """Where two members would get one name, that of the revision with precedence keeps it."""
    names: dict[str, str] = {}
    for wire_name in dict.fromkeys(m.name for view in model.views for m in view.record.members):
        candidates = field_name(wire_name.rpartition("/")[2]), field_name(wire_name)
        names[wire_name] = first_free(candidates, [*_RESERVED_FIELDS, *names.values()])
    return [Attribute(**vars(field), name=names[field.wire_name]) for field in model.fields]


@cache
def field_name(text: str) -> str:
    name = snake_case(text)
    if not name[:1].isalpha():
        return f"member_{name}".rstrip("_")
    return f"{name}_" if keyword.iskeyword(name) else name


def module_name(revision: str) -> str:
    return "v" + re.sub(r"\W", "_", revision.lower())


def stem(model: str, variant: str = "") -> str:
    """The part of a generated name that says which view of which model it is for."""
    return snake_case(local_name(model)) + (f"_{variant}" if variant else "")


def literal(value: object) -> str:
    """Python source for a JSON scalar, or for a tuple of them."""
    if isinstance(value, tuple):
        return tuple_of(map(literal, value))
    return ascii(value)


def tuple_of(expressions: Iterable[str]) -> str:
    items = list(expressions)
    return f"({', '.join(items)}{',' * (len(items) == 1)})"
