"""A request knows which results answer it."""

from typing import assert_type

from mcp_codec import DecodeError, EncodeError, ResponseError, types
from mcp_codec.extensions import tasks

CALLED = types.CallToolResult(content=[])
TOOLS = types.ListToolsResult(tools=[])


def serve(message: types.Message, task: tasks.CreateTaskResult) -> None:
    match message:
        case types.CallToolRequest():
            assert_type(message.respond(CALLED), types.Response)
            message.respond(types.InputRequiredResult(request_state="a"))
            message.respond(task)
            message.respond(TOOLS)  # wrong
            message.respond(types.EmptyResult())  # wrong
            message.respond({"content": []})  # wrong
        case types.ListToolsRequest():
            message.respond(TOOLS)
            message.respond(types.InputRequiredResult(request_state="a"))  # wrong
            message.respond(task)  # wrong
        case types.PingRequest():
            message.respond(types.EmptyResult())
            message.respond(CALLED)  # wrong
        case tasks.CancelTaskRequest():
            message.respond(tasks.CancelTaskResult())
            message.respond(CALLED)  # wrong
        case types.CustomRequest():
            message.respond(types.Result(extra={"a": 1}))
        case types.Request():
            message.respond(CALLED)
        case types.Notification():
            message.respond(CALLED)  # wrong
        case _:
            pass


def ask(call: types.CallToolRequest, message: types.Message) -> None:
    assert_type(types.ListToolsRequest(id=1).result_of(message), types.ListToolsResult)
    assert_type(types.PingRequest(id=1).result_of(message), types.Result)
    print(types.ListToolsRequest(id=1).result_of(message).prompts)  # wrong
    result = call.result_of(message)
    print(result.content)  # wrong
    if isinstance(result, types.CallToolResult):
        assert_type(result.content, list[types.ContentBlock])
    elif isinstance(result, tasks.CreateTaskResult):
        assert_type(result.task_id, str)


def fail(unread: DecodeError, unwritten: EncodeError, refused: ResponseError) -> None:
    assert_type(unread.to_response(), types.ErrorResponse | None)
    assert_type(unwritten.to_response(), types.ErrorResponse | None)
    assert_type(refused.error, types.Error)
