"""The expressions that generated functions are made of."""

from collections.abc import Callable
from dataclasses import dataclass

_OPPOSITES = {"is": "is not", "==": "!=", "in": "not in"}


@dataclass(frozen=True)
class Condition:
    text: str
    opposite: str = ""  # if there is a plainer one than `not (...)`
    is_conjunction: bool = False

    def __str__(self) -> str:
        return self.text

    @property
    def negated(self) -> str:
        return self.opposite or f"not ({self.text})"


Test = Callable[[str], Condition]  # of the expression for a value


def compared(left: str, operator: str, right: str) -> Condition:
    return Condition(f"{left} {operator} {right}", f"{left} {_OPPOSITES[operator]} {right}")


def both(first: Condition, *others: Condition | str) -> Condition:
    if not others:
        return first
    return Condition(" and ".join(map(str, (first, *others))), is_conjunction=True)


def either(*terms: Condition) -> Condition:
    texts = (f"({term})" if term.is_conjunction else term.text for term in terms)
    return terms[0] if len(terms) == 1 else Condition(" or ".join(texts))


@dataclass(frozen=True)
class Call:
    """How generated code converts a value: `function(value, path, *arguments)`.

    Where `test` holds for the value, the call is skipped.
    """

    function: str
    arguments: tuple[str, ...] = ()
    test: Test | None = None
    by_class: str = ""  # a table of the functions that `function` would pick from

    def on(self, value: str, at: str) -> str:
        if self.by_class:
            return f"{self.by_class}.get(type({value}), {self.function})({value}, {at})"
        return f"{self.function}({', '.join((value, at, *self.arguments))})"

    @property
    def converter(self) -> str:
        """As the arguments of a helper that makes the call."""
        return ", ".join((self.function, *self.arguments))

    def expression(self, value: str, at: str) -> str:
        call = self.on(value, at)
        return f"{value} if {self.test(value)} else {call}" if self.test else call


@dataclass(frozen=True)
class Wrapper:
    """A function of one expression, for a call that must be passed by name."""

    name: str
    expression: str
