"""A message as the rules see it, the request that it may answer, and what is found in it."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec import Struct

from .._codec.codec import Role
from .._codec.frame_reader import KIND_KEYS
from .._core.model import JsonObject
from .revisions import SINCE, Clause, has_handshake
from .values import PROTOCOL_PREFIX, as_object, dig

Severity = Literal["error", "warning"]
Kind = Literal["request", "notification", "result", "error", "other"]


class Finding(Struct, frozen=True):
    line: int
    severity: Severity
    code: str
    path: str
    message: str


@dataclass(slots=True, eq=False)
class Exchange:
    """What is kept of a request. It holds nothing whose size the log could choose."""

    method: str
    id: Hashable
    sender: Role | None
    revision: str
    sure: bool
    foreign: bool
    line: int
    tool: Hashable = None
    task: Hashable = None  # the task that it asks about
    wants_task: bool = False
    answered: bool = False
    cancelled: bool = False
    stale: bool = False  # it belongs to an earlier connection
    doubtful: bool = False  # its answer and another's may have been mixed up
    refused: bool = False  # a conversion left it out

    @property
    def open(self) -> bool:
        return not (self.answered or self.cancelled or self.stale)


@dataclass(slots=True)
class Message:
    """`method` is a response's too: that of its request, or empty if it cannot be told."""

    frame: Any
    revision: str
    line: int = 0
    at: str = ""  # its pointer in a batch
    sender: Role | None = None
    method: str = ""
    sure: bool = True  # the revision is known, not guessed
    foreign: bool = False  # the peers speak a revision that the package lacks
    tentative: bool = False  # the method is a weak guess
    exchange: Exchange | None = None
    findings: list[Finding] = field(default_factory=list)
    kind: Kind = field(init=False)
    body: JsonObject = field(init=False)  # its params, result or error
    path: str = field(init=False)  # the pointer of `body`

    def __post_init__(self) -> None:
        frame = as_object(self.frame)
        # Some peers write null for the members that do not apply.
        present = [key for key in KIND_KEYS if frame.get(key) is not None] or frame
        if "method" in present:
            self.kind, key = "request" if "id" in frame else "notification", "params"
        elif "result" in present:
            self.kind = key = "result"
        else:
            self.kind, key = "error" if "error" in frame else "other", "error"
        self.body, self.path = as_object(frame.get(key)), f"/{key}"

    @property
    def is_response(self) -> bool:
        return self.kind in ("result", "error")

    @property
    def stateless(self) -> bool:
        """Whether its revision is one in which each request says what a handshake used to."""
        return not has_handshake(self.revision)

    def meta(self, name: str) -> Any:
        """The value of one of the protocol's own keys in `_meta`."""
        return dig(self.body, "_meta", PROTOCOL_PREFIX + name)

    def has(self, clause: Clause) -> bool:
        return self.revision >= SINCE[clause]

    def error(self, code: str, path: str, text: str, *, when: bool = True) -> None:
        """Report a broken MUST. Without `when`, the log does not prove it, so it is a warning."""
        proven = when and not (self.foreign or self.tentative)
        severity: Severity = "error" if proven else "warning"
        self.findings.append(Finding(self.line, severity, code, self.at + path, text))

    def drop_schema_faults(self) -> None:
        """For a message that was read as the wrong kind, so that they would mislead."""
        self.findings = [finding for finding in self.findings if finding.code != "schema"]

    def warn(self, code: str, path: str, text: str) -> None:
        self.error(code, path, text, when=False)
