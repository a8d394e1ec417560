# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The rules of the specification's prose that need earlier messages. Each registers itself."""

from . import ids, listings, negotiation, rounds, subscriptions, tasks  # noqa: F401
