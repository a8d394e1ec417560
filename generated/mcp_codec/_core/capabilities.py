# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""A capability with no settings is `{}` on the wire, which Python would take for false."""

from typing import TYPE_CHECKING, Any, ClassVar, Final

from .model import Model

_set_field: Final = Model.__setattr__


class Declared(dict[str, Any]):
    """The settings of a capability: true even when there are none."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return True


class CapabilityModel(Model, kw_only=True):
    """The base of a model with capabilities that are dicts. It keeps an empty one as `Declared`."""

    if TYPE_CHECKING:  # A model's type hints are its members, and nothing else.
        _settings: ClassVar[tuple[str, ...]]
        _named_settings: ClassVar[tuple[str, ...]]
        _free_form: ClassVar[tuple[str, ...]]

    _settings = ()  # the members that are a capability's settings
    _named_settings = ()  # those that hold such settings by name
    _free_form = ()  # those that are models, for which a caller may give a dict

    def _declare(self, name: str) -> None:
        """For a field that holds `{}`. Each model has a `__post_init__` of its own that calls this:
        a shared loop would make a request that declares its capabilities a fifth slower to read."""
        _set_field(self, name, Declared())

    def _declare_each(self, name: str) -> None:
        setattr(self, name, getattr(self, name))

    if not TYPE_CHECKING:  # It would make a type checker accept any attribute.

        def __setattr__(self, name: str, value: Any) -> None:
            if name in self._settings + self._free_form:
                value = _declared(value)
            elif name in self._named_settings and type(value) is dict and {} in value.values():
                value = {key: _declared(settings) for key, settings in value.items()}
            super().__setattr__(name, value)


def _declared(settings: Any) -> Any:
    return Declared() if type(settings) is dict and not settings else settings
