"""Valid frames of each revision, written for each revision, as the official schemas judge them."""

import copy
import itertools
import json
import re
from functools import cache
from typing import NamedTuple

import pytest
from support.compare import lost, pointer, same
from support.meaning import meaning_lost
from support.oracle import Oracle
from support.samples import REVISIONS
from support.shortcuts import LEVELS, V26_07, VERSION, codec, samples

from mcp_codec import VersionError

PAIRS = list(itertools.product(REVISIONS, repeat=2))
pytestmark = pytest.mark.parametrize(("source", "target"), PAIRS)

NOTE_CODES = {
    "none": {"rewritten", "filled"},
    "hints": {"rewritten", "filled", "hint-dropped"},
    "content": {"rewritten", "filled", "hint-dropped", "content-lost"},
}
# The protocol's own bookkeeping goes without a note; so does the choice of null or no id.
BOOKKEEPING = re.compile(rf"(/\d+)?/result/resultType|/params/_meta{pointer('', VERSION)}")
# A rewrite's note names the member that it came from, and it may overwrite this sibling.
OVERWRITES = {"title": "annotations/title", "values": "hasMore"}


class Written(NamedTuple):
    frame: object
    notes: list


@cache
def crossings(source, target):
    """Each sample, with what each level of loss makes of it: a `Written`, or None if refused."""
    rows = []
    for sample in samples(source):
        message = _message(sample)
        rows.append((sample, [_write(message, sample, target, level) for level in LEVELS]))
    return rows


def _message(sample):
    return codec(sample.revision, sample.receiver).decode(sample.data, answers=sample.answers)


def _write(message, sample, target, level):
    notes = []
    writer = codec(target, sample.sender, allow_loss=level)
    try:
        data = writer.encode(message, answers=sample.answers, notes=notes)
    except VersionError:
        assert notes == [], sample.name
        return None
    assert b"\n" not in data, sample.name
    return Written(json.loads(data), notes)


def delivered(source, target):
    """The levels agree wherever they write, so the most generous stands for all."""
    return [(sample, levels[-1]) for sample, levels in crossings(source, target) if levels[-1]]


def test_allowing_more_loss_changes_nothing_that_was_already_written(source, target):
    for sample, levels in crossings(source, target):
        for stricter, looser in itertools.pairwise(levels):
            if stricter:
                assert looser and same(stricter.frame, looser.frame), sample.name
                assert stricter.notes == looser.notes, sample.name


def test_a_level_writes_exactly_the_frames_whose_losses_it_allows(source, target):
    for sample, levels in crossings(source, target):
        if levels[-1]:
            codes = {note.code for note in levels[-1].notes}
            allowed = [codes <= NOTE_CODES[level] for level in LEVELS]
            assert [written is not None for written in levels] == allowed, sample.name


def test_nothing_invalid_is_written_and_nothing_leaks(source, target):
    oracle = Oracle(target)
    for sample, (frame, _) in delivered(source, target):
        assert oracle.errors(frame, sample.sender, sample.answers) == [], sample.name
        assert oracle.leaks(frame, sample.sender, sample.answers) == [], sample.name


def test_nothing_is_dropped_without_a_note(source, target):
    for sample, (frame, notes) in delivered(source, target):
        before, noted = sample.frame, {note.path for note in notes}
        if "method" in before and before["method"] == "sampling/createMessage":
            frame = _with_messages_joined_again(frame, before, noted)
        for path in list(noted):
            holder, _, key = path.rpartition("/")
            if key in OVERWRITES:
                noted.add(f"{holder}/{OVERWRITES[key]}")
        silent = [path for path in lost(before, frame) if not _explained(before, path, noted)]
        assert silent == [], sample.name


def _with_messages_joined_again(frame, before, noted):
    """Undo the split into one message per block, so that what is inside a block is judged too."""
    written, joined = iter(frame["params"]["messages"]), []
    for index, message in enumerate(before["params"]["messages"]):
        joined.append(next(written))
        if isinstance(message["content"], list) and not isinstance(joined[-1]["content"], list):
            noted.remove(f"/params/messages/{index}/content")
            parts = [joined[-1], *itertools.islice(written, len(message["content"]) - 1)]
            assert {part["role"] for part in parts} == {message["role"]}
            joined[-1] = parts[0] | {"content": [part["content"] for part in parts]}
    assert list(written) == []
    return frame | {"params": frame["params"] | {"messages": joined}}


def _explained(frame, path, noted):
    if BOOKKEEPING.fullmatch(path) or any(f"{path}/".startswith(f"{at}/") for at in noted):
        return True
    value = _at(frame, path)
    if path == "/id":
        return value is None
    emptied = path.endswith("/_meta") and value
    return emptied and all(_explained(frame, pointer(path, key), noted) for key in value)


def _at(value, path):
    for step in path.split("/")[1:]:
        key = step.replace("~1", "/").replace("~0", "~")
        value = value[int(key) if isinstance(value, list) else key]
    return value


def test_each_note_of_a_loss_points_into_the_callers_frame(source, target):
    for sample, (_, notes) in delivered(source, target):
        for note in notes:
            if note.code != "filled":
                _at(sample.frame, note.path)
            assert note.message.endswith(".") and len(note.message) < 250, note


def test_what_both_revisions_have_is_written_unchanged(source, target):
    oracle, common = Oracle(target), 0
    for sample, (written, *_) in crossings(source, target):
        judged = (sample.frame, sample.sender, sample.answers)
        if _is_retired(sample.frame, target) or oracle.errors(*judged) or oracle.leaks(*judged):
            continue
        # Objects are open, so these pass for something else: a task for an empty result, say.
        if meaning_lost(*judged, target) or not sample.may_be_sent:
            continue
        common += 1
        assert written and same(written.frame, sample.frame), sample.name
        assert written.notes == [], sample.name
    assert common >= 3


def _is_retired(frame, target):
    return target == V26_07 and "error" in frame and frame["error"]["code"] == -32002


def test_only_meaning_is_refused_and_always(source, target):
    for sample, (*_, written) in crossings(source, target):
        reasons = meaning_lost(sample.frame, sample.sender, sample.answers, target)
        assert (written is None) == bool(reasons), (sample.name, reasons)


def test_writing_leaves_the_message_alone_and_to_json_agrees(source, target):
    for sample, (*_, written) in crossings(source, target):
        obj = copy.deepcopy(sample.frame)
        message = codec(source, sample.receiver).from_json(obj, answers=sample.answers)
        writer, notes = codec(target, sample.sender, allow_loss="content"), []
        if written:
            assert same(writer.to_json(message, notes=notes), written.frame), sample.name
            assert same(json.loads(writer.encode(message)), written.frame), sample.name
            assert notes == written.notes, sample.name
        else:
            with pytest.raises(VersionError):
                writer.to_json(message, answers=sample.answers)
        assert repr(message) == repr(_message(sample)), sample.name
        assert same(obj, sample.frame), sample.name


def test_the_peer_reads_strictly_what_was_written(source, target):
    for sample, (frame, _) in delivered(source, target):
        reader = codec(target, sample.receiver, strict=True)
        message = reader.from_json(frame, answers=sample.answers)
        again = codec(target, sample.sender, allow_loss="none").to_json(message)
        assert same(again, frame), sample.name
