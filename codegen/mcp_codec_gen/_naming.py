"""Turns any text from a schema into the public name of a model, which every back end shares."""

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


def first_free(candidates: Iterable[str], taken: Container[str]) -> str:
    """The first candidate that is not taken; failing that, the last with underscores added."""
    names = list(candidates)
    for name in names:
        if name not in taken:
            return name
    return next(name for n in count(1) if (name := names[-1] + "_" * n) not in taken)
