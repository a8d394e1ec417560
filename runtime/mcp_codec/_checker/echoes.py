"""Notices a frame that a log shows twice: once as the traffic, and once as a program's echo."""

import json
from collections import deque
from typing import Final

import msgspec

from .._facts import methods
from .._rules.access import member
from .entries import Entry

_REMEMBERED: Final = 32
_SORTED: Final = msgspec.json.Encoder(order="sorted").encode
# How a line shows a frame. The higher, the likelier it is the traffic itself.
_WRAPPED, _PLAIN, _LABELLED = range(3)


class Echoes:
    """A repeat in the same form is never an echo: that frame was sent twice."""

    def __init__(self) -> None:
        self._recent: deque[list[int]] = deque(maxlen=_REMEMBERED)  # a digest and a form
        self._forms: set[int] = set()

    def is_echo(self, entry: Entry) -> bool:
        """Call it once for each frame, in order."""
        try:
            digest = hash(_SORTED(entry.frame))
        except UnicodeEncodeError:  # a lone surrogate
            digest = hash(json.dumps(entry.frame, sort_keys=True))
        form = _LABELLED if entry.sender else _WRAPPED if entry.wrapped else _PLAIN
        self._forms.add(form)
        if len(self._forms) > 1:
            copies = [seen for seen in self._recent if seen[0] == digest]
            if any(seen[1] > form for seen in copies):
                return True
            # An echo may come first. But a handshake that is repeated later begins a connection.
            opens = member(entry.frame, "method") == methods.HANDSHAKE
            for seen in copies:
                if seen[1] < form and (not opens or seen is self._recent[-1]):
                    seen[1] = form
                    return True
            if opens:
                self._recent = deque((s for s in self._recent if s[1] >= form), _REMEMBERED)
        self._recent.append([digest, form])
        return False
