"""The checker's small validator never objects to what a full one accepts."""

import random

import pytest
from jsonschema import Draft7Validator, Draft202012Validator

from mcp_codec._rules.payloads.json_schema import Validator

NUMBER = {"type": "number"}


@pytest.mark.parametrize(
    ("schema", "value", "paths"),
    [
        ({"type": "integer"}, True, [""]),
        ({"type": ["integer", "null"]}, 2.0, []),
        ({"enum": [1, [0]]}, [False], [""]),
        ({"const": 1}, 1.0, []),
        ({"maxLength": 1, "minimum": 5}, "ab", [""]),
        ({"required": ["a"], "additionalProperties": False}, {"b/c": 1}, ["", "/b~1c"]),
        ({"patternProperties": {"b": {}}, "additionalProperties": False}, {"b": 1}, []),
        ({"prefixItems": [{}], "items": NUMBER}, ["a", 1, "b"], ["/2"]),
        ({"$defs": {"n": NUMBER}, "items": {"$ref": "#/$defs/n"}}, ["a"], ["/0"]),
        ({"anyOf": [NUMBER, {"type": "null"}]}, "a", [""]),
        ({"allOf": [{}, NUMBER]}, "a", [""]),
        ({"$ref": "https://example.com/a"}, 1, []),
        ({"anyOf": [{"$ref": "#"}, {"$ref": "#"}]}, 1, []),
        ({"type": 7, "required": 7, "properties": 7, "enum": 7, "minimum": "7"}, {"a": 1}, []),
    ],
)
def test_misfits(schema, value, paths):
    assert [path for path, _ in Validator(schema).mismatches(value, "")] == paths


VALUES = [None, True, 0, 1, 1.0, 2.5, "", "ab", [], [1], [True, "a"], {}, {"a": 1}, {"b": [0]}]


def some_schema(rng, depth=2):
    if depth < 0:
        return rng.choice([True, False, {}, NUMBER])
    inner = [some_schema(rng, depth - 1) for _ in range(2)]
    keywords = {
        "type": rng.choice(["integer", "string", "array", "object", ["null", "boolean"]]),
        "enum": rng.sample(VALUES, 4),
        "const": rng.choice(VALUES),
        "required": ["a"],
        **dict.fromkeys(["minimum", "exclusiveMaximum", "minLength", "maxItems"], 1),
        **dict.fromkeys(["properties", "patternProperties"], {"a": inner[0]}),  # noqa: RUF024
        **dict.fromkeys(["items", "additionalProperties", "not"], inner[1]),
        **dict.fromkeys(["anyOf", "oneOf", "allOf", "prefixItems"], inner),
    }
    return dict(rng.sample(list(keywords.items()), 2))


def test_a_misfit_is_one_in_both_dialects():
    rng = random.Random(1)
    objections = 0
    for schema in [some_schema(rng) for _ in range(400)]:
        for value in [value for value in VALUES if Validator(schema).mismatches(value, "")]:
            objections += 1
            assert not Draft7Validator(schema).is_valid(value), (schema, value)
            assert not Draft202012Validator(schema).is_valid(value), (schema, value)
    assert objections > 1000
