"""Input that is too large or too deep is refused, and large odd input costs no more than its size."""

import json
import sys

import pytest
from support.shortcuts import V24_11, V25_03, V25_06, V25_11, V26_07, codec, request, response, text

from mcp_codec import Codec, DecodeError, EncodeError, LimitError, Limits, types

CALL = '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"t","arguments":{"k":%s}}}'
both_readers = pytest.mark.parametrize("strict", [False, True])


def nested(depth, wrap=lambda inner: [inner]):
    value = "\ud83d"  # which takes the slower of the two ways through JSON
    for _ in range(depth):
        value = wrap(value)
    return value


def structured(value):
    return types.Response(id=1, result=types.CallToolResult(content=[], structured_content=value))


def test_the_default_limit_is_64_mib_and_comes_before_parsing():
    with pytest.raises(LimitError, match=r"larger than 67108864 bytes.*Limits\.max_bytes"):
        codec(V25_11, "server").decode(b"x" * ((64 << 20) + 1))


@pytest.mark.parametrize("form", [str, str.encode, lambda line: memoryview(line.encode())])
def test_the_limit_counts_bytes(form):
    line = '{"jsonrpc":"2.0","method":"é"}'
    assert Codec(V25_11, "server", limits=Limits(max_bytes=31)).decode(form(line)).method == "é"
    with pytest.raises(LimitError):
        Codec(V25_11, "server", limits=Limits(max_bytes=30)).decode(form(line))


@both_readers
@pytest.mark.parametrize("data", [None, 7, {}, [b""], memoryview(b"{ }")[::2]], ids=type)
def test_what_is_not_text_is_a_decode_error(strict, data):
    with pytest.raises(DecodeError):
        codec(V25_11, "server", strict=strict).decode(data)


@both_readers
@pytest.mark.parametrize("wrap", [lambda v: [v], lambda v: {"k": v}])
def test_200_deep_works_both_ways(strict, wrap):
    frame = request("tools/call", {"name": "t", "arguments": {"k": nested(200, wrap)}})
    reader, writer = codec(V25_11, "server", strict=strict), codec(V25_11, "client")
    for message in reader.decode(json.dumps(frame)), reader.from_json(frame):
        assert json.loads(writer.encode(message)) == writer.to_json(message) == frame


def test_200_deep_can_be_rewritten():
    value = {"k": nested(200, lambda inner: (inner,))}
    message = structured(value)
    message.result.content.append(types.TextContent(text=json.dumps(value)))
    written = codec(V24_11, "server").to_json(message)
    assert written == response({"content": [text(json.dumps(value))]})


@both_readers
@pytest.mark.parametrize(("left", "right"), [("[", "]"), ('{"k":', "}"), ('["\\ud83d",', "]")])
def test_100_000_deep_is_past_the_limit(strict, left, right):
    with pytest.raises(LimitError, match="nested too deeply"):
        codec(V25_11, "server", strict=strict).decode(
            CALL % (left * 100_000 + "1" + right * 100_000)
        )


def test_100_000_deep_is_past_the_limit_when_already_parsed():
    value = nested(100_000)
    with pytest.raises(LimitError, match="nested too deeply"):
        codec(V25_11, "server").from_json(request("a/b", {"k": value}))
    for revision in (V24_11, V26_07):
        with pytest.raises(EncodeError, match="nested too deeply") as caught:
            codec(revision, "server").encode(structured({"k": value}))
        assert (type(caught.value), caught.value.path) == (EncodeError, "/result/structuredContent")


@both_readers
def test_integers_keep_4300_digits_and_longer_numbers_are_past_the_limit(strict):
    reader, writer = codec(V25_11, "server", strict=strict), codec(V25_11, "client")
    for digits in ("9" * 4300, "-" + "9" * 4300):
        assert digits.encode() + b"}" in writer.encode(reader.decode(CALL % digits))
    for number in ("9" * 4301, "9" * 1_000_000, "1e999"):
        with pytest.raises(LimitError, match="Send it as a string"):
            reader.decode(CALL % number)


@pytest.mark.parametrize("revision", [V24_11, V26_07])
def test_a_cycle_or_a_huge_integer_is_not_written(revision):
    cycle = {"a": []}
    cycle["a"].append(cycle)
    for value, path in ((cycle, "/a/0"), ({"n": 10**4300}, "/n"), ({10**4300: b""}, "")):
        with pytest.raises(EncodeError) as caught:
            codec(revision, "server").encode(structured(value))
        assert type(caught.value) is EncodeError
        assert caught.value.path == f"/result/structuredContent{path}"


def test_a_batch_may_have_10_000_bad_entries():
    reader = codec(V25_03, "server")
    assert len(reader.from_json([1] * 10_000).items) == 10_000
    with pytest.raises(LimitError, match="more than 10000 entries that cannot be read"):
        reader.from_json([1] * 10_001)


def odd_blocks(size):
    odd = [
        {"type": "x-unknown"},
        text("") | {"annotations": {"audience": ["bot"], "priority": None}},
    ]
    relay(response({"content": odd * size}), "tools/call")


def odd_audience(size):
    relay(
        response({"content": [text("") | {"annotations": {"audience": ["bot"] * size}}]}),
        "tools/call",
    )


def split_messages(size):
    messages = [{"role": "user", "content": [text("")] * 2}] * size
    messages.append({"role": "user", "content": [text("")] * size})
    relay(request("sampling/createMessage", {"maxTokens": 1, "messages": messages}))


def boolean_subschemas(size):
    tool = {"name": "t", "inputSchema": {"type": "object", "properties": {"k": True}}}
    relay(response({"tools": [tool] * size}), "tools/list")


def repeats_in_a_replaced_value(size):
    repeats, filler = ",".join(['{"k":1,"k":1}'] * size), ",".join(["[]"] * size)
    with pytest.raises(DecodeError):
        codec(V25_06, "server", strict=True).decode(f'{{"x":[{repeats}],"x":[{filler}]}}')


def relay(frame, answers=None):
    message = codec(V25_11, "client").decode(json.dumps(frame), answers=answers, notes=[])
    codec(V24_11, "server", allow_loss="content").encode(message, notes=[])


def calls_made(work, size):
    """A measure of cost that, unlike time, is the same on every run."""
    count = 0

    def tally(*_):
        nonlocal count
        count += 1

    sys.setprofile(tally)
    try:
        work(size)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize(
    "work",
    [odd_blocks, odd_audience, split_messages, boolean_subschemas, repeats_in_a_replaced_value],
)
def test_ten_times_the_odd_input_is_ten_times_the_work(work):
    work(1)
    assert calls_made(work, 500) < 11 * calls_made(work, 50)
