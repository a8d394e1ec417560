"""What the plans for reading and for writing have in common: one call for each shape."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import ClassVar

from .._merge.merge import models_in
from .._merge.protocol import UNKNOWN_CONTENT, Field, Model, local_name
from .._naming import literal, snake_case
from .._shapes import (
    Array,
    Enum,
    Member,
    ModelRef,
    Record,
    Shape,
    arms_of,
    has_models,
    map_children,
    walk,
)
from .checks import Advisory, Checks
from .gaps import GapPlan, Gaps
from .scope import Call, Names, Scope, Wrapper, stem


class Converters(ABC):
    verb: ClassVar[str]

    def __init__(self, scope: Scope, gaps: Gaps, checks: Checks) -> None:
        self.scope = scope
        self.gaps = gaps
        self.checks = checks
        self.lists: list[Wrapper] = []  # each with the expression that converts one item
        self.wrappers: list[Wrapper] = []
        self._names = Names()
        for model in scope.models():
            for view in scope.views(model):
                self._names.add(
                    (model.key, view.variant), f"{self.verb}_{stem(model.key, view.variant)}"
                )

    @abstractmethod
    def _plain(self, shape: Shape, hint: str) -> Call:
        """The call for a shape that holds no model."""

    @abstractmethod
    def _union(self, name: str, shape: Shape, widest: Shape, hint: str) -> None:
        """Plan the function `name`, which picks one of several arms."""

    def _union_call(self, name: str) -> Call:
        return Call(name)

    def call(self, shape: Shape, widest: Shape, hint: str) -> Call:
        """How to convert `shape`, at a place where all revisions together allow `widest`."""
        if not has_models(shape):
            return self._plain(shape, hint)
        if isinstance(shape, ModelRef) and widest == replace(shape, variant=""):
            return Call(self.scope.function(self.verb, shape))
        if isinstance(shape, Array | Record) and not models_in([widest]):
            return self._container(shape, widest, hint)
        own = {ref.model for ref in walk(shape) if isinstance(ref, ModelRef)}
        refs = (ref for ref in walk(widest) if isinstance(ref, ModelRef))
        key = shape, widest, tuple(ref.revisions for ref in refs if ref.model not in own)
        name = self._names.get(key)
        if name is None:
            name = self._name(key, widest, hint)
            self._union(name, shape, widest, hint)
        return self._union_call(name)

    def by_name(self, shape: Shape, widest: Shape, hint: str) -> str:
        """`call`, as a function of a value and its path alone."""
        return self._named(self.call(shape, widest, hint), widest, hint)

    def member_call(self, model: Model, field: Field, member: Member) -> Call:
        shape = member.shape
        if self.scope.decisions.is_advisory(model, field):
            shape = _advisory(shape)
        call = self.call(shape, field.shape, hint_for(model, field))
        advice = self.scope.decisions.advice(model, field)
        if advice and call.function == "check.one_of":
            call = replace(call, arguments=(*call.arguments, literal(advice)))
        return call

    def member_function(self, model: Model, field: Field, member: Member) -> str:
        return self._named(
            self.member_call(model, field, member), field.shape, hint_for(model, field)
        )

    def lacking_arms(self, shape: Shape, widest: Shape, place: str) -> dict[str, GapPlan]:
        """The models that only other revisions allow at a place. Allowing none is a narrowing."""
        own = [model for model in models_in([shape]) if model != UNKNOWN_CONTENT]
        return {
            arm.model: self.gaps.lacking_type(arm.model, arm.revisions, own, place)
            for arm in arms_of(widest)
            if own and isinstance(arm, ModelRef) and arm.model not in models_in([shape])
        }

    def other_arms(self, shape: Shape, widest: Shape, hint: str) -> list[tuple[Shape, str]]:
        """The arms that are not models, each with its function."""
        return [
            (arm, self.by_name(arm, _alike(arm, widest), f"{hint}_{type(arm).__name__.lower()}"))
            for arm in arms_of(shape)
            if not isinstance(arm, ModelRef)
        ]

    def _container(self, shape: Array | Record, widest: Shape, hint: str) -> Call:
        wide = _alike(shape, widest)
        if isinstance(shape, Record):
            rest = wide.rest if isinstance(wide, Record) else shape.rest
            return Call("check.each_value", (self.by_name(shape.rest, rest, f"{hint}_value"),))
        item = wide.item if isinstance(wide, Array) else shape.item
        if shape.min_items or shape.max_items is not None:
            convert = self.by_name(shape.item, item, f"{hint}_item")
            return Call("check.each", (convert, literal(shape.min_items), literal(shape.max_items)))
        # A loop of its own for each kind of item lets the interpreter specialise the call.
        call = self.call(shape.item, item, f"{hint}_item")
        expression = call.on("item", "(at, len(converted))")
        name = self._names.get(expression)
        if name is None:
            named = call.function.startswith(f"{self.verb}_") and not call.function.endswith(
                "_item"
            )
            name = self._names.add(
                expression, f"{call.function}_list" if named else f"{self.verb}_{hint}"
            )
            self.lists.append(Wrapper(name, expression))
        return Call(name)

    def _named(self, call: Call, widest: Shape, hint: str) -> str:
        if not call.arguments:
            return call.function
        key = call.function, call.arguments
        name = self._names.get(key)
        if name is None:
            name = self._name(key, widest, hint)
            self.wrappers.append(Wrapper(name, call.expression("value", "at")))
        return name

    def _name(self, key: tuple[object, ...], widest: Shape, hint: str) -> str:
        alias = widest.alias
        if not alias and (named := self.scope.protocol.union_named(models_in([widest]))):
            only_models = len(models_in([widest])) == len(arms_of(widest))
            alias = named.key if only_models else f"{named.key}OrList"
        names = filter(None, (snake_case(local_name(alias)), hint))
        return self._names.add(key, *(f"{self.verb}_{name}" for name in names))


def hint_for(model: Model, field: Field) -> str:
    return f"{stem(model.key)}_{field.name.rstrip('_')}"


def _alike(arm: Shape, widest: Shape) -> Shape:
    """The arm of `widest` that is of the same kind as `arm`."""
    return next((wide for wide in arms_of(widest) if type(wide) is type(arm)), arm)


def _advisory(shape: Shape) -> Shape:
    if isinstance(shape, Enum):
        return Advisory(shape.values, alias=shape.alias and f"advisory {local_name(shape.alias)}")
    return map_children(shape, _advisory) if isinstance(shape, Array) else shape
