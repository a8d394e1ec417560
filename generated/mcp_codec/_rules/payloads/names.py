# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The keys of `_meta`, and the ids of extensions, which share their syntax."""

import re
from typing import Any, Final

from ..._core.model import JsonObject
from ..._core.shown import shown
from ..._facts import META_IMMEDIATE_RESPONSE, META_RELATED_TASK
from ..access import FIELD_NAMES
from .values import as_object, step
from .verdict import Verdict

_LABEL: Final = r"[A-Za-z][A-Za-z0-9-]*+(?<!-)"
_KEY: Final = re.compile(
    rf"(?:({_LABEL}(?:\.{_LABEL})*+)/)?(?:[A-Za-z0-9][A-Za-z0-9._-]*+(?<![._-]))?"
)
_SYNTAX: Final = (
    "Write a prefix such as com.example/, then a name of letters and digits with -, _ or . inside."
)
_RESERVED_LABELS: Final = frozenset(["mcp", "modelcontextprotocol"])
_DEFINED: Final = frozenset([*FIELD_NAMES, META_RELATED_TASK, META_IMMEDIATE_RESPONSE])
_TRACE_KEYS: Final = ("traceparent", "tracestate", "baggage")
_TRACEPARENT: Final = re.compile(r"[0-9a-f]{2}-[0-9a-f]{32}-[0-9a-f]{16}-[0-9a-f]{2}(-.*)?")


def check_meta(verdict: Verdict, meta: JsonObject, path: str) -> None:
    for key, value in meta.items():
        if key in _DEFINED or not verdict.has("meta-keys"):
            continue
        match, place = _KEY.fullmatch(key), path + step(key)
        labels = ((match and match[1]) or "").lower().split(".")
        telling = labels[1:2] if verdict.has("reserved-second-label") else labels[:-1]
        if not match:
            text = f"{shown(key)} is not a valid key. {_SYNTAX}"
            verdict.must("meta-key", place, text, "meta-keys")
        elif _RESERVED_LABELS.intersection(telling):
            text = f"the prefix of {shown(key)} is reserved for the protocol. Use one of your own."
            verdict.should("reserved-meta-key", place, text)
        elif key in _TRACE_KEYS and verdict.has("trace-context") and not _is_trace(key, value):
            text = f"{key} is reserved for its W3C format, which {shown(value)} does not have."
            verdict.must("trace-context", place, text, "trace-context")


def _is_trace(key: str, value: Any) -> bool:
    if type(value) is not str:
        return False
    if key == "traceparent":
        return _TRACEPARENT.fullmatch(value) is not None
    return all("=" in member for member in value.split(",") if member.strip())


def check_extension_ids(verdict: Verdict, capabilities: JsonObject, path: str) -> None:
    for name in as_object(capabilities.get("extensions")):
        if not ((match := _KEY.fullmatch(name)) and match[1]):
            text = f"{shown(name)} is not a valid id of an extension. {_SYNTAX}"
            verdict.must("extension-id", f"{path}/extensions{step(name)}", text, "extension-ids")
