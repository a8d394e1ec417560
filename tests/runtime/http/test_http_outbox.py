"""Which response carries each of a server's frames, and what a client can resume."""

import random
import re

import pytest

from mcp_codec import Limits
from mcp_codec.http import EventReader, HttpError, Outbox, Route

NOTICE = b'{"method":"n"}'
JSON, STREAM = "application/json", "text/event-stream"


def answer(id):
    return b'{"id":%d,"result":{}}' % id


def session(revision="2025-06-18", **options):
    route = Route("open", None, None, (0,))
    outbox = Outbox(route, **options)
    outbox.accept(route)
    outbox.write(b'{"id":0,"result":{"protocolVersion":"%s"}}' % revision.encode())
    return outbox


def alone(**options):
    route = Route("alone", "2026-07-28", None, (1,))
    outbox = Outbox(route, **options)
    return outbox, outbox.accept(route)


def post(outbox, *ids, cancelled=()):
    return outbox.accept(Route("post", outbox.revision, outbox.session_id, ids, cancelled))


def get(outbox, last=None):
    return outbox.accept(Route("get", outbox.revision, outbox.session_id, last_event_id=last))


def state(reply):
    return reply.status, reply.headers.get("content-type"), reply.read(), reply.ended


@pytest.mark.parametrize(
    ("frame", "status"), [(answer(1), 200), (b'{"id":1,"error":{"code":-32601}}', 404)]
)
def test_an_answer_that_comes_first_is_json_with_its_status(frame, status):
    outbox, reply = alone()
    assert state(reply) == (None, None, b"", False)
    outbox.write(frame)
    assert state(reply) == (status, JSON, frame, True)
    assert list(reply.headers) == ["content-type"]


def test_any_other_frame_starts_a_stream_that_the_answer_ends():
    outbox, reply = alone()
    calls = []
    reply.on_ready = lambda: calls.append(reply.ended)
    outbox.write(NOTICE, about=1)
    reply.release()
    reply.keep_alive()
    assert state(reply) == (200, STREAM, b'data: {"method":"n"}\n\n:\n\n', False)
    outbox.write(answer(1))
    assert state(reply) == (200, STREAM, b'data: {"id":1,"result":{}}\n\n', True)
    assert (reply.headers["x-accel-buffering"], calls[0], calls[-1]) == ("no", False, True)


def test_a_handshake_issues_a_session_only_if_it_succeeds():
    route = Route("open", None, None, (0,))
    good, bad = Outbox(route), Outbox(route)
    agreed, refused = good.accept(route), bad.accept(route)
    good.write(b'{"id":0,"result":{"protocolVersion":"2025-03-26"}}')
    bad.write(b'{"id":0,"error":{"code":-32602}}')
    assert re.fullmatch("[!-~]{32}", good.session_id) and good.session_id != bad.session_id
    assert (good.revision, agreed.headers["mcp-session-id"]) == ("2025-03-26", good.session_id)
    assert (bad.revision, refused.status, refused.headers) == (None, 200, {"content-type": JSON})


def test_a_post_with_no_request_is_accepted():
    assert state(post(session())) == (202, None, b"", True)


def test_each_frame_goes_on_one_stream():
    outbox = session()
    outbox.write(b'{"method":"early"}')
    first, second, unrelated = post(outbox, 1), post(outbox, 2), get(outbox)
    outbox.write(b'{"id":1,"method":"ask"}', about=2)
    outbox.write(answer(1), about=2)
    outbox.write(NOTICE, about=1)
    outbox.write(answer(9))
    assert state(first) == (200, JSON, answer(1), True)
    assert state(second) == (200, STREAM, b'id: 3-1\ndata: {"id":1,"method":"ask"}\n\n', False)
    events = b'id: 0-1\ndata: {"method":"early"}\n\nid: 0-2\ndata: {"method":"n"}\n\n'
    assert state(unrelated) == (200, STREAM, events, False)


