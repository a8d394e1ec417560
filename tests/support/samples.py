"""A frame with what it takes to read it, and the project's own examples in that form."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
REVISIONS = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28")
PEER = {"client": "server", "server": "client"}


@dataclass(frozen=True)
class Sample:
    name: str
    revision: str
    sender: str
    frame: Any
    answers: str | Mapping[Any, str] | None = None  # by id for a batch of responses
    valid: bool = True  # False for the few faulty examples in the specification

    @property
    def receiver(self):
        return PEER[self.sender]

    @property
    def may_be_sent(self):
        """False for over 100 completions, which the older schemas allow and their prose does not."""
        match self.answers, self.frame:
            case "completion/complete", {"result": {"completion": {"values": values}}}:
                return len(values) <= 100
        return True

    @property
    def data(self):
        """The frame as bytes: ASCII, since UTF-8 cannot hold a lone surrogate."""
        return json.dumps(self.frame, separators=(",", ":")).encode()


def own_examples() -> Iterator[Sample]:
    return examples_in(ROOT / "spec")


def examples_in(spec) -> Iterator[Sample]:
    for path in sorted((spec / "examples").glob("*.json")):
        yield Sample(path.stem, **json.loads(path.read_bytes()))
