"""What a server may announce in a revision without a handshake: only what a request asked for."""

from typing import Final

from msgspec import Struct

from ..._facts import FILTERS, LOG_LEVELS, META_LOG_LEVEL, META_SUBSCRIPTION
from ..._rules.notices import asked_kinds, is_loud_enough
from ..._rules.payloads.values import step
from .kit import Exchange, Message, Session, handle, methods, rule, shown

_ID_PATH: Final = f"/_meta{step(META_SUBSCRIPTION)}"


class _Subscription(Struct):
    exchange: Exchange
    kinds: frozenset[str]
    acknowledged: bool = False


@rule("request result", methods.LISTEN, stateless=True)
def check_listen(message: Message, session: Session) -> None:
    named, table = message.meta.get(META_SUBSCRIPTION), session.tables["subscriptions"]
    if not (asked := message.exchange):
        return
    if message.kind == "request":
        kinds = asked_kinds(message.body.get("notifications"))
        table.put(asked.id, _Subscription(asked, kinds), asked.size)
    elif named is not None and handle(named) != asked.id:
        text = f"a subscription's id is that of its request, not {shown(named)}."
        message.error("subscription", message.path + _ID_PATH, text)
    elif (known := table.get(asked.id)) and not (known.acknowledged or asked.cancelled):
        text = f"the request on line {asked.line} must be acknowledged first."
        message.error("subscription", message.path, text, when=session.lossless)


@rule("notification", methods.ACKNOWLEDGED, *FILTERS, stateless=True)
def check_notice(message: Message, session: Session) -> None:
    named, table = message.meta.get(META_SUBSCRIPTION), session.tables["subscriptions"]
    if named is None:
        text = f"it must carry the id of the {methods.LISTEN} that asked for it."
        # The tasks extension's schema does not require one of its notification.
        binding = message.sure and message.method != methods.TASK_CHANGED
        message.error("subscription", message.path + _ID_PATH, text, when=binding)
    elif subscription := table.get(handle(named)):
        _check_delivery(message, subscription, session.lossless)
    elif "client" in session.speakers:
        text = f"no {methods.LISTEN} in the log has the id {shown(named)}."
        proven = session.whole and not table.forgot
        message.error("subscription", message.path + _ID_PATH, text, when=proven)


def _check_delivery(message: Message, subscription: _Subscription, lossless: bool) -> None:
    request = f"the {methods.LISTEN} on line {subscription.exchange.line}"
    if subscription.exchange.answered:
        message.warn("subscription", "/method", f"{request} has ended.")
    elif message.method == methods.ACKNOWLEDGED:
        subscription.acknowledged = True
        for kind in sorted(asked_kinds(message.body.get("notifications")) - subscription.kinds):
            path = f"/params/notifications/{FILTERS[kind].key}"
            message.warn("subscription", path, f"{request} did not ask for this.")
    elif message.method not in subscription.kinds:
        message.error("subscription", "/method", f"{request} did not ask for this kind.")
    elif not subscription.acknowledged:
        text = f"{request} must be acknowledged first."
        message.error("subscription", "/method", text, when=lossless)


@rule("request result error", stateless=True)
def count_levels(message: Message, session: Session) -> None:
    """A log message does not name its request, so any unanswered one that asked will do."""
    asked = message.exchange
    if asked and (level := asked.meta.get(META_LOG_LEVEL)) is not None:
        level = level if level in LOG_LEVELS else LOG_LEVELS[0]
        asked.session.levels[level] += -1 if message.is_response else 1


@rule("notification", methods.LOG, methods.PROGRESS, stateless=True)
def check_log(message: Message, session: Session) -> None:
    if META_SUBSCRIPTION in message.meta:
        text = "it belongs to a request's own answer, and never to a subscription."
        message.error("subscription", message.path + _ID_PATH, text, when=message.sure)
    elif message.method == methods.LOG and "client" in session.speakers:
        level, wanted = message.body.get("level"), +session.levels
        if not wanted:
            text = "no open request asks for log messages with a logLevel in its _meta."
            message.error("unrequested-log", "/method", text, when=message.sure and session.whole)
        elif not any(is_loud_enough(level, least) for least in wanted):
            text = f"no open request asks for a level as low as {level}."
            message.warn("unrequested-log", "/params/level", text)
