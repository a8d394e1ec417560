"""Gives a server's result or error the bookkeeping of the client's era."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from .._facts import (
    HEADER_MISMATCH,
    META_SERVER_INFO,
    RESERVED_CODES,
    UNSUPPORTED_VERSION,
)
from .._rules.eras import defines_code, holds
from ._link import Call, Link
from ._meta import meta_of, with_meta
from ._models import t


def result_for(link: Link, call: Call, result: Any) -> t.BaseResult:
    greeting = link.greeting
    if call.per_request and not greeting.per_request and greeting.info:
        if result.meta is None:
            result = replace(result, meta=t.ResultMetaObject(server_info=greeting.info))
        else:
            result = with_meta(result, meta_of(result) | {META_SERVER_INFO: greeting.info})
    elif greeting.per_request and not call.per_request:
        if result.meta is not None:
            result = with_meta(result, meta_of(result, META_SERVER_INFO))
        if hasattr(result, "cache_scope"):
            result = replace(result, cache_scope=None, ttl_ms=None)
    dressed: t.BaseResult = result
    return dressed


def error_for(link: Link, call: Call, error: t.Error) -> t.Error:
    code = error.code
    if call.lacked:
        message = f"{call.lacked.message} The server then said: {error.message}"
        return replace(call.lacked, message=message)
    if link.greeting.per_request and code in (HEADER_MISMATCH, UNSUPPORTED_VERSION):
        why = "is about the bridge's request, not the client's"
    elif all(defines_code(side.revision, code) for side in (link.greeting, call.context)):
        return error
    elif code in RESERVED_CODES and holds("error-ranges", call.context.revision):
        why = f"is reserved at {call.context.revision}"
    else:
        return error
    text = f"to the client: the error code {code} {why}, so it was moved into the error's data."
    link.output.note("rewritten", text, "/error/code")
    data = {"code": code} if error.data is None else {"code": code, "data": error.data}
    return replace(error, code=int(t.ErrorCode.INTERNAL_ERROR), data=data)
