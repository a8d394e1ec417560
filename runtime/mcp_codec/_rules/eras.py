"""What holds in which revision."""

from typing import Final

from .._facts import (
    CLAUSES,
    HEADER_MISMATCH,
    MISSING_CAPABILITY,
    UNSUPPORTED_VERSION,
    WITH_HANDSHAKE,
    Clause,
)

# Only a server that has a revision without a handshake answers with one of these.
NEW_ERA_ERRORS: Final = (HEADER_MISMATCH, MISSING_CAPABILITY, UNSUPPORTED_VERSION)


def has_handshake(revision: str) -> bool:
    return revision in WITH_HANDSHAKE


def holds(clause: Clause, revision: str) -> bool:
    return revision in CLAUSES[clause]
