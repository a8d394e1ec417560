"""Which capability a message needs. The schemas do not say; the specification's prose does.

The gates look at frames rather than models, so they see just what the peer would see.
"""

from collections.abc import Iterator
from typing import Any, Final, TypeAlias

from .. import types
from .._codec.codec import Codec
from .._codec.tables import load_tables
from .._core.context import Path, Refusal
from .._core.model import JsonObject, Model
from .._revisions import EXTENSION_MODULES
from .negotiation import Terms

Capability: TypeAlias = tuple[str, ...]

_ROOT = __name__.removesuffix("_connection.capabilities")
_FORM: Final = ("elicitation", "form")
_URL: Final = ("elicitation", "url")
_SAMPLING_TOOLS: Final = ("sampling", "tools")

# By sender and method: what the receiver must have declared.
_OF_THE_PEER: Final[dict[str, dict[str, Capability]]] = {
    "client": {
        "completion/complete": ("completions",),
        "logging/setLevel": ("logging",),
        "prompts/get": ("prompts",),
        "prompts/list": ("prompts",),
        "resources/list": ("resources",),
        "resources/read": ("resources",),
        "resources/subscribe": ("resources", "subscribe"),
        "resources/templates/list": ("resources",),
        "resources/unsubscribe": ("resources", "subscribe"),
        "tools/call": ("tools",),
        "tools/list": ("tools",),
    },
    "server": {
        "elicitation/create": ("elicitation",),
        "notifications/elicitation/complete": _URL,
        "roots/list": ("roots",),
        "sampling/createMessage": ("sampling",),
    },
}

_SIMPLE: Final = {
    method: key for method, (key, *more) in _OF_THE_PEER["client"].items() if not more
}

# Either side sends these. Without a handshake they belong to an extension, which has its own gate.
_FOR_TASKS: Final[dict[str, Capability]] = {
    "tasks/cancel": ("tasks", "cancel"),
    "tasks/get": ("tasks",),
    "tasks/list": ("tasks", "list"),
    "tasks/result": ("tasks",),
}

# What the sender itself must have declared in the handshake.
_OF_THE_SENDER: Final[dict[str, Capability]] = {
    "notifications/prompts/list_changed": ("prompts", "listChanged"),
    "notifications/resources/list_changed": ("resources", "listChanged"),
    "notifications/resources/updated": ("resources", "subscribe"),
    "notifications/roots/list_changed": ("roots", "listChanged"),
    "notifications/tools/list_changed": ("tools", "listChanged"),
}

# For `supports`: the method and params that a model, or one of its members, stands for.
_STANDS_FOR: Final[dict[tuple[str, str | None], tuple[str, JsonObject]]] = {
    ("CallToolRequestParams", "task"): ("tools/call", {"task": {}}),
    ("CreateMessageRequestParams", None): ("sampling/createMessage", {}),
    ("CreateMessageRequestParams", "task"): ("sampling/createMessage", {"task": {}}),
    ("CreateMessageRequestParams", "toolChoice"): ("sampling/createMessage", {"tools": []}),
    ("CreateMessageRequestParams", "tool_choice"): ("sampling/createMessage", {"tools": []}),
    ("CreateMessageRequestParams", "tools"): ("sampling/createMessage", {"tools": []}),
    ("ElicitRequestFormParams", None): ("elicitation/create", {}),
    ("ElicitRequestFormParams", "task"): ("elicitation/create", {"task": {}}),
    ("ElicitRequestURLParams", None): ("elicitation/create", {"mode": "url"}),
    ("ElicitRequestURLParams", "task"): ("elicitation/create", {"mode": "url", "task": {}}),
    ("ToolChoice", None): ("sampling/createMessage", {"tools": []}),
}


def declares(capabilities: object, capability: Capability) -> bool:
    if capability == _FORM and not declares(capabilities, _URL):
        capability = capability[:1]  # One that names no mode means forms.
    for key in capability:
        capabilities = capabilities.get(key) if type(capabilities) is dict else None
    return capabilities is not None and capabilities is not False


def is_core(method: str, codec: Codec) -> bool:
    """Who calls an extension's own method needs no declaration to get its result."""
    return any(known.name == method for known in load_tables(codec.revision, ()).methods)


