"""Plans what the runtime knows of each view: its members, and those that it lacks."""

from dataclasses import dataclass

from .._merge.protocol import ERROR_RESPONSE, UNKNOWN_CONTENT, Model, View
from .._shapes import AnyValue, ModelRef, Scalar, accepts, arms_of, constant_of, is_nullable, walk
from .checks import Checks
from .decisions import feature_of
from .gaps import Gaps
from .scope import Scope, stem

# A frame is classified by its keys, so these would turn it into another kind of frame.
_BARRED_BY_BASE = {
    "Request": ("result", "error"),
    "Notification": ("id", "result", "error"),
    ERROR_RESPONSE: ("method", "result"),
}


@dataclass(frozen=True)
class MembersPlan:
    constant: str
    model: str
    required: tuple[str, ...]
    optional: tuple[str, ...]
    nullable: tuple[str, ...]
    cautious: dict[str, Scalar | None]
    lacking: dict[str, str]
    barred: dict[str, str]
    passing: tuple[str, ...]
    rest: str


def members_constant(model: str, variant: str = "") -> str:
    return stem(model, variant).upper()


def plan_members(scope: Scope, gaps: Gaps, checks: Checks) -> list[MembersPlan]:
    lookalikes = _lookalike_keys(scope, gaps)
    return [
        _plan(scope, gaps, checks, model, view, lookalikes.get(model.key, {}))
        for model in scope.models()
        for view in scope.views(model)
    ]


def cautious_values(scope: Scope, model: Model, view: View) -> dict[str, Scalar | None]:
    """What a tolerant reader assumes for the required members that a rule lets it."""
    values: dict[str, Scalar | None] = {}
    for field in model.fields:
        member = view.record.get(field.wire_name)
        rule = scope.decisions.requirement(model, field)
        if not (member and member.required and rule and rule.on_read) or rule.fill == {}:
            continue
        if is_nullable(member.shape) if rule.fill is None else accepts(member.shape, rule.fill):
            values[member.name] = rule.fill
    return values


def _plan(
    scope: Scope, gaps: Gaps, checks: Checks, model: Model, view: View, lookalikes: dict[str, str]
) -> MembersPlan:
    record, decisions = view.record, scope.decisions
    members = [member for field in model.fields if (member := record.get(field.wire_name))]
    passing = tuple(
        field.wire_name
        for field in model.fields
        if (rule := decisions.for_member(decisions.lacking, model, field)) and rule.passes_through
    )
    lacking = {
        field.wire_name: gaps.lacking_member(model, field).name
        for field in model.fields
        if field.wire_name not in (*record.names, *passing)
    }
    barred = _BARRED_BY_BASE.get(model.base) or _BARRED_BY_BASE.get(model.key, ())
    rest = (
        "" if record.rest == AnyValue() else checks.by_name(record.rest, f"{stem(model.key)}_rest")
    )
    return MembersPlan(
        members_constant(model.key, view.variant),
        model.key,
        tuple(m.name for m in members if m.required),
        tuple(m.name for m in members if not m.required and not is_nullable(m.shape)),
        tuple(m.name for m in members if not m.required and is_nullable(m.shape)),
        cautious_values(scope, model, view),
        lacking,
        dict.fromkeys(barred, "None") | lookalikes,
        passing,
        rest,
    )


def _lookalike_keys(scope: Scope, gaps: Gaps) -> dict[str, dict[str, str]]:
    """Keys with which `extra` could turn a model into an arm that only other revisions have."""
    models = scope.protocol.models
    barred: dict[str, dict[str, str]] = {}
    for model in scope.models():
        for field in model.fields:
            for union in walk(field.shape):
                arms = [
                    a
                    for a in arms_of(union)
                    if isinstance(a, ModelRef) and a.model != UNKNOWN_CONTENT
                ]
                own = [arm.model for arm in arms if scope.is_any or scope.revision in arm.revisions]
                declared = {f.wire_name for key in own for f in models[key].fields}
                for arm in (arm for arm in arms if arm.model not in own):
                    keys = [f.wire_name for f in models[arm.model].fields if f.always_required]
                    for key in (key for key in own if _same_tags(models[key], models[arm.model])):
                        gap = gaps.lacking_type(
                            arm.model, arm.revisions, own, feature_of(model, field)
                        )
                        barred.setdefault(key, {}).update(
                            (k, gap.name) for k in keys if k not in declared
                        )
    return barred


def _same_tags(left: Model, right: Model) -> bool:
    def tags(model: Model) -> dict[str, Scalar | None]:
        return {f.wire_name: constant_of(f.shape) for f in model.fields if constant_of(f.shape)}

    return bool(tags(left)) and tags(left) == tags(right)
