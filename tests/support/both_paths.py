"""Runs one call with the accelerator and without it, and requires the same of both."""

from collections import Counter

from mcp_codec import CodecError, types
from mcp_codec._codec.engine import Engine
from mcp_codec._codec.options import Options


class BothPaths:
    """`handled` and `seen` count the calls that C answered, and all calls, by "read" and "write"."""

    def __init__(self, revision, role, **options):
        self.handled, self.seen = Counter(), Counter()
        self._python = Engine(revision, Options(role, **options), accelerated=False)
        self._native = native = Engine(revision, Options(role, **options))
        native.read_plain = self._counted("read", native.read_plain)
        native.write_plain = self._counted("write", native.write_plain)

    def decode(self, data, answers=None):
        """The message, or the error."""
        self.seen["read"] += 1
        return self._same(Engine.decode, data, answers)

    def encode(self, message, answers=None):
        self.seen["write"] += 1
        return self._same(Engine.encode, message, answers)

    def _counted(self, direction, call):
        def counted(value, answers):
            result = call(value, answers)
            self.handled[direction] += result is not None
            return result

        return counted

    def _same(self, call, value, answers):
        (expected, notes), (found, found_notes) = (
            _outcome(call, engine, value, answers) for engine in (self._python, self._native)
        )
        assert exactly(found) == exactly(expected), (value, answers)
        assert repr(found) == repr(expected)  # which leaves out a default only if it is that object
        assert found_notes == notes
        return found


def _outcome(call, engine, value, answers):
    notes = []
    try:
        return call(engine, value, answers, notes), notes
    except CodecError as error:
        return error, notes


def exactly(value):
    """All that a caller could tell apart: `==` takes True for 1, and ignores the order of keys."""
    if isinstance(value, types.Model):
        parts = [exactly(getattr(value, name)) for name in value.__struct_fields__]
    elif isinstance(value, dict):
        parts = [(key, exactly(member)) for key, member in value.items()]
    elif isinstance(value, list):
        parts = list(map(exactly, value))
    elif isinstance(value, CodecError):
        parts = [str(value), value.path, value.kind, getattr(value, "code", None)]
    else:
        parts = repr(value)
    return type(value), parts
