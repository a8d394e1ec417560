"""What a new revision makes the generator assume, how that is listed, and how it is settled."""

import json
import tomllib

import pytest
from support.next_schema import (
    BEFORE,
    NEXT,
    add_request,
    add_result,
    not_modified,
    optional_content,
    wider_enums,
)
from support.packages import import_package, write_package
from support.spec_folders import append, doubts_in, edit, paste, small_spec_with
from support.tiny_protocol import INTEGER, STRING, constant, record, ref

from mcp_codec_gen._doubts import report
from mcp_codec_gen._load.spec import load_spec

LIFETIME = {"type": "integer", "minimum": 0}


def other_lifetimes(defs):
    """Three members that `*.ttlMs` was not written for, and only one is a cache hint."""
    defs["CompleteResult"]["properties"]["ttlMs"] = LIFETIME
    defs["GetPromptResult"]["properties"]["ttlMs"] = {"type": ["integer", "null"]}
    defs["Tool"]["properties"]["ttlMs"] = LIFETIME


def loose_results(defs):
    add_result(defs, "ThrottledResult", {"retryAfterMs": INTEGER})
    defs["MovedResult"] = record({"name": STRING})
    defs["GetPromptResultResponse"]["properties"]["result"]["anyOf"].append(ref("MovedResult"))
    add_request(defs, "Count", "tools/count", ({}, {}), ({"count": INTEGER}, {}))
    defs["Tally"] = defs.pop("CountResult")
    defs["ServerResult"]["anyOf"][-1] = ref("Tally")
    del defs["CountResultResponse"]


def loose_messages(defs):
    frame = {"jsonrpc": constant("2.0")}
    defs["PauseRequest"] = record({**frame, "id": ref("RequestId"), "method": constant("pause")})
    defs["KitesChanged"] = record({**frame, "method": constant("notifications/kites/changed")})
    defs["ServerNotification"]["anyOf"].append(ref("KitesChanged"))
    defs["SubscriptionFilter"]["properties"]["kitesChanged"] = {"type": "boolean"}


def nothing_private(defs):
    defs["ListPromptsResult"]["properties"]["cacheScope"]["enum"].remove("private")


CHANGES = other_lifetimes, not_modified, loose_results, loose_messages, wider_enums
CHANGES += optional_content, nothing_private

DECISIONS = {
    "protocol.toml": """
[result_kinds.NotModifiedResult]
tag = "unchanged"

[result_kinds.ThrottledResult]
tag = "throttled"
answers = ["tools/call"]

[result_kinds.Tally]
tag = "complete"
answers = ["tools/count"]

[messages.PauseRequest]
senders = ["client"]
""",
    "rules.toml": """
[[wildcards]]
name = "*.ttlMs"
covers = ["Tool.ttlMs"]
skips = ["CompleteResult.ttlMs"]

[narrower."Annotations.audience"]
class = "hint"

[narrower."*.cacheScope"]
class = "meaning"
advice = "Use private."

[narrower."ListPromptsResult.cacheScope"]
class = "hint"

[required."CallToolResult.content"]
class = "rewrite"
fill = []
""",
}


def built(spec):
    write_package(spec, spec.parent / "package", [BEFORE, NEXT])
    return import_package(spec.parent / "package")


@pytest.fixture(scope="module")
def spec(tmp_path_factory):
    return small_spec_with(tmp_path_factory.mktemp("assumed"), *CHANGES)


@pytest.fixture(scope="module")
def doubts(spec):
    return doubts_in(spec)


@pytest.fixture(scope="module")
def assumed(spec):
    return built(spec)


@pytest.fixture(scope="module")
def decided(tmp_path_factory):
    spec = small_spec_with(tmp_path_factory.mktemp("decided"), *CHANGES)
    for file, text in DECISIONS.items():
        append(spec / file, text)
    return built(spec)


def entries(doubts, file):
    return tomllib.loads("".join(d.entry for d in doubts if (d.kind, d.file) == ("assumed", file)))


def read(package, method, **result):
    frame = json.dumps({"jsonrpc": "2.0", "id": 1, "result": result})
    return package.Codec(NEXT, "client").decode(frame, answers=method).result


def written(package, value, revision=BEFORE, **options):
    notes = []
    wire = package.Codec(revision, "server", **options).dump(value, notes=notes)
    return wire, [(note.code, note.path) for note in notes]


def completed(package):
    completion = package.types.Completion(values=[])
    return package.types.CompleteResult(completion=completion, ttl_ms=5)


def tool(package):
    return package.types.Tool(name="t", input_schema={"type": "object"}, ttl_ms=60_000)


