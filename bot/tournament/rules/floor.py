"""What the floor does unasked: finding seats, breaking tables, and keeping them even."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime

from bot.refusal import NeedsDirector, Refusal
from bot.reports.tags import tag
from bot.tournament.rules.action import Action
from bot.tournament.rules.announced import Sent
from bot.tournament.rules.night import Night
from bot.tournament.rules.settings import MAX_TABLES
from bot.tournament.rules.tournament import Entry, TableSetup, Tournament
from bot.words import count, listed
from tourney_math import seating
from tourney_math.seating import BreakMode, Plan, Seat


def table_numbers(t: Tournament) -> list[int]:
    """List the tables that the host has, or may bring in."""
    return [
        n
        for n in range(1, (t.rules.tables or MAX_TABLES) + 1)
        if n not in t.tables or not t.tables[n].disabled
    ]


def require_room(t: Tournament, players: int) -> None:
    """Refuse unless the host's tables can seat that many players."""
    if t.online:
        return
    limit = t.rules.tables or MAX_TABLES
    # Tables with no set-up of their own are counted at once: a roster asks for every row.
    seats = (limit - sum(number <= limit for number in t.tables)) * t.rules.seats
    for number in t.tables:
        if seats >= players:
            return
        if number <= limit:
            seats += len(t.table(number).usable)
    if seats >= players:
        return
    raise NeedsDirector(
        f"There is no seat for player {seats + 1}: the limit is {count(limit, 'table')}, "
        f"with {count(seats, 'seat')} in use at most.",
        f"/tourney edit tables: {limit + 1}",
    )


def make_room(action: Action, players: int) -> None:
    """Raise the limit on tables that a new night inherits, if it cannot seat that many players."""
    t = action.tournament
    if t.online or not (usual := t.rules.tables):
        return
    needed = usual
    while needed < MAX_TABLES and _seats(t, needed) < players:
        needed += 1
    if needed > usual:
        t.rules.tables = needed
        action.asides.append(
            f"{players:,} players do not fit at the usual {count(usual, 'table')}, so this night "
            f"has {needed}. /tourney edit changes seats and tables."
        )


def _seats(t: Tournament, tables: int) -> int:
    """Count the seats for players at the first so many tables."""
    return sum(len(t.table(number).usable) for number in range(1, tables + 1))


def open_table(t: Tournament, number: int) -> None:
    t.tables.setdefault(number, TableSetup()).open = True


def open_enough(t: Tournament) -> list[int]:
    """Bring tables into play, lowest number first, until everyone has a seat."""
    require_room(t, len(t.left))
    missing, opened = len(t.left) - t.room().capacity, []
    for number in table_numbers(t):
        if missing > 0 and not (number in t.tables and t.tables[number].open):
            open_table(t, number)
            opened.append(number)
            missing -= len(t.table(number).usable)
    return opened


def require_tables(t: Tournament) -> None:
    if t.online:
        raise Refusal(f"{t.rules.name} is played online, so the poker site sees to that.")


def carry_out(t: Tournament, plan: Plan[int]) -> None:
    """Apply a seating plan: move its players, and leave only its tables open."""
    for move in plan.moves:
        t.entries[move.player].seat = move.destination
    for number, setup in t.tables.items():
        setup.open = number in plan.room.usable


def find_seats(action: Action, entries: Sequence[Entry]) -> None:
    """Draw seats for these entries, opening tables as needed."""
    t = action.tournament
    if t.online:
        return
    for entry in entries:
        entry.seat = None
    for number in open_enough(t):
        action.say(f"Table {number} opens.")
    carry_out(t, seating.seat_players(t.room(), [entry.player for entry in entries], action.rng))


@contextmanager
def moving(action: Action, before: Mapping[int, Seat] | None = None) -> Iterator[None]:
    """Announce each player's net move, so that nobody gets up twice for one action."""
    t = action.tournament
    before = t.seated if before is None else before
    yield
    if t.status == "signup":
        _say_starting_seats(action, before)
    if t.status != "running":
        return
    action.topics.add("room")
    after, redrawn = t.seated, "redraw" in action.topics
    if redrawn:
        order = sorted(after, key=after.__getitem__)
    else:
        order = sorted(after, key=lambda p: (p not in before, before.get(p, after[p])))
    for player in order:
        if before.get(player) != after[player]:
            _announce_move(action, t.entries[player], before.get(player), after[player])
        elif redrawn:
            t.entries[player].choosing = False
            action.say(f"{tag(player)}: stays at {after[player]}")
    tables = {seat.table for seat in after.values()}
    if not redrawn:
        tables -= {seat.table for seat in before.values()}
    name_buttons(action, sorted(tables))


