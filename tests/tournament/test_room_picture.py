import io

import pytest
from PIL import Image

from bot.tournament.views.room_picture import TableView, room_picture


def drawn(*tables):
    return Image.open(io.BytesIO(room_picture(tables).draw()))


def test_alt_text_counts_the_players_at_each_table():
    tables = [TableView(1, ["Al", None, "Bea"]), TableView(3, ["Cy", None], dealer=2)]
    assert room_picture(tables).alt == "Seating plan: table 1 has 2 players, table 3 has 1 player."


@pytest.mark.parametrize("seats", [2, 9, 12])
def test_every_seat_is_drawn(seats):
    rooms = [["Al" if seat == taken else None for seat in range(seats)] for taken in range(seats)]
    assert len({drawn(TableView(1, room)).tobytes() for room in rooms}) == seats


def test_the_dealers_seat_does_not_look_free():
    assert drawn(TableView(1, ["Al", None], dealer=2)) != drawn(TableView(1, ["Al", None]))


@pytest.mark.parametrize("tables", [1, 3, 6])
def test_the_longest_names_stay_inside_an_opaque_picture(tables):
    image = drawn(*(TableView(number, ["W" * 40] * 12) for number in range(1, tables + 1)))
    assert image.mode == "RGB"
    for left in (0, image.width - 6):
        assert len(image.crop((left, 0, left + 6, image.height)).getcolors()) == 1
