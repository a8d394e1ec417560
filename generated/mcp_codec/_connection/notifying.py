# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""A connection's outgoing notifications: written, checked, and only then acted on."""

from typing import Any

from .._core.context import Path
from .._core.json_text import reread
from .._core.shown import shown
from .._facts import FILTERS, methods
from . import notices, payloads, tasks
from .asking import check_may_come_early
from .gates import check_needs, note_untyped
from .negotiation import Terms
from .open_requests import OpenRequest, as_key, part_of
from .refusals import Notes, below, forbidden, not_open, remark
from .routing import terms_of_notification
from .state import State


def send_notification(state: State, notification: Any, notes: Notes) -> bytes:
    method, params = part_of(notification), notification.params
    terms = terms_of_notification(method, params, state)
    if method == methods.PROGRESS and notes is None:  # the same steps, for the commonest
        data = terms.engine.encode(notification)
        notices.check_progress(state, params, terms.engine.writing).progress = params.progress
        return data
    data = write_notification(state, notification, terms, notes)
    act_on(state, notification, terms)
    return data


def write_notification(state: State, notification: Any, terms: Terms, notes: Notes) -> bytes:
    engine, method = terms.engine, part_of(notification)
    data = engine.encode(notification, None, notes)
    check_notification(state, notification, terms, engine.writing, notes)
    if (notes is not None and state.lints) or method == methods.TASK_CHANGED:
        frame = reread(data)
        payloads.examine(frame, frame["method"], engine, engine.writing, notes)
        if notes is not None and method == methods.TASK_CHANGED:
            payloads.note_task(state, frame["params"], (engine.writing, "params"), notes)
    return data


def check_notification(
    state: State, notification: Any, terms: Terms, at: Path, notes: Notes
) -> None:
    method, params = part_of(notification), notification.params
    if method == methods.PROGRESS:
        notices.check_progress(state, params, at)
    elif method == methods.LOG:
        if notes is not None:
            notices.note_log(state, params, terms, at, notes)
    elif method == methods.CANCELLED:
        _check_cancellation(state, params, terms, at, notes)
    elif terms.per_request:
        note_untyped(as_key(notification.method), terms, (at, "method"), notes)
        if method in FILTERS or method == methods.ACKNOWLEDGED:
            notices.check_on_stream(state, method, params, at)
        else:
            notices.check_is_acknowledged(state, params, at)
    else:
        if not state.negotiation.agreed:
            check_may_come_early(state, notification.method, at)
        check_needs(state, as_key(method), params, terms, terms.own_declared, at)
        if method == methods.ELICITATION_COMPLETE:
            _check_was_issued(state, as_key(params.elicitation_id), at)
    if method in tasks.NOTICES:
        tasks.check_states(state, params, (at, "params"))


def act_on(state: State, notification: Any, terms: Terms) -> None:
    method, params = part_of(notification), notification.params
    if method == methods.PROGRESS:
        if request := state.incoming.by_token.get(as_key(params.progress_token)):
            request.progress = params.progress
    elif method == methods.CANCELLED:
        request = _cancelled(state, params, terms)
        if request and state.is_server and terms.per_request:
            state.incoming.tear_down(request)
        elif request:
            state.outgoing.close(request)
            state.abandoned_ids.put(request.id, True)
    elif method == methods.ACKNOWLEDGED:
        notices.acknowledge(state, params)
    elif method == methods.TOOLS_CHANGED:
        state.tools.clear()
    elif method in tasks.NOTICES:
        tasks.remember_hosted(state, params, None)


def _cancelled(state: State, params: Any, terms: Terms) -> OpenRequest | None:
    table = state.incoming if terms.per_request and state.is_server else state.outgoing
    return table.find(getattr(params, "request_id", None))


def _check_cancellation(state: State, params: Any, terms: Terms, at: Path, notes: Notes) -> None:
    request, place = _cancelled(state, params, terms), below(at, "params", "requestId")
    ends_a_stream = state.is_server and terms.per_request
    if request is None:
        identifier = as_key(getattr(params, "request_id", None))
        if not (ends_a_stream and identifier in state.incoming.torn_down):
            remark(notes, place, "cancellation", not_open(place, identifier).cause)
    elif request.method == methods.HANDSHAKE:
        raise forbidden(place, f"{request.method} cannot be cancelled.", "Disconnect instead.")
    elif ends_a_stream and request.method != methods.LISTEN:
        cause = f"of a client's requests, a server may cancel only {methods.LISTEN}."
        raise forbidden(place, cause, "Answer this one with an error instead.")
    elif request.as_task:
        cause = "a request that runs as a task is not cancelled by a notification."
        raise forbidden(place, cause, f"Wait for its task, and send {methods.TASK_CANCEL}.")


def _check_was_issued(state: State, identifier: str, at: Path) -> None:
    if identifier not in state.elicitations and not state.elicitations.forgot:
        cause = f"this connection has sent no elicitation with the id {shown(identifier)}."
        advice = "Send this only to the client that was asked."
        raise forbidden(below(at, "params", "elicitationId"), cause, advice)
