"""The table of one season or of all, by points or another figure."""

from collections.abc import Sequence
from dataclasses import replace

from bot.league.rules.season import League, SeasonPot
from bot.league.rules.standings import TIEBREAK, Sort, Standing, combined, sorted_by, table_of
from bot.league.views.picture import Bar, standings_picture
from bot.league.views.pot import pot_lines, pots_now
from bot.league.views.presses import ShowStandings
from bot.league.views.season import rules_line, signed_money, some_of, unscored
from bot.league.views.sheets import standings_sheet
from bot.players.rules.names import Namesakes, labels
from bot.players.views.namesakes import question
from bot.reports.report import Block, Report, TextTable
from bot.words import count, listed, number, points, shortened

PICTURED = 15
LISTED = 40

_HEADERS = {"points": "Pts", "wins": "Wins", "knockouts": "KOs", "net": "Net"}


def standings_report(league: League, sort: Sort = "points", *, chart: bool = False) -> Report:
    season, table = league.season, table_of(league)
    title = f"{season.name}: {'standings' if season.current else 'final standings'}"
    if not table:
        return Report(title, "No night has counted yet.", pot_lines(league), [rules_line(season)])
    if sort == "points":
        report = _by_points(title, league, table)
    else:
        report = _by_figure(season.name, [league], table, sort)
    report = replace(report, blocks=[*report.blocks, *pot_lines(league)])
    return _table_or_chart(report, season.id, sort, chart)


def all_time_report(
    leagues: Sequence[League], sort: Sort = "points", *, chart: bool = False
) -> Report:
    """Show every season's table added up."""
    table = combined([table_of(league) for league in leagues])
    if not table:
        return Report("All seasons: standings", "No night has counted yet.")
    report = _by_figure("All seasons", leagues, table, sort)
    pots = [SeasonPot(each.season, each.pot, each.currency) for each in reversed(leagues)]
    unpaid = pots_now([each for each in pots if each.pot.balance or each.pot.in_play])
    note = f"It adds up {count(len(leagues), 'season')}, each scored by its own rules."
    report = replace(report, blocks=[*report.blocks, *unpaid], notes=[*report.notes, note])
    return _table_or_chart(report, 0, sort, chart)


def with_question(report: Report, pair: Namesakes) -> Report:
    """Add the question of whether two namesakes are one person."""
    names = labels([pair.member, pair.guest])
    asked = question(pair, lambda player: names[player])
    controls = [*asked.controls, *report.controls]
    return replace(report, blocks=[*report.blocks, *asked.blocks], controls=controls)


def _table_or_chart(both: Report, season: int, sort: Sort, chart: bool) -> Report:
    """Keep one of the two, with a button for the other."""
    other = [[ShowStandings(season, sort, not chart).button("Table" if chart else "Chart")]]
    if chart:
        return Report(lead=both.lead, picture=both.picture, controls=other)
    return replace(both, picture=None, controls=other)


def _by_points(title: str, league: League, table: Sequence[Standing]) -> Report:
    season = league.season
    names = labels([standing.player for standing in table])
    first_night = not any(standing.was for standing in table)
    rows = [
        Bar(s.rank, names[s.player.id], s.points, number(s.points), _movement(s, first_night))
        for s in table
    ]
    cells = [
        [str(row.rank), row.name, row.shown, str(len(s.scores)), row.movement]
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
    blocks += unscored([score for standing in table for score in standing.scores])
    leaders = [row.name for row in rows if row.rank == 1]
    verb = "lead" if season.current else "win"
    if len(leaders) == 1:
        verb += "s"
    nights = count(sum(1 for game in league.games if game.counts), "night")
    return Report(
        title,
        f"{listed(leaders[:5])} {verb} with {points(table[0].points)} after {nights}.",
        blocks,
        [f"N is nights played, and ± is places moved on the last. {rules_line(season)} {TIEBREAK}"],
        picture=standings_picture(season.name, rows[:PICTURED]),
        files=[standings_sheet(league, table)] if len(table) > LISTED else [],
    )


def _by_figure(
    name: str, leagues: Sequence[League], by_points: Sequence[Standing], sort: Sort
) -> Report:
    table = sorted_by(by_points, sort)
    names = labels([standing.player for standing in table])
    rows = [Bar(s.rank, names[s.player.id], getattr(s, sort), _cell(s, sort)) for s in table]
    beside: Sort = "wins" if sort == "points" else "points"
    cells = [
        [str(row.rank), row.name, row.shown, _cell(s, beside), str(len(s.scores))]
        for row, s in zip(rows[:LISTED], table, strict=False)
    ]
    nights = count(sum(game.counts for league in leagues for game in league.games), "night")
    leaders = [row.name for row in rows if row.rank == 1]
    verb = "leads" if len(leaders) == 1 else "lead"
    lead = f"{some_of(leaders)} {verb} with {_said(table[0], sort, leagues[0].currency)}"
    if not any(row.figure for row in rows):
        lead = "Nobody is up or down" if sort == "net" else f"Nobody has any {sort}"
    notes = ["N is nights played. Only nights that count are in it."]
    if sort == "net":
        notes.append("Net is prizes and bounties, less all that was spent.")
    if sort == "points":
        notes.append(TIEBREAK)
    return Report(
        f"{name}: standings by {sort}",
        f"{lead} after {nights}.",
        [TextTable(["#", "Player", _HEADERS[sort], _HEADERS[beside], "N"], cells, names=1)],
        [" ".join(notes)],
        picture=standings_picture(f"{name}, by {sort}", rows[:PICTURED]),
        files=[standings_sheet(leagues[0], table)] if len(table) > LISTED else [],
    )


def _cell(standing: Standing, sort: Sort) -> str:
    return signed_money(standing.net) if sort == "net" else number(getattr(standing, sort))


def _said(standing: Standing, sort: Sort, currency: str) -> str:
    if sort == "net":
        return signed_money(standing.net, currency)
    figure = _cell(standing, sort)
    return f"{figure} {sort.removesuffix('s') if figure == '1' else sort}"


def _movement(standing: Standing, first_night: bool) -> str:
    if standing.was is None:
        return "" if first_night else "new"
    return f"{standing.was - standing.rank:+}" if standing.was != standing.rank else ""
