"""Finds the terms on which a message goes out. The writer has not checked the message yet."""

from typing import Any

from msgspec.structs import replace

from .._codec.engine import Engine
from .._core.context import Path
from .._core.faults import Fault, Refusal, unwritable
from .._core.shown import shown
from .._facts import META_SUBSCRIPTION, META_VERSION, methods
from .._revisions import REVISIONS
from .._rules.access import member
from .._rules.eras import has_handshake
from .negotiation import Negotiation, Terms
from .open_requests import OpenRequest, as_key, meta_of
from .refusals import Notes, below, forbidden, remark
from .state import State


def terms_of_request(method: Any, meta: Any, negotiation: Negotiation) -> Terms:
    """For a client that has made no offer."""
    version, preferred = as_key(member(meta, META_VERSION)), negotiation.preferred
    if type(version) is str:
        if preferred and version == preferred.engine.revision:
            return preferred
        if version in negotiation.newer:
            return Terms(negotiation.engine(version), True)
        if version not in REVISIONS:
            at = below(negotiation.current.engine.writing, "params", "_meta", META_VERSION)
            cause = f"this connection does not speak {shown(version)}."
            raise unwritable(at, cause, "Leave the version out, and it is filled in.")
    if preferred:
        if negotiation.decided or not lacks(preferred.engine, method):
            return preferred
        return negotiation.current
    if negotiation.newest and method == methods.DISCOVER:
        return Terms(negotiation.newest.engine, True)
    if negotiation.offerable:
        return negotiation.current
    raise _nothing_shared(negotiation)


def terms_of_notification(method: Any, params: Any, state: State) -> Terms:
    """One that belongs to a request goes out in that request's revision."""
    negotiation = state.negotiation
    request = None
    if method == methods.PROGRESS:
        request = state.incoming.by_token.get(as_key(getattr(params, "progress_token", None)))
    elif method == methods.CANCELLED:
        identifier = as_key(getattr(params, "request_id", None))
        if request := state.outgoing.find(identifier):
            return request.terms
        request = state.incoming.find(identifier)
    elif method == methods.LOG:
        return negotiation.current  # It does not name its request, so it is about the latest.
    elif state.is_server:
        request = listen_of(params, state)
    if request and request.terms.per_request:
        return request.terms
    return negotiation.unattached() if state.is_server else negotiation.current


def listen_of(params: Any, state: State) -> OpenRequest | None:
    return state.incoming.listens.get(as_key(member(meta_of(params), META_SUBSCRIPTION)))


def offer_of(request: Any, negotiation: Negotiation, notes: Notes) -> tuple[Any, Engine]:
    """The offer as it goes out, which names only a revision that the server has not ruled out."""
    at, params = negotiation.current.engine.writing, request.params
    if negotiation.offered:
        raise second_offer(negotiation, (at, "method"))
    version = as_key(getattr(params, "protocol_version", None))
    engine = negotiation.engine_for_offer(version)
    if engine is None:
        return request, negotiation.current.engine  # Its writer says that it has no handshake.
    place = below(at, "params", "protocolVersion")
    if version in REVISIONS and has_handshake(version) and version not in negotiation.older:
        raise _cannot_agree(place, version, negotiation)
    if not negotiation.offerable:
        raise _nothing_shared(negotiation)
    listed = negotiation.offerable
    if listed == negotiation.older or version in listed or type(version) is not str:
        return request, engine
    text = f"the server did not list {shown(version)}, so {listed[-1]} is offered instead."
    remark(notes, place, "negotiation", text)
    params = replace(params, protocol_version=listed[-1])
    return replace(request, params=params), negotiation.engine(listed[-1])


def engine_to_agree(result: object, negotiation: Negotiation) -> Engine:
    offered = negotiation.unattached().engine
    version = as_key(getattr(result, "protocol_version", None))
    if type(version) is not str:
        return offered  # Its writer says what is wrong with the result.
    if version not in negotiation.older:
        at = below(offered.writing, "result", "protocolVersion")
        raise _cannot_agree(at, version, negotiation)
    return negotiation.engine(version)


def second_offer(negotiation: Negotiation, at: Path) -> Fault:
    if negotiation.agreed:
        cause = f"{negotiation.unattached().engine.revision} is already agreed."
        return forbidden(at, cause, "Open a new connection to start over.")
    return forbidden(at, f"an earlier {methods.HANDSHAKE} awaits its answer.", "Wait for that.")


def lacks(engine: Engine, method: object) -> bool:
    """Whether only other revisions let a client send `method`."""
    if type(method) is not str or ("client", method) not in engine.tables.absent_methods:
        return False
    return not any(m.name == method and "client" in m.senders for m in engine.tables.methods)


def _cannot_agree(at: Path, version: object, negotiation: Negotiation) -> Refusal:
    cause = f"this connection cannot agree on {shown(version)} by {methods.HANDSHAKE}."
    return unwritable(at, cause, f"Name one of {', '.join(negotiation.older)}.")


def _nothing_shared(negotiation: Negotiation) -> Refusal:
    at = negotiation.current.engine.writing, "method"
    if preferred := negotiation.preferred:
        cause = "the server listed no revision with a handshake that this connection has."
        return unwritable(at, cause, f"Send requests at {preferred.engine.revision} without one.")
    cause = f"the server speaks none of {', '.join(negotiation.revisions)}."
    return unwritable(at, cause, "Give the connection more revisions.")
