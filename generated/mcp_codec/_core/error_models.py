# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The models of an error response. They come before `types`, since the errors return them."""

from __future__ import annotations

from typing import Any, Literal, TypeAlias

from .model import Model


class Error(Model, kw_only=True):
    """Why a request failed: a numeric code, a short message and perhaps further data.

    In every revision.
    """

    code: int
    """Any integer. `ErrorCode` names those that the protocol defines."""
    message: str
    data: Any = None
    """Any JSON value. `NULL` is an explicit null."""


class ErrorResponse(Model, kw_only=True):
    """An answer saying that a request failed. It has no id when the request's own could not be
    read.

    In every revision.
    """

    jsonrpc: Literal["2.0"] = "2.0"
    id: str | int | None = None
    error: Error


ErrorObject: TypeAlias = Error
"""The same under a name that no spec chooses."""
