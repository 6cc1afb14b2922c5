"""A season's results as files, each within what `/league import` takes."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from bot.league.rules.ledger_rows import LedgerRow
from bot.league.rules.season import MAX_ROWS, Adjustment, Game, League, distinct_names
from bot.league.rules.standings import Sort, combined, sorted_by, table_of
from bot.league.views.rules import house_rules
from bot.league.views.season import rules_line
from bot.league.views.sheets import RESULTS_COLUMNS, results_sheet, size_of, standings_sheet
from bot.parsing.sheets import MAX_BYTES
from bot.parsing.text import MAX_NAME
from bot.players.rules.names import numbered_labels
from bot.reports.report import File, Report
from bot.reports.sheets import Cell, money_cell, number_cell
from bot.words import count, listed

MOST_FILES = 4  # of results; more go in a zip file, as Discord limits a message's attachments

_NO_RULES = "The files hold no rules. To import elsewhere, first /league start with the same ones."

Rows = list[list[Cell]]


def export_report(league: League, sort: Sort = "points") -> Report:
    """Return the standings and every result as CSV files."""
    files, lines = _results(league, "results")
    advice = "/league import takes results.csv again."
    if len(files) > 1:
        advice = f"The results are in {len(files)} files. /league import takes them one at a time."
    lead = f"{league.season.name}: {count(len(league.games), 'night')}. {advice}"
    lines += [_NO_RULES, _rules(league)]
    return _report(lead, lines, standings_sheet(league, sorted_by(table_of(league), sort)), files)


def whole_export_report(leagues: Sequence[League], sort: Sort = "points") -> Report:
    """Return the standings of all seasons together, and each season's results apart."""
    files, lines = [], [_NO_RULES]
    for n, league in enumerate(leagues, 1):
        own, cautions = _results(league, f"season-{n}-results")
        files += own
        names = listed(file.name for file in own)
        lines += [f"{league.season.name}: {names}. {_rules(league)}", *cautions]
    table = sorted_by(combined([table_of(league) for league in leagues]), sort)
    nights = count(sum(len(league.games) for league in leagues), "night")
    lead = f"All seasons: {nights}. /league import takes each file into its own season."
    return _report(lead, lines, standings_sheet(leagues[0], table), files)


def _rules(league: League) -> str:
    season = league.season
    return " ".join([rules_line(season), *house_rules(season, league.currency)])


def _report(lead: str, lines: list[str], standings: File, results: list[File]) -> Report:
    if len(results) > MOST_FILES:
        results, lines = [_zipped(results)], [*lines, "Unpack results.zip to get them."]
    return Report(lead=lead, blocks=lines, files=[standings, *results])


def _results(league: League, stem: str) -> tuple[list[File], list[str]]:
    """Return a season's results as files, and what to know before importing them."""
    played = {finish.player for game in league.games for finish in game.finishes}
    played.update(adjustment.player for adjustment in league.adjustments)
    played.update(row.player for row in league.ledger if row.player)
    parts = _parts(league, {player: league.players[player].name for player in played})
    lines = []
    if len(parts) == 1:
        files = [results_sheet(f"{stem}.csv", parts[0])]
    else:
        parts = _parts(league, _names_apart(league, played))
        files = [results_sheet(f"{stem}-{n}.csv", rows) for n, rows in enumerate(parts, 1)]
    for rows, file in zip(parts, files, strict=True):
        if len(rows) > MAX_ROWS or len(file.content) > MAX_BYTES:
            lines.append(
                f"Divide {file.name} first: that one date has more than the {MAX_ROWS:,} rows or "
                f"{MAX_BYTES // 2**20} MB that an import takes."
            )
    if league.pot.in_play:
        lines.append("The final has not ended, so in these results the pot is still unpaid.")
    return files, lines


def _parts(league: League, names: Mapping[int, str]) -> list[Rows]:
    """Divide the results between dates, since an import compares the nights of one date."""
    parts: list[Rows] = [[]]
    header = size_of([])
    room = MAX_BYTES - header - len("\ufeff".encode())
    used = 0
    for rows in _rows_by_date(league, names):
        size = size_of(rows) - header
        if parts[-1] and (len(parts[-1]) + len(rows) > MAX_ROWS or used + size > room):
            parts.append([])
            used = 0
        parts[-1] += rows
        used += size
    return parts


def _rows_by_date(league: League, names: Mapping[int, str]) -> list[Rows]:
    titles = distinct_names(league.games)
    days: dict[date, Rows] = defaultdict(list)
    for game in league.games:
        days[game.date] += _rows(league, game, titles[game.id], names)
    for adjustment in league.adjustments:
        days[adjustment.date].append(_adjustment_row(league, adjustment, names))
    dated = [days[day] for day in sorted(days)]
    # The ledger's rows stay together and come last, as a payment needs what it pays for.
    ledger = [_ledger_row(league, row, names) for row in league.ledger]
    return [*dated[:-1], [*(dated[-1] if dated else ()), *ledger]]


def _ledger_row(league: League, row: LedgerRow, names: Mapping[int, str]) -> list[Cell]:
    cells: dict[str, Cell] = {
        "date": str(row.date),
        "ledger_entry": row.kind,
        "ledger_amount": money_cell(row.cents or None),
    }
    if row.player:
        cells |= {"player": names[row.player], "player_id": league.codes[row.player]}
    return [cells.get(column) for column in RESULTS_COLUMNS]


def _adjustment_row(league: League, adjustment: Adjustment, names: Mapping[int, str]) -> list[Cell]:
    cells: dict[str, Cell] = {
        "date": str(adjustment.date),
        "player": names[adjustment.player],
        "player_id": league.codes[adjustment.player],
        "adjustment": number_cell(adjustment.points),
        "reason": adjustment.reason,
    }
    return [cells.get(column) for column in RESULTS_COLUMNS]


def _names_apart(league: League, played: set[int]) -> dict[int, str]:
    """Number the namesakes, or one in a later file would be taken for one in an earlier."""
    names = numbered_labels([league.players[player] for player in played])
    for player, name in names.items():
        if len(name) > MAX_NAME:
            number = f" #{player}"
            names[player] = name[: MAX_NAME - len(number)] + number
    return names


def _rows(league: League, game: Game, title: str, names: Mapping[int, str]) -> Iterator[list[Cell]]:
    for index, finish in enumerate(sorted(game.finishes, key=lambda finish: finish.place)):
        # The pot's amounts stand once for a night, so that their columns add up.
        pot = (0, 0) if index else (game.held_back, game.from_pot)
        yield [
            str(game.date),
            names[finish.player],
            finish.place,
            title,
            game.players,
            number_cell(finish.knockouts),
            money_cell(finish.prize),
            money_cell(game.buy_in),
            money_cell(finish.spent),
            finish.rebuys,
            league.codes[finish.player],
            money_cell(finish.bounties),
            "yes" if game.counts else "no",
            None,
            None,
            *(money_cell(cents) if cents else None for cents in pot),
            "yes" if game.final else None,
            number_cell(finish.bounties_won) if _scores_bounties(league) else None,
            number_cell(finish.target) or None,
            None,
            None,
        ]


def _scores_bounties(league: League) -> bool:
    return "bounties" in league.season.points.lower()


def _zipped(files: Sequence[File]) -> File:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in files:
            archive.writestr(file.name, file.content)
    return File("results.zip", packed.getvalue())
