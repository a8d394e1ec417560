# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The requests of one sender that await an answer, and the tasks that earlier ones started."""

from collections import OrderedDict
from typing import Any, Final

from msgspec import Struct

from .._core.context import shown
from .._core.model import JsonObject
from .negotiation import Terms

TASK_RESULT: Final = "tasks/result"


class OpenRequest(Struct):
    method: str
    answers: str  # the method whose result it gets, which differs for `tasks/result`
    terms: Terms
    as_task: bool = False
    progress_token: Any = None
    own_declared: JsonObject | None = None  # a client's capabilities for this request alone


class OpenRequests:
    """A dict keeps `7` and `"7"` apart and takes `7.0` for `7`, as JSON-RPC peers do."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.by_id: dict[Any, OpenRequest] = {}
        self._by_token: dict[Any, OpenRequest] = {}
        self._tasks: OrderedDict[str, str] = OrderedDict()

    def find(self, identifier: object) -> OpenRequest | None:
        """`identifier` may be any value: nothing has checked it yet."""
        kind = type(identifier)
        if kind is int or kind is str or _is_key(identifier):
            return self.by_id.get(identifier)
        return None

    def find_by_token(self, token: object) -> OpenRequest | None:
        return self._by_token.get(token) if _is_key(token) else None

    def open(self, frame: JsonObject, terms: Terms) -> OpenRequest:
        """`frame` is a valid request."""
        method = frame["method"]
        request = self.by_id[frame["id"]] = OpenRequest(method, method, terms)
        params = frame.get("params")
        if not params:
            return request
        if terms.per_request:
            token = params["_meta"].get("progressToken")
            if token is not None:
                request.progress_token = token
                self._by_token[token] = request
        elif "task" in params:
            request.as_task = params["task"] is not None
        elif method == TASK_RESULT and type(task := params.get("taskId")) is str:
            request.answers = self._tasks.get(task, TASK_RESULT)
        return request

    def close(self, identifier: object) -> None:
        request = self.by_id.pop(identifier)
        token = request.progress_token
        if token is not None and self._by_token.get(token) is request:
            del self._by_token[token]

    def remember_task(self, request: OpenRequest, result: JsonObject) -> None:
        """A task's result may be fetched again and again, so only the limit ends the memory."""
        task = result.get("task")
        if type(task) is dict and type(task.get("taskId")) is str:
            self._tasks[task["taskId"]] = request.method
            if len(self._tasks) > self.limit:
                self._tasks.popitem(last=False)

    def why_full(self) -> str:
        return (
            f"{self.limit} requests already await an answer. "
            "Wait for one or cancel one, or raise Limits.max_open_requests."
        )


def why_taken(identifier: object) -> str:
    return f"a request with the id {shown(identifier)} still awaits its answer. Use a new id."


def why_not_open(identifier: object) -> str:
    return (
        f"no request with the id {shown(identifier)} awaits an answer: "
        "it was cancelled, already answered, or never made."
    )


def _is_key(value: object) -> bool:
    return isinstance(value, str | int | float) and not isinstance(value, bool)
