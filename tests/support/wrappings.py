"""Writes frames as the logs that people have."""

import json
import shlex
from typing import NamedTuple


class Post(NamedTuple):
    headers: dict
    sent: dict
    status: int
    got: list
    issues: str | None = None  # a session's id

    def response_headers(self):
        media_type = "text/event-stream" if len(self.got) > 1 else "application/json"
        return {"Content-Type": media_type} | (
            {"Mcp-Session-Id": self.issues} if self.issues else {}
        )

    def body(self):
        if len(self.got) > 1:
            return "".join(f"event: message\ndata: {json.dumps(frame)}\n\n" for frame in self.got)
        return "".join(map(json.dumps, self.got))


def as_har(posts, indent=2):
    def listed(headers):
        return [{"name": name, "value": value} for name, value in headers.items()]

    def entry(post):
        sent = {"mimeType": "application/json", "text": json.dumps(post.sent)}
        got = {"mimeType": post.response_headers()["Content-Type"], "text": post.body()}
        return {
            "request": {"method": "POST", "headers": listed(post.headers), "postData": sent},
            "response": {
                "status": post.status,
                "headers": listed(post.response_headers()),
                "content": got,
            },
        }

    log = {"version": "1.2", "creator": {"name": "browser"}, "entries": list(map(entry, posts))}
    return json.dumps({"log": log}, indent=indent)


def as_http_text(posts, marks=("", "")):
    def head(mark, first, headers):
        lines = [first, *(f"{name}: {value}" for name, value in headers.items()), ""]
        return "".join(f"{mark}{line}\r\n" for line in lines)

    return "".join(
        f"{head(marks[0], 'POST /mcp HTTP/1.1', post.headers)}{json.dumps(post.sent)}\n"
        f"{head(marks[1], f'HTTP/1.1 {post.status} ', post.response_headers())}{post.body()}\n"
        for post in posts
    )


def as_curl(posts):
    return "* Connected to localhost\n" + as_http_text(posts, ("> ", "< "))


def as_http_records(posts):
    records = []
    for post in posts:
        records.append({"sender": "client", "headers": post.headers, "frame": post.sent})
        answer = {"sender": "server", "headers": post.response_headers(), "status": post.status}
        records += [answer | {"frame": frame} for frame in post.got]
    return "".join(json.dumps(record) + "\n" for record in records)


def posts_of(rows):
    """Each of the client's frames as a POST, with all that the server sent after it."""
    posts = []
    for sender, frame in rows:
        if sender == "client":
            posts.append(Post({}, frame, 200 if frame.keys() >= {"id", "method"} else 202, []))
        else:
            posts[-1].got.append(frame)
    return posts


def _time(rng):
    return f"2026-01-02T03:{rng.randrange(60):02}:{rng.randrange(60):02}.{rng.randrange(1000)}Z"


def _prefixed(prefix, text):
    return "".join(f"{prefix()}{line}\n" for line in text.split("\n"))


def _quoted(text, quote):
    return quote + text.replace("\\", "\\\\").replace(quote, "\\" + quote) + quote


def _event(text):
    return "event: message\nid: 1\n" + _prefixed(lambda: "data: ", text) + ": keep\n\n"


_SIDES = {"client": "editor -> server", "server": "server -> editor"}

# Each takes the sender, the frame as JSON text, and a source of randomness.
ONE_LINE = {
    "bare": lambda side, text, rng: f"{text}\n",
    "a host": lambda side, text, rng: f"{_time(rng)} [debug] [{_SIDES[side]}] {text}\n",
    "Claude Desktop": lambda side, text, rng: (
        f"{_time(rng)} [files] [info] Message from {side}: {text} {{ metadata: undefined }}\n"
    ),
    "colours": lambda side, text, rng: f"\x1b[2m{_time(rng)}\x1b[0m \x1b[32m{text}\x1b[0m\n",
    "logfmt": lambda side, text, rng: (
        f'time={_time(rng)} msg="it\'s traffic" data={json.dumps(text + chr(10))} n={len(text)}\n'
    ),
    "Rust": lambda side, text, rng: f"DEBUG io: Some({_quoted(text, chr(34))})\n",
    "Python text": lambda side, text, rng: f"DEBUG:demo:got {text!r}\n",
    "Python bytes": lambda side, text, rng: f"send: {(text + chr(10)).encode()!r}\n",
    "a Python dict": lambda side, text, rng: f"{ {'at': 1, 'body': text} }\n",
    "JavaScript": lambda side, text, rng: f"{{ line: {_quoted(text, '`')} }}\n",
    "a shell": lambda side, text, rng: f"$ echo {shlex.quote(text)} | demo\n",
    "a shell's double quotes": lambda side, text, rng: f"$ echo {_quoted(text, chr(34))} | demo\n",
    "CSV": lambda side, text, rng: f'{_time(rng)},"{text.replace(chr(34), chr(34) * 2)}",7\n',
    "Docker": lambda side, text, rng: json.dumps({"log": text + "\n", "time": _time(rng)}) + "\n",
    "a record in a record": lambda side, text, rng: (
        json.dumps({"log": json.dumps({"msg": f"Message from {side}: {text}"})}) + "\n"
    ),
    "an event": lambda side, text, rng: _event(text),
    "a quoted event": lambda side, text, rng: f"chunk={_event(text).encode()!r}\n",
}
PRETTY = {
    "bare": ONE_LINE["bare"],
    "a host": ONE_LINE["a host"],
    "logfmt": ONE_LINE["logfmt"],
    "an event": ONE_LINE["an event"],
    "Markdown": lambda side, text, rng: f"The {side} sent:\n\n```json\n{text}\n```\n",
    "a quotation": lambda side, text, rng: _prefixed(lambda: "> ", text),
    "a container": lambda side, text, rng: _prefixed(lambda: "demo-1  | ", text),
    "times": lambda side, text, rng: _prefixed(lambda: f"{_time(rng)} INFO ", text),
    "syslog": lambda side, text, rng: _prefixed(
        lambda: f"Jan  2 {_time(rng)[11:19]} box demo[71]: ", text
    ),
    "a prefix and a title": lambda side, text, rng: (
        _prefixed(lambda: f"[{_time(rng)}] [app] ", f"Message from {side}: {text}")
    ),
}
