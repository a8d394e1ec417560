"""Compares the objects that stand at the same position on the wire in two merged schemas."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .._merge.protocol import Protocol, local_name
from .._shapes import AnyValue, Array, Member, ModelRef, Record, Ref, Shape, union_of, walk
from .changes import Change, Kind
from .values import allows, alternatives, describe, member_names

OLD, NEW = "old", "new"

Object = ModelRef | Record
Pair = tuple[Object, Object]


@dataclass(frozen=True)
class Position:
    """A member of a type, or a part of a method, and the steps into its arrays and maps."""

    owner: str
    path: str = ""
    within: Pair | None = None  # the two views of the type that it is in
    unrolled: frozenset[tuple[Shape, Shape]] = frozenset()  # recursive data passed on the way

    def member(self, name: str) -> "Position":
        return replace(self, owner=str(self), path=name)

    def __str__(self) -> str:
        return f"{self.owner}.{self.path}" if self.owner and self.path else self.owner + self.path


class Comparison:
    """Call `shapes` on each place where a frame starts, and then `changes`."""

    def __init__(self, protocol: Protocol) -> None:
        self._protocol = protocol
        self._direct: list[Change] = []
        self._pairs: dict[Pair, list[Position]] = {}
        self._found: dict[Pair, list[Change]] = {}

    def shapes(self, old: Shape, new: Shape, at: Position) -> None:
        self._direct += self._shapes(old, new, at)

    def changes(self) -> list[Change]:
        self._compare_pairs()
        # A type that has moved, or that travels where no member refers to it.
        for key, model in self._protocol.models.items():
            if model.revisions == {OLD, NEW} and not all(
                self._is_paired(key, s) for s in (OLD, NEW)
            ):
                old, new = (self._first_view(key, side) for side in (OLD, NEW))
                self._pairs.setdefault((old, new), [Position(model.name)])
                self._compare_pairs()
        return [*self._direct, *self._located(), *self._whole_types()]

    def holders(self, key: str) -> list[str]:
        """The members at which the new schema has this model."""
        return [
            f"{model.name}.{member.name}"
            for model in self._protocol.models.values()
            for view in model.views
            if view.revision == NEW
            for member in view.record.members
            if any(isinstance(part, ModelRef) and part.model == key for part in walk(member.shape))
        ]

    def _compare_pairs(self) -> None:
        while waiting := [pair for pair in self._pairs if pair not in self._found]:
            for old, new in waiting:
                records = self._record(old, OLD), self._record(new, NEW)
                at = Position(_name(old, new), within=(old, new))
                self._found[old, new] = list(self._records(*records, at))

    def _located(self) -> Iterator[Change]:
        """A change that holds for only some uses of a type says for which."""
        for pair, changes in self._found.items():
            uses = self._uses(pair)
            for change in changes:
                if all(change in self._found[use] for use in uses):
                    yield change
                else:
                    inside = change.where[0].removeprefix(_name(*pair))
                    yield replace(change, where=tuple(p + inside for p in self._places(pair)))

    def _uses(self, pair: Pair) -> list[Pair]:
        return [other for other in self._pairs if _name(*other) == _name(*pair)]

    def _is_sole_use(self, pair: Pair) -> bool:
        is_variant = any(isinstance(found, ModelRef) and found.variant for found in pair)
        return self._uses(pair) == [pair] and not is_variant

    def _places(self, pair: Pair, passed: frozenset[Pair] = frozenset()) -> Iterator[str]:
        """Where `pair` stands, from the nearest type that is the same in all its uses."""
        for at in self._pairs[pair]:
            if at.within is None or at.within in passed or self._is_sole_use(at.within):
                yield str(at)
            else:
                inside = str(at).removeprefix(_name(*at.within))
                yield from (place + inside for place in self._places(at.within, passed | {pair}))

    def _whole_types(self) -> Iterator[Change]:
        for key, model in self._protocol.models.items():
            for side, kind in ((NEW, Kind.TYPE_ADDED), (OLD, Kind.TYPE_REMOVED)):
                if model.revisions == {side} and not self._is_paired(key, side):
                    members = {m.name: m for v in model.views for m in v.record.members}
                    names = member_names(Record(tuple(members.values())))
                    yield Change(kind, model.name, members=names)

    def _is_paired(self, key: str, side: str) -> bool:
        objects = (pair[side == NEW] for pair in self._pairs)
        return any(isinstance(found, ModelRef) and found.model == key for found in objects)

    def _first_view(self, key: str, side: str) -> ModelRef:
        views = self._protocol.models[key].views
        return ModelRef(key, min(view.variant for view in views if view.revision == side))

    def _record(self, found: Object, side: str) -> Record:
        if isinstance(found, Record):
            return found
        views = self._protocol.models[found.model].views
        return next(v.record for v in views if (v.revision, v.variant) == (side, found.variant))

    def _records(self, old: Record, new: Record, at: Position) -> Iterator[Change]:
        owner = str(at)
        # Peers send only the protocol's members, but users' own data has any members at all.
        is_data = owner in self._protocol.conventions.opaque
        for name in sorted(old.names | new.names):
            before, after = old.get(name), new.get(name)
            if before and after:
                if before.required != after.required:
                    yield Change(
                        Kind.NOW_REQUIRED if after.required else Kind.NOW_OPTIONAL,
                        name,
                        (owner,),
                        breaks_old_readers=before.required,
                        breaks_old_writers=after.required,
                    )
                yield from self._shapes(before.shape, after.shape, at.member(name))
            elif after:
                yield Change(
                    Kind.MEMBER_ADDED,
                    name,
                    (owner,),
                    new=_declaration(after),
                    breaks_old_readers=not allows(old.rest, after.shape),
                    breaks_old_writers=after.required
                    or (is_data and not allows(after.shape, old.rest)),
                )
            elif before:
                yield Change(
                    Kind.MEMBER_REMOVED,
                    name,
                    (owner,),
                    old=_declaration(before),
                    breaks_old_readers=before.required
                    or (is_data and not allows(before.shape, new.rest)),
                    breaks_old_writers=not allows(new.rest, before.shape),
                )
        yield from self._shapes(old.rest, new.rest, at.member("*"))

    def _shapes(self, old: Shape, new: Shape, at: Position) -> Iterator[Change]:
        if any(isinstance(arm, Ref) for arm in (*alternatives(old), *alternatives(new))):
            if (old, new) in at.unrolled:
                return
            at = replace(at, unrolled=at.unrolled | {(old, new)})
            old, new = self._unroll(old), self._unroll(new)
        before, after = alternatives(old), alternatives(new)
        matches = _matches(before, after)
        for a, b in matches:
            yield from self._matched(a, b, at)
        gone = [arm for arm in before if not any(arm is a for a, _ in matches)]
        come = [arm for arm in after if not any(arm is b for _, b in matches)]
        kinds_differ = {type(arm) for arm in gone} != {type(arm) for arm in come}
        if gone and come and (len(before) == len(after) == 1 or (kinds_differ and not matches)):
            yield _retyped(old, new, at)
            return
        for arm in come:
            breaks = not allows(old, arm)
            yield Change(
                Kind.ALTERNATIVE_ADDED, describe(arm), (str(at),), breaks_old_readers=breaks
            )
        for arm in gone:
            breaks = not allows(new, arm)
            yield Change(
                Kind.ALTERNATIVE_REMOVED, describe(arm), (str(at),), breaks_old_writers=breaks
            )

    def _matched(self, old: Shape, new: Shape, at: Position) -> Iterator[Change]:
        if isinstance(old, Array) and isinstance(new, Array):
            if (old.min_items, old.max_items) != (new.min_items, new.max_items):
                yield _retyped(replace(old, item=new.item), new, at)
            yield from self._shapes(old.item, new.item, replace(at, path=f"{at.path}[]"))
        elif isinstance(old, Record) and isinstance(new, Record):
            yield from self._records(old, new, at)
        elif isinstance(old, Object) and isinstance(new, Object):
            self._pairs.setdefault((old, new), []).append(at)

    def _unroll(self, shape: Shape) -> Shape:
        return union_of(
            self._protocol.recursive.get(arm.name, AnyValue()) if isinstance(arm, Ref) else arm
            for arm in alternatives(shape)
        )


def _matches(before: list[Shape], after: list[Shape]) -> list[tuple[Shape, Shape]]:
    """The alternatives that are the same on both sides, or that have a structure to compare."""
    pairs: list[tuple[Shape, Shape]] = []
    old, new = list(before), list(after)
    for arm in before:
        if twin := next((other for other in new if _identity(other) == _identity(arm)), None):
            pairs.append((arm, twin))
            old.remove(arm)
            new.remove(twin)
    # The only array is the same array, and the only object the same object, under any name.
    for kind in ((Array,), (ModelRef, Record)):
        a, b = ([arm for arm in arms if isinstance(arm, kind)] for arms in (before, after))
        if len(a) == len(b) == 1 and a[0] in old:
            pairs.append((a[0], b[0]))
    return pairs


def _identity(arm: Shape) -> object:
    return arm.model if isinstance(arm, ModelRef) else arm


def _name(old: Object, new: Object) -> str:
    return next(local_name(found.model) for found in (new, old) if isinstance(found, ModelRef))


def _declaration(member: Member) -> str:
    return f"{'required' if member.required else 'optional'} {describe(member.shape)}"


def _retyped(old: Shape, new: Shape, at: Position) -> Change:
    return Change(
        Kind.TYPE_CHANGED,
        at.path,
        (at.owner,) if at.owner else (),
        describe(old),
        describe(new),
        breaks_old_readers=not allows(old, new),
        breaks_old_writers=not allows(new, old),
    )
