"""The tools and methods of the tasks extension's scenarios."""

import asyncio
import secrets
from datetime import UTC, datetime

from fixture_kit import argument, ask, invalid, result, tool, typed

from mcp_codec import Codec
from mcp_codec import types as t
from mcp_codec.extensions import tasks

CODEC = Codec("2026-07-28", "server")
LIFETIME = 300  # seconds
JOBS = {}


def now():
    return datetime.now(UTC).isoformat()


class Job:
    """Runs `work(answers)` once all of `questions` are answered."""

    def __init__(self, work, questions):
        self.id = secrets.token_urlsafe()
        self.created = self.updated = now()
        self.questions = dict(questions)
        self.answers = {}
        self.answered = asyncio.Event()
        self.outcome = None
        self.cancelled = False
        self.running = asyncio.create_task(self.run(work))
        JOBS[self.id] = self
        asyncio.get_running_loop().call_later(LIFETIME, lambda: JOBS.pop(self.id).cancel())

    async def run(self, work):
        if self.questions:
            await self.answered.wait()
        self.outcome, self.updated = await work(self.answers), now()

    def update(self, answers):
        for key in self.questions.keys() & answers.keys():
            del self.questions[key]
            self.answers[key], self.updated = answers[key], now()
        if not self.questions:
            self.answered.set()

    def cancel(self):
        if self.running.cancel():
            self.cancelled, self.updated = True, now()

    def described(self, kind, **members):
        times = {"created_at": self.created, "last_updated_at": self.updated}
        return kind(
            task_id=self.id, ttl_ms=LIFETIME * 1000, poll_interval_ms=100, **times, **members
        )

    def state(self):
        if self.cancelled:
            return self.described(tasks.CancelledGetTaskResult)
        if self.questions:
            return self.described(tasks.InputRequiredGetTaskResult, input_requests=self.questions)
        if self.outcome is None:
            return self.described(tasks.WorkingGetTaskResult)
        if isinstance(self.outcome, t.Error):
            return self.described(tasks.FailedGetTaskResult, error=self.outcome)
        return self.described(tasks.CompletedGetTaskResult, result=CODEC.dump(self.outcome))


def start(work, questions=()):
    """The connection turns this into the right error for a client that has no tasks."""
    return Job(work, questions).described(tasks.CreateTaskResult, status="working")


def answer(request):
    if (job := JOBS.get(request.params.task_id)) is None:
        return invalid("No such task.")
    match request:
        case tasks.UpdateTaskRequest():
            job.update(request.params.input_responses)
            return tasks.UpdateTaskResult()
        case tasks.CancelTaskRequest():
            job.cancel()
            return tasks.CancelTaskResult()
    return job.state()


async def repeat(answers):
    return result(f"Got {answers}.")


@tool({"name": {"type": "string"}})
async def greet(call, params):
    return result(f"Hello, {argument(params, 'name')}!")


@tool({"seconds": {"type": "number"}, "label": {"type": "string"}})
async def slow_compute(call, params):
    def work(answers):
        return asyncio.sleep(float(argument(params, "seconds", 0)), result("Computed."))

    has_tasks = call.connection.context(call.request.id).supports(tasks.CreateTaskResult)
    return start(work) if has_tasks else await work({})


@tool()
async def failing_job(call, params):
    return start(lambda answers: asyncio.sleep(0.2, result("It failed.", is_error=True)))


@tool()
async def protocol_error_job(call, params):
    crash = t.Error(code=t.ErrorCode.INTERNAL_ERROR, message="It crashed.")
    return start(lambda answers: asyncio.sleep(0.2, crash))


@tool({"filename": {"type": "string"}})
async def confirm_delete(call, params):
    return start(repeat, {"confirm": ask("confirm", t.BooleanSchema())})


@tool()
async def multi_input(call, params):
    return start(repeat, {"name": ask("name"), "confirm": ask("confirm", t.BooleanSchema())})


@tool()
async def test_tool_with_task(call, params):
    if (name := typed(params, "user_name")) is None:
        return t.InputRequiredResult(input_requests={"user_name": ask("name")})
    return start(lambda answers: repeat(name))
