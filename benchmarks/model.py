"""What is measured, what came out, and whether that meets its target."""

from typing import Literal, NamedTuple

from .meters import Call, Effort, Meter, seconds


class Group(NamedTuple):
    """Rows that share a baseline. A speed-up is baseline / ours; a cost is the inverse."""

    title: str
    baseline: str
    ratio: Literal["speed-up", "cost"]
    unit: Literal["seconds", "bytes"] = "seconds"


class Target(NamedTuple):
    """The least speed-up or the most cost, and the most that ours may be of the floor."""

    ratio: float
    aim: float | None = None
    of_floor: float | None = None


class Row(NamedTuple):
    group: Group
    name: str
    target: Target | None
    ours: float
    baseline: float
    floor: float | None = None

    @property
    def ratio(self) -> float:
        if self.group.ratio == "speed-up":
            return self.baseline / self.ours
        return self.ours / self.baseline

    @property
    def met(self) -> bool | None:
        """None where there is no target."""
        if self.target is None:
            return None
        if self.target.of_floor and self.floor and self.ours / self.floor > self.target.of_floor:
            return False
        if self.group.ratio == "speed-up":
            return self.ratio >= self.target.ratio
        return self.ratio <= self.target.ratio


class Case(NamedTuple):
    """A row to measure. `calls` are ours, the baseline and, if there is one, the floor."""

    group: Group
    name: str
    target: Target | None
    calls: tuple[Call, ...]
    verify: Call
    meter: Meter = seconds

    def measure(self, effort: Effort) -> Row:
        return Row(self.group, self.name, self.target, *self.meter(self.calls, effort))
