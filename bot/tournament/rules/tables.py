"""Seating done by hand, and the answers to the big-blind question."""

from collections.abc import Container

from bot.players.rules.house import require_director
from bot.refusal import Refusal
from bot.reports.tags import tag
from bot.tournament.rules import floor
from bot.tournament.rules.action import Action
from bot.tournament.rules.settings import MAX_SEATS, MAX_TABLES
from bot.tournament.rules.tournament import Entry, TableSetup, Tournament
from bot.words import count, listed
from tourney_math import seating
from tourney_math.seating import BreakMode, Dealer, Seat


def move(action: Action, who: str, table: int, seat: int | None = None) -> None:
    """Move a player to where the host says. Nobody else is moved for it, except in a swap."""
    floor.require_tables(action.tournament)
    action.require("move players", "signup", "running")
    t, entry = action.tournament, action.playing(who)
    target = seat_at(action, entry, table, seat)
    if target == entry.seat:
        raise Refusal(f"{action.name(entry)} is already at {target}.")
    if t.status == "signup" and not entry.seat:
        action.say(f"{tag(entry.player)} will start at {target}.")
    with floor.moving(action):
        for other in t.left:
            if other.seat == target:
                other.seat = entry.seat
        entry.seat = target
        floor.close_empty(action)


def seat_at(
    action: Action, entry: Entry, table: int, seat: int | None, taken: Container[Seat] | None = None
) -> Seat:
    """Pick that seat, or any free one at that table, and bring the table into play.

    A caller that seats many players keeps the `taken` seats, to save finding them each time.
    """
    t = action.tournament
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
        taken = set(t.seated.values()) if taken is None else taken
        if not (free := _free_seats(t, table, taken)):
            raise Refusal(
                f"Table {table} is full. Name a seat to swap with the player in it.",
                f"/table move player: Al table: {table} seat: {usable[0]}",
            )
        seat = action.rng.choice(free)
    return Seat(table, seat)


def _free_seats(t: Tournament, table: int, taken: Container[Seat]) -> list[int]:
    return [seat for seat in t.table(table).usable if Seat(table, seat) not in taken]


def balance(action: Action) -> None:
    """Even the tables at a director's request, or refuse if they are even."""
    floor.require_tables(action.tournament)
    action.require("balance the tables", "running")
    room = action.tournament.room()
    if not seating.next_transfer(room):
        raise Refusal(f"The tables are even, with {listed(room.counts.values())} players.")
    action.say("Balancing the tables.")
    with floor.moving(action):
        floor.balance(action)


def break_table(
    action: Action,
    table: int | None = None,
    mode: BreakMode = "closing-only",
    step: int | None = None,
) -> None:
    """Break the table that a director names, or else one that can close."""
    floor.require_tables(action.tournament)
    action.require("break a table", "running")
    _require_current(action, step)
    room = action.tournament.room()
    # With none that fits, trying the emptiest gives the refusal its numbers.
    if table is None:
        table = room.can_close or min(room.counts, key=room.counts.__getitem__)
    with floor.moving(action):
        floor.break_up(action, table, mode)
        floor.balance(action)


def redraw(action: Action) -> None:
    """Draw new seats for everyone still in."""
    floor.require_tables(action.tournament)
    action.require("redraw the seats", "running")
    action.say("The seats are redrawn.", "redraw")
    with floor.moving(action):
        floor.carry_out(
            action.tournament, seating.redraw_seats(action.tournament.room(), action.rng)
        )
        floor.close_empty(action)


def edit(
    action: Action,
    table: int,
    seats: int | None = None,
    dealer: Dealer | None = None,
    disabled: bool | None = None,
) -> None:
    """Change a table's seats, its dealer's seat or whether it is used, and reseat as needed."""
    floor.require_tables(action.tournament)
    action.require("change a table", "signup", "running")
    t = action.tournament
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
    action.say(f"{describe(t, table)}.")
    refit(action)


def describe(t: Tournament, number: int) -> str:
    """Say how a table is set up."""
    table = t.table(number)
    if table.disabled:
        return f"Table {number} is disabled"
    dealer = "" if table.dealer == "none" else f", the {table.dealer} kept for a dealer"
    return f"Table {number} has {count(table.seats, 'seat')}{dealer}"


