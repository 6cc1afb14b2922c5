"""Getting in, and starting."""

from dataclasses import replace
from typing import Any

import discord

from bot.messaging.asking import begin, request_of
from bot.messaging.forms import Field, in_time_for_a_form, show_form
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction
from bot.messaging.uploads import mentioned
from bot.parsing.left_out import LeftOut
from bot.parsing.names import read_names
from bot.players.buttons import show_change
from bot.players.service.setup import check_director
from bot.review.buttons import reviewing
from bot.review.draft import Draft
from bot.tournament.buttons.acting import act, conclude
from bot.tournament.rules import bounties, entries
from bot.tournament.service import actions, entrants, finals
from bot.tournament.views import pickers, presses
from bot.tournament.views.posts import receipt


async def join(interaction: Interaction, press: presses.Join) -> None:
    await enter_self(interaction, press.tournament)


async def enter_self(interaction: Interaction, tournament: int | None = None) -> None:
    """Enter whoever asks, and offer them the bounty if it is optional."""
    action, answer = await entrants.join(await begin(interaction, tournament)), None
    if bounties.are_optional(action.tournament.rules):
        joined, offer = receipt(action), pickers.own_bounty(action)
        answer = replace(joined, blocks=[*joined.blocks, offer.lead], controls=offer.controls)
    await conclude(interaction, action, answer)


async def same_entrant(interaction: Interaction, press: presses.SameEntrant) -> None:
    request = await begin(interaction, press.tournament)
    action, change = await entrants.same_person(request, press.member, press.guest)
    if action:
        await conclude(interaction, action, change.report)
    await show_change(interaction, change)


async def leave(interaction: Interaction, press: presses.Leave) -> None:
    await act(interaction, entries.leave, press.tournament)


async def start(interaction: Interaction, press: presses.Start) -> None:
    await conclude(interaction, await finals.start(await begin(interaction, press.tournament)))


async def fill_place(interaction: Interaction, press: presses.FillPlace) -> None:
    request = await begin(interaction, press.tournament)
    await conclude(interaction, await finals.fill_place(request, press.entered))


async def open_add_form(interaction: Interaction, press: presses.OpenAddForm) -> None:
    action = await in_time_for_a_form(actions.look(request_of(interaction, press.tournament)))
    action.require("add players", "signup", "running")
    action.require_open()
    names = Field("players", "Names, one to a line", hint="Al\nBea", long=True)
    await show_form(interaction, "Add players", presses.AddPlayers(press.tournament), names)


async def add_from_form(interaction: Interaction, press: presses.AddPlayers) -> None:
    await add_players(interaction, press.players, press.tournament, in_a_form=True)


async def add_players(
    interaction: Interaction, typed: str, tournament: int | None = None, *, in_a_form: bool = False
) -> None:
    """Enter the guests and members whom a director typed."""
    request = await begin(interaction, tournament)
    await check_director(request, "add players")
    left_out = LeftOut()
    # A refused command comes back in a form, where its one line of names may have become several.
    resent = interaction.type is discord.InteractionType.modal_submit and "\n" in typed
    names = read_names(typed, one_a_line=in_a_form or resent, left_out=left_out)
    nicknames = await mentioned(interaction, names)

    async def attempt(asked: Interaction, draft: Draft) -> None:
        request = request_of(asked, tournament)
        await conclude(
            asked, await entrants.add(request, draft, names, nicknames, left_out.lines())
        )

    await reviewing(interaction, "add players", attempt)


BUTTONS: list[Route[Any]] = [
    Route(presses.Join, join),
    Route(presses.SameEntrant, same_entrant),
    Route(presses.Leave, leave),
    Route(presses.Start, start),
    Route(presses.FillPlace, fill_place),
    Route(presses.OpenAddForm, open_add_form),
    Route(presses.AddPlayers, add_from_form),
]
