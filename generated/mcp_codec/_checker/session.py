# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""What is known of one connection, from one handshake to the next, and how much that proves."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from typing import Any

from msgspec import Struct, field

from .._codec.options import Role
from .._core.model import JsonObject
from .._facts import META_CAPABILITIES, WITH_HANDSHAKE
from .._rules.access import dig
from .memory import Table, handle


class Exchange(Struct, eq=False):
    """What is kept of a request."""

    session: "Session"
    method: str
    id: Hashable
    sender: Role | None
    revision: str
    sure: bool
    foreign: bool
    line: int
    order: int
    params: JsonObject  # without large members
    size: int
    findings: Any = None  # its own, which its answer may disprove
    identity: bytes = b""  # what its retries have in common with it, if `params` cannot tell
    answered: bool = False
    in_task: bool = False  # its answer began a task, which has not ended
    cancelled: bool = False
    bounced: bool = False  # HTTP refused it, so it may be sent again
    doubtful: bool = False  # its answer and another's may have been mixed up
    refused: bool = False  # a conversion left it out

    @property
    def stale(self) -> bool:
        """Whether it belongs to an earlier connection."""
        before = self.order < self.session.restarted and self.revision not in WITH_HANDSHAKE
        return self.session.ended or before

    @property
    def open(self) -> bool:
        return not (self.answered or self.cancelled or self.bounced or self.stale)

    @property
    def wants_task(self) -> bool:
        return type(self.params.get("task")) is dict

    @property
    def declared(self) -> Any:
        return dig(self.params, "_meta", META_CAPABILITIES)


class Session(Struct, eq=False):
    requests: Table[list[Exchange]]  # by id, with those of earlier sessions: answers may come late
    tables: defaultdict[str, Table[Any]]  # the rules' own
    began: bool = False  # in sight of the log
    ended: bool = False
    restarted: int = 0  # where a client without a handshake last seemed to start again
    lossless: bool = True  # no frame was unreadable
    garbled: bool = False  # a frame had a fault, so its id may have been unreadable
    overlapping: bool = False  # another connection's frames may be among its own, or out of order
    past_unseen: bool = False  # the log lacks requests of the connection before it
    labelled: bool = False  # a log that names its senders has both
    speakers: set[Role | None] = set()
    agreed: str | None = None
    negotiated: bool = False  # a handshake says so, and no mere header
    per_request: str | None = None  # the revision that the last request named
    open_new: int = 0  # how many such requests are unanswered, but for probes
    answers_new: bool = False  # the server has answered in a revision without a handshake
    foreign: bool = False  # the peers speak a revision that the package lacks
    handshake: Exchange | None = None
    awaited: str = ""  # the next step of the handshake
    latest: Exchange | None = None
    declared: dict[str, Any] = field(default_factory=dict)  # capabilities, by role
    counted: dict[str, range] = field(default_factory=dict)  # each role's run of integer ids
    levels: Counter[str] = field(default_factory=Counter)  # that open requests ask logs for

    @property
    def whole(self) -> bool:
        """Whether what the log does not show did not happen."""
        return self.began and self.lossless and not self.overlapping

    def shows_all_from(self, sender: Role | None) -> bool:
        """Whether a request of `sender` that `exchanges` lacks was never sent."""
        heard = sender in self.speakers if sender else self.speakers >= {"client", "server"}
        return heard and self.whole and not self.requests.forgot

    def shows_answers_to(self, sender: Role | None) -> bool:
        """Whether a request of `sender` is open if the log shows no answer to it."""
        two_sided = self.labelled or self.speakers >= {"client", "server"}
        return self.lossless and two_sided and sender is not None

    def exchanges(self, sender: Role | None, identifier: object) -> list[Exchange]:
        """The latest requests with this id that `sender` may have sent, oldest first."""
        known = self.requests.get(handle(identifier)) or []
        return [e for e in known if sender is None or e.sender in (sender, None)]
