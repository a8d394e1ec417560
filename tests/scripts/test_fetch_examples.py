"""`scripts/fetch_examples.py`, on local folders and repositories."""

import importlib.util
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "fetch_examples.py"
EXAMPLE = "schema/2026-07-28/examples/Tool/small.json"
WANTED = {
    "schema/2024-11-05/schema.json": "1",
    "schema/2025-03-26/schema.json": "2",
    "schema/2025-06-18/schema.json": "3",
    "schema/2025-11-25/schema.json": "4",
    "schema/2026-07-28/schema.json": "5",
    EXAMPLE: "6",
}
UNWANTED = {"README.md": "", "schema/draft/schema.json": "", "schema/2026-07-28/schema.ts": ""}
EARLIER = {"schema/stale.json": "0"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def read(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


def git(folder, *arguments):
    settings = ["-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.check_output(["git", *settings, *arguments], cwd=folder, text=True).strip()


@pytest.fixture
def script(tmp_path):
    spec = importlib.util.spec_from_file_location("fetch_examples", SCRIPT)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.CACHE = tmp_path / "cache" / "mcp-spec"
    write(module.CACHE, EARLIER)
    return module


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "upstream", WANTED | UNWANTED)
    return tmp_path / "upstream"


@pytest.fixture
def repository(folder, script):
    """A checkout that has moved on since the pinned commit."""
    git(folder, "init", "--quiet")
    git(folder, "add", ".")
    git(folder, "commit", "--quiet", "--message=Pinned")
    script.COMMIT = git(folder, "rev-parse", "HEAD")
    write(folder, {EXAMPLE: "edited"})
    git(folder, "commit", "--quiet", "--all", "--message=Later")
    return folder


def test_a_plain_folder_replaces_the_cache(script, folder, capsys):
    assert script.main([str(folder)]) == 0
    assert read(script.CACHE) == WANTED
    assert list(script.CACHE.parent.iterdir()) == [script.CACHE]
    assert capsys.readouterr().out.startswith("5 schemas and 1 examples")


@pytest.mark.parametrize("spell", [str, Path.as_uri, lambda path: str(path / ".git")])
def test_a_repository_gives_the_pinned_commit(script, repository, spell):
    assert script.main([spell(repository)]) == 0
    assert read(script.CACHE) == WANTED


def test_a_repository_gives_the_drafts_that_it_has(script, repository, capsys):
    script.DRAFTS = {"2025-01-01": script.COMMIT, "2025-02-02": "1" * 40}
    assert script.main([str(repository)]) == 0
    assert read(script.CACHE) == WANTED | {"drafts/2025-01-01/schema.json": ""}
    assert capsys.readouterr().out.endswith("lacks the drafts of 2025-02-02\n")


@pytest.mark.parametrize(
    ("removed", "missing"),
    [
        ("schema/2025-06-18/schema.json", "schema/2025-06-18/schema.json"),
        (EXAMPLE, "schema/2026-07-28/examples"),
    ],
)
def test_an_incomplete_folder_changes_nothing(script, folder, capsys, removed, missing):
    (folder / removed).unlink()
    assert script.main([str(folder)]) == 1
    assert capsys.readouterr().err == f"error: {folder}: {missing} is missing\n"
    assert read(script.CACHE) == EARLIER


@pytest.mark.parametrize("name", ["upstream", "no-such-folder"])
def test_a_source_without_the_commit_changes_nothing(script, repository, capsys, name):
    script.COMMIT = "1" * 40
    assert script.main([str(repository.parent / name)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "cannot get commit 111111111111" in line
    assert read(script.CACHE) == EARLIER


def test_a_failed_swap_restores_the_cache(script, folder, monkeypatch):
    rename = Path.rename

    def fail_on_the_new_cache(path, target):
        if path.name == "new":
            raise OSError("disk full")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", fail_on_the_new_cache)
    assert script.main([str(folder)]) == 1
    assert read(script.CACHE) == EARLIER
