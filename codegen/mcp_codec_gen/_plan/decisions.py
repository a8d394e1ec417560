"""Looks up the rules by feature, and says what they make of each field."""

import math
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from .._errors import SpecError
from .._load.settings import Requirement, Rule, Rules
from .._merge.protocol import Field, Model, Protocol
from .._prose import quoted
from .._shapes import ModelRef, Scalar, accepts, constant_of, is_nullable
from .facts import FieldUse

T = TypeVar("T")
_Entry = TypeVar("_Entry", bound=Rule | Requirement)

_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def feature_of(model: Model, field: Field) -> str:
    return f"{model.key}.{field.wire_name}"


def retired_value(feature: str) -> tuple[str, Scalar]:
    """The two sides of "Type.member=value"."""
    member, _, text = feature.rpartition("=")
    return member, int(text) if text.removeprefix("-").isdecimal() else text


class Decisions:
    def __init__(self, protocol: Protocol, rules: Rules, source: Path) -> None:
        self.source = source
        self._protocol = protocol
        self._rules = rules
        self.lacking = self._spread("lacking", rules.lacking)
        self.narrower = self._spread("narrower", rules.narrower)
        self.retired = self._spread("retired", rules.retired)
        self._required = self._spread("required", rules.required)
        tables = {"lacking": rules.lacking, "narrower": rules.narrower, "retired": rules.retired}
        for section, table in tables.items():
            for feature, rule in table.items():
                self._check(section, feature, rule)
        for feature, requirement in rules.required.items():
            fill = requirement.fill
            finite = isinstance(fill, float) and math.isfinite(fill)
            if not (fill in (None, {}) or finite or isinstance(fill, str | int)):
                raise self.error("required", feature, "fill is a string, a number, a boolean or {}")

    def error(self, section: str, feature: str, cause: str) -> SpecError:
        return SpecError(self.source, cause, f"[{section}.{quoted(feature)}]")

    def for_member(self, table: Mapping[str, T], model: Model, field: Field) -> T | None:
        return table.get(feature_of(model, field)) or table.get(f"*.{field.wire_name}")

    def is_advisory(self, model: Model, field: Field) -> bool:
        return self._is_listed(self._rules.advisory, model, field)

    def is_omitted_when_emptied(self, model: Model, field: Field) -> bool:
        return self._is_listed(self._rules.omit_when_emptied, model, field)

    def is_open_map(self, alias: str) -> bool:
        return alias in self._rules.open_maps

    def passes_through(self, model: Model, field: Field) -> bool:
        rule = self.for_member(self.lacking, model, field)
        is_carried = feature_of(model, field) in self._protocol.carried
        return is_carried or (rule is not None and rule.passes_through)

    def advice(self, model: Model, field: Field) -> tuple[str, str] | None:
        found = self.for_member(self._rules.advice, model, field)
        return (found.value, found.say) if found else None

    def requirement(self, model: Model, field: Field) -> Requirement | None:
        """The rule for a member that must have a value, if the rule fits the member."""
        rule = self.for_member(self._required, model, field)
        if rule is None or rule.fill is None:
            return rule
        if rule.fill == {}:
            return rule if self._needs_no_arguments(field, frozenset([model.key])) else None
        return rule if accepts(field.shape, rule.fill) and not is_nullable(field.shape) else None

    def use(self, model: Model, field: Field) -> FieldUse:
        members = [m for view in model.views if (m := view.record.get(field.wire_name))]
        # A literal that a later revision adds gets no default: old programs never meant it.
        founding = {model.views[0].revision, *self._protocol.conventions.pinned}
        has_default = members[0].required and not founding.isdisjoint(field.revisions)
        default = constant_of(members[0].shape) if has_default else None
        optional = [member for member in members if not member.required]
        rule = self.requirement(model, field)
        filled = rule is not None and (rule.fill is not None or rule.fill_with_revision)
        required = default is None and field.always_required and not filled
        return FieldUse(
            default,
            required,
            may_be_absent=bool(optional) or (default is None and not required),
            explicit_null=any(is_nullable(member.shape) for member in optional),
        )

    def _needs_no_arguments(self, field: Field, inside: frozenset[str]) -> bool:
        if not isinstance(field.shape, ModelRef) or field.shape.model in inside:
            return False
        model = self._protocol.models[field.shape.model]
        for child in model.fields:
            rule = self.for_member(self._required, model, child)
            if child.always_required and rule is not None and rule.fill == {}:
                if not self._needs_no_arguments(child, inside | {model.key}):
                    return False
            elif child.always_required and self.use(model, child).required:
                return False
        return True

    def _is_listed(self, features: Iterable[str], model: Model, field: Field) -> bool:
        return bool(self.for_member(dict.fromkeys(features, True), model, field))

    def _spread(self, section: str, table: Mapping[str, _Entry]) -> dict[str, _Entry]:
        """Each feature with its rule, those that a rule lists under `also` included."""
        spread: dict[str, _Entry] = {}
        for key, rule in table.items():
            for feature in (key, *rule.also):
                if feature in spread:
                    raise self.error(section, key, f"{feature} has a decision already")
                spread[feature] = rule
        return spread

    def _check(self, section: str, feature: str, rule: Rule) -> None:
        if not all(case.rewrite for case in rule.cases):
            raise self.error(section, feature, "a case needs a rewrite, which says when it applies")
        if section == "retired":
            if "=" not in feature:
                raise self.error(section, feature, 'expected "Type.member=value"')
            if rule.since not in self._protocol.revisions and not _DATE.fullmatch(rule.since):
                raise self.error(section, feature, "`since` is a revision's name, as YYYY-MM-DD")
