# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Exact pydantic models of one revision, its errata applied."""

from __future__ import annotations

from pydantic import Field, MISSING, StrictBool, StrictFloat, StrictInt, StrictStr
from ._base import WireModel
from typing import Annotated, Any, Literal
from typing_extensions import TypeAliasType


class BaseMetadata(WireModel):
    name: StrictStr
    title: StrictStr | MISSING = MISSING


class BooleanSchema(WireModel):
    default: StrictBool | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    title: StrictStr | MISSING = MISSING
    type: Literal["boolean"]


class CompleteRequestParamsArgument(WireModel):
    name: StrictStr
    value: StrictStr


class CompleteRequestParamsContext(WireModel):
    arguments: dict[str, StrictStr] | MISSING = MISSING


class CompleteResultCompletion(WireModel):
    has_more: Annotated[StrictBool | MISSING, Field(alias="hasMore")] = MISSING
    total: StrictInt | MISSING = MISSING
    values: Annotated[list[StrictStr], Field(max_length=100)]


Cursor = TypeAliasType("Cursor", StrictStr)


class ElicitRequestURLParams(WireModel):
    message: StrictStr
    mode: Literal["url"]
    url: StrictStr


class ElicitResult(WireModel):
    action: Literal["accept", "cancel", "decline"]
    content: (
        dict[str, list[StrictStr] | StrictInt | StrictStr | StrictFloat | StrictBool] | MISSING
    ) = MISSING


class Error(WireModel):
    code: StrictInt
    data: Any | MISSING = MISSING
    message: StrictStr


class HeaderMismatchErrorError(Error):
    code: Literal[-32020]


class Icon(WireModel):
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    sizes: list[StrictStr] | MISSING = MISSING
    src: StrictStr
    theme: Literal["dark", "light"] | MISSING = MISSING


class Icons(WireModel):
    icons: list[Icon] | MISSING = MISSING


class Implementation(WireModel):
    description: StrictStr | MISSING = MISSING
    icons: list[Icon] | MISSING = MISSING
    name: StrictStr
    title: StrictStr | MISSING = MISSING
    version: StrictStr
    website_url: Annotated[StrictStr | MISSING, Field(alias="websiteUrl")] = MISSING


class InternalError(WireModel):
    code: Literal[-32603]
    data: Any | MISSING = MISSING
    message: StrictStr


class InvalidParamsError(WireModel):
    code: Literal[-32602]
    data: Any | MISSING = MISSING
    message: StrictStr


class InvalidRequestError(WireModel):
    code: Literal[-32600]
    data: Any | MISSING = MISSING
    message: StrictStr


class JSONRPCNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: StrictStr
    params: dict[str, Any] | MISSING = MISSING


JSONValue = TypeAliasType("JSONValue", Any)


class LegacyTitledEnumSchema(WireModel):
    default: StrictStr | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    enum: list[StrictStr]
    enum_names: Annotated[list[StrictStr] | MISSING, Field(alias="enumNames")] = MISSING
    title: StrictStr | MISSING = MISSING
    type: Literal["string"]


LoggingLevel = TypeAliasType(
    "LoggingLevel",
    Literal["alert", "critical", "debug", "emergency", "error", "info", "notice", "warning"],
)


class MetaObject(WireModel):
    pass


class MethodNotFoundError(WireModel):
    code: Literal[-32601]
    data: Any | MISSING = MISSING
    message: StrictStr


class ModelHint(WireModel):
    name: StrictStr | MISSING = MISSING


class ModelPreferences(WireModel):
    cost_priority: Annotated[
        StrictInt | StrictFloat | MISSING, Field(alias="costPriority", ge=0.0, le=1.0)
    ] = MISSING
    hints: list[ModelHint] | MISSING = MISSING
    intelligence_priority: Annotated[
        StrictInt | StrictFloat | MISSING, Field(alias="intelligencePriority", ge=0.0, le=1.0)
    ] = MISSING
    speed_priority: Annotated[
        StrictInt | StrictFloat | MISSING, Field(alias="speedPriority", ge=0.0, le=1.0)
    ] = MISSING


class Notification(WireModel):
    method: StrictStr
    params: dict[str, Any] | MISSING = MISSING


class NumberSchema(WireModel):
    default: StrictInt | StrictFloat | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    maximum: StrictInt | StrictFloat | MISSING = MISSING
    minimum: StrictInt | StrictFloat | MISSING = MISSING
    title: StrictStr | MISSING = MISSING
    type: Literal["integer", "number"]


