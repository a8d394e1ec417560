"""An MCP server on Streamable HTTP, for every revision that has that transport.

python examples/http_server.py --port 8000

Its tools are written for the newest revision alone. An older client gets a session with a `Bridge`.
"""

import argparse
import asyncio
import logging
import socket
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import uvicorn
from msgspec.structs import replace
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from mcp_codec import Connection, DecodeError, EncodeError, Limits, http
from mcp_codec import types as t
from mcp_codec.bridge import Bridge, Frame

INFO = t.Implementation(name="example-http-server", version="1.0.0")
LIMITS = Limits(max_bytes=4 << 20, max_open_requests=100)


@dataclass(eq=False)
class Call:
    """A request that is being answered."""

    server: "Server"
    request: t.Request
    connection: Connection
    send: Callable[[bytes], None]

    def publish(self, notification: t.Notification) -> None:
        for frame in self.connection.publish(notification, about=self.request.id):
            self.send(frame)


@dataclass
class Server:
    """The endpoint, as an ASGI application. Times are in seconds."""

    answer: Callable[[Call], Awaitable[t.BaseResult | t.Error]]
    tools: list[t.Tool]
    capabilities: t.ServerCapabilities
    revisions: Sequence[str] = http.REVISIONS
    most_sessions: int = 1000
    expiry: float = 600  # A session that is not used for so long ends.
    quiet: float = 15  # A stream gets a keep-alive after so long.
    poll: bool = False  # Whether a quiet call's client should rather come back, if it can.
    sessions: dict[str, "Session"] = field(default_factory=dict)
    listeners: set[Call] = field(default_factory=set)

    def __post_init__(self) -> None:
        tools = http.ToolHeaders(self.tools)
        self.endpoint = http.Endpoint(revisions=self.revisions, tools=tools, limits=LIMITS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            body = await self.read_body(request)
            route = self.endpoint.route(request.method, request.headers, body, self.sessions)
            if route.kind == "alone":
                outbox = http.Outbox(route, limits=LIMITS)
                reply = outbox.accept(route)
                write = partial(outbox.write, about=next(iter(route.request_ids), None))
                work = asyncio.create_task(self.run(body, route.revision, write))
                try:
                    await self.respond(reply, request, send)
                finally:
                    work.cancel()  # Without a session, hanging up is how a client cancels.
            else:
                session = self.sessions.get(route.session_id or "") or Session(self, route)
                await self.respond(session.take(route, body), request, send, session.touch)
                if route.kind == "delete" or session.revision is None:
                    session.end()
        except http.HttpError as refusal:
            await Response(refusal.body, refusal.status, refusal.headers)(scope, receive, send)
        except ClientDisconnect:
            pass

    async def read_body(self, request: Request) -> bytes:
        self.endpoint.screen(request.headers)
        body = bytearray()
        try:
            async with asyncio.timeout(self.expiry):
                async for chunk in request.stream():
                    self.endpoint.screen(request.headers, len(body) + len(chunk))
                    body += chunk
        except TimeoutError:
            raise http.HttpError("The body took too long.", status=408) from None
        return bytes(body)

    async def respond(
        self,
        reply: http.Reply,
        request: Request,
        send: Send,
        alive: Callable[[], None] = lambda: None,
    ) -> None:
        """Send a reply as it grows, until it ends or the client hangs up."""
        ready = asyncio.Event()
        reply.on_ready = ready.set

        async def news() -> None:
            alive()
            try:
                await asyncio.wait_for(ready.wait(), self.quiet)
            except TimeoutError:
                if self.poll and request.method == "POST":
                    reply.release()
                reply.keep_alive()

        hangup = asyncio.ensure_future(request.receive())
        hangup.add_done_callback(lambda _: reply.close())
        try:
            while reply.status is None:
                await news()
            headers = [(name.encode(), value.encode()) for name, value in reply.headers.items()]
            await send({"type": "http.response.start", "status": reply.status, "headers": headers})
            while True:
                ready.clear()
                more = not reply.ended
                await send({"type": "http.response.body", "body": reply.read(), "more_body": more})
                if not more:
                    return
                await news()
        finally:
            hangup.cancel()

    async def run(self, frame: bytes, revision: str | None, send: Callable[[bytes], None]) -> None:
        """Answer one request. It says all that matters itself, so it gets a connection of its own."""
        connection = Connection(
            "server",
            revisions=[revision or self.revisions[-1]],
            extensions=self.capabilities.extensions or (),
        )
        try:
            request = connection.receive(frame)
            if isinstance(request, t.Request):
                send(connection.send(await self.response(Call(self, request, connection, send))))
        except (DecodeError, EncodeError) as error:
            if response := error.to_response():
                send(connection.send(response))

    async def response(self, call: Call) -> t.Response | t.ErrorResponse:
        try:
            outcome = await self.outcome(call)
            if not isinstance(outcome, t.Error):
                meta = getattr(outcome, "meta", None) or t.ResultMetaObject(server_info=INFO)
                return call.request.respond(replace(outcome, meta=meta))
        except Exception:
            logging.exception("%r failed", call.request.method)
            outcome = t.Error(code=t.ErrorCode.INTERNAL_ERROR, message="The handler failed.")
        return t.ErrorResponse(id=call.request.id, error=outcome)

    async def outcome(self, call: Call) -> t.BaseResult | t.Error:
        match call.request:
            case t.DiscoverRequest():
                return t.DiscoverResult(
                    supported_versions=list(self.revisions), capabilities=self.capabilities
                )
            case t.ListToolsRequest():
                return t.ListToolsResult(tools=self.tools)
            case t.SubscriptionsListenRequest(id=listen_id):
                call.send(call.connection.acknowledge(listen_id, capabilities=self.capabilities))
                self.listeners.add(call)
                try:
                    await asyncio.Future()  # Only a cancellation ends it.
                finally:
                    self.listeners.remove(call)
        return await self.answer(call)

    def announce(self, notice: t.Notification) -> None:
        """Tell each client that has asked for such a notice."""
        for call in list(self.listeners):
            for frame in call.connection.publish(notice):
                call.send(frame)


class Session(http.Outbox):
    """A client of a revision with a handshake. To the server it looks like one of the newest."""

    def __init__(self, server: Server, route: http.Route) -> None:
        if len(server.sessions) >= server.most_sessions:
            raise http.HttpError("Too many sessions.", status=503, headers={"retry-after": "60"})
        super().__init__(route, limits=LIMITS)
        self.server = server
        self.bridge = Bridge(
            client_revisions=server.revisions, server_revisions=server.revisions[-1:], limits=LIMITS
        )
        self.running: dict[t.RequestId | None, asyncio.Task[None]] = {}
        self.expires = time.monotonic() + server.expiry
        self.timer = asyncio.get_running_loop().call_later(server.expiry, self.tick)
        server.sessions[str(self.session_id)] = self

    def take(self, route: http.Route, body: bytes) -> http.Reply:
        reply = self.accept(route)
        if route.kind in ("open", "post"):
            self.touch()
            self.deliver(self.bridge.from_client(body, time.monotonic()))
        return reply

    def deliver(self, frames: list[Frame]) -> None:
        for frame in frames:
            if frame.to == "client":
                self.write(frame.data, about=frame.about)
            elif frame.about in self.running:  # The only other frame about it is a cancellation.
                self.running[frame.about].cancel()
            else:
                self.start(frame)
        self.timer.cancel()
        if self.session_id in self.server.sessions:
            wait = min(self.expires, self.bridge.deadline or self.expires) - time.monotonic()
            self.timer = asyncio.get_running_loop().call_later(wait, self.tick)

    def start(self, request: Frame) -> None:
        def send(data: bytes) -> None:
            self.deliver(self.bridge.from_server(data, time.monotonic(), about=request.about))

        work = asyncio.create_task(self.server.run(request.data, None, send))
        work.add_done_callback(lambda _: self.running.pop(request.about))
        self.running[request.about] = work

    def touch(self) -> None:
        self.expires = time.monotonic() + self.server.expiry

    def tick(self) -> None:
        if (now := time.monotonic()) < self.expires:
            self.deliver(self.bridge.tick(now))
        else:
            self.end()

    def end(self) -> None:
        if self.server.sessions.pop(str(self.session_id), None):
            self.deliver(self.bridge.close("the session has ended"))
            self.close()


def serve(server: Server, port: int) -> None:
    """Listen on loopback alone: `Endpoint` lets in no other host name unless it is told to."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        sys.exit(f"error: cannot listen on port {port}: {error}")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/mcp", flush=True)
    app = Starlette(routes=[Route("/mcp", server)])
    config = uvicorn.Config(
        app, log_level="warning", limit_concurrency=2000, timeout_graceful_shutdown=1
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


TOOLS = [
    t.Tool(
        name="shout",
        description="Repeats a text in capitals. A proxy can see the text in a header.",
        input_schema={
            "type": "object",
            "properties": {"text": {"type": "string", "x-mcp-header": "Text"}},
        },
    ),
    t.Tool(name="count", description="Reports progress.", input_schema={"type": "object"}),
    t.Tool(name="greet", description="Asks for your name.", input_schema={"type": "object"}),
]
CAPABILITIES = t.ServerCapabilities(tools=t.ToolsCapability())


async def answer(call: Call) -> t.BaseResult | t.Error:
    if not isinstance(call.request, t.CallToolRequest):
        return t.Error(code=t.ErrorCode.METHOD_NOT_FOUND, message="No such method.")
    params = call.request.params
    match params.name, (params.input_responses or {}).get("name"):
        case "shout", _:
            said = str((params.arguments or {}).get("text", "")).upper()
        case "count", _:
            for step in 1, 2, 3:
                report = t.ProgressNotificationParams(progress_token=0, progress=step, total=3)
                call.publish(t.ProgressNotification(params=report))
                await asyncio.sleep(0.01)
            said = "Counted to 3."
        case "greet", t.ElicitResult(content=content):
            said = f"Hello, {(content or {}).get('name', 'stranger')}!"
        case "greet", _:
            form = t.RequestedSchema(properties={"name": t.StringSchema(default="Ada")})
            question = t.ElicitRequestFormParams(message="Who are you?", requested_schema=form)
            return t.InputRequiredResult(input_requests={"name": t.ElicitRequest(params=question)})
        case _:
            return t.Error(code=t.ErrorCode.INVALID_PARAMS, message="No such tool.")
    return t.CallToolResult(content=[t.TextContent(text=said)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Serve three tools on 127.0.0.1.")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any that is free")
    serve(Server(answer, TOOLS, CAPABILITIES), parser.parse_args().port)
