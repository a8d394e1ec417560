# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The models of the extension io.modelcontextprotocol/tasks.

A codec has them once its `extensions` include `ID`.
"""

from __future__ import annotations

from typing import Any, Final, Literal, TypeAlias

from .. import types
from ..types import BaseResult, ExtensionResult, Message, Model, Notification, Request, Response

__all__ = [
    "ID",
    "CancelTaskRequest",
    "CancelTaskRequestParams",
    "CancelTaskResult",
    "CancelledGetTaskResult",
    "CancelledTask",
    "CancelledTaskStatusNotificationParams",
    "CompletedGetTaskResult",
    "CompletedTask",
    "CompletedTaskStatusNotificationParams",
    "CreateTaskResult",
    "DetailedTask",
    "FailedGetTaskResult",
    "FailedTask",
    "FailedTaskStatusNotificationParams",
    "GetTaskRequest",
    "GetTaskRequestParams",
    "GetTaskResult",
    "InputRequiredGetTaskResult",
    "InputRequiredTask",
    "InputRequiredTaskStatusNotificationParams",
    "Task",
    "TaskStatus",
    "TaskStatusNotification",
    "TaskStatusNotificationParams",
    "TaskSubscriptionAcknowledgedNotifications",
    "TaskSubscriptionNotifications",
    "TasksExtensionCapability",
    "UpdateTaskRequest",
    "UpdateTaskRequestParams",
    "UpdateTaskResult",
    "WorkingGetTaskResult",
    "WorkingTask",
    "WorkingTaskStatusNotificationParams",
]

ID: Final = "io.modelcontextprotocol/tasks"


class CancelTaskRequest(Request, kw_only=True):
    """Asks for a task to be stopped.

    Since 2026-07-28.
    """

    jsonrpc: Literal["2.0"] = "2.0"
    id: types.RequestId
    method: Literal["tasks/cancel"] = "tasks/cancel"
    params: CancelTaskRequestParams

    def respond(self, result: CancelTaskResult) -> Response:
        return super().respond(result)

    def result_of(self, message: Message) -> CancelTaskResult:
        result = super().result_of(message)
        if not isinstance(result, CancelTaskResult):
            raise self._wrong_result(result)
        return result


class CancelTaskRequestParams(Model, kw_only=True):
    """Which task to stop.

    Since 2026-07-28.
    """

    task_id: str
    meta: types.RequestMetaObject | None = None
    """Side information under namespaced keys."""


class CancelTaskResult(BaseResult, kw_only=True):
    """Confirms that the wish to stop arrived. The task may still finish.

    Since 2026-07-28.
    """

    result_type: Literal["complete"] = "complete"
    """Tells a finished result from one that stands for a task."""
    meta: types.ResultMetaObject | None = None
    """Side information under namespaced keys."""


class CancelledGetTaskResult(BaseResult, kw_only=True):
    """Answers a poll of a task that was stopped.

    Since 2026-07-28.
    """

    result_type: Literal["complete"] = "complete"
    """Tells a finished result from one that stands for a task."""
    status: Literal["cancelled"] = "cancelled"
    created_at: str
    """When the task began, in ISO 8601."""
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None
    meta: types.ResultMetaObject | None = None
    """Side information under namespaced keys."""


class CancelledTask(Model, kw_only=True):
    """A task that was stopped before it had an outcome.

    Since 2026-07-28.
    """

    status: Literal["cancelled"] = "cancelled"
    created_at: str
    """When the task began, in ISO 8601."""
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None


class CancelledTaskStatusNotificationParams(Model, kw_only=True):
    """Reports a task that was stopped.

    Since 2026-07-28.
    """

    status: Literal["cancelled"] = "cancelled"
    created_at: str
    """When the task began, in ISO 8601."""
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None
    meta: types.NotificationMetaObject | None = None
    """Side information under namespaced keys."""


class CompletedGetTaskResult(BaseResult, kw_only=True):
    """Answers a poll of a task that has run to its end, with its result.

    Since 2026-07-28.
    """

    result_type: Literal["complete"] = "complete"
    """Tells a finished result from one that stands for a task."""
    status: Literal["completed"] = "completed"
    created_at: str
    """When the task began, in ISO 8601."""
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    result: dict[str, Any]
    """What the original request would have returned directly."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None
    meta: types.ResultMetaObject | None = None
    """Side information under namespaced keys."""


