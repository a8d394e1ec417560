"""Plans one codec: its views, its methods, and what it lacks of either."""

from collections.abc import Iterator
from dataclasses import is_dataclass, replace
from itertools import product

from .._load.settings import Sender
from .._merge.merge import models_in
from .._merge.protocol import CUSTOM_NOTIFICATION, CUSTOM_REQUEST, Exchange, Method
from .._merge.widen import widen
from .._shapes import Array, ModelRef, Record, Shape, arms_of, constant_of, has_models
from .decisions import feature_of
from .facts import AddedResultPlan, CodecPlan, Form, Gap, MethodPlan
from .forms import form_of, refs_in, views_by_model
from .gaps import Gaps
from .members import plan_views
from .scope import Scope, widest_exchange


def plan_codec(scope: Scope) -> CodecPlan:
    protocol, ids = scope.protocol, scope.protocol.response_ids
    is_core = not scope.is_any and not scope.package
    lacks_batches = is_core and scope.revision not in protocol.batches
    methods = scope.methods()
    plan = CodecPlan(
        scope.revision,
        scope.package,
        plan_views(scope),
        tuple(_method(scope, m, exchange) for m in methods if (exchange := scope.exchange(m))),
        tuple(_added_results(scope)),
        _aliases(scope),
        widen(ids.values()) if scope.is_any else ids[scope.revision],
        Gaps(scope).no_batches() if lacks_batches else None,
        tuple(absent for method in methods for absent in _absent_senders(scope, method)),
        tuple(absent for method in methods for absent in _absent_results(scope, method)),
        tuple(_custom_meta(scope)) if is_core else (),
        gaps=(),
    )
    return replace(plan, gaps=tuple(dict.fromkeys(_gaps_in(plan))))


def _gaps_in(part: object) -> Iterator[Gap]:
    if isinstance(part, Gap):
        yield part
    elif isinstance(part, tuple):
        for item in part:
            yield from _gaps_in(item)
    elif is_dataclass(part) and not isinstance(part, Shape):
        yield from _gaps_in(tuple(vars(part).values()))


def _method(scope: Scope, method: Method, exchange: Exchange) -> MethodPlan:
    result = None
    if exchange.result is not None:
        # A result that only other revisions have is not read: no caller would expect it.
        own = replace(widen([exchange.result]), alias="")
        result = form_of(scope, exchange.result, own, method.name)
    return MethodPlan(
        method.name,
        exchange.senders,
        refs_in(exchange.message)[0],
        result,
        views_by_model(scope, exchange.result),
        tuple(models_in(_echoed_results(scope))) if exchange.echoes_results else (),
    )


def _echoed_results(scope: Scope) -> list[ModelRef]:
    """The results of the requests that can be answered later, through another method."""
    deferring = set(scope.protocol.conventions.results.answers_params_with.values())
    return [
        ref
        for method in scope.methods()
        if (exchange := scope.exchange(method))
        if deferring.intersection(models_in([exchange.result]))
        for ref in refs_in(exchange.result)
        if ref.model not in deferring
    ]


def _added_results(scope: Scope) -> Iterator[AddedResultPlan]:
    key = scope.protocol.conventions.results.tag
    found = {
        (added.method, replace(ref, variant="") if scope.is_any else ref): None
        for added in scope.protocol.added_results
        if added.package == scope.package
        if scope.is_any or added.revision == scope.revision
        for ref in refs_in(added.result)
    }
    for method, ref in found:
        member = scope.record(ref).get(key)
        yield AddedResultPlan(method, key, constant_of(member.shape) if member else None, ref)


def _aliases(scope: Scope) -> tuple[tuple[str, Form], ...]:
    places = [
        (own, wide, feature_of(model, field))
        for model in scope.models()
        for record in [scope.views(model)[0].record]
        for field in model.fields
        if (member := record.get(field.wire_name))
        for own, wide in _side_by_side(member.shape, field.shape)
        if wide.alias in scope.protocol.aliases and has_models(own)
        if not isinstance(scope.protocol.aliases[wide.alias].shape, ModelRef)
    ]
    forms: dict[str, Form] = {}
    for own, wide, place in places:
        if wide.alias not in forms:
            forms[wide.alias] = form_of(scope, own, wide, place)
    return tuple(forms.items())


def _absent_senders(scope: Scope, method: Method) -> list[tuple[Sender, Gap]]:
    here = scope.exchange(method)
    absent = []
    for sender in widest_exchange(method).senders:
        if here is None or sender not in here.senders:
            having = frozenset(
                revision
                for revision, exchange in method.exchanges.items()
                if here is None or sender in exchange.senders
            )
            gap = Gaps(scope).lacking_method(method.name, sender if here else None, having)
            absent.append((sender, gap))
    return absent


def _absent_results(scope: Scope, method: Method) -> Iterator[tuple[str, str, Gap]]:
    here, gaps = scope.exchange(method), Gaps(scope)
    own = models_in([here.result]) if here else []
    for ref in refs_in(widest_exchange(method).result):
        if here is None:
            yield method.name, ref.model, gaps.lacking_method(
                method.name, None, frozenset(method.exchanges)
            )
        elif ref.model not in own:
            yield method.name, ref.model, gaps.lacking_type(
                ref.model, ref.revisions, own, method.name
            )


def _custom_meta(scope: Scope) -> Iterator[tuple[str, ModelRef]]:
    """Custom messages carry the same `_meta` as the protocol's own."""
    roots = scope.protocol.conventions.roots
    for custom, params in (
        (CUSTOM_REQUEST, roots.request_params),
        (CUSTOM_NOTIFICATION, roots.notification_params),
    ):
        model = scope.protocol.models.get(params)
        for view in scope.views(model)[:1] if model else ():
            meta = view.record.get("_meta")
            if meta and isinstance(meta.shape, ModelRef):
                yield custom, meta.shape


def _side_by_side(own: Shape, widest: Shape) -> Iterator[tuple[Shape, Shape]]:
    """Each place in a revision's shape, with what all revisions allow there."""
    yield own, widest
    for arm, wide in product(arms_of(own), arms_of(widest)):
        if isinstance(arm, Array) and isinstance(wide, Array):
            yield from _side_by_side(arm.item, wide.item)
        elif isinstance(arm, Record) and isinstance(wide, Record):
            yield from _side_by_side(arm.rest, wide.rest)
