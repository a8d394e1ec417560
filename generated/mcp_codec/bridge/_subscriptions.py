# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Change notices: `listen` on one side, and on the other another, or what the older era has."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, Final

from msgspec.structs import replace

from .._core.model import JsonObject
from .._core.shown import shown
from .._facts import FILTERS, META_SUBSCRIPTION, methods
from .._rules.access import dig, member
from .._rules.notices import honoured
from . import _declarations as declarations
from ._link import Call, Link
from ._loop import Failure, Job, Promise, failure
from ._meta import IDENTITY, meta_of, with_params_meta
from ._models import t

_LONGEST_PAUSE: Final = 60.0  # seconds before a lost stream is opened again


class _Stream:
    """A `listen` of the bridge's own, for a client with a handshake."""

    job: Job

    def __init__(self, wanted: JsonObject) -> None:
        self.wanted = wanted
        self.agreed: Promise[Any] = Promise()


class _Watch:
    """A subscription at a server with a handshake, which the client's listens share."""

    def __init__(self, answer: Promise[Any]) -> None:
        self.answer = answer
        self.users = 0


class Subscriptions:
    def __init__(self, link: Link) -> None:
        self._link = link
        # Each URI has a stream of its own, so that no change of the set can lose or double a notice.
        self._streams: dict[str | None, _Stream] = {}
        self._watches: dict[str, _Watch] = {}

    async def listen(self, call: Call) -> t.BaseResult:
        """For a client with no handshake. Only a server of its own era can end this."""
        link, request = self._link, call.request
        if not link.greeting.per_request:
            return await self._stand_in(call)
        request = with_params_meta(request, meta_of(request.params, *IDENTITY))
        result = await link.ask_server(request, call)
        identifier = call.context.id
        result = replace(result, meta=replace(result.meta, subscription_id=identifier))
        # One page of the specification asks for a result, and another for a cancellation.
        link.client.try_answer(identifier, result)
        params = t.CancelledNotificationParams(request_id=identifier)
        link.client.notify(t.CancelledNotification(params=params), identifier)
        ended: t.BaseResult = result
        return ended

    async def watch_lists(self, handshake: Call) -> None:
        """Listen for what the server would send such a client unasked."""
        link = self._link
        client = link.engine(handshake.context.revision)
        flags = {
            f.key: True for name, f in FILTERS.items() if not f.lists and client.supports(name)
        }
        wanted = honoured(flags, link.greeting.capabilities, link.greeting.revision)
        if wanted and None not in self._streams:
            with suppress(Failure):
                await link.loop.after(
                    self._open(None, wanted).agreed, link.limits.max_probe_seconds
                )

    async def change(self, call: Call) -> t.BaseResult:
        """A client with a handshake subscribes or unsubscribes, at a server without one."""
        link, uri, key = self._link, call.request.params.uri, FILTERS[methods.RESOURCE_UPDATED].key
        if not link.greeting.allows(methods.RESOURCE_UPDATED):
            raise failure("The server offers no subscriptions.", t.ErrorCode.METHOD_NOT_FOUND)
        if call.request.method == methods.UNSUBSCRIBE:
            self._close(uri)
            return t.EmptyResult()
        # The other half is for calls.
        if uri not in self._streams and len(self._streams) >= link.limits.max_open_requests // 2:
            message = "Subscriptions already take half of Limits.max_open_requests."
            raise link.refuse(failure(message))
        stream = self._streams.get(uri) or self._open(uri, {key: [uri]})
        try:
            agreed = link.loop.after(stream.agreed)
            await link.loop.within(link.limits.max_setup_seconds, agreed, "the acknowledgement")
            if not member(stream.agreed.result(), key):
                message = f"The server does not agree to a subscription to {shown(uri)}."
                raise failure(message, t.ErrorCode.INVALID_PARAMS)
        except Failure:
            if self._streams.get(uri) is stream:
                self._close(uri)
            raise
        return t.EmptyResult()

    def pass_on(self, notification: t.Notification) -> None:
        """A frame of one of the server's streams. It may have crossed the stream's cancellation."""
        link, params = self._link, notification.params
        owner = link.server.owner_of(dig(params, "_meta", META_SUBSCRIPTION))
        is_first = notification.method == methods.ACKNOWLEDGED
        if isinstance(owner, Call) and owner.request.method == methods.LISTEN:
            owner.is_listening = True
            meta = meta_of(params) | {META_SUBSCRIPTION: owner.context.id}
            link.client.notify(with_params_meta(notification, meta), owner.context.id)
        elif isinstance(owner, _Stream) and is_first:
            owner.agreed.keep(params.notifications)
        elif isinstance(owner, _Stream):
            link.client.publish(with_params_meta(notification, meta_of(params, META_SUBSCRIPTION)))

    def end(self, identifier: Any) -> None:
        """The server has sent a cancellation, which may be its way to end a stream."""
        link = self._link
        owner = link.server.owner_of(identifier) if link.greeting.per_request else None
        is_relayed = isinstance(owner, Call) and owner.request.method == methods.LISTEN
        if is_relayed or isinstance(owner, _Stream):
            meta = t.SubscriptionsListenResultMetaObject(subscription_id=identifier)
            link.server.settle(identifier, t.SubscriptionsListenResult(meta=meta))
        elif owner:  # It has no requests of its own that it could mean.
            link.server.give_up(identifier, "The server has cancelled the request.")

    async def _stand_in(self, call: Call) -> t.BaseResult:
        link, key = self._link, FILTERS[methods.RESOURCE_UPDATED].key
        offered = declarations.server_capabilities(link, call)
        wanted = honoured(call.request.params.notifications, offered, call.context.revision)
        refusals = link.refusals
        watches = {uri: self._watch(uri) for uri in dict.fromkeys(wanted.get(key, ()))}
        try:
            for uri, watch in list(watches.items()):
                try:
                    await link.loop.after(watch.answer)
                except Failure as refusal:
                    # Some servers subscribe, then ask a question, and fail with our refusal of it.
                    if link.refusals == refusals:
                        link.drop(uri, f"the server refuses to watch it ({refusal.error.code})")
                        self._unwatch(uri, watches.pop(uri))
            agreed: Any = wanted | {key: list(watches)}
            acknowledge, identifier = link.client.connection.acknowledge, call.context.id
            link.client.emit(methods.ACKNOWLEDGED, identifier, acknowledge, identifier, agreed)
            call.is_listening = True
            never: Promise[t.BaseResult] = Promise()
            return await never
        finally:
            for uri, watch in watches.items():
                self._unwatch(uri, watch)

    def _watch(self, uri: str) -> _Watch:
        if uri not in self._watches:
            request = t.SubscribeRequest(id=0, params=t.SubscribeRequestParams(uri=uri))
            self._watches[uri] = _Watch(self._link.set_up(request))
        self._watches[uri].users += 1
        return self._watches[uri]

    def _unwatch(self, uri: str, watch: _Watch) -> None:
        watch.users -= 1
        if not watch.users:
            del self._watches[uri]
            if not self._link.closed:
                params = t.UnsubscribeRequestParams(uri=uri)
                self._link.set_up(t.UnsubscribeRequest(id=0, params=params))

    def _open(self, uri: str | None, wanted: JsonObject) -> _Stream:
        stream = self._streams[uri] = _Stream(wanted)
        stream.job = self._link.loop.start(self._keep_open(stream))
        return stream

    def _close(self, uri: str) -> None:
        if stream := self._streams.pop(uri, None):
            stream.job.cancel(None)
            stream.agreed.fail(failure("The subscription was ended before it began."))

    async def _keep_open(self, stream: _Stream) -> None:
        link, pause = self._link, 0.0
        wanted = link.engine(link.greeting.revision).load(t.SubscriptionFilter, stream.wanted)
        params = t.SubscriptionsListenRequestParams(notifications=wanted)
        while True:
            opened = link.loop.now
            try:
                await link.ask_server(t.SubscriptionsListenRequest(id=0, params=params), stream)
                why = failure("The server ended the subscription.")
            except Failure as refusal:
                why = refusal
            if not stream.agreed.is_done:
                link.drop(methods.LISTEN, f"the server said {shown(why.error.message)}")
                stream.agreed.fail(why)
                return
            link.output.note("dropped", "The server ended a subscription; it is opened again.")
            if link.loop.now - opened > _LONGEST_PAUSE:
                pause = 0.0
            if pause:
                await link.loop.sleep(pause)
            pause = min(2 * pause or 0.5, _LONGEST_PAUSE)
