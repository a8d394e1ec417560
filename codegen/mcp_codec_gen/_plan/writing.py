"""Plans the writers: models to JSON that the revision allows."""

from dataclasses import dataclass

from .._merge.merge import models_in
from .._merge.protocol import UNKNOWN_CONTENT, Field, Model, View, package_of
from .._merge.widen import is_narrower
from .._naming import literal, tuple_of
from .._shapes import (
    AnyValue,
    Array,
    Member,
    ModelRef,
    Never,
    Null,
    Record,
    Shape,
    arms_of,
    constant_of,
    is_nullable,
    union_of,
)
from .checks import Checks, describe, holds_open_data
from .converters import Converters
from .decisions import FieldUse
from .gaps import GapPlan, Gaps
from .members import members_constant
from .scope import Call, Scope, stem


@dataclass(frozen=True)
class Guard:
    """`if condition: statement`."""

    condition: str
    statement: str


@dataclass(frozen=True)
class Handler:
    """`except exception as misfit`: write `replacement` instead of the model."""

    exception: str
    replacement: str


@dataclass(frozen=True)
class WriteMember:
    key: str
    variable: str
    field: str
    expression: str
    required: bool
    handlers: tuple[Handler, ...] = ()
    omit_when_emptied: bool = False
    constant: str = ""  # the literal, if a guard has checked the member already


@dataclass(frozen=True)
class ModelWriter:
    name: str
    model: str
    members: str
    coerce: str
    gates: tuple[Guard, ...]
    fills: tuple[Guard, ...]
    fixed: tuple[WriteMember, ...]  # those that the dict starts with
    added: tuple[WriteMember, ...]

    @property
    def fetched(self) -> list[WriteMember]:
        return [m for m in (*self.fixed, *self.added) if m.required and not m.constant]


@dataclass(frozen=True)
class UnionWriter:
    name: str
    table: str
    writers: dict[str, str]  # by class
    gaps: dict[str, str]  # for the classes that the revision lacks here
    otherwise: str


