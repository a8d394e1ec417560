"""The frames from which vectors are made, and those among them that the spec folder holds."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from .._errors import SpecError
from .._load.files import parse_json, read_bytes
from .._load.settings import Sender


@dataclass(frozen=True)
class Input:
    name: str
    revision: str
    sender: Sender
    frame: Any
    answers: str | None = None
    extensions: tuple[str, ...] = ()
    source: Path | None = None  # an example's file; any other input is made from the plan
    case: str = ""  # what it was made to show, where the plan has no difference for that

    @property
    def method(self) -> str | None:
        """Its own, or the one that it answers. That of a batch is its first entry's."""
        first = self.frame[0] if isinstance(self.frame, list) and self.frame else self.frame
        own = first.get("method") if isinstance(first, dict) else None
        return own if isinstance(own, str) else self.answers


class _Example(msgspec.Struct, forbid_unknown_fields=True):
    revision: str
    sender: Sender
    frame: dict[str, Any] | list[Any]
    answers: str | None = None
    extensions: tuple[str, ...] = ()


def read_examples(folder: Path) -> Iterator[Input]:
    for path in sorted(folder.glob("[!.]*.json")):
        try:
            example = msgspec.convert(parse_json(read_bytes(path), path), _Example)
        except msgspec.ValidationError as error:
            raise SpecError(path, str(error)) from None
        yield Input(path.stem, **msgspec.structs.asdict(example), source=path)
