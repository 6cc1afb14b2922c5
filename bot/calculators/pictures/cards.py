"""Playing cards, drawn in four colours with each suit's shape, as the font has no suits."""

from functools import cache
from typing import TYPE_CHECKING

from bot.reports.canvas import INK, SCALE, Canvas
from tourney_math.cards.deck import RANKS, SUITS

if TYPE_CHECKING:
    from PIL.Image import Image

CARD_WIDTH, CARD_HEIGHT = 30, 40
PIP = 16
COLOURS = {"c": "#13773d", "d": "#1a5fc4", "h": "#c62828", "s": "#14181c"}

# Each shape is circles (x, y, radius) and polygons in a square of this side.
_SIDE = 200
_STEM = [(100, 90), (108, 160), (136, 200), (64, 200), (92, 160)]
_CIRCLES = {
    "c": [(100, 45, 44), (45, 120, 44), (155, 120, 44), (100, 104, 24)],
    "d": [],
    "h": [(53, 58, 50), (147, 58, 50)],
    "s": [(56, 122, 44), (144, 122, 44)],
}
_POLYGONS = {
    "c": [_STEM],
    "d": [[(100, 0), (180, 100), (100, 200), (20, 100)]],
    "h": [[(14, 90), (100, 56), (186, 90), (100, 196)]],
    "s": [[(100, 0), (176, 92), (100, 136), (24, 92)], _STEM],
}


class CardCanvas(Canvas):
    """A canvas that can draw a card."""

    def card(self, left: float, top: float, card: int) -> None:
        suit, rank = SUITS[card // 13], RANKS[card % 13].replace("T", "10")
        middle, colour = left + CARD_WIDTH / 2, COLOURS[suit]
        self.box((left, top, left + CARD_WIDTH, top + CARD_HEIGHT), INK, 4)
        self.text(middle, top + 10, rank, size=20, colour=colour, align="middle", bold=True)
        corner = round((middle - PIP / 2) * SCALE), round((top + 21) * SCALE)
        self._image.paste(colour, corner, _pip(suit))


@cache
def _pip(suit: str) -> "Image":
    """Return a suit's shape as a mask, drawn large and shrunk so that its edges are smooth."""
    from PIL import Image, ImageDraw

    mask = Image.new("L", (_SIDE, _SIDE))
    pen = ImageDraw.Draw(mask)
    for x, y, radius in _CIRCLES[suit]:
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), fill=255)
    for corners in _POLYGONS[suit]:
        pen.polygon(corners, fill=255)
    return mask.resize((PIP * SCALE, PIP * SCALE))
