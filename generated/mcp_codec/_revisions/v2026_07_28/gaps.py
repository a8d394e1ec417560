# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""How 2026-07-28 differs from other revisions, and what a writer does about it."""

from ..._codec import rewrites
from ..._codec.gaps import Gap, Remedy
from ..._core.context import BOOKKEEPING, CONTENT, HINT, REWRITE

NARROWER_COMPLETION_VALUES = Gap(
    "Completion.values",
    cause="a list of more than 100 values is not allowed here",
    advice="Change the value for this peer.",
    key="values",
    field="values",
    remedies=(
        Remedy(CONTENT, "send the first 100 and set hasMore", rewrites.first_hundred_values),
    ),
)

NARROWER_TOOL_INPUT_SCHEMA = Gap(
    "Tool.inputSchema",
    cause="this form of input schema is allowed only in other revisions",
    advice="Change the value for this peer.",
    key="inputSchema",
    field="input_schema",
    remedies=(
        Remedy(
            REWRITE, "write the equivalent object schemas", rewrites.input_schema_without_booleans
        ),
    ),
)

NARROWER_TOOL_OUTPUT_SCHEMA = Gap(
    "Tool.outputSchema",
    cause="this form of output schema is allowed only in other revisions",
    advice="Change the value for this peer.",
    key="outputSchema",
    field="output_schema",
    remedies=(
        Remedy(
            REWRITE, "write the equivalent object schemas", rewrites.output_schema_without_booleans
        ),
        Remedy(HINT, "leave it out"),
    ),
)

NO_BATCH = Gap(
    "Batch",
    cause="a batch exists only at 2025-03-26",
    advice="Send each of its items as a frame of its own.",
)

NO_CALL_TOOL_REQUEST_PARAMS_TASK = Gap(
    "CallToolRequestParams.task",
    cause="CallToolRequestParams.task exists only at 2025-11-25",
    advice='Check codec.supports(CallToolRequestParams, "task") first.',
    key="task",
    field="task",
)

