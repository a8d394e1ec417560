"""Runs every rule over a log."""

from collections import Counter
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from .conversation import Conversation
from .entries import Entry
from .log import Log
from .message import Finding, Message
from .revisions import has_batches
from .rules import ConnectionRules, check_message
from .schema import SCHEMA_CODES
from .streams import Streams, messages_of


class Check:
    """Iterate over it once for the findings, in the order of the log."""

    def __init__(self, log: Log, revision: str | None) -> None:
        self.log = log
        self._forced = revision
        self._streams = Streams(revision)
        self._rules: WeakKeyDictionary[Conversation, ConnectionRules] = WeakKeyDictionary()
        self._known: Counter[str] = Counter()
        self._guessed: str | None = None

    @property
    def revisions(self) -> list[str]:
        """Those that the log is known to use, the most used first; failing that, a guess."""
        known = [revision for revision, _ in self._known.most_common()]
        return known or list(filter(None, [self._forced or self._guessed]))

    @property
    def is_guessed(self) -> bool:
        return not self._known and not self._forced

    def __iter__(self) -> Iterator[Finding]:
        for entry in self.log:
            yield from entry.findings
            yield from self._check_entry(entry)
        if not self.log.frames:
            yield no_frames()

    def _check_entry(self, entry: Entry) -> Iterator[Finding]:
        conversation = self._streams.conversation_of(entry)
        kinds = set()
        for message in messages_of(entry, conversation):
            rules = self._rules.get(conversation)
            if rules is None or rules.connection != conversation.connections:
                rules = self._rules[conversation] = ConnectionRules(conversation.connections)
            _apply(rules, message, conversation)
            if message.at == "/0" and message.sure and not has_batches(message.revision):
                text = f"{message.revision} has no batches. Send each message on its own."
                yield Finding(entry.line, "error", "wrong-revision", "", text)
            if message.kind != "other":
                kinds.add(message.is_response)
            yield from message.findings
            if message.sure:
                self._known[message.revision] += 1
            self._guessed = None if message.foreign else message.revision
        if len(kinds) > 1:
            text = "a batch holds either responses, or requests and notifications."
            yield Finding(entry.line, "error", "batch", "", text)


def no_frames() -> Finding:
    text = "the log holds no frame. It must be UTF-8 text with JSON-RPC messages in it."
    return Finding(1, "error", "no-frames", "", text)


def _apply(rules: ConnectionRules, message: Message, conversation: Conversation) -> None:
    check_message(message)
    rules.check(message, conversation)
    if len(message.findings) > 1:
        # Where a rule and the schema object to the same member, the rule says it better.
        errors = (finding for finding in message.findings if finding.severity == "error")
        explained = {finding.path for finding in errors if finding.code not in SCHEMA_CODES}
        message.findings = [
            finding
            for finding in message.findings
            if finding.code not in SCHEMA_CODES or finding.path not in explained
        ]
