"""Builds the JSON of the export, and lays it out as text."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from .._plan.facts import ANY_REVISION

Json = dict[str, Any]

# Rises when a program that reads the earlier format would misread this one.
FORMAT = 1

MARK = "Written by mcp-codec-gen."

_WIDTH = 120


class Loss(NamedTuple):
    allowed_from: str  # the least `allow_loss` that admits it
    note: str = ""


LEVELS = ("none", "hints", "content")
LOSSES = {
    "bookkeeping": Loss("none"),
    "rewrite": Loss("none", "rewritten"),
    "hint": Loss("hints", "hint-dropped"),
    "content": Loss("content", "content-lost"),
}


def given(**members: Any) -> Json:
    """Only the members that say something: a flag that is off and an empty list are left out."""
    return {
        key: value
        for key, value in members.items()
        if value is not None and value is not False and value not in ("", (), [], {})
    }


def forms(by_revision: Iterable[tuple[str, Json]]) -> list[Json]:
    """Each distinct form once, with the revisions in which it holds."""
    found: dict[str, Json] = {}
    for revision, form in by_revision:
        revisions = found.setdefault(json.dumps(form), {"in": [], **form})["in"]
        revisions.append("any" if revision == ANY_REVISION else revision)
    return list(found.values())


def laid_out(value: Any, indent: str = "", label: str = "") -> str:
    """What fits on a line stays on one, so that the file and its diffs can be read."""
    line = f"{indent}{label}{json.dumps(value)}"
    if len(line) < _WIDTH or not value or not isinstance(value, dict | list | tuple):
        return line
    inside = f"{indent}  "
    if isinstance(value, dict):
        parts = [laid_out(v, inside, f"{json.dumps(str(key))}: ") for key, v in value.items()]
    else:
        parts = [laid_out(item, inside) for item in value]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return f"{indent}{label}{opening}\n" + ",\n".join(parts) + f"\n{indent}{closing}"
