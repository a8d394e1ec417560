"""Whatever a caller's own classes do, only the package's errors come out."""

import copy
from collections.abc import Mapping
from unittest.mock import Mock

import pytest
from support.samples import own_examples
from support.shortcuts import V25_11, codec, request, response

from mcp_codec import CodecError, DecodeError, EncodeError, types


def fail(*_):
    raise OSError("the disk is gone")


def failing(base, *arguments):
    names = ("eq", "ne", "lt", "gt", "len", "iter", "getitem", "bool", "str", "repr", "format")
    methods = {f"__{name}__": fail for name in names} | {"items": fail, "get": fail}
    return type("Failing", (base,), methods)(*arguments)


class Apart(str):
    """Each is a key of its own, whatever its text."""

    __eq__, __hash__ = object.__eq__, object.__hash__


def odd_values():
    for base, value in ((str, "a"), (int, 1), (float, 1), (list, [1]), (dict, {"a": 1})):
        yield failing(base, value)
    yield from (failing(Mapping), failing(object), Mock(spec=str), Mock(spec=dict), 10**5000)


ODD = list(odd_values())


def fields_of(value):
    if isinstance(value, types.Model):
        for name in value.__struct_fields__:
            yield value, name
            yield from fields_of(getattr(value, name))
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from fields_of(item)


def test_no_member_lets_a_failure_out_of_a_writer():
    tried, refused = set(), 0
    for sample in own_examples():
        read = codec(sample.revision, sample.receiver).from_json(
            sample.frame, answers=sample.answers
        )
        message, writer = copy.deepcopy(read), codec(sample.revision, sample.sender)
        for model, name in list(fields_of(message)):
            if (type(model), name) in tried:
                continue
            tried.add((type(model), name))
            before = getattr(model, name)
            for odd in ODD:
                setattr(model, name, odd)
                try:
                    writer.encode(message, answers=sample.answers)
                except EncodeError:
                    refused += 1
            setattr(model, name, before)
    assert refused > 5 * len(tried) > 2000


@pytest.mark.parametrize("frame", [request("tools/call", {"name": "a"}), response({"tools": []})])
def test_no_place_lets_a_failure_out_of_a_reader(frame):
    reader = codec(V25_11, "server" if "method" in frame else "client")
    for odd in ODD[3:-1]:  # The others hold sound JSON values.
        for damaged in [odd, [odd], *(frame | {key: odd} for key in (*frame, "error"))]:
            with pytest.raises(DecodeError) as caught:
                reader.from_json(damaged, answers="tools/list")
            if answer := caught.value.to_response():
                reader.encode(answer)


@pytest.mark.parametrize("base", [Mapping, dict, list])
def test_the_error_names_the_place_and_keeps_the_cause(base):
    arguments = {"k": failing(base)}
    params = types.CallToolRequestParams(name="a", arguments=arguments)
    frame = request("tools/call", {"name": "a", "arguments": arguments})
    for use, path in [
        (lambda: codec(V25_11, "client").dump(params), "/arguments/k"),
        (lambda: codec(V25_11, "server").load(type(params), frame["params"]), "/arguments/k"),
        (lambda: codec(V25_11, "server").from_json(frame), "/params/arguments/k"),
    ]:
        with pytest.raises(CodecError) as caught:
            use()
        assert (caught.value.path, type(caught.value.__cause__)) == (path, OSError)
    assert (caught.value.code, caught.value.id) == (-32602, frame["id"])


TWICE = {Apart("k"): "a", Apart("k"): "b"}


@pytest.mark.parametrize(
    ("value", "path"),
    [
        (types.CallToolRequestParams(name="a", arguments=TWICE), "/arguments"),
        (types.TextContent(text="", extra=TWICE), ""),
    ],
)
def test_two_keys_that_are_one_string_do_not_lose_a_value(value, path):
    with pytest.raises(EncodeError, match="the same string") as caught:
        codec(V25_11, "client").dump(value)
    assert caught.value.path == path


def test_the_name_of_a_method_and_a_kind_to_load_need_no_hash():
    reader = codec(V25_11, "client")
    answer = reader.from_json(response({"tools": []}), answers=failing(str, "tools/list"))
    assert answer.result == types.ListToolsResult(tools=[])
    with pytest.raises(DecodeError, match="cannot load"):
        reader.load([types.Tool], [])
