"""ICM against chip chop, with each player's chance of the top places beside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.reports.canvas import BACKGROUND, FAINT, GOLD, GREEN, PANEL, WIDTH, Canvas, drawable
from bot.reports.report import Picture
from bot.words import money, ordinal

PLACE_COLOURS = ("#d6e9ff", "#86b8f5", "#5088d6")
TOP = 28
MONEY_LEFT, MONEY_RIGHT = 68, 192
CHOP_KEY = MONEY_LEFT + 42
CHANCE_LEFT, CHANCE_RIGHT = 198, WIDTH - 6


@dataclass(frozen=True)
class Share:
    """One player's part of the prizes, in cents, and their chance of each place."""

    name: str
    chips: float
    icm: int
    chip_chop: int
    finish: Sequence[float]


def icm_picture(shares: Sequence[Share], amount: Callable[[int], str], model: str) -> Picture:
    """Return a bar chart of ICM against chip chop, with the chances of the top places.

    `shares` is biggest stack first; `amount` writes cents as the reply does; `model` is the
    name of the first bar.
    """
    figures = "; ".join(f"{s.name} {amount(s.icm)} against {amount(s.chip_chop)}" for s in shares)
    alt = f"Bar chart of {model} against chip chop, with the chances of the top places: {figures}."
    return Picture(alt, lambda: _draw(shares, amount, model))


def _draw(shares: Sequence[Share], amount: Callable[[int], str], model: str) -> bytes:
    row = min(36, 280 / len(shares))
    canvas = Canvas(TOP + row * len(shares) + 4)
    _key(canvas, CHOP_KEY - 24 - 6 * len(model), model, GREEN)  # a longer name grows leftwards
    _key(canvas, CHOP_KEY, "Chip chop", GOLD)
    for place, colour in enumerate(PLACE_COLOURS[: len(shares[0].finish)]):
        _key(canvas, CHANCE_LEFT + place * 33, ordinal(place + 1), colour)
    most = max(max(share.icm, share.chip_chop) for share in shares) or 1
    longest = max(len(amount(cents)) for s in shares for cents in (s.icm, s.chip_chop))
    bar_room = max(MONEY_RIGHT - MONEY_LEFT - 6 * longest, 20)
    for index, share in enumerate(shares):
        y = TOP + row * (index + 0.5)
        name = drawable(share.name, f"{ordinal(index + 1)} stack")
        canvas.text(6, y, name, room=MONEY_LEFT - 10)
        for cents, colour, middle in ((share.icm, GREEN, y - 6), (share.chip_chop, GOLD, y + 6)):
            end = MONEY_LEFT + bar_room * cents / most
            canvas.box((MONEY_LEFT, middle - 4.5, end, middle + 4.5), colour)
            label = drawable(amount(cents), money(cents))  # the font lacks some currencies
            canvas.text(end + 3, middle, label, size=12, room=MONEY_RIGHT - end)
        _chances(canvas, y, share.finish)
    return canvas.png()


def _key(canvas: Canvas, x: float, label: str, colour: str) -> None:
    canvas.box((x, 11, x + 8, 19), colour)
    canvas.text(x + 11, 15, label, size=12, colour=FAINT)


def _chances(canvas: Canvas, y: float, finish: Sequence[float]) -> None:
    canvas.box((CHANCE_LEFT, y - 10, CHANCE_RIGHT, y + 10), PANEL)
    left: float = CHANCE_LEFT
    for chance, colour in zip(finish, PLACE_COLOURS, strict=False):
        length = max(chance, 0) * (CHANCE_RIGHT - CHANCE_LEFT)
        if length > 0.2:
            canvas.box((left, y - 10, left + length, y + 10), colour)
        if length > 13:
            label = f"{chance:.0%}" if length > 23 else f"{chance * 100:.0f}"
            canvas.text(left + length / 2, y, label, size=11, colour=BACKGROUND, align="middle")
        left += length