class Gates:
    """Refuses what `role` may not send, given what both sides have declared."""

    def __init__(self, role: str, peer: str) -> None:
        self._role = role
        self._peer = peer
        self._of_the_peer = _OF_THE_PEER[role]
        self._gated = frozenset([*self._of_the_peer, *_FOR_TASKS, *_OF_THE_SENDER])
        self._simple = _SIMPLE if role == "client" else {}

    def check(self, frame: JsonObject, terms: Terms, at: Path) -> None:
        """`frame` is a request or a notification; it may be nested in a result."""
        method = frame["method"]
        if method not in self._gated or terms.peer_declared is None:
            return
        params = frame.get("params") or {}
        # Most of a client's requests need one capability, which the server has.
        simple = self._simple.get(method)
        if simple and type(terms.peer_declared.get(simple)) is dict and "task" not in params:
            return
        for capability, key in self._needs(method, params, terms):
            if not declares(terms.peer_declared, capability):
                place = ((at, "params"), key) if key else (at, "method")
                raise self._undeclared(f"{key} in {method}" if key else method, capability, place)
        if self._sender_lacks(method, terms):
            name = ".".join(_OF_THE_SENDER[method])
            cause = f"{method} needs the capability {name}, which this {self._role} did not declare"
            raise Refusal(
                (at, "method"),
                f"{cause} at {terms.codec.revision}.\nDeclare it in the handshake, or send no notice.",
            )

    def check_extension(self, value: Model, extension: str, terms: Terms, at: Path) -> None:
        capability = ("extensions", extension)
        if terms.peer_declared is not None and not declares(terms.peer_declared, capability):
            raise self._undeclared(type(value).__name__, capability, at)

    def allow(self, feature: type[Model] | str, member: str | None, terms: Terms) -> bool:
        """Whether the capabilities permit a feature that the revision has."""
        if terms.peer_declared is None:
            return True
        method, params = _stands_for(feature, member)
        needs = [capability for capability, _ in self._needs(method, params, terms)]
        if extension := _extension_with(feature, terms.codec):
            needs.append(("extensions", extension))
        # The specification only advises against sending this undeclared, so `check` lets it pass.
        if member in ("include_context", "includeContext") and needs:
            sampling = getattr(types, "SamplingCapability", None)
            if sampling and terms.codec.supports(sampling, "context"):
                needs.append(("sampling", "context"))
        declared = all(declares(terms.peer_declared, capability) for capability in needs)
        return declared and not self._sender_lacks(method, terms)

    def _needs(
        self, method: str, params: JsonObject | None, terms: Terms
    ) -> Iterator[tuple[Capability, str]]:
        """Each capability, with the member of `params` that calls for it, if one does."""
        capability = self._of_the_peer.get(method)
        if capability is None:
            if method in _FOR_TASKS and not terms.per_request:
                yield _FOR_TASKS[method], ""
            return
        # The method is older than its capability.
        if method != "completion/complete" or terms.codec.supports(
            types.ServerCapabilities, "completions"
        ):
            yield capability, ""
        if params is None:
            return
        if method == "sampling/createMessage":
            yield from ((_SAMPLING_TOOLS, key) for key in ("tools", "toolChoice") if key in params)
        elif method == "elicitation/create":
            yield (_URL, "mode") if params.get("mode") == "url" else (_FORM, "")
        if "task" in params:
            yield ("tasks", "requests", *method.split("/")), "task"

    def _sender_lacks(self, method: str, terms: Terms) -> bool:
        capability, declared = _OF_THE_SENDER.get(method), terms.own_declared
        if capability is None or declared is None:
            return False
        is_ours = (capability[0] == "roots") == (self._role == "client")
        return is_ours and not declares(declared, capability)

    def _undeclared(self, what: str, capability: Capability, at: Path) -> Refusal:
        return Refusal(
            at,
            f"{what} needs the capability {'.'.join(capability)}, which the {self._peer} did not "
            "declare.\nCheck connection.supports(...) or connection.peer_capabilities first.",
        )


def _extension_with(feature: type[Model] | str, codec: Codec) -> str | None:
    for identifier in codec.extensions:
        if isinstance(feature, str):
            methods = load_tables(codec.revision, (identifier,)).methods
            if any(known.name == feature for known in methods) and not is_core(feature, codec):
                return identifier
        elif EXTENSION_MODULES.get(feature.__module__.removeprefix(_ROOT)) == identifier:
            return identifier
    return None


def _stands_for(feature: type[Model] | str, member: str | None) -> tuple[str, JsonObject | None]:
    if isinstance(feature, str):
        return feature, None
    if issubclass(feature, types.Request | types.Notification):
        # Defaults line up with the last fields.
        fields: dict[str, Any] = dict(
            zip(feature.__struct_fields__[::-1], feature.__struct_defaults__[::-1], strict=False)
        )
        method = fields.get("method")
        return method if isinstance(method, str) else "", None
    name = feature.__name__
    return _STANDS_FOR.get((name, member)) or _STANDS_FOR.get((name, None)) or ("", None)
