"""Content blocks: their base64, and their size."""

import re
from typing import Any, Final

from ..._core.context import shown
from ..._core.model import JsonObject
from ..message import Message
from ..values import objects
from .names import check_meta

LARGEST_INLINE_MEDIA: Final = 1 << 20  # bytes, once decoded

_BASE64: Final = re.compile(r"[A-Za-z0-9+/]*+={0,2}")
_LENIENT_BASE64: Final = re.compile(r"[A-Za-z0-9+/_\r\n-]*+[=\r\n]*+")


def check_blocks(message: Message, holder: JsonObject, path: str, *, nested: bool = False) -> None:
    """`holder` has one block or an array of them in `content`."""
    for block, place in objects(holder, "content", path):
        check_meta(message, block, place)
        kind = block.get("type")
        if kind in ("image", "audio"):
            _check_base64(message, block.get("data"), f"{place}/data")
            _check_size(message, block, place)
        elif kind == "resource":
            for contents, inner in objects(block, "resource", place):
                check_resource_contents(message, contents, inner)
        elif kind == "tool_result" and not nested:
            check_blocks(message, block, place, nested=True)


def check_resource_contents(message: Message, contents: JsonObject, path: str) -> None:
    check_meta(message, contents, path)
    _check_base64(message, contents.get("blob"), f"{path}/blob")


def _check_base64(message: Message, data: Any, path: str) -> None:
    if type(data) is not str or (len(data) % 4 == 0 and _BASE64.fullmatch(data)):
        return
    lenient = _LENIENT_BASE64.match(data)
    end = lenient.end() if lenient else 0
    if data[:5].lower() == "data:":
        text = "this is a data URL. Send only the base64 after its comma."
        message.error("data-url", path, text)
    elif end < len(data):
        text = f"not base64: it has {shown(data[end])} as its character {end + 1}."
        message.error("base64", path, text)
    else:
        text = "not standard base64, which has no -, _ or line break, and comes in padded fours."
        message.warn("base64", path, f"{text} Many decoders refuse it.")


def _check_size(message: Message, block: JsonObject, path: str) -> None:
    data = block.get("data")
    if type(data) is not str:
        return
    size = len(data) * 3 // 4 - data[-2:].count("=")
    if size > LARGEST_INLINE_MEDIA:
        text = (
            f"{size} bytes of inline {block['type']} are more than {LARGEST_INLINE_MEDIA >> 20} MiB."
            " Serve it as a resource, and send a resource link or its URI."
        )
        message.warn("large-media", f"{path}/data", text)
