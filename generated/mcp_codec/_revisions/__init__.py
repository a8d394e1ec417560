# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Which revisions and extensions the package has, and the modules that hold their code."""

from typing import Final

REVISIONS: Final[tuple[str, ...]] = (
    "2024-11-05",
    "2025-03-26",
    "2025-06-18",
    "2025-11-25",
    "2026-07-28",
)
"""Oldest first."""

MODULES: Final = {
    "2024-11-05": "v2024_11_05",
    "2025-03-26": "v2025_03_26",
    "2025-06-18": "v2025_06_18",
    "2025-11-25": "v2025_11_25",
    "2026-07-28": "v2026_07_28",
    "any revision": "any_revision",
}

EXTENSIONS: Final[dict[str, dict[str, str]]] = {
    "io.modelcontextprotocol/tasks": {
        "2026-07-28": "tasks_v2026_07_28",
        "any revision": "tasks_any_revision",
    },
}

EXTENSION_MODULES: Final[dict[str, str]] = {
    "extensions.tasks": "io.modelcontextprotocol/tasks",
}

WIRE_NAMES: Final[dict[str, tuple[str, ...]]] = {
    "any_of": ("anyOf",),
    "cache_scope": ("cacheScope",),
    "client_capabilities": ("io.modelcontextprotocol/clientCapabilities",),
    "client_info": ("clientInfo", "io.modelcontextprotocol/clientInfo"),
    "cost_priority": ("costPriority",),
    "create_message": ("createMessage",),
    "created_at": ("createdAt",),
    "destructive_hint": ("destructiveHint",),
    "elicitation_id": ("elicitationId",),
    "enum_names": ("enumNames",),
    "has_more": ("hasMore",),
    "idempotent_hint": ("idempotentHint",),
    "include_context": ("includeContext",),
    "input_requests": ("inputRequests",),
    "input_responses": ("inputResponses",),
    "input_schema": ("inputSchema",),
    "intelligence_priority": ("intelligencePriority",),
    "is_error": ("isError",),
    "last_modified": ("lastModified",),
    "last_updated_at": ("lastUpdatedAt",),
    "list_changed": ("listChanged",),
    "log_level": ("io.modelcontextprotocol/logLevel",),
    "max_items": ("maxItems",),
    "max_length": ("maxLength",),
    "max_tokens": ("maxTokens",),
    "meta": ("_meta",),
    "mime_type": ("mimeType",),
    "min_items": ("minItems",),
    "min_length": ("minLength",),
    "model_preferences": ("modelPreferences",),
    "next_cursor": ("nextCursor",),
    "one_of": ("oneOf",),
    "open_world_hint": ("openWorldHint",),
    "output_schema": ("outputSchema",),
    "poll_interval": ("pollInterval",),
    "poll_interval_ms": ("pollIntervalMs",),
    "progress_token": ("progressToken",),
    "prompts_list_changed": ("promptsListChanged",),
    "protocol_version": ("io.modelcontextprotocol/protocolVersion", "protocolVersion"),
    "read_only_hint": ("readOnlyHint",),
    "request_id": ("requestId",),
    "request_state": ("requestState",),
    "requested_schema": ("requestedSchema",),
    "required_capabilities": ("requiredCapabilities",),
    "resource_subscriptions": ("resourceSubscriptions",),
    "resource_templates": ("resourceTemplates",),
    "resources_list_changed": ("resourcesListChanged",),
    "result_type": ("resultType",),
    "schema": ("$schema",),
    "server_info": ("io.modelcontextprotocol/serverInfo", "serverInfo"),
    "speed_priority": ("speedPriority",),
    "status_message": ("statusMessage",),
    "stop_reason": ("stopReason",),
    "stop_sequences": ("stopSequences",),
    "structured_content": ("structuredContent",),
    "subscription_id": ("io.modelcontextprotocol/subscriptionId",),
    "supported_versions": ("supportedVersions",),
    "system_prompt": ("systemPrompt",),
    "task_id": ("taskId",),
    "task_ids": ("taskIds",),
    "task_support": ("taskSupport",),
    "tool_choice": ("toolChoice",),
    "tool_use_id": ("toolUseId",),
    "tools_list_changed": ("toolsListChanged",),
    "ttl_ms": ("ttlMs",),
    "uri_template": ("uriTemplate",),
    "website_url": ("websiteUrl",),
}
