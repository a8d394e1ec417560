# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""How 2025-11-25 differs from other revisions, and what a writer does about it."""

from ..._codec import rewrites
from ..._codec.gaps import Gap, Remedy
from ..._core.context import BOOKKEEPING, CONTENT, HINT, REWRITE

NARROWER_CALL_TOOL_RESULT_STRUCTURED_CONTENT = Gap(
    "CallToolResult.structuredContent",
    cause="structured content that is not an object needs 2026-07-28 or later",
    advice="Change the value for this peer.",
    key="structuredContent",
    field="structured_content",
    remedies=(
        Remedy(
            REWRITE, "send it only as a text block of JSON", rewrites.structured_content_as_text
        ),
    ),
)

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

NARROWER_TOOL_RESULT_CONTENT_STRUCTURED_CONTENT = Gap(
    "ToolResultContent.structuredContent",
    cause="structured content that is not an object needs 2026-07-28 or later",
    advice="Change the value for this peer.",
    key="structuredContent",
    field="structured_content",
    remedies=(
        Remedy(
            REWRITE, "send it only as a text block of JSON", rewrites.structured_content_as_text
        ),
    ),
)

NO_BATCH = Gap(
    "Batch",
    cause="a batch exists only at 2025-03-26",
    advice="Send each of its items as a frame of its own.",
)

NO_CALL_TOOL_REQUEST_PARAMS_INPUT_RESPONSES = Gap(
    "CallToolRequestParams.inputResponses",
    cause="CallToolRequestParams.inputResponses needs 2026-07-28 or later",
    advice='Check codec.supports(CallToolRequestParams, "input_responses") first.',
    key="inputResponses",
    field="input_responses",
)

NO_CALL_TOOL_REQUEST_PARAMS_REQUEST_STATE = Gap(
    "CallToolRequestParams.requestState",
    cause="CallToolRequestParams.requestState needs 2026-07-28 or later",
    advice='Check codec.supports(CallToolRequestParams, "request_state") first.',
    key="requestState",
    field="request_state",
)

NO_CALL_TOOL_RESULT_RESULT_TYPE = Gap(
    "CallToolResult.resultType",
    cause='a resultType other than "complete" needs 2026-07-28 or later',
    advice='Check codec.supports(CallToolResult, "result_type") first.',
    key="resultType",
    field="result_type",
    remedies=(Remedy(BOOKKEEPING, "leave it out", rewrites.if_complete),),
)

NO_COMPLETE_RESULT_RESULT_TYPE = Gap(
    "CompleteResult.resultType",
    cause='a resultType other than "complete" needs 2026-07-28 or later',
    advice='Check codec.supports(CompleteResult, "result_type") first.',
    key="resultType",
    field="result_type",
    remedies=(Remedy(BOOKKEEPING, "leave it out", rewrites.if_complete),),
)

NO_GET_PROMPT_REQUEST_PARAMS_INPUT_RESPONSES = Gap(
    "GetPromptRequestParams.inputResponses",
    cause="GetPromptRequestParams.inputResponses needs 2026-07-28 or later",
    advice='Check codec.supports(GetPromptRequestParams, "input_responses") first.',
    key="inputResponses",
    field="input_responses",
)

NO_GET_PROMPT_REQUEST_PARAMS_REQUEST_STATE = Gap(
    "GetPromptRequestParams.requestState",
    cause="GetPromptRequestParams.requestState needs 2026-07-28 or later",
    advice='Check codec.supports(GetPromptRequestParams, "request_state") first.',
    key="requestState",
    field="request_state",
)

NO_GET_PROMPT_RESULT_RESULT_TYPE = Gap(
    "GetPromptResult.resultType",
    cause='a resultType other than "complete" needs 2026-07-28 or later',
    advice='Check codec.supports(GetPromptResult, "result_type") first.',
    key="resultType",
    field="result_type",
    remedies=(Remedy(BOOKKEEPING, "leave it out", rewrites.if_complete),),
)

