# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The pages of a list: where their cursors come from, and the cache scope that they share."""

from collections.abc import Hashable
from typing import NamedTuple

from ..._core.context import shown
from ..conversation import Conversation
from ..message import Message
from ..revisions import methods_of
from ..values import Recent, handle


class _Page(NamedTuple):
    line: int
    scopes: frozenset[Hashable]  # several, where lists of different scopes gave the same cursor


class Paging:
    def __init__(self) -> None:
        self._pages: Recent[_Page] = Recent()  # by method and the cursor that they give
        self._before: Recent[_Page] = Recent()  # by the exchange that asks for the next

    def check(self, message: Message, conversation: Conversation) -> None:
        if not message.method.endswith("/list") or message.method not in methods_of(
            message.revision
        ):
            return
        if message.kind == "request":
            self._check_cursor(message, conversation)
            return
        before = self._before.pop(message.exchange)
        scope = handle(message.body.get("cacheScope")) if message.stateless else None
        if before and scope and None not in before.scopes and scope not in before.scopes:
            text = f"all pages of a list share one scope, and that on line {before.line} differs."
            message.error("caching", "/result/cacheScope", text)
        # The empty string is a cursor like any other.
        if type(cursor := message.body.get("nextCursor")) is str:
            key = message.method, handle(cursor)
            scopes = known.scopes if (known := self._pages.get(key)) else frozenset()
            valid = scope if scope in ("public", "private") else None
            self._pages.put(key, _Page(message.line, scopes | {valid}))

    def _check_cursor(self, message: Message, conversation: Conversation) -> None:
        if type(cursor := message.body.get("cursor")) is not str:
            return
        if page := self._pages.get((message.method, handle(cursor))):
            self._before.put(message.exchange, page)
        elif conversation.shows_all_from(None) and not self._pages.forgot:
            text = f"no page of {message.method} in the log gave the cursor {shown(cursor)}."
            message.warn("cursor", "/params/cursor", text)
