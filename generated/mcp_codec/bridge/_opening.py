# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Finds the server's era and revision, when the client's first request comes."""

from __future__ import annotations

from typing import Any

from .._facts import META_SERVER_INFO, META_VERSION, UNSUPPORTED_VERSION, methods
from .._rules.access import dig
from .._rules.eras import has_handshake
from . import _declarations as declarations
from ._link import Call, Greeting, Link
from ._loop import Failure, Job, Promise, Silence, failure
from ._meta import with_params_meta
from ._models import t


class Opening:
    """It tries the client's own era first, where nothing needs translating.

    That also spares old servers the probe, which some do not survive.
    """

    def __init__(self, link: Link, revisions: tuple[str, ...]) -> None:
        self._link = link
        self._revisions = revisions
        self._job: Job | None = None
        self.joined: Promise[None] = Promise()
        self.probe_unanswered = False

    def join(self, call: Call) -> Promise[None]:
        """The first call to come gives the client's name and capabilities."""
        if self._job is None:
            self._first = call
            self._job = self._link.loop.start(self._open(self._revisions))
        return self.joined

    def start_over(self) -> None:
        """With a new server, and no probe."""
        self.stop()
        revisions = tuple(filter(has_handshake, self._revisions))
        self._job = self._link.loop.start(self._open(revisions))

    def stop(self) -> None:
        self.probe_unanswered = False
        if self._job:
            self._job.cancel(None)

    async def _open(self, revisions: tuple[str, ...]) -> None:
        link = self._link
        attempts = self._in_order(revisions)
        refused: set[str] = set()
        reasons: list[str] = []
        nothing_overdue = True
        while attempts:
            revision = attempts.pop(0)
            may_be_old = not has_handshake(revision) and any(map(has_handshake, attempts))
            link.server.connection = link.connect("client", self._of_its_era(revision))
            link.server.blames_last = nothing_overdue
            self.probe_unanswered |= may_be_old
            try:
                result = await self._try(revision, may_be_old)
            except Silence as silence:
                nothing_overdue = False
                reasons.append(silence.error.message)
                if may_be_old:
                    attempts.append(revision)  # It may just be slow to start.
                continue
            except Failure as refusal:
                listed = dig(refusal.error.data, "supported")
                is_final = refusal.error.code == UNSUPPORTED_VERSION
                reasons.append(f"At {revision} it said: {refusal.error.message}")
                if isinstance(listed, list):
                    reasons.append(f"It speaks only {', '.join(map(str, listed))}.")
                elif refusal.error.code != t.ErrorCode.METHOD_NOT_FOUND and has_handshake(revision):
                    # Some servers refuse an offer that they do not know, rather than make theirs.
                    older = revisions[: revisions.index(revision)]
                    attempts += [name for name in older if name not in refused][-1:]
            else:
                listed, is_final = getattr(result, "supported_versions", None), True
                if has_handshake(revision) or revision in result.supported_versions:
                    self._finish(result, revision)
                    return
                reasons.append(f"It speaks only {', '.join(result.supported_versions)}.")
            self.probe_unanswered = False
            refused.add(revision)
            if isinstance(listed, list):
                shared = self._in_order(tuple(r for r in revisions if r in listed))
                planned = dict.fromkeys(shared if is_final else shared + attempts)
                attempts = [name for name in planned if name not in refused]
        # A later request tries again.
        joined, self.joined, self._job = self.joined, Promise(), None
        link.server.blames_last = self.probe_unanswered = False
        message = " ".join(["The bridge found no revision that the server speaks.", *reasons])
        link.output.note("refused", message)
        joined.fail(failure(message))

    def _in_order(self, revisions: tuple[str, ...]) -> list[str]:
        """One revision of each era. A server answers the newest handshake with its own."""
        theirs = self._first.context.revision
        old = [name for name in revisions if has_handshake(name)][-1:]
        new = [name for name in revisions if not has_handshake(name)]
        new = [theirs] if theirs in new else new[-1:]
        return new + old if self._first.per_request else old + new

    def _of_its_era(self, revision: str) -> tuple[str, ...]:
        return (
            tuple(filter(has_handshake, self._revisions))
            if has_handshake(revision)
            else (revision,)
        )

    def _try(self, revision: str, may_be_old: bool) -> Promise[Any]:
        link, limits = self._link, self._link.limits
        request: t.Request
        if has_handshake(revision):
            params = declarations.initialize_params(link, self._first, revision)
            request, method = t.InitializeRequest(id=0, params=params), methods.HANDSHAKE
        else:
            link.identity = declarations.identity(link, self._first, revision)
            meta = link.identity | {META_VERSION: revision}
            request, method = with_params_meta(t.DiscoverRequest(id=0), meta), methods.DISCOVER
        answer = link.server.ask(request, cancellable=False)
        # It is withdrawn in silence: an old server would not know the cancellation either.
        answer.on_abandon = lambda reason: None
        seconds = limits.max_probe_seconds if may_be_old else limits.max_setup_seconds
        return link.loop.within(seconds, answer, f"the server's answer to {method}")

    def _finish(self, result: t.InitializeResult | t.DiscoverResult, revision: str) -> None:
        link = self._link
        link.server.blames_last = self.probe_unanswered = False
        if isinstance(result, t.InitializeResult):
            revision, info = result.protocol_version, result.server_info
            link.server.notify(t.InitializedNotification())
        else:
            info = dig(result.meta, META_SERVER_INFO)
        per_request = not has_handshake(revision)
        link.greeting = Greeting(revision, result.capabilities, info, result, per_request)
        self.joined.keep(None)