def refit(action: Action) -> None:
    """Reseat whoever lost their seat when the tables changed, at the same table if possible."""
    t = action.tournament
    if t.online:
        for entry in t.entries.values():
            entry.seat, entry.choosing = None, False
        for setup in t.tables.values():
            setup.open = False
        return
    allowed = set(floor.table_numbers(t))
    for number in sorted(allowed & {*t.tables, 1, MAX_TABLES}):
        if len(t.table(number).usable) < 2:
            raise Refusal(f"That leaves table {number} with one seat for players; it needs two.")
    floor.require_room(t, len(t.left))
    with floor.moving(action):
        for number, setup in t.tables.items():
            if number not in allowed:
                setup.open = False
        standing = {
            player: seat.table
            for player, seat in t.seated.items()
            if seat.table not in allowed or seat.seat not in t.table(seat.table).usable
        }
        for player in standing:
            t.entries[player].seat = None
        taken = set(t.seated.values())
        for player, table in standing.items():
            if table in allowed and (free := _free_seats(t, table, taken)):
                t.entries[player].seat = Seat(table, free[0])
                taken.add(Seat(table, free[0]))
        if t.status == "running":
            floor.find_seats(action, [entry for entry in t.left if not entry.seat])
            floor.balance(action)


def send_big_blind(action: Action, player: int, step: int) -> None:
    """Move the player whom the table names as due the big blind to the short table."""
    floor.require_tables(action.tournament)
    action.require_stage("running")
    _require_current(action, step)
    t, entry = action.tournament, action.playing(player)
    room = t.room()
    transfer, origin = seating.next_transfer(room), room.seated[player]
    if not transfer or origin.table != transfer[0]:
        raise Refusal("That move is no longer needed.")
    giving, getting = transfer
    if not action.director and action.actor not in room.at[giving].values():
        raise Refusal(f"Only a director or a player at table {giving} can answer that.")
    free = room.free(getting)
    entry.seat, entry.choosing = Seat(getting, free[0]), len(free) > 1
    entry.moves += 1
    action.getting_up.append(player)
    action.topics |= {"room", "answer"}
    if entry.choosing:
        floor.say_move(action, player, origin, f"table {getting}")
        action.say(
            f"Seats {listed(free)} are free. Take the one that gets the big blind first, never the "
            f"small blind, and tap it. Until then it counts as seat {free[0]}.",
            "seat-choice",
        )
    else:
        floor.say_move(action, player, origin, entry.seat)
    floor.balance(action)


def take_seat(action: Action, player: int, table: int, seat: int) -> None:
    """Record which free seat a moved player took."""
    floor.require_tables(action.tournament)
    action.require_stage("running")
    entry, room = action.playing(player), action.tournament.room()
    if action.actor not in room.at.get(table, {}).values():
        require_director(
            action.director, f"say who sits where at table {table}, unless they sit there"
        )
    if not entry.choosing or room.seated[player].table != table or seat not in room.usable[table]:
        raise Refusal(f"{action.name(entry)}'s seat is already settled: {entry.seat}.")
    other = action.tournament.entries[room.at[table].get(seat, player)]
    if not other.choosing:
        raise Refusal(f"{action.name(other)} is in seat {seat}.")
    other.seat, entry.seat, entry.choosing = entry.seat, Seat(table, seat), False
    action.say(f"{tag(player)} is at {entry.seat}.", "answer")
    if other is not entry:
        action.say(f"{tag(other.player)} now counts as {other.seat}.")
    else:
        action.topics.add("quiet")


def _require_table(t: Tournament, table: int) -> None:
    limit = t.rules.tables or MAX_TABLES
    if not 1 <= table <= limit:
        raise Refusal(f"There is no table {table}: the limit is {count(limit, 'table')}.")


def _require_current(action: Action, step: int | None) -> None:
    if step is not None and step < action.night.room_step:
        raise Refusal(
            "That question is out of date: the seating has changed since. See the latest post."
        )
