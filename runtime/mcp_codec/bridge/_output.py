"""What one call of a bridge gives its caller."""

from typing import Literal

from msgspec import Struct

from .._core.errors import Note
from ..types import RequestId


class Frame(Struct, frozen=True):
    """One frame to send. `data` has no newline in it."""

    to: Literal["client", "server"]
    data: bytes
    about: RequestId | None = None
    """The call that it belongs to, by the id that the call has on that side."""
    answers: tuple[RequestId, ...] = ()
    """The requests that it answers: several, if it is a batch."""


class Output:
    def __init__(self) -> None:
        self.frames: list[Frame] = []
        self.notes: list[Note] | None = None

    def take(self) -> list[Frame]:
        frames, self.frames, self.notes = self.frames, [], None
        return frames

    def note(self, code: str, message: str, path: str = "") -> None:
        if self.notes is not None:
            self.notes.append(Note(path, code, message))

    def scratch(self) -> list[Note] | None:
        """A list for a connection's notes, if the caller wants them."""
        return None if self.notes is None else []

    def add(self, where: str, notes: list[Note] | None) -> None:
        for note in notes or ():
            self.note(note.code, f"{where}: {note.message}", note.path)
