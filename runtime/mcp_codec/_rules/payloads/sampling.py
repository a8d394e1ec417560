"""The order of sampling messages, and the pairing of tool uses with their results."""

from ..._core.model import JsonObject
from ..._core.shown import shown
from .values import as_text, objects
from .verdict import Verdict


def check_sampling(verdict: Verdict, params: JsonObject, path: str) -> None:
    role = None
    awaited: dict[str, str] = {}  # the pointer of each tool use of the message before, by id
    for turn, place in objects(params, "messages", path):
        if role in ("user", "assistant") and turn.get("role") == role:
            text = f"a second message in a row from the {role}. Some model providers refuse that."
            verdict.should("repeated-role", f"{place}/role", text)
        role = turn.get("role")
        blocks = list(objects(turn, "content", place))
        results = [(block, at) for block, at in blocks if block.get("type") == "tool_result"]
        if results and len(results) < len(blocks):
            text = "a message with a tool_result holds no other kind of block."
            verdict.must("tool-result-mixed", f"{place}/content", text)
        answered = set()
        for block, at in results:
            identifier = as_text(block.get("toolUseId"))
            if role != "user" or identifier not in awaited or identifier in answered:
                text = f"{shown(identifier)} answers no tool_use of the assistant's message before."
                verdict.should("tool-use-unbalanced", f"{at}/toolUseId", text)
            else:
                answered.add(identifier)
        _report_unanswered(verdict, awaited, answered)
        awaited = {
            as_text(block.get("id")): at
            for block, at in blocks
            if role == "assistant" and block.get("type") == "tool_use"
        }
    _report_unanswered(verdict, awaited, set())


def _report_unanswered(verdict: Verdict, awaited: dict[str, str], answered: set[str]) -> None:
    for identifier, path in awaited.items():
        if identifier not in answered:
            text = f"the next message must be the user's tool_result for {shown(identifier)}."
            verdict.must("tool-use-unbalanced", path, text)
