# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The method that plays each part in a conversation. A revision may lack any of them."""

from typing import Final

HANDSHAKE: Final = "initialize"
READY: Final = "notifications/initialized"
DISCOVER: Final = "server/discover"
PING: Final = "ping"
CANCELLED: Final = "notifications/cancelled"
PROGRESS: Final = "notifications/progress"
LOG: Final = "notifications/message"
SET_LOG_LEVEL: Final = "logging/setLevel"
LISTEN: Final = "subscriptions/listen"
ACKNOWLEDGED: Final = "notifications/subscriptions/acknowledged"
SUBSCRIBE: Final = "resources/subscribe"
UNSUBSCRIBE: Final = "resources/unsubscribe"
LIST_TOOLS: Final = "tools/list"
CALL_TOOL: Final = "tools/call"
TOOLS_CHANGED: Final = "notifications/tools/list_changed"
GET_PROMPT: Final = "prompts/get"
READ_RESOURCE: Final = "resources/read"
RESOURCE_UPDATED: Final = "notifications/resources/updated"
COMPLETE: Final = "completion/complete"
SAMPLE: Final = "sampling/createMessage"
ELICIT: Final = "elicitation/create"
ELICITATION_COMPLETE: Final = "notifications/elicitation/complete"
LIST_ROOTS: Final = "roots/list"
ROOTS_CHANGED: Final = "notifications/roots/list_changed"
TASK_GET: Final = "tasks/get"
TASK_RESULT: Final = "tasks/result"
TASK_CANCEL: Final = "tasks/cancel"
TASK_LIST: Final = "tasks/list"
TASK_UPDATE: Final = "tasks/update"
TASK_STATUS: Final = "notifications/tasks/status"
TASK_CHANGED: Final = "notifications/tasks"

# The methods of each kind. A nested one may travel inside a result.
RETRIED: Final[frozenset[str]] = frozenset(["prompts/get", "resources/read", "tools/call"])
TASK_AUGMENTED: Final[frozenset[str]] = frozenset(
    ["elicitation/create", "sampling/createMessage", "tools/call"]
)
PAGED: Final[frozenset[str]] = frozenset(
    ["prompts/list", "resources/list", "resources/templates/list", "tasks/list", "tools/list"]
)
NESTED: Final[frozenset[str]] = frozenset(
    ["elicitation/create", "roots/list", "sampling/createMessage"]
)
