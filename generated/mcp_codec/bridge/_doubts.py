# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Ends the requests whose answers seem to have come in a form that does not settle them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any

from ._loop import Loop, Promise, Refused, failure


class Doubts:
    """The sign may mislead, as a line of debugging does, so a proper answer still gets time."""

    def __init__(self, loop: Loop, seconds: float) -> None:
        self._loop = loop
        self._seconds = seconds
        self._timed: set[Promise[Any]] = set()
        self._suspects: dict[Promise[Any], None] = {}
        self._lost = 0
        """How many of the suspects have had an answer that did not name them."""
        self._why = ""

    def about(self, answer: Promise[Any], why: str) -> None:
        if answer not in self._timed:
            self._timed.add(answer)
            answer.then(partial(self._timed.remove, answer))
            self._loop.unless_done(answer, self._seconds, partial(give_up, answer, why))

    def about_one_of(self, answers: Iterable[Promise[Any]], why: str) -> None:
        """Which one it was shows when the others have been answered."""
        for answer in answers:
            if answer not in self._suspects:
                self._suspects[answer] = None
                answer.then(partial(self._clear, answer))
        self._lost, self._why = self._lost + 1, why
        self._review()

    def _clear(self, answer: Promise[Any]) -> None:
        del self._suspects[answer]
        # One that ended without the peer's word may have been the one.
        if self._lost and answer.failure and not isinstance(answer.failure, Refused):
            self._lost -= 1
        self._review()

    def _review(self) -> None:
        if len(self._suspects) <= self._lost:
            self._lost = len(self._suspects)
            for answer in self._suspects:
                self.about(answer, self._why)


def give_up(answer: Promise[Any], why: str) -> None:
    if answer.on_abandon:
        answer.on_abandon(why)
    answer.fail(failure(why))
