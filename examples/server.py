"""An MCP server on stdio, written for one revision, that a `Bridge` serves to clients of all.

Try it with examples/client.py.
"""

import io
import sys
import time
import wave
from collections import deque

from mcp_codec import Connection, DecodeError, EncodeError
from mcp_codec import types as t
from mcp_codec.bridge import Bridge

REVISION = "2026-07-28"
INFO = t.Implementation(name="example-server", version="1.0.0")
CAPABILITIES = t.ServerCapabilities(tools=t.ToolsCapability())
NO_ARGUMENTS = {"type": "object", "properties": {}}
TOOLS = [
    t.Tool(name="beep", description="Returns text and a short tone.", input_schema=NO_ARGUMENTS),
    t.Tool(
        name="forecast",
        description="Returns a link to the forecast, and its figures.",
        input_schema=NO_ARGUMENTS,
        output_schema={"type": "object", "properties": {"celsius": {"type": "number"}}},
    ),
    t.Tool(
        name="describe",
        description="Asks the client's model what is in a picture.",
        input_schema=NO_ARGUMENTS,
    ),
]
RED_PIXEL = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"
)


def beep() -> t.CallToolResult:
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes([96] * 8 + [160] * 8) * 50)
    tone = t.AudioContent.from_bytes(file.getvalue(), mime_type="audio/wav")
    return t.CallToolResult(content=[t.TextContent(text="Beep."), tone])


def forecast() -> t.CallToolResult:
    link = t.ResourceLink(name="forecast", uri="weather://oslo/today")
    return t.CallToolResult(content=[link], structured_content={"celsius": 4.5})


def describe(call: t.CallToolRequestParams) -> t.CallToolResult | t.InputRequiredResult:
    """The first call gets a question for the model. The client calls again with its answer."""
    answer = (call.input_responses or {}).get("picture")
    if not isinstance(answer, t.CreateMessageResult):
        picture = t.ImageContent(data=RED_PIXEL, mime_type="image/png")
        asked = t.SamplingMessage(
            role="user", content=[t.TextContent(text="What is this?"), picture]
        )
        question = t.CreateMessageRequestParams(messages=[asked], max_tokens=100)
        return t.InputRequiredResult(
            input_requests={"picture": t.CreateMessageRequest(params=question)}
        )
    blocks = answer.content if isinstance(answer.content, list) else [answer.content]
    said = " ".join(block.text for block in blocks if isinstance(block, t.TextContent))
    return t.CallToolResult(content=[t.TextContent(text=f"The model says: {said}")])


def answer(request: t.Request) -> t.BaseResult | t.Error:
    match request:
        case t.DiscoverRequest():
            return t.DiscoverResult(
                supported_versions=[REVISION],
                capabilities=CAPABILITIES,
                meta=t.ResultMetaObject(server_info=INFO),
            )
        case t.ListToolsRequest():
            return t.ListToolsResult(tools=TOOLS)
        case t.CallToolRequest(params=t.CallToolRequestParams(name="beep")):
            return beep()
        case t.CallToolRequest(params=t.CallToolRequestParams(name="forecast")):
            return forecast()
        case t.CallToolRequest(params=t.CallToolRequestParams(name="describe")):
            return describe(request.params)
        case t.CallToolRequest():
            return t.Error(code=t.ErrorCode.INVALID_PARAMS, message="No such tool.")
    return t.Error(code=t.ErrorCode.METHOD_NOT_FOUND, message="No such method.")


class Server:
    """It knows nothing of handshakes, batches or requests of its own."""

    def __init__(self) -> None:
        self.connection = Connection("server", revisions=[REVISION])

    def serve(self, frame: bytes) -> bytes | None:
        try:
            request = self.connection.receive(frame)
            if not isinstance(request, t.Request) or request.id is None:
                return None
            outcome = answer(request)
            if isinstance(outcome, t.Error):
                return self.connection.send(t.ErrorResponse(id=request.id, error=outcome))
            return self.connection.send(t.Response(id=request.id, result=outcome))
        except (DecodeError, EncodeError) as error:
            # Such as a question for a client that has declared no sampling.
            response = error.to_response()
            return self.connection.send(response) if response else None


def main(bridge: Bridge) -> None:
    """With no timer, what is overdue expires at the client's next frame. `deadline` is for one."""
    server = Server()
    for line in filter(bytes.strip, sys.stdin.buffer):
        frames = deque(bridge.from_client(line, time.monotonic()))
        while frames:
            frame = frames.popleft()
            if frame.to == "client":
                sys.stdout.buffer.write(frame.data + b"\n")
            elif reply := server.serve(frame.data):
                frames += bridge.from_server(reply, time.monotonic())
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(Bridge(server_revisions=[REVISION]))
