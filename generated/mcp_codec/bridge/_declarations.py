# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""What the bridge declares to each side on behalf of the other: only what it can relay."""

from __future__ import annotations

from typing import Any, Final, TypeVar

from msgspec.structs import replace

from .._core.model import JsonObject
from .._facts import META_CAPABILITIES, META_CLIENT_INFO, META_SERVER_INFO, methods
from .._rules.capabilities import as_declaration, needs_at
from ._link import Call, Link
from ._meta import IDENTITY, meta_of
from ._models import t, tasks

_Capabilities = TypeVar("_Capabilities", "t.ClientCapabilities", "t.ServerCapabilities")

# For a peer that gave no name, to one that needs it.
_NAMELESS: Final = t.Implementation(name="mcp-codec-bridge", version="1")


def initialize_params(link: Link, first: Call, revision: str) -> t.InitializeRequestParams:
    """For a server with a handshake."""
    capabilities, request = _own(link, first), first.request
    if first.per_request:
        # The server hears one declaration, and a later request may declare more than the first.
        needs = needs_at(first.context.revision)
        questions = filter(link.engine(revision).supports, methods.NESTED)
        widest = as_declaration(n.capability for m in questions for n in needs.get(m, ()))
        engine = link.engine(first.context.revision)
        declared = engine.load(t.ClientCapabilities, engine.dump(capabilities) | widest)
        capabilities = _without_tasks(declared)
    params = t.InitializeRequestParams(
        protocol_version=revision,
        capabilities=link.as_at(revision, capabilities),
        client_info=link.as_at(revision, _client_info(first) or _NAMELESS),
    )
    if isinstance(request, t.InitializeRequest):
        meta = meta_of(request.params, *IDENTITY)
        return replace(params, meta=meta or None, extra=request.params.extra)
    return params


def identity(link: Link, call: Call, revision: str) -> JsonObject:
    """The keys of `_meta` that describe the client of `call` to a server with no handshake."""
    capabilities, info = call.context.peer_capabilities, _client_info(call)
    if call.context.revision != revision:
        capabilities = link.as_at(revision, _without_tasks(_own(link, call)))
    return {META_CAPABILITIES: capabilities} | ({META_CLIENT_INFO: info} if info else {})


def initialize_result(link: Link, call: Call) -> t.InitializeResult:
    greeting, revision = link.greeting, call.context.revision
    meta: Any = meta_of(greeting.result, META_SERVER_INFO)
    return t.InitializeResult(
        protocol_version=revision,
        capabilities=server_capabilities(link, call),
        server_info=link.as_at(revision, greeting.info or _NAMELESS),
        instructions=greeting.result.instructions,
        meta=meta or None,
        extra=greeting.result.extra,
    )


def discover_result(link: Link, call: Call) -> t.DiscoverResult:
    theirs = link.greeting.result
    capabilities, supported = server_capabilities(link, call), list(link.revisions)
    if isinstance(theirs, t.DiscoverResult):
        return replace(theirs, capabilities=capabilities, supported_versions=supported)
    return t.DiscoverResult(
        capabilities=capabilities,
        supported_versions=supported,
        instructions=theirs.instructions,
        meta=theirs.meta,
        extra=theirs.extra,
    )


def server_capabilities(link: Link, call: Call) -> t.ServerCapabilities:
    greeting, revision = link.greeting, call.context.revision
    if greeting.revision == revision:
        return greeting.capabilities
    capabilities = _without_tasks(link.as_at(greeting.revision, greeting.capabilities))
    capabilities = link.as_at(revision, capabilities)
    # The method is older than its capability, so such a server could not declare it.
    if methods.COMPLETE not in needs_at(greeting.revision) and (
        greeting.allows(methods.GET_PROMPT) or greeting.allows(methods.READ_RESOURCE)
    ):
        engine = link.engine(revision)
        implied = as_declaration(n.capability for n in needs_at(revision).get(methods.COMPLETE, ()))
        capabilities = engine.load(t.ServerCapabilities, implied | engine.dump(capabilities))
    return capabilities


def _own(link: Link, call: Call) -> t.ClientCapabilities:
    """What the client declared, less what its own revision could not carry."""
    declared = call.context.peer_capabilities
    assert isinstance(declared, t.ClientCapabilities)
    return link.as_at(call.context.revision, declared)


def _client_info(call: Call) -> t.Implementation | None:
    if isinstance(call.request, t.InitializeRequest):
        return call.request.params.client_info
    info = meta_of(call.request.params).get(META_CLIENT_INFO)
    if isinstance(info, dict):  # as in a vendor's request
        return t.Implementation(name=str(info.get("name")), version=str(info.get("version")))
    return info if isinstance(info, t.Implementation) else None


def _without_tasks(capabilities: _Capabilities) -> _Capabilities:
    """Revisions differ in what a task is, so only peers of one revision share theirs."""
    if getattr(capabilities, "tasks", None) is not None:
        capabilities = replace(capabilities, tasks=None)
    if not capabilities.extensions:
        return capabilities
    others = {name: value for name, value in capabilities.extensions.items() if name != tasks.ID}
    return replace(capabilities, extensions=others or None)
