# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Takes JSON out of a quoted string, as shells and the usual languages spell one."""

import re
from typing import Final, NamedTuple

# What follows a brace that is inside double quotes: an escaped quote, or CSV's doubled one.
ESCAPED_KEY: Final = r'(?:\\++[nrt]|\s)*+(?:\\++(?:"|u0022|x22)|""\w)'

_ESCAPED_START: Final = re.compile(rf"[\[\s]*+\{{{ESCAPED_KEY}")
_LAST_SINGLE: Final = re.compile(r".*(?<![^\s=:(\[,])[bu$]?(['`])(?![\s'`])", re.S)
_LAST_DOUBLE: Final = re.compile(r'.*(?<!\\)"', re.S)
_CONTENTS: Final = {
    "'": re.compile(r"(?:[^'\\]++|'\\''|'\"'\"'|\\.)*+"),
    "`": re.compile(r"(?:[^`\\]++|\\.)*+"),
    '"': re.compile(r'(?:[^"\\]++|\\.)*+'),
    '""': re.compile(r'(?:[^"]++|"")*+'),
}
_ESCAPE: Final = re.compile(
    r"((?:\\x[\da-f]{2}|\\[0-3][0-7]{2})++)"
    r"|\\u(\{[\da-f]{1,5}\}|(?-i:(?<=U))000[\da-f]{5}|[\da-f]{4})|\\(.)",
    re.I | re.A,
)
_CONTROLS: Final = {"n": "\n", "r": "\r", "t": "\t"}


class Quoted(NamedTuple):
    start: int
    end: int
    contents: str
    is_certain: bool  # a shell's single quotes have no escapes, and look like Python's


def strings_around(text: str, since: int, brace: int) -> list[Quoted]:
    """The ways to read the JSON at `brace` as part of a string that opens after `since`."""
    found = []
    if opening := _LAST_SINGLE.match(text, since, brace):
        start, end = _span(text, opening.end(), opening[1])
        inside = text[start:end] if end > brace else ""
        as_shell = inside.replace("'\\''", "'").replace("'\"'\"'", "'")
        if as_shell != inside or "\\" in inside:
            contents = _unescaped(inside) if as_shell == inside else as_shell
            found.append(Quoted(opening.start(1), end, contents, False))
    if escaped := _ESCAPED_START.match(text, brace):
        opening = _LAST_DOUBLE.match(text, since, brace)
        is_doubled = "\\" not in escaped[0]
        start, end = _span(text, opening.end() if opening else brace, '""' if is_doubled else '"')
        inside = text[start:end].replace('""', '"') if is_doubled else _unescaped(text[start:end])
        found.append(Quoted(start, max(end, brace + 1), inside, True))
    return found


def _span(text: str, start: int, quote: str) -> tuple[int, int]:
    return match.span() if (match := _CONTENTS[quote].match(text, start)) else (start, start)


def _unescaped(text: str) -> str:
    halves = _ESCAPE.sub(_character, text).encode("utf-16", "surrogatepass")  # to join pairs
    return halves.decode("utf-16", "replace")


def _character(escape: re.Match[str]) -> str:
    octets, code, plain = escape.groups("")
    if octets:
        latin = octets.lower().encode().decode("unicode_escape")
        decoded = latin.encode("latin-1").decode(errors="replace")
        return latin if "\ufffd" in decoded else decoded
    return chr(int(code.strip("{}"), 16)) if code else _CONTROLS.get(plain, plain)
