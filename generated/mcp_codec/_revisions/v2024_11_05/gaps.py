# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""How 2024-11-05 differs from other revisions, and what a writer does about it."""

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

NO_ANNOTATIONS_LAST_MODIFIED = Gap(
    "Annotations.lastModified",
    cause="Annotations.lastModified needs 2025-06-18 or later",
    advice='Check codec.supports(Annotations, "last_modified") first.',
    key="lastModified",
    field="last_modified",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_AUDIO_CONTENT = Gap(
    "AudioContent",
    cause="audio content needs 2025-03-26 or later",
    advice="Check codec.supports(AudioContent) first.",
    remedies=(Remedy(CONTENT, "send it as an embedded resource", rewrites.audio_as_resource),),
)

NO_AUDIO_CONTENT_IN_CREATE_MESSAGE_RESULT_CONTENT = Gap(
    "AudioContent",
    cause="audio content needs 2025-03-26 or later",
    advice="Check codec.supports(AudioContent) first.",
)

NO_BATCH = Gap(
    "Batch",
    cause="a batch exists only at 2025-03-26",
    advice="Send each of its items as a frame of its own.",
)

NO_BLOB_RESOURCE_CONTENTS_META = Gap(
    "BlobResourceContents._meta",
    cause="BlobResourceContents._meta needs 2025-06-18 or later",
    advice='Check codec.supports(BlobResourceContents, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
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

NO_CALL_TOOL_RESULT_STRUCTURED_CONTENT = Gap(
    "CallToolResult.structuredContent",
    cause="CallToolResult.structuredContent needs 2025-06-18 or later",
    advice='Check codec.supports(CallToolResult, "structured_content") first.',
    key="structuredContent",
    field="structured_content",
    remedies=(
        Remedy(
            REWRITE, "send it only as a text block of JSON", rewrites.structured_content_as_text
        ),
    ),
)

NO_CLIENT_CAPABILITIES_ELICITATION = Gap(
    "ClientCapabilities.elicitation",
    cause="ClientCapabilities.elicitation needs 2025-06-18 or later",
    advice='Check codec.supports(ClientCapabilities, "elicitation") first.',
    key="elicitation",
    field="elicitation",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_CLIENT_CAPABILITIES_TASKS = Gap(
    "ClientCapabilities.tasks",
    cause="ClientCapabilities.tasks exists only at 2025-11-25",
    advice='Check codec.supports(ClientCapabilities, "tasks") first.',
    key="tasks",
    field="tasks",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_COMPLETE_REQUEST_PARAMS_CONTEXT = Gap(
    "CompleteRequestParams.context",
    cause="CompleteRequestParams.context needs 2025-06-18 or later",
    advice='Check codec.supports(CompleteRequestParams, "context") first.',
    key="context",
    field="context",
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

NO_ELICITATION_CREATE = Gap(
    "elicitation/create",
    cause="elicitation/create exists only at 2025-06-18 and 2025-11-25",
    advice="Check codec.supports first. A revision with InputRequiredResult carries the request in its input_requests, and the result in the input_responses of the retry.",
)

NO_EMBEDDED_RESOURCE_META = Gap(
    "EmbeddedResource._meta",
    cause="EmbeddedResource._meta needs 2025-06-18 or later",
    advice='Check codec.supports(EmbeddedResource, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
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

NO_IMAGE_CONTENT_META = Gap(
    "ImageContent._meta",
    cause="ImageContent._meta needs 2025-06-18 or later",
    advice='Check codec.supports(ImageContent, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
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

NO_IMPLEMENTATION_TITLE = Gap(
    "Implementation.title",
    cause="Implementation.title needs 2025-06-18 or later",
    advice='Check codec.supports(Implementation, "title") first.',
    key="title",
    field="title",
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

NO_PROGRESS_NOTIFICATION_PARAMS_MESSAGE = Gap(
    "ProgressNotificationParams.message",
    cause="ProgressNotificationParams.message needs 2025-03-26 or later",
    advice='Check codec.supports(ProgressNotificationParams, "message") first.',
    key="message",
    field="message",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_PROMPT_ARGUMENT_TITLE = Gap(
    "PromptArgument.title",
    cause="PromptArgument.title needs 2025-06-18 or later",
    advice='Check codec.supports(PromptArgument, "title") first.',
    key="title",
    field="title",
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

NO_PROMPT_META = Gap(
    "Prompt._meta",
    cause="Prompt._meta needs 2025-06-18 or later",
    advice='Check codec.supports(Prompt, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_PROMPT_REFERENCE_TITLE = Gap(
    "PromptReference.title",
    cause="PromptReference.title needs 2025-06-18 or later",
    advice='Check codec.supports(PromptReference, "title") first.',
    key="title",
    field="title",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_PROMPT_TITLE = Gap(
    "Prompt.title",
    cause="Prompt.title needs 2025-06-18 or later",
    advice='Check codec.supports(Prompt, "title") first.',
    key="title",
    field="title",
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

NO_RESOURCE_ICONS = Gap(
    "Resource.icons",
    cause="Resource.icons needs 2025-11-25 or later",
    advice='Check codec.supports(Resource, "icons") first.',
    key="icons",
    field="icons",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_RESOURCE_LINK = Gap(
    "ResourceLink",
    cause="a resource link needs 2025-06-18 or later",
    advice="Check codec.supports(ResourceLink) first.",
    remedies=(Remedy(CONTENT, "send its name and URI as text", rewrites.link_as_text),),
)

NO_RESOURCE_META = Gap(
    "Resource._meta",
    cause="Resource._meta needs 2025-06-18 or later",
    advice='Check codec.supports(Resource, "meta") first.',
    key="_meta",
    field="meta",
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

NO_RESOURCE_TEMPLATE_META = Gap(
    "ResourceTemplate._meta",
    cause="ResourceTemplate._meta needs 2025-06-18 or later",
    advice='Check codec.supports(ResourceTemplate, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_RESOURCE_TEMPLATE_TITLE = Gap(
    "ResourceTemplate.title",
    cause="ResourceTemplate.title needs 2025-06-18 or later",
    advice='Check codec.supports(ResourceTemplate, "title") first.',
    key="title",
    field="title",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_RESOURCE_TITLE = Gap(
    "Resource.title",
    cause="Resource.title needs 2025-06-18 or later",
    advice='Check codec.supports(Resource, "title") first.',
    key="title",
    field="title",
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

NO_ROOT_META = Gap(
    "Root._meta",
    cause="Root._meta needs 2025-06-18 or later",
    advice='Check codec.supports(Root, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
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

NO_SERVER_CAPABILITIES_COMPLETIONS = Gap(
    "ServerCapabilities.completions",
    cause="ServerCapabilities.completions needs 2025-03-26 or later",
    advice='Check codec.supports(ServerCapabilities, "completions") first.',
    key="completions",
    field="completions",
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

NO_TEXT_CONTENT_META = Gap(
    "TextContent._meta",
    cause="TextContent._meta needs 2025-06-18 or later",
    advice='Check codec.supports(TextContent, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_TEXT_RESOURCE_CONTENTS_META = Gap(
    "TextResourceContents._meta",
    cause="TextResourceContents._meta needs 2025-06-18 or later",
    advice='Check codec.supports(TextResourceContents, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_TOOL_ANNOTATIONS = Gap(
    "Tool.annotations",
    cause="Tool.annotations needs 2025-03-26 or later",
    advice='Check codec.supports(Tool, "annotations") first.',
    key="annotations",
    field="annotations",
    remedies=(Remedy(HINT, "leave it out"),),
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

NO_TOOL_META = Gap(
    "Tool._meta",
    cause="Tool._meta needs 2025-06-18 or later",
    advice='Check codec.supports(Tool, "meta") first.',
    key="_meta",
    field="meta",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_TOOL_OUTPUT_SCHEMA = Gap(
    "Tool.outputSchema",
    cause="Tool.outputSchema needs 2025-06-18 or later",
    advice='Check codec.supports(Tool, "output_schema") first.',
    key="outputSchema",
    field="output_schema",
    remedies=(Remedy(HINT, "leave it out"),),
)

NO_TOOL_RESULT_CONTENT = Gap(
    "ToolResultContent",
    cause="ToolResultContent needs 2025-11-25 or later",
    advice="Check codec.supports(ToolResultContent) first.",
)

NO_TOOL_TITLE = Gap(
    "Tool.title",
    cause="Tool.title needs 2025-06-18 or later",
    advice='Check codec.supports(Tool, "title") first.',
    key="title",
    field="title",
    remedies=(Remedy(HINT, "leave it out"),),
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
