"""The life of a task, in the core protocol and in the tasks extension."""

from typing import Any, Final

from msgspec import Struct, structs

from ..._core.model import JsonObject
from ..._facts import FINAL_TASK_STATUSES, META_RELATED_TASK
from ..._rules.payloads import breaches
from ..._rules.payloads.outlines import methods_of
from ..._rules.payloads.values import COMPLETE, RESULT_TAG, as_text, objects, step
from ..schema import reader_of, schema_breaches
from .kit import Exchange, Message, Session, dig, handle, methods, rule, shown
from .listings import check_output

_RELATED_PATH: Final = f"/_meta{step(META_RELATED_TASK)}"
_STATES: Final = (methods.TASK_GET, methods.TASK_CANCEL, methods.TASK_LIST, methods.TASK_STATUS)


class _Task(Struct):
    origin: Exchange | None = None
    final: str = ""
    line: int = 0  # where it became final
    order: int = 0
    time: str = ""


def task_in(message: Message, session: Session, holder: JsonObject) -> _Task:
    key = message.sender or "server", handle(holder.get("taskId"))
    if (task := session.tables["tasks"].get(key)) is None and key[1] is not None:
        size = message.exchange.size if message.exchange else 0
        session.tables["tasks"].put(key, task := _Task(), size)
    return task or _Task()


@rule("result", *methods.TASK_AUGMENTED)
def check_creation(message: Message, session: Session) -> None:
    if "content" in (body := message.body) or methods.TASK_GET not in methods_of(message.revision):
        return
    asked, flat = message.exchange, [(body, message.path)] if body.get(RESULT_TAG) == "task" else []
    for state, path in flat if message.stateless else objects(body, "task", message.path):
        task, status = task_in(message, session, state), state.get("status")
        if task.origin:
            message.warn("task-status", f"{path}/taskId", f"{task.origin} was given this id too.")
        task.origin, task.final = asked, ""
        if asked:
            asked.in_task = True
        if not message.stateless and type(status) is str and status != "working":
            text = f"a task starts as working, not {shown(status)}."
            message.error("task-status", f"{path}/status", text)
        if not message.stateless and asked and "task" not in asked.params:
            message.error("task-support", path, f"{asked} did not ask for a task.")
        _notice_end(message, task, state)


@rule("result notification", *_STATES, methods.TASK_CHANGED)
def check_states(message: Message, session: Session) -> None:
    asked, states = message.exchange, [(message.body, message.path)]
    if message.method == methods.TASK_LIST:
        states = objects(message.body, "tasks", message.path)
    for state, path in states if message.method in methods_of(message.revision) else ():
        task, status = task_in(message, session, state), state.get("status")
        text = f"the task was {task.final} on line {task.line}, which is final."
        # A status that was read before the end may be delivered after it.
        is_late = asked.order < task.order if asked else False
        if message.method == methods.TASK_CANCEL and not message.stateless:
            if task.final and asked and not is_late:
                message.error("task-status", path, f"{text} Cancelling it must be refused.")
            elif type(status) is str and status != "cancelled":
                text = f"a task is cancelled before this answer, and not {shown(status)}."
                message.error("task-status", f"{path}/status", text, when=asked is not None)
        elif task.final and type(status) is str and status != task.final:
            is_late |= as_text(state.get("lastUpdatedAt"))[:40] < task.time
            proven = status in FINAL_TASK_STATUSES or not is_late
            message.error("task-status", f"{path}/status", text, when=proven)
        _notice_end(message, task, state)
        if message.stateless and status == "completed" and message.method != methods.TASK_CANCEL:
            _check_outcome(message, session, task, state.get("result"), f"{path}/result")


def _notice_end(message: Message, task: _Task, state: JsonObject) -> None:
    if state.get("status") in FINAL_TASK_STATUSES and not task.final:
        task.final, task.line, task.order = state["status"], message.line, message.order
        task.time = as_text(state.get("lastUpdatedAt"))[:40]
        if task.origin:
            task.origin.in_task = False


@rule("request result notification", *_STATES, methods.TASK_RESULT, stateless=False)
def check_relation(message: Message, session: Session) -> None:
    related, path = message.meta.get(META_RELATED_TASK), message.path + _RELATED_PATH
    if message.method != methods.TASK_RESULT and related is not None:
        text = f"{message.method} names its task already, and should leave this out."
        message.warn("related-task", path, text)
    elif message.method == methods.TASK_RESULT and message.is_response and message.exchange:
        if dig(related, "taskId") != (params := message.exchange.params).get("taskId"):
            text = f"the answer to {message.method} must name the task that was asked for here."
            message.error("related-task", path, text)
        _check_outcome(message, session, task_in(message, session, params), message.body, "/result")


def _check_outcome(message: Message, session: Session, task: _Task, result: Any, at: str) -> None:
    """A task's outcome is the result that its request would have had."""
    if (origin := task.origin) is None or type(result) is not dict:
        return
    result = {key: value for key, value in result.items() if key != "_meta"}
    # The extension's schema does not require a tag of an outcome.
    whole = {RESULT_TAG: COMPLETE, **result} if message.stateless else result
    frame = {"jsonrpc": "2.0", "id": 0, "result": whole}
    found = schema_breaches(frame, *reader_of("result", None, origin.method, message.revision))
    found += breaches(frame, origin.method, message.revision)
    message.report(structs.replace(b, path=at + b.path.removeprefix("/result")) for b in found)
    check_output(message, session, origin, result, at)
