"""Bytes inside models: to base64 and back, and a `repr` that does not print it all."""

import binascii
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from .errors import CodecError, EncodeError

_FROM_URL_SAFE: Final = str.maketrans("-_", "+/", "\r\n")
_LONGEST_SHOWN: Final = 80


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


def short_repr(model: Struct, *, base64: str = "", uri: str = "") -> str:
    """Cuts the member that holds base64, and the one that holds a URI if that is a data URL."""
    for name in filter(None, (base64, uri)):
        text = getattr(model, name)
        is_long = isinstance(text, str) and len(text) > _LONGEST_SHOWN
        if is_long and (name == base64 or text.startswith("data:")):
            cut = f"{text[: _LONGEST_SHOWN // 2]}... ({len(text)} characters)"
            model = replace(model, **{name: cut})
    return Struct.__repr__(model)
