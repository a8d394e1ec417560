"""Calls the example server's tools with the official Python SDK, and prints what it got as JSON.

It runs in that SDK's environment, on any of the pinned releases. Its arguments are the server's
command line.
"""

import json
import sys
from contextlib import asynccontextmanager

import anyio
import mcp
from mcp import types
from mcp.client.stdio import stdio_client

report = {"sampled": []}


def plain(model):
    return model.model_dump(mode="json", by_alias=True, exclude_none=True)


async def sample(context, params):
    report["sampled"] += [plain(message) for message in params.messages]
    said = types.TextContent(type="text", text="A red dot.")
    return types.CreateMessageResult(role="assistant", content=said, model="stand-in")


@asynccontextmanager
async def connect(server):
    if hasattr(mcp, "Client"):
        async with mcp.Client(server, sampling_callback=sample) as client:
            report["revision"] = client.protocol_version
            yield client
    else:
        async with (
            stdio_client(server) as streams,
            mcp.ClientSession(*streams, sampling_callback=sample) as client,
        ):
            report["revision"] = (await client.initialize()).protocolVersion
            yield client


async def main():
    with anyio.fail_after(60):
        server = mcp.StdioServerParameters(command=sys.argv[1], args=sys.argv[2:])
        async with connect(server) as client:
            report["tools"] = [tool.name for tool in (await client.list_tools()).tools]
            for name in ("beep", "forecast", "describe"):
                report[name] = plain(await client.call_tool(name, {}))
    print(json.dumps(report))


anyio.run(main)
