"""Links an extension to the revision that hosts it."""

from dataclasses import dataclass, replace
from functools import reduce

from .._doubts import no_such
from .._errors import SpecError
from .._shapes import (
    AnyValue,
    Member,
    Never,
    Record,
    Ref,
    Shape,
    Union,
    constant_of,
    map_children,
    renamed,
    union_of,
)
from .copies import without_repeats
from .flatten import flatten, named_arms, resolve
from .link import Call, Linker, Wire
from .parse import Schema
from .settings import Conventions, Manifest, Sender

_FREE_META = Member("_meta", Record(), False)


def link_extension(
    package: str, schema: Schema, manifest: Manifest, host: Wire, conventions: Conventions
) -> Wire:
    """Link an extension whose `schema` holds only its own definitions."""
    names = {name: f"{package}.{_short(name, manifest, schema)}" for name in schema.definitions}

    def own(name: str) -> str:
        if name not in names:
            raise SpecError(schema.source, f"extension.toml: {no_such(name, 'definition', names)}")
        return names[name]

    qualified = {names[name]: renamed(shape, names) for name, shape in schema.definitions.items()}
    if manifest.open_objects:
        qualified = {name: _opened(shape) for name, shape in qualified.items()}
    definitions = flatten(replace(schema, definitions={**host.definitions, **qualified}))
    definitions |= without_repeats(definitions, qualified)
    kind = _ChannelLinker if manifest.own_channel else _ExtensionLinker
    linker = kind(schema, definitions, host.envelopes, conventions, package, _results_of(host))
    listed: list[tuple[Sender, str]] = [("client", own(name)) for name in manifest.client]
    listed += [("server", own(name)) for name in manifest.server]
    calls = linker.calls(listed)
    for call in calls:
        if any(call.method == other.method for other in host.calls):
            raise SpecError(schema.source, f"{host.revision} has the method {call.method} itself")
    calls = tuple(linker.with_meta(call) for call in calls)
    added = tuple((method, own(n)) for method, names in manifest.results.items() for n in names)
    for method, name in added:
        linker.extend_open_result(name)
        if not any(call.method == method and call.kind == "request" for call in host.calls):
            raise SpecError(schema.source, f"{host.revision} has no request {method} to answer")
        if linker.constant(name, conventions.results.tag) is None:
            cause = f'{name} needs a constant "{conventions.results.tag}" to answer {method}'
            raise SpecError(schema.source, cause)
    return Wire(
        host.revision,
        schema,
        definitions,
        host.envelopes,
        calls,
        tuple(map(own, manifest.standalone)),
        package=package,
        added_results=added,
        manifest=manifest,
    )


def _short(name: str, manifest: Manifest, schema: Schema) -> str:
    short = name.removeprefix(manifest.prefix)
    return short if short and short not in schema.definitions else name


def _results_of(host: Wire) -> frozenset[str]:
    shapes = [shape for call in host.calls for shape in (call.result, *call.other_results) if shape]
    return frozenset(name for shape in shapes for name, _ in named_arms(shape, host.definitions))


def _opened(shape: Shape) -> Shape:
    """Undoes what the translation from TypeScript does to an object: it closes it, and writes the
    `undefined` of a member that may be absent as the alternative `{}`."""
    shape = map_children(shape, _opened)
    if isinstance(shape, Record):
        rest = AnyValue() if shape.rest == Never() else shape.rest
        return replace(shape, members=tuple(map(_without_undefined, shape.members)), rest=rest)
    # Once open, alternatives without a tag, of which one requires nothing, are one object.
    arms = shape.arms if isinstance(shape, Union) else ()
    records = [arm for arm in arms if isinstance(arm, Record) and arm.members]
    members = [replace(m, required=False) for record in records for m in record.members]
    if (
        len(records) == len(arms)
        and not all(record.required for record in records)
        and len({m.name for m in members if not constant_of(m.shape)}) == len(members)
    ):
        return reduce(Record.with_member, members, Record(description=shape.description))
    return shape


def _without_undefined(member: Member) -> Member:
    if not isinstance(member.shape, Union) or AnyValue() not in member.shape.arms:
        return member
    return Member(member.name, union_of(a for a in member.shape.arms if a != AnyValue()), False)


@dataclass(frozen=True)
class _ExtensionLinker(Linker):
    """An extension's messages and results have the members of all others of their revision."""

    host_results: frozenset[str] = frozenset()

    def result(self, request: str) -> Shape | None:
        self.extend_open_result(f"{request.removesuffix('Request')}Result")
        return super().result(request)

    def result_members(self) -> tuple[Member, ...]:
        base = self.definitions[self.conventions.roots.open_result]
        assert isinstance(base, Record)
        return base.members

    def meta(self, call: Call) -> Member | None:
        roots = self.conventions.roots
        base = roots.request_params if call.kind == "request" else roots.notification_params
        return self.member(Ref(base), "_meta") if base in self.definitions else None

    def is_own(self, shape: Ref) -> bool:
        return shape.name.startswith(f"{self.package}.")

    def extend_open_result(self, name: str) -> None:
        results = {*self.host_results, self.conventions.roots.open_result}

        def extended(shape: Shape) -> Shape:
            if isinstance(shape, Ref) and self.is_own(shape):
                self.extend_open_result(shape.name)
            elif isinstance(shape, Ref) and shape.name not in results:
                return extended(self.definitions[shape.name])  # The core's class is no result.
            elif isinstance(shape, Union):
                return map_children(shape, extended)
            elif isinstance(shape, Record):
                missing = (m for m in self.result_members() if m.name not in shape.names)
                return reduce(Record.with_member, missing, shape)
            return shape

        if name in self.definitions:
            self.definitions[name] = extended(self.definitions[name])

    def with_meta(self, call: Call) -> Call:
        meta = self.meta(call)
        if meta is None:
            return call

        def add_meta(shape: Shape) -> Shape:
            if isinstance(shape, Ref) and self.is_own(shape):
                self.definitions[shape.name] = add_meta(self.definitions[shape.name])
            elif isinstance(shape, Ref) and not self.member(shape, meta.name):
                return add_meta(resolve(shape, self.definitions))
            elif isinstance(shape, Union):
                return union_of(map(add_meta, shape.arms))
            elif isinstance(shape, Record) and meta.name not in shape.names:
                return shape.with_member(meta)
            return shape

        params = call.record.get("params") or Member("params", Record(), False)
        params = Member("params", add_meta(params.shape), params.required or meta.required)
        return replace(call, record=call.record.with_member(params))


@dataclass(frozen=True)
class _ChannelLinker(_ExtensionLinker):
    """On a channel of its own, no revision's bookkeeping applies, and `_meta` is a plain object."""

    def result(self, request: str) -> Shape | None:
        self.definitions.setdefault(f"{request.removesuffix('Request')}Result", Record())
        return super().result(request)

    def result_members(self) -> tuple[Member, ...]:
        return (_FREE_META,)

    def meta(self, call: Call) -> Member | None:
        return _FREE_META
