# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""`Codec`: the public face of one revision's readers and writers, for one role."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, Final, Literal, TypeVar, overload

from msgspec import Struct
from msgspec.structs import replace

from .. import types
from .._core.context import (
    CONTENT,
    HINT,
    REWRITE,
    Context,
    Fault,
    Path,
    Refusal,
    expected,
    pointer,
    shown,
)
from .._core.data import TooDeep, json_value
from .._core.errors import DecodeError, LimitError, Note
from .._core.json_text import (
    NumberTooLarge,
    dumps,
    loads,
    loads_noting_repeat,
    locate,
    quick_dumps,
    quick_loads,
)
from .._core.model import Model
from .._revisions import EXTENSIONS, REVISIONS, WIRE_NAMES
from .blame import Write, encode_error
from .frame_reader import PARSE_ERROR, TOO_DEEP, Answers, FrameReader
from .frame_writer import RESPONSE, FrameWriter, extension_of, needs_extension
from .tables import ANY_REVISION, Tables, load_tables

Role = Literal["client", "server"]
AllowLoss = Literal["none", "hints", "content"]

_M = TypeVar("_M", bound=Model)

PEER: Final[dict[str, Role]] = {"client": "server", "server": "client"}
_ALLOWED: Final = {"none": REWRITE, "hints": HINT, "content": CONTENT}


class Limits(Struct, frozen=True):
    """The largest frame that is read, and the most requests that a connection keeps open."""

    max_bytes: int = 64 << 20
    max_open_requests: int = 10_000

    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            if type(limit := getattr(self, name)) is not int or limit < 1:
                raise ValueError(f"{name} is a positive integer, not {shown(limit)}")


