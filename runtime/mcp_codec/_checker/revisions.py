"""What the checker needs to know of each revision."""

from functools import cache, lru_cache
from typing import Any, Final, Literal, NamedTuple

from .._codec.codec import PEER, AllowLoss, Codec, Role
from .._codec.tables import Method, Tables, load_tables
from .._revisions import EXTENSIONS, REVISIONS
from .values import as_object

Clause = Literal[
    "meta-keys",
    "capabilities-bind",
    "tool-output",
    "reserved-second-label",
    "tool-names",
    "elicitation-modes",
    "ids-reusable",
    "trace-context",
    "extension-ids",
    "tool-headers",
    "error-ranges",
    "no-empty-contents",
]

# The revision whose prose brought in each clause. Whatever a schema can tell is asked of it instead.
SINCE: Final[dict[Clause, str]] = {
    "meta-keys": "2025-06-18",
    "capabilities-bind": "2025-06-18",
    "tool-output": "2025-06-18",
    "reserved-second-label": "2025-11-25",
    "tool-names": "2025-11-25",
    "elicitation-modes": "2025-11-25",
    "ids-reusable": "2026-07-28",
    "trace-context": "2026-07-28",
    "extension-ids": "2026-07-28",
    "tool-headers": "2026-07-28",
    "error-ranges": "2026-07-28",
    "no-empty-contents": "2026-07-28",
}

# Given to a codec as the method that a result answers, this reads the result as a vendor's.
VENDOR_METHOD: Final = "vendor/method"

_ROLES: Final[tuple[Role, Role]] = ("client", "server")


class ResultShape(NamedTuple):
    method: str
    answerers: frozenset[Role]
    required: frozenset[str]
    declared: frozenset[str]


def extensions_of(revision: str) -> tuple[str, ...]:
    return tuple(name for name, hosts in EXTENSIONS.items() if revision in hosts)


def tables_of(revision: str) -> Tables:
    return load_tables(revision, extensions_of(revision))


def extensions_adding(result_type: str, revision: str) -> list[str]:
    return [
        name
        for name in extensions_of(revision)
        if any(added.tag == result_type for added in load_tables(revision, (name,)).added_results)
    ]


@cache
def codec_of(
    revision: str, role: Role, strict: bool = False, allow_loss: AllowLoss = "hints"
) -> Codec:
    extensions = extensions_of(revision)
    return Codec(revision, role, strict=strict, allow_loss=allow_loss, extensions=extensions)


@cache
def methods_of(revision: str) -> dict[str, Method]:
    return {method.name: method for method in tables_of(revision).methods}


@cache
def has_handshake(revision: str) -> bool:
    return "initialize" in methods_of(revision)


def has_batches(revision: str) -> bool:
    return tables_of(revision).no_batches is None


@cache
def newest(*, with_handshake: bool) -> str:
    """Or the newest of all, in a package that has none of that era."""
    era = (name for name in reversed(REVISIONS) if has_handshake(name) == with_handshake)
    return next(era, REVISIONS[-1])


@lru_cache(maxsize=1024)
def senders_of(method: str, revision: str) -> tuple[Role, ...]:
    """Who may send `method`, the likelier first. Empty where the revision does not have it."""
    senders = known.senders if (known := methods_of(revision).get(method)) else ()
    return tuple(role for role in _ROLES if role in senders)


def shape_of(result: Any, answerer: Role | None = None) -> ResultShape | None:
    """The kind of result that the members of `result` suggest."""
    members = as_object(result)
    keys = set(members)
    if members.get("resultType") in ("input_required", "task"):
        return ResultShape("tools/call", frozenset(["server"]), frozenset(), frozenset(keys))
    shapes = [
        shape
        for shape in _result_shapes()
        if shape.required <= keys and (answerer is None or answerer in shape.answerers)
    ]
    return min(shapes, key=lambda shape: len(keys - shape.declared), default=None)


def could_answer(result: Any, method: str) -> bool:
    """Whether the members of `result` are those that an answer to `method` has."""
    suggested = shape_of(result)
    shapes = [shape for shape in _result_shapes() if shape.method == method]
    if not shapes:
        return suggested is None or method == "tasks/result"
    if suggested is None:
        return False
    return not suggested.required or any(shape.required == suggested.required for shape in shapes)


@cache
def _result_shapes() -> list[ResultShape]:
    """Those that require something of their own, the most demanding first."""
    shapes = []
    for revision in reversed(REVISIONS):
        tables = tables_of(revision)
        for method in tables.methods:
            answerers = frozenset(PEER[sender] for sender in method.senders)
            for members in filter(None, map(tables.members.get, method.result_writers)):
                required = frozenset(members.required) - {"resultType", "_meta", *members.cautious}
                declared = frozenset(
                    [*members.required, *members.optional, *members.nullable, *members.lacking]
                )
                if required:
                    shapes.append(ResultShape(method.name, answerers, required, declared))
    return sorted(shapes, key=lambda shape: (-len(shape.required), shape.method != "tools/call"))
