"""What a client says about itself in each request, where there is no handshake."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from .. import types
from .._codec.engine import Engine
from .._codec.tables import ANY_REVISION, load_tables
from .._codec.values import read_value
from .._core.data import json_value
from .._core.json_text import quick_dumps
from .._core.model import JsonObject, Model
from .._facts import META_CAPABILITIES, META_CLIENT_INFO, META_VERSION, Capability
from .._rules.access import FIELD_NAMES, member


class Identity:
    """A request that gives capabilities speaks for itself. Any other gets the last ones given.

    They are kept as they were given, not as they were written: another revision may have a place
    for what this one left out.
    """

    __slots__ = ("_digest", "capabilities", "info")

    def __init__(self) -> None:
        self.capabilities: Any = None
        self.info: Any = None
        self._digest = b""

    def lacking_in(self, meta: Any, revision: str) -> JsonObject:
        """What to put in `meta`. A writer fills in a version that is absent."""
        version = member(meta, META_VERSION)
        values: JsonObject = {}
        if isinstance(version, str) and version != revision:
            values[META_VERSION] = revision
        if member(meta, META_CAPABILITIES) is None:
            if self.capabilities is not None:
                values[META_CAPABILITIES] = self.capabilities
            if self.info is not None and member(meta, META_CLIENT_INFO) is None:
                values[META_CLIENT_INFO] = self.info
        return values

    def remember(self, capabilities: Any, info: Any, engine: Engine) -> None:
        """Both are valid, or `None`. They are copied, since the caller may change them."""
        if capabilities is None:
            if info is None:
                return
            capabilities = self.capabilities
        try:
            digest = quick_dumps((capabilities, info))
        except (TypeError, ValueError):
            digest = b""
        if not digest or digest != self._digest:
            self.capabilities = _kept(capabilities, types.ClientCapabilities, engine)
            self.info = _kept(info, types.Implementation, engine)
            self._digest = digest


def declaring(capabilities: Any, capability: Capability) -> Any:
    """A copy of a model or a dict that also declares `capability`."""
    if not capability:
        return {}
    key = capability[0]
    value = declaring(member(capabilities, key), capability[1:])
    if isinstance(capabilities, Model):
        return replace(capabilities, **{FIELD_NAMES.get(key, key): value})
    return {**(capabilities or {}), key: value}


def _kept(value: Any, kind: type[Model], engine: Engine) -> Any:
    if not isinstance(value, Mapping):
        return _copy(value)
    at = engine.writing
    return read_value(
        load_tables(ANY_REVISION, engine.extensions), kind, json_value(_copy(value), at), at
    )


def _copy(value: Any) -> Any:
    if isinstance(value, Model):
        return replace(value, **{n: _copy(getattr(value, n)) for n in value.__struct_fields__})
    if isinstance(value, Mapping):
        return {key: _copy(item) for key, item in value.items()}
    return list(map(_copy, value)) if isinstance(value, list | tuple) else value
