"""Notices a frame that a log shows twice: once as the traffic, and once as a program's echo."""

import json
from collections import deque
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Final

import msgspec

from .values import dig

_REMEMBERED: Final = 32
_ENCODER: Final = msgspec.json.Encoder(order="sorted")


class Form(IntEnum):
    """How a line shows a frame. The higher, the likelier it is the traffic itself."""

    WRAPPED = 0
    PLAIN = 1
    LABELLED = 2


@dataclass(slots=True)
class _Seen:
    digest: int
    form: Form


class Echoes:
    """A repeat in the same form is never an echo: that frame was sent twice."""

    def __init__(self) -> None:
        self._recent: deque[_Seen] = deque(maxlen=_REMEMBERED)

    def is_echo(self, frame: Any, form: Form) -> bool:
        """Call it once for each frame, in order."""
        try:
            digest = _digest(frame)
        except RecursionError:
            return False
        copies = [seen for seen in self._recent if seen.digest == digest]
        if any(seen.form > form for seen in copies):
            return True
        # An echo may come first. But a handshake that is repeated later begins a new connection.
        opens = dig(frame, "method") == "initialize"
        for seen in copies:
            if seen.form < form and (not opens or seen is self._recent[-1]):
                seen.form = form
                return True
        if opens:
            self._recent = deque((s for s in self._recent if s.form >= form), _REMEMBERED)
        self._recent.append(_Seen(digest, form))
        return False


def _digest(frame: Any) -> int:
    """The same however the frame is spaced, escaped or ordered."""
    try:
        return hash(_ENCODER.encode(frame))
    except UnicodeEncodeError:  # a lone surrogate
        return hash(json.dumps(frame, sort_keys=True))
