"""`Codec` at the made-up revision, and between it and the real ones."""

import json

import pytest
from support.connection_kit import TIMES, WIRE_INFO, notice, result, stamped
from support.made_up import next_package, next_spec
from support.next_schema import BEFORE, NEXT
from support.oracle import Oracle
from support.samples import examples_in

import mcp_codec

VIDEO = {"type": "video", "data": "AAAA", "mimeType": "video/mp4", "durationMs": 40}
TASK = {"taskId": "t", **TIMES, "ttlMs": 60_000}
HINTS = {"ttlMs": 5, "cacheScope": "private"}


def done(kind="complete", **members):
    return result(1, resultType=kind, **members)


@pytest.fixture
def convert(package):
    """Reads a server's frame at `NEXT`. Gives it as written for `target`, and the notes' codes."""

    def run(frame, answers, target, **options):
        notes = []
        message = package.Codec(NEXT, "client", strict=True).from_json(frame, answers=answers)
        writer = package.Codec(target, "server", **options)
        return writer.to_json(message, answers=answers, notes=notes), [n.code for n in notes]

    return run


def test_every_example_is_valid_there_or_refused(package):
    oracle = Oracle(NEXT, next_spec() / NEXT / "schema.json", errata=False)
    written = 0
    for sample in examples_in(next_spec()):
        reader = package.Codec(sample.revision, sample.receiver)
        message = reader.decode(sample.data, answers=sample.answers)
        try:
            frame = package.Codec(NEXT, sample.sender).to_json(message, answers=sample.answers)
        except package.VersionError:
            continue
        written += 1
        judged = frame, sample.sender, sample.answers
        assert oracle.errors(*judged) + oracle.leaks(*judged) == [], sample.name
    assert written > 50


def test_the_real_revisions_write_what_they_did(package):
    def outcome(side, sample, revision):
        reader = side.Codec(sample.revision, sample.receiver)
        message = reader.decode(sample.data, answers=sample.answers)
        try:
            return side.Codec(revision, sample.sender).encode(message, answers=sample.answers)
        except side.VersionError as error:
            return error.path

    for sample in examples_in(next_spec()):
        for revision in package.REVISIONS[:-1]:
            expected = outcome(mcp_codec, sample, revision)
            assert outcome(package, sample, revision) == expected, (sample.name, revision)


def test_video_goes_only_where_it_is_known(package, t, convert):
    frame = done(content=[VIDEO])
    assert convert(frame, "tools/call", NEXT) == (frame, [])
    with pytest.raises(package.VersionError, match=f"video content needs {NEXT} or later"):
        convert(frame, "tools/call", BEFORE)
    written, codes = convert(frame, "tools/call", BEFORE, allow_loss="content")
    assert ([block["type"] for block in written["result"]["content"]], codes) == (
        ["text"],
        ["content-lost"],
    )
    assert t.VideoContent.from_bytes(b"\0\0\0", mime_type="video/mp4").data == "AAAA"


def test_a_new_required_member_is_demanded_there_and_dropped_before(package, t, convert):
    with pytest.raises(package.VersionError) as caught:
        package.Codec(NEXT, "server").dump(t.ReadResourceResult(contents=[]))
    assert "etag" in str(caught.value)
    frame = done(contents=[], etag="e", **HINTS)
    assert convert(frame, "resources/read", BEFORE)[0] == done(contents=[], **HINTS)


def test_renamed_types_keep_their_classes(t):
    assert (t.PeerInfo, t.LinkContent) == (t.Implementation, t.ResourceLink)


def test_what_it_removed_is_refused_there(package, t):
    log = t.LoggingMessageNotification(
        params=t.LoggingMessageNotificationParams(level="info", data="x")
    )
    assert package.Codec(BEFORE, "server").encode(log)
    with pytest.raises(package.VersionError):
        package.Codec(NEXT, "server").encode(log)


def test_a_result_whose_tag_is_only_in_prose_has_the_decided_one(package, t):
    answer = t.Response(id=1, result=t.NotModifiedResult(etag="e"))
    frame = package.Codec(NEXT, "server").to_json(answer, answers="resources/read")
    assert frame == done("not_modified", etag="e")
    assert package.Codec(NEXT, "client").from_json(frame, answers="resources/read") == answer


@pytest.mark.parametrize("strict", [False, True])
def test_a_broken_result_is_not_taken_for_that_one(package, strict):
    with pytest.raises(package.DecodeError) as caught:
        package.Codec(NEXT, "client", strict=strict).from_json(
            done(etag="e", **HINTS), answers="resources/read"
        )
    assert caught.value.path == "/result/contents"


