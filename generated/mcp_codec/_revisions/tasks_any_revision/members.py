# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The members of each model at any revision (extension: tasks)."""

from ..._codec.members import Members

CANCEL_TASK_REQUEST = Members(
    "tasks.CancelTaskRequest",
    required=("jsonrpc", "id", "method", "params"),
    barred={"result": None, "error": None},
)
CANCEL_TASK_REQUEST_PARAMS = Members(
    "tasks.CancelTaskRequestParams", required=("taskId",), optional=("_meta",)
)
CANCEL_TASK_RESULT = Members(
    "tasks.CancelTaskResult",
    required=("resultType",),
    optional=("_meta",),
    cautious={"resultType": "complete"},
)
CANCELLED_GET_TASK_RESULT = Members(
    "tasks.CancelledGetTaskResult",
    required=("resultType", "status", "createdAt", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
    cautious={"resultType": "complete"},
)
CANCELLED_TASK = Members(
    "tasks.CancelledTask",
    required=("status", "createdAt", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage"),
)
CANCELLED_TASK_STATUS_NOTIFICATION_PARAMS = Members(
    "tasks.CancelledTaskStatusNotificationParams",
    required=("status", "createdAt", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
)
COMPLETED_GET_TASK_RESULT = Members(
    "tasks.CompletedGetTaskResult",
    required=("resultType", "status", "createdAt", "lastUpdatedAt", "result", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
    cautious={"resultType": "complete"},
)
COMPLETED_TASK = Members(
    "tasks.CompletedTask",
    required=("status", "createdAt", "lastUpdatedAt", "result", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage"),
)
COMPLETED_TASK_STATUS_NOTIFICATION_PARAMS = Members(
    "tasks.CompletedTaskStatusNotificationParams",
    required=("status", "createdAt", "lastUpdatedAt", "result", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
)
CREATE_TASK_RESULT = Members(
    "tasks.CreateTaskResult",
    required=("resultType", "createdAt", "lastUpdatedAt", "status", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
)
FAILED_GET_TASK_RESULT = Members(
    "tasks.FailedGetTaskResult",
    required=("resultType", "status", "createdAt", "error", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
    cautious={"resultType": "complete"},
)
FAILED_TASK = Members(
    "tasks.FailedTask",
    required=("status", "createdAt", "error", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage"),
)
FAILED_TASK_STATUS_NOTIFICATION_PARAMS = Members(
    "tasks.FailedTaskStatusNotificationParams",
    required=("status", "createdAt", "error", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
)
GET_TASK_REQUEST = Members(
    "tasks.GetTaskRequest",
    required=("jsonrpc", "id", "method", "params"),
    barred={"result": None, "error": None},
)
GET_TASK_REQUEST_PARAMS = Members(
    "tasks.GetTaskRequestParams", required=("taskId",), optional=("_meta",)
)
INPUT_REQUIRED_GET_TASK_RESULT = Members(
    "tasks.InputRequiredGetTaskResult",
    required=(
        "resultType",
        "status",
        "createdAt",
        "inputRequests",
        "lastUpdatedAt",
        "taskId",
        "ttlMs",
    ),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
    cautious={"resultType": "complete"},
)
INPUT_REQUIRED_TASK = Members(
    "tasks.InputRequiredTask",
    required=("status", "createdAt", "inputRequests", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage"),
)
INPUT_REQUIRED_TASK_STATUS_NOTIFICATION_PARAMS = Members(
    "tasks.InputRequiredTaskStatusNotificationParams",
    required=("status", "createdAt", "inputRequests", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
)
TASK = Members(
    "tasks.Task",
    required=("createdAt", "lastUpdatedAt", "status", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage"),
)
TASK_STATUS_NOTIFICATION = Members(
    "tasks.TaskStatusNotification",
    required=("jsonrpc", "method", "params"),
    barred={"id": None, "result": None, "error": None},
)
TASK_SUBSCRIPTION_ACKNOWLEDGED_NOTIFICATIONS = Members(
    "tasks.TaskSubscriptionAcknowledgedNotifications", optional=("taskIds",)
)
TASK_SUBSCRIPTION_NOTIFICATIONS = Members(
    "tasks.TaskSubscriptionNotifications", optional=("taskIds",)
)
UPDATE_TASK_REQUEST = Members(
    "tasks.UpdateTaskRequest",
    required=("jsonrpc", "id", "method", "params"),
    barred={"result": None, "error": None},
)
UPDATE_TASK_REQUEST_PARAMS = Members(
    "tasks.UpdateTaskRequestParams", required=("inputResponses", "taskId"), optional=("_meta",)
)
UPDATE_TASK_RESULT = Members(
    "tasks.UpdateTaskResult",
    required=("resultType",),
    optional=("_meta",),
    cautious={"resultType": "complete"},
)
WORKING_GET_TASK_RESULT = Members(
    "tasks.WorkingGetTaskResult",
    required=("resultType", "status", "createdAt", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
    cautious={"resultType": "complete"},
)
WORKING_TASK = Members(
    "tasks.WorkingTask",
    required=("status", "createdAt", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage"),
)
WORKING_TASK_STATUS_NOTIFICATION_PARAMS = Members(
    "tasks.WorkingTaskStatusNotificationParams",
    required=("status", "createdAt", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
)
