"""A season: its table, its rules, its nights and one player's record."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.league.rules.knockouts import exact
from bot.league.rules.season import SAMPLE_BUY_IN, League, Season
from bot.league.rules.standings import TIEBREAK, Score, Standing, score_games, standings
from bot.league.views.adjustments import signed
from bot.league.views.picture import Bar, standings_picture
from bot.league.views.pot import hold_back_rule
from bot.league.views.sheets import standings_sheet
from bot.players.rules.names import Namesakes, Player, labels
from bot.players.views.namesakes import question
from bot.reports.report import Block, Report, TextTable
from bot.reports.tags import tag
from bot.words import count, listed, money, number, ordinal, shortened
from tourney_math.errors import InvalidInput
from tourney_math.points import Showing

TOP_OF_TABLE = 5
PICTURED = 15
LISTED = 40


def standings_report(league: League) -> Report:
    season = league.season
    table = standings(season, league.games, league.players, league.adjustments)
    title = f"{season.name}: {'standings' if season.current else 'final standings'}"
    if not table:
        return Report(title, "No night has counted yet.", notes=[_rules(season)])
    names = labels([standing.player for standing in table])
    first_night = not any(standing.was for standing in table)
    rows = [Bar(s.rank, names[s.player.id], s.points, _movement(s, first_night)) for s in table]
    cells = [
        [str(row.rank), row.name, number(row.points), str(len(s.scores)), row.movement]
        for row, s in zip(rows[:LISTED], table, strict=False)
    ]
    blocks: list[Block] = [TextTable(["#", "Player", "Pts", "N", "±"], cells, names=1)]
    dropped = [
        f"{names[s.player.id]} {shortened(', '.join(number(d.points) for d in s.dropped[:20]), 40)}"
        for s in table[:LISTED]
        if s.dropped
    ]
    if dropped:
        blocks.append(f"Dropped scores: {'; '.join(dropped)}.")
    if adjusted := sum(1 for standing in table if standing.adjustments):
        blocks.append(f"Points are adjusted for {count(adjusted, 'player')}; see /league player.")
    blocks += _unscored([score for standing in table for score in standing.scores])
    leaders = [row.name for row in rows if row.rank == 1]
    verb = "lead" if season.current else "win"
    if len(leaders) == 1:
        verb += "s"
    nights = count(sum(1 for game in league.games if game.counts), "night")
    return Report(
        title,
        f"{listed(leaders[:5])} {verb} with {number(table[0].points)} points after {nights}.",
        blocks,
        [f"N is nights played, and ± is places moved on the last. {_rules(season)} {TIEBREAK}"],
        picture=standings_picture(season.name, rows[:PICTURED]),
        files=[standings_sheet(league, table)] if len(table) > LISTED else [],
    )


def with_question(report: Report, pair: Namesakes) -> Report:
    """Add the question of whether two namesakes are one person."""
    names = labels([pair.member, pair.guest])
    asked = question(pair, lambda player: names[player])
    return replace(report, blocks=[*report.blocks, *asked.blocks], controls=asked.controls)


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
    return NightPoints(earned, [*_unscored(scores), f"Top of {season.name}: {top}."])


def changed_lead(changed: Collection[str]) -> str:
    """Say which nights a change to these settings reaches."""
    if "hold_back" not in changed:
        return "Changed, for every night of the season."
    others = " The rest holds for every night of the season." if len(changed) > 1 else ""
    return f"Changed. Finished nights stay as they are: each keeps what it held back.{others}"


def season_report(season: Season, currency: str, lead: str) -> Report:
    """Show a season's rules, with sample points for a few field sizes."""
    scorer, fields = season.scorer(), (6, 9, 20)
    rows = [
        [ordinal(place)]
        + [
            number(scorer(Showing(n, place, SAMPLE_BUY_IN, SAMPLE_BUY_IN))) if place <= n else ""
            for n in fields
        ]
        for place in (1, 2, 3, 4, 6, 9, 20)
    ]
    blocks: list[Block] = [_rules(season), TextTable(["Players", *map(str, fields)], rows)]
    if season.hold_back:
        blocks.insert(1, hold_back_rule(season.hold_back, currency))
    try:
        scorer(Showing(9, 1))
    except InvalidInput as why:
        blocks.append(f"Careful: in a free game {why}, so such a night scores nothing for places.")
    note = f"Sample points for a buy-in of {SAMPLE_BUY_IN}, before knockouts and attendance."
    return Report(season.name, lead, blocks, [note])


