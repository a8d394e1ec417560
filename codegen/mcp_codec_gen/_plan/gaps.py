"""Each difference between a revision and the others, with the decision that the rules give it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from .._load.settings import LossClass, Remedy, Requirement, Rule
from .._merge.protocol import BATCH, Field, Model, local_name
from .._merge.widen import is_narrower
from .._naming import field_name
from .._prose import listed, printable, quoted
from .._shapes import Scalar, constant_of
from .decisions import feature_of
from .scope import Names, Scope

Section = Literal["lacking", "narrower", "required", "retired"]

_LEAVE_OUT = "leave it out"


@dataclass(frozen=True)
class RemedyPlan:
    loss: LossClass
    action: str = _LEAVE_OUT
    rewrite: str = ""


@dataclass(frozen=True)
class GapPlan:
    section: Section
    feature: str
    cause: str
    advice: str
    decided: bool
    having: frozenset[str]  # the revisions on the other side of the difference
    remedies: tuple[RemedyPlan, ...] = ()
    key: str | None = None
    field: str = ""
    place: str = ""  # where a union lacks the type, or the parent on which a case acts
    may_refuse: bool = False  # even though it has remedies
    constant: str = ""

    @property
    def name(self) -> str:
        return f"gaps.{self.constant}"


class Gaps:
    """Collects the gaps that a scope's readers and writers meet."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._decisions = scope.decisions
        self._names = Names()
        self.found: dict[str, GapPlan] = {}
        self.places: list[GapPlan] = []  # one for each place, where `found` shares equal ones

    def lacking_member(self, model: Model, field: Field) -> GapPlan:
        rule = self._decisions.for_member(self._decisions.lacking, model, field)
        check = f"Check codec.supports({model.name}, {quoted(field.name)}) first."
        gap = self._gap("lacking", feature_of(model, field), rule, field.revisions, check)
        default = self._decisions.use(model, field).default
        if rule is None and default is not None and constant_of(field.shape) == default:
            # A literal with a default says nothing that the model's class does not.
            gap = replace(gap, decided=True, advice=check, remedies=(RemedyPlan("bookkeeping"),))
        return self._add(replace(gap, key=field.wire_name, field=field.name))

    def lacking_type(
        self, key: str, having: frozenset[str], beside: Collection[str] = (), place: str = ""
    ) -> GapPlan:
        """A type that is missing at a place, where the revision has the types `beside` it."""
        rule = self._decisions.lacking.get(key)
        if rule is not None and rule.loss != "meaning" and not rule.rewrite:
            cause = 'a type needs class = "meaning" or a rewrite, such as "as_placeholder_text"'
            raise self._decisions.error("lacking", key, cause)
        check = f"Check codec.supports({local_name(key)}) first."
        if not having:
            check = "Leave the block out."
        elif key in self._scope.protocol.models and self._scope.views(
            self._scope.protocol.models[key]
        ):
            check = f"Use {listed(map(local_name, beside))} here."
        return self._add(
            replace(self._gap("lacking", key, rule, having, check, beside), place=place)
        )

    def lacking_method(self, method: str, sender: str, having: frozenset[str]) -> GapPlan:
        rule = self._decisions.lacking.get(method)
        if rule is not None and (rule.loss != "meaning" or rule.cases):
            raise self._decisions.error("lacking", method, 'a method needs class = "meaning"')
        check = f"Check codec.supports({quoted(method)}) first."
        gap = self._gap("lacking", method, rule, having, check)
        if sender:
            subject = f"{printable(method)} from a {sender}"
            cause = f"{subject} {self._availability(having)}"
            gap = replace(gap, cause=cause, advice="Do not send it.", place=f"from a {sender}")
        return self._add(gap)

    def no_batches(self) -> GapPlan:
        having = self._scope.protocol.batches
        if not having:
            advice = "Send each message as a frame of its own."
            return self._add(
                GapPlan("lacking", BATCH, "a batch is not allowed", advice, True, having)
            )
        return self.lacking_type(BATCH, having)

    def narrower_member(self, model: Model, field: Field) -> GapPlan:
        rule = self._decisions.for_member(self._decisions.narrower, model, field)
        having = frozenset(
            view.revision
            for view in model.views
            if (member := view.record.get(field.wire_name))
            if not is_narrower(member.shape, field.shape)
        )
        feature = feature_of(model, field)
        gap = self._gap("narrower", feature, rule, having, "Change the value for this peer.")
        return self._add(replace(gap, key=field.wire_name, field=field.name))

    def required_member(self, model: Model, field: Field, rule: Requirement | None) -> GapPlan:
        feature = feature_of(model, field)
        requiring = frozenset(
            view.revision for view in model.views if field.wire_name in view.record.required
        )
        remedies: tuple[RemedyPlan, ...] = ()
        if rule is not None and rule.loss != "meaning":
            value = "the revision's name" if rule.fill_with_revision else quoted(rule.fill)
            remedies = (RemedyPlan(rule.loss, f"write {value}"),)
        gap = GapPlan(
            "required",
            feature,
            f"{printable(feature)} is required {self._span(requiring)}",
            (rule and rule.advice) or f"Set {field.name}.",
            rule is not None,
            field.revisions - requiring,
            remedies,
            field.wire_name,
            field.name,
        )
        return self._add(gap)

    def retired_values(self, model: Model, field: Field) -> list[tuple[Scalar, GapPlan]]:
        found: list[tuple[Scalar, GapPlan]] = []
        for feature, rule in self._decisions.retired.items():
            member, _, text = feature.rpartition("=")
            if member == feature_of(model, field) and self._scope.revision >= rule.since:
                having = frozenset(r for r in self._scope.protocol.revisions if r < rule.since)
                gap = self._gap("retired", feature, rule, having, "Send another value.")
                value = int(text) if text.lstrip("-").isdecimal() else text
                found.append((value, self._add(replace(gap, key=field.wire_name))))
        return found

    def cases_within(
        self, parent: Model, field: Field, child: Model, lacks: Field
    ) -> GapPlan | None:
        """The cases of a lacking member that act on the member which holds its model."""
        rule = self._decisions.for_member(self._decisions.lacking, child, lacks)
        place = feature_of(parent, field)
        cases = [case for case in (rule.cases if rule else ()) if case.within == place]
        if not cases:
            return None
        check = f"Check codec.supports({child.name}, {quoted(lacks.name)}) first."
        gap = self._gap("lacking", feature_of(child, lacks), rule, lacks.revisions, check)
        remedies = (*map(_remedy, cases), RemedyPlan("bookkeeping", "keep it"))
        return self._add(replace(gap, remedies=remedies, key=field.wire_name, place=place))

    def _gap(
        self,
        section: Section,
        feature: str,
        rule: Rule | None,
        having: frozenset[str],
        check: str,
        beside: Collection[str] = (),
    ) -> GapPlan:
        subject = printable(feature)
        if section in ("narrower", "retired"):
            subject = f"this value of {subject}"
        subject = (rule and rule.subject) or subject
        cause = f"{subject} {self._availability(having, is_value=section == 'narrower')}"
        if rule is None:
            advice = f"{check} No rule in rules.toml decides this difference yet."
            return GapPlan(section, feature, cause, advice, False, having)
        remedies = tuple(
            _remedy(remedy)
            for remedy in (*rule.cases, rule)
            if remedy.loss != "meaning" and not remedy.within
            if all(self._has(need, beside) for need in remedy.needs)
        )
        gap = GapPlan(section, feature, cause, rule.advice or check, True, having, remedies)
        return replace(gap, may_refuse=rule.loss == "meaning")

    def _has(self, need: str, beside: Collection[str]) -> bool:
        model, _, member = need.partition(".")
        if not member:
            return need in beside
        found = self._scope.protocol.models.get(model)
        return any(
            member in view.record.names for view in (self._scope.views(found) if found else ())
        )

    def _availability(self, having: frozenset[str], *, is_value: bool = False) -> str:
        revisions = self._scope.protocol.revisions
        ordered = sorted(having)
        if is_value and not (having and _is_suffix(ordered, revisions)):
            return "is allowed only in other revisions"
        if not having or self._scope.revision in having:
            return "is not allowed here"
        if _is_suffix(ordered, revisions):
            return f"needs {ordered[0]} or later"
        if ordered == list(revisions[: len(ordered)]):
            return f"ended with {ordered[-1]}"
        return f"exists only at {listed(ordered, 'and')}"

    def _span(self, revisions: frozenset[str]) -> str:
        ordered = sorted(revisions)
        if _is_suffix(ordered, self._scope.protocol.revisions):
            return f"from {ordered[0]} on"
        return f"at {listed(ordered, 'and')}"

    def _add(self, gap: GapPlan) -> GapPlan:
        identity = replace(gap, place="")
        constant = self._names.get(identity)
        if constant is None:
            words = gap.feature.removeprefix(f"{self._scope.package}.")
            if gap.field:
                words = f"{words.partition('.')[0]} {gap.field}"
            prefix = "no" if gap.section == "lacking" else gap.section
            names = (f"{prefix} {words}", f"{prefix} {words} in {gap.place}")
            constant = self._names.add(identity, *(field_name(name).upper() for name in names))
        gap = replace(gap, constant=constant)
        self.found.setdefault(constant, gap)
        self.places.append(gap)
        return gap


def _remedy(remedy: Remedy) -> RemedyPlan:
    return RemedyPlan(remedy.loss, remedy.action or _LEAVE_OUT, remedy.rewrite)


def _is_suffix(part: Sequence[str], whole: Sequence[str]) -> bool:
    return list(part) == list(whole[len(whole) - len(part) :])
