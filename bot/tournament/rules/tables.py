"""Seating done by hand, and the answers to the big-blind question."""

from bot.players.rules.house import require_director
from bot.refusal import Refusal
from bot.reports.tags import tag
from bot.tournament.rules import floor
from bot.tournament.rules.tournament import MAX_SEATS, MAX_TABLES, Entry, TableSetup, Tournament
from bot.tournament.rules.turn import Turn
from bot.words import count, listed
from tourney_math import seating
from tourney_math.seating import BreakMode, Dealer, Seat


def move(turn: Turn, who: str, table: int, seat: int | None = None) -> None:
    """The host's word on where someone sits. Nobody else is moved for it, except in a swap."""
    turn.require("move players", "signup", "running")
    t, entry = turn.tournament, turn.playing(who)
    target = seat_at(turn, entry, table, seat)
    if target == entry.seat:
        raise Refusal(f"{turn.name(entry)} is already at {target}.")
    with floor.moving(turn):
        for other in t.left:
            if other.seat == target:
                other.seat = entry.seat
        entry.seat = target
        floor.close_empty(turn)
    if t.status == "signup":
        turn.say(f"{tag(entry.player)} will start at {target}.")


def seat_at(turn: Turn, entry: Entry, table: int, seat: int | None) -> Seat:
    """That seat, or any free one at that table, which comes into play if it was not."""
    t = turn.tournament
    _require_table(t, table)
    usable = t.table(table).usable
    if not usable:
        raise Refusal(f"Table {table} is disabled.", f"/table edit table: {table} disabled: False")
    if seat is not None and seat not in usable:
        raise Refusal(
            f"Players at table {table} sit in seats {usable[0]} to {usable[-1]}, not {seat}."
        )
    if seat is None and entry.out is None and entry.seat and entry.seat.table == table:
        return entry.seat
    floor.open_table(t, table)
    if seat is None:
        if not (free := t.room().free(table)):
            raise Refusal(
                f"Table {table} is full. Name a seat to swap with the player in it.",
                f"/table move player: Al table: {table} seat: {usable[0]}",
            )
        seat = turn.rng.choice(free)
    return Seat(table, seat)


def balance(turn: Turn) -> None:
    turn.require("balance the tables", "running")
    room = turn.tournament.room()
    if not seating.next_transfer(room):
        raise Refusal(f"The tables are even, with {listed(room.counts.values())} players.")
    turn.say("Balancing the tables.")
    with floor.moving(turn):
        floor.balance(turn)


def break_table(
    turn: Turn, table: int | None = None, mode: BreakMode = "closing-only", step: int | None = None
) -> None:
    turn.require("break a table", "running")
    _require_current(turn, step)
    room = turn.tournament.room()
    # With none that fits, trying the emptiest gives the refusal its numbers.
    if table is None:
        table = room.can_close or min(room.counts, key=room.counts.__getitem__)
    with floor.moving(turn):
        floor.break_up(turn, table, mode)
        floor.balance(turn)


def redraw(turn: Turn) -> None:
    turn.require("redraw the seats", "running")
    turn.say("The seats are redrawn.")
    with floor.moving(turn):
        floor.carry_out(turn.tournament, seating.redraw_seats(turn.tournament.room(), turn.rng))
        floor.close_empty(turn)
        floor.name_buttons(turn)


def edit(
    turn: Turn,
    table: int,
    seats: int | None = None,
    dealer: Dealer | None = None,
    disabled: bool | None = None,
) -> None:
    turn.require("change a table", "signup", "running")
    t = turn.tournament
    _require_table(t, table)
    if seats is not None and not 2 <= seats <= MAX_SEATS:
        raise Refusal(
            f"A table has 2 to {MAX_SEATS} seats.", f"/table edit table: {table} seats: 8"
        )
    setup = t.tables.setdefault(table, TableSetup())
    was = setup.model_copy()
    setup.seats = seats or setup.seats
    setup.dealer = dealer or setup.dealer
    setup.disabled = setup.disabled if disabled is None else disabled
    if setup == was:
        raise Refusal(
            f"That leaves table {table} as it is.", f"/table edit table: {table} seats: 8"
        )
    turn.say(f"{describe(t, table)}.")
    refit(turn)


