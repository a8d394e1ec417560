"""Logs as people paste them: terminal sessions, excerpts, and frames that are shown twice."""

import json

import pytest
from support.logs import MODERN, ask, bare, done, error, found, handshake, records, request, result

V3 = "2025-06-18"
OPENING = OFFER, ANSWER, READY = handshake(V3)
LIST, LISTED = request(1, "tools/list"), result(1, tools=[])
ACCEPT = "Accept: application/json, text/event-stream"
SESSION = ["Mcp-Session-Id: s", f"MCP-Protocol-Version: {V3}"]


def codes(text):
    return [" ".join(finding.split()[1:3]) for finding in found(text)]


def prefixed(prefix, rows):
    return "".join(f"{prefix.format(side)} {json.dumps(frame)}\n" for side, frame in rows)


def curl(sent, got=None, headers=SESSION, status=200, before=""):
    """`curl -v` shows the body only in the command, and all the headers only after it."""
    lines = [f"$ curl -v $URL -H \"$HEADERS\" -d '{json.dumps(sent[1])}'"] if sent else []
    lines += [f"* Connected{before}", "> POST /mcp HTTP/2", *(f"> {h}" for h in [ACCEPT, *headers])]
    lines += [">", "} [9 bytes data]", f"< HTTP/2 {status}", "< mcp-session-id: s", "<"]
    return "\n".join([*lines, json.dumps(got[1]) if got else "", ""])


BEGUN = curl(OFFER, ANSWER, []) + curl(READY, status=202)
TUNNEL = "\n> CONNECT h:443 HTTP/1.1\n>\n< HTTP/1.1 200 Connection established\n<"
CALL = ask(1, "tools/call", meta={"progressToken": 1}, name="t")
NEW = [f"MCP-Protocol-Version: {MODERN}", "Mcp-Method: tools/call"]


def body_first(row, method):
    return f"curl $URL -d '{json.dumps(row[1])}' \\\n  -H 'Mcp-Method: {method}'\n"


def with_headers(rows):
    headers = {"Mcp-Session-Id": "s"}
    return "".join(
        json.dumps({"sender": s, "headers": headers, "frame": f}) + "\n" for s, f in rows
    )


def shown(rows):
    return prefixed("Message from {}:", rows)


ROOTS = [request(0, "roots/list", "server"), result(0, "client", roots=[])]
IMAGE = {"type": "image", "mimeType": "image/png", "data": "<base64 here>"}

# fmt: off
CASES = {
    "curl": (BEGUN + curl(LIST, LISTED), []),
    "curl without the version": (BEGUN + curl(LIST, LISTED, SESSION[:1]), ["error http-header"]),
    "curl without the name": (curl(CALL, done(1, content=[]), NEW), ["error http-header"]),
    "curl with 200 for a notification": (curl(OFFER, ANSWER, []) + curl(READY), ["error http-status"]),
    "curl again after 401": (BEGUN + curl(LIST, status=401) + curl(LIST, LISTED), []),
    "curl after a redirect": (BEGUN + curl(LIST, status=307) + curl(None, LISTED), []),
    "curl through a proxy": (curl(OFFER, ANSWER, []) + curl(READY, status=202, before=TUNNEL), []),
    "curl without its command": (BEGUN + curl(None, LISTED), ["warning stray-response"]),
    "headers after the body": (body_first(CALL, "tools/call") + body_first(ask(2, "tools/list"), "tools/list"), []),
    "a wrong header after the body": (body_first(CALL, "tools/list"), ["error http-header"]),
    "a request again, with one answer": (records([*OPENING, LIST, LIST, LISTED]), ["warning id-reused"]),
    "a request again, with two answers": (records([*OPENING, LIST, LIST, LISTED, LISTED]), ["error id-reused"]),
    "a request again, with no answer": (records([*OPENING, LIST, LIST]), ["error id-reused"]),
    "another request with the id": (records([*OPENING, LIST, request(1, "ping"), LISTED]), ["error id-reused"]),
    "a request with a token again": (records([CALL, CALL, done(1, content=[])]), ["warning id-reused"]),
    "a request again over HTTP": (with_headers([*OPENING, LIST, LIST]), ["warning id-reused"]),
    "a request again after a line about 401": (shown([*OPENING, LIST]) + "got HTTP 401\n" + shown([LIST]), ["warning id-reused"]),
    "a request again after an error without an id": (records([*OPENING, LIST, error(None, -32001), LIST, LISTED]), ["warning null-id"]),
    "an answer again over HTTP": (with_headers([*OPENING, *ROOTS, ROOTS[1]]), ["warning stray-response"]),
    "an earlier connection goes on": (bare([*OPENING, *OPENING, LIST, LISTED, LIST, LISTED]), ["warning id-reused"]),
    "an earlier connection is past that id": (bare([*OPENING, LIST, LISTED, *OPENING, LIST, LISTED, LIST]), ["error id-reused"]),
    "a process for each frame": (f"echo '{json.dumps(OFFER[1])}' | demo\n{bare([ANSWER])}echo '{json.dumps(request(0, 'tools/list')[1])}' | demo", ["warning id-reused", "warning lifecycle"]),
    "a ping while the handshake after new requests is open": (records([CALL, OFFER, request(0, "ping", "server")]), []),
    "an excerpt": (shown(OPENING) + "[...]\n" + shown([LISTED]), ["warning stray-response"]),
    "no excerpt": (shown(OPENING) + "Loading...\n" + shown([LISTED]), ["error stray-response"]),
    "an answer that a message quotes": (bare([*OPENING, LIST, LISTED]) + prefixed("Got", [LISTED]), []),
    "lines cut to one width": ("".join(line[:70] + "\n" for line in bare(OPENING).splitlines()), ["warning cut-off"] * 2),
    "a placeholder": (bare([result(1, content=[IMAGE])]), ["warning base64"]),
    "an inspector's history": ('{"method": "tools/list", "params": {}}', ["warning schema"] * 2),
    "PowerShell": ('$b = "' + json.dumps(request(1, "tools/call")[1]).replace('"', '`"') + '"', ["error schema"]),
}
# fmt: on


@pytest.mark.parametrize("name", CASES)
def test_a_pasted_log_gives_errors_only_for_what_it_proves(name):
    text, expected = CASES[name]
    assert codes(text) == expected
