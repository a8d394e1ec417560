"""How a connection begins, and that nobody uses what its provider has not declared."""

from functools import lru_cache
from typing import Any, Final

from ..._codec.blame import INVALID_PARAMS
from ..._codec.options import PEER
from ..._facts import META_CAPABILITIES, META_VERSION, UNSUPPORTED_VERSION, Need
from ..._revisions import EXTENSIONS
from ..._rules.capabilities import applies, is_met, needs_at, needs_of
from ..._rules.payloads.outlines import methods_of
from ..._rules.payloads.values import COMPLETE, RESULT_TAG, as_object, as_text, step
from ..message import withdraw
from ..schema import senders_of, shapes_at
from ..session import abridged
from .kit import Message, Session, dig, methods, rule, shown
from .rounds import INPUT_REQUIRED
from .tasks import task_in

_RESULT: Final = f"the result of {methods.HANDSHAKE}"


@rule("request", stateless=False)
def check_request(message: Message, session: Session) -> None:
    if message.method == methods.HANDSHAKE:
        session.awaited = _RESULT
        if message.at:
            message.error("batch", "", f"{message.method} may not be part of a batch.")
    elif session.awaited and message.method != methods.PING:
        message.warn("lifecycle", "/method", f"only pings are expected before {session.awaited}.")


@rule("result notification", methods.HANDSHAKE, methods.READY)
def follow_handshake(message: Message, session: Session) -> None:
    is_ready = message.method == methods.READY
    if is_ready and session.awaited == _RESULT and session.shows_answers_to(message.sender):
        message.warn("lifecycle", "/method", f"it comes before {_RESULT}.")
    session.awaited = "" if is_ready or not session.awaited else methods.READY


@rule("result error", stateless=True)
def check_answer(message: Message, session: Session) -> None:
    if not (asked := message.exchange) or not (asked.findings or message.kind == "error"):
        return
    version, declared = asked.meta.get(META_VERSION), asked.meta.get(META_CAPABILITIES)
    code = message.body.get("code") if message.kind == "error" else None
    if asked.findings and asked.sure and None in (version, declared) and code != INVALID_PARAMS:
        # A server of both eras may take such a request for one of the older.
        text = f"{asked} lacks a required key of _meta"
        message.warn("negotiation", message.path, f"{text}, which calls for {INVALID_PARAMS}.")
    elif code == UNSUPPORTED_VERSION and dig(message.body, "data", "requested") != version:
        message.warn("negotiation", "/error/data/requested", f"{asked} named {shown(version)}.")


@rule("request result", methods.HANDSHAKE)
@rule("result", methods.DISCOVER)
def remember(message: Message, session: Session) -> None:
    holder = "found" if message.stateless else "server" if message.is_response else "client"
    session.declared[holder] = abridged(message.body, message.size)[0].get("capabilities")


@rule("request notification")
def check_use(message: Message, session: Session) -> None:
    sender, body, declared = message.sender, message.body, session.declared
    if message.stateless:
        # What a server offered may have changed since, and a client may ask in order to find out.
        declared = {"client": message.meta.get(META_CAPABILITIES), "server": declared.get("found")}
    for need, key, side in _needs(message.method, sender, message.revision):
        own = declared.get(side) if key is None or key in body else None
        if own is None or (not message.stateless and (side, need.capability) in session.met):
            continue
        if not message.stateless and is_met(need, own):
            session.met.add((side, need.capability))
        elif applies(need, body) and _lacks(message, need, side, own, "", not message.stateless):
            return


@lru_cache(maxsize=1024)
def _needs(method: str, sender: Any, revision: str) -> list[tuple[Need, str | None, str]]:
    """Each with the member without which it cannot apply, and the side that must declare it."""
    needs = needs_at(revision).get(method, ()) if sender in senders_of(method, revision) else ()
    keyed = [(n, n.member[0] if n.member and not n.unless else None) for n in needs if not n.result]
    return [(n, key, sender if n.side == "own" else PEER[sender]) for n, key in keyed]


@rule("result", stateless=True)
def check_result(message: Message, session: Session) -> None:
    asked, tag, revision = message.exchange, message.body.get(RESULT_TAG), message.revision
    declared, params = (asked.meta.get(META_CAPABILITIES), asked.params) if asked else (None, None)
    if type(tag) is str and tag != COMPLETE:
        _check_tag(message, tag, declared)
    for need in needs_at(revision).get(message.method, ()):
        # The server had to refuse the request, or to give another kind of result.
        if need.side == "own" and (need.result == tag if need.result else applies(need, params)):
            _lacks(message, need, "client", declared, None, True)
    if "inputRequests" in message.body and message.method in methods_of(revision):
        origin = task_in(message, session, message.body).origin
        for key, request in as_object(message.body["inputRequests"]).items():
            path, method = f"{message.path}/inputRequests{step(key)}", dig(request, "method")
            for need in needs_of(as_text(method), dig(request, "params"), revision):
                proven = not (origin and is_met(need, origin.meta.get(META_CAPABILITIES)))
                if _lacks(message, need, "client", declared, path, proven):
                    break


def _check_tag(message: Message, tag: str, declared: Any) -> None:
    path, revision = f"/result/{RESULT_TAG}", message.revision
    if message.method in (hosts := [s.method for s in shapes_at(revision) if s.tag == tag]):
        return
    withdraw(message.findings, "schema")  # It was read as the wrong kind of result.
    if hosts:
        text = f"only {', '.join(sorted(set(hosts)))} may be answered by {tag}."
        code = "round-trip" if tag == INPUT_REQUIRED else "result-type"
        message.error(code, path, text, when=message.sure and message.exchange is not None)
    else:
        # An extension that the package does not know may define it, with any members.
        known = as_object(dig(declared, "extensions")).keys() <= EXTENSIONS.keys()
        text = f"{shown(tag)} is no result type of {revision} or of a known extension."
        message.error("result-type", path, text, when=known and declared is not None)


def _lacks(message: Message, need: Need, side: str, own: Any, at: str | None, proven: bool) -> bool:
    """`at` is the pointer of the request that has the need, or `None` if a result has it."""
    if type(own) is not dict or is_met(need, own):
        return False
    inside = "/".join(("/params", *need.member)) if need.member else "/method"
    path = f"/result/{RESULT_TAG}" if at is None else at + inside
    text = f"the {side} has not declared the capability {'.'.join(need.capability)} for this."
    binding = proven and message.sure and message.revision in need.binding
    message.error("capability", path, text, when=binding)
    return binding or not need.member
