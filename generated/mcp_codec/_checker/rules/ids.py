# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Ids and progress tokens, and the responses and notifications that name them."""

from collections.abc import Hashable

from msgspec.structs import replace

from ..._codec.blame import INVALID_PARAMS, METHOD_NOT_FOUND, PARSE_ERROR
from ..._codec.options import PEER
from ..._facts import META_PROGRESS_TOKEN
from ..._rules.payloads.outlines import methods_of
from .kit import Exchange, Message, Session, Table, handle, methods, rule, shown


@rule("request")
def check_reuse(message: Message, session: Session) -> None:
    if not (own := message.exchange) or own.id is None:
        return
    sender = message.sender
    is_used = sender and not message.has("ids-reusable") and not _is_new(own.id, sender, session)
    if not (own.is_repeat or is_used):
        return
    earlier = session.exchanges(sender, identifier := message.frame["id"])[:-1]
    if is_used and identifier == session.counted_before.get(sender or "", range(-1)).stop:
        session.overlapping = message.tentative = True  # That connection may be going on.
    if rivals := [other for other in earlier if other.open and other.session is session]:
        is_open = (last := rivals[-1]).sender == sender and session.shows_answers_to(sender)
        # HTTP may have refused the same request with no frame, which the log would not show.
        last.bounced = (last.method, last.params) == (own.method, own.params)
        is_retry = last.bounced and (message.status is not None or not session.lossless)
        proven = not is_retry and (is_open or bool(is_used and message.sure))
        message.error("id-reused", "/id", f"{last} has this id, and no answer yet.", when=proven)
        if last.bounced and message.findings[-1].severity == "error":
            last.repeat = own.repeat = own
    elif is_used and not any(other.bounced for other in earlier):
        text = f"the {sender} has used the id {shown(identifier)} before."
        message.error("id-reused", "/id", text, when=message.sure)


def _is_new(identifier: Hashable, sender: str, session: Session) -> bool:
    """Most senders count, so one run of integers stands for any number of ids."""
    run, others = session.counted.get(sender), session.tables["ids"]
    if (run and type(identifier) is int and identifier in run) or others.get((sender, identifier)):
        return False
    if type(identifier) is int and (not run or identifier == run.stop):
        session.counted[sender] = range(run.start if run else identifier, identifier + 1)
    else:
        others.put((sender, identifier), True)
    return True


@rule("result error")
def check_stray_response(message: Message, session: Session) -> None:
    if (asked := message.exchange) and asked.repeat:  # Only a second answer shows it was no retry.
        severity, said = "warning" if asked is asked.repeat else "error", asked.repeat.findings
        said[:] = [replace(f, severity=severity) if f.code == "id-reused" else f for f in said]
    if asked or handle(identifier := message.frame.get("id")) is None:
        return
    asker = message.sender and PEER[message.sender]
    proven = session.shows_all_from(asker)
    earlier = [e for e in session.exchanges(asker, identifier) if e.answered and not e.stale]
    if earlier and not any(e.doubtful for e in earlier):
        text = f"{earlier[-1]} has been answered already."
        may_be_retry = message.sender == "client" and message.status is not None
        message.error("stray-response", "/id", text, when=proven and not may_be_retry)
    elif not earlier and (proven or (asker or "client") in session.speakers):
        text = f"no request in the log has the id {shown(identifier)}."
        message.error("stray-response", "/id", text, when=proven)


@rule("error")
def check_null_id(message: Message, session: Session) -> None:
    asker, asked = PEER[message.sender or "server"], session.latest
    is_explained = session.garbled or not session.lossless or asker not in session.speakers
    if message.frame.get("id") is not None or is_explained:
        return
    code, over_http = message.body.get("code"), (message.status or 0) >= 400
    # Any other code may be the transport's, which may refuse a frame unread.
    proven = code in (METHOD_NOT_FOUND, INVALID_PARAMS) and session.whole and not over_http
    if asked and asked.sender in (asker, None) and not (asked.answered or asked.cancelled):
        asked.cancelled = asked.bounced = True  # Its sender may well try again.
        text = f"{asked} has a readable id, which its answer must repeat."
        message.error("null-id", "/id", text, when=proven)
    elif code != PARSE_ERROR and not over_http:
        text = "it names no request, and no frame was unreadable. A notification gets no answer."
        message.error("null-id", "/id", text, when=proven and "id" in message.frame)


