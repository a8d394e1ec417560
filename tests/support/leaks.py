"""Finds members that only other revisions have. Validation cannot: every object is open.

The walk carries two sets of schema nodes down a value: those that describe the position in this
revision, and those that describe it in the others. A definition also brings in its namesakes, so
`ClientCapabilities` is still compared where it moved from `initialize` into `_meta`.
"""

from .compare import pointer
from .schema import tags_agree

# Tool schemas are the user's, though each revision declares a few of their keywords.
_OPAQUE = {"inputSchema", "outputSchema"}
# A nested request has no envelope, but the official example of one keeps its id.
_ENVELOPE = {"id", "jsonrpc"}


class LeakFinder:
    def __init__(self, own, others):
        self._own = own
        self._others = others

    def find(self, value, names, at="", base=None):
        """Leaks in `value`, a `names` here. Elsewhere it may also be what `base` describes."""
        own = [{"$ref": name} for name in names]
        others = [(schema, base) for schema in self._others] if base else []
        return list(self._walk(value, own, others, at))

    def _walk(self, value, own, others, at):
        if not own or not isinstance(value, dict | list):
            return
        names = []
        own = [shape for node in own for shape in _shapes(self._own, node, value, names)]
        others = others + [(schema, {"$ref": name}) for schema in self._others for name in names]
        # By identity, since most nodes are reached both by position and by name.
        shapes = {
            id(shape): (schema, shape)
            for schema, node in others
            for shape in _shapes(schema, node, value, [])
        }.values()
        for step, child in value.items() if isinstance(value, dict) else enumerate(value):
            here = pointer(at, step)
            if _declared(own, step) or not _declared((shape for _, shape in shapes), step):
                if step not in _OPAQUE or not _declared(own, step):
                    inner = [node for shape in own if (node := _child(shape, step))]
                    peers = [(s, node) for s, shape in shapes if (node := _child(shape, step))]
                    yield from self._walk(child, inner, peers, here)
            elif step not in _ENVELOPE:
                yield here


def _declared(shapes, step):
    return any(step in shape.get("properties", ()) for shape in shapes)


def _child(shape, step):
    if isinstance(step, int):
        return shape.get("items")
    return shape.get("properties", {}).get(step, shape.get("additionalProperties"))


def _shapes(schema, node, value, names):
    """The plain nodes that `node` comes to for `value`. Adds the definitions passed to `names`."""
    if "$ref" in node:
        names.append(node["$ref"])
        return _shapes(schema, schema.definitions.get(node["$ref"], {}), value, names)
    if "anyOf" in node:
        fits = [_fit(schema.resolve(arm), value) for arm in node["anyOf"]]
        parts = [arm for arm, fit in zip(node["anyOf"], fits, strict=True) if fit == max(fits) > 0]
    elif "allOf" in node:
        parts = node["allOf"]
    else:
        return [node]
    return [shape for part in parts for shape in _shapes(schema, part, value, names)]


def _fit(arm, value):
    """How well an arm suits `value`. Tags count most, as what is required varies by revision."""
    kind = "object" if isinstance(value, dict) else "array"
    if arm.get("type", kind) != kind:
        return 0
    if kind == "array":
        return 1
    return 2 * tags_agree(arm, value) + all(key in value for key in arm.get("required", ()))
