"""A message as the rules see it, and what is found in it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Final, Literal

from msgspec import Struct

from .._codec.options import Role
from .._core.json_text import dumps
from .._core.model import JsonObject
from .._facts import CLAUSES, Clause
from .._rules.payloads import Breach
from .._rules.payloads.json_schema import target_of
from .._rules.payloads.values import as_object, as_text
from .session import Exchange

Severity = Literal["error", "warning"]
Kind = Literal["request", "notification", "result", "error", "other"]

# How a log, or whoever shares it, marks what it left out.
SHORTENED: Final = re.compile(
    r"\.\.\.|…|truncated|redacted|omitted|\*\*\*|\[(?:object|array)\]|<[\w -]{0,30}\d+ \w+>", re.I
)
CUT_OUT: Final = re.compile(r"\b\d{1,12} (?:chars|characters|bytes) (?:truncated|omitted)\b")
_NOTHING: Final[JsonObject] = {}


class Finding(Struct, frozen=True):
    line: int
    severity: Severity
    code: str
    path: str
    message: str


@dataclass(slots=True, eq=False)
class Message:
    frame: Any
    line: int = 0
    order: int = 0  # its number among the messages, since many may share a line
    at: str = ""  # its pointer in a batch
    sender: Role | None = None
    size: int = 0  # of the JSON that it came in
    revision: str = ""
    stateless: bool = False  # that revision has no handshake
    method: str = ""  # a response has that of its request, if that can be told
    sure: bool = True  # the revision is known, not guessed
    foreign: bool = False  # the peers speak a revision that the package lacks
    tentative: bool = False  # nothing about it can be proven
    status: int = 0  # that of the HTTP response
    is_cut: bool | None = None
    exchange: Exchange | None = None
    findings: list[Finding] = field(default_factory=list)
    kind: Kind = "other"
    is_response: bool = False
    path: str = "/error"
    body: Any = None  # the object at `path`: its params, result or error
    meta: Any = None

    def __post_init__(self) -> None:
        frame = self.frame if type(self.frame) is dict else _NOTHING
        # Some peers write null for the members that do not apply.
        has_no_answer = frame.get("result") is None and frame.get("error") is None
        if frame.get("method") is not None or (has_no_answer and "method" in frame):
            self.kind, self.path = "request" if "id" in frame else "notification", "/params"
        elif frame.get("result") is not None or (has_no_answer and "result" in frame):
            self.kind, self.path, self.is_response = "result", "/result", True
        elif "error" in frame:
            self.kind, self.is_response = "error", True
        self.body = body if type(body := frame.get(self.path[1:])) is dict else _NOTHING
        self.meta = meta if type(meta := self.body.get("_meta")) is dict else _NOTHING

    def has(self, clause: Clause) -> bool:
        return self.revision in CLAUSES[clause]

    def error(self, code: str, path: str, text: str, *, when: bool = True) -> None:
        """Report a broken MUST. Without `when`, the log does not prove it, so it is a warning."""
        proven = when and not (self.foreign or self.tentative or self._is_shortened(path))
        severity: Severity = "error" if proven else "warning"
        self.findings.append(Finding(self.line, severity, code, self.at + path, text))

    def warn(self, code: str, path: str, text: str) -> None:
        self.error(code, path, text, when=False)

    def report(self, breaches: Iterable[Breach]) -> None:
        for one in breaches:
            self.error(one.code, one.path, one.text, when=one.must and (self.sure or not one.dated))

    def _is_shortened(self, path: str) -> bool:
        if self.is_cut is None:  # What was cut out of a string may have reached beyond it.
            self.is_cut = CUT_OUT.search(dumps(self.frame).decode()) is not None
        if (value := target_of(self.frame, f"#{path}")) is None:
            holder = as_object(target_of(self.frame, f"#{path.rpartition('/')[0]}"))
            return self.is_cut or "..." in holder or "…" in holder
        return self.is_cut or SHORTENED.search(as_text(value)) is not None


def withdraw(findings: list[Finding], *codes: str) -> None:
    """For what a later message explains. Findings wait a while before they are printed."""
    findings[:] = [finding for finding in findings if finding.code not in codes]
