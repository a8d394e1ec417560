# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Single frames: `Codec`, and what the generated readers and writers call."""
