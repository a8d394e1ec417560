"""Reads one role's incoming frames: sorts each by its keys, and hands it to a generated reader."""

from collections.abc import Mapping
from typing import Any, Final, TypeAlias

from . import types
from ._check import one_of, string
from ._context import Fault, Misfit, Path, context_of, expected, missing, pointer, shown, steps_of
from ._errors import DecodeError, LimitError
from ._model import JsonObject
from ._tables import Tables

Answers: TypeAlias = str | Mapping[Any, str] | None

PARSE_ERROR: Final = -32700
INVALID_REQUEST: Final = -32600
METHOD_NOT_FOUND: Final = -32601
INVALID_PARAMS: Final = -32602

RESPONSE_KEYS: Final = ("jsonrpc", "id", "result")


class UnknownMethod(Fault):
    pass


class FrameReader:
    def __init__(self, tables: Tables, role: str, peer: str) -> None:
        self._tables = tables
        self._role = role
        self._peer = peer
        incoming = [method for method in tables.methods if peer in method.senders]
        self._requests = {m.name: m.read for m in incoming if m.read_result}
        self._notifications = {m.name: m.read for m in incoming if not m.read_result}
        self._results = {
            m.name: m.read_result for m in tables.methods if m.read_result and role in m.senders
        }
        self._known = known_methods(tables)

    def read(self, obj: Any, at: Path, answers: Answers) -> Any:
        try:
            if type(obj) is not dict:
                return self._read_batch(obj, at, answers)
            if "method" in obj:
                method = obj["method"]
                readers = self._requests if "id" in obj else self._notifications
                if type(method) is str and method in readers:
                    return readers[method](obj, at)
                return self._read_unlisted(obj, at)
            if "result" in obj and "error" not in obj:
                return self._read_response(obj, at, answers)
            return self._read_error(obj, at)
        except Fault as fault:
            raise self.error(fault, obj, at) from None
        except RecursionError:
            cause = Fault(at, "the frame is nested too deeply to read.")
            raise self.error(cause, obj, at, kind=LimitError) from None

    def error(
        self,
        fault: Fault,
        obj: Any,
        at: Path,
        *,
        code: int = INVALID_REQUEST,
        kind: type[DecodeError] = DecodeError,
    ) -> DecodeError:
        """The public error for a fault in the frame `obj`, which stands at `at`."""
        frame = obj if type(obj) is dict else {}
        if "method" in frame:
            try:
                self._check_envelope(frame, at)
            except Fault as envelope_fault:
                fault = envelope_fault
            if isinstance(fault, UnknownMethod):
                code = METHOD_NOT_FOUND
            elif steps_of(fault.at)[len(steps_of(at)) :][:1] == ["params"]:
                code = INVALID_PARAMS
            due = "id" in frame or type(frame["method"]) is not str
        else:
            due = "result" not in frame and "error" not in frame
        try:
            identifier = self._tables.check_id(frame.get("id"), at)
        except Fault:
            identifier = None
        return kind(
            fault.explain(),
            path=pointer(fault.at),
            revision=context_of(at).revision,
            code=code,
            id=identifier,
            answer_due=due and bool(self._requests),
        )

    def _check_envelope(self, obj: JsonObject, at: Path) -> None:
        if "jsonrpc" not in obj:
            raise missing((at, "jsonrpc"), 'Set it to "2.0".')
        one_of(obj["jsonrpc"], (at, "jsonrpc"), ("2.0",))
        if "id" in obj:
            self._tables.check_id(obj["id"], (at, "id"))
        if "method" in obj:
            string(obj["method"], (at, "method"))

    def _read_unlisted(self, obj: JsonObject, at: Path) -> Any:
        self._check_envelope(obj, at)
        method, revision = obj["method"], context_of(at).revision
        if method in self._requests:
            raise missing((at, "id"), f"{method} is a request: give it an id.")
        if method in self._notifications:
            raise Misfit((at, "id"), f"{method} is a notification at {revision}. Leave out the id.")
        if gap := self._tables.absent_methods.get((self._peer, method)):
            raise UnknownMethod((at, "method"), gap.unreadable(at).cause)
        if method in self._known:
            cause = f"a {self._peer} does not send {method} at {revision}. Check the codec's role."
            raise UnknownMethod((at, "method"), cause)
        if "id" not in obj:
            return self._tables.readers[types.CustomNotification](obj, at)
        if not self._requests:
            raise UnknownMethod((at, "method"), f"a {self._peer} sends no requests at {revision}.")
        return self._tables.readers[types.CustomRequest](obj, at)

    def _read_response(self, obj: JsonObject, at: Path, answers: Answers) -> types.Response:
        if obj.get("jsonrpc") != "2.0" or "id" not in obj:
            self._check_envelope(obj, at)
            raise missing((at, "id"), "Repeat the id of the request.")
        identifier = self._tables.check_id(obj["id"], (at, "id"))
        method = answers if type(answers) is str else answered_method(answers, identifier)
        read = self._results.get(method) or self._custom_result_reader(method, identifier, at)
        response = types.Response(id=identifier, result=read(obj["result"], (at, "result")))
        if len(obj) > len(RESPONSE_KEYS):
            response.extra = {key: obj[key] for key in obj if key not in RESPONSE_KEYS}
        return response

    def _custom_result_reader(self, method: str, identifier: object, at: Path) -> Any:
        self._check_answerable(at)
        if not method:
            cause = (
                f"a result does not name its method, and `answers` gives none for the id "
                f"{shown(identifier)}. Pass the method of the request that it answers."
            )
            raise Misfit((at, "result"), cause)
        if gap := self._tables.absent_methods.get((self._role, method)):
            raise gap.unreadable((at, "result"))
        if method in self._known:
            cause = f"a {self._peer} does not answer {method} at {context_of(at).revision}."
            raise Misfit((at, "result"), f"{cause} Check `answers` and the codec's role.")
        return self._tables.readers[types.Result]

    def _read_error(self, obj: JsonObject, at: Path) -> Any:
        if "error" not in obj:
            raise expected('a frame with "method", "result" or "error"', obj, at)
        if "result" in obj:
            cause = f'a response at {context_of(at).revision} has "result" or "error", never both.'
            raise Misfit(at, f"{cause} Send one of them.")
        self._check_answerable(at)
        return self._tables.readers[types.ErrorResponse](obj, at)

    def _check_answerable(self, at: Path) -> None:
        if not self._results:
            cause = f"a {self._peer} sends no responses at {context_of(at).revision}."
            raise Misfit(at, f"{cause} Check the codec's role.")

    def _read_batch(self, obj: Any, at: Path, answers: Answers) -> types.Batch:
        if type(obj) is not list or isinstance(at, tuple):
            raise expected("an object", obj, at)
        if self._tables.no_batches:
            raise self._tables.no_batches.unreadable(at)
        if not obj:
            raise expected("at least one message in a batch", obj, at)
        items: list[Any] = []
        for index, entry in enumerate(obj):
            try:
                items.append(self.read(entry, (at, index), answers))
            except DecodeError as error:
                if not at.tolerant:
                    raise
                items.append(error)
        check_batch_is_of_one_kind(items, at)
        return types.Batch(items=items)


def known_methods(tables: Tables) -> frozenset[str]:
    """Those of any revision."""
    return frozenset([*(m.name for m in tables.methods), *(m for _, m in tables.absent_methods)])


def answered_method(answers: Answers, identifier: object) -> str:
    """Empty where `answers` does not say."""
    method = answers.get(identifier) if isinstance(answers, Mapping) else answers
    return method if isinstance(method, str) else ""


def check_batch_is_of_one_kind(items: list[Any], at: Path) -> None:
    responses = (types.Response, types.ErrorResponse)
    if len({isinstance(item, responses) for item in items if not isinstance(item, Exception)}) > 1:
        revision = context_of(at).revision
        cause = f"a batch at {revision} holds either responses, or requests and notifications."
        raise Misfit(at, f"{cause} Send two batches.")
