"""Finds the frames in a log of any format, while holding one of them at a time.

No format is detected: each line is searched for the start of a JSON value, which may run on over
further lines. The text before it may name the sender, or be the `data:` of a server-sent event.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final, TextIO

from msgspec.structs import replace

from . import hosts
from .entries import Entries, Entry, lost

LONGEST_FRAME: Final = 32 << 20  # characters

_PIECE: Final = 1 << 20
_STRING: Final = r'"(?:[^"\\\n]++|\\.)*+"'
_START: Final = re.compile(r'(?:\[\s*+)?\{\s*+(?:["}]|$)|\[\s*+$|^\s*+\[\s*+\]\s*+$')
_ARRAY_START: Final = re.compile(r"[\s\ufeff]*+\[(?=\s*+(?:[{\]]|\[\s*+(?:\{|$)|$))")
_NEXT_BRACKET: Final = re.compile(rf'(?:[^"{{}}\[\]]++|{_STRING})*+(.?)', re.S)
_ONLY_JSON: Final = re.compile(
    rf'(?:[\s{{}}\[\],:\d.eE+-]++|{_STRING}|true|false|null|NaN|Infinity)*+(?:".*)?', re.S
)
_EVENT_FIELD: Final = re.compile(r"(?:event|id|retry):|:")
_VERSION_HEADER: Final = re.compile(r"[<>\s]*+mcp-protocol-version:\s*+(\S+)", re.I)


@dataclass(slots=True)
class _Value:
    """The text of a JSON value, as far as it has been read."""

    line: int
    prefix: str
    parts: list[str] = field(default_factory=list)
    size: int = 0
    depth: int = 0
    lines: int = 0
    is_prose: bool = False

    def take(self, text: str, start: int) -> int | None:
        """Add `text` up to the end of the value, and return where that is if it has come."""
        position, end = start, None
        while end is None and (match := _NEXT_BRACKET.match(text, position)):
            if match[1] in ("", '"'):
                break
            position = match.end()
            self.depth += 1 if match[1] in "{[" else -1
            end = position if self.depth == 0 else None
        self.size += (end or len(text)) - start
        self.lines += 1
        if self.size <= LONGEST_FRAME:
            self.parts.append(text[start:end])
        return end

    def goes_on_in(self, text: str) -> bool:
        """Whether the next line belongs to the value, rather than follows one that was cut off."""
        if not _ONLY_JSON.fullmatch(text):
            return False
        stripped = text.lstrip()
        indent = len(self.prefix) - len(self.prefix.lstrip())
        if not stripped.startswith(("{", "[{")) or len(text) - len(stripped) > indent:
            return True
        wants_a_value = self.parts[-1].rstrip().endswith((":", "[", ","))
        is_whole_frame = '"jsonrpc"' in text or '"sender"' in text
        return wants_a_value and (not is_whole_frame or self.parts[0].strip() == "[")


class Log:
    """Iterate over it once. `frames` and `skipped` count the frames and the lines that hold none."""

    def __init__(self, text: TextIO) -> None:
        self.frames = 0
        self.skipped = 0
        self._text = text
        self._line = 0
        self._value: _Value | None = None
        self._started = False
        self._in_array = False
        self._bare_array_line = 0
        self._entries_of = Entries().of
        self._announced = ""

    def __iter__(self) -> Iterator[Entry]:
        # An array that fills the first line is a batch if more frames follow, and else the log.
        held = None
        for count, entry in enumerate(self._entries()):
            if count == 0 and type(entry.frame) is list and entry.line == self._bare_array_line:
                held = entry
                continue
            if held:
                yield self._counted(held)
                held = None
            yield self._counted(entry)
        if held:
            for index, item in enumerate(held.frame):
                findings = [
                    replace(finding, path=finding.path.removeprefix(f"/{index}"))
                    for finding in held.findings
                    if (finding.path or "/0/").startswith(f"/{index}/")
                ]
                yield self._counted(Entry(held.line, item, findings=findings))

    def _counted(self, entry: Entry) -> Entry:
        self.frames += not entry.lost
        return entry

    def _entries(self) -> Iterator[Entry]:
        while text := self._read_piece():
            self._line += 1
            yield from self._scan_line(text.removeprefix("\ufeff"))
        if self._value:
            yield from self._finish(complete=False)

    def _read_piece(self) -> str:
        """The rest of the line, or more of it than a frame may take."""
        pieces = [self._text.readline(_PIECE)]
        while len(pieces[-1]) == _PIECE and pieces[-1][-1] != "\n":
            if len(pieces) * _PIECE > LONGEST_FRAME:
                break
            pieces.append(self._text.readline(_PIECE))
        return "".join(pieces)

    def _scan_line(self, text: str) -> Iterator[Entry]:
        unfinished = len(text) > LONGEST_FRAME and text[-1] != "\n"
        if text.isspace() or (_EVENT_FIELD.match(text) and not unfinished and self._is_event(text)):
            return
        is_data = text.startswith("data:")
        position = 0
        if self._value:
            was_data = self._value.prefix.startswith("data:")
            rest = text[5:].removeprefix(" ") if is_data else text
            if is_data != was_data or unfinished or not self._value.goes_on_in(rest):
                # Node prints an object as a lone brace and then indented lines that are no JSON.
                self._value.is_prose = self._value.parts == ["{\n"] and rest.startswith(" ")
                yield from self._finish(complete=False)
            elif (end := self._value.take(rest, 0)) is None:
                return
            else:
                yield from self._finish(complete=True)
                if not self._in_array:
                    return
                text, position = rest, end
        if not self._started and (opening := _ARRAY_START.match(text)):
            position = self._open_array(text, opening.end())
        if unfinished:
            yield from self._scan_long_line(text, position)
        elif _START.search(text, position):
            yield from self._scan(text, position)
        elif header := _VERSION_HEADER.match(text):
            self._announced = header[1]
        elif not position and not (self._in_array and not text.strip("],\n\t ")):
            self.skipped += 1

    def _is_event(self, text: str) -> bool:
        """Whether a line that begins like a field of an event is one, not a part of some JSON."""
        return not self._value or self._value.prefix.startswith("data:") or text[0] != ":"

    def _open_array(self, text: str, inside: int) -> int:
        """Where to read on in a line that begins the log with an array."""
        closes = len(text) <= LONGEST_FRAME and _Value(0, "").take(text, inside - 1) is not None
        if closes and not re.match(r'\s*\{\s*"(sender|frame)"', text[inside : inside + 100]):
            self._bare_array_line = self._line
            return 0
        self._in_array = self._started = True
        return inside

    def _scan(self, text: str, position: int) -> Iterator[Entry]:
        line_start = position
        while match := _START.search(text, position):
            prefix = text[line_start : match.start()]
            if self._in_array:
                prefix = "" if prefix.strip() else prefix
            self._value = _Value(self._line, prefix)
            if (end := self._value.take(text, match.start())) is None:
                return
            found = list(self._finish(complete=True, whole_line=not _START.search(text, end)))
            yield from found
            if found and not self._in_array and not text[end : end + 9].lstrip().startswith('{"'):
                return  # Hosts add remarks of their own after the frame.
            position = end
            line_start = end if found else line_start

    def _scan_long_line(self, text: str, position: int) -> Iterator[Entry]:
        """Pass over a line that is too long to hold, unless it is an array of smaller frames."""
        while self._in_array and text[-1] != "\n":
            yield from self._scan(text, position)
            begun, self._value = self._value, None
            if begun and not begun.parts:
                break
            text, position = "".join(begun.parts if begun else []), 0
            if not (more := self._text.readline(_PIECE)):
                self._value = begun
                return
            text += more
        else:
            if self._in_array:
                yield from self._scan(text, position)
                return
        prefix = text[: match.start()] if (match := _START.search(text, 0, _PIECE)) else ""
        while text and text[-1] != "\n":
            text = self._text.readline(_PIECE)
        yield self._too_large(_Value(self._line, prefix))

    def _finish(self, *, complete: bool, whole_line: bool = True) -> Iterator[Entry]:
        assert self._value
        value, self._value = self._value, None
        text = "".join(value.parts)
        value.parts.clear()
        if value.size > LONGEST_FRAME:
            entries = [self._too_large(value)]
        else:
            entries = self._entries_of(
                text, value.line, value.prefix, complete=complete, prose=value.is_prose
            )
        if entries:
            self._started = True
            if not entries[0].lost:
                entries[0].announced, self._announced = self._announced, ""
        elif whole_line:
            self.skipped += value.lines
        yield from entries

    def _too_large(self, value: _Value) -> Entry:
        cause = f"not checked: it is longer than {LONGEST_FRAME >> 20} MiB."
        entry = lost(value.line, "warning", "too-large", cause)
        entry.stream = hosts.stream_in(value.prefix)
        return entry
