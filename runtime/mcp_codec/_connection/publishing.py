"""Works out which frames a notification calls for, in either era."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from .. import types
from .._core.faults import expected
from .._facts import FILTERS, META_SUBSCRIPTION, methods
from .._rules.access import member
from .._rules.capabilities import needs_of
from .._rules.notices import covers, honoured, is_loud_enough
from . import notices
from .editing import with_meta
from .gates import name_of, unmet
from .negotiation import Terms
from .notifying import act_on, send_notification, write_notification
from .open_requests import OpenRequest, as_key, part_of
from .refusals import Notes, Undeclared, forbidden, not_open, remark
from .routing import terms_of_notification
from .state import State

_Due = list[tuple[Any, Terms]]


def publish(state: State, notification: Any, about: object, notes: Notes) -> list[bytes]:
    if not isinstance(notification, types.Notification):
        at = state.negotiation.current.engine.writing
        raise expected("a notification", notification, at, "Use send() for other messages.")
    frames, written = [], []
    for message, terms in _due(state, notification, about, notes):
        try:
            frames.append(write_notification(state, message, terms, notes))
            written.append((message, terms))
        except Undeclared as fault:
            # One subscriber's lack should not cost the others their copies.
            remark(notes, fault.at, "not-sent", fault.cause)
    for message, terms in written:
        act_on(state, message, terms)
    return frames


def acknowledge(
    state: State, identifier: object, agreed: Any, declared: Any, notes: Notes
) -> bytes:
    listen = state.incoming.find(identifier)
    at = state.negotiation.current.engine.writing
    if listen is None:
        raise not_open(at, identifier)
    if listen.method != methods.LISTEN:
        raise forbidden(at, f"the request is no {methods.LISTEN}.", "Answer it with a result.")
    for given, name in (agreed, "SubscriptionFilter"), (declared, "ServerCapabilities"):
        if not (given is None or isinstance(given, (getattr(types, name), Mapping))):
            raise expected(f"a {name}", given, at)
    engine = listen.terms.engine
    declared = state.negotiation.advertised if declared is None else declared
    wanted = honoured(listen.params, declared, engine.revision)
    kept = {}
    for method, asks in FILTERS.items():
        value = wanted.get(asks.key) if engine.supports(method) else None
        allowed = value if agreed is None else member(agreed, asks.key)
        if asks.lists:
            allowed = set(notices.texts(allowed))
            value = [item for item in notices.texts(value) if item in allowed]
        if value and allowed:
            kept[asks.key] = value
    frame = {
        "jsonrpc": "2.0",
        "method": methods.ACKNOWLEDGED,
        "params": {"_meta": {META_SUBSCRIPTION: listen.id}, "notifications": kept},
    }
    read = next(known.read for known in engine.tables.methods if known.name == frame["method"])
    return send_notification(state, read(frame, engine.reading), notes)


def _due(state: State, notification: Any, about: object, notes: Notes) -> _Due:
    method, params = part_of(notification), notification.params
    if method == methods.PROGRESS:
        return _progress(state, notification, about, notes)
    if state.is_server and method == methods.LOG:
        return _log(state, notification, about, notes)
    if state.is_server and method in FILTERS:
        return _copies(state, notification, notes)
    if method == methods.ACKNOWLEDGED and (listen := state.incoming.find(about)):
        return [_on_stream(notification, listen)]
    terms = terms_of_notification(method, params, state)
    if (state.role, method) in terms.engine.tables.absent_methods:
        return []
    if method == methods.ROOTS_CHANGED and not state.negotiation.agreed:
        return []
    return [(notification, terms)]


def _progress(state: State, notification: Any, about: object, notes: Notes) -> _Due:
    params, incoming = notification.params, state.incoming
    token = params.progress_token
    if about is not None:
        # A request that started a task is closed, but its progress goes on.
        tasks = (one for one in incoming.by_token.values() if one.id == as_key(about))
        request = incoming.find(about) or next(tasks, None)
        token = request.progress_token if request else None
        notification = replace(notification, params=replace(params, progress_token=token))
    if (request := incoming.by_token.get(as_key(token))) is None:
        return []
    if request.progress is not None and params.progress <= request.progress:
        fault = notices.not_rising(params.progress, request.progress, request.terms.engine.writing)
        remark(notes, fault.at, "not-sent", fault.cause)
        return []
    return [(notification, request.terms)]


def _log(state: State, notification: Any, about: object, notes: Notes) -> _Due:
    negotiation, level = state.negotiation, notification.params.level
    if request := state.incoming.find(about):
        terms, is_wanted = request.terms, notices.wants_log(state, request, level)
    else:
        terms = negotiation.unattached()
        is_wanted = negotiation.agreed and is_loud_enough(level, state.log_level)
    if not (is_wanted and terms.engine.supports(methods.LOG)):
        return []
    if cause := notices.why_no_logs(state, terms):
        remark(notes, (terms.engine.writing, "method"), "not-sent", cause)
        return []
    return [(notification, terms)]


def _copies(state: State, notification: Any, notes: Notes) -> _Due:
    method, params = notification.method, notification.params
    listens = state.incoming.listens.values()
    due = [_on_stream(notification, one) for one in listens if notices.accepts(one, method, params)]
    terms = state.negotiation.unattached()
    if not (state.negotiation.agreed and terms.engine.supports(method)):
        return due
    is_limited = method == methods.RESOURCE_UPDATED and not state.resources.forgot
    if is_limited and not covers(
        state.resources, as_key(params.uri), nested=FILTERS[method].nested
    ):
        return due
    if missing := unmet(needs_of(method, params, terms.engine.revision), None, terms.own_declared):
        cause = f"this server did not declare {name_of(missing[0])}."
        remark(notes, (terms.engine.writing, "method"), "not-sent", cause)
        return due
    return [*due, (notification, terms)]


def _on_stream(notification: Any, listen: OpenRequest) -> tuple[Any, Terms]:
    terms = listen.terms
    return with_meta(notification, "params", {META_SUBSCRIPTION: listen.id}, terms.engine), terms