NO_CLIENT_CAPABILITIES_TASKS = Gap(
    "ClientCapabilities.tasks",
    cause="ClientCapabilities.tasks exists only at 2025-11-25",
    advice='Check codec.supports(ClientCapabilities, "tasks") first.',
    key="tasks",
    field="tasks",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_CREATE_MESSAGE_REQUEST_ID = Gap(
    "CreateMessageRequest.id",
    cause="CreateMessageRequest.id ended with 2025-11-25",
    advice='Check codec.supports(CreateMessageRequest, "id") first.',
    key="id",
    field="id",
    remedies=(Remedy(REWRITE, "leave it out, since the key in inputRequests names the request"),),
)

NO_CREATE_MESSAGE_REQUEST_JSONRPC = Gap(
    "CreateMessageRequest.jsonrpc",
    cause="CreateMessageRequest.jsonrpc ended with 2025-11-25",
    advice='Check codec.supports(CreateMessageRequest, "jsonrpc") first.',
    key="jsonrpc",
    field="jsonrpc",
    remedies=(Remedy(BOOKKEEPING, "leave it out"),),
)

NO_CREATE_MESSAGE_REQUEST_PARAMS_META = Gap(
    "CreateMessageRequestParams._meta",
    cause="CreateMessageRequestParams._meta ended with 2025-11-25",
    advice='Check codec.supports(CreateMessageRequestParams, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_CREATE_MESSAGE_REQUEST_PARAMS_TASK = Gap(
    "CreateMessageRequestParams.task",
    cause="CreateMessageRequestParams.task exists only at 2025-11-25",
    advice='Check codec.supports(CreateMessageRequestParams, "task") first.',
    key="task",
    field="task",
)

NO_CREATE_TASK_RESULT = Gap(
    "CreateTaskResult",
    cause="CreateTaskResult exists only at 2025-11-25",
    advice="Check codec.supports(CreateTaskResult) first.",
)

NO_ELICITATION_CREATE = Gap(
    "elicitation/create",
    cause="elicitation/create exists only at 2025-06-18 and 2025-11-25",
    advice="Check codec.supports first. A revision with InputRequiredResult carries the request in its input_requests, and the result in the input_responses of the retry.",
)

NO_ELICIT_REQUEST_FORM_PARAMS_META = Gap(
    "ElicitRequestFormParams._meta",
    cause="ElicitRequestFormParams._meta exists only at 2025-06-18 and 2025-11-25",
    advice='Check codec.supports(ElicitRequestFormParams, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_ELICIT_REQUEST_FORM_PARAMS_TASK = Gap(
    "ElicitRequestFormParams.task",
    cause="ElicitRequestFormParams.task exists only at 2025-11-25",
    advice='Check codec.supports(ElicitRequestFormParams, "task") first.',
    key="task",
    field="task",
)

NO_ELICIT_REQUEST_ID = Gap(
    "ElicitRequest.id",
    cause="ElicitRequest.id exists only at 2025-06-18 and 2025-11-25",
    advice='Check codec.supports(ElicitRequest, "id") first.',
    key="id",
    field="id",
    remedies=(Remedy(REWRITE, "leave it out, since the key in inputRequests names the request"),),
)

NO_ELICIT_REQUEST_JSONRPC = Gap(
    "ElicitRequest.jsonrpc",
    cause="ElicitRequest.jsonrpc exists only at 2025-06-18 and 2025-11-25",
    advice='Check codec.supports(ElicitRequest, "jsonrpc") first.',
    key="jsonrpc",
    field="jsonrpc",
    remedies=(Remedy(BOOKKEEPING, "leave it out"),),
)

NO_ELICIT_REQUEST_URL_PARAMS_ELICITATION_ID = Gap(
    "ElicitRequestURLParams.elicitationId",
    cause="ElicitRequestURLParams.elicitationId exists only at 2025-11-25",
    advice='Check codec.supports(ElicitRequestURLParams, "elicitation_id") first.',
    key="elicitationId",
    field="elicitation_id",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_ELICIT_REQUEST_URL_PARAMS_META = Gap(
    "ElicitRequestURLParams._meta",
    cause="ElicitRequestURLParams._meta exists only at 2025-11-25",
    advice='Check codec.supports(ElicitRequestURLParams, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_ELICIT_REQUEST_URL_PARAMS_TASK = Gap(
    "ElicitRequestURLParams.task",
    cause="ElicitRequestURLParams.task exists only at 2025-11-25",
    advice='Check codec.supports(ElicitRequestURLParams, "task") first.',
    key="task",
    field="task",
)

NO_ELICIT_RESULT_META = Gap(
    "ElicitResult._meta",
    cause="ElicitResult._meta exists only at 2025-06-18 and 2025-11-25",
    advice='Check codec.supports(ElicitResult, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_INITIALIZE = Gap(
    "initialize",
    cause="initialize ended with 2025-11-25",
    advice="Open with initialize where codec.supports it, and otherwise with server/discover.",
)

NO_LIST_ROOTS_REQUEST_ID = Gap(
    "ListRootsRequest.id",
    cause="ListRootsRequest.id ended with 2025-11-25",
    advice='Check codec.supports(ListRootsRequest, "id") first.',
    key="id",
    field="id",
    remedies=(Remedy(REWRITE, "leave it out, since the key in inputRequests names the request"),),
)

NO_LIST_ROOTS_REQUEST_JSONRPC = Gap(
    "ListRootsRequest.jsonrpc",
    cause="ListRootsRequest.jsonrpc ended with 2025-11-25",
    advice='Check codec.supports(ListRootsRequest, "jsonrpc") first.',
    key="jsonrpc",
    field="jsonrpc",
    remedies=(Remedy(BOOKKEEPING, "leave it out"),),
)

NO_LIST_ROOTS_RESULT_META = Gap(
    "ListRootsResult._meta",
    cause="ListRootsResult._meta ended with 2025-11-25",
    advice='Check codec.supports(ListRootsResult, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_LOGGING_SET_LEVEL = Gap(
    "logging/setLevel",
    cause="logging/setLevel ended with 2025-11-25",
    advice="Set log_level in the meta of each request instead.",
)

NO_NOTIFICATIONS_ELICITATION_COMPLETE = Gap(
    "notifications/elicitation/complete",
    cause="notifications/elicitation/complete exists only at 2025-11-25",
    advice='Check codec.supports("notifications/elicitation/complete") first.',
)

NO_NOTIFICATIONS_INITIALIZED = Gap(
    "notifications/initialized",
    cause="notifications/initialized ended with 2025-11-25",
    advice="Open with initialize where codec.supports it, and otherwise with server/discover.",
)

NO_NOTIFICATIONS_PROGRESS = Gap(
    "notifications/progress",
    cause="notifications/progress from a client ended with 2025-11-25",
    advice="Do not send it.",
)

NO_NOTIFICATIONS_ROOTS_LIST_CHANGED = Gap(
    "notifications/roots/list_changed",
    cause="notifications/roots/list_changed ended with 2025-11-25",
    advice='Check codec.supports("notifications/roots/list_changed") first.',
)

NO_NOTIFICATIONS_TASKS_STATUS = Gap(
    "notifications/tasks/status",
    cause="notifications/tasks/status exists only at 2025-11-25",
    advice='Check codec.supports("notifications/tasks/status") first.',
)

NO_PING = Gap(
    "ping",
    cause="ping ended with 2025-11-25",
    advice='Check codec.supports("ping") first.',
)

NO_REQUEST_META_OBJECT_CLIENT_CAPABILITIES = Gap(
    "RequestMetaObject.io.modelcontextprotocol/clientCapabilities",
    cause="RequestMetaObject.io.modelcontextprotocol/clientCapabilities is not allowed here",
    advice='Check codec.supports(RequestMetaObject, "client_capabilities") first.',
    key="io.modelcontextprotocol/clientCapabilities",
    field="client_capabilities",
    remedies=(
        Remedy(REWRITE, "leave it out, as it declares nothing", rewrites.if_nothing_is_declared),
        Remedy(HINT, "leave it out"),
    ),
)

NO_REQUEST_META_OBJECT_CLIENT_INFO = Gap(
    "RequestMetaObject.io.modelcontextprotocol/clientInfo",
    cause="RequestMetaObject.io.modelcontextprotocol/clientInfo is not allowed here",
    advice='Check codec.supports(RequestMetaObject, "client_info") first.',
    key="io.modelcontextprotocol/clientInfo",
    field="client_info",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_REQUEST_META_OBJECT_LOG_LEVEL = Gap(
    "RequestMetaObject.io.modelcontextprotocol/logLevel",
    cause="RequestMetaObject.io.modelcontextprotocol/logLevel is not allowed here",
    advice='Check codec.supports(RequestMetaObject, "log_level") first.',
    key="io.modelcontextprotocol/logLevel",
    field="log_level",
    remedies=(Remedy(CONTENT, "leave it out; send logging/setLevel to get the logs"),),
)

NO_REQUEST_META_OBJECT_PROGRESS_TOKEN = Gap(
    "RequestMetaObject.progressToken",
    cause="RequestMetaObject.progressToken is not allowed here",
    advice='Check codec.supports(RequestMetaObject, "progress_token") first.',
    key="progressToken",
    field="progress_token",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_REQUEST_META_OBJECT_PROTOCOL_VERSION = Gap(
    "RequestMetaObject.io.modelcontextprotocol/protocolVersion",
    cause="RequestMetaObject.io.modelcontextprotocol/protocolVersion is not allowed here",
    advice='Check codec.supports(RequestMetaObject, "protocol_version") first.',
    key="io.modelcontextprotocol/protocolVersion",
    field="protocol_version",
    remedies=(Remedy(BOOKKEEPING, "leave it out"),),
)

NO_RESOURCES_SUBSCRIBE = Gap(
    "resources/subscribe",
    cause="resources/subscribe ended with 2025-11-25",
    advice="Use resources/subscribe where codec.supports it, and otherwise subscriptions/listen.",
)

NO_RESOURCES_UNSUBSCRIBE = Gap(
    "resources/unsubscribe",
    cause="resources/unsubscribe ended with 2025-11-25",
    advice="Use resources/subscribe where codec.supports it, and otherwise subscriptions/listen.",
)

NO_RESULT_META_OBJECT_SERVER_INFO = Gap(
    "ResultMetaObject.io.modelcontextprotocol/serverInfo",
    cause="ResultMetaObject.io.modelcontextprotocol/serverInfo is not allowed here",
    advice='Check codec.supports(ResultMetaObject, "server_info") first.',
    key="io.modelcontextprotocol/serverInfo",
    field="server_info",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_ROOTS_CAPABILITY_LIST_CHANGED = Gap(
    "RootsCapability.listChanged",
    cause="RootsCapability.listChanged ended with 2025-11-25",
    advice='Check codec.supports(RootsCapability, "list_changed") first.',
    key="listChanged",
    field="list_changed",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_ROOTS_LIST = Gap(
    "roots/list",
    cause="roots/list ended with 2025-11-25",
    advice="Check codec.supports first. A revision with InputRequiredResult carries the request in its input_requests, and the result in the input_responses of the retry.",
)

NO_SAMPLING_CREATE_MESSAGE = Gap(
    "sampling/createMessage",
    cause="sampling/createMessage ended with 2025-11-25",
    advice="Check codec.supports first. A revision with InputRequiredResult carries the request in its input_requests, and the result in the input_responses of the retry.",
)

NO_SERVER_CAPABILITIES_TASKS = Gap(
    "ServerCapabilities.tasks",
    cause="ServerCapabilities.tasks exists only at 2025-11-25",
    advice='Check codec.supports(ServerCapabilities, "tasks") first.',
    key="tasks",
    field="tasks",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_TASKS_CANCEL = Gap(
    "tasks/cancel",
    cause="tasks/cancel exists only at 2025-11-25",
    advice='Check codec.supports("tasks/cancel") first.',
)

NO_TASKS_GET = Gap(
    "tasks/get",
    cause="tasks/get exists only at 2025-11-25",
    advice='Check codec.supports("tasks/get") first.',
)

NO_TASKS_LIST = Gap(
    "tasks/list",
    cause="tasks/list exists only at 2025-11-25",
    advice='Check codec.supports("tasks/list") first.',
)

NO_TASKS_RESULT = Gap(
    "tasks/result",
    cause="tasks/result exists only at 2025-11-25",
    advice='Check codec.supports("tasks/result") first.',
)

NO_TOOL_EXECUTION = Gap(
    "Tool.execution",
    cause="Tool.execution exists only at 2025-11-25",
    advice='Check codec.supports(Tool, "execution") first.',
    key="execution",
    field="execution",
    remedies=(
        Remedy(
            CONTENT,
            "list the tool without saying that it runs only as a task",
            rewrites.if_tasks_are_required,
        ),
        Remedy(HINT, "leave it out"),
    ),
)

NO_UNKNOWN_CONTENT = Gap(
    "UnknownContent",
    cause="content of an unknown type is not allowed here",
    advice="Leave the block out.",
    remedies=(Remedy(CONTENT, "send a line of text in its place", rewrites.as_placeholder_text),),
)

NO_UNKNOWN_CONTENT_IN_CREATE_MESSAGE_RESULT_CONTENT = Gap(
    "UnknownContent",
    cause="content of an unknown type is not allowed here",
    advice="Leave the block out.",
)

REQUIRED_CALL_TOOL_REQUEST_PARAMS_META = Gap(
    "CallToolRequestParams._meta",
    cause="CallToolRequestParams._meta is required from 2026-07-28 on",
    advice="Set meta.",
    key="_meta",
    field="meta",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_CANCELLED_NOTIFICATION_PARAMS = Gap(
    "CancelledNotification.params",
    cause="CancelledNotification.params is required from 2024-11-05 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_CANCELLED_NOTIFICATION_PARAMS_REQUEST_ID = Gap(
    "CancelledNotificationParams.requestId",
    cause="CancelledNotificationParams.requestId is required at 2024-11-05, 2025-03-26, 2025-06-18 and 2026-07-28",
    advice="Set request_id to the id of the request to cancel.",
    key="requestId",
    field="request_id",
)

REQUIRED_COMPLETE_REQUEST_PARAMS_META = Gap(
    "CompleteRequestParams._meta",
    cause="CompleteRequestParams._meta is required from 2026-07-28 on",
    advice="Set meta.",
    key="_meta",
    field="meta",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_DISCOVER_REQUEST_PARAMS = Gap(
    "DiscoverRequest.params",
    cause="DiscoverRequest.params is required from 2026-07-28 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_DISCOVER_RESULT_CACHE_SCOPE = Gap(
    "DiscoverResult.cacheScope",
    cause="DiscoverResult.cacheScope is required from 2026-07-28 on",
    advice="Set cache_scope.",
    key="cacheScope",
    field="cache_scope",
    remedies=(Remedy(REWRITE, 'write "private"'),),
)

REQUIRED_DISCOVER_RESULT_TTL_MS = Gap(
    "DiscoverResult.ttlMs",
    cause="DiscoverResult.ttlMs is required from 2026-07-28 on",
    advice="Set ttl_ms.",
    key="ttlMs",
    field="ttl_ms",
    remedies=(Remedy(REWRITE, "write 0"),),
)

REQUIRED_GET_PROMPT_REQUEST_PARAMS_META = Gap(
    "GetPromptRequestParams._meta",
    cause="GetPromptRequestParams._meta is required from 2026-07-28 on",
    advice="Set meta.",
    key="_meta",
    field="meta",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_LIST_PROMPTS_REQUEST_PARAMS = Gap(
    "ListPromptsRequest.params",
    cause="ListPromptsRequest.params is required from 2026-07-28 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_LIST_PROMPTS_RESULT_CACHE_SCOPE = Gap(
    "ListPromptsResult.cacheScope",
    cause="ListPromptsResult.cacheScope is required from 2026-07-28 on",
    advice="Set cache_scope.",
    key="cacheScope",
    field="cache_scope",
    remedies=(Remedy(REWRITE, 'write "private"'),),
)

REQUIRED_LIST_PROMPTS_RESULT_TTL_MS = Gap(
    "ListPromptsResult.ttlMs",
    cause="ListPromptsResult.ttlMs is required from 2026-07-28 on",
    advice="Set ttl_ms.",
    key="ttlMs",
    field="ttl_ms",
    remedies=(Remedy(REWRITE, "write 0"),),
)

REQUIRED_LIST_RESOURCES_REQUEST_PARAMS = Gap(
    "ListResourcesRequest.params",
    cause="ListResourcesRequest.params is required from 2026-07-28 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_LIST_RESOURCES_RESULT_CACHE_SCOPE = Gap(
    "ListResourcesResult.cacheScope",
    cause="ListResourcesResult.cacheScope is required from 2026-07-28 on",
    advice="Set cache_scope.",
    key="cacheScope",
    field="cache_scope",
    remedies=(Remedy(REWRITE, 'write "private"'),),
)

REQUIRED_LIST_RESOURCES_RESULT_TTL_MS = Gap(
    "ListResourcesResult.ttlMs",
    cause="ListResourcesResult.ttlMs is required from 2026-07-28 on",
    advice="Set ttl_ms.",
    key="ttlMs",
    field="ttl_ms",
    remedies=(Remedy(REWRITE, "write 0"),),
)

REQUIRED_LIST_RESOURCE_TEMPLATES_REQUEST_PARAMS = Gap(
    "ListResourceTemplatesRequest.params",
    cause="ListResourceTemplatesRequest.params is required from 2026-07-28 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_LIST_RESOURCE_TEMPLATES_RESULT_CACHE_SCOPE = Gap(
    "ListResourceTemplatesResult.cacheScope",
    cause="ListResourceTemplatesResult.cacheScope is required from 2026-07-28 on",
    advice="Set cache_scope.",
    key="cacheScope",
    field="cache_scope",
    remedies=(Remedy(REWRITE, 'write "private"'),),
)

REQUIRED_LIST_RESOURCE_TEMPLATES_RESULT_TTL_MS = Gap(
    "ListResourceTemplatesResult.ttlMs",
    cause="ListResourceTemplatesResult.ttlMs is required from 2026-07-28 on",
    advice="Set ttl_ms.",
    key="ttlMs",
    field="ttl_ms",
    remedies=(Remedy(REWRITE, "write 0"),),
)

REQUIRED_LIST_TOOLS_REQUEST_PARAMS = Gap(
    "ListToolsRequest.params",
    cause="ListToolsRequest.params is required from 2026-07-28 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_LIST_TOOLS_RESULT_CACHE_SCOPE = Gap(
    "ListToolsResult.cacheScope",
    cause="ListToolsResult.cacheScope is required from 2026-07-28 on",
    advice="Set cache_scope.",
    key="cacheScope",
    field="cache_scope",
    remedies=(Remedy(REWRITE, 'write "private"'),),
)

REQUIRED_LIST_TOOLS_RESULT_TTL_MS = Gap(
    "ListToolsResult.ttlMs",
    cause="ListToolsResult.ttlMs is required from 2026-07-28 on",
    advice="Set ttl_ms.",
    key="ttlMs",
    field="ttl_ms",
    remedies=(Remedy(REWRITE, "write 0"),),
)

REQUIRED_PAGINATED_REQUEST_PARAMS_META = Gap(
    "PaginatedRequestParams._meta",
    cause="PaginatedRequestParams._meta is required from 2026-07-28 on",
    advice="Set meta.",
    key="_meta",
    field="meta",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_READ_RESOURCE_REQUEST_PARAMS_META = Gap(
    "ReadResourceRequestParams._meta",
    cause="ReadResourceRequestParams._meta is required from 2026-07-28 on",
    advice="Set meta.",
    key="_meta",
    field="meta",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_READ_RESOURCE_RESULT_CACHE_SCOPE = Gap(
    "ReadResourceResult.cacheScope",
    cause="ReadResourceResult.cacheScope is required from 2026-07-28 on",
    advice="Set cache_scope.",
    key="cacheScope",
    field="cache_scope",
    remedies=(Remedy(REWRITE, 'write "private"'),),
)

REQUIRED_READ_RESOURCE_RESULT_TTL_MS = Gap(
    "ReadResourceResult.ttlMs",
    cause="ReadResourceResult.ttlMs is required from 2026-07-28 on",
    advice="Set ttl_ms.",
    key="ttlMs",
    field="ttl_ms",
    remedies=(Remedy(REWRITE, "write 0"),),
)

REQUIRED_REQUEST_META_OBJECT_CLIENT_CAPABILITIES = Gap(
    "RequestMetaObject.io.modelcontextprotocol/clientCapabilities",
    cause="RequestMetaObject.io.modelcontextprotocol/clientCapabilities is required from 2026-07-28 on",
    advice="Set client_capabilities.",
    key="io.modelcontextprotocol/clientCapabilities",
    field="client_capabilities",
    remedies=(Remedy(REWRITE, "write {}"),),
)

REQUIRED_REQUEST_META_OBJECT_PROTOCOL_VERSION = Gap(
    "RequestMetaObject.io.modelcontextprotocol/protocolVersion",
    cause="RequestMetaObject.io.modelcontextprotocol/protocolVersion is required from 2026-07-28 on",
    advice="Set protocol_version.",
    key="io.modelcontextprotocol/protocolVersion",
    field="protocol_version",
    remedies=(Remedy(BOOKKEEPING, "write the revision's name"),),
)

REQUIRED_REQUEST_PARAMS_META = Gap(
    "RequestParams._meta",
    cause="RequestParams._meta is required from 2026-07-28 on",
    advice="Set meta.",
    key="_meta",
    field="meta",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_RESULT_RESULT_TYPE = Gap(
    "Result.resultType",
    cause="Result.resultType is required from 2026-07-28 on",
    advice="Set result_type.",
    key="resultType",
    field="result_type",
    remedies=(Remedy(BOOKKEEPING, 'write "complete"'),),
)

REQUIRED_SUBSCRIPTIONS_LISTEN_REQUEST_PARAMS_META = Gap(
    "SubscriptionsListenRequestParams._meta",
    cause="SubscriptionsListenRequestParams._meta is required from 2026-07-28 on",
    advice="Set meta.",
    key="_meta",
    field="meta",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

RETIRED_ERROR_CODE_32002 = Gap(
    "Error.code=-32002",
    cause="the error code -32002 ended with 2025-11-25",
    advice="Send another value.",
    key="code",
    remedies=(Remedy(REWRITE, "send -32602 instead", rewrites.as_invalid_params),),
)

RETIRED_ERROR_CODE_32042 = Gap(
    "Error.code=-32042",
    cause="the error code -32042 ended with 2025-11-25",
    advice="Answer with an InputRequiredResult that holds the URL elicitation.",
    key="code",
)
