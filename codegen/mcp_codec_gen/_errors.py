"""The one error that the command reports instead of a traceback."""

from os import PathLike


class SpecError(Exception):
    """Input that the generator cannot use: where it is, and why."""

    def __init__(self, source: str | PathLike[str], cause: str, pointer: str = "") -> None:
        place = f"{source}: {pointer}" if pointer else str(source)
        super().__init__(source, cause, pointer)  # Lets it cross from a worker process.
        self._message = f"{place}: {cause}"

    def __str__(self) -> str:
        return self._message
