# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Puts a server's questions to the client, in whichever way each side has for that."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from .._core.errors import DecodeError, EncodeError
from .._core.shown import shown
from .._facts import META_PROGRESS_TOKEN, META_RELATED_TASK, methods
from .._rules.access import dig
from ._link import Call, Link
from ._loop import Failure, Job, Promise, all_of, failure
from ._meta import meta_of, with_meta, with_params_meta
from ._models import t
from ._parking import Parking
from ._peer import Envelope


class Questions:
    def __init__(self, link: Link, parking: Parking) -> None:
        self._link = link
        self._parking = parking
        self._jobs: dict[object, Job] = {}

    def take(self, request: t.Request, cause: Call | None, *, is_early: bool) -> None:
        """A request from a server with a handshake."""
        link = self._link
        assert request.id is not None
        if request.method == methods.PING:
            link.server.answer(request.id, t.EmptyResult())
        elif is_early:
            refusal = failure("The handshake is not over.", t.ErrorCode.INVALID_REQUEST)
            link.server.answer(request.id, refusal.error)
        else:
            self._jobs[request.id] = link.loop.start(self._relay(request.id, request, cause))

    def cancel(self, params: Any) -> None:
        if job := self._jobs.get(dig(params, "requestId")):
            job.cancel(params.reason)

    async def ask(self, call: Call, asked: Mapping[str, t.Request]) -> dict[str, Any]:
        """One round of the questions that the server has tied to a call."""
        link = self._link
        if call.rounds >= link.limits.max_rounds:
            raise link.too_many_rounds()
        if len(asked) > (most := link.limits.max_held_frames):
            raise failure(f"The server asks over {most} things at once (Limits.max_held_frames).")
        if lacking := [question for question in asked.values() if not call.allows(question)]:
            raise link.cannot_ask(call, lacking[0])
        if call.per_request:
            return await all_of({key: self._parking.carry(one, call) for key, one in asked.items()})
        call.rounds += 1
        try:
            return await all_of({key: self._send(one, call) for key, one in asked.items()})
        except Failure as refusal:
            said = f"{refusal.error.message} ({refusal.error.code})"
            raise failure(f"The server needs input that the client did not give: {said}") from None

    async def visit(self, call: Call, error: t.Error) -> None:
        """The server refuses a call until the user has opened some URLs. Returns if they agree."""
        link = self._link
        try:
            engine = link.engine(link.greeting.revision)
            data = engine.load(t.URLElicitationRequiredErrorData, error.data)
            asked = {str(n): t.ElicitRequest(params=one) for n, one in enumerate(data.elicitations)}
        except DecodeError:
            asked = {}
        is_allowed = bool(asked) and all(map(call.allows, asked.values()))
        if is_allowed and not call.per_request:
            raise Failure(error)
        urls = " ".join(str(dig(question.params, "url")) for question in asked.values())
        message = f"{error.message} The server wants the user to open: {urls or 'a URL'}"
        refusal = replace(error, code=int(t.ErrorCode.INTERNAL_ERROR), message=message)
        if asked and not is_allowed:
            lack = link.cannot_ask(call, asked["0"]).error
            data = error.data if lack.data is None else lack.data
            raise Failure(replace(lack, message=f"{lack.message} {message}", data=data))
        if not asked or call.request.method not in methods.RETRIED:
            raise Failure(refusal)
        answers = await self.ask(call, {key: _nested(one) for key, one in asked.items()})
        if any(dig(answer, "action") != "accept" for answer in answers.values()):
            raise Failure(replace(refusal, message=f"{message} The user did not agree."))

    async def _relay(self, identifier: t.RequestId, request: t.Request, cause: Call | None) -> None:
        link, envelope = self._link, Envelope()
        related = dig(request.params, "_meta", META_RELATED_TASK)
        task_id = dig(related, "taskId")
        if runner := link.own_tasks.get(task_id) if isinstance(task_id, str) else None:
            request = with_params_meta(request, meta_of(request.params, META_RELATED_TASK))
        try:
            answer = await self._answer_to(request, runner or cause, envelope)
            if related is not None and (runner or not link.handshake):
                answer = with_meta(answer, meta_of(answer) | {META_RELATED_TASK: related})
            link.server.answer(identifier, answer, envelope)
        except Failure as refusal:
            link.server.answer(identifier, refusal.error, envelope)
        finally:
            del self._jobs[identifier]

    async def _answer_to(self, request: t.Request, cause: Call | None, envelope: Envelope) -> Any:
        link = self._link
        if link.handshake and not (cause and cause.per_request):
            if not link.handshake.ended.is_done:
                waiting = link.loop.after(link.handshake.ended)
                await link.loop.within(
                    link.limits.max_setup_seconds, waiting, "the end of the client's handshake"
                )
            if link.client.connection.revision != link.greeting.revision:
                request = _without_task(request)
            oldest = next((call for call in link.calls if call.is_running), None)
            return await self._send(request, cause or oldest, envelope)
        if request.method not in methods.NESTED:
            message = f"The client's revision has no way to take {shown(request.method)}."
            raise link.refuse(failure(message, t.ErrorCode.METHOD_NOT_FOUND))
        return await self._parking.carry(
            _nested(request), cause if cause and cause.is_running else None
        )

    def _send(
        self, question: Any, call: Call | None, envelope: Envelope | None = None
    ) -> Promise[Any]:
        link, params = self._link, question.params
        if isinstance(params, t.ElicitRequestFormParams) and link.allow_loss == "content":
            question = replace(question, params=self._fitted(params))
        if isinstance(params, t.ElicitRequestURLParams) and params.elicitation_id is None:
            question = replace(
                question, params=replace(params, elicitation_id=secrets.token_hex(16))
            )
        answer = link.client.ask(
            question, about=call.context.id if call else None, envelope=envelope
        )
        if question.method not in methods.NESTED:
            return answer
        awaited = f"the client's answer to {question.method}"
        return link.loop.within(link.limits.max_input_seconds, answer, awaited)

    def _fitted(self, params: t.ElicitRequestFormParams) -> t.ElicitRequestFormParams:
        """A form without the optional fields that the client's revision cannot show."""
        link, form, kept = self._link, params.requested_schema, {}
        engine = link.engine(link.client.connection.revision or link.greeting.revision)
        if not engine.supports(type(params)):
            return params
        for name, field in form.properties.items():
            try:
                if name not in (form.required or ()):
                    engine.dump(replace(form, properties={name: field}))
                kept[name] = field
            except EncodeError as error:
                text = (
                    f"to the client: the optional field {shown(name)} was left out: {error.cause}"
                )
                link.output.note("content-lost", text, "/params/requestedSchema/properties")
        return replace(params, requested_schema=replace(form, properties=kept))


def _without_task(request: t.Request) -> t.Request:
    """Who has not declared tasks handles such a request as a plain one."""
    if (
        request.method not in methods.TASK_AUGMENTED
        or getattr(request.params, "task", None) is None
    ):
        return request
    return replace(request, params=replace(request.params, task=None))


def _nested(request: t.Request) -> t.Request:
    """Without what only a frame of its own can use."""
    meta = meta_of(request.params, META_PROGRESS_TOKEN, META_RELATED_TASK)
    request = replace(with_params_meta(_without_task(request), meta), id=None)
    if isinstance(request.params, t.ElicitRequestURLParams):
        return replace(request, params=replace(request.params, elicitation_id=None))
    return request
