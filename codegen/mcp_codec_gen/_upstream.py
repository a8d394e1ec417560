"""Finds the schema files of the specification's repository, and the commit that they are from."""

import os
import re
import subprocess
from pathlib import Path

from ._errors import SpecError
from ._load.spec import SCHEMA_FILE

_RELEASED = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_URL = re.compile(r"\w[\w+.-]*://|[\w.@-]{2,}:")  # the second is ssh's short form


def checkout_of(source: str, scratch: Path) -> Path:
    """The folder that `source` names, or a clone of the repository there, made in `scratch`."""
    if not source:
        cause = "give a checkout of the specification or its git URL, as in `make update FROM=...`"
        raise SpecError("no source", cause)
    folder = Path(os.path.expanduser(source))
    if (folder / "HEAD").is_file() and (folder / "objects").is_dir():
        return _clone(source, folder.resolve().as_uri(), scratch)
    if folder.is_dir():
        return folder
    if _URL.match(source):
        return _clone(source, source, scratch)
    hint = "; to add one schema file, use `mcp-codec-gen import`" if folder.is_file() else ""
    raise SpecError(source, f"is neither a folder nor a git URL{hint}")


def published_schemas(checkout: Path, draft: str | None) -> dict[str, Path]:
    """Each released revision's file, and the draft's under the name `draft`."""
    files = {path.parent.name: path for path in sorted(checkout.glob(f"schema/*/{SCHEMA_FILE}"))}
    found = {name: path for name, path in files.items() if _RELEASED.fullmatch(name)}
    if not found and "draft" not in files:
        cause = f"not a checkout of the specification: it has no schema/<date>/{SCHEMA_FILE}"
        raise SpecError(checkout, cause)
    if draft is not None:
        if "draft" not in files:
            raise SpecError(checkout, f"has no schema/draft/{SCHEMA_FILE}")
        if draft in found:
            raise SpecError(draft, "is a released revision; give the draft another name")
        found[draft] = files["draft"]
    return dict(sorted(found.items()))


def commit_of(file: Path) -> str | None:
    """The commit of the checkout that holds `file`, if it is tracked there and unchanged."""
    git = ("-C", str(file.parent))
    try:
        _git(*git, "ls-files", "--error-unmatch", "--", file.name)
        _git(*git, "diff", "--quiet", "HEAD", "--", file.name)
        return _git(*git, "rev-parse", "HEAD")
    except (OSError, subprocess.CalledProcessError):
        return None


def _clone(source: str, url: str, folder: Path) -> Path:
    try:
        _git(
            "clone", "--quiet", "--depth=1", "--config=core.symlinks=false", "--", url, str(folder)
        )
    except FileNotFoundError:
        raise SpecError(source, "cannot be cloned, since git is not installed") from None
    except subprocess.CalledProcessError as error:
        complaint = error.stderr.strip().partition("\n")[0].removeprefix("fatal: ")
        raise SpecError(source, f"cannot be cloned: {complaint}") from None
    return folder


def _git(*arguments: str) -> str:
    return subprocess.run(
        ["git", *arguments],
        capture_output=True,
        check=True,
        env={**os.environ, "GIT_TERMINAL_PROMPT": "0"},
        errors="replace",
    ).stdout.strip()
