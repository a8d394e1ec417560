"""`conversation.toml` becomes the tables that `Connection` and the checker read."""

import pytest
from building import copy_spec
from support.made_up import BEFORE

from mcp_codec_gen._conversation.resolve import resolve_conversation
from mcp_codec_gen._errors import SpecError
from mcp_codec_gen._load.spec import load_spec
from mcp_codec_gen._plan.package import plan_package

OLD = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")


@pytest.fixture(scope="module")
def resolve(tmp_path_factory):
    """Takes the text of the folder's file, or `None` for a folder without one."""
    folder = copy_spec(tmp_path_factory.mktemp("facts"))
    spec = load_spec(folder)
    protocol = plan_package(spec).protocol

    def resolved(text):
        file = folder / "conversation.toml"
        file.unlink(missing_ok=True) if text is None else file.write_text(text)
        return resolve_conversation(spec, protocol)

    return resolved


def needs(conversation, method):
    return [
        (need.side, ".".join(need.capability), need.revisions, need.binding)
        for need in conversation.needs
        if need.method == method and not (need.member or need.result)
    ]


def test_what_the_schemas_can_tell_is_derived(resolve):
    facts = resolve(None)
    assert facts.with_handshake == OLD
    assert facts.kinds["retried"] == ("prompts/get", "resources/read", "tools/call")
    assert facts.kinds["nested"] == ("elicitation/create", "roots/list", "sampling/createMessage")
    since = (*OLD[1:], BEFORE)
    assert needs(facts, "completion/complete") == [("peer", "completions", since, since[1:])]
    assert needs(facts, "logging/setLevel") == [("peer", "logging", OLD, OLD[2:])]


def test_a_folders_file_is_laid_over_the_generators_key_by_key(resolve):
    usual = resolve(None)
    facts = resolve(
        '[clauses]\ntool-names = { since = "2025-06-18", until = "2025-11-25" }\n'
        '[needs."prompts/get"]\npeer = "prompts.listChanged"\nbinds = "always"\n'
    )
    every = (*OLD, BEFORE)
    assert facts.clauses == {**usual.clauses, "tool-names": OLD[2:]}
    assert needs(facts, "prompts/get") == [("peer", "prompts.listChanged", every, every)]
    assert needs(facts, "prompts/list") == needs(usual, "prompts/list")
    assert facts.doubts == ()


@pytest.mark.parametrize(
    ("text", "rule", "nearest"),
    [
        ('[needs."tools/lsit"]', '[needs."tools/lsit"]', "tools/list"),
        ('[needs."tools/list"]\npeer = "tool"', '[needs."tools/list"]', "tools"),
        ('[needs."tools/list"]\nalso = ["pnig"]', '[needs."tools/list"]', "ping"),
        ('[needs."tools/call"]\nmembers = [{ name = "tsak" }]', '[needs."tools/call"]', "task"),
        ('[clauses]\ntool-nmes = {}', "[clauses]", "tool-names"),
        ('[clauses]\ntool-names = { since = "2025-11-26" }', "[clauses] tool-names", "2025-11-25"),
        ('[methods]\nping = "pign"', "[methods] ping", "ping"),
        ('[errors]\nurl_elicitation = 32042', "[errors] url_elicitation", "-32042"),
        ('[filters.ping]\nkey = "toolListChanged"', '[filters] "ping"', "toolsListChanged"),
        ('[http.names]\n"tools/call" = "nam"', "[http.names]", "name"),
        ('[http.errors.PARSE_EROR]\nstatuses = [400]', "[http.errors]", "PARSE_ERROR"),
        ('final_task_statuses = ["faild"]', "final_task_statuses", "failed"),
        ('[needs."elicitation/create"]\nmembers = [{ name = "mode", unless = ["ulr"] }]', '[needs."elicitation/create"]', "url"),
        ('[gone.completion]\nsince = "2026-07-28"', "[gone.completion]", "completions"),
        ('[gone.tools]\nsince = "2026-07-28"\nnow = "promts"', "[gone.tools]", "prompts"),
        ('[not_filters.toolListChanged]', "[not_filters]", "toolsListChanged"),
    ],
)  # fmt: skip
def test_a_wrong_name_is_reported_with_its_rule_and_the_nearest(resolve, text, rule, nearest):
    (doubt,) = [doubt for doubt in resolve(text).doubts if doubt.kind == "wrong"]
    assert doubt.message.startswith(f"conversation.toml: {rule}: ")
    assert doubt.message.endswith(f'The nearest is "{nearest}".')


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[methods]\nelicit = "roots/list"', "elicitation/create no longer plays it"),
        ('[filters.ping]\nkey = "resourceSubscriptions"', "lists must name"),
        ('final_task_statuses = ["debug"]', 'no status "debug"'),
    ],
)
def test_a_name_in_the_wrong_place_is_reported(resolve, text, cause):
    (doubt,) = [doubt for doubt in resolve(text).doubts if doubt.kind == "wrong"]
    assert cause in doubt.message


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ('[clauses.sessions]\nsince = "2025-06-18"\nuntil = "2025-03-26"', "clauses.sessions"),
        ("[error_ranges]\nreserved = [-32020, -32099]", "error_ranges. reserved"),
        ("[http.errors.PARSE_ERROR]\nstatuses = [4000]", "http.errors.PARSE_ERROR"),
    ],
)
def test_an_impossible_value_is_refused(resolve, text, rule):
    with pytest.raises(SpecError, match=rule):
        resolve(text)


@pytest.mark.parametrize("text", ['[needs.ping]\npeers = "x"', "[needs.ping]\npeer = 1"])
def test_a_wrong_key_or_value_names_its_rule(resolve, text):
    with pytest.raises(SpecError, match=r"conversation\.toml.*needs.*ping"):
        resolve(text)
