from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tourney_math import InvalidInput
from tourney_math.seating import (
    Room,
    Seat,
    Table,
    balance_tables,
    break_table,
    draw_seats,
    read_room,
    seat_players,
)


def room_of(*counts, seats=10):
    sizes = seats if isinstance(seats, list) else [seats] * len(counts)
    seated = {f"{t}-{s}": Seat(t, s) for t, n in enumerate(counts, 1) for s in range(1, n + 1)}
    return Room([Table(t, size) for t, size in enumerate(sizes, 1)], seated)


@st.composite
def rooms(draw):
    dealers = st.sampled_from(["none", "first", "last"])
    tables = [
        Table(n, draw(st.integers(3, 9)), draw(dealers)) for n in range(1, draw(st.integers(3, 5)))
    ]
    seats = [Seat(t.number, s) for t in tables for s in draw(st.sets(st.sampled_from(t.usable)))]
    return Room(tables, dict(enumerate(seats)))


def is_even(counts, sizes):
    return all(max(counts) - n < 2 or n == size for n, size in zip(counts, sizes, strict=True))


@given(rooms(), st.sampled_from(["last-seat", "random"]))
def test_balancing_makes_the_fewest_moves(room, mover):
    counts, sizes = list(room.counts.values()), [len(seats) for seats in room.usable.values()]
    fewest = min(
        sum(max(0, was - now) for was, now in zip(counts, target, strict=True))
        for target in product(*(range(size + 1) for size in sizes))
        if sum(target) == sum(counts) and is_even(target, sizes)
    )
    plan = balance_tables(room, mover, rng=Random(1))
    seated = dict(room.seated)
    for move in plan.moves:
        assert seated[move.player] == move.origin
        assert move.destination not in seated.values()
        seated[move.player] = move.destination
    assert seated == plan.room.seated
    assert is_even(list(plan.room.counts.values()), sizes)
    assert len(plan.moves) == fewest


@given(rooms())
def test_the_plan_does_not_depend_on_input_order(room):
    backwards = Room(room.tables[::-1], dict(reversed(room.seated.items())))
    assert balance_tables(room).moves == balance_tables(backwards).moves


def test_seven_and_eight_need_no_move():
    assert not balance_tables(room_of(7, 8)).moves


def test_a_full_short_handed_table_gets_nobody():
    assert not balance_tables(room_of(6, 10, seats=[6, 10])).moves


def test_of_three_and_one_the_last_seated_moves_and_the_short_table_can_close():
    room = room_of(3, 1)
    [move] = balance_tables(room).moves
    assert (move.player, move.destination.table) == ("1-3", 2)
    assert room.can_close == balance_tables(room).room.can_close == 2


def test_the_random_mover_is_among_those_moved_least():
    moved = {"1-1": 1, "1-2": 0, "1-3": 2}
    for seed in range(10):
        plan = balance_tables(room_of(3, 1), "random", rng=Random(seed), times_moved=moved)
        assert plan.moves[0].player == "1-2"


def test_the_draw_uses_the_fewest_tables_and_keeps_given_seats():
    room = Room([Table(n, 9) for n in range(1, 6)], {"Al": Seat(4, 2)})
    drawn = draw_seats(room, list(range(18)), Random(1)).room
    assert sorted(drawn.counts.values()) == [6, 6, 7]
    assert drawn.seated["Al"] == (4, 2)


def test_a_late_entry_goes_to_the_shortest_table_with_room():
    [move] = seat_players(room_of(4, 7, 6, seats=[4, 9, 9]), ["Al"], Random(1)).moves
    assert move.destination.table == 3


def test_closing_only_fills_the_emptiest_first_and_moves_nobody_else():
    plan = break_table(room_of(8, 5, 3), 3, Random(1))
    assert {move.origin.table for move in plan.moves} == {3}
    assert plan.room.counts == {1: 8, 2: 8}


def test_reseat_all_redraws_evenly():
    assert break_table(room_of(9, 2, 1), 3, Random(1), "reseat-all").room.counts == {1: 6, 2: 6}


def test_a_break_that_cannot_fit_says_why():
    with pytest.raises(InvalidInput, match="need 3 free seats, and the other tables have 2"):
        break_table(room_of(8, 3), 2, Random(1))


def test_loose_records_leave_out_whoever_has_no_part():
    room = read_room(
        [
            {"name": "Al", "table": "3", "seat": "1"},
            {"firstName": "Bea", "last_name": "Lee", "table": 3, "seat": 2.0},
            {"name": "Cy", "table": 3, "seat": 3, "status": "OUT"},
            {"name": "Di", "table": 3},
            {"name": "Ed", "table": 4, "seat": 1},
        ],
        [{"number": "3"}, {"number": 4, "disabled": True}],
    )
    assert room.seated == {"Al": (3, 1), "Bea Lee": (3, 2)}
    assert [name for name, _ in balance_tables(room).room.left_out] == ["Cy", "Di", "Ed"]
