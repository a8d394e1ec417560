# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""How a connection begins: the handshake, or the version that each request names."""

from typing import Final

from ..._core.context import shown
from ..conversation import Conversation
from ..message import Message
from ..values import Recent, dig, handle

_INVALID_PARAMS: Final = -32602
_UNSUPPORTED_VERSION: Final = -32022


class Lifecycle:
    def __init__(self) -> None:
        self._awaited: str | None = None  # the next step of the handshake
        self._incomplete: Recent[bool] = Recent()  # requests that lack a required key of `_meta`
        self._versions: Recent[object] = Recent()

    def check(self, message: Message, conversation: Conversation) -> None:
        if message.method == "initialize":
            self._follow_handshake(message)
        elif message.method == "notifications/initialized":
            if self._awaited == "the result of initialize" and conversation.shows_answers_to(
                message
            ):
                message.warn("lifecycle", "/method", "it comes before the result of initialize.")
            self._awaited = None
        elif message.stateless:
            self._check_per_request(message)
        elif message.kind == "request" and message.method != "ping" and self._awaited:
            text = f"only pings are expected before {self._awaited}."
            message.warn("lifecycle", "/method", text)

    def _follow_handshake(self, message: Message) -> None:
        if message.kind == "request":
            self._awaited = "the result of initialize"
            if message.at:
                message.error("batch", "", "initialize may not be part of a batch.")
        elif message.kind == "result" and self._awaited:
            self._awaited = "notifications/initialized"

    def _check_per_request(self, message: Message) -> None:
        if (exchange := message.exchange) is None:
            return
        if message.kind == "request":
            version = message.meta("protocolVersion")
            self._versions.put(exchange, handle(version))
            if message.sure and (version is None or message.meta("clientCapabilities") is None):
                self._incomplete.put(exchange, True)
            return
        version = self._versions.pop(exchange)
        code = message.body.get("code") if message.kind == "error" else None
        if self._incomplete.pop(exchange) and code != _INVALID_PARAMS:
            # A server of both eras may take such a request for one of the older.
            text = f"the request on line {exchange.line} lacks a required key of _meta"
            message.warn("negotiation", message.path, f"{text}, which calls for error -32602.")
        elif code == _UNSUPPORTED_VERSION and type(version) is str:
            requested = dig(message.body, "data", "requested")
            if type(requested) is str and requested != version:
                text = f"the request on line {exchange.line} named {shown(version)}."
                message.warn("negotiation", "/error/data/requested", text)
