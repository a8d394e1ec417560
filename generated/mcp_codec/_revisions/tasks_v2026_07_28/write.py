# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Writes models as JSON at 2026-07-28 (extension: tasks)."""

from typing import Any

from ... import types
from ..._codec import unions
from ..._codec import value_checks as check
from ..._core.context import Converter, Path
from ..._core.data import is_plain_object
from ..._core.model import JsonObject
from ...extensions import tasks as ext
from ..v2026_07_28 import write as core
from . import checks, members


def write_cancel_task_request(value: ext.CancelTaskRequest, at: Path) -> JsonObject:
    if type(value) is not ext.CancelTaskRequest:
        value = check.model(value, at, ext.CancelTaskRequest)
    if value.jsonrpc != "2.0":
        check.one_of(value.jsonrpc, (at, "jsonrpc"), ("2.0",))
    if value.method != "tasks/cancel":
        check.one_of(value.method, (at, "method"), ("tasks/cancel",))
    id = value.id
    params = value.params
    wire: JsonObject = {
        "jsonrpc": "2.0",
        "id": id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        "method": "tasks/cancel",
        "params": write_cancel_task_request_params(params, (at, "params")),
    }
    if value.extra:
        members.CANCEL_TASK_REQUEST.write_extra(value.extra, wire, at)
    return wire


def write_cancel_task_request_params(value: ext.CancelTaskRequestParams, at: Path) -> JsonObject:
    if type(value) is not ext.CancelTaskRequestParams:
        value = check.model(value, at, ext.CancelTaskRequestParams)
    task_id = value.task_id
    meta = value.meta
    if meta is None:
        meta = types.RequestMetaObject()
    wire: JsonObject = {
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "_meta": core.write_request_meta_object(meta, (at, "_meta")),
    }
    if value.extra:
        members.CANCEL_TASK_REQUEST_PARAMS.write_extra(value.extra, wire, at)
    return wire


def write_cancel_task_result(value: ext.CancelTaskResult, at: Path) -> JsonObject:
    if type(value) is not ext.CancelTaskResult:
        value = check.model(value, at, ext.CancelTaskResult)
    if value.result_type != "complete":
        check.one_of(value.result_type, (at, "resultType"), ("complete",))
    wire: JsonObject = {"resultType": "complete"}
    if (meta := value.meta) is not None:
        wire["_meta"] = core.write_result_meta_object(meta, (at, "_meta"))
    if value.extra:
        members.CANCEL_TASK_RESULT.write_extra(value.extra, wire, at)
    return wire


def write_cancelled_get_task_result(value: ext.CancelledGetTaskResult, at: Path) -> JsonObject:
    if type(value) is not ext.CancelledGetTaskResult:
        value = check.model(value, at, ext.CancelledGetTaskResult)
    if value.result_type != "complete":
        check.one_of(value.result_type, (at, "resultType"), ("complete",))
    if value.status != "cancelled":
        check.one_of(value.status, (at, "status"), ("cancelled",))
    created_at = value.created_at
    last_updated_at = value.last_updated_at
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "resultType": "complete",
        "status": "cancelled",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if (meta := value.meta) is not None:
        wire["_meta"] = core.write_result_meta_object(meta, (at, "_meta"))
    if value.extra:
        members.CANCELLED_GET_TASK_RESULT.write_extra(value.extra, wire, at)
    return wire


def write_cancelled_task(value: ext.CancelledTask, at: Path) -> JsonObject:
    if type(value) is not ext.CancelledTask:
        value = check.model(value, at, ext.CancelledTask)
    if value.status != "cancelled":
        check.one_of(value.status, (at, "status"), ("cancelled",))
    created_at = value.created_at
    last_updated_at = value.last_updated_at
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "status": "cancelled",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if value.extra:
        members.CANCELLED_TASK.write_extra(value.extra, wire, at)
    return wire


