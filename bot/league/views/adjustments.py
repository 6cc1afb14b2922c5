"""Points given or taken away outside any night."""

from collections.abc import Collection, Mapping, Sequence

from bot.league.rules.season import Adjustment, Season
from bot.league.views.presses import UndoEntry
from bot.league.views.typed_rows import before_and_after
from bot.reports.report import Report, TextTable
from bot.review.tables import with_table
from bot.words import count, number, shortened


def signed(points: float) -> str:
    return f"+{number(points)}" if points > 0 else number(points)


def described(adjustment: Adjustment, name: str) -> str:
    """Describe an adjustment briefly enough for a list of choices."""
    text = f"{name} {signed(adjustment.points)} on {adjustment.date}"
    return shortened(f"{text}: {adjustment.reason}" if adjustment.reason else text, 88)


def adjustments_review(
    season: Season,
    made: Sequence[Adjustment],
    names: Mapping[int, str],
    totals: Mapping[int, float],
    new: Collection[int],
    doubts: Sequence[str],
) -> Report:
    """Show what each adjustment would do to its player's total, which is given as it stands."""
    rows = []
    for a in made:
        total = totals.get(a.player, 0)
        effect = before_and_after(total, total + a.points, new=a.player in new)
        rows.append([names[a.player], signed(a.points), effect])
    gains = {a.points > 0 for a in made}
    does = (
        "Adjusts points" if len(gains) > 1 else "Adds points" if True in gains else "Takes points"
    )
    why = f": {made[0].reason}" if made[0].reason else "."
    report = Report(season.name, f"{does}{why}", doubts)
    return with_table(report, TextTable(["Player", "Change", "Total"], rows))


def adjusted_report(batch: int, players: int) -> Report:
    return Report(
        lead=f"Points adjusted for {count(players, 'player')}.",
        notes=["/league unadjust takes one back later."],
        controls=[[UndoEntry(batch).button("Undo")]],
    )
