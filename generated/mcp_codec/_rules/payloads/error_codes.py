# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The codes that an error may have, and the data that some of them call for."""

from ... import types
from ..._codec.engine import engine_for
from ..._codec.options import Options
from ..._core.errors import DecodeError
from ..._core.model import JsonObject
from ..._facts import DISCOURAGED_CODES, ERROR_DATA, RESERVED_CODES, RETIRED_CODES
from .values import is_number
from .verdict import Breach, Verdict


def check_error(verdict: Verdict, error: JsonObject) -> None:
    if not is_number(error.get("code")) or (code := int(error["code"])) != error["code"]:
        return
    revision, path = verdict.revision, "/error/code"
    retired_in, advice = RETIRED_CODES.get(code, ((), ""))
    if revision in retired_in:
        text = f"{code} may not be sent at {revision}. {advice}"
        verdict.breaches.append(Breach("error-code", path, text, must=True, dated=True))
    elif verdict.has("error-ranges") and code in DISCOURAGED_CODES:
        text = f"codes from {DISCOURAGED_CODES[0]} to {DISCOURAGED_CODES[-1]} are discouraged."
        verdict.should("error-code", path, text)
    elif verdict.has("error-ranges") and code in RESERVED_CODES and code not in [*types.ErrorCode]:
        text = f"{code} is reserved for the protocol. Choose a code outside -32768 to -32000."
        verdict.must("error-code", path, text, "error-ranges")
    if model := getattr(types, ERROR_DATA.get(code, ""), None):
        engine = engine_for(revision, Options("client", strict=True))
        try:
            if engine.supports(model):
                engine.load(model, error.get("data"))
        except DecodeError as wrong:
            text = f"error {code} has data of a fixed form: {wrong.cause}"
            path = f"/error/data{wrong.path}"
            verdict.breaches.append(Breach("error-data", path, text, must=True, dated=True))
