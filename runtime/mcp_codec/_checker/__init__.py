"""Checks and converts logs of traffic.

`log` finds the frames in the text, `conversation` works out who sent each and at which revision,
`schema` and `rules` judge it, and `report` prints the findings.

Everything here works on parsed JSON rather than on models, so that a frame which the schema rejects
is still followed and judged. No value can be trusted to have its proper type.
"""
