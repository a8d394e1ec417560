# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The members of each model at 2026-07-28 (extension: tasks)."""

from ..._members import Members

CANCEL_TASK_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"), barred={"result": None, "error": None}
)
CANCEL_TASK_REQUEST_PARAMS = Members(required=("taskId", "_meta"))
CANCEL_TASK_RESULT = Members(
    required=("resultType",), optional=("_meta",), cautious={"resultType": "complete"}
)
CANCELLED_GET_TASK_RESULT = Members(
    required=("resultType", "status", "createdAt", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
    cautious={"resultType": "complete"},
)
CANCELLED_TASK = Members(
    required=("status", "createdAt", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage"),
)
CANCELLED_TASK_STATUS_NOTIFICATION_PARAMS = Members(
    required=("status", "createdAt", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
)
COMPLETED_GET_TASK_RESULT = Members(
    required=("resultType", "status", "createdAt", "lastUpdatedAt", "result", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
    cautious={"resultType": "complete"},
)
COMPLETED_TASK = Members(
    required=("status", "createdAt", "lastUpdatedAt", "result", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage"),
)
COMPLETED_TASK_STATUS_NOTIFICATION_PARAMS = Members(
    required=("status", "createdAt", "lastUpdatedAt", "result", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
)
CREATE_TASK_RESULT = Members(
    required=("resultType", "createdAt", "lastUpdatedAt", "status", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
)
FAILED_GET_TASK_RESULT = Members(
    required=("resultType", "status", "createdAt", "error", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
    cautious={"resultType": "complete"},
)
FAILED_TASK = Members(
    required=("status", "createdAt", "error", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage"),
)
FAILED_TASK_STATUS_NOTIFICATION_PARAMS = Members(
    required=("status", "createdAt", "error", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
)
GET_TASK_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"), barred={"result": None, "error": None}
)
GET_TASK_REQUEST_PARAMS = Members(required=("taskId", "_meta"))
INPUT_REQUIRED_GET_TASK_RESULT = Members(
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
    required=("status", "createdAt", "inputRequests", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage"),
)
INPUT_REQUIRED_TASK_STATUS_NOTIFICATION_PARAMS = Members(
    required=("status", "createdAt", "inputRequests", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
)
TASK = Members(
    required=("createdAt", "lastUpdatedAt", "status", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage"),
)
TASK_STATUS_NOTIFICATION = Members(
    required=("jsonrpc", "method", "params"), barred={"id": None, "result": None, "error": None}
)
TASK_SUBSCRIPTION_ACKNOWLEDGED_NOTIFICATIONS = Members(optional=("taskIds",))
TASK_SUBSCRIPTION_NOTIFICATIONS = Members(optional=("taskIds",))
UPDATE_TASK_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"), barred={"result": None, "error": None}
)
UPDATE_TASK_REQUEST_PARAMS = Members(required=("inputResponses", "taskId", "_meta"))
UPDATE_TASK_RESULT = Members(
    required=("resultType",), optional=("_meta",), cautious={"resultType": "complete"}
)
WORKING_GET_TASK_RESULT = Members(
    required=("resultType", "status", "createdAt", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
    cautious={"resultType": "complete"},
)
WORKING_TASK = Members(
    required=("status", "createdAt", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage"),
)
WORKING_TASK_STATUS_NOTIFICATION_PARAMS = Members(
    required=("status", "createdAt", "lastUpdatedAt", "taskId", "ttlMs"),
    optional=("pollIntervalMs", "statusMessage", "_meta"),
)
