# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Completes the `_meta` of a client's request, where each request has to describe its client."""

from .. import types
from .._codec.codec import Codec
from .._core.context import pointer
from .._core.data import plain_copy
from .._core.errors import Note
from .._core.model import JsonObject
from .negotiation import CAPABILITIES, CLIENT_INFO, VERSION
from .routing import in_meta


class Stamp:
    """A request that gives capabilities speaks for itself. Any other gets the last ones given."""

    __slots__ = ("_codec", "_identity", "_remembered")

    def __init__(self, request: types.Request, codec: Codec, identity: JsonObject) -> None:
        self._codec = codec
        self._identity = identity
        given = in_meta(request, "client_capabilities", CAPABILITIES) is not None
        self._remembered = {} if given else identity

    def apply(self, frame: JsonObject) -> None:
        meta = frame["params"]["_meta"]
        meta[VERSION] = self._codec.revision
        for key, value in self._remembered.items():
            if not meta.get(key):
                meta[key] = value

    def correct(self, notes: list[Note] | None) -> None:
        at = ((self._codec._writing, "params"), "_meta")
        if notes and CAPABILITIES in self._remembered:
            # The writer's empty capabilities did not go out after all.
            filled = (pointer((at, CAPABILITIES)), "filled")
            notes[:] = [note for note in notes if (note.path, note.code) != filled]

    def remember(self, frame: JsonObject) -> None:
        meta = frame["params"]["_meta"]
        for key in (CAPABILITIES, CLIENT_INFO):
            if key not in meta:
                self._identity.pop(key, None)
            elif meta[key] != self._identity.get(key):
                # A frame shares its free-form parts with the caller, who may change them.
                self._identity[key] = plain_copy(meta[key], self._codec._writing)
