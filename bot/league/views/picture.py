"""The league's pictures: the top of a table, and one player's points through a season."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.league.rules.history import Step
from bot.reports.canvas import FAINT, FELT, GOLD, GREEN, PANEL, RED, WIDTH, Canvas, blend, drawable
from bot.reports.report import Picture
from bot.words import number, ordinal

LOSS = blend(PANEL, RED, 0.4)
TOP, ROW = 32, 22
BAR_LEFT, BAR_RIGHT = 28, WIDTH - 38
MOST_COLUMNS, MOST_LABELLED = 40, 10
CLIMB_TOP, CLIMB_BOTTOM, MARGIN = 52, 150, 8


@dataclass(frozen=True)
class Bar:
    """One player's bar in the picture. `movement` is such as +2, -1 or new."""

    rank: int
    name: str
    figure: float
    shown: str
    movement: str = ""


def standings_picture(season: str, bars: Sequence[Bar]) -> Picture:
    """Return a picture of the standings, with a bar for each player's figure."""
    listing = "; ".join(f"{bar.rank} {bar.name} {bar.shown}" for bar in bars)
    return Picture(f"Standings of {season}: {listing}.", lambda: _draw(season, bars))


def _draw(season: str, bars: Sequence[Bar]) -> bytes:
    canvas = Canvas(TOP + ROW * len(bars) + 6)
    canvas.text(8, 16, drawable(season, "Standings"), size=17, bold=True, room=WIDTH - 16)
    most = max(abs(bar.figure) for bar in bars)
    for index, bar in enumerate(bars):
        y = TOP + ROW * (index + 0.5)
        canvas.box((BAR_LEFT, y - 9.5, BAR_RIGHT, y + 9.5), PANEL, 3)
        if bar.figure:
            end = BAR_LEFT + (BAR_RIGHT - BAR_LEFT) * abs(bar.figure) / most
            canvas.box((BAR_LEFT, y - 9.5, end, y + 9.5), FELT if bar.figure > 0 else LOSS, 3)
        colour = GOLD if bar.rank == 1 else FAINT
        canvas.text(BAR_LEFT - 6, y, str(bar.rank), size=15, colour=colour, align="right")
        canvas.text(BAR_LEFT + 6, y, drawable(bar.name, "(see list)"), size=15, room=160)
        canvas.text(BAR_RIGHT - 5, y, bar.shown, size=15, align="right", room=60)
        colour = {"+": GREEN, "-": RED}.get(bar.movement[:1], FAINT)
        canvas.text(WIDTH - 7, y, bar.movement, colour=colour, align="right")
    return canvas.png()


def climb_picture(player: str, steps: Sequence[Step]) -> Picture:
    """Return a picture of a player's total after each night. A long season is sampled evenly."""
    columns = min(len(steps), MOST_COLUMNS)
    shown = [steps[(n + 1) * len(steps) // columns - 1] for n in range(columns)]
    totals = ", ".join(number(step.total) for step in shown)
    alt = f"Points of {player} through the season: {totals}."
    return Picture(alt, lambda: _draw_climb(player, shown))


def _draw_climb(player: str, steps: Sequence[Step]) -> bytes:
    canvas = Canvas(CLIMB_BOTTOM + 42)
    title = f"{drawable(player, 'Player')}: points so far"
    canvas.text(MARGIN, 16, title, size=17, bold=True, room=WIDTH - 2 * MARGIN)
    high, low = max(0, *(s.total for s in steps)), min(0, *(s.total for s in steps))
    scale = (CLIMB_BOTTOM - CLIMB_TOP) / (high - low or 1)
    zero = CLIMB_BOTTOM + low * scale
    width = (WIDTH - 2 * MARGIN) / len(steps)
    half, labelled = min(width * 0.4, 22), len(steps) <= MOST_LABELLED
    canvas.box((MARGIN, zero, WIDTH - MARGIN, zero + 1), PANEL)
    for index, step in enumerate(steps):
        x = MARGIN + width * (index + 0.5)
        top, bottom = sorted((zero, zero - step.total * scale))
        colour = {None: FAINT, 1: GOLD}.get(step.place, GREEN)
        canvas.box((x - half, top, x + half, bottom + 1), colour)
        if labelled:
            total = number(step.total, 1 if abs(step.total) < 100 else 0)
            canvas.text(x, top - 9, total, align="middle", room=width)
            place = ordinal(step.place) if step.place else "adj."
            canvas.text(x, CLIMB_BOTTOM + 12, place, colour=colour, align="middle", room=width)
    if not labelled:
        canvas.text(WIDTH - MARGIN, CLIMB_TOP - 10, number(steps[-1].total), align="right")
        canvas.text(WIDTH / 2, CLIMB_BOTTOM + 12, "Wins are gold", colour=GOLD, align="middle")
    canvas.text(MARGIN, CLIMB_BOTTOM + 30, steps[0].day, colour=FAINT)
    if len(steps) > 1:
        canvas.text(WIDTH - MARGIN, CLIMB_BOTTOM + 30, steps[-1].day, colour=FAINT, align="right")
    return canvas.png()
