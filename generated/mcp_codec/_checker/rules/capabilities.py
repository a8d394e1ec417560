# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Nobody uses what the side that must provide it has not declared."""

from collections.abc import Iterator
from typing import Any, Final

from ... import types
from ..._codec.codec import PEER, Role
from ..._core.context import shown
from ..._core.json_text import dumps, loads
from ..._core.model import JsonObject
from ..conversation import Conversation
from ..message import Message
from ..revisions import codec_of, extensions_adding, extensions_of, methods_of, senders_of
from ..values import Recent, as_object, as_text, dig, named_objects

Need = tuple[str, str, bool]  # a capability, the pointer of what needs it, and whether it is a MUST

# A request needs a capability of its receiver, and a notification one of its sender.
_NEEDS: Final = {
    "tools/list": "tools",
    "tools/call": "tools",
    "prompts/list": "prompts",
    "prompts/get": "prompts",
    "resources/list": "resources",
    "resources/templates/list": "resources",
    "resources/read": "resources",
    "resources/subscribe": "resources.subscribe",
    "resources/unsubscribe": "resources.subscribe",
    "logging/setLevel": "logging",
    "completion/complete": "completions",
    "roots/list": "roots",
    "sampling/createMessage": "sampling",
    "elicitation/create": "elicitation",
    "tasks/list": "tasks.list",
    "tasks/cancel": "tasks.cancel",
    "tasks/get": "tasks",
    "tasks/result": "tasks",
    "notifications/message": "logging",
    "notifications/resources/updated": "resources.subscribe",
    "notifications/tools/list_changed": "tools.listChanged",
    "notifications/prompts/list_changed": "prompts.listChanged",
    "notifications/resources/list_changed": "resources.listChanged",
    "notifications/roots/list_changed": "roots.listChanged",
}
_CORE_RESULT_TYPES: Final = (None, "complete", "input_required")


class Capabilities:
    def __init__(self) -> None:
        self._declared: dict[Role, Any] = {}
        self._discovered: Any = None
        self._by_request: Recent[bytes] = Recent()

    def check(self, message: Message, conversation: Conversation) -> None:
        if message.method == "initialize" and message.kind != "error":
            side: Role = "client" if message.kind == "request" else "server"
            self._declared[side] = message.body.get("capabilities")
        elif message.method == "server/discover" and message.kind == "result":
            self._discovered = message.body.get("capabilities")
        elif message.stateless:
            self._check_per_request(message)
        elif message.sender and not message.is_response:
            owner = PEER[message.sender] if message.kind == "request" else message.sender
            binding = message.sure and message.has("capabilities-bind")
            if message.sender in senders_of(message.method, message.revision):
                needs = _needs(message, message.method, message.body, "")
                _report(message, needs, owner, self._declared.get(owner), binding)

    def _check_per_request(self, message: Message) -> None:
        if not message.is_response:
            if message.exchange and type(declared := message.meta("clientCapabilities")) is dict:
                text = dumps(declared)
                self._by_request.put(message.exchange, text, len(text))
            if message.method in methods_of(message.revision) and "tasks" not in message.method:
                # What a server offered when it was asked may have changed since.
                needs = _needs(message, message.method, message.body, "")
                _report(message, needs, "server", self._discovered, False)
            return
        kept = self._by_request.pop(message.exchange)
        is_plain = message.body.get("resultType") in (None, "complete")
        if message.kind == "error" or is_plain:
            return
        declared = loads(kept) if kept else None
        _check_result_type(message, declared)
        for _, request, path in named_objects(message.body, "inputRequests", message.path):
            method, params = as_text(request.get("method")), as_object(request.get("params"))
            _report(message, _needs(message, method, params, path), "client", declared, True)


def _check_result_type(message: Message, declared: Any) -> None:
    kind, path = message.body["resultType"], "/result/resultType"
    if kind in _CORE_RESULT_TYPES or type(kind) is not str:
        return
    extensions = as_object(dig(declared, "extensions"))
    adders = extensions_adding(kind, message.revision)
    if adders and declared is not None and extensions.keys().isdisjoint(adders):
        text = f"{shown(kind)} needs the extension {adders[0]}, which the request does not declare."
        message.error("capability", path, text)
    elif not adders:
        # An extension that the package does not know may define it, with any members.
        unknown = declared is None or not extensions.keys() <= set(extensions_of(message.revision))
        message.drop_schema_faults()
        text = f"{shown(kind)} is no result type of {message.revision} or of a known extension."
        message.error("result-type", path, text, when=not unknown)


def _needs(message: Message, method: str, params: JsonObject, path: str) -> Iterator[Need]:
    capability = _NEEDS.get(method)
    if capability is None:
        return
    codec = codec_of(message.revision, "client")
    if capability == "completions" and not codec.supports(types.ServerCapabilities, capability):
        return
    yield capability, f"{path}/method", True
    if method == "sampling/createMessage" and codec.supports(
        types.CreateMessageRequestParams, "tools"
    ):
        for key in ("tools", "toolChoice"):
            if params.get(key) is not None:
                yield "sampling.tools", f"{path}/params/{key}", True
        if params.get("includeContext") in ("thisServer", "allServers"):
            yield "sampling.context", f"{path}/params/includeContext", False
    if method == "elicitation/create" and message.has("elicitation-modes"):
        mode = "url" if params.get("mode") == "url" else "form"
        yield f"elicitation.{mode}", f"{path}/params/mode", True
    if params.get("task") is not None and "tasks/result" in methods_of(message.revision):
        yield f"tasks.requests.{method.replace('/', '.')}", f"{path}/params/task", True


def _report(
    message: Message, needs: Iterator[Need], owner: Role, declared: Any, binding: bool
) -> None:
    if type(declared) is not dict:
        return
    for capability, path, is_must in needs:
        if not _declares(declared, capability):
            text = f"this needs the capability {capability}, which the {owner} has not declared."
            message.error("capability", path, text, when=binding and is_must)
            if path.endswith("/method"):
                return


def _declares(declared: JsonObject, capability: str) -> bool:
    if capability == "elicitation.form" and dig(declared, "elicitation", "url") is None:
        return True  # Declaring no mode means forms.
    value = dig(declared, *capability.split("."))
    return value is not None and value is not False
