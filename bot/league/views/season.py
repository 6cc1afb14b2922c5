"""A season's rules, and the wording that its reports share."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.league.rules.season import SAMPLE_BUY_IN, Season, SeasonPot
from bot.league.rules.standings import Score, Standing
from bot.league.views.pot import amount_caution, left_behind
from bot.league.views.rules import house_rules, sample_points
from bot.reports.report import Block, Report
from bot.reports.tags import tag
from bot.words import count, listed, listed_first, money, number, shortened
from tourney_math.errors import InvalidInput
from tourney_math.points import Showing

TOP_OF_TABLE = 5
MOST_NAMED = 8  # of a tie


@dataclass(frozen=True)
class NightPoints:
    """What each player earned in a night, and what its results post says of the season."""

    earned: Mapping[int, float]
    blocks: Sequence[Block]


def night_points(season: Season, table: Sequence[Standing], tournament: int) -> NightPoints:
    """Return a night's points and the top of the table. Names are tags, for a post."""
    scores = [x for standing in table for x in standing.scores if x.game.tournament == tournament]
    top = listed(f"{tag(s.player.id)} {number(s.points)}" for s in table[:TOP_OF_TABLE])
    earned = {score.finish.player: score.points for score in scores}
    return NightPoints(earned, [*unscored(scores), f"Top of {season.name}: {top}."])


def started_lead(season: Season, playing: Sequence[str]) -> str:
    """Say that a season has started, and which nights began too early for its hold-back."""
    lead = "The season has started."
    if season.hold_back and playing:
        lead += (
            " Already in play, and so holding nothing back for this season's pot: "
            f"{listed(playing)}."
        )
    return lead


def unsettled(standings: Report, season: Season, playing: Sequence[str]) -> Report:
    """Add to an ended season's standings that nights in play may yet change them."""
    why = (
        f"Still in play: {listed(playing)}. A night that holds back for this season's pot joins "
        f"the table when it ends. /league night with season: {season.name} brings in any other."
    )
    lead = f"{standings.lead} That can still change."
    return replace(standings, lead=lead, blocks=[why, *standings.blocks])


def changed_lead(changed: Collection[str]) -> str:
    """Say which nights a change to these settings reaches."""
    if "hold_back" not in changed:
        return "Changed, for every night of the season."
    others = " The rest holds for every night of the season." if len(changed) > 1 else ""
    return (
        "Changed. Finished nights stay as they are, and one in play keeps the hold-back that it "
        f"started with.{others}"
    )


def season_report(
    season: Season, currency: str, lead: str, earlier: SeasonPot | None = None
) -> Report:
    """Show a season's rules, with sample points for a few field sizes and any `earlier` pot."""
    rules = [*house_rules(season, currency), *amount_caution(season.hold_back, currency)]
    blocks: list[Block] = [rules_line(season), *rules, sample_points(season)]
    try:
        season.scorer()(Showing(9, 1))
    except InvalidInput as why:
        blocks.append(f"Careful: in a free game {why}, so such a night scores nothing for places.")
    note = f"Sample points for a buy-in of {SAMPLE_BUY_IN}, before knockouts and attendance."
    return Report(season.name, lead, [*blocks, *left_behind(earlier)], [note])


def rules_line(season: Season) -> str:
    """Say how a season awards points."""
    parts = [f"Points: {shortened(season.points, 200)}"]
    if season.knockout_points:
        parts.append(f"{number(season.knockout_points)} a knockout")
    if season.attendance_points:
        parts.append(f"{number(season.attendance_points)} for playing")
    best = (
        f" The best {count(season.best_of, 'night counts', 'nights count')}."
        if season.best_of
        else ""
    )
    return f"{', plus '.join(parts)}.{best}"


def unscored(scores: Sequence[Score]) -> Iterator[str]:
    """Yield a warning if the formula failed for any of these scores."""
    if failed := [score for score in scores if score.for_place is None]:
        yield (
            f"The formula has no value for {count(len(failed), 'result')}, such as in "
            f"{failed[0].game.label}, so those get 0 for their place. /league edit changes it."
        )


def signed_money(cents: int, currency: str = "") -> str:
    """Write a gain or a loss: `+$40`."""
    return ("+" if cents > 0 else "") + money(cents, currency)


def some_of(names: Sequence[str]) -> str:
    """List those who tie, and count the rest of a very large tie."""
    return listed_first(names, MOST_NAMED)