class CompletedTask(Model, kw_only=True):
    """A task that ran to its end, with the result. A tool that reported its own failure ends here
    too.

    Since 2026-07-28.
    """

    status: Literal["completed"] = "completed"
    created_at: str
    """When the task began, in ISO 8601."""
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    result: dict[str, Any]
    """What the original request would have returned directly."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None


class CompletedTaskStatusNotificationParams(Model, kw_only=True):
    """Reports a task that has run to its end, with its result.

    Since 2026-07-28.
    """

    status: Literal["completed"] = "completed"
    created_at: str
    """When the task began, in ISO 8601."""
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    result: dict[str, Any]
    """What the original request would have returned directly."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None
    meta: types.NotificationMetaObject | None = None
    """Side information under namespaced keys."""


class CreateTaskResult(ExtensionResult, kw_only=True):
    """Stands in for the real result when the server chooses to run a request as a task.

    Since 2026-07-28.
    """

    result_type: Literal["task"] = "task"
    """Tells a finished result from one that stands for a task."""
    created_at: str
    """When the task began, in ISO 8601."""
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    status: TaskStatus
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None
    meta: types.ResultMetaObject | None = None
    """Side information under namespaced keys."""


class FailedGetTaskResult(BaseResult, kw_only=True):
    """Answers a poll of a task that has failed, with the error.

    Since 2026-07-28.
    """

    result_type: Literal["complete"] = "complete"
    """Tells a finished result from one that stands for a task."""
    status: Literal["failed"] = "failed"
    created_at: str
    """When the task began, in ISO 8601."""
    error: types.Error
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None
    meta: types.ResultMetaObject | None = None
    """Side information under namespaced keys."""


class FailedTask(Model, kw_only=True):
    """A task that ended in a JSON-RPC error, with that error.

    Since 2026-07-28.
    """

    status: Literal["failed"] = "failed"
    created_at: str
    """When the task began, in ISO 8601."""
    error: types.Error
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None


class FailedTaskStatusNotificationParams(Model, kw_only=True):
    """Reports a task that has failed, with the error.

    Since 2026-07-28.
    """

    status: Literal["failed"] = "failed"
    created_at: str
    """When the task began, in ISO 8601."""
    error: types.Error
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None
    meta: types.NotificationMetaObject | None = None
    """Side information under namespaced keys."""


class GetTaskRequest(Request, kw_only=True):
    """Polls a task for its state and, once there is one, its outcome.

    Since 2026-07-28.
    """

    jsonrpc: Literal["2.0"] = "2.0"
    id: types.RequestId
    method: Literal["tasks/get"] = "tasks/get"
    params: GetTaskRequestParams

    def respond(
        self,
        result: (
            CancelledGetTaskResult
            | CompletedGetTaskResult
            | FailedGetTaskResult
            | InputRequiredGetTaskResult
            | WorkingGetTaskResult
        ),
    ) -> Response:
        return super().respond(result)

    def result_of(
        self, message: Message
    ) -> (
        CancelledGetTaskResult
        | CompletedGetTaskResult
        | FailedGetTaskResult
        | InputRequiredGetTaskResult
        | WorkingGetTaskResult
    ):
        result = super().result_of(message)
        if not isinstance(
            result,
            CancelledGetTaskResult
            | CompletedGetTaskResult
            | FailedGetTaskResult
            | InputRequiredGetTaskResult
            | WorkingGetTaskResult,
        ):
            raise self._wrong_result(result)
        return result


class GetTaskRequestParams(Model, kw_only=True):
    """Which task to poll.

    Since 2026-07-28.
    """

    task_id: str
    meta: types.RequestMetaObject | None = None
    """Side information under namespaced keys."""


class InputRequiredGetTaskResult(BaseResult, kw_only=True):
    """Answers a poll of a task that is waiting for the client's input.

    Since 2026-07-28.
    """

    result_type: Literal["complete"] = "complete"
    """Tells a finished result from one that stands for a task."""
    status: Literal["input_required"] = "input_required"
    created_at: str
    """When the task began, in ISO 8601."""
    input_requests: types.InputRequests
    """What the task is waiting for, under keys of the server's choosing."""
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None
    meta: types.ResultMetaObject | None = None
    """Side information under namespaced keys."""


class InputRequiredTask(Model, kw_only=True):
    """A task that is held up until the client answers its input requests.

    Since 2026-07-28.
    """

    status: Literal["input_required"] = "input_required"
    created_at: str
    """When the task began, in ISO 8601."""
    input_requests: types.InputRequests
    """What the task is waiting for, under keys of the server's choosing."""
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None


class InputRequiredTaskStatusNotificationParams(Model, kw_only=True):
    """Reports a task that is waiting for the client's input.

    Since 2026-07-28.
    """

    status: Literal["input_required"] = "input_required"
    created_at: str
    """When the task began, in ISO 8601."""
    input_requests: types.InputRequests
    """What the task is waiting for, under keys of the server's choosing."""
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None
    meta: types.NotificationMetaObject | None = None
    """Side information under namespaced keys."""


