"""A connection's outgoing responses: written, checked, and only then closing their request."""

from typing import Any, Final

from .. import types
from .._codec.blame import INVALID_REQUEST
from .._codec.engine import Engine
from .._core.context import Path
from .._core.json_text import reread
from .._core.model import JsonObject
from .._facts import ERROR_DATA, URL_ELICITATION, methods
from .._rules.access import dig
from . import gates, listings, notices, payloads, tasks
from .open_requests import OpenRequest, as_key
from .refusals import Notes, below, not_open, remark
from .routing import engine_to_agree
from .state import State

# Their answers are checked against the state, or change it.
_WATCHED: Final = frozenset(
    [
        *(methods.HANDSHAKE, methods.DISCOVER, methods.LISTEN, methods.LIST_ROOTS),
        *(methods.SUBSCRIBE, methods.UNSUBSCRIBE, methods.SET_LOG_LEVEL),
        *methods.PAGED,
        *tasks.REQUESTS,
    ]
)
_UNFINISHED: Final = frozenset(["input_requests", "task", "task_id"])


def send_response(state: State, response: Any, notes: Notes) -> bytes:
    request = answered_by(state, response)
    if request is None:
        negotiation = state.negotiation
        terms = negotiation.current if state.is_server else negotiation.for_server_requests()
        engine = terms.engine
    else:
        engine = request.terms.engine
    if not isinstance(response, types.Response):
        data = engine.encode(response, None, notes)
        frame = reread(data)
        check_error(state, request, frame, engine, engine.writing, notes)
        settle_error(state, request, frame)
        return data
    if request is None:
        engine.encode(response, None, notes)
        raise not_open((engine.writing, "id"), response.id)
    method, result = request.method, response.result
    lints = notes is not None and state.lints
    if not (lints or request.as_task or method in _WATCHED) and _is_final(result):
        data = engine.encode(response, request.answers, notes)
        if state.tools and method == methods.CALL_TOOL:
            listings.check_plain_answer(state, request, (engine.writing, "result"))
        state.incoming.close(request)
        return data
    if method == methods.HANDSHAKE:
        engine = engine_to_agree(result, state.negotiation)
    elif method == methods.TASK_RESULT:
        response = tasks.naming_its_task(response, request)
    data = engine.encode(response, answers_of(response, request), notes)
    check_result(state, request, response.result, engine.writing, notes)
    if lints or method == methods.LIST_ROOTS or not _is_final(result):
        examine_result(state, request, reread(data), engine, engine.writing, notes)
    if method == methods.HANDSHAKE:
        state.negotiation.agree(engine).own_declared = reread(data)["result"]["capabilities"]
    elif method == methods.DISCOVER:
        state.negotiation.advertised = reread(data)["result"]["capabilities"]
    settle_result(state, request, response.result)
    return data


def answered_by(state: State, response: Any) -> OpenRequest | None:
    """The error for a second request with an open id leaves the first one open."""
    identifier = response.id if type(response.id) is int else as_key(response.id)
    request = state.incoming.by_id.get(identifier)
    if request is None:
        return state.incoming.torn_down.get(identifier)
    if request.twins and dig(response, "error", "code") == INVALID_REQUEST:
        return None
    return request


def answers_of(response: Any, request: OpenRequest) -> str:
    """A gateway may hold a task's outcome only in its untyped form."""
    untyped = getattr(types, "GetTaskPayloadResult", ())
    is_untyped = request.method == methods.TASK_RESULT and isinstance(response.result, untyped)
    return request.method if is_untyped else request.answers


