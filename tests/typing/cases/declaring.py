"""Capabilities are built with plain dicts, and tested with `if`."""

from typing import Any, assert_type

from mcp_codec import types


def declare() -> types.ServerCapabilities:
    capabilities = types.ServerCapabilities(logging={}, extensions={"x/vendor": {}})
    capabilities.completions = {}
    capabilities.logging = True  # wrong
    capabilities.loging = {}  # wrong
    return capabilities


def use(capabilities: types.ClientCapabilities) -> None:
    if capabilities.sampling and capabilities.sampling.tools:
        assert_type(capabilities.sampling.tools, dict[str, Any])
