"""Completes the `_meta` of a client's request, where each request has to describe its client."""

from typing import Final

from . import types
from ._codec import Codec
from ._context import pointer
from ._errors import Note
from ._model import JsonObject
from ._negotiation import CAPABILITIES, CLIENT_INFO, VERSION
from ._routing import in_meta

_IDENTITY: Final = (CAPABILITIES, CLIENT_INFO)


class Stamp:
    """A request that gives capabilities speaks for itself. Any other gets the last ones given."""

    __slots__ = ("_codec", "_is_custom", "_remembered")

    def __init__(self, request: types.Request, codec: Codec, identity: JsonObject) -> None:
        self._codec = codec
        self._is_custom = isinstance(request, types.CustomRequest)
        given = in_meta(request, "client_capabilities", CAPABILITIES) is not None
        self._remembered = {} if given else identity

    def apply(self, frame: JsonObject) -> None:
        if self._is_custom:
            # These params are the caller's own dict, to which the writer has added nothing.
            params = frame.get("params", {})
            meta = params.get("_meta", {})
            if type(meta) is not dict:
                return
            meta = {CAPABILITIES: {}, **meta, VERSION: self._codec.revision}
            frame["params"] = {**params, "_meta": meta}
        meta = frame["params"]["_meta"]
        meta[VERSION] = self._codec.revision
        for key, value in self._remembered.items():
            if not meta.get(key):
                meta[key] = value

    def check(self, frame: JsonObject, notes: list[Note] | None) -> None:
        at = ((self._codec._writing, "params"), "_meta")
        if self._is_custom:
            self._codec._tables.readers[types.RequestMetaObject](frame["params"]["_meta"], at)
        if notes and CAPABILITIES in self._remembered:
            # The writer's empty capabilities did not go out after all.
            filled = (pointer((at, CAPABILITIES)), "filled")
            notes[:] = [note for note in notes if (note.path, note.code) != filled]

    def identity(self, frame: JsonObject) -> JsonObject:
        meta = frame["params"]["_meta"]
        return {key: meta[key] for key in _IDENTITY if key in meta}
