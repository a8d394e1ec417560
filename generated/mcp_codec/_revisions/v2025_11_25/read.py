# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Reads JSON into models at 2025-11-25."""

from math import isfinite
from typing import Any

from ... import _check as check
from ... import _unions as unions
from ... import types
from ..._context import Path
from . import checks, gaps, members


def read_annotations(obj: Any, at: Path) -> types.Annotations:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.Annotations()
    if unread := len(obj):
        if (audience := obj.get("audience")) is not None:
            value.audience = checks.check_annotations_audience(audience, (at, "audience"))
            unread -= 1
        if (last_modified := obj.get("lastModified")) is not None:
            value.last_modified = (
                last_modified
                if type(last_modified) is str
                else check.string(last_modified, (at, "lastModified"))
            )
            unread -= 1
        if (priority := obj.get("priority")) is not None:
            value.priority = (
                priority
                if type(priority) is float and 0 <= priority <= 1
                else check.number(priority, (at, "priority"), 0, 1)
            )
            unread -= 1
        if unread:
            members.ANNOTATIONS.read_rest(value, obj, at)
    return value


def read_audio_content(obj: Any, at: Path) -> types.AudioContent:
    try:
        type_ = obj["type"]
        data = obj["data"]
        mime_type = obj["mimeType"]
    except (KeyError, TypeError):
        return read_audio_content(members.AUDIO_CONTENT.complete(obj, at), at)
    if type_ != "audio":
        check.one_of(type_, (at, "type"), ("audio",))
    value = types.AudioContent(
        data=data if type(data) is str else check.base64_text(data, (at, "data")),
        mime_type=(
            mime_type if type(mime_type) is str else check.string(mime_type, (at, "mimeType"))
        ),
    )
    if unread := len(obj) - 3:
        if (annotations := obj.get("annotations")) is not None:
            value.annotations = read_annotations(annotations, (at, "annotations"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.AUDIO_CONTENT.read_rest(value, obj, at)
    return value


def read_blob_resource_contents(obj: Any, at: Path) -> types.BlobResourceContents:
    try:
        blob = obj["blob"]
        uri = obj["uri"]
    except (KeyError, TypeError):
        return read_blob_resource_contents(members.BLOB_RESOURCE_CONTENTS.complete(obj, at), at)
    value = types.BlobResourceContents(
        blob=blob if type(blob) is str else check.base64_text(blob, (at, "blob")),
        uri=uri if type(uri) is str else check.string(uri, (at, "uri")),
    )
    if unread := len(obj) - 2:
        if (mime_type := obj.get("mimeType")) is not None:
            value.mime_type = (
                mime_type if type(mime_type) is str else check.string(mime_type, (at, "mimeType"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.BLOB_RESOURCE_CONTENTS.read_rest(value, obj, at)
    return value


def read_boolean_schema(obj: Any, at: Path) -> types.BooleanSchema:
    try:
        type_ = obj["type"]
    except (KeyError, TypeError):
        return read_boolean_schema(members.BOOLEAN_SCHEMA.complete(obj, at), at)
    if type_ != "boolean":
        check.one_of(type_, (at, "type"), ("boolean",))
    value = types.BooleanSchema()
    if unread := len(obj) - 1:
        if (default := obj.get("default")) is not None:
            value.default = (
                default if type(default) is bool else check.boolean(default, (at, "default"))
            )
            unread -= 1
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if unread:
            members.BOOLEAN_SCHEMA.read_rest(value, obj, at)
    return value


def read_call_tool_request(obj: Any, at: Path) -> types.CallToolRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_call_tool_request(members.CALL_TOOL_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "tools/call":
        check.one_of(method, (at, "method"), ("tools/call",))
    value = types.CallToolRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        params=read_call_tool_request_params(params, (at, "params")),
    )
    if len(obj) > 4:
        members.CALL_TOOL_REQUEST.read_rest(value, obj, at)
    return value


def read_call_tool_request_params(obj: Any, at: Path) -> types.CallToolRequestParams:
    try:
        name = obj["name"]
    except (KeyError, TypeError):
        return read_call_tool_request_params(members.CALL_TOOL_REQUEST_PARAMS.complete(obj, at), at)
    value = types.CallToolRequestParams(
        name=name if type(name) is str else check.string(name, (at, "name"))
    )
    if unread := len(obj) - 1:
        if (arguments := obj.get("arguments")) is not None:
            value.arguments = (
                arguments
                if type(arguments) is dict
                else check.mapping(arguments, (at, "arguments"))
            )
            unread -= 1
        if (task := obj.get("task")) is not None:
            value.task = read_task_metadata(task, (at, "task"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.CALL_TOOL_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_call_tool_result(obj: Any, at: Path) -> types.CallToolResult:
    try:
        content = obj["content"]
    except (KeyError, TypeError):
        return read_call_tool_result(members.CALL_TOOL_RESULT.complete(obj, at), at)
    value = types.CallToolResult(content=read_content_block_list(content, (at, "content")))
    if unread := len(obj) - 1:
        if (is_error := obj.get("isError")) is not None:
            value.is_error = (
                is_error if type(is_error) is bool else check.boolean(is_error, (at, "isError"))
            )
            unread -= 1
        if (structured_content := obj.get("structuredContent")) is not None:
            value.structured_content = (
                structured_content
                if type(structured_content) is dict
                else check.mapping(structured_content, (at, "structuredContent"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.CALL_TOOL_RESULT.read_rest(value, obj, at)
    return value


def read_cancel_task_request(obj: Any, at: Path) -> types.CancelTaskRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_cancel_task_request(members.CANCEL_TASK_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "tasks/cancel":
        check.one_of(method, (at, "method"), ("tasks/cancel",))
    value = types.CancelTaskRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        params=read_cancel_task_request_params(params, (at, "params")),
    )
    if len(obj) > 4:
        members.CANCEL_TASK_REQUEST.read_rest(value, obj, at)
    return value


def read_cancel_task_request_params(obj: Any, at: Path) -> types.CancelTaskRequestParams:
    try:
        task_id = obj["taskId"]
    except (KeyError, TypeError):
        return read_cancel_task_request_params(
            members.CANCEL_TASK_REQUEST_PARAMS.complete(obj, at), at
        )
    value = types.CancelTaskRequestParams(
        task_id=task_id if type(task_id) is str else check.string(task_id, (at, "taskId"))
    )
    if unread := len(obj) - 1:
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.CANCEL_TASK_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_cancel_task_result(obj: Any, at: Path) -> types.CancelTaskResult:
    try:
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        status = obj["status"]
        task_id = obj["taskId"]
        ttl = obj["ttl"]
    except (KeyError, TypeError):
        return read_cancel_task_result(members.CANCEL_TASK_RESULT.complete(obj, at), at)
    value = types.CancelTaskResult(
        created_at=(
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        last_updated_at=(
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        status=(
            status
            if status in ("cancelled", "completed", "failed", "input_required", "working")
            else check.one_of(
                status,
                (at, "status"),
                ("cancelled", "completed", "failed", "input_required", "working"),
            )
        ),
        task_id=task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        ttl=(
            ttl
            if type(ttl) is int or ttl is None
            else checks.check_cancel_task_result_ttl(ttl, (at, "ttl"))
        ),
    )
    if unread := len(obj) - 5:
        if (poll_interval := obj.get("pollInterval")) is not None:
            value.poll_interval = (
                poll_interval
                if type(poll_interval) is int
                else check.integer(poll_interval, (at, "pollInterval"))
            )
            unread -= 1
        if (status_message := obj.get("statusMessage")) is not None:
            value.status_message = (
                status_message
                if type(status_message) is str
                else check.string(status_message, (at, "statusMessage"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.CANCEL_TASK_RESULT.read_rest(value, obj, at)
    return value


def read_cancelled_notification(obj: Any, at: Path) -> types.CancelledNotification:
    try:
        jsonrpc = obj["jsonrpc"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_cancelled_notification(members.CANCELLED_NOTIFICATION.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "notifications/cancelled":
        check.one_of(method, (at, "method"), ("notifications/cancelled",))
    value = types.CancelledNotification(
        params=read_cancelled_notification_params(params, (at, "params"))
    )
    if len(obj) > 3:
        members.CANCELLED_NOTIFICATION.read_rest(value, obj, at)
    return value


def read_cancelled_notification_params(obj: Any, at: Path) -> types.CancelledNotificationParams:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.CancelledNotificationParams()
    if unread := len(obj):
        if (reason := obj.get("reason")) is not None:
            value.reason = reason if type(reason) is str else check.string(reason, (at, "reason"))
            unread -= 1
        if (request_id := obj.get("requestId")) is not None:
            value.request_id = (
                request_id
                if type(request_id) is str or type(request_id) is int
                else checks.check_request_id(request_id, (at, "requestId"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_notification_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.CANCELLED_NOTIFICATION_PARAMS.read_rest(value, obj, at)
    return value


def read_client_capabilities(obj: Any, at: Path) -> types.ClientCapabilities:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ClientCapabilities()
    if unread := len(obj):
        if (elicitation := obj.get("elicitation")) is not None:
            value.elicitation = read_elicitation_capability(elicitation, (at, "elicitation"))
            unread -= 1
        if (experimental := obj.get("experimental")) is not None:
            value.experimental = checks.check_object_values(experimental, (at, "experimental"))
            unread -= 1
        if (extensions := obj.get("extensions")) is not None:
            value.extensions = checks.check_object_values(extensions, (at, "extensions"))
            unread -= 1
        if (roots := obj.get("roots")) is not None:
            value.roots = read_roots_capability(roots, (at, "roots"))
            unread -= 1
        if (sampling := obj.get("sampling")) is not None:
            value.sampling = read_sampling_capability(sampling, (at, "sampling"))
            unread -= 1
        if (tasks := obj.get("tasks")) is not None:
            value.tasks = read_client_tasks_capability(tasks, (at, "tasks"))
            unread -= 1
        if unread:
            members.CLIENT_CAPABILITIES.read_rest(value, obj, at)
    return value


def read_client_task_requests(obj: Any, at: Path) -> types.ClientTaskRequests:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ClientTaskRequests()
    if unread := len(obj):
        if (elicitation := obj.get("elicitation")) is not None:
            value.elicitation = read_elicitation_task_requests(elicitation, (at, "elicitation"))
            unread -= 1
        if (sampling := obj.get("sampling")) is not None:
            value.sampling = read_sampling_task_requests(sampling, (at, "sampling"))
            unread -= 1
        if unread:
            members.CLIENT_TASK_REQUESTS.read_rest(value, obj, at)
    return value


def read_client_tasks_capability(obj: Any, at: Path) -> types.ClientTasksCapability:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ClientTasksCapability()
    if unread := len(obj):
        if (cancel := obj.get("cancel")) is not None:
            value.cancel = cancel if type(cancel) is dict else check.mapping(cancel, (at, "cancel"))
            unread -= 1
        if (list_ := obj.get("list")) is not None:
            value.list = list_ if type(list_) is dict else check.mapping(list_, (at, "list"))
            unread -= 1
        if (requests := obj.get("requests")) is not None:
            value.requests = read_client_task_requests(requests, (at, "requests"))
            unread -= 1
        if unread:
            members.CLIENT_TASKS_CAPABILITY.read_rest(value, obj, at)
    return value


def read_complete_request(obj: Any, at: Path) -> types.CompleteRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_complete_request(members.COMPLETE_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "completion/complete":
        check.one_of(method, (at, "method"), ("completion/complete",))
    value = types.CompleteRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        params=read_complete_request_params(params, (at, "params")),
    )
    if len(obj) > 4:
        members.COMPLETE_REQUEST.read_rest(value, obj, at)
    return value


def read_complete_request_params(obj: Any, at: Path) -> types.CompleteRequestParams:
    try:
        argument = obj["argument"]
        ref = obj["ref"]
    except (KeyError, TypeError):
        return read_complete_request_params(members.COMPLETE_REQUEST_PARAMS.complete(obj, at), at)
    value = types.CompleteRequestParams(
        argument=read_completion_argument(argument, (at, "argument")),
        ref=read_complete_request_params_ref(ref, (at, "ref")),
    )
    if unread := len(obj) - 2:
        if (context := obj.get("context")) is not None:
            value.context = read_completion_context(context, (at, "context"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.COMPLETE_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_complete_result(obj: Any, at: Path) -> types.CompleteResult:
    try:
        completion = obj["completion"]
    except (KeyError, TypeError):
        return read_complete_result(members.COMPLETE_RESULT.complete(obj, at), at)
    value = types.CompleteResult(completion=read_completion(completion, (at, "completion")))
    if unread := len(obj) - 1:
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.COMPLETE_RESULT.read_rest(value, obj, at)
    return value


def read_completion(obj: Any, at: Path) -> types.Completion:
    try:
        values = obj["values"]
    except (KeyError, TypeError):
        return read_completion(members.COMPLETION.complete(obj, at), at)
    value = types.Completion(values=checks.check_strings(values, (at, "values")))
    if unread := len(obj) - 1:
        if (has_more := obj.get("hasMore")) is not None:
            value.has_more = (
                has_more if type(has_more) is bool else check.boolean(has_more, (at, "hasMore"))
            )
            unread -= 1
        if (total := obj.get("total")) is not None:
            value.total = total if type(total) is int else check.integer(total, (at, "total"))
            unread -= 1
        if unread:
            members.COMPLETION.read_rest(value, obj, at)
    return value


def read_completion_argument(obj: Any, at: Path) -> types.CompletionArgument:
    try:
        name = obj["name"]
        value_ = obj["value"]
    except (KeyError, TypeError):
        return read_completion_argument(members.COMPLETION_ARGUMENT.complete(obj, at), at)
    value = types.CompletionArgument(
        name=name if type(name) is str else check.string(name, (at, "name")),
        value=value_ if type(value_) is str else check.string(value_, (at, "value")),
    )
    if len(obj) > 2:
        members.COMPLETION_ARGUMENT.read_rest(value, obj, at)
    return value


def read_completion_context(obj: Any, at: Path) -> types.CompletionContext:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.CompletionContext()
    if unread := len(obj):
        if (arguments := obj.get("arguments")) is not None:
            value.arguments = checks.check_string_values(arguments, (at, "arguments"))
            unread -= 1
        if unread:
            members.COMPLETION_CONTEXT.read_rest(value, obj, at)
    return value


def read_create_message_request(obj: Any, at: Path) -> types.CreateMessageRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_create_message_request(members.CREATE_MESSAGE_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "sampling/createMessage":
        check.one_of(method, (at, "method"), ("sampling/createMessage",))
    value = types.CreateMessageRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        params=read_create_message_request_params(params, (at, "params")),
    )
    if len(obj) > 4:
        members.CREATE_MESSAGE_REQUEST.read_rest(value, obj, at)
    return value


def read_create_message_request_params(obj: Any, at: Path) -> types.CreateMessageRequestParams:
    try:
        max_tokens = obj["maxTokens"]
        messages = obj["messages"]
    except (KeyError, TypeError):
        return read_create_message_request_params(
            members.CREATE_MESSAGE_REQUEST_PARAMS.complete(obj, at), at
        )
    value = types.CreateMessageRequestParams(
        max_tokens=(
            max_tokens if type(max_tokens) is int else check.integer(max_tokens, (at, "maxTokens"))
        ),
        messages=read_sampling_message_list(messages, (at, "messages")),
    )
    if unread := len(obj) - 2:
        if (include_context := obj.get("includeContext")) is not None:
            value.include_context = (
                include_context
                if include_context in ("allServers", "none", "thisServer")
                else check.advisory(
                    include_context, (at, "includeContext"), ("allServers", "none", "thisServer")
                )
            )
            unread -= 1
        if (metadata := obj.get("metadata")) is not None:
            value.metadata = (
                metadata if type(metadata) is dict else check.mapping(metadata, (at, "metadata"))
            )
            unread -= 1
        if (model_preferences := obj.get("modelPreferences")) is not None:
            value.model_preferences = read_model_preferences(
                model_preferences, (at, "modelPreferences")
            )
            unread -= 1
        if (stop_sequences := obj.get("stopSequences")) is not None:
            value.stop_sequences = checks.check_strings(stop_sequences, (at, "stopSequences"))
            unread -= 1
        if (system_prompt := obj.get("systemPrompt")) is not None:
            value.system_prompt = (
                system_prompt
                if type(system_prompt) is str
                else check.string(system_prompt, (at, "systemPrompt"))
            )
            unread -= 1
        if (task := obj.get("task")) is not None:
            value.task = read_task_metadata(task, (at, "task"))
            unread -= 1
        if (temperature := obj.get("temperature")) is not None:
            value.temperature = (
                temperature
                if (type(temperature) is float and isfinite(temperature))
                or type(temperature) is int
                else check.number(temperature, (at, "temperature"))
            )
            unread -= 1
        if (tool_choice := obj.get("toolChoice")) is not None:
            value.tool_choice = read_tool_choice(tool_choice, (at, "toolChoice"))
            unread -= 1
        if (tools := obj.get("tools")) is not None:
            value.tools = read_tool_list(tools, (at, "tools"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.CREATE_MESSAGE_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_create_message_result(obj: Any, at: Path) -> types.CreateMessageResult:
    try:
        content = obj["content"]
        model = obj["model"]
        role = obj["role"]
    except (KeyError, TypeError):
        return read_create_message_result(members.CREATE_MESSAGE_RESULT.complete(obj, at), at)
    value = types.CreateMessageResult(
        content=read_sampling_message_content_block_or_list(content, (at, "content")),
        model=model if type(model) is str else check.string(model, (at, "model")),
        role=(
            role
            if role in ("assistant", "user")
            else check.one_of(role, (at, "role"), ("assistant", "user"))
        ),
    )
    if unread := len(obj) - 3:
        if (stop_reason := obj.get("stopReason")) is not None:
            value.stop_reason = (
                stop_reason
                if type(stop_reason) is str
                else check.string(stop_reason, (at, "stopReason"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.CREATE_MESSAGE_RESULT.read_rest(value, obj, at)
    return value


def read_create_task_result(obj: Any, at: Path) -> types.CreateTaskResult:
    try:
        task = obj["task"]
    except (KeyError, TypeError):
        return read_create_task_result(members.CREATE_TASK_RESULT.complete(obj, at), at)
    value = types.CreateTaskResult(task=read_task(task, (at, "task")))
    if unread := len(obj) - 1:
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.CREATE_TASK_RESULT.read_rest(value, obj, at)
    return value


def read_custom_notification(obj: Any, at: Path) -> types.CustomNotification:
    try:
        jsonrpc = obj["jsonrpc"]
        method = obj["method"]
    except (KeyError, TypeError):
        return read_custom_notification(members.CUSTOM_NOTIFICATION.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    value = types.CustomNotification(
        method=method if type(method) is str else check.string(method, (at, "method"))
    )
    if unread := len(obj) - 2:
        if (params := obj.get("params")) is not None:
            value.params = params if type(params) is dict else check.mapping(params, (at, "params"))
            unread -= 1
        if unread:
            members.CUSTOM_NOTIFICATION.read_rest(value, obj, at)
    return value


def read_custom_request(obj: Any, at: Path) -> types.CustomRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
    except (KeyError, TypeError):
        return read_custom_request(members.CUSTOM_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    value = types.CustomRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        method=method if type(method) is str else check.string(method, (at, "method")),
    )
    if unread := len(obj) - 3:
        if (params := obj.get("params")) is not None:
            value.params = params if type(params) is dict else check.mapping(params, (at, "params"))
            unread -= 1
        if unread:
            members.CUSTOM_REQUEST.read_rest(value, obj, at)
    return value


def read_elicit_request(obj: Any, at: Path) -> types.ElicitRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_elicit_request(members.ELICIT_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "elicitation/create":
        check.one_of(method, (at, "method"), ("elicitation/create",))
    value = types.ElicitRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        params=read_elicit_request_params(params, (at, "params")),
    )
    if len(obj) > 4:
        members.ELICIT_REQUEST.read_rest(value, obj, at)
    return value


def read_elicit_request_form_params(obj: Any, at: Path) -> types.ElicitRequestFormParams:
    try:
        message = obj["message"]
        requested_schema = obj["requestedSchema"]
    except (KeyError, TypeError):
        return read_elicit_request_form_params(
            members.ELICIT_REQUEST_FORM_PARAMS.complete(obj, at), at
        )
    value = types.ElicitRequestFormParams(
        message=message if type(message) is str else check.string(message, (at, "message")),
        requested_schema=read_requested_schema(requested_schema, (at, "requestedSchema")),
    )
    if unread := len(obj) - 2:
        if (mode := obj.get("mode")) is not None:
            value.mode = mode if mode == "form" else check.one_of(mode, (at, "mode"), ("form",))
            unread -= 1
        if (task := obj.get("task")) is not None:
            value.task = read_task_metadata(task, (at, "task"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.ELICIT_REQUEST_FORM_PARAMS.read_rest(value, obj, at)
    return value


def read_elicit_request_url_params(obj: Any, at: Path) -> types.ElicitRequestURLParams:
    try:
        mode = obj["mode"]
        message = obj["message"]
        url = obj["url"]
        elicitation_id = obj["elicitationId"]
    except (KeyError, TypeError):
        return read_elicit_request_url_params(
            members.ELICIT_REQUEST_URL_PARAMS.complete(obj, at), at
        )
    if mode != "url":
        check.one_of(mode, (at, "mode"), ("url",))
    value = types.ElicitRequestURLParams(
        message=message if type(message) is str else check.string(message, (at, "message")),
        url=url if type(url) is str else check.string(url, (at, "url")),
        elicitation_id=(
            elicitation_id
            if type(elicitation_id) is str
            else check.string(elicitation_id, (at, "elicitationId"))
        ),
    )
    if unread := len(obj) - 4:
        if (task := obj.get("task")) is not None:
            value.task = read_task_metadata(task, (at, "task"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.ELICIT_REQUEST_URL_PARAMS.read_rest(value, obj, at)
    return value


def read_elicit_result(obj: Any, at: Path) -> types.ElicitResult:
    try:
        action = obj["action"]
    except (KeyError, TypeError):
        return read_elicit_result(members.ELICIT_RESULT.complete(obj, at), at)
    value = types.ElicitResult(
        action=(
            action
            if action in ("accept", "cancel", "decline")
            else check.one_of(action, (at, "action"), ("accept", "cancel", "decline"))
        )
    )
    if unread := len(obj) - 1:
        if (content := obj.get("content")) is not None:
            value.content = checks.check_elicit_result_content(content, (at, "content"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.ELICIT_RESULT.read_rest(value, obj, at)
    return value


def read_elicitation_capability(obj: Any, at: Path) -> types.ElicitationCapability:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ElicitationCapability()
    if unread := len(obj):
        if (form := obj.get("form")) is not None:
            value.form = form if type(form) is dict else check.mapping(form, (at, "form"))
            unread -= 1
        if (url := obj.get("url")) is not None:
            value.url = url if type(url) is dict else check.mapping(url, (at, "url"))
            unread -= 1
        if unread:
            members.ELICITATION_CAPABILITY.read_rest(value, obj, at)
    return value


def read_elicitation_complete_notification(
    obj: Any, at: Path
) -> types.ElicitationCompleteNotification:
    try:
        jsonrpc = obj["jsonrpc"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_elicitation_complete_notification(
            members.ELICITATION_COMPLETE_NOTIFICATION.complete(obj, at), at
        )
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "notifications/elicitation/complete":
        check.one_of(method, (at, "method"), ("notifications/elicitation/complete",))
    value = types.ElicitationCompleteNotification(
        params=read_elicitation_complete_notification_params(params, (at, "params"))
    )
    if len(obj) > 3:
        members.ELICITATION_COMPLETE_NOTIFICATION.read_rest(value, obj, at)
    return value


def read_elicitation_complete_notification_params(
    obj: Any, at: Path
) -> types.ElicitationCompleteNotificationParams:
    try:
        elicitation_id = obj["elicitationId"]
    except (KeyError, TypeError):
        return read_elicitation_complete_notification_params(
            members.ELICITATION_COMPLETE_NOTIFICATION_PARAMS.complete(obj, at), at
        )
    value = types.ElicitationCompleteNotificationParams(
        elicitation_id=(
            elicitation_id
            if type(elicitation_id) is str
            else check.string(elicitation_id, (at, "elicitationId"))
        )
    )
    if unread := len(obj) - 1:
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_notification_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.ELICITATION_COMPLETE_NOTIFICATION_PARAMS.read_rest(value, obj, at)
    return value


def read_elicitation_task_requests(obj: Any, at: Path) -> types.ElicitationTaskRequests:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ElicitationTaskRequests()
    if unread := len(obj):
        if (create := obj.get("create")) is not None:
            value.create = create if type(create) is dict else check.mapping(create, (at, "create"))
            unread -= 1
        if unread:
            members.ELICITATION_TASK_REQUESTS.read_rest(value, obj, at)
    return value


def read_embedded_resource(obj: Any, at: Path) -> types.EmbeddedResource:
    try:
        type_ = obj["type"]
        resource = obj["resource"]
    except (KeyError, TypeError):
        return read_embedded_resource(members.EMBEDDED_RESOURCE.complete(obj, at), at)
    if type_ != "resource":
        check.one_of(type_, (at, "type"), ("resource",))
    value = types.EmbeddedResource(
        resource=read_embedded_resource_resource(resource, (at, "resource"))
    )
    if unread := len(obj) - 2:
        if (annotations := obj.get("annotations")) is not None:
            value.annotations = read_annotations(annotations, (at, "annotations"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.EMBEDDED_RESOURCE.read_rest(value, obj, at)
    return value


def read_enum_option(obj: Any, at: Path) -> types.EnumOption:
    try:
        const = obj["const"]
        title = obj["title"]
    except (KeyError, TypeError):
        return read_enum_option(members.ENUM_OPTION.complete(obj, at), at)
    value = types.EnumOption(
        const=const if type(const) is str else check.string(const, (at, "const")),
        title=title if type(title) is str else check.string(title, (at, "title")),
    )
    if len(obj) > 2:
        members.ENUM_OPTION.read_rest(value, obj, at)
    return value


def read_error(obj: Any, at: Path) -> types.Error:
    try:
        code = obj["code"]
        message = obj["message"]
    except (KeyError, TypeError):
        return read_error(members.ERROR.complete(obj, at), at)
    value = types.Error(
        code=code if type(code) is int else check.integer(code, (at, "code")),
        message=message if type(message) is str else check.string(message, (at, "message")),
    )
    if unread := len(obj) - 2:
        if "data" in obj:
            data = obj["data"]
            value.data = types.NULL if data is None else data
            unread -= 1
        if unread:
            members.ERROR.read_rest(value, obj, at)
    return value


def read_error_response(obj: Any, at: Path) -> types.ErrorResponse:
    try:
        jsonrpc = obj["jsonrpc"]
        error = obj["error"]
    except (KeyError, TypeError):
        return read_error_response(members.ERROR_RESPONSE.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    value = types.ErrorResponse(error=read_error(error, (at, "error")))
    if unread := len(obj) - 2:
        if (id := obj.get("id")) is not None:
            value.id = (
                id
                if type(id) is str or type(id) is int
                else checks.check_request_id(id, (at, "id"))
            )
            unread -= 1
        if unread:
            members.ERROR_RESPONSE.read_rest(value, obj, at)
    return value


def read_get_prompt_request(obj: Any, at: Path) -> types.GetPromptRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_get_prompt_request(members.GET_PROMPT_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "prompts/get":
        check.one_of(method, (at, "method"), ("prompts/get",))
    value = types.GetPromptRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        params=read_get_prompt_request_params(params, (at, "params")),
    )
    if len(obj) > 4:
        members.GET_PROMPT_REQUEST.read_rest(value, obj, at)
    return value


def read_get_prompt_request_params(obj: Any, at: Path) -> types.GetPromptRequestParams:
    try:
        name = obj["name"]
    except (KeyError, TypeError):
        return read_get_prompt_request_params(
            members.GET_PROMPT_REQUEST_PARAMS.complete(obj, at), at
        )
    value = types.GetPromptRequestParams(
        name=name if type(name) is str else check.string(name, (at, "name"))
    )
    if unread := len(obj) - 1:
        if (arguments := obj.get("arguments")) is not None:
            value.arguments = checks.check_string_values(arguments, (at, "arguments"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.GET_PROMPT_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_get_prompt_result(obj: Any, at: Path) -> types.GetPromptResult:
    try:
        messages = obj["messages"]
    except (KeyError, TypeError):
        return read_get_prompt_result(members.GET_PROMPT_RESULT.complete(obj, at), at)
    value = types.GetPromptResult(messages=read_prompt_message_list(messages, (at, "messages")))
    if unread := len(obj) - 1:
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.GET_PROMPT_RESULT.read_rest(value, obj, at)
    return value


def read_get_task_payload_request(obj: Any, at: Path) -> types.GetTaskPayloadRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_get_task_payload_request(members.GET_TASK_PAYLOAD_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "tasks/result":
        check.one_of(method, (at, "method"), ("tasks/result",))
    value = types.GetTaskPayloadRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        params=read_get_task_payload_request_params(params, (at, "params")),
    )
    if len(obj) > 4:
        members.GET_TASK_PAYLOAD_REQUEST.read_rest(value, obj, at)
    return value


def read_get_task_payload_request_params(obj: Any, at: Path) -> types.GetTaskPayloadRequestParams:
    try:
        task_id = obj["taskId"]
    except (KeyError, TypeError):
        return read_get_task_payload_request_params(
            members.GET_TASK_PAYLOAD_REQUEST_PARAMS.complete(obj, at), at
        )
    value = types.GetTaskPayloadRequestParams(
        task_id=task_id if type(task_id) is str else check.string(task_id, (at, "taskId"))
    )
    if unread := len(obj) - 1:
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.GET_TASK_PAYLOAD_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_get_task_payload_result(obj: Any, at: Path) -> types.GetTaskPayloadResult:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.GetTaskPayloadResult()
    if unread := len(obj):
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.GET_TASK_PAYLOAD_RESULT.read_rest(value, obj, at)
    return value


def read_get_task_request(obj: Any, at: Path) -> types.GetTaskRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_get_task_request(members.GET_TASK_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "tasks/get":
        check.one_of(method, (at, "method"), ("tasks/get",))
    value = types.GetTaskRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        params=read_get_task_request_params(params, (at, "params")),
    )
    if len(obj) > 4:
        members.GET_TASK_REQUEST.read_rest(value, obj, at)
    return value


def read_get_task_request_params(obj: Any, at: Path) -> types.GetTaskRequestParams:
    try:
        task_id = obj["taskId"]
    except (KeyError, TypeError):
        return read_get_task_request_params(members.GET_TASK_REQUEST_PARAMS.complete(obj, at), at)
    value = types.GetTaskRequestParams(
        task_id=task_id if type(task_id) is str else check.string(task_id, (at, "taskId"))
    )
    if unread := len(obj) - 1:
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.GET_TASK_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_get_task_result(obj: Any, at: Path) -> types.GetTaskResult:
    try:
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        status = obj["status"]
        task_id = obj["taskId"]
        ttl = obj["ttl"]
    except (KeyError, TypeError):
        return read_get_task_result(members.GET_TASK_RESULT.complete(obj, at), at)
    value = types.GetTaskResult(
        created_at=(
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        last_updated_at=(
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        status=(
            status
            if status in ("cancelled", "completed", "failed", "input_required", "working")
            else check.one_of(
                status,
                (at, "status"),
                ("cancelled", "completed", "failed", "input_required", "working"),
            )
        ),
        task_id=task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        ttl=(
            ttl
            if type(ttl) is int or ttl is None
            else checks.check_cancel_task_result_ttl(ttl, (at, "ttl"))
        ),
    )
    if unread := len(obj) - 5:
        if (poll_interval := obj.get("pollInterval")) is not None:
            value.poll_interval = (
                poll_interval
                if type(poll_interval) is int
                else check.integer(poll_interval, (at, "pollInterval"))
            )
            unread -= 1
        if (status_message := obj.get("statusMessage")) is not None:
            value.status_message = (
                status_message
                if type(status_message) is str
                else check.string(status_message, (at, "statusMessage"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.GET_TASK_RESULT.read_rest(value, obj, at)
    return value


def read_icon(obj: Any, at: Path) -> types.Icon:
    try:
        src = obj["src"]
    except (KeyError, TypeError):
        return read_icon(members.ICON.complete(obj, at), at)
    value = types.Icon(src=src if type(src) is str else check.string(src, (at, "src")))
    if unread := len(obj) - 1:
        if (mime_type := obj.get("mimeType")) is not None:
            value.mime_type = (
                mime_type if type(mime_type) is str else check.string(mime_type, (at, "mimeType"))
            )
            unread -= 1
        if (sizes := obj.get("sizes")) is not None:
            value.sizes = checks.check_strings(sizes, (at, "sizes"))
            unread -= 1
        if (theme := obj.get("theme")) is not None:
            value.theme = (
                theme
                if theme in ("dark", "light")
                else check.advisory(theme, (at, "theme"), ("dark", "light"))
            )
            unread -= 1
        if unread:
            members.ICON.read_rest(value, obj, at)
    return value


def read_image_content(obj: Any, at: Path) -> types.ImageContent:
    try:
        type_ = obj["type"]
        data = obj["data"]
        mime_type = obj["mimeType"]
    except (KeyError, TypeError):
        return read_image_content(members.IMAGE_CONTENT.complete(obj, at), at)
    if type_ != "image":
        check.one_of(type_, (at, "type"), ("image",))
    value = types.ImageContent(
        data=data if type(data) is str else check.base64_text(data, (at, "data")),
        mime_type=(
            mime_type if type(mime_type) is str else check.string(mime_type, (at, "mimeType"))
        ),
    )
    if unread := len(obj) - 3:
        if (annotations := obj.get("annotations")) is not None:
            value.annotations = read_annotations(annotations, (at, "annotations"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.IMAGE_CONTENT.read_rest(value, obj, at)
    return value


def read_implementation(obj: Any, at: Path) -> types.Implementation:
    try:
        name = obj["name"]
        version = obj["version"]
    except (KeyError, TypeError):
        return read_implementation(members.IMPLEMENTATION.complete(obj, at), at)
    value = types.Implementation(
        name=name if type(name) is str else check.string(name, (at, "name")),
        version=version if type(version) is str else check.string(version, (at, "version")),
    )
    if unread := len(obj) - 2:
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (icons := obj.get("icons")) is not None:
            value.icons = read_icon_list(icons, (at, "icons"))
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if (website_url := obj.get("websiteUrl")) is not None:
            value.website_url = (
                website_url
                if type(website_url) is str
                else check.string(website_url, (at, "websiteUrl"))
            )
            unread -= 1
        if unread:
            members.IMPLEMENTATION.read_rest(value, obj, at)
    return value


def read_initialize_request(obj: Any, at: Path) -> types.InitializeRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_initialize_request(members.INITIALIZE_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "initialize":
        check.one_of(method, (at, "method"), ("initialize",))
    value = types.InitializeRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        params=read_initialize_request_params(params, (at, "params")),
    )
    if len(obj) > 4:
        members.INITIALIZE_REQUEST.read_rest(value, obj, at)
    return value


def read_initialize_request_params(obj: Any, at: Path) -> types.InitializeRequestParams:
    try:
        capabilities = obj["capabilities"]
        client_info = obj["clientInfo"]
        protocol_version = obj["protocolVersion"]
    except (KeyError, TypeError):
        return read_initialize_request_params(
            members.INITIALIZE_REQUEST_PARAMS.complete(obj, at), at
        )
    value = types.InitializeRequestParams(
        capabilities=read_client_capabilities(capabilities, (at, "capabilities")),
        client_info=read_implementation(client_info, (at, "clientInfo")),
        protocol_version=(
            protocol_version
            if type(protocol_version) is str
            else check.string(protocol_version, (at, "protocolVersion"))
        ),
    )
    if unread := len(obj) - 3:
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.INITIALIZE_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_initialize_result(obj: Any, at: Path) -> types.InitializeResult:
    try:
        capabilities = obj["capabilities"]
        protocol_version = obj["protocolVersion"]
        server_info = obj["serverInfo"]
    except (KeyError, TypeError):
        return read_initialize_result(members.INITIALIZE_RESULT.complete(obj, at), at)
    value = types.InitializeResult(
        capabilities=read_server_capabilities(capabilities, (at, "capabilities")),
        protocol_version=(
            protocol_version
            if type(protocol_version) is str
            else check.string(protocol_version, (at, "protocolVersion"))
        ),
        server_info=read_implementation(server_info, (at, "serverInfo")),
    )
    if unread := len(obj) - 3:
        if (instructions := obj.get("instructions")) is not None:
            value.instructions = (
                instructions
                if type(instructions) is str
                else check.string(instructions, (at, "instructions"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.INITIALIZE_RESULT.read_rest(value, obj, at)
    return value


def read_initialized_notification(obj: Any, at: Path) -> types.InitializedNotification:
    try:
        jsonrpc = obj["jsonrpc"]
        method = obj["method"]
    except (KeyError, TypeError):
        return read_initialized_notification(members.INITIALIZED_NOTIFICATION.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "notifications/initialized":
        check.one_of(method, (at, "method"), ("notifications/initialized",))
    value = types.InitializedNotification()
    if unread := len(obj) - 2:
        if (params := obj.get("params")) is not None:
            value.params = read_notification_params(params, (at, "params"))
            unread -= 1
        if unread:
            members.INITIALIZED_NOTIFICATION.read_rest(value, obj, at)
    return value


def read_legacy_titled_enum_schema(obj: Any, at: Path) -> types.LegacyTitledEnumSchema:
    try:
        type_ = obj["type"]
        enum = obj["enum"]
    except (KeyError, TypeError):
        return read_legacy_titled_enum_schema(
            members.LEGACY_TITLED_ENUM_SCHEMA.complete(obj, at), at
        )
    if type_ != "string":
        check.one_of(type_, (at, "type"), ("string",))
    value = types.LegacyTitledEnumSchema(enum=checks.check_strings(enum, (at, "enum")))
    if unread := len(obj) - 2:
        if (default := obj.get("default")) is not None:
            value.default = (
                default if type(default) is str else check.string(default, (at, "default"))
            )
            unread -= 1
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (enum_names := obj.get("enumNames")) is not None:
            value.enum_names = checks.check_strings(enum_names, (at, "enumNames"))
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if unread:
            members.LEGACY_TITLED_ENUM_SCHEMA.read_rest(value, obj, at)
    return value


def read_list_prompts_request(obj: Any, at: Path) -> types.ListPromptsRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
    except (KeyError, TypeError):
        return read_list_prompts_request(members.LIST_PROMPTS_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "prompts/list":
        check.one_of(method, (at, "method"), ("prompts/list",))
    value = types.ListPromptsRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id"))
    )
    if unread := len(obj) - 3:
        if (params := obj.get("params")) is not None:
            value.params = read_paginated_request_params(params, (at, "params"))
            unread -= 1
        if unread:
            members.LIST_PROMPTS_REQUEST.read_rest(value, obj, at)
    return value


def read_list_prompts_result(obj: Any, at: Path) -> types.ListPromptsResult:
    try:
        prompts = obj["prompts"]
    except (KeyError, TypeError):
        return read_list_prompts_result(members.LIST_PROMPTS_RESULT.complete(obj, at), at)
    value = types.ListPromptsResult(prompts=read_prompt_list(prompts, (at, "prompts")))
    if unread := len(obj) - 1:
        if (next_cursor := obj.get("nextCursor")) is not None:
            value.next_cursor = (
                next_cursor
                if type(next_cursor) is str
                else check.string(next_cursor, (at, "nextCursor"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.LIST_PROMPTS_RESULT.read_rest(value, obj, at)
    return value


def read_list_resource_templates_request(obj: Any, at: Path) -> types.ListResourceTemplatesRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
    except (KeyError, TypeError):
        return read_list_resource_templates_request(
            members.LIST_RESOURCE_TEMPLATES_REQUEST.complete(obj, at), at
        )
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "resources/templates/list":
        check.one_of(method, (at, "method"), ("resources/templates/list",))
    value = types.ListResourceTemplatesRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id"))
    )
    if unread := len(obj) - 3:
        if (params := obj.get("params")) is not None:
            value.params = read_paginated_request_params(params, (at, "params"))
            unread -= 1
        if unread:
            members.LIST_RESOURCE_TEMPLATES_REQUEST.read_rest(value, obj, at)
    return value


def read_list_resource_templates_result(obj: Any, at: Path) -> types.ListResourceTemplatesResult:
    try:
        resource_templates = obj["resourceTemplates"]
    except (KeyError, TypeError):
        return read_list_resource_templates_result(
            members.LIST_RESOURCE_TEMPLATES_RESULT.complete(obj, at), at
        )
    value = types.ListResourceTemplatesResult(
        resource_templates=read_resource_template_list(
            resource_templates, (at, "resourceTemplates")
        )
    )
    if unread := len(obj) - 1:
        if (next_cursor := obj.get("nextCursor")) is not None:
            value.next_cursor = (
                next_cursor
                if type(next_cursor) is str
                else check.string(next_cursor, (at, "nextCursor"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.LIST_RESOURCE_TEMPLATES_RESULT.read_rest(value, obj, at)
    return value


def read_list_resources_request(obj: Any, at: Path) -> types.ListResourcesRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
    except (KeyError, TypeError):
        return read_list_resources_request(members.LIST_RESOURCES_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "resources/list":
        check.one_of(method, (at, "method"), ("resources/list",))
    value = types.ListResourcesRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id"))
    )
    if unread := len(obj) - 3:
        if (params := obj.get("params")) is not None:
            value.params = read_paginated_request_params(params, (at, "params"))
            unread -= 1
        if unread:
            members.LIST_RESOURCES_REQUEST.read_rest(value, obj, at)
    return value


def read_list_resources_result(obj: Any, at: Path) -> types.ListResourcesResult:
    try:
        resources = obj["resources"]
    except (KeyError, TypeError):
        return read_list_resources_result(members.LIST_RESOURCES_RESULT.complete(obj, at), at)
    value = types.ListResourcesResult(resources=read_resource_list(resources, (at, "resources")))
    if unread := len(obj) - 1:
        if (next_cursor := obj.get("nextCursor")) is not None:
            value.next_cursor = (
                next_cursor
                if type(next_cursor) is str
                else check.string(next_cursor, (at, "nextCursor"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.LIST_RESOURCES_RESULT.read_rest(value, obj, at)
    return value


def read_list_roots_request(obj: Any, at: Path) -> types.ListRootsRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
    except (KeyError, TypeError):
        return read_list_roots_request(members.LIST_ROOTS_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "roots/list":
        check.one_of(method, (at, "method"), ("roots/list",))
    value = types.ListRootsRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id"))
    )
    if unread := len(obj) - 3:
        if (params := obj.get("params")) is not None:
            value.params = read_request_params(params, (at, "params"))
            unread -= 1
        if unread:
            members.LIST_ROOTS_REQUEST.read_rest(value, obj, at)
    return value


def read_list_roots_result(obj: Any, at: Path) -> types.ListRootsResult:
    try:
        roots = obj["roots"]
    except (KeyError, TypeError):
        return read_list_roots_result(members.LIST_ROOTS_RESULT.complete(obj, at), at)
    value = types.ListRootsResult(roots=read_root_list(roots, (at, "roots")))
    if unread := len(obj) - 1:
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.LIST_ROOTS_RESULT.read_rest(value, obj, at)
    return value


def read_list_tasks_request(obj: Any, at: Path) -> types.ListTasksRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
    except (KeyError, TypeError):
        return read_list_tasks_request(members.LIST_TASKS_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "tasks/list":
        check.one_of(method, (at, "method"), ("tasks/list",))
    value = types.ListTasksRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id"))
    )
    if unread := len(obj) - 3:
        if (params := obj.get("params")) is not None:
            value.params = read_paginated_request_params(params, (at, "params"))
            unread -= 1
        if unread:
            members.LIST_TASKS_REQUEST.read_rest(value, obj, at)
    return value


def read_list_tasks_result(obj: Any, at: Path) -> types.ListTasksResult:
    try:
        tasks = obj["tasks"]
    except (KeyError, TypeError):
        return read_list_tasks_result(members.LIST_TASKS_RESULT.complete(obj, at), at)
    value = types.ListTasksResult(tasks=read_task_list(tasks, (at, "tasks")))
    if unread := len(obj) - 1:
        if (next_cursor := obj.get("nextCursor")) is not None:
            value.next_cursor = (
                next_cursor
                if type(next_cursor) is str
                else check.string(next_cursor, (at, "nextCursor"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.LIST_TASKS_RESULT.read_rest(value, obj, at)
    return value


def read_list_tools_request(obj: Any, at: Path) -> types.ListToolsRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
    except (KeyError, TypeError):
        return read_list_tools_request(members.LIST_TOOLS_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "tools/list":
        check.one_of(method, (at, "method"), ("tools/list",))
    value = types.ListToolsRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id"))
    )
    if unread := len(obj) - 3:
        if (params := obj.get("params")) is not None:
            value.params = read_paginated_request_params(params, (at, "params"))
            unread -= 1
        if unread:
            members.LIST_TOOLS_REQUEST.read_rest(value, obj, at)
    return value


def read_list_tools_result(obj: Any, at: Path) -> types.ListToolsResult:
    try:
        tools = obj["tools"]
    except (KeyError, TypeError):
        return read_list_tools_result(members.LIST_TOOLS_RESULT.complete(obj, at), at)
    value = types.ListToolsResult(tools=read_tool_list(tools, (at, "tools")))
    if unread := len(obj) - 1:
        if (next_cursor := obj.get("nextCursor")) is not None:
            value.next_cursor = (
                next_cursor
                if type(next_cursor) is str
                else check.string(next_cursor, (at, "nextCursor"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.LIST_TOOLS_RESULT.read_rest(value, obj, at)
    return value


def read_logging_message_notification(obj: Any, at: Path) -> types.LoggingMessageNotification:
    try:
        jsonrpc = obj["jsonrpc"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_logging_message_notification(
            members.LOGGING_MESSAGE_NOTIFICATION.complete(obj, at), at
        )
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "notifications/message":
        check.one_of(method, (at, "method"), ("notifications/message",))
    value = types.LoggingMessageNotification(
        params=read_logging_message_notification_params(params, (at, "params"))
    )
    if len(obj) > 3:
        members.LOGGING_MESSAGE_NOTIFICATION.read_rest(value, obj, at)
    return value


def read_logging_message_notification_params(
    obj: Any, at: Path
) -> types.LoggingMessageNotificationParams:
    try:
        data = obj["data"]
        level = obj["level"]
    except (KeyError, TypeError):
        return read_logging_message_notification_params(
            members.LOGGING_MESSAGE_NOTIFICATION_PARAMS.complete(obj, at), at
        )
    value = types.LoggingMessageNotificationParams(
        data=data,
        level=(
            level
            if level
            in ("alert", "critical", "debug", "emergency", "error", "info", "notice", "warning")
            else check.advisory(
                level,
                (at, "level"),
                ("alert", "critical", "debug", "emergency", "error", "info", "notice", "warning"),
            )
        ),
    )
    if unread := len(obj) - 2:
        if (logger := obj.get("logger")) is not None:
            value.logger = logger if type(logger) is str else check.string(logger, (at, "logger"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_notification_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.LOGGING_MESSAGE_NOTIFICATION_PARAMS.read_rest(value, obj, at)
    return value


def read_model_hint(obj: Any, at: Path) -> types.ModelHint:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ModelHint()
    if unread := len(obj):
        if (name := obj.get("name")) is not None:
            value.name = name if type(name) is str else check.string(name, (at, "name"))
            unread -= 1
        if unread:
            members.MODEL_HINT.read_rest(value, obj, at)
    return value


def read_model_preferences(obj: Any, at: Path) -> types.ModelPreferences:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ModelPreferences()
    if unread := len(obj):
        if (cost_priority := obj.get("costPriority")) is not None:
            value.cost_priority = (
                cost_priority
                if type(cost_priority) is float and 0 <= cost_priority <= 1
                else check.number(cost_priority, (at, "costPriority"), 0, 1)
            )
            unread -= 1
        if (hints := obj.get("hints")) is not None:
            value.hints = read_model_hint_list(hints, (at, "hints"))
            unread -= 1
        if (intelligence_priority := obj.get("intelligencePriority")) is not None:
            value.intelligence_priority = (
                intelligence_priority
                if type(intelligence_priority) is float and 0 <= intelligence_priority <= 1
                else check.number(intelligence_priority, (at, "intelligencePriority"), 0, 1)
            )
            unread -= 1
        if (speed_priority := obj.get("speedPriority")) is not None:
            value.speed_priority = (
                speed_priority
                if type(speed_priority) is float and 0 <= speed_priority <= 1
                else check.number(speed_priority, (at, "speedPriority"), 0, 1)
            )
            unread -= 1
        if unread:
            members.MODEL_PREFERENCES.read_rest(value, obj, at)
    return value


def read_notification_meta_object(obj: Any, at: Path) -> types.NotificationMetaObject:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.NotificationMetaObject()
    if obj:
        members.NOTIFICATION_META_OBJECT.read_rest(value, obj, at)
    return value


def read_notification_params(obj: Any, at: Path) -> types.NotificationParams:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.NotificationParams()
    if unread := len(obj):
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_notification_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.NOTIFICATION_PARAMS.read_rest(value, obj, at)
    return value


def read_number_schema(obj: Any, at: Path) -> types.NumberSchema:
    try:
        type_ = obj["type"]
    except (KeyError, TypeError):
        return read_number_schema(members.NUMBER_SCHEMA.complete(obj, at), at)
    value = types.NumberSchema(
        type=(
            type_
            if type_ in ("integer", "number")
            else check.one_of(type_, (at, "type"), ("integer", "number"))
        )
    )
    if unread := len(obj) - 1:
        if (default := obj.get("default")) is not None:
            value.default = (
                default
                if (type(default) is float and isfinite(default)) or type(default) is int
                else check.number(default, (at, "default"))
            )
            unread -= 1
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (maximum := obj.get("maximum")) is not None:
            value.maximum = (
                maximum
                if (type(maximum) is float and isfinite(maximum)) or type(maximum) is int
                else check.number(maximum, (at, "maximum"))
            )
            unread -= 1
        if (minimum := obj.get("minimum")) is not None:
            value.minimum = (
                minimum
                if (type(minimum) is float and isfinite(minimum)) or type(minimum) is int
                else check.number(minimum, (at, "minimum"))
            )
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if unread:
            members.NUMBER_SCHEMA.read_rest(value, obj, at)
    return value


def read_paginated_request_params(obj: Any, at: Path) -> types.PaginatedRequestParams:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.PaginatedRequestParams()
    if unread := len(obj):
        if (cursor := obj.get("cursor")) is not None:
            value.cursor = cursor if type(cursor) is str else check.string(cursor, (at, "cursor"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.PAGINATED_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_ping_request(obj: Any, at: Path) -> types.PingRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
    except (KeyError, TypeError):
        return read_ping_request(members.PING_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "ping":
        check.one_of(method, (at, "method"), ("ping",))
    value = types.PingRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id"))
    )
    if unread := len(obj) - 3:
        if (params := obj.get("params")) is not None:
            value.params = read_request_params(params, (at, "params"))
            unread -= 1
        if unread:
            members.PING_REQUEST.read_rest(value, obj, at)
    return value


def read_progress_notification(obj: Any, at: Path) -> types.ProgressNotification:
    try:
        jsonrpc = obj["jsonrpc"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_progress_notification(members.PROGRESS_NOTIFICATION.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "notifications/progress":
        check.one_of(method, (at, "method"), ("notifications/progress",))
    value = types.ProgressNotification(
        params=read_progress_notification_params(params, (at, "params"))
    )
    if len(obj) > 3:
        members.PROGRESS_NOTIFICATION.read_rest(value, obj, at)
    return value


def read_progress_notification_params(obj: Any, at: Path) -> types.ProgressNotificationParams:
    try:
        progress = obj["progress"]
        progress_token = obj["progressToken"]
    except (KeyError, TypeError):
        return read_progress_notification_params(
            members.PROGRESS_NOTIFICATION_PARAMS.complete(obj, at), at
        )
    value = types.ProgressNotificationParams(
        progress=(
            progress
            if (type(progress) is float and isfinite(progress)) or type(progress) is int
            else check.number(progress, (at, "progress"))
        ),
        progress_token=(
            progress_token
            if type(progress_token) is str or type(progress_token) is int
            else checks.check_request_id(progress_token, (at, "progressToken"))
        ),
    )
    if unread := len(obj) - 2:
        if (message := obj.get("message")) is not None:
            value.message = (
                message if type(message) is str else check.string(message, (at, "message"))
            )
            unread -= 1
        if (total := obj.get("total")) is not None:
            value.total = (
                total
                if (type(total) is float and isfinite(total)) or type(total) is int
                else check.number(total, (at, "total"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_notification_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.PROGRESS_NOTIFICATION_PARAMS.read_rest(value, obj, at)
    return value


def read_prompt(obj: Any, at: Path) -> types.Prompt:
    try:
        name = obj["name"]
    except (KeyError, TypeError):
        return read_prompt(members.PROMPT.complete(obj, at), at)
    value = types.Prompt(name=name if type(name) is str else check.string(name, (at, "name")))
    if unread := len(obj) - 1:
        if (arguments := obj.get("arguments")) is not None:
            value.arguments = read_prompt_argument_list(arguments, (at, "arguments"))
            unread -= 1
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (icons := obj.get("icons")) is not None:
            value.icons = read_icon_list(icons, (at, "icons"))
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.PROMPT.read_rest(value, obj, at)
    return value


def read_prompt_argument(obj: Any, at: Path) -> types.PromptArgument:
    try:
        name = obj["name"]
    except (KeyError, TypeError):
        return read_prompt_argument(members.PROMPT_ARGUMENT.complete(obj, at), at)
    value = types.PromptArgument(
        name=name if type(name) is str else check.string(name, (at, "name"))
    )
    if unread := len(obj) - 1:
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (required := obj.get("required")) is not None:
            value.required = (
                required if type(required) is bool else check.boolean(required, (at, "required"))
            )
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if unread:
            members.PROMPT_ARGUMENT.read_rest(value, obj, at)
    return value


def read_prompt_list_changed_notification(
    obj: Any, at: Path
) -> types.PromptListChangedNotification:
    try:
        jsonrpc = obj["jsonrpc"]
        method = obj["method"]
    except (KeyError, TypeError):
        return read_prompt_list_changed_notification(
            members.PROMPT_LIST_CHANGED_NOTIFICATION.complete(obj, at), at
        )
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "notifications/prompts/list_changed":
        check.one_of(method, (at, "method"), ("notifications/prompts/list_changed",))
    value = types.PromptListChangedNotification()
    if unread := len(obj) - 2:
        if (params := obj.get("params")) is not None:
            value.params = read_notification_params(params, (at, "params"))
            unread -= 1
        if unread:
            members.PROMPT_LIST_CHANGED_NOTIFICATION.read_rest(value, obj, at)
    return value


def read_prompt_message(obj: Any, at: Path) -> types.PromptMessage:
    try:
        content = obj["content"]
        role = obj["role"]
    except (KeyError, TypeError):
        return read_prompt_message(members.PROMPT_MESSAGE.complete(obj, at), at)
    value = types.PromptMessage(
        content=read_content_block(content, (at, "content")),
        role=(
            role
            if role in ("assistant", "user")
            else check.one_of(role, (at, "role"), ("assistant", "user"))
        ),
    )
    if len(obj) > 2:
        members.PROMPT_MESSAGE.read_rest(value, obj, at)
    return value


def read_prompt_reference(obj: Any, at: Path) -> types.PromptReference:
    try:
        type_ = obj["type"]
        name = obj["name"]
    except (KeyError, TypeError):
        return read_prompt_reference(members.PROMPT_REFERENCE.complete(obj, at), at)
    if type_ != "ref/prompt":
        check.one_of(type_, (at, "type"), ("ref/prompt",))
    value = types.PromptReference(
        name=name if type(name) is str else check.string(name, (at, "name"))
    )
    if unread := len(obj) - 2:
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if unread:
            members.PROMPT_REFERENCE.read_rest(value, obj, at)
    return value


def read_prompts_capability(obj: Any, at: Path) -> types.PromptsCapability:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.PromptsCapability()
    if unread := len(obj):
        if (list_changed := obj.get("listChanged")) is not None:
            value.list_changed = (
                list_changed
                if type(list_changed) is bool
                else check.boolean(list_changed, (at, "listChanged"))
            )
            unread -= 1
        if unread:
            members.PROMPTS_CAPABILITY.read_rest(value, obj, at)
    return value


def read_read_resource_request(obj: Any, at: Path) -> types.ReadResourceRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_read_resource_request(members.READ_RESOURCE_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "resources/read":
        check.one_of(method, (at, "method"), ("resources/read",))
    value = types.ReadResourceRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        params=read_read_resource_request_params(params, (at, "params")),
    )
    if len(obj) > 4:
        members.READ_RESOURCE_REQUEST.read_rest(value, obj, at)
    return value


def read_read_resource_request_params(obj: Any, at: Path) -> types.ReadResourceRequestParams:
    try:
        uri = obj["uri"]
    except (KeyError, TypeError):
        return read_read_resource_request_params(
            members.READ_RESOURCE_REQUEST_PARAMS.complete(obj, at), at
        )
    value = types.ReadResourceRequestParams(
        uri=uri if type(uri) is str else check.string(uri, (at, "uri"))
    )
    if unread := len(obj) - 1:
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.READ_RESOURCE_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_read_resource_result(obj: Any, at: Path) -> types.ReadResourceResult:
    try:
        contents = obj["contents"]
    except (KeyError, TypeError):
        return read_read_resource_result(members.READ_RESOURCE_RESULT.complete(obj, at), at)
    value = types.ReadResourceResult(
        contents=read_embedded_resource_resource_list(contents, (at, "contents"))
    )
    if unread := len(obj) - 1:
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.READ_RESOURCE_RESULT.read_rest(value, obj, at)
    return value


def read_related_task_metadata(obj: Any, at: Path) -> types.RelatedTaskMetadata:
    try:
        task_id = obj["taskId"]
    except (KeyError, TypeError):
        return read_related_task_metadata(members.RELATED_TASK_METADATA.complete(obj, at), at)
    value = types.RelatedTaskMetadata(
        task_id=task_id if type(task_id) is str else check.string(task_id, (at, "taskId"))
    )
    if len(obj) > 1:
        members.RELATED_TASK_METADATA.read_rest(value, obj, at)
    return value


def read_request_meta_object(obj: Any, at: Path) -> types.RequestMetaObject:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.RequestMetaObject()
    if unread := len(obj):
        if (progress_token := obj.get("progressToken")) is not None:
            value.progress_token = (
                progress_token
                if type(progress_token) is str or type(progress_token) is int
                else checks.check_request_id(progress_token, (at, "progressToken"))
            )
            unread -= 1
        if unread:
            members.REQUEST_META_OBJECT.read_rest(value, obj, at)
    return value


def read_request_params(obj: Any, at: Path) -> types.RequestParams:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.RequestParams()
    if unread := len(obj):
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_requested_schema(obj: Any, at: Path) -> types.RequestedSchema:
    try:
        type_ = obj["type"]
        properties = obj["properties"]
    except (KeyError, TypeError):
        return read_requested_schema(members.REQUESTED_SCHEMA.complete(obj, at), at)
    if type_ != "object":
        check.one_of(type_, (at, "type"), ("object",))
    value = types.RequestedSchema(
        properties=check.each_value(
            properties, (at, "properties"), read_primitive_schema_definition
        )
    )
    if unread := len(obj) - 2:
        if (required := obj.get("required")) is not None:
            value.required = checks.check_strings(required, (at, "required"))
            unread -= 1
        if (schema := obj.get("$schema")) is not None:
            value.schema = schema if type(schema) is str else check.string(schema, (at, "$schema"))
            unread -= 1
        if unread:
            members.REQUESTED_SCHEMA.read_rest(value, obj, at)
    return value


def read_resource(obj: Any, at: Path) -> types.Resource:
    try:
        name = obj["name"]
        uri = obj["uri"]
    except (KeyError, TypeError):
        return read_resource(members.RESOURCE.complete(obj, at), at)
    value = types.Resource(
        name=name if type(name) is str else check.string(name, (at, "name")),
        uri=uri if type(uri) is str else check.string(uri, (at, "uri")),
    )
    if unread := len(obj) - 2:
        if (annotations := obj.get("annotations")) is not None:
            value.annotations = read_annotations(annotations, (at, "annotations"))
            unread -= 1
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (icons := obj.get("icons")) is not None:
            value.icons = read_icon_list(icons, (at, "icons"))
            unread -= 1
        if (mime_type := obj.get("mimeType")) is not None:
            value.mime_type = (
                mime_type if type(mime_type) is str else check.string(mime_type, (at, "mimeType"))
            )
            unread -= 1
        if (size := obj.get("size")) is not None:
            value.size = size if type(size) is int else check.integer(size, (at, "size"))
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.RESOURCE.read_rest(value, obj, at)
    return value


def read_resource_link(obj: Any, at: Path) -> types.ResourceLink:
    try:
        type_ = obj["type"]
        name = obj["name"]
        uri = obj["uri"]
    except (KeyError, TypeError):
        return read_resource_link(members.RESOURCE_LINK.complete(obj, at), at)
    if type_ != "resource_link":
        check.one_of(type_, (at, "type"), ("resource_link",))
    value = types.ResourceLink(
        name=name if type(name) is str else check.string(name, (at, "name")),
        uri=uri if type(uri) is str else check.string(uri, (at, "uri")),
    )
    if unread := len(obj) - 3:
        if (annotations := obj.get("annotations")) is not None:
            value.annotations = read_annotations(annotations, (at, "annotations"))
            unread -= 1
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (icons := obj.get("icons")) is not None:
            value.icons = read_icon_list(icons, (at, "icons"))
            unread -= 1
        if (mime_type := obj.get("mimeType")) is not None:
            value.mime_type = (
                mime_type if type(mime_type) is str else check.string(mime_type, (at, "mimeType"))
            )
            unread -= 1
        if (size := obj.get("size")) is not None:
            value.size = size if type(size) is int else check.integer(size, (at, "size"))
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.RESOURCE_LINK.read_rest(value, obj, at)
    return value


def read_resource_list_changed_notification(
    obj: Any, at: Path
) -> types.ResourceListChangedNotification:
    try:
        jsonrpc = obj["jsonrpc"]
        method = obj["method"]
    except (KeyError, TypeError):
        return read_resource_list_changed_notification(
            members.RESOURCE_LIST_CHANGED_NOTIFICATION.complete(obj, at), at
        )
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "notifications/resources/list_changed":
        check.one_of(method, (at, "method"), ("notifications/resources/list_changed",))
    value = types.ResourceListChangedNotification()
    if unread := len(obj) - 2:
        if (params := obj.get("params")) is not None:
            value.params = read_notification_params(params, (at, "params"))
            unread -= 1
        if unread:
            members.RESOURCE_LIST_CHANGED_NOTIFICATION.read_rest(value, obj, at)
    return value


def read_resource_template(obj: Any, at: Path) -> types.ResourceTemplate:
    try:
        name = obj["name"]
        uri_template = obj["uriTemplate"]
    except (KeyError, TypeError):
        return read_resource_template(members.RESOURCE_TEMPLATE.complete(obj, at), at)
    value = types.ResourceTemplate(
        name=name if type(name) is str else check.string(name, (at, "name")),
        uri_template=(
            uri_template
            if type(uri_template) is str
            else check.string(uri_template, (at, "uriTemplate"))
        ),
    )
    if unread := len(obj) - 2:
        if (annotations := obj.get("annotations")) is not None:
            value.annotations = read_annotations(annotations, (at, "annotations"))
            unread -= 1
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (icons := obj.get("icons")) is not None:
            value.icons = read_icon_list(icons, (at, "icons"))
            unread -= 1
        if (mime_type := obj.get("mimeType")) is not None:
            value.mime_type = (
                mime_type if type(mime_type) is str else check.string(mime_type, (at, "mimeType"))
            )
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.RESOURCE_TEMPLATE.read_rest(value, obj, at)
    return value


def read_resource_template_reference(obj: Any, at: Path) -> types.ResourceTemplateReference:
    try:
        type_ = obj["type"]
        uri = obj["uri"]
    except (KeyError, TypeError):
        return read_resource_template_reference(
            members.RESOURCE_TEMPLATE_REFERENCE.complete(obj, at), at
        )
    if type_ != "ref/resource":
        check.one_of(type_, (at, "type"), ("ref/resource",))
    value = types.ResourceTemplateReference(
        uri=uri if type(uri) is str else check.string(uri, (at, "uri"))
    )
    if len(obj) > 2:
        members.RESOURCE_TEMPLATE_REFERENCE.read_rest(value, obj, at)
    return value


def read_resource_updated_notification(obj: Any, at: Path) -> types.ResourceUpdatedNotification:
    try:
        jsonrpc = obj["jsonrpc"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_resource_updated_notification(
            members.RESOURCE_UPDATED_NOTIFICATION.complete(obj, at), at
        )
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "notifications/resources/updated":
        check.one_of(method, (at, "method"), ("notifications/resources/updated",))
    value = types.ResourceUpdatedNotification(
        params=read_resource_updated_notification_params(params, (at, "params"))
    )
    if len(obj) > 3:
        members.RESOURCE_UPDATED_NOTIFICATION.read_rest(value, obj, at)
    return value


def read_resource_updated_notification_params(
    obj: Any, at: Path
) -> types.ResourceUpdatedNotificationParams:
    try:
        uri = obj["uri"]
    except (KeyError, TypeError):
        return read_resource_updated_notification_params(
            members.RESOURCE_UPDATED_NOTIFICATION_PARAMS.complete(obj, at), at
        )
    value = types.ResourceUpdatedNotificationParams(
        uri=uri if type(uri) is str else check.string(uri, (at, "uri"))
    )
    if unread := len(obj) - 1:
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_notification_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.RESOURCE_UPDATED_NOTIFICATION_PARAMS.read_rest(value, obj, at)
    return value


def read_resources_capability(obj: Any, at: Path) -> types.ResourcesCapability:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ResourcesCapability()
    if unread := len(obj):
        if (list_changed := obj.get("listChanged")) is not None:
            value.list_changed = (
                list_changed
                if type(list_changed) is bool
                else check.boolean(list_changed, (at, "listChanged"))
            )
            unread -= 1
        if (subscribe := obj.get("subscribe")) is not None:
            value.subscribe = (
                subscribe
                if type(subscribe) is bool
                else check.boolean(subscribe, (at, "subscribe"))
            )
            unread -= 1
        if unread:
            members.RESOURCES_CAPABILITY.read_rest(value, obj, at)
    return value


def read_result(obj: Any, at: Path) -> types.Result:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.Result()
    if unread := len(obj):
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_result_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.RESULT.read_rest(value, obj, at)
    return value


def read_result_meta_object(obj: Any, at: Path) -> types.ResultMetaObject:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ResultMetaObject()
    if obj:
        members.RESULT_META_OBJECT.read_rest(value, obj, at)
    return value


def read_root(obj: Any, at: Path) -> types.Root:
    try:
        uri = obj["uri"]
    except (KeyError, TypeError):
        return read_root(members.ROOT.complete(obj, at), at)
    value = types.Root(uri=uri if type(uri) is str else check.string(uri, (at, "uri")))
    if unread := len(obj) - 1:
        if (name := obj.get("name")) is not None:
            value.name = name if type(name) is str else check.string(name, (at, "name"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.ROOT.read_rest(value, obj, at)
    return value


def read_roots_capability(obj: Any, at: Path) -> types.RootsCapability:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.RootsCapability()
    if unread := len(obj):
        if (list_changed := obj.get("listChanged")) is not None:
            value.list_changed = (
                list_changed
                if type(list_changed) is bool
                else check.boolean(list_changed, (at, "listChanged"))
            )
            unread -= 1
        if unread:
            members.ROOTS_CAPABILITY.read_rest(value, obj, at)
    return value


def read_roots_list_changed_notification(obj: Any, at: Path) -> types.RootsListChangedNotification:
    try:
        jsonrpc = obj["jsonrpc"]
        method = obj["method"]
    except (KeyError, TypeError):
        return read_roots_list_changed_notification(
            members.ROOTS_LIST_CHANGED_NOTIFICATION.complete(obj, at), at
        )
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "notifications/roots/list_changed":
        check.one_of(method, (at, "method"), ("notifications/roots/list_changed",))
    value = types.RootsListChangedNotification()
    if unread := len(obj) - 2:
        if (params := obj.get("params")) is not None:
            value.params = read_notification_params(params, (at, "params"))
            unread -= 1
        if unread:
            members.ROOTS_LIST_CHANGED_NOTIFICATION.read_rest(value, obj, at)
    return value


def read_sampling_capability(obj: Any, at: Path) -> types.SamplingCapability:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.SamplingCapability()
    if unread := len(obj):
        if (context := obj.get("context")) is not None:
            value.context = (
                context if type(context) is dict else check.mapping(context, (at, "context"))
            )
            unread -= 1
        if (tools := obj.get("tools")) is not None:
            value.tools = tools if type(tools) is dict else check.mapping(tools, (at, "tools"))
            unread -= 1
        if unread:
            members.SAMPLING_CAPABILITY.read_rest(value, obj, at)
    return value


def read_sampling_message(obj: Any, at: Path) -> types.SamplingMessage:
    try:
        content = obj["content"]
        role = obj["role"]
    except (KeyError, TypeError):
        return read_sampling_message(members.SAMPLING_MESSAGE.complete(obj, at), at)
    value = types.SamplingMessage(
        content=read_sampling_message_content_block_or_list(content, (at, "content")),
        role=(
            role
            if role in ("assistant", "user")
            else check.one_of(
                role,
                (at, "role"),
                ("assistant", "user"),
                ("system", "Put the text in systemPrompt."),
            )
        ),
    )
    if unread := len(obj) - 2:
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.SAMPLING_MESSAGE.read_rest(value, obj, at)
    return value


def read_sampling_task_requests(obj: Any, at: Path) -> types.SamplingTaskRequests:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.SamplingTaskRequests()
    if unread := len(obj):
        if (create_message := obj.get("createMessage")) is not None:
            value.create_message = (
                create_message
                if type(create_message) is dict
                else check.mapping(create_message, (at, "createMessage"))
            )
            unread -= 1
        if unread:
            members.SAMPLING_TASK_REQUESTS.read_rest(value, obj, at)
    return value


def read_server_capabilities(obj: Any, at: Path) -> types.ServerCapabilities:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ServerCapabilities()
    if unread := len(obj):
        if (completions := obj.get("completions")) is not None:
            value.completions = (
                completions
                if type(completions) is dict
                else check.mapping(completions, (at, "completions"))
            )
            unread -= 1
        if (experimental := obj.get("experimental")) is not None:
            value.experimental = checks.check_object_values(experimental, (at, "experimental"))
            unread -= 1
        if (extensions := obj.get("extensions")) is not None:
            value.extensions = checks.check_object_values(extensions, (at, "extensions"))
            unread -= 1
        if (logging := obj.get("logging")) is not None:
            value.logging = (
                logging if type(logging) is dict else check.mapping(logging, (at, "logging"))
            )
            unread -= 1
        if (prompts := obj.get("prompts")) is not None:
            value.prompts = read_prompts_capability(prompts, (at, "prompts"))
            unread -= 1
        if (resources := obj.get("resources")) is not None:
            value.resources = read_resources_capability(resources, (at, "resources"))
            unread -= 1
        if (tasks := obj.get("tasks")) is not None:
            value.tasks = read_server_tasks_capability(tasks, (at, "tasks"))
            unread -= 1
        if (tools := obj.get("tools")) is not None:
            value.tools = read_tools_capability(tools, (at, "tools"))
            unread -= 1
        if unread:
            members.SERVER_CAPABILITIES.read_rest(value, obj, at)
    return value


def read_server_task_requests(obj: Any, at: Path) -> types.ServerTaskRequests:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ServerTaskRequests()
    if unread := len(obj):
        if (tools := obj.get("tools")) is not None:
            value.tools = read_tool_task_requests(tools, (at, "tools"))
            unread -= 1
        if unread:
            members.SERVER_TASK_REQUESTS.read_rest(value, obj, at)
    return value


def read_server_tasks_capability(obj: Any, at: Path) -> types.ServerTasksCapability:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ServerTasksCapability()
    if unread := len(obj):
        if (cancel := obj.get("cancel")) is not None:
            value.cancel = cancel if type(cancel) is dict else check.mapping(cancel, (at, "cancel"))
            unread -= 1
        if (list_ := obj.get("list")) is not None:
            value.list = list_ if type(list_) is dict else check.mapping(list_, (at, "list"))
            unread -= 1
        if (requests := obj.get("requests")) is not None:
            value.requests = read_server_task_requests(requests, (at, "requests"))
            unread -= 1
        if unread:
            members.SERVER_TASKS_CAPABILITY.read_rest(value, obj, at)
    return value


def read_set_level_request(obj: Any, at: Path) -> types.SetLevelRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_set_level_request(members.SET_LEVEL_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "logging/setLevel":
        check.one_of(method, (at, "method"), ("logging/setLevel",))
    value = types.SetLevelRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        params=read_set_level_request_params(params, (at, "params")),
    )
    if len(obj) > 4:
        members.SET_LEVEL_REQUEST.read_rest(value, obj, at)
    return value


def read_set_level_request_params(obj: Any, at: Path) -> types.SetLevelRequestParams:
    try:
        level = obj["level"]
    except (KeyError, TypeError):
        return read_set_level_request_params(members.SET_LEVEL_REQUEST_PARAMS.complete(obj, at), at)
    value = types.SetLevelRequestParams(
        level=(
            level
            if level
            in ("alert", "critical", "debug", "emergency", "error", "info", "notice", "warning")
            else check.one_of(
                level,
                (at, "level"),
                ("alert", "critical", "debug", "emergency", "error", "info", "notice", "warning"),
            )
        )
    )
    if unread := len(obj) - 1:
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.SET_LEVEL_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_string_schema(obj: Any, at: Path) -> types.StringSchema:
    try:
        type_ = obj["type"]
    except (KeyError, TypeError):
        return read_string_schema(members.STRING_SCHEMA.complete(obj, at), at)
    if type_ != "string":
        check.one_of(type_, (at, "type"), ("string",))
    value = types.StringSchema()
    if unread := len(obj) - 1:
        if (default := obj.get("default")) is not None:
            value.default = (
                default if type(default) is str else check.string(default, (at, "default"))
            )
            unread -= 1
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (format := obj.get("format")) is not None:
            value.format = (
                format
                if format in ("date", "date-time", "email", "uri")
                else check.advisory(format, (at, "format"), ("date", "date-time", "email", "uri"))
            )
            unread -= 1
        if (max_length := obj.get("maxLength")) is not None:
            value.max_length = (
                max_length
                if type(max_length) is int
                else check.integer(max_length, (at, "maxLength"))
            )
            unread -= 1
        if (min_length := obj.get("minLength")) is not None:
            value.min_length = (
                min_length
                if type(min_length) is int
                else check.integer(min_length, (at, "minLength"))
            )
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if unread:
            members.STRING_SCHEMA.read_rest(value, obj, at)
    return value


def read_subscribe_request(obj: Any, at: Path) -> types.SubscribeRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_subscribe_request(members.SUBSCRIBE_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "resources/subscribe":
        check.one_of(method, (at, "method"), ("resources/subscribe",))
    value = types.SubscribeRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        params=read_subscribe_request_params(params, (at, "params")),
    )
    if len(obj) > 4:
        members.SUBSCRIBE_REQUEST.read_rest(value, obj, at)
    return value


def read_subscribe_request_params(obj: Any, at: Path) -> types.SubscribeRequestParams:
    try:
        uri = obj["uri"]
    except (KeyError, TypeError):
        return read_subscribe_request_params(members.SUBSCRIBE_REQUEST_PARAMS.complete(obj, at), at)
    value = types.SubscribeRequestParams(
        uri=uri if type(uri) is str else check.string(uri, (at, "uri"))
    )
    if unread := len(obj) - 1:
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.SUBSCRIBE_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_task(obj: Any, at: Path) -> types.Task:
    try:
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        status = obj["status"]
        task_id = obj["taskId"]
        ttl = obj["ttl"]
    except (KeyError, TypeError):
        return read_task(members.TASK.complete(obj, at), at)
    value = types.Task(
        created_at=(
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        last_updated_at=(
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        status=(
            status
            if status in ("cancelled", "completed", "failed", "input_required", "working")
            else check.one_of(
                status,
                (at, "status"),
                ("cancelled", "completed", "failed", "input_required", "working"),
            )
        ),
        task_id=task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        ttl=(
            ttl
            if type(ttl) is int or ttl is None
            else checks.check_cancel_task_result_ttl(ttl, (at, "ttl"))
        ),
    )
    if unread := len(obj) - 5:
        if (poll_interval := obj.get("pollInterval")) is not None:
            value.poll_interval = (
                poll_interval
                if type(poll_interval) is int
                else check.integer(poll_interval, (at, "pollInterval"))
            )
            unread -= 1
        if (status_message := obj.get("statusMessage")) is not None:
            value.status_message = (
                status_message
                if type(status_message) is str
                else check.string(status_message, (at, "statusMessage"))
            )
            unread -= 1
        if unread:
            members.TASK.read_rest(value, obj, at)
    return value


def read_task_metadata(obj: Any, at: Path) -> types.TaskMetadata:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.TaskMetadata()
    if unread := len(obj):
        if (ttl := obj.get("ttl")) is not None:
            value.ttl = ttl if type(ttl) is int else check.integer(ttl, (at, "ttl"))
            unread -= 1
        if unread:
            members.TASK_METADATA.read_rest(value, obj, at)
    return value


def read_task_status_notification(obj: Any, at: Path) -> types.TaskStatusNotification:
    try:
        jsonrpc = obj["jsonrpc"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_task_status_notification(members.TASK_STATUS_NOTIFICATION.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "notifications/tasks/status":
        check.one_of(method, (at, "method"), ("notifications/tasks/status",))
    value = types.TaskStatusNotification(
        params=read_task_status_notification_params(params, (at, "params"))
    )
    if len(obj) > 3:
        members.TASK_STATUS_NOTIFICATION.read_rest(value, obj, at)
    return value


def read_task_status_notification_params(obj: Any, at: Path) -> types.TaskStatusNotificationParams:
    try:
        created_at = obj["createdAt"]
        last_updated_at = obj["lastUpdatedAt"]
        status = obj["status"]
        task_id = obj["taskId"]
        ttl = obj["ttl"]
    except (KeyError, TypeError):
        return read_task_status_notification_params(
            members.TASK_STATUS_NOTIFICATION_PARAMS.complete(obj, at), at
        )
    value = types.TaskStatusNotificationParams(
        created_at=(
            created_at if type(created_at) is str else check.string(created_at, (at, "createdAt"))
        ),
        last_updated_at=(
            last_updated_at
            if type(last_updated_at) is str
            else check.string(last_updated_at, (at, "lastUpdatedAt"))
        ),
        status=(
            status
            if status in ("cancelled", "completed", "failed", "input_required", "working")
            else check.one_of(
                status,
                (at, "status"),
                ("cancelled", "completed", "failed", "input_required", "working"),
            )
        ),
        task_id=task_id if type(task_id) is str else check.string(task_id, (at, "taskId")),
        ttl=(
            ttl
            if type(ttl) is int or ttl is None
            else checks.check_cancel_task_result_ttl(ttl, (at, "ttl"))
        ),
    )
    if unread := len(obj) - 5:
        if (poll_interval := obj.get("pollInterval")) is not None:
            value.poll_interval = (
                poll_interval
                if type(poll_interval) is int
                else check.integer(poll_interval, (at, "pollInterval"))
            )
            unread -= 1
        if (status_message := obj.get("statusMessage")) is not None:
            value.status_message = (
                status_message
                if type(status_message) is str
                else check.string(status_message, (at, "statusMessage"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_notification_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.TASK_STATUS_NOTIFICATION_PARAMS.read_rest(value, obj, at)
    return value


def read_text_content(obj: Any, at: Path) -> types.TextContent:
    try:
        type_ = obj["type"]
        text = obj["text"]
    except (KeyError, TypeError):
        return read_text_content(members.TEXT_CONTENT.complete(obj, at), at)
    if type_ != "text":
        check.one_of(type_, (at, "type"), ("text",))
    value = types.TextContent(text=text if type(text) is str else check.string(text, (at, "text")))
    if unread := len(obj) - 2:
        if (annotations := obj.get("annotations")) is not None:
            value.annotations = read_annotations(annotations, (at, "annotations"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.TEXT_CONTENT.read_rest(value, obj, at)
    return value


def read_text_resource_contents(obj: Any, at: Path) -> types.TextResourceContents:
    try:
        text = obj["text"]
        uri = obj["uri"]
    except (KeyError, TypeError):
        return read_text_resource_contents(members.TEXT_RESOURCE_CONTENTS.complete(obj, at), at)
    value = types.TextResourceContents(
        text=text if type(text) is str else check.string(text, (at, "text")),
        uri=uri if type(uri) is str else check.string(uri, (at, "uri")),
    )
    if unread := len(obj) - 2:
        if (mime_type := obj.get("mimeType")) is not None:
            value.mime_type = (
                mime_type if type(mime_type) is str else check.string(mime_type, (at, "mimeType"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.TEXT_RESOURCE_CONTENTS.read_rest(value, obj, at)
    return value


def read_titled_enum_items(obj: Any, at: Path) -> types.TitledEnumItems:
    try:
        any_of = obj["anyOf"]
    except (KeyError, TypeError):
        return read_titled_enum_items(members.TITLED_ENUM_ITEMS.complete(obj, at), at)
    value = types.TitledEnumItems(any_of=read_enum_option_list(any_of, (at, "anyOf")))
    if len(obj) > 1:
        members.TITLED_ENUM_ITEMS.read_rest(value, obj, at)
    return value


def read_titled_multi_select_enum_schema(obj: Any, at: Path) -> types.TitledMultiSelectEnumSchema:
    try:
        type_ = obj["type"]
        items = obj["items"]
    except (KeyError, TypeError):
        return read_titled_multi_select_enum_schema(
            members.TITLED_MULTI_SELECT_ENUM_SCHEMA.complete(obj, at), at
        )
    if type_ != "array":
        check.one_of(type_, (at, "type"), ("array",))
    value = types.TitledMultiSelectEnumSchema(items=read_titled_enum_items(items, (at, "items")))
    if unread := len(obj) - 2:
        if (default := obj.get("default")) is not None:
            value.default = checks.check_strings(default, (at, "default"))
            unread -= 1
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (max_items := obj.get("maxItems")) is not None:
            value.max_items = (
                max_items if type(max_items) is int else check.integer(max_items, (at, "maxItems"))
            )
            unread -= 1
        if (min_items := obj.get("minItems")) is not None:
            value.min_items = (
                min_items if type(min_items) is int else check.integer(min_items, (at, "minItems"))
            )
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if unread:
            members.TITLED_MULTI_SELECT_ENUM_SCHEMA.read_rest(value, obj, at)
    return value


def read_titled_single_select_enum_schema(obj: Any, at: Path) -> types.TitledSingleSelectEnumSchema:
    try:
        type_ = obj["type"]
        one_of = obj["oneOf"]
    except (KeyError, TypeError):
        return read_titled_single_select_enum_schema(
            members.TITLED_SINGLE_SELECT_ENUM_SCHEMA.complete(obj, at), at
        )
    if type_ != "string":
        check.one_of(type_, (at, "type"), ("string",))
    value = types.TitledSingleSelectEnumSchema(one_of=read_enum_option_list(one_of, (at, "oneOf")))
    if unread := len(obj) - 2:
        if (default := obj.get("default")) is not None:
            value.default = (
                default if type(default) is str else check.string(default, (at, "default"))
            )
            unread -= 1
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if unread:
            members.TITLED_SINGLE_SELECT_ENUM_SCHEMA.read_rest(value, obj, at)
    return value


def read_tool(obj: Any, at: Path) -> types.Tool:
    try:
        input_schema = obj["inputSchema"]
        name = obj["name"]
    except (KeyError, TypeError):
        return read_tool(members.TOOL.complete(obj, at), at)
    value = types.Tool(
        input_schema=gaps.NARROWER_TOOL_INPUT_SCHEMA.read_leniently(
            input_schema, (at, "inputSchema"), checks.check_tool_input_schema
        ),
        name=name if type(name) is str else check.string(name, (at, "name")),
    )
    if unread := len(obj) - 2:
        if (annotations := obj.get("annotations")) is not None:
            value.annotations = read_tool_annotations(annotations, (at, "annotations"))
            unread -= 1
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (execution := obj.get("execution")) is not None:
            value.execution = read_tool_execution(execution, (at, "execution"))
            unread -= 1
        if (icons := obj.get("icons")) is not None:
            value.icons = read_icon_list(icons, (at, "icons"))
            unread -= 1
        if (output_schema := obj.get("outputSchema")) is not None:
            value.output_schema = gaps.NARROWER_TOOL_OUTPUT_SCHEMA.read_leniently(
                output_schema, (at, "outputSchema"), checks.check_tool_input_schema
            )
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.TOOL.read_rest(value, obj, at)
    return value


def read_tool_annotations(obj: Any, at: Path) -> types.ToolAnnotations:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ToolAnnotations()
    if unread := len(obj):
        if (destructive_hint := obj.get("destructiveHint")) is not None:
            value.destructive_hint = (
                destructive_hint
                if type(destructive_hint) is bool
                else check.boolean(destructive_hint, (at, "destructiveHint"))
            )
            unread -= 1
        if (idempotent_hint := obj.get("idempotentHint")) is not None:
            value.idempotent_hint = (
                idempotent_hint
                if type(idempotent_hint) is bool
                else check.boolean(idempotent_hint, (at, "idempotentHint"))
            )
            unread -= 1
        if (open_world_hint := obj.get("openWorldHint")) is not None:
            value.open_world_hint = (
                open_world_hint
                if type(open_world_hint) is bool
                else check.boolean(open_world_hint, (at, "openWorldHint"))
            )
            unread -= 1
        if (read_only_hint := obj.get("readOnlyHint")) is not None:
            value.read_only_hint = (
                read_only_hint
                if type(read_only_hint) is bool
                else check.boolean(read_only_hint, (at, "readOnlyHint"))
            )
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if unread:
            members.TOOL_ANNOTATIONS.read_rest(value, obj, at)
    return value


def read_tool_choice(obj: Any, at: Path) -> types.ToolChoice:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ToolChoice()
    if unread := len(obj):
        if (mode := obj.get("mode")) is not None:
            value.mode = (
                mode
                if mode in ("auto", "none", "required")
                else check.one_of(mode, (at, "mode"), ("auto", "none", "required"))
            )
            unread -= 1
        if unread:
            members.TOOL_CHOICE.read_rest(value, obj, at)
    return value


def read_tool_execution(obj: Any, at: Path) -> types.ToolExecution:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ToolExecution()
    if unread := len(obj):
        if (task_support := obj.get("taskSupport")) is not None:
            value.task_support = (
                task_support
                if task_support in ("forbidden", "optional", "required")
                else check.advisory(
                    task_support, (at, "taskSupport"), ("forbidden", "optional", "required")
                )
            )
            unread -= 1
        if unread:
            members.TOOL_EXECUTION.read_rest(value, obj, at)
    return value


def read_tool_list_changed_notification(obj: Any, at: Path) -> types.ToolListChangedNotification:
    try:
        jsonrpc = obj["jsonrpc"]
        method = obj["method"]
    except (KeyError, TypeError):
        return read_tool_list_changed_notification(
            members.TOOL_LIST_CHANGED_NOTIFICATION.complete(obj, at), at
        )
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "notifications/tools/list_changed":
        check.one_of(method, (at, "method"), ("notifications/tools/list_changed",))
    value = types.ToolListChangedNotification()
    if unread := len(obj) - 2:
        if (params := obj.get("params")) is not None:
            value.params = read_notification_params(params, (at, "params"))
            unread -= 1
        if unread:
            members.TOOL_LIST_CHANGED_NOTIFICATION.read_rest(value, obj, at)
    return value


def read_tool_result_content(obj: Any, at: Path) -> types.ToolResultContent:
    try:
        type_ = obj["type"]
        content = obj["content"]
        tool_use_id = obj["toolUseId"]
    except (KeyError, TypeError):
        return read_tool_result_content(members.TOOL_RESULT_CONTENT.complete(obj, at), at)
    if type_ != "tool_result":
        check.one_of(type_, (at, "type"), ("tool_result",))
    value = types.ToolResultContent(
        content=read_content_block_list(content, (at, "content")),
        tool_use_id=(
            tool_use_id
            if type(tool_use_id) is str
            else check.string(tool_use_id, (at, "toolUseId"))
        ),
    )
    if unread := len(obj) - 3:
        if (is_error := obj.get("isError")) is not None:
            value.is_error = (
                is_error if type(is_error) is bool else check.boolean(is_error, (at, "isError"))
            )
            unread -= 1
        if (structured_content := obj.get("structuredContent")) is not None:
            value.structured_content = (
                structured_content
                if type(structured_content) is dict
                else check.mapping(structured_content, (at, "structuredContent"))
            )
            unread -= 1
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.TOOL_RESULT_CONTENT.read_rest(value, obj, at)
    return value


def read_tool_task_requests(obj: Any, at: Path) -> types.ToolTaskRequests:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ToolTaskRequests()
    if unread := len(obj):
        if (call := obj.get("call")) is not None:
            value.call = call if type(call) is dict else check.mapping(call, (at, "call"))
            unread -= 1
        if unread:
            members.TOOL_TASK_REQUESTS.read_rest(value, obj, at)
    return value


def read_tool_use_content(obj: Any, at: Path) -> types.ToolUseContent:
    try:
        type_ = obj["type"]
        id = obj["id"]
        input = obj["input"]
        name = obj["name"]
    except (KeyError, TypeError):
        return read_tool_use_content(members.TOOL_USE_CONTENT.complete(obj, at), at)
    if type_ != "tool_use":
        check.one_of(type_, (at, "type"), ("tool_use",))
    value = types.ToolUseContent(
        id=id if type(id) is str else check.string(id, (at, "id")),
        input=input if type(input) is dict else check.mapping(input, (at, "input")),
        name=name if type(name) is str else check.string(name, (at, "name")),
    )
    if unread := len(obj) - 4:
        if (meta := obj.get("_meta")) is not None:
            value.meta = meta if type(meta) is dict else check.mapping(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.TOOL_USE_CONTENT.read_rest(value, obj, at)
    return value


def read_tools_capability(obj: Any, at: Path) -> types.ToolsCapability:
    if type(obj) is not dict:
        raise check.expected("an object", obj, at)
    value = types.ToolsCapability()
    if unread := len(obj):
        if (list_changed := obj.get("listChanged")) is not None:
            value.list_changed = (
                list_changed
                if type(list_changed) is bool
                else check.boolean(list_changed, (at, "listChanged"))
            )
            unread -= 1
        if unread:
            members.TOOLS_CAPABILITY.read_rest(value, obj, at)
    return value


def read_url_elicitation_required_error_data(
    obj: Any, at: Path
) -> types.URLElicitationRequiredErrorData:
    try:
        elicitations = obj["elicitations"]
    except (KeyError, TypeError):
        return read_url_elicitation_required_error_data(
            members.URL_ELICITATION_REQUIRED_ERROR_DATA.complete(obj, at), at
        )
    value = types.URLElicitationRequiredErrorData(
        elicitations=read_elicit_request_url_params_list(elicitations, (at, "elicitations"))
    )
    if len(obj) > 1:
        members.URL_ELICITATION_REQUIRED_ERROR_DATA.read_rest(value, obj, at)
    return value


def read_unsubscribe_request(obj: Any, at: Path) -> types.UnsubscribeRequest:
    try:
        jsonrpc = obj["jsonrpc"]
        id = obj["id"]
        method = obj["method"]
        params = obj["params"]
    except (KeyError, TypeError):
        return read_unsubscribe_request(members.UNSUBSCRIBE_REQUEST.complete(obj, at), at)
    if jsonrpc != "2.0":
        check.one_of(jsonrpc, (at, "jsonrpc"), ("2.0",))
    if method != "resources/unsubscribe":
        check.one_of(method, (at, "method"), ("resources/unsubscribe",))
    value = types.UnsubscribeRequest(
        id=id if type(id) is str or type(id) is int else checks.check_request_id(id, (at, "id")),
        params=read_unsubscribe_request_params(params, (at, "params")),
    )
    if len(obj) > 4:
        members.UNSUBSCRIBE_REQUEST.read_rest(value, obj, at)
    return value


def read_unsubscribe_request_params(obj: Any, at: Path) -> types.UnsubscribeRequestParams:
    try:
        uri = obj["uri"]
    except (KeyError, TypeError):
        return read_unsubscribe_request_params(
            members.UNSUBSCRIBE_REQUEST_PARAMS.complete(obj, at), at
        )
    value = types.UnsubscribeRequestParams(
        uri=uri if type(uri) is str else check.string(uri, (at, "uri"))
    )
    if unread := len(obj) - 1:
        if (meta := obj.get("_meta")) is not None:
            value.meta = read_request_meta_object(meta, (at, "_meta"))
            unread -= 1
        if unread:
            members.UNSUBSCRIBE_REQUEST_PARAMS.read_rest(value, obj, at)
    return value


def read_untitled_enum_items(obj: Any, at: Path) -> types.UntitledEnumItems:
    try:
        type_ = obj["type"]
        enum = obj["enum"]
    except (KeyError, TypeError):
        return read_untitled_enum_items(members.UNTITLED_ENUM_ITEMS.complete(obj, at), at)
    if type_ != "string":
        check.one_of(type_, (at, "type"), ("string",))
    value = types.UntitledEnumItems(enum=checks.check_strings(enum, (at, "enum")))
    if len(obj) > 2:
        members.UNTITLED_ENUM_ITEMS.read_rest(value, obj, at)
    return value


def read_untitled_multi_select_enum_schema(
    obj: Any, at: Path
) -> types.UntitledMultiSelectEnumSchema:
    try:
        type_ = obj["type"]
        items = obj["items"]
    except (KeyError, TypeError):
        return read_untitled_multi_select_enum_schema(
            members.UNTITLED_MULTI_SELECT_ENUM_SCHEMA.complete(obj, at), at
        )
    if type_ != "array":
        check.one_of(type_, (at, "type"), ("array",))
    value = types.UntitledMultiSelectEnumSchema(
        items=read_untitled_enum_items(items, (at, "items"))
    )
    if unread := len(obj) - 2:
        if (default := obj.get("default")) is not None:
            value.default = checks.check_strings(default, (at, "default"))
            unread -= 1
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (max_items := obj.get("maxItems")) is not None:
            value.max_items = (
                max_items if type(max_items) is int else check.integer(max_items, (at, "maxItems"))
            )
            unread -= 1
        if (min_items := obj.get("minItems")) is not None:
            value.min_items = (
                min_items if type(min_items) is int else check.integer(min_items, (at, "minItems"))
            )
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if unread:
            members.UNTITLED_MULTI_SELECT_ENUM_SCHEMA.read_rest(value, obj, at)
    return value


def read_untitled_single_select_enum_schema(
    obj: Any, at: Path
) -> types.UntitledSingleSelectEnumSchema:
    try:
        type_ = obj["type"]
        enum = obj["enum"]
    except (KeyError, TypeError):
        return read_untitled_single_select_enum_schema(
            members.UNTITLED_SINGLE_SELECT_ENUM_SCHEMA.complete(obj, at), at
        )
    if type_ != "string":
        check.one_of(type_, (at, "type"), ("string",))
    value = types.UntitledSingleSelectEnumSchema(enum=checks.check_strings(enum, (at, "enum")))
    if unread := len(obj) - 2:
        if (default := obj.get("default")) is not None:
            value.default = (
                default if type(default) is str else check.string(default, (at, "default"))
            )
            unread -= 1
        if (description := obj.get("description")) is not None:
            value.description = (
                description
                if type(description) is str
                else check.string(description, (at, "description"))
            )
            unread -= 1
        if (title := obj.get("title")) is not None:
            value.title = title if type(title) is str else check.string(title, (at, "title"))
            unread -= 1
        if unread:
            members.UNTITLED_SINGLE_SELECT_ENUM_SCHEMA.read_rest(value, obj, at)
    return value


def read_content_block(obj: Any, at: Path) -> Any:
    if type(obj) is dict:
        tag = obj.get("type")
        if tag == "text":
            return read_text_content(obj, at)
        if tag == "image":
            return read_image_content(obj, at)
        if tag == "audio":
            return read_audio_content(obj, at)
        if tag == "resource_link":
            return read_resource_link(obj, at)
        if tag == "resource":
            return read_embedded_resource(obj, at)
        return unions.unknown_block(
            obj, at, "type", ("text", "image", "audio", "resource_link", "resource")
        )
    raise check.expected("an object", obj, at)


def read_complete_request_params_ref(obj: Any, at: Path) -> Any:
    if type(obj) is dict:
        tag = obj.get("type")
        if tag == "ref/prompt":
            return read_prompt_reference(obj, at)
        if tag == "ref/resource":
            return read_resource_template_reference(obj, at)
        raise unions.unknown_tag(obj, at, "type", ("ref/prompt", "ref/resource"))
    raise check.expected("an object", obj, at)


def read_sampling_message_content_block(obj: Any, at: Path) -> Any:
    if type(obj) is dict:
        tag = obj.get("type")
        if tag == "text":
            return read_text_content(obj, at)
        if tag == "image":
            return read_image_content(obj, at)
        if tag == "audio":
            return read_audio_content(obj, at)
        if tag == "tool_use":
            return read_tool_use_content(obj, at)
        if tag == "tool_result":
            return read_tool_result_content(obj, at)
        return unions.unknown_block(
            obj, at, "type", ("text", "image", "audio", "tool_use", "tool_result")
        )
    raise check.expected("an object", obj, at)


def read_sampling_message_content_block_or_list(obj: Any, at: Path) -> Any:
    if type(obj) is dict:
        tag = obj.get("type")
        if tag == "text":
            return read_text_content(obj, at)
        if tag == "image":
            return read_image_content(obj, at)
        if tag == "audio":
            return read_audio_content(obj, at)
        if tag == "tool_use":
            return read_tool_use_content(obj, at)
        if tag == "tool_result":
            return read_tool_result_content(obj, at)
        return unions.unknown_block(
            obj, at, "type", ("text", "image", "audio", "tool_use", "tool_result")
        )
    if type(obj) is list:
        return read_sampling_message_content_block_list(obj, at)
    raise check.expected("an object or an array", obj, at)


def read_elicit_request_params(obj: Any, at: Path) -> Any:
    if type(obj) is dict:
        tag = obj.get("mode")
        if tag == "url":
            return read_elicit_request_url_params(obj, at)
        if tag in ("form", None):
            return read_elicit_request_form_params(obj, at)
        raise unions.unknown_tag(obj, at, "mode", ("url", "form"))
    raise check.expected("an object", obj, at)


def read_embedded_resource_resource(obj: Any, at: Path) -> Any:
    if type(obj) is dict:
        if "blob" in obj:
            return unions.first_fit(
                obj, at, read_blob_resource_contents, read_text_resource_contents
            )
        return read_text_resource_contents(obj, at)
    raise check.expected("an object", obj, at)


def read_primitive_schema_definition(obj: Any, at: Path) -> Any:
    if type(obj) is dict:
        tag = obj.get("type")
        if tag in ("integer", "number"):
            return read_number_schema(obj, at)
        if tag == "boolean":
            return read_boolean_schema(obj, at)
        if tag == "string" and "enum" in obj and "enumNames" in obj:
            return unions.first_fit(
                obj,
                at,
                read_legacy_titled_enum_schema,
                read_titled_single_select_enum_schema,
                read_untitled_single_select_enum_schema,
                read_string_schema,
            )
        if tag == "string" and "oneOf" in obj:
            return unions.first_fit(
                obj,
                at,
                read_titled_single_select_enum_schema,
                read_untitled_single_select_enum_schema,
                read_string_schema,
            )
        if tag == "string" and "enum" in obj:
            return unions.first_fit(
                obj,
                at,
                read_untitled_single_select_enum_schema,
                read_string_schema,
                read_legacy_titled_enum_schema,
            )
        if tag == "string":
            return read_string_schema(obj, at)
        if tag == "array":
            return unions.first_fit(
                obj,
                at,
                read_untitled_multi_select_enum_schema,
                read_titled_multi_select_enum_schema,
            )
        raise unions.unknown_tag(
            obj, at, "type", ("string", "integer", "number", "boolean", "array")
        )
    raise check.expected("an object", obj, at)


def read_elicit_answer(obj: Any, at: Path) -> Any:
    if type(obj) is dict:
        if "task" in obj:
            return unions.first_fit(obj, at, read_create_task_result, read_elicit_result)
        return read_elicit_result(obj, at)
    raise check.expected("an object", obj, at)


def read_create_message_answer(obj: Any, at: Path) -> Any:
    if type(obj) is dict:
        if "content" in obj and "model" in obj and "role" in obj:
            return unions.first_fit(obj, at, read_create_message_result, read_create_task_result)
        return read_create_task_result(obj, at)
    raise check.expected("an object", obj, at)


def read_call_tool_answer(obj: Any, at: Path) -> Any:
    if type(obj) is dict:
        if "task" in obj:
            return unions.first_fit(obj, at, read_create_task_result, read_call_tool_result)
        return read_call_tool_result(obj, at)
    raise check.expected("an object", obj, at)


def read_content_block_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_content_block(item, (at, len(converted))))
    return converted


def read_sampling_message_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_sampling_message(item, (at, len(converted))))
    return converted


def read_tool_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_tool(item, (at, len(converted))))
    return converted


def read_sampling_message_content_block_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_sampling_message_content_block(item, (at, len(converted))))
    return converted


def read_prompt_message_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_prompt_message(item, (at, len(converted))))
    return converted


def read_icon_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_icon(item, (at, len(converted))))
    return converted


def read_prompt_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_prompt(item, (at, len(converted))))
    return converted


def read_resource_template_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_resource_template(item, (at, len(converted))))
    return converted


def read_resource_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_resource(item, (at, len(converted))))
    return converted


def read_root_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_root(item, (at, len(converted))))
    return converted


def read_task_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_task(item, (at, len(converted))))
    return converted


def read_model_hint_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_model_hint(item, (at, len(converted))))
    return converted


def read_prompt_argument_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_prompt_argument(item, (at, len(converted))))
    return converted


def read_embedded_resource_resource_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_embedded_resource_resource(item, (at, len(converted))))
    return converted


def read_enum_option_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_enum_option(item, (at, len(converted))))
    return converted


def read_elicit_request_url_params_list(items: Any, at: Path) -> list[Any]:
    converted: list[Any] = []
    for item in items if type(items) is list else check.array(items, at):
        converted.append(read_elicit_request_url_params(item, (at, len(converted))))
    return converted
