"""The rules of Streamable HTTP, as functions of headers, statuses and bytes. It does no I/O."""

from ._events import KEEP_ALIVE, Event, EventReader, write_event

__all__ = ["KEEP_ALIVE", "Event", "EventReader", "write_event"]
