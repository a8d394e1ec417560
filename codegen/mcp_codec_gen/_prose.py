"""Puts values and names from a schema into a sentence for people to read."""

import json
from collections.abc import Iterable


def quoted(value: object) -> str:
    """A JSON scalar as an error message shows it."""
    return json.dumps(value)


def printable(text: str) -> str:
    """`text` with every character that a terminal would act on, line breaks too, spelled out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def listed(items: Iterable[str], last: str = "or") -> str:
    *head, tail = list(items) or ["nothing"]
    return f"{', '.join(head)} {last} {tail}" if head else tail
