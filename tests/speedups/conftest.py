import os

import pytest

import mcp_codec


@pytest.fixture(scope="session", autouse=True)
def _accelerator():
    """`scripts/speedups.py` builds the module, and then must not see these tests skip."""
    if not mcp_codec.ACCELERATED:
        stop = pytest.fail if os.environ.get("MCP_CODEC_REQUIRE_SPEEDUPS") == "1" else pytest.skip
        stop("the accelerator is not in use: `make speedups` builds it and runs these tests")