NO_INPUT_REQUIRED_RESULT = Gap(
    "InputRequiredResult",
    cause="InputRequiredResult needs 2026-07-28 or later",
    advice="Send any requests that it holds as frames, and answer once the final result is ready.",
)

NO_LIST_PROMPTS_RESULT_CACHE_SCOPE = Gap(
    "ListPromptsResult.cacheScope",
    cause="ListPromptsResult.cacheScope needs 2026-07-28 or later",
    advice='Check codec.supports(ListPromptsResult, "cache_scope") first.',
    key="cacheScope",
    field="cache_scope",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_LIST_PROMPTS_RESULT_RESULT_TYPE = Gap(
    "ListPromptsResult.resultType",
    cause='a resultType other than "complete" needs 2026-07-28 or later',
    advice='Check codec.supports(ListPromptsResult, "result_type") first.',
    key="resultType",
    field="result_type",
    remedies=(Remedy(BOOKKEEPING, "leave it out", rewrites.if_complete),),
)

NO_LIST_PROMPTS_RESULT_TTL_MS = Gap(
    "ListPromptsResult.ttlMs",
    cause="ListPromptsResult.ttlMs needs 2026-07-28 or later",
    advice='Check codec.supports(ListPromptsResult, "ttl_ms") first.',
    key="ttlMs",
    field="ttl_ms",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_LIST_RESOURCES_RESULT_CACHE_SCOPE = Gap(
    "ListResourcesResult.cacheScope",
    cause="ListResourcesResult.cacheScope needs 2026-07-28 or later",
    advice='Check codec.supports(ListResourcesResult, "cache_scope") first.',
    key="cacheScope",
    field="cache_scope",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_LIST_RESOURCES_RESULT_RESULT_TYPE = Gap(
    "ListResourcesResult.resultType",
    cause='a resultType other than "complete" needs 2026-07-28 or later',
    advice='Check codec.supports(ListResourcesResult, "result_type") first.',
    key="resultType",
    field="result_type",
    remedies=(Remedy(BOOKKEEPING, "leave it out", rewrites.if_complete),),
)

NO_LIST_RESOURCES_RESULT_TTL_MS = Gap(
    "ListResourcesResult.ttlMs",
    cause="ListResourcesResult.ttlMs needs 2026-07-28 or later",
    advice='Check codec.supports(ListResourcesResult, "ttl_ms") first.',
    key="ttlMs",
    field="ttl_ms",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_LIST_RESOURCE_TEMPLATES_RESULT_CACHE_SCOPE = Gap(
    "ListResourceTemplatesResult.cacheScope",
    cause="ListResourceTemplatesResult.cacheScope needs 2026-07-28 or later",
    advice='Check codec.supports(ListResourceTemplatesResult, "cache_scope") first.',
    key="cacheScope",
    field="cache_scope",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_LIST_RESOURCE_TEMPLATES_RESULT_RESULT_TYPE = Gap(
    "ListResourceTemplatesResult.resultType",
    cause='a resultType other than "complete" needs 2026-07-28 or later',
    advice='Check codec.supports(ListResourceTemplatesResult, "result_type") first.',
    key="resultType",
    field="result_type",
    remedies=(Remedy(BOOKKEEPING, "leave it out", rewrites.if_complete),),
)

NO_LIST_RESOURCE_TEMPLATES_RESULT_TTL_MS = Gap(
    "ListResourceTemplatesResult.ttlMs",
    cause="ListResourceTemplatesResult.ttlMs needs 2026-07-28 or later",
    advice='Check codec.supports(ListResourceTemplatesResult, "ttl_ms") first.',
    key="ttlMs",
    field="ttl_ms",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_LIST_TOOLS_RESULT_CACHE_SCOPE = Gap(
    "ListToolsResult.cacheScope",
    cause="ListToolsResult.cacheScope needs 2026-07-28 or later",
    advice='Check codec.supports(ListToolsResult, "cache_scope") first.',
    key="cacheScope",
    field="cache_scope",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_LIST_TOOLS_RESULT_RESULT_TYPE = Gap(
    "ListToolsResult.resultType",
    cause='a resultType other than "complete" needs 2026-07-28 or later',
    advice='Check codec.supports(ListToolsResult, "result_type") first.',
    key="resultType",
    field="result_type",
    remedies=(Remedy(BOOKKEEPING, "leave it out", rewrites.if_complete),),
)

NO_LIST_TOOLS_RESULT_TTL_MS = Gap(
    "ListToolsResult.ttlMs",
    cause="ListToolsResult.ttlMs needs 2026-07-28 or later",
    advice='Check codec.supports(ListToolsResult, "ttl_ms") first.',
    key="ttlMs",
    field="ttl_ms",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_NOTIFICATIONS_SUBSCRIPTIONS_ACKNOWLEDGED = Gap(
    "notifications/subscriptions/acknowledged",
    cause="notifications/subscriptions/acknowledged needs 2026-07-28 or later",
    advice='Check codec.supports("notifications/subscriptions/acknowledged") first.',
)

NO_NOTIFICATION_META_OBJECT_SUBSCRIPTION_ID = Gap(
    "NotificationMetaObject.io.modelcontextprotocol/subscriptionId",
    cause="NotificationMetaObject.io.modelcontextprotocol/subscriptionId needs 2026-07-28 or later",
    advice='Check codec.supports(NotificationMetaObject, "subscription_id") first.',
    key="io.modelcontextprotocol/subscriptionId",
    field="subscription_id",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_READ_RESOURCE_REQUEST_PARAMS_INPUT_RESPONSES = Gap(
    "ReadResourceRequestParams.inputResponses",
    cause="ReadResourceRequestParams.inputResponses needs 2026-07-28 or later",
    advice='Check codec.supports(ReadResourceRequestParams, "input_responses") first.',
    key="inputResponses",
    field="input_responses",
)

NO_READ_RESOURCE_REQUEST_PARAMS_REQUEST_STATE = Gap(
    "ReadResourceRequestParams.requestState",
    cause="ReadResourceRequestParams.requestState needs 2026-07-28 or later",
    advice='Check codec.supports(ReadResourceRequestParams, "request_state") first.',
    key="requestState",
    field="request_state",
)

NO_READ_RESOURCE_RESULT_CACHE_SCOPE = Gap(
    "ReadResourceResult.cacheScope",
    cause="ReadResourceResult.cacheScope needs 2026-07-28 or later",
    advice='Check codec.supports(ReadResourceResult, "cache_scope") first.',
    key="cacheScope",
    field="cache_scope",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_READ_RESOURCE_RESULT_RESULT_TYPE = Gap(
    "ReadResourceResult.resultType",
    cause='a resultType other than "complete" needs 2026-07-28 or later',
    advice='Check codec.supports(ReadResourceResult, "result_type") first.',
    key="resultType",
    field="result_type",
    remedies=(Remedy(BOOKKEEPING, "leave it out", rewrites.if_complete),),
)

NO_READ_RESOURCE_RESULT_TTL_MS = Gap(
    "ReadResourceResult.ttlMs",
    cause="ReadResourceResult.ttlMs needs 2026-07-28 or later",
    advice='Check codec.supports(ReadResourceResult, "ttl_ms") first.',
    key="ttlMs",
    field="ttl_ms",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_REQUEST_META_OBJECT_CLIENT_CAPABILITIES = Gap(
    "RequestMetaObject.io.modelcontextprotocol/clientCapabilities",
    cause="RequestMetaObject.io.modelcontextprotocol/clientCapabilities needs 2026-07-28 or later",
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
    cause="RequestMetaObject.io.modelcontextprotocol/clientInfo needs 2026-07-28 or later",
    advice='Check codec.supports(RequestMetaObject, "client_info") first.',
    key="io.modelcontextprotocol/clientInfo",
    field="client_info",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_REQUEST_META_OBJECT_LOG_LEVEL = Gap(
    "RequestMetaObject.io.modelcontextprotocol/logLevel",
    cause="RequestMetaObject.io.modelcontextprotocol/logLevel needs 2026-07-28 or later",
    advice='Check codec.supports(RequestMetaObject, "log_level") first.',
    key="io.modelcontextprotocol/logLevel",
    field="log_level",
    remedies=(Remedy(CONTENT, "leave it out; send logging/setLevel to get the logs"),),
)

NO_REQUEST_META_OBJECT_PROTOCOL_VERSION = Gap(
    "RequestMetaObject.io.modelcontextprotocol/protocolVersion",
    cause="RequestMetaObject.io.modelcontextprotocol/protocolVersion needs 2026-07-28 or later",
    advice='Check codec.supports(RequestMetaObject, "protocol_version") first.',
    key="io.modelcontextprotocol/protocolVersion",
    field="protocol_version",
    remedies=(Remedy(BOOKKEEPING, "leave it out"),),
)

NO_RESULT_META_OBJECT_SERVER_INFO = Gap(
    "ResultMetaObject.io.modelcontextprotocol/serverInfo",
    cause="ResultMetaObject.io.modelcontextprotocol/serverInfo needs 2026-07-28 or later",
    advice='Check codec.supports(ResultMetaObject, "server_info") first.',
    key="io.modelcontextprotocol/serverInfo",
    field="server_info",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_RESULT_RESULT_TYPE = Gap(
    "Result.resultType",
    cause='a resultType other than "complete" needs 2026-07-28 or later',
    advice='Check codec.supports(Result, "result_type") first.',
    key="resultType",
    field="result_type",
    remedies=(Remedy(BOOKKEEPING, "leave it out", rewrites.if_complete),),
)

NO_SERVER_DISCOVER = Gap(
    "server/discover",
    cause="server/discover needs 2026-07-28 or later",
    advice="Open with initialize where codec.supports it, and otherwise with server/discover.",
)

NO_SUBSCRIPTIONS_LISTEN = Gap(
    "subscriptions/listen",
    cause="subscriptions/listen needs 2026-07-28 or later",
    advice="Use resources/subscribe where codec.supports it, and otherwise subscriptions/listen.",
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

REQUIRED_CANCELLED_NOTIFICATION_PARAMS = Gap(
    "CancelledNotification.params",
    cause="CancelledNotification.params is required from 2024-11-05 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_CREATE_MESSAGE_REQUEST_ID = Gap(
    "CreateMessageRequest.id",
    cause="CreateMessageRequest.id is required at 2024-11-05, 2025-03-26, 2025-06-18 and 2025-11-25",
    advice="Give the request an id that its sender has not used yet.",
    key="id",
    field="id",
)

REQUIRED_ELICIT_REQUEST_ID = Gap(
    "ElicitRequest.id",
    cause="ElicitRequest.id is required at 2025-06-18 and 2025-11-25",
    advice="Give the request an id that its sender has not used yet.",
    key="id",
    field="id",
)

REQUIRED_ELICIT_REQUEST_URL_PARAMS_ELICITATION_ID = Gap(
    "ElicitRequestURLParams.elicitationId",
    cause="ElicitRequestURLParams.elicitationId is required at 2025-11-25",
    advice="Set elicitation_id to a value that is unique on the server.",
    key="elicitationId",
    field="elicitation_id",
)

REQUIRED_LIST_ROOTS_REQUEST_ID = Gap(
    "ListRootsRequest.id",
    cause="ListRootsRequest.id is required at 2024-11-05, 2025-03-26, 2025-06-18 and 2025-11-25",
    advice="Give the request an id that its sender has not used yet.",
    key="id",
    field="id",
)
