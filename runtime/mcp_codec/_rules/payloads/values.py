"""Looks into JSON that may have any shape."""

from collections.abc import Iterator
from typing import Any

from ..._core.model import JsonObject


def as_object(value: Any) -> JsonObject:
    return value if type(value) is dict else {}


def as_array(value: Any) -> list[Any]:
    return value if type(value) is list else []


def as_text(value: Any) -> str:
    return value if type(value) is str else ""


def is_number(value: Any) -> bool:
    return type(value) is int or type(value) is float


def step(key: object) -> str:
    """One step of a JSON pointer."""
    return "/" + str(key).replace("~", "~0").replace("/", "~1")


def objects(holder: JsonObject, key: str, path: str) -> list[tuple[JsonObject, str]]:
    """The object that is the member `key`, or each object in that array, with its pointer."""
    if type(value := holder.get(key)) is dict:
        return [(value, path + step(key) if "/" in key else f"{path}/{key}")]
    items = enumerate(as_array(value))
    return [(item, f"{path}/{key}/{index}") for index, item in items if type(item) is dict]


def named_objects(holder: JsonObject, key: str, path: str) -> Iterator[tuple[str, JsonObject, str]]:
    """Each object in the map that is the member `key`, with its name and pointer."""
    for name, item in as_object(holder.get(key)).items():
        if type(item) is dict:
            yield name, item, f"{path}/{key}{step(name)}"
