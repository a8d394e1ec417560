# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Prints findings, for people or as JSON. Neither form keeps them all in memory."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from shutil import copyfileobj
from tempfile import SpooledTemporaryFile
from typing import Final, TextIO

from msgspec.structs import asdict, replace

from .._core.shown import shown_path
from .log_check import Check
from .message import Finding

_MOST_GROUPS: Final = 1000
_LINES_LISTED: Final = 5
_SPOOLED_BYTES: Final = 1 << 20
# What differs between repeats of one mistake: values, indices and line numbers.
_PARTICULARS: Final = re.compile(r'"(?:[^"\\]|\\.)*"|\d+')


@dataclass(slots=True)
class _Group:
    first: Finding
    count: int = 0
    lines: list[int] = field(default_factory=list)


def printable(text: str) -> str:
    """Text from a log must not be able to steer a terminal."""
    return text if text.isprintable() else "".join(map(_escaped, text))


def _escaped(character: str) -> str:
    return character if character.isprintable() else ascii(character)[1:-1]


def line_of(name: str, line: int, label: str, path: str, text: str) -> str:
    place = f"{shown_path(path)}: " if path else ""
    return printable(f"{name}:{line}: {label}: {place}{text}")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def write_text(check: Check, name: str, out: TextIO) -> int:
    """Returns the number of errors."""
    groups: dict[tuple[str, ...], _Group] = {}
    totals: Counter[str] = Counter()
    for finding in check:
        totals[finding.severity] += 1
        gist = _PARTICULARS.sub("", f"{shown_path(finding.path)} {finding.message}")
        key: tuple[str, ...] = (finding.severity, finding.code, gist)
        if key not in groups and len(groups) >= _MOST_GROUPS:
            key = key[:2]
        if (group := groups.get(key)) is None:
            group = groups[key] = _Group(replace(finding, path=shown_path(finding.path)))
        group.count += 1
        if len(group.lines) <= _LINES_LISTED and finding.line not in group.lines:
            group.lines.append(finding.line)
    for group in groups.values():
        first = group.first
        label = f"{first.severity} [{first.code}]"
        path = first.path.removeprefix("(root)")
        print(line_of(name, first.line, label, path, first.message), file=out)
        if group.count > 1:
            print(f"    {_repeats(group)}", file=out)
    verdict = f"{counted(totals['error'], 'error')}, {counted(totals['warning'], 'warning')}"
    print(f"{verdict} in {_extent(check)}", file=out)
    return totals["error"]


def _repeats(group: _Group) -> str:
    lines = ", ".join(map(str, group.lines[:_LINES_LISTED]))
    more = ", ..." if len(group.lines) > _LINES_LISTED else ""
    return f"{group.count} like this, on line{'s' * (len(group.lines) > 1)} {lines}{more}"


def _extent(check: Check) -> str:
    text = counted(check.log.frames, "frame")
    if check.revisions:
        text += f" at {' and '.join(check.revisions)}"
        text += " (a guess: pass --revision to check more)" if check.is_guessed else ""
    return text + (f"; {counted(check.log.skipped, 'line')} skipped" if check.log.skipped else "")


def write_json(check: Check, out: TextIO) -> int:
    """Returns the number of errors. The findings wait in a file until the totals are known."""
    errors, separator = 0, "\n  "
    with SpooledTemporaryFile(_SPOOLED_BYTES, "w+", encoding="ascii") as findings:
        for finding in check:
            errors += finding.severity == "error"
            findings.write(separator + json.dumps(asdict(finding)))
            separator = ",\n  "
        revision = json.dumps(next(iter(check.revisions), None))
        out.write(f'{{"revision": {revision}, "frames": {check.log.frames}, "findings": [')
        findings.seek(0)
        copyfileobj(findings, out)
        out.write("]}\n")
    return errors
