"""The speed-ups over the official path, as a bar chart in SVG."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from math import ceil
from typing import Final

from .model import Row
from .table import figure

# Middle tones on no background, so that the one file suits light and dark pages.
_INK: Final = "#737c87"
_BAR: Final = "#2f81f7"
_TARGET: Final = "#d9730d"

_TITLE: Final = "Times as fast as the official types"
_WIDTH: Final = 720
_LEFT: Final = 190
_SPAN: Final = 450
_TOP: Final = 40
_LINE: Final = 22


def chart(rows: Sequence[Row]) -> str:
    rows = [row for row in rows if row.group.ratio == "speed-up"]
    longest = max(max(row.ratio, row.target.ratio if row.target else 1) for row in rows)
    step = ceil(longest / 8)
    end = ceil(longest / step) * step
    scale = _SPAN / end

    body: list[str] = []
    y = _TOP
    for group, members in groupby(rows, lambda row: row.group):
        y += _LINE
        body.append(_text(_LEFT - 10, y, group.title, "end", bold=True))
        for row in members:
            y += _LINE
            body += _bar(row, y, scale)
        y += _LINE // 3

    height = y + 34
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}"'
        f' viewBox="0 0 {_WIDTH} {height}" role="img"'
        f' font-family="Helvetica, Arial, sans-serif" font-size="13" fill="{_INK}">',
        f"<title>{_TITLE}</title>",
        _text(_LEFT, 24, _TITLE, bold=True),
        _target_mark(_LEFT + _SPAN - 46, 24),
        _text(_LEFT + _SPAN, 24, "target", "end"),
        *_grid(range(0, end + 1, step), y, scale),
        *body,
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def _grid(ticks: range, bottom: int, scale: float) -> Iterator[str]:
    for tick in ticks:
        x = _LEFT + tick * scale
        yield f'<path d="M{x:.1f} {_TOP}V{bottom + 4}" stroke="{_INK}" stroke-opacity="0.25"/>'
        yield _text(x, bottom + 22, str(tick), "middle")


def _bar(row: Row, y: int, scale: float) -> Iterator[str]:
    width = row.ratio * scale
    yield _text(_LEFT - 10, y, row.name, "end")
    yield f'<rect x="{_LEFT}" y="{y - 11}" width="{width:.1f}" height="13" fill="{_BAR}"/>'
    if row.target:
        yield _target_mark(_LEFT + row.target.ratio * scale, y)
    yield _text(_WIDTH - 16, y, f"{figure(row.ratio)}x", "end", bold=True)


def _target_mark(x: float, y: int) -> str:
    return f'<path d="M{x:.1f} {y - 14}v19" stroke="{_TARGET}" stroke-width="3"/>'


def _text(x: float, y: int, text: str, anchor: str = "start", *, bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}"{weight}>{escape(text)}</text>'
