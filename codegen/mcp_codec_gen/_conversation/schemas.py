"""What the conversation's rules ask of the merged schemas."""

from collections.abc import Iterable, Iterator

from .._merge.protocol import Exchange, Method, Model, Protocol
from .._shapes import Array, Enum, ModelRef, Shape, arms_of, constant_of, walk
from .facts import Capability, Revisions
from .settings import Settings, Span

_OF_A_REQUEST = {"jsonrpc", "id", "method", "params"}


def within(span: Span, revisions: Iterable[str]) -> Revisions:
    return tuple(name for name in revisions if span.since <= name <= (span.until or name))


def models_of(protocol: Protocol, shapes: Iterable[Shape]) -> list[Model]:
    arms = (arm for shape in shapes for arm in arms_of(shape) if isinstance(arm, ModelRef))
    return [protocol.models[key] for key in dict.fromkeys(arm.model for arm in arms)]


def messages_of(protocol: Protocol, method: Method) -> list[Model]:
    return models_of(protocol, (exchange.message for exchange in method.exchanges.values()))


def inside(protocol: Protocol, models: Iterable[Model], name: str) -> list[Model]:
    """The models that the member `name` of one of `models` may hold."""
    fields = (field for model in models for field in model.fields if field.wire_name == name)
    return models_of(protocol, (field.shape for field in fields))


def params_of(protocol: Protocol, method: Method) -> list[Model]:
    return inside(protocol, messages_of(protocol, method), "params")


def params_named(protocol: Protocol, name: str) -> list[Model]:
    methods = (method for method in protocol.methods if method.name == name)
    return [model for method in methods for model in params_of(protocol, method)]


def filters_of(protocol: Protocol, settings: Settings) -> list[Model]:
    return inside(protocol, params_named(protocol, settings.methods["listen"]), "notifications")


def nested_only(protocol: Protocol) -> Iterator[Method]:
    """The requests that a server puts inside a result, and that no revision has as a frame."""
    results = (model for model in protocol.models.values() if model.base == "BaseResult")
    parts = (part for model in results for field in model.fields for part in walk(field.shape))
    held = {part.model for part in parts if isinstance(part, ModelRef)}
    for model in (model for key, model in protocol.models.items() if key in held):
        is_nested = model.base == "Model" and {"method"} <= names_in([model]) <= _OF_A_REQUEST
        if is_nested and isinstance(name := constant_of(model.field("method").shape), str):
            exchange = Exchange(("server",), ModelRef(model.key), None)
            yield Method(name, "", "request", dict.fromkeys(sorted(model.revisions), exchange))


def revisions_of(protocol: Protocol, method: Method) -> Revisions:
    """Those that have it as a frame, or nested in a result."""
    found = {name for model in messages_of(protocol, method) for name in model.revisions}
    return tuple(name for name in protocol.revisions if name in found)


def names_in(models: Iterable[Model], revision: str = "") -> set[str]:
    fields = (field for model in models for field in model.fields)
    return {field.wire_name for field in fields if not revision or revision in field.revisions}


def values_of(models: Iterable[Model], name: str) -> set[str]:
    """Those that the schemas list for the member `name`."""
    enums = (arm for arm in _arms_named(models, name) if isinstance(arm, Enum))
    return {str(value) for enum in enums for value in enum.values}


def is_array(models: Iterable[Model], name: str) -> bool:
    return any(isinstance(arm, Array) for arm in _arms_named(models, name))


def _arms_named(models: Iterable[Model], name: str) -> Iterator[Shape]:
    fields = (field for model in models for field in model.fields if field.wire_name == name)
    return (arm for field in fields for arm in arms_of(field.shape))


def capabilities_in(
    protocol: Protocol, models: Iterable[Model], revision: str = "", above: Capability = ()
) -> Iterator[Capability]:
    models = list(models)
    for name in sorted(names_in(models, revision)):
        yield (*above, name)
        if name not in above:
            below = inside(protocol, models, name)
            yield from capabilities_in(protocol, below, revision, (*above, name))
