# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""How 2025-11-25 (extension: apps) differs from other revisions, and what a writer does about it."""

from ..._codec import rewrites
from ..._codec.gaps import Gap, Remedy
from ..._core.context import BOOKKEEPING, CONTENT

NO_UNKNOWN_CONTENT = Gap(
    "UnknownContent",
    cause="content of an unknown type is not allowed here",
    advice="Leave the block out.",
    remedies=(Remedy(CONTENT, "send a line of text in its place", rewrites.as_placeholder_text),),
)

REQUIRED_HOST_CONTEXT_CHANGED_NOTIFICATION_PARAMS = Gap(
    "apps.HostContextChangedNotification.params",
    cause="apps.HostContextChangedNotification.params is required from 2025-06-18 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_RESOURCE_TEARDOWN_REQUEST_PARAMS = Gap(
    "apps.ResourceTeardownRequest.params",
    cause="apps.ResourceTeardownRequest.params is required from 2025-06-18 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_SANDBOX_PROXY_READY_NOTIFICATION_PARAMS = Gap(
    "apps.SandboxProxyReadyNotification.params",
    cause="apps.SandboxProxyReadyNotification.params is required from 2025-06-18 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_SIZE_CHANGED_NOTIFICATION_PARAMS = Gap(
    "apps.SizeChangedNotification.params",
    cause="apps.SizeChangedNotification.params is required from 2025-06-18 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_TOOL_CANCELLED_NOTIFICATION_PARAMS = Gap(
    "apps.ToolCancelledNotification.params",
    cause="apps.ToolCancelledNotification.params is required from 2025-06-18 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_TOOL_INPUT_NOTIFICATION_PARAMS = Gap(
    "apps.ToolInputNotification.params",
    cause="apps.ToolInputNotification.params is required from 2025-06-18 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_TOOL_INPUT_PARTIAL_NOTIFICATION_PARAMS = Gap(
    "apps.ToolInputPartialNotification.params",
    cause="apps.ToolInputPartialNotification.params is required from 2025-06-18 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_UPDATE_MODEL_CONTEXT_REQUEST_PARAMS = Gap(
    "apps.UpdateModelContextRequest.params",
    cause="apps.UpdateModelContextRequest.params is required from 2025-06-18 on",
    advice="Set params.",
    key="params",
    field="params",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)