class ParseError(WireModel):
    code: Literal[-32700]
    data: Any | MISSING = MISSING
    message: StrictStr


ProgressToken = TypeAliasType("ProgressToken", StrictStr | StrictInt)


class PromptArgument(WireModel):
    description: StrictStr | MISSING = MISSING
    name: StrictStr
    required: StrictBool | MISSING = MISSING
    title: StrictStr | MISSING = MISSING


class PromptReference(WireModel):
    name: StrictStr
    title: StrictStr | MISSING = MISSING
    type: Literal["ref/prompt"]


class Request(WireModel):
    method: StrictStr
    params: dict[str, Any] | MISSING = MISSING


RequestId = TypeAliasType("RequestId", StrictStr | StrictInt)


class ResourceContents(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    uri: StrictStr


class ResourceTemplateReference(WireModel):
    type: Literal["ref/resource"]
    uri: StrictStr


class ResultMetaObject(WireModel):
    io_modelcontextprotocol_server_info: Annotated[
        Implementation | MISSING, Field(alias="io.modelcontextprotocol/serverInfo")
    ] = MISSING


ResultType = TypeAliasType("ResultType", StrictStr)


Role = TypeAliasType("Role", Literal["assistant", "user"])


class Root(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    name: StrictStr | MISSING = MISSING
    uri: StrictStr


class ServerCapabilitiesPrompts(WireModel):
    list_changed: Annotated[StrictBool | MISSING, Field(alias="listChanged")] = MISSING


class ServerCapabilitiesResources(WireModel):
    list_changed: Annotated[StrictBool | MISSING, Field(alias="listChanged")] = MISSING
    subscribe: StrictBool | MISSING = MISSING


class ServerCapabilitiesTools(WireModel):
    list_changed: Annotated[StrictBool | MISSING, Field(alias="listChanged")] = MISSING


class StringSchema(WireModel):
    default: StrictStr | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    format: Literal["date", "date-time", "email", "uri"] | MISSING = MISSING
    max_length: Annotated[StrictInt | MISSING, Field(alias="maxLength")] = MISSING
    min_length: Annotated[StrictInt | MISSING, Field(alias="minLength")] = MISSING
    title: StrictStr | MISSING = MISSING
    type: Literal["string"]


class SubscriptionFilter(WireModel):
    prompts_list_changed: Annotated[StrictBool | MISSING, Field(alias="promptsListChanged")] = (
        MISSING
    )
    resource_subscriptions: Annotated[
        list[StrictStr] | MISSING, Field(alias="resourceSubscriptions")
    ] = MISSING
    resources_list_changed: Annotated[StrictBool | MISSING, Field(alias="resourcesListChanged")] = (
        MISSING
    )
    tools_list_changed: Annotated[StrictBool | MISSING, Field(alias="toolsListChanged")] = MISSING


class SubscriptionsListenResultMetaObject(WireModel):
    io_modelcontextprotocol_server_info: Annotated[
        Implementation | MISSING, Field(alias="io.modelcontextprotocol/serverInfo")
    ] = MISSING
    io_modelcontextprotocol_subscription_id: Annotated[
        RequestId, Field(alias="io.modelcontextprotocol/subscriptionId")
    ]


class TextResourceContents(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    text: StrictStr
    uri: StrictStr


class TitledMultiSelectEnumSchemaItemsAnyOfItem(WireModel):
    const: StrictStr
    title: StrictStr


class TitledMultiSelectEnumSchemaItems(WireModel):
    any_of: Annotated[list[TitledMultiSelectEnumSchemaItemsAnyOfItem], Field(alias="anyOf")]


class TitledMultiSelectEnumSchema(WireModel):
    default: list[StrictStr] | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    items: TitledMultiSelectEnumSchemaItems
    max_items: Annotated[StrictInt | MISSING, Field(alias="maxItems")] = MISSING
    min_items: Annotated[StrictInt | MISSING, Field(alias="minItems")] = MISSING
    title: StrictStr | MISSING = MISSING
    type: Literal["array"]


class TitledSingleSelectEnumSchemaOneOfItem(WireModel):
    const: StrictStr
    title: StrictStr


class TitledSingleSelectEnumSchema(WireModel):
    default: StrictStr | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    one_of: Annotated[list[TitledSingleSelectEnumSchemaOneOfItem], Field(alias="oneOf")]
    title: StrictStr | MISSING = MISSING
    type: Literal["string"]


class ToolInputSchema(WireModel):
    schema_: Annotated[StrictStr | MISSING, Field(alias="$schema")] = MISSING
    type: Literal["object"]


class ToolOutputSchema(WireModel):
    schema_: Annotated[StrictStr | MISSING, Field(alias="$schema")] = MISSING


class ToolAnnotations(WireModel):
    destructive_hint: Annotated[StrictBool | MISSING, Field(alias="destructiveHint")] = MISSING
    idempotent_hint: Annotated[StrictBool | MISSING, Field(alias="idempotentHint")] = MISSING
    open_world_hint: Annotated[StrictBool | MISSING, Field(alias="openWorldHint")] = MISSING
    read_only_hint: Annotated[StrictBool | MISSING, Field(alias="readOnlyHint")] = MISSING
    title: StrictStr | MISSING = MISSING


class ToolChoice(WireModel):
    mode: Literal["auto", "none", "required"] | MISSING = MISSING


class ToolUseContent(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    id: StrictStr
    input: dict[str, Any]
    name: StrictStr
    type: Literal["tool_use"]


class UnsupportedProtocolVersionErrorErrorData(WireModel):
    requested: StrictStr
    supported: list[StrictStr]


class UnsupportedProtocolVersionErrorError(Error):
    code: Literal[-32022]
    data: UnsupportedProtocolVersionErrorErrorData


class UnsupportedProtocolVersionError(WireModel):
    error: UnsupportedProtocolVersionErrorError
    id: RequestId | MISSING = MISSING
    jsonrpc: Literal["2.0"]


class UntitledMultiSelectEnumSchemaItems(WireModel):
    enum: list[StrictStr]
    type: Literal["string"]


class UntitledMultiSelectEnumSchema(WireModel):
    default: list[StrictStr] | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    items: UntitledMultiSelectEnumSchemaItems
    max_items: Annotated[StrictInt | MISSING, Field(alias="maxItems")] = MISSING
    min_items: Annotated[StrictInt | MISSING, Field(alias="minItems")] = MISSING
    title: StrictStr | MISSING = MISSING
    type: Literal["array"]


class UntitledSingleSelectEnumSchema(WireModel):
    default: StrictStr | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    enum: list[StrictStr]
    title: StrictStr | MISSING = MISSING
    type: Literal["string"]


class Annotations(WireModel):
    audience: list[Role] | MISSING = MISSING
    last_modified: Annotated[StrictStr | MISSING, Field(alias="lastModified")] = MISSING
    priority: Annotated[StrictInt | StrictFloat | MISSING, Field(ge=0.0, le=1.0)] = MISSING


class AudioContent(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    data: StrictStr
    mime_type: Annotated[StrictStr, Field(alias="mimeType")]
    type: Literal["audio"]


class BlobResourceContents(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    blob: StrictStr
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    uri: StrictStr


class CacheableResult(WireModel):
    meta: Annotated[ResultMetaObject | MISSING, Field(alias="_meta")] = MISSING
    cache_scope: Annotated[Literal["private", "public"], Field(alias="cacheScope")]
    result_type: Annotated[StrictStr, Field(alias="resultType")]
    ttl_ms: Annotated[StrictInt, Field(alias="ttlMs", ge=0)]


class CompleteResult(WireModel):
    meta: Annotated[ResultMetaObject | MISSING, Field(alias="_meta")] = MISSING
    completion: CompleteResultCompletion
    result_type: Annotated[StrictStr, Field(alias="resultType")]


class CompleteResultResponse(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    result: CompleteResult


class EmbeddedResource(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    resource: TextResourceContents | BlobResourceContents
    type: Literal["resource"]


EnumSchema = TypeAliasType(
    "EnumSchema",
    UntitledSingleSelectEnumSchema
    | TitledSingleSelectEnumSchema
    | UntitledMultiSelectEnumSchema
    | TitledMultiSelectEnumSchema
    | LegacyTitledEnumSchema,
)


class HeaderMismatchError(WireModel):
    error: HeaderMismatchErrorError
    id: RequestId | MISSING = MISSING
    jsonrpc: Literal["2.0"]


class ImageContent(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    data: StrictStr
    mime_type: Annotated[StrictStr, Field(alias="mimeType")]
    type: Literal["image"]


JSONArray = TypeAliasType("JSONArray", list[JSONValue])


JSONObject = TypeAliasType("JSONObject", dict[str, JSONValue])


class JSONRPCErrorResponse(WireModel):
    error: Error
    id: RequestId | MISSING = MISSING
    jsonrpc: Literal["2.0"]


class JSONRPCRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: StrictStr
    params: dict[str, Any] | MISSING = MISSING


class ListRootsRequestParams(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING


class ListRootsRequest(WireModel):
    method: Literal["roots/list"]
    params: ListRootsRequestParams | MISSING = MISSING


class ListRootsResult(WireModel):
    roots: list[Root]


MultiSelectEnumSchema = TypeAliasType(
    "MultiSelectEnumSchema", UntitledMultiSelectEnumSchema | TitledMultiSelectEnumSchema
)


class NotificationMetaObject(WireModel):
    io_modelcontextprotocol_subscription_id: Annotated[
        RequestId | MISSING, Field(alias="io.modelcontextprotocol/subscriptionId")
    ] = MISSING


class NotificationParams(WireModel):
    meta: Annotated[NotificationMetaObject | MISSING, Field(alias="_meta")] = MISSING


class PaginatedResult(WireModel):
    meta: Annotated[ResultMetaObject | MISSING, Field(alias="_meta")] = MISSING
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING
    result_type: Annotated[StrictStr, Field(alias="resultType")]


PrimitiveSchemaDefinition = TypeAliasType(
    "PrimitiveSchemaDefinition",
    StringSchema
    | NumberSchema
    | BooleanSchema
    | UntitledSingleSelectEnumSchema
    | TitledSingleSelectEnumSchema
    | UntitledMultiSelectEnumSchema
    | TitledMultiSelectEnumSchema
    | LegacyTitledEnumSchema,
)


class ProgressNotificationParams(WireModel):
    meta: Annotated[NotificationMetaObject | MISSING, Field(alias="_meta")] = MISSING
    message: StrictStr | MISSING = MISSING
    progress: StrictInt | StrictFloat
    progress_token: Annotated[ProgressToken, Field(alias="progressToken")]
    total: StrictInt | StrictFloat | MISSING = MISSING


class Prompt(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    arguments: list[PromptArgument] | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    icons: list[Icon] | MISSING = MISSING
    name: StrictStr
    title: StrictStr | MISSING = MISSING


class PromptListChangedNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/prompts/list_changed"]
    params: NotificationParams | MISSING = MISSING


class ReadResourceResult(WireModel):
    meta: Annotated[ResultMetaObject | MISSING, Field(alias="_meta")] = MISSING
    cache_scope: Annotated[Literal["private", "public"], Field(alias="cacheScope")]
    contents: list[TextResourceContents | BlobResourceContents]
    result_type: Annotated[StrictStr, Field(alias="resultType")]
    ttl_ms: Annotated[StrictInt, Field(alias="ttlMs", ge=0)]


class Resource(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    icons: list[Icon] | MISSING = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    name: StrictStr
    size: StrictInt | MISSING = MISSING
    title: StrictStr | MISSING = MISSING
    uri: StrictStr


class ResourceLink(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    icons: list[Icon] | MISSING = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    name: StrictStr
    size: StrictInt | MISSING = MISSING
    title: StrictStr | MISSING = MISSING
    type: Literal["resource_link"]
    uri: StrictStr


class ResourceListChangedNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/resources/list_changed"]
    params: NotificationParams | MISSING = MISSING


class ResourceTemplate(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    icons: list[Icon] | MISSING = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    name: StrictStr
    title: StrictStr | MISSING = MISSING
    uri_template: Annotated[StrictStr, Field(alias="uriTemplate")]


class ResourceUpdatedNotificationParams(WireModel):
    meta: Annotated[NotificationMetaObject | MISSING, Field(alias="_meta")] = MISSING
    uri: StrictStr


class Result(WireModel):
    meta: Annotated[ResultMetaObject | MISSING, Field(alias="_meta")] = MISSING
    result_type: Annotated[StrictStr, Field(alias="resultType")]


class ServerCapabilities(WireModel):
    completions: JSONObject | MISSING = MISSING
    experimental: dict[str, JSONObject] | MISSING = MISSING
    extensions: dict[str, JSONObject] | MISSING = MISSING
    logging: JSONObject | MISSING = MISSING
    prompts: ServerCapabilitiesPrompts | MISSING = MISSING
    resources: ServerCapabilitiesResources | MISSING = MISSING
    tools: ServerCapabilitiesTools | MISSING = MISSING


SingleSelectEnumSchema = TypeAliasType(
    "SingleSelectEnumSchema", UntitledSingleSelectEnumSchema | TitledSingleSelectEnumSchema
)


class SubscriptionsAcknowledgedNotificationParams(WireModel):
    meta: Annotated[NotificationMetaObject | MISSING, Field(alias="_meta")] = MISSING
    notifications: SubscriptionFilter


class SubscriptionsListenResult(WireModel):
    meta: Annotated[SubscriptionsListenResultMetaObject, Field(alias="_meta")]
    result_type: Annotated[StrictStr, Field(alias="resultType")]


class SubscriptionsListenResultResponse(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    result: SubscriptionsListenResult


class TextContent(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    text: StrictStr
    type: Literal["text"]


class Tool(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    annotations: ToolAnnotations | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    icons: list[Icon] | MISSING = MISSING
    input_schema: Annotated[ToolInputSchema, Field(alias="inputSchema")]
    name: StrictStr
    output_schema: Annotated[ToolOutputSchema | MISSING, Field(alias="outputSchema")] = MISSING
    title: StrictStr | MISSING = MISSING


class ToolListChangedNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/tools/list_changed"]
    params: NotificationParams | MISSING = MISSING


class CancelledNotificationParams(WireModel):
    meta: Annotated[NotificationMetaObject | MISSING, Field(alias="_meta")] = MISSING
    reason: StrictStr | MISSING = MISSING
    request_id: Annotated[RequestId, Field(alias="requestId")]


class ClientCapabilitiesElicitation(WireModel):
    form: JSONObject | MISSING = MISSING
    url: JSONObject | MISSING = MISSING


class ClientCapabilitiesSampling(WireModel):
    context: JSONObject | MISSING = MISSING
    tools: JSONObject | MISSING = MISSING


class ClientCapabilities(WireModel):
    elicitation: ClientCapabilitiesElicitation | MISSING = MISSING
    experimental: dict[str, JSONObject] | MISSING = MISSING
    extensions: dict[str, JSONObject] | MISSING = MISSING
    roots: dict[str, Any] | MISSING = MISSING
    sampling: ClientCapabilitiesSampling | MISSING = MISSING


class ClientNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/cancelled"]
    params: CancelledNotificationParams


ClientResult = TypeAliasType("ClientResult", Result)


ContentBlock = TypeAliasType(
    "ContentBlock",
    Annotated[
        TextContent | ImageContent | AudioContent | ResourceLink | EmbeddedResource,
        Field(discriminator="type"),
    ],
)


class DiscoverResult(WireModel):
    meta: Annotated[ResultMetaObject | MISSING, Field(alias="_meta")] = MISSING
    cache_scope: Annotated[Literal["private", "public"], Field(alias="cacheScope")]
    capabilities: ServerCapabilities
    instructions: StrictStr | MISSING = MISSING
    result_type: Annotated[StrictStr, Field(alias="resultType")]
    supported_versions: Annotated[list[StrictStr], Field(alias="supportedVersions")]
    ttl_ms: Annotated[StrictInt, Field(alias="ttlMs", ge=0)]


class DiscoverResultResponse(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    result: DiscoverResult


class ElicitRequestFormParamsRequestedSchema(WireModel):
    schema_: Annotated[StrictStr | MISSING, Field(alias="$schema")] = MISSING
    properties: dict[str, PrimitiveSchemaDefinition]
    required: list[StrictStr] | MISSING = MISSING
    type: Literal["object"]


class ElicitRequestFormParams(WireModel):
    message: StrictStr
    mode: Literal["form"] | MISSING = MISSING
    requested_schema: Annotated[
        ElicitRequestFormParamsRequestedSchema, Field(alias="requestedSchema")
    ]


ElicitRequestParams = TypeAliasType(
    "ElicitRequestParams", ElicitRequestFormParams | ElicitRequestURLParams
)


EmptyResult = TypeAliasType("EmptyResult", Result)


class JSONRPCResultResponse(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    result: Result


class ListPromptsResult(WireModel):
    meta: Annotated[ResultMetaObject | MISSING, Field(alias="_meta")] = MISSING
    cache_scope: Annotated[Literal["private", "public"], Field(alias="cacheScope")]
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING
    prompts: list[Prompt]
    result_type: Annotated[StrictStr, Field(alias="resultType")]
    ttl_ms: Annotated[StrictInt, Field(alias="ttlMs", ge=0)]


class ListPromptsResultResponse(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    result: ListPromptsResult


class ListResourceTemplatesResult(WireModel):
    meta: Annotated[ResultMetaObject | MISSING, Field(alias="_meta")] = MISSING
    cache_scope: Annotated[Literal["private", "public"], Field(alias="cacheScope")]
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING
    resource_templates: Annotated[list[ResourceTemplate], Field(alias="resourceTemplates")]
    result_type: Annotated[StrictStr, Field(alias="resultType")]
    ttl_ms: Annotated[StrictInt, Field(alias="ttlMs", ge=0)]


class ListResourceTemplatesResultResponse(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    result: ListResourceTemplatesResult


class ListResourcesResult(WireModel):
    meta: Annotated[ResultMetaObject | MISSING, Field(alias="_meta")] = MISSING
    cache_scope: Annotated[Literal["private", "public"], Field(alias="cacheScope")]
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING
    resources: list[Resource]
    result_type: Annotated[StrictStr, Field(alias="resultType")]
    ttl_ms: Annotated[StrictInt, Field(alias="ttlMs", ge=0)]


class ListResourcesResultResponse(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    result: ListResourcesResult


class ListToolsResult(WireModel):
    meta: Annotated[ResultMetaObject | MISSING, Field(alias="_meta")] = MISSING
    cache_scope: Annotated[Literal["private", "public"], Field(alias="cacheScope")]
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING
    result_type: Annotated[StrictStr, Field(alias="resultType")]
    tools: list[Tool]
    ttl_ms: Annotated[StrictInt, Field(alias="ttlMs", ge=0)]


class ListToolsResultResponse(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    result: ListToolsResult


class LoggingMessageNotificationParams(WireModel):
    meta: Annotated[NotificationMetaObject | MISSING, Field(alias="_meta")] = MISSING
    data: Any
    level: LoggingLevel
    logger: StrictStr | MISSING = MISSING


class MissingRequiredClientCapabilityErrorErrorData(WireModel):
    required_capabilities: Annotated[ClientCapabilities, Field(alias="requiredCapabilities")]


class MissingRequiredClientCapabilityErrorError(Error):
    code: Literal[-32021]
    data: MissingRequiredClientCapabilityErrorErrorData


class MissingRequiredClientCapabilityError(WireModel):
    error: MissingRequiredClientCapabilityErrorError
    id: RequestId | MISSING = MISSING
    jsonrpc: Literal["2.0"]


class ProgressNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/progress"]
    params: ProgressNotificationParams


class PromptMessage(WireModel):
    content: ContentBlock
    role: Role


class RequestMetaObject(WireModel):
    io_modelcontextprotocol_client_capabilities: Annotated[
        ClientCapabilities, Field(alias="io.modelcontextprotocol/clientCapabilities")
    ]
    io_modelcontextprotocol_client_info: Annotated[
        Implementation | MISSING, Field(alias="io.modelcontextprotocol/clientInfo")
    ] = MISSING
    io_modelcontextprotocol_log_level: Annotated[
        LoggingLevel | MISSING, Field(alias="io.modelcontextprotocol/logLevel")
    ] = MISSING
    io_modelcontextprotocol_protocol_version: Annotated[
        StrictStr, Field(alias="io.modelcontextprotocol/protocolVersion")
    ]
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class RequestParams(WireModel):
    meta: Annotated[RequestMetaObject, Field(alias="_meta")]


class ResourceRequestParams(WireModel):
    meta: Annotated[RequestMetaObject, Field(alias="_meta")]
    uri: StrictStr


class ResourceUpdatedNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/resources/updated"]
    params: ResourceUpdatedNotificationParams


class SubscriptionsAcknowledgedNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/subscriptions/acknowledged"]
    params: SubscriptionsAcknowledgedNotificationParams


class SubscriptionsListenRequestParams(WireModel):
    meta: Annotated[RequestMetaObject, Field(alias="_meta")]
    notifications: SubscriptionFilter


class ToolResultContent(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    content: list[ContentBlock]
    is_error: Annotated[StrictBool | MISSING, Field(alias="isError")] = MISSING
    structured_content: Annotated[Any | MISSING, Field(alias="structuredContent")] = MISSING
    tool_use_id: Annotated[StrictStr, Field(alias="toolUseId")]
    type: Literal["tool_result"]


class CallToolResult(WireModel):
    meta: Annotated[ResultMetaObject | MISSING, Field(alias="_meta")] = MISSING
    content: list[ContentBlock]
    is_error: Annotated[StrictBool | MISSING, Field(alias="isError")] = MISSING
    result_type: Annotated[StrictStr, Field(alias="resultType")]
    structured_content: Annotated[Any | MISSING, Field(alias="structuredContent")] = MISSING


class CancelledNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/cancelled"]
    params: CancelledNotificationParams


class CompleteRequestParams(WireModel):
    meta: Annotated[RequestMetaObject, Field(alias="_meta")]
    argument: CompleteRequestParamsArgument
    context: CompleteRequestParamsContext | MISSING = MISSING
    ref: Annotated[PromptReference | ResourceTemplateReference, Field(discriminator="type")]


class DiscoverRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["server/discover"]
    params: RequestParams


class ElicitRequest(WireModel):
    method: Literal["elicitation/create"]
    params: ElicitRequestParams


class GetPromptResult(WireModel):
    meta: Annotated[ResultMetaObject | MISSING, Field(alias="_meta")] = MISSING
    description: StrictStr | MISSING = MISSING
    messages: list[PromptMessage]
    result_type: Annotated[StrictStr, Field(alias="resultType")]


JSONRPCMessage = TypeAliasType(
    "JSONRPCMessage",
    JSONRPCRequest | JSONRPCNotification | JSONRPCResultResponse | JSONRPCErrorResponse,
)


JSONRPCResponse = TypeAliasType("JSONRPCResponse", JSONRPCResultResponse | JSONRPCErrorResponse)


class LoggingMessageNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/message"]
    params: LoggingMessageNotificationParams


class PaginatedRequestParams(WireModel):
    meta: Annotated[RequestMetaObject, Field(alias="_meta")]
    cursor: StrictStr | MISSING = MISSING


SamplingMessageContentBlock = TypeAliasType(
    "SamplingMessageContentBlock",
    Annotated[
        TextContent | ImageContent | AudioContent | ToolUseContent | ToolResultContent,
        Field(discriminator="type"),
    ],
)


ServerNotification = TypeAliasType(
    "ServerNotification",
    Annotated[
        CancelledNotification
        | ProgressNotification
        | ResourceListChangedNotification
        | SubscriptionsAcknowledgedNotification
        | ResourceUpdatedNotification
        | PromptListChangedNotification
        | ToolListChangedNotification
        | LoggingMessageNotification,
        Field(discriminator="method"),
    ],
)


class SubscriptionsListenRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["subscriptions/listen"]
    params: SubscriptionsListenRequestParams


class CompleteRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["completion/complete"]
    params: CompleteRequestParams


class CreateMessageResult(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    content: (
        TextContent
        | ImageContent
        | AudioContent
        | ToolUseContent
        | ToolResultContent
        | list[SamplingMessageContentBlock]
    )
    model: StrictStr
    role: Role
    stop_reason: Annotated[StrictStr | MISSING, Field(alias="stopReason")] = MISSING


InputResponse = TypeAliasType("InputResponse", CreateMessageResult | ListRootsResult | ElicitResult)


InputResponses = TypeAliasType("InputResponses", dict[str, InputResponse])


class ListPromptsRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["prompts/list"]
    params: PaginatedRequestParams


class ListResourceTemplatesRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["resources/templates/list"]
    params: PaginatedRequestParams


class ListResourcesRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["resources/list"]
    params: PaginatedRequestParams


class ListToolsRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["tools/list"]
    params: PaginatedRequestParams


class PaginatedRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: StrictStr
    params: PaginatedRequestParams


class ReadResourceRequestParams(WireModel):
    meta: Annotated[RequestMetaObject, Field(alias="_meta")]
    input_responses: Annotated[InputResponses | MISSING, Field(alias="inputResponses")] = MISSING
    request_state: Annotated[StrictStr | MISSING, Field(alias="requestState")] = MISSING
    uri: StrictStr


class SamplingMessage(WireModel):
    meta: Annotated[MetaObject | MISSING, Field(alias="_meta")] = MISSING
    content: (
        TextContent
        | ImageContent
        | AudioContent
        | ToolUseContent
        | ToolResultContent
        | list[SamplingMessageContentBlock]
    )
    role: Role


class CallToolRequestParams(WireModel):
    meta: Annotated[RequestMetaObject, Field(alias="_meta")]
    arguments: dict[str, Any] | MISSING = MISSING
    input_responses: Annotated[InputResponses | MISSING, Field(alias="inputResponses")] = MISSING
    name: StrictStr
    request_state: Annotated[StrictStr | MISSING, Field(alias="requestState")] = MISSING


class CreateMessageRequestParams(WireModel):
    include_context: Annotated[
        Literal["allServers", "none", "thisServer"] | MISSING, Field(alias="includeContext")
    ] = MISSING
    max_tokens: Annotated[StrictInt, Field(alias="maxTokens")]
    messages: list[SamplingMessage]
    metadata: JSONObject | MISSING = MISSING
    model_preferences: Annotated[ModelPreferences | MISSING, Field(alias="modelPreferences")] = (
        MISSING
    )
    stop_sequences: Annotated[list[StrictStr] | MISSING, Field(alias="stopSequences")] = MISSING
    system_prompt: Annotated[StrictStr | MISSING, Field(alias="systemPrompt")] = MISSING
    temperature: StrictInt | StrictFloat | MISSING = MISSING
    tool_choice: Annotated[ToolChoice | MISSING, Field(alias="toolChoice")] = MISSING
    tools: list[Tool] | MISSING = MISSING


class GetPromptRequestParams(WireModel):
    meta: Annotated[RequestMetaObject, Field(alias="_meta")]
    arguments: dict[str, StrictStr] | MISSING = MISSING
    input_responses: Annotated[InputResponses | MISSING, Field(alias="inputResponses")] = MISSING
    name: StrictStr
    request_state: Annotated[StrictStr | MISSING, Field(alias="requestState")] = MISSING


class InputResponseRequestParams(WireModel):
    meta: Annotated[RequestMetaObject, Field(alias="_meta")]
    input_responses: Annotated[InputResponses | MISSING, Field(alias="inputResponses")] = MISSING
    request_state: Annotated[StrictStr | MISSING, Field(alias="requestState")] = MISSING


class ReadResourceRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["resources/read"]
    params: ReadResourceRequestParams


class CallToolRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["tools/call"]
    params: CallToolRequestParams


class CreateMessageRequest(WireModel):
    method: Literal["sampling/createMessage"]
    params: CreateMessageRequestParams


class GetPromptRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["prompts/get"]
    params: GetPromptRequestParams


InputRequest = TypeAliasType(
    "InputRequest",
    Annotated[
        CreateMessageRequest | ListRootsRequest | ElicitRequest, Field(discriminator="method")
    ],
)


InputRequests = TypeAliasType("InputRequests", dict[str, InputRequest])


class InputRequiredResult(WireModel):
    meta: Annotated[ResultMetaObject | MISSING, Field(alias="_meta")] = MISSING
    input_requests: Annotated[InputRequests | MISSING, Field(alias="inputRequests")] = MISSING
    request_state: Annotated[StrictStr | MISSING, Field(alias="requestState")] = MISSING
    result_type: Annotated[StrictStr, Field(alias="resultType")]


class ReadResourceResultResponse(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    result: InputRequiredResult | ReadResourceResult


ServerResult = TypeAliasType(
    "ServerResult",
    Result
    | InputRequiredResult
    | DiscoverResult
    | ListResourcesResult
    | ListResourceTemplatesResult
    | ReadResourceResult
    | SubscriptionsListenResult
    | ListPromptsResult
    | GetPromptResult
    | ListToolsResult
    | CallToolResult
    | CompleteResult,
)


class CallToolResultResponse(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    result: InputRequiredResult | CallToolResult


ClientRequest = TypeAliasType(
    "ClientRequest",
    Annotated[
        DiscoverRequest
        | ListResourcesRequest
        | ListResourceTemplatesRequest
        | ReadResourceRequest
        | SubscriptionsListenRequest
        | ListPromptsRequest
        | GetPromptRequest
        | ListToolsRequest
        | CallToolRequest
        | CompleteRequest,
        Field(discriminator="method"),
    ],
)


class GetPromptResultResponse(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    result: InputRequiredResult | GetPromptResult
