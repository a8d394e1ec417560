"""Programs in cases/ under strict mypy and strict pyright. Each must object to exactly the lines
that end in `# wrong`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
CASES = sorted((HERE / "cases").glob("*.py"))
PYRIGHT = HERE / "node_modules" / "pyright" / "index.js"


def run(*command):
    done = subprocess.run(command, cwd=HERE.parents[1], capture_output=True, text=True)
    assert done.returncode == 1 and not done.stderr, done.stdout + done.stderr
    return done.stdout


def mypy():
    options = ["--strict", "--output=json", "--cache-dir=.mypy_cache/typing"]
    for line in run(sys.executable, "-m", "mypy", *options, *CASES).splitlines():
        if (found := json.loads(line))["severity"] == "error":
            yield found["file"], found["line"], found["message"]


def pyright():
    assert PYRIGHT.exists(), "pyright is not installed: run `make typing`"
    report = run("node", PYRIGHT, "--outputjson", "--project", HERE, "--pythonpath", sys.executable)
    for found in json.loads(report)["generalDiagnostics"]:
        yield found["file"], found["range"]["start"]["line"] + 1, found["message"]


@pytest.fixture(scope="module", params=[mypy, pyright])
def objections(request):
    return [(Path(file).name, line, message) for file, line, message in request.param()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_checker_objects_to_the_wrong_lines_and_no_others(case, objections):
    lines = enumerate(case.read_text(encoding="utf-8").splitlines(), 1)
    wrong = {number for number, line in lines if line.endswith("# wrong")}
    found = {line: message for name, line, message in objections if name == case.name}
    assert found.keys() == wrong, found
