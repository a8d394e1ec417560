"""Short ways to read and write a frame, and to build one, for the tests of the codec."""

import json
import os
from functools import cache
from typing import Any, NamedTuple

import pytest

from mcp_codec import Codec, VersionError
from support.compare import same
from support.frames import random_frames
from support.oracle import Oracle
from support.samples import PEER, REVISIONS, own_examples

V24_11, V25_03, V25_06, V25_11, V26_07 = REVISIONS
LEVELS = ("none", "hints", "content")
VERSION = "io.modelcontextprotocol/protocolVersion"
CAPABILITIES = "io.modelcontextprotocol/clientCapabilities"

# For a longer search: MCP_CODEC_SEED=7 MCP_CODEC_ROUNDS=100 pytest tests/test_properties*.py
SEED = os.environ.get("MCP_CODEC_SEED", "0")
ROUNDS = int(os.environ.get("MCP_CODEC_ROUNDS", "2"))

codec = cache(Codec)


@cache
def samples(revision):
    """Valid frames: random ones of every method and direction, and the project's examples."""
    own = [sample for sample in own_examples() if sample.revision == revision]
    return [*random_frames(Oracle(revision), SEED, ROUNDS), *own]


def read(frame, revision, sender, answers=None, **options):
    """The message, and the path and code of each note."""
    notes = []
    reader = codec(revision, PEER[sender], **options)
    message = reader.decode(json.dumps(frame), answers=answers, notes=notes)
    return message, [(note.path, note.code) for note in notes]


def write(message, revision, sender, answers=None, **options):
    """The frame, and the path and code of each note."""
    notes = []
    data = codec(revision, sender, **options).encode(message, answers=answers, notes=notes)
    return json.loads(data), [(note.path, note.code) for note in notes]


class Crossing(NamedTuple):
    source: str
    target: str
    sender: str
    answers: str | None
    before: Any
    after: Any  # a frame, or the pointer at which every level refuses
    notes: list[tuple[str, str]]


def check_crossing(row: Crossing, level):
    """A level writes the row if it allows each of its notes, and else refuses at one of them."""
    message, _ = read(row.before, row.source, row.sender, row.answers, strict=True)
    barred = {"none": ("hint-dropped", "content-lost"), "hints": ("content-lost",)}.get(level, ())
    refusals = [path for path, code in row.notes if code in barred]
    if isinstance(row.after, str) or refusals:
        with pytest.raises(VersionError) as caught:
            write(message, row.target, row.sender, row.answers, allow_loss=level)
        assert caught.value.path in (refusals or [row.after])
        assert caught.value.revision == row.target
        assert ("allow_loss=" in str(caught.value)) == bool(refusals)
    else:
        frame, notes = write(message, row.target, row.sender, row.answers, allow_loss=level)
        assert same(frame, row.after), frame
        assert sorted(notes) == sorted(row.notes)


def request(method, params=None):
    return {"id": 1} | notification(method, params)


def notification(method, params=None):
    return {"jsonrpc": "2.0", "method": method} | ({} if params is None else {"params": params})


def response(result):
    return {"jsonrpc": "2.0", "id": 1, "result": result}


def text(words):
    return {"type": "text", "text": words}


def places(value, at=""):
    """Each member and item inside a JSON value: its pointer, its holder and its key there."""
    if isinstance(value, dict | list):
        for step in list(value) if isinstance(value, dict) else range(len(value)):
            here = f"{at}/{str(step).replace('~', '~0').replace('/', '~1')}"
            yield here, value, step
            yield from places(value[step], here)
