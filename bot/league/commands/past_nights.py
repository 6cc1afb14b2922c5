"""/league night: one past night."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from bot.league.buttons import redraw_panels
from bot.league.commands import suggestions
from bot.league.commands.pricing import built, built_in_turn
from bot.league.service import nights, recording
from bot.league.views.nights import game_report, moved_report, removed_report
from bot.league.views.recording import corrected_report
from bot.messaging.asking import begin, request_of
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply
from bot.messaging.uploads import mentioned
from bot.players.commands.suggestions import players as known_players
from bot.refusal import Refusal
from bot.review.buttons import reviewing
from bot.review.draft import Draft


@command()
async def night(
    interaction: Interaction,
    night: Annotated[str, "The night", suggestions.games],
    counts: Annotated[bool | None, "Whether it counts for points"] = None,
    remove: Annotated[bool, "Remove it, if it was recorded or imported"] = False,
    player: Annotated[str | None, "Whose place to correct", known_players] = None,
    place: Annotated[int | None, "Their right place; 0 if they did not play"] = None,
    tied: Annotated[bool, "They share it with whoever has it now"] = False,
    season: Annotated[str | None, "Move it to this season", suggestions.season_names] = None,
) -> None:
    """Show a past night, correct a place in it, move it, or change whether it counts"""
    if player is not None or place is not None or tied:
        if remove or counts is not None or season is not None:
            raise Refusal("Correct a place on its own, without counts, remove or season.")
        if player is None or place is None:
            raise Refusal("A correction needs a player and a place.", "player: Al place: 2")

        async def attempt(asked: Interaction, draft: Draft) -> None:
            nicknames = await mentioned(asked, [player])
            done = await recording.correct(
                request_of(asked), draft, night, player, nicknames, place, tied=tied
            )
            view = partial(corrected_report, done.league, done.before)
            await reply(asked, await built_in_turn(asked, view))
            await redraw_panels(asked)

        await reviewing(interaction, "correct a night", attempt)
        return
    request = await begin(interaction)
    if season is not None:
        if remove or counts is not None:
            raise Refusal("Move a night on its own, without counts or remove.")
        view = partial(moved_report, *await nights.move_game(request, night, season))
        report = await built_in_turn(interaction, view)
    elif remove:
        view = partial(removed_report, *await nights.remove_game(request, night))
        report = await built_in_turn(interaction, view)
    elif counts is None:
        read = await nights.read_game(request, night)
        report = await built(interaction, [read], partial(game_report, read))
        report = replace(report, controls=await nights.controls(request, read.games[0]))
    else:
        read = await nights.count_game(request, night, counts)
        report = await built_in_turn(interaction, partial(game_report, read))
    await reply(interaction, report)
    await redraw_panels(interaction)


COMMANDS = [night]
