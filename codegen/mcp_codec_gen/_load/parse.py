"""JSON Schema to shapes. A keyword that we could not enforce is refused, never ignored."""

import json
import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import unquote

from .._errors import SpecError
from .._naming import first_free
from .._shapes import (
    AllOf,
    AnyValue,
    Array,
    Boolean,
    Enum,
    Member,
    Never,
    Null,
    Number,
    Record,
    Ref,
    Shape,
    String,
    Union,
    accepts,
    union_of,
    walk,
)

MAX_DEPTH = 32

_CONTAINERS = ("$defs", "definitions")
_ANNOTATIONS = frozenset(
    ("$comment", "$id", "$schema", "default", "deprecated", "description", "examples", "title")
)
_OBJECT_KEYWORDS = frozenset(("properties", "required", "additionalProperties", "propertyNames"))
_TYPED_KEYWORDS = _OBJECT_KEYWORDS | {"items", "minItems", "maxItems", "minimum", "maximum"}
_KEYWORDS = _TYPED_KEYWORDS | {"type", "format", "const", "enum", "$ref", "anyOf", "allOf", "not"}


@dataclass(frozen=True)
class Schema:
    """The definitions of one schema file."""

    source: str
    definitions: Mapping[str, Shape]
    container: str = "$defs"
    nested: frozenset[str] = field(default=frozenset(), compare=False)  # lifted out of others
    errata: tuple[str, ...] = field(default=(), compare=False, repr=False)  # those applied to it

    def error(self, definition: str, cause: str) -> SpecError:
        return SpecError(self.source, cause, f"#/{self.container}/{escape(definition)}")


@dataclass(frozen=True)
class _Patterned(String):
    """Harmless only inside an extension's copy of a core type, which the core's type replaces."""

    refusal: SpecError | None = field(default=None, compare=False)


def refuse_patterns(schema: Schema) -> Schema:
    for part in (part for shape in schema.definitions.values() for part in walk(shape)):
        if isinstance(part, _Patterned) and part.refusal:
            raise part.refusal
    return schema


def escape(key: str) -> str:
    return key.replace("~", "~0").replace("/", "~1")


def unescape(step: str) -> str:
    return step.replace("~1", "/").replace("~0", "~")


def parse_schema(document: Any, source: str) -> Schema:
    return refuse_patterns(parse_with_copies(document, source, ()))


def parse_with_copies(document: Any, source: str, inherited: Collection[str]) -> Schema:
    """A `$ref` may also name one of the `inherited` definitions, and patterns are not refused yet."""
    containers = [key for key in _CONTAINERS if isinstance(document, dict) and key in document]
    if len(containers) != 1:
        raise SpecError(source, 'expected an object with either "$defs" or "definitions"', "#")
    container = containers[0]
    for key in sorted(document.keys() - _ANNOTATIONS - {container}):
        raise SpecError(source, f"the keyword {json.dumps(key)} is not supported here", "#")
    nodes = document[container]
    if not isinstance(nodes, dict):
        raise SpecError(source, "expected an object", f"#/{container}")
    parser = _Parser(source, container, {*nodes, *inherited}, {*nodes})
    shapes = {name: parser.shape(nodes[name], (container, name)) for name in sorted(nodes)}
    return Schema(source, shapes | parser.lifted, container, frozenset(parser.lifted))


Steps = tuple[str, ...]


