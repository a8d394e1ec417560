"""Turns the entries of a log into messages, each followed in the conversation that it belongs to."""

from collections import OrderedDict
from collections.abc import Iterator
from typing import Final

from .conversation import Conversation
from .entries import Entry
from .message import Message

_MOST_STREAMS: Final = 64


class Streams:
    def __init__(self, forced: str | None) -> None:
        self._forced = forced
        self._conversations: OrderedDict[str, Conversation] = OrderedDict()

    def conversation_of(self, entry: Entry) -> Conversation:
        conversation = self._conversations.pop(entry.stream, None) or Conversation(self._forced)
        self._conversations[entry.stream] = conversation
        if len(self._conversations) > _MOST_STREAMS:
            self._conversations.popitem(last=False)
        conversation.lossless &= not entry.lost
        conversation.announce(entry.announced)
        return conversation


def messages_of(entry: Entry, conversation: Conversation) -> Iterator[Message]:
    """The frame's message, or each of a batch. The conversation moves on as each is taken."""
    if entry.lost:
        return
    is_batch = type(entry.frame) is list and bool(entry.frame)
    for index, frame in enumerate(entry.frame if is_batch else [entry.frame]):
        message = Message(frame, "", entry.line, f"/{index}" if is_batch else "", entry.sender)
        conversation.follow(message)
        yield message
