"""The reading that finds every fault of a frame."""

import random

import pytest
from support.damage import damage
from support.samples import REVISIONS
from support.shortcuts import SEED, samples

from mcp_codec import DecodeError
from mcp_codec._codec.engine import engine_for
from mcp_codec._codec.options import Options


def engine(revision, role):
    return engine_for(revision, Options(role, strict=True))


def survey_of_result(revision, method, result, **options):
    frame = {"jsonrpc": "2.0", "id": 1, "result": result}
    return engine(revision, "client").survey(frame, method, **options)


def found(faults):
    return {fault.path: fault.kind for fault in faults}


@pytest.mark.parametrize(
    ("revision", "method", "result", "expected"),
    [
        ("2025-06-18", "tools/list", {"tools": []}, {}),
        ("2025-06-18", "tools/list", 7, {"/result": "wrong-value"}),
        (
            "2025-06-18",
            "tools/list",
            {"tools": [{}, 3, {"name": 1, "inputSchema": {}, "annotations": []}], "nextCursor": 1},
            {
                "/result/tools/0/name": "missing",
                "/result/tools/0/inputSchema": "missing",
                "/result/tools/1": "wrong-value",
                "/result/tools/2/name": "wrong-value",
                "/result/tools/2/inputSchema/type": "missing",
                "/result/tools/2/annotations": "wrong-value",
                "/result/nextCursor": "wrong-value",
            },
        ),
        (
            "2024-11-05",
            "tools/call",
            {"content": [{"type": "audio"}, {"type": "x-vendor"}, {}], "isError": None},
            {
                "/result/content/0": "other-revision",
                "/result/content/1/type": "wrong-value",
                "/result/content/2/type": "missing",
                "/result/isError": "wrong-value",
            },
        ),
        (
            "2025-06-18",
            "resources/read",
            {"contents": [{"blob": "AA==", "uri": 1, "mimeType": 2}]},
            {"/result/contents/0/uri": "wrong-value", "/result/contents/0/mimeType": "wrong-value"},
        ),
        (
            "2025-06-18",
            "tools/list",
            {"tools": [{"name": 1, "inputSchema": {"type": "object", "properties": {"a": True}}}]},
            {
                "/result/tools/0/name": "wrong-value",
                "/result/tools/0/inputSchema/properties/a": "other-revision",
            },
        ),
        (
            "2026-07-28",
            "prompts/get",
            {"messages": [{"role": "system", "content": {"type": "text"}}]},
            {
                "/result/resultType": "missing",
                "/result/messages/0/role": "wrong-value",
                "/result/messages/0/content/text": "missing",
            },
        ),
        ("2025-06-18", "roots/list", {"roots": []}, {"/result": "wrong-sender"}),
        ("2025-06-18", None, {}, {"/result": "unpaired"}),
    ],
)
def test_faults_of_a_result(revision, method, result, expected):
    survey = survey_of_result(revision, method, result)
    assert (found(survey.faults), survey.is_whole) == (expected, True)


@pytest.mark.parametrize(
    ("frame", "expected"),
    [
        (
            {"id": [], "method": "tools/call", "params": {"arguments": 1}},
            {
                "/jsonrpc": "missing",
                "/id": "wrong-value",
                "/params/name": "missing",
                "/params/arguments": "wrong-value",
            },
        ),
        ({"jsonrpc": 2, "method": []}, {"/jsonrpc": "wrong-value", "/method": "wrong-value"}),
        ({"jsonrpc": "2.0", "id": 1, "method": "roots/list"}, {"/method": "wrong-sender"}),
        ({"jsonrpc": "2.0", "id": 1, "method": "tasks/list"}, {"/method": "other-revision"}),
        ({"result": {}}, {"/jsonrpc": "missing", "/id": "missing", "/result/roots": "missing"}),
        (None, {"": "wrong-value"}),
    ],
)
def test_faults_of_an_envelope(frame, expected):
    assert found(engine("2025-06-18", "server").survey(frame, "roots/list").faults) == expected


def test_members_of_other_revisions_are_listed_apart():
    tool = {"name": "a", "inputSchema": {"type": "object"}, "icons": 1, "x-vendor": 1}
    survey = survey_of_result("2025-06-18", "tools/list", {"tools": [tool]})
    assert survey.faults == []
    assert [(member.path, member.difference) for member in survey.foreign] == [
        ("/result/tools/0/icons", "Tool.icons needs 2025-11-25 or later")
    ]


@pytest.mark.parametrize(("bad", "is_whole"), [(3, True), (4, False)])
def test_a_survey_says_when_it_stopped_early(bad, is_whole):
    survey = survey_of_result("2025-06-18", "tools/list", {"tools": [1] * bad}, most=3)
    assert (len(survey.faults), survey.is_whole) == (3, is_whole)


@pytest.mark.parametrize(
    ("pointer", "accepted"),
    [
        ("/result/content/0", True),
        ("/result/content/0/text", True),
        ("/result/content/1/text", False),
        ("/result/content/2/text", False),
        ("/result/content", False),
        ("/result/structuredContent/a", False),
    ],
)
def test_what_a_survey_accepts(pointer, accepted):
    blocks = [{"type": "text", "text": ""}, {"type": "text", "text": 1}, {"type": 1, "text": ""}]
    result = {"content": blocks, "structuredContent": {"a": 1}}
    assert survey_of_result("2025-03-26", "tools/call", result).accepts(pointer) is accepted


@pytest.mark.parametrize("revision", REVISIONS)
def test_a_survey_holds_the_fault_that_the_strict_reader_stops_at(revision):
    rng, most_found = random.Random(f"{revision} {SEED}"), 0
    for sample in samples(revision):
        frame, reader = sample.frame, engine(revision, sample.receiver)
        for _ in range(4):
            frame = damage(frame, rng)
            faults = reader.survey(frame, sample.answers, most=1000).faults
            most_found = max(most_found, len(faults))
            try:
                reader.read(frame, sample.answers)
            except DecodeError as error:
                assert (error.path, error.cause) in [(f.path, f.cause) for f in faults], frame
            else:
                assert faults == [], frame
    assert most_found >= 3
