"""`mcp-codec-gen import`."""

import codecs
import hashlib
import json
import shutil

import pytest
from support.samples import REVISIONS, ROOT
from support.tiny_protocol import STRING, commit_all, contents, record, write_schema
from support.upstream import schema_path, shared_path

from mcp_codec_gen import main


@pytest.fixture
def spec(tmp_path):
    return tmp_path / "spec"


@pytest.fixture
def file(tmp_path):
    return write_schema(tmp_path / "upstream" / "schema.json")


def run(file, spec, *options, revision="2030-01-01"):
    return main(["import", str(file), f"--revision={revision}", "--spec", str(spec), *options])


def recorded(spec):
    return json.loads((spec / "2030-01-01" / "source.json").read_bytes())


def test_the_commit_and_the_checksum_are_recorded(file, spec):
    commit = commit_all(file.parent)
    assert run(file, spec) == 0
    checksum = hashlib.sha256(file.read_bytes()).hexdigest()
    assert recorded(spec) == {"commit": commit, "sha256": checksum}


def test_a_file_that_no_commit_holds_has_none(file, spec):
    commit_all(file.parent)
    write_schema(file, Pen=record({"ink": STRING}))
    run(file, spec)
    assert recorded(spec)["commit"] is None


def test_an_unchanged_file_keeps_its_commit(file, spec, capsys):
    first = commit_all(file.parent)
    run(file, spec)
    commit_all(file.parent)
    run(file, spec)
    assert recorded(spec)["commit"] == first
    assert capsys.readouterr().out.endswith("2030-01-01: up to date\n")


def test_a_changed_file_or_a_given_commit_replaces_the_record(file, spec):
    commit_all(file.parent)
    run(file, spec)
    write_schema(file, Pen=record({"ink": STRING}))
    second = commit_all(file.parent)
    run(file, spec)
    assert recorded(spec)["commit"] == second
    run(file, spec, "--commit", "abc123")
    assert recorded(spec)["commit"] == "abc123"


@pytest.mark.parametrize("start", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_bom_and_crlf_change_nothing(file, tmp_path, start, line_end):
    run(file, tmp_path / "clean")
    file.write_bytes(start + file.read_bytes().replace(b"\n", line_end))
    assert run(file, tmp_path / "saved") == 0
    assert contents(tmp_path / "saved") == contents(tmp_path / "clean")


@pytest.mark.parametrize(
    "name",
    ["..", "../out", "a/../../out", "/out", "a\\b", ".", "", ".hidden", "extensions", "a\nb"],
)
def test_a_name_cannot_lead_outside(file, spec, tmp_path, capsys, name):
    assert run(file, spec, revision=name) == 1
    assert "not a revision name" in capsys.readouterr().err
    assert list(contents(tmp_path)) == ["upstream/schema.json"]


@pytest.mark.parametrize(
    "name",
    ["2030-1-1", "20300101", "01-01-2030", "30-01-01", "2030-13-01", "2030-01-011", "v2", "draft"],
)
def test_a_name_that_would_sort_wrongly_is_refused(file, spec, capsys, name):
    assert run(file, spec, revision=name) == 1
    assert f"{name!r}: would not sort by date" in capsys.readouterr().err
    assert not spec.exists()


def test_a_date_may_have_a_suffix_and_a_stored_name_stays_usable(file, spec):
    assert run(file, spec, revision="2030-01-01-draft") == 0
    (spec / "2030-01-01-draft").rename(spec / "draft")
    assert run(file, spec, revision="draft") == 0


@pytest.mark.parametrize(
    "given", ["sdk/spce", "sdk/specs", "sdk/Spec", "sdks/spec", "sdk", "sdk/spec/2030-01-01"]
)
def test_a_misspelt_spec_folder_is_refused(file, tmp_path, capsys, given):
    run(file, tmp_path / "sdk/spec")
    before = contents(tmp_path)
    assert run(file, tmp_path / given) == 1
    assert f"is no spec folder, but {tmp_path / 'sdk/spec'} is" in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_a_second_spec_folder_can_be_started(file, spec, tmp_path):
    run(file, spec)
    (tmp_path / "specs").mkdir()
    assert [run(file, tmp_path / name) for name in ("specs", "spec2", "other")] == [0, 0, 0]


def test_an_extension_name_cannot_lead_outside(file, spec, capsys):
    run(file, spec)
    assert run(file, spec, "--extension", "../../out") == 1
    assert "not an extension name" in capsys.readouterr().err
    assert sorted(contents(spec)) == ["2030-01-01/schema.json", "2030-01-01/source.json"]


def test_no_prose_is_kept(file, spec):
    prose = {
        "description": "Prose.",
        "title": "Prose.",
        "$comment": "Prose.",
        "examples": ["Prose."],
    }
    write_schema(file, Pen={**record({"description": {**STRING, **prose}}), **prose})
    run(file, spec)
    text = (spec / "2030-01-01" / "schema.json").read_text()
    assert "Prose." not in text
    assert json.loads(text)["$defs"]["Pen"]["properties"] == {"description": {"type": "string"}}


def test_the_bytes_depend_on_neither_order_nor_dialect(file, tmp_path):
    def imported(source, folder):
        assert run(source, tmp_path / folder) == 0
        return tmp_path / folder / "2030-01-01" / "schema.json"

    first = imported(file, "first")
    backwards = json.loads(file.read_bytes(), object_pairs_hook=lambda pairs: dict(pairs[::-1]))
    file.write_text(json.dumps(backwards).replace("$defs", "definitions"))
    assert imported(file, "second").read_bytes() == first.read_bytes()
    assert imported(first, "third").read_bytes() == first.read_bytes()


def test_a_broken_file_leaves_the_earlier_import_whole(file, spec, capsys):
    run(file, spec)
    before = contents(spec)
    write_schema(file, Pen={"$ref": "https://example.invalid/pen.json"})
    assert run(file, spec) == 1
    assert f"{file}: #/$defs/Pen/$ref: the remote $ref" in capsys.readouterr().err
    assert contents(spec) == before


def assert_committed(spec, folder):
    commit = json.loads((ROOT / "spec" / folder / "source.json").read_bytes())["commit"]
    for name in ("schema.json", "source.json"):
        content = (spec / folder / name).read_bytes()
        committed = (ROOT / "spec" / folder / name).read_bytes()
        assert content.replace(b"abc123", commit.encode()) == committed


@pytest.mark.parametrize("revision", REVISIONS)
def test_the_committed_spec_is_a_fresh_import(spec, revision):
    assert run(schema_path(revision), spec, "--commit", "abc123", revision=revision) == 0
    assert_committed(spec, revision)


@pytest.mark.parametrize("name", ["apps", "tasks"])
def test_a_committed_extension_is_a_fresh_import(tmp_path, name):
    spec = shutil.copytree(ROOT / "spec", tmp_path / "spec")
    (spec / "extensions" / name / "schema.json").unlink()
    file = shared_path(f"mcp-spec/extensions/{name}/schema.json")
    assert run(file, spec, "--extension", name, revision="2026-07-28") == 0
    assert contents(spec / "extensions") == contents(ROOT / "spec/extensions")
