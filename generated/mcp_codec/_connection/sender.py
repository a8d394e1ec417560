# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""A connection's outgoing messages: each is written and checked, and only then changes the state."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from .. import types
from .._codec.codec import Codec
from .._codec.frame_reader import INVALID_REQUEST
from .._codec.frame_writer import extension_of
from .._core.context import Fault, Misfit, Path, Refusal, context_of, pointer, shown
from .._core.data import plain_copy
from .._core.errors import EncodeError, LimitError, Note, VersionError
from .._core.json_text import dumps
from .._core.model import JsonObject
from .capabilities import Gates, is_core
from .negotiation import (
    CANCELLED,
    CAPABILITIES,
    CLIENT_INFO,
    INITIALIZE,
    LISTEN,
    LOG,
    PING,
    PROGRESS,
    Negotiation,
    Terms,
)
from .open_requests import TASK_RESULT, OpenRequest, OpenRequests, why_not_open, why_taken
from .routing import codec_to_agree, codec_to_offer, terms_of_notification, terms_of_request
from .stamp import Stamp

_BEFORE_AGREEMENT: Final = (PING, LOG, CANCELLED, PROGRESS)


class TooManyRequests(LimitError, EncodeError):
    """Caught both by those who watch the limits and by those who watch `send`."""


class Full(Fault):
    pass


