"""How hosts and recorders write a frame into a log: what stands before it, and what around it."""

import re
from typing import Any, Final

from .._codec import PEER, Role

_SIDE: Final = r"\b(?:the |mcp )?(client|server|editor|host|[cs])\b"
_ARROW: Final = r"\s*(?:-+>|=+>|→)\s*"
_NAMES_SENDER: Final = re.compile(rf"\bfrom {_SIDE}|{_SIDE}{_ARROW}|^\W*{_SIDE}\W*$", re.I)
_NAMES_RECEIVER: Final = re.compile(rf"\bto {_SIDE}|{_ARROW}{_SIDE}", re.I)
# Claude Desktop gathers all its servers in one file: `<time> [name] [info] Message from client:`.
_SERVER_NAME: Final = re.compile(r"\[([^\]]{1,200})\] \[[a-z]+\] Message from ")
_SHORTENED: Final = re.compile(r"\[\d+ chars truncated\]")
_FIRST_KEY: Final = re.compile(r'[\[\s]*\{\s*(?:"([^"\n]{0,20})("?)|$)')
_FRAME_KEYS: Final = ("jsonrpc", "id", "method", "params", "result", "error", "sender", "frame")
_LONGEST_PREFIX: Final = 500


def sender_in(prefix: str) -> Role | None:
    prefix = prefix[-_LONGEST_PREFIX:]
    if match := _NAMES_SENDER.search(prefix):
        return _role(match[match.lastindex or 0])
    if match := _NAMES_RECEIVER.search(prefix):
        return PEER[_role(match[match.lastindex or 0])]
    return None


def _role(side: str) -> Role:
    return "server" if side.lower() in ("server", "s") else "client"


def stream_in(prefix: str) -> str:
    """The name that tells this line's connection from others in the same file, if there is one."""
    match = _SERVER_NAME.search(prefix[-_LONGEST_PREFIX:])
    return match[1] if match else ""


def was_shortened(text: str) -> bool:
    """Whether the host cut out the middle of a long frame, and said so."""
    return "chars truncated]" in text and _SHORTENED.search(text) is not None


def is_record(value: Any) -> bool:
    """Whether it is `{"sender": ..., "frame": ...}`."""
    if type(value) is not dict or "frame" not in value or "jsonrpc" in value:
        return False
    return "sender" in value or is_frame(value["frame"], expected=False)


def sender_of_record(record: dict[str, Any]) -> Role | None:
    sender = str(record.get("sender")).strip().lower()
    return _role(sender) if sender in PEER else None


def is_frame(value: Any, *, expected: bool) -> bool:
    """Where a frame is `expected`, one that lacks `jsonrpc` is known by having no other keys."""
    if type(value) is list:
        return any(type(item) is dict and is_frame(item, expected=expected) for item in value)
    if type(value) is not dict:
        return False
    if "jsonrpc" in value:
        return True
    if "method" in value:
        return expected and value.keys() <= {"id", "method", "params"}
    return (
        expected and "id" in value and len(value) > 1 and value.keys() <= {"id", "result", "error"}
    )


def begins_a_frame(text: str) -> bool:
    """Whether text that is not JSON was meant to be a frame."""
    if '"jsonrpc"' in text:
        return True
    if not (match := _FIRST_KEY.match(text)):
        return False
    key, closed = match[1] or "", match[2]
    return key in _FRAME_KEYS if closed else any(name.startswith(key) for name in _FRAME_KEYS)
