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
_BARS: Final = {"pure Python": "#d9730d", "accelerated": "#2f81f7"}

_TITLE: Final = "Times as fast as the official types"
_SHOWN: Final = ("speed-up", "official path")
_WIDTH: Final = 720
_LEFT: Final = 190
_SPAN: Final = 450
_TOP: Final = 40
_LINE: Final = 28
_THICKNESS: Final = 11


def chart(rows: Sequence[Row]) -> str:
    rows = [row for row in rows if (row.group.ratio, row.group.baseline) == _SHOWN]
    longest = max(row.ratio(ours) for row in rows for ours in (row.pure, row.accelerated) if ours)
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
            body += _bars(row, y, scale)
        y += _LINE // 3

    height = y + 34
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}"'
        f' viewBox="0 0 {_WIDTH} {height}" role="img"'
        f' font-family="Helvetica, Arial, sans-serif" font-size="12" fill="{_INK}">',
        f"<title>{_TITLE}</title>",
        _text(_LEFT, 24, _TITLE, bold=True),
        *_legend(24),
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


def _legend(y: int) -> Iterator[str]:
    for x, (label, colour) in zip((_WIDTH - 210, _WIDTH - 105), _BARS.items(), strict=True):
        yield f'<circle cx="{x}" cy="{y - 4}" r="5" fill="{colour}"/>'
        yield _text(x + 10, y, label)


def _bars(row: Row, y: int, scale: float) -> Iterator[str]:
    yield _text(_LEFT - 10, y, row.name, "end")
    tops = y - 5 - _THICKNESS, y - 4
    for ours, top, colour in zip((row.pure, row.accelerated), tops, _BARS.values(), strict=True):
        if ours is not None:
            width = row.ratio(ours) * scale
            size = f'width="{width:.1f}" height="{_THICKNESS}"'
            yield f'<rect x="{_LEFT}" y="{top}" {size} fill="{colour}"/>'
            yield _text(_LEFT + width + 5, top + _THICKNESS - 1, f"{figure(row.ratio(ours))}x")


def _text(x: float, y: int, text: str, anchor: str = "start", *, bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}"{weight}>{escape(text)}</text>'
