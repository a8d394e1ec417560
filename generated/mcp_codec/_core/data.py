# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Checks that users' own data is JSON, since msgspec would write NaN, bytes or a set as if it were."""

import sys
from collections.abc import Mapping
from math import isfinite
from typing import Any, Final

from .capabilities import Declared
from .context import Converter, Path, context_of, steps_of
from .faults import Misfit, expected, past_a_limit
from .model import NULL, Model
from .shown import shown

_ALWAYS_PLAIN: Final = frozenset((int, bool, type(None)))

# Where the protocol and its extensions define what plain data holds, it may be given as models.
_TAKE_MODELS: Final = frozenset(("_meta", "data", "experimental", "extensions"))


def json_value(value: Any, at: Path) -> Any:
    """`value` itself if it is made of JSON's own types; else a copy that is, or an error."""
    kind = type(value)
    if kind is dict:
        if is_plain_object(value):
            return value
    elif kind is str or (kind is list and _is_plain_array(value)):
        return value
    return plain_copy(value, at)


def json_object(value: Any, at: Path) -> Any:
    if type(value) is Declared and not len(value):
        return {}
    if not isinstance(value, Mapping):
        raise expected("an object", value, at)
    return json_value(value, at)


def is_plain_object(members: dict[Any, Any]) -> bool:
    try:
        for key in members:
            if type(key) is not str:
                return False
            kind = type(members[key])
            if kind is str:
                continue
            if kind is dict:
                if not is_plain_object(members[key]):
                    return False
            elif kind is list:
                if not _is_plain_array(members[key]):
                    return False
            elif kind not in _ALWAYS_PLAIN and not (kind is float and isfinite(members[key])):
                return False
    except RecursionError:
        return False  # The slow walk tells a cycle from depth.
    return True


def _is_plain_array(items: list[Any]) -> bool:
    """The same tests again: sharing them would cost a call for each value."""
    try:
        for item in items:
            if type(item) is str:
                continue
            kind = type(item)
            if kind is dict:
                if not is_plain_object(item):
                    return False
            elif kind is list:
                if not _is_plain_array(item):
                    return False
            elif kind not in _ALWAYS_PLAIN and not (kind is float and isfinite(item)):
                return False
    except RecursionError:
        return False
    return True


def plain_copy(value: Any, at: Path) -> Any:
    """The slow walk, which knows its path. Tuples, mappings and subclasses become JSON's types."""
    write_model = None if _TAKE_MODELS.isdisjoint(steps_of(at)[-2:]) else context_of(at).write_model
    try:
        return _copy(value, at, set(), write_model)
    except RecursionError:
        raise past_a_limit(at, "the value is nested too deeply.", "Flatten it.") from None


def _copy(value: Any, at: Path, inside: set[int], write_model: Converter | None) -> Any:
    if write_model and isinstance(value, Model):
        return write_model(value, at)
    if not isinstance(value, Mapping | list | tuple):
        return plain_scalar(value, at)
    if id(value) in inside:
        raise Misfit(at, "the value contains itself, which JSON cannot hold.", "Break the cycle.")
    inside.add(id(value))
    copy: Any
    # Loops, since a comprehension would take a second stack frame for each level.
    if isinstance(value, Mapping):
        copy = {}
        for key, member in value.items():
            name = plain_key(key, at)
            copy[name] = _copy(member, (at, name), inside, write_model)
    else:
        copy = []
        for index, item in enumerate(value):
            copy.append(_copy(item, (at, index), inside, write_model))
    inside.remove(id(value))
    return copy


def plain_key(key: object, at: Path) -> str:
    if not isinstance(key, str):
        raise Misfit(at, f"a key in JSON is a string, not {shown(key)}.", "Convert the keys.")
    return str.__str__(key)


def plain_scalar(value: Any, at: Path) -> Any:
    if value is None or value is NULL:
        return None
    if isinstance(value, bool):
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, int):
        digits = sys.get_int_max_str_digits()
        if digits and value.bit_length() > 3 * digits and abs(value) >= 10**digits:
            raise expected(f"an integer of at most {digits} digits", value, at, "Send a string.")
        return int.__index__(value)
    if isinstance(value, float):
        if not isfinite(value):
            raise expected("a finite number", value, at, "JSON has none; send null or a string.")
        return float.__float__(value)
    advice = "Convert it to a string, a number, a list or a dict."
    if isinstance(value, bytes | bytearray | memoryview):
        advice = "Encode bytes as base64 text."
    elif isinstance(value, Model):
        advice = "Convert a model with codec.dump()."
    raise expected("a JSON value", value, at, advice)
