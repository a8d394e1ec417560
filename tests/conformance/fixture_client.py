"""The client that the suite's scenarios drive, on examples/http_client.py.

It is told neither the scenario nor the revision. It finds the server's era, and uses all that the
server offers.
"""

import asyncio
import json
import os
import sys

from examples.http_client import Failure, connected
from mcp_codec import types as t


def calls(tools):
    """Those that the scenario dictates, or else one of each tool."""
    context = json.loads(os.environ.get("MCP_CONFORMANCE_CONTEXT", "{}"))
    if "toolCalls" in context:
        return [(call["name"], call["arguments"]) for call in context["toolCalls"]]
    schemas = {tool.name: tool.input_schema for tool in tools}
    if "json_schema_echo" in schemas:
        return [("json_schema_echo", {"schema": schemas["json_schema_2020_12_tool"]})]
    return [(name, arguments(schema)) for name, schema in schemas.items()]


def arguments(schema):
    samples = {"string": "text", "number": 2, "integer": 2, "boolean": True}
    kinds = {name: field.get("type") for name, field in schema.get("properties", {}).items()}
    return {name: samples[kind] for name, kind in kinds.items() if kind in samples}


async def main(url):
    async with connected(url) as client:
        supports = client.connection.supports
        if supports("tools/list"):
            for name, values in calls(await client.list_tools()):
                try:
                    await client.call_tool(name, values)
                except Failure as failure:  # One scenario's server lists a tool, and takes no call.
                    if failure.code != t.ErrorCode.METHOD_NOT_FOUND:
                        raise
        if supports("resources/list"):
            for resource in (await client.ask(t.ListResourcesRequest)).resources:
                params = t.ReadResourceRequestParams(uri=resource.uri)
                await client.ask(t.ReadResourceRequest, params)
        if supports("prompts/list"):
            for prompt in (await client.ask(t.ListPromptsRequest)).prompts:
                await client.ask(t.GetPromptRequest, t.GetPromptRequestParams(name=prompt.name))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[-1]))
