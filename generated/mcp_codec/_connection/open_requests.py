# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The requests of one sender that await an answer."""

from collections.abc import Mapping
from typing import Any, Final

from msgspec import Struct

from .. import types
from .._core.context import Path
from .._core.faults import Misfit, past_a_limit
from .._facts import META_LOG_LEVEL, META_PROGRESS_TOKEN, methods
from .._rules.access import member
from .negotiation import Terms
from .recent import Recent, recent

_CUSTOM: Final = (types.CustomRequest, types.CustomNotification)

# Looking a class up here is several times quicker than `isinstance` is on a model.
_STANDARD: Final = frozenset(
    {*types.Request.__subclasses__(), *types.Notification.__subclasses__()}.difference(_CUSTOM)
)

# The parameter that the answer to each method is judged by.
_SUBJECTS: Final = {
    **dict.fromkeys(methods.PAGED, "cursor"),
    **dict.fromkeys((methods.TASK_GET, methods.TASK_RESULT, methods.TASK_CANCEL), "taskId"),
    **dict.fromkeys((methods.SUBSCRIBE, methods.UNSUBSCRIBE), "uri"),
    methods.SET_LOG_LEVEL: "level",
}


class OpenRequest(Struct, gc=False):
    id: Any
    method: str  # as `part_of` gives it
    answers: str  # the method whose result it gets, which differs where it fetches a task's
    terms: Terms
    subject: Any = None  # its tool, cursor, task, resource or level
    as_task: bool = False
    progress_token: Any = None
    progress: Any = None  # the last that was reported
    log_level: Any = None
    twins: int = 0  # the refused frames that had its id, and whose errors are not yet sent
    tasks_ended: int = 0  # when it came, if it asks about tasks
    own: Any = None  # a client's capabilities for this request alone
    params: Any = None  # only of a request that may be retried, or that listens
    # Once a subscription is acknowledged: its methods, with the values to which each is limited.
    accepted: Mapping[str, frozenset[str] | None] | None = None


class OpenRequests:
    """A dict keeps `7` and `"7"` apart and takes `7.0` for `7`, as JSON-RPC peers do."""

    __slots__ = ("by_id", "by_token", "limit", "listens", "refused", "torn_down")

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.by_id: dict[Any, OpenRequest] = {}
        self.by_token: dict[Any, OpenRequest] = {}
        self.listens: dict[Any, OpenRequest] = {}
        # A server ends a subscription with a cancellation and a result, in either order. These
        # have had one of the two, and `None` stands for those that were answered.
        self.torn_down: Recent[OpenRequest | None] = recent(limit)
        self.refused: Recent[int] = recent(limit)  # as `twins`, for the ids that are not open

    def find(self, identifier: object) -> OpenRequest | None:
        """`identifier` may be any value: nothing has checked it yet."""
        return self.by_id.get(as_key(identifier))

    def open(self, request: Any, terms: Terms) -> OpenRequest:
        """`request` is valid."""
        identifier, answers, params = request.id, request.method, request.params
        if type(identifier) is not int or type(answers) is not str:
            identifier, answers = as_key(identifier), as_key(answers)
        method = answers if type(request) in _STANDARD else as_key(part_of(request))
        opened = self.by_id[identifier] = OpenRequest(identifier, method, answers, terms)
        if self.torn_down or self.refused:
            self.torn_down.pop(identifier, None)
            self.refused.pop(identifier, None)
        if params is None:
            return opened
        if method == methods.CALL_TOOL:
            opened.subject = params.name if type(params.name) is str else as_key(params.name)
        elif method in _SUBJECTS:
            opened.subject = as_key(member(params, _SUBJECTS[method]))
        elif method == methods.LISTEN:
            self.listens[identifier] = opened
        if method in methods.TASK_AUGMENTED and getattr(params, "task", None) is not None:
            opened.as_task = terms.engine.supports(methods.TASK_RESULT)
        if (meta := meta_of(params)) is not None:
            if (token := token_in(meta)) is not None:
                opened.progress_token = token
                self.by_token[token] = opened
            if terms.per_request:
                opened.log_level = member(meta, META_LOG_LEVEL)
        return opened

    def close(self, request: OpenRequest) -> None:
        self.by_id.pop(request.id, None)
        if request.twins:
            self.refused.put(request.id, request.twins)
        if request.progress_token is not None:
            self.release_token(request)
        if request.method == methods.LISTEN:
            self.listens.pop(request.id, None)
            self.torn_down.put(request.id, None)

    def errors_owed(self, identifier: Any) -> int:
        """How many refused frames with this id, or with none, still await their error."""
        request = self.by_id.get(identifier)
        return request.twins if request else self.refused.get(identifier, 0)

    def owe_errors(self, identifier: Any, change: int) -> None:
        count = max(self.errors_owed(identifier) + change, 0)
        if request := self.by_id.get(identifier):
            request.twins = count
        elif count:
            self.refused.put(identifier, count)
        else:
            self.refused.pop(identifier, None)

    def tear_down(self, listen: OpenRequest) -> None:
        """Its server has cancelled it, and may still answer it."""
        self.close(listen)
        self.torn_down.put(listen.id, listen)

    def release_token(self, request: OpenRequest) -> None:
        if self.by_token.get(request.progress_token) is request:
            del self.by_token[request.progress_token]

    def full(self, at: Path) -> Misfit:
        advice = "Wait for one or cancel one, or raise Limits.max_open_requests."
        return past_a_limit(at, f"{self.limit} requests already await an answer.", advice)


def part_of(message: Any) -> Any:
    """The method by whose rules it is judged. A vendor's has none, whatever it is called."""
    return message.method if type(message) in _STANDARD or not isinstance(message, _CUSTOM) else ""


def meta_of(params: Any) -> Any:
    try:
        return params.meta
    except AttributeError:
        return member(params, "_meta")


def token_in(meta: Any) -> Any:
    try:
        token = meta.progress_token
    except AttributeError:
        token = member(meta, META_PROGRESS_TOKEN)
    return token if token is None or type(token) is int else as_key(token)


def as_key(value: Any) -> Any:
    """An id, a token or a name as it is written, whatever its class does. Else `None`."""
    kind = type(value)  # `isinstance` would believe what an object claims to be.
    if kind is int or kind is str:
        return value
    if issubclass(kind, str):
        return str.__str__(value)
    if issubclass(kind, float):
        return float.__float__(value)
    return int.__index__(value) if issubclass(kind, int) and kind is not bool else None
