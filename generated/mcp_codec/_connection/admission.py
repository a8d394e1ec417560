# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Finds the terms on which a server reads a request, or the reason why it has none."""

from typing import Any

from .._codec.engine import Engine
from .._core.context import Path
from .._core.errors import DecodeError
from .._core.faults import Fault, Refusal
from .._core.kinds import FaultKind
from .._core.model import JsonObject
from .._core.shown import shown
from .._facts import META_CAPABILITIES, META_VERSION, UNSUPPORTED_VERSION, methods
from .negotiation import Negotiation, Terms
from .refusals import below, forbidden
from .routing import lacks, second_offer


def terms_named(version: Any, frame: JsonObject, negotiation: Negotiation) -> Terms:
    """For a request with a version in its `_meta`."""
    newest, handshake = negotiation.newest, negotiation.handshake
    # The reader has the words for a version that is not a string.
    if newest and (version == newest.engine.revision or type(version) is not str):
        return Terms(newest.engine, True)
    if version in negotiation.newer:
        return Terms(negotiation.engine(version), True)
    needs_handshake = version in negotiation.older
    if handshake and negotiation.offered and (needs_handshake or not newest):
        return handshake
    if not newest:
        # It answers as an old server would: the error of the new era forbids falling back.
        return terms_before_handshake(frame, negotiation)
    at = below(newest.engine.reading, "params", "_meta", META_VERSION)
    if needs_handshake:
        cause = f"{version} is agreed by {methods.HANDSHAKE}."
        fault = _version_fault(at, cause, "Send that first, or name", negotiation.newer)
        raise _unsupported(newest.engine, frame, fault, version, negotiation.newer)
    supported = list(negotiation.revisions)
    fault = _version_fault(at, f"this server does not speak {shown(version)}.", "Use", supported)
    raise _unsupported(newest.engine, frame, fault, version, supported)


def terms_before_handshake(frame: JsonObject, negotiation: Negotiation) -> Terms:
    newest, handshake, method = negotiation.newest, negotiation.handshake, frame["method"]
    if handshake and method == methods.PING:
        return handshake
    if newest and not (handshake and lacks(newest.engine, method)):
        first = f"Send {methods.HANDSHAKE} first, or set" if handshake else "Set"
        advice = f"{first} {META_VERSION} and {META_CAPABILITIES} here."
        at = below(newest.engine.reading, "params", "_meta")
        fault = Fault(at, "the request names no revision.", advice, FaultKind.MISSING)
        raise newest.engine.decode_error(fault, frame)
    assert handshake
    if lacks(handshake.engine, method):
        return handshake  # Its reader says that there is no such method.
    engine = handshake.engine
    raise engine.decode_error(too_early(method, (engine.reading, "method")), frame)


def engine_offered(frame: JsonObject, negotiation: Negotiation) -> Engine:
    params = frame.get("params")
    offered = params.get("protocolVersion") if type(params) is dict else None
    engine = negotiation.engine_for_offer(offered)
    if engine is None:
        engine = negotiation.current.engine
        at = below(engine.reading, "params", "protocolVersion")
        advice = "In each request's _meta, name"
        fault = _version_fault(at, "this server has no handshake.", advice, negotiation.newer)
        raise _unsupported(engine, frame, fault, offered, negotiation.newer)
    if negotiation.offered:
        engine = negotiation.unattached().engine
        raise engine.decode_error(second_offer(negotiation, (engine.reading, "method")), frame)
    return engine


def too_early(method: object, at: Path) -> Fault:
    cause = f"{shown(method)} came before any revision was agreed."
    return forbidden(at, cause, f"Send {methods.HANDSHAKE} first.")


def _version_fault(at: Path, cause: str, verb: str, supported: list[str]) -> Fault:
    return Refusal(at, cause, f"{verb} one of {', '.join(supported)}.", FaultKind.OTHER_REVISION)


def _unsupported(
    engine: Engine, frame: JsonObject, fault: Fault, requested: object, supported: list[str]
) -> DecodeError:
    if type(requested) is not str:
        return engine.decode_error(fault, frame)
    data = {"supported": list(supported), "requested": requested}
    return engine.decode_error(fault, frame, UNSUPPORTED_VERSION, data)
