# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""What generated code falls back on where a union's tag or class does not settle the arm."""

import re
from collections.abc import Mapping
from typing import Any

from .._core.context import (
    Converter,
    Fault,
    Path,
    attempt,
    context_of,
    expected,
    missing,
    note,
    shown,
    steps_of,
)
from .._core.data import json_value
from .._core.model import JsonObject, Model
from .value_checks import any_of, choices, model

Tags = tuple[object, ...]


def first_fit(obj: JsonObject, at: Path, likeliest: Converter, *others: Converter) -> Any:
    """Objects are open, so one that fails as the arm which its keys suggest may be another."""
    try:
        return attempt(likeliest, obj, at)
    except Fault as fault:
        closest = fault
    for read in others:
        try:
            return attempt(read, obj, at)
        except Fault as fault:
            if type(closest) is type(fault) and _depth(fault) > _depth(closest) > _depth(at) + 1:
                closest = fault
    raise closest


def _depth(place: Fault | Path) -> int:
    return len(steps_of(place.at if isinstance(place, Fault) else place))


def unknown_tag(obj: JsonObject, at: Path, key: str, known: Tags, foreign: Tags = ()) -> Fault:
    if key not in obj:
        return missing((at, key), f"Set it to {choices(known)}.")
    return expected(choices(known), obj[key], (at, key), _suggestion(obj[key], known + foreign))


def unknown_block(obj: JsonObject, at: Path, key: str, known: Tags, foreign: Tags = ()) -> Any:
    from ..types import UnknownContent

    tag, context = obj.get(key), context_of(at)
    if type(tag) is not str or not context.tolerant:
        raise unknown_tag(obj, at, key, known, foreign)
    if context.notes is not None:  # A suggestion costs more than reading the block.
        message = f"{shown(tag)} is no kind of content here; kept as UnknownContent."
        note(at, "unknown-content", f"{message} {_suggestion(tag, known + foreign)}".rstrip())
    return UnknownContent(type=tag, extra={name: obj[name] for name in obj if name != key})


def _suggestion(tag: object, known: Tags) -> str:
    def spelling(text: object) -> str:
        return re.sub(r"[^a-z]", "", str(text)[:100].lower()).removesuffix("content")

    alike = [name for name in known if isinstance(tag, str) and spelling(name) == spelling(tag)]
    return f"Did you mean {shown(alike[0])}?" if alike else ""


def write_unknown_block(block: Any, at: Path) -> Any:
    """Only for telling a wrong value from one that a revision lacks: none can carry this."""
    return json_value(block.extra, at)


def write_other(
    value: Any,
    at: Path,
    what: str,
    write: Converter,
    kinds: tuple[type[Model], ...],
    *converters: Converter,
) -> Any:
    """`value` is not exactly one of `kinds`: it may be a subclass, or fit an arm of plain data."""
    for kind in kinds:
        if isinstance(value, kind):
            model(value, at, kind)
            return write(
                kind(**{name: getattr(value, name) for name in kind.__struct_fields__}), at
            )
    if isinstance(value, Mapping) and not converters:
        raise expected(what, value, at, "Build it with codec.load().")
    return any_of(value, at, what, *converters)
