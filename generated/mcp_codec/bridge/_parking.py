# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Carries questions to a client that takes them only as results, and parks the calls meanwhile.

On stdio nothing says which call caused a question. It travels with the oldest open call that can
carry it, and its answer goes to whoever asked.
"""

from __future__ import annotations

import secrets
from contextlib import suppress
from itertools import count
from typing import Any

from .._connection.context import RequestContext
from .._facts import methods
from .._rules.eras import has_handshake
from .._rules.rounds import call_identity
from . import _outcomes as outcomes
from ._link import Call, Link
from ._loop import Failure, Promise, failure
from ._models import t


class _Question:
    def __init__(self, request: t.Request, number: int, call: Call | None) -> None:
        self.request = request
        self.number = number
        self.key = f"q{number}"
        self.call = call
        """Its cause, where that is known. No other call carries it."""
        self.carrier: Call | None = None
        self.is_stranded = False
        self.answer: Promise[Any] = Promise(lambda reason: None)


class Parking:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._numbers = count(1)  # They order calls and questions.
        self._questions: dict[_Question, None] = {}
        self._parked: dict[str, Call] = {}
        # It tells our states from those of a server behind us, which may be another bridge.
        self._prefix = f"{secrets.token_urlsafe(6)}."

    def carry(self, request: t.Request, call: Call | None) -> Promise[Any]:
        """Promise the client's answer."""
        link, question = self._link, _Question(request, next(self._numbers), call)
        if len(self._questions) >= (most := link.limits.max_held_frames):
            self._refuse(question, f"{most} questions are already open (Limits.max_held_frames).")
        else:
            self._questions[question] = None
            question.answer.then(lambda: self._questions.pop(question))
            link.loop.soon(lambda: self._review([question]))
        return question.answer

    async def admit(self, call: Call) -> None:
        """The call is about to go to the server. Questions that wait are put first."""
        call.is_running = call.request.method in methods.RETRIED
        if self._questions:
            self._offer()
            if call.back:
                await call.back
        call.number = next(self._numbers)

    def find(self, request: t.Request, context: RequestContext[Any]) -> Call | None:
        """The parked call that a request retries. `None` if the request is a call of its own."""
        if request.method not in methods.RETRIED or has_handshake(context.revision):
            return None
        state, link = request.params.request_state, self._link
        if state is None:
            if request.params.input_responses is None or not self._parked:
                return None
            identity = self._digest(request)
            if all(call.digest != identity for call in self._parked.values()):
                return None
            why = "The retry lacks the requestState that it was given."
        elif call := self._parked.get(state):
            if call.digest == self._digest(request):
                return call
            why = "The requestState belongs to another request."
        elif state.startswith(self._prefix):
            why = "The requestState is unknown: it was used already, has expired, or was changed."
        else:
            return None  # It is the server's to judge, if the server has states.
        raise link.refuse(failure(why, t.ErrorCode.INVALID_PARAMS))

    def resume(self, call: Call, retry: t.Request, context: RequestContext[Any]) -> None:
        """A question that the retry does not answer is put again."""
        answers = retry.params.input_responses or {}
        for question in self._unload(call):
            if isinstance(answers.get(question.key), t.BaseResult):
                question.answer.keep(answers[question.key])
        call.context = context
        assert call.back
        call.back.keep(None)
        self._link.loop.soon(self.review)

    def forget(self, call: Call) -> None:
        """The call has ended. What it carried may be another's question, which is put again."""
        if call.back:
            self._unload(call)
            call.back.fail(failure("The call has ended."))
        if self._questions:
            self._link.loop.soon(self.review)

    def review(self) -> None:
        self._review(list(self._questions))

    def _review(self, questions: list[_Question]) -> None:
        if self._link.closed:
            return
        for question in questions:
            if not (question.carrier or question.is_stranded or question.answer.is_done):
                self._check(question)
        self._offer()

    def _check(self, question: _Question) -> None:
        """Refuse a question that none of its possible causes can carry."""
        link, request = self._link, question.request
        causes, able = [], []
        for call in [question.call] if question.call else link.calls:
            if call.is_running and call in link.calls and 0 < call.number < question.number:
                if self._can_carry(call, question):
                    return
                causes.append(call)
                able += [call] if call.allows(request) else []
        if able:
            question.answer.fail(why := link.too_many_rounds())
            if len(causes) == 1:
                causes[0].job.interrupt(why, why.error.message)
        elif causes:
            lack = link.cannot_ask(causes[0], request).error
            if len(causes) == 1:
                causes[0].lacked = lack
            question.answer.fail(failure(lack.message, t.ErrorCode.METHOD_NOT_FOUND))
        elif request.method == methods.LIST_ROOTS and link.latest and link.latest.allows(request):
            # Servers ask this once, after the handshake. Any later call can fetch the answer.
            question.is_stranded = True
            link.loop.start(self._watch(question))
        else:
            self._refuse(question, "the client takes one only during a call, and none is open.")

    async def _watch(self, question: _Question) -> None:
        """Give up on a stranded question in time, and soon if it may be holding up a request."""
        link = self._link
        end = link.loop.now + link.limits.max_input_seconds
        while not question.answer.is_done:
            waiting = [call for call in link.calls if not call.is_listening]
            with suppress(Failure):  # Whoever asked hears of that.
                await link.loop.after(question.answer, link.limits.max_probe_seconds)
            is_blocking = any(call in link.calls and not call.back for call in waiting)
            if not question.carrier and (is_blocking or link.loop.now >= end):
                self._refuse(question, "the client made no call that could carry it.")

    def _can_carry(self, call: Call, question: _Question) -> bool:
        return (
            call.is_running
            and call.per_request
            and question.call in (None, call)
            and call.rounds < self._link.limits.max_rounds
            and call.allows(question.request)
        )

    def _offer(self) -> None:
        waiting = [question for question in self._questions if not question.carrier]
        for call in self._link.calls:
            if not waiting:
                return
            if not call.back and (taken := [q for q in waiting if self._can_carry(call, q)]):
                # One that cannot be written must not take the others with it.
                if not self._park(call, taken) and len(taken) > 1:
                    any(self._park(call, [question]) for question in taken)
                waiting = [q for q in waiting if not (q.carrier or q.answer.is_done)]

    def _park(self, call: Call, questions: list[_Question]) -> bool:
        link, state = self._link, self._prefix + secrets.token_urlsafe(32)
        asked: Any = {question.key: question.request for question in questions}
        result = t.InputRequiredResult(input_requests=asked, request_state=state)
        try:
            if len(self._parked) >= (most := link.limits.max_parked_calls):
                why = f"{most} calls already await the client's input (Limits.max_parked_calls)."
                raise link.refuse(failure(why))
            link.client.try_answer(call.context.id, outcomes.result_for(link, call, result))
        except Failure as refusal:
            if len(questions) == 1:
                questions[0].answer.fail(refusal)
            return False

        def leave() -> None:
            call.back = None
            del self._parked[state]

        for question in questions:
            question.carrier = call
        self._parked[state] = call
        call.rounds += 1
        call.digest = call.digest or self._digest(call.request)
        call.back = Promise()
        call.back.then(leave)
        link.loop.unless_done(call.back, link.limits.max_input_seconds, lambda: self._expire(call))
        return True

    def _expire(self, call: Call) -> None:
        seconds = self._link.limits.max_input_seconds
        why = f"The client did not come back with its input within {seconds:g} seconds."
        self._link.output.note("expired", why)
        for question in self._unload(call):
            question.answer.fail(failure(why))
        call.job.cancel(why)

    def _unload(self, call: Call) -> list[_Question]:
        carried = [question for question in self._questions if question.carrier is call]
        for question in carried:
            question.carrier = None
        return carried

    def _refuse(self, question: _Question, why: str) -> None:
        if not question.answer.is_done:
            message = f"The bridge cannot carry {question.request.method} to the client: {why}"
            question.answer.fail(self._link.refuse(failure(message)))

    def _digest(self, request: t.Request) -> bytes:
        return call_identity(request.method, request.params, self._link.limits.max_depth)
