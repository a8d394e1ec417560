"""The limit on nesting holds exactly, and before a parser can overflow a small stack."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
from support.shortcuts import SEED, V25_06, V26_07

import mcp_codec
from mcp_codec import Codec, EncodeError, LimitError, Limits, types
from mcp_codec._core.depth import is_deeper

# The frame, its params and the arguments are three levels.
CALL = '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"%s","arguments":{"k":%s}}}'
LIMITS = [4, 10, 11, 14, 15, 95, 96, 256, 400]


@pytest.mark.parametrize(
    ("text", "depth"),
    [
        ("[[]]", 2),
        ('{"a":[{}],"b":[]}', 3),
        ("[[],[],[],[[]]]", 3),
        ('[["[[[{{{"]]', 2),
        ('["]]",["}}",["]"]]]', 3),
        (r'["\"]",["\"]\"",[]]]', 3),
        (r'["\\",["\\\"]",[]]]', 3),
        (r'["\n",["\u0022]",[]]]', 3),
        ('["é\ud83d",[[', 3),
        ('[["never closed [[[', 2),
    ],
)
def test_depth_of_text(text, depth):
    for data in (text, raw := text.encode(errors="surrogatepass"), bytearray(raw), memoryview(raw)):
        assert (is_deeper(data, depth - 1), is_deeper(data, depth)) == (True, False)


def test_depth_of_random_json():
    rng = random.Random(SEED)

    def text():
        return "".join(rng.choices('[]{}"\\\n,', k=rng.randrange(5)))

    def value(depth):
        if not depth:
            return text()
        items = [value(depth - 1), *(value(rng.randrange(depth) // 2) for _ in range(2))]
        rng.shuffle(items)
        return items if rng.random() < 0.5 else {text() + str(i): v for i, v in enumerate(items)}

    for depth in [*range(1, 12)] * 10:
        data = json.dumps(value(depth))
        assert (is_deeper(data, depth - 1), is_deeper(data, depth)) == (True, False), data


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("name", ["t", "]" * 5000], ids=["short", "long"])
@pytest.mark.parametrize(("left", "right"), [("[", "]"), ('{"k":', "}")])
@pytest.mark.parametrize("most", LIMITS)
def test_the_limit_is_exact(most, left, right, name, strict):
    codec = Codec(V25_06, "server", strict=strict, limits=Limits(max_depth=most))
    assert codec.decode(CALL % (name, left * (most - 3) + "1" + right * (most - 3))).id == 1
    with pytest.raises(LimitError, match="nested too deeply"):
        codec.decode(CALL % (name, left * (most - 2) + "1" + right * (most - 2)))


def nested(levels, wrap):
    value = 1
    for _ in range(levels):
        value = wrap(value)
    return value


@pytest.mark.parametrize("wrap", [lambda v: [v], lambda v: {"k": v}, lambda v: (v,)])
@pytest.mark.parametrize("most", LIMITS)
def test_parsed_json_and_writing_have_the_same_limit(most, wrap):
    reader, writer = (Codec(V25_06, r, limits=Limits(max_depth=most)) for r in ("server", "client"))
    frame = json.loads(CALL % ("t", 1))
    frame["params"]["arguments"]["k"] = nested(most - 3, wrap)
    message = reader.from_json(frame)
    assert reader.decode(writer.encode(message)) == message
    frame["params"]["arguments"]["k"] = message.params.arguments["k"] = nested(most - 2, wrap)
    with pytest.raises(LimitError, match=f"the limit is {most} levels"):
        reader.from_json(frame)
    for write in writer.encode, writer.to_json:
        with pytest.raises(EncodeError) as caught:
            write(message)
        assert (type(caught.value), caught.value.kind) == (EncodeError, "limit")


def test_models_inside_data_count_as_levels():
    def errors(count):
        error = nested(count, lambda data: types.Error(code=1, message="", data=data))
        return types.ErrorResponse(id=1, error=error)

    writer = Codec(V26_07, "server", limits=Limits(max_depth=100))
    assert Codec(V26_07, "client", limits=writer.limits).decode(writer.encode(errors(99))).id == 1
    with pytest.raises(EncodeError, match="the limit is 100 levels"):
        writer.encode(errors(100))


ON_A_SMALL_STACK = """
import sys, threading
from mcp_codec import Codec, Connection, EncodeError, LimitError, types

def run():
    readers = [Codec("2025-06-18", "server", strict=s).decode for s in (False, True)]
    for read in [*readers, Connection("server").receive]:
        for frame in ("[" * 257, b"[" * 20_000, '{"k":' * 20_000, '["]\\\\ud800",' * 20_000):
            try:
                read(frame)
            except LimitError:
                print("refused")
    deepest = '{"jsonrpc":"2.0","method":"a/b","params":%s}' % ('{"k":' * 255 + "1" + "}" * 255)
    for read in readers:
        print(Codec("2025-06-18", "client").encode(read(deepest)).decode() == deepest)
    # The writer parses a text block, to see whether it already holds the structured content.
    result = types.CallToolResult(content=[types.TextContent(text="[" * 20_000)], structured_content={})
    print(len(Codec("2024-11-05", "server").dump(result)["content"]))
    for value in (values[250], values[990], values[20_000]):
        result = types.CallToolResult(content=[], structured_content=value)
        call = types.CallToolRequest(id=1, params=types.CallToolRequestParams(name="a", arguments=value))
        for use in (
            lambda: Codec("2024-11-05", "server").encode(types.Response(id=1, result=result)),
            lambda: Codec("2025-06-18", "server").encode(types.Response(id=1, result=result)),
            lambda: Codec("2025-06-18", "server").from_json({"jsonrpc": "2.0", "method": "a", "params": value}),
            lambda: Connection("client").send(call),
        ):
            try:
                print(bool(use()))
            except (EncodeError, LimitError) as error:
                print(error.kind)

# They outlive the thread, on whose stack Python 3.13 could not even free them. Half a surrogate
# pair takes the standard library's encoder, which needs more stack.
values = ["\\ud800"]
for _ in range(20_000):
    values.append({"k": values[-1]})
sys.setrecursionlimit(int(sys.argv[1]))
threading.stack_size(128 << 10)
threading.Thread(target=run).start()
"""


@pytest.mark.parametrize("recursion_limit", ["1000", "1000000"])
def test_a_thread_with_a_small_stack_survives(recursion_limit):
    folder = Path(mcp_codec.__file__).parents[1]
    done = subprocess.run(
        [sys.executable, "-c", ON_A_SMALL_STACK, recursion_limit],
        cwd=folder,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.split() == [
        *["refused"] * 12,
        "True",
        "True",
        "2",
        *["True"] * 4,
        *["limit"] * 8,
    ]
