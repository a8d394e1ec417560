"""A connection's outgoing requests: written, checked, and only then opened."""

from typing import Any

from .. import types
from .._codec.engine import Engine
from .._core.context import Path
from .._core.faults import Fault
from .._core.json_text import reread
from .._core.shown import shown
from .._facts import META_CAPABILITIES, META_CLIENT_INFO, META_LOG_LEVEL, methods
from .._rules.access import member
from .._rules.capabilities import needs_of
from .._rules.eras import holds
from . import listings, payloads, rounds, tasks
from .editing import with_meta
from .gates import check_needs, name_of, note_untyped, unmet
from .identity import declaring
from .negotiation import Terms
from .open_requests import OpenRequest, as_key, meta_of, part_of, token_in
from .refusals import Notes, below, forbidden, id_in_use, remark
from .routing import offer_of, terms_of_request
from .state import State

_BEFORE_AGREEMENT = (methods.PING, methods.LOG, methods.CANCELLED, methods.PROGRESS)


def send_request(state: State, request: Any, notes: Notes) -> bytes:
    negotiation, method = state.negotiation, request.method
    if method == methods.HANDSHAKE and not state.is_server:
        return _send_offer(state, request, notes)
    meta = None if request.params is None else meta_of(request.params)
    if negotiation.offered or state.is_server:
        terms = negotiation.unattached()
    else:
        terms = terms_of_request(method, meta, negotiation)
        if terms.per_request:
            return _send_describing_itself(state, request, meta, terms, notes)
    engine = terms.engine
    if meta is not None and member(meta, META_LOG_LEVEL) is not None:
        request = _without_log_level(request, engine, notes)
    data = engine.encode(request, None, notes)
    check_request(state, request, meta, terms, terms.own_declared, engine.writing, notes)
    if (notes is not None and state.lints) or (
        method in methods.NESTED and payloads.needs_examining(part_of(request), request.params)
    ):
        payloads.examine(reread(data), method, engine, engine.writing, notes)
    open_request(state, request, terms)
    return data


def check_request(
    state: State, request: Any, meta: Any, terms: Terms, own: Any, at: Path, notes: Notes
) -> None:
    """`request` is valid, and `own` is what its sender declares."""
    method, params, outgoing = part_of(request), request.params, state.outgoing
    if not (state.negotiation.agreed or terms.per_request):
        check_may_come_early(state, request.method, at)
    check_needs(state, method, params, terms, own, at)
    _check_id(state, request, terms, at, notes)
    if notes is not None:
        note_untyped(as_key(request.method), terms, (at, "method"), notes)
    if meta is not None and outgoing.by_token and (token := token_in(meta)) in outgoing.by_token:
        raise token_in_use(token, at)
    if state.tools and method == methods.CALL_TOOL:
        listings.check_call(state, params, terms, at)


def open_request(state: State, request: Any, terms: Terms) -> OpenRequest:
    opened = state.outgoing.open(request, terms)
    method = opened.method
    if not terms.per_request:
        state.used_ids.add(opened.id)
    if method == methods.TASK_RESULT:
        tasks.look_up(opened, state.peer_tasks.get(opened.subject))
    elif method == methods.ELICIT and (name := getattr(request.params, "elicitation_id", None)):
        state.elicitations.put(as_key(name), True)
    return opened


def check_may_come_early(state: State, method: str, at: Path) -> None:
    if method in _BEFORE_AGREEMENT:
        return
    if state.is_server:
        advice = f"Answer {methods.HANDSHAKE} first."
    elif state.negotiation.offered:
        advice = f"Wait for the result of {methods.HANDSHAKE}."
    else:
        advice = f"Send {methods.HANDSHAKE} first."
    raise forbidden((at, "method"), f"{shown(method)} needs an agreed revision.", advice)


def token_in_use(token: object, at: Path) -> Fault:
    cause = f"an open request has the progress token {shown(token)} already."
    return forbidden(below(at, "params", "_meta", "progressToken"), cause, "Use a new token.")


