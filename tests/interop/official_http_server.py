"""Serves two tools over HTTP with the official Python SDK, on a free port of 127.0.0.1.

It runs in that SDK's environment, on any of the pinned releases, and prints its URL. The argument
`json` asks for JSON bodies and no sessions.
"""

import socket
import sys

import uvicorn

options = dict.fromkeys(["json_response", "stateless_http"], "json" in sys.argv)
try:
    from mcp.server.mcpserver import Context, MCPServer

    server = MCPServer("official")
except ImportError:
    from mcp.server.fastmcp import Context, FastMCP

    server, options = FastMCP("official", **options), {}


@server.tool()
def größe(text: str) -> str:
    return text.upper()


@server.tool()
async def count(context: Context) -> str:
    await context.report_progress(1, 2)
    return "Counted."


listener = socket.create_server(("127.0.0.1", 0))
app = server.streamable_http_app(**options)
# The oldest release mounts its endpoint, and so redirects a path that has no final slash.
path = "/mcp/" if hasattr(app.routes[0], "routes") else "/mcp"
print(f"http://127.0.0.1:{listener.getsockname()[1]}{path}", flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