def describe(t: Tournament, number: int) -> str:
    table = t.table(number)
    if table.disabled:
        return f"Table {number} is disabled"
    dealer = "" if table.dealer == "none" else f", the {table.dealer} kept for a dealer"
    return f"Table {number} has {count(table.seats, 'seat')}{dealer}"


def refit(turn: Turn) -> None:
    """After tables changed: whoever lost their seat gets another, at that table if it can be."""
    t = turn.tournament
    allowed = set(floor.table_numbers(t))
    for number in sorted(allowed & {*t.tables, 1, MAX_TABLES}):
        if len(t.table(number).usable) < 2:
            raise Refusal(f"That leaves table {number} with one seat for players; it needs two.")
    floor.require_room(t, len(t.left))
    with floor.moving(turn):
        for number, setup in t.tables.items():
            setup.open &= number in allowed
        standing = {
            player: seat.table
            for player, seat in t.seated.items()
            if seat.table not in allowed or seat.seat not in t.table(seat.table).usable
        }
        for player in standing:
            t.entries[player].seat = None
        for player, table in standing.items():
            if table in allowed and (free := t.room().free(table)):
                t.entries[player].seat = Seat(table, free[0])
        if t.status == "running":
            floor.find_seats(turn, [entry for entry in t.left if not entry.seat])
            floor.balance(turn)


def send_big_blind(turn: Turn, player: int, step: int) -> None:
    """The table's answer to who is due the big blind."""
    turn.require_stage("running")
    _require_current(turn, step)
    t, entry = turn.tournament, turn.playing(player)
    room = t.room()
    transfer, origin = seating.next_transfer(room), room.seated[player]
    if not transfer or origin.table != transfer[0]:
        raise Refusal("That move is no longer needed.")
    giving, getting = transfer
    if not turn.director and turn.actor not in room.at[giving].values():
        raise Refusal(f"Only a director or a player at table {giving} can answer that.")
    free = room.free(getting)
    entry.seat, entry.choosing = Seat(getting, free[0]), len(free) > 1
    entry.moves += 1
    turn.getting_up.append(player)
    turn.topics.add("room")
    if entry.choosing:
        turn.say(f"{tag(player)}: {origin} → table {getting}", "seat-choice")
        turn.say(
            f"Seats {listed(free)} are free. Take the one that gets the big blind first, never the "
            f"small blind, and tap it. Until then it counts as seat {free[0]}."
        )
    else:
        turn.say(floor.move_line(player, origin, entry.seat))
    floor.balance(turn)


def take_seat(turn: Turn, player: int, table: int, seat: int) -> None:
    turn.require_stage("running")
    entry, room = turn.playing(player), turn.tournament.room()
    if turn.actor not in room.at.get(table, {}).values():
        require_director(
            turn.director, f"say who sits where at table {table}, unless they sit there"
        )
    if not entry.choosing or room.seated[player].table != table or seat not in room.usable[table]:
        raise Refusal(f"{turn.name(entry)}'s seat is already settled: {entry.seat}.")
    other = turn.tournament.entries[room.at[table].get(seat, player)]
    if not other.choosing:
        raise Refusal(f"{turn.name(other)} is in seat {seat}.")
    other.seat, entry.seat, entry.choosing = entry.seat, Seat(table, seat), False
    turn.say(f"{tag(player)} is at {entry.seat}.")
    if other is not entry:
        turn.say(f"{tag(other.player)} now counts as {other.seat}.")


def _require_table(t: Tournament, table: int) -> None:
    limit = t.rules.tables or MAX_TABLES
    if not 1 <= table <= limit:
        raise Refusal(f"There is no table {table}: the limit is {count(limit, 'table')}.")


def _require_current(turn: Turn, step: int | None) -> None:
    if step is not None and step < turn.night.room_step:
        raise Refusal(
            "That question is out of date: the seating has changed since. See the latest post."
        )
