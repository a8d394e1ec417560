"""Finds where a value breaks a JSON Schema, by the keywords that mean the same in every dialect.

A mismatch that it reports is certain. It passes over what it does not know, such as `pattern`,
`format`, `not` and references to other documents.
"""

import operator
from collections.abc import Hashable, Iterator
from itertools import islice
from typing import Any, Final
from urllib.parse import unquote

from ..._core.model import JsonObject
from ..._core.shown import shown
from .values import as_array, as_object, step

Mismatch = tuple[str, str]  # a pointer and a cause

_MOST_MISMATCHES: Final = 20
_MOST_STEPS: Final = 200_000  # references and alternatives can make the work exponential
_DEEPEST: Final = 100

_SCALARS: Final = {"null": type(None), "boolean": bool, "integer": int, "number": float}
TYPES: Final[dict[str, type]] = {**_SCALARS, "string": str, "array": list, "object": dict}
_BOUNDED: Final = {"imum": "number", "Length": "string", "Items": "array", "Properties": "object"}
_BOUNDS: Final = {
    **{f"min{stem}": (kind, operator.lt) for stem, kind in _BOUNDED.items()},
    **{f"max{stem}": (kind, operator.gt) for stem, kind in _BOUNDED.items()},
    "exclusiveMinimum": ("number", operator.le),
    "exclusiveMaximum": ("number", operator.ge),
}


class Validator:
    def __init__(self, root: Any) -> None:
        self._root, self._steps = root, 0
        self._allowed: dict[int, set[Hashable]] = {}  # by the id of a schema that lists values

    def mismatches(self, value: Any, path: str) -> list[Mismatch]:
        self._steps = 0
        try:
            return list(islice(self._find(value, self._root, path, 0), _MOST_MISMATCHES))
        except RecursionError:
            return []

    def _find(self, value: Any, schema: Any, path: str, depth: int) -> Iterator[Mismatch]:
        self._steps += 1
        if schema is False:
            yield path, "the schema allows nothing here"
        if type(schema) is not dict or depth > _DEEPEST or self._steps > _MOST_STEPS:
            return
        if "$id" in schema and schema is not self._root:
            return  # References inside it have another base.
        if "$ref" in schema:
            # Older dialects ignore the keywords beside a reference.
            yield from self._find(value, target_of(self._root, schema["$ref"]), path, depth + 1)
            return
        if value is None and schema.get("nullable") is True:
            return
        self._steps += len(as_array(schema.get("required")))
        yield from ((path, cause) for cause in _own_causes(value, schema))
        if listed := [schema["const"]] if "const" in schema else as_array(schema.get("enum")):
            if id(schema) not in self._allowed:
                self._allowed[id(schema)] = set(map(_frozen, listed))
            if _frozen(value) not in self._allowed[id(schema)]:
                yield path, f"{shown(value)} is not among the allowed values"
        for part, inner, place in _parts(value, schema, path):
            yield from self._find(part, inner, place, depth + 1)
        for keyword in ("anyOf", "oneOf"):
            arms = as_array(schema.get(keyword))
            if arms and all(any(self._find(value, arm, path, depth + 1)) for arm in arms):
                yield path, f"{shown(value)} fits no alternative of {keyword}"


def target_of(root: Any, reference: Any) -> Any:
    """What a local reference points to. `None` for nothing, and True where it cannot be told."""
    if type(reference) is not str or not (reference == "#" or reference.startswith("#/")):
        return True
    target = root
    for key in unquote(reference).split("/")[1:]:
        if target is not root and "$id" in as_object(target):
            return True
        if type(target) is list and key.isdecimal() and len(key) < 9 and int(key) < len(target):
            target = target[int(key)]
        else:
            target = as_object(target).get(key.replace("~1", "/").replace("~0", "~"))
    return target


def _frozen(value: Any) -> Hashable:
    """Equal for equal JSON, though Python takes True for 1."""
    if type(value) is dict:
        return frozenset((key, _frozen(member)) for key, member in value.items())
    if type(value) is list:
        return tuple(map(_frozen, value))
    return (bool, value) if type(value) is bool else value


def _is_a(value: Any, name: Any) -> bool:
    if type(name) is not str or name not in TYPES:
        return True
    is_whole = name == "integer" and type(value) is float and value.is_integer()
    return is_whole or type(value) is TYPES[name] or (name == "number" and type(value) is int)


def _own_causes(value: Any, schema: JsonObject) -> Iterator[str]:
    names = as_array(schema.get("type")) or [schema.get("type")]
    if not any(_is_a(value, name) for name in names):
        yield f"expected {' or '.join(dict.fromkeys(names))}, got {shown(value)}"
        return
    for keyword in filter(schema.__contains__, _BOUNDS):
        (kind, breaks), bound = _BOUNDS[keyword], schema[keyword]
        applies = type(bound) in (int, float) and _is_a(value, kind)
        if applies and breaks(value if kind == "number" else len(value), bound):
            yield f"{shown(value)} breaks {keyword} {shown(bound)}"
    for key in as_array(schema.get("required")) if type(value) is dict else ():
        if type(key) is str and key not in value:
            yield f"the required member {shown(key)} is missing"


def _parts(value: Any, schema: JsonObject, path: str) -> Iterator[tuple[Any, Any, str]]:
    """Each value that must fit a further schema, with that schema and the value's pointer."""
    for inner in as_array(schema.get("allOf")):
        yield value, inner, path
    if type(value) is dict:
        declared = as_object(schema.get("properties"))
        rest = None if "patternProperties" in schema else schema.get("additionalProperties")
        for key, member in value.items():
            yield member, declared.get(key, rest), path + step(key)
    elif type(value) is list and "items" in schema:
        for index in range(len(as_array(schema.get("prefixItems"))), len(value)):
            yield value[index], schema["items"], f"{path}/{index}"
