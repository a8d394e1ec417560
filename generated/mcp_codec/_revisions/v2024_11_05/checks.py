# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Checks of plain data at 2024-11-05, for both reading and writing."""

from typing import Any

from ..._codec import value_checks as check
from ..._core.context import Path


def check_request_id(value: Any, at: Path) -> Any:
    if type(value) is str or type(value) is int:
        return value
    return check.any_of(value, at, "a string or an integer", check.string, check.integer)


def check_error_response_id(value: Any, at: Path) -> Any:
    if type(value) is str or type(value) is int or value is None:
        return value
    return check.any_of(
        value, at, "a string, an integer or null", check.string, check.integer, check.null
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


def check_custom_notification_params(obj: Any, at: Path) -> Any:
    if type(obj) is not dict:
        obj = check.mapping(obj, at)
    if "_meta" in obj:
        if obj["_meta"] is None:
            obj = check.without_null(obj, at, "_meta")
        elif type(obj["_meta"]) is not dict:
            check.mapping(obj["_meta"], (at, "_meta"))
    return obj


def check_custom_request_params_meta(obj: Any, at: Path) -> Any:
    if type(obj) is not dict:
        obj = check.mapping(obj, at)
    if "progressToken" in obj:
        if obj["progressToken"] is None:
            obj = check.without_null(obj, at, "progressToken")
        elif not (type(obj["progressToken"]) is str or type(obj["progressToken"]) is int):
            check_request_id(obj["progressToken"], (at, "progressToken"))
    return obj


def check_custom_request_params(obj: Any, at: Path) -> Any:
    if type(obj) is not dict:
        obj = check.mapping(obj, at)
    if "_meta" in obj:
        if obj["_meta"] is None:
            obj = check.without_null(obj, at, "_meta")
        else:
            check_custom_request_params_meta(obj["_meta"], (at, "_meta"))
    return obj


def check_tool_input_schema(obj: Any, at: Path) -> Any:
    if type(obj) is not dict:
        obj = check.mapping(obj, at)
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
