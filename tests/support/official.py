"""Puts each official example into a frame, since most of them are only a piece of one."""

from .samples import Sample
from .schema import released
from .upstream import EXAMPLES_REVISION, OfficialExample

_REQUEST_META = {
    "io.modelcontextprotocol/protocolVersion": EXAMPLES_REVISION,
    "io.modelcontextprotocol/clientCapabilities": {},
}
_KEY = "example"
_CARRIER = "tools/call"  # one of the methods that may ask for input
_NESTED_PARAMS = {
    "CreateMessageRequestParams": "sampling/createMessage",
    "ElicitRequestFormParams": "elicitation/create",
    "ElicitRequestURLParams": "elicitation/create",
}
# Where the name of the params is not that of a message plus "Params".
_PARAMS_OF = {"PaginatedRequestParams": "ListToolsRequest"}
# It lacks both cache hints, and passes the official schema only as an InputRequiredResult.
_INVALID = {"ReadResourceResultResponse/read-resource-result-response"}


def as_frame(example: OfficialExample) -> Sample | None:
    """The example as a frame, or None for a part, which is read as `example.type_name` alone."""
    placed = _place(released(EXAMPLES_REVISION), example.type_name, example.value)
    if placed is None:
        return None
    sender, frame, answers = placed
    valid = example.name not in _INVALID
    return Sample(example.name, EXAMPLES_REVISION, sender, frame, answers, valid)


def _place(schema, name, value):
    if name.endswith("Error"):
        return "server", value if "error" in value else _frame(id=1, error=value), _CARRIER
    if name in schema.arms("InputRequest"):
        return _input_required({_KEY: value})
    if name in _NESTED_PARAMS:
        return _input_required({_KEY: {"method": _NESTED_PARAMS[name], "params": value}})
    if name == "InputRequests":
        return _input_required(value)
    if name in schema.arms("InputResponse"):
        return _retry({_KEY: value})
    if name == "InputResponses":
        return _retry(value)
    # Reversed, so that the server sends what either side may: it can at every revision.
    for method in reversed(schema.methods.values()):
        if name == method.definition:
            return method.sender, value, None
        if name == f"{method.definition}Params" or _PARAMS_OF.get(name) == method.definition:
            identity = {"id": 1} if method.kind == "request" else {}
            return method.sender, _frame(**identity, method=method.name, params=value), None
        if name in method.results:
            return "server", _frame(id=1, result=value), method.name
        if name.removesuffix("Response") in method.results:
            return "server", value, method.name
    return None


def _input_required(requests):
    result = {"resultType": "input_required", "inputRequests": requests}
    return "server", _frame(id=1, result=result), _CARRIER


def _retry(responses):
    params = {"_meta": _REQUEST_META, "name": _KEY, "inputResponses": responses}
    return "client", _frame(id=2, method=_CARRIER, params=params), None


def _frame(**members):
    return {"jsonrpc": "2.0", **members}
