"""Finds what a schema puts on the wire: its envelopes, its methods and their results."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal

from .._errors import SpecError
from .._shapes import (
    Array,
    Enum,
    Member,
    Record,
    Ref,
    Shape,
    Union,
    accepts,
    constant_of,
    map_children,
    union_of,
    walk,
)
from .flatten import flatten, named_arms, resolve
from .parse import Schema
from .roots import message_unions, with_usual_roots
from .settings import Conventions, Manifest, Sender

Kind = Literal["request", "notification"]


@dataclass(frozen=True)
class Call:
    """A method as one revision defines it."""

    method: str
    kind: Kind
    senders: tuple[Sender, ...]
    definition: str
    record: Record  # as a frame, which a nested request of the same definition need not be
    result: Shape | None  # None where no definition is named after the request
    other_results: tuple[Shape, ...] = ()


@dataclass(frozen=True)
class Envelopes:
    request: Record
    notification: Record
    response: Record
    error: Record
    batches: bool


@dataclass(frozen=True)
class Wire:
    """One revision, or one extension of it, ready to merge.

    An extension's own definitions are named `<package>.<Name>`, beside those of its revision.
    """

    revision: str
    schema: Schema
    definitions: Mapping[str, Shape]
    envelopes: Envelopes
    calls: tuple[Call, ...]
    standalone: tuple[str, ...]
    spare_results: tuple[str, ...] = ()  # those that no request is named like
    package: str = ""
    added_results: tuple[tuple[str, str], ...] = ()  # method, definition


def link(revision: str, schema: Schema, conventions: Conventions) -> Wire:
    roots = conventions.roots
    definitions = with_usual_roots(schema, flatten(schema), roots)
    linker = _Linker(
        schema, definitions, _envelopes(schema, definitions, roots.message), conventions
    )
    calls = linker.calls(message_unions(schema, definitions, roots))
    for name, tag in conventions.results.tags.items():
        linker.tag_result(name, tag)
    standalone = tuple(name for name in roots.standalone if name in definitions)
    spare = linker.spare_results(calls)
    return Wire(revision, schema, definitions, linker.envelopes, calls, standalone, spare)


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
    linker = _Linker(schema, definitions, host.envelopes, conventions, package)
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


def _envelopes(schema: Schema, definitions: Mapping[str, Shape], root: str) -> Envelopes:
    arms = [arm for _, arm in named_arms(Ref(root), definitions)]

    def having(*keys: str, without: str = "") -> Record:
        for arm in arms:
            if isinstance(arm, Record) and arm.names >= set(keys) and without not in arm.names:
                return arm
        raise schema.error(root, f"has no alternative with the members {', '.join(keys)}")

    response = having("result", "id")
    for name in sorted(response.names - {"jsonrpc", "id", "result"}):
        raise schema.error(root, f"a response has the member {name}, beyond those of JSON-RPC")
    return Envelopes(
        request=having("method", "id", "jsonrpc"),
        notification=having("method", "jsonrpc", without="id"),
        response=response,
        error=having("error"),
        batches=any(isinstance(arm, Array) for arm in arms),
    )


@dataclass(frozen=True)
class _Linker:
    """Completes `definitions` in place with what the schema leaves implicit."""

    schema: Schema
    definitions: dict[str, Shape]
    envelopes: Envelopes
    conventions: Conventions
    package: str = ""  # of an extension

    def member(self, shape: Shape, name: str) -> Member | None:
        record = resolve(shape, self.definitions)
        return record.get(name) if isinstance(record, Record) else None

    def constant(self, definition: str, name: str) -> str | None:
        member = self.member(Ref(definition), name)
        value = member and constant_of(resolve(member.shape, self.definitions))
        return value if isinstance(value, str) else None

    def calls(self, listed: Iterable[tuple[Sender, str]]) -> tuple[Call, ...]:
        calls: dict[str, Call] = {}
        for sender, union in list(listed):
            for name, record in named_arms(Ref(union), self.definitions):
                method = self.constant(name, "method") if name else None
                if method is None or not isinstance(record, Record):
                    cause = f'{name or "an alternative"} is not an object with a constant "method"'
                    raise self.schema.error(union, cause)
                call = calls.get(method) or self.call(method, name, record, union)
                calls[method] = replace(call, senders=tuple(sorted({*call.senders, sender})))
        return tuple(call for _, call in sorted(calls.items()))

    def call(self, method: str, name: str, record: Record, union: str) -> Call:
        if name == union and not self.package:
            # A union of one is written out in full, beside the definition that it repeats.
            twins = (n for n, shape in self.definitions.items() if shape == record and n != name)
            name = next(twins, name)
        is_request = "id" in record.names or any(n.endswith("Request") for n in (name, union))
        envelope = self.envelopes.request if is_request else self.envelopes.notification
        for member in envelope.members:
            if member.name == "params":
                record = record.with_member(record.get(member.name) or member)
            elif member.name not in record.required:
                record = record.with_member(
                    replace(record.get(member.name) or member, required=True)
                )
        if not is_request:
            return Call(method, "notification", (), name, record, None)
        result = self.result(name)
        return Call(method, "request", (), name, record, result, self.other_results(record))

    def result(self, request: str) -> Shape | None:
        """The schemas tie a result to its request by name alone."""
        stem = request.removesuffix("Request")
        named = Ref(f"{stem}Result") if f"{stem}Result" in self.definitions else None
        response = f"{stem}ResultResponse"
        frames = named_arms(Ref(response), self.definitions) if response in self.definitions else []
        held = [member.shape for _, frame in frames if (member := self.member(frame, "result"))]
        result = union_of(held) if held else named
        if result is None:
            return None
        if self.package:
            self.extend_open_result(f"{stem}Result")
        names = [name for name, _ in named_arms(result, self.definitions)]
        ordinary = [name for name in names if name not in self.conventions.results.tags]
        for name in ordinary:
            if len(ordinary) == 1 or Ref(name) == named:
                self.tag_result(name, self.conventions.results.usual)
        return result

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

    def other_results(self, request: Record) -> tuple[Shape, ...]:
        params = request.get("params")
        arms = named_arms(params.shape, self.definitions) if params else []
        return tuple(
            Ref(result)
            for trigger, result in self.conventions.results.answers_params_with.items()
            if result in self.definitions and any(self.member(arm, trigger) for _, arm in arms)
        )

    def spare_results(self, calls: Iterable[Call]) -> tuple[str, ...]:
        def names(shapes: Iterable[Shape | None]) -> set[str]:
            arms = (named_arms(shape, self.definitions) for shape in shapes if shape is not None)
            return {name for named in arms for name, arm in named if isinstance(arm, Record)}

        roots, kinds = self.conventions.roots, self.conventions.results
        listed = names(Ref(union) for union in roots.results if union in self.definitions)
        claimed = names(shape for call in calls for shape in (call.result, *call.other_results))
        spare = sorted(listed - claimed - {"", roots.open_result, *kinds.tags})
        for name in spare:
            self.tag_result(name, kinds.usual)
        return tuple(spare)

    def tag_result(self, name: str, value: str) -> None:
        """The schemas type a result's tag as any string, though only one value is right."""
        record = self.definitions.get(name)
        if not isinstance(record, Record) or name == self.conventions.roots.open_result:
            return
        tag = record.get(self.conventions.results.tag)
        if tag and accepts(resolve(tag.shape, self.definitions), value):
            self.definitions[name] = record.with_member(replace(tag, shape=Enum((value,))))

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