class Codec:
    """Reads what the peer of `role` sends at `revision`, and writes what `role` sends.

    `allow_loss` says what a writer may give up when the revision lacks something: `"none"`,
    `"hints"` such as icons, or also `"content"`, which then takes the nearest form. `strict`
    turns off every repair on reading. A codec is immutable, and safe to share between threads.
    """

    __slots__ = (
        "_allow_loss",
        "_extensions",
        "_limits",
        "_message_writers",
        "_quick_length",
        "_reader",
        "_reading",
        "_role",
        "_tables",
        "_writer",
        "_writing",
    )

    def __init__(
        self,
        revision: str,
        role: Role,
        *,
        allow_loss: AllowLoss = "hints",
        strict: bool = False,
        extensions: Iterable[str] = (),
        limits: Limits = Limits(),  # noqa: B008 (it is frozen)
    ) -> None:
        check_option("revision", revision, REVISIONS)
        check_option("role", role, PEER)
        check_option("allow_loss", allow_loss, _ALLOWED)
        check_option("strict", strict, (False, True))
        if not isinstance(limits, Limits):
            raise ValueError(f"limits is a Limits, not {shown(limits)}")
        self._extensions = extension_ids(extensions)
        for identifier in self._extensions:
            hosts = [name for name in EXTENSIONS[identifier] if name in REVISIONS]
            check_option(f"the revision for {identifier}", revision, hosts)
        self._role = role
        self._allow_loss = allow_loss
        self._limits = limits
        # A character takes at most four bytes, so short text needs no measuring.
        self._quick_length = -1 if strict else limits.max_bytes // 4
        self._tables = load_tables(revision, self._extensions)
        self._reader = _frame_reader(revision, self._extensions, role)
        self._writer = _frame_writer(revision, self._extensions, role)
        self._message_writers = self._writer.messages
        any_revision = partial(load_tables, ANY_REVISION, self._extensions)
        self._reading = Context(revision, not strict, 0, None, any_revision)
        self._writing = Context(revision, False, _ALLOWED[allow_loss], None, any_revision)

    @property
    def revision(self) -> str:
        return self._reading.revision

    @property
    def role(self) -> Role:
        return self._role

    @property
    def allow_loss(self) -> AllowLoss:
        return self._allow_loss

    @property
    def strict(self) -> bool:
        return not self._reading.tolerant

    @property
    def extensions(self) -> tuple[str, ...]:
        return self._extensions

    @property
    def limits(self) -> Limits:
        return self._limits

    def __repr__(self) -> str:
        return f"Codec({self.revision!r}, {self.role!r}, allow_loss={self.allow_loss!r})"

    def __reduce__(self) -> tuple[Callable[..., "Codec"], tuple[str, Role]]:
        names = ("allow_loss", "strict", "extensions", "limits")
        options = {name: getattr(self, name) for name in names}
        return partial(Codec, **options), (self.revision, self.role)

    def decode(
        self, data: bytes | str, *, answers: Answers = None, notes: list[Note] | None = None
    ) -> types.Message:
        """Read one frame.

        A result does not name its method, so `answers` does: as a string, or as a mapping from
        request id to method. Each repair is appended to `notes`.
        """
        try:
            obj = quick_loads(data) if len(data) <= self._quick_length else None
        except Exception:
            obj = None  # The careful way finds the same fault, and explains it.
        if obj is None:
            obj = self._parse(data)
        if notes is not None:
            return self._read(obj, answers, notes)
        message: types.Message = self._reader.read(obj, self._reading, answers)
        return message

    def from_json(
        self, obj: object, *, answers: Answers = None, notes: list[Note] | None = None
    ) -> types.Message:
        """`decode`, for JSON that is already parsed. The message shares users' data with `obj`."""
        try:
            obj = json_value(obj, self._reading)
        except Fault as fault:
            kind = LimitError if isinstance(fault, TooDeep) else DecodeError
            raise self._reader.error(fault, obj, self._reading, kind=kind) from None
        return self._read(obj, answers, notes)

    def encode(
        self, message: types.Message, *, answers: Answers = None, notes: list[Note] | None = None
    ) -> bytes:
        """Write one frame, with no newline in it.

        With `answers`, a result must be one that answers that method. Each rewrite and each loss
        is appended to `notes`.
        """
        if notes is None:
            try:
                if write := self._message_writers.get(type(message)):
                    return quick_dumps(write(message, self._writing))
                if type(message) is types.Response:
                    return quick_dumps(self._writer.write_response(message, self._writing, answers))
            except Exception:
                pass  # The careful way finds the same fault, and explains it.
        frame: bytes = self._write(partial(self._write_frame, answers), message, notes, dumps)
        return frame

    def to_json(
        self, message: types.Message, *, answers: Answers = None, notes: list[Note] | None = None
    ) -> Any:
        """`encode`, as dicts and lists. They share users' data with `message`."""
        return self._write(partial(self._write_frame, answers), message, notes)

    @overload
    def load(self, kind: type[_M], obj: object, *, notes: list[Note] | None = None) -> _M: ...

    @overload
    def load(self, kind: object, obj: object, *, notes: list[Note] | None = None) -> Any: ...

    def load(self, kind: object, obj: object, *, notes: list[Note] | None = None) -> Any:
        """Read one model, or a named union such as `ContentBlock`, outside a frame."""
        at = self._reading if notes is None else replace(self._reading, notes=[])
        try:
            value = _load(self._tables, kind, json_value(obj, at), at)
        except Fault as fault:
            error = LimitError if isinstance(fault, TooDeep) else DecodeError
            path = pointer(fault.at)
            raise error(fault.explain(), path=path, revision=at.revision, code=-32602) from None
        _hand_over(at, notes)
        return value

    def dump(self, value: Model, *, notes: list[Note] | None = None) -> Any:
        """Write one model outside a frame, as dicts and lists."""
        return self._write(self._write_value, value, notes)

    def supports(self, feature: type[Model] | str, member: str | None = None) -> bool:
        """Whether the revision has a method, a model, or a member by its Python or wire name."""
        if isinstance(feature, str):
            return any(method.name == feature for method in self._tables.methods)
        if not (isinstance(feature, type) and issubclass(feature, Model)):
            raise TypeError(f"supports takes a method's name or a model, not {shown(feature)}")
        if feature is types.Batch:
            return self._tables.no_batches is None and member in (None, "items")
        members = RESPONSE if feature is types.Response else self._tables.members.get(feature)
        if members is None or member is None:
            return members is not None
        return members.has(member) or any(map(members.has, WIRE_NAMES.get(member, ())))

    def _parse(self, data: bytes | str) -> Any:
        at = self._reading
        try:
            if len(data) > self._quick_length:
                self._check_size(data)
            if at.tolerant:
                return loads(data)
            obj, repeat = loads_noting_repeat(data)
        except LimitError:
            raise
        except RecursionError:
            raise self._past_a_limit(TOO_DEEP) from None
        except NumberTooLarge as error:
            raise self._past_a_limit(f"{error}. Send it as a string.") from None
        except (ValueError, TypeError, BufferError) as error:
            is_text = isinstance(data, bytes | bytearray | memoryview | str)
            cause = f"not JSON in UTF-8: {error}." if is_text else f"{shown(data)} is not text."
            fault = Fault(at, f"{cause} A frame at {at.revision} is one JSON value.")
            raise self._reader.error(fault, None, at, code=PARSE_ERROR) from None
        if repeat:
            holder, key = repeat
            cause = f"the member {shown(key)} appears twice, and parsers differ on which counts."
            fault = Fault((locate(obj, at, holder), key), f"{cause} Send it once.")
            raise self._reader.error(fault, obj, at)
        return obj

    def _check_size(self, data: bytes | str) -> None:
        size, most = len(data), self._limits.max_bytes
        if isinstance(data, str) and size <= most and not data.isascii():
            size = len(data.encode(errors="surrogatepass"))
        if size > most:
            advice = "Send less at a time, or raise Limits.max_bytes."
            raise self._past_a_limit(f"the frame is larger than {most} bytes. {advice}")

    def _past_a_limit(self, cause: str) -> DecodeError:
        return self._reader.error(Fault(self._reading, cause), None, self._reading, kind=LimitError)

    def _read(self, obj: Any, answers: Answers, notes: list[Note] | None) -> types.Message:
        at = self._reading if notes is None else replace(self._reading, notes=[])
        message: types.Message = self._reader.read(obj, at, answers)
        _hand_over(at, notes)
        return message

    def _write(
        self,
        write: Write,
        value: Any,
        notes: list[Note] | None,
        finish: Callable[[Any], Any] = lambda wire: wire,
    ) -> Any:
        at = self._writing if notes is None else replace(self._writing, notes=[])
        try:
            written = finish(write(value, at, at.revision))
        except Exception as failure:
            raise encode_error(failure, write, value, self._writing) from None
        _hand_over(at, notes)
        return written

    def _write_frame(self, answers: Answers, message: Any, at: Path, revision: str) -> Any:
        return _frame_writer(revision, self._extensions, self._role).write(message, at, answers)

    def _write_value(self, value: Any, at: Path, revision: str) -> Any:
        if isinstance(value, types.Response | types.Batch):
            return self._write_frame(None, value, at, revision)
        writers = load_tables(revision, self._extensions).writers
        for kind in type(value).__mro__:
            if kind in writers:
                return writers[kind](value, at)
        if extension_of(value):
            raise needs_extension(value, at)
        if revision == ANY_REVISION or not isinstance(value, Model):
            raise expected("a model of mcp_codec.types", value, at)
        name = type(value).__name__
        cause = f"{revision} has no {name}.\nCheck codec.supports({name}) first."
        raise Refusal(at, cause)


