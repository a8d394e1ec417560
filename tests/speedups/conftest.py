import os
from collections import Counter

import pytest

import mcp_codec


@pytest.fixture(scope="session", autouse=True)
def _accelerator():
    """`scripts/speedups.py` builds the module, and then must not see these tests skip."""
    if not mcp_codec.ACCELERATED:
        stop = pytest.fail if os.environ.get("MCP_CODEC_REQUIRE_SPEEDUPS") == "1" else pytest.skip
        stop("the accelerator is not in use: `make speedups` builds it and runs these tests")


def pytest_terminal_summary(terminalreporter):
    """The share of the calls that C handled, in each test of `test_differential.py`."""
    handled, seen = Counter(), Counter()
    for report in terminalreporter.stats.get("passed", []):
        for name, value in report.user_properties:
            if name == "handled by C":
                key = report.head_line.partition("[")[0], value[0]
                handled[key] += value[1]
                seen[key] += value[2]
    if seen:
        terminalreporter.section("calls that C handled")
    for key, count in sorted(seen.items()):
        terminalreporter.line(f"{handled[key] / count:6.1%} of {count:6}  {key[1]:5}  {key[0]}")
