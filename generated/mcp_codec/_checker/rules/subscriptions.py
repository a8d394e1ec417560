# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""What a server may announce in a revision without a handshake: only what a request asked for."""

from dataclasses import dataclass
from typing import Final

from ..._core.context import shown
from ..conversation import Conversation
from ..message import Exchange, Message
from ..values import Recent, as_object, handle

_ACKNOWLEDGED: Final = "notifications/subscriptions/acknowledged"
_FILTER_KEYS: Final = {
    "notifications/tools/list_changed": "toolsListChanged",
    "notifications/prompts/list_changed": "promptsListChanged",
    "notifications/resources/list_changed": "resourcesListChanged",
    "notifications/resources/updated": "resourceSubscriptions",
    "notifications/tasks": "taskIds",
}
_ID_PATH: Final = "/_meta/io.modelcontextprotocol~1subscriptionId"
_LEVELS: Final = ("debug", "info", "notice", "warning", "error", "critical", "alert", "emergency")


@dataclass(slots=True)
class _Subscription:
    exchange: Exchange
    kinds: frozenset[str]
    acknowledged: bool = False


class Subscriptions:
    def __init__(self) -> None:
        self._by_id: Recent[_Subscription] = Recent()

    def check(self, message: Message, conversation: Conversation) -> None:
        if not message.stateless:
            return
        if message.method == "subscriptions/listen" and (exchange := message.exchange):
            named = message.meta("subscriptionId")
            if message.kind == "request":
                self._by_id.put(exchange.id, _Subscription(exchange, _kinds(message)))
            elif named is not None and handle(named) != exchange.id:
                text = f"a subscription's id is that of its request, not {shown(named)}."
                message.error("subscription", message.path + _ID_PATH, text)
        elif message.method == _ACKNOWLEDGED or message.method in _FILTER_KEYS:
            self._check_notification(message, conversation)

    def _check_notification(self, message: Message, conversation: Conversation) -> None:
        named, path = message.meta("subscriptionId"), message.path + _ID_PATH
        if named is None:
            text = "it must carry the id of the subscriptions/listen that asked for it."
            # The tasks extension's schema does not require one of its notification.
            binding = message.sure and message.method != "notifications/tasks"
            message.error("subscription", path, text, when=binding)
        elif subscription := self._by_id.get(handle(named)):
            _check_delivery(message, subscription, conversation.lossless)
        elif "client" in conversation.speakers:
            text = f"no subscriptions/listen in the log has the id {shown(named)}."
            proven = conversation.whole and not self._by_id.forgot
            message.error("subscription", path, text, when=proven)


def _kinds(message: Message) -> frozenset[str]:
    wanted = as_object(message.body.get("notifications"))
    return frozenset(key for key in _FILTER_KEYS.values() if wanted.get(key))


def _check_delivery(message: Message, subscription: _Subscription, lossless: bool) -> None:
    request = f"the subscriptions/listen on line {subscription.exchange.line}"
    if subscription.exchange.answered:
        message.warn("subscription", "/method", f"{request} has ended.")
    elif message.method == _ACKNOWLEDGED:
        for key in sorted(_kinds(message) - subscription.kinds):
            text = f"{request} did not ask for this."
            message.warn("subscription", f"/params/notifications/{key}", text)
    elif _FILTER_KEYS[message.method] not in subscription.kinds:
        message.error("subscription", "/method", f"{request} did not ask for this kind.")
    elif not subscription.acknowledged:
        text = f"{request} must be acknowledged first."
        message.error("subscription", "/method", text, when=lossless)
    subscription.acknowledged |= message.method == _ACKNOWLEDGED


class Logs:
    """A log message does not name its request, so any unanswered one that asked will do."""

    def __init__(self) -> None:
        self._levels: Recent[int] = Recent()  # by exchange
        self._waiting = [0] * len(_LEVELS)  # how many requests ask for each level

    def check(self, message: Message, conversation: Conversation) -> None:
        if not message.stateless:
            return
        if message.kind == "request":
            if (level := message.meta("logLevel")) is not None:
                rank = _LEVELS.index(level) if level in _LEVELS else 0
                self._levels.put(message.exchange, rank)
                self._waiting[rank] += 1
        elif message.is_response:
            if (ended := self._levels.pop(message.exchange)) is not None:
                self._waiting[ended] -= 1
        elif message.method == "notifications/message" and "client" in conversation.speakers:
            level = message.body.get("level")
            if not any(self._waiting):
                text = "no open request asks for log messages with a logLevel in its _meta."
                proven = message.sure and conversation.whole
                message.error("unrequested-log", "/method", text, when=proven)
            elif level in _LEVELS and not any(self._waiting[: _LEVELS.index(level) + 1]):
                text = f"no open request asks for a level as low as {level}."
                message.warn("unrequested-log", "/params/level", text)
