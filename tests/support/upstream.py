"""Finds and reads the reference data, which the repository does not hold.

Everything here skips the calling test when its data is absent, or fails it under
MCP_CODEC_REQUIRE_SHARED=1. To parametrize a test, go through `cases`.
"""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from .samples import PEER, REVISIONS, ROOT, Sample

CACHE = ROOT / ".cache" / "mcp-spec"
EXAMPLES_REVISION = "2026-07-28"


@dataclass(frozen=True)
class OfficialExample:
    name: str  # "<type>/<file stem>"
    type_name: str
    value: Any


@dataclass(frozen=True)
class Draft:
    name: str  # its date
    path: Path


def cases(source: Callable[[], Iterable[Any]]) -> list[Any]:
    """Arguments for `parametrize`: one per item, or one visible skip if the data is absent."""
    try:
        return [pytest.param(item, id=item.name) for item in source()]
    except pytest.skip.Exception as skipped:
        return [pytest.param(None, id="absent", marks=pytest.mark.skip(reason=skipped.msg))]


def shared_path(relative: str) -> Path:
    """A file or folder of the reference data, such as "traffic"."""
    places = [_shared() / relative, CACHE.parent / relative]
    return _first(places, "set MCP_CODEC_SHARED to the folder that holds it")


def spec_path() -> Path:
    """A folder with the layout of an upstream checkout."""
    places = [_shared() / "mcp-spec" / "schema", CACHE / "schema"]
    return _first(places, "run `make examples`").parent


def schema_path(revision: str) -> Path:
    return spec_path() / "schema" / revision / "schema.json"


def official_examples() -> Iterator[OfficialExample]:
    for path in sorted((spec_path() / "schema" / EXAMPLES_REVISION).glob("examples/*/*.json")):
        type_name = path.parent.name
        yield OfficialExample(f"{type_name}/{path.stem}", type_name, json.loads(path.read_bytes()))


def drafts() -> Iterator[Draft]:
    for path in sorted(shared_path("mcp-spec/drafts").glob("*/schema.json")):
        yield Draft(path.parent.name, path)


def doc_examples() -> Iterator[Sample]:
    """The frames shown on the specification's pages, the invalid ones included."""
    for revision in REVISIONS:
        for number, row in _rows(shared_path(f"mcp-spec/doc-examples/{revision}.jsonl")):
            frame = row["frame"]
            answers = None if "method" in frame else row["method"]
            name = f"{revision}:{number}"
            yield Sample(name, revision, row["sender"], frame, answers, row["valid"])


def traffic() -> Iterator[Sample]:
    """Recorded frames in wire order, each named "<recording>:<line>"."""
    for path in sorted(shared_path("traffic").glob("*.jsonl")):
        revision = path.stem.rpartition("-")[0]
        asked = {}
        for number, row in _rows(path):
            sender, frame = row["sender"], row["frame"]
            answers = None
            if "method" not in frame:
                answers = asked.get((PEER[sender], frame.get("id")))
            elif "id" in frame:
                asked[sender, frame["id"]] = frame["method"]
            yield Sample(f"{path.stem}:{number}", revision, sender, frame, answers)


def _shared():
    return Path(os.environ.get("MCP_CODEC_SHARED") or ROOT.parent / "shared")


def _first(places, remedy):
    for place in places:
        if place.exists():
            return place
    absent(f"no reference data at {' or '.join(map(str, places))}: {remedy}")


def absent(reason):
    if os.environ.get("MCP_CODEC_REQUIRE_SHARED") == "1":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason, allow_module_level=True)


def _rows(path):
    return enumerate(map(json.loads, path.read_bytes().splitlines()), start=1)
