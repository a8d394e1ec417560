"""`make goldens` itself."""

import os
import subprocess
import sys

from support.samples import ROOT


def test_it_fails_without_the_official_examples(tmp_path):
    (tmp_path / "mcp-spec/schema").mkdir(parents=True)
    command = [
        sys.executable,
        "-m",
        "pytest",
        "tests/goldens",
        "--update-goldens",
        "--collect-only",
    ]
    environment = {**os.environ, "MCP_CODEC_SHARED": str(tmp_path), "MCP_CODEC_REQUIRE_SHARED": ""}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode != 0
    assert "need the official examples; run `make examples`" in done.stderr
