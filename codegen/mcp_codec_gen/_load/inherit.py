"""Reads a folder's TOML files, which may take the place of the generator's own or add to them."""

from pathlib import Path
from typing import Any, TypeVar

from .._bundled import bundled
from .._errors import SpecError
from .files import fitted, parse_toml

T = TypeVar("T")

INHERIT = "inherit"


def read_settings(folder: Path, name: str, layout: type[T]) -> T:
    path, standard = folder / name, bundled("spec") / name
    if not path.exists():
        return fitted(parse_toml(standard), layout, standard)
    document = parse_toml(path)
    inherits = document.pop(INHERIT, False)
    if not isinstance(inherits, bool):
        raise SpecError(path, "expected true or false", INHERIT)
    return fitted(
        _laid_over(document, parse_toml(standard)) if inherits else document, layout, path
    )


def words_in(path: Path) -> frozenset[str]:
    """Every key and string of a file. A folder answers only for the names that it gives itself."""
    words: set[str] = set()
    parts: list[Any] = [parse_toml(path)]
    while parts:
        part = parts.pop()
        if isinstance(part, str):
            words.add(part)
        elif isinstance(part, dict):
            parts += [*part, *part.values()]
        elif isinstance(part, list):
            parts += part
    return frozenset(words)


def _laid_over(own: dict[str, Any], standard: dict[str, Any]) -> dict[str, Any]:
    """Tables are merged key by key, and arrays are joined."""
    merged = standard | own
    for key in own.keys() & standard.keys():
        ours, theirs = own[key], standard[key]
        if isinstance(ours, dict) and isinstance(theirs, dict):
            merged[key] = _without(theirs, _subjects(ours)) | ours
        elif isinstance(ours, list) and isinstance(theirs, list):
            merged[key] = [*theirs, *(item for item in ours if item not in theirs)]
    return merged


def _without(table: dict[str, Any], subjects: list[Any]) -> dict[str, Any]:
    """A rule that loses some of its features keeps the others."""
    kept = {}
    for key, entry in table.items():
        first, *others = [s for s in _subjects({key: entry}) if s not in subjects] or [None]
        if first is not None:
            kept[first] = entry | {"also": others} if _also(entry) else entry
    return kept


def _subjects(table: dict[str, Any]) -> list[Any]:
    return [name for key, entry in table.items() for name in (key, *_also(entry))]


def _also(entry: Any) -> list[Any]:
    also = entry.get("also") if isinstance(entry, dict) else None
    return also if isinstance(also, list) else []
