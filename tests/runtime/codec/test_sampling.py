"""The roles and the content of sampling messages, revision by revision."""

import copy

import pytest

from mcp_codec import Codec, DecodeError, EncodeError, VersionError
from mcp_codec.types import (
    CreateMessageRequest,
    CreateMessageRequestParams,
    CreateMessageResult,
    ImageContent,
    InputRequiredResult,
    Response,
    SamplingMessage,
    TextContent,
    ToolResultContent,
    ToolUseContent,
)

ONE_BLOCK = ["2024-11-05", "2025-03-26", "2025-06-18"]
ARRAYS = ["2025-11-25", "2026-07-28"]

TEXT, TEXT_WIRE = TextContent(text="Which bird?"), {"type": "text", "text": "Which bird?"}
IMAGE = ImageContent(data="R0lG", mime_type="image/gif")
IMAGE_WIRE = {"type": "image", "data": "R0lG", "mimeType": "image/gif"}
USE = ToolUseContent(id="u-1", name="count", input={})
USE_WIRE = {"type": "tool_use", "id": "u-1", "name": "count", "input": {}}
OUTCOME = ToolResultContent(tool_use_id="u-1", content=[TEXT])
OUTCOME_WIRE = {"type": "tool_result", "toolUseId": "u-1", "content": [TEXT_WIRE]}


def messages_path(revision):
    return f"{'/result/inputRequests/ask' if revision == '2026-07-28' else ''}/params/messages"


def write(revision, *messages, allow_loss="none", notes=None):
    """The messages as they go out: in a request, which 2026-07-28 nests in a result."""
    codec = Codec(revision, "server", allow_loss=allow_loss)
    params = CreateMessageRequestParams(max_tokens=9, messages=list(messages))
    if revision == "2026-07-28":
        result = InputRequiredResult(input_requests={"ask": CreateMessageRequest(params=params)})
        frame = codec.to_json(Response(id=1, result=result), notes=notes)
        return frame["result"]["inputRequests"]["ask"]["params"]["messages"]
    return codec.to_json(CreateMessageRequest(id=1, params=params), notes=notes)["params"][
        "messages"
    ]


def read(revision, *messages, strict=True, notes=None):
    codec = Codec(revision, "client", strict=strict)
    params = {"maxTokens": 9, "messages": list(messages)}
    request, envelope = {"method": "sampling/createMessage", "params": params}, {"jsonrpc": "2.0"}
    if revision == "2026-07-28":
        result = {"resultType": "input_required", "inputRequests": {"ask": request}}
        frame = envelope | {"id": 1, "result": result}
        response = codec.from_json(frame, answers="tools/call", notes=notes)
        return response.result.input_requests["ask"].params.messages
    return codec.from_json(envelope | {"id": 1} | request, notes=notes).params.messages


def user(content):
    return SamplingMessage(role="user", content=content)


@pytest.mark.parametrize("revision", ONE_BLOCK + ARRAYS)
@pytest.mark.parametrize("role", ["user", "assistant"])
def test_one_block_stays_one_block_in_either_role(revision, role):
    message, wire = SamplingMessage(role=role, content=TEXT), {"role": role, "content": TEXT_WIRE}
    assert write(revision, message) == [wire]
    assert read(revision, wire) == [message]


@pytest.mark.parametrize("revision", ONE_BLOCK + ARRAYS)
@pytest.mark.parametrize("role", ["system", "User", "tool"])
def test_any_other_role_is_an_error_and_system_points_to_the_system_prompt(revision, role):
    errors = []
    for content in (TEXT, [TEXT, IMAGE]):
        with pytest.raises(EncodeError) as caught:
            write(revision, SamplingMessage(role=role, content=content), allow_loss="content")
        assert type(caught.value) is EncodeError
        errors.append(caught.value)
    for strict in (False, True):
        with pytest.raises(DecodeError) as caught:
            read(revision, {"role": role, "content": TEXT_WIRE}, strict=strict)
        errors.append(caught.value)
    for error in errors:
        assert error.path == f"{messages_path(revision)}/0/role"
        assert ("systemPrompt" in str(error)) is (role == "system")


