"""A connection's incoming frames: each is read and checked, and only then changes the state."""

from typing import Any

from .. import types
from .._codec.blame import decode_error
from .._codec.engine import Engine
from .._core.context import Path
from .._core.errors import DecodeError
from .._core.faults import Fault, Refusal
from .._core.kinds import FaultKind
from .._core.model import JsonObject
from .._core.shown import shown
from .._facts import META_CAPABILITIES, META_VERSION, MISSING_CAPABILITY, methods
from .._rules.capabilities import as_declaration, needs_of, place_of
from .._rules.payloads.values import RESULT_TAG
from . import admission, listings, rounds, tasks
from .blame import INTERNAL_ERROR
from .gates import name_of, unmet, unmet_by_result
from .negotiation import Terms
from .open_requests import OpenRequest, as_key, part_of
from .refusals import Notes, below, forbidden, id_in_use, not_open, remark
from .state import State, Task


class Receiver:
    __slots__ = ("_incoming", "_negotiation", "_outgoing", "_state")

    def __init__(self, state: State) -> None:
        self._state = state
        self._negotiation = state.negotiation
        self._incoming = state.incoming
        self._outgoing = state.outgoing

    def receive(self, data: bytes | str, notes: Notes) -> Any:
        try:
            frame = self._negotiation.current.engine.parse(data)
            if type(frame) is not dict:
                return self._batch(frame, notes)
            # The reader takes a null "method", "result" or "error" beside another as absent.
            if frame.get("method") is None:
                return self._response(frame, notes)
            if "id" in frame:
                return self._request(frame, notes)
            return self._notification(frame, notes)
        except DecodeError as error:
            raise self._owing_an_answer(error, ()) from None

    def _owing_an_answer(self, error: DecodeError, entry: tuple[int, ...]) -> DecodeError:
        """The answer to a bad request must not close a good one that has the same id.

        So every such fault is reported as the repeated id, and its answer is counted on.
        """
        if error.to_response() is None:
            return error
        self._incoming.owe_errors(error.id, 1)
        if error.id not in self._incoming.by_id or error.kind is FaultKind.ID_IN_USE:
            return error
        at = below(self._negotiation.current.engine.reading, *entry)
        return decode_error(id_in_use(at, error.id), id=error.id)

    def _request(self, frame: JsonObject, notes: Notes) -> Any:
        negotiation, is_server = self._negotiation, self._state.is_server
        if not is_server:
            terms = negotiation.for_server_requests()
        else:
            params = frame.get("params")
            meta = params.get("_meta") if type(params) is dict else None
            version = meta.get(META_VERSION) if type(meta) is dict else None
            if frame["method"] == methods.HANDSHAKE and version not in negotiation.newer:
                return self._offer(frame, notes)
            if version is not None:
                terms = admission.terms_named(version, frame, negotiation)
            elif negotiation.offered and negotiation.handshake:
                terms = negotiation.handshake
            else:
                terms = admission.terms_before_handshake(frame, negotiation)
        engine = terms.engine
        request = engine.read(frame, None, notes)
        if terms.per_request:
            _learn_declaration(request, frame, terms)
        incoming = self._incoming
        if request.id in incoming.by_id or len(incoming.by_id) >= incoming.limit:
            self._check_room(frame, engine, engine.reading)
        self._open(request, frame, terms)
        if is_server and (terms.per_request or negotiation.offered):
            negotiation.current = terms
            negotiation.decided = True
        return request

    def _offer(self, frame: JsonObject, notes: Notes) -> Any:
        engine = admission.engine_offered(frame, self._negotiation)
        request = engine.read(frame, None, notes)
        self._check_room(frame, engine, engine.reading)
        terms = self._negotiation.offer(engine)
        terms.learn(request.params.capabilities, frame["params"]["capabilities"])
        self._open(request, frame, terms)
        return request

    def _check_room(self, frame: JsonObject, engine: Engine, at: Path, waiting: int = 0) -> None:
        incoming = self._incoming
        if frame["id"] in incoming.by_id:
            raise engine.decode_error(id_in_use(at, frame["id"]), frame)
        if len(incoming.by_id) + waiting >= incoming.limit:
            raise engine.decode_error(incoming.full(at), frame, INTERNAL_ERROR)

    def _open(self, request: Any, frame: JsonObject, terms: Terms) -> None:
        state = self._state
        opened = self._incoming.open(request, terms)
        if opened.method == methods.LISTEN:
            opened.params = frame["params"]["notifications"]
        elif state.hosted_tasks and opened.method in tasks.REQUESTS:
            tasks.look_up(opened, state.hosted_tasks.get(opened.subject))
            opened.tasks_ended = state.tasks_ended

    def _notification(self, frame: JsonObject, notes: Notes) -> Any:
        terms, method = self._negotiation.unattached(), frame["method"]
        if method != methods.CANCELLED and method != methods.TOOLS_CHANGED:
            return terms.engine.read(frame, None, notes)
        params = frame.get("params")
        if type(params) is dict and (request := self._incoming.find(params.get("requestId"))):
            terms = request.terms
        notification = terms.engine.read(frame, None, notes)
        self._act_on(notification)
        return notification

    def _act_on(self, notification: Any) -> None:
        """A cancellation may cross the answer, so one that names no open request is no fault."""
        if notification.method == methods.TOOLS_CHANGED:
            self._state.tools.clear()
        elif notification.method == methods.CANCELLED:
            identifier = getattr(notification.params, "request_id", None)
            if request := self._incoming.find(identifier):
                if request.method != methods.HANDSHAKE:
                    self._incoming.close(request)
                    self._incoming.torn_down.pop(request.id, None)
            elif listen := self._outgoing.listens.get(identifier):
                self._outgoing.tear_down(listen)

    def _response(self, frame: JsonObject, notes: Notes) -> Any:
        identifier = as_key(frame.get("id"))
        request = self._outgoing.by_id.get(identifier) or self._outgoing.torn_down.get(identifier)
        if request is None:
            return self._stray_response(frame, notes)
        engine = request.terms.engine
        if request.method == methods.HANDSHAKE:
            engine = self._engine_agreed(frame)
        response = engine.read(frame, request.answers, notes)
        if engine.extensions and type(response) is types.Response:
            _check_result_kind(response.result, request, frame)
        self._settle(request, frame, response, engine)
        return response

    def _stray_response(self, frame: JsonObject, notes: Notes) -> Any:
        """Servers that need a handshake refuse a probe with no id, or with one of their own."""
        negotiation = self._negotiation
        engine = negotiation.unattached().engine
        _check_is_no_result(frame, engine, engine.reading)
        probes = () if negotiation.confirmed else self._outgoing.by_id.values()
        probe = next((request for request in probes if request.method == methods.DISCOVER), None)
        is_late = as_key(frame.get("id")) in self._state.abandoned_ids
        if probe is None or is_late or frame.get("error") is None:
            return engine.read(frame, None, notes)
        if "id" in frame and type(frame["id"]) not in (str, int):
            if frame["id"] is not None:
                text = f"{shown(frame['id'])} is no id; taken as absent."
                remark(notes, (engine.reading, "id"), "assumed", text)
            frame = {key: value for key, value in frame.items() if key != "id"}
        response = engine.read(frame, None, notes)
        self._settle(probe, frame, response, engine)
        return response

    def _engine_agreed(self, frame: JsonObject) -> Engine:
        negotiation = self._negotiation
        offered = negotiation.unattached().engine
        result = frame.get("result")
        version = result.get("protocolVersion") if type(result) is dict else None
        if type(version) is not str:
            return offered
        if version in negotiation.older:
            return negotiation.engine(version)
        ours = ", ".join(negotiation.older)
        cause = f"the server chose {shown(version)}, and this client can agree only on {ours}."
        at = below(offered.reading, "result", "protocolVersion")
        fault = Refusal(at, cause, "Disconnect.", FaultKind.OTHER_REVISION)
        raise offered.decode_error(fault, frame)

    def _settle(self, request: OpenRequest, frame: JsonObject, answer: Any, engine: Engine) -> None:
        self._outgoing.close(request)
        state, negotiation, terms = self._state, self._negotiation, request.terms
        method = request.method
        if type(answer) is not types.Response:
            if not state.is_server:
                negotiation.fall_back(method, terms, frame["error"])
            return
        result: Any = answer.result
        if terms.per_request:
            # A server that needs a handshake may serve a request without one, in its own form.
            if not negotiation.confirmed:
                negotiation.confirmed = method == methods.DISCOVER or RESULT_TAG in frame["result"]
            if request.params is not None and hasattr(result, "request_state"):
                rounds.remember_round(state, request, result)
        elif request.as_task and hasattr(result, "task"):
            state.peer_tasks.put(result.task.task_id, Task(request))
        if method == methods.LIST_TOOLS:
            # Only the older era lets a list say how a tool must be called.
            if engine.supports(methods.TASK_RESULT):
                listings.remember_tools(state, result)
        elif method == methods.HANDSHAKE:
            negotiation.agree(engine).learn(result.capabilities, frame["result"]["capabilities"])
        elif method == methods.DISCOVER:
            negotiation.discover(terms, result.supported_versions)
            terms.learn(result.capabilities, frame["result"]["capabilities"])

    def _batch(self, frames: Any, notes: Notes) -> Any:
        terms = self._negotiation.unattached()
        engine = terms.engine
        answers = {}
        for frame in frames if type(frames) is list else ():
            if type(frame) is dict and (request := self._outgoing.find(frame.get("id"))):
                answers[frame["id"]] = request.answers
        batch = engine.read(frames, answers, notes)
        seen: set[Any] = set()
        for index, frame in enumerate(frames):
            try:
                self._check_entry(frame, batch.items[index], engine, (engine.reading, index), seen)
            except DecodeError as error:
                if engine.options.strict:
                    raise
                batch.items[index] = error.with_traceback(None)
        for frame, item in zip(frames, batch.items, strict=True):
            if isinstance(item, types.Request):
                self._open(item, frame, terms)
                self._negotiation.current = terms
            elif isinstance(item, types.Notification):
                self._act_on(item)
            elif not isinstance(item, DecodeError) and (request := self._outgoing.find(item.id)):
                self._settle(request, frame, item, engine)
        batch.items = [
            self._owing_an_answer(item, (index,)) if isinstance(item, DecodeError) else item
            for index, item in enumerate(batch.items)
        ]
        return batch

    def _check_entry(self, frame: Any, item: Any, engine: Engine, at: Path, seen: set[Any]) -> None:
        """`seen` holds the ids of the batch's earlier entries, which the tables do not show yet."""
        fault: Fault | None = None
        if isinstance(item, types.Request):
            is_early = self._state.is_server and not self._negotiation.offered
            if item.method == methods.HANDSHAKE:
                cause = f"{item.method} cannot be in a batch."
                fault = forbidden((at, "method"), cause, "Send it as a frame of its own.")
            elif is_early and item.method != methods.PING:
                fault = admission.too_early(item.method, (at, "method"))
            elif item.id in seen:
                fault = id_in_use(at, item.id)
            else:
                self._check_room(frame, engine, at, len(seen))
                seen.add(item.id)
        elif type(frame) is dict and frame.get("method") is None:
            request = self._outgoing.find(frame.get("id"))
            if request is None or frame["id"] in seen:
                _check_is_no_result(frame, engine, at)
            elif request.method == methods.HANDSHAKE or request.terms.per_request:
                cause = f"the answer to {shown(request.answers)} cannot be in a batch."
                fault = forbidden((at, "id"), cause, "Send it alone.")
            elif not isinstance(item, DecodeError):
                seen.add(frame["id"])
        if fault:
            raise engine.decode_error(fault, frame)


