# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Rewrites `_meta`, where each era keeps its own bookkeeping beside the users' keys."""

from functools import cache
from typing import Any, Final, TypeVar, get_args, get_type_hints

from msgspec.structs import replace

from .._core.model import JsonObject, Model
from .._facts import META_CAPABILITIES, META_CLIENT_INFO, META_LOG_LEVEL, META_VERSION
from .._revisions import WIRE_NAMES

_M = TypeVar("_M", bound=Model)

# What a request says of its client, where there is no handshake.
IDENTITY: Final = (META_VERSION, META_CAPABILITIES, META_CLIENT_INFO, META_LOG_LEVEL)


def meta_of(holder: Any, *without: str) -> JsonObject:
    """A copy of the `_meta` of params or of a result, by wire names. Its values may be models."""
    meta = _meta_in(holder)
    if isinstance(meta, Model):
        found = meta.extra.copy()
        for key, field in _fields(type(meta)).items():
            if (value := getattr(meta, field)) is not None:
                found[key] = value
    else:
        found = meta.copy() if isinstance(meta, dict) else {}
    for key in without if found else ():
        found.pop(key, None)
    return found


def with_meta(holder: _M, meta: JsonObject) -> _M:
    if not meta:
        return replace(holder, meta=None)
    kind = _class_of(type(holder), "meta")
    typed, extra, fields = {}, {}, _fields(kind)
    for key, value in meta.items():
        if key in fields:
            typed[fields[key]] = value
        else:
            extra[key] = value
    return replace(holder, meta=kind(**typed, extra=extra))


def with_params_meta(message: _M, meta: JsonObject) -> _M:
    """A request or a notification with this `_meta`. It may have had no params, or a vendor's."""
    params = message.params  # type: ignore[attr-defined]
    if not meta and _meta_in(params) is None:
        return message
    if params is None:
        params = _class_of(type(message), "params")()
    if isinstance(params, Model):
        return replace(message, params=with_meta(params, meta))
    others = {key: value for key, value in params.items() if key != "_meta"}
    return replace(message, params=others | {"_meta": meta} if meta else others)


def _meta_in(holder: Any) -> Any:
    return holder.get("_meta") if type(holder) is dict else getattr(holder, "meta", None)


@cache
def _fields(kind: type[Model]) -> dict[str, str]:
    """By their keys. Of a field's several names on the wire, `_meta` has the one with a prefix."""
    fields = (field for field in kind.__struct_fields__ if field != "extra")
    return {max(WIRE_NAMES.get(field, (field,)), key=len): field for field in fields}


@cache
def _class_of(holder: type[Model], field: str) -> Any:
    declared = get_type_hints(holder)[field]
    return next(iter(get_args(declared)), declared)
