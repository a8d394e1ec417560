"""Runs the bridge's coroutines with no I/O: only a frame or the caller's clock wakes one."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Coroutine, Generator, Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from .. import types

_T = TypeVar("_T")

Callback = Callable[[], object]


class Failure(Exception):
    """What was awaited will not come. `error` says why, as the peer that waits should hear it."""

    def __init__(self, error: types.Error) -> None:
        self.error = error


class Refused(Failure):
    """A peer answered with this error."""


class Silence(Failure):
    """A peer did not answer in time."""


class Cancelled(Exception):
    """Nobody waits for a job's outcome any more."""


def failure(message: str, code: int = types.ErrorCode.INTERNAL_ERROR) -> Failure:
    return Failure(types.Error(code=int(code), message=message))


class Promise(Generic[_T]):
    """A value that comes later. `on_abandon` undoes the work if it is no longer wanted."""

    __slots__ = ("_callbacks", "_value", "failure", "is_done", "on_abandon")

    def __init__(self, on_abandon: Callable[[str | None], object] | None = None) -> None:
        self.on_abandon = on_abandon
        self.is_done = False
        self.failure: Failure | None = None
        self._value: Any = None
        self._callbacks: dict[Callback, None] = {}

    def keep(self, value: _T) -> None:
        if not self.is_done:
            self._value = value
            self._finish()

    def fail(self, why: Failure) -> None:
        if not self.is_done:
            self.failure = why
            self._finish()

    def abandon(self, reason: str | None) -> None:
        """A promise with nothing to undo may have others waiting for it, and so stays as it is."""
        if self.on_abandon and not self.is_done:
            self.on_abandon(reason)
            self.fail(failure(reason or "The request was cancelled."))

    def then(self, callback: Callback) -> None:
        if self.is_done:
            callback()
        else:
            self._callbacks[callback] = None

    def forget(self, callback: Callback) -> None:
        self._callbacks.pop(callback, None)

    def result(self) -> _T:
        if self.failure:
            raise self.failure.with_traceback(None)
        value: _T = self._value
        return value

    def __await__(self) -> Generator[Promise[_T], None, _T]:
        if not self.is_done:
            yield self
        return self.result()

    def _finish(self) -> None:
        self.is_done, self.on_abandon = True, None
        callbacks, self._callbacks = self._callbacks, {}
        for callback in callbacks:
            callback()


def all_of(promises: Mapping[str, Promise[_T]]) -> Promise[dict[str, _T]]:
    """Every value by its key. The first failure abandons the others."""

    def abandon(reason: str | None) -> None:
        for promise in promises.values():
            promise.abandon(reason)

    def collect(key: str) -> None:
        if whole.is_done:
            return
        if why := promises[key].failure:
            whole.fail(why)
            abandon(why.error.message)
            return
        values[key] = promises[key].result()
        if len(values) == len(promises):
            whole.keep(values)

    values: dict[str, _T] = {}
    whole: Promise[dict[str, _T]] = Promise(abandon)
    for key, promise in promises.items():
        promise.then(partial(collect, key))
    if not promises:
        whole.keep(values)
    return whole


class Job:
    """One coroutine. It runs when the loop does, never inside another's step."""

    __slots__ = ("_awaited", "_coroutine", "_interruption", "_loop")

    def __init__(self, loop: Loop, coroutine: Coroutine[Any, Any, None]) -> None:
        self._loop = loop
        self._coroutine = coroutine
        self._awaited: Promise[Any] | None = None
        self._interruption: Exception | None = None
        loop.jobs[self] = None
        self._wake()

    def cancel(self, reason: str | None) -> None:
        self.interrupt(Cancelled(), reason)

    def interrupt(self, why: Exception, reason: str | None) -> None:
        """Abandon what the job awaits, and raise `why` in it. A cancellation prevails."""
        if not isinstance(self._interruption, Cancelled):
            self._interruption = why
        if awaited := self._awaited:
            awaited.forget(self._wake)
            self._wake()
            awaited.abandon(reason)

    def _wake(self) -> None:
        self._awaited = None
        self._loop.soon(self._step)

    def _step(self) -> None:
        interruption, self._interruption = self._interruption, None
        try:
            if interruption:
                awaited = self._coroutine.throw(interruption)
            else:
                awaited = self._coroutine.send(None)
        except (StopIteration, Cancelled):
            del self._loop.jobs[self]
        else:
            self._awaited = awaited
            awaited.then(self._wake)
            if self._interruption:  # by its own step
                self.interrupt(self._interruption, None)


class Loop:
    def __init__(self) -> None:
        self.now = 0.0
        self.jobs: dict[Job, None] = {}
        self._ready: deque[Callback] = deque()
        self._timers: dict[Callback, float] = {}
        # A heap would keep each cleared timer until its time, and most are cleared.
        self._earliest: float | None = None

    @property
    def deadline(self) -> float | None:
        if self._earliest is None and self._timers:
            self._earliest = min(self._timers.values())
        return self._earliest

    def start(self, coroutine: Coroutine[Any, Any, None]) -> Job:
        return Job(self, coroutine)

    def cancel_all(self, reason: str) -> None:
        for job in list(self.jobs):
            job.cancel(reason)

    def soon(self, callback: Callback) -> None:
        self._ready.append(callback)

    def run(self) -> None:
        while self._ready:
            self._ready.popleft()()

    def advance(self, now: float) -> None:
        self.now = now
        while (due := self.deadline) is not None and due <= now:
            timer = min(self._timers, key=self._timers.__getitem__)
            self._clear(timer)
            timer()
            self.run()

    def sleep(self, seconds: float) -> Promise[None]:
        promise: Promise[None] = Promise(lambda reason: None)
        self.unless_done(promise, seconds, lambda: promise.keep(None))
        return promise

    def after(self, shared: Promise[Any], seconds: float | None = None) -> Promise[None]:
        """Ends as `shared` does, or after `seconds`. To abandon it leaves `shared` as it is."""

        def follow() -> None:
            if shared.failure:
                promise.fail(shared.failure)
            promise.keep(None)

        promise: Promise[None] = Promise(lambda reason: None)
        shared.then(follow)
        promise.then(partial(shared.forget, follow))
        if seconds is not None:
            self.unless_done(promise, seconds, lambda: promise.keep(None))
        return promise

    def within(self, seconds: float, promise: Promise[_T], awaited: str) -> Promise[_T]:
        """`promise`, abandoned and failed with `Silence` if it takes longer."""

        def expire() -> None:
            message = f"The bridge waited {seconds:g} seconds for {awaited}."
            if promise.on_abandon:
                promise.on_abandon(message)
            promise.fail(Silence(failure(message).error))

        self.unless_done(promise, seconds, expire)
        return promise

    def unless_done(self, promise: Promise[Any], seconds: float, timer: Callback) -> None:
        due = self._timers[timer] = self.now + seconds
        if self._earliest is not None:
            self._earliest = min(self._earliest, due)
        promise.then(partial(self._clear, timer))

    def _clear(self, timer: Callback) -> None:
        if self._timers.pop(timer, None) == self._earliest:
            self._earliest = None
