"""What a codec reports: errors, and notes on what it changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from ..types import ErrorResponse


class Note(Struct, frozen=True):
    """Something that was repaired, rewritten or dropped. `path` is a JSON pointer."""

    path: str
    code: str
    message: str


class CodecError(ValueError):
    """The base of every error. `path` is a JSON pointer into the frame."""

    def __init__(self, message: str, *, path: str = "", revision: str | None = None) -> None:
        super().__init__(message)
        self.path = path
        self.revision = revision


class DecodeError(CodecError):
    """A frame that cannot be read. `code` is JSON-RPC's, and `id` the frame's if it has one."""

    def __init__(
        self,
        message: str,
        *,
        path: str = "",
        revision: str | None = None,
        code: int = -32600,
        id: str | int | None = None,
        answer_due: bool = True,
        data: object = None,
    ) -> None:
        super().__init__(message, path=path, revision=revision)
        self.code = code
        self.id = id
        self._answer_due = answer_due
        self._data = data

    def to_response(self) -> ErrorResponse | None:
        """The error to send back, or `None` if the frame was not one that gets an answer."""
        from ..types import Error, ErrorResponse

        if not self._answer_due:
            return None
        error = Error(code=self.code, message=str(self), data=self._data)
        return ErrorResponse(id=self.id, error=error)


class LimitError(DecodeError):
    """A frame that is too large or too deeply nested to read."""


class EncodeError(CodecError):
    """A value that no revision can carry."""


class VersionError(EncodeError):
    """A value that is right, but that this revision cannot carry."""
