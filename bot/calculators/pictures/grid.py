"""The 13 by 13 grid of starting hands, showing one or two ranges.

The first range is light with dark letters, and the second dark with light letters, so the grid
reads without its colours too. A hand in both is the first's, over a strip of the second's.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.reports.canvas import BACKGROUND, FAINT, GOLD, INK, PANEL, WIDTH, Box, Canvas, blend
from bot.reports.report import Picture
from bot.words import percent
from tourney_math.cards.deck import CLASS_SIZES, CLASSES, HANDS

BLUE = "#2f6fd0"
EDGE = 3
CELL = (WIDTH - 2 * EDGE) / 13
STRIP = 3.5
LEGEND_LINE = 19
HARDLY = 0.02  # a hand this near to never or always is drawn as that


@dataclass(frozen=True)
class Layer:
    """A range: its name in the legend, and how often each class is played, from 0 to 1.

    A class that is left out is never played.
    """

    legend: str
    hands: Mapping[str, float]

    @property
    def share(self) -> float:
        """The part of all 1,326 hands that is played."""
        sizes = zip(CLASSES, CLASS_SIZES.tolist(), strict=True)
        return float(sum(self.hands.get(name, 0) * size for name, size in sizes) / len(HANDS))

    def how_often(self, name: str) -> float:
        often = self.hands.get(name, 0)
        return often if HARDLY <= often <= 1 - HARDLY else round(often)


def grid_picture(first: Layer, second: Layer | None = None, mark: str | None = None) -> Picture:
    """Return a picture of the ranges, with a ring around the class to `mark`."""
    layers = [first, second] if second else [first]
    shares = " ".join(f"{layer.legend}: {percent(layer.share)} of hands." for layer in layers)
    marked = f" {mark} is marked." if mark else ""
    return Picture(f"Grid of starting hands. {shares}{marked}", lambda: _draw(first, second, mark))


def _draw(first: Layer, second: Layer | None, mark: str | None) -> bytes:
    # Each line of the legend is a small cell, by how often each range plays it, and its words.
    legend = [(1.0, 0.0, f"{first.legend}: {percent(first.share)}")]
    if second:
        legend.append((0, 1, f"{second.legend}: {percent(second.share)}"))
    if any(0 < each.how_often(name) < 1 for each in (first, second or first) for name in CLASSES):
        legend.append((0.5, 0, "Sometimes: the bar shows how often"))
    top = LEGEND_LINE * len(legend) + 6
    canvas = Canvas(top + 13 * CELL + EDGE)
    for line, (one, other, words) in enumerate(legend):
        y = 3 + LEGEND_LINE * (line + 0.5)
        _cell(canvas, (6, y - 7, 20, y + 7), "", one, other)
        canvas.text(26, y, words, size=14, room=WIDTH - 30)

    for name in CLASSES:
        other = second.how_often(name) if second else 0
        _cell(canvas, _box(name, top), name, first.how_often(name), other)
    if mark:
        box = _box(mark, top)
        for margin, colour in ((2.5, BACKGROUND), (2, INK), (0.3, BACKGROUND)):
            canvas.box(_grown(box, margin), colour, radius=margin)
        _cell(canvas, box, mark, first.how_often(mark), second.how_often(mark) if second else 0)
    return canvas.png()


def _box(name: str, top: float) -> Box:
    row, column = divmod(CLASSES.index(name), 13)
    x, y = EDGE + column * CELL, top + row * CELL
    return x + 0.3, y + 0.3, x + CELL - 0.7, y + CELL - 0.7


def _grown(box: Box, margin: float) -> Box:
    left, top, right, bottom = box
    return left - margin, top - margin, right + margin, bottom + margin


def _cell(canvas: Canvas, box: Box, name: str, first: float, second: float) -> None:
    """Draw a hand, given how often each range plays it."""
    left, top, right, bottom = box
    width = right - left
    if first == 1:
        fill, letters = GOLD, BACKGROUND
    elif first:
        fill, letters = blend(PANEL, GOLD, 0.35), INK
    elif second:
        fill, letters = BLUE if second == 1 else blend(PANEL, BLUE, 0.35), INK
    else:
        fill, letters = PANEL, FAINT
    canvas.box(box, fill)
    if 0 < first < 1:
        canvas.box((left, top, left + first * width, top + STRIP), GOLD)
    if second:
        canvas.box((left, bottom - STRIP, left + second * width, bottom), BLUE)
    x, y = (left + right) / 2, (top + bottom) / 2 - 0.5
    canvas.text(x, y, name, size=11, colour=letters, align="middle", bold=first == 1)