def check_option(name: str, value: object, allowed: Iterable[object]) -> None:
    if value not in (known := tuple(allowed)):
        raise ValueError(f"{name} is one of {', '.join(map(shown, known))}, not {shown(value)}")


def extension_ids(extensions: Iterable[str]) -> tuple[str, ...]:
    if isinstance(extensions, str):
        raise ValueError(f"extensions is a list of ids; write [{shown(extensions)}]")
    identifiers = tuple(dict.fromkeys(extensions))
    for identifier in identifiers:
        check_option("an extension", identifier, EXTENSIONS)
    return identifiers


@cache
def _frame_reader(revision: str, extensions: tuple[str, ...], role: str) -> FrameReader:
    return FrameReader(load_tables(revision, extensions), role, PEER[role])


@cache
def _frame_writer(revision: str, extensions: tuple[str, ...], role: str) -> FrameWriter:
    return FrameWriter(load_tables(revision, extensions), role, PEER[role])


def _load(tables: Tables, kind: object, obj: Any, at: Context) -> Any:
    if kind in tables.readers:
        return tables.readers[kind](obj, at)
    if kind is types.Response or kind is types.Batch:
        raise Fault(at, "a whole frame depends on what it answers. Read it with from_json().")
    name = getattr(kind, "__name__", "this type")
    read = at.any_revision().readers.get(kind)
    if read is None:
        raise Fault(at, f"this codec cannot load {name}. Pass a model or union of its `types`.")
    if not at.tolerant:
        raise Refusal(at, f"{at.revision} has no {name}. Check codec.supports({name}) first.")
    if at.notes is not None:
        at.notes.append(
            Note("", "other-revision", f"{at.revision} has no {name}; read all the same.")
        )
    return read(obj, at)


def _hand_over(context: Context, notes: list[Note] | None) -> None:
    """The caller sees notes only on success, and each once, though a writer may start over."""
    if notes is not None and context.notes:
        notes += dict.fromkeys(context.notes)