@pytest.mark.parametrize("revision", ARRAYS)
@pytest.mark.parametrize(
    ("blocks", "wire"), [([], []), ([TEXT], [TEXT_WIRE]), ([TEXT, IMAGE], [TEXT_WIRE, IMAGE_WIRE])]
)
def test_an_array_stays_an_array_from_2025_11_25_on(revision, blocks, wire):
    assert write(revision, user(blocks)) == [{"role": "user", "content": wire}]
    assert read(revision, {"role": "user", "content": wire}) == [user(blocks)]


@pytest.mark.parametrize("revision", ONE_BLOCK)
def test_an_older_peer_gets_consecutive_messages_of_that_role(revision):
    messages = [user([TEXT]), SamplingMessage(role="assistant", content=[IMAGE, TEXT]), user(IMAGE)]
    before, notes = copy.deepcopy(messages), []
    assert write(revision, *messages, notes=notes) == [
        {"role": "user", "content": TEXT_WIRE},
        {"role": "assistant", "content": IMAGE_WIRE},
        {"role": "assistant", "content": TEXT_WIRE},
        {"role": "user", "content": IMAGE_WIRE},
    ]
    assert [(note.path, note.code) for note in notes] == [
        ("/params/messages/0/content", "rewritten"),
        ("/params/messages/1/content", "rewritten"),
    ]
    assert messages == before


@pytest.mark.parametrize("revision", ONE_BLOCK)
def test_an_empty_array_does_not_make_its_message_vanish(revision):
    with pytest.raises(VersionError) as caught:
        write(revision, user(TEXT), user([]), allow_loss="content")
    assert caught.value.path == "/params/messages/1/content"


@pytest.mark.parametrize("revision", ONE_BLOCK)
def test_strict_reading_refuses_an_array_before_that(revision):
    with pytest.raises(DecodeError) as caught:
        read(revision, {"role": "user", "content": [TEXT_WIRE, IMAGE_WIRE]})
    assert caught.value.path == "/params/messages/0/content"


@pytest.mark.parametrize("revision", ARRAYS)
@pytest.mark.parametrize(("block", "wire"), [(USE, USE_WIRE), (OUTCOME, OUTCOME_WIRE)])
def test_tool_blocks_travel_from_2025_11_25_on(revision, block, wire):
    assert write(revision, user(block)) == [{"role": "user", "content": wire}]
    assert read(revision, {"role": "user", "content": wire}) == [user(block)]


@pytest.mark.parametrize("revision", ONE_BLOCK)
@pytest.mark.parametrize(
    ("content", "place"),
    [
        (USE, ""),
        (OUTCOME, ""),
        ([TEXT, USE], "/1"),
        ([OUTCOME], "/0"),
    ],
)
def test_tool_blocks_are_refused_before_that_whatever_loss_is_allowed(revision, content, place):
    with pytest.raises(VersionError, match=r"(needs|exists only at) 2025-11-25") as caught:
        write(revision, user([TEXT, TEXT]), user(content), allow_loss="content")
    assert caught.value.path == f"/params/messages/1/content{place}"


def write_result(revision, content, allow_loss):
    result = CreateMessageResult(role="assistant", model="lark", content=content)
    frame = Codec(revision, "client", allow_loss=allow_loss).to_json(Response(id=1, result=result))
    return frame["result"]["content"]


@pytest.mark.parametrize("revision", ONE_BLOCK)
@pytest.mark.parametrize(
    ("content", "allow_loss", "wire"),
    [
        ([IMAGE], "none", IMAGE_WIRE),
        ([TEXT, TEXT], "content", {"type": "text", "text": "Which bird?\nWhich bird?"}),
    ],
)
def test_a_result_for_an_older_peer_becomes_one_block(revision, content, allow_loss, wire):
    assert write_result(revision, content, allow_loss) == wire


@pytest.mark.parametrize("revision", ONE_BLOCK)
@pytest.mark.parametrize(
    ("content", "allow_loss"),
    [
        ([TEXT, TEXT], "hints"),
        ([TEXT, IMAGE], "content"),
        ([], "content"),
        (USE, "content"),
        ([USE], "content"),
    ],
)
def test_a_result_that_one_block_cannot_hold_is_refused(revision, content, allow_loss):
    with pytest.raises(VersionError) as caught:
        write_result(revision, content, allow_loss)
    assert caught.value.path.startswith("/result/content")
