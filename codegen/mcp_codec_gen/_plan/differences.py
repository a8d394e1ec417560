"""Whether a section of the rules has anything to say about a member."""

from collections.abc import Callable, Collection, Iterator, Mapping

from .._load.settings import Rules
from .._merge.protocol import Field, Model, Protocol
from .._merge.widen import is_narrower, widen
from .._shapes import Array, Enum, Member, ModelRef, Shape

# The member as each view of its model has it.
_Forms = list[Member | None]


def feature_of(model: Model, field: Field) -> str:
    return f"{model.key}.{field.wire_name}"


def members_of(protocol: Protocol) -> dict[str, tuple[Model, Field]]:
    """By feature."""
    models = protocol.models.values()
    return {feature_of(m, field): (m, field) for m in models for field in m.fields}


def features_in(rules: Rules) -> Iterator[tuple[str, str, str]]:
    """Each feature that the rules name, after its section and the key of its rule."""
    for section in ("advisory", "omit_when_emptied", "advice"):
        for feature in getattr(rules, section):
            yield section, feature, feature
    for section in ("lacking", "narrower", "required", "retired"):
        for key, rule in getattr(rules, section).items():
            for feature in (key, *rule.also):
                yield section, key, feature


def concerns(section: str, model: Model, field: Field, revisions: Collection[str]) -> bool:
    """Looks only at `revisions`."""
    views = (view for view in model.views if view.revision in revisions)
    forms = [view.record.get(field.wire_name) for view in views]
    return any(forms) and _TESTS[section](forms)


def holds_enum(shape: Shape) -> bool:
    return holds_enum(shape.item) if isinstance(shape, Array) else isinstance(shape, Enum)


def _differ(forms: _Forms) -> bool:
    shapes = {member.shape for member in forms if member}
    widest = widen(shapes)
    return any(is_narrower(shape, widest) for shape in shapes)


_TESTS: Mapping[str, Callable[[_Forms], bool]] = {
    "lacking": lambda forms: not all(forms),
    "narrower": _differ,
    "required": lambda forms: any(m and m.required for m in forms),
    "advisory": lambda forms: any(m and holds_enum(m.shape) for m in forms),
    "advice": lambda forms: any(m and isinstance(m.shape, Enum) for m in forms),
    "omit_when_emptied": lambda forms: any(
        m and not m.required and isinstance(m.shape, ModelRef) for m in forms
    ),
}
