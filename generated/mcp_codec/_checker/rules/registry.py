# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Each rule says which messages it concerns, so that a message meets only those."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from ..message import Kind, Message
from ..session import Session

Rule = Callable[[Message, Session], None]

_RULES: Final[list[tuple[Rule, list[str], tuple[str, ...], bool | None]]] = []


def rule(kinds: str, *methods: str, stateless: bool | None = None) -> Callable[[Rule], Rule]:
    """For these kinds of message; of any method and in either era, unless it says which."""

    def register(check: Rule) -> Rule:
        _RULES.append((check, kinds.split(), methods, stateless))
        return check

    return register


@lru_cache(maxsize=1024)
def rules_for(kind: Kind, method: str, stateless: bool) -> list[Rule]:
    return [
        check
        for check, kinds, methods, era in _RULES
        if kind in kinds and (not methods or method in methods) and era in (None, stateless)
    ]
