# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""What all models have in common."""

import enum
from typing import Any, Final, Literal

from msgspec import Struct

JsonObject = dict[str, Any]


class Null(enum.Enum):
    """The type of `NULL`."""

    NULL = "null"

    def __bool__(self) -> Literal[False]:
        return False

    def __repr__(self) -> str:
        return "NULL"


NULL: Final = Null.NULL
"""An explicit null in an optional member, where `None` means that the member is absent."""


class Model(Struct, kw_only=True, repr_omit_defaults=True):
    """The base of every model. `extra` holds the members that no revision declares."""

    extra: dict[str, Any] = {}
