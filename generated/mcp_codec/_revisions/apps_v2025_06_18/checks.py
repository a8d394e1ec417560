# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Checks of plain data at 2025-06-18 (extension: apps), for both reading and writing."""

from typing import Any

from ..._codec import value_checks as check
from ..._core.context import Path


def check_request_id(value: Any, at: Path) -> Any:
    if type(value) is str or type(value) is int:
        return value
    return check.any_of(value, at, "a string or an integer", check.string, check.integer)


def check_set_view_state_request_params_state(value: Any, at: Path) -> Any:
    if value is None:
        return value
    return check.any_of(value, at, "an object or null", check.mapping, check.null)


def check_tool_info_id(value: Any, at: Path) -> Any:
    if type(value) is str or (
        type(value) is int and -9007199254740991 <= value <= 9007199254740991
    ):
        return value
    return check.any_of(value, at, "a string or an integer", check.string, check_tool_info_id_arm)


def check_app_capabilities_available_display_modes(value: Any, at: Path) -> Any:
    if type(value) is list:
        for item in value:
            if not (type(item) is str and item in ("inline", "fullscreen", "pip")):
                break
        else:
            return value
    return check.each(value, at, check_display_mode)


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


def check_tool_meta_visibility(value: Any, at: Path) -> Any:
    if type(value) is list:
        for item in value:
            if not (type(item) is str and item in ("model", "app")):
                break
        else:
            return value
    return check.each(value, at, check_tool_visibility)


