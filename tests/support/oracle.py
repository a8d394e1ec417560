"""An independent judge of frames: the official schemas plus errata, run by `jsonschema`."""

from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from jsonschema import Draft202012Validator, validators

from .compare import pointer
from .leaks import LeakFinder
from .samples import PEER, REVISIONS
from .schema import load, map_subschemas, released, tags_agree
from .upstream import schema_path

# What any revision says of all messages of a kind, whichever method they belong to.
_BASES = {
    ("client", "request"): {"properties": {"params": {"$ref": "RequestParams"}}},
    ("client", "notification"): {"properties": {"params": {"$ref": "NotificationParams"}}},
    ("server", "notification"): {"properties": {"params": {"$ref": "NotificationParams"}}},
    ("server", "result"): {"$ref": "Result"},
}


class Fault(NamedTuple):
    path: str
    message: str


def classify(frame) -> str | None:
    """By the keys alone: "request", "notification", "result", "error", or None for no message."""
    if not isinstance(frame, dict):
        return None
    keys = [key for key in ("method", "result", "error") if key in frame]
    if keys == ["method"]:
        return "request" if "id" in frame else "notification"
    return keys[0] if len(keys) == 1 else None


class Oracle:
    """Judges one revision, or the schema file at `path` under that name. Cheap to construct.

    `answers` is the method that a result answers, or a mapping from id to method.
    """

    def __init__(self, revision: str, path: Path | None = None, *, errata: bool = True):
        self.revision = revision
        self.schema = load(path or schema_path(revision), errata)
        self.methods = self.schema.methods  # by (sender, name)

    def errors(self, frame, sender, answers=None) -> list[Fault]:
        """Why `sender` may not send the frame. A method that the schema lacks is a fault."""
        if not isinstance(frame, list):
            return self._message_errors(frame, sender, answers, "")
        if not self.schema.has_batches:
            return [Fault("", "this revision has no batches")]
        if not frame and self.schema.patched:
            return [Fault("", "a batch cannot be empty")]
        faults = []
        for index, item in enumerate(frame):
            faults += self._message_errors(item, sender, answers, f"/{index}")
        if not faults and len({"method" in item for item in frame}) > 1:
            return [Fault("", "a batch cannot mix responses with other messages")]
        return faults

    def envelope_errors(self, frame, at="") -> list[Fault]:
        """The JSON-RPC layer alone, which is all there is to judge of a vendor's method."""
        kind = classify(frame)
        if kind is None:
            return [Fault(at, "expected an object with exactly one of method, result and error")]
        return self.definition_errors(self.schema.envelopes[kind], frame, at)

    def definition_errors(self, name, value, at="") -> list[Fault]:
        errors = _validator(self.schema, name).iter_errors(value)
        return [Fault(pointer(at, *error.absolute_path), error.message) for error in errors]

    def leaks(self, frame, sender, answers=None, at="") -> list[str]:
        """The pointers of members that only other revisions have at that position."""
        if isinstance(frame, list):
            found = [self.leaks(item, sender, answers, f"/{i}") for i, item in enumerate(frame)]
            return [leak for leaks in found for leak in leaks]
        kind = classify(frame)
        base = _BASES.get((sender, kind))
        if kind == "result":
            result = frame["result"]
            names = self._result_definitions(result, self._answered(frame, sender, answers))
            return self._leak_finder.find(result, names, f"{at}/result", base)
        method = self._method(frame, sender)
        return self._leak_finder.find(frame, [method.definition], at, base) if method else []

    def definition_leaks(self, name, value) -> list[str]:
        return self._leak_finder.find(value, [name])

    @cached_property
    def _leak_finder(self):
        others = [released(revision) for revision in REVISIONS if revision != self.revision]
        return LeakFinder(self.schema, others)

    def _message_errors(self, frame, sender, answers, at):
        kind = classify(frame)
        if (faults := self.envelope_errors(frame, at)) or kind == "error":
            return faults
        if kind == "result":
            return self._result_errors(frame, sender, answers, f"{at}/result")
        method = self._method(frame, sender)
        if method is None:
            return [Fault(f"{at}/method", f"a {sender} has no {kind} {frame['method']!r}")]
        return self.definition_errors(method.definition, frame, at)

    def _result_errors(self, frame, sender, answers, at):
        method = self._answered(frame, sender, answers)
        if method is None:
            return [Fault(at, f"a {sender} answers no request {answers!r}")]
        names = self._result_definitions(frame["result"], method)
        if not names:
            return [Fault(f"{at}/resultType", f"{method.name} has no result of this type")]
        return min((self.definition_errors(name, frame["result"], at) for name in names), key=len)

    def _method(self, frame, sender):
        kind = classify(frame)
        if kind not in ("request", "notification") or not isinstance(frame["method"], str):
            return None
        method = self.methods.get((sender, frame["method"]))
        return method if method and method.kind == kind else None

    def _answered(self, frame, sender, answers):
        if isinstance(answers, Mapping):
            # Not a lookup: a damaged id may be unhashable.
            answers = next((name for key, name in answers.items() if key == frame.get("id")), None)
        method = self.methods.get((PEER[sender], answers))
        return method if method and method.kind == "request" else None

    def _result_definitions(self, result, method):
        if method is None or not isinstance(result, dict):
            return []
        wanted = (None, result.get("resultType", "complete"))
        return [name for name in method.results if self.schema.result_type(name) in wanted]


def _any_of(validator, arms, value, _):
    """`anyOf` that skips arms which a tag rules out, and reports the arm that got furthest."""
    if isinstance(value, dict):
        arms = [arm for arm in arms if tags_agree(arm, value)] or arms
    failures = []
    for arm in arms:
        failures.append(list(validator.descend(value, arm)))
        if not failures[-1]:
            return
    yield from max(failures, key=lambda errors: min(len(error.path) for error in errors))


# The keywords in use mean the same in draft 7, so one dialect serves all revisions.
_Validator = validators.extend(Draft202012Validator, {"anyOf": _any_of})


@cache
def _validator(schema, name):
    return _Validator(_linked(schema)[name])


@cache
def _linked(schema):
    """The definitions with each `$ref` replaced by its target, which spares the lookups."""
    linked = {name: {} for name in schema.definitions}

    def link(node):
        return linked[node["$ref"]] if "$ref" in node else map_subschemas(node, link)

    for name, node in schema.definitions.items():
        linked[name].update(link(schema.resolve(node)))
    return linked