def test_each_new_match_of_a_wildcard_is_listed(doubts):
    listed = {entry.pop("name"): entry for entry in entries(doubts, "rules.toml")["wildcards"]}
    assert listed["*.ttlMs"] == {
        "covers": ["CompleteResult.ttlMs"],
        "skips": ["GetPromptResult.ttlMs", "Tool.ttlMs"],
    }
    assert "CountRequestParams._meta" in listed["*._meta"]["covers"]
    assert "*.cacheScope" not in listed


def test_a_wildcard_does_not_capture_a_member_of_another_kind(assumed, doubts):
    assert written(assumed, completed(assumed))[1] == [("hint-dropped", "/ttlMs")]
    with pytest.raises(assumed.VersionError, match="No rule in rules"):
        written(assumed, tool(assumed))
    assert any(doubt.entry.startswith('[lacking."Tool.ttlMs"]') for doubt in doubts)


def test_a_decision_overrules_either_guess(decided):
    assert written(decided, tool(decided))[1] == [("hint-dropped", "/ttlMs")]
    with pytest.raises(decided.VersionError):
        written(decided, completed(decided))


def test_a_wildcard_is_taken_as_written_for_its_first_matches(tmp_path):
    def versioned(*names):
        return lambda defs: [defs[name]["properties"].update(version=STRING) for name in names]

    later = small_spec_with(tmp_path / "later", versioned("Tool", "Prompt", "Resource"))
    spec = small_spec_with(tmp_path, versioned("Tool", "Prompt"))
    (later / NEXT).rename(spec / "2099-06-01")
    append(spec / "rules.toml", '[lacking."*.version"]\nclass = "hint"')
    assert entries(doubts_in(spec, [NEXT]), "rules.toml") == {
        "wildcards": [{"name": "*.version", "covers": ["Resource.version"], "skips": []}]
    }


def test_each_result_without_a_tag_or_a_method_is_listed(doubts):
    assert entries(doubts, "protocol.toml")["result_kinds"] == {
        "MovedResult": {"tag": "moved"},
        "NotModifiedResult": {"tag": "not_modified"},
        "Tally": {"tag": "tally", "answers": []},
        "ThrottledResult": {"tag": "throttled", "answers": []},
    }


def test_a_result_without_a_tag_is_never_the_usual_kind(assumed):
    types = assumed.types
    unchanged, moved = types.NotModifiedResult(etag="a"), types.MovedResult(name="b")
    assert written(assumed, unchanged, NEXT) == ({"resultType": "not_modified", "etag": "a"}, [])
    assert written(assumed, moved, NEXT) == ({"resultType": "moved", "name": "b"}, [])
    assert read(assumed, "resources/read", resultType="not_modified", etag="a") == unchanged


@pytest.mark.parametrize("tag", [{"resultType": "complete"}, {}])
@pytest.mark.parametrize(
    ("method", "members", "path"),
    [
        ("resources/read", {"etag": "a", "contents": 1}, "/result/contents"),
        ("prompts/get", {"name": "b"}, "/result/messages"),
    ],
)
def test_a_broken_result_is_not_read_as_the_one_without_a_tag(assumed, tag, method, members, path):
    with pytest.raises(assumed.DecodeError) as error:
        read(assumed, method, **tag, **members)
    assert error.value.path == path


def test_a_decided_tag_and_method_are_used(decided):
    types = decided.types
    assert read(decided, "resources/read", resultType="unchanged", etag="a").etag == "a"
    throttled = read(decided, "tools/call", resultType="throttled", retryAfterMs=9)
    assert throttled == types.ThrottledResult(retry_after_ms=9)
    assert read(decided, "tools/count", resultType="complete", count=2) == types.Tally(count=2)


def test_a_tag_is_taken_from_those_that_the_schema_allows(tmp_path):
    def listed_tags(defs):
        not_modified(defs)
        tags = {"type": "string", "enum": ["complete", "input_required", "notModified"]}
        defs["NotModifiedResult"]["properties"]["resultType"] = tags
        usual = {"type": "string", "enum": ["complete", "input_required"]}
        add_result(defs, "LateResult", {"resultType": usual, "at": STRING}, beside="CallToolResult")
        defs["Rain"], defs["Sun"] = (record({"resultType": STRING, k: STRING}) for k in "ab")
        add_request(defs, "Forecast", "forecast", ({}, {}), ({}, {}))
        defs["ForecastResult"] = {"anyOf": [ref("Rain"), ref("Sun")]}

    spec = small_spec_with(tmp_path, listed_tags)
    kinds = entries(doubts_in(spec, [NEXT]), "protocol.toml")["result_kinds"]
    assert {name: kind["tag"] for name, kind in kinds.items()} == {
        "NotModifiedResult": "notModified",
        "LateResult": "complete",
        "Rain": "complete",
        "Sun": "complete",
    }
    append(spec / "protocol.toml", DECISIONS["protocol.toml"].split("\n\n")[0])
    [wrong] = (
        doubt.message for doubt in doubts_in(spec, [NEXT]) if "no schema lets" in doubt.message
    )
    assert wrong.endswith('no schema lets NotModifiedResult have the resultType "unchanged".')


