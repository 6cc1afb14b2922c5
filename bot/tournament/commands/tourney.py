"""/tourney: a night from sign-up to the results."""

from contextlib import suppress
from functools import partial
from typing import Annotated, Any

import discord
from discord import app_commands

from bot.messaging.asking import begin, request_of
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply
from bot.messaging.uploads import download, mentioned, upload_cost
from bot.parsing.left_out import LeftOut
from bot.players.service.setup import check_director
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.review.buttons import reviewing
from bot.review.draft import Draft
from bot.tournament.buttons.acting import act, conclude
from bot.tournament.buttons.signup import add_players, enter_self
from bot.tournament.commands import suggestions
from bot.tournament.options import EDIT_OPTIONS, EXTRA_OPTIONS, RULE_OPTIONS
from bot.tournament.readers.roster import read_roster
from bot.tournament.rules import corrections, entries, stages
from bot.tournament.rules.settings import read_rules
from bot.tournament.service import actions, entrants, finals, tournaments
from bot.tournament.views import results
from bot.tournament.views.log import log_report
from bot.tournament.views.panel import panel

group = app_commands.Group(name="tourney", description="Run a tournament in this channel")

Entered = Annotated[str, "The player", suggestions.entered]
Which = Annotated[str | None, "Another tournament than this channel's latest", suggestions.nights]


@command(group, more=RULE_OPTIONS)
async def create(
    interaction: Interaction,
    name: Annotated[str, "Such as Friday"],
    like: Annotated[
        str | None, "A past night whose settings to start from", suggestions.like
    ] = None,
    **typed: Any,
) -> None:
    """Open sign-up, starting from this channel's last settings"""
    request = await begin(interaction)
    left_out = LeftOut()
    rules = read_rules({"name": name, **typed}, left_out)
    action = await tournaments.create(request, rules, like)
    await conclude(interaction, action, left_out=left_out)


@command(group, more=EDIT_OPTIONS)
async def edit(
    interaction: Interaction, name: Annotated[str | None, "A new name"] = None, **typed: Any
) -> None:
    """Change the tournament's settings"""
    left_out = LeftOut()
    changes = read_rules({"name": name, **typed}, left_out)
    await act(interaction, partial(stages.edit, changes=changes), left_out=left_out)


@command(group, more=EXTRA_OPTIONS)
async def extras(interaction: Interaction, **typed: Any) -> None:
    """Added money, a jackpot, and how bounties work"""
    if not (changes := read_rules(typed)):
        raise Refusal("Give a setting to change.", "/tourney extras added: 50")
    await act(interaction, partial(stages.edit, changes=changes))


@command(group)
async def join(interaction: Interaction) -> None:
    """Enter the tournament"""
    await enter_self(interaction)


@command(group)
async def leave(interaction: Interaction) -> None:
    """Withdraw before the start"""
    await act(interaction, entries.leave)


@command(group)
async def add(
    interaction: Interaction, players: Annotated[str, "Names or mentions: Al, Bea, @Cy"]
) -> None:
    """Enter members, or guests who have no Discord"""
    await add_players(interaction, players)


@command(group)
async def remove(interaction: Interaction, player: Entered, tournament: Which = None) -> None:
    """Take a player out as though they had never entered"""
    request = await tournaments.choose(await begin(interaction), tournament)
    await conclude(interaction, await actions.act(request, partial(entries.remove, who=player)))


@command(group)
async def roster(
    interaction: Interaction,
    file: Annotated[
        discord.Attachment, "CSV, text or xlsx: player, and perhaps table, seat, status"
    ],
) -> None:
    """Enter players from a sheet"""
    request = await begin(interaction)
    await check_director(request, "take a roster")
    (await actions.look(request)).require_stage("signup", "running")
    data = await download(file)

    async def attempt(asked: Interaction, draft: Draft) -> None:
        left_out = LeftOut()
        read = partial(read_roster, file.filename, data, left_out, draft)
        sheet = await asked.client.workers.run(asked.user.id, upload_cost(data), read)
        nicknames = await mentioned(asked, [row.name for row in sheet.rows])
        action = await entrants.add_roster(
            request_of(asked, request.target), draft, sheet, nicknames, left_out.lines()
        )
        await conclude(asked, action)

    await reviewing(interaction, "take a roster", attempt)


