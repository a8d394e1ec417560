# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The models of each extension of the protocol, one module for each."""
