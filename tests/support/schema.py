"""An official schema file, and the methods that it defines."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from . import errata
from .upstream import schema_path

_ANNOTATIONS = {"$schema", "description", "default"}


@dataclass(frozen=True)
class Method:
    name: str
    sender: str
    kind: str  # "request" or "notification"
    definition: str
    results: tuple[str, ...]  # the ordinary result first


class Schema:
    """Definitions without their prose, in which a `$ref` is a bare definition name."""

    def __init__(self, path: Path, patched: bool):
        document = json.loads(path.read_bytes())
        definitions = document.get("$defs") or document["definitions"]
        self.patched = patched
        self.definitions = {name: _simplify(node) for name, node in definitions.items()}
        self.envelopes = {
            "request": "JSONRPCRequest",
            "notification": "JSONRPCNotification",
            "result": self._first("JSONRPCResultResponse", "JSONRPCResponse"),
            "error": self._first("JSONRPCErrorResponse", "JSONRPCError"),
        }
        self.has_batches = "JSONRPCBatchRequest" in self.definitions
        self.methods = {(method.sender, method.name): method for method in self._methods()}
        if patched:
            errata.apply(self)

    def resolve(self, node):
        while "$ref" in node:
            node = self.definitions[node["$ref"]]
        return node

    def members(self, name):
        return self.resolve(self.definitions[name]).get("properties", {})

    def arms(self, name):
        """The definitions in a union. Upstream writes a union of one as that one's body."""
        if name not in self.definitions:
            return []
        node = self.definitions[name]
        if "anyOf" in node:
            return [arm["$ref"] for arm in node["anyOf"]]
        return [other for other, body in self.definitions.items() if body == node and other != name]

    def result_type(self, name):
        """The `resultType` of a result definition, or None if this schema has no such member."""
        if "resultType" not in self.members("Result"):
            return None
        return "input_required" if name == "InputRequiredResult" else "complete"

    def _first(self, *names):
        return next((name for name in names if name in self.definitions), None)

    def _methods(self):
        for sender in ("client", "server"):
            for kind in ("request", "notification"):
                for definition in self.arms(sender.title() + kind.title()):
                    name = self.members(definition)["method"]["const"]
                    results = self._results(definition) if kind == "request" else ()
                    yield Method(name, sender, kind, definition, results)

    def _results(self, request):
        stem = request.removesuffix("Request")
        results = [self._first(f"{stem}Result", "EmptyResult")]
        if f"{stem}ResultResponse" in self.definitions:
            arms = self.members(f"{stem}ResultResponse")["result"].get("anyOf", ())
            results += [arm["$ref"] for arm in arms if arm["$ref"] not in results]
        params = self.resolve(self.members(request)["params"])
        variants = [self.resolve(arm) for arm in params.get("anyOf", [params])]
        if self.patched and any("task" in arm.get("properties", ()) for arm in variants):
            results.append("CreateTaskResult")
        return tuple(results)


@cache
def load(path: Path, patched: bool) -> Schema:
    return Schema(path, patched)


def released(revision: str) -> Schema:
    return load(schema_path(revision), True)


def tags_agree(node, value):
    """False if a constant or enum member of the object `node` rules the object `value` out."""
    for key, member in node.get("properties", {}).items():
        allowed = [member["const"]] if "const" in member else member.get("enum")
        if allowed and key in value and value[key] not in allowed:
            return False
    return True


def map_subschemas(node, change):
    """A copy of `node` with `change` applied by position: members are named like keywords."""
    copy = dict(node)
    for keyword, value in node.items():
        if keyword == "properties":
            copy[keyword] = {key: change(member) for key, member in value.items()}
        elif keyword in ("anyOf", "allOf"):
            copy[keyword] = [change(arm) for arm in value]
        elif keyword in ("items", "additionalProperties", "propertyNames", "not"):
            copy[keyword] = change(value)
    return copy


def _simplify(node):
    if isinstance(node, bool):
        return {} if node else {"not": {}}
    if "$ref" in node:
        return {"$ref": node["$ref"].rpartition("/")[2]}
    bare = {keyword: value for keyword, value in node.items() if keyword not in _ANNOTATIONS}
    return map_subschemas(bare, _simplify)
