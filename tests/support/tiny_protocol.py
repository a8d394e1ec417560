"""A protocol of one request and one notification, for tests that edit a schema or a repository."""

import json
import subprocess

STRING = {"type": "string"}
INTEGER = {"type": "integer"}


def ref(name):
    return {"$ref": f"#/$defs/{name}"}


def one_of(*names):
    return {"anyOf": [ref(name) for name in names]}


def constant(value):
    return {"type": "string", "const": value}


def record(required=None, optional=None):
    properties = {**(required or {}), **(optional or {})}
    return {"type": "object", "properties": properties, "required": list(required or {})}


def definitions(**replaced):
    """The protocol's definitions. One that is given as `None` is left out."""
    frame = {"jsonrpc": constant("2.0")}
    call = {**frame, "method": STRING}
    params = {"params": {"type": "object"}}
    error = record({"code": INTEGER, "message": STRING}, {"data": {}})
    found = {
        "JSONRPCMessage": one_of(
            "JSONRPCRequest", "JSONRPCNotification", "JSONRPCResponse", "JSONRPCError"
        ),
        "JSONRPCRequest": record({**call, "id": ref("RequestId")}, params),
        "JSONRPCNotification": record(call, params),
        "JSONRPCResponse": record({**frame, "id": ref("RequestId"), "result": ref("Result")}),
        "JSONRPCError": record({**frame, "id": ref("RequestId"), "error": error}),
        "RequestId": {"type": ["string", "integer"]},
        "Result": record(optional={"_meta": {"type": "object"}}),
        "ClientRequest": one_of("DrawRequest"),
        "ServerNotification": one_of("DriedNotification"),
        "DrawRequest": record({"method": constant("draw"), "params": record({"pen": ref("Pen")})}),
        "DrawResult": record({"figures": {"type": "array", "items": one_of("Dot", "Line")}}),
        "DriedNotification": record({"method": constant("dried")}),
        "Pen": record({"name": STRING}, {"width": INTEGER}),
        "Dot": record({"type": constant("dot"), "x": INTEGER}),
        "Line": record({"type": constant("line"), "length": INTEGER}),
    }
    return {name: node for name, node in (found | replaced).items() if node is not None}


def write_schema(path, **replaced):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"$defs": definitions(**replaced)}, indent=2) + "\n")
    return path


def git(folder, *arguments):
    settings = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    command = ["git", "-C", folder, *settings, "-c", "commit.gpgsign=false", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def commit_all(folder):
    """Commit everything in `folder`, which becomes a repository if it is none; give the commit."""
    if not (folder / ".git").exists():
        git(folder, "init", "--initial-branch=main")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message=change")
    return git(folder, "rev-parse", "HEAD")


def contents(folder):
    """Every file under `folder`, by relative path."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in files
        if "__pycache__" not in path.parts
    }
