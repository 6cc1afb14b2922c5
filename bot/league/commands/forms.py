"""The league's commands as forms, and the screen that leads to them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from bot.league.commands import suggestions
from bot.league.readers.seasons import as_typed
from bot.league.service import seasons
from bot.league.views.menu import league_menu
from bot.league.views.presses import ShowLeague
from bot.messaging.asking import begin, request_of
from bot.messaging.command_forms import Box, CommandForm
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply
from bot.messaging.suggestions import as_choices
from bot.players.service.setup import check_director, is_director

_NAME = Box("name", "Name", "Spring 2027", required=True)
_POINTS = [
    Box(
        "points",
        "Points by place",
        "10 7 5 3 1",
        help="If empty, last gets 1, the next 2, and so on",
    ),
    Box("best_of", "Best nights that count", "All"),
    Box("knockout_points", "Points for a knockout", "0"),
    Box("attendance_points", "Points for playing", "0"),
]
_HOLD_BACK = Box(
    "hold_back",
    "Keep for the season pot",
    "10%",
    help="An amount of each buy-in, or a share of each pool",
)
_NIGHT = Box("night", "Night", "Pick a night", choices=as_choices(suggestions.games))
_SEASONS = as_choices(suggestions.season_names)
_WHICH = [
    Box("season", "Season", "The latest", choices=as_choices(suggestions.seasons_or_all)),
    Box("sort", "Rank by", "Points"),
]


def _for_directors(
    to: str, key: str, title: str, command: str, *boxes: Box, **more: Any
) -> CommandForm:
    check = partial(check_director, to=to)
    return CommandForm(key, title, f"league {command}", boxes, check, **more)


async def _settings(interaction: Interaction) -> Mapping[str, object]:
    return as_typed(await seasons.running(request_of(interaction)))


_editing = partial(_for_directors, "change a season", present=_settings, edits=True)

FORMS = [
    _for_directors(
        "start a season", "season-start", "Start a season", "start", _NAME, *_POINTS[:3], _HOLD_BACK
    ),
    _editing("season-points", "The season's points", "edit", *_POINTS),
    _editing("season-name", "The season's name and pot", "edit", _NAME, _HOLD_BACK),
    _editing(
        "season-house",
        "Dues, target and qualifying",
        "edit",
        Box("dues", "Dues", "None", help="What each player owes the pot, once a season"),
        Box("target", "Target", "None", help="Who is worth extra points to bust"),
        Box("target_points", "Points for busting the target", "0"),
        Box("min_nights", "Nights needed for the final", "Any"),
    ),
    _for_directors(
        "waive or charge dues",
        "season-waive",
        "Waive or charge dues",
        "dues",
        Box("waive", "Who need not pay", "Al"),
        Box("charge", "Who pays after all, or ahead", "Bea, Cy, Di"),
    ),
    _for_directors(
        "record a night",
        "season-record",
        "Add a night played elsewhere",
        "record",
        Box("order", "Finishing order, winner first", "Al, Bea, Cy", long=True),
        Box("date", "Date", "Today"),
        Box("name", "Name", "Friday"),
        Box("buy_in", "Buy-in", "20"),
        Box("prizes", "Prizes", "50 30 20"),
    ),
    _for_directors(
        "import results",
        "season-import",
        "Import results",
        "import",
        Box("file", "Your results", help="CSV, xlsx or a PokerStars summary"),
        Box("date", "Date, if the file has none", "14 March"),
    ),
    _for_directors(
        "adjust points",
        "season-adjust",
        "Give or take points",
        "adjust",
        Box("points", "Players and points", "Al 5, Bea -3", long=True),
        Box("reason", "Reason", "Hosting"),
    ),
    _for_directors(
        "take back points",
        "season-unadjust",
        "Take back given points",
        "unadjust",
        Box("adjustment", "Points", "Al", choices=as_choices(suggestions.adjustments)),
    ),
    _for_directors(
        "correct a night",
        "season-correct",
        "Correct a place",
        "night",
        _NIGHT,
        Box("player", "Player", "Al", required=True),
        Box("place", "Right place", "2", required=True, help="0 if they did not play"),
        Box("tied", "Shared with whoever has it", "No"),
    ),
    _for_directors(
        "say which nights count",
        "season-count",
        "Count a night, or not",
        "night",
        _NIGHT,
        Box("counts", "Counts for points", "Yes or no", required=True),
    ),
    _for_directors(
        "move a night",
        "season-move",
        "Move a night",
        "night",
        _NIGHT,
        Box("season", "To season", "Pick a season", required=True, choices=_SEASONS),
    ),
    _for_directors(
        "remove a night", "season-remove", "Remove a night", "night", _NIGHT, fixed={"remove": True}
    ),
    _for_directors(
        "open a final",
        "season-final",
        "Open the final",
        "final",
        Box("top", "How many qualify", "8"),
        Box("base", "Chips for everyone", "The usual stack"),
        Box("per_point", "More chips for each point", "100", help="0 for even stacks"),
        Box("stacks", "Or a formula for the stacks", "points * 100 + wins * 2000"),
        Box("name", "Name", "Championship"),
    ),
    _for_directors(
        "replace a qualifier",
        "season-replace",
        "Replace a finalist",
        "replace",
        Box("player", "Who drops out", "Al"),
    ),
    CommandForm("season-player", "One player", "league player", [Box("player", "Player", "Al")]),
    CommandForm("season-night", "One night", "league night", [_NIGHT]),
    CommandForm("season-table", "Other standings", "league standings", _WHICH),
]


async def show_league(interaction: Interaction, press: ShowLeague) -> None:
    request = await begin(interaction)
    menu = league_menu(await seasons.seasons(request), directs=await is_director(request))
    await reply(interaction, menu)


BUTTONS: list[Route[Any]] = [Route(ShowLeague, show_league)]
