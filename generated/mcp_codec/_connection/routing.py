# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Finds the terms on which a message goes out. The writer has not checked the message yet."""

from typing import Any

from .. import types
from .._codec.codec import Codec
from .._core.context import Misfit, Refusal, shown
from .._revisions import REVISIONS
from .negotiation import (
    CANCELLED,
    DISCOVER,
    LOG,
    PROGRESS,
    SUBSCRIPTION,
    VERSION,
    Negotiation,
    Terms,
)
from .open_requests import OpenRequests


def in_meta(message: Any, field: str, key: str) -> Any:
    """A member of `_meta`, which may be a model or a dict, as may the params that hold it."""
    params = message.params
    if params is None:
        return None
    meta = params.get("_meta") if isinstance(params, dict) else getattr(params, "meta", None)
    if meta is None:
        return None
    return meta.get(key) if hasattr(meta, "keys") else getattr(meta, field, None)


def terms_of_request(request: types.Request, negotiation: Negotiation) -> Terms:
    # After a handshake, a version in `_meta` is what a gateway's own client put there.
    if negotiation.offered or negotiation.role == "server":
        return negotiation.unattached()
    version = in_meta(request, "protocol_version", VERSION)
    preferred = negotiation.preferred
    if isinstance(version, str):
        if preferred and version == preferred.codec.revision:
            return preferred
        if codec := negotiation.find(version, per_request=True):
            return Terms(codec, True)
        if version not in REVISIONS:
            at = (((negotiation.current.codec._writing, "params"), "_meta"), VERSION)
            cause = f"this connection does not speak {shown(version)}."
            raise Refusal(at, f"{cause}\nLeave the version out, and it is filled in.")
    if negotiation.newest and not preferred and request.method == DISCOVER:
        return Terms(negotiation.newest.codec, True)
    if preferred and (negotiation.decided or not _needs_handshake(request, preferred.codec)):
        return preferred
    if preferred or negotiation.handshake:
        return negotiation.current
    place = (negotiation.current.codec._writing, "method")
    ours = ", ".join(negotiation.revisions)
    raise Refusal(place, f"the server speaks none of {ours}.\nGive the connection more revisions.")


def terms_of_notification(
    notification: types.Notification,
    negotiation: Negotiation,
    incoming: OpenRequests,
    outgoing: OpenRequests,
) -> Terms:
    """One that belongs to a request goes out in that request's revision."""
    method, params = notification.method, notification.params
    if method == CANCELLED:
        identifier = getattr(params, "request_id", None)
        if request := outgoing.find(identifier):
            return request.terms
        if (request := incoming.find(identifier)) and request.terms.per_request:
            return request.terms
    if negotiation.role == "client":
        return negotiation.current
    if method == PROGRESS:
        request = incoming.find_by_token(getattr(params, "progress_token", None))
    else:
        request = incoming.find(in_meta(notification, "subscription_id", SUBSCRIPTION))
    if request and request.terms.per_request:
        return request.terms
    # A log does not name its request, so it is taken to be about the latest.
    return negotiation.current if method == LOG else negotiation.unattached()


def codec_to_offer(request: types.Request, negotiation: Negotiation) -> Codec:
    at = negotiation.current.codec._writing
    if negotiation.agreed:
        cause = f"{at.revision} is already agreed. Open a new connection to start over."
        raise Misfit((at, "method"), cause)
    version = getattr(request.params, "protocol_version", None)
    codec = negotiation.codec_for_offer(version)
    if codec and negotiation.is_left_out(version):
        raise Refusal(((at, "params"), "protocolVersion"), _cannot_agree(version, negotiation))
    # Where no revision has a handshake, the writer says so.
    return codec or negotiation.current.codec


def codec_to_agree(result: object, negotiation: Negotiation) -> Codec:
    offered = negotiation.unattached().codec
    version = getattr(result, "protocol_version", None)
    if not isinstance(version, str):
        return offered  # Its writer says what is wrong with the result.
    if codec := negotiation.find(version, per_request=False):
        return codec
    at = ((offered._writing, "result"), "protocolVersion")
    raise Refusal(at, _cannot_agree(version, negotiation))


def _needs_handshake(request: types.Request, per_request: Codec) -> bool:
    method = request.method
    return isinstance(method, str) and ("client", method) in per_request._tables.absent_methods


def _cannot_agree(version: object, negotiation: Negotiation) -> str:
    ours = ", ".join(negotiation.names(per_request=False))
    return f"this connection cannot agree on {shown(version)} by initialize.\nName one of {ours}."
