# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Tells a frame from the other JSON in a log, and takes it out of a record that wraps it."""

import re
from typing import Any, Final, NamedTuple

from .._codec.codec import PEER, Role
from .._core.model import JsonObject
from . import hosts
from .values import as_text, dig, step

_METHOD: Final = re.compile(r"initialize|ping|[\w$.-]+(?:/[\w$.-]+)+")
_FIRST_KEY: Final = re.compile(r'[\[\s]*\{\s*(?:"([^"\n]{0,20})(")?(?:\s*:\s*"([^"\n]*)")?|$)')
_FRAME_KEYS: Final = ("jsonrpc", "id", "method", "params", "result", "error", "sender", "frame")
_FRAME_AS_TEXT: Final = re.compile(r'[\[\s]*+\{\s*+".*?jsonrpc"', re.S)


class Wrapped(NamedTuple):
    frame: Any
    sender: Role | None
    path: str  # its pointer in the record
    is_text: bool = False  # the record holds it as a string of JSON


def is_frame(value: Any, *, expected: bool, labelled: bool = False) -> bool:
    """Where a frame is `expected`, one that lacks `jsonrpc` is known by its keys and their values."""
    if type(value) is list:
        return any(
            type(item) is dict and is_frame(item, expected=expected, labelled=labelled)
            for item in value
        )
    if type(value) is not dict:
        return False
    if "jsonrpc" in value:
        return True
    if not expected:
        return False
    if "method" in value:
        fits = _METHOD.fullmatch(as_text(value["method"])) or (labelled and "id" in value)
        return bool(fits) and value.keys() <= {"id", "method", "params"}
    if "id" not in value or len(value) == 1 or not value.keys() <= {"id", "result", "error"}:
        return False
    return labelled or type(value.get("result")) is dict or type(dig(value, "error", "code")) is int


def begins_a_frame(text: str, *, complete: bool) -> bool:
    """Whether text that is not JSON was meant to be a frame."""
    if '"jsonrpc"' in text:
        return True
    if complete or not (match := _FIRST_KEY.match(text)):
        return False
    key, closed, value = match[1] or "", match[2], match[3]
    if value is not None and key in ("method", "params", "result", "error"):
        return key == "method" and _METHOD.fullmatch(value) is not None
    return key in _FRAME_KEYS if closed else any(name.startswith(key) for name in _FRAME_KEYS)


def frames_in(value: Any) -> list[Wrapped]:
    """The frames among the members of a record, or of each record in an array."""
    if type(value) is dict:
        return _frames_in_record(value, "")
    return [
        wrapped
        for index, item in enumerate(value)
        if type(item) is dict
        for wrapped in _frames_in_record(item, step(index))
    ]


def _frames_in_record(record: JsonObject, path: str) -> list[Wrapped]:
    sender = _sender_of(record)
    if "frame" in record and ("sender" in record or is_frame(record["frame"], expected=False)):
        return [Wrapped(record["frame"], sender, f"{path}/frame")]
    found = []
    for key, member in record.items():
        place = path + step(key)
        if type(member) is str and _FRAME_AS_TEXT.match(member):
            found.append(Wrapped(member, sender, place, is_text=True))
        elif type(member) is list:
            # Nothing shows that these were sent as one batch.
            found += [
                Wrapped(item, sender, place + step(index))
                for index, item in enumerate(member)
                if is_frame(item, expected=False)
            ]
        elif is_frame(member, expected=False):
            found.append(Wrapped(member, sender, place))
    # A request and its response in one record have different senders.
    return found if len(found) == 1 else [wrapped._replace(sender=None) for wrapped in found]


def _sender_of(record: JsonObject) -> Role | None:
    for key in ("sender", "from"):
        if (side := as_text(record.get(key)).strip().lower()) in PEER:
            return hosts.role_of(side)
    direction = as_text(record.get("direction"))
    return hosts.sender_in(re.sub(r"_|-(?=[a-zA-Z])(?<![-<]-)", " ", direction[:100]))
