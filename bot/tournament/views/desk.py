"""The director's private screens, whose buttons run the tournament's commands."""

from bot.reports.press import OpenForm, Run
from bot.reports.report import Button, Report, in_rows
from bot.tournament.rules import floor
from bot.tournament.rules.action import Action
from bot.tournament.rules.night import Night
from bot.tournament.rules.settings import GROUPS
from bot.tournament.views import clock, presses
from bot.tournament.views.panel import bounty_button, terms


def desk(action: Action, part: presses.DeskPart) -> Report:
    """Show one of the screens, with only the buttons that fit the night's stage."""
    action.require("change the tournament", "signup", "running", "finished")
    lead, buttons = _PARTS[part](action)
    if part != "settings":
        above: presses.DeskPart = "settings" if part in ("clock", "more") else "more"
        buttons.append(presses.ShowDesk(action.night.id, above).button("Back"))
    return Report(action.tournament.rules.name, lead, controls=in_rows(buttons, 3))


def _settings(action: Action) -> tuple[str, list[Button]]:
    night = action.night
    buttons = _forms(night, {f"settings-{group}": group.capitalize() for group in GROUPS})
    if action.tournament.live:
        buttons.append(presses.ShowDesk(night.id, "clock").button("Clock"))
    if night.target_worth:
        buttons.append(presses.PickTarget(night.id).button("Target"))
    return terms(night), [*buttons, presses.ShowDesk(night.id, "more").button("More")]


def _clock(action: Action) -> tuple[str, list[Button]]:
    action.require_stage("signup", "running")
    night = action.night
    labels = {"clock-levels": "Levels", "clock-close": "Last entry", "clock-alerts": "Alerts"}
    buttons = [clock.clock_button(action), *_forms(night, labels)]
    if night.clock.levels:
        buttons.append(Run("clock show", night.id).button("Structure"))
    if night.clock.state == "unstarted":
        return "The clock has not been started.", buttons
    buttons += [
        OpenForm("clock-adjust", night.id).button("Add time"),
        Run("clock back", night.id).button("Level back"),
        Run("clock next", night.id).button("Next level"),
    ]
    return str(clock.level_now(action).blocks[0]), buttons


def _more(action: Action) -> tuple[str, list[Button]]:
    night, live = action.night, action.tournament.live
    buttons = [presses.ShowDesk(night.id, "corrections").button("Corrections")]
    if live and not action.tournament.online:
        buttons.append(presses.ShowDesk(night.id, "seating").button("Seating"))
    if live:
        buttons += [
            OpenForm("tourney-roster", night.id).button("Roster"),
            Run("clock screen", night.id).button("TV screen"),
        ]
    buttons += [
        Run("tourney log", night.id).button("Log"),
        Run("tourney export", night.id).button("Export"),
    ]
    if live:
        buttons.append(Run("tourney cancel", night.id).button("Cancel night", "stop"))
    return "What do you need?", buttons


def _corrections(action: Action) -> tuple[str, list[Button]]:
    labels = {
        "fix-instead": "Wrong player out",
        "fix-back-in": "Still in",
        "fix-place": "Place",
        "fix-by": "Knockout",
        "fix-bought": "Rebuys",
        "fix-missed": "Missed player",
    }
    if action.tournament.status == "signup":
        labels = {}
    forms = _forms(action.night, labels | {"tourney-remove": "Remove"})
    return "What needs correcting?", [*forms, *bounty_button(action.night)]


def _seating(action: Action) -> tuple[str, list[Button]]:
    floor.require_tables(action.tournament)
    night = action.night
    buttons = _forms(night, {"table-move": "Move a player", "table-edit": "Change a table"})
    if action.tournament.status == "running":
        buttons += [
            OpenForm("table-break", night.id).button("Break a table"),
            Run("table balance", night.id).button("Balance"),
            Run("table redraw", night.id).button("Redraw"),
        ]
    return "Change the seating by hand.", buttons


def _forms(night: Night, labels: dict[str, str]) -> list[Button]:
    return [OpenForm(key, night.id).button(label) for key, label in labels.items()]


_PARTS = {
    "settings": _settings,
    "clock": _clock,
    "more": _more,
    "corrections": _corrections,
    "seating": _seating,
}
