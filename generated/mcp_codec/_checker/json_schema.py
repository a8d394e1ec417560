# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Finds where a value breaks a JSON Schema, by the keywords that mean the same in every dialect.

A misfit that it reports is certain. It passes over what it does not know, such as `pattern`,
`format`, `not` and references to other documents.
"""

import operator
from collections.abc import Iterator
from itertools import islice
from typing import Any, Final
from urllib.parse import unquote

from .._core.context import shown
from .._core.json_text import dumps, same_json
from .._core.model import JsonObject
from .values import as_object, is_number, step

Misfit = tuple[str, str]  # a pointer and a cause

_MOST_MISFITS: Final = 20
_MOST_STEPS: Final = 200_000  # references and alternatives can make the work exponential
_DEEPEST: Final = 100

_TYPES: Final[dict[str, tuple[type, ...]]] = {
    "null": (type(None),),
    "boolean": (bool,),
    "integer": (int,),
    "number": (int, float),
    "string": (str,),
    "array": (list,),
    "object": (dict,),
}
_BOUNDS: Final = {
    "minimum": ("number", operator.lt),
    "maximum": ("number", operator.gt),
    "exclusiveMinimum": ("number", operator.le),
    "exclusiveMaximum": ("number", operator.ge),
    "minLength": ("string", operator.lt),
    "maxLength": ("string", operator.gt),
    "minItems": ("array", operator.lt),
    "maxItems": ("array", operator.gt),
    "minProperties": ("object", operator.lt),
    "maxProperties": ("object", operator.gt),
}


def misfits(value: Any, schema: Any, path: str) -> list[Misfit]:
    try:
        return list(islice(_Validation(schema).misfits(value, schema, path, 0), _MOST_MISFITS))
    except RecursionError:
        return []


class _Validation:
    def __init__(self, root: Any) -> None:
        self._root = root
        self._steps = 0

    def misfits(self, value: Any, schema: Any, path: str, depth: int) -> Iterator[Misfit]:
        self._steps += 1
        if schema is False:
            yield path, "the schema allows nothing here"
        if type(schema) is not dict or depth > _DEEPEST or self._steps > _MOST_STEPS:
            return
        if "$id" in schema and schema is not self._root:
            return  # References inside it have another base.
        if "$ref" in schema:
            # Older dialects ignore the keywords beside a reference.
            yield from self.misfits(value, self._resolve(schema["$ref"]), path, depth + 1)
            return
        if value is None and schema.get("nullable") is True:
            return
        yield from ((path, cause) for cause in _own_misfits(value, schema))
        for part, inner, place in _parts(value, schema, path):
            yield from self.misfits(part, inner, place, depth + 1)
        for keyword in ("anyOf", "oneOf"):
            arms = _array(schema.get(keyword))
            if arms and all(any(self.misfits(value, arm, path, depth + 1)) for arm in arms):
                yield path, f"{shown(value)} fits no alternative of {keyword}"

    def _resolve(self, reference: Any) -> Any:
        if type(reference) is not str or not (reference == "#" or reference.startswith("#/")):
            return None
        target = self._root
        for key in unquote(reference).split("/")[1:]:
            if target is not self._root and "$id" in as_object(target):
                return None
            target = as_object(target).get(key.replace("~1", "/").replace("~0", "~"))
        return target


def _array(value: Any) -> list[Any]:
    return value if type(value) is list else []


def _is_a(value: Any, name: Any) -> bool:
    if type(name) is not str or name not in _TYPES:
        return True
    is_whole = name == "integer" and type(value) is float and value.is_integer()
    return is_whole or type(value) in _TYPES[name]


def _own_misfits(value: Any, schema: JsonObject) -> Iterator[str]:
    names = _array(schema.get("type")) or [schema.get("type")]
    if not any(_is_a(value, name) for name in names):
        yield f"expected {' or '.join(dict.fromkeys(names))}, got {shown(value)}"
        return
    allowed = [schema["const"]] if "const" in schema else _array(schema.get("enum"))
    if allowed and not any(
        value == one and same_json(dumps(one).decode(), value) for one in allowed
    ):
        yield f"{shown(value)} is not among the allowed values"
    for keyword in sorted(_BOUNDS.keys() & schema.keys()):
        kind, breaks = _BOUNDS[keyword]
        bound = schema[keyword]
        applies = is_number(bound) and _is_a(value, kind)
        if applies and breaks(value if kind == "number" else len(value), bound):
            yield f"{shown(value)} breaks {keyword} {shown(bound)}"
    if type(value) is dict:
        for key in _array(schema.get("required")):
            if type(key) is str and key not in value:
                yield f"the required member {shown(key)} is missing"


def _parts(value: Any, schema: JsonObject, path: str) -> Iterator[tuple[Any, Any, str]]:
    """Each value that must fit a further schema, with that schema and the value's pointer."""
    for inner in _array(schema.get("allOf")):
        yield value, inner, path
    if type(value) is dict:
        declared = as_object(schema.get("properties"))
        rest = None if "patternProperties" in schema else schema.get("additionalProperties")
        for key, member in value.items():
            yield member, declared.get(key, rest), path + step(key)
    elif type(value) is list and "items" in schema:
        for index in range(len(_array(schema.get("prefixItems"))), len(value)):
            yield value[index], schema["items"], f"{path}/{index}"
