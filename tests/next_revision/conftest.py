import json

import pytest
from support.logs import records
from support.made_up import next_package


@pytest.fixture(scope="session")
def package():
    return next_package()


@pytest.fixture(scope="session")
def t():
    return next_package("types")


@pytest.fixture(scope="session")
def tasks():
    return next_package("extensions.tasks")


@pytest.fixture
def check(tmp_path, capsys):
    """Gives the findings of `mcp-codec check` on (sender, frame) rows."""

    def run(*rows):
        (tmp_path / "log.jsonl").write_text(records(rows))
        next_package("_cli").main(["check", "--format", "json", str(tmp_path / "log.jsonl")])
        findings = json.loads(capsys.readouterr().out)["findings"]
        return [(each["line"], each["code"], each["path"]) for each in findings]

    return run
