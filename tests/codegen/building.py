"""Builds packages from made-up specs. Formatting and pydantic are skipped, being most of the time."""

import importlib
import itertools
import json
import shutil
import sys
from dataclasses import dataclass
from types import ModuleType

from support.made_up import spec_before
from support.samples import ROOT

from mcp_codec_gen._import import imported_files
from mcp_codec_gen._load.spec import load_spec
from mcp_codec_gen._plan.doubts import doubts_of
from mcp_codec_gen._plan.package import plan_package
from mcp_codec_gen._python.package import doc_pages, render_modules, runtime_files
from mcp_codec_gen._write import apply

_NUMBERS = itertools.count()


@dataclass(frozen=True)
class Built:
    codec: ModuleType
    types: ModuleType
    doubts: tuple
    docs: dict[str, str]

    @property
    def undecided(self):
        return [str(doubt) for doubt in self.doubts if doubt.kind == "undecided"]

    @property
    def undecided_keys(self):
        return [entry.splitlines()[1] for entry in self.undecided]

    def module(self, name):
        return importlib.import_module(f"{self.codec.__name__}.{name}")

    def convert(self, frame, source, target, sender, answers=None, **options):
        """Read `frame` at one revision and write it at another."""
        receiver = "server" if sender == "client" else "client"
        reader = self.codec.Codec(source, receiver, strict=True)
        message = reader.decode(json.dumps(frame), answers=answers)
        writer = self.codec.Codec(target, sender, **options)
        return json.loads(writer.encode(message, answers=answers))


def copy_spec(folder):
    spec = spec_before(folder)
    shutil.rmtree(spec / "examples")
    return spec


def own_schema(revision):
    return json.loads((ROOT / "spec" / revision / "schema.json").read_text())


def drop_in(spec, name, schema):
    (spec / name).mkdir(exist_ok=True, parents=True)
    (spec / name / "schema.json").write_text(json.dumps(schema))
    return spec / name / "schema.json"


def import_into(spec, revision, file):
    apply(imported_files(file, spec, revision))


def build(spec, revisions=()):
    loaded = load_spec(spec)
    plan = plan_package(loaded, revisions)
    name = f"built_{next(_NUMBERS)}"
    for path, text in (runtime_files() | render_modules(plan)).items():
        file = spec.parent / name / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    sys.path.insert(0, str(spec.parent))
    try:
        codec = importlib.import_module(name)
    finally:
        sys.path.pop(0)
    types = importlib.import_module(f"{name}.types")
    return Built(codec, types, doubts_of(loaded, plan), doc_pages(plan))
