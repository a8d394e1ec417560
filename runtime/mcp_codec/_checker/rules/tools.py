"""Tools: their definitions, and calls and results that must keep to them."""

import re
from collections.abc import Hashable, Iterator
from typing import Any, Final, NamedTuple

from ..._core.context import shown
from ..._core.json_text import dumps, loads
from ..._core.model import JsonObject
from ..conversation import Conversation
from ..json_schema import misfits
from ..message import Message
from ..revisions import methods_of
from ..values import Recent, dig, handle, named_objects, objects
from .names import check_meta

_NAME: Final = re.compile(r"[A-Za-z0-9_.-]{1,128}")
_HTTP_TOKEN: Final = re.compile(r"[!#$%&'*+.^_`|~0-9A-Za-z-]+")
_HEADER_TYPES: Final = ("string", "integer", "boolean")
_MAPS_OF_SCHEMAS: Final = ("properties", "patternProperties", "$defs", "definitions")
_SUBSCHEMAS: Final = (
    *("items", "prefixItems", "contains", "additionalProperties"),
    *("allOf", "anyOf", "oneOf", "not", "if", "then", "else"),
)


def check_tool_list(message: Message, holder: JsonObject, path: str) -> None:
    names = set()
    for tool, place in objects(holder, "tools", path):
        check_meta(message, tool, place)
        name = tool.get("name")
        if type(name) is str and message.has("tool-names"):
            if not _NAME.fullmatch(name):
                text = f"{shown(name)} should be 1 to 128 ASCII letters, digits, _, - or dots."
                message.warn("tool-name", f"{place}/name", text)
            if name in names:
                message.warn("duplicate-tool", f"{place}/name", f"{shown(name)} is listed twice.")
            names.add(name)
        if message.has("tool-headers"):
            _check_schemas(message, tool, place)


def _check_schemas(message: Message, tool: JsonObject, path: str) -> None:
    headers: set[str] = set()
    for key in ("inputSchema", "outputSchema"):
        for schema, place, is_property in _subschemas(tool, key, path):
            reference = schema.get("$ref")
            if type(reference) is str and reference.startswith(("http://", "https://")):
                text = f"a peer does not fetch {shown(reference)}. Put it under $defs."
                message.warn("remote-ref", f"{place}/$ref", text)
            if key == "inputSchema" and "x-mcp-header" in schema:
                if cause := _header_fault(schema, is_property, headers):
                    message.error("tool-header", f"{place}/x-mcp-header", cause, when=message.sure)
                headers.add(str(schema["x-mcp-header"]).lower())


def _header_fault(schema: JsonObject, is_property: bool, taken: set[str]) -> str | None:
    header = schema["x-mcp-header"]
    if type(header) is not str or not _HTTP_TOKEN.fullmatch(header):
        return f"{shown(header)} is not the name of an HTTP header."
    if header.lower() in taken:
        return f"the tool has the header {shown(header)} twice, ignoring case."
    if not is_property:
        return "a header belongs on a property that is reached through `properties` alone."
    declared = schema.get("type", "string")
    kinds = declared if type(declared) is list else [declared]
    if any(kind not in (*_HEADER_TYPES, "null") for kind in kinds):
        return "a header belongs on a string, an integer or a boolean."
    return None


def _subschemas(tool: JsonObject, key: str, path: str) -> Iterator[tuple[JsonObject, str, bool]]:
    """Each with its pointer, and whether `properties` alone lead to it."""
    pending = [(schema, place, True) for schema, place in objects(tool, key, path)]
    for schema, place, is_direct in pending:
        yield schema, place, is_direct and schema is not tool[key]
        for keyword in schema:
            if keyword in _MAPS_OF_SCHEMAS:
                direct = is_direct and keyword == "properties"
                pending += [(s, at, direct) for _, s, at in named_objects(schema, keyword, place)]
            elif keyword in _SUBSCHEMAS:
                pending += [(s, at, False) for s, at in objects(schema, keyword, place)]


class _Listed(NamedTuple):
    output_schema: bytes | None
    task_support: Any
    line: int


class Tools:
    def __init__(self) -> None:
        self._listed: Recent[_Listed] = Recent()

    def check(self, message: Message, conversation: Conversation) -> None:
        if message.method == "notifications/tools/list_changed":
            self._listed = Recent()
        elif message.method == "tools/list" and message.kind == "result":
            self._remember(message)
        elif message.method == "tools/call" and (call := message.exchange):
            if message.kind == "request":
                self._check_task_support(message, call.tool, call.wants_task)
            elif message.kind == "result" and "content" in message.body:
                self.check_output(message, call.tool, call.line, message.body, message.path)

    def _remember(self, message: Message) -> None:
        for tool, _ in objects(message.body, "tools", message.path):
            schema = tool.get("outputSchema")
            text = dumps(schema) if type(schema) is dict else None
            support = handle(dig(tool, "execution", "taskSupport"))
            listed = _Listed(text, support, message.line)
            self._listed.put(handle(tool.get("name")), listed, len(text or ""))

    def _check_task_support(self, message: Message, tool: Hashable, wants_task: bool) -> None:
        listed = self._listed.get(tool)
        if listed is None or "tasks/result" not in methods_of(message.revision):
            return
        if wants_task and listed.task_support in (None, "forbidden"):
            text = f"the list on line {listed.line} does not let this tool run as a task."
            message.error("task-support", "/params/task", text, when=message.sure)
        elif not wants_task and listed.task_support == "required":
            # It binds only a client that has negotiated tasks, which a tool's list does not show.
            text = f"the list on line {listed.line} says that this tool must run as a task."
            message.warn("task-support", "/params", text)

    def check_output(
        self, message: Message, tool: Hashable, called: int, result: JsonObject, path: str
    ) -> None:
        """`called` is the line of the call, which a later list does not bind."""
        listed = self._listed.get(tool)
        if not listed or not listed.output_schema or listed.line > called:
            return
        if result.get("isError") is True or not message.has("tool-output"):
            return
        place, source = f"{path}/structuredContent", f"the outputSchema on line {listed.line}"
        if "structuredContent" not in result:
            text = f"it is missing, though {source} promises it."
            message.error("tool-output", place, text, when=message.sure)
            return
        for at, cause in misfits(result["structuredContent"], loads(listed.output_schema), place):
            message.error("tool-output", at, f"by {source}, {cause}.", when=message.sure)
