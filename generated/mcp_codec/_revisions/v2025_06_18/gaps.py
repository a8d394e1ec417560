# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""How 2025-06-18 differs from other revisions, and what a writer does about it."""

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

NARROWER_CREATE_MESSAGE_RESULT_CONTENT = Gap(
    "CreateMessageResult.content",
    cause="an array of content blocks needs 2025-11-25 or later",
    advice="Give the result exactly one block.",
    key="content",
    field="content",
    remedies=(
        Remedy(REWRITE, "send its one block alone", rewrites.only_block),
        Remedy(CONTENT, "join the texts into one block", rewrites.joined_text),
    ),
)

NARROWER_CUSTOM_NOTIFICATION_PARAMS = Gap(
    "CustomNotification.params",
    cause="this form of _meta needs 2025-11-25 or later",
    advice="Change the value for this peer.",
    key="params",
    field="params",
)

NARROWER_CUSTOM_REQUEST_PARAMS = Gap(
    "CustomRequest.params",
    cause="this form of _meta needs 2025-11-25 or later",
    advice="Change the value for this peer.",
    key="params",
    field="params",
)

NARROWER_ELICIT_RESULT_CONTENT = Gap(
    "ElicitResult.content",
    cause="this value of ElicitResult.content needs 2025-11-25 or later",
    advice="Change the value for this peer.",
    key="content",
    field="content",
)

