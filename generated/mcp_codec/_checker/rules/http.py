# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Headers and statuses, against the frames that they come with."""

from ..._facts import HTTP_STATUSES
from ..._rules.eras import NEW_ERA_ERRORS
from ...http import header_faults
from ...http._fields import EVENT_STREAM, JSON, accepts
from ..conversation import Conversation
from ..entries import Entry, Post
from .kit import Message, Session, methods
from .listings import listed


def check_response(message: Message, post: Post, session: Session) -> None:
    if message.kind != "error" or not (asked := message.exchange):
        return
    asked.bounced |= post.status in (401, 403)
    allowed = HTTP_STATUSES.get(code, ()) if type(code := message.body.get("code")) is int else ()
    is_its_own = post.status and (not post.sent or post.sent.exchange is asked)
    if is_its_own and allowed and post.status not in allowed and message.has("error-statuses"):
        text = f"error {code} comes with the status {allowed[0]}, not {post.status}."
        proven = message.sure and (session.answers_new or code in NEW_ERA_ERRORS)
        message.error("http-status", "/error/code", text, when=proven)


def check_request(message: Message, post: Post, session: Session) -> None:
    post.sent = message
    tool = listed(message.body, session) if message.method == methods.CALL_TOOL else None
    agreed = message.revision if message.sure else None
    # Before the headers mirrored the body, the version only SHOULD be the agreed one.
    binds = message.sure and message.has("mirrored-headers")
    for fault in header_faults(post.headers, message.frame, agreed, tools=tool and tool.headers):
        if fault.kind != "missing" or post.is_whole:
            proven = binds or (message.sure and fault.kind == "missing")
            message.error("http-header", fault.path, fault.cause, when=proven)
    accept = post.headers.get("accept", "" if post.is_whole else "*/*")
    if _is_streamable(message, post) and not all(accepts(accept, t) for t in (JSON, EVENT_STREAM)):
        text = f"the header accept must list both {JSON} and {EVENT_STREAM}."
        message.error("http-header", "", text, when="accept" in post.headers)


def _is_streamable(message: Message, post: Post) -> bool:
    """Peers of any revision may still use the transport that came before Streamable HTTP."""
    is_shown = post.session or EVENT_STREAM in post.headers.get("accept", "")
    return bool(is_shown or (message.sure and message.stateless))


def check_status(entry: Entry, conversation: Conversation) -> list[Message]:
    if not (entry.part == "status" and (post := entry.post) and (sent := post.sent)):
        return []
    report = Message(None, entry.line, revision=sent.revision, sure=False, foreign=sent.foreign)
    if not 200 <= post.status < 300:
        if sent.kind == "request" and sent.exchange:
            sent.exchange.bounced = True
            conversation.refuse(sent.exchange)
        elif sent.exchange:
            sent.exchange.answered = False  # The answer may be sent again.
    elif sent.kind != "request" and not sent.at and post.status != 202:
        text = f"a POST that holds no request is accepted with 202, not {post.status}."
        report.error("http-status", "", text, when=_is_streamable(sent, post))
    return [report]