def test_a_rule_on_an_advisory_enum_applies(package, convert):
    block = {"type": "text", "text": "x", "annotations": {"audience": ["agent"], "priority": 1}}
    written, codes = convert(done(content=[block]), "tools/call", BEFORE)
    assert (written["result"]["content"][0]["annotations"], len(codes)) == ({"priority": 1}, 1)
    with pytest.raises(package.VersionError):
        convert(done(content=[block]), "tools/call", BEFORE, allow_loss="none")


def test_a_wider_enum_is_refused_before(package, convert):
    frame = done(tools=[], ttlMs=5, cacheScope="tenant")
    assert convert(frame, "tools/list", NEXT)[0] == frame
    with pytest.raises(package.VersionError) as caught:
        convert(frame, "tools/list", BEFORE)
    assert caught.value.path == "/result/cacheScope"


TASK_FRAMES = [
    (done("task", **TASK, status="working"), "tools/call", "CreateTaskResult"),
    (done(**TASK, status="working"), "tasks/get", "WorkingGetTaskResult"),
    (done(**TASK, status="completed", result={}), "tasks/get", "CompletedGetTaskResult"),
    (done(), "tasks/cancel", "CancelTaskResult"),
    (notice("notifications/tasks", **TASK, status="cancelled"), None, "TaskStatusNotification"),
]


@pytest.mark.parametrize("named", [False, True])
@pytest.mark.parametrize(("frame", "answers", "name"), TASK_FRAMES)
def test_tasks_keep_the_classes_of_the_extension(package, tasks, frame, answers, name, named):
    codec = package.Codec(NEXT, "client", extensions=[tasks.ID] if named else [])
    message = codec.from_json(frame, answers=answers)
    assert type(message.result if answers else message) is getattr(tasks, name)
    for revision in (NEXT, BEFORE):
        writer = package.Codec(revision, "server", extensions=[tasks.ID])
        assert writer.to_json(message, answers=answers) == frame


def test_a_client_of_the_extension_writes_the_same_request_there(package, tasks):
    poll = tasks.GetTaskRequest(id=1, params=tasks.GetTaskRequestParams(task_id="t"))
    frame = package.Codec(NEXT, "client", extensions=[tasks.ID]).to_json(poll)
    assert frame == stamped(1, "tasks/get", version=NEXT, taskId="t")


def test_the_rule_for_cache_hints_leaves_the_life_of_a_task_alone(package, convert):
    frame, answers, _ = TASK_FRAMES[0]
    with pytest.raises(package.VersionError):
        convert(frame, answers, "2025-11-25", allow_loss="content")
    del (lacking := dict(frame["result"]))["ttlMs"]
    with pytest.raises(package.DecodeError, match="/result/ttlMs"):
        package.Codec(NEXT, "client").from_json(result(1, **lacking), answers=answers)


@pytest.mark.parametrize("name", ["Task", "CreateTaskResult", "GetTaskResult", "GetTaskRequest"])
def test_the_older_tasks_of_the_same_names_stay_apart(package, t, name):
    assert getattr(t, name).__struct_fields__ == getattr(mcp_codec.types, name).__struct_fields__
    assert package.Codec("2025-11-25", "client").supports(getattr(t, name))
    assert not package.Codec(NEXT, "client").supports(getattr(t, name))


def test_a_filter_may_still_hold_task_ids_in_extra(package, t, tasks):
    wanted = t.SubscriptionFilter(extra={"taskIds": ["t"]})
    for revision in (BEFORE, NEXT):
        codec = package.Codec(revision, "client", extensions=[tasks.ID])
        assert codec.dump(wanted) == {"taskIds": ["t"]}


def test_a_filter_read_there_can_go_to_a_peer_with_the_extension(package, t, tasks):
    wanted = package.Codec(NEXT, "server").load(t.SubscriptionFilter, {"taskIds": ["t"]})
    assert package.Codec(BEFORE, "client", extensions=[tasks.ID]).dump(wanted) == {"taskIds": ["t"]}


def test_another_extension_runs_there_with_the_renamed_types(package):
    apps = next_package("extensions.apps")
    params = {"appInfo": WIRE_INFO, "appCapabilities": {}, "protocolVersion": "2026-01-26"}
    frame = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ui/initialize", "params": params})
    request = package.Codec(NEXT, "server", extensions=[apps.ID]).decode(frame)
    assert type(request.params.app_info) is package.types.Implementation


def test_a_task_that_fits_no_case_of_the_extension_is_refused_by_its_rule(package, tasks):
    done = tasks.AnyGetTaskResult(
        task_id="t", status="completed", created_at="", last_updated_at="", ttl_ms=None
    )
    with pytest.raises(package.VersionError, match="Use the class of the task's status"):
        package.Codec(BEFORE, "server", extensions=[tasks.ID]).encode(
            package.types.Response(id=1, result=done)
        )
