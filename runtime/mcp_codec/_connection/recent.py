"""Bounded memories of what is over: a connection may last for ever."""

from collections import OrderedDict
from typing import Any, TypeVar

_V = TypeVar("_V")


class Recent(OrderedDict[Any, _V]):
    """The latest `limit` entries. Once it `forgot` one, what it lacks may still have happened."""

    limit = 0
    forgot = False

    def put(self, key: object, value: _V) -> _V | None:
        """Returns the entry that had to make room, if one did."""
        self[key] = value
        self.move_to_end(key)
        if len(self) <= self.limit:
            return None
        self.forgot = True
        return self.popitem(last=False)[1]


def recent(limit: int) -> Recent[Any]:
    memory: Recent[Any] = Recent()
    memory.limit = limit
    return memory


class UsedIds:
    """Most senders count, so one run of integers stands for any number of ids."""

    __slots__ = ("_first", "_next", "_others")

    def __init__(self, limit: int) -> None:
        self._first = self._next = 0
        self._others: Recent[bool] = recent(limit)

    def __contains__(self, identifier: Any) -> bool:
        in_run = type(identifier) is not str and self._first <= identifier < self._next
        return in_run or identifier in self._others

    def add(self, identifier: Any) -> None:
        if identifier == self._next:
            self._next += 1
        elif type(identifier) is int and self._first == self._next:
            self._first, self._next = identifier, identifier + 1
        elif identifier not in self:
            self._others.put(identifier, True)
