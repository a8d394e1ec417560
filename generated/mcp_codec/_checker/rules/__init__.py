# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The rules of the specification's prose that need earlier messages. Each module registers its own."""

from . import capabilities, ids, lifecycle, listings, progress, rounds, subscriptions  # noqa: F401
