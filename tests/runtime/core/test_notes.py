"""Notes take memory in proportion to the frame, and say so when some are left out."""

import pytest
from support.shortcuts import V24_11, V25_11, V26_07, response, text

from mcp_codec import Codec, Limits, types

NULL_META = text("") | {"_meta": None}


@pytest.mark.parametrize(
    ("repairs", "codes"),
    [(3, ["null-as-absent"] * 3), (4, [*["null-as-absent"] * 3, "more-notes"])],
)
def test_a_reader_stops_noting_at_the_limit_and_reads_on(repairs, codes):
    notes, frame = [], response({"content": [NULL_META] * repairs})
    codec = Codec(V25_11, "client", limits=Limits(max_notes=3))
    result = codec.from_json(frame, answers="tools/call", notes=notes).result
    assert result.content == [types.TextContent(text="")] * repairs
    assert [note.code for note in notes] == codes


def test_a_writer_stops_noting_at_the_limit():
    notes, prompts = [], [types.Prompt(name="a", title="A")] * 100
    codec = Codec(V24_11, "server", limits=Limits(max_notes=1))
    codec.dump(types.ListPromptsResult(prompts=prompts), notes=notes)
    assert [(n.path, n.code) for n in notes] == [
        ("/prompts/0/title", "hint-dropped"),
        ("", "more-notes"),
    ]


def test_a_long_key_is_not_copied_into_every_note():
    key, notes = "k" * 1_000_000, []
    params = {"maxTokens": 1, "messages": [{"role": "user", "content": NULL_META}] * 1000}
    requests = {key: {"method": "sampling/createMessage", "params": params}}
    frame = response({"resultType": "input_required", "inputRequests": requests})
    Codec(V26_07, "client").from_json(frame, answers="tools/call", notes=notes)
    assert [note.code for note in notes] == [*["null-as-absent"] * 3, "more-notes"]
    assert notes[0].path == f"/result/inputRequests/{key}/params/messages/0/content/_meta"