class Task(Model, kw_only=True):
    """The state of a request that runs in the background and is polled for its outcome.

    Since 2026-07-28.
    """

    created_at: str
    """When the task began, in ISO 8601."""
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    status: TaskStatus
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None


class TaskStatusNotification(Notification, kw_only=True):
    """Tells a subscriber about a task's new state, which spares it a poll.

    Since 2026-07-28.
    """

    jsonrpc: Literal["2.0"] = "2.0"
    method: Literal["notifications/tasks"] = "notifications/tasks"
    params: TaskStatusNotificationParams


class TaskSubscriptionAcknowledgedNotifications(Model, kw_only=True):
    """Those of the requested tasks that the server will really report on.

    Since 2026-07-28.
    """

    task_ids: list[str] | None = None


class TaskSubscriptionNotifications(Model, kw_only=True):
    """What the extension adds to a subscription filter: the tasks to watch.

    Since 2026-07-28.
    """

    task_ids: list[str] | None = None


class UpdateTaskRequest(Request, kw_only=True):
    """Gives a waiting task the input that it asked for.

    Since 2026-07-28.
    """

    jsonrpc: Literal["2.0"] = "2.0"
    id: types.RequestId
    method: Literal["tasks/update"] = "tasks/update"
    params: UpdateTaskRequestParams

    def respond(self, result: UpdateTaskResult) -> Response:
        return super().respond(result)

    def result_of(self, message: Message) -> UpdateTaskResult:
        result = super().result_of(message)
        if not isinstance(result, UpdateTaskResult):
            raise self._wrong_result(result)
        return result


class UpdateTaskRequestParams(Model, kw_only=True):
    """Which task the answers are for, and the answers.

    Since 2026-07-28.
    """

    input_responses: types.InputResponses
    """The answers, each under the key of the input request that it answers."""
    task_id: str
    meta: types.RequestMetaObject | None = None
    """Side information under namespaced keys."""


class UpdateTaskResult(BaseResult, kw_only=True):
    """Confirms that the answers arrived. Poll the task to see their effect.

    Since 2026-07-28.
    """

    result_type: Literal["complete"] = "complete"
    """Tells a finished result from one that stands for a task."""
    meta: types.ResultMetaObject | None = None
    """Side information under namespaced keys."""


class WorkingGetTaskResult(BaseResult, kw_only=True):
    """Answers a poll of a task that is still running.

    Since 2026-07-28.
    """

    result_type: Literal["complete"] = "complete"
    """Tells a finished result from one that stands for a task."""
    status: Literal["working"] = "working"
    created_at: str
    """When the task began, in ISO 8601."""
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None
    meta: types.ResultMetaObject | None = None
    """Side information under namespaced keys."""


class WorkingTask(Model, kw_only=True):
    """A task that is still running and needs nothing.

    Since 2026-07-28.
    """

    status: Literal["working"] = "working"
    created_at: str
    """When the task began, in ISO 8601."""
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None


class WorkingTaskStatusNotificationParams(Model, kw_only=True):
    """Reports a task that is still running.

    Since 2026-07-28.
    """

    status: Literal["working"] = "working"
    created_at: str
    """When the task began, in ISO 8601."""
    last_updated_at: str
    """When the task last changed, in ISO 8601."""
    task_id: str
    ttl_ms: int | None
    """For how many milliseconds after its creation the task is kept. `None` means without limit."""
    poll_interval_ms: int | None = None
    """How many milliseconds to wait between polls."""
    status_message: str | None = None
    meta: types.NotificationMetaObject | None = None
    """Side information under namespaced keys."""


DetailedTask: TypeAlias = (
    WorkingTask | InputRequiredTask | CompletedTask | FailedTask | CancelledTask
)
"""A task together with whatever its status brings: input requests, a result or an error."""

GetTaskResult: TypeAlias = (
    WorkingGetTaskResult
    | InputRequiredGetTaskResult
    | CompletedGetTaskResult
    | FailedGetTaskResult
    | CancelledGetTaskResult
)
"""The state of a task when it was polled, with whatever that status brings."""

TaskStatus: TypeAlias = Literal["working", "input_required", "completed", "failed", "cancelled"]
"""Where a task stands. Once completed, failed or cancelled, it changes no more."""

TaskStatusNotificationParams: TypeAlias = (
    WorkingTaskStatusNotificationParams
    | InputRequiredTaskStatusNotificationParams
    | CompletedTaskStatusNotificationParams
    | FailedTaskStatusNotificationParams
    | CancelledTaskStatusNotificationParams
)
"""The whole state of the task that changed, as a poll would give it."""

TasksExtensionCapability: TypeAlias = dict[str, Any]
"""Declares the extension. It has no settings, so it is always empty."""
