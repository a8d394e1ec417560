# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""What rules are written with. Each says which messages it concerns, and meets only those."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from ..._core.shown import shown
from ..._facts import methods
from ..._rules.access import dig
from ..message import Kind, Message
from ..session import Exchange, Session, Table, handle

__all__ = ["Exchange", "Message", "Session", "Table", "dig", "handle", "methods", "rule", "shown"]

Rule = Callable[[Message, Session], None]

_RULES: Final[list[tuple[Rule, list[str], tuple[str, ...], bool | None]]] = []


def rule(kinds: str, *names: str, stateless: bool | None = None) -> Callable[[Rule], Rule]:
    """For these kinds of message; of any method and in either era, unless it says which."""

    def register(check: Rule) -> Rule:
        _RULES.append((check, kinds.split(), names, stateless))
        return check

    return register


@lru_cache(maxsize=1024)
def rules_for(kind: Kind, method: str, stateless: bool) -> list[Rule]:
    fitting = [one for one in _RULES if kind in one[1] and one[3] in (None, stateless)]
    return [check for check, _, names, _ in fitting if not names or method in names]