def _learn_declaration(request: Any, frame: JsonObject, terms: Terms) -> None:
    engine, params = terms.engine, frame["params"]
    if type(request) is not types.CustomRequest:
        meta = request.params.meta
    else:
        # The codec leaves a vendor's params alone, but these keys are the protocol's.
        try:
            read = engine.tables.readers[types.RequestMetaObject]
            meta = read(params["_meta"], below(engine.reading, "params", "_meta"))
        except Fault as misfit:
            raise engine.decode_error(misfit, frame) from None
    terms.peer = meta.client_capabilities
    terms.peer_declared = declared = params["_meta"][META_CAPABILITIES]
    if not engine.extensions:
        return
    if missing := unmet(needs_of(part_of(request), params, engine.revision), None, declared):
        at = below(engine.reading, *place_of(missing[0]))
        cause = f"this needs the capability {name_of(missing[0])}, which the request lacks."
        fault = Refusal(at, cause, "Declare it in _meta.", FaultKind.UNDECLARED)
        data = {"requiredCapabilities": as_declaration(need.capability for need in missing)}
        raise engine.decode_error(fault, frame, MISSING_CAPABILITY, data)


def _check_result_kind(result: Any, request: OpenRequest, frame: JsonObject) -> None:
    if missing := unmet_by_result(result, request, request.own):
        engine = request.terms.engine
        cause = f"this is a result of {name_of(missing[0])}, which the request did not declare."
        fault = Refusal((engine.reading, "result"), cause, kind=FaultKind.UNDECLARED)
        raise engine.decode_error(fault, frame)


def _check_is_no_result(frame: JsonObject, engine: Engine, at: Path) -> None:
    """An error can be read without its request, and may be the only word of what went wrong."""
    identifier = frame.get("id")
    if "result" in frame and frame.get("error") is None and as_key(identifier) is not None:
        raise engine.decode_error(not_open((at, "id"), identifier, "Ignore it."), frame)
