# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Which revision each message of a connection is in, and what each side has declared there.

A revision either has a handshake, whose result fixes it for the connection, or is named by each
request. A server may be doing both at once.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from msgspec import Struct

from .. import types
from .._codec.codec import Codec, Role
from .._core.data import plain_copy
from .._core.model import JsonObject
from .._revisions import REVISIONS

INITIALIZE: Final = "initialize"
DISCOVER: Final = "server/discover"
LISTEN: Final = "subscriptions/listen"
CANCELLED: Final = "notifications/cancelled"
PROGRESS: Final = "notifications/progress"
LOG: Final = "notifications/message"
PING: Final = "ping"

VERSION: Final = "io.modelcontextprotocol/protocolVersion"
CAPABILITIES: Final = "io.modelcontextprotocol/clientCapabilities"
CLIENT_INFO: Final = "io.modelcontextprotocol/clientInfo"
SUBSCRIPTION: Final = "io.modelcontextprotocol/subscriptionId"

UNSUPPORTED_VERSION: Final = -32022
# Header mismatch and missing capability: only a server without a handshake sends these.
_PER_REQUEST_ERRORS: Final = (-32020, -32021)


class Terms(Struct):
    """A revision, and the capabilities that hold there. Those not yet known are `None`."""

    codec: Codec
    per_request: bool
    peer: types.ClientCapabilities | types.ServerCapabilities | None = None  # for the caller
    peer_declared: JsonObject | None = None  # as on the wire, for the gates
    own_declared: JsonObject | None = None


class Negotiation:
    def __init__(
        self, role: Role, revisions: tuple[str, ...], make_codec: Callable[[str], Codec]
    ) -> None:
        self.role = role
        self.revisions = revisions
        self._make_codec = make_codec
        self._codecs: dict[str, Codec] = {}

        opening = self._newest(per_request=False)
        newest = self._newest(per_request=True)
        # Changed in place, so that a request that is open during the handshake follows its result.
        self.handshake = opening and Terms(opening, False)
        self.offered = False
        self.agreed = False

        self.newest = newest and Terms(newest, True)
        # What a client puts on a request that names no revision, until the server refuses it.
        self.preferred = self.newest
        self.confirmed = False
        # The `_meta` keys by which a client last described itself.
        self.identity: JsonObject = {}

        self._undecided = self.handshake or Terms(self.codec(revisions[-1]), True)
        self.current = self._undecided
        self.decided = False

    def codec(self, revision: str) -> Codec:
        if revision not in self._codecs:
            self._codecs[revision] = self._make_codec(revision)
        return self._codecs[revision]

    def find(self, revision: object, *, per_request: bool) -> Codec | None:
        """The codec of `revision`, if the connection speaks it and it is of that kind."""
        if revision in self.revisions and isinstance(revision, str):
            codec = self.codec(revision)
            if codec.supports(INITIALIZE) != per_request:
                return codec
        return None

    def names(self, *, per_request: bool) -> list[str]:
        return [name for name in self.revisions if self.find(name, per_request=per_request)]

    def codec_for_offer(self, offered: object) -> Codec | None:
        """`initialize` comes before any agreement, so it may be in a revision that we lack."""
        return self.find(offered, per_request=False) or self._newest(per_request=False)

    def is_left_out(self, revision: object) -> bool:
        """Whether `revision` has a handshake, and the package has it but this connection not."""
        if revision in self.revisions or revision not in REVISIONS:
            return False
        return self._make_codec(str(revision)).supports(INITIALIZE)

    def for_server_requests(self) -> Terms:
        """A client's view: until it answers as one without a handshake, a server may send a ping."""
        return self.handshake if self.handshake and not self.confirmed else self.unattached()

    def unattached(self) -> Terms:
        """The terms for a batch, or another frame that names neither a revision nor a request."""
        return self.handshake if self.offered and self.handshake else self.current

    def use(self, terms: Terms) -> None:
        self.current = terms
        self.decided = True

    def offer(self, codec: Codec) -> Terms:
        """`initialize` has passed. A server now knows what to answer; a client has to wait."""
        assert self.handshake
        self.handshake.codec = codec
        self.offered = True
        self.current = self.handshake
        self.decided = self.role == "server"
        return self.handshake

    def agree(self, codec: Codec) -> Terms:
        terms = self.offer(codec)
        self.agreed = self.decided = True
        return terms

    def withdraw_offer(self) -> None:
        if self.handshake and not self.agreed:
            self.handshake.peer = self.handshake.peer_declared = None
            self.offered = False
            if self.current is self.handshake:
                self.decided = False

    def discover(self, terms: Terms, supported: list[str]) -> None:
        """Some servers answer `server/discover`, yet list only revisions that have a handshake."""
        if not self.offered and terms.codec.revision not in supported:
            self._choose_from(supported, terms.codec.revision)

    def fall_back(self, method: str, terms: Terms, error: JsonObject) -> None:
        """What an error from the server says about the revisions that it speaks."""
        if method == INITIALIZE:
            self.withdraw_offer()
        elif not terms.per_request:
            return
        if self.offered:
            return
        if error["code"] == UNSUPPORTED_VERSION:
            data = error.get("data")
            self._choose_from(
                data.get("supported") if type(data) is dict else None, terms.codec.revision
            )
            if method == INITIALIZE and self.preferred and terms.own_declared is not None:
                self._carry_over(terms.own_declared, self.preferred.codec.revision)
        elif method == DISCOVER and not self.confirmed and error["code"] not in _PER_REQUEST_ERRORS:
            # Servers that need a handshake answer with -32601, -32602 or a code of their own.
            self._prefer(None)

    def _choose_from(self, supported: object, refused: str) -> None:
        theirs = supported if isinstance(supported, list) else []
        shared = [n for n in self.names(per_request=True) if n in theirs and n != refused]
        self._prefer(Terms(self.codec(shared[-1]), True) if shared else None)

    def _prefer(self, terms: Terms | None) -> None:
        self.preferred = terms
        self.confirmed = False
        self.current = terms or self._undecided
        self.decided = terms is not None

    def _carry_over(self, capabilities: JsonObject, revision: str) -> None:
        """Keep what `initialize` declared, less the hints that `revision` has no place for."""
        codec = Codec(revision, self.role)
        declared = codec.load(types.ClientCapabilities, capabilities)
        self.identity[CAPABILITIES] = plain_copy(codec.dump(declared), codec._writing)

    def _newest(self, *, per_request: bool) -> Codec | None:
        found = (self.find(name, per_request=per_request) for name in reversed(self.revisions))
        return next(filter(None, found), None)
