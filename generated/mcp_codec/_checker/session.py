# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""What is remembered of one connection, in bounded memory, and how much that proves."""

from collections import Counter, OrderedDict, defaultdict
from collections.abc import Hashable
from hashlib import blake2b
from typing import Any, Final, Generic, TypeVar

from msgspec import Struct, field

from .._codec.options import Role
from .._core.json_text import dumps
from .._core.model import JsonObject
from .._facts import WITH_HANDSHAKE

_V = TypeVar("_V")

_BOTH: Final = {"client", "server"}
_LONGEST_KEY: Final = 64
_LARGEST_MEMBER: Final = 32 << 10
_ENTRY_BYTES: Final = 400
_BYTES_PER_CHARACTER: Final = 4  # of JSON, once it is parsed
_MOST_BYTES: Final = 32 << 20


def handle(value: Any) -> Hashable:
    """A small stand-in for an id, token or name. `None` for a value that cannot be one."""
    if (kind := type(value)) is str and len(value) > _LONGEST_KEY:
        return blake2b(value.encode(errors="surrogatepass"), digest_size=16).digest()
    return value if kind is int or kind is str or kind is float else None


def abridged(body: JsonObject, size: int) -> tuple[JsonObject, int]:
    """`body`, from JSON of this `size`, without its large members; and the size of that."""
    if size > _LARGEST_MEMBER:
        body = {key: v for key, v in body.items() if len(dumps(v)) <= _LARGEST_MEMBER}
        size = len(dumps(body))
    return body, size


class Memory(OrderedDict[tuple["Table[Any]", Hashable], tuple[Any, int]]):
    """The entries of all tables with their sizes, the longest unused first."""

    size = 0


class Table(Generic[_V]):
    def __init__(self, memory: Memory) -> None:
        self._memory, self._is_used, self.forgot = memory, False, False

    def get(self, key: Hashable) -> _V | None:
        if not self._is_used or (entry := self._memory.get(place := (self, key))) is None:
            return None
        self._memory.move_to_end(place)
        value: _V = entry[0]
        return value

    def put(self, key: Hashable, value: _V | None, characters: int = 0) -> None:
        memory, size = self._memory, _ENTRY_BYTES + characters * _BYTES_PER_CHARACTER
        memory.size += size - memory.pop(place := (self, key), (None, 0))[1]
        memory[place], self._is_used = (value, size), True
        while memory.size > _MOST_BYTES and len(memory) > 1:
            (table, _), (_, size) = memory.popitem(last=False)
            memory.size, table.forgot = memory.size - size, True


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
    meta: JsonObject
    findings: list[Any]  # its own, which its answer may disprove
    is_repeat: bool  # an earlier request may have its id
    answered: bool = False
    identity: bytes = b""  # what its retries have in common with it, if `params` cannot tell
    progress: Any = None  # the latest
    in_task: bool = False  # its answer began a task, which has not ended
    kinds: frozenset[str] = frozenset()  # of the notifications that it subscribes to
    acknowledged: bool = False
    repeat: "Exchange | None" = None  # the second of two equal requests, which may be a retry
    cancelled: bool = False
    bounced: bool = False  # HTTP refused it, so it may be sent again
    doubtful: bool = False  # its answer and another's may have been mixed up
    refused: bool = False  # a conversion left it out

    def __str__(self) -> str:
        return f"the request on line {self.line}"

    @property
    def stale(self) -> bool:
        """Whether it belongs to an earlier connection."""
        before = self.order < self.session.restarted and self.revision not in WITH_HANDSHAKE
        return self.session.ended or before

    @property
    def open(self) -> bool:
        return not (self.answered or self.cancelled or self.bounced or self.stale)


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
    declared: dict[str, Any] = {}  # capabilities, by role
    met: set[tuple[str, object]] = set()  # those of them that a message has needed
    counted: dict[str, range] = {}  # each role's run of integer ids
    counted_before: dict[str, range] = {}  # those of the connection before it
    levels: Counter[str] = field(default_factory=Counter)  # that open requests ask logs for

    @property
    def whole(self) -> bool:
        """Whether what the log does not show did not happen."""
        return self.began and self.lossless and not self.overlapping

    def shows_all_from(self, sender: Role | None) -> bool:
        """Whether a request of `sender` that `exchanges` lacks was never sent."""
        heard = sender in self.speakers if sender else self.speakers >= _BOTH
        return heard and self.whole and not self.requests.forgot

    def shows_answers_to(self, sender: Role | None) -> bool:
        """Whether a request of `sender` is open if the log shows no answer to it."""
        return self.lossless and bool(sender) and (self.labelled or self.speakers >= _BOTH)

    def exchanges(self, sender: Role | None, identifier: object) -> list[Exchange]:
        """The latest requests with this id that `sender` may have sent, oldest first."""
        known = self.requests.get(handle(identifier)) or []
        return [e for e in known if sender is None or e.sender in (sender, None)]
