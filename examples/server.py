"""An MCP server on stdio that speaks every revision. Try it with examples/client.py."""

import io
import itertools
import sys
import wave

from mcp_codec import REVISIONS, Batch, Connection, DecodeError
from mcp_codec import types as t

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


def question() -> t.CreateMessageRequestParams:
    picture = t.ImageContent(data=RED_PIXEL, mime_type="image/png")
    asked = t.SamplingMessage(role="user", content=[t.TextContent(text="What is this?"), picture])
    return t.CreateMessageRequestParams(messages=[asked], max_tokens=100)


def description(answer: object) -> t.CallToolResult:
    if not isinstance(answer, t.CreateMessageResult):
        return t.CallToolResult(content=[t.TextContent(text="No model answered.")], is_error=True)
    blocks = answer.content if isinstance(answer.content, list) else [answer.content]
    said = " ".join(block.text for block in blocks if isinstance(block, t.TextContent))
    return t.CallToolResult(content=[t.TextContent(text=f"The model says: {said}")])


def error(request: t.Request, code: int, message: str, data: object = None) -> t.ErrorResponse:
    return t.ErrorResponse(id=request.id, error=t.Error(code=code, message=message, data=data))


class Server:
    def __init__(self) -> None:
        # "content" gives an old client the nearest form of audio and links, rather than an error.
        self.connection = Connection("server", allow_loss="content")
        self.ids = itertools.count(1)
        self.waiting: dict[t.RequestId | None, t.RequestId] = {}  # a question's id: its call's

    def serve(self, line: bytes) -> None:
        received: t.Message | DecodeError
        try:
            received = self.connection.receive(line)
        except DecodeError as failure:
            received = failure
        items = received.items if isinstance(received, Batch) else [received]
        replies: list[t.Message] = []
        for item in items:
            if isinstance(item, t.CancelledNotification) and item.params:
                # The connection has closed that request, and would refuse its result.
                gone = item.params.request_id
                self.waiting = {ours: call for ours, call in self.waiting.items() if call != gone}
                replies = [r for r in replies if not (isinstance(r, t.Response) and r.id == gone)]
            elif reply := self.react(item):
                replies.append(reply)
        if isinstance(received, Batch):
            # Answers go back together, and our own requests cannot share their batch.
            answers = [reply for reply in replies if not isinstance(reply, t.Request)]
            replies = [reply for reply in replies if isinstance(reply, t.Request)]
            replies += [Batch(items=[*answers])] if answers else []
        for reply in replies:
            sys.stdout.buffer.write(self.connection.send(reply) + b"\n")
        sys.stdout.buffer.flush()

    def react(self, message: t.Message | DecodeError) -> t.Message | None:
        match message:
            case DecodeError() if response := message.to_response():
                return response
            case t.Response() | t.ErrorResponse() | DecodeError() if message.id in self.waiting:
                answer = message.result if isinstance(message, t.Response) else None
                return t.Response(id=self.waiting.pop(message.id), result=description(answer))
            case t.CallToolRequest(params=t.CallToolRequestParams(name="describe")):
                return self.describe(message)
            case t.Request(id=request_id) if request_id is not None:
                if result := self.answer(message):
                    return t.Response(id=request_id, result=result)
                if isinstance(message, t.CallToolRequest):
                    return error(message, t.ErrorCode.INVALID_PARAMS, "No such tool.")
                return error(message, t.ErrorCode.METHOD_NOT_FOUND, "No such method.")
        return None

    def answer(self, request: t.Request) -> t.BaseResult | None:
        match request:
            case t.InitializeRequest() if revision := self.connection.revision:
                return t.InitializeResult(
                    protocol_version=revision, capabilities=CAPABILITIES, server_info=INFO
                )
            case t.DiscoverRequest():
                return t.DiscoverResult(
                    supported_versions=list(REVISIONS),
                    capabilities=CAPABILITIES,
                    meta=t.ResultMetaObject(server_info=INFO),
                )
            case t.PingRequest():
                return t.EmptyResult()
            case t.ListToolsRequest():
                return t.ListToolsResult(tools=TOOLS)
            case t.CallToolRequest(params=t.CallToolRequestParams(name="beep")):
                return beep()
            case t.CallToolRequest(params=t.CallToolRequestParams(name="forecast")):
                return forecast()
        return None

    def describe(self, call: t.CallToolRequest) -> t.Message:
        """Sampling is a request of our own, or a result that makes the client call again."""
        by_result = self.connection.supports(t.InputRequiredResult)
        if call.params.input_responses is not None:
            answer = call.params.input_responses.get("picture")
            return t.Response(id=call.id, result=description(answer))
        if not self.connection.supports(t.CreateMessageRequest):
            if not by_result:
                return t.Response(id=call.id, result=description(None))
            code = t.ErrorCode.MISSING_REQUIRED_CLIENT_CAPABILITY
            return error(call, code, "Needs sampling.", {"requiredCapabilities": {"sampling": {}}})
        if by_result:
            asked: t.InputRequests = {"picture": t.CreateMessageRequest(params=question())}
            return t.Response(id=call.id, result=t.InputRequiredResult(input_requests=asked))
        request = t.CreateMessageRequest(id=next(self.ids), params=question())
        self.waiting[request.id] = call.id
        return request


if __name__ == "__main__":
    server = Server()
    for line in sys.stdin.buffer:
        if line.strip():
            server.serve(line)
