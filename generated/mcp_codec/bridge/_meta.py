# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Rewrites `_meta`, where each era keeps its own bookkeeping beside the users' keys."""

from functools import cache
from typing import Any, Final, TypeVar, get_args, get_type_hints

from msgspec.structs import replace

from .._core.model import JsonObject, Model
from .._facts import META_CAPABILITIES, META_CLIENT_INFO, META_LOG_LEVEL, META_VERSION
from .._revisions import WIRE_NAMES
from .._rules.access import member

_M = TypeVar("_M", bound=Model)

# What a request says of its client, where there is no handshake.
IDENTITY: Final = (META_VERSION, META_CAPABILITIES, META_CLIENT_INFO, META_LOG_LEVEL)


def meta_of(holder: Any, *without: str) -> JsonObject:
    """A copy of the `_meta` of params or of a result, by wire names. Its values may be models."""
    meta = member(holder, "_meta")
    if isinstance(meta, Model):
        typed = ((key, getattr(meta, field)) for field, key in _keys(type(meta)))
        meta = meta.extra | {key: value for key, value in typed if value is not None}
    if not isinstance(meta, dict):
        return {}
    return {key: value for key, value in meta.items() if key not in without}


def with_meta(holder: _M, meta: JsonObject) -> _M:
    return replace(holder, meta=meta or None)


def with_params_meta(message: _M, meta: JsonObject) -> _M:
    """A request or a notification with this `_meta`. It may have had no params, or a vendor's."""
    params = member(message, "params")
    if not meta and member(params, "_meta") is None:
        return message
    if params is None:
        params = _params_class(type(message))()
    if isinstance(params, Model):
        return replace(message, params=with_meta(params, meta))
    others = {key: value for key, value in params.items() if key != "_meta"}
    return replace(message, params=others | {"_meta": meta} if meta else others)


@cache
def _keys(kind: type[Model]) -> list[tuple[str, str]]:
    fields = (field for field in kind.__struct_fields__ if field != "extra")
    return [(field, WIRE_NAMES.get(field, (field,))[0]) for field in fields]


@cache
def _params_class(kind: type[Model]) -> Any:
    return get_args(get_type_hints(kind)["params"])[0]
