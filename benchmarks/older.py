"""Writing a message for an older revision, against writing it for its own."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Final

from mcp_codec import Codec, CodecError

from . import paths
from .equality import Mismatch
from .model import Case, Group, Target
from .workloads import REVISION, WORKLOADS, Json, Workload

OLDER: Final = Group("Write for an older revision", f"ours at {REVISION}", "cost")
AS_TEXT: Final = Group("Write for an older revision, links as text", OLDER.baseline, "cost")

_WITH_LINKS: Final = ("2025-06-18",)
_WITHOUT_LINKS: Final = ("2025-03-26", "2024-11-05")


def cases() -> Iterator[Case]:
    named = {workload.name: workload for workload in WORKLOADS}
    every = _WITH_LINKS + _WITHOUT_LINKS
    for group, target, workload, revisions in (
        (OLDER, Target(2), named["text"], every),
        (OLDER, Target(2), named["tools100"], every),
        (OLDER, Target(2), named["blocks50"], _WITH_LINKS),
        (OLDER, Target(2), _without_links(named["blocks50"]), _WITHOUT_LINKS),
        (OLDER, Target(2), _without_tools(named["sampling200"]), every),
        (AS_TEXT, None, named["blocks50"], _WITHOUT_LINKS),
    ):
        for revision in revisions:
            calls = _writer(workload, revision), _writer(workload, REVISION)
            verify = partial(_verify, workload, revision)
            yield Case(group, f"{workload.name} for {revision}", target, calls, verify)


def _writer(workload: Workload, revision: str) -> partial[bytes]:
    _, sender, method, wire = workload
    message = Codec(REVISION, paths.RECEIVER[sender]).decode(wire, answers=method)
    return partial(Codec(revision, sender, allow_loss="content").encode, message, answers=method)


def _verify(workload: Workload, revision: str) -> None:
    """The official types do not convert, so our strict reader judges the older frame."""
    paths.verify(workload)
    reader = Codec(revision, paths.RECEIVER[workload.sender], strict=True)
    try:
        reader.decode(_writer(workload, revision)(), answers=workload.method)
    except CodecError as error:
        raise Mismatch(f"{workload.name} for {revision}: {error}") from None


def _without_links(blocks: Workload) -> Workload:
    frame = json.loads(blocks.wire)
    content = frame["result"]["content"]
    content[:] = [block for block in content if block["type"] != "resource_link"]
    return _variant(blocks, "blocks40", frame)


def _without_tools(sampling: Workload) -> Workload:
    """The same conversation with text for its tool blocks, so half its messages hold arrays."""
    frame = json.loads(sampling.wire)
    params = frame["params"]
    del params["tools"], params["toolChoice"]
    for message in params["messages"]:
        if isinstance(message["content"], list):
            message["content"] = list(map(_as_text, message["content"]))
    return _variant(sampling, "chat200", frame)


def _as_text(block: Json) -> Json:
    match block:
        case {"type": "tool_use", "name": name}:
            return {"type": "text", "text": f"Please run {name}."}
        case {"type": "tool_result", "content": [dict(text)]}:
            return text
        case _:
            return block


def _variant(workload: Workload, name: str, frame: Json) -> Workload:
    return workload._replace(name=name, wire=json.dumps(frame).encode())
