# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The keys of `_meta`, and the ids of extensions, which share their syntax."""

import re
from typing import Any, Final

from ..._core.context import shown
from ..._core.model import JsonObject
from ..._revisions import WIRE_NAMES
from ..message import Message
from ..values import PROTOCOL_PREFIX, as_object, dig, step

_LABEL: Final = r"[A-Za-z][A-Za-z0-9-]*+(?<!-)"
_KEY: Final = re.compile(
    rf"(?:({_LABEL}(?:\.{_LABEL})*+)/)?(?:[A-Za-z0-9][A-Za-z0-9._-]*+(?<![._-]))?"
)
_SYNTAX: Final = (
    "Write a prefix such as com.example/, then a name of letters and digits with -, _ or . inside."
)
_RESERVED_LABELS: Final = frozenset(["mcp", "modelcontextprotocol"])
_DEFINED: Final = frozenset(
    [
        *(name for names in WIRE_NAMES.values() for name in names),
        f"{PROTOCOL_PREFIX}related-task",
        f"{PROTOCOL_PREFIX}model-immediate-response",
    ]
)
_TRACE_KEYS: Final = ("traceparent", "tracestate", "baggage")
_TRACEPARENT: Final = re.compile(r"[0-9a-f]{2}-[0-9a-f]{32}-[0-9a-f]{16}-[0-9a-f]{2}(-.*)?")


def check_meta(message: Message, holder: JsonObject, path: str) -> None:
    if "_meta" not in holder or not message.has("meta-keys"):
        return
    for key, value in as_object(holder["_meta"]).items():
        if key in _DEFINED:
            continue
        place = f"{path}/_meta{step(key)}"
        if not (match := _KEY.fullmatch(key)):
            text = f"{shown(key)} is not a valid key. {_SYNTAX}"
            message.error("meta-key", place, text, when=message.sure)
        elif _is_reserved(message, (match[1] or "").lower().split(".")):
            text = f"the prefix of {shown(key)} is reserved for the protocol. Use one of your own."
            message.warn("reserved-meta-key", place, text)
        elif key in _TRACE_KEYS and message.has("trace-context") and not _is_trace(key, value):
            text = f"{key} is reserved for its W3C format, which {shown(value)} does not have."
            message.error("trace-context", place, text, when=message.sure)


def _is_reserved(message: Message, labels: list[str]) -> bool:
    telling = labels[1:2] if message.has("reserved-second-label") else labels[:-1]
    return not _RESERVED_LABELS.isdisjoint(telling)


def _is_trace(key: str, value: Any) -> bool:
    if type(value) is not str:
        return False
    if key == "traceparent":
        return _TRACEPARENT.fullmatch(value) is not None
    return all("=" in member for member in value.split(",") if member.strip())


def check_extension_ids(message: Message, capabilities: Any, path: str) -> None:
    for name in as_object(dig(capabilities, "extensions")):
        if not ((match := _KEY.fullmatch(name)) and match[1]):
            text = f"{shown(name)} is not a valid id of an extension. {_SYNTAX}"
            binding = message.sure and message.has("extension-ids")
            message.error("extension-id", f"{path}/extensions{step(name)}", text, when=binding)
