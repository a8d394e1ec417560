"""The life of a task, in the core protocol and in the tasks extension."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any, Final

from ..._core.context import shown
from ..._core.model import JsonObject
from ..conversation import Conversation
from ..message import Exchange, Message
from ..revisions import methods_of
from ..schema import faults_of
from ..values import Recent, as_object, as_text, dig, handle, objects
from .payloads import check_result
from .tools import Tools

FINAL_STATUSES: Final = ("completed", "failed", "cancelled")

_RELATED_PATH: Final = "/_meta/io.modelcontextprotocol~1related-task"
_STATUS_NOTIFICATIONS: Final = ("notifications/tasks/status", "notifications/tasks")
_NAME_THEIR_TASK: Final = ("tasks/get", "tasks/list", "tasks/cancel", "notifications/tasks/status")
_MAY_BE_TASKS: Final = ("tools/call", "sampling/createMessage", "elicitation/create")


@dataclass(slots=True)
class _Task:
    origin: Exchange | None = None
    final: str = ""
    final_line: int = 0
    final_time: str = ""


def task_states(message: Message) -> Iterator[tuple[JsonObject, str]]:
    """Each object in the message that gives the status of a task, with its pointer."""
    body, path = message.body, message.path
    if message.method in _STATUS_NOTIFICATIONS:
        yield body, path
    elif message.kind != "result":
        return
    elif message.method == "tasks/list":
        yield from objects(body, "tasks", path)
    elif message.method in ("tasks/get", "tasks/cancel") or body.get("resultType") == "task":
        yield body, path
    elif message.method in _MAY_BE_TASKS and not message.stateless and "content" not in body:
        yield from objects(body, "task", path)


class Tasks:
    def __init__(self, tools: Tools) -> None:
        self._tools = tools
        self._tasks: Recent[_Task] = Recent()  # by the side that runs it, and its id

    def check(self, message: Message, conversation: Conversation) -> None:
        if "tasks/get" not in methods_of(message.revision):
            return
        for state, path in task_states(message):
            if (identifier := handle(state.get("taskId"))) is not None:
                self._follow(message, self._task(message, identifier), state, path)
        if message.stateless:
            return
        if message.method in _NAME_THEIR_TASK and message.meta("related-task") is not None:
            text = f"{message.method} names its task already, and should leave this out."
            message.warn("related-task", message.path + _RELATED_PATH, text)
        elif message.method == "tasks/result" and message.kind == "result" and message.exchange:
            self._check_payload(message, message.exchange.task)

    def _task(self, message: Message, identifier: Hashable) -> _Task:
        key = message.sender or "server", identifier
        task = self._tasks.get(key) or _Task()
        self._tasks.put(key, task)
        return task

    def _follow(self, message: Message, task: _Task, state: JsonObject, path: str) -> None:
        status, place = state.get("status"), f"{path}/status"
        time = as_text(state.get("lastUpdatedAt"))[:40]
        if message.method in _MAY_BE_TASKS:
            self._create(message, task, status, path)
        elif task.final and type(status) is str and status != task.final:
            # A status that was read before the end may be delivered after it.
            asked = message.exchange
            is_late = asked.line < task.final_line if asked else time < task.final_time
            text = f"the task was {task.final} on line {task.final_line}, which is final."
            message.error("task-status", place, text, when=status in FINAL_STATUSES or not is_late)
        if status in FINAL_STATUSES and not task.final:
            task.final, task.final_line, task.final_time = status, message.line, time
            if status == "completed" and message.stateless:
                self._check_outcome(message, task, as_object(state.get("result")), f"{path}/result")

    def _create(self, message: Message, task: _Task, status: Any, path: str) -> None:
        if task.origin:
            task.final = ""
            text = f"the request on line {task.origin.line} was given this id too."
            message.warn("task-status", f"{path}/taskId", text)
        task.origin = message.exchange
        if message.stateless:
            return
        if type(status) is str and status != "working":
            text = f"a task starts as working, not {shown(status)}."
            message.error("task-status", f"{path}/status", text)
        if message.exchange and not message.exchange.wants_task:
            text = f"the request on line {message.exchange.line} did not ask for a task."
            message.error("task-support", path, text)

    def _check_payload(self, message: Message, identifier: Hashable) -> None:
        if handle(dig(message.meta("related-task"), "taskId")) != identifier:
            text = "the answer to tasks/result must name the task that was asked for here."
            message.error("related-task", message.path + _RELATED_PATH, text)
        self._check_outcome(message, self._task(message, identifier), message.body, message.path)

    def _check_outcome(self, message: Message, task: _Task, result: JsonObject, path: str) -> None:
        """A task's outcome is the result that its request would have had."""
        if (origin := task.origin) is None:
            return
        result = {key: value for key, value in result.items() if key != "_meta"}
        # The extension's schema does not require `resultType` of an outcome.
        whole = {"resultType": "complete", **result} if message.stateless else result
        frame = {"jsonrpc": "2.0", "id": 0, "result": whole}
        for is_error, code, place, text in faults_of(frame, None, origin.method, message.revision):
            message.error(code, path + place.removeprefix("/result"), text, when=is_error)
        check_result(message, origin.method, result, path)
        self._tools.check_output(message, origin.tool, origin.line, result, path)
