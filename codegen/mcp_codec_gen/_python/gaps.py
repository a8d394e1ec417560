"""Gives each gap a constant, and advice in terms of the Python package."""

from dataclasses import dataclass, replace

from .._merge.protocol import local_name
from .._plan.facts import Gap, Remedy
from .._prose import listed, quoted
from .naming import Names, field_name
from .scope import Scope


@dataclass(frozen=True)
class GapSource:
    constant: str
    feature: str
    cause: str
    advice: str
    key: str | None
    field: str
    remedies: tuple[Remedy, ...]


class Gaps:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._names = Names()
        self._sources: dict[str, GapSource] = {}

    def name(self, gap: Gap, hint: str = "") -> str:
        """Places that would say the same share a constant. `hint` tells the others apart."""
        advice = self._advice(gap)
        identity = replace(gap, place="", instead=None, advice=advice)
        constant = self._names.get(identity)
        if constant is None:
            is_own = gap.kind == "member" and not gap.within and gap.section != "retired"
            field = self._field(gap) if is_own else ""
            words = gap.feature.removeprefix(f"{self._scope.package}.")
            if field:
                words = f"{words.partition('.')[0]} {field}"
            prefix = "no" if gap.section == "lacking" else gap.section
            place = f"from a {gap.sender}" if gap.sender else hint or gap.place
            names = (f"{prefix} {words}", f"{prefix} {words} in {place}")
            constant = self._names.add(identity, *(field_name(name).upper() for name in names))
            key = (gap.within or gap.member) if gap.kind == "member" else None
            self._sources[constant] = GapSource(
                constant, gap.feature, gap.cause, advice, key, field, gap.remedies
            )
        return f"gaps.{constant}"

    def sources(self) -> tuple[GapSource, ...]:
        for gap in self._scope.codec.gaps:
            self.name(gap)
        return tuple(source for _, source in sorted(self._sources.items()))

    def _field(self, gap: Gap) -> str:
        return self._scope.field(gap.model, gap.member).name

    def _advice(self, gap: Gap) -> str:
        if gap.advice:
            return gap.advice
        if gap.section == "required":
            return f"Set {self._field(gap)}."
        undecided = "" if gap.decided else " No rule in rules.toml decides this difference yet."
        return self._way_out(gap) + undecided

    def _way_out(self, gap: Gap) -> str:
        if gap.section == "narrower":
            return "Change the value for this peer."
        if gap.section == "retired":
            return "Send another value."
        if gap.kind == "method":
            return f"Check codec.supports({quoted(gap.feature)}) first."
        name = local_name(gap.model)
        if gap.kind == "member":
            return f"Check codec.supports({name}, {quoted(self._field(gap))}) first."
        if not gap.having:
            return "Leave the block out."
        if gap.instead is not None:
            return f"Use {listed(map(local_name, gap.instead))} here."
        return f"Check codec.supports({name}) first."
