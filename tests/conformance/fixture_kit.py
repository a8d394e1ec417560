"""What the fixtures' tools and prompts are made of."""

from collections.abc import Callable
from typing import NamedTuple

from mcp_codec import types as t

PICTURE = t.ImageContent(
    data="iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC",
    mime_type="image/png",
)


class Tool(NamedTuple):
    definition: t.Tool
    run: Callable


TOOLS = {}


def tool(properties=None, /, **keywords):
    """List a function as the tool of its name. The arguments make up its schema."""

    def register(run):
        schema = {"type": "object", "properties": properties or {}, **keywords}
        name = run.__name__
        definition = t.Tool(name=name, description=name.replace("_", " "), input_schema=schema)
        TOOLS[name] = Tool(definition, run)
        return run

    return register


def said(text):
    return t.TextContent(text=text)


def result(text, **members):
    return t.CallToolResult(content=[said(text)], **members)


def embedded(uri):
    contents = t.TextResourceContents(uri=uri, mime_type="text/plain", text="Embedded text.")
    return t.EmbeddedResource(resource=contents)


def invalid(message, data=None):
    return t.Error(code=t.ErrorCode.INVALID_PARAMS, message=message, data=data)


def form(message, fields, required=None):
    schema = t.RequestedSchema(properties=fields, required=required)
    params = t.ElicitRequestFormParams(message=message, requested_schema=schema)
    return t.ElicitRequest(params=params)


def ask(name, field=None):
    """A form of one field."""
    return form(f"Fill in: {name}", {name: field or t.StringSchema()}, [name])


def sample(prompt):
    message = t.SamplingMessage(role="user", content=said(prompt))
    params = t.CreateMessageRequestParams(messages=[message], max_tokens=100)
    return t.CreateMessageRequest(params=params)


def argument(params, name, default=""):
    return (params.arguments or {}).get(name, default)


def typed(params, key):
    """What the user did with the form `key`, or `None` if the request does not say."""
    answer = (params.input_responses or {}).get(key)
    if isinstance(answer, t.ElicitResult):
        return f"action={answer.action}, content={answer.content}"
    return None
