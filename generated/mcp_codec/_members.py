# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The members of one model at one revision, for what straight-line code leaves over."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from ._check import mapping, null_as_absent
from ._context import Converter, Misfit, Path, context_of, expected, missing, note, shown
from ._data import json_value, plain_key
from ._gaps import Gap
from ._model import JsonObject, Model


class Members(Struct, frozen=True):
    """All names are wire names."""

    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    nullable: tuple[str, ...] = ()  # optional too, but null is one of their values
    cautious: Mapping[str, object] = {}  # what a tolerant reader assumes for a required one
    lacking: Mapping[str, Gap] = {}  # those of other revisions
    barred: Mapping[str, Gap | None] = {}  # keys that would make the object something else
    passing: Mapping[str, str] = {}  # those that a rule lets stay in `extra`, with their features
    rest: Converter | None = None

    def has(self, key: str) -> bool:
        return key in self.required or key in self.optional or key in self.nullable

    def complete(self, obj: Any, at: Path) -> JsonObject:
        """A copy of `obj` with every required member, if each that it lacks may be assumed."""
        if type(obj) is not dict:
            raise expected("an object", obj, at)
        absent = [key for key in self.required if key not in obj]
        for key in absent:
            if key not in self.cautious or not context_of(at).tolerant:
                raise missing((at, key))
        for key in absent:
            note((at, key), "assumed", f"missing; taken as {shown(self.cautious[key])}.")
        return obj | {key: self.cautious[key] for key in absent}

    def read_rest(self, value: Model, obj: JsonObject, at: Path) -> None:
        """Read the nulls, the members of other revisions and the unknown members of `obj`."""
        for key, member in obj.items():
            if key in self.optional:
                if member is None:
                    null_as_absent((at, key))
                continue
            if key in self.required or key in self.nullable:
                continue
            if self.rest is not None:
                self.rest(member, (at, key))
            if key not in self.lacking:
                value.extra[key] = member
            elif member is None and context_of(at).tolerant:
                null_as_absent((at, key))
            else:
                self.lacking[key].read_member(value, key, member, at)

    def write_extra(self, extra: Any, wire: JsonObject, at: Path) -> None:
        for key, member in mapping(extra, at).items():
            key = plain_key(key, at)
            if key in self.passing and key not in wire:
                if self.has(key):
                    write = context_of(at).any_revision().member_writers[self.passing[key]]
                    member = write(member, (at, key))
            elif key in self.lacking:
                self.lacking[key].drop(at)
                continue
            elif gap := self.barred.get(key):
                raise gap.refusal(at)
            elif self.has(key) or key in self.barred:
                cause = f"{shown(key)} is a member of the protocol, so `extra` cannot hold it."
                raise Misfit((at, key), f"{cause} Use the typed field.")
            wire[key] = json_value(member, (at, key))
            if self.rest is not None:
                self.rest(wire[key], (at, key))
