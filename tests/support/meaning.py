"""What the design calls meaning, listed apart from `spec/rules.toml` so that it can judge it."""

from .oracle import Oracle, classify
from .samples import PEER, REVISIONS

_, _AUDIO, _FORMS, _TASKS, _ROUND_TRIPS = REVISIONS


def meaning_lost(frame, sender, answers, target: str) -> list[str]:
    """Why no setting may let this valid frame of another revision go to `target`."""
    return list(_frame(frame, sender, answers, target))


def _frame(frame, sender, answers, target):
    methods = Oracle(target).methods
    if isinstance(frame, list):
        if target != _AUDIO:
            yield "a batch"
    elif classify(frame) == "error":
        if target == _ROUND_TRIPS and sender == "client":
            yield "a response from a client"
        if target == _ROUND_TRIPS and frame["error"]["code"] == -32042:
            yield "URL elicitation"
    elif classify(frame) == "result":
        if (PEER[sender], answers) not in methods:
            yield "a missing method"
        yield from _result(frame["result"], answers, target)
    else:
        if (sender, frame["method"]) not in methods:
            yield "a missing method"
        yield from _params(frame.get("params", {}), frame["method"], target)


def _params(params, method, target):
    if "task" in params and target != _TASKS:
        yield "a task"
    if params.keys() & {"inputResponses", "requestState"} and target != _ROUND_TRIPS:
        yield "a retry with input"
    if method == "notifications/cancelled" and "requestId" not in params and target != _TASKS:
        yield "a cancellation of nothing"
    if target >= _TASKS:
        return
    if method == "sampling/createMessage":
        tools_are_off = params.get("toolChoice", {}).get("mode") == "none"
        if params.keys() & {"tools", "toolChoice"} and not tools_are_off:
            yield "tools in sampling"
        for message in params["messages"]:
            yield from _sampled(message["content"], target)
    if method == "elicitation/create":
        if params.get("mode") == "url":
            yield "URL elicitation"
        elif any(f["type"] == "array" for f in params["requestedSchema"]["properties"].values()):
            yield "a choice of several"


def _result(result, method, target):
    if result.get("resultType") == "input_required" and target != _ROUND_TRIPS:
        yield "input_required"
    elif "task" in result and target != _TASKS:
        yield "a task"
    elif method == "sampling/createMessage" and target < _TASKS:
        yield from _sampled(result["content"], target)
        blocks = _blocks(result["content"])
        if len(blocks) > 1 and any(block["type"] != "text" for block in blocks):
            yield "several blocks that are not all text"
    elif method == "elicitation/create" and target == _FORMS:
        answers = result.get("content", {}).values()
        if any(isinstance(answer, list) for answer in answers):
            yield "a choice of several"


def _sampled(content, target):
    kinds = {block["type"] for block in _blocks(content)}
    if not kinds:
        yield "no content"
    if kinds & {"tool_use", "tool_result"}:
        yield "tools in sampling"
    if "audio" in kinds and target < _AUDIO:
        yield "audio in sampling"


def _blocks(content):
    return content if isinstance(content, list) else [content]
