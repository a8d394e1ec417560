"""What a codec is planned for: a revision, any revision, or an extension of either."""

from collections.abc import Iterator
from dataclasses import dataclass

from .._merge.protocol import Exchange, Field, Method, Model, Protocol, View, package_of
from .._merge.widen import widen
from .._shapes import Member, ModelRef, Record, Scalar, Shape, accepts, is_nullable, without_null
from .decisions import Decisions
from .facts import ANY_REVISION


@dataclass(frozen=True)
class Scope:
    protocol: Protocol
    decisions: Decisions
    revision: str
    package: str = ""

    @property
    def is_any(self) -> bool:
        return self.revision == ANY_REVISION

    def models(self) -> Iterator[Model]:
        for model in self.protocol.models.values():
            if package_of(model.key) == self.package and self.views(model):
                yield model

    def methods(self) -> list[Method]:
        return [method for method in self.protocol.methods if method.package == self.package]

    def views(self, model: Model) -> list[View]:
        """The model's views here, the main one first."""
        if self.is_any:
            return [View(ANY_REVISION, "", self.widest_record(model))]
        views = [view for view in model.views if view.revision == self.revision]
        return sorted(views, key=lambda view: view.variant)

    def record(self, ref: ModelRef) -> Record:
        views = self.views(self.protocol.models[ref.model])
        return next(view.record for view in views if self.is_any or view.variant == ref.variant)

    def exchange(self, method: Method) -> Exchange | None:
        return widest_exchange(method) if self.is_any else method.exchanges.get(self.revision)

    def widest_record(self, model: Model) -> Record:
        return Record(tuple(self._widest_member(model, field) for field in model.fields))

    def cautious(self, ref: ModelRef) -> dict[str, Scalar | None]:
        """What a tolerant reader assumes for the required members that a rule lets it."""
        model, record = self.protocol.models[ref.model], self.record(ref)
        values: dict[str, Scalar | None] = {}
        for field in model.fields:
            member = record.get(field.wire_name)
            rule = self.decisions.requirement(model, field)
            if not (member and member.required and rule and rule.on_read) or rule.fill in ({}, []):
                continue
            if is_nullable(member.shape) if rule.fill is None else accepts(member.shape, rule.fill):
                values[member.name] = rule.fill
        return values

    def _widest_member(self, model: Model, field: Field) -> Member:
        use = self.decisions.use(model, field)
        required = field.always_required and not use.may_be_absent
        shape = field.shape
        if not required and not use.explicit_null:
            shape = without_null(shape)
        return Member(field.wire_name, shape, required)


def widest_exchange(method: Method) -> Exchange:
    exchanges = method.exchanges.values()
    results: list[Shape] = [exchange.result for exchange in exchanges if exchange.result]
    return Exchange(
        tuple(sorted({sender for exchange in exchanges for sender in exchange.senders})),
        widen(exchange.message for exchange in exchanges),
        widen(results) if results else None,
        any(exchange.echoes_results for exchange in exchanges),
    )
