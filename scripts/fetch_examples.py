"""Put the official schemas, examples and drafts of the pinned commits in `.cache/mcp-spec`."""

import argparse
import io
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

UPSTREAM = "https://github.com/modelcontextprotocol/modelcontextprotocol"
COMMIT = "b0f60ba5409db7a6582440a7b473cc0398890f15"
REVISIONS = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28")
# The commit that holds the draft schema of each day.
DRAFTS = {
    "2025-05-28": "2eb608edad9b3aff24a5229327e76f8a0cdbac35",
    "2025-11-04": "266e9a86edbe590bfa8d34d89527d70793b3ce53",
    "2026-05-06": "77a48167cdfe3cd538138efc5e041bb5c9ffa798",
    "2026-05-15": "3395973689bb9944ee1eae90e1cdd6d5e25f05ce",
}
CACHE = Path(__file__).resolve().parents[1] / ".cache" / "mcp-spec"

# Also what keeps a path from an archive inside the cache.
WANTED = re.compile(rf"schema/({'|'.join(REVISIONS)})/(schema|examples/\w+/[\w.-]+)\.json")


class FetchError(Exception):
    """The source cannot supply the files."""


def read_source(source: str) -> dict[str, bytes]:
    """The wanted files by path: a repository's at `COMMIT`, a plain folder's as they are."""
    folder = Path(source)
    if not folder.is_dir():
        return read_repository(source)
    if (folder / ".git").exists() or (folder / "objects").is_dir():
        return read_repository(str(folder.resolve()))
    paths = {path.relative_to(folder).as_posix(): path for path in folder.glob("schema/**/*.json")}
    return {name: path.read_bytes() for name, path in paths.items() if WANTED.fullmatch(name)}


def read_repository(url: str) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        git(scratch, "init", "--bare")
        git(scratch, "fetch", "--quiet", "--depth=1", "--", url, COMMIT)
        archive = git(scratch, "archive", "--format=tar", COMMIT, "schema")
        files = dict(read_drafts(scratch, url))
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        for member in tar:
            wanted = member.isfile() and WANTED.fullmatch(member.name)
            if wanted and (stream := tar.extractfile(member)):
                files[member.name] = stream.read()
    return files


def read_drafts(scratch: str, url: str) -> Iterator[tuple[str, bytes]]:
    """A shallow checkout lacks them, and still serves most tests."""
    for day, commit in DRAFTS.items():
        with suppress(FetchError):
            git(scratch, "fetch", "--quiet", "--depth=1", "--", url, commit)
            draft = git(scratch, "show", f"{commit}:schema/draft/schema.json")
            yield f"drafts/{day}/schema.json", draft


def git(repository: str, *arguments: str) -> bytes:
    done = subprocess.run(
        ["git", "--git-dir", repository, "-c", "core.autocrlf=false", *arguments],
        capture_output=True,
        env={**os.environ, "GIT_TERMINAL_PROMPT": "0"},
        check=False,
    )
    if done.returncode:
        complaint = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise FetchError(f"cannot get commit {COMMIT[:12]} ({complaint})")
    return done.stdout


def check_complete(files: dict[str, bytes]) -> None:
    for revision in REVISIONS:
        if f"schema/{revision}/schema.json" not in files:
            raise FetchError(f"schema/{revision}/schema.json is missing")
    if not any("/examples/" in name for name in files):
        raise FetchError(f"schema/{REVISIONS[-1]}/examples is missing")


def replace_cache(files: dict[str, bytes]) -> None:
    """Build the new cache beside the old one, so that a failure leaves the old one whole."""
    CACHE.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        for name, content in files.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(content)
        try:
            if CACHE.exists():
                CACHE.rename(old)
            new.rename(CACHE)
        finally:
            if old.exists() and not CACHE.exists():
                old.rename(CACHE)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "source", metavar="FROM", nargs="?", help=f"a git URL or a checkout (default: {UPSTREAM})"
    )
    source = parser.parse_args(argv).source or UPSTREAM
    try:
        files = read_source(source)
        check_complete(files)
        replace_cache(files)
    except (FetchError, OSError) as error:
        print(f"error: {source}: {error}", file=sys.stderr)
        return 1
    examples = sum("/examples/" in name for name in files)
    print(f"{len(REVISIONS)} schemas and {examples} examples are in {CACHE}")
    absent = [day for day in DRAFTS if f"drafts/{day}/schema.json" not in files]
    print(f"{source} lacks the drafts of {', '.join(absent)}" if absent else "So are the drafts")
    return 0


if __name__ == "__main__":
    sys.exit(main())
