"""What a server may announce in a revision without a handshake: only what a request asked for."""

from typing import Final

from ..._facts import FILTERS, LOG_LEVELS, META_LOG_LEVEL, META_SUBSCRIPTION
from ..._rules.notices import asked_kinds, is_loud_enough
from ..._rules.payloads.values import step
from .kit import Message, Session, handle, methods, rule, shown

_ID_PATH: Final = f"/_meta{step(META_SUBSCRIPTION)}"


@rule("request result", methods.LISTEN, stateless=True)
def check_listen(message: Message, session: Session) -> None:
    named, table = message.meta.get(META_SUBSCRIPTION), session.tables["subscriptions"]
    if not (asked := message.exchange):
        return
    if message.kind == "request":
        asked.kinds = asked_kinds(message.body.get("notifications"))
        table.put(asked.id, asked, asked.size)
    elif named is not None and handle(named) != asked.id:
        text = f"a subscription's id is that of its request, not {shown(named)}."
        message.error("subscription", message.path + _ID_PATH, text)
    elif table.get(asked.id) and not (asked.acknowledged or asked.cancelled):
        text = f"{asked} must be acknowledged first."
        message.error("subscription", message.path, text, when=session.lossless)


@rule("notification", methods.ACKNOWLEDGED, *FILTERS, stateless=True)
def check_notice(message: Message, session: Session) -> None:
    named, table = message.meta.get(META_SUBSCRIPTION), session.tables["subscriptions"]
    if named is None:
        text = f"it must carry the id of the {methods.LISTEN} that asked for it."
        # The tasks extension's schema does not require one of its notification.
        binding = message.sure and message.method != methods.TASK_CHANGED
        message.error("subscription", message.path + _ID_PATH, text, when=binding)
    elif not (listen := table.get(handle(named))):
        if "client" in session.speakers:
            text = f"no {methods.LISTEN} in the log has the id {shown(named)}."
            proven = session.whole and not table.forgot
            message.error("subscription", message.path + _ID_PATH, text, when=proven)
    elif listen.answered:
        message.warn("subscription", "/method", f"{listen} has ended.")
    elif message.method == methods.ACKNOWLEDGED:
        listen.acknowledged = True
        for kind in sorted(asked_kinds(message.body.get("notifications")) - listen.kinds):
            path = f"/params/notifications/{FILTERS[kind].key}"
            message.warn("subscription", path, f"{listen} did not ask for this.")
    elif message.method not in listen.kinds:
        message.error("subscription", "/method", f"{listen} did not ask for this kind.")
    elif not listen.acknowledged:
        text = f"{listen} must be acknowledged first."
        message.error("subscription", "/method", text, when=session.lossless)


@rule("request result error", stateless=True)
def count_levels(message: Message, session: Session) -> None:
    """A log message does not name its request, so any unanswered one that asked will do."""
    if (asked := message.exchange) and (level := asked.meta.get(META_LOG_LEVEL)) is not None:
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
