# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""What the checker asks of each revision's tables."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

from .._codec.engine import Engine, engine_for
from .._codec.options import PEER, AllowLoss, Options, Role
from .._facts import methods
from .._revisions import REVISIONS
from .._rules.eras import has_handshake
from .._rules.payloads.outlines import RESULT_TAG, extensions_of, methods_of, tables_of, tag_of
from .._rules.payloads.values import as_object, as_text


class ResultShape(NamedTuple):
    method: str
    answerers: frozenset[Role]
    tag: str
    required: frozenset[str]
    declared: frozenset[str]


@cache
def engine_of(revision: str, role: Role, allow_loss: AllowLoss = "hints") -> Engine:
    return engine_for(revision, Options(role, allow_loss, extensions=extensions_of(revision)))


@cache
def newest(*, with_handshake: bool) -> str:
    """Or the newest of all, in a package that has none of that era."""
    era = (name for name in reversed(REVISIONS) if has_handshake(name) == with_handshake)
    return next(era, REVISIONS[-1])


@lru_cache(maxsize=1024)
def senders_of(method: str, revision: str) -> tuple[Role, ...]:
    """Who may send `method`, the likelier first. Empty where the revision does not have it."""
    senders = known.senders if (known := methods_of(revision).get(method)) else ()
    return tuple(role for role in reversed(PEER.values()) if role in senders)


def shape_of(result: Any, answerer: Role | None = None) -> ResultShape | None:
    """The kind of result that the members of `result` suggest."""
    keys = frozenset(key for key in as_object(result) if len(key) < 40)
    tag = as_text(result[RESULT_TAG])[:40] if RESULT_TAG in keys else ""
    return (_shape_of if len(keys) < 20 else _shape_of.__wrapped__)(keys, tag, answerer)


@lru_cache(maxsize=1024)
def _shape_of(keys: frozenset[str], tag: str, answerer: Role | None) -> ResultShape | None:
    known = [s for s in _all_shapes() if answerer is None or answerer in s.answerers]
    shapes = [shape for shape in known if tag and shape.tag == tag]
    shapes = shapes or [shape for shape in known if not shape.tag and shape.required <= keys]
    return min(shapes, key=lambda shape: len(keys - shape.declared), default=None)


def could_answer(result: Any, method: str) -> bool:
    """Whether the members of `result` are those that an answer to `method` has."""
    if (suggested := shape_of(result)) and suggested.method == method:
        return True
    if not (own := [shape.required for shape in _all_shapes() if shape.method == method]):
        return suggested is None or method == methods.TASK_RESULT
    return suggested is not None and suggested.required in own


@cache
def shapes_at(revision: str) -> list[ResultShape]:
    """The results that have a tag, or require something of their own."""
    shapes, tables = [], tables_of(revision)
    for method in tables.methods:
        answerers = frozenset(PEER[sender] for sender in method.senders)
        for model in filter(tables.members.__contains__, method.result_writers):
            own, tag = tables.members[model], tag_of(model, RESULT_TAG)
            required = frozenset(own.required) - {RESULT_TAG, "_meta", *own.cautious}
            declared = frozenset([*own.required, *own.optional, *own.nullable, *own.lacking])
            if required or tag:
                shapes.append(ResultShape(method.name, answerers, tag, required, declared))
    return shapes


@cache
def _all_shapes() -> list[ResultShape]:
    """The most demanding first."""
    shapes = dict.fromkeys(shape for name in reversed(REVISIONS) for shape in shapes_at(name))
    return sorted(shapes, key=lambda s: (-len(s.required), s.method != methods.CALL_TOOL))
