"""The cash standings, as a table or as a picture."""

from dataclasses import dataclass

from bot.cash.rules.standings import History, Period, Standing, running_totals, table_of
from bot.cash.views.chart import COLOURS, Line, totals_picture
from bot.league.views.season import signed_money, some_of
from bot.reports.press import Press
from bot.reports.report import File, Picture, Report, TextTable
from bot.reports.sheets import csv_file, money_cell
from bot.words import count, money

LISTED = 40
_PERIODS: dict[Period, str] = {"month": "This month", "year": "This year", "all": "All time"}


@dataclass(frozen=True)
class ShowCashStandings(Press):
    """Show a period's standings as a chart or as a table."""

    verb = "cash-standings"
    period: Period
    chart: bool


def standings_report(history: History, *, chart: bool = False) -> Report:
    period, today, names = history.period, history.today, history.names
    span = {"month": f"{today:%B %Y}", "year": f"{today:%Y}", "all": "all time"}[period]
    title, table = f"Cash games: {span}", table_of(history)
    buttons = [
        ShowCashStandings(other, chart).button(label)
        for other, label in _PERIODS.items()
        if other != period
    ]
    if not table:
        controls = [] if period == "all" else [buttons]
        return Report(title, "No cash game has finished yet.", controls=controls)
    buttons.insert(0, ShowCashStandings(period, not chart).button("Table" if chart else "Chart"))
    lead = f"{_leaders(history, table)} after {count(history.games, 'game')}."
    if chart:
        few = [f"These are the {len(COLOURS)} who are furthest up or down."]
        notes = few if len(table) > len(COLOURS) else []
        picture = _picture(title, history, table)
        return Report(lead=lead, notes=notes, picture=picture, controls=[buttons])
    cells = [
        [names[s.player], signed_money(s.net), str(s.games), money(s.best) if s.best else ""]
        for s in table[:LISTED]
    ]
    notes = ["N is games played, and Best is the biggest win."]
    if len(table) > LISTED:
        notes.append(f"The file has all {len(table):,} players.")
    return Report(
        title,
        lead,
        [TextTable(["Player", "Net", "N", "Best"], cells)],
        notes,
        [buttons],
        files=[_sheet(history, table)] if len(table) > LISTED else [],
    )


def _leaders(history: History, table: list[Standing]) -> str:
    if table[0].net <= 0:
        return "Nobody is up"
    leaders = [history.names[s.player] for s in table if s.rank == 1]
    verb = "lead" if leaders[1:] else "leads"
    return f"{some_of(leaders)} {verb} with {signed_money(table[0].net, history.currency)}"


def _picture(title: str, history: History, table: list[Standing]) -> Picture:
    furthest = sorted(table, key=lambda s: -abs(s.net))[: len(COLOURS)]
    totals = running_totals(history.scores, [s.player for s in sorted(furthest)])
    lines = [Line(history.names[p], own, signed_money(own[-1])) for p, own in totals.items()]
    first, last = (f"{s.day.day} {s.day:%b %Y}" for s in (history.scores[0], history.scores[-1]))
    return totals_picture(title, lines, first, last)


def _sheet(history: History, table: list[Standing]) -> File:
    rows = (
        [s.rank, history.names[s.player], money_cell(s.net), s.games, money_cell(s.best)]
        for s in table
    )
    return csv_file("cash-standings.csv", ["rank", "player", "net", "games", "biggest_win"], rows)
