"""`--package` and `--revisions`, and `--check` on what they write."""

import subprocess
import sys

import pytest
from building import build, drop_in, own_schema
from support.samples import ROOT

from mcp_codec_gen import main

PROGRAM = """
import pickle, sys
from my_sdk._wire import REVISIONS, Codec, Connection, lint
from my_sdk._wire.extensions import tasks
from my_sdk._wire.pydantic.v2025_06_18 import Tool as PydanticTool
from my_sdk._wire.types import Icon, ListToolsResult, Response, Tool

tool = Tool(name="t", input_schema={"type": "object"}, icons=[Icon(src="a:b")])
message = pickle.loads(pickle.dumps(Response(id=1, result=ListToolsResult(tools=[tool]))))
print(REVISIONS)
print(Codec("2025-06-18", "server").encode(message).decode())
print(Codec("2026-07-28", "server", extensions=[tasks.ID]).supports("tasks/update"))
print(Connection("server").revision, lint(message, "2026-07-28"), "mcp_codec" in sys.modules)
"""


@pytest.fixture(scope="module")
def vendored(tmp_path_factory):
    out = tmp_path_factory.mktemp("sdk")
    command = ["generate", "--spec", str(ROOT / "spec"), "--out", str(out)]
    command += ["--package", "my_sdk._wire", "--revisions", "2026-07-28,2025-06-18"]
    assert main(command) == 0
    return out, command


def test_it_works_under_its_name(vendored):
    out, _ = vendored
    run = subprocess.run([sys.executable, "-c", PROGRAM], cwd=out, capture_output=True, text=True)
    assert run.stderr == ""
    assert run.stdout.splitlines() == [
        "('2025-06-18', '2026-07-28')",
        '{"jsonrpc":"2.0","id":1,"result":{"tools":[{"name":"t","inputSchema":{"type":"object"}}]}}',
        "True",
        "None [] False",
    ]


def test_it_holds_only_the_package_and_the_chosen_revisions(vendored):
    out, _ = vendored
    assert [path.name for path in out.iterdir()] == ["my_sdk"]
    assert not list(out.rglob("*2025_11_25*"))


def test_check_names_a_stale_file_and_changes_nothing(vendored, capsys):
    out, command = vendored
    module = out / "my_sdk/_wire/types.py"
    module.write_text(edited := module.read_text() + "# edited\n")
    assert main([*command, "--check"]) == 1
    assert capsys.readouterr().out == f"{module}: stale\n"
    assert module.read_text() == edited


@pytest.mark.parametrize("revision", ["2024-11-05", "2026-07-28"])
def test_a_spec_of_one_schema_needs_no_other_file(tmp_path, revision):
    drop_in(tmp_path / "spec", revision, own_schema(revision))
    built = build(tmp_path / "spec")
    frame = {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 1}}
    assert (built.codec.REVISIONS, built.undecided) == ((revision,), [])
    assert built.convert(frame, revision, revision, "client") == frame
