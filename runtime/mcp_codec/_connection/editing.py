"""Copies of a caller's message with other keys in `_meta`. The original stays as it is."""

from functools import lru_cache
from typing import Any, TypeVar, get_args

from msgspec.structs import fields, replace

from .._codec.engine import Engine
from .._codec.tables import ANY_REVISION, load_tables
from .._codec.values import write_value
from .._core.model import JsonObject, Model
from .._rules.access import FIELD_NAMES

_M = TypeVar("_M", bound=Model)


def with_meta(message: _M, field: str, values: JsonObject, engine: Engine) -> _M:
    """`field` holds the params or the result. A value of `None` takes its key out."""
    body = getattr(message, field)
    if body is None:
        body = _empty(type(message), field)
    if not isinstance(body, Model):
        meta = _merged(body.get("_meta", {}), values, engine)
        return replace(message, **{field: {**body, "_meta": meta}})
    meta = body.meta  # type: ignore[attr-defined]
    meta = _merged(_empty(type(body), "meta") if meta is None else meta, values, engine)
    return replace(message, **{field: replace(body, meta=meta)})


def _merged(meta: Any, values: JsonObject, engine: Engine) -> Any:
    if isinstance(meta, Model):
        typed = {}
        for key, value in values.items():
            if (name := FIELD_NAMES.get(key, key)) in meta.__struct_fields__:
                typed[name] = value
            else:
                typed["extra"] = _merged(typed.get("extra", meta.extra), {key: value}, engine)
        return replace(meta, **typed)
    merged = {**meta}
    for key, value in values.items():
        if isinstance(value, Model):
            value = write_value(load_tables(ANY_REVISION, engine.extensions), value, engine.writing)
        merged[key] = value
        if value is None:
            del merged[key]
    return merged


def _empty(holder: type[Model], field: str) -> Any:
    return _kind_of(holder, field)()


@lru_cache(maxsize=256)
def _kind_of(holder: type[Model], field: str) -> Any:
    declared = next(known.type for known in fields(holder) if known.name == field)
    kinds = (kind for kind in (declared, *get_args(declared)) if type(kind) is type(Model))
    return next(kinds, dict)
