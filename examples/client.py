"""An MCP client on stdio: starts a server, lists its tools, and calls those that you name.

python examples/client.py --revision 2025-03-26 --call beep -- python examples/server.py
"""

import argparse
import itertools
import json
import subprocess
import sys
from contextlib import suppress
from typing import IO, Any

from msgspec.structs import replace

from mcp_codec import REVISIONS, Batch, Codec, CodecError, Connection, DecodeError
from mcp_codec import types as t

INFO = t.Implementation(name="example-client", version="1.0.0")
CAPABILITIES = t.ClientCapabilities(sampling=t.SamplingCapability())


class Failure(Exception):
    """The server answered with an error, or not at all."""


class Client:
    def __init__(self, to_server: IO[bytes], from_server: IO[bytes], newest: str) -> None:
        self.to_server = to_server
        self.from_server = from_server
        self.revisions = REVISIONS[: REVISIONS.index(newest) + 1]
        self.connection = Connection("client", revisions=self.revisions)
        self.ids = itertools.count(1)
        self.notifications: list[t.Notification] = []

    def connect(self) -> None:
        """Try the newest revision, and fall back to the handshake."""
        with_handshake = [r for r in self.revisions if Codec(r, "client").supports("initialize")]
        if with_handshake[-1] != self.revisions[-1]:
            # The connection repeats these on every later request.
            meta = t.RequestMetaObject(client_capabilities=CAPABILITIES, client_info=INFO)
            probe = t.DiscoverRequest(id=next(self.ids), params=t.RequestParams(meta=meta))
            with suppress(DecodeError):  # Some old servers answer anything with an empty result.
                self.exchange(probe)
                if self.connection.revision is not None:
                    return
        offer = t.InitializeRequestParams(
            protocol_version=with_handshake[-1], capabilities=CAPABILITIES, client_info=INFO
        )
        self.ask(t.InitializeRequest(id=next(self.ids), params=offer))
        self.send(t.InitializedNotification())

    def list_tools(self, cursor: str | None = None) -> list[t.Tool]:
        params = t.PaginatedRequestParams(cursor=cursor)
        page: t.ListToolsResult = self.ask(t.ListToolsRequest(id=next(self.ids), params=params))
        return page.tools + ([] if page.next_cursor is None else self.list_tools(page.next_cursor))

    def call_tool(self, params: t.CallToolRequestParams) -> t.CallToolResult:
        result = self.ask(t.CallToolRequest(id=next(self.ids), params=params))
        if isinstance(result, t.CallToolResult):
            return result
        # An InputRequiredResult: call again, with the answers.
        asked = result.input_requests or {}
        answers = {key: sample(request) for key, request in asked.items()}
        return self.call_tool(
            replace(params, input_responses=answers or None, request_state=result.request_state)
        )

    def ask(self, request: t.Request) -> Any:
        response = self.exchange(request)
        if isinstance(response, t.ErrorResponse):
            raise Failure(f"{request.method}: {response.error.message!r} ({response.error.code})")
        return response.result

    def exchange(self, request: t.Request) -> t.Response | t.ErrorResponse:
        """Send a request, and serve the server until it answers."""
        self.send(request)
        response = None
        while response is None:
            for message in self.receive():
                match message:
                    case DecodeError() if reply := message.to_response():
                        self.send(reply)
                    case DecodeError(code=t.ErrorCode.INVALID_REQUEST) if message.id == request.id:
                        raise message
                    case t.Response() | t.ErrorResponse() if message.id in (request.id, None):
                        response = message
                    case t.Request():
                        self.send(answer(message))
                    case t.Notification():
                        self.notifications.append(message)
        return response

    def send(self, message: t.Message) -> None:
        self.to_server.write(self.connection.send(message) + b"\n")
        self.to_server.flush()

    def receive(self) -> list[t.Message | DecodeError]:
        line = self.from_server.readline()
        if not line:
            raise Failure("the server closed the connection")
        try:
            message = self.connection.receive(line)
        except DecodeError as error:
            return [error]
        return message.items if isinstance(message, Batch) else [message]


def answer(request: t.Request) -> t.Message:
    match request:
        case t.PingRequest():
            return t.Response(id=request.id, result=t.EmptyResult())
        case t.CreateMessageRequest() if request.id is not None:
            return t.Response(id=request.id, result=sample(request))
    error = t.Error(code=t.ErrorCode.METHOD_NOT_FOUND, message="No such method.")
    return t.ErrorResponse(id=request.id, error=error)


def sample(request: t.Request) -> t.CreateMessageResult:
    """Stands in for a model: it says which kinds of content it was shown."""
    if not isinstance(request, t.CreateMessageRequest):
        raise Failure(f"the server asks for {request.method}, which this client did not declare")
    kinds = [
        block.type
        for message in request.params.messages
        for block in (message.content if isinstance(message.content, list) else [message.content])
    ]
    said = t.TextContent(text=f"I was shown {' and '.join(kinds)}.")
    return t.CreateMessageResult(role="assistant", content=said, model="stand-in")


def show(block: t.ContentBlock) -> str:
    """`repr` keeps a server's control characters away from the terminal."""
    match block:
        case t.TextContent():
            return f"text {block.text!r}"
        case t.AudioContent() | t.ImageContent():
            return f"{block.type} {block.mime_type!r}, {len(block.to_bytes())} bytes"
        case t.ResourceLink():
            return f"link {block.uri!r}"
        case t.EmbeddedResource():
            return f"resource {block.resource.mime_type!r}"
    return f"unknown {block.type!r}"


def main() -> None:
    parser = argparse.ArgumentParser(description="List and call the tools of an MCP server.")
    parser.add_argument("command", nargs="+", help="the server's; put -- before one with options")
    parser.add_argument(
        "--revision", choices=REVISIONS, default=REVISIONS[-1], help="the newest to speak"
    )
    parser.add_argument("--call", action="append", default=[], metavar="TOOL", help="repeatable")
    parser.add_argument("--arguments", type=json.loads, metavar="JSON", help="for each call")
    options = parser.parse_args()

    server = subprocess.Popen(options.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert server.stdin and server.stdout
    try:
        client = Client(server.stdin, server.stdout, options.revision)
        client.connect()
        print("revision:", client.connection.revision)
        print("tools:", [tool.name for tool in client.list_tools()])
        for name in options.call:
            result = client.call_tool(
                t.CallToolRequestParams(name=name, arguments=options.arguments)
            )
            for block in result.content:
                print(f"{name}: {show(block)}")
            if result.structured_content is not None:
                print(f"{name}: structured {result.structured_content!r}")
            if result.is_error:
                raise Failure(f"the tool {name} failed")
    finally:
        server.terminate()
        server.wait()


if __name__ == "__main__":
    try:
        main()
    except (Failure, CodecError, OSError) as error:
        sys.exit(f"error: {error}")
