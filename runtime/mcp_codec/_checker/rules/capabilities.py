"""Nobody uses what the side that must provide it has not declared."""

from typing import Any

from ..._codec.options import PEER
from ..._core.shown import shown
from ..._facts import Need, methods
from ..._revisions import EXTENSIONS
from ..._rules.access import dig
from ..._rules.capabilities import is_met, needs_at, needs_of, needs_of_result
from ..._rules.payloads.outlines import COMPLETE, RESULT_TAG, methods_of
from ..._rules.payloads.values import as_object, as_text, named_objects
from ..memory import abridged
from ..message import Message, withdraw
from ..revisions import senders_of, shapes_at
from ..session import Session
from .registry import rule
from .rounds import INPUT_REQUIRED
from .tasks import origin_of


@rule("request result", methods.HANDSHAKE, methods.DISCOVER)
def remember(message: Message, session: Session) -> None:
    if message.method == methods.HANDSHAKE or message.kind == "result":
        side = "client" if message.kind == "request" else "server"
        holder = side if message.method == methods.HANDSHAKE else "discovered"
        session.declared[holder] = abridged(message.body)[0].get("capabilities")


@rule("request notification")
def check_use(message: Message, session: Session) -> None:
    method, sender = message.method, message.sender
    if method not in needs_at(message.revision) or sender not in senders_of(
        method, message.revision
    ):
        return
    declared = session.declared
    if message.stateless:
        # What a server offered may have changed since, and a client may ask in order to find out.
        own = message.exchange and message.exchange.declared
        declared = {"client": own, "server": declared.get("discovered")}
    for need in needs_of(method, message.body, message.revision):
        owner = sender if need.side == "own" else PEER[sender]
        if _lacks(message, need, owner, declared.get(owner), "", not message.stateless):
            return


@rule("result", stateless=True)
def check_result(message: Message, session: Session) -> None:
    exchange, tag = message.exchange, message.body.get(RESULT_TAG)
    declared = exchange and exchange.declared
    if type(tag) is str and tag != COMPLETE:
        _check_tag(message, tag, declared)
    elif exchange and exchange.method in needs_at(message.revision):
        for need in needs_of(exchange.method, exchange.params, message.revision):
            if need.side == "own":  # The server had to refuse the request.
                _lacks(message, need, "client", declared, None, True)
    if "inputRequests" not in message.body or message.method not in methods_of(message.revision):
        return
    origin = origin_of(message, session)
    for _, request, path in named_objects(message.body, "inputRequests", message.path):
        for need in needs_of(
            as_text(request.get("method")), request.get("params"), message.revision
        ):
            proven = not (origin and is_met(need, origin.declared))
            if _lacks(message, need, "client", declared, path, proven):
                break


def _check_tag(message: Message, tag: str, declared: Any) -> None:
    path, revision = f"/result/{RESULT_TAG}", message.revision
    if message.method in (hosts := [s.method for s in shapes_at(revision) if s.tag == tag]):
        for need in needs_of_result(message.method, tag, revision):
            _lacks(message, need, "client", declared, None, True)
        return
    withdraw(message.findings, "schema")  # It was read as the wrong kind of result.
    if hosts:
        text = f"only {', '.join(sorted(set(hosts)))} may be answered by {tag}."
        proven = message.sure and message.exchange is not None
        message.error(
            "round-trip" if tag == INPUT_REQUIRED else "result-type", path, text, when=proven
        )
    else:
        # An extension that the package does not know may define it, with any members.
        known = as_object(dig(declared, "extensions")).keys() <= EXTENSIONS.keys()
        text = f"{shown(tag)} is no result type of {revision} or of a known extension."
        message.error("result-type", path, text, when=known and declared is not None)


def _lacks(
    message: Message, need: Need, owner: str, declared: Any, at: str | None, proven: bool
) -> bool:
    """`at` is the pointer of the request that has the need, or `None` if a result has it."""
    if type(declared) is not dict or is_met(need, declared):
        return False
    inside = "/".join(("/params", *need.member)) if need.member else "/method"
    path = f"/result/{RESULT_TAG}" if at is None else at + inside
    name = ".".join(need.capability)
    text = f"this needs the capability {name}, which the {owner} has not declared."
    binding = proven and message.sure and message.revision in need.binding
    message.error("capability", path, text, when=binding)
    return binding or not need.member
