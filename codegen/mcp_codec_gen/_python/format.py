"""Formats generated modules with black."""

import ast
from collections.abc import Mapping
from concurrent.futures import Executor
from itertools import pairwise

from .._progress import Progress, counted, silent
from .filters import LINE_LENGTH


def format_modules(
    sources: Mapping[str, str], pool: Executor, progress: Progress = silent
) -> dict[str, str]:
    """Black lays out each top-level definition on its own, and most recur in several revisions.
    Formatting each once takes less than half the time."""
    parts = {path: _top_level_parts(text) for path, text in sources.items()}
    distinct = list(dict.fromkeys(part for split in parts.values() for part in split))
    done = counted(pool.map(_format, distinct, chunksize=16), len(distinct), "Formatting", progress)
    formatted = dict(zip(distinct, done, strict=True))
    return {path: "\n\n".join(formatted[part] for part in split) for path, split in parts.items()}


def _top_level_parts(source: str) -> list[str]:
    body, lines = ast.parse(source).body, source.split("\n")
    # A definition's comments and decorators stand between it and the statement before.
    starts = [
        before.end_lineno
        for before, node in pairwise(body)
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
    ]
    return ["\n".join(lines[start:end]).strip() for start, end in pairwise([0, *starts, None])]


def _format(source: str) -> str:
    # Slow to load, and only the workers need it.
    from black import format_str
    from black.mode import Mode, TargetVersion

    return format_str(source, mode=Mode({TargetVersion.PY311}, LINE_LENGTH))
