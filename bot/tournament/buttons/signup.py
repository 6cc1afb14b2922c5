"""Getting in, and starting."""

from bot.messaging.asking import begin, request_of
from bot.messaging.presses import Field, on_press, show_form
from bot.messaging.replies import Interaction
from bot.messaging.uploads import mentioned
from bot.players.service.setup import check_director
from bot.tournament.buttons.acting import act, conclude
from bot.tournament.readers.roster import read_names
from bot.tournament.rules import entries, stages
from bot.tournament.service import actions, entrants


@on_press("join")
async def join(interaction: Interaction, tournament: str) -> None:
    await conclude(interaction, await entrants.join(await begin(interaction, tournament)))


@on_press("leave")
async def leave(interaction: Interaction, tournament: str) -> None:
    await act(interaction, entries.leave, tournament)


@on_press("start")
async def start(interaction: Interaction, tournament: str) -> None:
    await act(interaction, stages.start, tournament)


@on_press("add")
async def open_add_form(interaction: Interaction, tournament: str) -> None:
    action = await actions.look(request_of(interaction, tournament))
    action.require("add players", "signup", "running")
    action.require_open()
    names = Field("players", "Names, one to a line", hint="Al\nBea", long=True)
    await show_form(interaction, "Add players", f"added:{tournament}", names)


@on_press("added")
async def add_players(interaction: Interaction, tournament: str | None, players: str) -> None:
    request = await begin(interaction, tournament)
    await check_director(request, "add players")
    names = read_names(players)
    nicknames = await mentioned(interaction, names)
    await conclude(interaction, await entrants.add(request, names, nicknames))
