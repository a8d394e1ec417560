# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Request ids, and the responses and cancellations that name them."""

from collections.abc import Hashable

from ..._codec.codec import PEER
from ..._core.context import shown
from ..conversation import Conversation
from ..message import Exchange, Message
from ..revisions import has_handshake, methods_of
from ..values import Recent, handle


class _UsedIds:
    """Most senders count, so one run of integers stands for any number of ids."""

    def __init__(self) -> None:
        self._run = range(0)
        self._others: Recent[bool] = Recent()

    def add(self, identifier: Hashable) -> bool:
        """Returns whether it is new."""
        if (type(identifier) is int and identifier in self._run) or self._others.get(identifier):
            return False
        if type(identifier) is int and (not self._run or identifier == self._run.stop):
            self._run = range(self._run.start if self._run else identifier, identifier + 1)
        else:
            self._others.put(identifier, True)
        return True


class Ids:
    def __init__(self) -> None:
        self._used = {sender: _UsedIds() for sender in PEER}

    def check(self, message: Message, conversation: Conversation) -> None:
        if message.kind == "request" and message.exchange:
            self._check_request(message, message.exchange, conversation)
        elif message.is_response and message.exchange is None:
            _check_stray_response(message, conversation)
        elif message.method == "notifications/cancelled":
            _check_cancellation(message, conversation)

    def _check_request(self, message: Message, own: Exchange, conversation: Conversation) -> None:
        if own.id is None or message.sender is None:
            return
        identifier = message.frame["id"]
        rivals = [
            other
            for other in conversation.exchanges(message.sender, identifier)
            if other is not own and other.open and other.sender == own.sender
        ]
        if not message.has("ids-reusable") and not self._used[message.sender].add(own.id):
            text = f"the {message.sender} has used the id {shown(identifier)} before."
            in_use = bool(rivals) and conversation.shows_answers_to(message)
            message.error("id-reused", "/id", text, when=message.sure or in_use)
        elif rivals and message.has("ids-reusable"):
            text = f"the request on line {rivals[-1].line} has this id, and is still unanswered."
            message.error("id-reused", "/id", text, when=conversation.shows_answers_to(message))


def _check_stray_response(message: Message, conversation: Conversation) -> None:
    identifier = message.frame.get("id")
    if handle(identifier) is None:
        return
    asker = PEER[message.sender] if message.sender else None
    proven = conversation.shows_all_from(asker)
    earlier = [e for e in conversation.exchanges(asker, identifier) if e.answered]
    if earlier and not any(e.doubtful for e in earlier):
        text = f"the request on line {earlier[-1].line} has been answered already."
        message.error("stray-response", "/id", text, when=proven)
    elif not earlier and (proven or (asker or "client") in conversation.speakers):
        text = f"no request in the log has the id {shown(identifier)}."
        message.error("stray-response", "/id", text, when=proven)


def _check_cancellation(message: Message, conversation: Conversation) -> None:
    identifier, path = message.body.get("requestId"), "/params/requestId"
    if handle(identifier) is None:
        return
    by_server = message.stateless and message.sender == "server"
    asker = "client" if by_server else message.sender
    named = conversation.exchanges(asker, identifier)
    waiting = [exchange for exchange in named if not exchange.answered]
    if not named:
        text = f"the {asker or 'sender'} has no request with the id {shown(identifier)} in the log."
        message.error("cancellation", path, text, when=conversation.shows_all_from(asker))
        return
    target = (waiting or named)[-1]
    # With no sender named, the other side's request of the same id may be meant.
    certain = len(named) == 1 and (asker is not None or conversation.shows_all_from(None))
    if by_server and target.method != "subscriptions/listen":
        text = "a server may cancel only a subscriptions/listen."
        message.error("cancellation", path, text, when=message.sure)
        return
    if target.method == "initialize":
        message.error("cancellation", path, "initialize cannot be cancelled.", when=certain)
    elif target.wants_task and has_handshake(target.revision):
        binding = certain and message.sure and "tasks/cancel" in methods_of(target.revision)
        message.error("cancellation", path, "a task is cancelled by tasks/cancel.", when=binding)
    elif not waiting and not by_server:
        text = f"the request on line {target.line} is answered already; the two may have crossed."
        message.warn("cancellation", path, text)
    target.cancelled = True
