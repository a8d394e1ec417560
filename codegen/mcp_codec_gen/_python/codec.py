"""Lowers one codec: its readers and writers, and the tables in which the runtime finds them."""

from dataclasses import dataclass

from .._merge.widen import is_narrower
from .._plan.decisions import feature_of
from .._plan.facts import AddedResultPlan, MethodPlan
from .._shapes import ModelRef, Scalar
from .checks import Checks
from .converters import hint_for
from .gaps import Gaps, GapSource
from .members import MembersSource, lower_members
from .naming import attributes_of, literal, stem
from .reading import Readers
from .scope import Scope
from .writing import Writers

Table = dict[str, str]  # both sides are expressions


@dataclass(frozen=True)
class MethodSource:
    name: str
    senders: tuple[str, ...]
    model: str
    read: str
    write: str
    read_result: str
    result_writers: Table
    echoed: tuple[str, ...]


@dataclass(frozen=True)
class AddedResultSource:
    method: str
    key: str
    tag: Scalar | None
    model: str
    read: str
    write: str


@dataclass(frozen=True)
class CodecSource:
    scope: Scope
    checks: Checks
    readers: Readers
    writers: Writers
    members: tuple[MembersSource, ...]
    gaps: tuple[GapSource, ...]
    methods: tuple[MethodSource, ...]
    added_results: tuple[AddedResultSource, ...]
    check_id: str
    no_batches: str
    tables: dict[str, Table]


def lower_codec(scope: Scope) -> CodecSource:
    return _Lowering(scope).source()


class _Lowering:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.gaps = Gaps(scope)
        self.checks = Checks(scope)
        self.readers = Readers(scope, self.gaps, self.checks)
        self.writers = Writers(scope, self.gaps, self.checks)

    def source(self) -> CodecSource:
        scope, codec = self.scope, self.scope.codec
        methods = tuple(map(self._method, codec.methods))
        views: dict[str, ModelRef] = {}
        for view in codec.views:
            views.setdefault(scope.class_of(view.ref.model), view.ref)
        tables = {
            "readers": {kind: self._reader(ref) for kind, ref in views.items()},
            "writers": {kind: self._writer(ref) for kind, ref in views.items()},
            "members": {kind: f"members.{scope.members(ref)}" for kind, ref in views.items()},
        }
        tables["readers"] |= self._alias_readers()
        for key, function in self.writers.bridging.items():
            tables["writers"].setdefault(scope.class_of(key), f"write.{function}")
        tables |= self._member_functions() if codec.is_any else self._absences()
        no_batches = self.gaps.name(codec.no_batches) if codec.no_batches else ""
        check_id = self.checks.by_name(codec.response_id, "response_id")
        members = tuple(lower_members(scope, self.gaps, self.checks, v) for v in codec.views)
        return CodecSource(
            scope,
            self.checks,
            self.readers,
            self.writers,
            members,
            self.gaps.sources(),
            methods,
            tuple(map(self._added_result, codec.added_results)),
            check_id,
            no_batches,
            tables,
        )

    def _reader(self, ref: ModelRef) -> str:
        return _outside("read", self.scope.function("read", ref))

    def _writer(self, ref: ModelRef) -> str:
        return _outside("write", self.scope.function("write", ref))

    def _method(self, method: MethodPlan) -> MethodSource:
        class_of = self.scope.class_of
        hint = f"{stem(method.message.model).removesuffix('_request')}_answer"
        return MethodSource(
            method.name,
            method.senders,
            class_of(method.message.model),
            self._reader(method.message),
            self._writer(method.message),
            _outside("read", self.readers.by_name(method.result, hint)) if method.result else "",
            {
                class_of(refs[0].model): _outside("write", self.writers.model_function(refs))
                for refs in method.results
            },
            tuple(map(class_of, method.echoed)),
        )

    def _added_result(self, added: AddedResultPlan) -> AddedResultSource:
        model = self.scope.class_of(added.ref.model)
        read, write = self._reader(added.ref), self._writer(added.ref)
        return AddedResultSource(added.method, added.key, added.tag, model, read, write)

    def _alias_readers(self) -> Table:
        table = {
            self.scope.class_of(alias): _outside("read", self.readers.by_name(form, stem(alias)))
            for alias, form in self.scope.codec.aliases
        }
        return dict(sorted(table.items()))

    def _member_functions(self) -> dict[str, Table]:
        """For the members that differ between revisions."""
        readers: Table = {}
        writers: Table = {}
        strays: Table = {}
        for view in self.scope.codec.views:
            model = self.scope.protocol.models[view.ref.model]
            for field, member in zip(attributes_of(model), view.present, strict=True):
                own = [other.record.get(field.wire_name) for other in model.views]
                if any(m is None or is_narrower(m.shape, field.shape) for m in own):
                    key, hint = literal(feature_of(model, field)), hint_for(model.key, field)
                    readers[key] = _outside("read", self.readers.by_name(member.form, hint))
                    writers[key] = _outside("write", self.writers.by_name(member.form, hint))
                    if field.revisions != model.revisions:
                        strays[key] = readers[key]
        return {"member_readers": readers, "member_writers": writers, "stray_readers": strays}

    def _absences(self) -> dict[str, Table]:
        scope, codec, name = self.scope, self.scope.codec, self.gaps.name
        return {
            "absent_methods": {
                literal((sender, gap.feature)): name(gap) for sender, gap in codec.absent_methods
            },
            "absent_results": {
                f"({literal(method)}, {scope.class_of(result)})": name(gap)
                for method, result, gap in codec.absent_results
            },
            "meta_members": {
                scope.class_of(custom): f"members.{scope.members(ref)}"
                for custom, ref in codec.custom_meta
            },
        }


def _outside(module: str, function: str) -> str:
    """A function as the tables refer to it."""
    if function.startswith("core."):
        return f"core_{module}.{function.removeprefix('core.')}"
    return function if "." in function else f"{module}.{function}"
