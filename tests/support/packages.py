"""Writes a package from a spec folder. Formatting and pydantic are skipped, being most of the time."""

import importlib.util
import itertools
import sys

from mcp_codec_gen._load.spec import load_spec
from mcp_codec_gen._plan.package import plan_package
from mcp_codec_gen._python.layers import select
from mcp_codec_gen._python.package import render_modules, runtime_files

_NUMBERS = itertools.count()


def write_package(spec, folder, revisions=(), without=()):
    """Gives the package's plan."""
    selection = select(plan_package(load_spec(spec), revisions), without)
    files = runtime_files() | render_modules(selection.plan, selection.without)
    for path in filter(selection.keeps, files):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(files[path], encoding="utf-8")
    return selection.plan


def import_package(folder):
    """Under a name of its own, since a package imports itself by relative names."""
    name = f"package_{next(_NUMBERS)}"
    found = importlib.util.spec_from_file_location(name, folder / "__init__.py")
    package = sys.modules[name] = importlib.util.module_from_spec(found)
    found.loader.exec_module(package)
    return package