def _announce_move(action: Action, entry: Entry, origin: Seat | None, destination: Seat) -> None:
    entry.choosing = False
    if origin is not None and origin.table != destination.table:
        entry.moves += 1
    say_move(action, entry.player, origin, destination)
    action.getting_up.append(entry.player)


def _say_starting_seats(action: Action, before: Mapping[int, Seat]) -> None:
    """Before the start, tell each player whose promised seat has changed."""
    for entry in action.tournament.left:
        had = before.get(entry.player)
        if had and not entry.seat:
            action.say(f"{tag(entry.player)} no longer has {had}, and draws a seat at the start.")
        elif had and entry.seat != had:
            action.say(f"{tag(entry.player)} will start at {entry.seat}.")


def say_move(action: Action, player: int, origin: Seat | None, destination: Seat | str) -> None:
    """Tell a player where to go: to a seat, or to a table in words."""
    if origin:
        action.say(f"{tag(player)}: {origin} → {destination}")
        sent = Sent(player=player, way="moves", from_table=origin.table, from_seat=origin.seat)
    else:
        action.say(f"{tag(player)}: {destination}")
        sent = Sent(player=player, way="joins")
    action.announced.sent.append(sent)


def settle(action: Action) -> None:
    """Finish if one player is left, or else break tables and then balance them.

    Call it after the field shrinks.
    """
    t = action.tournament
    if t.status != "running":
        return
    if len(t.left) == 1:
        finish(action)
        return
    if t.online:
        return
    close_empty(action)
    if not breaks_wait(action.night, action.now) and t.room().can_close:
        _break_spare_tables(action)
    balance(action)


def _break_spare_tables(action: Action) -> None:
    t = action.tournament
    # The last break is left to `break_up`, since a final table is redrawn.
    broken, plan = seating.break_spare_tables(t.room(), action.rng, keep=2)
    carry_out(t, plan)
    for table in broken:
        action.say(f"Table {table} breaks.")
    if last := plan.room.can_close:
        break_up(action, last)


def finish(action: Action) -> None:
    """End the tournament and announce who won."""
    t = action.tournament
    t.status = "finished"
    for entry in t.entries.values():
        entry.on_top = entry.out is None
    winners = listed(tag(entry.player) for entry in t.left)
    action.say(f"{winners} {'wins' if len(t.left) == 1 else 'share'} {t.rules.name}!")


def close_empty(action: Action) -> None:
    """Close the tables that have no players."""
    for number, players in action.tournament.room().counts.items():
        if not players:
            action.tournament.tables[number].open = False
            if action.tournament.status == "running":
                action.say(f"Table {number} is empty and closes.")


def breaks_wait(night: Night, now: datetime) -> bool:
    """Return whether tables must not be broken automatically for now.

    While busted players may still come back, a table broken now might be needed again.
    """
    rules = night.tournament.rules
    comebacks = rules.rebuy is not None or rules.reentry
    return rules.breaks == "ask" or (comebacks and night.entries_open(now))


def break_up(action: Action, table: int, mode: BreakMode = "closing-only") -> None:
    """Close a table and reseat its players. For the final table, redraw every seat."""
    t = action.tournament
    room = t.room()
    final = len(room.usable) == 2
    carry_out(t, seating.break_table(room, table, action.rng, "reseat-all" if final else mode))
    if final:
        action.say(f"Final table! Table {table} breaks and the seats are redrawn.", "redraw")
    elif mode == "reseat-all":
        action.say(f"Table {table} breaks and the seats are redrawn.", "redraw")
    else:
        action.say(f"Table {table} breaks.")


def name_buttons(action: Action, tables: Iterable[int]) -> None:
    """Draw and announce the seat where the dealer button starts at each of these tables."""
    room = action.tournament.room()
    for number in tables:
        if seats := list(room.at[number]):
            seat = action.announced.buttons[number] = action.rng.choice(seats)
            action.say(f"Table {number}: the button starts at seat {seat}.")


def balance(action: Action) -> None:
    """Move players to even the tables, and warn of any that is far short.

    Only the table knows who is due the big blind, so for that mover the post asks instead.
    """
    t = action.tournament
    if t.online:
        return
    room = t.room()
    if short := seating.short_tables(room, by=3):
        coming = Counter(move.destination.table for move in seating.balance_tables(room).moves)
        for table in short:
            if coming[table]:
                more = count(coming[table], "more player")
                action.say(f"Table {table} is short: hold play there until it has {more}.")
    if t.rules.mover != "big-blind" and seating.next_transfer(room):
        moves = {entry.player: entry.moves for entry in t.left}
        carry_out(t, seating.balance_tables(room, t.rules.mover, rng=action.rng, times_moved=moves))
