"""The base of the pydantic models."""

from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict

if TYPE_CHECKING:
    # A checker derives the constructors from pydantic's own metaclass.
    from pydantic._internal._model_construction import ModelMetaclass as _AcceptsPythonNames
else:

    class _AcceptsPythonNames(type(BaseModel)):
        """Lets a constructor take Python names, while validation knows wire names alone.

        pydantic's own option for this would also read an unknown member `meta` as `_meta`.
        """

        def __call__(cls, /, **members: Any) -> Any:
            for name, field in cls.model_fields.items():
                if name in members and field.alias not in (None, name):
                    if field.alias in members:
                        raise TypeError(f"{cls.__name__} got both {name} and {field.alias}")
                    members[field.alias] = members.pop(name)
            return super().__call__(**members)


class WireModel(BaseModel, metaclass=_AcceptsPythonNames):
    model_config = ConfigDict(extra="allow", serialize_by_alias=True)
