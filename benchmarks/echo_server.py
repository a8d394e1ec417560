"""A stdio server of the revision in its argument that does next to nothing, so a proxy's cost shows.

The tool `echo` returns its text. The tool `ask` first asks the client for its roots.
"""

import json
import sys
from typing import Any

REVISION, HAS_HANDSHAKE = sys.argv[1], sys.argv[2] == "handshake"
TOOLS = [{"name": name, "inputSchema": {"type": "object"}} for name in ("echo", "ask")]
ROOTS = {"method": "roots/list"}


def send(**members: object) -> None:
    print(json.dumps({"jsonrpc": "2.0", **members}), flush=True)


def result(method: str, params: Any, identifier: object) -> dict[str, Any] | None:
    hints = {} if HAS_HANDSHAKE else {"ttlMs": 0, "cacheScope": "private"}
    offered: dict[str, Any] = {"capabilities": {"tools": {}}}
    match method, HAS_HANDSHAKE:
        case "initialize", True:
            info = {"name": "echo", "version": "1"}
            return offered | {"protocolVersion": REVISION, "serverInfo": info}
        case "server/discover", False:
            return offered | {"supportedVersions": [REVISION], **hints}
        case "tools/list", _:
            return {"tools": TOOLS, **hints}
        case "tools/call", _:
            if params["name"] == "ask" and HAS_HANDSHAKE:
                send(id=identifier, **ROOTS)
                sys.stdin.readline()
            elif params["name"] == "ask" and "inputResponses" not in params:
                return {"resultType": "input_required", "inputRequests": {"roots": ROOTS}}
            return {"content": [{"type": "text", "text": params["arguments"]["text"]}]}
    return None


for line in sys.stdin:
    frame = json.loads(line)
    if "id" not in frame:
        continue
    if (answer := result(frame["method"], frame.get("params"), frame["id"])) is None:
        send(id=frame["id"], error={"code": -32601, "message": "No such method."})
    else:
        send(
            id=frame["id"], result=answer if HAS_HANDSHAKE else {"resultType": "complete"} | answer
        )
