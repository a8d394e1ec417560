"""Plans how a value is converted, from its shape here and in all revisions together."""

from dataclasses import replace

from .._merge.merge import models_in
from .._merge.protocol import UNKNOWN_CONTENT, Field, package_of
from .._shapes import AnyValue, Array, Member, ModelRef, Record, Shape, arms_of, has_models
from .dispatch import Arm, dispatch
from .facts import Choice, Form, Gap, ListOf, MapOf, One, Plain
from .gaps import Gaps
from .scope import Scope


def form_of(scope: Scope, shape: Shape, widest: Shape, place: str) -> Form:
    """`place` is the feature or the method where the value stands."""
    if not has_models(shape):
        return Plain(shape, widest)
    if isinstance(shape, ModelRef) and widest == replace(shape, variant=""):
        return One(shape, widest, shape)
    if not isinstance(shape, Array | Record) or models_in([widest]):
        return _choice(scope, shape, widest, place)
    wide = _alike(shape, widest)
    if isinstance(shape, Record):
        rest = wide.rest if isinstance(wide, Record) else shape.rest
        known_by = _required_keys(scope, rest) if scope.decisions.is_open_map(wide.alias) else ()
        return MapOf(shape, widest, form_of(scope, shape.rest, rest, place), known_by)
    item = form_of(scope, shape.item, wide.item if isinstance(wide, Array) else shape.item, place)
    split = None
    if isinstance(item, One) and shape == widest == Array(item.ref):
        split = _splitting(scope, item.ref)
    return ListOf(shape, widest, item, shape.min_items, shape.max_items, split)


def refs_in(shape: Shape | None) -> list[ModelRef]:
    return [arm for arm in arms_of(shape) if isinstance(arm, ModelRef)] if shape else []


def views_by_model(scope: Scope, shape: Shape | None) -> tuple[tuple[ModelRef, ...], ...]:
    """Where a revision splits a model into cases, the one that keeps most members goes first."""
    found = []
    for model in models_in([shape]):
        refs = [ref for ref in refs_in(shape) if ref.model == model]
        if len(refs) > 1:
            refs.sort(key=lambda ref: -len(scope.record(ref).members))
        found.append(tuple(refs))
    return tuple(found)


def takes_one(member: Member, field: Field) -> bool:
    """Whether the revision takes one item where others also take an array."""
    no_array = not any(isinstance(arm, Array | AnyValue) for arm in arms_of(member.shape))
    return no_array and any(isinstance(arm, Array) for arm in arms_of(field.shape))


def _choice(scope: Scope, shape: Shape, widest: Shape, place: str) -> Choice:
    refs = [ref for ref in refs_in(shape) if ref.model != UNKNOWN_CONTENT]
    own = models_in(refs)
    # To allow no model at all is to be narrower, and not to lack each of them.
    lacking = tuple(
        Gaps(scope).lacking_type(ref.model, ref.revisions, own, place)
        for ref in refs_in(widest)
        if own and ref.model not in models_in([shape])
    )
    others = tuple(
        form_of(scope, arm, _alike(arm, widest), place)
        for arm in arms_of(shape)
        if not isinstance(arm, ModelRef)
    )
    arms = [Arm(One(r, r, r), scope.record(r), frozenset(scope.cautious(r))) for r in refs]
    arms += [
        Arm(gap, scope.widest_record(scope.protocol.models[gap.model]))
        for gap in lacking
        if gap.model != UNKNOWN_CONTENT
    ]
    arms += [Arm(form, Record()) for form in others if isinstance(form.shape, Record | AnyValue)]
    plan = dispatch(arms)
    is_content = plan.key == scope.protocol.conventions.content.tag
    keeps_unknown = is_content and UNKNOWN_CONTENT in models_in([widest])
    return Choice(shape, widest, views_by_model(scope, shape), others, lacking, plan, keeps_unknown)


def _required_keys(scope: Scope, shape: Shape) -> tuple[str, ...]:
    fields = (field for key in models_in([shape]) for field in scope.protocol.models[key].fields)
    return tuple(sorted({field.wire_name for field in fields if field.always_required}))


def _splitting(scope: Scope, ref: ModelRef) -> Gap | None:
    """The gap whose rewrite may make several of this model out of one."""
    if scope.is_any or package_of(ref.model) != scope.package:
        return None
    model, record = scope.protocol.models[ref.model], scope.record(ref)
    for field in model.fields:
        if (member := record.get(field.wire_name)) and takes_one(member, field):
            return Gaps(scope).narrower_member(model, field)
    return None


def _alike(arm: Shape, widest: Shape) -> Shape:
    """The arm of `widest` that is of the same kind as `arm`."""
    return next((wide for wide in arms_of(widest) if type(wide) is type(arm)), arm)
