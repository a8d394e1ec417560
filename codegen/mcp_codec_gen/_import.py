"""`import`: keeps a published schema's facts in `spec/`, and where they came from."""

import codecs
import hashlib
import json
from pathlib import Path

from ._doubts import no_such
from ._errors import SpecError
from ._load.copies import Core
from ._load.emit import emit_schema
from ._load.files import parse_json, read_bytes
from ._load.link import link
from ._load.spec import (
    EXTENSIONS,
    SCHEMA_FILE,
    check_extension_name,
    check_revision_name,
    published_in,
    read_conventions,
    read_extension_schema,
    read_schema,
)
from ._upstream import commit_of

SOURCE_FILE = "source.json"


def imported_files(
    file: Path, spec: Path, revision: str, *, extension: str = "", commit: str | None = None
) -> dict[Path, str]:
    """The files that importing `file` puts in `spec`. Nothing is written."""
    folder = spec / check_revision_name(revision)
    if extension:
        published = published_in(spec)
        if revision not in published:
            raise SpecError("--revision", no_such(revision, f"revision in {spec} named", published))
        schema = read_extension_schema(
            file, Core(revision, published, read_conventions(spec).opaque)
        )
        folder = spec / EXTENSIONS / check_extension_name(extension)
    else:
        schema = read_schema(file)
        link(revision, schema, read_conventions(spec))  # Refuses what could not be generated.
    # Of the file as git holds it, whatever an editor or a checkout on Windows has made of it.
    content = read_bytes(file).removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    checksum = hashlib.sha256(content).hexdigest()
    commit = commit or _recorded_commit(folder / SOURCE_FILE, checksum) or commit_of(file)
    return {
        folder / SCHEMA_FILE: json.dumps(emit_schema(schema, prose=False), indent=2) + "\n",
        folder / SOURCE_FILE: json.dumps({"commit": commit, "sha256": checksum}, indent=2) + "\n",
    }


def _recorded_commit(record: Path, checksum: str) -> str | None:
    """An unchanged file keeps its commit, however far upstream has moved since."""
    if record.exists():
        match parse_json(read_bytes(record), record):
            case {"commit": str(commit), "sha256": recorded} if recorded == checksum:
                return commit
    return None
