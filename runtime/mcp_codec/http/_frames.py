"""The little that the transport needs to know of a frame, read from its JSON."""

from typing import Any

from .._core.json_text import loads
from .._core.model import JsonObject
from .._facts import META_VERSION, methods
from .._rules.access import dig

Frame = bytes | str | JsonObject | list[Any]
"""A frame as `Connection.send` returned it, or already parsed."""


def parsed(frame: Frame) -> Any:
    return frame if isinstance(frame, dict | list) else loads(frame)


def entries(frame: Any) -> list[Any]:
    return frame if isinstance(frame, list) else [frame]


def text_at(value: Any, *keys: str) -> str | None:
    found = dig(value, *keys)
    return found if isinstance(found, str) else None


def is_request(frame: Any) -> bool:
    return text_at(frame, "method") is not None and "id" in frame


def error_code(frame: Any) -> int | None:
    code = dig(frame, "error", "code")
    return int(code) if isinstance(code, int) else None


def named_revision(frame: Any) -> str | None:
    return text_at(frame, "params", "_meta", META_VERSION)


def is_handshake(frame: Any) -> bool:
    return is_request(frame) and frame["method"] == methods.HANDSHAKE and not named_revision(frame)
