from dataclasses import replace
from random import Random

import pytest

from tourney_math import seating
from tourney_math.seating import Room, Seat, Table


def uneven_room(seed):
    rng = Random(seed)
    tables = [
        Table(n, rng.randint(2, 10), rng.choice(["none", "first"]), disabled=rng.random() < 0.1)
        for n in range(1, rng.randint(2, 20))
    ]
    seats = [Seat(table.number, seat) for table in tables for seat in table.usable]
    return Room(tables, dict(enumerate(rng.sample(seats, rng.randint(0, len(seats))))))


@pytest.mark.parametrize("seed", range(40))
def test_breaking_the_spare_tables_draws_as_one_break_after_another(seed):
    room, rng, order = uneven_room(seed), Random(seed), []
    broken, plan = seating.break_spare_tables(room, Random(seed))
    while table := room.can_close:
        order.append(table)
        room = seating.break_table(room, table, rng).room
    assert (broken, plan.room) == (order, room)


@pytest.mark.parametrize("seed", range(40))
def test_balancing_makes_one_next_transfer_after_another(seed):
    room = uneven_room(seed)
    for move in seating.balance_tables(room).moves:
        assert (move.origin.table, move.destination.table) == seating.next_transfer(room)
        room = replace(room, seated={**room.seated, move.player: move.destination})
    assert seating.next_transfer(room) is None
