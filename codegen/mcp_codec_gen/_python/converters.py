"""What the lowering of readers and of writers has in common: one call for each form."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import ClassVar

from .._merge.merge import models_in
from .._merge.protocol import local_name
from .._naming import snake_case
from .._plan.facts import Choice, Form, ListOf, MapOf, One, Plain
from .._shapes import ModelRef, Shape, arms_of, walk
from .calls import Call, Wrapper
from .checks import Checks
from .gaps import Gaps
from .naming import Attribute, Names, literal, stem
from .scope import Scope


class Converters(ABC):
    verb: ClassVar[str]

    def __init__(self, scope: Scope, gaps: Gaps, checks: Checks) -> None:
        self.scope = scope
        self.gaps = gaps
        self.checks = checks
        self.lists: list[Wrapper] = []  # each with the expression that converts one item
        self.wrappers: list[Wrapper] = []
        self._names = Names()
        for view in scope.codec.views:
            self._names.add(view.ref, scope.function(self.verb, view.ref))

    @abstractmethod
    def _plain(self, shape: Shape, hint: str) -> Call:
        """The call for a shape that holds no model."""

    @abstractmethod
    def _union(self, name: str, choice: Choice, hint: str) -> None:
        """Add the function `name`, which picks one of several arms."""

    def _union_call(self, name: str) -> Call:
        return Call(name)

    def call(self, form: Form, hint: str) -> Call:
        """`hint` names a function, if one is needed."""
        match form:
            case Plain(advice=(value, say)):
                call = self._plain(form.shape, hint)
                return replace(call, arguments=(*call.arguments, literal((value, say))))
            case One(ref=ref):
                return Call(self.scope.function(self.verb, ref))
            case ListOf():
                return self._list(form, hint)
            case MapOf(value=values, known_by=keys) if keys and self.verb == "read":
                convert = self.by_name(values, f"{hint}_value")
                return Call("check.each_known_value", (convert, literal(keys)))
            case MapOf(value=values):
                return Call("check.each_value", (self.by_name(values, f"{hint}_value"),))
            case Choice():
                return self._choice(form, hint)
        return self._plain(form.shape, hint)

    def by_name(self, form: Form, hint: str) -> str:
        """`call`, as a function of a value and its path alone."""
        return self._named(self.call(form, hint), form.widest, hint)

    def _others(self, choice: Choice, hint: str) -> dict[Form, str]:
        """The function of each arm that is not a model."""
        return {
            form: self.by_name(form, f"{hint}_{type(form.shape).__name__.lower()}")
            for form in choice.others
        }

    def _choice(self, choice: Choice, hint: str) -> Call:
        own = {ref.model for ref in walk(choice.shape) if isinstance(ref, ModelRef)}
        refs = (ref for ref in walk(choice.widest) if isinstance(ref, ModelRef))
        key = choice.shape, choice.widest, tuple(r.revisions for r in refs if r.model not in own)
        name = self._names.get(key)
        if name is None:
            name = self._name(key, choice.widest, hint)
            self._union(name, choice, hint)
        return self._union_call(name)

    def _list(self, form: ListOf, hint: str) -> Call:
        if form.min_items or form.max_items is not None:
            convert = self.by_name(form.item, f"{hint}_item")
            return Call("check.each", (convert, literal(form.min_items), literal(form.max_items)))
        # A loop of its own for each kind of item lets the interpreter specialise the call.
        call = self.call(form.item, f"{hint}_item")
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


def hint_for(model: str, field: Attribute) -> str:
    return f"{stem(model)}_{field.name.rstrip('_')}"
