# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""What the accelerator may read and write at 2026-07-28 (extension: tasks)."""

from ... import types
from ..._codec.nodes import (
    NONE,
    OBJECT,
    STRING,
    Node,
    Table,
    any_of,
    array,
    by_tag,
    by_type,
    constant,
    filled,
    if_present,
    integer,
    mapping,
    model,
    one_of,
    optional,
    required,
)
from ...extensions import tasks as ext
from ..v2026_07_28 import speedups as core

REQUEST_ID: Node = any_of(STRING, integer())
CANCEL_TASK_REQUEST_PARAMS: Node = model(
    ext.CancelTaskRequestParams,
    required("taskId", STRING, "task_id"),
    required("_meta", filled(core.REQUEST_META_OBJECT, types.RequestMetaObject()), "meta"),
)
CANCEL_TASK_REQUEST: Node = model(
    ext.CancelTaskRequest,
    constant("jsonrpc"),
    required("id", REQUEST_ID),
    constant("method"),
    required("params", CANCEL_TASK_REQUEST_PARAMS),
    barred=("result", "error"),
)
CANCEL_TASK_RESULT: Node = model(
    ext.CancelTaskResult,
    constant("resultType", "result_type"),
    optional("_meta", core.RESULT_META_OBJECT, "meta"),
)
CANCELLED_GET_TASK_RESULT: Node = model(
    ext.CancelledGetTaskResult,
    constant("resultType", "result_type"),
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
    optional("_meta", core.RESULT_META_OBJECT, "meta"),
)
CANCELLED_TASK: Node = model(
    ext.CancelledTask,
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
)
CANCELLED_TASK_STATUS_NOTIFICATION_PARAMS: Node = model(
    ext.CancelledTaskStatusNotificationParams,
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
    optional("_meta", core.NOTIFICATION_META_OBJECT, "meta"),
)
COMPLETED_GET_TASK_RESULT: Node = model(
    ext.CompletedGetTaskResult,
    constant("resultType", "result_type"),
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("result", OBJECT),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
    optional("_meta", core.RESULT_META_OBJECT, "meta"),
)
COMPLETED_TASK: Node = model(
    ext.CompletedTask,
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("result", OBJECT),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
)
COMPLETED_TASK_STATUS_NOTIFICATION_PARAMS: Node = model(
    ext.CompletedTaskStatusNotificationParams,
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("result", OBJECT),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
    optional("_meta", core.NOTIFICATION_META_OBJECT, "meta"),
)
TASK_STATUS: Node = one_of("working", "input_required", "completed", "failed", "cancelled")
CREATE_TASK_RESULT: Node = model(
    ext.CreateTaskResult,
    constant("resultType", "result_type"),
    required("createdAt", STRING, "created_at"),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("status", TASK_STATUS),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
    optional("_meta", core.RESULT_META_OBJECT, "meta"),
)
FAILED_GET_TASK_RESULT: Node = model(
    ext.FailedGetTaskResult,
    constant("resultType", "result_type"),
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("error", core.ERROR),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
    optional("_meta", core.RESULT_META_OBJECT, "meta"),
)
FAILED_TASK: Node = model(
    ext.FailedTask,
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("error", core.ERROR),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
)
FAILED_TASK_STATUS_NOTIFICATION_PARAMS: Node = model(
    ext.FailedTaskStatusNotificationParams,
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("error", core.ERROR),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
    optional("_meta", core.NOTIFICATION_META_OBJECT, "meta"),
)
GET_TASK_REQUEST_PARAMS: Node = model(
    ext.GetTaskRequestParams,
    required("taskId", STRING, "task_id"),
    required("_meta", filled(core.REQUEST_META_OBJECT, types.RequestMetaObject()), "meta"),
)
GET_TASK_REQUEST: Node = model(
    ext.GetTaskRequest,
    constant("jsonrpc"),
    required("id", REQUEST_ID),
    constant("method"),
    required("params", GET_TASK_REQUEST_PARAMS),
    barred=("result", "error"),
)
INPUT_REQUEST: Node = by_type(
    {
        dict: by_tag(
            "method",
            {
                "sampling/createMessage": core.CREATE_MESSAGE_REQUEST,
                "roots/list": core.LIST_ROOTS_REQUEST,
                "elicitation/create": core.ELICIT_REQUEST,
            },
        ),
        types.CreateMessageRequest: core.CREATE_MESSAGE_REQUEST,
        types.ListRootsRequest: core.LIST_ROOTS_REQUEST,
        types.ElicitRequest: core.ELICIT_REQUEST,
    }
)
INPUT_REQUIRED_GET_TASK_RESULT: Node = model(
    ext.InputRequiredGetTaskResult,
    constant("resultType", "result_type"),
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("inputRequests", mapping(INPUT_REQUEST), "input_requests"),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
    optional("_meta", core.RESULT_META_OBJECT, "meta"),
)
INPUT_REQUIRED_TASK: Node = model(
    ext.InputRequiredTask,
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("inputRequests", mapping(INPUT_REQUEST), "input_requests"),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
)
INPUT_REQUIRED_TASK_STATUS_NOTIFICATION_PARAMS: Node = model(
    ext.InputRequiredTaskStatusNotificationParams,
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("inputRequests", mapping(INPUT_REQUEST), "input_requests"),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
    optional("_meta", core.NOTIFICATION_META_OBJECT, "meta"),
)
TASK: Node = model(
    ext.Task,
    required("createdAt", STRING, "created_at"),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("status", TASK_STATUS),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
)
WORKING_TASK_STATUS_NOTIFICATION_PARAMS: Node = model(
    ext.WorkingTaskStatusNotificationParams,
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
    optional("_meta", core.NOTIFICATION_META_OBJECT, "meta"),
)
TASK_STATUS_NOTIFICATION_PARAMS: Node = by_type(
    {
        dict: by_tag(
            "status",
            {
                "working": WORKING_TASK_STATUS_NOTIFICATION_PARAMS,
                "input_required": INPUT_REQUIRED_TASK_STATUS_NOTIFICATION_PARAMS,
                "completed": COMPLETED_TASK_STATUS_NOTIFICATION_PARAMS,
                "failed": FAILED_TASK_STATUS_NOTIFICATION_PARAMS,
                "cancelled": CANCELLED_TASK_STATUS_NOTIFICATION_PARAMS,
            },
        ),
        ext.WorkingTaskStatusNotificationParams: WORKING_TASK_STATUS_NOTIFICATION_PARAMS,
        ext.InputRequiredTaskStatusNotificationParams: INPUT_REQUIRED_TASK_STATUS_NOTIFICATION_PARAMS,
        ext.CompletedTaskStatusNotificationParams: COMPLETED_TASK_STATUS_NOTIFICATION_PARAMS,
        ext.FailedTaskStatusNotificationParams: FAILED_TASK_STATUS_NOTIFICATION_PARAMS,
        ext.CancelledTaskStatusNotificationParams: CANCELLED_TASK_STATUS_NOTIFICATION_PARAMS,
    }
)
TASK_STATUS_NOTIFICATION: Node = model(
    ext.TaskStatusNotification,
    constant("jsonrpc"),
    constant("method"),
    required("params", TASK_STATUS_NOTIFICATION_PARAMS),
    barred=("id", "result", "error"),
)
TASK_SUBSCRIPTION_ACKNOWLEDGED_NOTIFICATIONS: Node = model(
    ext.TaskSubscriptionAcknowledgedNotifications, optional("taskIds", array(STRING), "task_ids")
)
TASK_SUBSCRIPTION_NOTIFICATIONS: Node = model(
    ext.TaskSubscriptionNotifications, optional("taskIds", array(STRING), "task_ids")
)
INPUT_RESPONSE: Node = by_type(
    {
        dict: if_present(
            "role",
            if_present(
                "model",
                if_present(
                    "content",
                    core.CREATE_MESSAGE_RESULT,
                    if_present("action", core.ELICIT_RESULT, core.LIST_ROOTS_RESULT),
                ),
                if_present("action", core.ELICIT_RESULT, core.LIST_ROOTS_RESULT),
            ),
            if_present("action", core.ELICIT_RESULT, core.LIST_ROOTS_RESULT),
        ),
        types.CreateMessageResult: core.CREATE_MESSAGE_RESULT,
        types.ListRootsResult: core.LIST_ROOTS_RESULT,
        types.ElicitResult: core.ELICIT_RESULT,
    }
)
UPDATE_TASK_REQUEST_PARAMS: Node = model(
    ext.UpdateTaskRequestParams,
    required("inputResponses", mapping(INPUT_RESPONSE), "input_responses"),
    required("taskId", STRING, "task_id"),
    required("_meta", filled(core.REQUEST_META_OBJECT, types.RequestMetaObject()), "meta"),
)
UPDATE_TASK_REQUEST: Node = model(
    ext.UpdateTaskRequest,
    constant("jsonrpc"),
    required("id", REQUEST_ID),
    constant("method"),
    required("params", UPDATE_TASK_REQUEST_PARAMS),
    barred=("result", "error"),
)
UPDATE_TASK_RESULT: Node = model(
    ext.UpdateTaskResult,
    constant("resultType", "result_type"),
    optional("_meta", core.RESULT_META_OBJECT, "meta"),
)
WORKING_GET_TASK_RESULT: Node = model(
    ext.WorkingGetTaskResult,
    constant("resultType", "result_type"),
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
    optional("_meta", core.RESULT_META_OBJECT, "meta"),
)
WORKING_TASK: Node = model(
    ext.WorkingTask,
    constant("status"),
    required("createdAt", STRING, "created_at"),
    required("lastUpdatedAt", STRING, "last_updated_at"),
    required("taskId", STRING, "task_id"),
    required(
        "ttlMs", any_of(integer(low=-9007199254740991, high=9007199254740991), NONE), "ttl_ms"
    ),
    optional(
        "pollIntervalMs", integer(low=-9007199254740991, high=9007199254740991), "poll_interval_ms"
    ),
    optional("statusMessage", STRING, "status_message"),
)

