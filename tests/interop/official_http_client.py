"""Calls the HTTP example's tools with the official Python SDK, and prints what it got as JSON.

It runs in that SDK's environment, on any of the pinned releases. Its argument is the server's URL.
"""

import inspect
import json
import sys
from contextlib import asynccontextmanager

import anyio
import mcp
from mcp import types

report = {"progress": [], "asked": []}


async def elicit(context, params):
    report["asked"].append(params.message)
    return types.ElicitResult(action="accept", content={"name": "Grace"})


async def progress(done, total, message):
    report["progress"].append([done, total])


@asynccontextmanager
async def connect(url):
    if hasattr(mcp, "Client"):
        async with mcp.Client(url, elicitation_callback=elicit) as client:
            report["revision"] = client.protocol_version
            yield client
        return
    from mcp.client.streamable_http import streamablehttp_client

    can_elicit = "elicitation_callback" in inspect.signature(mcp.ClientSession).parameters
    options = {"elicitation_callback": elicit} if can_elicit else {}
    async with (
        streamablehttp_client(url) as (reading, writing, session_id),
        mcp.ClientSession(reading, writing, **options) as client,
    ):
        report["revision"] = (await client.initialize()).protocolVersion
        report["session"] = session_id()
        await client.send_ping()
        yield client


async def call(client, name, arguments):
    try:
        return (await client.call_tool(name, arguments, progress_callback=progress)).content[0].text
    except Exception as failure:
        return {"code": failure.error.code}


async def main():
    with anyio.fail_after(60):
        async with connect(sys.argv[1]) as client:
            report["tools"] = [tool.name for tool in (await client.list_tools()).tools]
            report["shout"] = await call(client, "shout", {"text": " grüß\r\ndich "})
            for name in ("count", "greet", "unknown"):
                report[name] = await call(client, name, {})
    print(json.dumps(report))


anyio.run(main)
