"""Finds what an extension's schema repeats, from the core or from itself, so that one class serves.

Such schemas are written by tools that copy a type, or spell it out, wherever it is used.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from .._shapes import (
    AnyValue,
    Array,
    Enum,
    Record,
    Ref,
    Shape,
    String,
    Union,
    arms_of,
    constant_of,
    map_children,
    references,
    renamed,
    union_of,
)
from .flatten import named_arms
from .parse import Schema

Definitions = Mapping[str, Shape]

# Fewer members than this, and no constant among them, are alike by chance too often.
_DISTINCTIVE = 3
# These hold their revision's own bookkeeping, which a look-alike in an extension does not.
_MESSAGE_PARTS = ("Request", "Notification", "Params", "Response", "Result")


@dataclass(frozen=True)
class Core:
    """The published schemas, as an extension of the revision `host` sees them."""

    host: str
    schemas: Mapping[str, Schema]  # by revision, oldest first
    opaque: Collection[str]

    @property
    def definitions(self) -> Definitions:
        return self.schemas[self.host].definitions

    def name_in_host(self, name: str, schema: Schema) -> str | None:
        """What the host calls a definition of `schema`, which it may have renamed."""
        if name in self.definitions:
            return name
        outline = _outline(schema.definitions[name])
        new = (n for n in self.definitions if n not in schema.definitions)
        return next((n for n in new if _outline(self.definitions[n]) == outline), None)


def without_copies(schema: Schema, core: Core) -> Schema:
    """`schema` with only its own definitions, which refer to the host's and to one another."""
    own = _without_named_copies(schema.definitions, core.definitions)
    own = _with_host_names(replace(schema, definitions=own), core)
    originals = _Originals(core, {**core.definitions, **own})
    own = {name: map_children(shape, originals.refer) for name, shape in own.items()}
    used = references(shape for name, shape in own.items() if name not in schema.nested)
    while more := references(own[name] for name in used & own.keys()) - used:
        used |= more
    own = {n: shape for n, shape in own.items() if n in used or n not in schema.nested}
    return replace(schema, definitions=without_repeats(own, own))


def without_repeats(definitions: Definitions, names: Collection[str]) -> dict[str, Shape]:
    """The definitions in `names`, which refer to one another where they spelled one another out."""
    count = Counter(definitions[name] for name in names)
    repeated = {
        shape: name
        for name in names
        if isinstance(shape := definitions[name], Union | Enum)
        or _has_constant(shape)
        or (_size(shape) and count[shape] == 1 and not name.endswith("Result"))
    }

    def refer(shape: Shape) -> Shape:
        if shape in repeated:
            return Ref(repeated[shape], description=shape.description)
        return map_children(shape, refer)

    return {name: map_children(definitions[name], refer) for name in names}


def _without_named_copies(definitions: Definitions, host: Definitions) -> dict[str, Shape]:
    copies = {name for name, shape in definitions.items() if host.get(name) == shape}
    while altered := {
        name for name in copies if references([definitions[name]]) & (definitions.keys() - copies)
    }:
        copies -= altered
    return {name: shape for name, shape in definitions.items() if name not in copies}


def _with_host_names(schema: Schema, core: Core) -> dict[str, Shape]:
    names = {}
    for definition, shape in schema.definitions.items():
        for name in sorted(references([shape]) - schema.definitions.keys()):
            having = [each for each in core.schemas.values() if name in each.definitions]
            if (found := core.name_in_host(name, having[-1])) is None:
                raise schema.error(definition, f"refers to {name}, which {core.host} does not have")
            names[name] = found
    return {name: renamed(shape, names) for name, shape in schema.definitions.items()}


class _Originals:
    """The host's objects, each in every form that some revision gave it."""

    def __init__(self, core: Core, definitions: Definitions) -> None:
        self._core = core
        self._definitions = definitions
        self._by_outline: dict[object, list[tuple[str, Schema]]] = {}
        for schema in reversed(list(core.schemas.values())):
            for name in sorted(references(schema.definitions.values())):
                shape = schema.definitions[name]
                if _is_distinctive(shape) and not name.endswith(_MESSAGE_PARTS):
                    self._by_outline.setdefault(_outline(shape), []).append((name, schema))

    def refer(self, shape: Shape) -> Shape:
        """`shape`, with a reference in place of each object in it that is a copy."""
        for name, schema in self._by_outline.get(_outline(shape), ()):
            found = self._core.name_in_host(name, schema)
            here = self._core.definitions[found] if found else None
            if (
                found
                and self._definitions[found] is here
                and isinstance(here, Record)
                and isinstance(shape, Record)
                and here.required == shape.required
                and self._is_copy(shape, Ref(name), schema.definitions)
            ):
                return Ref(found, description=shape.description)
        return map_children(shape, self.refer)

    def _is_copy(
        self, copy: Shape, original: Shape, theirs: Definitions, seen: tuple[str, ...] = ()
    ) -> bool:
        """A copy may differ in what tools change: formats, bounds, and closed objects."""
        ours = union_of(arm for _, arm in named_arms(copy, self._definitions))
        arms = named_arms(original, theirs)
        if len(arms) > 1:
            return len(arms_of(ours)) == len(arms) and all(
                any(self._is_copy(our, arm, theirs, seen) for our in arms_of(ours))
                for _, arm in arms
            )
        [(name, shape)] = arms
        if name in seen or shape == AnyValue():
            return True
        inside = (*seen, name) if name else seen
        if _outline(ours) != _outline(shape):
            return False
        match ours, shape:
            case Array(item), Array(their_item):
                return self._is_copy(item, their_item, theirs, inside)
            case Record(members), Record(their_members):
                return all(
                    f"{name}.{member.name}" in self._core.opaque
                    or self._is_copy(member.shape, their.shape, theirs, inside)
                    for member, their in zip(members, their_members, strict=True)
                )
        return True


def _outline(shape: Shape) -> object:
    """What a copy and its original have in common at the top."""
    match shape:
        case Record(members):
            return tuple((m.name, m.required, constant_of(m.shape)) for m in members)
        case Enum(values):
            return frozenset(values)
        case String():
            return String
        case Union() | Ref():
            return shape
    return type(shape)


def _is_distinctive(shape: Shape) -> bool:
    return _size(shape) >= _DISTINCTIVE or (_size(shape) > 1 and _has_constant(shape))


def _size(shape: Shape) -> int:
    return len(shape.members) if isinstance(shape, Record) else 0


def _has_constant(shape: Shape) -> bool:
    return isinstance(shape, Record) and any(constant_of(m.shape) for m in shape.members)
