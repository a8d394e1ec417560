# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""A connection's outgoing batch, which is sent whole or not at all."""

from typing import Any

from .. import types
from .._core.context import Path
from .._core.json_text import reread
from .._core.model import JsonObject
from .._core.shown import shown
from .._facts import methods
from . import answering, asking, notices, notifying, payloads
from .negotiation import Terms
from .open_requests import OpenRequest, as_key, meta_of, token_in
from .refusals import Notes, forbidden, id_in_use, not_open
from .state import State


def send_batch(state: State, batch: Any, notes: Notes) -> bytes:
    """The writer also has the words for a value that is no message at all."""
    terms = state.negotiation.unattached()
    engine = terms.engine
    items = batch.items if isinstance(batch, types.Batch) else ()
    answers = {
        request.id: request.answers
        for item in (items if isinstance(items, list | tuple) else ())
        if isinstance(item, types.Response) and (request := state.incoming.find(item.id))
    }
    data = engine.encode(batch, answers, notes)
    frames = reread(data)
    entries = _Entries(state, terms, notes)
    answered = [
        entries.check(item, frame, (engine.writing, index))
        for index, (item, frame) in enumerate(zip(items, frames, strict=True))
    ]
    for item, frame, request in zip(items, frames, answered, strict=True):
        if isinstance(item, types.Request):
            asking.open_request(state, item, terms)
        elif isinstance(item, types.Notification):
            notifying.act_on(state, item, terms)
        elif request and isinstance(item, types.Response):
            answering.settle_result(state, request, item.result)
        else:
            answering.settle_error(state, request, frame)
    return data


class _Entries:
    """Checks each entry against the state and the entries before it, which that does not show."""

    def __init__(self, state: State, terms: Terms, notes: Notes) -> None:
        self._state, self._terms, self._notes = state, terms, notes
        self._ids: set[Any] = set()
        self._tokens: set[Any] = set()
        self._progress: dict[Any, Any] = {}
        self._refused: dict[Any, int] = {}

    def check(self, item: Any, frame: JsonObject, at: Path) -> OpenRequest | None:
        """Returns the request that it answers."""
        if "method" not in frame:
            return self._check_response(item, frame, at)
        if frame["method"] == methods.HANDSHAKE:
            cause = f"{methods.HANDSHAKE} cannot be in a batch."
            raise forbidden((at, "method"), cause, "Send it alone.")
        if "id" in frame:
            self._check_request(item, frame["id"], at)
        else:
            self._check_notification(item, at)
        payloads.examine(frame, frame["method"], self._terms.engine, at, self._notes)
        return None

    def _check_request(self, request: Any, identifier: Any, at: Path) -> None:
        state, terms, meta = self._state, self._terms, meta_of(request.params)
        asking.check_request(state, request, meta, terms, terms.own_declared, at, self._notes)
        if identifier in self._ids:
            raise id_in_use(at, identifier)
        if len(state.outgoing.by_id) + len(self._ids) >= state.outgoing.limit:
            raise state.outgoing.full(at)
        if (token := token_in(meta)) is not None and token in self._tokens:
            raise asking.token_in_use(token, at)
        self._ids.add(identifier)
        self._tokens.add(token)

    def _check_notification(self, notification: Any, at: Path) -> None:
        method, params = notification.method, notification.params
        if method == methods.CANCELLED and as_key(params.request_id) in self._ids:
            return
        notifying.check_notification(self._state, notification, self._terms, at, self._notes)
        if method == methods.PROGRESS:
            token = as_key(params.progress_token)
            if token in self._progress and params.progress <= self._progress[token]:
                raise notices.not_rising(params.progress, self._progress[token], at)
            self._progress[token] = params.progress

    def _check_response(self, item: Any, frame: JsonObject, at: Path) -> OpenRequest | None:
        state, engine, identifier = self._state, self._terms.engine, frame.get("id")
        request = answering.answered_by(state, item)
        if request is None and identifier in state.incoming.by_id:
            # Only so many errors are for the refused frames that had this id.
            self._refused[identifier] = self._refused.get(identifier, 0) + 1
            if self._refused[identifier] > state.incoming.errors_owed(identifier):
                request = state.incoming.by_id[identifier]
        if identifier in self._ids:
            request = None
        if request:
            if request.method == methods.HANDSHAKE or request.terms.per_request:
                cause = f"the answer to this {shown(request.answers)} cannot be in a batch."
                raise forbidden((at, "id"), cause, "Send it alone.")
            self._ids.add(identifier)
        if "error" in frame:
            answering.check_error(state, request, frame, engine, at, self._notes)
        elif request is None:
            raise not_open((at, "id"), identifier)
        else:
            answering.check_result(state, request, item.result, at, self._notes)
            answering.examine_result(state, request, frame, engine, at, self._notes)
        return request
