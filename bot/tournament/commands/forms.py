"""The tournament's commands as forms."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from bot.messaging.asking import request_of
from bot.messaging.command_forms import Box, CommandForm
from bot.messaging.forms import MOST_CHOICES, Pairs
from bot.messaging.replies import Interaction
from bot.players.service.setup import check_director
from bot.tournament.rules.night import Night
from bot.tournament.rules.settings import GROUPS, SETTINGS, as_typed
from bot.tournament.rules.timekeeping import DEFAULT_HOURS
from bot.tournament.rules.tournament import Entry, Tournament
from bot.tournament.service import actions
from tourney_math.blinds import Level


async def _night(interaction: Interaction) -> Night:
    return (await actions.look(request_of(interaction))).night


async def _settings(interaction: Interaction) -> Mapping[str, object]:
    return as_typed((await _night(interaction)).tournament.rules)


async def _clock(interaction: Interaction) -> Mapping[str, object]:
    clock = (await _night(interaction)).clock
    minutes = next((level.minutes for level in clock.levels if not level.is_break), None)
    return {
        "hours": DEFAULT_HOURS,
        "levels": "\n".join(_typed_level(level, minutes) for level in clock.levels),
        "minutes": minutes,
        "close_after": clock.close_after,
        "level": clock.close_after,
        "ping": clock.alerts.ping,
        "warn": clock.alerts.warn,
    }


def _typed_level(level: Level, usual_minutes: int | None) -> str:
    if level.is_break:
        return f"break {level.minutes}"
    blinds = "/".join(str(chips) for chips in (level.small, level.big, level.ante) if chips)
    return blinds if level.minutes == usual_minutes else f"{blinds} {level.minutes} min"


def _player(option: str, label: str, among: Callable[[Tournament], Iterable[Entry]]) -> Box:
    """Make a list of players, or a box to type in where there are too many for one."""

    async def choices(interaction: Interaction) -> Pairs:
        night = await _night(interaction)
        known = night.names()
        names = sorted((known[entry.player] for entry in among(night.tournament)), key=str.casefold)
        return [(name, name) for name in names] if len(names) <= MOST_CHOICES else ()

    return Box(option, label, "A player", required=True, choices=choices)


def setting_box(name: str) -> Box:
    """Make a setting's box. Its help goes under the label, as a phone cuts it off inside."""
    setting = SETTINGS[name]
    return Box(name, setting.label, "Not set", help=setting.help)


_entered = partial(_player, among=lambda t: t.entries.values())
_out = partial(_player, among=lambda t: (entry for entry in t.entries.values() if entry.out))
_form = partial(CommandForm, check=partial(check_director, to="change the tournament"))
_clock_form = partial(_form, present=_clock)

_HOURS = Box("hours", "How many hours?", "3:30")
_CLOSE = Box("close_after", "Rebuys and entries close after level", "4; empty for never")
_TABLE = Box("table", "Table", "2")
_SEAT = Box("seat", "Seat", "Any free one", help="A taken seat swaps the two players")

FORMS = [
    *(
        _form(
            f"settings-{group}",
            group.capitalize(),
            "tourney extras" if group == "extras" else "tourney edit",
            [setting_box(name) for name in names],
            present=_settings,
            edits=True,
        )
        for group, names in GROUPS.items()
    ),
    _clock_form("start-hours", "Start the clock", "clock start", [_HOURS]),
    _clock_form("start-close", "Start the clock", "clock start", [_CLOSE]),
    _clock_form("start-hours-close", "Start the clock", "clock start", [_HOURS, _CLOSE]),
    _clock_form(
        "clock-levels",
        "Your own levels",
        "clock set",
        [Box("levels", "Levels", long=True), Box("minutes", "Minutes a level", "20")],
    ),
    _clock_form(
        "clock-close", "Last entry", "clock close", [Box("level", _CLOSE.label, "4; 0 for never")]
    ),
    _clock_form(
        "clock-alerts",
        "Alerts",
        "clock alerts",
        [
            Box("ping", "Ping players at a new level"),
            Box("warn", "Minutes of warning", "2; 0 for none"),
        ],
    ),
    _form("clock-adjust", "Add time", "clock adjust", [Box("minutes", "Minutes", "5, or -5")]),
    _form("tourney-roster", "Roster", "tourney roster", [Box("file", "A sheet of players")]),
    _form("tourney-remove", "Remove a player", "tourney remove", [_entered("player", "Player")]),
    _form(
        "fix-instead",
        "Wrong player out",
        "tourney fix",
        [_out("player", "Marked out"), _entered("instead", "Really out")],
    ),
    _form(
        "fix-back-in",
        "Still in",
        "tourney fix",
        [_out("player", "Marked out, but still playing")],
        fixed={"back_in": True},
    ),
    _form(
        "fix-place",
        "Correct a place",
        "tourney fix",
        [
            _entered("player", "Player"),
            Box("place", "Place", "5", required=True),
            Box("tied", "Tied", "No"),
        ],
    ),
    _form(
        "fix-by",
        "Correct a knockout",
        "tourney fix",
        [_entered("player", "Player"), _entered("by", "Knocked out by")],
    ),
    _form(
        "fix-bought",
        "Correct what was bought",
        "tourney fix",
        [
            _entered("player", "Player"),
            Box("rebuys", "Rebuys in all", "2"),
            Box("addons", "Add-ons in all", "1"),
            Box("reentries", "Re-entries in all", "1"),
        ],
    ),
    _form(
        "fix-missed",
        "Played, but never entered",
        "tourney fix",
        [Box("player", "Name", "Al"), Box("place", "Place", "5; empty if still in")],
        fixed={"missed": True},
    ),
    _form(
        "table-move",
        "Move a player",
        "table move",
        [_player("player", "Player", lambda t: t.left), _TABLE, _SEAT],
    ),
    _form(
        "table-edit",
        "Change a table",
        "table edit",
        [_TABLE, Box("seats", "Seats"), Box("dealer", "Dealer"), Box("disabled", "Out of use")],
    ),
    _form(
        "table-break",
        "Break a table",
        "table break",
        [Box("table", "Table"), Box("mode", "Who moves")],
    ),
]
