"""Reads and writes one model outside a frame, or inside plain data."""

from collections.abc import Hashable, Mapping
from typing import Any

from .. import types
from .._core.context import Context, Converter, Path, context_of
from .._core.faults import Fault, Refusal, expected, unwritable
from .._core.kinds import FaultKind
from .._core.model import Model
from .._core.notes import note
from .._revisions import EXTENSION_MODULES, EXTENSIONS, REVISIONS
from .tables import Tables

_ROOT = __name__.removesuffix("_codec.values")


def read_value(tables: Tables, kind: object, obj: Any, at: Context) -> Any:
    if not isinstance(kind, Hashable):
        kind = None
    if kind in tables.readers:
        return tables.readers[kind](obj, at)
    if kind is types.Response or kind is types.Batch:
        raise Fault(at, "a whole frame depends on what it answers.", "Read it with from_json().")
    name = getattr(kind, "__name__", "this type")
    read = at.any_revision().readers.get(kind)
    if read is None:
        raise Fault(at, f"this codec cannot load {name}.", "Pass a model or union of its `types`.")
    if not at.tolerant:
        advice = f"Check codec.supports({name}) first."
        raise Refusal(at, f"{at.revision} has no {name}.", advice, FaultKind.OTHER_REVISION)
    note(at, "other-revision", f"{at.revision} has no {name}; read all the same.")
    return read(obj, at)


def write_value(tables: Tables, value: Any, at: Path) -> Any:
    if write := _writer_of(value, tables.writers):
        return write(value, at)
    if lacks_extension(tables, value):
        raise needs_extension(value, at)
    context = context_of(at)
    if not isinstance(value, Model) or tables is context.any_revision():
        raise expected("a model of mcp_codec.types", value, at)
    name = type(value).__name__
    raise unwritable(
        at, f"{context.revision} has no {name}.", f"Check codec.supports({name}) first."
    )


def write_in_data(tables: Tables, model: Model, at: Path) -> Any:
    """Any JSON may stand there, so a model that only other revisions have is no fault."""
    widest: Any = tables if _writer_of(model, tables.writers) else context_of(at).any_revision()
    return write_value(widest, model, at)


def _writer_of(value: object, writers: Mapping[type[Model], Converter]) -> Converter | None:
    return next((writers[kind] for kind in type(value).__mro__ if kind in writers), None)


def extension_of(value: object) -> str | None:
    """The id of the extension that defines `value`, if it is a class, or else its class."""
    kind = value if isinstance(value, type) else type(value)
    return EXTENSION_MODULES.get(kind.__module__.removeprefix(_ROOT))


def lacks_extension(tables: Tables, value: object) -> bool:
    """An extension that is on may still lack one of its classes at this revision."""
    identifier = None if type(value) in tables.writers else extension_of(value)
    return identifier is not None and identifier not in map(extension_of, tables.writers)


def class_name(kind: type) -> str:
    """With its module for an extension's class, since the core may have one of that name."""
    module = kind.__module__.removeprefix(_ROOT)
    return f"{module}.{kind.__name__}" if module in EXTENSION_MODULES else kind.__name__


def needs_extension(value: object, at: Path) -> Refusal:
    cause = (
        f"{type(value).__name__} belongs to an extension that this codec for "
        f"{context_of(at).revision} does not have."
    )
    identifier = extension_of(value) or ""
    hosts = [revision for revision in REVISIONS if revision in EXTENSIONS[identifier]]
    advice = f'Pass extensions=["{identifier}"].'
    if context_of(at).revision not in hosts:
        advice = f"It runs only on {', '.join(hosts)}."
    return unwritable(at, cause, advice, FaultKind.NEEDS_EXTENSION)
