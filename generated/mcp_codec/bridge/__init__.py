# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Joins a client and a server of any two revisions, with no I/O."""

from ._bridge import Bridge
from ._output import Frame

__all__ = ["Bridge", "Frame"]
