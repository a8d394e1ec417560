"""The life of a client's request: one job that ends with one answer, or is cancelled."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from .._facts import META_SERVER_INFO, URL_ELICITATION, methods
from .._rules.access import dig
from . import _declarations as declarations
from . import _outcomes as outcomes
from ._link import Call, Handshake, Link
from ._loop import Failure, Refused, failure
from ._meta import IDENTITY, meta_of, with_params_meta
from ._models import t
from ._opening import Opening
from ._parking import Parking
from ._questions import Questions
from ._reports import Reports
from ._subscriptions import Subscriptions
from ._tasks import Tasks

# The pauses before repeating a request for which the server wants only time.
_FIRST_PAUSE, _LONGEST_PAUSE = 0.025, 0.25


class Calls:
    def __init__(
        self,
        link: Link,
        opening: Opening,
        parking: Parking,
        questions: Questions,
        reports: Reports,
        subscriptions: Subscriptions,
        tasks: Tasks,
    ) -> None:
        self._link = link
        self._opening = opening
        self._parking = parking
        self._questions = questions
        self._reports = reports
        self._subscriptions = subscriptions
        self._tasks = tasks
        # By the id of its latest request, which a client may cancel even while the call is parked.
        self._by_id: dict[object, Call] = {}

    def take(self, request: t.Request) -> None:
        link = self._link
        assert request.id is not None
        link.latest = context = link.client.connection.context(request.id)
        try:
            parked = self._parking.find(request, context)
        except Failure as refusal:
            link.client.answer(request.id, refusal.error)
            return
        if call := parked:
            self._forget_id(call)
            self._parking.resume(call, request, context)
        else:
            call = Call(request, context)
            call.job = link.loop.start(self._serve(call))
        self._by_id[request.id] = call

    def cancel(self, params: Any) -> None:
        call = self._by_id.get(dig(params, "requestId"))
        if call and call.request.method != methods.HANDSHAKE:
            call.job.cancel(params.reason)

    async def _serve(self, call: Call) -> None:
        link = self._link
        link.calls[call] = None
        try:
            outcome: t.BaseResult | t.Error
            try:
                outcome = await self._result(call)
            except Failure as refusal:
                outcome = refusal.error
            call.is_running = False
            if call.back:
                self._parking.review()
                await call.back
            link.client.answer(call.context.id, outcome, call.envelope)
        finally:
            del link.calls[call]
            self._forget_id(call)
            self._reports.forget(call)
            self._parking.forget(call)

    def _forget_id(self, call: Call) -> None:
        if self._by_id.get(call.context.id) is call:
            del self._by_id[call.context.id]

    async def _result(self, call: Call) -> t.BaseResult:
        link, method = self._link, call.request.method
        if method == methods.HANDSHAKE and not call.per_request:
            return await self._shake_hands(call)
        if call.per_request:
            await self._opening.join(call)
        elif method == methods.PING and not (link.handshake and link.handshake.answered.is_done):
            return t.EmptyResult()
        elif handshake := link.handshake:
            await handshake.answered
            if method != methods.PING:
                handshake.confirm()
        else:
            await self._opening.join(call)
        greeting = link.greeting
        if call.per_request and method == methods.DISCOVER:
            return outcomes.result_for(link, call, declarations.discover_result(link, call))
        if greeting.per_request:
            call.identity = link.identity
            if call.per_request:
                call.identity = declarations.identity(link, call, greeting.revision)
            elif method in (methods.PING, methods.SET_LOG_LEVEL):
                return t.EmptyResult()  # The connection keeps the level.
            elif method in (methods.SUBSCRIBE, methods.UNSUBSCRIBE):
                return await self._subscriptions.change(call)
        if call.per_request and method == methods.LISTEN:
            return await self._subscriptions.listen(call)
        return outcomes.result_for(link, call, await self._forward(call))

    async def _shake_hands(self, call: Call) -> t.BaseResult:
        link = self._link
        link.handshake = handshake = Handshake()
        try:
            await self._opening.join(call)
            if link.greeting.per_request:
                link.identity = declarations.identity(link, call, link.greeting.revision)
                await self._subscriptions.watch_lists(call)
            result = declarations.initialize_result(link, call)
            link.client.try_answer(call.context.id, result)
        except Failure as refusal:
            link.handshake = None
            handshake.answered.fail(refusal)
            handshake.ended.fail(refusal)
            raise
        handshake.answered.keep(None)
        return result

    async def _forward(self, call: Call) -> t.BaseResult:
        """The server gets the request again only if it asks for that."""
        link, request = self._link, call.request
        if call.per_request and not link.greeting.per_request and request.method in methods.RETRIED:
            request = self._as_first_try(request)
        await self._reports.ask_for_logs(call)
        if (
            call.context.revision != link.greeting.revision
            or call.context.progress_token is not None
        ):
            meta = meta_of(request.params, *IDENTITY) | self._reports.keys_for(call)
            request = with_params_meta(request, meta)
        request = await self._tasks.prepare(call, request)
        await self._parking.admit(call)
        pause = _FIRST_PAUSE
        while True:
            try:
                result = await self._tasks.run(call, request)
            except Refused as refusal:
                if refusal.error.code != URL_ELICITATION or link.greeting.per_request:
                    raise Failure(outcomes.error_for(link, call, refusal.error)) from None
                await self._questions.visit(call, refusal.error)
            else:
                if call.per_request or not isinstance(result, t.InputRequiredResult):
                    self._reports.outlast(call, result)
                    return result
                self._check_round(result)
                answers = await self._questions.ask(call, result.input_requests or {})
                if not answers:
                    await link.loop.sleep(pause := min(2 * pause, _LONGEST_PAUSE))
                again = {"input_responses": answers or None, "request_state": result.request_state}
                request = replace(request, params=replace(request.params, **again))
            call.progress.is_restarted = True

    def _check_round(self, result: t.InputRequiredResult) -> None:
        """For a result that the bridge acts on, and the client never sees."""
        if result.input_requests is None and result.request_state is None:
            # A repeat would be the very same request, and so run the tool twice.
            message = "The server wants input, but gives neither inputRequests nor a requestState."
            raise self._link.refuse(failure(message))
        for key in (*result.extra, *meta_of(result, META_SERVER_INFO)):
            self._link.drop(key, "it is in a result that asks for input, which the bridge answers")

    def _as_first_try(self, request: t.Request) -> t.Request:
        """For a server that has no rounds. The retries of parked calls never get here."""
        if request.params.request_state is not None:
            message = "The requestState is unknown: this bridge did not make it."
            raise self._link.refuse(failure(message, t.ErrorCode.INVALID_PARAMS))
        if request.params.input_responses is None:
            return request
        return replace(request, params=replace(request.params, input_responses=None))
