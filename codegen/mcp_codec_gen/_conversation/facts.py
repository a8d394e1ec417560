"""The rules of a conversation with their revisions worked out, in no language."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from .._doubts import Doubt
from .._shapes import Scalar
from .settings import Settings

Revisions = tuple[str, ...]  # oldest first
Capability = tuple[str, ...]  # the keys that lead to it


@dataclass(frozen=True)
class Need:
    """`method` needs a capability of its `peer`, or its sender's `own`.

    With `member`, only if the params have it: with one of `values`, if there are any. With
    `unless`, only if it is absent or has none of those. With `result`, only if the answer has
    that tag.
    """

    method: str
    side: Literal["peer", "own"]
    capability: Capability
    revisions: Revisions
    binding: Revisions  # those in which it is a MUST
    advised: bool = False  # never more than a SHOULD, so a sender lets it pass
    member: tuple[str, ...] = ()
    values: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    result: str = ""
    alias: Capability = ()  # declaring this does as well


@dataclass(frozen=True)
class Use:
    """The only method in which a model travels, and the params that it implies."""

    method: str
    params: Mapping[str, Scalar]


@dataclass(frozen=True)
class RetiredCode:
    code: int
    revisions: Revisions
    advice: str


@dataclass(frozen=True)
class Conversation:
    settings: Settings  # for what needs no working out: parts, filters, levels, HTTP names
    revisions: Revisions
    with_handshake: Revisions
    clauses: Mapping[str, Revisions]
    needs: tuple[Need, ...]
    uses: Mapping[str, Use]  # by the key of a model
    kinds: Mapping[str, tuple[str, ...]]  # the methods of each, those that travel "nested" too
    error_data: Mapping[int, str]  # the key of the model of each code's data
    defined_codes: Mapping[int, Revisions]  # those of the reserved range
    retired_codes: tuple[RetiredCode, ...]
    statuses: Mapping[int, tuple[int, ...]]  # by error code
    doubts: tuple[Doubt, ...]
