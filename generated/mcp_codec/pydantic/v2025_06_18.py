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


class BlobResourceContents(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    blob: StrictStr
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    uri: StrictStr


class BooleanSchema(WireModel):
    default: StrictBool | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    title: StrictStr | MISSING = MISSING
    type: Literal["boolean"]


class ClientCapabilitiesRoots(WireModel):
    list_changed: Annotated[StrictBool | MISSING, Field(alias="listChanged")] = MISSING


class ClientCapabilities(WireModel):
    elicitation: dict[str, Any] | MISSING = MISSING
    experimental: dict[str, dict[str, Any]] | MISSING = MISSING
    extensions: dict[str, dict[str, Any]] | MISSING = MISSING
    roots: ClientCapabilitiesRoots | MISSING = MISSING
    sampling: dict[str, Any] | MISSING = MISSING


class CompleteRequestParamsArgument(WireModel):
    name: StrictStr
    value: StrictStr


class CompleteRequestParamsContext(WireModel):
    arguments: dict[str, StrictStr] | MISSING = MISSING


class CompleteResultCompletion(WireModel):
    has_more: Annotated[StrictBool | MISSING, Field(alias="hasMore")] = MISSING
    total: StrictInt | MISSING = MISSING
    values: list[StrictStr]


class CompleteResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    completion: CompleteResultCompletion


Cursor = TypeAliasType("Cursor", StrictStr)


class ElicitResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    action: Literal["accept", "cancel", "decline"]
    content: dict[str, StrictInt | StrictStr | StrictFloat | StrictBool] | MISSING = MISSING


class EnumSchema(WireModel):
    description: StrictStr | MISSING = MISSING
    enum: list[StrictStr]
    enum_names: Annotated[list[StrictStr] | MISSING, Field(alias="enumNames")] = MISSING
    title: StrictStr | MISSING = MISSING
    type: Literal["string"]


class Implementation(WireModel):
    name: StrictStr
    title: StrictStr | MISSING = MISSING
    version: StrictStr


class InitializedNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING


class InitializedNotification(WireModel):
    method: Literal["notifications/initialized"]
    params: InitializedNotificationParams | MISSING = MISSING


class JSONRPCErrorError(WireModel):
    code: StrictInt
    data: Any | MISSING = MISSING
    message: StrictStr


class JSONRPCNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING


class JSONRPCNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: StrictStr
    params: JSONRPCNotificationParams | MISSING = MISSING


LoggingLevel = TypeAliasType(
    "LoggingLevel",
    Literal["alert", "critical", "debug", "emergency", "error", "info", "notice", "warning"],
)


class LoggingMessageNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    data: Any
    level: LoggingLevel
    logger: StrictStr | MISSING = MISSING


class LoggingMessageNotification(WireModel):
    method: Literal["notifications/message"]
    params: LoggingMessageNotificationParams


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


class NotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING


class Notification(WireModel):
    method: StrictStr
    params: NotificationParams | MISSING = MISSING


class NumberSchema(WireModel):
    description: StrictStr | MISSING = MISSING
    maximum: StrictInt | StrictFloat | MISSING = MISSING
    minimum: StrictInt | StrictFloat | MISSING = MISSING
    title: StrictStr | MISSING = MISSING
    type: Literal["integer", "number"]


class PaginatedResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING


ProgressToken = TypeAliasType("ProgressToken", StrictStr | StrictInt)


class PromptArgument(WireModel):
    description: StrictStr | MISSING = MISSING
    name: StrictStr
    required: StrictBool | MISSING = MISSING
    title: StrictStr | MISSING = MISSING


class PromptListChangedNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING


class PromptListChangedNotification(WireModel):
    method: Literal["notifications/prompts/list_changed"]
    params: PromptListChangedNotificationParams | MISSING = MISSING


class PromptReference(WireModel):
    name: StrictStr
    title: StrictStr | MISSING = MISSING
    type: Literal["ref/prompt"]


class ReadResourceRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class ReadResourceRequestParams(WireModel):
    meta: Annotated[ReadResourceRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    uri: StrictStr


class ReadResourceRequest(WireModel):
    method: Literal["resources/read"]
    params: ReadResourceRequestParams


class RequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class RequestParams(WireModel):
    meta: Annotated[RequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING


class Request(WireModel):
    method: StrictStr
    params: RequestParams | MISSING = MISSING


RequestId = TypeAliasType("RequestId", StrictStr | StrictInt)


class ResourceContents(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    uri: StrictStr


class ResourceListChangedNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING


class ResourceListChangedNotification(WireModel):
    method: Literal["notifications/resources/list_changed"]
    params: ResourceListChangedNotificationParams | MISSING = MISSING


class ResourceTemplateReference(WireModel):
    type: Literal["ref/resource"]
    uri: StrictStr


class ResourceUpdatedNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    uri: StrictStr


class ResourceUpdatedNotification(WireModel):
    method: Literal["notifications/resources/updated"]
    params: ResourceUpdatedNotificationParams


class Result(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING


Role = TypeAliasType("Role", Literal["assistant", "user"])


class Root(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    name: StrictStr | MISSING = MISSING
    uri: StrictStr


class RootsListChangedNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING


class RootsListChangedNotification(WireModel):
    method: Literal["notifications/roots/list_changed"]
    params: RootsListChangedNotificationParams | MISSING = MISSING


class ServerCapabilitiesPrompts(WireModel):
    list_changed: Annotated[StrictBool | MISSING, Field(alias="listChanged")] = MISSING


class ServerCapabilitiesResources(WireModel):
    list_changed: Annotated[StrictBool | MISSING, Field(alias="listChanged")] = MISSING
    subscribe: StrictBool | MISSING = MISSING


class ServerCapabilitiesTools(WireModel):
    list_changed: Annotated[StrictBool | MISSING, Field(alias="listChanged")] = MISSING


class ServerCapabilities(WireModel):
    completions: dict[str, Any] | MISSING = MISSING
    experimental: dict[str, dict[str, Any]] | MISSING = MISSING
    extensions: dict[str, dict[str, Any]] | MISSING = MISSING
    logging: dict[str, Any] | MISSING = MISSING
    prompts: ServerCapabilitiesPrompts | MISSING = MISSING
    resources: ServerCapabilitiesResources | MISSING = MISSING
    tools: ServerCapabilitiesTools | MISSING = MISSING


class SetLevelRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class SetLevelRequestParams(WireModel):
    meta: Annotated[SetLevelRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    level: LoggingLevel


class SetLevelRequest(WireModel):
    method: Literal["logging/setLevel"]
    params: SetLevelRequestParams


class StringSchema(WireModel):
    description: StrictStr | MISSING = MISSING
    format: Literal["date", "date-time", "email", "uri"] | MISSING = MISSING
    max_length: Annotated[StrictInt | MISSING, Field(alias="maxLength")] = MISSING
    min_length: Annotated[StrictInt | MISSING, Field(alias="minLength")] = MISSING
    title: StrictStr | MISSING = MISSING
    type: Literal["string"]


class SubscribeRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class SubscribeRequestParams(WireModel):
    meta: Annotated[SubscribeRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    uri: StrictStr


class SubscribeRequest(WireModel):
    method: Literal["resources/subscribe"]
    params: SubscribeRequestParams


class TextResourceContents(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    text: StrictStr
    uri: StrictStr


class ToolInputSchema(WireModel):
    properties: dict[str, dict[str, Any]] | MISSING = MISSING
    required: list[StrictStr] | MISSING = MISSING
    type: Literal["object"]


class ToolOutputSchema(WireModel):
    properties: dict[str, dict[str, Any]] | MISSING = MISSING
    required: list[StrictStr] | MISSING = MISSING
    type: Literal["object"]


class ToolAnnotations(WireModel):
    destructive_hint: Annotated[StrictBool | MISSING, Field(alias="destructiveHint")] = MISSING
    idempotent_hint: Annotated[StrictBool | MISSING, Field(alias="idempotentHint")] = MISSING
    open_world_hint: Annotated[StrictBool | MISSING, Field(alias="openWorldHint")] = MISSING
    read_only_hint: Annotated[StrictBool | MISSING, Field(alias="readOnlyHint")] = MISSING
    title: StrictStr | MISSING = MISSING


class ToolListChangedNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING


class ToolListChangedNotification(WireModel):
    method: Literal["notifications/tools/list_changed"]
    params: ToolListChangedNotificationParams | MISSING = MISSING


class UnsubscribeRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class UnsubscribeRequestParams(WireModel):
    meta: Annotated[UnsubscribeRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    uri: StrictStr


class UnsubscribeRequest(WireModel):
    method: Literal["resources/unsubscribe"]
    params: UnsubscribeRequestParams


class Annotations(WireModel):
    audience: list[Role] | MISSING = MISSING
    last_modified: Annotated[StrictStr | MISSING, Field(alias="lastModified")] = MISSING
    priority: Annotated[StrictInt | StrictFloat | MISSING, Field(ge=0.0, le=1.0)] = MISSING


class AudioContent(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    data: StrictStr
    mime_type: Annotated[StrictStr, Field(alias="mimeType")]
    type: Literal["audio"]


class CallToolRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class CallToolRequestParams(WireModel):
    meta: Annotated[CallToolRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    arguments: dict[str, Any] | MISSING = MISSING
    name: StrictStr


class CallToolRequest(WireModel):
    method: Literal["tools/call"]
    params: CallToolRequestParams


class CancelledNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    reason: StrictStr | MISSING = MISSING
    request_id: Annotated[RequestId, Field(alias="requestId")]


class CancelledNotification(WireModel):
    method: Literal["notifications/cancelled"]
    params: CancelledNotificationParams


class CompleteRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class CompleteRequestParams(WireModel):
    meta: Annotated[CompleteRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    argument: CompleteRequestParamsArgument
    context: CompleteRequestParamsContext | MISSING = MISSING
    ref: Annotated[PromptReference | ResourceTemplateReference, Field(discriminator="type")]


class CompleteRequest(WireModel):
    method: Literal["completion/complete"]
    params: CompleteRequestParams


class CreateMessageRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class ElicitRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class EmbeddedResource(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    resource: TextResourceContents | BlobResourceContents
    type: Literal["resource"]


EmptyResult = TypeAliasType("EmptyResult", Result)


class GetPromptRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class GetPromptRequestParams(WireModel):
    meta: Annotated[GetPromptRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    arguments: dict[str, StrictStr] | MISSING = MISSING
    name: StrictStr


class GetPromptRequest(WireModel):
    method: Literal["prompts/get"]
    params: GetPromptRequestParams


class ImageContent(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    data: StrictStr
    mime_type: Annotated[StrictStr, Field(alias="mimeType")]
    type: Literal["image"]


class InitializeRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class InitializeRequestParams(WireModel):
    meta: Annotated[InitializeRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    capabilities: ClientCapabilities
    client_info: Annotated[Implementation, Field(alias="clientInfo")]
    protocol_version: Annotated[StrictStr, Field(alias="protocolVersion")]


class InitializeRequest(WireModel):
    method: Literal["initialize"]
    params: InitializeRequestParams


class InitializeResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    capabilities: ServerCapabilities
    instructions: StrictStr | MISSING = MISSING
    protocol_version: Annotated[StrictStr, Field(alias="protocolVersion")]
    server_info: Annotated[Implementation, Field(alias="serverInfo")]


class JSONRPCError(WireModel):
    error: JSONRPCErrorError
    id: RequestId | None
    jsonrpc: Literal["2.0"]


class JSONRPCRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class JSONRPCRequestParams(WireModel):
    meta: Annotated[JSONRPCRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING


class JSONRPCRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: StrictStr
    params: JSONRPCRequestParams | MISSING = MISSING


class JSONRPCResponse(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    result: Result


class ListPromptsRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class ListPromptsRequestParams(WireModel):
    meta: Annotated[ListPromptsRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    cursor: StrictStr | MISSING = MISSING


class ListPromptsRequest(WireModel):
    method: Literal["prompts/list"]
    params: ListPromptsRequestParams | MISSING = MISSING


class ListResourceTemplatesRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class ListResourceTemplatesRequestParams(WireModel):
    meta: Annotated[ListResourceTemplatesRequestParamsMeta | MISSING, Field(alias="_meta")] = (
        MISSING
    )
    cursor: StrictStr | MISSING = MISSING


class ListResourceTemplatesRequest(WireModel):
    method: Literal["resources/templates/list"]
    params: ListResourceTemplatesRequestParams | MISSING = MISSING


class ListResourcesRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class ListResourcesRequestParams(WireModel):
    meta: Annotated[ListResourcesRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    cursor: StrictStr | MISSING = MISSING


class ListResourcesRequest(WireModel):
    method: Literal["resources/list"]
    params: ListResourcesRequestParams | MISSING = MISSING


class ListRootsRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class ListRootsRequestParams(WireModel):
    meta: Annotated[ListRootsRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING


class ListRootsRequest(WireModel):
    method: Literal["roots/list"]
    params: ListRootsRequestParams | MISSING = MISSING


class ListRootsResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    roots: list[Root]


class ListToolsRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class ListToolsRequestParams(WireModel):
    meta: Annotated[ListToolsRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    cursor: StrictStr | MISSING = MISSING


class ListToolsRequest(WireModel):
    method: Literal["tools/list"]
    params: ListToolsRequestParams | MISSING = MISSING


class PaginatedRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class PaginatedRequestParams(WireModel):
    meta: Annotated[PaginatedRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    cursor: StrictStr | MISSING = MISSING


class PaginatedRequest(WireModel):
    method: StrictStr
    params: PaginatedRequestParams | MISSING = MISSING


class PingRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class PingRequestParams(WireModel):
    meta: Annotated[PingRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING


class PingRequest(WireModel):
    method: Literal["ping"]
    params: PingRequestParams | MISSING = MISSING


PrimitiveSchemaDefinition = TypeAliasType(
    "PrimitiveSchemaDefinition", StringSchema | NumberSchema | BooleanSchema | EnumSchema
)


class ProgressNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    message: StrictStr | MISSING = MISSING
    progress: StrictInt | StrictFloat
    progress_token: Annotated[ProgressToken, Field(alias="progressToken")]
    total: StrictInt | StrictFloat | MISSING = MISSING


class ProgressNotification(WireModel):
    method: Literal["notifications/progress"]
    params: ProgressNotificationParams


class Prompt(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    arguments: list[PromptArgument] | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    name: StrictStr
    title: StrictStr | MISSING = MISSING


class ReadResourceResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    contents: list[TextResourceContents | BlobResourceContents]


class Resource(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    name: StrictStr
    size: StrictInt | MISSING = MISSING
    title: StrictStr | MISSING = MISSING
    uri: StrictStr


class ResourceLink(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    name: StrictStr
    size: StrictInt | MISSING = MISSING
    title: StrictStr | MISSING = MISSING
    type: Literal["resource_link"]
    uri: StrictStr


class ResourceTemplate(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    name: StrictStr
    title: StrictStr | MISSING = MISSING
    uri_template: Annotated[StrictStr, Field(alias="uriTemplate")]


ServerNotification = TypeAliasType(
    "ServerNotification",
    Annotated[
        CancelledNotification
        | ProgressNotification
        | ResourceListChangedNotification
        | ResourceUpdatedNotification
        | PromptListChangedNotification
        | ToolListChangedNotification
        | LoggingMessageNotification,
        Field(discriminator="method"),
    ],
)


class TextContent(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    text: StrictStr
    type: Literal["text"]


class Tool(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    annotations: ToolAnnotations | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    input_schema: Annotated[ToolInputSchema, Field(alias="inputSchema")]
    name: StrictStr
    output_schema: Annotated[ToolOutputSchema | MISSING, Field(alias="outputSchema")] = MISSING
    title: StrictStr | MISSING = MISSING


ClientNotification = TypeAliasType(
    "ClientNotification",
    Annotated[
        CancelledNotification
        | InitializedNotification
        | ProgressNotification
        | RootsListChangedNotification,
        Field(discriminator="method"),
    ],
)


ClientRequest = TypeAliasType(
    "ClientRequest",
    Annotated[
        InitializeRequest
        | PingRequest
        | ListResourcesRequest
        | ListResourceTemplatesRequest
        | ReadResourceRequest
        | SubscribeRequest
        | UnsubscribeRequest
        | ListPromptsRequest
        | GetPromptRequest
        | ListToolsRequest
        | CallToolRequest
        | SetLevelRequest
        | CompleteRequest,
        Field(discriminator="method"),
    ],
)


ContentBlock = TypeAliasType(
    "ContentBlock",
    Annotated[
        TextContent | ImageContent | AudioContent | ResourceLink | EmbeddedResource,
        Field(discriminator="type"),
    ],
)


class CreateMessageResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    content: Annotated[TextContent | ImageContent | AudioContent, Field(discriminator="type")]
    model: StrictStr
    role: Role
    stop_reason: Annotated[StrictStr | MISSING, Field(alias="stopReason")] = MISSING


class ElicitRequestParamsRequestedSchema(WireModel):
    properties: dict[str, PrimitiveSchemaDefinition]
    required: list[StrictStr] | MISSING = MISSING
    type: Literal["object"]


class ElicitRequestParams(WireModel):
    meta: Annotated[ElicitRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    message: StrictStr
    requested_schema: Annotated[ElicitRequestParamsRequestedSchema, Field(alias="requestedSchema")]


class ElicitRequest(WireModel):
    method: Literal["elicitation/create"]
    params: ElicitRequestParams


JSONRPCMessage = TypeAliasType(
    "JSONRPCMessage", JSONRPCRequest | JSONRPCNotification | JSONRPCResponse | JSONRPCError
)


class ListPromptsResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING
    prompts: list[Prompt]


class ListResourceTemplatesResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING
    resource_templates: Annotated[list[ResourceTemplate], Field(alias="resourceTemplates")]


class ListResourcesResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING
    resources: list[Resource]


class ListToolsResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING
    tools: list[Tool]


class PromptMessage(WireModel):
    content: ContentBlock
    role: Role


class SamplingMessage(WireModel):
    content: Annotated[TextContent | ImageContent | AudioContent, Field(discriminator="type")]
    role: Role


class CallToolResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    content: list[ContentBlock]
    is_error: Annotated[StrictBool | MISSING, Field(alias="isError")] = MISSING
    structured_content: Annotated[dict[str, Any] | MISSING, Field(alias="structuredContent")] = (
        MISSING
    )


ClientResult = TypeAliasType(
    "ClientResult", Result | CreateMessageResult | ListRootsResult | ElicitResult
)


class CreateMessageRequestParams(WireModel):
    meta: Annotated[CreateMessageRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    include_context: Annotated[
        Literal["allServers", "none", "thisServer"] | MISSING, Field(alias="includeContext")
    ] = MISSING
    max_tokens: Annotated[StrictInt, Field(alias="maxTokens")]
    messages: list[SamplingMessage]
    metadata: dict[str, Any] | MISSING = MISSING
    model_preferences: Annotated[ModelPreferences | MISSING, Field(alias="modelPreferences")] = (
        MISSING
    )
    stop_sequences: Annotated[list[StrictStr] | MISSING, Field(alias="stopSequences")] = MISSING
    system_prompt: Annotated[StrictStr | MISSING, Field(alias="systemPrompt")] = MISSING
    temperature: StrictInt | StrictFloat | MISSING = MISSING


class CreateMessageRequest(WireModel):
    method: Literal["sampling/createMessage"]
    params: CreateMessageRequestParams


class GetPromptResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    description: StrictStr | MISSING = MISSING
    messages: list[PromptMessage]


ServerRequest = TypeAliasType(
    "ServerRequest",
    Annotated[
        PingRequest | CreateMessageRequest | ListRootsRequest | ElicitRequest,
        Field(discriminator="method"),
    ],
)


ServerResult = TypeAliasType(
    "ServerResult",
    Result
    | InitializeResult
    | ListResourcesResult
    | ListResourceTemplatesResult
    | ReadResourceResult
    | ListPromptsResult
    | GetPromptResult
    | ListToolsResult
    | CallToolResult
    | CompleteResult,
)
