"""How a night ended, and its books."""

from collections.abc import Collection

from bot.players.rules.names import numbered_labels
from bot.reports.report import Block, File, Heading, Report, TextTable
from bot.reports.sheets import csv_file, money_cell
from bot.reports.tags import Namer
from bot.tournament.rules import books
from bot.tournament.rules.night import Night
from bot.words import count, money

_COLUMNS = "player status table seat place prize bounties paid entries rebuys addons knockouts"


def results_blocks(night: Night, name: Namer) -> list[Block]:
    """List the places and, if anyone paid, where the money went."""
    t = night.tournament
    results = books.results(t).values()
    if not any(result.paid for result in results):
        return [TextTable([], [[_place(r), name(r.player)] for r in results], names=1)]
    rows = [
        [_place(r), name(r.player), money(r.paid), money(r.prize + r.bounties)] for r in results
    ]
    bounties = sum(result.bounties for result in results)
    parts = {"prizes": sum(r.prize for r in results), "bounties": bounties, "fees": books.fees(t)}
    paid_out = " + ".join(f"{night.money(cents)} {what}" for what, cents in parts.items() if cents)
    blocks: list[Block] = [
        TextTable(["#", "Player", "Paid", "Gets"], rows, names=1),
        f"Paid in {night.money(sum(result.paid for result in results))} = {paid_out}.",
    ]
    if bounties:
        blocks += _bounties(results, name)
    return blocks


def export(night: Night) -> Report:
    """Return the night's players, seats, places and money as a CSV file."""
    t = night.tournament
    return Report(lead=f"{t.rules.name}: {count(len(t.entries), 'player')}.", files=[_sheet(night)])


def _sheet(night: Night) -> File:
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
                result.knockouts,
            ]
        )
    return csv_file("tournament.csv", _COLUMNS.split(), rows)


def _place(result: books.Result) -> str:
    return f"={result.place}" if result.sharing > 1 else str(result.place)


def _bounties(results: Collection[books.Result], name: Namer) -> list[Block]:
    rows = [[name(r.player), money(r.prize), money(r.bounties)] for r in results if r.bounties]
    return [Heading("With bounties"), TextTable(["Player", "Prize", "Bounty"], rows)]