NARROWER_SAMPLING_MESSAGE_CONTENT = Gap(
    "SamplingMessage.content",
    cause="an array of content blocks needs 2025-11-25 or later",
    advice="Give each message exactly one block.",
    key="content",
    field="content",
    remedies=(Remedy(REWRITE, "send one message per block", rewrites.one_message_per_block),),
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

NO_CALL_TOOL_REQUEST_PARAMS_TASK = Gap(
    "CallToolRequestParams.task",
    cause="CallToolRequestParams.task exists only at 2025-11-25",
    advice='Check codec.supports(CallToolRequestParams, "task") first.',
    key="task",
    field="task",
)

NO_CALL_TOOL_RESULT_RESULT_TYPE = Gap(
    "CallToolResult.resultType",
    cause='a resultType other than "complete" needs 2026-07-28 or later',
    advice='Check codec.supports(CallToolResult, "result_type") first.',
    key="resultType",
    field="result_type",
    remedies=(Remedy(BOOKKEEPING, "leave it out", rewrites.if_complete),),
)

NO_CLIENT_CAPABILITIES_TASKS = Gap(
    "ClientCapabilities.tasks",
    cause="ClientCapabilities.tasks exists only at 2025-11-25",
    advice='Check codec.supports(ClientCapabilities, "tasks") first.',
    key="tasks",
    field="tasks",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_COMPLETE_RESULT_RESULT_TYPE = Gap(
    "CompleteResult.resultType",
    cause='a resultType other than "complete" needs 2026-07-28 or later',
    advice='Check codec.supports(CompleteResult, "result_type") first.',
    key="resultType",
    field="result_type",
    remedies=(Remedy(BOOKKEEPING, "leave it out", rewrites.if_complete),),
)

NO_CREATE_MESSAGE_REQUEST_PARAMS_TASK = Gap(
    "CreateMessageRequestParams.task",
    cause="CreateMessageRequestParams.task exists only at 2025-11-25",
    advice='Check codec.supports(CreateMessageRequestParams, "task") first.',
    key="task",
    field="task",
)

NO_CREATE_MESSAGE_REQUEST_PARAMS_TOOLS = Gap(
    "CreateMessageRequestParams.tools",
    cause="CreateMessageRequestParams.tools needs 2025-11-25 or later",
    advice='Check codec.supports(CreateMessageRequestParams, "tools") first.',
    key="tools",
    field="tools",
    remedies=(Remedy(REWRITE, "leave it out, since tools are off", rewrites.if_tools_are_off),),
)

NO_CREATE_MESSAGE_REQUEST_PARAMS_TOOL_CHOICE = Gap(
    "CreateMessageRequestParams.toolChoice",
    cause="CreateMessageRequestParams.toolChoice needs 2025-11-25 or later",
    advice='Check codec.supports(CreateMessageRequestParams, "tool_choice") first.',
    key="toolChoice",
    field="tool_choice",
    remedies=(Remedy(REWRITE, "leave it out, since tools are off", rewrites.if_tools_are_off),),
)

NO_CREATE_TASK_RESULT = Gap(
    "CreateTaskResult",
    cause="CreateTaskResult exists only at 2025-11-25",
    advice="Check codec.supports(CreateTaskResult) first.",
)

NO_ELICITATION_CAPABILITY_FORM = Gap(
    "ElicitationCapability.form",
    cause="ElicitationCapability.form needs 2025-11-25 or later",
    advice='Check codec.supports(ElicitationCapability, "form") first.',
    key="form",
    field="form",
    remedies=(
        Remedy(
            REWRITE,
            "leave it out, since an empty capability means forms",
            rewrites.if_form_is_empty,
        ),
        Remedy(HINT, "leave out its settings; an empty capability still means forms"),
    ),
)

NO_ELICITATION_CAPABILITY_URL = Gap(
    "ElicitationCapability.url",
    cause="ElicitationCapability.url needs 2025-11-25 or later",
    advice='Check codec.supports(ElicitationCapability, "url") first.',
    key="elicitation",
    remedies=(
        Remedy(
            HINT,
            "leave out the whole capability, which would otherwise claim forms",
            rewrites.without_url_only_elicitation,
        ),
        Remedy(BOOKKEEPING, "keep it"),
    ),
)

NO_ELICITATION_CAPABILITY_URL_IN = Gap(
    "ElicitationCapability.url",
    cause="ElicitationCapability.url needs 2025-11-25 or later",
    advice='Check codec.supports(ElicitationCapability, "url") first.',
    key="url",
    field="url",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_ELICIT_REQUEST_FORM_PARAMS_MODE = Gap(
    "ElicitRequestFormParams.mode",
    cause="ElicitRequestFormParams.mode needs 2025-11-25 or later",
    advice='Check codec.supports(ElicitRequestFormParams, "mode") first.',
    key="mode",
    field="mode",
    remedies=(Remedy(REWRITE, "leave it out, since every elicitation is a form"),),
)

NO_ELICIT_REQUEST_FORM_PARAMS_TASK = Gap(
    "ElicitRequestFormParams.task",
    cause="ElicitRequestFormParams.task exists only at 2025-11-25",
    advice='Check codec.supports(ElicitRequestFormParams, "task") first.',
    key="task",
    field="task",
)

NO_ELICIT_REQUEST_URL_PARAMS = Gap(
    "ElicitRequestURLParams",
    cause="URL elicitation needs 2025-11-25 or later",
    advice="Check codec.supports(ElicitRequestURLParams) first.",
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

NO_IMPLEMENTATION_DESCRIPTION = Gap(
    "Implementation.description",
    cause="Implementation.description needs 2025-11-25 or later",
    advice='Check codec.supports(Implementation, "description") first.',
    key="description",
    field="description",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_IMPLEMENTATION_ICONS = Gap(
    "Implementation.icons",
    cause="Implementation.icons needs 2025-11-25 or later",
    advice='Check codec.supports(Implementation, "icons") first.',
    key="icons",
    field="icons",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_IMPLEMENTATION_WEBSITE_URL = Gap(
    "Implementation.websiteUrl",
    cause="Implementation.websiteUrl needs 2025-11-25 or later",
    advice='Check codec.supports(Implementation, "website_url") first.',
    key="websiteUrl",
    field="website_url",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_INPUT_REQUIRED_RESULT = Gap(
    "InputRequiredResult",
    cause="InputRequiredResult needs 2026-07-28 or later",
    advice="Send any requests that it holds as frames, and answer once the final result is ready.",
)

NO_LEGACY_TITLED_ENUM_SCHEMA_DEFAULT = Gap(
    "LegacyTitledEnumSchema.default",
    cause="LegacyTitledEnumSchema.default needs 2025-11-25 or later",
    advice='Check codec.supports(LegacyTitledEnumSchema, "default") first.',
    key="default",
    field="default",
    remedies=(Remedy(HINT, "leave it out"),),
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

NO_NOTIFICATIONS_ELICITATION_COMPLETE = Gap(
    "notifications/elicitation/complete",
    cause="notifications/elicitation/complete exists only at 2025-11-25",
    advice='Check codec.supports("notifications/elicitation/complete") first.',
)

NO_NOTIFICATIONS_SUBSCRIPTIONS_ACKNOWLEDGED = Gap(
    "notifications/subscriptions/acknowledged",
    cause="notifications/subscriptions/acknowledged needs 2026-07-28 or later",
    advice='Check codec.supports("notifications/subscriptions/acknowledged") first.',
)

NO_NOTIFICATIONS_TASKS_STATUS = Gap(
    "notifications/tasks/status",
    cause="notifications/tasks/status exists only at 2025-11-25",
    advice='Check codec.supports("notifications/tasks/status") first.',
)

NO_NOTIFICATION_META_OBJECT_SUBSCRIPTION_ID = Gap(
    "NotificationMetaObject.io.modelcontextprotocol/subscriptionId",
    cause="NotificationMetaObject.io.modelcontextprotocol/subscriptionId needs 2026-07-28 or later",
    advice='Check codec.supports(NotificationMetaObject, "subscription_id") first.',
    key="io.modelcontextprotocol/subscriptionId",
    field="subscription_id",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_NUMBER_SCHEMA_DEFAULT = Gap(
    "NumberSchema.default",
    cause="NumberSchema.default needs 2025-11-25 or later",
    advice='Check codec.supports(NumberSchema, "default") first.',
    key="default",
    field="default",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_PROMPT_ICONS = Gap(
    "Prompt.icons",
    cause="Prompt.icons needs 2025-11-25 or later",
    advice='Check codec.supports(Prompt, "icons") first.',
    key="icons",
    field="icons",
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

NO_REQUESTED_SCHEMA_SCHEMA = Gap(
    "RequestedSchema.$schema",
    cause="RequestedSchema.$schema needs 2025-11-25 or later",
    advice='Check codec.supports(RequestedSchema, "schema") first.',
    key="$schema",
    field="schema",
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

NO_RESOURCE_ICONS = Gap(
    "Resource.icons",
    cause="Resource.icons needs 2025-11-25 or later",
    advice='Check codec.supports(Resource, "icons") first.',
    key="icons",
    field="icons",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_RESOURCE_LINK_ICONS = Gap(
    "ResourceLink.icons",
    cause="ResourceLink.icons needs 2025-11-25 or later",
    advice='Check codec.supports(ResourceLink, "icons") first.',
    key="icons",
    field="icons",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_RESOURCE_TEMPLATE_ICONS = Gap(
    "ResourceTemplate.icons",
    cause="ResourceTemplate.icons needs 2025-11-25 or later",
    advice='Check codec.supports(ResourceTemplate, "icons") first.',
    key="icons",
    field="icons",
    remedies=(Remedy(HINT, "leave it out"),),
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

NO_SAMPLING_CAPABILITY_CONTEXT = Gap(
    "SamplingCapability.context",
    cause="SamplingCapability.context needs 2025-11-25 or later",
    advice='Check codec.supports(SamplingCapability, "context") first.',
    key="context",
    field="context",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_SAMPLING_CAPABILITY_TOOLS = Gap(
    "SamplingCapability.tools",
    cause="SamplingCapability.tools needs 2025-11-25 or later",
    advice='Check codec.supports(SamplingCapability, "tools") first.',
    key="tools",
    field="tools",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_SAMPLING_MESSAGE_META = Gap(
    "SamplingMessage._meta",
    cause="SamplingMessage._meta needs 2025-11-25 or later",
    advice='Check codec.supports(SamplingMessage, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_SERVER_CAPABILITIES_TASKS = Gap(
    "ServerCapabilities.tasks",
    cause="ServerCapabilities.tasks exists only at 2025-11-25",
    advice='Check codec.supports(ServerCapabilities, "tasks") first.',
    key="tasks",
    field="tasks",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_SERVER_DISCOVER = Gap(
    "server/discover",
    cause="server/discover needs 2026-07-28 or later",
    advice="Open with initialize where codec.supports it, and otherwise with server/discover.",
)

NO_STRING_SCHEMA_DEFAULT = Gap(
    "StringSchema.default",
    cause="StringSchema.default needs 2025-11-25 or later",
    advice='Check codec.supports(StringSchema, "default") first.',
    key="default",
    field="default",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_SUBSCRIPTIONS_LISTEN = Gap(
    "subscriptions/listen",
    cause="subscriptions/listen needs 2026-07-28 or later",
    advice="Use resources/subscribe where codec.supports it, and otherwise subscriptions/listen.",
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

NO_TITLED_MULTI_SELECT_ENUM_SCHEMA = Gap(
    "TitledMultiSelectEnumSchema",
    cause="TitledMultiSelectEnumSchema needs 2025-11-25 or later",
    advice="Check codec.supports(TitledMultiSelectEnumSchema) first.",
)

NO_TITLED_SINGLE_SELECT_ENUM_SCHEMA = Gap(
    "TitledSingleSelectEnumSchema",
    cause="an enum with oneOf needs 2025-11-25 or later",
    advice="Check codec.supports(TitledSingleSelectEnumSchema) first.",
    remedies=(
        Remedy(REWRITE, "send it as enum and enumNames", rewrites.titled_enum_as_legacy_if_whole),
        Remedy(
            HINT,
            "send it as enum and enumNames, without its options' other members",
            rewrites.titled_enum_as_legacy,
        ),
    ),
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

NO_TOOL_ICONS = Gap(
    "Tool.icons",
    cause="Tool.icons needs 2025-11-25 or later",
    advice='Check codec.supports(Tool, "icons") first.',
    key="icons",
    field="icons",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_TOOL_RESULT_CONTENT = Gap(
    "ToolResultContent",
    cause="ToolResultContent needs 2025-11-25 or later",
    advice="Check codec.supports(ToolResultContent) first.",
)

NO_TOOL_USE_CONTENT = Gap(
    "ToolUseContent",
    cause="ToolUseContent needs 2025-11-25 or later",
    advice="Check codec.supports(ToolUseContent) first.",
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

NO_UNTITLED_MULTI_SELECT_ENUM_SCHEMA = Gap(
    "UntitledMultiSelectEnumSchema",
    cause="UntitledMultiSelectEnumSchema needs 2025-11-25 or later",
    advice="Check codec.supports(UntitledMultiSelectEnumSchema) first.",
)

NO_UNTITLED_SINGLE_SELECT_ENUM_SCHEMA = Gap(
    "UntitledSingleSelectEnumSchema",
    cause="UntitledSingleSelectEnumSchema needs 2025-11-25 or later",
    advice="Check codec.supports(UntitledSingleSelectEnumSchema) first.",
    remedies=(Remedy(BOOKKEEPING, "send it unchanged", rewrites.untitled_enum_as_legacy),),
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

REQUIRED_ERROR_RESPONSE_ID = Gap(
    "ErrorResponse.id",
    cause="ErrorResponse.id is required at 2024-11-05, 2025-03-26 and 2025-06-18",
    advice="Set id.",
    key="id",
    field="id",
    remedies=(Remedy(BOOKKEEPING, "write null"),),
)

REQUIRED_LIST_ROOTS_REQUEST_ID = Gap(
    "ListRootsRequest.id",
    cause="ListRootsRequest.id is required at 2024-11-05, 2025-03-26, 2025-06-18 and 2025-11-25",
    advice="Give the request an id that its sender has not used yet.",
    key="id",
    field="id",
)
