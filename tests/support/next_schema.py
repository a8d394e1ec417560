"""The schema of a revision that does not exist: that of 2026-07-28, with plausible changes."""

import copy
import json

from .samples import ROOT
from .tiny_protocol import INTEGER, STRING, constant, record, ref

BEFORE, NEXT = "2026-07-28", "2099-01-01"


def next_schema(*changes):
    """Each change edits the definitions in place. The default is `USUAL`."""
    schema = json.loads((ROOT / "spec" / BEFORE / "schema.json").read_bytes())
    for change in changes or USUAL:
        change(schema["$defs"])
    return schema


def add_request(defs, name, method, params, result):
    """`params` and `result` are each a pair: the required members, and the optional ones."""
    frame = {"jsonrpc": constant("2.0"), "id": ref("RequestId")}
    defs[f"{name}RequestParams"] = record(
        {"_meta": ref("RequestMetaObject"), **params[0]}, params[1]
    )
    defs[f"{name}Request"] = record(
        {**frame, "method": constant(method), "params": ref(f"{name}RequestParams")}
    )
    defs[f"{name}ResultResponse"] = record({**frame, "result": ref(f"{name}Result")})
    defs["ClientRequest"]["anyOf"].append(ref(f"{name}Request"))
    add_result(defs, f"{name}Result", *result)


def add_result(defs, name, required, optional=None, *, beside=None):
    meta = {"_meta": ref("ResultMetaObject")}
    defs[name] = record({"resultType": STRING, **required}, {**meta, **(optional or {})})
    defs["ServerResult"]["anyOf"].append(ref(name))
    if beside:
        defs[f"{beside}Response"]["properties"]["result"]["anyOf"].append(ref(name))


def rename(defs, old, new):
    renamed = json.loads(json.dumps(defs).replace(f'/{old}"', f'/{new}"'))
    renamed[new] = renamed.pop(old)
    defs.clear()
    defs.update(renamed)


def video(defs):
    defs["VideoContent"] = copy.deepcopy(defs["AudioContent"])
    members = {"type": constant("video"), "durationMs": {**INTEGER, "minimum": 0}}
    defs["VideoContent"]["properties"] |= members
    defs["ContentBlock"]["anyOf"].append(ref("VideoContent"))


def etag(defs):
    defs["ReadResourceResult"]["properties"]["etag"] = STRING
    defs["ReadResourceResult"]["required"].append("etag")
    defs["ReadResourceRequestParams"]["properties"]["ifNoneMatch"] = STRING


def no_sampling_roots_or_logging(defs):
    stems = ("CreateMessage", "Sampling", "Model", "ListRoots", "Root", "Logging")
    gone = [name for name in defs if name.startswith(stems)]
    gone += ["ToolChoice", "ToolResultContent", "ToolUseContent"]
    for name in gone:
        del defs[name]
    for node in (node for node in defs.values() if "anyOf" in node):
        node["anyOf"] = [arm for arm in node["anyOf"] if arm not in map(ref, gone)]
    defs["InputRequest"], defs["InputResponse"] = ref("ElicitRequest"), ref("ElicitResult")
    for name, member in [
        ("ClientCapabilities", "roots"),
        ("ClientCapabilities", "sampling"),
        ("ServerCapabilities", "logging"),
        ("RequestMetaObject", "io.modelcontextprotocol/logLevel"),
    ]:
        del defs[name]["properties"][member]


def renames(defs):
    rename(defs, "Implementation", "PeerInfo")
    rename(defs, "ResourceLink", "LinkContent")


def search(defs):
    found = {"tools": {"type": "array", "items": ref("Tool")}}, {"nextCursor": STRING}
    add_request(defs, "SearchTools", "tools/search", ({"query": STRING}, {"cursor": STRING}), found)
    defs["ServerCapabilities"]["properties"]["tools"]["properties"]["search"] = {"type": "boolean"}


def wider_enums(defs):
    defs["Role"]["enum"].append("agent")
    for node in defs.values():
        if "cacheScope" in node.get("properties", {}):
            node["properties"]["cacheScope"]["enum"].append("tenant")


def tasks_in_the_core(defs):
    statuses = ["cancelled", "completed", "failed", "input_required", "working"]
    defs["TaskStatus"] = {"type": "string", "enum": statuses}
    which = {"taskId": STRING}
    task = {**which, "status": ref("TaskStatus"), "createdAt": STRING, "lastUpdatedAt": STRING}
    task["ttlMs"] = {"type": ["integer", "null"]}
    hints = {"statusMessage": STRING, "pollIntervalMs": INTEGER}
    details = {**hints, "inputRequests": ref("InputRequests"), "error": ref("Error")}
    details["result"] = {"type": "object"}
    answers = {**which, "inputResponses": ref("InputResponses")}
    add_request(defs, "GetTask", "tasks/get", (which, {}), (task, details))
    add_request(defs, "UpdateTask", "tasks/update", (answers, {}), ({}, {}))
    add_request(defs, "CancelTask", "tasks/cancel", (which, {}), ({}, {}))
    created = {"resultType": constant("task"), **task}
    add_result(defs, "CreateTaskResult", created, hints, beside="CallToolResult")
    meta = {"_meta": ref("NotificationMetaObject")}
    defs["TaskStatusNotificationParams"] = record(task, {**meta, **details})
    defs["TaskStatusNotification"] = record(
        {
            "jsonrpc": constant("2.0"),
            "method": constant("notifications/tasks"),
            "params": ref("TaskStatusNotificationParams"),
        }
    )
    defs["ServerNotification"]["anyOf"].append(ref("TaskStatusNotification"))
    defs["SubscriptionFilter"]["properties"]["taskIds"] = {"type": "array", "items": STRING}
    for side in ("Client", "Server"):
        defs[f"{side}Capabilities"]["properties"]["tasks"] = ref("JSONObject")


def not_modified(defs):
    """A kind of result whose tag is only in prose, as upstream writes InputRequiredResult."""
    add_result(defs, "NotModifiedResult", {"etag": STRING}, beside="ReadResourceResult")


def optional_content(defs):
    defs["CallToolResult"]["required"].remove("content")


USUAL = (
    video,
    etag,
    no_sampling_roots_or_logging,
    renames,
    search,
    wider_enums,
    tasks_in_the_core,
    not_modified,
)