def _check_id(state: State, request: Any, terms: Terms, at: Path, notes: Notes) -> None:
    outgoing = state.outgoing
    identifier = request.id if type(request.id) is int else as_key(request.id)
    if identifier in outgoing.by_id:
        raise id_in_use(at, identifier)
    if len(outgoing.by_id) >= outgoing.limit:
        raise outgoing.full(at)
    if notes is None:
        return
    if identifier in state.abandoned_ids or outgoing.torn_down.get(identifier):
        text = "a cancelled request had this id, and a late answer to it would be taken for this."
        remark(notes, (at, "id"), "id-reused", f"{text} Use a new id.")
    elif identifier in state.used_ids and not holds("ids-reusable", terms.engine.revision):
        text = f"{terms.engine.revision} allows an id only once on a connection. Use a new id."
        remark(notes, (at, "id"), "id-reused", text)


def _send_offer(state: State, request: Any, notes: Notes) -> bytes:
    negotiation = state.negotiation
    request, engine = offer_of(request, negotiation, notes)
    data = engine.encode(request, None, notes)
    frame = reread(data)
    _check_id(state, request, Terms(engine, False), engine.writing, notes)
    if (token := token_in(meta_of(request.params))) in state.outgoing.by_token:
        raise token_in_use(token, engine.writing)
    payloads.examine(frame, methods.HANDSHAKE, engine, engine.writing, notes)
    state.identity.remember(request.params.capabilities, request.params.client_info, engine)
    terms = negotiation.offer(engine)
    terms.own_declared = frame["params"]["capabilities"]
    open_request(state, request, terms)
    return data


def _send_describing_itself(
    state: State, request: Any, meta: Any, terms: Terms, notes: Notes
) -> bytes:
    engine, identity, at = terms.engine, state.identity, terms.engine.writing
    given = member(meta, META_CAPABILITIES)
    values = identity.lacking_in(meta, engine.revision)
    if given is None and engine.extensions:
        _declare_extension(request, values, engine, notes)
    if values:
        request = with_meta(request, "params", values, engine)
    data = engine.encode(request, None, notes)
    own = values.get(META_CAPABILITIES, {}) if given is None else given
    check_request(state, request, meta, terms, own, at, notes)
    may_be_retried = part_of(request) in methods.RETRIED
    is_retry = may_be_retried and rounds.is_retry(request.params)
    answered = rounds.check_retry(state, request, at) if is_retry else None
    if is_retry and not answered and notes is not None:
        rounds.note_if_early(state, request, at, notes)
    if (notes is not None and state.lints) or is_retry or request.method == methods.TASK_UPDATE:
        payloads.examine(reread(data), request.method, engine, at, notes)
    if meta is not None:
        identity.remember(given, member(meta, META_CLIENT_INFO), engine)
    opened = open_request(state, request, terms)
    opened.own = own if given is None else identity.capabilities
    if may_be_retried:
        opened.params = request.params
    if answered:
        answered.retried = True
    negotiation = state.negotiation
    negotiation.preferred = negotiation.current = terms
    negotiation.decided = True
    return data


def _declare_extension(request: Any, values: dict[str, Any], engine: Engine, notes: Notes) -> None:
    """Who calls an extension's method has that extension. The declaration is for this call only."""
    capabilities = values.get(META_CAPABILITIES) or types.ClientCapabilities()
    needs = needs_of(as_key(part_of(request)), request.params, engine.revision)
    for need in unmet(needs, None, capabilities):
        capabilities = values[META_CAPABILITIES] = declaring(capabilities, need.capability)
        text = f"{need.method} needs the capability {name_of(need)}, so this request declares it."
        remark(notes, below(engine.writing, "params", "_meta", META_CAPABILITIES), "filled", text)


def _without_log_level(request: Any, engine: Engine, notes: Notes) -> Any:
    """A gateway's own client put it there. After a handshake the level is the connection's."""
    if engine.options.allow_loss != "hints":
        return request
    text = f"{engine.revision} has no log level for one request; send {methods.SET_LOG_LEVEL}."
    remark(notes, below(engine.writing, "params", "_meta", META_LOG_LEVEL), "hint-dropped", text)
    return with_meta(request, "params", {META_LOG_LEVEL: None}, engine)
