"""The picture of the running totals."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.reports.canvas import FAINT, GOLD, GREEN, INK, PANEL, RED, WIDTH, Canvas, drawable
from bot.reports.report import Picture

COLOURS = [GOLD, GREEN, "#6cb6ff", INK, "#c9a0ff", "#5fe0dc", "#ff9fd2", RED]
LEFT, RIGHT, TOP, BOTTOM, ROW = 8, WIDTH - 8, 36, 186, 19


class Line(NamedTuple):
    """A player's total after each game, and the last of them in words."""

    name: str
    totals: Sequence[int]
    shown: str


def totals_picture(title: str, lines: Sequence[Line], first: str, last: str) -> Picture:
    """Return a picture with a line for each player, between the days `first` and `last`."""
    listing = "; ".join(f"{line.name} {line.shown}" for line in lines)
    return Picture(f"{title}, running totals: {listing}.", lambda: _draw(title, lines, first, last))


def _draw(title: str, lines: Sequence[Line], first: str, last: str) -> bytes:
    rows = (len(lines) + 1) // 2
    canvas = Canvas(BOTTOM + 32 + ROW * rows)
    canvas.text(LEFT, 16, title, size=17, bold=True)
    high, low = max(max(x.totals) for x in lines), min(min(x.totals) for x in lines)
    scale = (BOTTOM - TOP) / (high - low or 1)
    zero = BOTTOM + low * scale
    canvas.box((LEFT, zero - 1, RIGHT, zero + 1), PANEL)
    canvas.text(LEFT, BOTTOM + 13, first, colour=FAINT)
    if last != first:
        canvas.text(RIGHT, BOTTOM + 13, last, colour=FAINT, align="right")
    for index, line in reversed(list(enumerate(lines))):  # the leader's lies on top
        colour, step = COLOURS[index], (RIGHT - LEFT) / (len(line.totals) - 1)
        points = [(LEFT + step * n, zero - total * scale) for n, total in enumerate(line.totals)]
        canvas.line(points, colour)
        x, y = LEFT + 148 * (index // rows), BOTTOM + 36 + ROW * (index % rows)
        canvas.text(x, y, drawable(line.name, "(see table)"), size=14, colour=colour, room=76)
        canvas.text(x + 136, y, line.shown, size=14, colour=colour, align="right", room=58)
    return canvas.png()
