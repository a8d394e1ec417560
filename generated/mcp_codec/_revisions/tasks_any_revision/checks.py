# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Checks of plain data at any revision (extension: tasks), for both reading and writing."""

from typing import Any

from ..._codec import value_checks as check
from ..._core.context import Path


def check_request_id(value: Any, at: Path) -> Any:
    if type(value) is str or type(value) is int:
        return value
    return check.any_of(value, at, "a string or an integer", check.string, check.integer)


def check_cancelled_get_task_result_ttl_ms(value: Any, at: Path) -> Any:
    if (type(value) is int and -9007199254740991 <= value <= 9007199254740991) or value is None:
        return value
    return check.any_of(
        value, at, "an integer or null", check_cancelled_get_task_result_ttl_ms_arm, check.null
    )


def check_strings(value: Any, at: Path) -> Any:
    if type(value) is list:
        for item in value:
            if type(item) is not str:
                break
        else:
            return value
    return check.each(value, at, check.string)


def check_cancelled_get_task_result_ttl_ms_arm(value: Any, at: Path) -> Any:
    return (
        value
        if type(value) is int and -9007199254740991 <= value <= 9007199254740991
        else check.integer(value, at, -9007199254740991, 9007199254740991)
    )
