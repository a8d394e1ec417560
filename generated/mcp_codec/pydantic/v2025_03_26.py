# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Exact pydantic models of one revision, its errata applied."""

from __future__ import annotations

from pydantic import Field, MISSING, StrictBool, StrictFloat, StrictInt, StrictStr
from typing import Annotated, Any, Literal
from ._base import WireModel
from typing_extensions import TypeAliasType


class BlobResourceContents(WireModel):
    blob: StrictStr
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    uri: StrictStr


class ClientCapabilitiesRoots(WireModel):
    list_changed: Annotated[StrictBool | MISSING, Field(alias="listChanged")] = MISSING


class ClientCapabilities(WireModel):
    experimental: dict[str, dict[str, Any]] | MISSING = MISSING
    extensions: dict[str, dict[str, Any]] | MISSING = MISSING
    roots: ClientCapabilitiesRoots | MISSING = MISSING
    sampling: dict[str, Any] | MISSING = MISSING


class CompleteRequestParamsArgument(WireModel):
    name: StrictStr
    value: StrictStr


class CompleteResultCompletion(WireModel):
    has_more: Annotated[StrictBool | MISSING, Field(alias="hasMore")] = MISSING
    total: StrictInt | MISSING = MISSING
    values: list[StrictStr]


class CompleteResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    completion: CompleteResultCompletion


Cursor = TypeAliasType("Cursor", StrictStr)


class Implementation(WireModel):
    name: StrictStr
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


class PaginatedResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING


ProgressToken = TypeAliasType("ProgressToken", StrictStr | StrictInt)


class PromptArgument(WireModel):
    description: StrictStr | MISSING = MISSING
    name: StrictStr
    required: StrictBool | MISSING = MISSING


class PromptListChangedNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING


class PromptListChangedNotification(WireModel):
    method: Literal["notifications/prompts/list_changed"]
    params: PromptListChangedNotificationParams | MISSING = MISSING


class PromptReference(WireModel):
    name: StrictStr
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
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    uri: StrictStr


class ResourceListChangedNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING


class ResourceListChangedNotification(WireModel):
    method: Literal["notifications/resources/list_changed"]
    params: ResourceListChangedNotificationParams | MISSING = MISSING


class ResourceReference(WireModel):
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


class SubscribeRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class SubscribeRequestParams(WireModel):
    meta: Annotated[SubscribeRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    uri: StrictStr


class SubscribeRequest(WireModel):
    method: Literal["resources/subscribe"]
    params: SubscribeRequestParams


class TextResourceContents(WireModel):
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    text: StrictStr
    uri: StrictStr


class ToolInputSchema(WireModel):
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
    priority: Annotated[StrictInt | StrictFloat | MISSING, Field(ge=0.0, le=1.0)] = MISSING


class AudioContent(WireModel):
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
    ref: Annotated[PromptReference | ResourceReference, Field(discriminator="type")]


class CompleteRequest(WireModel):
    method: Literal["completion/complete"]
    params: CompleteRequestParams


class CreateMessageRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class EmbeddedResource(WireModel):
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
    arguments: list[PromptArgument] | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    name: StrictStr


class ReadResourceResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    contents: list[TextResourceContents | BlobResourceContents]


class Resource(WireModel):
    annotations: Annotations | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    name: StrictStr
    size: StrictInt | MISSING = MISSING
    uri: StrictStr


class ResourceTemplate(WireModel):
    annotations: Annotations | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    name: StrictStr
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
    annotations: Annotations | MISSING = MISSING
    text: StrictStr
    type: Literal["text"]


class Tool(WireModel):
    annotations: ToolAnnotations | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    input_schema: Annotated[ToolInputSchema, Field(alias="inputSchema")]
    name: StrictStr


class CallToolResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    content: list[TextContent | ImageContent | AudioContent | EmbeddedResource]
    is_error: Annotated[StrictBool | MISSING, Field(alias="isError")] = MISSING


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


class CreateMessageResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    content: Annotated[TextContent | ImageContent | AudioContent, Field(discriminator="type")]
    model: StrictStr
    role: Role
    stop_reason: Annotated[StrictStr | MISSING, Field(alias="stopReason")] = MISSING


JSONRPCBatchRequest = TypeAliasType(
    "JSONRPCBatchRequest",
    Annotated[list[JSONRPCRequest | JSONRPCNotification], Field(min_length=1)],
)


JSONRPCBatchResponse = TypeAliasType(
    "JSONRPCBatchResponse", Annotated[list[JSONRPCResponse | JSONRPCError], Field(min_length=1)]
)


JSONRPCMessage = TypeAliasType(
    "JSONRPCMessage",
    JSONRPCRequest
    | JSONRPCNotification
    | JSONRPCBatchRequest
    | JSONRPCResponse
    | JSONRPCError
    | JSONRPCBatchResponse,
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
    content: Annotated[
        TextContent | ImageContent | AudioContent | EmbeddedResource, Field(discriminator="type")
    ]
    role: Role


class SamplingMessage(WireModel):
    content: Annotated[TextContent | ImageContent | AudioContent, Field(discriminator="type")]
    role: Role


ClientResult = TypeAliasType("ClientResult", Result | CreateMessageResult | ListRootsResult)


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
    Annotated[PingRequest | CreateMessageRequest | ListRootsRequest, Field(discriminator="method")],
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
