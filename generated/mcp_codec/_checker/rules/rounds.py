# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""What a server asks of a client and what comes back: directly, or by `input_required` and a retry."""

from collections.abc import Hashable
from typing import Any, Final

from msgspec import Struct

from ..._core.json_text import dumps
from ..._core.model import JsonObject
from ..._rules.payloads.json_schema import Validator
from ..._rules.payloads.values import RESULT_TAG, as_array, as_object, step
from ..._rules.rounds import MOST_ROUNDS, call_identity
from .kit import Message, Session, dig, handle, methods, rule, shown

INPUT_REQUIRED: Final = "input_required"


class _Round(Struct):
    request_id: Hashable
    line: int
    state: Hashable
    asked: Any  # its input requests
    size: int
    retried: bool = False


@rule("request", methods.ELICIT)
@rule("error")
def remember_urls(message: Message, session: Session) -> None:
    for params in (message.body, *as_array(dig(message.body, "data", "elicitations"))):
        session.tables["urls"].put(handle(dig(params, "elicitationId")), True)


@rule("notification", methods.ELICITATION_COMPLETE, stateless=False)
def check_completion(message: Message, session: Session) -> None:
    named, issued = message.body.get("elicitationId"), session.tables["urls"]
    if type(named) is str and not issued.get(handle(named)) and session.began:
        text = f"no elicitation in the log has the id {shown(named)}."
        proven = session.whole and not issued.forgot
        message.error("elicitation-id", "/params/elicitationId", text, when=proven)


@rule("result", methods.ELICIT)
def check_elicited(message: Message, session: Session) -> None:
    if message.exchange:
        _check_answer(message, message.exchange.params, message.body, message.path)


@rule("result", *methods.RETRIED, stateless=True)
def remember_round(message: Message, session: Session) -> None:
    if (call := message.exchange) and message.body.get(RESULT_TAG) == INPUT_REQUIRED:
        asked, state = map(message.body.get, ("inputRequests", "requestState"))
        identity = call.identity or call_identity(call.method, call.params)
        rounds = (session.tables["rounds"].get(identity) or [])[1 - MOST_ROUNDS :]
        rounds.append(_Round(call.id, message.line, handle(state), asked, len(dumps(asked)) + 50))
        session.tables["rounds"].put(identity, rounds, sum(one.size for one in rounds))


@rule("request", *methods.RETRIED, stateless=True)
def check_retry(message: Message, session: Session) -> None:
    state, given = message.body.get("requestState"), message.body.get("inputResponses")
    if (call := message.exchange) and call.params is not message.body:
        call.identity = call_identity(call.method, message.body)  # Its params are not kept whole.
    if not call or (given is None and (state is None or handle(state) is None)):
        return
    state, table, path = handle(state), session.tables["rounds"], "/params/requestState"
    rounds: list[_Round] = table.get(call.identity or call_identity(call.method, call.params)) or []
    waiting = [one for one in rounds if not one.retried]
    matching = [one for one in waiting if one.state == state]
    if not matching and any(one.state == state for one in rounds) and (state or not waiting):
        return  # A retry may itself be sent again.
    if not matching and waiting:
        gave = "no state" if waiting[-1].state is None else "a state that must come back unchanged"
        proven = session.whole and not table.forgot and len(rounds) < MOST_ROUNDS
        text = f"the result on line {waiting[-1].line} gave {gave}."
        message.error("round-trip", path, text, when=proven)
    elif not matching and state is not None and session.whole:
        message.warn("round-trip", path, "no result in the log gave this state for this call.")
    for answered in (matching or waiting)[-1:]:
        answered.retried = True
        if call.id == answered.request_id:
            message.error("round-trip", "/id", "a retry is a new request, and needs a new id.")
        for key, answer in as_object(given).items():
            at = f"/params/inputResponses{step(key)}"
            _check_answer(message, dig(answered.asked, key, "params"), as_object(answer), at)
        for key in sorted(as_object(answered.asked).keys() - as_object(given)):
            text = f"the input {shown(key)}, asked for on line {answered.line}, is not given."
            message.warn("round-trip", "/params/inputResponses", text)


def _check_answer(message: Message, params: Any, answer: JsonObject, path: str) -> None:
    content, path = answer.get("content"), f"{path}/content"
    if answer.get("action") == "accept" and dig(params, "mode") != "url":
        form = Validator(as_object(dig(params, "requestedSchema")))
        for place, cause in form.mismatches({} if content is None else content, path):
            message.warn("elicitation-content", place, f"by the requested schema, {cause}.")
    elif answer.get("action") == "accept" and content:
        message.warn("elicitation-content", path, "an elicitation by URL has no content.")
