# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""All that the schema objects to in a message, in words for a reader of logs."""

from typing import Any, Final

from .._codec.engine import engine_for
from .._codec.options import PEER, Role
from .._codec.tables import ANY_REVISION
from .._core.errors import DecodeError, Note
from .._core.faults import Fault
from .._core.kinds import FaultKind
from .._core.survey import Survey
from .._revisions import REVISIONS
from .._rules.payloads import Breach
from .._rules.payloads.outlines import COMPLETE, RESULT_TAG
from .._rules.payloads.values import as_object
from .revisions import engine_of, senders_of

# Given to an engine as the method that a result answers, this reads the result as a vendor's.
VENDOR_METHOD: Final = "vendor/method"

_MOST_FAULTS: Final = 50


def likely_sender(frame: Any, method: str, revision: str) -> Role:
    senders = senders_of(method, revision)
    if "method" in as_object(frame):
        return senders[0] if senders else "client"
    return PEER[senders[0]] if senders and "result" in as_object(frame) else "server"


def schema_breaches(frame: Any, sender: Role | None, method: str, revision: str) -> list[Breach]:
    """`frame` is no batch. If it is a response, `method` is that of its request."""
    role = PEER[sender or likely_sender(frame, method, revision)]
    answers = method if role in senders_of(method, revision) else VENDOR_METHOD
    engine = engine_of(revision, role)
    if type(frame) is list and frame:
        return [Breach("schema", "", "a batch holds messages, and no further array.", True)]
    if type(frame) is not dict or "error" not in frame:
        notes: list[Note] = []
        try:
            engine.read(frame, answers, notes)  # Quicker than a survey, and nearly always enough.
            if not notes:
                return []
        except DecodeError:
            pass
    elif frame.get("id", 0) is None:
        frame = {**frame, "id": 0}  # JSON-RPC demands a null id at times, which schemas forgot.
    survey = engine.survey(frame, answers, _MOST_FAULTS)
    others: dict[str, Survey] = {}
    if any(fault.kind is FaultKind.WRONG_VALUE for fault in survey.faults):
        if type(result := as_object(frame).get("result")) is dict:
            frame = {**frame, "result": {RESULT_TAG: COMPLETE, **result}}
        others = {name: engine_of(name, role).survey(frame, answers) for name in REVISIONS}
        others[ANY_REVISION] = engine_for(ANY_REVISION, engine.options).survey(frame, answers)
    found = [_breach(fault, revision, others) for fault in survey.faults]
    if not survey.is_whole:
        text = f"only the first {_MOST_FAULTS} schema faults of this frame are reported."
        return [*found, Breach("more-faults", "", text, False)]
    for fault in survey.foreign:
        text = f"{fault.difference}, and this is {revision}: the peer may ignore it."
        found.append(Breach("wrong-revision", fault.path, text, False))
    return found


def _breach(fault: Fault, revision: str, others: dict[str, Survey]) -> Breach:
    allowing = [name for name in others if others[name].accepts(fault.path)]
    code, text = "schema", f"{fault.cause} {fault.advice}".rstrip()
    if fault.kind is FaultKind.WRONG_SENDER:
        code, text = "wrong-sender", fault.cause
    elif fault.kind is FaultKind.LIMIT:
        code, text = "too-large", fault.cause
    elif fault.difference:
        code, text = "wrong-revision", f"{fault.difference}, and this is {revision}."
    elif fault.kind is FaultKind.WRONG_VALUE and ANY_REVISION in allowing[1:]:
        code, text = (
            "wrong-revision",
            f"{text} This value is valid at {' and '.join(allowing[:-1])}.",
        )
    return Breach(code, fault.path, text, fault.kind is not FaultKind.LIMIT)
