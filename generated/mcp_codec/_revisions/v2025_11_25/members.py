# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The members of each model at 2025-11-25."""

from ..._members import Members
from . import gaps

ANNOTATIONS = Members(optional=("audience", "lastModified", "priority"))
AUDIO_CONTENT = Members(required=("type", "data", "mimeType"), optional=("annotations", "_meta"))
BLOB_RESOURCE_CONTENTS = Members(required=("blob", "uri"), optional=("mimeType", "_meta"))
BOOLEAN_SCHEMA = Members(required=("type",), optional=("default", "description", "title"))
CALL_TOOL_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"), barred={"result": None, "error": None}
)
CALL_TOOL_REQUEST_PARAMS = Members(
    required=("name",),
    optional=("arguments", "task", "_meta"),
    lacking={
        "inputResponses": gaps.NO_CALL_TOOL_REQUEST_PARAMS_INPUT_RESPONSES,
        "requestState": gaps.NO_CALL_TOOL_REQUEST_PARAMS_REQUEST_STATE,
    },
)
CALL_TOOL_RESULT = Members(
    required=("content",),
    optional=("isError", "structuredContent", "_meta"),
    lacking={"resultType": gaps.NO_CALL_TOOL_RESULT_RESULT_TYPE},
)
CANCEL_TASK_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"), barred={"result": None, "error": None}
)
CANCEL_TASK_REQUEST_PARAMS = Members(required=("taskId",), optional=("_meta",))
CANCEL_TASK_RESULT = Members(
    required=("createdAt", "lastUpdatedAt", "status", "taskId", "ttl"),
    optional=("pollInterval", "statusMessage", "_meta"),
)
CANCELLED_NOTIFICATION = Members(
    required=("jsonrpc", "method", "params"), barred={"id": None, "result": None, "error": None}
)
CANCELLED_NOTIFICATION_PARAMS = Members(optional=("reason", "requestId", "_meta"))
CLIENT_CAPABILITIES = Members(
    optional=("elicitation", "experimental", "extensions", "roots", "sampling", "tasks")
)
CLIENT_TASK_REQUESTS = Members(optional=("elicitation", "sampling"))
CLIENT_TASKS_CAPABILITY = Members(optional=("cancel", "list", "requests"))
COMPLETE_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"), barred={"result": None, "error": None}
)
COMPLETE_REQUEST_PARAMS = Members(required=("argument", "ref"), optional=("context", "_meta"))
COMPLETE_RESULT = Members(
    required=("completion",),
    optional=("_meta",),
    lacking={"resultType": gaps.NO_COMPLETE_RESULT_RESULT_TYPE},
)
COMPLETION = Members(required=("values",), optional=("hasMore", "total"))
COMPLETION_ARGUMENT = Members(required=("name", "value"))
COMPLETION_CONTEXT = Members(optional=("arguments",))
CREATE_MESSAGE_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"),
    passing={"id": "CreateMessageRequest.id"},
    barred={"result": None, "error": None},
)
CREATE_MESSAGE_REQUEST_PARAMS = Members(
    required=("maxTokens", "messages"),
    optional=(
        "includeContext",
        "metadata",
        "modelPreferences",
        "stopSequences",
        "systemPrompt",
        "task",
        "temperature",
        "toolChoice",
        "tools",
        "_meta",
    ),
)
CREATE_MESSAGE_RESULT = Members(
    required=("content", "model", "role"), optional=("stopReason", "_meta")
)
CREATE_TASK_RESULT = Members(required=("task",), optional=("_meta",))
CUSTOM_NOTIFICATION = Members(
    required=("jsonrpc", "method"),
    optional=("params",),
    barred={"id": None, "result": None, "error": None},
)
CUSTOM_REQUEST = Members(
    required=("jsonrpc", "id", "method"),
    optional=("params",),
    barred={"result": None, "error": None},
)
ELICIT_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"),
    passing={"id": "ElicitRequest.id"},
    barred={"result": None, "error": None},
)
ELICIT_REQUEST_FORM_PARAMS = Members(
    required=("message", "requestedSchema"), optional=("mode", "task", "_meta")
)
ELICIT_REQUEST_URL_PARAMS = Members(
    required=("mode", "message", "url", "elicitationId"), optional=("task", "_meta")
)
ELICIT_RESULT = Members(required=("action",), optional=("content", "_meta"))
ELICITATION_CAPABILITY = Members(optional=("form", "url"))
ELICITATION_COMPLETE_NOTIFICATION = Members(
    required=("jsonrpc", "method", "params"), barred={"id": None, "result": None, "error": None}
)
ELICITATION_COMPLETE_NOTIFICATION_PARAMS = Members(required=("elicitationId",), optional=("_meta",))
ELICITATION_TASK_REQUESTS = Members(optional=("create",))
EMBEDDED_RESOURCE = Members(required=("type", "resource"), optional=("annotations", "_meta"))
ENUM_OPTION = Members(required=("const", "title"))
ERROR = Members(required=("code", "message"), nullable=("data",))
ERROR_RESPONSE = Members(
    required=("jsonrpc", "error"), optional=("id",), barred={"method": None, "result": None}
)
GET_PROMPT_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"), barred={"result": None, "error": None}
)
GET_PROMPT_REQUEST_PARAMS = Members(
    required=("name",),
    optional=("arguments", "_meta"),
    lacking={
        "inputResponses": gaps.NO_GET_PROMPT_REQUEST_PARAMS_INPUT_RESPONSES,
        "requestState": gaps.NO_GET_PROMPT_REQUEST_PARAMS_REQUEST_STATE,
    },
)
GET_PROMPT_RESULT = Members(
    required=("messages",),
    optional=("description", "_meta"),
    lacking={"resultType": gaps.NO_GET_PROMPT_RESULT_RESULT_TYPE},
)
GET_TASK_PAYLOAD_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"), barred={"result": None, "error": None}
)
GET_TASK_PAYLOAD_REQUEST_PARAMS = Members(required=("taskId",), optional=("_meta",))
GET_TASK_PAYLOAD_RESULT = Members(optional=("_meta",))
GET_TASK_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"), barred={"result": None, "error": None}
)
GET_TASK_REQUEST_PARAMS = Members(required=("taskId",), optional=("_meta",))
GET_TASK_RESULT = Members(
    required=("createdAt", "lastUpdatedAt", "status", "taskId", "ttl"),
    optional=("pollInterval", "statusMessage", "_meta"),
)
ICON = Members(required=("src",), optional=("mimeType", "sizes", "theme"))
IMAGE_CONTENT = Members(required=("type", "data", "mimeType"), optional=("annotations", "_meta"))
IMPLEMENTATION = Members(
    required=("name", "version"), optional=("description", "icons", "title", "websiteUrl")
)
INITIALIZE_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"), barred={"result": None, "error": None}
)
INITIALIZE_REQUEST_PARAMS = Members(
    required=("capabilities", "clientInfo", "protocolVersion"), optional=("_meta",)
)
INITIALIZE_RESULT = Members(
    required=("capabilities", "protocolVersion", "serverInfo"), optional=("instructions", "_meta")
)
INITIALIZED_NOTIFICATION = Members(
    required=("jsonrpc", "method"),
    optional=("params",),
    barred={"id": None, "result": None, "error": None},
)
LEGACY_TITLED_ENUM_SCHEMA = Members(
    required=("type", "enum"), optional=("default", "description", "enumNames", "title")
)
LIST_PROMPTS_REQUEST = Members(
    required=("jsonrpc", "id", "method"),
    optional=("params",),
    barred={"result": None, "error": None},
)
LIST_PROMPTS_RESULT = Members(
    required=("prompts",),
    optional=("nextCursor", "_meta"),
    lacking={
        "resultType": gaps.NO_LIST_PROMPTS_RESULT_RESULT_TYPE,
        "cacheScope": gaps.NO_LIST_PROMPTS_RESULT_CACHE_SCOPE,
        "ttlMs": gaps.NO_LIST_PROMPTS_RESULT_TTL_MS,
    },
)
LIST_RESOURCE_TEMPLATES_REQUEST = Members(
    required=("jsonrpc", "id", "method"),
    optional=("params",),
    barred={"result": None, "error": None},
)
LIST_RESOURCE_TEMPLATES_RESULT = Members(
    required=("resourceTemplates",),
    optional=("nextCursor", "_meta"),
    lacking={
        "resultType": gaps.NO_LIST_RESOURCE_TEMPLATES_RESULT_RESULT_TYPE,
        "cacheScope": gaps.NO_LIST_RESOURCE_TEMPLATES_RESULT_CACHE_SCOPE,
        "ttlMs": gaps.NO_LIST_RESOURCE_TEMPLATES_RESULT_TTL_MS,
    },
)
LIST_RESOURCES_REQUEST = Members(
    required=("jsonrpc", "id", "method"),
    optional=("params",),
    barred={"result": None, "error": None},
)
LIST_RESOURCES_RESULT = Members(
    required=("resources",),
    optional=("nextCursor", "_meta"),
    lacking={
        "resultType": gaps.NO_LIST_RESOURCES_RESULT_RESULT_TYPE,
        "cacheScope": gaps.NO_LIST_RESOURCES_RESULT_CACHE_SCOPE,
        "ttlMs": gaps.NO_LIST_RESOURCES_RESULT_TTL_MS,
    },
)
LIST_ROOTS_REQUEST = Members(
    required=("jsonrpc", "id", "method"),
    optional=("params",),
    passing={"id": "ListRootsRequest.id"},
    barred={"result": None, "error": None},
)
LIST_ROOTS_RESULT = Members(required=("roots",), optional=("_meta",))
LIST_TASKS_REQUEST = Members(
    required=("jsonrpc", "id", "method"),
    optional=("params",),
    barred={"result": None, "error": None},
)
LIST_TASKS_RESULT = Members(required=("tasks",), optional=("nextCursor", "_meta"))
LIST_TOOLS_REQUEST = Members(
    required=("jsonrpc", "id", "method"),
    optional=("params",),
    barred={"result": None, "error": None},
)
LIST_TOOLS_RESULT = Members(
    required=("tools",),
    optional=("nextCursor", "_meta"),
    lacking={
        "resultType": gaps.NO_LIST_TOOLS_RESULT_RESULT_TYPE,
        "cacheScope": gaps.NO_LIST_TOOLS_RESULT_CACHE_SCOPE,
        "ttlMs": gaps.NO_LIST_TOOLS_RESULT_TTL_MS,
    },
)
LOGGING_MESSAGE_NOTIFICATION = Members(
    required=("jsonrpc", "method", "params"), barred={"id": None, "result": None, "error": None}
)
LOGGING_MESSAGE_NOTIFICATION_PARAMS = Members(
    required=("data", "level"), optional=("logger", "_meta")
)
MODEL_HINT = Members(optional=("name",))
MODEL_PREFERENCES = Members(
    optional=("costPriority", "hints", "intelligencePriority", "speedPriority")
)
NOTIFICATION_META_OBJECT = Members(
    lacking={
        "io.modelcontextprotocol/subscriptionId": gaps.NO_NOTIFICATION_META_OBJECT_SUBSCRIPTION_ID
    }
)
NOTIFICATION_PARAMS = Members(optional=("_meta",))
NUMBER_SCHEMA = Members(
    required=("type",), optional=("default", "description", "maximum", "minimum", "title")
)
PAGINATED_REQUEST_PARAMS = Members(optional=("cursor", "_meta"))
PING_REQUEST = Members(
    required=("jsonrpc", "id", "method"),
    optional=("params",),
    barred={"result": None, "error": None},
)
PROGRESS_NOTIFICATION = Members(
    required=("jsonrpc", "method", "params"), barred={"id": None, "result": None, "error": None}
)
PROGRESS_NOTIFICATION_PARAMS = Members(
    required=("progress", "progressToken"), optional=("message", "total", "_meta")
)
PROMPT = Members(
    required=("name",), optional=("arguments", "description", "icons", "title", "_meta")
)
PROMPT_ARGUMENT = Members(required=("name",), optional=("description", "required", "title"))
PROMPT_LIST_CHANGED_NOTIFICATION = Members(
    required=("jsonrpc", "method"),
    optional=("params",),
    barred={"id": None, "result": None, "error": None},
)
PROMPT_MESSAGE = Members(required=("content", "role"))
PROMPT_REFERENCE = Members(required=("type", "name"), optional=("title",))
PROMPTS_CAPABILITY = Members(optional=("listChanged",))
READ_RESOURCE_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"), barred={"result": None, "error": None}
)
READ_RESOURCE_REQUEST_PARAMS = Members(
    required=("uri",),
    optional=("_meta",),
    lacking={
        "inputResponses": gaps.NO_READ_RESOURCE_REQUEST_PARAMS_INPUT_RESPONSES,
        "requestState": gaps.NO_READ_RESOURCE_REQUEST_PARAMS_REQUEST_STATE,
    },
)
READ_RESOURCE_RESULT = Members(
    required=("contents",),
    optional=("_meta",),
    lacking={
        "resultType": gaps.NO_READ_RESOURCE_RESULT_RESULT_TYPE,
        "cacheScope": gaps.NO_READ_RESOURCE_RESULT_CACHE_SCOPE,
        "ttlMs": gaps.NO_READ_RESOURCE_RESULT_TTL_MS,
    },
)
RELATED_TASK_METADATA = Members(required=("taskId",))
REQUEST_META_OBJECT = Members(
    optional=("progressToken",),
    lacking={
        "io.modelcontextprotocol/clientCapabilities": gaps.NO_REQUEST_META_OBJECT_CLIENT_CAPABILITIES,
        "io.modelcontextprotocol/clientInfo": gaps.NO_REQUEST_META_OBJECT_CLIENT_INFO,
        "io.modelcontextprotocol/logLevel": gaps.NO_REQUEST_META_OBJECT_LOG_LEVEL,
        "io.modelcontextprotocol/protocolVersion": gaps.NO_REQUEST_META_OBJECT_PROTOCOL_VERSION,
    },
)
REQUEST_PARAMS = Members(optional=("_meta",))
REQUESTED_SCHEMA = Members(required=("type", "properties"), optional=("required", "$schema"))
RESOURCE = Members(
    required=("name", "uri"),
    optional=("annotations", "description", "icons", "mimeType", "size", "title", "_meta"),
)
RESOURCE_LINK = Members(
    required=("type", "name", "uri"),
    optional=("annotations", "description", "icons", "mimeType", "size", "title", "_meta"),
)
RESOURCE_LIST_CHANGED_NOTIFICATION = Members(
    required=("jsonrpc", "method"),
    optional=("params",),
    barred={"id": None, "result": None, "error": None},
)
RESOURCE_TEMPLATE = Members(
    required=("name", "uriTemplate"),
    optional=("annotations", "description", "icons", "mimeType", "title", "_meta"),
)
RESOURCE_TEMPLATE_REFERENCE = Members(required=("type", "uri"))
RESOURCE_UPDATED_NOTIFICATION = Members(
    required=("jsonrpc", "method", "params"), barred={"id": None, "result": None, "error": None}
)
RESOURCE_UPDATED_NOTIFICATION_PARAMS = Members(required=("uri",), optional=("_meta",))
RESOURCES_CAPABILITY = Members(optional=("listChanged", "subscribe"))
RESULT = Members(optional=("_meta",), lacking={"resultType": gaps.NO_RESULT_RESULT_TYPE})
RESULT_META_OBJECT = Members(
    lacking={"io.modelcontextprotocol/serverInfo": gaps.NO_RESULT_META_OBJECT_SERVER_INFO}
)
ROOT = Members(required=("uri",), optional=("name", "_meta"))
ROOTS_CAPABILITY = Members(
    optional=("listChanged",), passing={"listChanged": "RootsCapability.listChanged"}
)
ROOTS_LIST_CHANGED_NOTIFICATION = Members(
    required=("jsonrpc", "method"),
    optional=("params",),
    barred={"id": None, "result": None, "error": None},
)
SAMPLING_CAPABILITY = Members(optional=("context", "tools"))
SAMPLING_MESSAGE = Members(required=("content", "role"), optional=("_meta",))
SAMPLING_TASK_REQUESTS = Members(optional=("createMessage",))
SERVER_CAPABILITIES = Members(
    optional=(
        "completions",
        "experimental",
        "extensions",
        "logging",
        "prompts",
        "resources",
        "tasks",
        "tools",
    )
)
SERVER_TASK_REQUESTS = Members(optional=("tools",))
SERVER_TASKS_CAPABILITY = Members(optional=("cancel", "list", "requests"))
SET_LEVEL_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"), barred={"result": None, "error": None}
)
SET_LEVEL_REQUEST_PARAMS = Members(required=("level",), optional=("_meta",))
STRING_SCHEMA = Members(
    required=("type",),
    optional=("default", "description", "format", "maxLength", "minLength", "title"),
)
SUBSCRIBE_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"), barred={"result": None, "error": None}
)
SUBSCRIBE_REQUEST_PARAMS = Members(required=("uri",), optional=("_meta",))
TASK = Members(
    required=("createdAt", "lastUpdatedAt", "status", "taskId", "ttl"),
    optional=("pollInterval", "statusMessage"),
)
TASK_METADATA = Members(optional=("ttl",))
TASK_STATUS_NOTIFICATION = Members(
    required=("jsonrpc", "method", "params"), barred={"id": None, "result": None, "error": None}
)
TASK_STATUS_NOTIFICATION_PARAMS = Members(
    required=("createdAt", "lastUpdatedAt", "status", "taskId", "ttl"),
    optional=("pollInterval", "statusMessage", "_meta"),
)
TEXT_CONTENT = Members(required=("type", "text"), optional=("annotations", "_meta"))
TEXT_RESOURCE_CONTENTS = Members(required=("text", "uri"), optional=("mimeType", "_meta"))
TITLED_ENUM_ITEMS = Members(required=("anyOf",))
TITLED_MULTI_SELECT_ENUM_SCHEMA = Members(
    required=("type", "items"), optional=("default", "description", "maxItems", "minItems", "title")
)
TITLED_SINGLE_SELECT_ENUM_SCHEMA = Members(
    required=("type", "oneOf"), optional=("default", "description", "title")
)
TOOL = Members(
    required=("inputSchema", "name"),
    optional=("annotations", "description", "execution", "icons", "outputSchema", "title", "_meta"),
)
TOOL_ANNOTATIONS = Members(
    optional=("destructiveHint", "idempotentHint", "openWorldHint", "readOnlyHint", "title")
)
TOOL_CHOICE = Members(optional=("mode",))
TOOL_EXECUTION = Members(optional=("taskSupport",))
TOOL_LIST_CHANGED_NOTIFICATION = Members(
    required=("jsonrpc", "method"),
    optional=("params",),
    barred={"id": None, "result": None, "error": None},
)
TOOL_RESULT_CONTENT = Members(
    required=("type", "content", "toolUseId"), optional=("isError", "structuredContent", "_meta")
)
TOOL_TASK_REQUESTS = Members(optional=("call",))
TOOL_USE_CONTENT = Members(required=("type", "id", "input", "name"), optional=("_meta",))
TOOLS_CAPABILITY = Members(optional=("listChanged",))
URL_ELICITATION_REQUIRED_ERROR_DATA = Members(required=("elicitations",))
UNSUBSCRIBE_REQUEST = Members(
    required=("jsonrpc", "id", "method", "params"), barred={"result": None, "error": None}
)
UNSUBSCRIBE_REQUEST_PARAMS = Members(required=("uri",), optional=("_meta",))
UNTITLED_ENUM_ITEMS = Members(required=("type", "enum"))
UNTITLED_MULTI_SELECT_ENUM_SCHEMA = Members(
    required=("type", "items"), optional=("default", "description", "maxItems", "minItems", "title")
)
UNTITLED_SINGLE_SELECT_ENUM_SCHEMA = Members(
    required=("type", "enum"), optional=("default", "description", "title")
)