def player_report(league: League, player: Player) -> Report:
    season = league.season
    table = standings(season, league.games, league.players, league.adjustments)
    title = f"{player.name} in {season.name}"
    own = next((standing for standing in table if standing.player == player), None)
    if own is None:
        return Report(title, f"{player.name} has played no night that counts this season.")
    record = {"Nights": len(own.scores), "Wins": own.wins, "Cashes": own.cashes}
    rows = [[what, str(n)] for what, n in record.items()]
    rows.append(["Knockouts", f"{round(own.knockouts, 2):g}"])
    sign = "+" if own.net > 0 else ""
    rows.append(["Net winnings", sign + money(own.net, league.currency)])
    dropped = {score.game.id for score in own.dropped}
    nights = []
    for score in reversed(own.scores):
        aside = " (dropped)" if score.game.id in dropped else ""
        nights.append(f"{score.game.label}: {_how(season, score)}{aside}")
    for adjustment in reversed(own.adjustments):
        why = f" ({adjustment.reason})" if adjustment.reason else ""
        nights.append(f"{adjustment.date}: adjusted by {signed(adjustment.points)}{why}")
    lead = f"{ordinal(own.rank)} of {len(table)}, with {number(own.points)} points."
    return Report(title, lead, [TextTable([], rows), *nights], [_rules(season)])


def history_report(league: League) -> Report:
    lines = []
    for game in reversed(league.games):
        winners = [league.players[f.player].name for f in game.finishes if f.place == 1]
        won = f", won by {listed(winners)}" if winners else ""
        aside = "" if game.counts else " (does not count)"
        lines.append(f"{game.label}: {count(game.players, 'player')}{won}{aside}")
    others = [season.name for season in league.seasons if season.id != league.season.id]
    return Report(
        f"{league.season.name}: history",
        f"{count(len(lines), 'night')}.",
        lines,
        [f"Other seasons: {listed(others)}."] if others else [],
    )


def game_report(league: League) -> Report:
    """Show the one night that has been read."""
    [game] = league.games
    counts = bool(game.season and game.counts)
    names = labels([league.players[finish.player] for finish in game.finishes])
    header = ["#", "Player", "Prize"]
    if counts:
        header.append("Pts")
    rows = []
    for s in sorted(score_games(league.season, [game]), key=lambda score: score.finish.place):
        row = [str(s.finish.place), names[s.finish.player], money(s.finish.prize)]
        if counts:
            row.append(number(s.points))
        rows.append(row)
    status = f"counts toward {league.season.name}" if counts else "does not count for points"
    return Report(
        game.label,
        f"{count(game.players, 'player')}. It {status}.",
        [TextTable(header, rows, names=1)],
    )


def _rules(season: Season) -> str:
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


def _how(season: Season, score: Score) -> str:
    finish = score.finish
    tied = "tied " if score.sharing > 1 else ""
    place = f"{tied}{ordinal(finish.place)} of {score.game.players}"
    parts = [f"{number(score.for_place or 0)} for {place}"]
    if earned := exact(finish.knockouts) * season.knockout_points:
        noun = "knockout" if finish.knockouts == 1 else "knockouts"
        parts.append(f"{number(earned)} for {number(finish.knockouts)} {noun}")
    if season.attendance_points:
        parts.append(f"{number(season.attendance_points)} for playing")
    if len(parts) == 1:
        return parts[0]
    return f"{' + '.join(parts)} = {number(score.points)}"


def _movement(standing: Standing, first_night: bool) -> str:
    if standing.was is None:
        return "" if first_night else "new"
    return f"{standing.was - standing.rank:+}" if standing.was != standing.rank else ""


def _unscored(scores: Sequence[Score]) -> Iterator[str]:
    if failed := [score for score in scores if score.for_place is None]:
        yield (
            f"The formula has no value for {count(len(failed), 'result')}, such as in "
            f"{failed[0].game.label}, so those get 0 for their place. /league edit changes it."
        )
