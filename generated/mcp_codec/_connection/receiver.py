# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""A connection's incoming frames: each is read and checked, and only then changes the state."""

from typing import Any, Final

from .. import types
from .._codec.codec import Codec
from .._codec.frame_writer import extension_of
from .._core.context import Fault, Path, pointer, shown
from .._core.errors import DecodeError, LimitError, Note
from .._core.model import JsonObject
from .capabilities import declares, is_core
from .negotiation import (
    CANCELLED,
    CAPABILITIES,
    DISCOVER,
    INITIALIZE,
    LISTEN,
    PING,
    UNSUPPORTED_VERSION,
    VERSION,
    Negotiation,
    Terms,
)
from .open_requests import OpenRequest, OpenRequests, why_not_open, why_taken

_INTERNAL_ERROR: Final = -32603


class Receiver:
    def __init__(
        self, negotiation: Negotiation, incoming: OpenRequests, outgoing: OpenRequests
    ) -> None:
        self._negotiation = negotiation
        self._is_server = negotiation.role == "server"
        self._incoming = incoming
        self._outgoing = outgoing

    def receive(self, data: bytes | str, notes: list[Note] | None) -> Any:
        codec = self._negotiation.current.codec
        try:
            frame = codec._parse(data)
            if type(frame) is not dict:
                return self._batch(frame, notes)
            # The reader takes a null "method", "result" or "error" beside another as absent.
            if frame.get("method") is None:
                return self._response(frame, notes)
            if "id" in frame:
                return self._request(frame, notes)
            return self._notification(frame, notes)
        except DecodeError as error:
            raise self._sparing_open_requests(error) from None

    def _sparing_open_requests(self, error: DecodeError) -> DecodeError:
        """The answer to a bad request must not close a good one that has the same id.

        The sender knows this one error by its text, so every such fault is reported as it.
        """
        if not error._answer_due or error.id not in self._incoming.by_id:
            return error
        entry = error.path.split("/")[1:2]
        path = f"/{entry[0]}/id" if entry and entry[0].isdigit() else "/id"
        message = f"{path}: {why_taken(error.id)}"
        return DecodeError(message, path=path, revision=error.revision, id=error.id)

    def _request(self, frame: JsonObject, notes: list[Note] | None) -> Any:
        negotiation = self._negotiation
        if not self._is_server:
            terms = negotiation.for_server_requests()
        elif frame["method"] == INITIALIZE:
            return self._initialize(frame, notes)
        else:
            params = frame.get("params")
            meta = params.get("_meta") if type(params) is dict else None
            if type(meta) is dict and (version := meta.get(VERSION)) is not None:
                terms = self._terms_named(version, frame)
            elif negotiation.offered and negotiation.handshake:
                terms = negotiation.handshake
            else:
                terms = self._terms_before_handshake(frame)
        codec = terms.codec
        request = _read(codec, frame, None, notes)
        if terms.per_request:
            terms.peer = _meta_of(request, frame, codec).client_capabilities
            terms.peer_declared = frame["params"]["_meta"][CAPABILITIES]
        self._check_room(frame, codec, codec._reading)
        self._incoming.open(frame, terms)
        if self._is_server and (terms.per_request or negotiation.offered):
            negotiation.current = terms
            negotiation.decided = True
        return request

    def _terms_named(self, version: object, frame: JsonObject) -> Terms:
        negotiation = self._negotiation
        newest, handshake = negotiation.newest, negotiation.handshake
        # The reader has the words for a version that is not a string.
        if newest and (version == newest.codec.revision or type(version) is not str):
            return Terms(newest.codec, True)
        if codec := negotiation.find(version, per_request=True):
            return Terms(codec, True)
        needs_handshake = negotiation.find(version, per_request=False)
        if handshake and (needs_handshake or type(version) is not str):
            if negotiation.offered:
                return handshake
            if not newest:
                return self._terms_before_handshake(frame)
        codec = (newest or negotiation.current).codec
        at = (((codec._reading, "params"), "_meta"), VERSION)
        if needs_handshake:
            supported = negotiation.names(per_request=True)
            cause = f"{version} is agreed by initialize. Send that first, or name one of"
        else:
            supported = list(negotiation.revisions)
            cause = f"this server does not speak {shown(version)}. Use one of"
        raise _unsupported(codec, frame, Fault(at, cause), version, supported)

    def _terms_before_handshake(self, frame: JsonObject) -> Terms:
        newest, handshake = self._negotiation.newest, self._negotiation.handshake
        method = frame["method"]
        if handshake and method == PING:
            return handshake
        if newest and not (handshake and _lacks(newest.codec, method)):
            codec = newest.codec
            first = "send initialize first, or " if handshake else ""
            cause = f"the request names no revision: {first}set {VERSION} and {CAPABILITIES} here."
            fault = Fault(((codec._reading, "params"), "_meta"), cause)
            raise codec._reader.error(fault, frame, codec._reading)
        assert handshake
        codec = handshake.codec
        if _lacks(codec, method):
            return handshake  # Its reader says that there is no such method.
        raise _refusal(codec, frame, (codec._reading, "method"), _too_early(method))

    def _initialize(self, frame: JsonObject, notes: list[Note] | None) -> Any:
        negotiation = self._negotiation
        params = frame.get("params")
        offered = params.get("protocolVersion") if type(params) is dict else None
        codec = negotiation.codec_for_offer(offered)
        if codec is None:
            codec = negotiation.current.codec
            at = ((codec._reading, "params"), "protocolVersion")
            fault = Fault(at, "this server has no handshake. In each request's _meta, name one of")
            raise _unsupported(codec, frame, fault, offered, list(negotiation.revisions))
        if negotiation.agreed:
            codec = negotiation.unattached().codec
            cause = f"{codec.revision} is already agreed. Open a new connection to start over."
            raise _refusal(codec, frame, (codec._reading, "method"), cause)
        request = _read(codec, frame, None, notes)
        self._check_room(frame, codec, codec._reading)
        terms = negotiation.offer(codec)
        terms.peer = request.params.capabilities
        terms.peer_declared = frame["params"]["capabilities"]
        self._incoming.open(frame, terms)
        return request

    def _check_room(self, frame: JsonObject, codec: Codec, at: Path, waiting: int = 0) -> None:
        incoming = self._incoming
        if frame["id"] in incoming.by_id:
            raise _refusal(codec, frame, (at, "id"), why_taken(frame["id"]))
        if len(incoming.by_id) + waiting >= incoming.limit:
            fault = Fault(at, incoming.why_full())
            raise codec._reader.error(fault, frame, at, code=_INTERNAL_ERROR, kind=LimitError)

    def _notification(self, frame: JsonObject, notes: list[Note] | None) -> Any:
        terms = self._negotiation.unattached()
        if frame["method"] != CANCELLED:
            return _read(terms.codec, frame, None, notes)
        params = frame.get("params")
        if type(params) is dict and (request := self._incoming.find(params.get("requestId"))):
            terms = request.terms
        notification = _read(terms.codec, frame, None, notes)
        self._cancel(frame)
        return notification

    def _cancel(self, frame: JsonObject) -> None:
        """A cancellation may cross the answer, so one that names no open request is no fault."""
        identifier = (frame.get("params") or {}).get("requestId")
        if request := self._incoming.find(identifier):
            if request.method != INITIALIZE:
                self._incoming.close(identifier)
        elif (request := self._outgoing.find(identifier)) and request.method == LISTEN:
            self._outgoing.close(identifier)

    def _response(self, frame: JsonObject, notes: list[Note] | None) -> Any:
        request = self._outgoing.find(frame.get("id"))
        if request is None:
            codec = self._negotiation.unattached().codec
            self._check_is_no_result(frame, codec, codec._reading)
            response = _read(codec, frame, None, notes)
            if response.id is None:
                self._blame_the_probe(frame, response, codec)
            return response
        terms = request.terms
        codec = self._codec_of_result(frame) if request.method == INITIALIZE else terms.codec
        response = _read(codec, frame, request.answers, notes)
        if codec._extensions and type(response) is types.Response:
            _check_extension(response.result, request, frame, codec)
        self._settle(request, frame, response, codec)
        return response

    def _blame_the_probe(self, frame: JsonObject, response: Any, codec: Codec) -> None:
        """Some servers that need a handshake refuse a first server/discover without its id."""
        if len(self._outgoing.by_id) == 1 and not self._negotiation.confirmed:
            [(identifier, request)] = self._outgoing.by_id.items()
            if request.method == DISCOVER:
                self._settle(request, {**frame, "id": identifier}, response, codec)

    def _check_is_no_result(self, frame: JsonObject, codec: Codec, at: Path) -> None:
        """An error can be read without its request, and may be the only word of what went wrong."""
        identifier = frame.get("id")
        is_result = "result" in frame and frame.get("error") is None
        if is_result and type(identifier) in (str, int, float):
            raise _refusal(codec, frame, (at, "id"), f"{why_not_open(identifier)} Ignore it.")

    def _codec_of_result(self, frame: JsonObject) -> Codec:
        negotiation = self._negotiation
        offered = negotiation.unattached().codec
        result = frame.get("result")
        version = result.get("protocolVersion") if type(result) is dict else None
        if type(version) is not str:
            return offered
        if codec := negotiation.find(version, per_request=False):
            return codec
        ours = ", ".join(negotiation.names(per_request=False))
        cause = f"the server chose {shown(version)}, and this client can agree only on {ours}."
        at = ((offered._reading, "result"), "protocolVersion")
        raise _refusal(offered, frame, at, f"{cause} Disconnect.")

    def _settle(self, request: OpenRequest, frame: JsonObject, response: Any, codec: Codec) -> None:
        self._outgoing.close(frame["id"])
        negotiation, terms = self._negotiation, request.terms
        if type(response) is not types.Response:
            if not self._is_server:
                negotiation.fall_back(request.method, terms, frame["error"])
            return
        if request.as_task:
            self._outgoing.remember_task(request, frame["result"])
        if terms.per_request:
            negotiation.confirmed = True
        if request.method == (DISCOVER if terms.per_request else INITIALIZE):
            opening: Any = response.result
            if terms.per_request:
                negotiation.discover(terms, opening.supported_versions)
            else:
                negotiation.agree(codec)
            terms.peer = opening.capabilities
            terms.peer_declared = frame["result"]["capabilities"]

    def _batch(self, frames: Any, notes: list[Note] | None) -> Any:
        terms = self._negotiation.unattached()
        codec = terms.codec
        answers = {}
        for frame in frames if type(frames) is list else ():
            if type(frame) is dict and (request := self._outgoing.find(frame.get("id"))):
                answers[frame["id"]] = request.answers
        batch = _read(codec, frames, answers, notes)
        seen: set[Any] = set()
        for index, frame in enumerate(frames):
            try:
                self._check_entry(frame, batch.items[index], codec, (codec._reading, index), seen)
            except DecodeError as error:
                if codec.strict:
                    raise
                batch.items[index] = error.with_traceback(None)
        for frame, item in zip(frames, batch.items, strict=True):
            if isinstance(item, types.Request):
                self._incoming.open(frame, terms)
                self._negotiation.current = terms
            elif isinstance(item, types.Notification):
                if item.method == CANCELLED:
                    self._cancel(frame)
            elif not isinstance(item, DecodeError) and (request := self._outgoing.find(item.id)):
                self._settle(request, frame, item, codec)
        batch.items = [
            self._sparing_open_requests(item) if isinstance(item, DecodeError) else item
            for item in batch.items
        ]
        return batch

    def _check_entry(self, frame: Any, item: Any, codec: Codec, at: Path, seen: set[Any]) -> None:
        """`seen` holds the ids of the batch's earlier entries, which the tables do not show yet."""
        if isinstance(item, types.Request):
            if item.method == INITIALIZE:
                cause = "initialize cannot be in a batch. Send it as a frame of its own."
                raise _refusal(codec, frame, (at, "method"), cause)
            if self._is_server and not self._negotiation.offered and item.method != PING:
                raise _refusal(codec, frame, (at, "method"), _too_early(item.method))
            if item.id in seen:
                raise _refusal(codec, frame, (at, "id"), why_taken(item.id))
            self._check_room(frame, codec, at, len(seen))
            seen.add(item.id)
        elif type(frame) is dict and frame.get("method") is None:
            request = self._outgoing.find(frame.get("id"))
            if request is None or frame["id"] in seen:
                self._check_is_no_result(frame, codec, at)
            elif request.method == INITIALIZE:
                cause = "the answer to initialize cannot be in a batch. Send it alone."
                raise _refusal(codec, frame, (at, "id"), cause)
            elif not isinstance(item, DecodeError):
                seen.add(frame["id"])


