"""Plans the readers: JSON to models."""

from dataclasses import dataclass, replace

from .._merge.merge import models_in
from .._merge.protocol import UNKNOWN_CONTENT, Field, Model, View
from .._merge.widen import is_narrower
from .._naming import literal
from .._shapes import (
    AnyValue,
    Array,
    Enum,
    Member,
    ModelRef,
    Record,
    Scalar,
    Shape,
    Union,
    arms_of,
    constant_of,
    is_nullable,
    without_null,
)
from .checks import Checks, describe, membership_test
from .converters import Converters
from .dispatch import Arm, Branch, Dispatch, dispatch
from .gaps import Gaps
from .members import cautious_values, members_constant
from .scope import ANY_REVISION, Call, Scope, Wrapper, stem


@dataclass(frozen=True)
class ReadMember:
    key: str
    variable: str
    field: str
    test: str  # where it holds, the call is skipped
    call: str  # empty if any value will do
    nullable: bool
    is_default: bool  # a literal that the model has as its default, so that it only needs checking
    has_default: bool  # which must not stand in for the member when it is absent


@dataclass(frozen=True)
class ModelReader:
    name: str
    model: str
    members: str
    required: tuple[ReadMember, ...]
    optional: tuple[ReadMember, ...]


@dataclass(frozen=True)
class UnionReader:
    name: str
    key: str  # empty without a tag
    branches: tuple[Branch, ...]
    no_match: str  # a statement; empty if the last branch takes everything
    array: str
    otherwise: str


class Readers(Converters):
    verb = "read"

    def __init__(self, scope: Scope, gaps: Gaps, checks: Checks) -> None:
        super().__init__(scope, gaps, checks)
        self.unions: list[UnionReader] = []
        self.models = [self._model(m, view) for m in scope.models() for view in scope.views(m)]

    def _plain(self, shape: Shape, hint: str) -> Call:
        call = self.checks.call(shape, hint)
        if isinstance(shape, Enum) and call.test:
            # Parsed JSON holds nothing that equals a string and is none.
            return replace(call, test=membership_test(shape))
        return call

    def _model(self, model: Model, view: View) -> ModelReader:
        cautious = cautious_values(self.scope, model, view)
        members = [
            (member.required, self._read(model, field, member, cautious.get(member.name)))
            for field in model.fields
            if (member := view.record.get(field.wire_name))
        ]
        return ModelReader(
            self.scope.function(self.verb, ModelRef(model.key, view.variant)),
            self.scope.class_of(model.key),
            f"members.{members_constant(model.key, view.variant)}",
            tuple(read for required, read in members if required),
            tuple(read for required, read in members if not required),
        )

    def _read(
        self, model: Model, field: Field, member: Member, cautious: Scalar | None
    ) -> ReadMember:
        use = self.scope.decisions.use(model, field)
        nullable = use.explicit_null and is_nullable(member.shape)
        if nullable:
            member = replace(member, shape=without_null(member.shape))
        call = self._member(model, field, member)
        if cautious is not None:
            function = self.member_function(model, field, member)
            call = Call("check.or_cautious", (function, literal(cautious)), call.test)
        name, key = self.scope.variable(field), literal(member.name)
        has_literal = use.default is not None
        may_be_none = use.may_be_absent and not member.required
        return ReadMember(
            key,
            name,
            field.name,
            call.test(name) if call.test else "",
            "" if member.shape == AnyValue() else call.on(name, f"(at, {key})"),
            nullable,
            is_default=has_literal and constant_of(member.shape) == use.default and not may_be_none,
            has_default=has_literal and may_be_none,
        )

    def _member(self, model: Model, field: Field, member: Member) -> Call:
        decisions = self.scope.decisions
        rule = decisions.for_member(decisions.narrower, model, field)
        if (
            rule
            and rule.tolerate
            and not self.scope.is_any
            and is_narrower(member.shape, field.shape)
        ):
            gap = self.gaps.narrower_member(model, field)
            return Call(f"{gap.name}.read_leniently", (self.member_function(model, field, member),))
        return self.member_call(model, field, member)

    def _union(self, name: str, shape: Shape, widest: Shape, hint: str) -> None:
        refs = [a for a in arms_of(shape) if isinstance(a, ModelRef) and a.model != UNKNOWN_CONTENT]
        arms = [self._arm(ref) for ref in refs]
        arms += self._foreign_arms(shape, widest, hint)
        others = self.other_arms(shape, widest, hint)
        arms += [Arm(f, Record()) for arm, f in others if isinstance(arm, Record | AnyValue)]
        plan = dispatch(arms)

        arrays = [function for arm, function in others if isinstance(arm, Array | AnyValue)]
        what = literal(describe(Union((Record(), *(arm for arm, _ in others)))))
        otherwise = f"return check.mismatch({what}, obj, at)"
        if any(not isinstance(arm, Array | Record) for arm, _ in others) or len(arrays) > 1:
            otherwise = (
                f"return {Call('check.any_of', (what, *(f for _, f in others))).on('obj', 'at')}"
            )
        self.unions.append(
            UnionReader(
                name,
                "" if plan.key is None else literal(plan.key),
                plan.branches,
                self._no_match(plan, widest),
                arrays[0] if len(arrays) == 1 else "",
                otherwise,
            )
        )

    def _no_match(self, plan: Dispatch, widest: Shape) -> str:
        if plan.branches and not plan.branches[-1].condition:
            return ""
        tags = [plan.known_tags, *filter(None, [plan.foreign_tags])]
        known = (literal(plan.key), *map(literal, tags))
        content = self.scope.protocol.conventions.content
        if UNKNOWN_CONTENT in models_in([widest]) and plan.key == content.tag:
            return f"return {Call('unions.unknown_block', known).on('obj', 'at')}"
        if plan.known_tags:
            return f"return {Call('unions.unknown_tag', known).on('obj', 'at')}"
        return "return check.mismatch('no object', obj, at)"

    def _arm(self, ref: ModelRef) -> Arm:
        model, record = self.scope.protocol.models[ref.model], self.scope.record(ref)
        assumed = cautious_values(self.scope, model, View(self.scope.revision, ref.variant, record))
        return Arm(self.scope.function(self.verb, ref), record, assumed=frozenset(assumed))

    def _foreign_arms(self, shape: Shape, widest: Shape, hint: str) -> list[Arm]:
        arms = []
        any_revision = replace(self.scope, revision=ANY_REVISION)
        for key, gap in self.lacking_arms(shape, widest, hint).items():
            if key != UNKNOWN_CONTENT:
                name = self._names.get(gap.constant)
                if name is None:
                    name = self._names.add(
                        gap.constant,
                        f"read_foreign_{stem(key)}",
                        f"read_foreign_{stem(key)}_in_{hint}",
                    )
                    call = Call(f"{gap.name}.read", (self.scope.class_of(key),))
                    self.wrappers.append(Wrapper(name, call.on("value", "at")))
                arms.append(Arm(name, any_revision.record(ModelRef(key)), foreign=True))
        return arms
