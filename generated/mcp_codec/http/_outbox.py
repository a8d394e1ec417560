# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Sorts what a server sends to one client onto that client's HTTP responses."""

import itertools
import secrets
from collections import deque
from collections.abc import Callable, Iterable
from http import HTTPStatus
from typing import Any, Final

from msgspec import Struct

from .. import types
from .._codec.options import Limits
from .._core.shown import shown
from .._rules.access import dig
from .._rules.eras import holds
from ._endpoint import Route
from ._events import KEEP_ALIVE, write_event
from ._fields import EVENT_STREAM, JSON, SESSION_HEADER
from ._frames import entries, parsed, text_at
from ._statuses import HttpError, status_of

_STREAM_HEADERS: Final = {
    "content-type": EVENT_STREAM,
    "cache-control": "no-cache",
    "x-accel-buffering": "no",
}
_BOOKKEEPING: Final = 512  # About the bytes that keeping an event costs beside its own.


class Reply:
    """One HTTP response, as far as it is known.

    `status` is `None` until the first frame decides between JSON and a stream. Then send it with
    `headers`, and what `read` returns until the reply has `ended`. `on_ready` is called whenever
    there is news.
    """

    def __init__(self) -> None:
        self.status: int | None = None
        self.headers: dict[str, str] = {}
        self.ended = False
        self.on_ready: Callable[[], object] = lambda: None
        self._unread = bytearray()
        self._can_poll = False

    def read(self) -> bytes:
        """The part of the body that is new."""
        chunk, self._unread = bytes(self._unread), bytearray()
        return chunk

    def keep_alive(self) -> None:
        """Call it when nothing has been sent for a while. It adds a comment to the stream."""
        if not self.ended:
            self._add(KEEP_ALIVE)

    def release(self) -> None:
        """End the response early, if the revision then has the client come back for the rest."""
        if self._can_poll:
            self.close()

    def close(self) -> None:
        """Take no more frames. Call it when the client has disconnected."""
        if not self.ended:
            self._add(b"", last=True)

    def _add(self, chunk: bytes, *, last: bool = False) -> None:
        if self.status is None:
            self.status = HTTPStatus.OK.value
            self.headers |= _STREAM_HEADERS
        self._unread += chunk
        self.ended = last
        self.on_ready()

    def _whole(self, status: int, body: bytes = b"") -> None:
        self.status = int(status)
        if body:
            self.headers["content-type"] = JSON
        self._add(body, last=True)


class _Stream(Struct, eq=False):
    """The frames that belong together. Over time, several responses may carry them."""

    name: int
    waiting: set[types.RequestId]
    reply: Reply | None = None
    written: int = 0  # Events are numbered from 1.
    delivered: int = 0
    forgotten: int = 0


