"""The codes that an error may have, and the data that some of them call for."""

from typing import Any, Final

from ... import types
from ..._core.errors import DecodeError
from ..message import Message
from ..revisions import codec_of
from ..schema import cause_of
from ..values import is_number

_RETIRED: Final = {
    -32002: "Send -32602 for a missing resource.",
    -32042: "Answer with input_required instead.",
}
_RESERVED: Final = range(-32099, -32019)
_LEGACY: Final = range(-32019, -31999)
_DATA_MODELS: Final = {
    -32021: "MissingRequiredClientCapabilityErrorData",
    -32022: "UnsupportedProtocolVersionErrorData",
    -32042: "URLElicitationRequiredErrorData",
}


def check_error(message: Message) -> None:
    code: Any = message.body.get("code")
    if not is_number(code) or code != int(code):
        return
    code = int(code)
    # A server that wants a handshake refuses a discovery in the way of its own revision.
    if message.has("error-ranges") and (message.sure or message.method != "server/discover"):
        _check_range(message, code)
    model = getattr(types, _DATA_MODELS.get(code, ""), None)
    codec = codec_of(message.revision, "client", True)
    if model and codec.supports(model):
        try:
            codec.load(model, message.body.get("data"))
        except DecodeError as error:
            text = f"error {code} has data of a fixed form: {cause_of(error)}"
            message.error("error-data", f"/error/data{error.path}", text, when=message.sure)


def _check_range(message: Message, code: int) -> None:
    if code in _RETIRED:
        text = f"{code} may not be sent at {message.revision}. {_RETIRED[code]}"
        message.error("error-code", "/error/code", text, when=message.sure)
    elif code in _RESERVED and code not in set(types.ErrorCode):
        text = f"{code} is reserved for the protocol. Choose a code outside -32768 to -32000."
        message.error("error-code", "/error/code", text, when=message.sure)
    elif code in _LEGACY:
        text = f"the codes from -32019 to -32000 are discouraged at {message.revision}."
        message.warn("error-code", "/error/code", text)
