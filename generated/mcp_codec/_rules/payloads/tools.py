# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The definitions of tools, and results that must keep to them."""

import re
from typing import Final

from ..._core.model import JsonObject
from ..._core.shown import shown
from ..tool_schemas import annotation_faults, pointer_of, subschemas
from .json_schema import TYPES, Validator, target_of
from .values import Breach, Verdict, as_array, as_text, objects

_NAME: Final = re.compile(r"[A-Za-z0-9_.-]{1,128}")
_KNOWN_DIALECT: Final = re.compile(r"|https?://json-schema\.org/(?!draft-0[0-3]).*")


def check_tools(verdict: Verdict, holder: JsonObject, path: str) -> None:
    names = set()
    for tool, place in objects(holder, "tools", path):
        if type(name := tool.get("name")) is str and verdict.has("tool-names"):
            if not _NAME.fullmatch(name):
                text = f"{shown(name)} should be 1 to 128 ASCII letters, digits, _, - or dots."
                verdict.should("tool-name", f"{place}/name", text)
            if name in names:
                verdict.should("duplicate-tool", f"{place}/name", f"{shown(name)} is listed twice.")
            names.add(name)
        for key in ("inputSchema", "outputSchema"):
            if type(schema := tool.get(key)) is dict:
                _check_schema(verdict, schema, f"{place}/{key}")
                if key == "inputSchema" and verdict.has("tool-headers"):
                    for at, cause in annotation_faults(schema):
                        verdict.must("tool-header", f"{place}/{key}{at}", cause, "tool-headers")


def _check_schema(verdict: Verdict, root: JsonObject, path: str) -> None:
    for schema, steps in (parts := list(subschemas(root))):
        kinds = as_array(schema.get("type")) or [schema.get("type", "object")]
        wrong = [kind for kind in kinds if as_text(kind) not in TYPES]
        if wrong and _KNOWN_DIALECT.fullmatch(as_text(root.get("$schema"))):
            text = f"{shown(wrong[0])} is no type of JSON Schema. Use one of {', '.join(TYPES)}."
            verdict.must("tool-schema", f"{path}{pointer_of(steps)}/type", text, "valid-schemas")
    references = [(as_text(schema["$ref"]), steps) for schema, steps in parts if "$ref" in schema]
    # Inside a schema with an `$id`, a reference has another base.
    has_bases = references and any("$id" in schema for schema, _ in parts[1:])
    for reference, steps in references:
        place = f"{path}{pointer_of(steps)}/$ref"
        if reference.startswith(("http://", "https://")) and verdict.has("tool-headers"):
            text = f"a peer does not fetch {shown(reference)}. Put it under $defs."
            verdict.should("remote-ref", place, text)
        elif reference.startswith("#/") and not has_bases and target_of(root, reference) is None:
            text = f"{shown(reference)} points to nothing, so clients drop the tool or the list."
            verdict.should("tool-schema", place, text)


def output_breaches(result: JsonObject, schema: JsonObject | Validator, path: str) -> list[Breach]:
    """A tool's result against its `outputSchema`. Keep a `Validator` for many results."""
    if result.get("isError") is True:
        return []
    found = [(place := f"{path}/structuredContent", "it is required, and missing")]
    if "structuredContent" in result:
        validator = schema if isinstance(schema, Validator) else Validator(schema)
        found = validator.mismatches(result["structuredContent"], place)
    text = "by the tool's outputSchema, {}."
    return [Breach("tool-output", at, text.format(cause), True, True) for at, cause in found]