class Outbox:
    """Make one for each route of the kind `"open"`, which starts a session, or `"alone"`.

    A session keeps its latest `keep_bytes` of events for a client that resumes a stream. `retry`
    tells it how many milliseconds to wait first. A response with over `limits.max_bytes` unread ends.
    """

    def __init__(
        self,
        route: Route,
        *,
        keep_bytes: int = 1 << 20,
        retry: int = 1000,
        limits: Limits = Limits(),  # noqa: B008 (it is frozen)
    ) -> None:
        self.session_id = secrets.token_urlsafe(24) if route.kind == "open" else None
        self.revision = route.revision
        self._keep_bytes = keep_bytes
        self._retry = retry
        self._max_unread = limits.max_bytes
        self._names = itertools.count(1)
        self._unrelated = _Stream(0, set())
        self._streams = {"0": self._unrelated}
        self._by_request: dict[types.RequestId, _Stream] = {}
        self._kept: deque[tuple[_Stream, int, bytes]] = deque()
        self._kept_bytes = 0

    def accept(self, route: Route) -> Reply:
        """The response to one HTTP request. Call it before you handle the body."""
        reply = Reply()
        if route.kind == "open" and self.session_id:
            reply.headers[SESSION_HEADER] = self.session_id
        if route.kind == "get":
            self._listen(route.last_event_id, reply)
        elif route.kind == "delete":
            self.close()
            reply._whole(HTTPStatus.NO_CONTENT)
        else:
            self._await(route.request_ids, reply)
            for request_id in route.cancelled_ids:
                if stream := self._by_request.get(request_id):
                    self._settle(stream, [request_id])
        return reply

    def write(self, frame: bytes, *, about: types.RequestId | None = None) -> None:
        """Send a response on its request's stream, and any other frame on that of `about`.

        A frame about no open request goes on the GET stream of a session. Without one, it has no
        way to the client and is dropped, as is the answer to a cancelled request.
        """
        tree = parsed(frame)
        answered = [dig(entry, "id") for entry in entries(tree) if dig(entry, "method") is None]
        owners = (self._by_request.get(request_id) for request_id in answered or [about])
        stream = next(filter(None, owners), None)
        if stream is None:
            if self.session_id and not answered:
                self._emit(self._unrelated, frame)
            return
        reply = stream.reply
        if answered and self.revision is None:
            self._agree(tree, reply)
        if reply and reply.status is None and stream.waiting.issubset(answered):
            status = status_of(tree, self.revision) if self.revision else HTTPStatus.OK
            reply._whole(status, frame)
        else:
            self._emit(stream, frame)
        self._settle(stream, answered)

    def close(self) -> None:
        """End every response, as when the session is over."""
        for stream in self._streams.values():
            if stream.reply:
                stream.reply.close()

    def _await(self, request_ids: tuple[types.RequestId, ...], reply: Reply) -> None:
        for request_id in self._by_request.keys() & request_ids:
            raise _bad_request(f"the id {shown(request_id)} is that of an open request.")
        if not request_ids:
            reply._whole(HTTPStatus.ACCEPTED)
            return
        stream = _Stream(next(self._names), set(request_ids), reply)
        self._streams[str(stream.name)] = stream
        self._by_request |= dict.fromkeys(request_ids, stream)
        self._prime(stream, reply)

    def _listen(self, last_event_id: str | None, reply: Reply) -> None:
        stream = self._unrelated
        seen = stream.delivered
        if last_event_id:
            name, _, number = last_event_id.partition("-")
            found = self._streams.get(name)
            seen = int(number) if number.isdecimal() and len(number) < 20 else -1
            if found is None or not found.forgotten <= seen <= found.written:
                raise _bad_request(f"the events after {shown(last_event_id)} are not kept.")
            stream = found
        if stream.reply:
            stream.reply.close()  # No frame may go out twice.
        missed = [event for owner, n, event in self._kept if owner is stream and n > seen]
        reply._add(b"".join(missed), last=not (stream.waiting or stream is self._unrelated))
        stream.reply, stream.delivered = reply, stream.written
        if not reply.ended:
            self._prime(stream, reply)

    def _prime(self, stream: _Stream, reply: Reply) -> None:
        if self.session_id and self.revision and holds("primed-streams", self.revision):
            reply._can_poll = True
            self._emit(stream, b"", self._retry)

    def _agree(self, answer: Any, reply: Reply | None) -> None:
        self.revision = text_at(answer, "result", "protocolVersion")
        if reply and not self.revision:
            reply.headers.pop(SESSION_HEADER, None)

    def _emit(self, stream: _Stream, data: bytes, retry: int | None = None) -> None:
        stream.written += 1
        event_id = f"{stream.name}-{stream.written}" if self.session_id else None
        event = write_event(data, id=event_id, retry=retry)
        if (reply := stream.reply) and not reply.ended:
            if len(reply._unread) > self._max_unread:
                reply.close()
            else:
                reply._add(event)
                stream.delivered = stream.written
        if self.session_id:
            self._keep(stream, event)

    def _keep(self, stream: _Stream, event: bytes) -> None:
        self._kept.append((stream, stream.written, event))
        self._kept_bytes += len(event) + _BOOKKEEPING
        while self._kept_bytes > self._keep_bytes and len(self._kept) > 1:
            owner, number, oldest = self._kept.popleft()
            self._kept_bytes -= len(oldest) + _BOOKKEEPING
            owner.forgotten = number
            self._drop_if_spent(owner)

    def _settle(self, stream: _Stream, request_ids: Iterable[Any]) -> None:
        for request_id in stream.waiting.intersection(request_ids):
            stream.waiting.remove(request_id)
            del self._by_request[request_id]
        if not stream.waiting:
            if stream.reply:
                stream.reply.close()
            stream.reply = None
            self._drop_if_spent(stream)

    def _drop_if_spent(self, stream: _Stream) -> None:
        if stream.name and not stream.waiting and stream.forgotten == stream.written:
            del self._streams[str(stream.name)]


def _bad_request(cause: str) -> HttpError:
    headers = {"content-type": "text/plain; charset=utf-8"}
    return HttpError(cause, status=HTTPStatus.BAD_REQUEST, headers=headers, body=cause.encode())
