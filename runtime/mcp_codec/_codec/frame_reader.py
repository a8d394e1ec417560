"""Reads one role's incoming frames: sorts each by its keys, and hands it to a generated reader."""

from collections.abc import Mapping
from typing import Any, Final, TypeAlias

from .. import types
from .._core.context import Context, Path, context_of, steps_of
from .._core.errors import DecodeError
from .._core.faults import Fault, Misfit, expected, missing, past_a_limit, unusable
from .._core.kinds import FaultKind
from .._core.model import JsonObject
from .._core.shown import shown
from .._core.survey import reject, survey_of
from .blame import INVALID_PARAMS, INVALID_REQUEST, METHOD_NOT_FOUND, decode_error
from .tables import Tables
from .value_checks import one_of, without_null

Answers: TypeAlias = str | Mapping[Any, str] | None

CHECK_ROLE: Final = "Check the codec's role."

RESPONSE_KEYS: Final = ("jsonrpc", "id", "result")
KIND_KEYS: Final = ("method", "result", "error")  # a frame has exactly one

# Two bytes make a bad entry, and its error takes a thousand.
_MOST_BAD_ENTRIES: Final = 10_000


# What makes a request's method one that is not found.
_NO_SUCH_METHOD: Final = (FaultKind.OTHER_REVISION, FaultKind.WRONG_SENDER)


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
                if "result" in obj or "error" in obj:
                    return self._read_ambiguous(obj, at, answers)
                method = obj["method"]
                readers = self._requests if "id" in obj else self._notifications
                if type(method) is str and method in readers:
                    return readers[method](obj, at)
                return self._read_unlisted(obj, at)
            if "result" in obj and "error" not in obj:
                return self._read_response(obj, at, answers)
            return self._read_error(obj, at, answers)
        except Fault as fault:
            return self._give_up(fault, obj, at)
        except RecursionError as failure:
            return self._give_up(unusable(at, failure), obj, at)

    def _give_up(self, fault: Fault, obj: Any, at: Path) -> Any:
        if survey_of(at):
            return reject(fault, fault, unread=at)
        raise self.error(fault, obj, at) from None

    def error(
        self,
        fault: Fault,
        obj: Any,
        at: Path,
        *,
        code: int = INVALID_REQUEST,
        data: object = None,
    ) -> DecodeError:
        """The public error for a fault in the frame `obj`, which stands at `at`."""
        frame = obj if type(obj) is dict else {}
        if _is_response(obj) or (type(obj) is list and obj and all(map(_is_response, obj))):
            due = False
        elif "method" in frame:
            try:
                self._check_envelope(frame, at)
            except Fault as envelope_fault:
                fault, code, data = envelope_fault, INVALID_REQUEST, None
            else:
                code = _code_of(fault, frame, at) if code == INVALID_REQUEST else code
            due = "id" in frame or type(frame["method"]) is not str
        else:
            due = True
        try:
            identifier = self._tables.check_id(frame.get("id"), at)
        except Fault:
            identifier = None
        due = due and bool(self._requests)
        return decode_error(fault, code=code, id=identifier, answer_due=due, data=data)

    def _check_envelope(self, obj: JsonObject, at: Path) -> None:
        if "jsonrpc" not in obj:
            reject(missing((at, "jsonrpc"), 'Set it to "2.0".'))
        else:
            one_of(obj["jsonrpc"], (at, "jsonrpc"), ("2.0",))
        if "id" in obj:
            self._tables.check_id(obj["id"], (at, "id"))
        if "method" not in obj:
            return
        if not isinstance(obj["method"], str):
            raise expected("a string", obj["method"], (at, "method"))
        if not isinstance(obj.get("params"), Mapping | list | tuple | None):
            reject(expected("an object", obj["params"], (at, "params")))

    def _read_unlisted(self, obj: JsonObject, at: Path) -> Any:
        self._check_envelope(obj, at)
        method, revision = obj["method"], context_of(at).revision
        if method in self._requests:
            raise missing((at, "id"), f"{method} is a request: give it an id.")
        if method in self._notifications:
            cause = f"{method} is a notification at {revision}."
            raise Misfit((at, "id"), cause, "Leave out the id.")
        if gap := self._tables.absent_methods.get((self._peer, method)):
            raise gap.unreadable((at, "method"))
        if method in self._known:
            cause = f"a {self._peer} does not send {method} at {revision}."
            raise Misfit((at, "method"), cause, CHECK_ROLE, FaultKind.WRONG_SENDER)
        if "id" not in obj:
            return self._tables.readers[types.CustomNotification](obj, at)
        if not self._requests:
            cause = f"a {self._peer} sends no requests at {revision}."
            raise Misfit((at, "method"), cause, kind=FaultKind.WRONG_SENDER)
        return self._tables.readers[types.CustomRequest](obj, at)

    def _read_response(self, obj: JsonObject, at: Path, answers: Answers) -> types.Response:
        if obj.get("jsonrpc") != "2.0" or "id" not in obj:
            self._check_envelope(obj, at)
            if "id" not in obj:
                reject(missing((at, "id"), "Repeat the id of the request."))
        identifier = self._tables.check_id(obj.get("id"), (at, "id"))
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
                f"{shown(identifier)}."
            )
            advice = "Pass the method of the request that it answers."
            raise Misfit((at, "result"), cause, advice, FaultKind.UNPAIRED)
        if gap := self._tables.absent_methods.get((self._role, method)):
            raise gap.unreadable((at, "result"))
        if method in self._known:
            cause = f"a {self._peer} does not answer {method} at {context_of(at).revision}."
            advice = "Check `answers` and the codec's role."
            raise Misfit((at, "result"), cause, advice, FaultKind.WRONG_SENDER)
        return self._tables.readers[types.Result]

    def _read_error(self, obj: JsonObject, at: Path, answers: Answers) -> Any:
        if "error" not in obj:
            raise expected('a frame with "method", "result" or "error"', obj, at)
        if "result" in obj:
            return self._read_ambiguous(obj, at, answers)
        self._check_answerable(at)
        return self._tables.readers[types.ErrorResponse](obj, at)

    def _read_ambiguous(self, obj: JsonObject, at: Path, answers: Answers) -> Any:
        """Peers with one record for all frames write null for the members that do not apply."""
        keys = [key for key in KIND_KEYS if key in obj]
        nulls = [key for key in keys if obj[key] is None]
        if len(keys) - len(nulls) != 1:
            revision = context_of(at).revision
            cause = f'a frame at {revision} has "{keys[0]}" or "{keys[1]}", never both.'
            raise Misfit(at, cause, "Send one of them.")
        for key in nulls:
            obj = without_null(obj, at, key)
        return self.read(obj, at, answers)

    def _check_answerable(self, at: Path) -> None:
        if not self._results:
            cause = f"a {self._peer} sends no responses at {context_of(at).revision}."
            raise Misfit(at, cause, CHECK_ROLE, FaultKind.WRONG_SENDER)

    def _read_batch(self, obj: Any, at: Path, answers: Answers) -> types.Batch:
        if type(obj) is not list or isinstance(at, tuple):
            raise expected("an object", obj, at)
        if self._tables.no_batches:
            raise self._tables.no_batches.unreadable(at)
        if not obj:
            raise expected("at least one message in a batch", obj, at)
        items: list[Any] = []
        bad = 0
        for index, entry in enumerate(obj):
            items.append(self._read_entry(entry, at, index, answers))
            bad += isinstance(items[-1], DecodeError)
            if bad > _MOST_BAD_ENTRIES:
                cause = f"the batch has more than {_MOST_BAD_ENTRIES} entries that cannot be read."
                raise past_a_limit(at, cause, "Send only messages in a batch.")
        check_batch_is_of_one_kind(items, at)
        return types.Batch(items=items)

    def _read_entry(self, entry: Any, at: Context, index: int, answers: Answers) -> Any:
        noted = len(at.notes or ())
        try:
            return self.read(entry, (at, index), answers)
        except DecodeError as error:
            if not at.tolerant:
                raise
            if at.notes:
                del at.notes[noted:]
            # Kept as a value, it should not keep the stack and the frame alive.
            error.__context__ = None
            return error.with_traceback(None)


