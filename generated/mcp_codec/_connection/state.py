# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""All that a connection remembers."""

from typing import Any

from msgspec import Struct

from .._codec.options import PEER, Options
from .identity import Identity
from .negotiation import Negotiation
from .open_requests import OpenRequest, OpenRequests
from .recent import Recent, UsedIds, recent


class Task(Struct):
    origin: OpenRequest | None
    ended: int = 0  # its place among the tasks that have, from 1
    final: str = ""  # unknown if only its outcome was sent


class Round(Struct):
    """A result that asked for input."""

    request_id: Any
    state: bytes | None  # as a digest, since it may be large
    retried: bool = False


class ListedTool(Struct, gc=False):
    output_schema: Any
    task_support: Any


class State:
    def __init__(self, revisions: tuple[str, ...], options: Options) -> None:
        limit = options.limits.max_open_requests
        self.role, self.peer = options.role, PEER[options.role]
        self.is_server = options.role == "server"
        self.negotiation = Negotiation(revisions, options)
        self.identity = Identity()
        # Whether notes also cover a caller's data. A bridge clears it: the data is not its own.
        self.lints = True

        self.incoming, self.outgoing = OpenRequests(limit), OpenRequests(limit)
        self.used_ids = UsedIds(limit)  # our own, where none may be used again
        self.abandoned_ids: Recent[bool] = recent(limit)  # our own, cancelled and unanswered

        self.hosted_tasks: Recent[Task] = recent(limit)
        self.tasks_ended = 0
        self.peer_tasks: Recent[Task] = recent(limit)
        self.tools: dict[str, ListedTool] = {}  # as many as `limit`; a dict fills faster
        self.page_scopes: Recent[frozenset[str]] = recent(limit)  # by method and next cursor
        self.rounds: Recent[list[Round]] = recent(limit)  # by the identity of the call
        self.elicitations: Recent[bool] = recent(limit)  # by id, those by URL

        # What a client has asked for after a handshake.
        self.log_level: str | None = None
        self.resources: Recent[bool] = recent(limit)
