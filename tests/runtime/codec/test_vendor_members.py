"""What vendors add to the protocol, where it meets what a revision demands or lacks."""

import pytest

from mcp_codec import Codec, EncodeError, VersionError, types

VERSION = "io.modelcontextprotocol/protocolVersion"
CAPABILITIES = "io.modelcontextprotocol/clientCapabilities"


def dump(value, revision, allow_loss):
    notes = []
    wire = Codec(revision, "server", allow_loss=allow_loss).dump(value, notes=notes)
    return wire, [(note.path, note.code) for note in notes]


@pytest.mark.parametrize(
    ("params", "expected"),
    [
        (None, {"_meta": {VERSION: "2026-07-28", CAPABILITIES: {}}}),
        (
            {"a": 1, "_meta": {"b": 2, CAPABILITIES: {"roots": {}}}},
            {"a": 1, "_meta": {"b": 2, VERSION: "2026-07-28", CAPABILITIES: {"roots": {}}}},
        ),
    ],
)
def test_a_custom_request_gets_the_meta_of_every_request(params, expected):
    request = types.CustomRequest(id=1, method="x/y", params=params)
    assert Codec("2026-07-28", "client").to_json(request)["params"] == expected
    assert Codec("2025-11-25", "client").to_json(types.CustomRequest(id=1, method="x/y")) == {
        "jsonrpc": "2.0",
        "id": 1,
        "method": "x/y",
    }


@pytest.mark.parametrize(
    ("model", "known", "key", "value", "target"),
    [
        (types.Prompt, {"name": "p"}, "icons", [{"src": "a", "sizes": "48x48"}], "2025-11-25"),
        (types.Prompt, {"name": "p"}, "title", 5, "2025-06-18"),
        (types.CallToolRequestParams, {"name": "t"}, "task", "do", "2024-11-05"),
        (types.CallToolResult, {"content": []}, "resultType", "table", "2024-11-05"),
    ],
)
def test_a_name_that_the_protocol_later_took_is_content(model, known, key, value, target):
    read = Codec("2024-11-05", "client").load(model, known | {key: value})
    assert read.extra == {key: value}
    with pytest.raises(VersionError, match='pass allow_loss="content"') as refusal:
        dump(read, target, "hints")
    assert refusal.value.path == f"/{key}"
    assert dump(read, target, "content") == (known, [(f"/{key}", "content-lost")])


def test_a_value_that_fits_the_typed_field_belongs_there():
    with pytest.raises(EncodeError, match="Use the typed field") as refusal:
        dump(types.Prompt(name="p", extra={"title": "P"}), "2025-06-18", "content")
    assert type(refusal.value) is EncodeError


OPTION = types.EnumOption(const="a", title="A", extra={"description": "Cannot be undone."})


@pytest.mark.parametrize(
    ("value", "expected", "path"),
    [
        (
            types.TitledSingleSelectEnumSchema(one_of=[OPTION]),
            {"type": "string", "enum": ["a"], "enumNames": ["A"]},
            "",
        ),
        (types.ElicitationCapability(form={"applyDefaults": True}), {}, "/form"),
    ],
)
def test_a_rewrite_that_has_no_place_for_them_costs_a_hint(value, expected, path):
    assert dump(value, "2025-06-18", "hints") == (expected, [(path, "hint-dropped")])
    with pytest.raises(VersionError):
        dump(value, "2025-06-18", "none")
