# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The life of a task: one that a request asks for, or one that a server chooses to start."""

from collections.abc import Iterator
from typing import Any, Final

from .._core.context import Path
from .._core.faults import Refusal
from .._core.kinds import FaultKind
from .._core.shown import shown
from .._facts import FINAL_TASK_STATUSES, META_RELATED_TASK, methods
from .._rules.access import dig
from .._rules.capabilities import needs_of
from .editing import with_meta
from .gates import name_of, unmet
from .open_requests import OpenRequest, as_key, meta_of
from .refusals import below, forbidden
from .state import State, Task

NOTICES: Final = (methods.TASK_STATUS, methods.TASK_CHANGED)
REQUESTS: Final = (methods.TASK_GET, methods.TASK_RESULT, methods.TASK_CANCEL, methods.TASK_LIST)


def states_in(body: Any, at: Path) -> Iterator[tuple[Any, Path]]:
    """Each model in a result or in params that gives the status of a task."""
    if hasattr(body, "task_id"):
        yield body, at
    elif hasattr(body, "task"):
        yield body.task, (at, "task")
    for index, task in enumerate(getattr(body, "tasks", ())):
        yield task, below(at, "tasks", index)


def why_no_task(state: State, request: OpenRequest) -> str:
    """Where the requester opts in: why the answer cannot be a task. Empty if it can."""
    if not request.as_task:
        return "the request did not ask to run as a task."
    terms = request.terms
    needs = needs_of(request.method, {"task": {}}, terms.engine.revision)
    missing = unmet([need for need in needs if need.member == ("task",)], terms.own_declared, None)
    return f"this {state.role} did not declare {name_of(missing[0])}." if missing else ""


def check_creation(state: State, request: OpenRequest, result: Any, at: Path) -> None:
    for task, place in () if request.terms.per_request else states_in(result, at):
        if cause := why_no_task(state, request):
            raise Refusal(place, cause, "Answer with its usual result.", FaultKind.UNDECLARED)
        if task.status != "working":
            cause = f"a task starts as working, not {shown(task.status)}."
            raise forbidden((place, "status"), cause, "Report the change afterwards.")
    check_states(state, result, at)


def check_states(state: State, body: Any, at: Path, asked: OpenRequest | None = None) -> None:
    """What was `asked` while a task ran may be answered with a status of that time."""
    for task, place in states_in(body, at):
        known = state.hosted_tasks.get(as_key(task.task_id))
        if not (known and known.ended):
            continue
        if task.status in FINAL_TASK_STATUSES:
            is_changed = known.final not in ("", task.status)
        else:
            is_changed = asked is None or known.ended <= asked.tasks_ended
        if is_changed:
            cause = f"the task is {known.final or 'over'}, which is final."
            raise forbidden((place, "status"), cause, "Start a task with a new id instead.")


def check_answer(state: State, request: OpenRequest, result: Any, at: Path) -> None:
    """For a request about tasks."""
    check_states(state, result, at, request)
    if hasattr(result, "task_id"):
        _check_is_about(request, result.task_id, (at, "taskId"), "Answer about that one.")
    if request.terms.per_request:
        return
    if request.method == methods.TASK_CANCEL:
        known = state.hosted_tasks.get(request.subject)
        if known and 0 < known.ended <= request.tasks_ended:
            cause = "the task had ended before this request came."
            raise forbidden(at, cause, "Answer with the error -32602.")
        if result.status != "cancelled":
            cause = f"a task is cancelled before this is answered, not {shown(result.status)}."
            raise forbidden((at, "status"), cause, "Cancel it, or answer with an error.")
    elif request.method == methods.TASK_RESULT:
        named = dig(meta_of(result), META_RELATED_TASK, "taskId")
        place = below(at, "_meta", META_RELATED_TASK)
        _check_is_about(request, named, place, "Leave this out, and it is filled in.")


def check_plain_answer(state: State, request: OpenRequest, result: Any, at: Path) -> None:
    """For a request that asked to run as a task. A tool's error turns it down, as any error does."""
    if request.method == methods.CALL_TOOL:
        listed = state.tools.get(request.subject)
        if not listed or listed.task_support in (None, "forbidden") or dig(result, "isError"):
            return
    if not why_no_task(state, request):
        cause = f"the request asked to run as a task, which this {state.role} has offered."
        raise forbidden(at, cause, "Answer with a CreateTaskResult, or with an error.")


def _check_is_about(request: OpenRequest, named: object, at: Path, advice: str) -> None:
    if as_key(named) != request.subject:
        cause = f"the request asked for the task {shown(request.subject)}, not {shown(named)}."
        raise forbidden(at, cause, advice)


def naming_its_task(response: Any, request: OpenRequest) -> Any:
    """The outcome of a task does not say by itself which task it is of."""
    if dig(meta_of(response.result), META_RELATED_TASK) is not None:
        return response
    related = {META_RELATED_TASK: {"taskId": request.subject}}
    return with_meta(response, "result", related, request.terms.engine)


def look_up(request: OpenRequest, known: Task | None) -> None:
    """A request that names a task has just been opened."""
    if known and known.origin and request.method == methods.TASK_RESULT:
        request.answers = known.origin.method


def remember_hosted(state: State, body: Any, origin: OpenRequest | None) -> None:
    """A task's outcome may be fetched again and again, so only the limit ends the memory."""
    for task, _ in states_in(body, state.negotiation.current.engine.writing):
        identifier = as_key(task.task_id)
        known = Task(origin) if origin else state.hosted_tasks.get(identifier) or Task(None)
        # The request's progress goes on until its task ends.
        if origin and origin.progress_token is not None and not origin.terms.per_request:
            state.incoming.by_token.setdefault(origin.progress_token, origin)
        if origin:
            end(state, state.hosted_tasks.get(identifier))
        end(state, state.hosted_tasks.put(identifier, known))
        if task.status in FINAL_TASK_STATUSES:
            known.final = as_key(task.status)
            end(state, known)


def end(state: State, task: Task | None) -> None:
    """It has reached a final status or given its outcome, or else it is being forgotten."""
    if task and not task.ended:
        task.ended = state.tasks_ended = state.tasks_ended + 1
        if task.origin:
            state.incoming.release_token(task.origin)
