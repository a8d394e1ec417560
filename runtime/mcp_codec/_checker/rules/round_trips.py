"""What a server asks of a client and what comes back: directly, or by `input_required` and a retry."""

import json
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, Final

from ..._core.context import shown
from ..._core.json_text import dumps, loads
from ..._core.model import JsonObject
from ..conversation import Conversation
from ..json_schema import misfits
from ..message import Exchange, Message
from ..values import Recent, as_object, handle, named_objects

_RETRIED: Final = ("tools/call", "prompts/get", "resources/read")
_MOST_ROUNDS: Final = 64  # that are kept for one and the same call


@dataclass(slots=True)
class _Round:
    request_id: Hashable
    line: int
    state: Hashable
    asked: bytes  # the form of each input request by its key, as JSON
    retried: bool = False


class RoundTrips:
    def __init__(self) -> None:
        self._forms: Recent[bytes] = Recent()  # by exchange
        self._calls: Recent[Hashable] = Recent()  # by exchange
        self._rounds: Recent[list[_Round]] = Recent()  # by call

    def check(self, message: Message, conversation: Conversation) -> None:
        if (exchange := message.exchange) is None:
            return
        if message.method == "elicitation/create":
            if message.kind == "request":
                form = dumps(_form_of(message.body))
                self._forms.put(exchange, form, len(form))
            elif (kept := self._forms.pop(exchange)) and message.kind == "result":
                _check_answer(message, loads(kept), message.body, message.path)
        elif message.stateless and message.method in _RETRIED:
            if message.kind == "request":
                call = _identity(message)
                self._calls.put(exchange, call)
                self._check_retry(message, exchange, self._rounds.get(call) or [], conversation)
            elif (call := self._calls.pop(exchange)) and _asks_for_input(message):
                self._remember(message, exchange, call)
        elif message.stateless and message.sure and _asks_for_input(message):
            message.drop_schema_faults()
            text = f"only {', '.join(_RETRIED)} may be answered by input_required."
            message.error("round-trip", "/result/resultType", text)

    def _remember(self, message: Message, exchange: Exchange, call: Hashable) -> None:
        requests = named_objects(message.body, "inputRequests", "")
        asked = dumps({key: _form_of(as_object(item.get("params"))) for key, item, _ in requests})
        latest = _Round(exchange.id, message.line, handle(message.body.get("requestState")), asked)
        rounds = [*(self._rounds.get(call) or [])[1 - _MOST_ROUNDS :], latest]
        self._rounds.put(call, rounds, sum(len(one.asked) + 200 for one in rounds))

    def _check_retry(
        self, message: Message, exchange: Exchange, rounds: list[_Round], conversation: Conversation
    ) -> None:
        state, path = handle(message.body.get("requestState")), "/params/requestState"
        if state is None and message.body.get("inputResponses") is None:
            return
        waiting = [one for one in rounds if not one.retried]
        matching = [one for one in waiting if one.state == state]
        if not matching and any(one.state == state for one in rounds) and (state or not waiting):
            return  # A retry may itself be sent again.
        if not matching and waiting:
            line = waiting[-1].line
            text = f"the result on line {line} gave a state, which must come back unchanged."
            if waiting[-1].state is None:
                text = f"the result on line {line} gave no state, so the retry has none."
            proven = conversation.whole and not self._rounds.forgot and len(rounds) < _MOST_ROUNDS
            message.error("round-trip", path, text, when=proven)
        elif not matching and state is not None and conversation.whole:
            message.warn("round-trip", path, "no result in the log gave this state for this call.")
        if matching or waiting:
            self._check_inputs(message, exchange, (matching or waiting)[-1])

    def _check_inputs(self, message: Message, exchange: Exchange, answered: _Round) -> None:
        answered.retried = True
        if exchange.id == answered.request_id:
            message.error("round-trip", "/id", "a retry is a new request, and needs a new id.")
        forms = loads(answered.asked)
        for key, answer, path in named_objects(message.body, "inputResponses", message.path):
            _check_answer(message, forms.pop(key, None), answer, path)
        for key in forms:
            text = f"the input {shown(key)}, asked for on line {answered.line}, is not given."
            message.warn("round-trip", "/params/inputResponses", text)


def _asks_for_input(message: Message) -> bool:
    return message.kind == "result" and message.body.get("resultType") == "input_required"


def _identity(request: Message) -> Hashable:
    """What a retry has in common with the request that it repeats."""
    name, uri, arguments = map(request.body.get, ("name", "uri", "arguments"))
    return handle(json.dumps([request.method, name, uri, arguments or {}], sort_keys=True))


def _form_of(params: JsonObject) -> Any:
    """The schema that an elicitation asks to have filled in, or False if it is by URL."""
    return False if params.get("mode") == "url" else params.get("requestedSchema")


def _check_answer(message: Message, form: Any, answer: JsonObject, path: str) -> None:
    if answer.get("action") != "accept":
        return
    content, path = answer.get("content"), f"{path}/content"
    if form is False and content:
        message.warn("elicitation-content", path, "an elicitation by URL has no content.")
    elif type(form) is dict:
        for place, cause in misfits({} if content is None else content, form, path):
            message.warn("elicitation-content", place, f"by the requested schema, {cause}.")
