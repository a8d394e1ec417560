"""One package of generated code: a revision, any revision, or an extension of either."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass

from .._merge.protocol import (
    UNKNOWN_CONTENT,
    Exchange,
    Field,
    Method,
    Model,
    Protocol,
    View,
    local_name,
    package_of,
)
from .._merge.widen import widen
from .._naming import first_free, module_name, snake_case
from .._shapes import Member, ModelRef, Record, Shape, without_null
from .decisions import Decisions

ANY_REVISION = "any revision"

# What generated functions use themselves, and so cannot be the name of a member's variable.
_RESERVED_LOCALS = frozenset(
    [
        "at",
        "bool",
        "check",
        "checks",
        "core",
        "dict",
        "ext",
        "float",
        "gaps",
        "int",
        "is_plain_object",
        "isfinite",
        "len",
        "list",
        "members",
        "misfit",
        "obj",
        "str",
        "type",
        "types",
        "unions",
        "unread",
        "value",
        "wire",
        "without_unknown",
        "written",
    ]
)


@dataclass(frozen=True)
class Call:
    """How generated code converts a value: `function(value, path, *arguments)`.

    Where `test` holds for the value, the call is skipped.
    """

    function: str
    arguments: tuple[str, ...] = ()
    test: Callable[[str], str] | None = None
    by_class: str = ""  # a table of the functions that `function` would pick from

    def on(self, value: str, at: str) -> str:
        if self.by_class:
            return f"{self.by_class}.get(type({value}), {self.function})({value}, {at})"
        return f"{self.function}({', '.join((value, at, *self.arguments))})"

    def expression(self, value: str, at: str) -> str:
        call = self.on(value, at)
        return f"{value} if {self.test(value)} else {call}" if self.test else call


@dataclass(frozen=True)
class Wrapper:
    """A function of one expression, for a call that must be passed by name."""

    name: str
    expression: str


class Names:
    """Gives each distinct thing one name in a generated module."""

    def __init__(self) -> None:
        self._names: dict[Hashable, str] = {}
        self._taken: set[str] = set()

    def get(self, key: Hashable) -> str | None:
        return self._names.get(key)

    def add(self, key: Hashable, *candidates: str) -> str:
        name = self._names[key] = first_free(candidates, self._taken)
        self._taken.add(name)
        return name


@dataclass(frozen=True)
class Scope:
    protocol: Protocol
    decisions: Decisions
    revision: str
    package: str = ""

    @property
    def is_any(self) -> bool:
        return self.revision == ANY_REVISION

    @property
    def host_module(self) -> str:
        return "any_revision" if self.is_any else module_name(self.revision)

    @property
    def module(self) -> str:
        return f"{self.package}_{self.host_module}" if self.package else self.host_module

    def models(self) -> Iterator[Model]:
        for model in self.protocol.models.values():
            if package_of(model.key) == self.package and self.views(model):
                yield model

    def methods(self) -> list[Method]:
        return [method for method in self.protocol.methods if method.package == self.package]

    def views(self, model: Model) -> list[View]:
        """The model's views here, the main one first."""
        if self.is_any:
            members = tuple(self._widest_member(model, field) for field in model.fields)
            return [View(ANY_REVISION, "", Record(members))]
        views = [view for view in model.views if view.revision == self.revision]
        return sorted(views, key=lambda view: view.variant)

    def record(self, ref: ModelRef) -> Record:
        views = self.views(self.protocol.models[ref.model])
        return next(view.record for view in views if self.is_any or view.variant == ref.variant)

    def exchange(self, method: Method) -> Exchange | None:
        return widest_exchange(method) if self.is_any else method.exchanges.get(self.revision)

    def class_of(self, key: str) -> str:
        return f"{'ext' if package_of(key) else 'types'}.{local_name(key)}"

    def function(self, verb: str, ref: ModelRef) -> str:
        """The reader or writer of a model's view, as this package's code refers to it."""
        if ref.model == UNKNOWN_CONTENT:
            return f"unions.{verb}_unknown_block"
        name = f"{verb}_{stem(ref.model, ref.variant)}"
        return name if package_of(ref.model) == self.package else f"core.{name}"

    def variable(self, field: Field) -> str:
        """A name for the field's value that hides nothing which generated functions use."""
        verb, _, rest = field.name.partition("_")
        named = (*self.protocol.models, *self.protocol.aliases)
        is_function = verb in ("read", "write") and any(rest.startswith(stem(key)) for key in named)
        return f"{field.name}_" if is_function or field.name in _RESERVED_LOCALS else field.name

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


def stem(model: str, variant: str = "") -> str:
    """The part of a generated name that says which view of which model it is for."""
    return snake_case(local_name(model)) + (f"_{variant}" if variant else "")
