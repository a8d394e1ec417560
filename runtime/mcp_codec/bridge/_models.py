"""The models, also in a package that was generated with only some revisions or no extension."""

from importlib import import_module
from typing import TYPE_CHECKING

from .. import types

__all__ = ["t", "tasks"]


class _Models:
    """A class that the package lacks stands here as one that no message is an instance of."""

    def __init__(self, module: object) -> None:
        self._module = module

    def __getattr__(self, name: str) -> object:
        found = getattr(self._module, name, None) or type(name, (), {})
        setattr(self, name, found)
        return found


if TYPE_CHECKING:
    from .. import types as t
    from ..extensions import tasks
else:
    t = _Models(types)
    try:
        tasks = _Models(import_module("..extensions.tasks", __package__))
    except ModuleNotFoundError:
        tasks = _Models(None)
