"""How a connection begins: the handshake, or the version that each request names."""

from typing import Final

from ..._codec.blame import INVALID_PARAMS
from ..._core.shown import shown
from ..._facts import META_VERSION, UNSUPPORTED_VERSION, methods
from ..._rules.access import dig
from ..message import Message
from ..session import Session
from .registry import rule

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
    if not (asked := message.exchange) or ("_meta" not in asked.params and not asked.findings):
        return
    version = dig(asked.params, "_meta", META_VERSION)
    code = message.body.get("code") if message.kind == "error" else None
    if asked.sure and (version is None or asked.declared is None) and code != INVALID_PARAMS:
        # A server of both eras may take such a request for one of the older.
        text = f"the request on line {asked.line} lacks a required key of _meta"
        message.warn("negotiation", message.path, f"{text}, which calls for {INVALID_PARAMS}.")
    elif code == UNSUPPORTED_VERSION and dig(message.body, "data", "requested") != version:
        text = f"the request on line {asked.line} named {shown(version)}."
        message.warn("negotiation", "/error/data/requested", text)