@command(group)
async def start(interaction: Interaction) -> None:
    """Draw the seats and start play"""
    await conclude(interaction, await finals.start(await begin(interaction)))


@command(group)
async def close(interaction: Interaction) -> None:
    """Close entries, rebuys and add-ons, which fixes the payouts"""
    await act(interaction, stages.close)


@command(group)
async def reopen(interaction: Interaction) -> None:
    """Take entries, rebuys and add-ons again"""
    await act(interaction, stages.reopen)


@command(group)
async def cancel(interaction: Interaction, tournament: Which = None) -> None:
    """Abandon the tournament, after a confirmation"""
    request = await tournaments.choose(await begin(interaction), tournament)
    await conclude(interaction, await actions.act(request, stages.cancel))


@command(group, "continue")
async def continue_here(interaction: Interaction, tournament: Which = None) -> None:
    """Bring a live tournament from another channel to this one"""
    request = await begin(interaction)
    if tournament is None:
        request = await tournaments.choose_stranded(request)
    await conclude(
        interaction, await tournaments.bring_here(await tournaments.choose(request, tournament))
    )


@command(group)
async def status(interaction: Interaction) -> None:
    """Show the panel again"""
    request = await begin(interaction)
    action = await actions.look(request)
    if not action.director:
        await reply(interaction, panel(action))
        return
    action, old = await tournaments.move_panel(request)
    posted = await conclude(interaction, action, Report(lead=panel(action).lead))
    if old and posted:
        channel = interaction.client.get_partial_messageable(request.channel)
        with suppress(discord.HTTPException):
            await channel.get_partial_message(old).delete()


@command(group)
async def log(interaction: Interaction, tournament: Which = None) -> None:
    """Who did what, and when"""
    request = await tournaments.choose(await begin(interaction), tournament)
    action, lines = await tournaments.read_log(request)
    await reply(interaction, log_report(action.night, lines))


@command(group)
async def export(interaction: Interaction, tournament: Which = None) -> None:
    """Players, seats, places and money as a CSV file"""
    request = await tournaments.choose(await begin(interaction), tournament)
    await reply(interaction, results.export(*await tournaments.read_collected(request)))


@command(group)
async def fix(
    interaction: Interaction,
    player: Entered,
    place: Annotated[int | None, "The place they really finished in"] = None,
    tied: Annotated[bool, "With place: they share it with whoever has it"] = False,
    instead: Annotated[
        str | None, "Who really went out, in their place", suggestions.entered
    ] = None,
    back_in: Annotated[bool, "They were marked out but are still playing"] = False,
    by: Annotated[str | None, "Who knocked them out", suggestions.entered] = None,
    rebuys: Annotated[int | None, "How many rebuys they bought in all"] = None,
    addons: Annotated[int | None, "How many add-ons they bought in all"] = None,
    reentries: Annotated[int | None, "How many times they re-entered in all"] = None,
    missed: Annotated[bool, "They played but were never entered"] = False,
    tournament: Which = None,
) -> None:
    """Correct an older bust, a place or a missed rebuy, even after the night"""
    facts = corrections.Fix(instead, back_in, place, tied, by, rebuys, addons, reentries)
    request = await tournaments.choose(await begin(interaction), tournament)
    if not missed:
        action = await actions.act(request, partial(corrections.fix, who=player, facts=facts))
        await conclude(interaction, action)
        return

    async def attempt(asked: Interaction, draft: Draft) -> None:
        again, nicknames = request_of(asked, request.target), await mentioned(asked, [player])
        await conclude(asked, await entrants.add_missed(again, draft, player, facts, nicknames))

    await reviewing(interaction, "enter a missed player", attempt)
