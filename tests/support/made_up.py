"""The spec folder and the package of a revision that does not exist, with every decision made.

Both are built once for each state of the source, and kept in `.cache/`. Do not write into them.
"""

import hashlib
import importlib
import json
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from scripts.released import ReleaseError, extract, git

from .next_schema import BEFORE, NEXT, next_schema
from .packages import write_package
from .samples import ROOT
from .upstream import absent

DECISIONS = Path(__file__).with_name("next_decisions")
PACKAGE = "mcp_codec_next"

_CACHE = ROOT / ".cache" / "made-up"


def next_spec():
    """The project's `spec/`, with the revision `NEXT` and its decisions."""
    return _built() / "spec"


def next_folder():
    """The folder that holds the package `PACKAGE`, for the path of another process."""
    return _built()


def next_package(module=""):
    """The package generated from `next_spec()`, or one of its modules, such as "types"."""
    if str(_built()) not in sys.path:
        sys.path.append(str(_built()))
    return importlib.import_module(f"{PACKAGE}.{module}".rstrip("."))


def spec_before(folder):
    """A copy of the project's `spec/` in `folder`, in which `BEFORE` is the newest revision.

    Once there is a newer one, its decisions would clash with a test's own. The copy is then of
    the last commit without it.
    """
    later = [file for file in ROOT.glob("spec/*/schema.json") if file.parent.name > BEFORE]
    if not later:
        return shutil.copytree(ROOT / "spec", folder / "spec")
    added = (git(ROOT, "log", "--diff-filter=A", "--format=%H", "--", *later) or "").split()
    try:
        extract(ROOT, f"{added[-1]}^" if added else "HEAD", folder, "spec")
    except ReleaseError as error:
        absent(f"the spec folder of the time of {BEFORE} is not in git: {error}")
    return folder / "spec"


def decide(spec):
    """Paste the checked-in decisions, each at the end of its file."""
    for file in [*DECISIONS.rglob("*.toml"), DECISIONS / "rewrites.py.txt"]:
        name = str(file.relative_to(DECISIONS)).removesuffix(".txt")
        with (spec / name).open("a", encoding="utf-8") as target:
            target.write(file.read_text(encoding="utf-8"))


@cache
def _built():
    folder = _CACHE / _fingerprint()
    if not folder.exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        for stale in _CACHE.glob("[!.]*"):
            if stale != folder:
                shutil.rmtree(stale, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=_CACHE) as scratch:
            staged = Path(scratch, "staged")
            spec = spec_before(staged)
            (spec / NEXT).mkdir()
            (spec / NEXT / "schema.json").write_text(json.dumps(next_schema()))
            decide(spec)
            write_package(spec, staged / PACKAGE)
            with suppress(OSError):  # Another process was quicker.
                staged.rename(folder)
    return folder


def _fingerprint():
    digest = hashlib.sha256()
    for source in ("codegen", "runtime", "spec", "tests/support"):
        for path in sorted((ROOT / source).rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(bytes(path.relative_to(ROOT)) + path.read_bytes())
    return digest.hexdigest()[:16]
