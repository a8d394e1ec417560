"""`Bridge`: takes each side's frames, and hands every message to the part that deals with it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from .._codec.options import AllowLoss, Limits
from .._core.errors import Note
from .._facts import FILTERS, META_SUBSCRIPTION, methods
from .._revisions import REVISIONS
from .._rules.access import dig
from .._rules.eras import oldest_first
from ._calls import Calls
from ._link import Call, Link
from ._loop import failure
from ._models import t
from ._opening import Opening
from ._output import Frame
from ._parking import Parking
from ._questions import Questions
from ._reports import Reports
from ._subscriptions import Subscriptions
from ._tasks import Tasks


class Bridge:
    """Joins one client and one server: frames and the time in, frames for either side out.

    It finds each side's revision by itself. No frame makes it raise: what cannot be carried becomes
    an error response, and an entry in `notes`. `now` is in seconds, on any clock that does not go
    back. It has state, so calls from several threads need a lock.
    """

    def __init__(
        self,
        *,
        client_revisions: Iterable[str] = REVISIONS,
        server_revisions: Iterable[str] = REVISIONS,
        allow_loss: AllowLoss = "content",
        limits: Limits = Limits(),  # noqa: B008 (it is frozen)
    ) -> None:
        self._link = link = Link(oldest_first(client_revisions), allow_loss, limits)
        self._opening = Opening(link, oldest_first(server_revisions))
        parking = Parking(link)
        self._questions = Questions(link, parking)
        self._reports = Reports(link)
        self._subscriptions = Subscriptions(link)
        self._tasks = Tasks(link, self._questions)
        self._calls = Calls(
            link,
            self._opening,
            parking,
            self._questions,
            self._reports,
            self._subscriptions,
            self._tasks,
        )

    @property
    def client_revision(self) -> str | None:
        """That of the client's latest request, or `None` before the first."""
        return self._link.client.connection.revision

    @property
    def server_revision(self) -> str | None:
        """The one that is spoken to the server, or `None` until it is found."""
        return self._link.greeting.revision if self._opening.joined.is_done else None

    @property
    def deadline(self) -> float | None:
        """The time at which to call `tick`, if no frame comes before. Any call may change it."""
        return None if self._link.closed else self._link.loop.deadline

    @property
    def is_idle(self) -> bool:
        """Whether no request of the client's awaits its answer, subscriptions aside."""
        return all(call.back or call.is_listening for call in self._link.calls)

    @property
    def is_probing(self) -> bool:
        """Whether the server has answered nothing since it was probed. Some old ones die of that."""
        return self._opening.probe_unanswered

    def __repr__(self) -> str:
        client, server = self.client_revision or "unknown", self.server_revision or "unknown"
        return f"<Bridge of a client ({client}) and a server ({server})>"

    def from_client(
        self, data: bytes | str, now: float, *, notes: list[Note] | None = None
    ) -> list[Frame]:
        """Take one frame from the client."""
        link = self._begin(now, notes)
        for message in link.client.receive(data):
            if not isinstance(message, t.Request):
                self._client_says(message)
            elif link.closed:
                link.client.close(link.closed)
            else:
                self._calls.take(message)
            link.loop.run()
        return self._end()

    def from_server(
        self,
        data: bytes | str,
        now: float,
        *,
        about: str | int | None = None,
        notes: list[Note] | None = None,
    ) -> list[Frame]:
        """Take one frame from the server.

        If the transport shows which request caused it, `about` is that of the request's `Frame`.
        """
        link = self._begin(now, notes)
        owner = link.server.owner_of(about)
        cause = owner if isinstance(owner, Call) else None
        for message in link.server.receive(data):
            if not isinstance(message, t.Request):
                self._server_says(message, cause)
            elif link.closed:
                link.server.close(link.closed)
            else:
                self._questions.take(message, cause, is_early=self.server_revision is None)
            link.loop.run()
        return self._end()

    def tick(self, now: float, *, notes: list[Note] | None = None) -> list[Frame]:
        """Let time pass: what is overdue expires."""
        self._begin(now, notes)
        return self._end()

    def restart_server(self, now: float, *, notes: list[Note] | None = None) -> list[Frame]:
        """A server that ended while `is_probing` was started again. Begin anew, with no probe."""
        if not self.is_probing:
            raise ValueError("a server can be restarted only while is_probing is true")
        self._link.output.notes, self._link.loop.now = notes, now
        self._opening.start_over()
        return self._end()

    def close(self, reason: str, *, notes: list[Note] | None = None) -> list[Frame]:
        """End it. Each open request gets an error that gives `reason`, and so does any later one."""
        link = self._link
        link.output.notes = notes
        link.closed = error = link.closed or failure(f"The bridge has closed: {reason}.").error
        self._opening.stop()
        link.loop.cancel_all(error.message)
        link.client.close(error)
        link.server.close(error)
        return self._end()

    def _begin(self, now: float, notes: list[Note] | None) -> Link:
        link = self._link
        link.output.notes = notes
        if not link.closed:
            link.loop.advance(now)
        return link

    def _end(self) -> list[Frame]:
        self._link.loop.run()
        return self._link.output.take()

    def _client_says(self, notification: t.Notification) -> None:
        link, method = self._link, notification.method
        if link.closed:
            return
        if method == methods.CANCELLED:
            self._calls.cancel(notification.params)
        elif method == methods.READY:
            if link.handshake:
                link.handshake.confirm()
        elif not self._opening.joined.is_done:
            link.hold(self._opening.joined, method, partial(self._client_says, notification))
        else:
            link.server.publish(notification)

    def _server_says(self, notification: t.Notification, cause: Call | None) -> None:
        link, method, params = self._link, notification.method, notification.params
        joined, handshake = self._opening.joined, link.handshake
        if link.closed:
            return
        if not joined.is_done:
            link.hold(joined, method, partial(self._server_says, notification, cause))
        elif method == methods.CANCELLED:
            self._questions.cancel(params)
            self._subscriptions.end(dig(params, "requestId"))
        elif method == methods.ACKNOWLEDGED:
            self._subscriptions.pass_on(notification)
        elif method == methods.PROGRESS:
            self._reports.pass_progress(notification)
        elif handshake and not handshake.ended.is_done:
            link.hold(handshake.ended, method, partial(self._server_says, notification, cause))
        elif method == methods.LOG:
            self._reports.pass_log(notification, cause)
        elif link.greeting.per_request and dig(params, "_meta", META_SUBSCRIPTION) is not None:
            self._subscriptions.pass_on(notification)
        elif not self._tasks.absorbs(notification):
            is_about_it = cause and not cause.back and method not in FILTERS
            link.client.publish(notification, cause.context.id if cause and is_about_it else None)
