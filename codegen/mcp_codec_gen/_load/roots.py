"""Finds the definitions that `protocol.toml` starts from, also where a revision renamed them."""

from collections.abc import Mapping

from .._errors import SpecError
from .._shapes import Record, Ref, Shape, Union, constant_of, references, renamed
from .flatten import named_arms
from .parse import Schema
from .settings import Roots, Sender

Definitions = Mapping[str, Shape]


def with_usual_roots(schema: Schema, definitions: Definitions, roots: Roots) -> dict[str, Shape]:
    """`definitions`, in which the union of all frames and the open result have their usual names."""
    found = dict(definitions)
    if roots.message not in found:
        unions = (name for name in _unreferenced(found) if _holds_every_frame(name, found))
        if (union := next(unions, None)) is None:
            cause = f"not an MCP schema: it does not define {roots.message}"
            raise SpecError(schema.source, cause, "#")
        found[roots.message] = found.pop(union)
    if roots.open_result not in found:
        frames = (
            arm for _, arm in named_arms(Ref(roots.message), found) if isinstance(arm, Record)
        )
        held = (member.shape for frame in frames if (member := frame.get("result")))
        if isinstance(result := next(held, None), Ref):
            found = _renamed(found, result.name, roots.open_result)
    if not isinstance(found.get(roots.open_result), Record):
        raise schema.error(roots.open_result, "expected the object that every result extends")
    return found


def message_unions(
    schema: Schema, definitions: Definitions, roots: Roots
) -> list[tuple[Sender, str]]:
    """The definitions that list what each side sends."""
    unions = [
        (s, name) for s, names in roots.senders.items() for name in names if name in definitions
    ]
    reached = {method for _, name in unions for method in _methods(name, definitions)}
    for name in _unreferenced(definitions):
        methods = _methods(name, definitions)
        senders = [sender for sender in roots.senders if name.lower().startswith(sender)]
        if methods and senders and (senders[0], name) not in unions:
            unions.append((senders[0], name))
        elif isinstance(definitions[name], Union) and not methods <= reached:
            cause = "lists messages, but not who sends them; add it to senders in protocol.toml"
            raise schema.error(name, cause)
    return unions


def _unreferenced(definitions: Definitions) -> list[str]:
    referenced = references(definitions.values())
    return [name for name in definitions if name not in referenced]


def _holds_every_frame(name: str, definitions: Definitions) -> bool:
    arms = [arm for _, arm in named_arms(Ref(name), definitions) if isinstance(arm, Record)]
    return {"method", "result", "error"} <= {key for arm in arms for key in arm.names}


def _methods(name: str, definitions: Definitions) -> set[object]:
    """Empty unless each alternative of the definition is a message."""
    methods = {
        (
            constant_of(member.shape)
            if isinstance(arm, Record) and (member := arm.get("method"))
            else None
        )
        for _, arm in named_arms(Ref(name), definitions)
    }
    return set() if None in methods else set(methods)


def _renamed(definitions: Definitions, old: str, new: str) -> dict[str, Shape]:
    names = {old: new}
    found = {names.get(name, name): renamed(shape, names) for name, shape in definitions.items()}
    return found | {old: Ref(new)}
