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
from ._load.spec import Spec, load_spec
from ._plan.doubts import doubts_of
from ._plan.package import PackagePlan, plan_package
from ._progress import Progress, counted, silent
from ._python.format import format_modules
from ._python.layers import Selection, select
from ._python.naming import module_name
from ._python.package import doc_pages, project_files, render_modules, runtime_files
from ._python.pydantic_models import render_pydantic
from ._python.rewrites import rewrite_doubts

PACKAGE = "mcp_codec"
MARK = "Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime."


@dataclass(frozen=True)
class Output:
    package_folder: str  # inside the output folder
    package: dict[str, str]  # by path inside the package
    project: dict[str, str]  # by path inside the output folder
    docs: dict[str, str]  # by path inside the manual's folder
    doubts: tuple[Doubt, ...]
    remarks: tuple[str, ...] = ()


def generate(
    spec_folder: Path,
    package: str = PACKAGE,
    revisions: Sequence[str] = (),
    without: Sequence[str] = (),
    progress: Progress = silent,
) -> Output:
    parts = package.split(".")
    if not all(part.isidentifier() and not keyword.iskeyword(part) for part in parts):
        raise SpecError("--package", f"{package!r} is not the dotted name of a package")
    progress("Reading the spec folder")
    spec = load_spec(spec_folder)
    progress("Planning")
    plan = plan_for(spec, revisions)
    selection = select(plan, without)
    project = project_files(plan, selection.without) if package == PACKAGE else {}
    files = _package_files(spec, selection, progress)
    return Output(
        "/".join(parts),
        {path: _marked(path, text) for path, text in sorted(files.items())},
        {path: _marked(path, text) for path, text in project.items()},
        {path: _marked(path, text) for path, text in doc_pages(selection.plan).items()},
        (*doubts_of(spec, plan), *rewrite_doubts(plan)),
        selection.remarks,
    )


def plan_for(spec: Spec, revisions: Sequence[str] = ()) -> PackagePlan:
    try:
        return plan_package(spec, revisions)
    except RecursionError:
        raise SpecError(spec.folder, "definitions refer to one another too deeply") from None


def _package_files(spec: Spec, selection: Selection, progress: Progress) -> dict[str, str]:
    schemas = {
        path: wire.schema
        for wire in spec.wires
        if wire.revision in selection.plan.revisions
        if selection.keeps(path := f"pydantic/{module_name(wire.revision)}.py")
    }
    with ProcessPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        pydantic = pool.map(partial(render_pydantic, glossary=spec.glossary), schemas.values())
        progress("Laying out the modules")
        modules = render_modules(selection.plan, selection.without)
        pydantic = counted(pydantic, len(schemas), "Pydantic models", progress)
        modules.update(zip(schemas, pydantic, strict=True))
        files = runtime_files() | format_modules(modules, pool, progress)
    return {path: text for path, text in files.items() if selection.keeps(path)}


def _marked(path: str, text: str) -> str:
    if path.endswith(".md"):
        return f"<!-- {MARK} -->\n{text}"
    return f"# {MARK}\n{text}"
