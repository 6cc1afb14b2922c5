"""The schedule's commands as forms: a new night, its details, its settings, and answers."""

from functools import partial

from bot.messaging.asking import request_of
from bot.messaging.command_forms import Box, CommandForm
from bot.messaging.replies import Interaction
from bot.players.service.setup import check_director
from bot.schedule.service import planning
from bot.schedule.views.replies import TITLES
from bot.tournament.commands.forms import setting_box
from bot.tournament.rules.settings import GROUPS, SETTINGS, as_typed


async def _usual(interaction: Interaction) -> dict[str, object]:
    rules = await planning.usual_rules(request_of(interaction))
    return {"buy_in": as_typed(rules)["buy_in"] if rules.buy_in else None, "repeat": "none"}


async def _present(interaction: Interaction) -> dict[str, object]:
    night, house = await planning.look(request_of(interaction))
    local = house.local(night.starts)
    return as_typed(night.rules) | {
        "name": night.name,
        "when": f"{local.day} {local:%b %Y %H:%M}",
        "cap": night.cap,
        "note": night.note,
        "repeat": night.repeat,
    }


async def _coming(interaction: Interaction) -> dict[str, object]:
    await planning.look(request_of(interaction))
    return {"answer": "in"}


_NAME = Box("name", "Name", "Friday poker", required=True)
_WHEN = Box("when", "When", "Friday 7:30pm, or now")
_CASH_BUY_IN = Box("buy_in", "Usual buy-in", "20", required=True)
_CAP = Box("cap", "Seats on offer", "No limit")
_REPEAT = Box("repeat", "Repeats")
_editing = partial(CommandForm, present=_present, edits=True, target_as="night")

FORMS = [
    CommandForm(
        "night",
        "New night",
        "schedule add",
        [
            _NAME,
            _WHEN,
            Box("buy_in", SETTINGS["buy_in"].label, "20, or free"),
            _CAP,
            _REPEAT,
        ],
        check=partial(check_director, to="schedule a night"),
        present=_usual,
    ),
    CommandForm(
        "cash-night",
        "New cash night",
        "schedule add",
        [_NAME, _WHEN, _CASH_BUY_IN, _CAP, _REPEAT],
        check=partial(check_director, to="schedule a night"),
        fixed={"cash": True},
    ),
    _editing("night-buy-in", "Buy-in", "schedule settings", [_CASH_BUY_IN]),
    _editing(
        "night-edit",
        "Name and time",
        "schedule edit",
        [
            _NAME,
            Box("when", "When", "Friday 7:30pm", required=True),
            _CAP,
            _REPEAT,
            Box("note", "Note", "Where it is, or what to bring"),
        ],
    ),
    *(
        _editing(
            f"night-{group}",
            TITLES[group],
            "schedule extras" if group == "extras" else "schedule settings",
            [setting_box(name) for name in names if name != "name"],
        )
        for group, names in GROUPS.items()
    ),
    CommandForm(
        "night-answers",
        "Answer for guests",
        "schedule answer",
        [Box("players", "Who", "Al, Bea, Cy", long=True), Box("answer", "Their answer")],
        present=_coming,
        target_as="night",
    ),
]
