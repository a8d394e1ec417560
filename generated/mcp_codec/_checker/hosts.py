# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""What the text before a frame says about it, in the logs of hosts and other programs."""

import re
from typing import Final

from .._codec.codec import PEER, Role

_SIDE: Final = r"\b(?:the )?(?:mcp )?(client|server|editor|host)\b"
_SIDE_OR_LETTER: Final = r"\b(?:the )?(?:mcp )?(client|server|editor|host|[cs])\b"
_ARROW: Final = r"(?<![-=<>])([-=]+>+|→|<+[-=]+|←)(?![-=<>])"
_CHEVRONS: Final = r"(>+|<+)"
_NO_ARROW: Final = r"[^<>←→]"
# After the words about the sender: punctuation, and details in quotes or brackets.
_END: Final = r"""(?:[\s:\])|-]|"[^"]*"|'[^']*'|['"]$|\([^)]*\)|\[[^\]]*\])*+$"""
_BOTH_SIDES: Final = re.compile(
    rf"{_SIDE_OR_LETTER}\]?\s*(?:{_ARROW}|{_CHEVRONS})\s*\[?{_SIDE_OR_LETTER}{_NO_ARROW}*$", re.I
)
_FROM_OR_TO: Final = re.compile(rf"\b(from|to) {_SIDE}{_END}", re.I)
_SIDE_THEN_ARROW: Final = re.compile(rf"{_SIDE}\s*{_ARROW}{_END}", re.I)
_ARROW_THEN_SIDE: Final = re.compile(rf"{_ARROW}\s*{_SIDE}{_END}", re.I)
_SPEAKER: Final = re.compile(rf"\s*{_SIDE_OR_LETTER}\s*:\s*", re.I)
_COLOUR: Final = re.compile(r"\x1b\[[\d;]*m")
# Claude Desktop gathers all its servers in one file: `<time> [name] [info] Message from client:`.
_TWO_TAGS: Final = re.compile(r"\[([^\]]{1,200})\] +\[([^\]]{1,200})\] +Message from ")
_LEVEL: Final = re.compile(r"trace|debug|verbose|info|notice|warn|warning|error|fatal", re.I)
_SHORTENED: Final = re.compile(r"\[\d+ chars truncated\]")
_LONGEST_PREFIX: Final = 500


def sender_in(prefix: str) -> Role | None:
    """`None` unless it is beyond doubt.

    A tag such as `[server]` may name the sender, the program that logs, or that program's peer, so
    it says nothing, with an arrow or without.
    """
    prefix = _COLOUR.sub("", prefix[-_LONGEST_PREFIX:])
    if match := _FROM_OR_TO.search(prefix):
        return _sender(match[2], sends=match[1].lower() == "from")
    if match := _BOTH_SIDES.search(prefix):
        left, arrow, chevrons, right = match.groups()
        if role_of(left) == role_of(right):
            return None
        return _sender(left, sends=_points_right(arrow or chevrons))
    if match := _SIDE_THEN_ARROW.search(prefix):
        return _sender(match[1], sends=_points_right(match[2]))
    if match := _ARROW_THEN_SIDE.search(prefix):
        return _sender(match[2], sends=not _points_right(match[1]))
    return role_of(match[1]) if (match := _SPEAKER.fullmatch(prefix)) else None


def role_of(side: str) -> Role:
    return "server" if side.lower() in ("server", "s") else "client"


def _sender(side: str, *, sends: bool) -> Role:
    return role_of(side) if sends else PEER[role_of(side)]


def _points_right(arrow: str) -> bool:
    return arrow[-1] in ">→"


def stream_in(prefix: str) -> str:
    """The name that tells this line's connection from others in the same file, if there is one."""
    if not (match := _TWO_TAGS.search(_COLOUR.sub("", prefix[-_LONGEST_PREFIX:]))):
        return ""
    first, second = match.groups()
    if _LEVEL.fullmatch(first.strip()) and second != "info":
        return second
    return first if _LEVEL.fullmatch(second.strip()) else ""


def was_shortened(text: str) -> bool:
    """Whether the host cut out the middle of a long frame, and said so."""
    return "chars truncated]" in text and _SHORTENED.search(text) is not None
