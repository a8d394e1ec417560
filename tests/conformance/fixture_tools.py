"""The tools of the core scenarios."""

import asyncio
import hmac
import io
import secrets
import wave

from fixture_kit import PICTURE, argument, ask, embedded, form, invalid, result, said, sample, tool

from mcp_codec import types as t

TEXT = {"type": "string"}
KEY = secrets.token_bytes()


@tool()
async def test_simple_text(call, params):
    return result("This is a simple text response for testing.")


@tool()
async def test_image_content(call, params):
    return t.CallToolResult(content=[PICTURE])


@tool()
async def test_audio_content(call, params):
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes([128] * 80))
    silence = t.AudioContent.from_bytes(file.getvalue(), mime_type="audio/wav")
    return t.CallToolResult(content=[silence])


@tool()
async def test_embedded_resource(call, params):
    return t.CallToolResult(content=[embedded("test://embedded-resource")])


@tool()
async def test_multiple_content_types(call, params):
    blocks = [said("Three kinds:"), PICTURE, embedded("test://mixed-content-resource")]
    return t.CallToolResult(content=blocks)


@tool()
async def test_error_handling(call, params):
    return result("This tool always fails.", is_error=True)


@tool({"region": {**TEXT, "x-mcp-header": "Region"}})
async def test_custom_header(call, params):
    return result(f"Region: {argument(params, 'region')}")


@tool(
    {
        "name": TEXT,
        "address": {"$ref": "#/$defs/address"},
        "contactMethod": {**TEXT, "enum": ["phone", "email"]},
        "phone": TEXT,
        "email": TEXT,
    },
    **{
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$defs": {
            "address": {
                "$anchor": "addressDef",
                "type": "object",
                "properties": {"street": TEXT, "city": TEXT},
            }
        },
        "allOf": [{"anyOf": [{"required": ["phone"]}, {"required": ["email"]}]}],
        "if": {"properties": {"contactMethod": {"const": "phone"}}, "required": ["contactMethod"]},
        "then": {"required": ["phone"]},
        "else": {"required": ["email"]},
        "additionalProperties": False,
    },
)
async def json_schema_2020_12_tool(call, params):
    return result(f"Got {params.arguments}.")


# Notifications and streams


@tool()
async def test_tool_with_progress(call, params):
    for done in 0, 50, 100:
        report = t.ProgressNotificationParams(progress_token=0, progress=done, total=100)
        call.publish(t.ProgressNotification(params=report))
        await asyncio.sleep(0.05)
    return result("Done.")


@tool()
async def test_tool_with_logging(call, params):
    for line in "Started.", "Working.", "Finished.":
        entry = t.LoggingMessageNotificationParams(level="info", data=line)
        call.publish(t.LoggingMessageNotification(params=entry))
        await asyncio.sleep(0.05)
    return result("Done.")


@tool()
async def test_logging_tool(call, params):
    return await test_tool_with_logging(call, params)


@tool()
async def test_reconnection(call, params):
    """It stays quiet for so long that the server has its client poll."""
    await asyncio.sleep(call.server.quiet * 1.5)
    return result("Done.")


@tool()
async def test_trigger_tool_change(call, params):
    call.server.announce(t.ToolListChangedNotification())
    return result("Announced.")


@tool()
async def test_trigger_prompt_change(call, params):
    call.server.announce(t.PromptListChangedNotification())
    return result("Announced.")


# Questions for the client


def asking(params, questions, *, state=None, preface="Got"):
    """Ask for what is still unanswered, and then say what the answers were."""
    answers = params.input_responses or {}
    if questions.keys() - answers.keys():
        return t.InputRequiredResult(input_requests=questions, request_state=state)
    if params.request_state != state:
        return invalid("That requestState was not issued for this call.")
    return result(f"{preface}: {[answers[key] for key in questions]}")


def signed(params, step):
    return f"{step}.{hmac.digest(KEY, f'{params.name} {step}'.encode(), 'sha256').hex()}"


@tool({"prompt": TEXT}, required=["prompt"])
async def test_sampling(call, params):
    return asking(params, {"reply": sample(argument(params, "prompt"))})


@tool()
async def test_missing_capability(call, params):
    return asking(params, {"reply": sample("Say anything.")})


@tool({"message": TEXT}, required=["message"])
async def test_elicitation(call, params):
    fields = {"username": t.StringSchema(), "email": t.StringSchema()}
    return asking(params, {"user": form(argument(params, "message"), fields, list(fields))})


@tool()
async def test_elicitation_sep1034_defaults(call, params):
    states = ["active", "inactive", "pending"]
    fields = {
        "name": t.StringSchema(default="John Doe"),
        "age": t.NumberSchema(type="integer", default=30),
        "score": t.NumberSchema(type="number", default=95.5),
        "status": t.UntitledSingleSelectEnumSchema(enum=states, default="active"),
        "verified": t.BooleanSchema(default=True),
    }
    return asking(params, {"profile": form("Check your profile.", fields)})


@tool()
async def test_elicitation_sep1330_enums(call, params):
    plain = ["option1", "option2", "option3"]
    titled = [t.EnumOption(const=f"value{n}", title=f"Value {n}") for n in (1, 2, 3)]
    fields = {
        "untitledSingle": t.UntitledSingleSelectEnumSchema(enum=plain),
        "titledSingle": t.TitledSingleSelectEnumSchema(one_of=titled),
        "legacyEnum": t.LegacyTitledEnumSchema(enum=["opt1", "opt2"], enum_names=["One", "Two"]),
        "untitledMulti": t.UntitledMultiSelectEnumSchema(items=t.UntitledEnumItems(enum=plain)),
        "titledMulti": t.TitledMultiSelectEnumSchema(items=t.TitledEnumItems(any_of=titled)),
    }
    return asking(params, {"choices": form("Choose.", fields)})


@tool()
async def test_streaming_elicitation(call, params):
    return asking(params, {"user_name": ask("name")})


@tool()
async def test_input_required_result_elicitation(call, params):
    return asking(params, {"user_name": ask("name")})


@tool()
async def test_input_required_result_sampling(call, params):
    return asking(params, {"capital_question": sample("What is the capital of France?")})


@tool()
async def test_input_required_result_list_roots(call, params):
    return asking(params, {"client_roots": t.ListRootsRequest()})


@tool()
async def test_input_required_result_request_state(call, params):
    questions = {"confirm": ask("ok", t.BooleanSchema())}
    return asking(params, questions, state=signed(params, 1), preface="state-ok")


@tool()
async def test_input_required_result_tampered_state(call, params):
    return await test_input_required_result_request_state(call, params)


def one_of_each():
    return {
        "user_name": ask("name"),
        "greeting": sample("Write a greeting."),
        "client_roots": t.ListRootsRequest(),
    }


@tool()
async def test_input_required_result_multiple_inputs(call, params):
    return asking(params, one_of_each(), state=signed(params, 1))


@tool()
async def test_input_required_result_capabilities(call, params):
    context = call.connection.context(call.request.id)
    return asking(params, {key: ask for key, ask in one_of_each().items() if context.allows(ask)})


@tool()
async def test_input_required_result_multi_round(call, params):
    if params.request_state != signed(params, 2):
        first = asking(params, {"step1": ask("name")}, state=signed(params, 1))
        if not isinstance(first, t.CallToolResult):
            return first
    return asking(params, {"step2": ask("color")}, state=signed(params, 2))