class Sender:
    def __init__(
        self, negotiation: Negotiation, gates: Gates, incoming: OpenRequests, outgoing: OpenRequests
    ) -> None:
        self._negotiation = negotiation
        self._gates = gates
        self._is_client = negotiation.role == "client"
        self._incoming = incoming
        self._outgoing = outgoing

    def send(self, message: Any, notes: list[Note] | None) -> bytes:
        try:
            if type(message) is types.Response:
                return self._response(message, notes)
            if isinstance(message, types.Request):
                return self._request(message, notes)
            if isinstance(message, types.Notification):
                return self._notification(message, notes)
            if isinstance(message, types.Response | types.ErrorResponse):
                return self._response(message, notes)
            return self._batch(message, notes)
        except Fault as fault:
            text, path, revision = fault.explain(), pointer(fault.at), context_of(fault.at).revision
            if isinstance(fault, Full):
                raise TooManyRequests(
                    text, path=path, revision=revision, answer_due=False
                ) from None
            error = VersionError if isinstance(fault, Refusal) else EncodeError
            raise error(text, path=path, revision=revision) from None

    def _request(self, request: types.Request, notes: list[Note] | None) -> bytes:
        negotiation = self._negotiation
        if self._is_client and request.method == INITIALIZE:
            return self._initialize(request, notes)
        terms = terms_of_request(request, negotiation)
        codec = terms.codec
        stamp = Stamp(request, codec, negotiation.identity) if terms.per_request else None
        frame, data = _write(codec, request, None, notes, stamp.apply if stamp else None)
        if stamp:
            stamp.correct(notes)
        self._check_message(request, frame, terms, codec._writing)
        self._check_room(frame, codec._writing)
        opened = self._outgoing.open(frame, terms)
        if stamp:
            opened.own_declared = frame["params"]["_meta"][CAPABILITIES]
            stamp.remember(frame)
            negotiation.preferred = terms
            negotiation.use(terms)
        return data

    def _initialize(self, request: types.Request, notes: list[Note] | None) -> bytes:
        codec = codec_to_offer(request, self._negotiation)
        frame, data = _write(codec, request, None, notes)
        self._check_room(frame, codec._writing)
        terms = self._negotiation.offer(codec)
        terms.own_declared = frame["params"]["capabilities"]
        info = plain_copy(frame["params"]["clientInfo"], codec._writing)
        self._negotiation.identity[CLIENT_INFO] = info
        self._outgoing.open(frame, terms)
        return data

    def _notification(self, notification: types.Notification, notes: list[Note] | None) -> bytes:
        terms = terms_of_notification(
            notification, self._negotiation, self._incoming, self._outgoing
        )
        frame, data = _write(terms.codec, notification, None, notes)
        self._check_message(notification, frame, terms, terms.codec._writing)
        if frame["method"] == CANCELLED and (table := self._cancelled_in(frame, terms)):
            table.close(frame["params"]["requestId"])
        return data

    def _check_message(self, message: Any, frame: JsonObject, terms: Terms, at: Path) -> None:
        method = frame["method"]
        if not (self._negotiation.agreed or terms.per_request or method in _BEFORE_AGREEMENT):
            if not self._is_client:
                advice = "Answer initialize first."
            elif self._negotiation.offered:
                advice = "Wait for the result of initialize."
            else:
                advice = "Send initialize first."
            raise Misfit((at, "method"), f"{shown(method)} needs an agreed revision. {advice}")
        self._gates.check(frame, terms, at)
        if terms.codec._extensions and (extension := extension_of(message)):
            self._gates.check_extension(message, extension, terms, (at, "method"))
        if method == CANCELLED and (table := self._cancelled_in(frame, terms)):
            cancelled = table.by_id[frame["params"]["requestId"]].method
            place = ((at, "params"), "requestId")
            if cancelled == INITIALIZE:
                raise Misfit(place, "initialize cannot be cancelled. Disconnect instead.")
            if table is self._incoming and cancelled != LISTEN:
                cause = f"of a client's requests, a server may cancel only {LISTEN}."
                raise Misfit(place, f"{cause} Answer this one with an error instead.")

    def _cancelled_in(self, frame: JsonObject, terms: Terms) -> OpenRequests | None:
        """The table that holds the request that a cancellation names, if it is still open."""
        table = self._incoming if terms.per_request and not self._is_client else self._outgoing
        return table if table.find(frame.get("params", {}).get("requestId")) else None

    def _check_room(self, frame: JsonObject, at: Path, waiting: int = 0) -> None:
        outgoing = self._outgoing
        if frame["id"] in outgoing.by_id:
            raise Misfit((at, "id"), why_taken(frame["id"]))
        if len(outgoing.by_id) + waiting >= outgoing.limit:
            raise Full(at, outgoing.why_full())

    def _response(self, response: Any, notes: list[Note] | None) -> bytes:
        request = self._incoming.find(response.id)
        is_result = isinstance(response, types.Response)
        if request is None or (not is_result and _refuses_duplicate(response)):
            # The request that an error answers may have been too faulty to open.
            negotiation = self._negotiation
            terms = negotiation.for_server_requests() if self._is_client else negotiation.current
            frame, data = _write(terms.codec, response, None, notes)
            if is_result:
                raise Misfit((terms.codec._writing, "id"), why_not_open(frame["id"]))
            return data
        codec = request.terms.codec
        if is_result and request.method == INITIALIZE:
            codec = codec_to_agree(response.result, self._negotiation)
        frame, data = _write(codec, response, _answers(response, request), notes)
        if is_result:
            self._check_result(response.result, frame["result"], request, codec._writing)
        self._settle(request, frame, codec)
        return data

    def _check_result(self, result: Any, wire: JsonObject, request: OpenRequest, at: Path) -> None:
        terms = request.terms
        if "task" in wire and not request.as_task and getattr(result, "task", None):
            cause = "the request did not ask to run as a task. Answer with its usual result."
            raise Refusal(((at, "result"), "task"), cause)
        if "inputRequests" in wire and getattr(result, "input_requests", None):
            for key, nested in wire["inputRequests"].items():
                self._gates.check(nested, terms, (((at, "result"), "inputRequests"), key))
        extension = terms.codec._extensions and extension_of(result)
        if extension and is_core(request.method, terms.codec):
            self._gates.check_extension(result, extension, terms, (at, "result"))

    def _settle(self, request: OpenRequest, frame: JsonObject, codec: Codec) -> None:
        self._incoming.close(frame["id"])
        if request.as_task and "result" in frame:
            self._incoming.remember_task(request, frame["result"])
        elif request.method == INITIALIZE:
            if "result" in frame:
                self._negotiation.agree(codec).own_declared = frame["result"]["capabilities"]
            else:
                self._negotiation.withdraw_offer()

    def _batch(self, batch: Any, notes: list[Note] | None) -> bytes:
        """The writer also has the words for a value that is no message at all."""
        terms = self._negotiation.unattached()
        codec = terms.codec
        items = batch.items if isinstance(batch, types.Batch) else ()
        answers = {
            item.id: _answers(item, request)
            for item in (items if isinstance(items, list | tuple) else ())
            if isinstance(item, types.Response) and (request := self._incoming.find(item.id))
        }
        frames, data = _write(codec, batch, answers, notes)
        seen: set[Any] = set()
        for index, (item, frame) in enumerate(zip(items, frames, strict=True)):
            self._check_entry(item, frame, terms, (codec._writing, index), seen)
        for item, frame in zip(items, frames, strict=True):
            if isinstance(item, types.Request):
                self._outgoing.open(frame, terms)
            elif isinstance(item, types.Notification):
                if item.method == CANCELLED and (table := self._cancelled_in(frame, terms)):
                    table.close(frame["params"]["requestId"])
            elif (request := self._incoming.find(frame.get("id"))) and not _refuses_duplicate(item):
                self._settle(request, frame, codec)
        return data

    def _check_entry(
        self, item: Any, frame: JsonObject, terms: Terms, at: Path, seen: set[Any]
    ) -> None:
        """`seen` holds the ids of the batch's earlier entries, which the tables do not show yet."""
        if "method" in frame:
            if frame["method"] == INITIALIZE:
                raise Misfit((at, "method"), "initialize cannot be in a batch. Send it alone.")
            self._check_message(item, frame, terms, at)
            if "id" in frame:
                if frame["id"] in seen:
                    raise Misfit((at, "id"), why_taken(frame["id"]))
                self._check_room(frame, at, len(seen))
                seen.add(frame["id"])
            return
        request = self._incoming.find(frame.get("id"))
        if request is None or frame["id"] in seen or _refuses_duplicate(item):
            if "result" in frame:
                raise Misfit((at, "id"), why_not_open(frame["id"]))
            return
        if request.method == INITIALIZE or request.terms.per_request:
            cause = f"the answer to this {shown(request.method)} cannot be in a batch."
            raise Misfit((at, "id"), f"{cause} Send it alone.")
        seen.add(frame["id"])


