# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Checks and converts logs of traffic.

`log` finds the frames in the text, `conversation` works out who sent each and at which revision,
`schema` and `rules` judge it, and `report` prints the findings. All of it works on parsed JSON, so
that a frame which the schema rejects is still followed. No value can be trusted to have its type.
"""