def check_styles(obj: Any, at: Path) -> Any:
    if type(obj) is not dict:
        obj = check.mapping(obj, at)
    if "--border-radius-full" in obj:
        if obj["--border-radius-full"] is None:
            obj = check.without_null(obj, at, "--border-radius-full")
        elif type(obj["--border-radius-full"]) is not str:
            check.string(obj["--border-radius-full"], (at, "--border-radius-full"))
    if "--border-radius-lg" in obj:
        if obj["--border-radius-lg"] is None:
            obj = check.without_null(obj, at, "--border-radius-lg")
        elif type(obj["--border-radius-lg"]) is not str:
            check.string(obj["--border-radius-lg"], (at, "--border-radius-lg"))
    if "--border-radius-md" in obj:
        if obj["--border-radius-md"] is None:
            obj = check.without_null(obj, at, "--border-radius-md")
        elif type(obj["--border-radius-md"]) is not str:
            check.string(obj["--border-radius-md"], (at, "--border-radius-md"))
    if "--border-radius-sm" in obj:
        if obj["--border-radius-sm"] is None:
            obj = check.without_null(obj, at, "--border-radius-sm")
        elif type(obj["--border-radius-sm"]) is not str:
            check.string(obj["--border-radius-sm"], (at, "--border-radius-sm"))
    if "--border-radius-xl" in obj:
        if obj["--border-radius-xl"] is None:
            obj = check.without_null(obj, at, "--border-radius-xl")
        elif type(obj["--border-radius-xl"]) is not str:
            check.string(obj["--border-radius-xl"], (at, "--border-radius-xl"))
    if "--border-radius-xs" in obj:
        if obj["--border-radius-xs"] is None:
            obj = check.without_null(obj, at, "--border-radius-xs")
        elif type(obj["--border-radius-xs"]) is not str:
            check.string(obj["--border-radius-xs"], (at, "--border-radius-xs"))
    if "--border-width-regular" in obj:
        if obj["--border-width-regular"] is None:
            obj = check.without_null(obj, at, "--border-width-regular")
        elif type(obj["--border-width-regular"]) is not str:
            check.string(obj["--border-width-regular"], (at, "--border-width-regular"))
    if "--color-background-danger" in obj:
        if obj["--color-background-danger"] is None:
            obj = check.without_null(obj, at, "--color-background-danger")
        elif type(obj["--color-background-danger"]) is not str:
            check.string(obj["--color-background-danger"], (at, "--color-background-danger"))
    if "--color-background-disabled" in obj:
        if obj["--color-background-disabled"] is None:
            obj = check.without_null(obj, at, "--color-background-disabled")
        elif type(obj["--color-background-disabled"]) is not str:
            check.string(obj["--color-background-disabled"], (at, "--color-background-disabled"))
    if "--color-background-ghost" in obj:
        if obj["--color-background-ghost"] is None:
            obj = check.without_null(obj, at, "--color-background-ghost")
        elif type(obj["--color-background-ghost"]) is not str:
            check.string(obj["--color-background-ghost"], (at, "--color-background-ghost"))
    if "--color-background-info" in obj:
        if obj["--color-background-info"] is None:
            obj = check.without_null(obj, at, "--color-background-info")
        elif type(obj["--color-background-info"]) is not str:
            check.string(obj["--color-background-info"], (at, "--color-background-info"))
    if "--color-background-inverse" in obj:
        if obj["--color-background-inverse"] is None:
            obj = check.without_null(obj, at, "--color-background-inverse")
        elif type(obj["--color-background-inverse"]) is not str:
            check.string(obj["--color-background-inverse"], (at, "--color-background-inverse"))
    if "--color-background-primary" in obj:
        if obj["--color-background-primary"] is None:
            obj = check.without_null(obj, at, "--color-background-primary")
        elif type(obj["--color-background-primary"]) is not str:
            check.string(obj["--color-background-primary"], (at, "--color-background-primary"))
    if "--color-background-secondary" in obj:
        if obj["--color-background-secondary"] is None:
            obj = check.without_null(obj, at, "--color-background-secondary")
        elif type(obj["--color-background-secondary"]) is not str:
            check.string(obj["--color-background-secondary"], (at, "--color-background-secondary"))
    if "--color-background-success" in obj:
        if obj["--color-background-success"] is None:
            obj = check.without_null(obj, at, "--color-background-success")
        elif type(obj["--color-background-success"]) is not str:
            check.string(obj["--color-background-success"], (at, "--color-background-success"))
    if "--color-background-tertiary" in obj:
        if obj["--color-background-tertiary"] is None:
            obj = check.without_null(obj, at, "--color-background-tertiary")
        elif type(obj["--color-background-tertiary"]) is not str:
            check.string(obj["--color-background-tertiary"], (at, "--color-background-tertiary"))
    if "--color-background-warning" in obj:
        if obj["--color-background-warning"] is None:
            obj = check.without_null(obj, at, "--color-background-warning")
        elif type(obj["--color-background-warning"]) is not str:
            check.string(obj["--color-background-warning"], (at, "--color-background-warning"))
    if "--color-border-danger" in obj:
        if obj["--color-border-danger"] is None:
            obj = check.without_null(obj, at, "--color-border-danger")
        elif type(obj["--color-border-danger"]) is not str:
            check.string(obj["--color-border-danger"], (at, "--color-border-danger"))
    if "--color-border-disabled" in obj:
        if obj["--color-border-disabled"] is None:
            obj = check.without_null(obj, at, "--color-border-disabled")
        elif type(obj["--color-border-disabled"]) is not str:
            check.string(obj["--color-border-disabled"], (at, "--color-border-disabled"))
    if "--color-border-ghost" in obj:
        if obj["--color-border-ghost"] is None:
            obj = check.without_null(obj, at, "--color-border-ghost")
        elif type(obj["--color-border-ghost"]) is not str:
            check.string(obj["--color-border-ghost"], (at, "--color-border-ghost"))
    if "--color-border-info" in obj:
        if obj["--color-border-info"] is None:
            obj = check.without_null(obj, at, "--color-border-info")
        elif type(obj["--color-border-info"]) is not str:
            check.string(obj["--color-border-info"], (at, "--color-border-info"))
    if "--color-border-inverse" in obj:
        if obj["--color-border-inverse"] is None:
            obj = check.without_null(obj, at, "--color-border-inverse")
        elif type(obj["--color-border-inverse"]) is not str:
            check.string(obj["--color-border-inverse"], (at, "--color-border-inverse"))
    if "--color-border-primary" in obj:
        if obj["--color-border-primary"] is None:
            obj = check.without_null(obj, at, "--color-border-primary")
        elif type(obj["--color-border-primary"]) is not str:
            check.string(obj["--color-border-primary"], (at, "--color-border-primary"))
    if "--color-border-secondary" in obj:
        if obj["--color-border-secondary"] is None:
            obj = check.without_null(obj, at, "--color-border-secondary")
        elif type(obj["--color-border-secondary"]) is not str:
            check.string(obj["--color-border-secondary"], (at, "--color-border-secondary"))
    if "--color-border-success" in obj:
        if obj["--color-border-success"] is None:
            obj = check.without_null(obj, at, "--color-border-success")
        elif type(obj["--color-border-success"]) is not str:
            check.string(obj["--color-border-success"], (at, "--color-border-success"))
    if "--color-border-tertiary" in obj:
        if obj["--color-border-tertiary"] is None:
            obj = check.without_null(obj, at, "--color-border-tertiary")
        elif type(obj["--color-border-tertiary"]) is not str:
            check.string(obj["--color-border-tertiary"], (at, "--color-border-tertiary"))
    if "--color-border-warning" in obj:
        if obj["--color-border-warning"] is None:
            obj = check.without_null(obj, at, "--color-border-warning")
        elif type(obj["--color-border-warning"]) is not str:
            check.string(obj["--color-border-warning"], (at, "--color-border-warning"))
    if "--color-ring-danger" in obj:
        if obj["--color-ring-danger"] is None:
            obj = check.without_null(obj, at, "--color-ring-danger")
        elif type(obj["--color-ring-danger"]) is not str:
            check.string(obj["--color-ring-danger"], (at, "--color-ring-danger"))
    if "--color-ring-info" in obj:
        if obj["--color-ring-info"] is None:
            obj = check.without_null(obj, at, "--color-ring-info")
        elif type(obj["--color-ring-info"]) is not str:
            check.string(obj["--color-ring-info"], (at, "--color-ring-info"))
    if "--color-ring-inverse" in obj:
        if obj["--color-ring-inverse"] is None:
            obj = check.without_null(obj, at, "--color-ring-inverse")
        elif type(obj["--color-ring-inverse"]) is not str:
            check.string(obj["--color-ring-inverse"], (at, "--color-ring-inverse"))
    if "--color-ring-primary" in obj:
        if obj["--color-ring-primary"] is None:
            obj = check.without_null(obj, at, "--color-ring-primary")
        elif type(obj["--color-ring-primary"]) is not str:
            check.string(obj["--color-ring-primary"], (at, "--color-ring-primary"))
    if "--color-ring-secondary" in obj:
        if obj["--color-ring-secondary"] is None:
            obj = check.without_null(obj, at, "--color-ring-secondary")
        elif type(obj["--color-ring-secondary"]) is not str:
            check.string(obj["--color-ring-secondary"], (at, "--color-ring-secondary"))
    if "--color-ring-success" in obj:
        if obj["--color-ring-success"] is None:
            obj = check.without_null(obj, at, "--color-ring-success")
        elif type(obj["--color-ring-success"]) is not str:
            check.string(obj["--color-ring-success"], (at, "--color-ring-success"))
    if "--color-ring-warning" in obj:
        if obj["--color-ring-warning"] is None:
            obj = check.without_null(obj, at, "--color-ring-warning")
        elif type(obj["--color-ring-warning"]) is not str:
            check.string(obj["--color-ring-warning"], (at, "--color-ring-warning"))
    if "--color-text-danger" in obj:
        if obj["--color-text-danger"] is None:
            obj = check.without_null(obj, at, "--color-text-danger")
        elif type(obj["--color-text-danger"]) is not str:
            check.string(obj["--color-text-danger"], (at, "--color-text-danger"))
    if "--color-text-disabled" in obj:
        if obj["--color-text-disabled"] is None:
            obj = check.without_null(obj, at, "--color-text-disabled")
        elif type(obj["--color-text-disabled"]) is not str:
            check.string(obj["--color-text-disabled"], (at, "--color-text-disabled"))
    if "--color-text-ghost" in obj:
        if obj["--color-text-ghost"] is None:
            obj = check.without_null(obj, at, "--color-text-ghost")
        elif type(obj["--color-text-ghost"]) is not str:
            check.string(obj["--color-text-ghost"], (at, "--color-text-ghost"))
    if "--color-text-info" in obj:
        if obj["--color-text-info"] is None:
            obj = check.without_null(obj, at, "--color-text-info")
        elif type(obj["--color-text-info"]) is not str:
            check.string(obj["--color-text-info"], (at, "--color-text-info"))
    if "--color-text-inverse" in obj:
        if obj["--color-text-inverse"] is None:
            obj = check.without_null(obj, at, "--color-text-inverse")
        elif type(obj["--color-text-inverse"]) is not str:
            check.string(obj["--color-text-inverse"], (at, "--color-text-inverse"))
    if "--color-text-primary" in obj:
        if obj["--color-text-primary"] is None:
            obj = check.without_null(obj, at, "--color-text-primary")
        elif type(obj["--color-text-primary"]) is not str:
            check.string(obj["--color-text-primary"], (at, "--color-text-primary"))
    if "--color-text-secondary" in obj:
        if obj["--color-text-secondary"] is None:
            obj = check.without_null(obj, at, "--color-text-secondary")
        elif type(obj["--color-text-secondary"]) is not str:
            check.string(obj["--color-text-secondary"], (at, "--color-text-secondary"))
    if "--color-text-success" in obj:
        if obj["--color-text-success"] is None:
            obj = check.without_null(obj, at, "--color-text-success")
        elif type(obj["--color-text-success"]) is not str:
            check.string(obj["--color-text-success"], (at, "--color-text-success"))
    if "--color-text-tertiary" in obj:
        if obj["--color-text-tertiary"] is None:
            obj = check.without_null(obj, at, "--color-text-tertiary")
        elif type(obj["--color-text-tertiary"]) is not str:
            check.string(obj["--color-text-tertiary"], (at, "--color-text-tertiary"))
    if "--color-text-warning" in obj:
        if obj["--color-text-warning"] is None:
            obj = check.without_null(obj, at, "--color-text-warning")
        elif type(obj["--color-text-warning"]) is not str:
            check.string(obj["--color-text-warning"], (at, "--color-text-warning"))
    if "--font-heading-2xl-line-height" in obj:
        if obj["--font-heading-2xl-line-height"] is None:
            obj = check.without_null(obj, at, "--font-heading-2xl-line-height")
        elif type(obj["--font-heading-2xl-line-height"]) is not str:
            check.string(
                obj["--font-heading-2xl-line-height"], (at, "--font-heading-2xl-line-height")
            )
    if "--font-heading-2xl-size" in obj:
        if obj["--font-heading-2xl-size"] is None:
            obj = check.without_null(obj, at, "--font-heading-2xl-size")
        elif type(obj["--font-heading-2xl-size"]) is not str:
            check.string(obj["--font-heading-2xl-size"], (at, "--font-heading-2xl-size"))
    if "--font-heading-3xl-line-height" in obj:
        if obj["--font-heading-3xl-line-height"] is None:
            obj = check.without_null(obj, at, "--font-heading-3xl-line-height")
        elif type(obj["--font-heading-3xl-line-height"]) is not str:
            check.string(
                obj["--font-heading-3xl-line-height"], (at, "--font-heading-3xl-line-height")
            )
    if "--font-heading-3xl-size" in obj:
        if obj["--font-heading-3xl-size"] is None:
            obj = check.without_null(obj, at, "--font-heading-3xl-size")
        elif type(obj["--font-heading-3xl-size"]) is not str:
            check.string(obj["--font-heading-3xl-size"], (at, "--font-heading-3xl-size"))
    if "--font-heading-lg-line-height" in obj:
        if obj["--font-heading-lg-line-height"] is None:
            obj = check.without_null(obj, at, "--font-heading-lg-line-height")
        elif type(obj["--font-heading-lg-line-height"]) is not str:
            check.string(
                obj["--font-heading-lg-line-height"], (at, "--font-heading-lg-line-height")
            )
    if "--font-heading-lg-size" in obj:
        if obj["--font-heading-lg-size"] is None:
            obj = check.without_null(obj, at, "--font-heading-lg-size")
        elif type(obj["--font-heading-lg-size"]) is not str:
            check.string(obj["--font-heading-lg-size"], (at, "--font-heading-lg-size"))
    if "--font-heading-md-line-height" in obj:
        if obj["--font-heading-md-line-height"] is None:
            obj = check.without_null(obj, at, "--font-heading-md-line-height")
        elif type(obj["--font-heading-md-line-height"]) is not str:
            check.string(
                obj["--font-heading-md-line-height"], (at, "--font-heading-md-line-height")
            )
    if "--font-heading-md-size" in obj:
        if obj["--font-heading-md-size"] is None:
            obj = check.without_null(obj, at, "--font-heading-md-size")
        elif type(obj["--font-heading-md-size"]) is not str:
            check.string(obj["--font-heading-md-size"], (at, "--font-heading-md-size"))
    if "--font-heading-sm-line-height" in obj:
        if obj["--font-heading-sm-line-height"] is None:
            obj = check.without_null(obj, at, "--font-heading-sm-line-height")
        elif type(obj["--font-heading-sm-line-height"]) is not str:
            check.string(
                obj["--font-heading-sm-line-height"], (at, "--font-heading-sm-line-height")
            )
    if "--font-heading-sm-size" in obj:
        if obj["--font-heading-sm-size"] is None:
            obj = check.without_null(obj, at, "--font-heading-sm-size")
        elif type(obj["--font-heading-sm-size"]) is not str:
            check.string(obj["--font-heading-sm-size"], (at, "--font-heading-sm-size"))
    if "--font-heading-xl-line-height" in obj:
        if obj["--font-heading-xl-line-height"] is None:
            obj = check.without_null(obj, at, "--font-heading-xl-line-height")
        elif type(obj["--font-heading-xl-line-height"]) is not str:
            check.string(
                obj["--font-heading-xl-line-height"], (at, "--font-heading-xl-line-height")
            )
    if "--font-heading-xl-size" in obj:
        if obj["--font-heading-xl-size"] is None:
            obj = check.without_null(obj, at, "--font-heading-xl-size")
        elif type(obj["--font-heading-xl-size"]) is not str:
            check.string(obj["--font-heading-xl-size"], (at, "--font-heading-xl-size"))
    if "--font-heading-xs-line-height" in obj:
        if obj["--font-heading-xs-line-height"] is None:
            obj = check.without_null(obj, at, "--font-heading-xs-line-height")
        elif type(obj["--font-heading-xs-line-height"]) is not str:
            check.string(
                obj["--font-heading-xs-line-height"], (at, "--font-heading-xs-line-height")
            )
    if "--font-heading-xs-size" in obj:
        if obj["--font-heading-xs-size"] is None:
            obj = check.without_null(obj, at, "--font-heading-xs-size")
        elif type(obj["--font-heading-xs-size"]) is not str:
            check.string(obj["--font-heading-xs-size"], (at, "--font-heading-xs-size"))
    if "--font-mono" in obj:
        if obj["--font-mono"] is None:
            obj = check.without_null(obj, at, "--font-mono")
        elif type(obj["--font-mono"]) is not str:
            check.string(obj["--font-mono"], (at, "--font-mono"))
    if "--font-sans" in obj:
        if obj["--font-sans"] is None:
            obj = check.without_null(obj, at, "--font-sans")
        elif type(obj["--font-sans"]) is not str:
            check.string(obj["--font-sans"], (at, "--font-sans"))
    if "--font-text-lg-line-height" in obj:
        if obj["--font-text-lg-line-height"] is None:
            obj = check.without_null(obj, at, "--font-text-lg-line-height")
        elif type(obj["--font-text-lg-line-height"]) is not str:
            check.string(obj["--font-text-lg-line-height"], (at, "--font-text-lg-line-height"))
    if "--font-text-lg-size" in obj:
        if obj["--font-text-lg-size"] is None:
            obj = check.without_null(obj, at, "--font-text-lg-size")
        elif type(obj["--font-text-lg-size"]) is not str:
            check.string(obj["--font-text-lg-size"], (at, "--font-text-lg-size"))
    if "--font-text-md-line-height" in obj:
        if obj["--font-text-md-line-height"] is None:
            obj = check.without_null(obj, at, "--font-text-md-line-height")
        elif type(obj["--font-text-md-line-height"]) is not str:
            check.string(obj["--font-text-md-line-height"], (at, "--font-text-md-line-height"))
    if "--font-text-md-size" in obj:
        if obj["--font-text-md-size"] is None:
            obj = check.without_null(obj, at, "--font-text-md-size")
        elif type(obj["--font-text-md-size"]) is not str:
            check.string(obj["--font-text-md-size"], (at, "--font-text-md-size"))
    if "--font-text-sm-line-height" in obj:
        if obj["--font-text-sm-line-height"] is None:
            obj = check.without_null(obj, at, "--font-text-sm-line-height")
        elif type(obj["--font-text-sm-line-height"]) is not str:
            check.string(obj["--font-text-sm-line-height"], (at, "--font-text-sm-line-height"))
    if "--font-text-sm-size" in obj:
        if obj["--font-text-sm-size"] is None:
            obj = check.without_null(obj, at, "--font-text-sm-size")
        elif type(obj["--font-text-sm-size"]) is not str:
            check.string(obj["--font-text-sm-size"], (at, "--font-text-sm-size"))
    if "--font-text-xs-line-height" in obj:
        if obj["--font-text-xs-line-height"] is None:
            obj = check.without_null(obj, at, "--font-text-xs-line-height")
        elif type(obj["--font-text-xs-line-height"]) is not str:
            check.string(obj["--font-text-xs-line-height"], (at, "--font-text-xs-line-height"))
    if "--font-text-xs-size" in obj:
        if obj["--font-text-xs-size"] is None:
            obj = check.without_null(obj, at, "--font-text-xs-size")
        elif type(obj["--font-text-xs-size"]) is not str:
            check.string(obj["--font-text-xs-size"], (at, "--font-text-xs-size"))
    if "--font-weight-bold" in obj:
        if obj["--font-weight-bold"] is None:
            obj = check.without_null(obj, at, "--font-weight-bold")
        elif type(obj["--font-weight-bold"]) is not str:
            check.string(obj["--font-weight-bold"], (at, "--font-weight-bold"))
    if "--font-weight-medium" in obj:
        if obj["--font-weight-medium"] is None:
            obj = check.without_null(obj, at, "--font-weight-medium")
        elif type(obj["--font-weight-medium"]) is not str:
            check.string(obj["--font-weight-medium"], (at, "--font-weight-medium"))
    if "--font-weight-normal" in obj:
        if obj["--font-weight-normal"] is None:
            obj = check.without_null(obj, at, "--font-weight-normal")
        elif type(obj["--font-weight-normal"]) is not str:
            check.string(obj["--font-weight-normal"], (at, "--font-weight-normal"))
    if "--font-weight-semibold" in obj:
        if obj["--font-weight-semibold"] is None:
            obj = check.without_null(obj, at, "--font-weight-semibold")
        elif type(obj["--font-weight-semibold"]) is not str:
            check.string(obj["--font-weight-semibold"], (at, "--font-weight-semibold"))
    if "--shadow-hairline" in obj:
        if obj["--shadow-hairline"] is None:
            obj = check.without_null(obj, at, "--shadow-hairline")
        elif type(obj["--shadow-hairline"]) is not str:
            check.string(obj["--shadow-hairline"], (at, "--shadow-hairline"))
    if "--shadow-lg" in obj:
        if obj["--shadow-lg"] is None:
            obj = check.without_null(obj, at, "--shadow-lg")
        elif type(obj["--shadow-lg"]) is not str:
            check.string(obj["--shadow-lg"], (at, "--shadow-lg"))
    if "--shadow-md" in obj:
        if obj["--shadow-md"] is None:
            obj = check.without_null(obj, at, "--shadow-md")
        elif type(obj["--shadow-md"]) is not str:
            check.string(obj["--shadow-md"], (at, "--shadow-md"))
    if "--shadow-sm" in obj:
        if obj["--shadow-sm"] is None:
            obj = check.without_null(obj, at, "--shadow-sm")
        elif type(obj["--shadow-sm"]) is not str:
            check.string(obj["--shadow-sm"], (at, "--shadow-sm"))
    return obj


def check_display_mode(value: Any, at: Path) -> Any:
    return (
        value
        if type(value) is str and value in ("inline", "fullscreen", "pip")
        else check.one_of(value, at, ("inline", "fullscreen", "pip"))
    )


def check_tool_info_id_arm(value: Any, at: Path) -> Any:
    return (
        value
        if type(value) is int and -9007199254740991 <= value <= 9007199254740991
        else check.integer(value, at, -9007199254740991, 9007199254740991)
    )


def check_tool_visibility(value: Any, at: Path) -> Any:
    return (
        value
        if type(value) is str and value in ("model", "app")
        else check.one_of(value, at, ("model", "app"))
    )
