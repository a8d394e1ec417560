"""What a list promises: how each tool is called and answers, and one cache scope for all pages."""

from itertools import islice
from typing import Any

from .._core.context import Path
from .._core.shown import shown
from .._facts import methods
from .._rules.capabilities import needs_of
from .gates import unmet
from .negotiation import Terms
from .open_requests import OpenRequest, as_key
from .refusals import below, forbidden
from .state import ListedTool, State

_PLAIN_TOOL = ListedTool(None, None)


def remember_tools(state: State, result: Any) -> None:
    tools = state.tools
    for tool in result.tools:
        name = tool.name if type(tool.name) is str else as_key(tool.name)
        execution, schema = getattr(tool, "execution", None), getattr(tool, "output_schema", None)
        if execution is None and schema is None:
            tools[name] = _PLAIN_TOOL
        else:
            tools[name] = ListedTool(schema, getattr(execution, "task_support", None))
    if (surplus := len(tools) - state.incoming.limit) > 0:
        for name in list(islice(tools, surplus)):
            del tools[name]


def check_call(state: State, params: Any, terms: Terms, at: Path) -> None:
    name = params.name if type(params.name) is str else as_key(params.name)
    if (listed := state.tools.get(name)) is None:
        return
    as_task = getattr(params, "task", None) is not None
    if as_task and listed.task_support in (None, "forbidden"):
        cause = f"the server's list does not let {shown(name)} run as a task."
        raise forbidden(below(at, "params", "task"), cause, "Leave `task` out.")
    if not as_task and listed.task_support and _requires_task(listed, terms, terms.peer_declared):
        cause = f"the server's list says that {shown(name)} must run as a task."
        raise forbidden((at, "params"), cause, "Set `task`.")


def check_plain_answer(state: State, call: OpenRequest, at: Path) -> None:
    listed = state.tools.get(call.subject)
    if listed is None or not listed.task_support:
        return
    if _requires_task(listed, call.terms, call.terms.own_declared):
        cause = f"{shown(call.subject)} is listed as a tool that must run as a task."
        raise forbidden(at, cause, "Answer with the error -32601.")


def _requires_task(listed: ListedTool, terms: Terms, declared: Any) -> bool:
    """It binds only where the server, which `declared` this, takes tasks at all."""
    if listed.task_support != "required" or declared is None:
        return False
    needs = needs_of(methods.CALL_TOOL, {"task": {}}, terms.engine.revision)
    return any(need.member for need in needs) and not unmet(needs, declared, None)


def check_page(state: State, request: OpenRequest, result: Any, at: Path) -> None:
    scopes = state.page_scopes.get((request.method, request.subject))
    if scopes and (scope := _scope_of(result, request.terms)) not in scopes:
        cause = f"all pages of a list share one scope, and the one before is not {shown(scope)}."
        raise forbidden((at, "cacheScope"), cause, f"Set it to {shown(min(scopes))}.")


def remember_page(state: State, request: OpenRequest, result: Any) -> None:
    cursor = as_key(getattr(result, "next_cursor", None))
    if cursor is not None and (scope := _scope_of(result, request.terms)):
        # Lists of different scopes may give the same cursor.
        scopes = state.page_scopes.get((request.method, cursor), frozenset())
        state.page_scopes.put((request.method, cursor), scopes | {scope})


def _scope_of(result: Any, terms: Terms) -> Any:
    """As it is written."""
    tables = terms.engine.tables
    members = next(tables.members[kind] for kind in type(result).__mro__ if kind in tables.members)
    if not members.has("cacheScope"):
        return None
    return as_key(result.cache_scope or members.cautious.get("cacheScope"))
