"""Follows one stream of messages, and works out what each leaves unsaid.

That is its sender, its revision and, for a response, its request. The stream may begin anywhere,
show one side only, and hold one connection after another.
"""

from collections.abc import Hashable
from typing import Any, Final

from .._codec.codec import PEER, Role
from .._core.context import shown
from .._revisions import REVISIONS
from .message import Exchange, Message
from .revisions import could_answer, has_handshake, methods_of, newest, senders_of, shape_of
from .schema import Fault, faults_of
from .values import Recent, as_text, dig, handle

_MOST_SHARING_AN_ID: Final = 8
_LONGEST_METHOD: Final = 200
_FIRST_IDS: Final = (0, 1)


class Conversation:
    """`forced` is a revision that holds whatever the log says."""

    def __init__(self, forced: str | None) -> None:
        self.connections = 0  # how many have begun in sight
        self.lossless = True  # no frame was unreadable since the last beginning
        self.overlapping = False  # two connections run in the stream at once
        self.agreed: str | None = None
        self.speakers: set[Role | None] = set()
        self._forced = forced
        self._began = False
        self._empty = True
        self._past_unseen = False  # the log lacks requests of the connection before this one
        self._labelled = False  # a log that names its senders has both
        self._foreign = False
        self._per_request: str | None = None  # the revision that the last request named
        self._guess = newest(with_handshake=True)
        self._exchanges: Recent[list[Exchange]] = Recent()

    @property
    def whole(self) -> bool:
        """Whether what the log does not show did not happen."""
        return self._began and self.lossless and not self.overlapping

    def shows_all_from(self, sender: Role | None) -> bool:
        """Whether a request of `sender` that `exchanges` lacks was never sent."""
        heard = sender in self.speakers if sender else {"client", "server"} <= self.speakers
        return self.whole and heard and not self._exchanges.forgot

    def shows_answers_to(self, request: Message) -> bool:
        """Whether an earlier request of the same sender is open if the log shows no answer to it."""
        two_sided = self._labelled or {"client", "server"} <= self.speakers
        return self.lossless and two_sided and request.sender is not None

    def exchanges(self, sender: Role | None, identifier: object) -> list[Exchange]:
        """The latest requests with this id that `sender` may have sent, oldest first."""
        known = self._exchanges.get(handle(identifier)) or []
        return [e for e in known if sender is None or e.sender in (sender, None)]

    def announce(self, revision: str) -> None:
        """Take the word of a transport's header."""
        if revision in REVISIONS and has_handshake(revision):
            self.agreed = self._guess = revision
        elif revision in REVISIONS:
            self._per_request = self._guess = revision

    def follow(self, message: Message) -> None:
        """Fill in `message`, and add what the schema finds in it."""
        self._labelled = message.sender is not None
        if message.is_response:
            self._pair(message)
        else:
            message.method = as_text(dig(message.frame, "method"))[:_LONGEST_METHOD]
        self._notice_beginning(message)
        self._set_revision(message)
        for is_error, code, path, text in self._judge(message):
            message.error(code, path, text, when=is_error)
        if message.sender is None and not message.is_response:
            senders = senders_of(message.method, message.revision)
            message.sender = senders[0] if len(senders) == 1 else None
        if message.kind == "request":
            self._open(message)
        # An error or an empty result says too little to show that its sender is in the log.
        if self._labelled or not message.is_response or (message.kind == "result" and message.body):
            self.speakers.add(message.sender)
        self._empty = False

    def _pair(self, message: Message) -> None:
        result = message.frame.get("result")
        asker = PEER[message.sender] if message.sender else None
        waiting = [e for e in self.exchanges(asker, message.frame.get("id")) if not e.answered]
        if message.kind == "result" and (len(waiting) > 1 or self._may_be_a_stray(message)):
            fitting = [e for e in waiting if could_answer(result, e.method)]
            if fitting or (self._may_be_a_stray(message) and (not result or shape_of(result))):
                waiting = fitting
        if waiting:
            # A request that a peer sends while it works on another is answered first.
            exchange = max(waiting, key=lambda e: (e.open, e.line if asker is None else -e.line))
            if len(rivals := [e for e in waiting if e.open]) > 1:
                for rival in rivals:
                    rival.doubtful = True
            exchange.answered = True
            if exchange.doubtful and result and not could_answer(result, exchange.method):
                self._guess_method(message)
                return
            message.exchange, message.method = exchange, exchange.method
            if message.sender is None and exchange.sender:
                message.sender = PEER[exchange.sender]
        elif message.kind == "result":
            self._guess_method(message)
        # It may be a late answer to one of those, in that connection's revision.
        message.tentative |= self._past_unseen and message.exchange is None

    def _may_be_a_stray(self, message: Message) -> bool:
        """Whether it may answer a request of the same id that the log lacks."""
        return self._past_unseen or (message.sender is None and not self.shows_all_from(None))

    def _guess_method(self, message: Message) -> None:
        if shape := shape_of(message.body, message.sender):
            message.method = shape.method
            flat = not any(isinstance(message.body[key], dict | list) for key in shape.required)
            message.tentative = not shape.declared.issuperset(message.body) or (
                flat and len(shape.required) == 1
            )
            if message.sender is None and len(shape.answerers) == 1:
                (message.sender,) = shape.answerers

    def _notice_beginning(self, message: Message) -> None:
        is_request = message.kind == "request"
        if message.method == "initialize" and (is_request or message.exchange is None):
            waiting = [e for known in self._exchanges.values() for e in known if e.open]
            self.overlapping = is_request and any(e.method == "initialize" for e in waiting)
            for exchange in waiting:
                exchange.stale = not self.overlapping
            self._begin(seen_from_start=is_request)
            self.agreed, self._per_request, self._foreign = None, None, False
        elif is_request and message.meta("protocolVersion") is not None:
            # No frame opens a connection that has no handshake, but a client counts its requests.
            is_first = message.frame["id"] in _FIRST_IDS
            if self._empty and (is_first or message.method == "server/discover"):
                self._begin(seen_from_start=True)
            elif is_first and message.method == "server/discover":
                for known in self._exchanges.values():
                    for exchange in known:
                        exchange.stale |= not has_handshake(exchange.revision)

    def _begin(self, *, seen_from_start: bool) -> None:
        self.connections += 1
        self._past_unseen = not self.lossless or not (self._empty or self._began)
        self._began, self.lossless = seen_from_start, True
        self.speakers = set()
        earlier, self._exchanges = self._exchanges, Recent()
        for known in earlier.values():
            # Their answers may still come.
            if late := [e for e in known if not e.answered][-1:]:
                self._exchanges.put(late[0].id, late)

    def _set_revision(self, message: Message) -> None:
        exchange = message.exchange
        named = message.meta("protocolVersion") if message.kind == "request" else None
        if message.method == "initialize" and message.kind != "error":
            self._shake_hands(message)
        elif exchange and (
            exchange.stale or exchange.foreign or not has_handshake(exchange.revision)
        ):
            message.revision, message.sure = exchange.revision, exchange.sure
            message.foreign = exchange.foreign and message.kind == "result"
            # A server that serves such a request sends its notifications in that revision too.
            self._foreign |= message.foreign and not exchange.stale
            if message.kind == "error" and exchange.method == "server/discover":
                # This is how a client finds out that a server wants a handshake.
                message.sure, self._per_request = False, None
        elif type(named) is str and named not in REVISIONS:
            message.revision, message.sure = newest(with_handshake=False), False
            self._report_foreign(
                message, named, "/params/_meta/io.modelcontextprotocol~1protocolVersion"
            )
        elif type(named) is str and not has_handshake(named):
            message.revision = self._per_request = self._guess = named
        elif self.agreed and (not self._per_request or message.kind == "request" or exchange):
            message.revision = self._guess = self.agreed
        elif self._per_request and not self.agreed and named is None:
            message.revision = self._per_request
        else:
            message.revision, message.sure, message.foreign = self._guess, False, self._foreign
        is_offer = message.method == "initialize" and message.kind == "request"
        if self._forced and not (is_offer and has_handshake(self._forced)):
            message.revision, message.sure, message.foreign = self._forced, True, False

    def _shake_hands(self, message: Message) -> None:
        version: Any = message.body.get("protocolVersion")
        known = version in REVISIONS and has_handshake(version)
        message.revision = self._guess = version if known else newest(with_handshake=True)
        # The request comes before any agreement, so any revision's form will do for it.
        message.sure = known and message.kind == "result"
        if message.kind == "request" or type(version) is not str:
            return
        path = "/result/protocolVersion"
        if known:
            self.agreed = version
        elif version in REVISIONS:
            message.warn("negotiation", path, f"{version} has no handshake to agree on it in.")
        else:
            self._report_foreign(message, version, path)
            self._foreign = True
        if known and self._forced not in (None, version):
            text = f"the peers agree on {version}, but the log is checked at {self._forced}."
            message.warn("negotiation", path, text)

    def _report_foreign(self, message: Message, version: str, path: str) -> None:
        message.foreign = True
        text = f"{shown(version)} is not one of the revisions {REVISIONS[0]} to {REVISIONS[-1]}."
        message.warn("unknown-revision", path, text)

    def _judge(self, message: Message) -> list[Fault]:
        """Where the revision is a guess, the one that suits the message best is taken."""
        frame, sender, method = message.frame, message.sender, message.method
        faults = faults_of(frame, sender, method, message.revision)
        lacks_method = message.kind == "result" and method not in methods_of(message.revision)
        if message.sure or not (faults or (lacks_method and method)):
            return faults
        hosts = [name for name in REVISIONS if method in methods_of(name)] or REVISIONS
        verdicts = {name: faults_of(frame, sender, method, name) for name in reversed(hosts)}
        best = min(
            verdicts,
            key=lambda name: (
                sum(fault.is_error for fault in verdicts[name]),
                len(verdicts[name]),
                name != message.revision,
            ),
        )
        message.revision = best
        if not verdicts[best]:
            self._guess = best
        return verdicts[best]

    def _open(self, message: Message) -> None:
        identifier: Hashable = handle(message.frame["id"])
        message.exchange = Exchange(
            message.method,
            identifier,
            message.sender,
            message.revision,
            message.sure,
            message.foreign,
            message.line,
            tool=handle(message.body.get("name")) if message.method == "tools/call" else None,
            task=handle(message.body.get("taskId")),
            wants_task=type(message.body.get("task")) is dict,
        )
        if identifier is not None:
            known = [
                earlier
                for earlier in self._exchanges.get(identifier) or []
                if earlier.open or earlier.sender != message.sender
            ]
            known = [*known[1 - _MOST_SHARING_AN_ID :], message.exchange]
            self._exchanges.put(identifier, known)
