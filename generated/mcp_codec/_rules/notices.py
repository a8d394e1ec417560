# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Which notices a subscription asks for, and which logs a level lets through."""

from collections.abc import Container
from typing import Any, Final

from .._core.model import JsonObject
from .._facts import FILTERS, LOG_LEVELS
from .access import member
from .capabilities import is_met, needs_at

_RANKS: Final = {level: rank for rank, level in enumerate(LOG_LEVELS)}


def asked_kinds(wanted: Any) -> frozenset[str]:
    """The methods of which a subscription's filter asks for some."""
    return frozenset(method for method, asks in FILTERS.items() if member(wanted, asks.key))


def honoured(wanted: Any, declared: Any, revision: str) -> JsonObject:
    """The part of a filter, as JSON, that a server with the capabilities `declared` may send."""
    kept: JsonObject = {}
    for method, asks in FILTERS.items():
        value = member(wanted, asks.key)
        own = [need for need in needs_at(revision).get(method, ()) if need.side == "own"]
        if value and (declared is None or all(is_met(need, declared) for need in own)):
            kept[asks.key] = value
    return kept


def covers(listed: Container[str], value: str, *, nested: bool) -> bool:
    """Whether `value` is listed or, with `nested`, lies below a path that is."""
    if value in listed:
        return True
    end = value.find("/") if nested else -1
    while end >= 0:
        if value[:end] in listed or value[: end + 1] in listed:
            return True
        end = value.find("/", end + 1)
    return False


def is_loud_enough(level: object, least: object) -> bool:
    """A level that no revision has filters nothing, and nothing filters it."""
    if not (isinstance(level, str) and isinstance(least, str)):
        return True
    return _RANKS.get(level, len(_RANKS)) >= _RANKS.get(least, 0)
