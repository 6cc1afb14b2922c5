"""What became of an imported sheet."""

from collections.abc import Sequence

from bot.league.rules.season import Game, Imported
from bot.league.views.pot import pots_now
from bot.league.views.presses import UndoImport
from bot.reports.report import Block, Heading, Report
from bot.words import count, listed, listed_first

MOST_NIGHTS = 40  # whose winners are named
MOST_WINNERS = 4  # of one night


def import_report(imported: Imported, doubts: Sequence[str], columns: Sequence[str]) -> Report:
    """Say what was added and skipped. `doubts` is what the reader left out or was unsure of."""
    games, added = imported.games, []
    blocks: list[Block] = []
    if games:
        results, days = sum(len(game.finishes) for game in games), [game.date for game in games]
        added.append(f"{count(len(games), 'night')} with {count(results, 'result')}")
        if min(days) < max(days):
            blocks.append(f"They run from {min(days):%d %B %Y} to {max(days):%d %B %Y}.")
    if imported.adjustments:
        added.append(count(imported.adjustments, "adjustment"))
    if skipped := nights_and_adjustments(imported.nights_here, imported.adjustments_here):
        blocks.append(f"Skipped as already here: {skipped}, in this season or another.")
    blocks += [*imported.doubts, *doubts]
    blocks += pots_now(imported.pots)
    if games and imported.season.hold_back and not imported.pots:
        blocks.append("These nights add nothing to the pot. A held_back column gives their parts.")
    if columns:
        blocks.append(f"Columns read: {listed(columns)}.")
    if imported.new_players:
        blocks.append(f"New players: {listed(imported.new_players)}. /player merge joins any two.")
    if games:
        blocks.append(Heading("Winners"))
        by_date = sorted(games, key=lambda game: game.date)
        blocks += [_winners(game, imported) for game in by_date[:MOST_NIGHTS]]
        if len(games) > MOST_NIGHTS:
            blocks.append(f"/league history has the other {len(games) - MOST_NIGHTS:,}.")
    if not imported.batch:
        return Report(lead="Nothing new to import.", blocks=blocks)
    return Report(imported.season.name, f"Import {listed(added)}?", blocks)


def imported_report(imported: Imported) -> Report:
    """Say that an import was saved, with its Undo."""
    if not imported.batch:
        return Report(lead="Nothing new to import.")
    results = sum(len(game.finishes) for game in imported.games)
    added = [f"{count(len(imported.games), 'night')} with {count(results, 'result')}"] * bool(results)
    added += [count(imported.adjustments, "adjustment")] * bool(imported.adjustments)
    return Report(
        imported.season.name,
        f"Imported {listed(added)}.",
        controls=[[UndoImport(imported.batch).button("Undo")]],
    )


def nights_and_adjustments(nights: int, adjustments: int) -> str:
    """Count whichever of the two there are: `2 nights and 1 adjustment`."""
    counts = {"night": nights, "adjustment": adjustments}
    return listed(count(n, what) for what, n in counts.items() if n)


def _winners(game: Game, imported: Imported) -> str:
    names = [imported.players[f.player].name for f in game.finishes if f.place == 1]
    winners = listed_first(names, MOST_WINNERS) or "nobody"
    return f"{game.label}: {winners} ({count(game.players, 'player')})"
