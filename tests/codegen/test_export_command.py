"""`mcp-codec-gen export` on a tiny spec folder: what it writes, says and refuses."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from support.samples import ROOT
from support.tiny_protocol import contents
from support.vectors import read_vectors

from mcp_codec_gen import main

NEW = "2002-02-02"
RULE = """
[[lacking."Shape.label".cases]]
class = "rewrite"
rewrite = "if_short"
action = "leave it out"
"""


@pytest.fixture
def spec(tmp_path):
    spec = shutil.copytree(ROOT / "tests/goldens/templates/spec", tmp_path / "spec")
    (spec / "rules.toml").write_text('[lacking."Shape.label"]\nclass = "hint"\n')
    return spec


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def export(spec, out, capsys):
    def run():
        status = main(["export", "--spec", str(spec), "--out", str(out)])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


def add_example(spec, text):
    (spec / "examples").mkdir(exist_ok=True)
    (spec / "examples/own.json").write_bytes(text if isinstance(text, bytes) else text.encode())


def add_rewrite(spec, source, description='if_short = "Applies if label is short."'):
    with (spec / "rules.toml").open("a") as rules:
        rules.write(RULE)
    (spec / "rewrites.py").write_text(source)
    (spec / "rewrites.toml").write_text(description)


def test_it_writes_six_files_and_then_nothing(export, out):
    assert export()[0] == 0
    assert sorted(contents(out)) == [
        "protocol.json",
        "protocol.schema.json",
        "vector.schema.json",
        "vectors/differences.jsonl",
        "vectors/methods.jsonl",
        "vectors/repairs.jsonl",
    ]
    assert f"{out}: up to date" in export()[1]


def test_the_bytes_do_not_depend_on_the_process(export, spec, out, tmp_path):
    export()
    env = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": str(ROOT / "codegen")}
    command = [sys.executable, "-m", "mcp_codec_gen", "export", "--out", "again"]
    subprocess.run(command, cwd=spec.parent, env=env, check=True, capture_output=True)
    assert contents(tmp_path / "again") == contents(out)


def test_a_folder_with_no_examples_still_gets_vectors(export, out):
    export()
    shown = {text for vector in read_vectors(out) for text in vector["shows"]}
    assert {"lacking Shape.label: hint-dropped", "lacking Shape.label: refused"} <= shown


def test_an_example_as_windows_saves_it_becomes_a_vector(export, spec, out):
    frame = {"jsonrpc": "2.0", "id": 1, "error": {"code": 7, "message": "Trop mouillé"}}
    example = {"revision": NEW, "sender": "server", "answers": "draw", "frame": frame}
    text = json.dumps(example, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    add_example(spec, text.encode("utf-8-sig"))
    export()
    assert frame in [vector.get("output") for vector in read_vectors(out)]


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"revision": "1999-01-01"}, "the spec folder has no revision 1999-01-01"),
        ({"extensions": ["x"]}, "the spec folder has no extension x"),
        ({}, "it cannot be read"),
    ],
)
def test_an_example_that_is_left_out_is_named(export, spec, members, cause):
    add_example(spec, json.dumps({"revision": NEW, "sender": "client", "frame": {}} | members))
    status, said = export()
    assert status == 0 and f"own.json: left out, since {cause}" in said


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda spec: add_example(spec, "{"), "own.json: line 1, column 2: not valid JSON"),
        (lambda spec: add_example(spec, '{"revision": 1}'), "own.json: Expected `str`"),
        (lambda spec: (spec / NEW / "schema.json").write_text("["), "not valid JSON"),
        (
            lambda spec: add_rewrite(spec, "def if_short(shape):\n    return None\n", ""),
            "rewrites.toml: the rewrite if_short has no description",
        ),
        (
            lambda spec: add_rewrite(spec, "def if_short(shape):\n    return shape.lable\n"),
            "rewrites.py: if_short raised AttributeError for the frame",
        ),
        (
            lambda spec: add_rewrite(spec, "import no_such\ndef if_short(shape):\n    pass\n"),
            "rewrites.py: <module> raised ModuleNotFoundError",
        ),
    ],
)
def test_bad_input_is_named_and_leaves_the_earlier_files(export, spec, out, damage, said):
    assert export()[0] == 0
    before = contents(out)
    damage(spec)
    status, printed = export()
    assert status == 1 and said in printed
    assert contents(out) == before


def test_a_failure_to_write_leaves_the_earlier_files(export, spec, out):
    export()
    (out / "vectors/repairs.jsonl").unlink()
    (out / "vectors/repairs.jsonl").mkdir()
    before = contents(out)
    add_rewrite(spec, "def if_short(shape):\n    return shape\n")
    status, printed = export()
    assert status == 1 and "repairs.jsonl: is a folder" in printed
    assert contents(out) == before


@pytest.mark.parametrize("name", ["protocol.json", "vectors/methods.jsonl"])
def test_a_file_of_someone_else_stops_the_run(export, out, name):
    (out / "vectors").mkdir(parents=True)
    (out / name).write_text('{"mine": true}')
    status, printed = export()
    assert status == 1 and f"{name}: is in the way" in printed
    assert contents(out) == {name: b'{"mine": true}'}


@pytest.mark.parametrize("name", [".", "vectors"])
def test_a_file_in_the_place_of_a_folder_is_named(export, out, name):
    (out / name).parent.mkdir(exist_ok=True)
    (out / name).write_text("mine")
    assert export() == (1, f"error: {out / name}: is a file, where a folder must go\n")


def test_a_difference_with_no_rule_is_exported_as_a_refusal(export, spec, out):
    (spec / "rules.toml").write_text("")
    status, printed = export()
    assert status == 0 and "differences with no rule are exported as refusals" in printed
    protocol = json.loads((out / "protocol.json").read_bytes())
    difference = protocol["differences"]["lacking Shape.label"]
    assert (difference["decided"], difference["forms"][0]["class"]) == (False, "meaning")
