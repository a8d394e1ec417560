"""Python's names for generated things, and its literals."""

import re
from collections.abc import Hashable, Iterable

from .._merge.protocol import local_name
from .._naming import first_free, snake_case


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
