"""Constructors check nothing: whatever a field holds, a valid frame or EncodeError comes out."""

import datetime
import json
import math
import random
from decimal import Decimal

import pytest
from support.oracle import Oracle
from support.samples import REVISIONS
from support.shortcuts import ROUNDS, SEED, codec, samples

from mcp_codec import NULL, EncodeError, types

CYCLE = []
CYCLE.append(CYCLE)
WRONG = (
    *(None, NULL, True, 0, -1, 1.5, math.nan, math.inf, 10**5000, Decimal(1), "", "text", b"text"),
    *([], [None], [[]], ["text"], (1,), {"text"}, CYCLE, {}, {1: 2}, {10**5000: b""}, {"k": b""}),
    *({"k": math.nan}, {"k": None}, object(), datetime.date.min, types.Tool, types.Result()),
    *(types.TextContent(text=5), [types.TextContent(text="a")], types.UnknownContent(type=None)),
)


def models_in(value):
    if isinstance(value, types.Model):
        yield value
        value = [getattr(value, name) for name in value.__struct_fields__]
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from models_in(child)


def each_model(revision):
    """One message for each class that the revision's frames hold, and the model in it."""
    seen = set()
    for sample in samples(revision):
        message = codec(revision, sample.receiver).decode(sample.data, answers=sample.answers)
        for model in models_in(message):
            if type(model) not in seen:
                seen.add(type(model))
                yield sample, message, model


def assert_valid_or_refused(sample, message, target, label):
    writer = codec(target, sample.sender, allow_loss="content")
    try:
        frame = json.loads(writer.encode(message, answers=sample.answers))
    except EncodeError as error:
        assert len(str(error)) < 500 and "cannot be written (" not in str(error), label
        return
    oracle, judged = Oracle(target), (frame, sample.sender, sample.answers)
    assert oracle.errors(*judged) == [], label
    assert oracle.leaks(*judged) == [], label


@pytest.mark.parametrize("revision", REVISIONS)
def test_any_value_in_any_field(revision):
    rng = random.Random(f"{revision} {SEED}")
    for sample, message, model in each_model(revision):
        for field in model.__struct_fields__:
            original = getattr(model, field)
            for index in rng.sample(range(len(WRONG)), min(3 * ROUNDS, len(WRONG))):
                setattr(model, field, WRONG[index])
                target = rng.choice([revision, rng.choice(REVISIONS)])
                label = f"{type(model).__name__}.{field} = WRONG[{index}] for {target}"
                assert_valid_or_refused(sample, message, target, label)
            setattr(model, field, original)


@pytest.mark.parametrize("revision", REVISIONS)
def test_any_member_of_any_revision_in_any_extra(revision):
    schemas = [Oracle(other).schema for other in REVISIONS]
    envelope = {"id", "method", "result", "error", "_meta"}
    for sample, message, model in each_model(revision):
        name, original = type(model).__name__, model.extra
        keys = {key for s in schemas if name in s.definitions for key in s.members(name)}
        for key in sorted(keys | (envelope if model is message else set())):
            model.extra = {key: [{"type": "smuggled"}]}
            assert_valid_or_refused(sample, message, revision, f"{name}.extra[{key!r}]")
        model.extra = original
