# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""How 2026-07-28 (extension: tasks) differs from other revisions, and what a writer does about it."""

from ..._codec.gaps import Gap, Remedy
from ..._core.context import BOOKKEEPING

REQUIRED_CANCEL_TASK_REQUEST_PARAMS_META = Gap(
    "tasks.CancelTaskRequestParams._meta",
    cause="tasks.CancelTaskRequestParams._meta is required from 2026-07-28 on",
    advice="Set meta.",
    key="_meta",
    field="meta",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_GET_TASK_REQUEST_PARAMS_META = Gap(
    "tasks.GetTaskRequestParams._meta",
    cause="tasks.GetTaskRequestParams._meta is required from 2026-07-28 on",
    advice="Set meta.",
    key="_meta",
    field="meta",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)

REQUIRED_UPDATE_TASK_REQUEST_PARAMS_META = Gap(
    "tasks.UpdateTaskRequestParams._meta",
    cause="tasks.UpdateTaskRequestParams._meta is required from 2026-07-28 on",
    advice="Set meta.",
    key="_meta",
    field="meta",
    remedies=(Remedy(BOOKKEEPING, "write {}"),),
)
