"""Links an extension to the revision that hosts it."""

from dataclasses import dataclass, replace
from functools import reduce

from .._errors import SpecError
from .._shapes import (
    Enum,
    Member,
    Record,
    Ref,
    Shape,
    Union,
    constant_of,
    map_children,
    union_of,
    walk,
)
from .flatten import flatten
from .link import Call, Linker, Wire
from .parse import Schema
from .settings import Conventions, Manifest, Sender


def link_extension(
    package: str, schema: Schema, manifest: Manifest, host: Wire, conventions: Conventions
) -> Wire:
    """Link an extension whose `schema` holds only its own definitions."""

    def qualify(shape: Shape) -> Shape:
        if isinstance(shape, Ref) and shape.name in schema.definitions:
            return replace(shape, name=f"{package}.{shape.name}")
        return map_children(shape, qualify)

    def own(name: str) -> str:
        if name not in schema.definitions:
            raise SpecError(schema.source, f"extension.toml names {name}, which is not defined")
        return f"{package}.{name}"

    qualified = {own(name): qualify(shape) for name, shape in schema.definitions.items()}
    definitions = flatten(replace(schema, definitions={**host.definitions, **qualified}))
    # Tools that write extensions' schemas repeat a definition where they could refer to it.
    repeated = {
        definitions[name]: Ref(name)
        for name in qualified
        if isinstance(definitions[name], Union | Enum) or _has_constant(definitions[name])
    }

    def refer(shape: Shape) -> Shape:
        return map_children(shape, lambda child: repeated.get(child) or refer(child))

    definitions |= {name: refer(definitions[name]) for name in qualified}
    linker = _ExtensionLinker(schema, definitions, host.envelopes, conventions, package)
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
    standalone = tuple(map(own, manifest.standalone))
    return Wire(
        host.revision, schema, definitions, host.envelopes, calls, standalone, (), package, added
    )


def without_copies(schema: Schema, host: Schema) -> Schema:
    """Leave out the definitions that only repeat the host's, so that both share one type."""
    copies = {n for n, shape in schema.definitions.items() if host.definitions.get(n) == shape}
    while altered := {
        name
        for name in copies
        for part in walk(schema.definitions[name])
        if isinstance(part, Ref) and part.name in schema.definitions.keys() - copies
    }:
        copies -= altered
    own = {name: shape for name, shape in schema.definitions.items() if name not in copies}
    return replace(schema, definitions=own)


def _has_constant(shape: Shape) -> bool:
    return isinstance(shape, Record) and any(constant_of(m.shape) for m in shape.members)


@dataclass(frozen=True)
class _ExtensionLinker(Linker):
    def result(self, request: str) -> Shape | None:
        self.extend_open_result(f"{request.removesuffix('Request')}Result")
        return super().result(request)

    def extend_open_result(self, name: str) -> None:
        """An extension's results have the members of every other result of their revision."""
        base = self.definitions[self.conventions.roots.open_result]
        assert isinstance(base, Record)

        def extended(shape: Shape) -> Shape:
            if isinstance(shape, Ref) and shape.name.startswith(f"{self.package}."):
                self.extend_open_result(shape.name)
            elif isinstance(shape, Union):
                return map_children(shape, extended)
            elif isinstance(shape, Record):
                return reduce(
                    Record.with_member,
                    (m for m in base.members if m.name not in shape.names),
                    shape,
                )
            return shape

        if name in self.definitions:
            self.definitions[name] = extended(self.definitions[name])

    def with_meta(self, call: Call) -> Call:
        """An extension's messages carry the `_meta` of every other message of their revision."""
        roots = self.conventions.roots
        base = roots.request_params if call.kind == "request" else roots.notification_params
        meta = self.member(Ref(base), "_meta") if base in self.definitions else None
        if meta is None:
            return call

        def add_meta(shape: Shape) -> Shape:
            if isinstance(shape, Ref) and shape.name.startswith(f"{self.package}."):
                self.definitions[shape.name] = add_meta(self.definitions[shape.name])
            elif isinstance(shape, Union):
                return union_of(map(add_meta, shape.arms))
            elif isinstance(shape, Record) and "_meta" not in shape.names:
                return shape.with_member(meta)
            return shape

        params = call.record.get("params") or Member("params", Record(), False)
        params = Member("params", add_meta(params.shape), params.required or meta.required)
        return replace(call, record=call.record.with_member(params))
