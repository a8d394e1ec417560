"""Turns any text from a schema into a Python name, and into a Python literal."""

import builtins
import keyword
import re
from collections.abc import Container, Iterable
from itertools import count


def snake_case(text: str) -> str:
    text = re.sub(r"([A-Z]+)([A-Z][a-z])", r"\1_\2", text)
    text = re.sub(r"([a-z0-9])([A-Z])", r"\1_\2", text)
    return "_".join(re.findall(r"[a-z0-9]+", text.lower()))


def pascal_case(text: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall(r"[A-Za-z0-9]+", text))


def class_name(text: str) -> str:
    name = pascal_case(text)
    if not name[:1].isalpha() or keyword.iskeyword(name) or hasattr(builtins, name):
        return f"Wire{name}"
    return name


def field_name(text: str) -> str:
    name = snake_case(text)
    if not name[:1].isalpha():
        return f"member_{name}".rstrip("_")
    return f"{name}_" if keyword.iskeyword(name) else name


def module_name(revision: str) -> str:
    return "v" + re.sub(r"\W", "_", revision.lower())


def first_free(candidates: Iterable[str], taken: Container[str]) -> str:
    """The first candidate that is not taken; failing that, the last with underscores added."""
    names = list(candidates)
    for name in names:
        if name not in taken:
            return name
    return next(name for n in count(1) if (name := names[-1] + "_" * n) not in taken)


def literal(value: object) -> str:
    """Python source for a JSON scalar, or for a tuple of them."""
    if isinstance(value, tuple):
        return tuple_of(map(literal, value))
    return ascii(value)


def tuple_of(expressions: Iterable[str]) -> str:
    items = list(expressions)
    return f"({', '.join(items)}{',' * (len(items) == 1)})"
