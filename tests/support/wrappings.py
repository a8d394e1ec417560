"""Writes frames as the logs that people have."""

import json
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
