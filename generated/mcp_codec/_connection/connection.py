# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""`Connection`: the state of one conversation, with no I/O."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache, partial

from .. import types
from .._codec.codec import PEER, AllowLoss, Codec, Limits, Role, check_option, extension_ids
from .._core.context import shown
from .._core.errors import Note
from .._core.model import Model
from .._revisions import EXTENSIONS, REVISIONS
from .capabilities import Gates
from .negotiation import Negotiation
from .open_requests import OpenRequests
from .receiver import Receiver
from .sender import Sender


class Connection:
    """One side of a conversation with one peer: frames in, typed messages out, and back.

    It negotiates one of `revisions`, pairs responses with requests, and refuses to send what the
    peer did not declare. The other options are those of `Codec`. A call that raises changes
    nothing. Unlike a codec it has state, so calls from several threads need a lock.
    """

    __slots__ = ("_gates", "_negotiation", "_receiver", "_sender")

    def __init__(
        self,
        role: Role,
        *,
        revisions: Iterable[str] = REVISIONS,
        allow_loss: AllowLoss = "hints",
        strict: bool = False,
        extensions: Iterable[str] = (),
        limits: Limits = Limits(),  # noqa: B008 (it is frozen)
    ) -> None:
        check_option("role", role, PEER)
        check_option("allow_loss", allow_loss, ("none", "hints", "content"))
        check_option("strict", strict, (False, True))
        if not isinstance(limits, Limits):
            raise ValueError(f"limits is a Limits, not {shown(limits)}")
        make_codec = partial(_codec, role, allow_loss, strict, extension_ids(extensions), limits)
        self._negotiation = Negotiation(role, _oldest_first(revisions), make_codec)
        self._gates = Gates(role, PEER[role])
        incoming = OpenRequests(limits.max_open_requests)
        outgoing = OpenRequests(limits.max_open_requests)
        self._receiver = Receiver(self._negotiation, incoming, outgoing)
        self._sender = Sender(self._negotiation, self._gates, incoming, outgoing)

    @property
    def revision(self) -> str | None:
        """The revision of the client's latest request, or `None` while that is undecided.

        On a server that has just received `initialize`, it is the one to answer with.
        """
        negotiation = self._negotiation
        return negotiation.current.codec.revision if negotiation.decided else None

    @property
    def peer_capabilities(self) -> types.ClientCapabilities | types.ServerCapabilities | None:
        """What the peer has declared at `revision`, or `None` while that is unknown."""
        return self._negotiation.current.peer

    def __repr__(self) -> str:
        return f"<Connection of a {self._negotiation.role} at {self.revision or 'no revision yet'}>"

    def receive(self, data: bytes | str, *, notes: list[Note] | None = None) -> types.Message:
        """Read one frame from the peer. Each repair is appended to `notes`."""
        made: list[Note] | None = None if notes is None else []
        message: types.Message = self._receiver.receive(data, made)
        if notes is not None and made:
            notes += made
        return message

    def send(self, message: types.Message, *, notes: list[Note] | None = None) -> bytes:
        """Write one frame for the peer. A response goes out in its request's revision."""
        if notes is None:
            return self._sender.send(message, None)
        made: list[Note] = []
        data = self._sender.send(message, made)
        notes += made
        return data

    def supports(self, feature: type[Model] | str, member: str | None = None) -> bool:
        """Whether `revision` has the feature, and the peer has declared what sending it needs.

        While the revision is undecided, whether every one of the connection's has it.
        """
        negotiation = self._negotiation
        if not negotiation.decided:
            codecs = map(negotiation.codec, negotiation.revisions)
            return all(codec.supports(feature, member) for codec in codecs)
        terms = negotiation.current
        return terms.codec.supports(feature, member) and self._gates.allow(feature, member, terms)


def _oldest_first(revisions: Iterable[str]) -> tuple[str, ...]:
    if isinstance(revisions, str):
        raise ValueError(f"revisions is a list of names; write [{shown(revisions)}]")
    names = list(revisions)
    if not names:
        raise ValueError("revisions is empty; name at least one")
    for name in names:
        check_option("a revision", name, REVISIONS)
    return tuple(name for name in REVISIONS if name in names)


@lru_cache(maxsize=256)
def _codec(
    role: Role,
    allow_loss: AllowLoss,
    strict: bool,
    extensions: tuple[str, ...],
    limits: Limits,
    revision: str,
) -> Codec:
    """Codecs are immutable, so a gateway's connections share them."""
    hosted = [identifier for identifier in extensions if revision in EXTENSIONS[identifier]]
    return Codec(
        revision, role, allow_loss=allow_loss, strict=strict, extensions=hosted, limits=limits
    )
