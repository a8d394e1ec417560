# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""A client's retry of a call that asked for input: a new id, and the state as it was given."""

from hashlib import blake2b
from typing import Any

from .._core.context import Path
from .._core.errors import Note
from .._core.faults import Fault
from .._rules.rounds import MOST_ROUNDS, call_identity
from .open_requests import OpenRequest, as_key
from .refusals import below, forbidden, remark
from .state import Round, State


def is_retry(params: Any) -> bool:
    return params.request_state is not None or params.input_responses is not None


def remember_round(state: State, request: OpenRequest, result: Any) -> None:
    try:
        call = _identity_of(state, request)
    except (Fault, RecursionError):
        return  # The caller has put something in the params since, so no retry will match them.
    earlier = state.rounds.get(call, [])[1 - MOST_ROUNDS :]
    state.rounds.put(call, [*earlier, Round(request.id, _digest(result.request_state))])


def check_retry(state: State, request: Any, at: Path) -> Round | None:
    """Returns the round that it answers. A state from elsewhere is the server's to judge."""
    given = _digest(request.params.request_state)
    rounds = state.rounds.get(_identity_of(state, request), [])
    waiting = [one for one in rounds if not one.retried]
    if matching := [one for one in waiting if one.state == given]:
        if matching[-1].request_id == as_key(request.id):
            raise forbidden((at, "id"), "a retry is a new request.", "Use a new id.")
        return matching[-1]
    is_repeated = given is not None and any(one.state == given for one in rounds)
    if not waiting or is_repeated or len(rounds) == MOST_ROUNDS:
        return None
    place = below(at, "params", "requestState")
    if waiting[-1].state is None:
        raise forbidden(place, "the result that asked for input gave no state.", "Leave it out.")
    cause = "the result that asked for input gave a state, which must come back unchanged."
    raise forbidden(place, cause, "Copy its request_state.")


def note_if_early(state: State, request: Any, at: Path, notes: list[Note]) -> None:
    """The result that it would cross on the way may give a state that it does not echo."""
    name, call = getattr(request.params, "name", None), _identity_of(state, request)
    for other in state.outgoing.by_id.values():
        is_alike = other.method == request.method and getattr(other.params, "name", None) == name
        if is_alike and _identity_of(state, other) == call:
            text = "the same call still awaits its answer, so this is too early to be its retry."
            return remark(notes, (at, "params"), "round-trip", text)


def _digest(text: str | None) -> bytes | None:
    if text is None:
        return None
    return blake2b(str.encode(text, errors="surrogatepass"), digest_size=16).digest()


def _identity_of(state: State, request: Any) -> bytes:
    depth = state.negotiation.current.engine.limits.max_depth
    return call_identity(request.method, request.params, depth)
