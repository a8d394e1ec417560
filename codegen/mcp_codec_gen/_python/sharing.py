"""Lets the modules of one revision import what those of another define in the same way."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from .imports import without_unused_imports
from .scope import Scope

_MODULES = ("checks", "gaps", "members", "read", "write")

Place = tuple[str, str, str]  # a codec's folder, a module, and a name in it


@dataclass(frozen=True)
class _Definition:
    lines: range
    text: str
    refers_to: tuple[Place, ...]


def without_duplicates(files: Mapping[str, str], scopes: Sequence[Scope]) -> dict[str, str]:
    """The modules of `scopes`. Each definition stays only in the first that has it."""
    sources = {
        (scope.module, module): (scope, files[path].split("\n"))
        for scope in scopes
        for module in _MODULES
        if (path := f"_revisions/{scope.module}/{module}.py") in files
    }
    definitions = {
        (folder, module, name): definition
        for (folder, module), (scope, lines) in sources.items()
        for name, definition in _definitions(scope, module, lines)
    }
    originals = _originals(definitions)
    shared = {}
    for (folder, module), (_, lines) in sources.items():
        imports: dict[str, list[str]] = {}
        gone: set[int] = set()
        for place, (origin, _, name) in originals.items():
            if place[:2] == (folder, module) and origin != folder:
                imports.setdefault(origin, []).append(f"{name} as {name}")
                gone.update(definitions[place].lines)
        kept = "\n".join(line for number, line in enumerate(lines) if number not in gone)
        statements = [f"from ..{o}.{module} import {', '.join(n)}" for o, n in imports.items()]
        shared[f"_revisions/{folder}/{module}.py"] = _with(without_unused_imports(kept), statements)
    return shared


def _definitions(scope: Scope, module: str, lines: list[str]) -> Iterator[tuple[str, _Definition]]:
    def references(node: ast.AST) -> Iterator[Place]:
        for inner in ast.walk(node):
            match inner:
                case ast.Name(name):
                    yield scope.module, module, name
                case ast.Attribute(ast.Name("core"), name):
                    yield scope.host_module, module, name
                case ast.Attribute(ast.Name(other), name):
                    yield scope.module, other, name

    for node in ast.parse("\n".join(lines)).body:
        match node:
            case (
                ast.FunctionDef(name=name)
                | ast.Assign(targets=[ast.Name(name)])
                | ast.AnnAssign(target=ast.Name(name))
            ):
                span = range(node.lineno - 1, node.end_lineno or node.lineno)
                # `ext` means another module in each extension.
                text = "\n".join([scope.package, *lines[span.start : span.stop]])
                yield name, _Definition(span, text, tuple(references(node)))


def _originals(definitions: Mapping[Place, _Definition]) -> dict[Place, Place]:
    """For each, the first that has its text, and refers to things that are alike in turn."""
    firsts: dict[object, Place] = {}
    originals = {p: firsts.setdefault((p[1], d.text), p) for p, d in definitions.items()}
    while True:
        firsts = {}
        finer = {
            place: firsts.setdefault((originals[place], *map(originals.get, each.refers_to)), place)
            for place, each in definitions.items()
        }
        if finer == originals:
            return originals
        originals = finer


def _with(source: str, imports: list[str]) -> str:
    docstring, *body = ast.parse(source).body
    outer = [n for n in body if isinstance(n, ast.ImportFrom) and n.level != 1]
    end = (outer[-1] if outer else docstring).end_lineno
    lines = source.split("\n")
    return "\n".join([*lines[:end], *sorted(imports), *lines[end:]])