TABLE = Table(
    id=REQUEST_ID,
    messages={
        "notifications/tasks": TASK_STATUS_NOTIFICATION,
        "tasks/cancel": CANCEL_TASK_REQUEST,
        "tasks/get": GET_TASK_REQUEST,
        "tasks/update": UPDATE_TASK_REQUEST,
    },
    results={
        "tasks/cancel": CANCEL_TASK_RESULT,
        "tasks/get": by_type(
            {
                dict: by_tag(
                    "status",
                    {
                        "working": WORKING_GET_TASK_RESULT,
                        "input_required": INPUT_REQUIRED_GET_TASK_RESULT,
                        "completed": COMPLETED_GET_TASK_RESULT,
                        "failed": FAILED_GET_TASK_RESULT,
                        "cancelled": CANCELLED_GET_TASK_RESULT,
                    },
                ),
                ext.WorkingGetTaskResult: WORKING_GET_TASK_RESULT,
                ext.InputRequiredGetTaskResult: INPUT_REQUIRED_GET_TASK_RESULT,
                ext.CompletedGetTaskResult: COMPLETED_GET_TASK_RESULT,
                ext.FailedGetTaskResult: FAILED_GET_TASK_RESULT,
                ext.CancelledGetTaskResult: CANCELLED_GET_TASK_RESULT,
            }
        ),
        "tasks/update": UPDATE_TASK_RESULT,
    },
    added_results={
        ("tools/call", ext.CreateTaskResult): CREATE_TASK_RESULT,
    },
)
