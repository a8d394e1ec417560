"""The results as one Markdown table, padded so that it also reads in a terminal."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from .model import Row

_HEADINGS: Final = ("Case", "Ours", "Baseline", "Floor", "Ratio", "Target", "Met")
_FIGURES: Final = range(1, 4)  # the columns that align right
_UNITS: Final = {
    "seconds": ((1e-6, "µs"), (1e-3, "ms"), (1.0, "s")),
    "bytes": ((1.0, "B"), (1e3, "kB"), (1e6, "MB")),
}
_VERDICTS: Final = {True: "yes", False: "**no**", None: ""}


def table(rows: Sequence[Row]) -> str:
    lines: list[Sequence[str]] = [_HEADINGS]
    for group, members in groupby(rows, lambda row: row.group):
        lines.append((f"**{group.title}**", "", group.baseline, "", "", "", ""))
        lines += map(_cells, members)
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    rule = [(":" if i in _FIGURES else "-").rjust(width, "-") for i, width in enumerate(widths)]
    lines.insert(1, rule)
    return "\n".join(_line(cells, widths) for cells in lines)


def summary(rows: Sequence[Row]) -> str:
    verdicts = [row.met for row in rows if row.met is not None]
    return f"Targets met: {sum(verdicts)} of {len(verdicts)}."


def figure(value: float) -> str:
    """Three significant digits, and never an exponent."""
    return f"{value:.{2 if value < 9.995 else 1 if value < 99.95 else 0}f}"


def _line(cells: Sequence[str], widths: Sequence[int]) -> str:
    padded = (
        cell.rjust(widths[i]) if i in _FIGURES else cell.ljust(widths[i])
        for i, cell in enumerate(cells)
    )
    return f"| {' | '.join(padded)} |"


def _cells(row: Row) -> Sequence[str]:
    faster = row.group.ratio == "speed-up"
    ratio = f"{figure(row.ratio)}x {'as fast' if faster else 'the cost'}"
    target = ""
    if row.target:
        target = f"{'≥' if faster else '≤'} {row.target.ratio:g}"
        if row.target.aim:
            target += f", aim {row.target.aim:g}"
        if row.target.of_floor and row.floor:
            ratio += f", {figure(row.ours / row.floor)}x floor"
            target += f", ≤ {row.target.of_floor:g}x floor"
    amounts = [_amount(value, row.group.unit) for value in (row.ours, row.baseline, row.floor)]
    return row.name, *amounts, ratio, target, _VERDICTS[row.met]


def _amount(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    size, symbol = next((u for u in reversed(_UNITS[unit]) if value >= u[0]), _UNITS[unit][0])
    return f"{figure(value / size)} {symbol}"
