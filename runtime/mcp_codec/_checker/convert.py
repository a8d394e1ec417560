"""Writes the frames of a log as another revision would carry them."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from .._codec.codec import PEER, AllowLoss
from .._core.context import shown
from .._core.errors import CodecError, Note
from .._core.json_text import dumps
from .entries import Entry
from .log import Log
from .message import Message
from .revisions import VENDOR_METHOD, codec_of, has_batches, has_handshake
from .schema import cause_of, likely_sender
from .streams import Streams, messages_of

# Takes a line, a label, a pointer and a text.
Tell = Callable[[int, str, str, str], None]


class Conversion:
    """Iterate over it once for the lines to write."""

    def __init__(
        self, log: Log, source: str | None, target: str, allow_loss: AllowLoss, tell: Tell
    ) -> None:
        self.written = 0
        self.refused = 0
        self._log = log
        self._streams = Streams(source)
        self._target = target
        self._allow_loss = allow_loss
        self._tell = tell

    def __iter__(self) -> Iterator[bytes]:
        for entry in self._log:
            for frame in self._frames_for(entry):
                self.written += 1
                record = {"sender": entry.sender, "frame": frame} if entry.sender else frame
                yield dumps(record) + b"\n"

    def _frames_for(self, entry: Entry) -> list[Any]:
        conversation = self._streams.conversation_of(entry)
        converted = map(self._convert, messages_of(entry, conversation))
        fatal = [finding for finding in entry.findings if entry.lost or finding.severity == "error"]
        if fatal:
            # The rest of the log still depends on what such a frame asks or answers.
            for message in messages_of(entry, conversation):
                _mark_refused(message)
            self._refuse(entry.line, "", fatal[0].message)
            return []
        for finding in entry.findings:
            self._tell(entry.line, f"note [{finding.code}]", finding.path, finding.message)
        frames = [frame for frame in converted if frame is not None]
        if type(entry.frame) is not list or not frames:
            return frames
        if has_batches(self._target) and len({"method" in frame for frame in frames}) == 1:
            return [frames]
        text = f"{self._target} has no such batch, so each message became a frame of its own."
        self._tell(entry.line, "note [rewritten]", "", text)
        return frames

    def _convert(self, message: Message) -> Any:
        if message.is_response and message.exchange and message.exchange.refused:
            text = f"it answers the request on line {message.exchange.line}, which was refused."
            self._refuse(message.line, message.at, text)
            return None
        sender = message.sender or likely_sender(message.frame, message.method, message.revision)
        answers = message.method or VENDOR_METHOD
        reader = codec_of(message.revision, PEER[sender])
        writer = codec_of(self._target, sender, False, self._allow_loss)
        notes: list[Note] = []
        try:
            typed = reader.from_json(message.frame, answers=answers, notes=notes)
            frame = writer.to_json(typed, answers=answers, notes=notes)
        except CodecError as error:
            _mark_refused(message)
            cause = cause_of(error)
            self._refuse(message.line, message.at + error.path, _for_the_command_line(cause))
            return None
        notes += self._retarget_handshake(message, frame)
        if message.kind == "result" and message.exchange is None:
            taken = f"the answer to {message.method}" if message.method else "a vendor's result"
            notes.append(
                Note("/result", "assumed", f"its request is not in the log; taken as {taken}.")
            )
        for note in notes:
            self._tell(message.line, f"note [{note.code}]", message.at + note.path, note.message)
        return frame

    def _retarget_handshake(self, message: Message, frame: Any) -> list[Note]:
        """The converted log must agree on the revision that it is written in."""
        named = message.body.get("protocolVersion", self._target)
        if message.method != "initialize" or named == self._target:
            return []
        if message.kind == "error" or not has_handshake(self._target):
            return []
        frame[message.path[1:]]["protocolVersion"] = self._target
        text = f"{shown(named)} became {shown(self._target)}."
        return [Note(f"{message.path}/protocolVersion", "rewritten", text)]

    def _refuse(self, line: int, path: str, text: str) -> None:
        self.refused += 1
        self._tell(line, "refused", path, text)


def _mark_refused(message: Message) -> None:
    if message.kind == "request" and message.exchange:
        message.exchange.refused = True


def _for_the_command_line(cause: str) -> str:
    """A codec's second line advises a program. Of that, only the allowance is open to a user."""
    first, _, advice = cause.partition("\n")
    first = first.replace("this codec writes", "the target is")
    first = first.replace("this codec reads", "the log is at")
    first = re.sub(r'allow_loss="(\w+)"', r"--allow-loss \1", first)
    if allowance := re.search(r'allow_loss="(\w+)"( to .*)', advice):
        return f"{first} Pass --allow-loss {allowance[1]}{allowance[2]}"
    return first
