"""Tries each feature of a server-everything with the official Python SDK, and prints JSON.

It runs in that SDK's environment, on any of the pinned releases. Its arguments are the server's
command line. Only tools that are named here are called: others read the environment or fetch a URL.
"""

import inspect
import json
import sys
import warnings
from contextlib import asynccontextmanager

import anyio
import mcp
from mcp import types
from mcp.client.stdio import stdio_client

IS_NEW = hasattr(mcp, "Client")
report = {"asked": [], "logs": [], "notices": [], "progress": []}


def plain(model):
    return model.model_dump(mode="json", by_alias=True, exclude_none=True)


async def sample(context, params):
    said = types.TextContent(
        type="text", text=f"I read <{plain(params.messages[0])['content']['text']}>"
    )
    return types.CreateMessageResult(role="assistant", content=said, model="stand-in")


async def elicit(context, params):
    report["asked"].append(asked := plain(params))
    if "url" in asked:
        return types.ElicitResult(action="accept")
    fields = asked["requestedSchema"]["properties"]
    known = {"name": "Ada", "color": "green", "interpretation": "historical"}
    return types.ElicitResult(action="accept", content={k: known[k] for k in known if k in fields})


async def list_roots(context):
    return types.ListRootsResult(roots=[types.Root(uri="file:///tour", name="Tour")])


async def log(params):
    report["logs"].append(plain(params)["level"])


async def hear(message):
    message = getattr(message, "root", message)
    if method := getattr(message, "method", None):
        report["notices"].append(method)


async def progress(done, total, message):
    report["progress"].append(done)


@asynccontextmanager
async def connect(server):
    callbacks = {"sampling_callback": sample, "list_roots_callback": list_roots}
    callbacks |= {"logging_callback": log, "message_handler": hear}
    if "elicitation_callback" in inspect.signature(mcp.ClientSession).parameters:
        callbacks["elicitation_callback"] = elicit
    if IS_NEW:
        async with mcp.Client(server, log_level="debug", **callbacks) as client:
            report["revision"] = client.protocol_version
            yield client
    else:
        async with (
            stdio_client(server) as streams,
            mcp.ClientSession(*streams, **callbacks) as client,
        ):
            report["revision"] = (await client.initialize()).protocolVersion
            await client.set_logging_level("debug")
            report["ping"] = plain(await client.send_ping())
            yield client


async def until(holds):
    with anyio.move_on_after(20):
        while not holds():
            await anyio.sleep(0.05)


async def tour(client):
    report["tools"] = tools = [tool.name for tool in (await client.list_tools()).tools]

    async def call(label, names, arguments=None, **options):
        """`names` are those that the releases have for one tool."""
        for name in set(names.split()) & set(tools):
            try:
                report[label] = plain(await client.call_tool(name, arguments or {}, **options))
            except Exception as error:
                report[label] = {"error": error.error.code, "message": error.error.message}

    async def sample_with(word):
        await call(word, "sampleLLM trigger-sampling-request", {"prompt": word})

    async def use_subscription():
        await call("toggle", "toggle-subscriber-updates")
        await call("update", "trigger-resource-update", {"uri": uri})
        await call("change", "trigger-list-changed", {"list": "tools"})

    await call("echo", "echo", {"message": "naïve"})
    await call("image", "getTinyImage get-tiny-image")
    await call("links", "getResourceLinks get-resource-links", {"count": 1})
    await call("weather", "structuredContent get-structured-content", {"location": "Chicago"})
    async with anyio.create_task_group() as group:
        for word in "first", "second", "third":
            group.start_soon(sample_with, word)
    await call("form", "startElicitation trigger-elicitation-request")
    await call("rounds", "trigger-multi-step-elicitation")
    await call("url", "trigger-url-elicitation", {"url": "https://example.com/a"})
    await call(
        "url error", "trigger-url-elicitation", {"url": "https://example.com/b", "errorPath": True}
    )
    await call("roots", "listRoots get-roots-list")

    prompt = (await client.list_prompts()).prompts[1].name
    reference = types.PromptReference(type="ref/prompt", name=prompt)
    report["prompt"] = plain(await client.get_prompt(prompt, {"city": "Oslo", "temperature": "1"}))
    report["completion"] = plain(await client.complete(reference, {"name": "style", "value": "c"}))
    uri = plain((await client.list_resources()).resources[0])["uri"]
    report["resource"] = plain(await client.read_resource(uri))["contents"][0]["uri"] == uri

    await call("logging", "toggle-simulated-logging")
    await call("logged", "trigger-log-messages")
    follows = "progress_callback" in inspect.signature(client.call_tool).parameters
    options = {"progress_callback": progress} if follows else {}
    steps = {"duration": 0.6, "steps": 3}
    await call("slow", "longRunningOperation trigger-long-running-operation", steps, **options)

    if IS_NEW:
        async with client.listen(tools_list_changed=True, resource_subscriptions=[uri]) as stream:
            await use_subscription()
            with anyio.move_on_after(20):
                async for event in stream:
                    if getattr(event, "uri", "") == uri:
                        report["updated"] = True
                        break
    else:
        await client.subscribe_resource(uri)
        await use_subscription()
        await until(lambda: "notifications/resources/updated" in report["notices"])
        report["updated"] = "notifications/resources/updated" in report["notices"]
        await client.unsubscribe_resource(uri)
    await call("task", "simulate-research-query", {"topic": "tides", "ambiguous": True})


async def main():
    warnings.simplefilter("ignore")  # Sampling, roots and logging are deprecated.
    with anyio.fail_after(180):
        server = mcp.StdioServerParameters(command=sys.argv[1], args=sys.argv[2:])
        async with connect(server) as client:
            await tour(client)
            print(json.dumps(report), flush=True)


anyio.run(main)