def test_a_batch_ends_with_its_last_answer():
    outbox = session("2025-03-26")
    whole, apart = post(outbox, 1, 2), post(outbox, 3, 4)
    outbox.write(both := b'[{"id":null,"error":{}},%s,%s]' % (answer(1), answer(2)))
    outbox.write(answer(3))
    assert (state(whole), apart.ended) == ((200, JSON, both, True), False)
    outbox.write(answer(4))
    assert (apart.read().count(b"data:"), apart.ended) == (2, True)


def test_a_cancellation_ends_its_requests_stream():
    outbox = session()
    reply = post(outbox, 1)
    post(outbox, cancelled=(1, 5))
    outbox.write(answer(1))
    assert state(reply) == (200, STREAM, b"", True)


def test_the_id_of_an_open_request_cannot_take_its_answer():
    outbox = session()
    reply = post(outbox, 1)
    with pytest.raises(HttpError) as caught:
        post(outbox, 1)
    outbox.write(answer(1))
    assert (caught.value.status, reply.read()) == (400, answer(1))


def test_a_primed_stream_can_be_polled():
    outbox = session("2025-11-25", retry=50)
    first, other = post(outbox, 1), post(outbox, 2)
    first.release()
    assert state(first) == (200, STREAM, b"id: 2-1\nretry: 50\ndata: \n\n", True)
    outbox.write(NOTICE, about=2)
    outbox.write(answer(1))
    rest = b'id: 2-2\ndata: {"id":1,"result":{}}\n\n'
    assert state(get(outbox, "2-1")) == (200, STREAM, rest, True)
    assert not other.ended


def test_a_new_get_takes_over_and_repeats_nothing():
    outbox = session()
    first = get(outbox)
    outbox.write(NOTICE)
    second = get(outbox)
    assert (first.ended, second.read()) == (True, b"")


@pytest.mark.parametrize("last", ["x", "2-", "2-99", "9-1", "2-1", "2-" + "1" * 5000], ids=len)
def test_resuming_after_an_event_that_is_not_kept_is_refused(last):
    outbox = session(keep_bytes=2000)
    post(outbox, 1).close()
    for _ in range(10):
        outbox.write(NOTICE, about=1)
    with pytest.raises(HttpError) as caught:
        get(outbox, last)
    assert caught.value.status == 400
    assert get(outbox, "2-8").read().count(b"data:") == 2


def test_a_client_that_does_not_read_is_dropped():
    outbox, reply = alone(limits=Limits(max_bytes=100))
    for _ in range(100):
        outbox.write(NOTICE, about=1)
    assert (reply.ended, reply.read().count(b"data:")) == (True, 5)


def test_a_long_session_forgets_its_old_streams():
    outbox = session("2025-11-25", keep_bytes=5000)
    for id in range(1, 500):
        post(outbox, id)
        outbox.write(answer(id))
    assert len(outbox._streams) < 10


def test_delete_ends_every_response():
    outbox = session()
    replies = post(outbox, 1), get(outbox)
    deleted = outbox.accept(Route("delete", outbox.revision, outbox.session_id))
    assert (state(deleted), [r.ended for r in replies]) == ((204, None, b"", True), [True, True])


@pytest.mark.parametrize("seed", range(20))
def test_streams_cut_at_random_deliver_each_frame_once_and_in_order(seed):
    rng, outbox = random.Random(seed), session("2025-11-25")
    replies = {id: post(outbox, id) for id in (1, 2, 3)}
    readers = {id: EventReader() for id in replies}
    sent, got = {id: [] for id in replies}, {id: [] for id in replies}

    def take(id, chunk):
        got[id] += [event.data.encode() for event in readers[id].feed(chunk) if event.is_frame]

    for id in replies:
        take(id, replies[id].read())
    for step in range(60):
        id = rng.choice(list(replies))
        sent[id].append(b'{"method":"%d"}' % step)
        outbox.write(sent[id][-1], about=id)
        if rng.random() < 0.3:
            chunk = replies[id].read()
            take(id, chunk[: rng.randrange(len(chunk))])
            readers[id].restart()
            replies[id] = get(outbox, readers[id].last_event_id)
    for id in replies:
        sent[id].append(answer(id))
        outbox.write(answer(id))
        take(id, replies[id].read())
    assert got == sent
