"""The rules that only the specification's prose states.

A rule that needs one message is a function. One that needs earlier messages is a class, of which
each connection has an instance.
"""

from ..conversation import Conversation
from ..message import Message
from .capabilities import Capabilities
from .error_codes import check_error
from .ids import Ids
from .lifecycle import Lifecycle
from .paging import Paging
from .payloads import check_payload
from .progress import ProgressTokens
from .round_trips import RoundTrips
from .subscriptions import Logs, Subscriptions
from .tasks import Tasks
from .tools import Tools


def check_message(message: Message) -> None:
    if message.kind == "error":
        check_error(message)
    elif message.kind != "other":
        check_payload(message)


class ConnectionRules:
    def __init__(self, connection: int) -> None:
        self.connection = connection
        tools = Tools()
        self._rules = (
            Ids().check,
            Lifecycle().check,
            Capabilities().check,
            ProgressTokens().check,
            RoundTrips().check,
            Subscriptions().check,
            Logs().check,
            Paging().check,
            tools.check,
            Tasks(tools).check,
        )

    def check(self, message: Message, conversation: Conversation) -> None:
        if message.kind == "other":
            return
        # Nothing is proven by what came before, if that may have been another connection's.
        message.tentative |= conversation.overlapping
        for rule in self._rules:
            rule(message, conversation)
