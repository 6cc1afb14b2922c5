"""How a night ended, and its books."""

from collections.abc import Mapping

from bot.players.rules.names import numbered_labels
from bot.reports.report import Block, File, Report, TextTable
from bot.reports.sheets import csv_file, money_cell, number_cell
from bot.reports.tags import Namer
from bot.tournament.rules import books
from bot.tournament.rules.night import Night
from bot.words import count, listed, number
from bot.words import money as written

_COLUMNS = (
    "player status table seat place prize bounties paid entries rebuys addons knockouts "
    "collected net"
)


def results_blocks(
    night: Night, name: Namer, points: Mapping[int, float] | None = None
) -> list[Block]:
    """Give the results as one table of places, net winnings and points, then the money paid out."""
    t, money = night.tournament, night.money
    results = books.results(t).values()
    paid_in = sum(result.paid for result in results)
    header, rows = ["#", "Player"], [[_place(r), name(r.player)] for r in results]
    if paid_in or books.put_up(t):
        header.append("Net")
        for row, result in zip(rows, results, strict=True):
            row.append(f"+{written(result.net)}" if result.net > 0 else written(result.net))
    if points:
        header.append("Pts")
        for row, result in zip(rows, results, strict=True):
            row.append(number(points[result.player], 1))
    blocks: list[Block] = [TextTable(header, rows, names=1)]
    prizes = {r.player: r.prize for r in results if r.prize}
    bounties = {r.player: r.bounties for r in results if r.bounties}
    for what, won in (("Prizes", prizes), ("Bounties", bounties)):
        if won:
            blocks.append(f"{what}: {listed(f'{name(p)} {money(n)}' for p, n in won.items())}.")
    parts = {
        "prizes": sum(prizes.values()),
        "bounties": sum(bounties.values()),
        "fees": books.fees(t),
        "jackpot": books.jackpot(t),
        "held back": books.held_back(t),
    }
    if paid_out := " + ".join(f"{money(cents)} {what}" for what, cents in parts.items() if cents):
        came_in = " + ".join([f"Paid in {money(paid_in)}", *put_up_parts(night)])
        blocks.append(f"{came_in} = {paid_out}.")
    return blocks


def put_up_parts(night: Night) -> list[str]:
    """Name each sum in the pool that no player paid tonight, such as `50 added`."""
    t = night.tournament
    parts = {"from the season pot": books.from_pot(t), "added": t.rules.added}
    return [f"{night.money(cents)} {what}" for what, cents in parts.items() if cents]


def export(night: Night, collected: Mapping[int, int] | None) -> Report:
    """Return the night's players, seats, places and money as a CSV file.

    `collected` is what each has paid in, if a record was kept and the reader may see it.
    """
    t = night.tournament
    lead = f"{t.rules.name}: {count(len(t.entries), 'player')}."
    if t.status != "cancelled" and (held := books.held_back(t)):
        lead += f" The prizes are after {night.money(held)} held back for the season pot."
    return Report(lead=lead, files=[_sheet(night, collected)])


def _sheet(night: Night, collected: Mapping[int, int] | None) -> File:
    t, rows = night.tournament, []
    names = numbered_labels([night.players[player] for player in t.entries])
    for player, result in books.results(t).items():
        entry = t.entries[player]
        playing = entry.out is None
        table, seat = entry.seat if playing and entry.seat else (None, None)
        rows.append(
            [
                names[player],
                "in" if playing else "out",
                table,
                seat,
                result.place,
                money_cell(result.prize or None),
                money_cell(result.bounties or None),
                money_cell(result.paid),
                entry.entries,
                entry.rebuys,
                entry.addons,
                number_cell(result.knockouts),
                money_cell(collected.get(player, 0) if collected else None),
                money_cell(result.net),
            ]
        )
    return csv_file("tournament.csv", _COLUMNS.split(), rows)


def _place(result: books.Result) -> str:
    return f"={result.place}" if result.sharing > 1 else str(result.place)
