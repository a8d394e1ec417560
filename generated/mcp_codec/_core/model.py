# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""What all models have in common."""

import binascii
import enum
from typing import Any, Final, Literal

from msgspec import Struct

from .errors import CodecError, EncodeError

JsonObject = dict[str, Any]

_FROM_URL_SAFE: Final = str.maketrans("-_", "+/", "\r\n")


class Null(enum.Enum):
    """The type of `NULL`."""

    NULL = "null"

    def __bool__(self) -> Literal[False]:
        return False

    def __repr__(self) -> str:
        return "NULL"


NULL: Final = Null.NULL
"""An explicit null in an optional member, where `None` means that the member is absent."""


class Model(Struct, kw_only=True, repr_omit_defaults=True):
    """The base of every model. `extra` holds the members that no revision declares."""

    extra: dict[str, Any] = {}


class Request(Model, kw_only=True):
    """The base of every request."""

    id: str | int | None
    method: str
    params: Any


class Notification(Model, kw_only=True):
    """The base of every notification."""

    method: str
    params: Any


class BaseResult(Model, kw_only=True):
    """The base of everything that a `Response` can hold."""


def to_base64(raw: bytes | bytearray | memoryview) -> str:
    if isinstance(raw, str):
        raise EncodeError("from_bytes takes bytes. Pass text that is base64 to the constructor.")
    return binascii.b2a_base64(raw, newline=False).decode("ascii")


def from_base64(text: Any, key: str) -> bytes:
    """Peers also send the URL-safe alphabet, wrapped lines and no padding."""
    try:
        text = text.translate(_FROM_URL_SAFE)
        return binascii.a2b_base64(text + "=" * (-len(text) % 4), strict_mode=True)
    except (AttributeError, TypeError, ValueError) as error:
        raise CodecError(f"/{key}: not base64 ({error}).", path=f"/{key}") from None
