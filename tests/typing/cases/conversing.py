"""A connection knows from its role what its peer declares, and a codec what it loads."""

from typing import Literal, assert_type

from mcp_codec import Codec, Connection, RequestContext, types


def serve(line: bytes) -> bytes | None:
    server = Connection("server")
    message = server.receive(line)
    assert_type(server.peer_capabilities, types.ClientCapabilities | None)
    if server.peer_capabilities and server.peer_capabilities.sampling:
        print(server.peer_capabilities.tools)  # wrong
    if not isinstance(message, types.ListToolsRequest):
        return None
    assert_type(server.context(message.id), RequestContext[types.ClientCapabilities])
    server.send(types.ListToolsResult(tools=[]))  # wrong
    server.publish(message)  # wrong
    server.publish(types.ToolListChangedNotification(), about=message.id)
    return server.send(message.respond(types.ListToolsResult(tools=[])))


def serve_any(server: Connection[types.ClientCapabilities], request: types.Request) -> None:
    if request.id is not None:
        assert_type(server.context(request.id).peer_capabilities, types.ClientCapabilities | None)


def ask(line: bytes) -> list[str]:
    client = Connection("client")
    assert_type(client.peer_capabilities, types.ServerCapabilities | None)
    print(client.peer_capabilities.tools)  # wrong
    request = types.ListToolsRequest(id=1)
    serve_any(client, request)  # wrong
    return [tool.name for tool in request.result_of(client.receive(line)).tools]


def either(role: Literal["client", "server"]) -> list[Connection]:
    """A bare `Connection` is a type too, and takes both roles."""
    declared = Connection(role).peer_capabilities
    assert_type(declared, types.ClientCapabilities | types.ServerCapabilities | None)
    Connection("gateway")  # wrong
    return [Connection(role), Connection("client"), Connection("server")]


def load(codec: Codec, error: types.Error) -> types.Error:
    data = codec.load(types.UnsupportedProtocolVersionErrorData, error.data)
    assert_type(data.supported, list[str])
    return types.Error(code=types.ErrorCode.INVALID_PARAMS, message="No.", data=data)
