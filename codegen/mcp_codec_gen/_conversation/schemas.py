"""What the conversation's rules ask of the merged schemas."""

from collections.abc import Iterable, Iterator

from .._merge.protocol import Method, Model, Protocol
from .._shapes import ModelRef, Shape, arms_of
from .facts import Capability, Revisions
from .settings import Span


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


def revisions_of(protocol: Protocol, method: Method) -> Revisions:
    """Those that have it as a frame, or nested in a result."""
    found = {name for model in messages_of(protocol, method) for name in model.revisions}
    return tuple(name for name in protocol.revisions if name in found)


def names_in(models: Iterable[Model], revision: str = "") -> set[str]:
    fields = (field for model in models for field in model.fields)
    return {field.wire_name for field in fields if not revision or revision in field.revisions}


def capabilities_in(
    protocol: Protocol, models: Iterable[Model], revision: str = "", above: Capability = ()
) -> Iterator[Capability]:
    models = list(models)
    for name in sorted(names_in(models, revision)):
        yield (*above, name)
        if name not in above:
            below = inside(protocol, models, name)
            yield from capabilities_in(protocol, below, revision, (*above, name))