def check_result(state: State, request: OpenRequest, result: Any, at: Path, notes: Notes) -> None:
    method, terms, place = request.method, request.terms, (at, "result")
    if terms.per_request:
        gates.note_untyped(request.answers, terms, place, notes)
        gates.check_result_kind(state, result, request, place)
        gates.check_input_requests(state, result, terms, place)
    if method in tasks.REQUESTS:
        tasks.check_answer(state, request, result, place)
    elif not _is_final(result):
        tasks.check_creation(state, request, result, place)
    elif request.as_task:
        tasks.check_plain_answer(state, request, result, place)
    elif method == methods.CALL_TOOL:
        listings.check_plain_answer(state, request, place)
    elif method == methods.LISTEN:
        notices.check_end(state, request, result, at, notes)
    elif method in methods.PAGED:
        listings.check_page(state, request, result, place)


def examine_result(
    state: State, request: OpenRequest, frame: JsonObject, engine: Engine, at: Path, notes: Notes
) -> None:
    payloads.examine(frame, request.answers, engine, at, notes)
    if notes is None:
        return
    result = frame["result"]
    if request.method == methods.TASK_RESULT:
        known = state.hosted_tasks.get(request.subject)
        if known and known.origin:
            payloads.note_untyped_outcome(state, known.origin, result, at, notes)
    elif request.terms.per_request and request.method == methods.TASK_GET:
        payloads.note_task(state, result, (at, "result"), notes)
    else:
        payloads.note_outcome(state, request, result, at, notes)


def settle_result(state: State, request: OpenRequest, result: Any) -> None:
    state.incoming.close(request)
    method = request.method
    if method == methods.TASK_RESULT:
        tasks.end(state, state.hosted_tasks.get(request.subject))
    elif method in tasks.REQUESTS:
        tasks.remember_hosted(state, result, None)
    elif not _is_final(result):
        tasks.remember_hosted(state, result, request)
    elif method in methods.PAGED:
        listings.remember_page(state, request, result)
        if method == methods.LIST_TOOLS:
            listings.remember_tools(state, result)
    elif method == methods.SET_LOG_LEVEL:
        state.log_level = request.subject
    elif method == methods.SUBSCRIBE:
        state.resources.put(request.subject, True)
    elif method == methods.UNSUBSCRIBE:
        state.resources.pop(request.subject, None)


def check_error(
    state: State,
    request: OpenRequest | None,
    frame: JsonObject,
    engine: Engine,
    at: Path,
    notes: Notes,
) -> None:
    payloads.examine(frame, request.method if request else "", engine, at, notes)
    identifier = frame.get("id")
    if request is None and not state.incoming.errors_owed(identifier):
        text = "it names no request, and no frame without a readable id was refused."
        text = text if identifier is None else not_open(at, identifier).cause
        remark(notes, (at, "id"), "stray-response", text)
    if frame["error"]["code"] != URL_ELICITATION:
        return
    place, terms = below(at, "error", "code"), (
        request.terms if request else state.negotiation.current
    )
    if not has_error(engine, URL_ELICITATION):
        text = f"{engine.revision} has no elicitation by URL, so this means nothing to the peer."
        remark(notes, place, "error-code", text)
    elif missing := gates.unmet_in_nested(
        {"method": methods.ELICIT, "params": {"mode": "url"}}, terms
    ):
        fault = gates.undeclared(state, [(need, at) for need in reversed(missing)], terms)
        fault.at = place
        raise fault


def settle_error(state: State, request: OpenRequest | None, frame: JsonObject) -> None:
    if request is None:
        state.incoming.owe_errors(frame.get("id"), -1)
        return
    state.incoming.close(request)
    if request.method == methods.HANDSHAKE:
        state.negotiation.withdraw_offer()
    if frame["error"]["code"] == URL_ELICITATION and has_error(
        request.terms.engine, URL_ELICITATION
    ):
        for asked in frame["error"]["data"]["elicitations"]:
            state.elicitations.put(asked["elicitationId"], True)


def has_error(engine: Engine, code: int) -> bool:
    model = getattr(types, ERROR_DATA.get(code, ""), None)
    return model is not None and engine.supports(model)


def _is_final(result: object) -> bool:
    """Whether it neither asks for input nor speaks of a task."""
    return _UNFINISHED.isdisjoint(getattr(result, "__struct_fields__", ()))
