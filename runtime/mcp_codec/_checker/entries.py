"""What a log is made of, once its format is left behind."""

from collections.abc import Callable
from typing import Any, Final, Literal

from msgspec import Struct

from .._codec.options import Role
from .._facts import methods
from .message import Finding, Message, Severity

NO_FRAME: Final = object()

# A "body" is the whole of a response. A "stream" is one that the log shows out of its order.
Part = Literal["", "request", "status", "body", "event", "stream"]


class Post(Struct):
    """An HTTP request and its response, as far as the log shows them."""

    headers: dict[str, str]  # the request's, in lower case
    is_whole: bool = False  # a header that `headers` lacks was not sent
    session: str = ""
    status: int = 0
    sent: Message | None = None  # the last message in the request's body


class Entry(Struct, gc=False):
    """A frame, the status of an HTTP response, or something wrong in the place of a frame."""

    line: int
    frame: Any = NO_FRAME
    sender: Role | None = None
    prefix: str = ""  # the log's own words about it
    stream: str = ""  # the log's name for its connection
    size: int = 0  # of the JSON in which it stands
    wrapped: bool = False  # it stood in a quoted string or in a program's own record
    lost: bool = False  # it stands for a frame that cannot be read
    doubtful: bool = False  # it may be another connection's, or out of its order
    post: Post | None = None
    part: Part = ""  # of `post`
    findings: tuple[Finding, ...] = ()

    @property
    def is_handshake(self) -> bool:
        return type(self.frame) is dict and self.frame.get("method") == methods.HANDSHAKE


# The entries in a text that stands on this line of the log. Is it the text as it was sent?
Rescan = Callable[[str, int, bool], list[Entry]]


def fault(line: int, severity: Severity, code: str, cause: str, *, lost: bool = True) -> Entry:
    return Entry(line, lost=lost, findings=(Finding(line, severity, code, "", cause),))
