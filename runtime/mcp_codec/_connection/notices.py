"""What a server may announce, and to whom: subscriptions, logs and progress."""

from typing import Any

from .._core.context import Path
from .._core.faults import Fault
from .._core.shown import shown
from .._facts import FILTERS, META_SUBSCRIPTION, methods
from .._rules.access import member
from .._rules.capabilities import needs_of
from .._rules.notices import covers, is_loud_enough
from .gates import check_input_requests, name_of, unmet
from .negotiation import Terms
from .open_requests import OpenRequest, as_key, meta_of
from .refusals import Notes, below, forbidden, remark
from .routing import listen_of
from .state import State

_PUBLISH = "Use connection.publish(), which writes only the frames that are due."


def check_progress(state: State, params: Any, at: Path) -> OpenRequest:
    token = params.progress_token
    request = state.incoming.by_token.get(token if type(token) is int else as_key(token))
    if request is None:
        cause = f"no request in progress has the token {shown(token)}."
        raise forbidden(below(at, "params", "progressToken"), cause, _PUBLISH)
    if request.progress is not None and params.progress <= request.progress:
        raise not_rising(params.progress, request.progress, at)
    if params.meta is not None and request.terms.per_request and _is_on_a_stream(params):
        cause = "progress belongs to its request, never to a subscription."
        raise forbidden(_id_place(at, "params"), cause, "Leave the subscription's id out.")
    return request


def not_rising(progress: object, before: object, at: Path) -> Fault:
    cause = f"progress must rise, but {shown(progress)} follows {shown(before)}."
    return forbidden(below(at, "params", "progress"), cause, _PUBLISH)


def note_log(state: State, params: Any, terms: Terms, at: Path, notes: Notes) -> None:
    if cause := why_no_logs(state, terms):
        remark(notes, (at, "method"), "capability", cause)
    if not terms.per_request:
        return
    if _is_on_a_stream(params):
        text = "a log belongs to its request, never to a subscription."
        remark(notes, _id_place(at, "params"), "unrequested-log", text)
    elif not any(wants_log(state, r, params.level) for r in state.incoming.by_id.values()):
        text = f"no open request asks for logs of this level. {_PUBLISH}"
        remark(notes, (at, "method"), "unrequested-log", text)


def why_no_logs(state: State, terms: Terms) -> str:
    needs = needs_of(methods.LOG, None, terms.engine.revision)
    missing = unmet(needs, None, state.negotiation.own_declared(terms))
    return f"this server did not declare {name_of(missing[0])}." if missing else ""


def wants_log(state: State, request: OpenRequest, level: object) -> bool:
    if not request.terms.per_request:
        return is_loud_enough(level, state.log_level)
    asks = request.log_level is not None and request.method != methods.LISTEN
    return asks and is_loud_enough(level, request.log_level)


def check_on_stream(state: State, method: str, params: Any, at: Path) -> None:
    """Without a handshake, a notice goes only where a subscription has asked for it."""
    listen, place = listen_of(params, state), _id_place(at, "params")
    if listen is None:
        cause = f"{method} must carry the id of an open {methods.LISTEN}."
        raise forbidden(place, cause, _PUBLISH)
    if method == methods.ACKNOWLEDGED:
        return
    if listen.accepted is None:
        raise _unacknowledged(place)
    # Only its server knows what is a part of a resource.
    if not (
        method in listen.accepted if FILTERS[method].nested else accepts(listen, method, params)
    ):
        cause = f"the subscription {shown(listen.id)} does not cover this notice."
        raise forbidden((at, "method"), cause, _PUBLISH)
    check_input_requests(state, params, listen.terms, (at, "params"))


def check_is_acknowledged(state: State, params: Any, at: Path) -> None:
    """For a notice that no known filter asks for, such as a vendor's."""
    if (listen := listen_of(params, state)) and listen.accepted is None:
        raise _unacknowledged(_id_place(at, "params"))


def accepts(listen: OpenRequest, method: str, params: Any) -> bool:
    if not listen.accepted or method not in listen.accepted:
        return False
    listed, asks = listen.accepted[method], FILTERS[method]
    if listed is None:
        return True
    value = as_key(member(params, asks.lists))
    return type(value) is str and covers(listed, value, nested=asks.nested)


def acknowledge(state: State, params: Any) -> None:
    """A subscription gets what it asked for and the server agreed to."""
    listen = listen_of(params, state)
    assert listen
    accepted: dict[str, frozenset[str] | None] = {}
    for method, asks in FILTERS.items():
        wanted, agreed = member(listen.params, asks.key), member(params.notifications, asks.key)
        if wanted and agreed and not asks.lists:
            accepted[method] = None
        elif listed := frozenset(texts(wanted)).intersection(texts(agreed)):
            accepted[method] = listed
    listen.accepted = accepted


def check_end(state: State, listen: OpenRequest, result: Any, at: Path, notes: Notes) -> None:
    named = as_key(member(meta_of(result), META_SUBSCRIPTION))
    if named != listen.id:
        cause = f"a subscription's id is that of its request, not {shown(named)}."
        raise forbidden(_id_place(at, "result"), cause, f"Set it to {shown(listen.id)}.")
    if listen.accepted is not None:
        return
    fault = _unacknowledged((at, "result"))
    if listen.id in state.incoming.listens:
        raise fault
    # It is cancelled already, so it is too late to acknowledge it.
    remark(notes, fault.at, "subscription", fault.cause)


def _unacknowledged(at: Path) -> Fault:
    cause = "a subscription's first message is its acknowledgement."
    return forbidden(at, cause, "Send connection.acknowledge(request.id) first.")


def _is_on_a_stream(params: Any) -> bool:
    return member(meta_of(params), META_SUBSCRIPTION) is not None


def _id_place(at: Path, body: str) -> Path:
    return below(at, body, "_meta", META_SUBSCRIPTION)


def texts(values: Any) -> list[str]:
    """An extension's key travels in `extra`, where it may hold anything."""
    items = values if isinstance(values, list | tuple) else ()
    return [as_key(item) for item in items if isinstance(item, str)]
