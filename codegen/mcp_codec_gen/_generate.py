"""The pipeline, from a `spec/` folder to the text of every file."""

import keyword
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ._doubts import Doubt
from ._errors import SpecError
from ._load.spec import load_spec
from ._plan.doubts import doubts_of
from ._plan.package import plan_package
from ._python.format import format_modules
from ._python.naming import module_name
from ._python.package import doc_pages, project_files, render_modules, runtime_files
from ._python.pydantic_models import render_pydantic

PACKAGE = "mcp_codec"
MARK = "Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime."


@dataclass(frozen=True)
class Output:
    package_folder: str  # inside the output folder
    package: dict[str, str]  # by path inside the package
    project: dict[str, str]  # by path inside the output folder
    docs: dict[str, str]  # by path inside the manual's folder
    doubts: tuple[Doubt, ...]


def generate(spec_folder: Path, package: str = PACKAGE, revisions: Sequence[str] = ()) -> Output:
    parts = package.split(".")
    if not all(part.isidentifier() and not keyword.iskeyword(part) for part in parts):
        raise SpecError("--package", f"{package!r} is not the dotted name of a package")
    spec = load_spec(spec_folder)
    try:
        plan = plan_package(spec, revisions)
    except RecursionError:
        raise SpecError(spec_folder, "definitions refer to one another too deeply") from None
    schemas = {w.revision: w.schema for w in spec.wires if w.revision in plan.revisions}
    with ProcessPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        pydantic = pool.map(partial(render_pydantic, glossary=spec.glossary), schemas.values())
        modules = render_modules(plan)
        modules.update(
            zip((f"pydantic/{module_name(r)}.py" for r in schemas), pydantic, strict=True)
        )
        files = runtime_files() | format_modules(modules, pool)
    project = project_files(plan) if package == PACKAGE else {}
    return Output(
        "/".join(parts),
        {path: _marked(path, text) for path, text in sorted(files.items())},
        {path: _marked(path, text) for path, text in project.items()},
        {path: _marked(path, text) for path, text in doc_pages(plan).items()},
        doubts_of(spec, plan),
    )


def _marked(path: str, text: str) -> str:
    if path.endswith(".md"):
        return f"<!-- {MARK} -->\n{text}"
    return f"# {MARK}\n{text}"
