# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Makes entries of the text of one JSON value in a log: its frames, or why they cannot be read."""

import re
from dataclasses import dataclass, field
from json import JSONDecodeError
from typing import Any, Final

from .._codec.codec import Role
from .._core.context import Context, pointer, shown
from .._core.json_text import NumberTooLarge, loads_noting_repeat, locate
from .._core.model import JsonObject
from . import hosts, records
from .echoes import Echoes, Form
from .message import Finding, Severity

_SHORTENED: Final = "the host shortened this frame in its log, so it is not checked."
_UNDECODED: Final = re.compile("[\udc80-\udcff]")


@dataclass(slots=True)
class Entry:
    """A frame, or with `lost` the place of one that cannot be read."""

    line: int
    frame: Any = None
    sender: Role | None = None
    stream: str = ""
    announced: str = ""  # the revision in an HTTP header before it
    lost: bool = False
    wrapped: bool = False  # a record of some program's own held it
    findings: list[Finding] = field(default_factory=list)


class Entries:
    """Give it the values of one log in their order."""

    def __init__(self) -> None:
        self._echoes = Echoes()
        self._labelled = False  # a prefix has named a sender
        self._only_stream: str | None = None  # empty once there are several

    def of(self, text: str, line: int, prefix: str, *, complete: bool, prose: bool) -> list[Entry]:
        """None for other JSON or an echo. `prose` says that broken text is likely no frame."""
        sender = hosts.sender_in(prefix) if prefix else None
        alone = prefix.strip() in ("", "data:")
        entries = _parse(text, line, sender, alone=alone, complete=complete)
        if sender and entries:
            stream = hosts.stream_in(prefix)
            self._only_stream = stream if self._only_stream in (None, stream) else ""
            self._labelled = True
        else:
            stream = self._only_stream or ""
        kept = []
        for entry in entries:
            entry.stream = stream
            if not entry.lost:
                form = Form.WRAPPED if entry.wrapped else Form.PLAIN
                if self._echoes.is_echo(entry.frame, Form.LABELLED if entry.sender else form):
                    continue
            elif prose and not sender:
                continue
            elif self._labelled and not sender and not alone:
                # It may be an echo that its program shortened.
                entry = lost(line, "warning", entry.findings[0].code, entry.findings[0].message)
                entry.stream = stream
            kept.append(entry)
        return kept


def lost(line: int, severity: Severity, code: str, cause: str) -> Entry:
    return Entry(line, lost=True, findings=[Finding(line, severity, code, "", cause)])


def _parse(
    text: str, line: int, sender: Role | None, *, alone: bool, complete: bool
) -> list[Entry]:
    labelled = sender is not None
    try:
        parsed, repeat = loads_noting_repeat(text)
    except (RecursionError, NumberTooLarge) as error:
        cause = str(error) if isinstance(error, ValueError) else "it is nested too deeply"
        return [lost(line, "warning", "too-large", f"not checked: {cause}.")]
    except ValueError as error:
        if not labelled and not records.begins_a_frame(text, complete=complete):
            return []
        return [_unreadable(text, line, error, complete)]
    if labelled and hosts.was_shortened(text):
        return [lost(line, "warning", "cut-off", _SHORTENED)]
    expected = labelled or alone
    if records.is_frame(parsed, expected=expected, labelled=labelled) or (
        parsed == [] and expected
    ):
        placed = [("", Entry(line, parsed, sender))]
    else:
        placed = [
            (wrapped.path, entry)
            for wrapped in records.frames_in(parsed)
            for entry in _unwrap(wrapped, line, wrapped.sender or sender)
        ]
    if repeat:
        _report_repeated_key(placed, parsed, *repeat)
    if placed and not text.isascii() and _UNDECODED.search(text):
        cause = "the frame holds bytes that are not UTF-8."
        if not (findings := placed[0][1].findings) or findings[-1].code != "not-utf-8":
            findings.append(Finding(line, "error", "not-utf-8", "", cause))
    return [entry for _, entry in placed]


def _unwrap(wrapped: records.Wrapped, line: int, sender: Role | None) -> list[Entry]:
    if not wrapped.is_text:
        return [Entry(line, wrapped.frame, sender, wrapped=True)]
    entries = _parse(wrapped.frame, line, sender, alone=True, complete=True)
    for entry in entries:
        if entry.lost:  # Loggers shorten long strings, and add to them.
            return [lost(line, "warning", entry.findings[0].code, entry.findings[0].message)]
        entry.wrapped = True
    return entries


def _unreadable(text: str, line: int, error: ValueError, complete: bool) -> Entry:
    if hosts.was_shortened(text):
        return lost(line, "warning", "cut-off", _SHORTENED)
    if complete:
        return lost(line, "error", "not-json", f"the frame is not JSON: {_cause(error)}.")
    cause = f"the frame breaks off after {len(text.rstrip())} characters."
    return lost(line, "error", "cut-off", cause)


def _report_repeated_key(
    placed: list[tuple[str, Entry]], parsed: Any, holder: JsonObject, key: str
) -> None:
    path = pointer((locate(parsed, Context("", False, 0, None, NotImplemented), holder), key))
    cause = f"the member {shown(key)} appears twice, and parsers differ on which counts."
    holders = [(place, entry) for place, entry in placed if f"{path}/".startswith(f"{place}/")]
    for place, entry in (holders or placed)[:1]:
        inside = path.removeprefix(place) if holders else ""
        entry.findings.append(Finding(entry.line, "warning", "repeated-key", inside, cause))


def _cause(error: ValueError) -> str:
    if isinstance(error, JSONDecodeError):
        return f"{error.msg.removesuffix(' at').lower()} at its character {error.pos + 1}"
    return str(error)
