"""The screen that leads to all that a member may do in the league."""

from collections.abc import Sequence

from bot.league.rules.season import SAMPLE_BUY_IN, League, Season
from bot.league.views.pot import pot_lines
from bot.league.views.rules import in_plain_words
from bot.reports.press import OpenForm, Run, menu_of
from bot.reports.report import Controls, Report

_STANDINGS = Run("league standings").button("Standings", "main")
_START = OpenForm("season-start").button("Start a season", "go")
_LOOK_UP = [
    OpenForm("season-player").button("One player"),
    OpenForm("season-night").button("One night"),
    OpenForm("season-table").button("Other standings"),
    Run("league export").button("Export"),
]
_ADD = [
    OpenForm("season-record").button("Add a night played elsewhere"),
    OpenForm("season-import").button("Import a spreadsheet"),
    OpenForm("season-adjust").button("Give or take points"),
]
_CORRECT = [
    OpenForm("season-correct").button("Correct a place"),
    OpenForm("season-count").button("Count a night, or not"),
    OpenForm("season-move").button("Move a night"),
    OpenForm("season-remove").button("Remove a night"),
    OpenForm("season-unadjust").button("Take back given points"),
]
_SETTINGS = [
    OpenForm("season-points").button("Points"),
    OpenForm("season-name").button("Name and pot"),
    OpenForm("season-house").button("Dues, target and qualifying"),
]
_FINAL = [
    OpenForm("season-final").button("Open the final"),
    OpenForm("season-replace").button("Replace a finalist"),
]
_DUES = Run("league dues").button("Dues")
_WAIVE = OpenForm("season-waive").button("Waive or charge dues")
_PAY = [
    OpenForm("season-pay").button("Pay the standings from the pot"),
    OpenForm("season-pay-one").button("Pay one player, or the jackpot"),
]
_END = Run("league end").button("End the season")


def rules_report(league: League, *, directs: bool) -> Report:
    """Say a season's rules, and offer a director its settings."""
    season = league.season
    lead, *blocks = in_plain_words(season, league.currency)
    if league.jackpot:
        blocks.append("Entries feed a jackpot, which carries over until someone wins it.")
    blocks += pot_lines(league)
    controls: list[Controls] = [[_DUES]] if season.dues else []
    if directs and season.current:
        controls.append(menu_of("Settings", _SETTINGS + ([_WAIVE] if season.dues else [])))
    notes = [f"The table is for a buy-in of {SAMPLE_BUY_IN}."] if season.reads_buy_in else []
    return Report(f"{season.name}: rules", str(lead), blocks, notes, controls)


def league_menu(seasons: Sequence[Season], *, directs: bool) -> Report:
    """Offer what can be done now. `seasons` has the current or latest one first."""
    if not seasons:
        return Report(lead="There is no season yet.", controls=[[_START]] if directs else [])
    season = seasons[0]
    controls: list[Controls] = [
        [
            _STANDINGS,
            Run("league history").button("Nights"),
            Run("league records").button("Records"),
            Run("league rules").button("Rules"),
            *([_DUES] if season.dues else []),
        ],
        menu_of("Look up", _LOOK_UP),
    ]
    waive = [_WAIVE] if season.dues else []
    if directs and season.current:
        controls += [
            menu_of("Add or correct results", _ADD + _CORRECT),
            menu_of("Season settings and the final", [*_SETTINGS, *waive, *_FINAL, *_PAY, _END]),
        ]
    elif directs:
        controls += [
            menu_of("Correct results", _CORRECT),
            menu_of("The final and the pot", _FINAL + _PAY),
            [_START],
        ]
    state = "is running" if season.current else "has ended"
    return Report(lead=f"{season.name} {state}.", controls=controls)
