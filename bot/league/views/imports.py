"""An import: what Save would do, and then what it did."""

from collections.abc import Iterator, Mapping, Sequence

from bot.league.rules.season import Game, Imported, League, Undone
from bot.league.views.pot import pots_now
from bot.league.views.presses import UndoImport
from bot.players.rules.names import numbered_labels
from bot.reports.report import Block, File, Report, TextTable
from bot.reports.sheets import Cell, csv_file, money_cell, number_cell
from bot.words import count, listed, listed_first, money, number

MOST_ROWS = 20  # of one night
MOST_NIGHTS = 12
MOST_WINNERS = 3  # of one night
MOST_NEW = 15
MOST_REMARKS = 8

_READING = (
    "date tournament place player new_player players buy_in spent rebuys knockouts prize "
    "bounty_winnings held_back from_pot adjustment reason"
)


def import_report(imported: Imported, columns: Sequence[str], asking: bool) -> Report:
    """Show one night's rows, or a line for each night, with the whole reading attached."""
    league, remarks = imported.league, list(imported.remarks)
    if len(remarks) > MOST_REMARKS:
        more = len(remarks) - MOST_REMARKS
        files = [File("notes.txt", "\n".join(remarks).encode())]
        remarks[MOST_REMARKS:] = [f"notes.txt has {more:,} more."]
    else:
        files = []
    if not imported.batch:
        lead = "Nothing new so far." if asking else "Nothing new to import."
        return Report(league.season.name, lead, remarks, files=files)
    games = sorted(league.games, key=lambda game: game.date)
    names = numbered_labels(league.players.values())
    new = [names[id] for id in sorted(imported.new_players)]
    blocks: list[Block] = []
    if len(games) == 1 and len(games[0].finishes) <= MOST_ROWS:
        blocks += [f"{games[0].label}: {count(games[0].players, 'player')}", _rows(imported, names)]
        new = new if league.adjustments else []
    else:
        blocks += [_winners(game, names) for game in games[-MOST_NIGHTS:]]
        if len(games) > MOST_NIGHTS:
            blocks.insert(0, f"From {games[0].date}. The last {MOST_NIGHTS}:")
    if new:
        blocks.append(f"New players: {listed_first(new, MOST_NEW)}.")
    if league.ledger:
        blocks.append(_ledger(league))
    blocks += pots_now(imported.pots)
    if games and league.season.hold_back and not imported.pots:
        blocks.append("These nights add nothing to the pot. A held_back column gives their parts.")
    files.append(csv_file("reading.csv", _READING.split(), _reading(imported, games, names)))
    notes = [f"Columns read: {listed(columns)}."] if columns else []
    lead = f"Import {_gained(league)}?"
    return Report(league.season.name, lead, [*blocks, *remarks], notes, files=files)


def imported_report(imported: Imported) -> Report:
    """Say that an import was saved, with its Undo."""
    if not imported.batch:
        return Report(lead="Nothing new to import.")
    undo = UndoImport(imported.batch).button("Undo")
    lead = f"Imported {_gained(imported.league)}."
    return Report(imported.league.season.name, lead, controls=[[undo]])


def undone_report(undone: Undone, what: str = "") -> Report:
    said = [f"Undone: {what}{_counted(*undone.removed)}."] if any(undone.removed) else ["Undone."]
    if any(undone.put_back):
        said.append(f"Put back: {_counted(*undone.put_back)}.")
    return Report(lead=" ".join(said), blocks=pots_now(undone.pots))


def _counted(nights: int, adjustments: int) -> str:
    """Count whichever of the two there are: `2 nights and 1 adjustment`."""
    counts = {"night": nights, "adjustment": adjustments}
    return listed(count(n, what) for what, n in counts.items() if n)


def _gained(league: League) -> str:
    parts = []
    if results := sum(len(game.finishes) for game in league.games):
        parts.append(f"{count(len(league.games), 'night')} with {count(results, 'result')}")
    if league.adjustments:
        parts.append(count(len(league.adjustments), "adjustment"))
    if league.ledger:
        parts.append(count(len(league.ledger), "ledger entry", "ledger entries"))
    return listed(parts)


def _ledger(league: League) -> TextTable:
    """Add up each kind of ledger entry, or count those that have no amount."""
    kinds: dict[str, list[int]] = {}
    for row in league.ledger:
        kinds.setdefault(row.kind.capitalize(), []).append(row.cents)
    rows = [
        [kind, money(sum(amounts), league.currency) if any(amounts) else str(len(amounts))]
        for kind, amounts in kinds.items()
    ]
    return TextTable([], rows)


def _rows(imported: Imported, names: Mapping[int, str]) -> TextTable:
    """List the one night's results, in the columns that hold anything."""
    finishes = sorted(imported.league.games[0].finishes, key=lambda finish: finish.place)
    columns = {
        "#": [str(f.place) for f in finishes],
        "Player": [names[f.player] for f in finishes],
        "KOs": [number(f.knockouts) if f.knockouts else "" for f in finishes],
        "Prize": [money(f.prize) if f.prize else "" for f in finishes],
        "": ["new" if f.player in imported.new_players else "" for f in finishes],
    }
    filled = {header: cells for header, cells in columns.items() if any(cells)}
    return TextTable(list(filled), list(zip(*filled.values(), strict=True)), names=1)


def _winners(game: Game, names: Mapping[int, str]) -> str:
    first = [names[finish.player] for finish in game.finishes if finish.place == 1]
    winners = listed_first(first, MOST_WINNERS) or "nobody"
    return f"{game.label}: {winners} ({count(game.players, 'player')})"


def _reading(
    imported: Imported, games: Sequence[Game], names: Mapping[int, str]
) -> Iterator[Sequence[Cell]]:
    def who(player: int) -> tuple[Cell, Cell]:
        return names[player], "yes" if player in imported.new_players else None

    def amount(cents: int) -> Cell:
        return money_cell(cents or None)

    for game in games:
        day, field = str(game.date), (game.players, amount(game.buy_in))
        pot = amount(game.held_back), amount(game.from_pot)
        for f in sorted(game.finishes, key=lambda finish: finish.place):
            paid = amount(f.spent), f.rebuys
            won = number_cell(f.knockouts), amount(f.prize), amount(f.bounties)
            yield (day, game.name, f.place, *who(f.player), *field, *paid, *won, *pot)
            pot = None, None  # once for a night, so that the columns add up
    for each in imported.league.adjustments:
        points = number_cell(each.points), each.reason
        yield (str(each.date), None, None, *who(each.player), *[None] * 9, *points)
