# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Walks the protocol's own parts of params and results, and applies the rules of each part."""

import re
from typing import Final

from ..._core.context import shown
from ..._core.model import JsonObject
from ..message import Message
from ..revisions import methods_of
from ..values import as_text, dig, named_objects, objects
from .content import check_blocks, check_resource_contents
from .names import check_extension_ids, check_meta
from .sampling import check_sampling
from .tools import check_tool_list

_MOST_COMPLETIONS: Final = 100
_URL: Final = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:\S")
_LISTS: Final = {
    "prompts/list": "prompts",
    "resources/list": "resources",
    "resources/templates/list": "resourceTemplates",
}
_CLIENT_CAPABILITIES: Final = "/_meta/io.modelcontextprotocol~1clientCapabilities"


def check_payload(message: Message) -> None:
    if message.kind == "result":
        check_result(message, message.method, message.body, message.path)
    else:
        _check_params(message, message.method, message.body, message.path)
        declared = message.meta("clientCapabilities")
        check_extension_ids(message, declared, message.path + _CLIENT_CAPABILITIES)


def _check_params(message: Message, method: str, params: JsonObject, path: str) -> None:
    check_meta(message, params, path)
    if method == "sampling/createMessage":
        check_sampling(message, params, path)
        check_tool_list(message, params, path)
    elif method == "elicitation/create":
        url = params.get("url")
        if params.get("mode") == "url" and type(url) is str and not _URL.match(url):
            message.error("elicitation-url", f"{path}/url", f"{shown(url)} is not a URL.")
    elif method == "initialize":
        check_extension_ids(message, params.get("capabilities"), f"{path}/capabilities")
    elif method == "notifications/cancelled" and "requestId" not in params:
        if not message.findings:
            message.warn("cancellation", path, "it names no request. Set requestId.")
    elif method in methods_of(message.revision):
        _check_input_requests(message, params, path)
        for _, answer, place in named_objects(params, "inputResponses", path):
            check_result(message, _method_of_input(answer), answer, place)


def _method_of_input(answer: JsonObject) -> str:
    if "action" in answer:
        return "elicitation/create"
    return "roots/list" if "roots" in answer else "sampling/createMessage"


def check_result(message: Message, method: str, result: JsonObject, path: str) -> None:
    check_meta(message, result, path)
    if message.stateless and result.get("resultType") == "input_required":
        _check_input_required(message, result, path)
    elif method in ("tools/call", "sampling/createMessage"):
        check_blocks(message, result, path)
    elif method == "prompts/get":
        for prompt, place in objects(result, "messages", path):
            check_blocks(message, prompt, place)
    elif method == "resources/read":
        _check_resource(message, result, path)
    elif method == "tools/list":
        check_tool_list(message, result, path)
    elif method in _LISTS:
        for item, place in objects(result, _LISTS[method], path):
            check_meta(message, item, place)
    elif method == "roots/list":
        _check_roots(message, result, path)
    elif method == "elicitation/create":
        if result.get("action") in ("decline", "cancel") and result.get("content"):
            text = "content belongs to an accepted form only."
            message.warn("elicitation-content", f"{path}/content", text)
    elif method == "completion/complete":
        values = dig(result, "completion", "values")
        if type(values) is list and len(values) > _MOST_COMPLETIONS and not message.findings:
            text = f"{len(values)} values are more than {_MOST_COMPLETIONS}. Set hasMore instead."
            message.warn("completion-values", f"{path}/completion/values", text)
    elif method in ("initialize", "server/discover"):
        check_extension_ids(message, result.get("capabilities"), f"{path}/capabilities")
    elif method == "tasks/get":
        _check_input_requests(message, result, path)


def _check_input_required(message: Message, result: JsonObject, path: str) -> None:
    if result.get("inputRequests") is None and result.get("requestState") is None:
        text = "input_required needs inputRequests, requestState or both."
        message.error("round-trip", path, text)
    for key in ("ttlMs", "cacheScope"):
        if key in result:
            text = "an input_required result is never cached. Leave this out."
            message.warn("caching", f"{path}/{key}", text)
    _check_input_requests(message, result, path)


def _check_input_requests(message: Message, holder: JsonObject, path: str) -> None:
    for _, request, place in named_objects(holder, "inputRequests", path):
        method = as_text(request.get("method"))
        if method in ("sampling/createMessage", "elicitation/create", "roots/list"):
            for params, inner in objects(request, "params", place):
                _check_params(message, method, params, inner)


def _check_resource(message: Message, result: JsonObject, path: str) -> None:
    if result.get("contents") == [] and message.has("no-empty-contents"):
        text = "if the resource does not exist, the answer must be error -32602."
        message.warn("empty-contents", f"{path}/contents", text)
    for contents, place in objects(result, "contents", path):
        check_resource_contents(message, contents, place)


def _check_roots(message: Message, result: JsonObject, path: str) -> None:
    for root, place in objects(result, "roots", path):
        check_meta(message, root, place)
        uri = root.get("uri")
        if type(uri) is str and uri[:7].lower() != "file://":
            message.error("root-uri", f"{place}/uri", f"a root is a file:// URI, not {shown(uri)}.")
