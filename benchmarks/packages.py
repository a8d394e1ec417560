"""The package as this process imports it, and other copies of it to measure beside it."""

import os
import sys
from collections.abc import Callable
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any, Final, TypeVar
from unittest import mock

import mcp_codec

_T = TypeVar("_T")

ROOT: Final = Path(__file__).parent.parent
PURE_PYTHON: Final = {"MCP_CODEC_PURE_PYTHON": "1"}


def pure_copy(folder: Path, name: str) -> Any:
    """The package in `folder`, without the accelerator. Its imports are relative, so any name does."""
    spec = spec_from_file_location(name, folder / "mcp_codec" / "__init__.py")
    assert spec is not None and spec.loader is not None
    package = sys.modules[name] = module_from_spec(spec)
    with mock.patch.dict(os.environ, PURE_PYTHON):
        spec.loader.exec_module(package)
    return package


def folder_of(package: Any) -> Path:
    return Path(package.__file__).parent.parent


PURE: Final[Any] = (
    pure_copy(folder_of(mcp_codec), "pure_mcp_codec") if mcp_codec.ACCELERATED else mcp_codec
)


def accelerated(make: Callable[[Any], _T]) -> _T | None:
    """What `make` gives for the package with the accelerator, if that is in use."""
    return make(mcp_codec) if mcp_codec.ACCELERATED else None


def label_of(package: Any) -> str:
    if package is PURE:
        return "the pure Python path"
    return "the accelerated path" if package is mcp_codec else "the last release"
