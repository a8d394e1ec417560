"""Other ways in which a revision could take an extension into the core."""

import json
import shutil

import pytest
from support.connection_kit import TIMES, result, stamped
from support.next_schema import BEFORE, NEXT, add_request, next_schema, rename, tasks_in_the_core
from support.packages import import_package, write_package
from support.samples import ROOT
from support.spec_folders import doubts_in, spec_with
from support.tiny_protocol import STRING, ref

from mcp_codec_gen._load.spec import load_spec

LATER = "2100-01-01"
TASKS = "io.modelcontextprotocol/tasks"
TASK = {"taskId": "t", "status": "working", **TIMES, "ttlMs": 60_000}
LEFT_OUT = ["extensions", "speedups", "connection"]


def spec_from(folder, *changes):
    """Without the two oldest revisions, which only take time here."""
    spec = spec_with(folder, *changes)
    for name in ("2024-11-05", "2025-03-26"):
        shutil.rmtree(spec / name)
    return spec


def add_later(spec, schema):
    (spec / LATER).mkdir()
    (spec / LATER / "schema.json").write_text(json.dumps(schema))


def package_for(spec, revision):
    write_package(spec, spec.parent / "package", [revision], LEFT_OUT)
    return import_package(spec.parent / "package")


def class_read(package, revision, frame, answers=None):
    """Its module and name, once the frame has come back the same."""
    sender, receiver = ("server", "client") if answers else ("client", "server")
    message = package.Codec(revision, receiver, strict=True).from_json(frame, answers=answers)
    assert package.Codec(revision, sender).to_json(message, answers=answers) == frame
    kind = type(message.result if answers else message)
    return f"{kind.__module__.rpartition('.')[2]}.{kind.__name__}"


def assert_has_the_tasks_of_the_extension(package, revision):
    poll = stamped(1, "tasks/get", version=revision, taskId="t")
    made, polled = (result(1, resultType=kind, **TASK) for kind in ("task", "complete"))
    assert package.Codec(revision, "client", extensions=[TASKS]).extensions == (TASKS,)
    assert class_read(package, revision, poll) == "tasks.GetTaskRequest"
    assert class_read(package, revision, made, "tools/call") == "tasks.CreateTaskResult"
    assert class_read(package, revision, polled, "tasks/get") == "tasks.WorkingGetTaskResult"


def the_extensions_own_definitions(defs):
    own = json.loads((ROOT / "spec/extensions/tasks/schema.json").read_bytes())["$defs"]
    defs |= own
    for name in ("GetTask", "UpdateTask", "CancelTask"):
        params = defs[f"{name}Request"]["allOf"][-1]["properties"]["params"]
        params["properties"]["_meta"] = ref("RequestMetaObject")
        params["required"].append("_meta")
        defs["ClientRequest"]["anyOf"].append(ref(f"{name}Request"))
        defs["ServerResult"]["anyOf"].append(ref(f"{name}Result"))
    defs["ServerNotification"]["anyOf"].append(ref("TaskStatusNotification"))
    defs["ServerResult"]["anyOf"].append(ref("CreateTaskResult"))
    defs["CallToolResultResponse"]["properties"]["result"]["anyOf"].append(ref("CreateTaskResult"))


def under_other_names(defs):
    tasks_in_the_core(defs)
    rename(defs, "CreateTaskResult", "TaskResult")
    for part in ("Request", "RequestParams", "Result", "ResultResponse"):
        rename(defs, f"GetTask{part}", f"PollTask{part}")


@pytest.mark.parametrize("change", [the_extensions_own_definitions, under_other_names])
def test_the_classes_stay_however_the_schema_spells_them(tmp_path, change):
    assert_has_the_tasks_of_the_extension(package_for(spec_from(tmp_path, change), NEXT), NEXT)


def test_they_stay_in_a_later_revision_that_brings_an_old_method_back(tmp_path):
    def listing(defs):
        add_request(defs, "ListTasks", "tasks/list", ({}, {}), ({}, {"nextCursor": STRING}))

    spec = spec_from(tmp_path, tasks_in_the_core)
    add_later(spec, next_schema(tasks_in_the_core, listing))
    package = package_for(spec, LATER)
    assert_has_the_tasks_of_the_extension(package, LATER)
    listed = stamped(1, "tasks/list", version=LATER)
    assert class_read(package, LATER, listed) == "tasks.ListTasksRequest"


def hosts(spec, name):
    [extension] = [each for each in load_spec(spec).extensions if each.package == name]
    return [wire.revision for wire in extension.wires], list(extension.in_core)


def test_a_later_revision_may_drop_it_again(tmp_path):
    spec = spec_from(tmp_path, tasks_in_the_core)
    add_later(spec, next_schema(lambda defs: None))
    assert hosts(spec, "tasks") == ([BEFORE, NEXT], [NEXT])


def test_the_older_tasks_coming_back_are_no_adoption(tmp_path):
    spec = spec_from(tmp_path, lambda defs: None)
    shutil.copy(spec / "2025-11-25/schema.json", spec / NEXT / "schema.json")
    assert hosts(spec, "tasks") == ([BEFORE], [])


def test_what_a_revision_leaves_behind_is_listed(tmp_path):
    def open_link(defs):
        add_request(defs, "OpenLink", "ui/open-link", ({"url": STRING}, {}), ({}, {}))

    spec = spec_from(tmp_path, open_link)
    assert hosts(spec, "apps")[1] == [NEXT]
    entries = [doubt.entry.partition("\n")[0] for doubt in doubts_in(spec, [NEXT])]
    assert '[lacking."ui/message"]' in entries
    assert '[lacking."ui/open-link"]' not in entries