@rule("notification", methods.CANCELLED)
def check_cancellation(message: Message, session: Session) -> None:
    identifier, path = message.body.get("requestId"), "/params/requestId"
    if handle(identifier) is None:
        return
    listens = any(e.method == methods.LISTEN for e in session.exchanges("client", identifier))
    by_server = (message.stateless or listens) and message.sender == "server"
    asker = "client" if by_server else message.sender
    if not (named := session.exchanges(asker, identifier)):
        text = f"the {asker or 'sender'} has no request with the id {shown(identifier)} in the log."
        message.error("cancellation", path, text, when=session.shows_all_from(asker))
        return
    target = ([exchange for exchange in named if not exchange.answered] or named)[-1]
    # With no sender named, the other side's request of the same id may be meant.
    certain = len(named) == 1 and (asker is not None or session.shows_all_from(None))
    if by_server and target.method != methods.LISTEN:
        text = f"a server may cancel only a {methods.LISTEN}."
        message.error("cancellation", path, text, when=message.sure)
        return
    if target.method == methods.HANDSHAKE:
        message.error("cancellation", path, f"{target.method} cannot be cancelled.", when=certain)
    elif "task" in target.params and methods.TASK_RESULT in methods_of(target.revision):
        text = f"a task is cancelled by {methods.TASK_CANCEL}."
        message.error("cancellation", path, text, when=certain and message.sure)
    elif target.answered and not by_server:
        text = f"{target} is answered already; the two may have crossed."
        message.warn("cancellation", path, text)
    target.cancelled = True


@rule("request")
def issue_token(message: Message, session: Session) -> None:
    name = message.meta.get(META_PROGRESS_TOKEN)
    if name is None or (name := handle(name)) is None or not message.exchange:
        return
    tokens: Table[Exchange] = session.tables["tokens"]
    if (earlier := tokens.get((message.sender, name))) and earlier.open and message.sender:
        text = f"the open request on line {earlier.line} has this token too."
        proven = session.shows_answers_to(message.sender)
        message.error("progress-token", f"/params/_meta/{META_PROGRESS_TOKEN}", text, when=proven)
    tokens.put((message.sender, name), message.exchange, message.exchange.size)


@rule("notification", methods.PROGRESS)
def check_progress(message: Message, session: Session) -> None:
    value, path = message.body.get("progressToken"), "/params/progressToken"
    if (name := handle(value)) is None:
        return
    tokens: Table[Exchange] = session.tables["tokens"]
    asker = message.sender and PEER[message.sender]
    sides = (asker, None) if asker else (*PEER, None)
    known = [token for side in sides if (token := tokens.get((side, name)))]
    live = [token for token in known if not token.answered or token.in_task]
    proven = not live and session.shows_all_from(asker) and not tokens.forgot
    if not known:
        if proven or (asker or "client") in session.speakers:
            text = f"no request in the log has the token {shown(value)}."
            message.error("progress-token", path, text, when=proven)
    elif not live:
        text = f"{known[0]} is complete, so progress stops."
        certain = session.lossless and not known[0].doubtful
        message.error("progress-token", path, text, when=proven or (certain and bool(asker)))
    elif len(live) == 1 and type(progress := message.body.get("progress")) in (int, float):
        token = live[0]
        if token.progress is not None and progress <= token.progress:
            text = f"progress must rise, but {shown(progress)} follows {shown(token.progress)}."
            message.error("progress-order", "/params/progress", text, when=session.lossless)
        token.progress = progress
