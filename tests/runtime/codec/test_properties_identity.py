"""A valid frame that is read and written at one revision comes back the same, with no note."""

import json

import pytest
from support.compare import same
from support.official import as_frame
from support.samples import REVISIONS
from support.shortcuts import codec, samples
from support.upstream import EXAMPLES_REVISION, doc_examples, official_examples, traffic

from mcp_codec import types


def assert_identical(sample):
    writer = codec(sample.revision, sample.sender, allow_loss="none")
    for strict in (False, True):
        notes = []
        reader = codec(sample.revision, sample.receiver, strict=strict)
        message = reader.decode(sample.data, answers=sample.answers, notes=notes)
        data = writer.encode(message, answers=sample.answers, notes=notes)
        assert same(json.loads(data), sample.frame), sample.name
        assert notes == [], sample.name


@pytest.mark.parametrize("revision", REVISIONS)
def test_random_frames_and_own_examples(revision):
    for sample in samples(revision):
        if sample.may_be_sent:
            assert_identical(sample)


def test_official_examples():
    repaired = []
    for example in official_examples():
        sample = as_frame(example)
        if sample is None:
            exact = codec(EXAMPLES_REVISION, "server", strict=True, allow_loss="none")
            value = exact.load(getattr(types, example.type_name), example.value)
            assert same(exact.dump(value), example.value), example.name
        elif sample.valid:
            assert_identical(sample)
        else:
            repaired.append(sample.name)
    assert repaired == ["ReadResourceResultResponse/read-resource-result-response"]


@pytest.mark.parametrize(("source", "count"), [(doc_examples, 243), (traffic, 539)])
def test_frames_from_the_specifications_pages_and_from_real_programs(source, count):
    valid = [sample for sample in source() if sample.valid]
    assert len(valid) == count
    for sample in valid:
        assert_identical(sample)
