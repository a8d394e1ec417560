"""Builds small logs, and runs the checker on them."""

import io
import json

from mcp_codec._checker.log import Log
from mcp_codec._checker.log_check import Check

IOM = "io.modelcontextprotocol/"
MODERN = "2026-07-28"
INFO = {"name": "peer", "version": "1"}
TASK_CAPABILITIES = {"list": {}, "cancel": {}, "requests": {"tools": {"call": {}}}}
SERVER = {
    "tools": {"listChanged": True},
    "prompts": {},
    "resources": {"subscribe": True},
    "logging": {},
}


def request(identifier, method, sender="client", **params):
    frame = {"jsonrpc": "2.0", "id": identifier, "method": method}
    return sender, frame | ({"params": params} if params else {})


def notify(name, sender="server", **params):
    frame = {"jsonrpc": "2.0", "method": f"notifications/{name}"}
    return sender, frame | ({"params": params} if params else {})


def result(identifier, sender="server", **members):
    return sender, {"jsonrpc": "2.0", "id": identifier, "result": members}


def error(identifier, code, sender="server", **members):
    body = {"code": code, "message": "no", **members}
    return sender, {"jsonrpc": "2.0", "id": identifier, "error": body}


def handshake(revision, client=None, server=SERVER):
    """Lines 1 to 3."""
    client = {"sampling": {}, "roots": {}} if client is None else client
    return [
        request(0, "initialize", protocolVersion=revision, capabilities=client, clientInfo=INFO),
        result(0, protocolVersion=revision, capabilities=server, serverInfo=INFO),
        notify("initialized", "client"),
    ]


def ask(identifier, method, declares=None, meta=None, **params):
    """A request of the revision without a handshake."""
    own = {f"{IOM}protocolVersion": MODERN, f"{IOM}clientCapabilities": declares or {}}
    return request(identifier, method, _meta=own | (meta or {}), **params)


def done(identifier, **members):
    return result(identifier, resultType="complete", **members)


def records(rows):
    return "".join(json.dumps({"sender": side, "frame": frame}) + "\n" for side, frame in rows)


def bare(rows):
    return "".join(json.dumps(frame) + "\n" for _, frame in rows)


def run(text, revision=None):
    """The finished check, and its findings."""
    check = Check(Log(io.StringIO(text, newline=None)), revision)
    return check, list(check)


def found(text, revision=None):
    """Each finding as "<line> <severity> <code> <path>"."""
    findings = run(text, revision)[1]
    return [f"{f.line} {f.severity} {f.code} {f.path}".rstrip() for f in findings]
