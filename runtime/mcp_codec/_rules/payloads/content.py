"""Members that hold base64, and their size."""

import re
from typing import Any, Final

from ..._core.model import JsonObject
from ..._core.shown import shown
from .verdict import Verdict

LARGEST_INLINE_MEDIA: Final = 1 << 20  # bytes, once decoded

_BASE64: Final = re.compile(r"[A-Za-z0-9+/]*+={0,2}")
_LENIENT_BASE64: Final = re.compile(r"[A-Za-z0-9+/_\r\n-]*+[=\r\n]*+")


def check_base64(key: str, verdict: Verdict, holder: JsonObject, path: str) -> None:
    data: Any = holder.get(key)
    if type(data) is not str:
        return
    path += f"/{key}"
    if data[:5].lower() == "data:":
        verdict.must("data-url", path, "this is a data URL. Send only the base64 after its comma.")
    elif len(data) % 4 or not _BASE64.fullmatch(data):
        end = lenient.end() if (lenient := _LENIENT_BASE64.match(data)) else 0
        if end < len(data):
            text = f"not base64: it has {shown(data[end])} as its character {end + 1}."
            verdict.must("base64", path, text)
        else:
            text = "not standard base64, which has no -, _ or line break and comes in padded fours."
            verdict.should("base64", path, f"{text} Many decoders refuse it.")
    size = len(data) * 3 // 4 - data[-2:].count("=")
    if size > LARGEST_INLINE_MEDIA and "uri" not in holder:
        text = f"{size} bytes of inline media are more than {LARGEST_INLINE_MEDIA >> 20} MiB."
        advice = "Serve it as a resource, and send a resource link or its URI."
        verdict.should("large-media", path, f"{text} {advice}")