@dataclass(frozen=True)
class _Parser:
    source: str
    container: str
    known: Collection[str]
    own: Collection[str]
    lifted: dict[str, Shape] = field(default_factory=dict)  # the definitions inside others
    places: dict[Steps, str] = field(default_factory=dict)  # the name of each of those

    def error(self, at: Steps, cause: str) -> SpecError:
        return SpecError(self.source, cause, "/".join(["#", *map(escape, at)]))

    def keyword(self, node: dict[str, Any], key: str, kind: type, at: Steps, default: Any) -> Any:
        if key in node and type(node[key]) is not kind:
            name = {dict: "an object", list: "an array", str: "a string", int: "an integer"}[kind]
            raise self.error((*at, key), f"expected {name}")
        return node.get(key, default)

    def unsupported(self, at: Steps, key: str) -> SpecError:
        return self.error((*at, key), f"the keyword {json.dumps(key)} is not supported")

    def lift(self, node: dict[str, Any], at: Steps) -> None:
        """Give each definition inside `node` a name of its own at the top."""
        inner = self.keyword(node, self.container, dict, at, {})
        places = {(*at, self.container, name): name for name in inner}
        for place, name in places.items():
            taken = {*self.known, *self.places.values()}
            self.places[place] = first_free([name, f"{at[1]}_{name}"], taken)
        for place, name in places.items():
            self.lifted[self.places[place]] = self.shape(inner[name], place)

    def shape(self, node: Any, at: Steps) -> Shape:
        if isinstance(node, bool):
            return AnyValue() if node else Never()
        if not isinstance(node, dict):
            raise self.error(at, "expected a schema: an object, true or false")
        if len(at) > 2 * MAX_DEPTH:
            raise self.error(at[:2], f"schemas are nested more than {MAX_DEPTH} deep")
        for key in sorted(node.keys() - _KEYWORDS - _ANNOTATIONS - {self.container, "pattern"}):
            raise self.unsupported(at, key)
        if "pattern" in node and (node.get("type") != "string" or node.keys() & {"const", "enum"}):
            raise self.unsupported(at, "pattern")
        self.lift(node, at)
        if "not" in node:
            if node["not"] != {}:
                raise self.error((*at, "not"), 'the keyword "not" is supported only as "not": {}')
            return Never()

        parts = self.alternatives(node, "allOf", at)
        if "$ref" in node:
            parts.append(self.reference(node, at))
        if "anyOf" in node:
            parts.append(Union(tuple(self.alternatives(node, "anyOf", at))))
        own = self.literals(node, at) if node.keys() & {"const", "enum"} else self.typed(node, at)
        if not parts or own != AnyValue():
            parts.append(own)
        shape = parts[0] if len(parts) == 1 else AllOf(tuple(parts))
        return replace(shape, description=self.keyword(node, "description", str, at, ""))

    def alternatives(self, node: dict[str, Any], key: str, at: Steps) -> list[Shape]:
        arms = self.keyword(node, key, list, at, [])
        if key in node and not arms:
            raise self.error((*at, key), "expected at least one schema")
        return [self.shape(arm, (*at, key, str(index))) for index, arm in enumerate(arms)]

    def reference(self, node: dict[str, Any], at: Steps) -> Ref:
        target = self.keyword(node, "$ref", str, at, "")
        shown = json.dumps(target)
        if not target.startswith("#"):
            raise self.error((*at, "$ref"), f"the remote $ref {shown} is refused, never fetched")
        start, *steps = map(unescape, unquote(target).split("/"))
        is_top = len(steps) == 2 and steps[0] == self.container
        if start == "#" and not (is_top and steps[1] in self.own):
            # A tool that joins schemas into one file leaves each one's references as they were.
            for place in [(*at[:depth], *steps) for depth in range(len(at), -1, -1)]:
                if place in self.places:
                    return Ref(self.places[place])
        if not (start == "#" and is_top and steps[1] in self.known):
            raise self.error((*at, "$ref"), f"the $ref {shown} names no definition of this file")
        return Ref(steps[1])

    def literals(self, node: dict[str, Any], at: Steps) -> Shape:
        key = "const" if "const" in node else "enum"
        values = [node[key]] if key == "const" else self.keyword(node, key, list, at, [])
        if not all(value is None or _is_scalar(value) for value in values):
            raise self.error((*at, key), "only strings, numbers, booleans and null are supported")
        typed = self.typed(node, at)
        kept = [value for value in values if value is not None and accepts(typed, value)]
        arms: list[Shape] = [Enum(tuple(dict.fromkeys(kept)))] if kept else []
        return union_of([*arms, Null()] if None in values else arms)

    def typed(self, node: dict[str, Any], at: Steps) -> Shape:
        if "type" not in node:
            if node.keys() & _OBJECT_KEYWORDS:
                return self.record(node, at)
            for key in sorted(node.keys() & _TYPED_KEYWORDS):
                raise self.error((*at, key), f'"{key}" needs a "type" beside it')
            return AnyValue()
        names = node["type"] if isinstance(node["type"], list) else [node["type"]]
        return union_of(self.of_type(name, node, at) for name in names)

    def of_type(self, name: Any, node: dict[str, Any], at: Steps) -> Shape:
        match name:
            case "null":
                return Null()
            case "boolean":
                return Boolean()
            case "string":
                text = String(self.keyword(node, "format", str, at, ""))
                refusal = self.unsupported(at, "pattern") if "pattern" in node else None
                return _Patterned(text.format, refusal) if refusal else text
            case "integer" | "number":
                bounds = [self.bound(node, key, at) for key in ("minimum", "maximum")]
                return Number(name == "integer", *bounds)
            case "array":
                return Array(
                    self.shape(node.get("items", True), (*at, "items")),
                    self.keyword(node, "minItems", int, at, 0),
                    self.keyword(node, "maxItems", int, at, None),
                )
            case "object":
                return self.record(node, at)
        raise self.error((*at, "type"), f"{json.dumps(name)[:40]} is not a JSON Schema type")

    def bound(self, node: dict[str, Any], key: str, at: Steps) -> float | None:
        value: float | None = node.get(key)
        if key in node and (isinstance(value, str | bool) or not _is_scalar(value)):
            raise self.error((*at, key), "expected a number")
        return int(value) if value is not None and abs(value) < 2**53 and value % 1 == 0 else value

    def record(self, node: dict[str, Any], at: Steps) -> Record:
        properties = self.keyword(node, "properties", dict, at, {})
        required = self.keyword(node, "required", list, at, [])
        if not all(isinstance(name, str) for name in required):
            raise self.error((*at, "required"), "expected an array of strings")
        rest = self.shape(node.get("additionalProperties", True), (*at, "additionalProperties"))
        shapes = {key: self.shape(sub, (*at, "properties", key)) for key, sub in properties.items()}
        names = sorted({*properties, *required})
        allowed = self.property_names(node, at)
        if allowed is not None:
            shapes = {n: shapes.get(n, rest) for n in allowed}
            names, rest = sorted({*allowed, *required}), Never()
        return Record(tuple(Member(n, shapes.get(n, rest), n in required) for n in names), rest)

    def property_names(self, node: dict[str, Any], at: Steps) -> list[str] | None:
        """`None` if any name will do."""
        place = (*at, "propertyNames")
        match union_of([self.shape(node.get("propertyNames", True), place)]):
            case Enum(values):
                return [value for value in values if isinstance(value, str)]
            case names if names in (AnyValue(), String()):
                return None
        cause = 'the keyword "propertyNames" is supported only as any string, or a list of them'
        raise self.error(place, cause)


def _is_scalar(value: Any) -> bool:
    return isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value))
