"""Points given or taken away outside any night."""

from collections.abc import Sequence

from bot.league.rules.season import Adjustment, League
from bot.league.rules.standings import standings
from bot.league.views.presses import UndoEntry
from bot.players.rules.names import labels
from bot.reports.report import Report, TextTable
from bot.words import count, listed, number, shortened


def signed(points: float) -> str:
    return f"+{number(points)}" if points > 0 else number(points)


def described(adjustment: Adjustment, name: str) -> str:
    """Describe an adjustment briefly enough for a list of choices."""
    text = f"{name} {signed(adjustment.points)} on {adjustment.date}"
    return shortened(f"{text}: {adjustment.reason}" if adjustment.reason else text, 88)


def new_guests_lines(names: Sequence[str]) -> list[str]:
    if not names:
        return []
    return [f"New, as guests: {listed(names)}. /player merge joins any two players."]


def adjusted_report(
    league: League,
    batch: int,
    made: Sequence[Adjustment],
    new_guests: Sequence[str],
    left_out: Sequence[str],
) -> Report:
    """Show each adjustment beside the total that it leads to."""
    table = standings(league.season, league.games, league.players, league.adjustments)
    totals = {standing.player.id: standing.points for standing in table}
    names = labels([standing.player for standing in table])
    rows = [[names[a.player], signed(a.points), number(totals[a.player])] for a in made]
    why = f": {made[0].reason}" if made[0].reason else "."
    return Report(
        league.season.name,
        f"Points adjusted for {count(len(made), 'player')}{why}",
        [TextTable(["Player", "Change", "Total"], rows), *left_out, *new_guests_lines(new_guests)],
        ["/league unadjust takes one back later."],
        controls=[[UndoEntry(batch).button("Undo")]],
    )
