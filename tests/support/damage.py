"""One random mutation of a frame. It may well stay valid: the oracle has the last word."""

import copy
import random

from .compare import same

_OTHER_TYPES = ("text", "1", "true", 7, 1.5, True, [], ["text"], [None], {}, {"x-vendor": 1})
_OUT_OF_RANGE = (-1, -0.5, 1.5, 2, 10**40)
_SPLICES = (
    *(b"\x00", b"\xff", b"\xc3", b"\xed\xa0\x80", b"\xef\xbb\xbf", b"\n", b"\\", b"\\ud800"),
    *(b'"', b",", b":", b"{", b"}", b"[", b"]", b"-", b".", b"null", b"NaN", b"Infinity"),
    *(b"e999", b"9" * 5000, b"[" * 2000, b'"id":1,'),
)


def damage(frame, rng: random.Random):
    """A copy of `frame` that differs from it in one place."""
    while True:
        holder = [copy.deepcopy(frame)]
        parent, step = rng.choice(list(_places(holder)))
        if parent is not holder and rng.random() < 0.2:
            del parent[step]
        else:
            parent[step] = copy.deepcopy(rng.choice(_replacements(parent[step], rng)))
        if not same(holder[0], frame):
            return holder[0]


def damage_bytes(data: bytes, rng: random.Random) -> bytes:
    """`data` cut short, or with a stretch removed, repeated, flipped or spliced in."""
    while True:
        start = rng.randrange(len(data))
        end = start + rng.randint(1, 8)
        head, stretch, tail = data[:start], data[start:end], data[end:]
        flipped = bytes([stretch[0] ^ (1 << rng.randrange(8))]) + stretch[1:]
        splice = rng.choice(_SPLICES)
        middles = (b"", stretch * 2, flipped, splice, splice + stretch)
        damaged = rng.choice([head, data + splice, *(head + middle + tail for middle in middles)])
        if damaged != data:
            return damaged


def _places(container):
    for step in container if isinstance(container, dict) else range(len(container)):
        yield container, step
        if isinstance(container[step], dict | list):
            yield from _places(container[step])


def _replacements(value, rng):
    anywhere = [None, rng.choice(_OTHER_TYPES), rng.choice(_OTHER_TYPES), [value]]
    match value:
        case bool():
            return [*anywhere, int(value), str(value).lower()]
        case int() | float():
            return [*anywhere, str(value), *rng.sample(_OUT_OF_RANGE, 3)]
        case str():
            return [*anywhere, "no-such-value", value.upper(), ""]
        case [first, *_]:
            return [*anywhere, [], first, [first] * 101]
        case {"jsonrpc": _, "result": _}:
            return [*anywhere, value | {"error": {"code": 1, "message": "as well"}}]
        case {"jsonrpc": _, "method": _}:
            return [*anywhere, value | {"id": None}, value | {"id": 1}]
    return anywhere
