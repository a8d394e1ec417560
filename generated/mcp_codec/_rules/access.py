# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Reads a member by its wire name, from a model or from parsed JSON."""

from collections.abc import Mapping
from typing import Any, Final

from .._core.model import Model
from .._revisions import WIRE_NAMES

FIELD_NAMES: Final = {wire: name for name, wires in WIRE_NAMES.items() for wire in wires}


def member(holder: Any, key: str) -> Any:
    """`None` if it is absent, or if `holder` is no object."""
    if type(holder) is dict:
        return holder.get(key)
    if isinstance(holder, Model):
        value = getattr(holder, FIELD_NAMES.get(key, key), None)
        return member(holder.extra, key) if value is None and holder.extra else value
    return holder.get(key) if holder is not None and isinstance(holder, Mapping) else None


def dig(holder: Any, *keys: str) -> Any:
    for key in keys:
        if holder is None:
            break
        holder = member(holder, key)
    return holder
