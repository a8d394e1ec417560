"""Finds the table and the key at which a TOML document does not fit its layout.

msgspec's own error leaves out the keys of a mapping, and those are the names of the rules.
"""

from typing import Any, Literal, get_args, get_origin

import msgspec

from .._doubts import no_such, toml_key
from .._prose import listed, quoted

_Steps = tuple[str | int, ...]


def misfit_in(value: Any, layout: Any, steps: _Steps = ()) -> tuple[str, str] | None:
    """The place and the cause."""
    try:
        msgspec.convert(value, layout)
    except msgspec.ValidationError as error:
        cause = str(error)
    else:
        return None
    origin, arguments = get_origin(layout), get_args(layout)
    parts: list[tuple[str | int, Any, Any]] = []
    if origin is Literal:
        cause = f"expected {listed(map(quoted, arguments))}, got {quoted(str(value))}"
    elif origin is dict and isinstance(value, dict):
        parts = [(key, key, arguments[0]) for key in value]
        parts += [(key, item, arguments[1]) for key, item in value.items()]
    elif origin is tuple and arguments[-1] is ... and isinstance(value, list):
        parts = [(index, item, arguments[0]) for index, item in enumerate(value)]
    elif origin is None and hasattr(layout, "__struct_fields__") and isinstance(value, dict):
        fields = {field.encode_name: field.type for field in msgspec.structs.fields(layout)}
        if unknown := [key for key in value if key not in fields]:
            return _place(steps, is_table=True), no_such(unknown[0], "key", fields)
        parts = [(key, item, fields[key]) for key, item in value.items()]
    inner = (misfit_in(item, part, (*steps, step)) for step, item, part in parts)
    return next(filter(None, inner), (_place(steps, is_table=isinstance(value, dict)), cause))


def _place(steps: _Steps, *, is_table: bool) -> str:
    """Such as `[lacking."Tool.title"] cases[0].class`."""
    indexes = (position for position, step in enumerate(steps) if isinstance(step, int))
    key = max(next(indexes, len(steps) + is_table) - 1, 0)
    table = f"[{_dotted(steps[:key])}]" if key else ""
    return f"{table} {_dotted(steps[key:])}".strip()


def _dotted(steps: _Steps) -> str:
    def written(step: str | int) -> str:
        if isinstance(step, int):
            return f"[{step}]"
        return "." + toml_key(step)

    return "".join(map(written, steps)).removeprefix(".")
