"""What the protocol says is data in spec/. Hand-written runtime code takes it from the tables."""

import ast
import re

import pytest
from support.samples import ROOT

from mcp_codec._codec.tables import ANY_REVISION, load_tables
from mcp_codec._revisions import EXTENSIONS

A_HANDFUL = 5
METHODS = {method.name for method in load_tables(ANY_REVISION, tuple(EXTENSIONS)).methods}


@pytest.fixture(scope="module")
def sources():
    paths = sorted((ROOT / "runtime").rglob("*.py"))
    assert len(paths) > 50
    return {path.relative_to(ROOT): path.read_text(encoding="utf-8") for path in paths}


def methods_in(source):
    """Docstrings may name them. In other text, a name that is also a word counts only alone."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.Constant) and type(node.value) is str and node not in docstrings:
            words = {node.value, *re.findall(r"\w+(?:/[\w-]+)+", node.value)}
            yield from ((node.lineno, method) for method in sorted(words & METHODS))


def test_a_method_is_found_in_code_and_in_messages():
    source = '"""Sends tools/list."""\na = "ping"\nb = f"Send tools/call to {a}, and ping it."'
    assert list(methods_in(source)) == [(2, "ping"), (3, "tools/call")]


def test_there_is_no_revision_date(sources):
    dates = {path: re.findall(r"20\d\d[-_]\d\d[-_]\d\d", text) for path, text in sources.items()}
    assert {path: found for path, found in dates.items() if found} == {}


def test_there_is_at_most_a_handful_of_method_names(sources):
    found = [
        f"{path}:{line}: {method}"
        for path, source in sources.items()
        for line, method in methods_in(source)
    ]
    assert len(found) <= A_HANDFUL, "\n".join(found)
