# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""`Connection`: the state of one conversation."""
