# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The lowest layer: the base of the models, errors, faults and JSON."""
