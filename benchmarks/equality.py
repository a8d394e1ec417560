"""A comparison of speed counts only if every path gives the same answer."""

import json
from collections.abc import Iterator, Mapping
from typing import Any


class Mismatch(Exception):
    """A path's output is not what it should be."""


def require_equal(name: str, wire: bytes, outputs: Mapping[str, bytes]) -> None:
    """Each path's output is the JSON of `wire`. Only layout and the order of members may vary."""
    expected = json.loads(wire)
    for path, output in outputs.items():
        for place in _differences(expected, json.loads(output), ""):
            raise Mismatch(f"{name}: {path} differs from the input at {place or 'the root'}")


def _differences(left: Any, right: Any, at: str) -> Iterator[str]:
    if type(left) is not type(right):  # == would take true and 1.0 for 1
        yield at
    elif isinstance(left, list):
        yield from _differences(dict(enumerate(left)), dict(enumerate(right)), at)
    elif isinstance(left, dict):
        for key in left | right:
            if key in left and key in right:
                yield from _differences(left[key], right[key], f"{at}/{key}")
            else:
                yield f"{at}/{key}"
    elif left != right:
        yield at
