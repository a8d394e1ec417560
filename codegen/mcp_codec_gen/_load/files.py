"""Reads JSON and TOML files, with errors that name the file and the place."""

import json
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from .._errors import SpecError
from .misfit import misfit_in

T = TypeVar("T")

MAX_FILE_BYTES = 16 << 20


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SpecError(path, error.strerror or str(error)) from None
    if len(data) > MAX_FILE_BYTES:
        raise SpecError(path, f"is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
    return data


def parse_json(data: bytes, source: str | Path) -> Any:
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise SpecError(source, f"not valid JSON: {error.msg}", place) from None
    except ValueError as error:
        raise SpecError(source, f"not valid JSON: {error}") from None
    except RecursionError:
        raise SpecError(source, "nested too deeply") from None


def read_text(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise SpecError(path, "not UTF-8; save it as UTF-8", f"byte {error.start}") from None


def read_toml(path: Path, layout: type[T]) -> T:
    return fitted(parse_toml(path), layout, path)


def parse_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise SpecError(path, str(error)) from None
    except RecursionError:
        raise SpecError(path, "nested too deeply") from None


def fitted(document: dict[str, Any], layout: type[T], path: Path) -> T:
    try:
        return msgspec.convert(document, layout)
    except msgspec.ValidationError as error:
        place, cause = misfit_in(document, layout) or ("", str(error))
        raise SpecError(path, cause, place) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if key in members:
            raise ValueError(f"the key {json.dumps(key)} appears twice in one object")
        members[key] = value
    return members
