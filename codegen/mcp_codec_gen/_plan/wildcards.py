"""Works out which members a rule such as `*.ttlMs` covers.

A wildcard was written for what it matched first: in the pinned revisions, or else in the oldest one
where it matches anything. A member that comes later may share nothing with those but its name.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from .._load.settings import Rules
from .._merge.protocol import Field, Model, Protocol, package_of
from .._shapes import Enum, ModelRef, Record, String, arms_of
from .differences import concerns, feature_of, features_in, members_of

PREFIX = "*."

# Members that an extension has only because every message or result does.
_OF_EVERY_FRAME = ("params", "_meta")


@dataclass(frozen=True)
class Match:
    section: str
    wildcard: str
    model: Model
    field: Field
    covered: bool = True
    assumed: bool = False

    @property
    def feature(self) -> str:
        return feature_of(self.model, self.field)


def matches_of(protocol: Protocol, rules: Rules) -> Iterator[Match]:
    """The members that each wildcard could decide, and that have no rule of their own."""
    named = {(section, feature) for section, _, feature in features_in(rules)}
    members = members_of(protocol)
    decided = {
        (entry.name, feature): covered
        for entry in rules.wildcards
        for covered, features in ((True, entry.covers), (False, entry.skips))
        for feature in features
    }
    for section, wildcard in sorted(named):
        if not wildcard.startswith(PREFIX) or section == "retired":
            continue
        ages = {
            feature: age
            for feature, (model, field) in members.items()
            if field.wire_name == wildcard.removeprefix(PREFIX) and (section, feature) not in named
            if (age := _age(protocol, section, model, field)) is not None
        }
        first = [feature for feature, age in ages.items() if age == min(ages.values())]
        kinds = {
            _kind(*members[feature]) for feature in first if decided.get((wildcard, feature), True)
        }
        for feature in ages:
            model, field = members[feature]
            covered = decided.get((wildcard, feature), True if feature in first else None)
            if covered is None:
                is_alike = _kind(model, field) in kinds
                yield Match(section, wildcard, model, field, is_alike, assumed=True)
            else:
                yield Match(section, wildcard, model, field, covered)


def _age(protocol: Protocol, section: str, model: Model, field: Field) -> int | None:
    """How many revisions beyond the pinned ones it takes for the section to concern the member."""
    pinned = protocol.conventions.pinned
    later = [name for name in protocol.revisions if name not in pinned]
    counts = range(len(later) + 1)
    age = next((n for n in counts if concerns(section, model, field, [*pinned, *later[:n]])), None)
    if age is None or not package_of(model.key):
        return age
    is_common = field.wire_name in (*_OF_EVERY_FRAME, protocol.conventions.results.tag)
    return age if is_common else len(counts)


def _kind(model: Model, field: Field) -> tuple[bool, frozenset[type]]:
    """Whether it belongs to a result, and its JSON types."""
    coarse: dict[type, type] = {Enum: String, ModelRef: Record}
    types = frozenset(coarse.get(type(arm), type(arm)) for arm in arms_of(field.shape))
    return model.base == "BaseResult", types
