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


class ClientCapabilitiesElicitation(WireModel):
    form: dict[str, Any] | MISSING = MISSING
    url: dict[str, Any] | MISSING = MISSING


class ClientCapabilitiesRoots(WireModel):
    list_changed: Annotated[StrictBool | MISSING, Field(alias="listChanged")] = MISSING


class ClientCapabilitiesSampling(WireModel):
    context: dict[str, Any] | MISSING = MISSING
    tools: dict[str, Any] | MISSING = MISSING


class ClientCapabilitiesTasksRequestsElicitation(WireModel):
    create: dict[str, Any] | MISSING = MISSING


class ClientCapabilitiesTasksRequestsSampling(WireModel):
    create_message: Annotated[dict[str, Any] | MISSING, Field(alias="createMessage")] = MISSING


class ClientCapabilitiesTasksRequests(WireModel):
    elicitation: ClientCapabilitiesTasksRequestsElicitation | MISSING = MISSING
    sampling: ClientCapabilitiesTasksRequestsSampling | MISSING = MISSING


class ClientCapabilitiesTasks(WireModel):
    cancel: dict[str, Any] | MISSING = MISSING
    list: dict[str, Any] | MISSING = MISSING
    requests: ClientCapabilitiesTasksRequests | MISSING = MISSING


class ClientCapabilities(WireModel):
    elicitation: ClientCapabilitiesElicitation | MISSING = MISSING
    experimental: dict[str, dict[str, Any]] | MISSING = MISSING
    extensions: dict[str, dict[str, Any]] | MISSING = MISSING
    roots: ClientCapabilitiesRoots | MISSING = MISSING
    sampling: ClientCapabilitiesSampling | MISSING = MISSING
    tasks: ClientCapabilitiesTasks | MISSING = MISSING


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
    content: (
        dict[str, list[StrictStr] | StrictInt | StrictStr | StrictFloat | StrictBool] | MISSING
    ) = MISSING


class ElicitationCompleteNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    elicitation_id: Annotated[StrictStr, Field(alias="elicitationId")]


class ElicitationCompleteNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/elicitation/complete"]
    params: ElicitationCompleteNotificationParams


class Error(WireModel):
    code: StrictInt
    data: Any | MISSING = MISSING
    message: StrictStr


class GetTaskPayloadResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING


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


class JSONRPCNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: StrictStr
    params: dict[str, Any] | MISSING = MISSING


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


class LoggingMessageNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    data: Any
    level: LoggingLevel
    logger: StrictStr | MISSING = MISSING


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


class NotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING


class NumberSchema(WireModel):
    default: StrictInt | StrictFloat | MISSING = MISSING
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


class PromptListChangedNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/prompts/list_changed"]
    params: NotificationParams | MISSING = MISSING


class PromptReference(WireModel):
    name: StrictStr
    title: StrictStr | MISSING = MISSING
    type: Literal["ref/prompt"]


class ReadResourceRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class ReadResourceRequestParams(WireModel):
    meta: Annotated[ReadResourceRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    uri: StrictStr


class RelatedTaskMetadata(WireModel):
    task_id: Annotated[StrictStr, Field(alias="taskId")]


class Request(WireModel):
    method: StrictStr
    params: dict[str, Any] | MISSING = MISSING


RequestId = TypeAliasType("RequestId", StrictStr | StrictInt)


class RequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class RequestParams(WireModel):
    meta: Annotated[RequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING


class ResourceContents(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    uri: StrictStr


class ResourceListChangedNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/resources/list_changed"]
    params: NotificationParams | MISSING = MISSING


class ResourceRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class ResourceRequestParams(WireModel):
    meta: Annotated[ResourceRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    uri: StrictStr


class ResourceTemplateReference(WireModel):
    type: Literal["ref/resource"]
    uri: StrictStr


class ResourceUpdatedNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    uri: StrictStr


class Result(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING


Role = TypeAliasType("Role", Literal["assistant", "user"])


class Root(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    name: StrictStr | MISSING = MISSING
    uri: StrictStr


class RootsListChangedNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/roots/list_changed"]
    params: NotificationParams | MISSING = MISSING


class ServerCapabilitiesPrompts(WireModel):
    list_changed: Annotated[StrictBool | MISSING, Field(alias="listChanged")] = MISSING


class ServerCapabilitiesResources(WireModel):
    list_changed: Annotated[StrictBool | MISSING, Field(alias="listChanged")] = MISSING
    subscribe: StrictBool | MISSING = MISSING


class ServerCapabilitiesTasksRequestsTools(WireModel):
    call: dict[str, Any] | MISSING = MISSING


class ServerCapabilitiesTasksRequests(WireModel):
    tools: ServerCapabilitiesTasksRequestsTools | MISSING = MISSING


class ServerCapabilitiesTasks(WireModel):
    cancel: dict[str, Any] | MISSING = MISSING
    list: dict[str, Any] | MISSING = MISSING
    requests: ServerCapabilitiesTasksRequests | MISSING = MISSING


class ServerCapabilitiesTools(WireModel):
    list_changed: Annotated[StrictBool | MISSING, Field(alias="listChanged")] = MISSING


class ServerCapabilities(WireModel):
    completions: dict[str, Any] | MISSING = MISSING
    experimental: dict[str, dict[str, Any]] | MISSING = MISSING
    extensions: dict[str, dict[str, Any]] | MISSING = MISSING
    logging: dict[str, Any] | MISSING = MISSING
    prompts: ServerCapabilitiesPrompts | MISSING = MISSING
    resources: ServerCapabilitiesResources | MISSING = MISSING
    tasks: ServerCapabilitiesTasks | MISSING = MISSING
    tools: ServerCapabilitiesTools | MISSING = MISSING


class SetLevelRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class SetLevelRequestParams(WireModel):
    meta: Annotated[SetLevelRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    level: LoggingLevel


class StringSchema(WireModel):
    default: StrictStr | MISSING = MISSING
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


class TaskAugmentedRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class TaskMetadata(WireModel):
    ttl: StrictInt | MISSING = MISSING


TaskStatus = TypeAliasType(
    "TaskStatus", Literal["cancelled", "completed", "failed", "input_required", "working"]
)


class TextResourceContents(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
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
    properties: dict[str, dict[str, Any]] | MISSING = MISSING
    required: list[StrictStr] | MISSING = MISSING
    type: Literal["object"]


class ToolOutputSchema(WireModel):
    schema_: Annotated[StrictStr | MISSING, Field(alias="$schema")] = MISSING
    properties: dict[str, dict[str, Any]] | MISSING = MISSING
    required: list[StrictStr] | MISSING = MISSING
    type: Literal["object"]


class ToolAnnotations(WireModel):
    destructive_hint: Annotated[StrictBool | MISSING, Field(alias="destructiveHint")] = MISSING
    idempotent_hint: Annotated[StrictBool | MISSING, Field(alias="idempotentHint")] = MISSING
    open_world_hint: Annotated[StrictBool | MISSING, Field(alias="openWorldHint")] = MISSING
    read_only_hint: Annotated[StrictBool | MISSING, Field(alias="readOnlyHint")] = MISSING
    title: StrictStr | MISSING = MISSING


class ToolChoice(WireModel):
    mode: Literal["auto", "none", "required"] | MISSING = MISSING


class ToolExecution(WireModel):
    task_support: Annotated[
        Literal["forbidden", "optional", "required"] | MISSING, Field(alias="taskSupport")
    ] = MISSING


class ToolListChangedNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/tools/list_changed"]
    params: NotificationParams | MISSING = MISSING


class ToolUseContent(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    id: StrictStr
    input: dict[str, Any]
    name: StrictStr
    type: Literal["tool_use"]


class UnsubscribeRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class UnsubscribeRequestParams(WireModel):
    meta: Annotated[UnsubscribeRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    uri: StrictStr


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
    task: TaskMetadata | MISSING = MISSING


class CancelTaskRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class CancelTaskRequestParams(WireModel):
    meta: Annotated[CancelTaskRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    task_id: Annotated[StrictStr, Field(alias="taskId")]


class CancelTaskRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["tasks/cancel"]
    params: CancelTaskRequestParams


class CancelledNotificationParams(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    reason: StrictStr | MISSING = MISSING
    request_id: Annotated[RequestId | MISSING, Field(alias="requestId")] = MISSING


class CompleteRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class CompleteRequestParams(WireModel):
    meta: Annotated[CompleteRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    argument: CompleteRequestParamsArgument
    context: CompleteRequestParamsContext | MISSING = MISSING
    ref: Annotated[PromptReference | ResourceTemplateReference, Field(discriminator="type")]


class CreateMessageRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class ElicitRequestFormParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class ElicitRequestURLParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class ElicitRequestURLParams(WireModel):
    meta: Annotated[ElicitRequestURLParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    elicitation_id: Annotated[StrictStr, Field(alias="elicitationId")]
    message: StrictStr
    mode: Literal["url"]
    task: TaskMetadata | MISSING = MISSING
    url: StrictStr


class EmbeddedResource(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    resource: TextResourceContents | BlobResourceContents
    type: Literal["resource"]


EmptyResult = TypeAliasType("EmptyResult", Result)


EnumSchema = TypeAliasType(
    "EnumSchema",
    UntitledSingleSelectEnumSchema
    | TitledSingleSelectEnumSchema
    | UntitledMultiSelectEnumSchema
    | TitledMultiSelectEnumSchema
    | LegacyTitledEnumSchema,
)


class GetPromptRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class GetPromptRequestParams(WireModel):
    meta: Annotated[GetPromptRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    arguments: dict[str, StrictStr] | MISSING = MISSING
    name: StrictStr


class GetTaskPayloadRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class GetTaskPayloadRequestParams(WireModel):
    meta: Annotated[GetTaskPayloadRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    task_id: Annotated[StrictStr, Field(alias="taskId")]


class GetTaskPayloadRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["tasks/result"]
    params: GetTaskPayloadRequestParams


class GetTaskRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class GetTaskRequestParams(WireModel):
    meta: Annotated[GetTaskRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    task_id: Annotated[StrictStr, Field(alias="taskId")]


class GetTaskRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["tasks/get"]
    params: GetTaskRequestParams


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


class InitializeResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    capabilities: ServerCapabilities
    instructions: StrictStr | MISSING = MISSING
    protocol_version: Annotated[StrictStr, Field(alias="protocolVersion")]
    server_info: Annotated[Implementation, Field(alias="serverInfo")]


class InitializedNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/initialized"]
    params: NotificationParams | MISSING = MISSING


class JSONRPCErrorResponse(WireModel):
    error: Error
    id: RequestId | MISSING = MISSING
    jsonrpc: Literal["2.0"]


class JSONRPCRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: StrictStr
    params: dict[str, Any] | MISSING = MISSING


class JSONRPCResultResponse(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    result: Result


class ListRootsRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["roots/list"]
    params: RequestParams | MISSING = MISSING


class ListRootsResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    roots: list[Root]


class LoggingMessageNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/message"]
    params: LoggingMessageNotificationParams


MultiSelectEnumSchema = TypeAliasType(
    "MultiSelectEnumSchema", UntitledMultiSelectEnumSchema | TitledMultiSelectEnumSchema
)


class PaginatedRequestParamsMeta(WireModel):
    progress_token: Annotated[ProgressToken | MISSING, Field(alias="progressToken")] = MISSING


class PaginatedRequestParams(WireModel):
    meta: Annotated[PaginatedRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    cursor: StrictStr | MISSING = MISSING


class PingRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["ping"]
    params: RequestParams | MISSING = MISSING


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
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    message: StrictStr | MISSING = MISSING
    progress: StrictInt | StrictFloat
    progress_token: Annotated[ProgressToken, Field(alias="progressToken")]
    total: StrictInt | StrictFloat | MISSING = MISSING


class Prompt(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    arguments: list[PromptArgument] | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    icons: list[Icon] | MISSING = MISSING
    name: StrictStr
    title: StrictStr | MISSING = MISSING


class ReadResourceRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["resources/read"]
    params: ReadResourceRequestParams


class ReadResourceResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    contents: list[TextResourceContents | BlobResourceContents]


class Resource(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    icons: list[Icon] | MISSING = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    name: StrictStr
    size: StrictInt | MISSING = MISSING
    title: StrictStr | MISSING = MISSING
    uri: StrictStr


class ResourceLink(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    icons: list[Icon] | MISSING = MISSING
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
    icons: list[Icon] | MISSING = MISSING
    mime_type: Annotated[StrictStr | MISSING, Field(alias="mimeType")] = MISSING
    name: StrictStr
    title: StrictStr | MISSING = MISSING
    uri_template: Annotated[StrictStr, Field(alias="uriTemplate")]


class ResourceUpdatedNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/resources/updated"]
    params: ResourceUpdatedNotificationParams


class SetLevelRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["logging/setLevel"]
    params: SetLevelRequestParams


SingleSelectEnumSchema = TypeAliasType(
    "SingleSelectEnumSchema", UntitledSingleSelectEnumSchema | TitledSingleSelectEnumSchema
)


class SubscribeRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["resources/subscribe"]
    params: SubscribeRequestParams


class Task(WireModel):
    created_at: Annotated[StrictStr, Field(alias="createdAt")]
    last_updated_at: Annotated[StrictStr, Field(alias="lastUpdatedAt")]
    poll_interval: Annotated[StrictInt | MISSING, Field(alias="pollInterval")] = MISSING
    status: TaskStatus
    status_message: Annotated[StrictStr | MISSING, Field(alias="statusMessage")] = MISSING
    task_id: Annotated[StrictStr, Field(alias="taskId")]
    ttl: StrictInt | None


class TaskAugmentedRequestParams(WireModel):
    meta: Annotated[TaskAugmentedRequestParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    task: TaskMetadata | MISSING = MISSING


class TaskStatusNotificationParams(NotificationParams, Task):
    pass


class TextContent(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    annotations: Annotations | MISSING = MISSING
    text: StrictStr
    type: Literal["text"]


class Tool(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    annotations: ToolAnnotations | MISSING = MISSING
    description: StrictStr | MISSING = MISSING
    execution: ToolExecution | MISSING = MISSING
    icons: list[Icon] | MISSING = MISSING
    input_schema: Annotated[ToolInputSchema, Field(alias="inputSchema")]
    name: StrictStr
    output_schema: Annotated[ToolOutputSchema | MISSING, Field(alias="outputSchema")] = MISSING
    title: StrictStr | MISSING = MISSING


class URLElicitationRequiredErrorErrorData(WireModel):
    elicitations: list[ElicitRequestURLParams]


class URLElicitationRequiredErrorError(Error):
    code: Literal[-32042]
    data: URLElicitationRequiredErrorErrorData


class URLElicitationRequiredError(WireModel):
    error: URLElicitationRequiredErrorError
    id: RequestId | MISSING = MISSING
    jsonrpc: Literal["2.0"]


class UnsubscribeRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["resources/unsubscribe"]
    params: UnsubscribeRequestParams


class CallToolRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["tools/call"]
    params: CallToolRequestParams


class CancelTaskResult(Result, Task):
    pass


class CancelledNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/cancelled"]
    params: CancelledNotificationParams


class CompleteRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["completion/complete"]
    params: CompleteRequestParams


ContentBlock = TypeAliasType(
    "ContentBlock",
    Annotated[
        TextContent | ImageContent | AudioContent | ResourceLink | EmbeddedResource,
        Field(discriminator="type"),
    ],
)


class CreateTaskResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    task: Task


class ElicitRequestFormParamsRequestedSchema(WireModel):
    schema_: Annotated[StrictStr | MISSING, Field(alias="$schema")] = MISSING
    properties: dict[str, PrimitiveSchemaDefinition]
    required: list[StrictStr] | MISSING = MISSING
    type: Literal["object"]


class ElicitRequestFormParams(WireModel):
    meta: Annotated[ElicitRequestFormParamsMeta | MISSING, Field(alias="_meta")] = MISSING
    message: StrictStr
    mode: Literal["form"] | MISSING = MISSING
    requested_schema: Annotated[
        ElicitRequestFormParamsRequestedSchema, Field(alias="requestedSchema")
    ]
    task: TaskMetadata | MISSING = MISSING


ElicitRequestParams = TypeAliasType(
    "ElicitRequestParams", ElicitRequestURLParams | ElicitRequestFormParams
)


class GetPromptRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["prompts/get"]
    params: GetPromptRequestParams


class GetTaskResult(Result, Task):
    pass


class InitializeRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["initialize"]
    params: InitializeRequestParams


JSONRPCMessage = TypeAliasType(
    "JSONRPCMessage",
    JSONRPCRequest | JSONRPCNotification | JSONRPCResultResponse | JSONRPCErrorResponse,
)


JSONRPCResponse = TypeAliasType("JSONRPCResponse", JSONRPCResultResponse | JSONRPCErrorResponse)


class ListPromptsRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["prompts/list"]
    params: PaginatedRequestParams | MISSING = MISSING


class ListPromptsResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING
    prompts: list[Prompt]


class ListResourceTemplatesRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["resources/templates/list"]
    params: PaginatedRequestParams | MISSING = MISSING


class ListResourceTemplatesResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING
    resource_templates: Annotated[list[ResourceTemplate], Field(alias="resourceTemplates")]


class ListResourcesRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["resources/list"]
    params: PaginatedRequestParams | MISSING = MISSING


class ListResourcesResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING
    resources: list[Resource]


class ListTasksRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["tasks/list"]
    params: PaginatedRequestParams | MISSING = MISSING


class ListTasksResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING
    tasks: list[Task]


class ListToolsRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["tools/list"]
    params: PaginatedRequestParams | MISSING = MISSING


class ListToolsResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    next_cursor: Annotated[StrictStr | MISSING, Field(alias="nextCursor")] = MISSING
    tools: list[Tool]


class PaginatedRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: StrictStr
    params: PaginatedRequestParams | MISSING = MISSING


class ProgressNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/progress"]
    params: ProgressNotificationParams


class PromptMessage(WireModel):
    content: ContentBlock
    role: Role


class TaskStatusNotification(WireModel):
    jsonrpc: Literal["2.0"]
    method: Literal["notifications/tasks/status"]
    params: TaskStatusNotificationParams


class ToolResultContent(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    content: list[ContentBlock]
    is_error: Annotated[StrictBool | MISSING, Field(alias="isError")] = MISSING
    structured_content: Annotated[dict[str, Any] | MISSING, Field(alias="structuredContent")] = (
        MISSING
    )
    tool_use_id: Annotated[StrictStr, Field(alias="toolUseId")]
    type: Literal["tool_result"]


class CallToolResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    content: list[ContentBlock]
    is_error: Annotated[StrictBool | MISSING, Field(alias="isError")] = MISSING
    structured_content: Annotated[dict[str, Any] | MISSING, Field(alias="structuredContent")] = (
        MISSING
    )


ClientNotification = TypeAliasType(
    "ClientNotification",
    Annotated[
        CancelledNotification
        | InitializedNotification
        | ProgressNotification
        | TaskStatusNotification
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
        | GetTaskRequest
        | GetTaskPayloadRequest
        | CancelTaskRequest
        | ListTasksRequest
        | SetLevelRequest
        | CompleteRequest,
        Field(discriminator="method"),
    ],
)


class ElicitRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["elicitation/create"]
    params: ElicitRequestParams


class GetPromptResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    description: StrictStr | MISSING = MISSING
    messages: list[PromptMessage]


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
        | ResourceUpdatedNotification
        | PromptListChangedNotification
        | ToolListChangedNotification
        | TaskStatusNotification
        | LoggingMessageNotification
        | ElicitationCompleteNotification,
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
    | GetTaskResult
    | GetTaskPayloadResult
    | CancelTaskResult
    | ListTasksResult
    | CompleteResult
    | CreateTaskResult,
)


class CreateMessageResult(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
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


class SamplingMessage(WireModel):
    meta: Annotated[dict[str, Any] | MISSING, Field(alias="_meta")] = MISSING
    content: (
        TextContent
        | ImageContent
        | AudioContent
        | ToolUseContent
        | ToolResultContent
        | list[SamplingMessageContentBlock]
    )
    role: Role


ClientResult = TypeAliasType(
    "ClientResult",
    Result
    | GetTaskResult
    | GetTaskPayloadResult
    | CancelTaskResult
    | ListTasksResult
    | CreateMessageResult
    | ListRootsResult
    | ElicitResult
    | CreateTaskResult,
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
    task: TaskMetadata | MISSING = MISSING
    temperature: StrictInt | StrictFloat | MISSING = MISSING
    tool_choice: Annotated[ToolChoice | MISSING, Field(alias="toolChoice")] = MISSING
    tools: list[Tool] | MISSING = MISSING


class CreateMessageRequest(WireModel):
    id: RequestId
    jsonrpc: Literal["2.0"]
    method: Literal["sampling/createMessage"]
    params: CreateMessageRequestParams


ServerRequest = TypeAliasType(
    "ServerRequest",
    Annotated[
        PingRequest
        | GetTaskRequest
        | GetTaskPayloadRequest
        | CancelTaskRequest
        | ListTasksRequest
        | CreateMessageRequest
        | ListRootsRequest
        | ElicitRequest,
        Field(discriminator="method"),
    ],
)
