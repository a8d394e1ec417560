"""The server that the suite's scenarios ask for, on examples/http_server.py.

Everything is written once, for 2026-07-28. The example's bridge serves the older clients.
"""

import argparse
import json
import re

import fixture_tasks
import fixture_tools  # noqa: F401 (it fills TOOLS)
from fixture_kit import PICTURE, TOOLS, ask, embedded, invalid, said, typed

from examples.http_server import Server, serve
from mcp_codec import http
from mcp_codec import types as t
from mcp_codec.extensions import tasks

CAPABILITIES = t.ServerCapabilities(
    tools=t.ToolsCapability(list_changed=True),
    prompts=t.PromptsCapability(list_changed=True),
    resources=t.ResourcesCapability(subscribe=True),
    logging={},
    completions={},
    extensions={tasks.ID: {}},
)

PROMPT_ARGUMENTS = {
    "test_simple_prompt": [],
    "test_prompt_with_arguments": ["arg1", "arg2"],
    "test_prompt_with_embedded_resource": ["resourceUri"],
    "test_prompt_with_image": [],
    "test_input_required_result_prompt": [],
}
PROMPTS = [
    t.Prompt(
        name=name,
        description=name.replace("_", " "),
        arguments=[t.PromptArgument(name=argument, required=True) for argument in arguments],
    )
    for name, arguments in PROMPT_ARGUMENTS.items()
]

CONTENTS = [
    t.TextResourceContents(uri="test://static-text", mime_type="text/plain", text="Some text."),
    t.BlobResourceContents(uri="test://static-binary", mime_type="image/png", blob=PICTURE.data),
    t.TextResourceContents(uri="test://watched-resource", mime_type="text/plain", text="Watched."),
]
RESOURCES = [
    t.Resource(name=item.uri.removeprefix("test://"), uri=item.uri, description=item.mime_type)
    for item in CONTENTS
]
TEMPLATE = t.ResourceTemplate(name="data", uri_template="test://template/{id}/data")


def get_prompt(params):
    arguments = params.arguments or {}
    if params.name not in PROMPT_ARGUMENTS or set(PROMPT_ARGUMENTS[params.name]) - set(arguments):
        return invalid("No such prompt, or an argument is missing.")
    match params.name:
        case "test_prompt_with_arguments":
            blocks = [said(f"arg1={arguments['arg1']!r}, arg2={arguments['arg2']!r}")]
        case "test_prompt_with_embedded_resource":
            blocks = [embedded(arguments["resourceUri"]), said("Sum that up.")]
        case "test_prompt_with_image":
            blocks = [PICTURE, said("Describe that.")]
        case "test_input_required_result_prompt":
            if (context := typed(params, "user_context")) is None:
                return t.InputRequiredResult(input_requests={"user_context": ask("context")})
            blocks = [said(f"Bear in mind: {context}")]
        case _:
            blocks = [said("Say hello.")]
    return t.GetPromptResult(messages=[t.PromptMessage(role="user", content=b) for b in blocks])


def read_resource(uri):
    contents = [item for item in CONTENTS if item.uri == uri]
    if found := re.fullmatch("test://template/([^/]+)/data", uri):
        text = json.dumps({"id": found[1]})
        contents = [t.TextResourceContents(uri=uri, mime_type="application/json", text=text)]
    if not contents:
        return invalid("No such resource.", {"uri": uri})
    return t.ReadResourceResult(contents=contents)


async def answer(call):
    match call.request:
        case t.CallToolRequest(params=params):
            if params.name not in TOOLS:
                return invalid("No such tool.")
            return await TOOLS[params.name].run(call, params)
        case t.ListPromptsRequest():
            return t.ListPromptsResult(prompts=PROMPTS)
        case t.GetPromptRequest(params=params):
            return get_prompt(params)
        case t.ListResourcesRequest():
            return t.ListResourcesResult(resources=RESOURCES)
        case t.ListResourceTemplatesRequest():
            return t.ListResourceTemplatesResult(resource_templates=[TEMPLATE])
        case t.ReadResourceRequest(params=params):
            return read_resource(params.uri)
        case t.CompleteRequest(params=params):
            values = [word for word in ("test", "text") if word.startswith(params.argument.value)]
            return t.CompleteResult(completion=t.Completion(values=values))
        case tasks.GetTaskRequest() | tasks.UpdateTaskRequest() | tasks.CancelTaskRequest():
            return fixture_tasks.answer(call.request)
    return t.Error(code=t.ErrorCode.METHOD_NOT_FOUND, message="No such method.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=3001, help="0 takes any that is free")
    listed = [tool.definition for tool in TOOLS.values()]
    revisions = http.REVISIONS[: http.REVISIONS.index("2026-07-28") + 1]
    server = Server(answer, listed, CAPABILITIES, revisions, quiet=1, poll=True)
    serve(server, parser.parse_args().port)
