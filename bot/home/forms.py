"""The forms behind /poker: the server's settings, and its players' records."""

from collections.abc import Mapping
from functools import partial

from bot.messaging.asking import request_of
from bot.messaging.command_forms import Box, CommandForm
from bot.messaging.replies import Interaction
from bot.players.service.setup import check_director, set_up


async def _settings(interaction: Interaction) -> Mapping[str, object]:
    house = await set_up(request_of(interaction))
    return {
        "currency": house.currency,
        "timezone": house.timezone if house.zone_chosen else None,
        "director_role": house.director_role,
    }


_PLAYER = Box("player", "Player", "Al")
_CURRENCY = Box("currency", "Currency", "$, € or kr")
_ZONE = Box("timezone", "Time zone, as a large city", "Chicago", required=True)
_DIRECTORS = [
    Box("director_role", "Who else may run nights"),
    Box("no_director_role", "Only those with Manage Server"),
]

_server = partial(CommandForm, command="setup", check=set_up, present=_settings)
_record = partial(CommandForm, check=partial(check_director, to="change a player's record"))

FORMS = [
    _server("welcome", "Set up", boxes=[_CURRENCY, _ZONE]),
    _server("server", "This server", boxes=[_CURRENCY, _ZONE, *_DIRECTORS], edits=True),
    _record("player-rename", "Rename", "player rename", [_PLAYER, Box("name", "New name", "Alan")]),
    _record("player-link", "Link a guest", "player link", [_PLAYER, Box("member", "Account")]),
    _record("player-merge", "Merge", "player merge", [_PLAYER, Box("into", "Into", "Alan")]),
    _record("player-split", "Take back a merge", "player split", [_PLAYER]),
    _record("player-forget", "Forget a player", "player forget", [_PLAYER]),
]
