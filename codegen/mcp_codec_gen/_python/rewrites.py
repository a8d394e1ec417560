"""Brings the functions of a spec folder's `rewrites.py` into the package. They are never run here."""

import ast
from dataclasses import dataclass
from pathlib import Path

from .._doubts import no_such, toml_string
from .._errors import SpecError
from .._load.files import read_text
from .._load.spec import bundled_spec, settings_file
from .._plan.package import PackagePlan

_FILE = "rewrites.py"
_PACKAGE = "mcp_codec"


@dataclass(frozen=True)
class Rewrites:
    modules: dict[str, str]  # their source, by path inside the package
    functions: dict[str, str]  # by rewrite, as the gaps refer to them


def lower_rewrites(plan: PackagePlan) -> Rewrites:
    """The folder's own functions come first, and the generator's supply the rest."""
    files = {
        "rewrites": settings_file(plan.folder, _FILE),
        "standard_rewrites": bundled_spec() / _FILE,
    }
    sources = {module: _Source.read(path) for module, path in files.items()}
    homes = {name: module for module in reversed(sources) for name in sources[module].functions}
    for gap in (gap for codec in plan.all_codecs for gap in codec.gaps):
        for name in (remedy.rewrite for remedy in gap.remedies if remedy.rewrite):
            if name not in homes:
                cause = f"{no_such(name, 'rewrite', homes)} A new one is a function in {plan.folder / _FILE}."
                rule = f"[{gap.section}.{toml_string(gap.feature)}]"
                raise SpecError(settings_file(plan.folder, "rules.toml"), cause, rule)
            sources[homes[name]].check_signature(name)
    used = {"rewrites", *(homes[name] for name in plan.rewrites)}
    return Rewrites(
        {f"_codec/{module}.py": sources[module].with_relative_imports() for module in sorted(used)},
        {name: f"{homes[name]}.{name}" for name in plan.rewrites},
    )


@dataclass(frozen=True)
class _Source:
    path: Path
    text: str
    tree: ast.Module
    functions: dict[str, ast.FunctionDef]

    @classmethod
    def read(cls, path: Path) -> "_Source":
        text = read_text(path).replace("\r\n", "\n").replace("\r", "\n")
        try:
            compile(text, path, "exec", dont_inherit=True)
        except SyntaxError as error:
            line = f"line {error.lineno}" if error.lineno else ""
            raise SpecError(path, f"not valid Python: {error.msg}", line) from None
        except (ValueError, RecursionError, MemoryError) as error:
            raise SpecError(path, f"not valid Python: {error}") from None
        tree = ast.parse(text)
        defined = (node for node in tree.body if isinstance(node, ast.FunctionDef))
        return cls(path, text, tree, {f.name: f for f in defined if not f.name.startswith("_")})

    def check_signature(self, name: str) -> None:
        function = self.functions[name]
        given = function.args
        places = len(given.posonlyargs) + len(given.args)
        takes_one = (places or given.vararg) and places - len(given.defaults) <= 1
        if not takes_one or None in given.kw_defaults:
            cause = f"{name} must take one argument: the model to rewrite"
            raise SpecError(self.path, cause, f"line {function.lineno}")

    def with_relative_imports(self) -> str:
        """The package may be vendored under any name."""
        lines = self.text.encode().split(b"\n")  # Columns count bytes.
        nodes = [n for n in ast.walk(self.tree) if isinstance(n, ast.Import | ast.ImportFrom)]
        for node in sorted(nodes, key=lambda n: (n.lineno, n.col_offset), reverse=True):
            if isinstance(node, ast.Import) or node.level:
                ours = any(alias.name.partition(".")[0] == _PACKAGE for alias in node.names)
                if ours or isinstance(node, ast.ImportFrom):
                    cause = f"write this import as `from {_PACKAGE} import ...`, and keep the rewrites in one file"
                    raise SpecError(self.path, cause, f"line {node.lineno}")
            elif (parts := (node.module or "").partition("."))[0] == _PACKAGE:
                first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
                relative = ast.unparse(ast.ImportFrom(parts[2], node.names, 2)).encode()
                before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
                lines[first : last + 1] = [before + relative + after]
        return b"\n".join(lines).decode()
