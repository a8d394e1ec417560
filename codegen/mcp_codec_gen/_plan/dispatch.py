"""Decides how a reader tells the arms of a union apart: by a tag, then by their keys."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from .._naming import literal
from .._shapes import Enum, Record, Scalar, String, constant_of


@dataclass(frozen=True)
class Arm:
    function: str
    record: Record
    foreign: bool = False
    assumed: frozenset[str] = frozenset()  # required members that a tolerant reader may supply

    def tags(self, key: str | None) -> tuple[Scalar | None, ...] | None:
        """The values of the member `key` that this arm takes; `None` if it takes any."""
        member = self.record.get(key) if key is not None else None
        if member is None or not isinstance(member.shape, Enum):
            return None
        may_be_absent = not member.required or member.name in self.assumed
        return (*member.shape.values, *([None] if may_be_absent else []))


@dataclass(frozen=True)
class Branch:
    condition: str  # empty if it always holds
    functions: tuple[str, ...]  # the likeliest first

    @property
    def expression(self) -> str:
        if len(self.functions) == 1:
            return f"{self.functions[0]}(obj, at)"
        return f"unions.first_fit(obj, at, {', '.join(self.functions)})"


@dataclass(frozen=True)
class Dispatch:
    key: str | None
    known_tags: tuple[Scalar, ...]
    foreign_tags: tuple[Scalar, ...]
    branches: tuple[Branch, ...]


def dispatch(arms: Sequence[Arm]) -> Dispatch:
    key = tag_key([arm.record for arm in arms])

    def rivals(arm: Arm) -> list[Arm]:
        """The other arms that the tag does not rule out."""
        tags = arm.tags(key)
        return [
            other
            for other in arms
            if other is not arm
            if tags is None or (theirs := other.tags(key)) is None or set(tags) & set(theirs)
        ]

    def keys(arm: Arm) -> list[str]:
        """The required keys that set the arm apart from its rivals."""
        own = arm.record.required - arm.assumed - {key}
        return sorted(
            k for k in own if any(k not in other.record.required for other in rivals(arm))
        )

    def marks(arm: Arm) -> list[str]:
        """The optional keys that alone set the arm apart from a rival that is otherwise its twin."""
        twins = [
            other.record.names
            for other in rivals(arm)
            if other.record.required == arm.record.required and other.foreign == arm.foreign
        ]
        marked = (arm.record.names - names for names in twins if names < arm.record.names)
        return sorted(next(marked, ()))

    def is_known_by_text(arm: Arm) -> bool:
        """Peers with one record for all arms write "" for the text that does not apply."""
        telling = [member.shape for member in arm.record.members if member.name in keys(arm)]
        return len(telling) == 1 and isinstance(telling[0], String) and not arm.foreign

    def rank(arm: Arm) -> tuple[object, ...]:
        """Arms that only their tag picks keep the schema's order, which puts common ones first."""
        untagged = arm.tags(key) is None
        return untagged, bool(rivals(arm)), -len(keys(arm)), arm.foreign, not marks(arm)

    # Of two arms that are as specific, the later one was added as the special case.
    tied_last = [arm for arm in arms if not keys(arm)]
    ordered = sorted([*reversed([arm for arm in arms if keys(arm)]), *tied_last], key=rank)
    branches: list[Branch] = []
    for position, arm in enumerate(ordered):
        tests = [_tag_test(tags)] if (tags := arm.tags(key)) else []
        # The last arm that the tag allows takes the rest, and so names the member that is missing.
        remaining = [other for other in ordered[position:] if other in rivals(arm)]
        if arm.foreign or any(not other.foreign for other in remaining):
            test = "obj.get({})" if is_known_by_text(arm) else "{} in obj"
            tests += [test.format(literal(name)) for name in keys(arm)]
        if marks(arm):
            any_mark = " or ".join(f"{literal(name)} in obj" for name in marks(arm))
            tests.append(f"({any_mark})" if len(marks(arm)) > 1 else any_mark)
        skipped = [
            other
            for other in ordered[:position]
            if other in rivals(arm)
            if is_known_by_text(other)
            or (marks(other) and other.record.required == arm.record.required)
        ]
        later = sorted([*remaining, *skipped], key=lambda other: other.foreign)
        branch = Branch(" and ".join(tests), tuple(other.function for other in (arm, *later)))
        if all(branch.condition != earlier.condition for earlier in branches):
            branches.append(branch)
        if not branch.condition:
            break

    def all_tags(*, foreign: bool) -> tuple[Scalar, ...]:
        found = (tag for arm in arms if arm.foreign == foreign for tag in arm.tags(key) or ())
        return tuple(dict.fromkeys(tag for tag in found if tag is not None))

    known = all_tags(foreign=False)
    only_foreign = tuple(tag for tag in all_tags(foreign=True) if tag not in known)
    return Dispatch(key, known, only_foreign, tuple(branches))


def tag_key(records: Sequence[Record]) -> str | None:
    """The member whose constant values best tell `records` apart."""
    shapes = Counter(
        name
        for name, _ in {
            (member.name, member.shape)
            for record in records
            for member in record.members
            if isinstance(constant_of(member.shape), str)
        }
    )
    telling = [
        name
        for name in sorted(shapes)
        if shapes[name] > 1 or any(name not in record.names for record in records)
    ]
    return max(telling or sorted(shapes), key=shapes.__getitem__, default=None)


def _tag_test(tags: tuple[Scalar | None, ...]) -> str:
    return f"tag == {literal(tags[0])}" if len(tags) == 1 else f"tag in {literal(tags)}"
