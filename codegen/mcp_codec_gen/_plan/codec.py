"""Plans one package of readers and writers, and the tables through which the runtime finds them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from .._merge.merge import models_in
from .._merge.protocol import (
    CUSTOM_NOTIFICATION,
    CUSTOM_REQUEST,
    Exchange,
    Method,
)
from .._merge.widen import is_narrower, widen
from .._naming import literal
from .._shapes import (
    Array,
    ModelRef,
    Record,
    Scalar,
    Shape,
    arms_of,
    constant_of,
    has_models,
)
from .checks import Checks
from .decisions import feature_of
from .gaps import GapPlan, Gaps
from .members import MembersPlan, members_constant, plan_members
from .reading import Readers
from .scope import Scope, stem, widest_exchange
from .writing import Writers

Table = dict[str, str]  # both sides are Python expressions


@dataclass(frozen=True)
class MethodPlan:
    name: str
    senders: tuple[str, ...]
    model: str
    read: str
    write: str
    read_result: str
    result_writers: Table
    echoed: tuple[str, ...]


@dataclass(frozen=True)
class AddedResultPlan:
    method: str
    key: str
    tag: Scalar | None
    model: str
    read: str
    write: str


@dataclass(frozen=True)
class CodecPlan:
    scope: Scope
    checks: Checks
    readers: Readers
    writers: Writers
    members: tuple[MembersPlan, ...]
    gaps: tuple[GapPlan, ...]
    differences: tuple[GapPlan, ...]  # the gaps again, once for each place
    methods: tuple[MethodPlan, ...]
    added_results: tuple[AddedResultPlan, ...]
    check_id: str
    no_batches: str
    tables: dict[str, Table]


def plan_codec(scope: Scope) -> CodecPlan:
    return _Planner(scope).plan()


class _Planner:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.protocol = scope.protocol
        self.gaps = Gaps(scope)
        self.checks = Checks(scope)
        self.readers = Readers(scope, self.gaps, self.checks)
        self.writers = Writers(scope, self.gaps, self.checks)

    def plan(self) -> CodecPlan:
        scope, protocol = self.scope, self.protocol
        methods = tuple(self._method(m, e) for m in scope.methods() if (e := scope.exchange(m)))
        added = tuple(self._added_results())
        views = {m.key: ModelRef(m.key, scope.views(m)[0].variant) for m in scope.models()}
        tables = {
            "readers": {scope.class_of(key): self._reader(ref) for key, ref in views.items()},
            "writers": {scope.class_of(key): self._writer(ref) for key, ref in views.items()},
            "members": {scope.class_of(key): self._members(ref) for key, ref in views.items()},
        }
        tables["readers"] |= self._alias_readers()
        for key, function in self.writers.bridging.items():
            tables["writers"].setdefault(scope.class_of(key), f"write.{function}")
        tables |= self._member_functions() if scope.is_any else self._absences()
        batches = scope.is_any or scope.package or scope.revision in protocol.batches
        no_batches = "" if batches else self.gaps.no_batches().name
        ids = protocol.response_ids
        identifier = widen(ids.values()) if scope.is_any else ids[scope.revision]
        check_id = self.checks.by_name(identifier, "response_id")
        members = tuple(plan_members(scope, self.gaps, self.checks))
        return CodecPlan(
            scope,
            self.checks,
            self.readers,
            self.writers,
            members,
            tuple(gap for _, gap in sorted(self.gaps.found.items())),
            tuple(dict.fromkeys(self.gaps.places)),
            methods,
            added,
            check_id,
            no_batches,
            tables,
        )

    def _reader(self, ref: ModelRef) -> str:
        return _outside("read", self.scope.function("read", ref))

    def _writer(self, ref: ModelRef) -> str:
        return _outside("write", self.scope.function("write", ref))

    def _members(self, ref: ModelRef) -> str:
        return f"members.{members_constant(ref.model, ref.variant)}"

    def _method(self, method: Method, exchange: Exchange) -> MethodPlan:
        message = _refs(exchange.message)[0]
        read_result, writers = "", {}
        if exchange.result is not None:
            hint = f"{stem(message.model).removesuffix('_request')}_answer"
            # A result that only other revisions have is not read: no caller would expect it.
            own = replace(widen([exchange.result]), alias="")
            read_result = _outside("read", self.readers.by_name(exchange.result, own, hint))
            for model in models_in([exchange.result]):
                function = self.writers.model_function(exchange.result, model)
                writers[self.scope.class_of(model)] = _outside("write", function)
        echoed = models_in(self._echoed_results()) if exchange.echoes_results else []
        return MethodPlan(
            method.name,
            exchange.senders,
            self.scope.class_of(message.model),
            self._reader(message),
            self._writer(message),
            read_result,
            writers,
            tuple(map(self.scope.class_of, echoed)),
        )

    def _echoed_results(self) -> list[ModelRef]:
        """The results of the requests that can be answered later, through another method."""
        deferring = set(self.protocol.conventions.results.answers_params_with.values())
        return [
            ref
            for method in self.scope.methods()
            if (exchange := self.scope.exchange(method)) and exchange.result
            if deferring.intersection(models_in([exchange.result]))
            for ref in _refs(exchange.result)
            if ref.model not in deferring
        ]

    def _added_results(self) -> Iterator[AddedResultPlan]:
        key = self.protocol.conventions.results.tag
        found = {
            (added.method, replace(ref, variant="") if self.scope.is_any else ref): None
            for added in self.protocol.added_results
            if added.package == self.scope.package
            if self.scope.is_any or added.revision == self.scope.revision
            for ref in _refs(added.result)
        }
        for method, ref in found:
            member = self.scope.record(ref).get(key)
            tag = constant_of(member.shape) if member else None
            model = self.scope.class_of(ref.model)
            yield AddedResultPlan(method, key, tag, model, self._reader(ref), self._writer(ref))

    def _alias_readers(self) -> Table:
        """Named unions, each read as at the first place where it stands."""
        table: Table = {}
        places = [
            (own, wide)
            for model in self.scope.models()
            for field in model.fields
            if (member := self.scope.views(model)[0].record.get(field.wire_name))
            for own, wide in _side_by_side(member.shape, field.shape)
            if wide.alias in self.protocol.aliases and has_models(own)
        ]
        for own, wide in places:
            if not isinstance(self.protocol.aliases[wide.alias].shape, ModelRef):
                function = self.readers.by_name(own, wide, stem(wide.alias))
                table.setdefault(self.scope.class_of(wide.alias), _outside("read", function))
        return dict(sorted(table.items()))

    def _member_functions(self) -> dict[str, Table]:
        """For the members that differ between revisions."""
        readers: Table = {}
        writers: Table = {}
        strays: Table = {}
        for model in self.scope.models():
            record = self.scope.views(model)[0].record
            for field, member in zip(model.fields, record.members, strict=True):
                own = [view.record.get(field.wire_name) for view in model.views]
                if any(m is None or is_narrower(m.shape, field.shape) for m in own):
                    key = literal(feature_of(model, field))
                    readers[key] = _outside(
                        "read", self.readers.member_function(model, field, member)
                    )
                    writers[key] = _outside(
                        "write", self.writers.member_function(model, field, member)
                    )
                    if field.revisions != model.revisions:
                        strays[key] = readers[key]
        return {"member_readers": readers, "member_writers": writers, "stray_readers": strays}

    def _absences(self) -> dict[str, Table]:
        methods: Table = {}
        results: Table = {}
        for method in self.scope.methods():
            here, widest = self.scope.exchange(method), widest_exchange(method)
            gap = None
            for sender in widest.senders:
                if here is None or sender not in here.senders:
                    having = frozenset(
                        revision
                        for revision, exchange in method.exchanges.items()
                        if here is None or sender in exchange.senders
                    )
                    gap = self.gaps.lacking_method(method.name, sender if here else "", having)
                    methods[literal((sender, method.name))] = gap.name
            own = models_in([here.result]) if here else []
            for ref in _refs(widest.result) if widest.result else ():
                if ref.model not in own:
                    if here is not None:
                        gap = self.gaps.lacking_type(ref.model, ref.revisions, own, method.name)
                    if gap is not None:
                        results[f"({literal(method.name)}, {self.scope.class_of(ref.model)})"] = (
                            gap.name
                        )
        return {"absent_methods": methods, "absent_results": results, "meta_members": self._meta()}

    def _meta(self) -> Table:
        """Custom messages carry the same `_meta` as the protocol's own."""
        roots, table = self.protocol.conventions.roots, {}
        for custom, params in (
            (CUSTOM_REQUEST, roots.request_params),
            (CUSTOM_NOTIFICATION, roots.notification_params),
        ):
            model = self.protocol.models.get(params)
            for view in self.scope.views(model)[:1] if model and not self.scope.package else ():
                meta = view.record.get("_meta")
                if meta and isinstance(meta.shape, ModelRef):
                    table[self.scope.class_of(custom)] = self._members(meta.shape)
        return table


def _refs(shape: Shape) -> list[ModelRef]:
    return [arm for arm in arms_of(shape) if isinstance(arm, ModelRef)]


def _side_by_side(own: Shape, widest: Shape) -> Iterator[tuple[Shape, Shape]]:
    """Each place in a revision's shape, with what all revisions allow there."""
    yield own, widest
    for arm, wide in product(arms_of(own), arms_of(widest)):
        if isinstance(arm, Array) and isinstance(wide, Array):
            yield from _side_by_side(arm.item, wide.item)
        elif isinstance(arm, Record) and isinstance(wide, Record):
            yield from _side_by_side(arm.rest, wide.rest)


def _outside(module: str, function: str) -> str:
    """A function as the tables refer to it."""
    if function.startswith("core."):
        return f"core_{module}.{function.removeprefix('core.')}"
    return function if "." in function else f"{module}.{function}"
