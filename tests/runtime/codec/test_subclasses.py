"""A writer judges the value that it will write, whatever a subclass says of itself."""

import copy
import enum

import pytest
from support.oracle import Oracle
from support.samples import REVISIONS
from support.shortcuts import V25_11, V26_07, codec, samples

from mcp_codec import EncodeError, types


def agreeable(base):
    """A subclass that claims to equal everything, and to lie within every range."""
    yes, no = (lambda *_: True), (lambda *_: False)
    claims = {"__eq__": yes, "__ne__": no, "__lt__": no, "__gt__": no, "is_integer": yes}
    return type("Agreeable", (base,), {**claims, "__hash__": base.__hash__, "__len__": lambda _: 1})


Text, Whole, Fraction, Items = map(agreeable, (str, int, float, list))
TEXT = types.TextContent(text="")


@pytest.mark.parametrize(
    ("value", "path"),
    [
        (types.PromptMessage(role=Text("USER"), content=TEXT), "/role"),
        (types.Annotations(audience=["user", Text("USER")]), "/audience/1"),
        (types.Annotations(priority=Whole(2)), "/priority"),
        (types.Completion(values=[], total=Fraction(0.5)), "/total"),
        (types.Completion(values=Items(["a"] * 101)), "/values"),
        (types.Tool(name="a", input_schema={"type": Text("array")}), "/inputSchema/type"),
    ],
)
def test_a_subclass_cannot_pass_for_an_allowed_value(value, path):
    with pytest.raises(EncodeError) as caught:
        codec(V26_07, "server").dump(value)
    assert caught.value.path == path


def test_an_unlisted_value_is_left_out_whatever_it_claims():
    annotations = types.Annotations(audience=["user", Text("USER")])
    assert codec(V25_11, "server", allow_loss="content").dump(annotations) == {"audience": ["user"]}


def test_a_member_of_an_enum_is_written_as_its_value():
    role = enum.Enum("Role", {"USER": "user"}, type=str).USER
    written = codec(V25_11, "server").dump(types.PromptMessage(role=role, content=TEXT))["role"]
    assert (type(written), written) == (str, "user")


def text_members(value):
    if isinstance(value, types.Model):
        for name in value.__struct_fields__:
            if type(member := getattr(value, name)) is str:
                yield value, name
            else:
                yield from text_members(member)
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from text_members(item)


@pytest.mark.parametrize("revision", REVISIONS)
def test_no_text_member_lets_a_subclass_make_a_frame_invalid(revision):
    oracle, tried = Oracle(revision), set()
    for sample in samples(revision):
        read = codec(revision, sample.receiver).from_json(sample.frame, answers=sample.answers)
        message = copy.deepcopy(read)
        for model, name in text_members(message):
            if (type(model), name) in tried or isinstance(model, types.CustomRequest):
                continue
            tried.add((type(model), name))
            before = getattr(model, name)
            setattr(model, name, Text("no such value"))
            try:
                frame = codec(revision, sample.sender).to_json(message, answers=sample.answers)
            except EncodeError:
                pass
            else:
                assert oracle.errors(frame, sample.sender, sample.answers) == [], name
            setattr(model, name, before)
    assert len(tried) > 100
