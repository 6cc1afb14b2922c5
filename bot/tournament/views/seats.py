"""Who sits where."""

from bot.refusal import NeedsDirector, Refusal
from bot.reports.report import Block, Heading, Report, TextTable
from bot.reports.tags import Namer
from bot.tournament.rules import books, floor
from bot.tournament.rules.night import Night
from bot.tournament.rules.tournament import Entry, Tournament
from bot.tournament.views import presses
from bot.tournament.views.room_picture import TableView, room_picture
from bot.words import count, ordinal

TABLES_A_PAGE = 6


def seating_blocks(t: Tournament, name: Namer, tables: list[int] | None = None) -> list[Block]:
    """List who sits in each seat, at the given tables or else at all.

    Where starting stacks differ, each is shown.
    """
    room, own_stacks = t.room(), t.has_own_stacks
    blocks: list[Block] = []
    for table in tables or room.at:
        rows = [[str(seat), name(player)] for seat, player in room.at[table].items()]
        header = ["#", "Player", "Start"] if own_stacks else []
        if own_stacks:
            for row, player in zip(rows, room.at[table].values(), strict=True):
                row.append(f"{t.starting_stack(t.entries[player]):,}")
        blocks += [
            Heading(f"Table {table}"),
            TextTable(header, rows, names=1) if rows else "Empty.",
        ]
    return blocks


def seats(night: Night, page: int = 0) -> Report:
    """Show one page of the seating, with its picture."""
    t, names = night.tournament, night.names()
    floor.require_tables(t)
    room = t.room()
    if not t.live:
        raise Refusal(f"{t.rules.name} is over, so nobody is seated.", "/tourney status")
    if not room.seated:
        raise NeedsDirector("Seats are drawn when the tournament starts.", "/tourney start")
    numbers = list(room.at)
    pages = [numbers[n : n + TABLES_A_PAGE] for n in range(0, len(numbers), TABLES_A_PAGE)]
    page = min(page, len(pages) - 1)
    views = []
    for number in pages[page]:
        table, seated = t.table(number), room.at[number]
        in_order = [names.get(seated.get(seat, 0)) for seat in range(1, table.seats + 1)]
        dealer = {"first": 1, "last": table.seats}.get(table.dealer)
        views.append(TableView(number, in_order, dealer))
    turning = [
        presses.ShowSeats(night.id, n).button(f"Tables {pages[n][0]}–{pages[n][-1]}")
        for n in (page - 1, page + 1)
        if 0 <= n < len(pages)
    ]
    return Report(
        title=f"{t.rules.name}: seats",
        lead=f"{count(len(room.seated), 'player')} at {count(len(numbers), 'table')}.",
        blocks=seating_blocks(t, names.__getitem__, pages[page]),
        picture=room_picture(views),
        controls=[turning] if turning else [],
    )


def own_seat(night: Night, entry: Entry) -> Report:
    """Say where one player sits, or where they finished."""
    name = night.names()[entry.player]
    if place := books.results(night.tournament)[entry.player].place:
        return Report(lead=f"{name} {'is out in' if entry.out else 'finished'} {ordinal(place)}.")
    stack = f", with a starting stack of {entry.chips:,}" if entry.chips else ""
    if night.tournament.online:
        return Report(lead=f"{name} is in{stack}.")
    if not entry.seat:
        return Report(lead=f"{name} is entered{stack}. Seats are drawn at the start.")
    return Report(lead=f"{name} is at {entry.seat}{stack}.")
