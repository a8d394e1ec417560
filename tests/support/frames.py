"""Seeded random frames that are valid, for every method, direction and kind of result."""

import random
from collections.abc import Iterator

from .oracle import Oracle
from .samples import PEER, Sample
from .values import Values

_PLAIN_CODES = (-32700, -32600, -32601, -32602, -32603, -32000, -1, 0, 404, 2**40)
# Not every revision may send this one, so it would not come back as it went in.
_AVOIDED_ERRORS = {"URLElicitationRequiredError"}


def random_frames(oracle: Oracle, seed=0, rounds=1) -> Iterator[Sample]:
    """Each round has every message, result and error once, and batches where they exist."""
    for number in range(rounds):
        yield from _Round(oracle, f"{seed}.{number}").samples()


class _Round:
    def __init__(self, oracle, seed):
        self._revision = oracle.revision
        self._schema = oracle.schema
        self._seed = seed
        self._rng = random.Random(f"{oracle.revision} {seed}")
        versions = ("protocolVersion", "io.modelcontextprotocol/protocolVersion")
        self._values = Values(oracle.schema, self._rng, dict.fromkeys(versions, oracle.revision))

    def samples(self):
        for method in self._schema.methods.values():
            yield self._sample(method.definition, method.sender, self._message(method))
            for name in method.results:
                label = f"{name} to {method.name}"
                yield self._sample(label, PEER[method.sender], self._result(name), method.name)
        for sender in PEER:
            yield from self._errors(sender)
            if self._schema.has_batches:
                yield self._request_batch(sender)
                yield self._response_batch(sender)

    def _sample(self, label, sender, frame, answers=None):
        name = f"{self._revision} {sender} {label} (seed {self._seed})"
        return Sample(name, self._revision, sender, frame, answers)

    def _message(self, method):
        # The oldest revisions leave the envelope out of their concrete messages.
        envelope = {"jsonrpc": "2.0"}
        if method.kind == "request":
            envelope["id"] = self._values.of("RequestId")
        return envelope | self._values.of(method.definition)

    def _result(self, name):
        result = self._values.of(name)
        if result_type := self._schema.result_type(name):
            result["resultType"] = result_type
        return self._values.of(self._schema.envelopes["result"]) | {"result": result}

    def _plain_error(self):
        frame = self._values.of(self._schema.envelopes["error"])
        frame["error"]["code"] = self._rng.choice(_PLAIN_CODES)
        return frame

    def _errors(self, sender):
        asked = self._requests_to(sender)
        if not asked:
            return
        yield self._sample("error", sender, self._plain_error(), self._rng.choice(asked).name)
        for name in self._schema.definitions if sender == "server" else ():
            typed = "allOf" in self._schema.members(name).get("error", ())
            if typed and name not in _AVOIDED_ERRORS:
                yield self._sample(
                    name, sender, self._values.of(name), self._rng.choice(asked).name
                )

    def _request_batch(self, sender):
        methods = self._schema.methods.values()
        own = [each for each in methods if each.sender == sender and each.name != "initialize"]
        chosen = self._rng.choices(own, k=self._rng.randint(1, 4))
        return self._sample("batch", sender, [self._message(method) for method in chosen])

    def _response_batch(self, sender):
        rng = self._rng
        asked = [method for method in self._requests_to(sender) if method.name != "initialize"]
        items, answers = [], {}
        for request_id in rng.sample((7, "7", 0, "", 2**53 + 1), rng.randint(1, 4)):
            method = rng.choice(asked)
            item = self._result(method.results[0]) if rng.random() < 0.8 else self._plain_error()
            items.append(item | {"id": request_id})
            answers[request_id] = method.name
        return self._sample("batch of responses", sender, items, answers)

    def _requests_to(self, receiver):
        methods = self._schema.methods.values()
        return [method for method in methods if method.sender != receiver and method.results]
