"""Refuses what needs a capability that was not declared."""

from collections.abc import Iterator
from typing import Any, Final

from .._core.context import Path
from .._facts import Need
from .._rules.access import member
from .._rules.capabilities import applies, is_met, needs_at, needs_of, needs_of_result, place_of
from .negotiation import Terms
from .open_requests import OpenRequest, as_key
from .refusals import Notes, Undeclared, below, remark
from .state import State

_ASK_FIRST: Final = "Check connection.supports(...) or connection.peer_capabilities first."


def unmet(needs: list[Need], peer: Any, own: Any) -> list[Need]:
    """Capabilities that are `None` are not known, and so not known to be missing."""
    sides = {"peer": peer, "own": own}
    return [n for n in needs if sides[n.side] is not None and not is_met(n, sides[n.side])]


def check_needs(state: State, method: str, params: Any, terms: Terms, own: Any, at: Path) -> None:
    if terms.cleared and (doubtful := terms.cleared.get(method)) is not None:
        for need in doubtful:
            if applies(need, params):
                break
        else:
            return
    revision = terms.engine.revision
    if (all_needs := needs_at(revision).get(method)) is None:
        return
    needs = [need for need in needs_of(method, params, revision) if not need.advised]
    if missing := unmet(needs, terms.peer_declared, own):
        raise undeclared(state, [(need, at) for need in missing], terms)
    binding = [need for need in all_needs if not (need.advised or need.result)]
    # A client's own capabilities may differ from one request to the next.
    if not (terms.per_request and any(need.side == "own" for need in binding)):
        doubtful = tuple(unmet(binding, terms.peer_declared, own))
        terms.cleared = {**(terms.cleared or {}), method: doubtful}


def note_untyped(method: str, terms: Terms, at: Path, notes: Notes) -> None:
    """An extension's method passes for a vendor's while the extension is off."""
    engine = terms.engine
    if notes is not None and method in needs_at(engine.revision) and not engine.supports(method):
        text = f"{method} belongs to an extension that is not turned on, so nothing has checked it."
        remark(notes, at, "unchecked", text)


def check_input_requests(state: State, holder: Any, terms: Terms, at: Path) -> None:
    """Those in a result or a task need the capabilities of the request that they go to."""
    if missing := list(_unmet_in_input_requests(holder, terms, at)):
        raise undeclared(state, missing, terms)


def unmet_in_nested(nested: Any, terms: Terms) -> list[Need]:
    method, params = as_key(member(nested, "method")), member(nested, "params")
    needs = [need for need in needs_of(method, params, terms.engine.revision) if not need.advised]
    return unmet(needs, terms.peer_declared, None)


def unmet_by_result(result: Any, request: OpenRequest, declared: Any) -> list[Need]:
    """`declared` is what the request declared."""
    tag = getattr(result, "result_type", None)
    needs = needs_of_result(request.method, tag, request.terms.engine.revision)
    return [need for need in needs if not is_met(need, declared)]


def check_result_kind(state: State, result: Any, request: OpenRequest, at: Path) -> None:
    if missing := unmet_by_result(result, request, request.terms.peer_declared):
        cause = (
            f"{type(result).__name__} needs the capability {name_of(missing[0])}, which the "
            f"{state.peer} did not declare."
        )
        raise Undeclared(at, cause, _ASK_FIRST, [need.capability for need in missing])


def undeclared(state: State, missing: list[tuple[Need, Path]], terms: Terms) -> Undeclared:
    need, at = missing[0]
    what = need.method if place_of(need) == ("method",) else f"{need.member[-1]} in {need.method}"
    cause = f"{what} needs the capability {name_of(need)}, which"
    place = below(at, *place_of(need))
    if need.side == "peer":
        wanted = [need.capability for need, _ in missing if need.side == "peer"]
        return Undeclared(place, f"{cause} the {state.peer} did not declare.", _ASK_FIRST, wanted)
    cause = f"{cause} this {state.role} did not declare at {terms.engine.revision}."
    if terms.per_request:
        return Undeclared(place, cause, "Add it to the request's client_capabilities.", ())
    return Undeclared(place, cause, "Declare it in the handshake, or send no notice.", ())


def name_of(need: Need) -> str:
    return ".".join(need.capability)


def _unmet_in_input_requests(holder: Any, terms: Terms, at: Path) -> Iterator[tuple[Need, Path]]:
    for key, nested in (getattr(holder, "input_requests", None) or {}).items():
        for need in unmet_in_nested(nested, terms):
            yield need, below(at, "inputRequests", key)
