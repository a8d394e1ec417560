"""Each revision's exact pydantic models, for SDKs built on pydantic: one module per revision.

They need the extra `mcp-codec[pydantic]`. They validate and dump, and convert nothing between
revisions. Dump them with `by_alias=True`.
"""
