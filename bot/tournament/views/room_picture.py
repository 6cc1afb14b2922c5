"""The room from above: each table with its seats, numbered clockwise from the dealer's left."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.reports.canvas import BACKGROUND, FAINT, FELT, GOLD, INK, PANEL, WIDTH, Canvas, drawable
from bot.reports.report import Picture
from bot.words import count

ROW = 23  # from one seat to the next, down a table's side
MARGIN = 14
FELT_WIDTH = 62
SEAT_RADIUS = 9


@dataclass(frozen=True)
class TableView:
    """One poker table, as the seating plan shows it.

    `seats` holds names in seat order, None where free; `dealer` is a seat number kept free.
    """

    number: int
    seats: Sequence[str | None]
    dealer: int | None = None


def room_picture(tables: Sequence[TableView]) -> Picture:
    """Return a seating plan of the tables, seen from above."""
    sizes = []
    for table in tables:
        seated = [name for name in table.seats if name]
        sizes.append(f"table {table.number} has {count(len(seated), 'player')}")
    return Picture(f"Seating plan: {', '.join(sizes)}.", lambda: _draw(tables))


def _draw(tables: Sequence[TableView]) -> bytes:
    # Discord shrinks a tall picture to fit, so a big room goes in two columns.
    columns = 1 if len(tables) <= 3 else 2
    width = WIDTH if columns == 1 else WIDTH * 0.8
    height = max(map(_height, tables), default=0) + MARGIN
    canvas = Canvas(height * math.ceil(len(tables) / columns) + MARGIN, width * columns)
    for index, table in enumerate(tables):
        row, column = divmod(index, columns)
        _draw_table(canvas, table, width * (column + 0.5), height * (row + 0.5) + MARGIN / 2, width)
    return canvas.png()


def _height(table: TableView) -> float:
    return max(math.ceil(len(table.seats) / 2), 3) * ROW + 12


def _draw_table(canvas: Canvas, table: TableView, x: float, y: float, width: float) -> None:
    """Draw one table and its seats, centred on `x` and `y`.

    The table stands on end, which leaves every name a line of its own beside it.
    """
    radius, reach = FELT_WIDTH / 2, _height(table) / 2
    canvas.box((x - radius, y - reach, x + radius, y + reach), FELT, radius, outline=FAINT)
    canvas.text(x, y - 11, "Table", size=11, align="middle")
    canvas.text(x, y + 6, str(table.number), size=22, align="middle", bold=True, room=40)
    on_right = math.ceil(len(table.seats) / 2)
    for index, name in enumerate(table.seats):
        if index < on_right:
            side, position, seats = 1, index, on_right
        else:
            side, position, seats = -1, index - on_right, len(table.seats) - on_right
        drop = side * (position - (seats - 1) / 2) * ROW
        round_the_end = max(0, abs(drop) - (reach - radius))
        seat_x = x + side * math.sqrt(radius**2 - round_the_end**2)
        _draw_seat(canvas, seat_x, y + drop, index + 1, taken=name is not None)
        if name is not None:
            label, colour = drawable(name, "(see list)"), INK
        else:
            label, colour = "dealer" if index + 1 == table.dealer else "free", FAINT
        offset = radius + SEAT_RADIUS + 4
        canvas.text(
            x + side * offset,
            y + drop,
            label,
            size=12 if name is None else 16,
            colour=colour,
            align="left" if side > 0 else "right",
            room=width / 2 - offset - 4,
        )


def _draw_seat(canvas: Canvas, x: float, y: float, number: int, *, taken: bool) -> None:
    r = SEAT_RADIUS
    canvas.box((x - r, y - r, x + r, y + r), GOLD if taken else PANEL, r)
    colour = BACKGROUND if taken else FAINT
    canvas.text(x, y, str(number), size=12, colour=colour, align="middle", bold=True)
