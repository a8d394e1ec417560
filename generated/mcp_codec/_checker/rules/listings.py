# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Lists: their pages, and the calls and results that must keep to the tools in them."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from ..._core.json_text import dumps
from ..._core.model import JsonObject
from ..._rules.capabilities import is_met, needs_of
from ..._rules.payloads import output_breaches
from ..._rules.payloads.json_schema import Validator
from ..._rules.payloads.outlines import methods_of
from ..._rules.payloads.values import COMPLETE, RESULT_TAG, as_object, as_text, objects
from ...http import ToolHeaders
from .kit import Exchange, Message, Session, Table, dig, handle, methods, rule, shown


class _Tool(NamedTuple):
    output: Validator | None
    headers: ToolHeaders
    task_support: Hashable
    line: int
    order: int


def listed(params: JsonObject, session: Session) -> _Tool | None:
    """The tool that a call with these params names."""
    tools: Table[_Tool] = session.tables["tools"]
    return tools.get(handle(params.get("name")))


@rule("result notification", methods.LIST_TOOLS, methods.TOOLS_CHANGED)
def remember_tools(message: Message, session: Session) -> None:
    if message.method == methods.TOOLS_CHANGED:
        session.tables.pop("tools", None)
    for tool, _ in objects(message.body, "tools", message.path):
        name, schema, headers = as_text(tool.get("name")), tool.get("outputSchema"), ToolHeaders()
        if message.has("tool-headers"):
            headers.learn(name, as_object(tool.get("inputSchema")))
        output = Validator(schema) if type(schema) is dict else None
        support = handle(dig(tool, "execution", "taskSupport"))
        known = _Tool(output, headers, support, message.line, message.order)
        session.tables["tools"].put(handle(name), known, len(dumps(schema)))


@rule("request", methods.CALL_TOOL, stateless=False)
def check_task_support(message: Message, session: Session) -> None:
    tool = listed(message.body, session) if "tools" in session.tables else None
    if not tool or methods.TASK_RESULT not in methods_of(message.revision):
        return
    wants_task = type(message.body.get("task")) is dict
    if wants_task and tool.task_support in (None, "forbidden"):
        text = f"the list on line {tool.line} does not let this tool run as a task."
        message.error("task-support", "/params/task", text, when=message.sure)
    elif not wants_task and tool.task_support == "required":
        needs = needs_of(message.method, {"task": {}}, message.revision)
        binds = message.sure and all(is_met(one, session.declared.get("server")) for one in needs)
        text = f"the list on line {tool.line} says that this tool must run as a task."
        message.error("task-support", "/params", text, when=binds)


@rule("result", methods.CALL_TOOL)
def check_result(message: Message, session: Session) -> None:
    body = message.body if "tools" in session.tables else {}
    if message.exchange and "content" in body and body.get(RESULT_TAG, COMPLETE) == COMPLETE:
        check_output(message, session, message.exchange, body, message.path)


def check_output(message: Message, session: Session, call: Exchange, result: Any, at: str) -> None:
    tool = listed(call.params, session)
    # A list that came after the call does not bind it.
    if tool and tool.output and tool.order < call.order and message.has("tool-output"):
        message.report(output_breaches(result, tool.output, at))


@rule("request result", *methods.PAGED)
def check_page(message: Message, session: Session) -> None:
    pages = session.tables["pages"]  # By method and cursor: a line, and the scopes that gave it.
    cursor = message.exchange and message.exchange.params.get("cursor")
    line, scopes = pages.get((message.method, handle(cursor))) or (0, {None})
    if message.kind == "request":
        if type(cursor) is str and not line and session.shows_all_from(None) and not pages.forgot:
            text = f"no page of {message.method} in the log gave the cursor {shown(cursor)}."
            message.warn("cursor", "/params/cursor", text)
        return
    scope = handle(message.body.get("cacheScope")) if message.stateless else None
    if scope and None not in scopes and scope not in scopes:
        text = f"all pages of a list share one scope, and that on line {line} differs."
        message.error("caching", "/result/cacheScope", text)
    if type(cursor := message.body.get("nextCursor")) is str:  # The empty string is a cursor too.
        scopes = (pages.get(key := (message.method, handle(cursor))) or (0, set()))[1]
        pages.put(key, (message.line, scopes | {scope if len(scopes) < 8 else None}))
