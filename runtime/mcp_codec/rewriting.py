"""Helpers for the functions in a spec folder's `rewrites.py`."""

from ._core.json_text import dumps, same_json, to_plain

__all__ = ["json_text", "same_json", "to_plain"]


def json_text(value: object) -> str:
    """`value` as compact JSON. Pass a caller's own data through `to_plain` first, which checks it."""
    return dumps(value).decode()
