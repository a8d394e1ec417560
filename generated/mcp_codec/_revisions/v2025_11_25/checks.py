# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Checks of plain data at 2025-11-25, for both reading and writing."""

from math import isfinite
from typing import Any

from ..._codec import value_checks as check
from ..._core.context import Path


def check_request_id(value: Any, at: Path) -> Any:
    if type(value) is str or type(value) is int:
        return value
    return check.any_of(value, at, "a string or an integer", check.string, check.integer)


def check_cancel_task_result_ttl(value: Any, at: Path) -> Any:
    if type(value) is int or value is None:
        return value
    return check.any_of(value, at, "an integer or null", check.integer, check.null)


def check_elicit_result_content_item(value: Any, at: Path) -> Any:
    if (
        type(value) is str
        or (type(value) is float and isfinite(value))
        or type(value) is int
        or type(value) is bool
    ):
        return value
    return check.any_of(
        value,
        at,
        "an array, a string, a number or a boolean",
        check_strings,
        check.string,
        check.number,
        check.boolean,
    )


def check_annotations_audience(value: Any, at: Path) -> Any:
    if type(value) is list:
        for item in value:
            if not (type(item) is str and item in ("assistant", "user")):
                break
        else:
            return value
    return check.each(value, at, check_advisory_role)


def check_object_values(value: Any, at: Path) -> Any:
    if type(value) is dict:
        for item in value.values():
            if type(item) is not dict:
                break
        else:
            return value
    return check.each_value(value, at, check.mapping)


def check_strings(value: Any, at: Path) -> Any:
    if type(value) is list:
        for item in value:
            if type(item) is not str:
                break
        else:
            return value
    return check.each(value, at, check.string)


def check_string_values(value: Any, at: Path) -> Any:
    if type(value) is dict:
        for item in value.values():
            if type(item) is not str:
                break
        else:
            return value
    return check.each_value(value, at, check.string)


def check_elicit_result_content(value: Any, at: Path) -> Any:
    if type(value) is dict:
        for item in value.values():
            if not (
                type(item) is str
                or (type(item) is float and isfinite(item))
                or type(item) is int
                or type(item) is bool
            ):
                break
        else:
            return value
    return check.each_value(value, at, check_elicit_result_content_item)


def check_tool_input_schema(obj: Any, at: Path) -> Any:
    if type(obj) is not dict:
        obj = check.mapping(obj, at)
    if "$schema" in obj:
        if obj["$schema"] is None:
            obj = check.without_null(obj, at, "$schema")
        elif type(obj["$schema"]) is not str:
            check.string(obj["$schema"], (at, "$schema"))
    if "properties" in obj:
        if obj["properties"] is None:
            obj = check.without_null(obj, at, "properties")
        else:
            check_object_values(obj["properties"], (at, "properties"))
    if "required" in obj:
        if obj["required"] is None:
            obj = check.without_null(obj, at, "required")
        else:
            check_strings(obj["required"], (at, "required"))
    if "type" not in obj:
        obj = check.require(obj, at, "type")
    if not (type(obj["type"]) is str and obj["type"] == "object"):
        check.one_of(obj["type"], (at, "type"), ("object",))
    return obj


def check_advisory_role(value: Any, at: Path) -> Any:
    return (
        value
        if type(value) is str and value in ("assistant", "user")
        else check.advisory(value, at, ("assistant", "user"))
    )


def check_completion_values(value: Any, at: Path) -> Any:
    return check.each(value, at, check.string, 0, 100)
