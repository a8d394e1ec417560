"""`import`: keeps a published schema's facts in `spec/`, and where they came from."""

import hashlib
import json
import subprocess
from pathlib import Path

from ._load.emit import emit_schema
from ._load.files import read_bytes
from ._load.link import link
from ._load.spec import (
    EXTENSIONS,
    SCHEMA_FILE,
    check_extension_name,
    check_revision_name,
    read_conventions,
    read_schema,
)

SOURCE_FILE = "source.json"


def imported_files(
    file: Path, spec: Path, revision: str, *, extension: str = "", commit: str | None = None
) -> dict[Path, str]:
    """The files that importing `file` puts in `spec`. Nothing is written."""
    folder = spec / check_revision_name(revision)
    if extension:
        schema = read_schema(file, host=read_schema(folder / SCHEMA_FILE))
        folder = spec / EXTENSIONS / check_extension_name(extension)
    else:
        schema = read_schema(file)
        link(revision, schema, read_conventions(spec))  # Refuses what could not be generated.
    source = {
        "commit": commit or commit_of(file),
        "sha256": hashlib.sha256(read_bytes(file)).hexdigest(),
    }
    return {
        folder / SCHEMA_FILE: json.dumps(emit_schema(schema, prose=False), indent=2) + "\n",
        folder / SOURCE_FILE: json.dumps(source, indent=2) + "\n",
    }


def commit_of(file: Path) -> str | None:
    """The commit of the checkout that holds `file`, if it is tracked there and unchanged."""

    def git(*arguments: str) -> str:
        command = ["git", "-C", str(file.parent), *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()

    try:
        git("ls-files", "--error-unmatch", "--", file.name)
        git("diff", "--quiet", "HEAD", "--", file.name)
        return git("rev-parse", "HEAD")
    except (OSError, subprocess.CalledProcessError):
        return None
