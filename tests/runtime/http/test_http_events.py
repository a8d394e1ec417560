"""Server-sent events: the reader against the WHATWG standard, and the writer against the reader."""

import random

import pytest

from mcp_codec import EncodeError, LimitError, Limits
from mcp_codec.http import KEEP_ALIVE, Event, EventReader, write_event

STREAMS = {
    "one event": (b"data: a\n\n", [Event("a")]),
    "CRLF": (b"data: a\r\ndata: b\r\n\r\n", [Event("a\nb")]),
    "CR": (b"data: a\rdata: b\r\r", [Event("a\nb")]),
    "mixed line ends": (b"data: a\r\n\ndata: b\n\r", [Event("a"), Event("b")]),
    "one space goes": (b"data:a\ndata:  b \n\n", [Event("a\n b ")]),
    "no colon": (b"data\n\ndata\ndata\n\n", [Event(""), Event("\n")]),
    "colons in the value": (b"data: a: b\n\n", [Event("a: b")]),
    "comments": (b": hi\ndata: a\n:\ndata: b\n\n" + KEEP_ALIVE, [Event("a\nb")]),
    "unknown fields": (b"Data: x\ndata : x\n data: x\nx-trace: 1\ndata: a\n\n", [Event("a")]),
    "a type lasts one event": (b"event: t\ndata: a\n\ndata: b\n\n", [Event("a", "t"), Event("b")]),
    "a type without data": (b"event: t\n\ndata: a\n\n", [Event("a")]),
    "an id lasts": (b"id: 1\n\ndata: a\n\nid\ndata: b\n\n", [Event("a", id="1"), Event("b")]),
    "an id with NUL": (b"id: 1\nid: 2\0\ndata: a\n\n", [Event("a", id="1")]),
    "unfinished": (b"data: a\n\ndata: b\n", [Event("a")]),
    "one BOM": (b"\xef\xbb\xbfdata: a\n\n\xef\xbb\xbfdata: b\n\n", [Event("a")]),
    "two BOMs": (b"\xef\xbb\xbf\xef\xbb\xbfdata: a\n\n", []),
    "UTF-8": ("data: 世\u2028界\x85\x0b\x0c\n\n".encode(), [Event("世\u2028界\x85\x0b\x0c")]),
    "not UTF-8": (b"data: a\xffb\xe4\n\n", [Event("a\ufffdb\ufffd")]),
}


def pieces(stream, size):
    return [stream[start : start + size] for start in range(0, len(stream), size)]


def read(chunks, reader=None):
    reader, found = reader or EventReader(), []
    for chunk in chunks:
        while True:
            try:
                found.extend(reader.feed(chunk))
                break
            except LimitError:
                found.append("too large")
                chunk = b""
    return found


@pytest.mark.parametrize(("stream", "expected"), STREAMS.values(), ids=STREAMS)
def test_a_stream_reads_the_same_wherever_it_is_cut(stream, expected):
    assert read(pieces(stream, 1)) == expected
    for cut in range(len(stream)):
        assert read([stream[:cut], b"", stream[cut:]]) == expected


@pytest.mark.parametrize(
    ("value", "expected"),
    [(b"500", 500), (b"007", 7), (b"-1", 9), (b"1.5", 9), (b"", 9), (b"5 ", 9), (b"1" * 5000, 9)],
    ids=lambda value: str(value)[:9],
)
def test_retry_takes_only_digits(value, expected):
    reader = EventReader()
    assert read([b"retry: 9\nretry: " + value + b"\n"], reader) == []
    assert reader.retry == expected


def test_a_resumed_stream_forgets_the_unfinished_event_and_its_id():
    reader = EventReader()
    assert read([b"id: 1\nretry: 5\ndata:\n\nid: 2\ndata: ha"], reader) == [Event("", id="1")]
    reader.restart()
    assert (reader.last_event_id, reader.retry) == ("1", 5)
    assert read([b"\xef\xbb\xbfdata: whole\n\n"], reader) == [Event("whole", id="1")]


@pytest.mark.parametrize(
    ("event", "expected"), [(Event("{}"), True), (Event(""), False), (Event("/x", "other"), False)]
)
def test_which_events_are_frames(event, expected):
    assert event.is_frame is expected


@pytest.mark.parametrize("size", [1, 7, 1000])
@pytest.mark.parametrize(
    ("middle", "expected"),
    [
        (b"data: 0123456789\n", Event("0123456789")),
        (b"data: 01234\ndata: 6789\n", Event("01234\n6789")),
        (b"data:01234567890\n", "too large"),
        (b"data: 01234\ndata: 67890\ndata: x\n", "too large"),
        (b"data\n" * 50, "too large"),
        (b"data: " + b"data: x" * 50 + b"\ndata: x\n", "too large"),
        (b"id: " + b"1" * 50 + b"\n", "too large"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_event_past_the_limit_spoils_no_other(middle, expected, size):
    stream = b"data: a\n\n" + middle + b"\ndata: b\n\n"
    found = read(pieces(stream, size), EventReader(limits=Limits(max_bytes=10)))
    assert found == [Event("a"), expected, Event("b")]


def test_an_endless_line_is_refused_before_it_ends():
    reader = EventReader(limits=Limits(max_bytes=10))
    with pytest.raises(LimitError, match="10 bytes") as caught:
        list(reader.feed(b"data: " + b"x" * 11))
    assert caught.value.to_response() is None


@pytest.mark.parametrize(
    ("data", "fields", "expected"),
    [
        (b"{}", {}, b"data: {}\n\n"),
        (b"", {"id": "7", "retry": 500}, b"id: 7\nretry: 500\ndata: \n\n"),
        (b"/x", {"type": "endpoint"}, b"event: endpoint\ndata: /x\n\n"),
        (b"a\r\n\nid: 1\r", {}, b"data: a\ndata: \ndata: id: 1\ndata: \n\n"),
    ],
)
def test_writing(data, fields, expected):
    assert write_event(data, **fields) == expected


@pytest.mark.parametrize(
    "fields",
    [
        {"id": "a\nb"},
        {"id": "a\0"},
        {"id": "\ud800"},
        {"type": "a\r"},
        {"retry": -1},
        {"retry": 0.5},
    ],
    ids=ascii,
)
def test_a_field_that_would_not_read_back_is_refused(fields):
    with pytest.raises(EncodeError):
        write_event(b"{}", **fields)


def test_what_is_written_reads_back():
    rng = random.Random(1)
    texts = ["".join(rng.choices(["\n", " ", ":", "data", "é"], k=n % 9)) for n in range(300)]
    stream = b"".join(write_event(text.encode()) for text in texts)
    assert [event.data for event in read(pieces(stream, 5))] == texts
