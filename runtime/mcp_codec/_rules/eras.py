"""What holds in which revision."""

from collections.abc import Iterable
from typing import Final

from .._codec.options import check_option
from .._core.shown import shown
from .._facts import (
    CLAUSES,
    DEFINED_CODES,
    HEADER_MISMATCH,
    MISSING_CAPABILITY,
    UNSUPPORTED_VERSION,
    WITH_HANDSHAKE,
    Clause,
)
from .._revisions import REVISIONS

# Only a server that has a revision without a handshake answers with one of these.
NEW_ERA_ERRORS: Final = (HEADER_MISMATCH, MISSING_CAPABILITY, UNSUPPORTED_VERSION)


def has_handshake(revision: str) -> bool:
    return revision in WITH_HANDSHAKE


def holds(clause: Clause, revision: str) -> bool:
    return revision in CLAUSES[clause]


def defines_code(revision: str, code: int) -> bool:
    """For a code of the reserved range."""
    return revision in DEFINED_CODES.get(code, ())


def oldest_first(revisions: Iterable[str]) -> tuple[str, ...]:
    """A caller's choice of revisions, checked."""
    if isinstance(revisions, str):
        raise ValueError(f"revisions is a list of names; write [{shown(revisions)}]")
    names = list(revisions)
    if not names:
        raise ValueError("revisions is empty; name at least one")
    for name in names:
        check_option("a revision", name, REVISIONS)
    return tuple(name for name in REVISIONS if name in names)
