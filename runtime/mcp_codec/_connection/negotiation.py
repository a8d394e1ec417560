"""Which revision each message of a connection is in, and what each side has declared there.

A revision either has a handshake, whose result fixes it for the connection, or is named by each
request. A server may be doing both at once.
"""

from typing import Any

from msgspec import Struct

from .._codec.engine import Engine, engine_for
from .._codec.options import Options
from .._core.model import JsonObject
from .._facts import UNSUPPORTED_VERSION, Need, methods
from .._rules.access import dig
from .._rules.eras import NEW_ERA_ERRORS, has_handshake


class Terms(Struct):
    """A revision, and the capabilities that hold there. Those not yet known are `None`."""

    engine: Engine
    per_request: bool
    peer: Any = None  # as a model, which the caller sees and may change
    peer_declared: JsonObject | None = None
    own_declared: JsonObject | None = None
    # For each method that has passed the gates: the needs of its members that are not met.
    cleared: dict[str, tuple[Need, ...]] | None = None

    def learn(self, peer: Any, declared: JsonObject | None) -> None:
        self.peer, self.peer_declared, self.cleared = peer, declared, None


class Negotiation:
    def __init__(self, revisions: tuple[str, ...], options: Options) -> None:
        self.role = options.role
        self.revisions = revisions
        self.older = [name for name in revisions if has_handshake(name)]
        self.newer = [name for name in revisions if not has_handshake(name)]
        self._options = options

        # Changed in place, so that a request that is open during the handshake follows its result.
        self.handshake = Terms(self.engine(self.older[-1]), False) if self.older else None
        self.offered = False
        self.agreed = False
        # A client's view: those of `older` that the server has not ruled out.
        self.offerable = self.older

        self.newest = Terms(self.engine(self.newer[-1]), True) if self.newer else None
        # What a client puts on a request that names no revision, until the server refuses it.
        self.preferred = self.newest
        self.confirmed = False
        self.advertised: JsonObject | None = None  # a server's capabilities, as last discovered

        self._undecided = self.handshake or Terms(self.engine(revisions[-1]), True)
        self.current = self._undecided
        self.decided = False

    def engine(self, revision: str) -> Engine:
        return engine_for(revision, self._options)

    def engine_for_offer(self, offered: object) -> Engine | None:
        """The offer comes before any agreement, so it may be in a revision that we lack."""
        if not self.older:
            return None
        return self.engine(str(offered) if offered in self.older else self.older[-1])

    def own_declared(self, terms: Terms) -> JsonObject | None:
        return self.advertised if terms.per_request else terms.own_declared

    def for_server_requests(self) -> Terms:
        """A client's view: until it answers as one without a handshake, a server may send a ping."""
        return self.handshake if self.handshake and not self.confirmed else self.unattached()

    def unattached(self) -> Terms:
        """The terms for a batch, or another frame that names neither a revision nor a request."""
        return self.handshake if self.offered and self.handshake else self.current

    def offer(self, engine: Engine) -> Terms:
        """The offer has passed. A server now knows what to answer; a client has to wait."""
        assert self.handshake
        self.handshake.engine, self.handshake.cleared = engine, None
        self.offered = True
        self.current = self.handshake
        self.decided = self.role == "server"
        return self.handshake

    def agree(self, engine: Engine) -> Terms:
        terms = self.offer(engine)
        self.agreed = self.decided = True
        return terms

    def withdraw_offer(self) -> None:
        if self.handshake and not self.agreed:
            self.handshake.learn(None, None)
            self.offered = False
            if self.current is self.handshake:
                self.decided = False

    def discover(self, terms: Terms, supported: list[str]) -> None:
        """Some servers answer the probe, yet list only revisions that have a handshake."""
        if not self.offered and terms.engine.revision not in supported:
            self._choose_from(supported)

    def fall_back(self, method: str, terms: Terms, error: JsonObject) -> None:
        """What an error from the server says about the revisions that it speaks."""
        if method == methods.HANDSHAKE:
            self.withdraw_offer()
        elif not terms.per_request:
            return
        if self.offered:
            return
        is_probe = method == methods.DISCOVER and not self.confirmed
        if error["code"] == UNSUPPORTED_VERSION:
            supported = dig(error, "data", "supported")
            # With no list it may be a code of the server's own, which undoes nothing that worked.
            if isinstance(supported, list) or not self.confirmed:
                self._choose_from(supported)
        elif is_probe and error["code"] not in NEW_ERA_ERRORS:
            # Servers that need a handshake answer with -32601, -32602 or a code of their own.
            self._choose_from(None)

    def _choose_from(self, supported: object) -> None:
        """A server that lists nothing is taken for one that needs a handshake."""
        listed = supported if isinstance(supported, list) else self.older
        self.offerable = [name for name in self.older if name in listed]
        shared = [name for name in self.newer if name in listed]
        self.preferred = Terms(self.engine(shared[-1]), True) if shared else None
        self.confirmed = False
        self.current = self.preferred or self._undecided
        self.decided = bool(shared)
