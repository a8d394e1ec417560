# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""Notes on their way to the caller, who sees them only if the call succeeds."""

from typing import Final

from msgspec.structs import replace

from .context import Context, Path, context_of, pointer
from .errors import Note

# Each note has its own copy of its path, and a peer chooses how long the keys in that are.
_PATH_CHARACTERS_PER_NOTE: Final = 256


def noting(context: Context) -> Context:
    return replace(context, notes=[])


def note(at: Path, code: str, message: str) -> None:
    context = context_of(at)
    # One more than the limit shows that there were more.
    if context.notes is not None and len(context.notes) <= context.max_notes:
        context.notes.append((at, code, message))


def hand_over(context: Context, notes: list[Note] | None) -> None:
    """Append each note once, though a writer may have started over."""
    if notes is None or not context.notes:
        return
    kept: list[Note] = []
    room = context.max_notes * _PATH_CHARACTERS_PER_NOTE
    for at, code, message in context.notes[: context.max_notes]:
        kept.append(Note(pointer(at), code, message))
        room -= len(kept[-1].path)
        if room < 0:
            break
    if len(kept) < len(context.notes):
        message = "further notes on this frame were left out. Raise Limits.max_notes to see them."
        kept.append(Note("", "more-notes", message))
    notes += dict.fromkeys(kept)
    context.notes.clear()  # Their paths lead back to the context.