def _write(
    codec: Codec,
    message: Any,
    answers: Any,
    notes: list[Note] | None,
    amend: Callable[[JsonObject], None] | None = None,
) -> tuple[Any, bytes]:
    """`Codec.encode`, which also gives the frame as dicts and lists."""
    if notes is None:
        try:
            frame = codec._writer.write(message, codec._writing, answers)
            if amend:
                amend(frame)
            return frame, dumps(frame)
        except Exception:
            pass  # The careful way finds the same fault, and explains it.
    write = partial(codec._write_frame, answers)
    written: tuple[Any, bytes] = codec._write(write, message, notes, partial(_finish, amend))
    return written


def _finish(amend: Callable[[JsonObject], None] | None, frame: Any) -> tuple[Any, bytes]:
    if amend:
        amend(frame)
    return frame, dumps(frame)


def _answers(response: Any, request: OpenRequest) -> str:
    """A gateway may hold a task's result only in its untyped form."""
    if request.method == TASK_RESULT:
        untyped = getattr(types, "GetTaskPayloadResult", ())
        if isinstance(getattr(response, "result", None), untyped):
            return TASK_RESULT
    return request.answers


def _refuses_duplicate(response: Any) -> bool:
    """Whether this is the error for a second request with an open id; the first stays open."""
    error = getattr(response, "error", None)
    return (
        isinstance(error, types.Error)
        and error.code == INVALID_REQUEST
        and str(error.message).endswith(why_taken(response.id))
    )
