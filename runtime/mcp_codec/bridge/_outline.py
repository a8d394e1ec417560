"""What a frame that cannot be read was meant to be, so that its request still gets an answer."""

import json
import re
from typing import Final, NamedTuple

_EDGE: Final = 1024
_STRING: Final = r'"(?:[^"\\]|\\.)*"'
_MEMBER: Final = rf"\s*{_STRING}\s*:\s*(?:{_STRING}|[\w.+-]+)\s*"
# The scalar members before the first object or array, with that one's key, and those after the last.
_HEAD: Final = re.compile(rf"\s*\{{(?:{_MEMBER},)*\s*(?:{_STRING}\s*:)?")
_TAIL: Final = re.compile(rf"(?:,{_MEMBER})+\}}\s*\Z")
_KEY_AND_ID: Final = re.compile(rf"({_STRING})\s*:\s*({_STRING}|-?\d+(?![\w.]))?")

_VERSION: Final = rb'"jsonrpc"\s*:\s*"2\.0"'
_NUMBER: Final = rb'"id"\s*:\s*"?(\d{1,18})\b"?'
_ID_BESIDE_VERSION: Final = re.compile(
    rb"%s\s*,\s*%s|%s\s*,\s*%s" % (_VERSION, _NUMBER, _NUMBER, _VERSION)
)
_BODY: Final = re.compile(rb'"(result|error|params)"\s*:')


class Outline(NamedTuple):
    id: str | int | None
    is_call: bool  # a request or a notification
    is_response: bool


def outline_of(data: bytes | str) -> Outline:
    """It looks only at the two ends, since the frame may be huge, cut short or nested deeply."""
    head, tail = (
        edge if isinstance(edge, str) else str(edge, "utf-8", "replace")
        for edge in (data[:_EDGE], data[-_EDGE:])
    )
    start = _HEAD.match(head)
    # In a frame that is cut short, the last brace closes some inner object.
    end = start and _TAIL.search(tail)
    members = dict(_KEY_AND_ID.findall(f"{end[0] if end else ''},{start[0] if start else ''}"))
    try:
        identifier = json.loads(members.get('"id"', ""))
    except ValueError:
        identifier = None
    is_call = '"method"' in members or '"params"' in members
    may_answer = any(key in members for key in ('"result"', '"error"', '"jsonrpc"'))
    return Outline(identifier, is_call, may_answer and not is_call)


def answers_within(data: bytes | str) -> set[int] | None:
    """The ids of responses amid other text. `None` if it has no response, even with no id."""
    text = data.encode(errors="replace") if isinstance(data, str) else data
    body = _BODY.search(text)
    if not body or body[1] == b"params" or not re.search(_VERSION, text):
        return None
    return {int(found[1] or found[2]) for found in _ID_BESIDE_VERSION.finditer(text)}
