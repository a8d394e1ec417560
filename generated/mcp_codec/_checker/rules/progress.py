# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Progress tokens, and the notifications that name them."""

from dataclasses import dataclass
from typing import Any

from ..._codec.options import PEER
from ..._core.shown import shown
from ..._facts import META_PROGRESS_TOKEN, methods
from ..._rules.payloads.values import is_number
from ..memory import Table, handle
from ..message import Message
from ..session import Exchange, Session
from .registry import rule


@dataclass(slots=True)
class _Token:
    exchange: Exchange
    progress: Any = None


@rule("request")
def issue_token(message: Message, session: Session) -> None:
    name = handle(message.meta.get(META_PROGRESS_TOKEN)) if message.meta else None
    if name is None or not message.exchange:
        return
    tokens: Table[_Token] = session.tables["tokens"]
    if (earlier := tokens.get((message.sender, name))) and earlier.exchange.open and message.sender:
        text = f"the open request on line {earlier.exchange.line} has this token too."
        proven = session.shows_answers_to(message.sender)
        message.error("progress-token", f"/params/_meta/{META_PROGRESS_TOKEN}", text, when=proven)
    tokens.put((message.sender, name), _Token(message.exchange), message.exchange.size)


@rule("notification", methods.PROGRESS)
def check_progress(message: Message, session: Session) -> None:
    value, path = message.body.get("progressToken"), "/params/progressToken"
    if (name := handle(value)) is None:
        return
    tokens: Table[_Token] = session.tables["tokens"]
    asker = message.sender and PEER[message.sender]
    sides = (asker, None) if asker else (*PEER, None)
    known = [token for side in sides if (token := tokens.get((side, name)))]
    live = [token for token in known if not token.exchange.answered or token.exchange.in_task]
    proven = not live and session.shows_all_from(asker) and not tokens.forgot
    if not known:
        if proven or (asker or "client") in session.speakers:
            text = f"no request in the log has the token {shown(value)}."
            message.error("progress-token", path, text, when=proven)
    elif not live:
        text = f"the request on line {known[0].exchange.line} is complete, so progress stops."
        certain = session.lossless and not known[0].exchange.doubtful
        message.error("progress-token", path, text, when=proven or (certain and bool(asker)))
    elif len(live) == 1 and is_number(progress := message.body.get("progress")):
        token = live[0]
        if token.progress is not None and progress <= token.progress:
            text = f"progress must rise, but {shown(progress)} follows {shown(token.progress)}."
            message.error("progress-order", "/params/progress", text, when=session.lossless)
        token.progress = progress
