"""Runs one call with the accelerator and without it, and requires the same of both."""

from collections import Counter
from importlib import import_module

from msgspec import Struct

import mcp_codec


class BothPaths:
    """`handled` and `seen` count the calls that C answered, and all calls, by "read" and "write"."""

    def __init__(self, revision, role, package=mcp_codec, **options):
        self.handled, self.seen, self._package = Counter(), Counter(), package
        self._python, self._native = (package.Codec(revision, role, **options) for _ in range(2))
        # Engines of their own, since those of a codec are shared.
        engines = import_module(f"{package.__name__}._codec.engine")
        settings = self._python._engine.options
        self._python._engine = engines.Engine(revision, settings)
        self._native._engine = native = engines.AcceleratedEngine(revision, settings)
        self.methods = native.tables.methods
        native.read_plain = self._counted("read", native.read_plain)
        native.write_plain = self._counted("write", native.write_plain)

    def decode(self, data, answers=None):
        """The message, or the error."""
        self.seen["read"] += 1
        return self._same(self._package.Codec.decode, data, answers)

    def encode(self, message, answers=None):
        self.seen["write"] += 1
        return self._same(self._package.Codec.encode, message, answers)

    def _counted(self, direction, call):
        def counted(value, answers):
            result = call(value, answers)
            self.handled[direction] += result is not None
            return result

        return counted

    def _same(self, call, value, answers):
        (expected, notes), (found, found_notes) = (
            self._outcome(call, codec, value, answers) for codec in (self._python, self._native)
        )
        assert exactly(found) == exactly(expected), (value, answers)
        assert repr(found) == repr(expected)  # which leaves out a default only if it is that object
        assert found_notes == notes
        return found

    def _outcome(self, call, codec, value, answers):
        notes = []
        try:
            return call(codec, value, answers=answers, notes=notes), notes
        except self._package.CodecError as error:
            return error, notes


def exactly(value):
    """All that a caller could tell apart: `==` takes True for 1, and ignores the order of keys."""
    if isinstance(value, Struct):
        parts = [exactly(getattr(value, name)) for name in value.__struct_fields__]
    elif isinstance(value, dict):
        parts = [(key, exactly(member)) for key, member in value.items()]
    elif isinstance(value, list):
        parts = list(map(exactly, value))
    elif isinstance(value, Exception):
        parts = [str(value), value.path, value.kind, getattr(value, "code", None)]
    else:
        parts = repr(value)
    return type(value), parts
