"""The bubble factor of every pair, as a grid that reddens with the pressure."""

import math
from collections.abc import Sequence

from bot.reports.canvas import (
    BACKGROUND,
    FAINT,
    GOLD,
    GREEN,
    PANEL,
    RED,
    WIDTH,
    Canvas,
    blend,
    drawable,
)
from bot.reports.report import Picture
from tourney_math.risk import AllIn

LEFT, TOP = 66, 40
ROOMY = 5  # up to this many players, a cell has room for a name above it and a second figure


def bubble_picture(names: Sequence[str], grid: Sequence[Sequence[AllIn | None]]) -> Picture:
    """Return a picture of the bubble factors, with a row for each player who calls."""
    worst = (
        f"{name} {factor_text(max(filter(None, row), key=lambda spot: spot.icm_break_even or 0))}"
        for name, row in zip(names, grid, strict=True)
    )
    alt = f"Grid of bubble factors, callers by row. Each one's highest: {', '.join(worst)}."
    return Picture(alt, lambda: _draw(names, grid))


def factor_text(spot: AllIn) -> str:
    """Write the bubble factor in at most four characters."""
    factor = spot.bubble_factor
    if factor is None:
        return "n/a"
    if factor >= 999.5:
        return ">999"
    if factor >= 99.95:
        return f"{factor:.0f}"
    return f"{factor:.1f}" if factor >= 9.995 else f"{factor:.2f}"


def _draw(names: Sequence[str], grid: Sequence[Sequence[AllIn | None]]) -> bytes:
    roomy = len(names) <= ROOMY
    across, down = (WIDTH - LEFT - 4) / len(names), min(40, 260 / len(names))
    canvas = Canvas(TOP + down * len(names) + 4)
    canvas.text(6, TOP - 9, "Caller", size=12, colour=FAINT)
    canvas.text((LEFT + WIDTH) / 2, 12, "Bubble factor against", colour=FAINT, align="middle")
    for index, (name, row) in enumerate(zip(names, grid, strict=True)):
        rank, y = str(index + 1), TOP + down * (index + 0.5)
        heading = drawable(name, rank) if roomy else rank
        canvas.text(
            LEFT + across * (index + 0.5), TOP - 9, heading, align="middle", room=across - 2
        )
        canvas.text(6, y, f"{rank} {drawable(name, '')}", room=LEFT - 8)
        for column, spot in enumerate(row):
            x = LEFT + across * (column + 0.5)
            box = (x - across / 2 + 0.5, y - down / 2 + 0.5, x + across / 2 - 1, y + down / 2 - 1)
            canvas.box(box, _heat(spot), radius=2)
            if spot:
                _figures(canvas, x, y, spot, across, roomy)
    return canvas.png()


def _figures(canvas: Canvas, x: float, y: float, spot: AllIn, room: float, roomy: bool) -> None:
    if roomy and spot.risk_premium is not None:
        lines = [(y - 7, factor_text(spot), 16), (y + 9, f"{spot.risk_premium:+z.1%}", 12)]
    elif room < 28 and (spot.bubble_factor or 10) < 9.95:
        lines = [(y, f"{spot.bubble_factor:.1f}", 13)]
    else:
        lines = [(y, factor_text(spot), 12)]
    for middle, text, size in lines:
        canvas.text(x, middle, text, size=size, colour=BACKGROUND, align="middle", room=room)


def _heat(spot: AllIn | None) -> str:
    """Return a cell's colour: green at a bubble factor of 1, gold at 2 and red from 4."""
    if spot is None:
        return PANEL
    if spot.bubble_factor is None:
        return FAINT if spot.icm_break_even is None else RED
    doublings = math.log2(max(spot.bubble_factor, 1))
    return blend(GREEN, GOLD, doublings) if doublings < 1 else blend(GOLD, RED, doublings - 1)
