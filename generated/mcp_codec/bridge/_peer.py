# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""One side of a bridge: a `Connection` whose every fault becomes an answer or a note."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from .._codec.options import Role
from .._connection.connection import Connection
from .._core.errors import CodecError, DecodeError, EncodeError, LimitError, Note
from .._core.model import JsonObject
from .._core.shown import shown, shown_path
from .._facts import methods
from .._rules.access import dig
from ._doubts import Doubts, give_up
from ._loop import Failure, Promise, Refused, failure
from ._models import t
from ._outline import answers_within, outline_of
from ._output import Frame, Output


class Envelope:
    """The unknown members of a response, on their way to the response that is made of it."""

    extra: JsonObject | None = None


class _Batch:
    """The answers to a batch, which go back together."""

    def __init__(self) -> None:
        self.awaited = 1  # until every entry has been seen
        self.answers: list[bytes] = []
        self.ids: list[t.RequestId] = []


class Peer:
    def __init__(self, name: Role, connection: Connection, output: Output, doubts: Doubts) -> None:
        self.name = name
        self.connection = connection
        self.last_id = 0
        self.blames_last = False
        """Whether an error without an id of ours is taken to answer the latest request."""
        self._output = output
        self._doubts = doubts
        self._asked: dict[Any, tuple[Promise[Any], object, Envelope | None, str]] = {}
        self._unanswered: dict[Any, _Batch | None] = {}

    def owner_of(self, request_id: object) -> Any:
        """What was given as `owner` with one of our open requests."""
        asked = self._asked.get(request_id) if isinstance(request_id, int | float) else None
        return asked and asked[1]

    def receive(self, data: bytes | str) -> Iterator[t.Request | t.Notification]:
        """The peer's requests and notifications, in order. Responses settle their promises."""
        notes = self._output.scratch()
        try:
            message = self.connection.receive(data, notes=notes)
        except DecodeError as error:
            self._unreadable_frame(error, data)
            return
        if notes:
            self._output.add(f"from the {self.name}", notes)
        items, batch = (
            (message.items, _Batch()) if isinstance(message, t.Batch) else ([message], None)
        )
        # The connection has acted on all of a batch's cancellations, even those of its own requests.
        for item in items:
            gone = dig(item.params, "requestId") if type(item) is t.CancelledNotification else None
            if gone is not None and not self._is_open(gone):
                self._leave(self._unanswered.pop(gone, None))
        for item in items:
            if isinstance(item, t.Notification):
                yield item
            elif not isinstance(item, t.Request):
                self._take_answer(item, batch)
            elif batch is None or self._is_open(item.id):
                self._unanswered[item.id] = batch
                if batch:
                    batch.awaited += 1
                yield item
        self._leave(batch)

    def ask(
        self,
        request: t.Request,
        *,
        about: t.RequestId | None = None,
        owner: object = None,
        envelope: Envelope | None = None,
        cancellable: bool = True,
    ) -> Promise[Any]:
        """Send a request under an id of our own, and promise its result."""
        self.last_id = identifier = self.last_id + 1
        promise: Promise[Any] = Promise()
        about = identifier if self.name == "server" else about
        try:
            data = self._write(self.connection.send, replace(request, id=identifier))
        except EncodeError as error:
            code = t.ErrorCode.INVALID_PARAMS
            if isinstance(error, LimitError):
                code = t.ErrorCode.INTERNAL_ERROR
            elif error.path == "/method":
                code = t.ErrorCode.METHOD_NOT_FOUND
            promise.fail(failure(self._refused(shown(request.method), error), code))
            return promise
        self._output.frames.append(Frame(self.name, data, about))
        self._asked[identifier] = promise, owner, envelope, request.method
        promise.then(partial(self._asked.pop, identifier))
        if cancellable:
            promise.on_abandon = partial(self._cancel, identifier, about)
        return promise

    def answer(
        self,
        request_id: t.RequestId,
        outcome: t.BaseResult | t.Error,
        envelope: Envelope | None = None,
    ) -> None:
        """Answer a request once, with an error if the outcome cannot be carried."""
        try:
            self.try_answer(request_id, outcome, envelope)
        except Failure as refusal:
            self.try_answer(request_id, refusal.error)

    def try_answer(
        self,
        request_id: t.RequestId,
        outcome: t.BaseResult | t.Error,
        envelope: Envelope | None = None,
    ) -> None:
        """`answer`, but a `Failure` leaves the request open if the outcome cannot be carried."""
        if request_id not in self._unanswered:
            return
        response: t.Response | t.ErrorResponse
        if isinstance(outcome, t.Error):
            what = f"the error {shown(outcome.code)}, {shown(outcome.message)},"
            response = t.ErrorResponse(id=request_id, error=outcome)
        else:
            what, response = "the result", t.Response(id=request_id, result=outcome)
        if envelope and envelope.extra:
            response.extra = envelope.extra
        try:
            data = self._write(self.connection.send, response)
        except EncodeError as error:
            message, instead = self._refused(what, error), error.to_response()
            why = Failure(replace(instead.error, message=message)) if instead else failure(message)
            raise why from None
        batch = self._unanswered.pop(request_id)
        self._deliver(data, request_id, batch)
        self._leave(batch)

    def publish(self, notification: t.Notification, about: t.RequestId | None = None) -> None:
        publish = partial(self.connection.publish, about=about)
        self.emit(notification.method, about, publish, notification)

    def notify(self, notification: t.Notification, about: t.RequestId | None = None) -> None:
        self.emit(notification.method, about, self.connection.send, notification)

    def emit(
        self, what: str, about: t.RequestId | None, write: Callable[..., Any], *arguments: object
    ) -> None:
        """Put out the notifications that a method of the connection writes, or note why not."""
        try:
            written = self._write(write, *arguments)
        except EncodeError as error:
            self._refused(shown(what), error)
            return
        for data in written if isinstance(written, list) else [written]:
            self._output.frames.append(Frame(self.name, data, about))

    def settle(self, request_id: object, outcome: t.BaseResult | Failure) -> None:
        """End one of our requests, if it is still open."""
        if asked := self._asked.get(request_id):
            if isinstance(outcome, Failure):
                asked[0].fail(outcome)
            else:
                asked[0].keep(outcome)

    def give_up(self, request_id: object, why: str) -> None:
        """End one of our requests that the peer will not answer."""
        give_up(self._asked[request_id][0], why)

    def close(self, error: t.Error) -> None:
        for request_id in list(self._unanswered):
            self.answer(request_id, error)

    def _write(self, write: Callable[..., Any], *arguments: object) -> Any:
        notes: list[Note] | None = self._output.scratch()
        written = write(*arguments, notes=notes)
        if notes:
            self._output.add(f"to the {self.name}", notes)
        return written

    def _is_open(self, request_id: Any) -> bool:
        try:
            self.connection.context(request_id)
        except EncodeError:
            return False
        return True

    def _take_answer(self, item: Any, batch: _Batch | None) -> None:
        if isinstance(item, DecodeError):
            response = item.to_response()
            self._unreadable(item, response, item.id if response is None else None, batch)
            return
        identifier = (
            item.id if self._was_ours(item.id) else self.last_id if self.blames_last else None
        )
        if identifier is None:
            said = shown(item.error.message)
            self._output.note("dropped", f"The {self.name} sent an error for no request: {said}")
            # Who knows that a method is unknown could read the id, so that was a notification.
            if item.id is not None or item.error.code != t.ErrorCode.METHOD_NOT_FOUND:
                self._misaddressed(item.id, f"it is an error with a wrong id or none: {said}")
        elif asked := self._asked.get(identifier):
            if envelope := asked[2]:
                envelope.extra = item.extra
            self.settle(
                identifier, item.result if type(item) is t.Response else Refused(item.error)
            )

    def _misaddressed(self, identifier: object, cause: str) -> None:
        """An answer has come that names no request of ours."""
        why = self._cannot_read(cause)
        if isinstance(identifier, str) and re.fullmatch("[0-9]{1,18}", identifier):
            if int(identifier) in self._asked:
                self.give_up(int(identifier), why)
        else:
            asked = self._asked.values()
            self._doubts.about_one_of([one[0] for one in asked if one[3] != methods.LISTEN], why)

    def _cannot_read(self, cause: str) -> str:
        return f"The bridge cannot read the {self.name}'s answer: {cause}"

    def _was_ours(self, identifier: object) -> bool:
        return isinstance(identifier, int | float) and 0 < identifier <= self.last_id

    def _unreadable_frame(self, error: DecodeError, data: bytes | str) -> None:
        outline, response = outline_of(data), error.to_response()
        identifier = outline.id if error.id is None else error.id
        if outline.is_response and identifier is not None:
            self._unreadable(error, None, identifier, None)
            return
        if (answered := answers_within(data)) is not None:
            for number in answered & self._asked.keys():
                self._doubts.about(self._asked[number][0], self._cannot_read(_why(error)))
            if not answered:
                self._misaddressed(None, _why(error))
        if self.name == "server" and not (outline.is_call and identifier is not None):
            # Programs print all sorts of things, and an answer could start a loop.
            self._output.note("unreadable", f"from the server: {error.cause}", error.path)
        else:
            if response and response.id is None and identifier not in self._unanswered:
                response = replace(response, id=identifier)
            self._unreadable(error, response, None, None)

    def _unreadable(
        self,
        error: DecodeError,
        response: t.ErrorResponse | None,
        answered: t.RequestId | None,
        batch: _Batch | None,
    ) -> None:
        """`response` is the answer that is due to it, and `answered` the request that it ends."""
        if answered in self._asked:
            self.give_up(answered, self._cannot_read(_why(error)))
        elif self._was_ours(answered):
            return  # An answer may cross a cancellation.
        elif answered is not None:
            self._misaddressed(answered, f"its id, {shown(answered)}, is not the request's.")
        self._output.note("unreadable", f"from the {self.name}: {error.cause}", error.path)
        if response:
            try:
                data = self._write(self.connection.send, response)
            except EncodeError:
                return  # The peer's revision has no responses in this direction.
            self._deliver(data, None if response.id in self._unanswered else response.id, batch)

    def _deliver(self, data: bytes, request_id: t.RequestId | None, batch: _Batch | None) -> None:
        ids = () if request_id is None else (request_id,)
        if batch:
            batch.answers.append(data)
            batch.ids += ids
        else:
            about = request_id if self.name == "client" else None
            self._output.frames.append(Frame(self.name, data, about, ids))

    def _leave(self, batch: _Batch | None) -> None:
        if batch is None:
            return
        batch.awaited -= 1
        if not batch.awaited and batch.answers:
            data = b"[%s]" % b",".join(batch.answers)
            about = batch.ids[0] if batch.ids and self.name == "client" else None
            self._output.frames.append(Frame(self.name, data, about, tuple(batch.ids)))

    def _cancel(self, identifier: int, about: t.RequestId | None, reason: str | None) -> None:
        params = t.CancelledNotificationParams(request_id=identifier, reason=reason)
        self.notify(t.CancelledNotification(params=params), about)

    def _refused(self, what: str, error: EncodeError) -> str:
        self._output.note("refused", f"to the {self.name}: {what}: {error.cause}", error.path)
        level = getattr(error, "allow_loss", None)
        way_out = f' It would if it were allowed the loss of "{level}".' if level else ""
        return f"The bridge cannot carry {what} to the {self.name}: {_why(error)}{way_out}"


def _why(error: CodecError) -> str:
    """Without the advice, which is for those who call a codec."""
    return f"{shown_path(error.path)}: {error.cause}" if error.path else error.cause