def test_an_inherited_erratum_is_listed_and_can_be_declined(doubts, tmp_path):
    assert entries(doubts, "errata.toml")["json-value"] == {"later": {NEXT: {"applies": True}}}
    spec = small_spec_with(tmp_path, not_modified)
    append(spec / "errata.toml", f'[json-value.later."{NEXT}"]\napplies = false')
    before, after = (wire.schema.errata for wire in load_spec(spec).wires[-2:])
    assert set(before) - set(after) == {"json-value"}


def test_a_method_without_a_decided_capability_is_listed(doubts):
    assert entries(doubts, "conversation.toml") == {
        "needs": {"tools/count": {"peer": "tools"}, "notifications/kites/changed": {}},
        "filters": {"notifications/kites/changed": {"key": "kitesChanged"}},
    }


def test_a_message_without_a_sender_is_listed_and_can_be_given_one(doubts, assumed, decided):
    assert entries(doubts, "protocol.toml")["messages"] == {"PauseRequest": {"senders": []}}
    assert not hasattr(assumed.types, "PauseRequest")
    request = decided.Codec(NEXT, "server").decode('{"jsonrpc": "2.0", "id": 1, "method": "pause"}')
    assert type(request) is decided.types.PauseRequest


def test_an_array_that_became_optional_can_be_filled(decided):
    wire, notes = written(decided, decided.types.CallToolResult())
    assert (wire["content"], notes) == ([], [("filled", "/content")])


def test_a_fill_is_not_written_where_the_revision_does_not_allow_it(decided):
    listing = decided.types.ListPromptsResult(prompts=[], cache_scope="private")
    with pytest.raises(decided.VersionError, match="Set cache_scope"):
        written(decided, listing, NEXT)


def test_pasting_the_list_into_new_files_keeps_the_generators_decisions(tmp_path):
    spec = small_spec_with(tmp_path, *CHANGES)
    for file in spec.glob("*.toml"):
        file.unlink()
    paste(spec, report(doubts_in(spec)))
    assert doubts_in(spec) == ()


def test_a_folder_that_inherits_may_overrule_one_feature_of_a_rule(tmp_path):
    spec = small_spec_with(tmp_path, not_modified)
    (spec / "rules.toml").write_text(
        'inherit = true\nadvisory = ["Role.x"]\n'
        '[lacking."Implementation.icons"]\nclass = "meaning"\nalso = ["Prompt.title"]\n'
    )
    rules = load_spec(spec).rules
    assert {"Role.x", "Icon.theme"} <= set(rules.advisory)
    assert rules.lacking["Implementation.icons"].loss == "meaning"
    assert rules.lacking["Prompt.icons"].loss == "hint"
    assert "Tool.icons" in rules.lacking["Prompt.icons"].also
    assert "Prompt.title" not in rules.lacking["Implementation.title"].also
    edit(spec / "rules.toml", "inherit = true", "inherit = false")
    assert list(load_spec(spec).rules.lacking) == ["Implementation.icons"]


@pytest.mark.parametrize(
    ("audience", "allow_loss", "expected", "notes"),
    [
        (["user", "agent"], "hints", {}, [("hint-dropped", "/audience")]),
        (["user", "odd"], "content", {"audience": ["user"]}, [("content-lost", "/audience/1")]),
        (
            ["agent", "odd"],
            "content",
            {},
            [("content-lost", "/audience/1"), ("hint-dropped", "/audience")],
        ),
    ],
)
def test_a_narrower_rule_holds_for_an_advisory_enum(decided, audience, allow_loss, expected, notes):
    annotations = decided.types.Annotations(audience=audience)
    assert written(decided, annotations, allow_loss=allow_loss) == (expected, notes)


def test_a_value_of_another_revision_is_not_dropped_as_unknown(assumed, decided):
    for package, advice in ((assumed, "No rule in rules"), (decided, "Use private")):
        listing = package.types.ListToolsResult(tools=[], cache_scope="tenant")
        with pytest.raises(package.VersionError, match=advice) as error:
            written(package, listing, allow_loss="content")
        assert error.value.path == "/cacheScope"
    with pytest.raises(decided.EncodeError) as error:
        written(decided, decided.types.ListToolsResult(tools=[], cache_scope=1))
    assert type(error.value) is decided.EncodeError