class Writers(Converters):
    verb = "write"

    def __init__(self, scope: Scope, gaps: Gaps, checks: Checks) -> None:
        super().__init__(scope, gaps, checks)
        self.unions: list[UnionWriter] = []
        self.bridging: dict[str, str] = {}  # a writer for each type that it takes only by a remedy
        self.models = [self._model(m, view) for m in scope.models() for view in scope.views(m)]

    def _plain(self, shape: Shape, hint: str) -> Call:
        if shape == AnyValue():
            return Call("check.json_value")
        if shape == Record():
            return Call(
                "check.json_object",
                test=lambda value: f"type({value}) is dict and is_plain_object({value})",
            )
        if holds_open_data(shape):
            return Call("check.json_with", (self.checks.by_name(shape, hint),))
        return self.checks.call(shape, hint)

    def _model(self, model: Model, view: View) -> ModelWriter:
        name = self.scope.function(self.verb, ModelRef(model.key, view.variant))
        constants: list[Guard] = []
        gates: list[Guard] = []
        fills: list[Guard] = []
        members = []
        for field in model.fields:
            use = self.scope.decisions.use(model, field)
            member = view.record.get(field.wire_name)
            if member is None:
                gates.append(self._lacking(model, field, use))
                continue
            gates += self._special_cases(model, field, member)
            if (gap := self._narrowing(model, field, member)) and _lacks_array(member, field):
                is_array = f"type(value.{field.name}) in (list, tuple)"
                gates.insert(0, Guard(is_array, f"return {gap.name}.unwrap(value, at, {name})"))
            written = self._member(model, field, member, use)
            if written.constant:
                call = self.member_call(model, field, member)
                check = call.on(f"value.{field.name}", f"(at, {written.key})")
                constants.append(Guard(f"value.{field.name} != {written.constant}", check))
            elif member.required and use.may_be_absent:
                fills += self._fill(model, field, member, use)
            members.append(written)
        kind = self.scope.class_of(model.key)
        coerce = Call("check.model_or_dict" if model.free_form else "check.model", (kind,))
        fixed = tuple(member for member in members if member.required and not member.handlers)
        return ModelWriter(
            name,
            kind,
            f"members.{members_constant(model.key, view.variant)}",
            coerce.on("value", "at"),
            (*constants, *gates),
            tuple(fills),
            fixed,
            tuple(member for member in members if member not in fixed),
        )

    def _container(self, shape: Array | Record, widest: Shape, hint: str) -> Call:
        item = shape.item if isinstance(shape, Array) else None
        if (
            isinstance(item, ModelRef)
            and shape == widest == Array(item)
            and (gap := self._splitting(item))
        ):
            return Call(f"{gap.name}.split_each", (self.scope.function(self.verb, item),))
        return super()._container(shape, widest, hint)

    def _splitting(self, ref: ModelRef) -> GapPlan | None:
        """The gap whose rewrite may make several of this model out of one."""
        model, record = self.scope.protocol.models[ref.model], self.scope.record(ref)
        for field in model.fields if package_of(model.key) == self.scope.package else ():
            member = record.get(field.wire_name)
            if member and _lacks_array(member, field):
                return self._narrowing(model, field, member)
        return None

    def _narrowing(self, model: Model, field: Field, member: Member) -> GapPlan | None:
        if self.scope.is_any or not _is_narrowed(
            member, field, self.scope.decisions.use(model, field)
        ):
            return None
        return self.gaps.narrower_member(model, field)

    def _lacking(self, model: Model, field: Field, use: FieldUse) -> Guard:
        gap = self.gaps.lacking_member(model, field)
        present = f"value.{field.name} is not None"
        if use.default is not None:
            present = f"value.{field.name} not in {literal((use.default, None))}"
        if not gap.remedies:
            return Guard(present, f"raise {gap.name}.refusal(at)")
        if any(remedy.rewrite for remedy in gap.remedies):
            return Guard(present, f"value = {gap.name}.bridge(value, at)")
        return Guard(present, f"{gap.name}.drop(at)")

    def _special_cases(self, model: Model, field: Field, member: Member) -> list[Guard]:
        if self.scope.is_any:
            return []
        guards = [
            Guard(
                f"value.{field.name} == {literal(value)}", f"value = {gap.name}.bridge(value, at)"
            )
            for value, gap in self.gaps.retired_values(model, field)
        ]
        if isinstance(member.shape, ModelRef):
            child = self.scope.protocol.models[member.shape.model]
            for lacks in self._lacking_fields(member.shape):
                if gap := self.gaps.cases_within(model, field, child, lacks):
                    present = f"value.{field.name} is not None"
                    guards.append(Guard(present, f"value = {gap.name}.bridge(value, at)"))
        return guards

    def _lacking_fields(self, ref: ModelRef) -> list[Field]:
        names = self.scope.record(ref).names
        return [f for f in self.scope.protocol.models[ref.model].fields if f.wire_name not in names]

    def _fill(self, model: Model, field: Field, member: Member, use: FieldUse) -> list[Guard]:
        """What happens when a member that the revision requires is `None`."""
        name = self.scope.variable(field)
        if (constant := constant_of(member.shape)) is not None:
            return [Guard(f"{name} is None", f"{name} = {literal(constant)}")]
        rule = self.scope.decisions.requirement(model, field)
        gap = self.gaps.required_member(model, field, rule)
        if is_nullable(member.shape) and not use.explicit_null:
            return []
        if rule is not None and rule.fill_with_revision:
            others = tuple(r for r in self.scope.protocol.revisions if r != self.scope.revision)
            statement = f"{name} = {literal(self.scope.revision)}"
            return [Guard(f"{name} in {literal((None, *others))}", statement)]
        if rule is None or rule.fill is None or rule.loss == "meaning":
            return [Guard(f"{name} is None", f"raise {gap.name}.refusal(at)")]
        value = literal(rule.fill)
        if rule.fill == {}:
            value = f"{self.scope.class_of(models_in([field.shape])[0])}()"
        if rule.loss != "bookkeeping":
            value = f"{gap.name}.fill({value}, at)"
        return [Guard(f"{name} is None", f"{name} = {value}")]

    def _member(self, model: Model, field: Field, member: Member, use: FieldUse) -> WriteMember:
        decisions = self.scope.decisions
        name, key = self.scope.variable(field), literal(member.name)
        is_default = isinstance(use.default, str) and constant_of(member.shape) == use.default
        handlers = []
        if decisions.is_advisory(model, field) and use.may_be_absent:
            replacement = f"without_unknown(value, {literal(field.name)}, misfit)"
            handlers.append(Handler("check.UnknownValue", replacement))
        gap = self._narrowing(model, field, member)
        if gap and gap.remedies and not _lacks_array(member, field):
            handlers.append(Handler("check.Misfit", f"{gap.name}.narrow(value, at, misfit)"))
        return WriteMember(
            key,
            name,
            field.name,
            self.member_call(model, field, member).expression(name, f"(at, {key})"),
            member.required,
            tuple(handlers),
            not member.required
            and decisions.is_omitted_when_emptied(model, field)
            and isinstance(member.shape, ModelRef)
            and bool(self._lacking_fields(member.shape)),
            (
                literal(use.default)
                if member.required and is_default and not use.may_be_absent
                else ""
            ),
        )

    def model_call(self, shape: Shape, model: str) -> Call:
        """Where a revision splits a model into cases, the one that keeps most members goes first."""
        refs = [arm for arm in arms_of(shape) if isinstance(arm, ModelRef) and arm.model == model]
        if len(refs) == 1:
            return Call(self.scope.function(self.verb, refs[0]))
        refs.sort(key=lambda ref: -len(self.scope.record(ref).members))
        return Call("unions.first_fit", tuple(self.scope.function(self.verb, ref) for ref in refs))

    def model_function(self, shape: Shape, model: str) -> str:
        return self._named(self.model_call(shape, model), Never(), f"{stem(model)}_cases")

    def _union_call(self, name: str) -> Call:
        return Call(name, by_class=_table_of(name))

    def _union(self, name: str, shape: Shape, widest: Shape, hint: str) -> None:
        classes = self.scope.class_of
        table = {classes(model): self.model_function(shape, model) for model in models_in([shape])}
        lacking = self.lacking_arms(shape, widest, hint)
        for key, gap in lacking.items():
            if gap.remedies:
                self.bridging.setdefault(key, name)
        kinds = tuple_of([*table, *map(classes, lacking)])
        others = self.other_arms(shape, widest, hint)
        arrays = [function for arm, function in others if isinstance(arm, Array | AnyValue)]
        if len(arrays) == 1:
            table["list"] = arrays[0]
        what = describe(union_of(arm for arm in arms_of(shape) if arm != ModelRef(UNKNOWN_CONTENT)))
        arguments = (literal(what), name, kinds, *(function for _, function in others))
        self.unions.append(
            UnionWriter(
                name,
                _table_of(name),
                table,
                {classes(key): gap.name for key, gap in lacking.items()},
                Call("unions.write_other", arguments).on("value", "at"),
            )
        )


def _table_of(function: str) -> str:
    return function.removeprefix("write_").upper()


def _lacks_array(member: Member, field: Field) -> bool:
    """Whether the revision takes one item where others also take an array."""
    takes_one = not any(isinstance(arm, Array | AnyValue) for arm in arms_of(member.shape))
    return takes_one and any(isinstance(arm, Array) for arm in arms_of(field.shape))


def _is_narrowed(member: Member, field: Field, use: FieldUse) -> bool:
    """A null that stands for `None` is no value that another revision could lack."""
    shape = member.shape
    if is_nullable(field.shape) and not use.explicit_null and not member.required:
        shape = union_of([shape, Null()])
    return is_narrower(shape, field.shape)