def _read(codec: Codec, frame: Any, answers: Any, notes: list[Note] | None) -> Any:
    if notes is None:
        return codec._reader.read(frame, codec._reading, answers)
    return codec._read(frame, answers, notes)


def _meta_of(request: Any, frame: JsonObject, codec: Codec) -> Any:
    if type(request) is not types.CustomRequest:
        return request.params.meta
    # The codec leaves a vendor's params alone, but these keys are the protocol's.
    at = codec._reading
    try:
        read = codec._tables.readers[types.RequestMetaObject]
        return read(frame["params"]["_meta"], ((at, "params"), "_meta"))
    except Fault as fault:
        raise codec._reader.error(fault, frame, at) from None


def _check_extension(result: Any, request: OpenRequest, frame: JsonObject, codec: Codec) -> None:
    extension = extension_of(result)
    if extension is None or not is_core(request.method, codec):
        return
    if not declares(request.own_declared, ("extensions", extension)):
        cause = f"this is a result of {extension}, which the request did not declare."
        raise _refusal(codec, frame, (codec._reading, "result"), cause)


def _lacks(codec: Codec, method: object) -> bool:
    return type(method) is str and ("client", method) in codec._tables.absent_methods


def _too_early(method: object) -> str:
    return f"{shown(method)} came before any revision was agreed. Send initialize first."


def _refusal(codec: Codec, frame: JsonObject, at: Path, cause: str) -> DecodeError:
    """`at` is a member of `frame`, or lies in its result."""
    return codec._reader.error(Fault(at, cause), frame, codec._reading)


def _unsupported(
    codec: Codec, frame: JsonObject, fault: Fault, requested: object, supported: list[str]
) -> DecodeError:
    fault.cause += f" {', '.join(supported)}."
    error = codec._reader.error(fault, frame, codec._reading)
    # A fault in the envelope comes first.
    if error.path == pointer(fault.at) and type(requested) is str:
        error.code = UNSUPPORTED_VERSION
        error._data = {"supported": supported, "requested": requested}
    return error