def _code_of(fault: Fault, frame: JsonObject, at: Path) -> int:
    """The code for a fault of a request or notification whose envelope is sound."""
    steps = steps_of(fault.at)[len(steps_of(at)) :]
    if steps == ["method"] and fault.kind in _NO_SUCH_METHOD:
        return METHOD_NOT_FOUND
    if steps == ["params"] and frame.get("params", {}) is None:
        return INVALID_REQUEST  # To JSON-RPC, params are an object or an array, or absent.
    return INVALID_PARAMS if steps[:1] == ["params"] else INVALID_REQUEST


def _is_response(obj: Any) -> bool:
    """Whether a frame, however faulty, was meant as one. Answering it could start a loop."""
    if type(obj) is not dict:
        return False
    if obj.get("method") is None:
        return "result" in obj or "error" in obj
    return obj.get("result") is not None or obj.get("error") is not None


def known_methods(tables: Tables) -> frozenset[str]:
    """Those of any revision."""
    return frozenset([*(m.name for m in tables.methods), *(m for _, m in tables.absent_methods)])


def answered_method(answers: Answers, identifier: object) -> str:
    """Empty where `answers` does not say."""
    method = answers.get(identifier) if isinstance(answers, Mapping) else answers
    return str.__str__(method) if isinstance(method, str) else ""


def check_batch_is_of_one_kind(items: list[Any], at: Path) -> None:
    responses = (types.Response, types.ErrorResponse)
    if len({isinstance(item, responses) for item in items if not isinstance(item, Exception)}) > 1:
        revision = context_of(at).revision
        cause = f"a batch at {revision} holds either responses, or requests and notifications."
        raise Misfit(at, cause, "Send two batches.")
