"""What the rules for one message find."""

from msgspec import Struct

from ..._facts import CLAUSES, Clause


class Breach(Struct, frozen=True):
    code: str
    path: str
    text: str
    must: bool  # it breaks a MUST of the revision
    dated: bool = False  # some revision allows it


class Verdict(Struct):
    revision: str
    breaches: list[Breach] = []

    def has(self, clause: Clause) -> bool:
        return self.revision in CLAUSES[clause]

    def must(self, code: str, path: str, text: str, clause: Clause | None = None) -> None:
        """Where the revision lacks the `clause`, it is only unwise."""
        binds = clause is None or self.has(clause)
        self.breaches.append(Breach(code, path, text, binds, clause is not None))

    def should(self, code: str, path: str, text: str) -> None:
        self.breaches.append(Breach(code, path, text, False))