def write_cancelled_task_status_notification_params(
    value: ext.CancelledTaskStatusNotificationParams, at: Path
) -> JsonObject:
    if type(value) is not ext.CancelledTaskStatusNotificationParams:
        value = check.model(value, at, ext.CancelledTaskStatusNotificationParams)
    if value.status != "cancelled":
        check.one_of(value.status, (at, "status"), ("cancelled",))
    created_at = value.created_at
    last_updated_at = value.last_updated_at
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "status": "cancelled",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if (meta := value.meta) is not None:
        wire["_meta"] = core.write_notification_meta_object(meta, (at, "_meta"))
    if value.extra:
        members.CANCELLED_TASK_STATUS_NOTIFICATION_PARAMS.write_extra(value.extra, wire, at)
    return wire


def write_completed_get_task_result(value: ext.CompletedGetTaskResult, at: Path) -> JsonObject:
    if type(value) is not ext.CompletedGetTaskResult:
        value = check.model(value, at, ext.CompletedGetTaskResult)
    if value.result_type != "complete":
        check.one_of(value.result_type, (at, "resultType"), ("complete",))
    if value.status != "completed":
        check.one_of(value.status, (at, "status"), ("completed",))
    created_at = value.created_at
    last_updated_at = value.last_updated_at
    result = value.result
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "resultType": "complete",
        "status": "completed",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "result": (
            result
            if type(result) is dict and is_plain_object(result)
            else check.json_object(result, (at, "result"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if (meta := value.meta) is not None:
        wire["_meta"] = core.write_result_meta_object(meta, (at, "_meta"))
    if value.extra:
        members.COMPLETED_GET_TASK_RESULT.write_extra(value.extra, wire, at)
    return wire


def write_completed_task(value: ext.CompletedTask, at: Path) -> JsonObject:
    if type(value) is not ext.CompletedTask:
        value = check.model(value, at, ext.CompletedTask)
    if value.status != "completed":
        check.one_of(value.status, (at, "status"), ("completed",))
    created_at = value.created_at
    last_updated_at = value.last_updated_at
    result = value.result
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "status": "completed",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "result": (
            result
            if type(result) is dict and is_plain_object(result)
            else check.json_object(result, (at, "result"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if value.extra:
        members.COMPLETED_TASK.write_extra(value.extra, wire, at)
    return wire


def write_completed_task_status_notification_params(
    value: ext.CompletedTaskStatusNotificationParams, at: Path
) -> JsonObject:
    if type(value) is not ext.CompletedTaskStatusNotificationParams:
        value = check.model(value, at, ext.CompletedTaskStatusNotificationParams)
    if value.status != "completed":
        check.one_of(value.status, (at, "status"), ("completed",))
    created_at = value.created_at
    last_updated_at = value.last_updated_at
    result = value.result
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "status": "completed",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "result": (
            result
            if type(result) is dict and is_plain_object(result)
            else check.json_object(result, (at, "result"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if (meta := value.meta) is not None:
        wire["_meta"] = core.write_notification_meta_object(meta, (at, "_meta"))
    if value.extra:
        members.COMPLETED_TASK_STATUS_NOTIFICATION_PARAMS.write_extra(value.extra, wire, at)
    return wire


def write_create_task_result(value: ext.CreateTaskResult, at: Path) -> JsonObject:
    if type(value) is not ext.CreateTaskResult:
        value = check.model(value, at, ext.CreateTaskResult)
    if value.result_type != "task":
        check.one_of(value.result_type, (at, "resultType"), ("task",))
    created_at = value.created_at
    last_updated_at = value.last_updated_at
    status = value.status
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "resultType": "task",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "status": (
            status
            if type(status) is str
            and status in ("working", "input_required", "completed", "failed", "cancelled")
            else check.one_of(
                status,
                (at, "status"),
                ("working", "input_required", "completed", "failed", "cancelled"),
            )
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if (meta := value.meta) is not None:
        wire["_meta"] = core.write_result_meta_object(meta, (at, "_meta"))
    if value.extra:
        members.CREATE_TASK_RESULT.write_extra(value.extra, wire, at)
    return wire


def write_failed_get_task_result(value: ext.FailedGetTaskResult, at: Path) -> JsonObject:
    if type(value) is not ext.FailedGetTaskResult:
        value = check.model(value, at, ext.FailedGetTaskResult)
    if value.result_type != "complete":
        check.one_of(value.result_type, (at, "resultType"), ("complete",))
    if value.status != "failed":
        check.one_of(value.status, (at, "status"), ("failed",))
    created_at = value.created_at
    error = value.error
    last_updated_at = value.last_updated_at
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "resultType": "complete",
        "status": "failed",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "error": core.write_error(error, (at, "error")),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if (meta := value.meta) is not None:
        wire["_meta"] = core.write_result_meta_object(meta, (at, "_meta"))
    if value.extra:
        members.FAILED_GET_TASK_RESULT.write_extra(value.extra, wire, at)
    return wire


def write_failed_task(value: ext.FailedTask, at: Path) -> JsonObject:
    if type(value) is not ext.FailedTask:
        value = check.model(value, at, ext.FailedTask)
    if value.status != "failed":
        check.one_of(value.status, (at, "status"), ("failed",))
    created_at = value.created_at
    error = value.error
    last_updated_at = value.last_updated_at
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "status": "failed",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "error": core.write_error(error, (at, "error")),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if value.extra:
        members.FAILED_TASK.write_extra(value.extra, wire, at)
    return wire


def write_failed_task_status_notification_params(
    value: ext.FailedTaskStatusNotificationParams, at: Path
) -> JsonObject:
    if type(value) is not ext.FailedTaskStatusNotificationParams:
        value = check.model(value, at, ext.FailedTaskStatusNotificationParams)
    if value.status != "failed":
        check.one_of(value.status, (at, "status"), ("failed",))
    created_at = value.created_at
    error = value.error
    last_updated_at = value.last_updated_at
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "status": "failed",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "error": core.write_error(error, (at, "error")),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if (meta := value.meta) is not None:
        wire["_meta"] = core.write_notification_meta_object(meta, (at, "_meta"))
    if value.extra:
        members.FAILED_TASK_STATUS_NOTIFICATION_PARAMS.write_extra(value.extra, wire, at)
    return wire


def write_get_task_request(value: ext.GetTaskRequest, at: Path) -> JsonObject:
    if type(value) is not ext.GetTaskRequest:
        value = check.model(value, at, ext.GetTaskRequest)
    if value.jsonrpc != "2.0":
        check.one_of(value.jsonrpc, (at, "jsonrpc"), ("2.0",))
    if value.method != "tasks/get":
        check.one_of(value.method, (at, "method"), ("tasks/get",))
    id = value.id
    params = value.params
    wire: JsonObject = {
        "jsonrpc": "2.0",
        "id": id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        "method": "tasks/get",
        "params": write_get_task_request_params(params, (at, "params")),
    }
    if value.extra:
        members.GET_TASK_REQUEST.write_extra(value.extra, wire, at)
    return wire


def write_get_task_request_params(value: ext.GetTaskRequestParams, at: Path) -> JsonObject:
    if type(value) is not ext.GetTaskRequestParams:
        value = check.model(value, at, ext.GetTaskRequestParams)
    task_id = value.task_id
    meta = value.meta
    if meta is None:
        meta = types.RequestMetaObject()
    wire: JsonObject = {
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "_meta": core.write_request_meta_object(meta, (at, "_meta")),
    }
    if value.extra:
        members.GET_TASK_REQUEST_PARAMS.write_extra(value.extra, wire, at)
    return wire


def write_input_required_get_task_result(
    value: ext.InputRequiredGetTaskResult, at: Path
) -> JsonObject:
    if type(value) is not ext.InputRequiredGetTaskResult:
        value = check.model(value, at, ext.InputRequiredGetTaskResult)
    if value.result_type != "complete":
        check.one_of(value.result_type, (at, "resultType"), ("complete",))
    if value.status != "input_required":
        check.one_of(value.status, (at, "status"), ("input_required",))
    created_at = value.created_at
    input_requests = value.input_requests
    last_updated_at = value.last_updated_at
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "resultType": "complete",
        "status": "input_required",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "inputRequests": check.each_value(
            input_requests, (at, "inputRequests"), write_input_request
        ),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if (meta := value.meta) is not None:
        wire["_meta"] = core.write_result_meta_object(meta, (at, "_meta"))
    if value.extra:
        members.INPUT_REQUIRED_GET_TASK_RESULT.write_extra(value.extra, wire, at)
    return wire


def write_input_required_task(value: ext.InputRequiredTask, at: Path) -> JsonObject:
    if type(value) is not ext.InputRequiredTask:
        value = check.model(value, at, ext.InputRequiredTask)
    if value.status != "input_required":
        check.one_of(value.status, (at, "status"), ("input_required",))
    created_at = value.created_at
    input_requests = value.input_requests
    last_updated_at = value.last_updated_at
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "status": "input_required",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "inputRequests": check.each_value(
            input_requests, (at, "inputRequests"), write_input_request
        ),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if value.extra:
        members.INPUT_REQUIRED_TASK.write_extra(value.extra, wire, at)
    return wire


def write_input_required_task_status_notification_params(
    value: ext.InputRequiredTaskStatusNotificationParams, at: Path
) -> JsonObject:
    if type(value) is not ext.InputRequiredTaskStatusNotificationParams:
        value = check.model(value, at, ext.InputRequiredTaskStatusNotificationParams)
    if value.status != "input_required":
        check.one_of(value.status, (at, "status"), ("input_required",))
    created_at = value.created_at
    input_requests = value.input_requests
    last_updated_at = value.last_updated_at
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "status": "input_required",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "inputRequests": check.each_value(
            input_requests, (at, "inputRequests"), write_input_request
        ),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if (meta := value.meta) is not None:
        wire["_meta"] = core.write_notification_meta_object(meta, (at, "_meta"))
    if value.extra:
        members.INPUT_REQUIRED_TASK_STATUS_NOTIFICATION_PARAMS.write_extra(value.extra, wire, at)
    return wire


def write_task(value: ext.Task, at: Path) -> JsonObject:
    if type(value) is not ext.Task:
        value = check.model(value, at, ext.Task)
    created_at = value.created_at
    last_updated_at = value.last_updated_at
    status = value.status
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "status": (
            status
            if type(status) is str
            and status in ("working", "input_required", "completed", "failed", "cancelled")
            else check.one_of(
                status,
                (at, "status"),
                ("working", "input_required", "completed", "failed", "cancelled"),
            )
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if value.extra:
        members.TASK.write_extra(value.extra, wire, at)
    return wire


def write_task_status_notification(value: ext.TaskStatusNotification, at: Path) -> JsonObject:
    if type(value) is not ext.TaskStatusNotification:
        value = check.model(value, at, ext.TaskStatusNotification)
    if value.jsonrpc != "2.0":
        check.one_of(value.jsonrpc, (at, "jsonrpc"), ("2.0",))
    if value.method != "notifications/tasks":
        check.one_of(value.method, (at, "method"), ("notifications/tasks",))
    params = value.params
    wire: JsonObject = {
        "jsonrpc": "2.0",
        "method": "notifications/tasks",
        "params": TASK_STATUS_NOTIFICATION_PARAMS.get(
            type(params), write_task_status_notification_params
        )(params, (at, "params")),
    }
    if value.extra:
        members.TASK_STATUS_NOTIFICATION.write_extra(value.extra, wire, at)
    return wire


def write_task_subscription_acknowledged_notifications(
    value: ext.TaskSubscriptionAcknowledgedNotifications, at: Path
) -> JsonObject:
    if type(value) is not ext.TaskSubscriptionAcknowledgedNotifications:
        value = check.model(value, at, ext.TaskSubscriptionAcknowledgedNotifications)
    wire: JsonObject = {}
    if (task_ids := value.task_ids) is not None:
        wire["taskIds"] = checks.check_strings(task_ids, (at, "taskIds"))
    if value.extra:
        members.TASK_SUBSCRIPTION_ACKNOWLEDGED_NOTIFICATIONS.write_extra(value.extra, wire, at)
    return wire


def write_task_subscription_notifications(
    value: ext.TaskSubscriptionNotifications, at: Path
) -> JsonObject:
    if type(value) is not ext.TaskSubscriptionNotifications:
        value = check.model(value, at, ext.TaskSubscriptionNotifications)
    wire: JsonObject = {}
    if (task_ids := value.task_ids) is not None:
        wire["taskIds"] = checks.check_strings(task_ids, (at, "taskIds"))
    if value.extra:
        members.TASK_SUBSCRIPTION_NOTIFICATIONS.write_extra(value.extra, wire, at)
    return wire


def write_update_task_request(value: ext.UpdateTaskRequest, at: Path) -> JsonObject:
    if type(value) is not ext.UpdateTaskRequest:
        value = check.model(value, at, ext.UpdateTaskRequest)
    if value.jsonrpc != "2.0":
        check.one_of(value.jsonrpc, (at, "jsonrpc"), ("2.0",))
    if value.method != "tasks/update":
        check.one_of(value.method, (at, "method"), ("tasks/update",))
    id = value.id
    params = value.params
    wire: JsonObject = {
        "jsonrpc": "2.0",
        "id": id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        "method": "tasks/update",
        "params": write_update_task_request_params(params, (at, "params")),
    }
    if value.extra:
        members.UPDATE_TASK_REQUEST.write_extra(value.extra, wire, at)
    return wire


def write_update_task_request_params(value: ext.UpdateTaskRequestParams, at: Path) -> JsonObject:
    if type(value) is not ext.UpdateTaskRequestParams:
        value = check.model(value, at, ext.UpdateTaskRequestParams)
    input_responses = value.input_responses
    task_id = value.task_id
    meta = value.meta
    if meta is None:
        meta = types.RequestMetaObject()
    wire: JsonObject = {
        "inputResponses": check.each_value(
            input_responses, (at, "inputResponses"), write_input_response
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "_meta": core.write_request_meta_object(meta, (at, "_meta")),
    }
    if value.extra:
        members.UPDATE_TASK_REQUEST_PARAMS.write_extra(value.extra, wire, at)
    return wire


def write_update_task_result(value: ext.UpdateTaskResult, at: Path) -> JsonObject:
    if type(value) is not ext.UpdateTaskResult:
        value = check.model(value, at, ext.UpdateTaskResult)
    if value.result_type != "complete":
        check.one_of(value.result_type, (at, "resultType"), ("complete",))
    wire: JsonObject = {"resultType": "complete"}
    if (meta := value.meta) is not None:
        wire["_meta"] = core.write_result_meta_object(meta, (at, "_meta"))
    if value.extra:
        members.UPDATE_TASK_RESULT.write_extra(value.extra, wire, at)
    return wire


def write_working_get_task_result(value: ext.WorkingGetTaskResult, at: Path) -> JsonObject:
    if type(value) is not ext.WorkingGetTaskResult:
        value = check.model(value, at, ext.WorkingGetTaskResult)
    if value.result_type != "complete":
        check.one_of(value.result_type, (at, "resultType"), ("complete",))
    if value.status != "working":
        check.one_of(value.status, (at, "status"), ("working",))
    created_at = value.created_at
    last_updated_at = value.last_updated_at
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "resultType": "complete",
        "status": "working",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if (meta := value.meta) is not None:
        wire["_meta"] = core.write_result_meta_object(meta, (at, "_meta"))
    if value.extra:
        members.WORKING_GET_TASK_RESULT.write_extra(value.extra, wire, at)
    return wire


def write_working_task(value: ext.WorkingTask, at: Path) -> JsonObject:
    if type(value) is not ext.WorkingTask:
        value = check.model(value, at, ext.WorkingTask)
    if value.status != "working":
        check.one_of(value.status, (at, "status"), ("working",))
    created_at = value.created_at
    last_updated_at = value.last_updated_at
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "status": "working",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if value.extra:
        members.WORKING_TASK.write_extra(value.extra, wire, at)
    return wire


def write_working_task_status_notification_params(
    value: ext.WorkingTaskStatusNotificationParams, at: Path
) -> JsonObject:
    if type(value) is not ext.WorkingTaskStatusNotificationParams:
        value = check.model(value, at, ext.WorkingTaskStatusNotificationParams)
    if value.status != "working":
        check.one_of(value.status, (at, "status"), ("working",))
    created_at = value.created_at
    last_updated_at = value.last_updated_at
    task_id = value.task_id
    ttl_ms = value.ttl_ms
    wire: JsonObject = {
        "status": "working",
        "createdAt": (
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        "lastUpdatedAt": (
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        "taskId": task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        "ttlMs": (
            ttl_ms
            if (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991)
            or ttl_ms is None
            else checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
        ),
    }
    if (poll_interval_ms := value.poll_interval_ms) is not None:
        wire["pollIntervalMs"] = (
            poll_interval_ms
            if type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
            else check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
        )
    if (status_message := value.status_message) is not None:
        wire["statusMessage"] = (
            status_message
            if type(status_message) is str
            else check.string(status_message, (at, "statusMessage"))
        )
    if (meta := value.meta) is not None:
        wire["_meta"] = core.write_notification_meta_object(meta, (at, "_meta"))
    if value.extra:
        members.WORKING_TASK_STATUS_NOTIFICATION_PARAMS.write_extra(value.extra, wire, at)
    return wire


def write_input_request(value: Any, at: Path) -> Any:
    if write := INPUT_REQUEST.get(type(value)):
        return write(value, at)
    return unions.write_other(
        value,
        at,
        "CreateMessageRequest, ListRootsRequest or ElicitRequest",
        write_input_request,
        (types.CreateMessageRequest, types.ListRootsRequest, types.ElicitRequest),
    )


def write_task_status_notification_params(value: Any, at: Path) -> Any:
    if write := TASK_STATUS_NOTIFICATION_PARAMS.get(type(value)):
        return write(value, at)
    return unions.write_other(
        value,
        at,
        "WorkingTaskStatusNotificationParams, InputRequiredTaskStatusNotificationParams, CompletedTaskStatusNotificationParams, FailedTaskStatusNotificationParams or CancelledTaskStatusNotificationParams",
        write_task_status_notification_params,
        (
            ext.WorkingTaskStatusNotificationParams,
            ext.InputRequiredTaskStatusNotificationParams,
            ext.CompletedTaskStatusNotificationParams,
            ext.FailedTaskStatusNotificationParams,
            ext.CancelledTaskStatusNotificationParams,
        ),
    )


def write_input_response(value: Any, at: Path) -> Any:
    if write := INPUT_RESPONSE.get(type(value)):
        return write(value, at)
    return unions.write_other(
        value,
        at,
        "CreateMessageResult, ListRootsResult or ElicitResult",
        write_input_response,
        (types.CreateMessageResult, types.ListRootsResult, types.ElicitResult),
    )


INPUT_REQUEST: dict[type, Converter] = {
    types.CreateMessageRequest: core.write_create_message_request,
    types.ListRootsRequest: core.write_list_roots_request,
    types.ElicitRequest: core.write_elicit_request,
}

TASK_STATUS_NOTIFICATION_PARAMS: dict[type, Converter] = {
    ext.WorkingTaskStatusNotificationParams: write_working_task_status_notification_params,
    ext.InputRequiredTaskStatusNotificationParams: write_input_required_task_status_notification_params,
    ext.CompletedTaskStatusNotificationParams: write_completed_task_status_notification_params,
    ext.FailedTaskStatusNotificationParams: write_failed_task_status_notification_params,
    ext.CancelledTaskStatusNotificationParams: write_cancelled_task_status_notification_params,
}

INPUT_RESPONSE: dict[type, Converter] = {
    types.CreateMessageResult: core.write_create_message_result,
    types.ListRootsResult: core.write_list_roots_result,
    types.ElicitResult: core.write_elicit_result,
}
