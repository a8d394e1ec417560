"""Progress tokens, and the notifications that name them."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from ..._codec.codec import PEER
from ..._core.context import shown
from ..conversation import Conversation
from ..message import Exchange, Message
from ..values import Recent, dig, handle, is_number
from .tasks import FINAL_STATUSES, task_states


@dataclass(slots=True)
class _Token:
    exchange: Exchange
    progress: Any = None
    in_task: bool = False  # it outlives the response, until its task ends

    @property
    def finished(self) -> bool:
        return self.exchange.answered and not self.in_task


class ProgressTokens:
    def __init__(self) -> None:
        self._tokens: Recent[_Token] = Recent()  # by sender and token
        self._awaiting: Recent[_Token] = Recent()  # by exchange, and then by task

    def check(self, message: Message, conversation: Conversation) -> None:
        if message.kind == "request" and message.exchange:
            self._issue(message, message.exchange, conversation)
        elif message.method == "notifications/progress":
            self._check_progress(message, conversation)
        else:
            issued = self._awaiting.pop(message.exchange) if message.is_response else None
            for state, _ in task_states(message):
                task = handle(state.get("taskId"))
                if issued:
                    issued.in_task = True
                    self._awaiting.put(task, issued)
                if state.get("status") in FINAL_STATUSES and (token := self._awaiting.pop(task)):
                    token.in_task = False

    def _issue(self, message: Message, exchange: Exchange, conversation: Conversation) -> None:
        value = dig(message.body, "_meta", "progressToken")
        if (name := handle(value)) is None:
            return
        earlier = self._tokens.get((message.sender, name))
        if earlier and earlier.exchange.open and message.sender:
            text = f"the open request on line {earlier.exchange.line} has this token too."
            proven = conversation.shows_answers_to(message)
            message.error("progress-token", "/params/_meta/progressToken", text, when=proven)
        token = _Token(exchange)
        self._tokens.put((message.sender, name), token)
        if message.method == "tools/call" or exchange.wants_task:
            self._awaiting.put(exchange, token)

    def _check_progress(self, message: Message, conversation: Conversation) -> None:
        value, path = message.body.get("progressToken"), "/params/progressToken"
        name: Hashable = handle(value)
        if name is None:
            return
        asker = PEER[message.sender] if message.sender else None
        sides = (asker, None) if asker else (*PEER, None)
        known = [token for side in sides if (token := self._tokens.get((side, name)))]
        live = [token for token in known if not token.finished]
        proven = conversation.shows_all_from(asker) and not self._tokens.forgot
        if not known:
            if proven or (asker or "client") in conversation.speakers:
                text = f"no request in the log has the token {shown(value)}."
                message.error("progress-token", path, text, when=proven)
        elif not live:
            text = f"the request on line {known[0].exchange.line} is complete, so progress stops."
            certain = conversation.lossless and not known[0].exchange.doubtful
            message.error("progress-token", path, text, when=proven or (certain and bool(asker)))
        elif len(live) == 1 and is_number(progress := message.body.get("progress")):
            token = live[0]
            if token.progress is not None and progress <= token.progress:
                text = f"progress must rise, but {shown(progress)} follows {shown(token.progress)}."
                message.error(
                    "progress-order", "/params/progress", text, when=conversation.lossless
                )
            token.progress = progress
