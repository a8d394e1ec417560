# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Reads JSON into models at 2026-07-28 (extension: tasks)."""

from typing import Any

from ..._codec import unions
from ..._codec import value_checks as check
from ..._core.context import Path
from ...extensions import tasks as ext
from ..v2026_07_28 import read as core
from . import checks, members


def read_cancel_task_request(obj: Any, at: Path) -> ext.CancelTaskRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_cancel_task_request(members.CANCEL_TASK_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if not (type(id) is str or type(id) is int):
        id = checks.check_request_id(id, (at, "id"))
    if method != "tasks/cancel":
        check.one_of(method, (at, "method"), ("tasks/cancel",))
    params = read_cancel_task_request_params(params, (at, "params"))
    value = ext.CancelTaskRequest(id=id, params=params)
    if len(obj) > 4:
        members.CANCEL_TASK_REQUEST.read_rest(value, obj, at)
    return value


def read_cancel_task_request_params(obj: Any, at: Path) -> ext.CancelTaskRequestParams:
    try:
        task_id = obj["taskId"]
        meta = obj["_meta"]
    except (KeyError, TypeError):
        return read_cancel_task_request_params(
            members.CANCEL_TASK_REQUEST_PARAMS.complete(obj, at), at
        )
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    meta = core.read_request_meta_object(meta, (at, "_meta"))
    value = ext.CancelTaskRequestParams(task_id=task_id, meta=meta)
    if len(obj) > 2:
        members.CANCEL_TASK_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_cancel_task_result(obj: Any, at: Path) -> ext.CancelTaskResult:
    try:
        result_type = obj["resultType"]
    except (KeyError, TypeError):
        return read_cancel_task_result(members.CANCEL_TASK_RESULT.complete(obj, at), at)
    if result_type != "complete":
        check.or_cautious(
            result_type, (at, "resultType"), read_cancel_task_result_result_type, "complete"
        )
    unread = len(obj) - 1
    if not unread:
        return ext.CancelTaskResult()
    if (meta := obj.get("_meta")) is not None:
        unread -= 1
        meta = core.read_result_meta_object(meta, (at, "_meta"))
    value = ext.CancelTaskResult(meta=meta)
    if unread:
        members.CANCEL_TASK_RESULT.read_rest(value, obj, at)
    return value


def read_cancelled_get_task_result(obj: Any, at: Path) -> ext.CancelledGetTaskResult:
    try:
        result_type = obj["resultType"]
        status = obj["status"]
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_cancelled_get_task_result(
            members.CANCELLED_GET_TASK_RESULT.complete(obj, at), at
        )
    if result_type != "complete":
        check.or_cautious(
            result_type, (at, "resultType"), read_cancel_task_result_result_type, "complete"
        )
    if status != "cancelled":
        check.one_of(status, (at, "status"), ("cancelled",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 6
    if not unread:
        return ext.CancelledGetTaskResult(
            created_at=created_at, last_updated_at=last_updated_at, task_id=task_id, ttl_ms=ttl_ms
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    if (meta := obj.get("_meta")) is not None:
        unread -= 1
        meta = core.read_result_meta_object(meta, (at, "_meta"))
    value = ext.CancelledGetTaskResult(
        created_at=created_at,
        last_updated_at=last_updated_at,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
        meta=meta,
    )
    if unread:
        members.CANCELLED_GET_TASK_RESULT.read_rest(value, obj, at)
    return value


def read_cancelled_task(obj: Any, at: Path) -> ext.CancelledTask:
    try:
        status = obj["status"]
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_cancelled_task(members.CANCELLED_TASK.complete(obj, at), at)
    if status != "cancelled":
        check.one_of(status, (at, "status"), ("cancelled",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 5
    if not unread:
        return ext.CancelledTask(
            created_at=created_at, last_updated_at=last_updated_at, task_id=task_id, ttl_ms=ttl_ms
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    value = ext.CancelledTask(
        created_at=created_at,
        last_updated_at=last_updated_at,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
    )
    if unread:
        members.CANCELLED_TASK.read_rest(value, obj, at)
    return value


def read_cancelled_task_status_notification_params(
    obj: Any, at: Path
) -> ext.CancelledTaskStatusNotificationParams:
    try:
        status = obj["status"]
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_cancelled_task_status_notification_params(
            members.CANCELLED_TASK_STATUS_NOTIFICATION_PARAMS.complete(obj, at), at
        )
    if status != "cancelled":
        check.one_of(status, (at, "status"), ("cancelled",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 5
    if not unread:
        return ext.CancelledTaskStatusNotificationParams(
            created_at=created_at, last_updated_at=last_updated_at, task_id=task_id, ttl_ms=ttl_ms
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    if (meta := obj.get("_meta")) is not None:
        unread -= 1
        meta = core.read_notification_meta_object(meta, (at, "_meta"))
    value = ext.CancelledTaskStatusNotificationParams(
        created_at=created_at,
        last_updated_at=last_updated_at,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
        meta=meta,
    )
    if unread:
        members.CANCELLED_TASK_STATUS_NOTIFICATION_PARAMS.read_rest(value, obj, at)
    return value


def read_completed_get_task_result(obj: Any, at: Path) -> ext.CompletedGetTaskResult:
    try:
        result_type = obj["resultType"]
        status = obj["status"]
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        result = obj["result"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_completed_get_task_result(
            members.COMPLETED_GET_TASK_RESULT.complete(obj, at), at
        )
    if result_type != "complete":
        check.or_cautious(
            result_type, (at, "resultType"), read_cancel_task_result_result_type, "complete"
        )
    if status != "completed":
        check.one_of(status, (at, "status"), ("completed",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(result) is not dict:
        result = check.mapping(result, (at, "result"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 7
    if not unread:
        return ext.CompletedGetTaskResult(
            created_at=created_at,
            last_updated_at=last_updated_at,
            result=result,
            task_id=task_id,
            ttl_ms=ttl_ms,
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    if (meta := obj.get("_meta")) is not None:
        unread -= 1
        meta = core.read_result_meta_object(meta, (at, "_meta"))
    value = ext.CompletedGetTaskResult(
        created_at=created_at,
        last_updated_at=last_updated_at,
        result=result,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
        meta=meta,
    )
    if unread:
        members.COMPLETED_GET_TASK_RESULT.read_rest(value, obj, at)
    return value


def read_completed_task(obj: Any, at: Path) -> ext.CompletedTask:
    try:
        status = obj["status"]
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        result = obj["result"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_completed_task(members.COMPLETED_TASK.complete(obj, at), at)
    if status != "completed":
        check.one_of(status, (at, "status"), ("completed",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(result) is not dict:
        result = check.mapping(result, (at, "result"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 6
    if not unread:
        return ext.CompletedTask(
            created_at=created_at,
            last_updated_at=last_updated_at,
            result=result,
            task_id=task_id,
            ttl_ms=ttl_ms,
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    value = ext.CompletedTask(
        created_at=created_at,
        last_updated_at=last_updated_at,
        result=result,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
    )
    if unread:
        members.COMPLETED_TASK.read_rest(value, obj, at)
    return value


def read_completed_task_status_notification_params(
    obj: Any, at: Path
) -> ext.CompletedTaskStatusNotificationParams:
    try:
        status = obj["status"]
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        result = obj["result"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_completed_task_status_notification_params(
            members.COMPLETED_TASK_STATUS_NOTIFICATION_PARAMS.complete(obj, at), at
        )
    if status != "completed":
        check.one_of(status, (at, "status"), ("completed",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(result) is not dict:
        result = check.mapping(result, (at, "result"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 6
    if not unread:
        return ext.CompletedTaskStatusNotificationParams(
            created_at=created_at,
            last_updated_at=last_updated_at,
            result=result,
            task_id=task_id,
            ttl_ms=ttl_ms,
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    if (meta := obj.get("_meta")) is not None:
        unread -= 1
        meta = core.read_notification_meta_object(meta, (at, "_meta"))
    value = ext.CompletedTaskStatusNotificationParams(
        created_at=created_at,
        last_updated_at=last_updated_at,
        result=result,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
        meta=meta,
    )
    if unread:
        members.COMPLETED_TASK_STATUS_NOTIFICATION_PARAMS.read_rest(value, obj, at)
    return value


def read_create_task_result(obj: Any, at: Path) -> ext.CreateTaskResult:
    try:
        result_type = obj["resultType"]
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        status = obj["status"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_create_task_result(members.CREATE_TASK_RESULT.complete(obj, at), at)
    if result_type != "task":
        check.one_of(result_type, (at, "resultType"), ("task",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if status not in ("working", "input_required", "completed", "failed", "cancelled"):
        status = check.one_of(
            status,
            (at, "status"),
            ("working", "input_required", "completed", "failed", "cancelled"),
        )
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 6
    if not unread:
        return ext.CreateTaskResult(
            created_at=created_at,
            last_updated_at=last_updated_at,
            status=status,
            task_id=task_id,
            ttl_ms=ttl_ms,
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    if (meta := obj.get("_meta")) is not None:
        unread -= 1
        meta = core.read_result_meta_object(meta, (at, "_meta"))
    value = ext.CreateTaskResult(
        created_at=created_at,
        last_updated_at=last_updated_at,
        status=status,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
        meta=meta,
    )
    if unread:
        members.CREATE_TASK_RESULT.read_rest(value, obj, at)
    return value


def read_failed_get_task_result(obj: Any, at: Path) -> ext.FailedGetTaskResult:
    try:
        result_type = obj["resultType"]
        status = obj["status"]
        created_at = obj["createdAt"]
        error = obj["error"]
        last_updated_at = obj["lastUpdatedAt"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_failed_get_task_result(members.FAILED_GET_TASK_RESULT.complete(obj, at), at)
    if result_type != "complete":
        check.or_cautious(
            result_type, (at, "resultType"), read_cancel_task_result_result_type, "complete"
        )
    if status != "failed":
        check.one_of(status, (at, "status"), ("failed",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    error = core.read_error(error, (at, "error"))
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 7
    if not unread:
        return ext.FailedGetTaskResult(
            created_at=created_at,
            error=error,
            last_updated_at=last_updated_at,
            task_id=task_id,
            ttl_ms=ttl_ms,
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    if (meta := obj.get("_meta")) is not None:
        unread -= 1
        meta = core.read_result_meta_object(meta, (at, "_meta"))
    value = ext.FailedGetTaskResult(
        created_at=created_at,
        error=error,
        last_updated_at=last_updated_at,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
        meta=meta,
    )
    if unread:
        members.FAILED_GET_TASK_RESULT.read_rest(value, obj, at)
    return value


def read_failed_task(obj: Any, at: Path) -> ext.FailedTask:
    try:
        status = obj["status"]
        created_at = obj["createdAt"]
        error = obj["error"]
        last_updated_at = obj["lastUpdatedAt"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_failed_task(members.FAILED_TASK.complete(obj, at), at)
    if status != "failed":
        check.one_of(status, (at, "status"), ("failed",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    error = core.read_error(error, (at, "error"))
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 6
    if not unread:
        return ext.FailedTask(
            created_at=created_at,
            error=error,
            last_updated_at=last_updated_at,
            task_id=task_id,
            ttl_ms=ttl_ms,
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    value = ext.FailedTask(
        created_at=created_at,
        error=error,
        last_updated_at=last_updated_at,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
    )
    if unread:
        members.FAILED_TASK.read_rest(value, obj, at)
    return value


def read_failed_task_status_notification_params(
    obj: Any, at: Path
) -> ext.FailedTaskStatusNotificationParams:
    try:
        status = obj["status"]
        created_at = obj["createdAt"]
        error = obj["error"]
        last_updated_at = obj["lastUpdatedAt"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_failed_task_status_notification_params(
            members.FAILED_TASK_STATUS_NOTIFICATION_PARAMS.complete(obj, at), at
        )
    if status != "failed":
        check.one_of(status, (at, "status"), ("failed",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    error = core.read_error(error, (at, "error"))
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 6
    if not unread:
        return ext.FailedTaskStatusNotificationParams(
            created_at=created_at,
            error=error,
            last_updated_at=last_updated_at,
            task_id=task_id,
            ttl_ms=ttl_ms,
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    if (meta := obj.get("_meta")) is not None:
        unread -= 1
        meta = core.read_notification_meta_object(meta, (at, "_meta"))
    value = ext.FailedTaskStatusNotificationParams(
        created_at=created_at,
        error=error,
        last_updated_at=last_updated_at,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
        meta=meta,
    )
    if unread:
        members.FAILED_TASK_STATUS_NOTIFICATION_PARAMS.read_rest(value, obj, at)
    return value


def read_get_task_request(obj: Any, at: Path) -> ext.GetTaskRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_get_task_request(members.GET_TASK_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if not (type(id) is str or type(id) is int):
        id = checks.check_request_id(id, (at, "id"))
    if method != "tasks/get":
        check.one_of(method, (at, "method"), ("tasks/get",))
    params = read_get_task_request_params(params, (at, "params"))
    value = ext.GetTaskRequest(id=id, params=params)
    if len(obj) > 4:
        members.GET_TASK_REQUEST.read_rest(value, obj, at)
    return value


def read_get_task_request_params(obj: Any, at: Path) -> ext.GetTaskRequestParams:
    try:
        task_id = obj["taskId"]
        meta = obj["_meta"]
    except (KeyError, TypeError):
        return read_get_task_request_params(members.GET_TASK_REQUEST_PARAMS.complete(obj, at), at)
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    meta = core.read_request_meta_object(meta, (at, "_meta"))
    value = ext.GetTaskRequestParams(task_id=task_id, meta=meta)
    if len(obj) > 2:
        members.GET_TASK_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_input_required_get_task_result(obj: Any, at: Path) -> ext.InputRequiredGetTaskResult:
    try:
        result_type = obj["resultType"]
        status = obj["status"]
        created_at = obj["createdAt"]
        input_requests = obj["inputRequests"]
        last_updated_at = obj["lastUpdatedAt"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_input_required_get_task_result(
            members.INPUT_REQUIRED_GET_TASK_RESULT.complete(obj, at), at
        )
    if result_type != "complete":
        check.or_cautious(
            result_type, (at, "resultType"), read_cancel_task_result_result_type, "complete"
        )
    if status != "input_required":
        check.one_of(status, (at, "status"), ("input_required",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    input_requests = check.each_value(input_requests, (at, "inputRequests"), read_input_request)
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 7
    if not unread:
        return ext.InputRequiredGetTaskResult(
            created_at=created_at,
            input_requests=input_requests,
            last_updated_at=last_updated_at,
            task_id=task_id,
            ttl_ms=ttl_ms,
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    if (meta := obj.get("_meta")) is not None:
        unread -= 1
        meta = core.read_result_meta_object(meta, (at, "_meta"))
    value = ext.InputRequiredGetTaskResult(
        created_at=created_at,
        input_requests=input_requests,
        last_updated_at=last_updated_at,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
        meta=meta,
    )
    if unread:
        members.INPUT_REQUIRED_GET_TASK_RESULT.read_rest(value, obj, at)
    return value


def read_input_required_task(obj: Any, at: Path) -> ext.InputRequiredTask:
    try:
        status = obj["status"]
        created_at = obj["createdAt"]
        input_requests = obj["inputRequests"]
        last_updated_at = obj["lastUpdatedAt"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_input_required_task(members.INPUT_REQUIRED_TASK.complete(obj, at), at)
    if status != "input_required":
        check.one_of(status, (at, "status"), ("input_required",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    input_requests = check.each_value(input_requests, (at, "inputRequests"), read_input_request)
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 6
    if not unread:
        return ext.InputRequiredTask(
            created_at=created_at,
            input_requests=input_requests,
            last_updated_at=last_updated_at,
            task_id=task_id,
            ttl_ms=ttl_ms,
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    value = ext.InputRequiredTask(
        created_at=created_at,
        input_requests=input_requests,
        last_updated_at=last_updated_at,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
    )
    if unread:
        members.INPUT_REQUIRED_TASK.read_rest(value, obj, at)
    return value


def read_input_required_task_status_notification_params(
    obj: Any, at: Path
) -> ext.InputRequiredTaskStatusNotificationParams:
    try:
        status = obj["status"]
        created_at = obj["createdAt"]
        input_requests = obj["inputRequests"]
        last_updated_at = obj["lastUpdatedAt"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_input_required_task_status_notification_params(
            members.INPUT_REQUIRED_TASK_STATUS_NOTIFICATION_PARAMS.complete(obj, at), at
        )
    if status != "input_required":
        check.one_of(status, (at, "status"), ("input_required",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    input_requests = check.each_value(input_requests, (at, "inputRequests"), read_input_request)
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 6
    if not unread:
        return ext.InputRequiredTaskStatusNotificationParams(
            created_at=created_at,
            input_requests=input_requests,
            last_updated_at=last_updated_at,
            task_id=task_id,
            ttl_ms=ttl_ms,
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    if (meta := obj.get("_meta")) is not None:
        unread -= 1
        meta = core.read_notification_meta_object(meta, (at, "_meta"))
    value = ext.InputRequiredTaskStatusNotificationParams(
        created_at=created_at,
        input_requests=input_requests,
        last_updated_at=last_updated_at,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
        meta=meta,
    )
    if unread:
        members.INPUT_REQUIRED_TASK_STATUS_NOTIFICATION_PARAMS.read_rest(value, obj, at)
    return value


def read_task(obj: Any, at: Path) -> ext.Task:
    try:
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        status = obj["status"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_task(members.TASK.complete(obj, at), at)
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if status not in ("working", "input_required", "completed", "failed", "cancelled"):
        status = check.one_of(
            status,
            (at, "status"),
            ("working", "input_required", "completed", "failed", "cancelled"),
        )
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 5
    if not unread:
        return ext.Task(
            created_at=created_at,
            last_updated_at=last_updated_at,
            status=status,
            task_id=task_id,
            ttl_ms=ttl_ms,
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    value = ext.Task(
        created_at=created_at,
        last_updated_at=last_updated_at,
        status=status,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
    )
    if unread:
        members.TASK.read_rest(value, obj, at)
    return value


def read_task_status_notification(obj: Any, at: Path) -> ext.TaskStatusNotification:
    try:
        jsonrpc = obj["jsonrpc"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_task_status_notification(members.TASK_STATUS_NOTIFICATION.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "notifications/tasks":
        check.one_of(method, (at, "method"), ("notifications/tasks",))
    params = read_task_status_notification_params(params, (at, "params"))
    value = ext.TaskStatusNotification(params=params)
    if len(obj) > 3:
        members.TASK_STATUS_NOTIFICATION.read_rest(value, obj, at)
    return value


def read_task_subscription_acknowledged_notifications(
    obj: Any, at: Path
) -> ext.TaskSubscriptionAcknowledgedNotifications:
    if type(obj) is not dict:
        obj = check.mapping(obj, at)
    unread = len(obj)
    if not unread:
        return ext.TaskSubscriptionAcknowledgedNotifications()
    if (task_ids := obj.get("taskIds")) is not None:
        unread -= 1
        task_ids = checks.check_strings(task_ids, (at, "taskIds"))
    value = ext.TaskSubscriptionAcknowledgedNotifications(task_ids=task_ids)
    if unread:
        members.TASK_SUBSCRIPTION_ACKNOWLEDGED_NOTIFICATIONS.read_rest(value, obj, at)
    return value


def read_task_subscription_notifications(obj: Any, at: Path) -> ext.TaskSubscriptionNotifications:
    if type(obj) is not dict:
        obj = check.mapping(obj, at)
    unread = len(obj)
    if not unread:
        return ext.TaskSubscriptionNotifications()
    if (task_ids := obj.get("taskIds")) is not None:
        unread -= 1
        task_ids = checks.check_strings(task_ids, (at, "taskIds"))
    value = ext.TaskSubscriptionNotifications(task_ids=task_ids)
    if unread:
        members.TASK_SUBSCRIPTION_NOTIFICATIONS.read_rest(value, obj, at)
    return value


def read_update_task_request(obj: Any, at: Path) -> ext.UpdateTaskRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_update_task_request(members.UPDATE_TASK_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if not (type(id) is str or type(id) is int):
        id = checks.check_request_id(id, (at, "id"))
    if method != "tasks/update":
        check.one_of(method, (at, "method"), ("tasks/update",))
    params = read_update_task_request_params(params, (at, "params"))
    value = ext.UpdateTaskRequest(id=id, params=params)
    if len(obj) > 4:
        members.UPDATE_TASK_REQUEST.read_rest(value, obj, at)
    return value


def read_update_task_request_params(obj: Any, at: Path) -> ext.UpdateTaskRequestParams:
    try:
        input_responses = obj["inputResponses"]
        task_id = obj["taskId"]
        meta = obj["_meta"]
    except (KeyError, TypeError):
        return read_update_task_request_params(
            members.UPDATE_TASK_REQUEST_PARAMS.complete(obj, at), at
        )
    input_responses = check.each_known_value(
        input_responses,
        (at, "inputResponses"),
        read_input_response,
        ("action", "content", "model", "role", "roots"),
    )
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    meta = core.read_request_meta_object(meta, (at, "_meta"))
    value = ext.UpdateTaskRequestParams(input_responses=input_responses, task_id=task_id, meta=meta)
    if len(obj) > 3:
        members.UPDATE_TASK_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_update_task_result(obj: Any, at: Path) -> ext.UpdateTaskResult:
    try:
        result_type = obj["resultType"]
    except (KeyError, TypeError):
        return read_update_task_result(members.UPDATE_TASK_RESULT.complete(obj, at), at)
    if result_type != "complete":
        check.or_cautious(
            result_type, (at, "resultType"), read_cancel_task_result_result_type, "complete"
        )
    unread = len(obj) - 1
    if not unread:
        return ext.UpdateTaskResult()
    if (meta := obj.get("_meta")) is not None:
        unread -= 1
        meta = core.read_result_meta_object(meta, (at, "_meta"))
    value = ext.UpdateTaskResult(meta=meta)
    if unread:
        members.UPDATE_TASK_RESULT.read_rest(value, obj, at)
    return value


def read_working_get_task_result(obj: Any, at: Path) -> ext.WorkingGetTaskResult:
    try:
        result_type = obj["resultType"]
        status = obj["status"]
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_working_get_task_result(members.WORKING_GET_TASK_RESULT.complete(obj, at), at)
    if result_type != "complete":
        check.or_cautious(
            result_type, (at, "resultType"), read_cancel_task_result_result_type, "complete"
        )
    if status != "working":
        check.one_of(status, (at, "status"), ("working",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 6
    if not unread:
        return ext.WorkingGetTaskResult(
            created_at=created_at, last_updated_at=last_updated_at, task_id=task_id, ttl_ms=ttl_ms
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    if (meta := obj.get("_meta")) is not None:
        unread -= 1
        meta = core.read_result_meta_object(meta, (at, "_meta"))
    value = ext.WorkingGetTaskResult(
        created_at=created_at,
        last_updated_at=last_updated_at,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
        meta=meta,
    )
    if unread:
        members.WORKING_GET_TASK_RESULT.read_rest(value, obj, at)
    return value


def read_working_task(obj: Any, at: Path) -> ext.WorkingTask:
    try:
        status = obj["status"]
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_working_task(members.WORKING_TASK.complete(obj, at), at)
    if status != "working":
        check.one_of(status, (at, "status"), ("working",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 5
    if not unread:
        return ext.WorkingTask(
            created_at=created_at, last_updated_at=last_updated_at, task_id=task_id, ttl_ms=ttl_ms
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    value = ext.WorkingTask(
        created_at=created_at,
        last_updated_at=last_updated_at,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
    )
    if unread:
        members.WORKING_TASK.read_rest(value, obj, at)
    return value


def read_working_task_status_notification_params(
    obj: Any, at: Path
) -> ext.WorkingTaskStatusNotificationParams:
    try:
        status = obj["status"]
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        task_id = obj["taskId"]
        ttl_ms = obj["ttlMs"]
    except (KeyError, TypeError):
        return read_working_task_status_notification_params(
            members.WORKING_TASK_STATUS_NOTIFICATION_PARAMS.complete(obj, at), at
        )
    if status != "working":
        check.one_of(status, (at, "status"), ("working",))
    if type(created_at) is not str:
        created_at = check.string(created_at, (at, "createdAt"))
    if type(last_updated_at) is not str:
        last_updated_at = check.string(last_updated_at, (at, "lastUpdatedAt"))
    if type(task_id) is not str:
        task_id = check.string(task_id, (at, "taskId"))
    if not (
        (type(ttl_ms) is int and -9007199254740991 <= ttl_ms <= 9007199254740991) or ttl_ms is None
    ):
        ttl_ms = checks.check_cancelled_get_task_result_ttl_ms(ttl_ms, (at, "ttlMs"))
    unread = len(obj) - 5
    if not unread:
        return ext.WorkingTaskStatusNotificationParams(
            created_at=created_at, last_updated_at=last_updated_at, task_id=task_id, ttl_ms=ttl_ms
        )
    if (poll_interval_ms := obj.get("pollIntervalMs")) is not None:
        unread -= 1
        if not (
            type(poll_interval_ms) is int
            and -9007199254740991 <= poll_interval_ms <= 9007199254740991
        ):
            poll_interval_ms = check.integer(
                poll_interval_ms, (at, "pollIntervalMs"), -9007199254740991, 9007199254740991
            )
    if (status_message := obj.get("statusMessage")) is not None:
        unread -= 1
        if type(status_message) is not str:
            status_message = check.string(status_message, (at, "statusMessage"))
    if (meta := obj.get("_meta")) is not None:
        unread -= 1
        meta = core.read_notification_meta_object(meta, (at, "_meta"))
    value = ext.WorkingTaskStatusNotificationParams(
        created_at=created_at,
        last_updated_at=last_updated_at,
        task_id=task_id,
        ttl_ms=ttl_ms,
        poll_interval_ms=poll_interval_ms,
        status_message=status_message,
        meta=meta,
    )
    if unread:
        members.WORKING_TASK_STATUS_NOTIFICATION_PARAMS.read_rest(value, obj, at)
    return value


def read_input_request(obj: Any, at: Path) -> Any:
    if type(obj) is dict:
        tag = obj.get("method")
        if tag == "sampling/createMessage":
            return core.read_create_message_request(obj, at)
        if tag == "roots/list":
            return core.read_list_roots_request(obj, at)
        if tag == "elicitation/create":
            return core.read_elicit_request(obj, at)
        return unions.unknown_tag(
            obj, at, "method", ("sampling/createMessage", "roots/list", "elicitation/create")
        )
    return check.mismatch("an object", obj, at)


def read_task_status_notification_params(obj: Any, at: Path) -> Any:
    if type(obj) is dict:
        tag = obj.get("status")
        if tag == "working":
            return read_working_task_status_notification_params(obj, at)
        if tag == "input_required":
            return read_input_required_task_status_notification_params(obj, at)
        if tag == "completed":
            return read_completed_task_status_notification_params(obj, at)
        if tag == "failed":
            return read_failed_task_status_notification_params(obj, at)
        if tag == "cancelled":
            return read_cancelled_task_status_notification_params(obj, at)
        return unions.unknown_tag(
            obj, at, "status", ("working", "input_required", "completed", "failed", "cancelled")
        )
    return check.mismatch("an object", obj, at)


def read_input_response(obj: Any, at: Path) -> Any:
    if type(obj) is dict:
        if "content" in obj and "model" in obj and "role" in obj:
            return unions.first_fit(
                obj,
                at,
                core.read_create_message_result,
                core.read_elicit_result,
                core.read_list_roots_result,
            )
        if "action" in obj:
            return unions.first_fit(obj, at, core.read_elicit_result, core.read_list_roots_result)
        return core.read_list_roots_result(obj, at)
    return check.mismatch("an object", obj, at)


def read_get_task_result(obj: Any, at: Path) -> Any:
    if type(obj) is dict:
        tag = obj.get("status")
        if tag == "working":
            return read_working_get_task_result(obj, at)
        if tag == "input_required":
            return read_input_required_get_task_result(obj, at)
        if tag == "completed":
            return read_completed_get_task_result(obj, at)
        if tag == "failed":
            return read_failed_get_task_result(obj, at)
        if tag == "cancelled":
            return read_cancelled_get_task_result(obj, at)
        return unions.unknown_tag(
            obj, at, "status", ("working", "input_required", "completed", "failed", "cancelled")
        )
    return check.mismatch("an object", obj, at)


def read_cancel_task_result_result_type(value: Any, at: Path) -> Any:
    return value if value == "complete" else check.one_of(value, at, ("complete",))


def read_input_requests(value: Any, at: Path) -> Any:
    return check.each_value(value, at, read_input_request)


def read_input_responses(value: Any, at: Path) -> Any:
    return check.each_known_value(
        value, at, read_input_response, ("action", "content", "model", "role", "roots")
    )
