# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The predicates that `Connection`, the bridge, HTTP and the checker share, over `_facts`.

They take models and parsed JSON alike, and keep no state.
"""
