"""The top of a league table, with a bar for each player's points."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.reports.canvas import FAINT, FELT, GOLD, GREEN, PANEL, RED, WIDTH, Canvas, drawable
from bot.reports.report import Picture
from bot.words import number

TOP, ROW = 32, 22
BAR_LEFT, BAR_RIGHT = 28, WIDTH - 38


@dataclass(frozen=True)
class Bar:
    """One player's bar in the picture. `movement` is such as +2, -1 or new."""

    rank: int
    name: str
    points: float
    movement: str


def standings_picture(season: str, bars: Sequence[Bar]) -> Picture:
    """Return a picture of the standings, with a bar for each player's points."""
    listing = "; ".join(f"{bar.rank} {bar.name} {number(bar.points)}" for bar in bars)
    return Picture(f"Standings of {season}: {listing}.", lambda: _draw(season, bars))


def _draw(season: str, bars: Sequence[Bar]) -> bytes:
    canvas = Canvas(TOP + ROW * len(bars) + 6)
    canvas.text(8, 16, drawable(season, "Standings"), size=17, bold=True, room=WIDTH - 16)
    most = max(bar.points for bar in bars)
    for index, bar in enumerate(bars):
        y = TOP + ROW * (index + 0.5)
        canvas.box((BAR_LEFT, y - 9.5, BAR_RIGHT, y + 9.5), PANEL, 3)
        if bar.points > 0:
            end = BAR_LEFT + (BAR_RIGHT - BAR_LEFT) * bar.points / most
            canvas.box((BAR_LEFT, y - 9.5, end, y + 9.5), FELT, 3)
        colour = GOLD if bar.rank == 1 else FAINT
        canvas.text(BAR_LEFT - 6, y, str(bar.rank), size=15, colour=colour, align="right")
        canvas.text(BAR_LEFT + 6, y, drawable(bar.name, "(see list)"), size=15, room=160)
        canvas.text(BAR_RIGHT - 5, y, number(bar.points), size=15, align="right", room=60)
        colour = {"+": GREEN, "-": RED}.get(bar.movement[:1], FAINT)
        canvas.text(WIDTH - 7, y, bar.movement, colour=colour, align="right")
    return canvas.png()
