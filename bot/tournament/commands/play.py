"""The short commands for the middle of a game."""

from functools import partial
from typing import Annotated, Literal

from bot.messaging.asking import begin
from bot.messaging.options import command
from bot.messaging.replies import Interaction
from bot.parsing.names import read_names
from bot.tournament.buttons.acting import act, conclude, show
from bot.tournament.buttons.busts import several_out
from bot.tournament.buttons.deals import ask_for_stacks, propose_amounts
from bot.tournament.commands import suggestions
from bot.tournament.rules import busts, entries
from bot.tournament.service import actions, undoing
from bot.tournament.views import seats as seating
from bot.tournament.views.pickers import MOST_ON_A_HAND
from bot.tournament.views.presses import SeveralOut

StillIn = Annotated[str, "The player", suggestions.still_in]


@command()
async def bust(
    interaction: Interaction,
    player: StillIn,
    by: Annotated[str | None, "Who knocked them out", suggestions.still_in] = None,
    also: Annotated[
        str | None, "Others out on that hand, each with more chips than the last: Bea, Cy"
    ] = None,
    tied: Annotated[bool, "They all started the hand with the same chips"] = False,
) -> None:
    """A player is out"""
    winners = [] if by is None else [by]
    if also is None:
        await act(interaction, partial(busts.bust, players=[player], by=winners, tied=tied))
        return
    action = await actions.look(await begin(interaction))
    # A name may itself hold a comma.
    whole = also.strip().casefold() in map(str.casefold, action.night.names().values())
    typed = [player, also] if whole else [player, *read_names(also)]
    order = tuple(entry.player for entry in busts.going_out(action, typed))
    if by is None or len(order) > MOST_ON_A_HAND:
        await act(interaction, partial(busts.bust, players=order, by=winners, tied=tied))
    else:  # the other tables' winners may need asking for
        how: Literal["tied", "ranked"] = "tied" if tied else "ranked"
        winner = action.playing(by).player
        await several_out(
            interaction, SeveralOut(action.night.id, order, len(order), how, (winner,))
        )


@command()
async def rebuy(interaction: Interaction, player: StillIn) -> None:
    """A player buys more chips and keeps their seat"""
    await act(interaction, partial(entries.rebuy, who=player))


@command()
async def addon(interaction: Interaction, player: StillIn) -> None:
    """A player takes an add-on"""
    await act(interaction, partial(entries.addon, who=player))


@command()
async def reenter(
    interaction: Interaction, player: Annotated[str, "The player", suggestions.busted]
) -> None:
    """A busted player enters again and draws a new seat"""
    await act(interaction, partial(entries.reenter, who=player))


@command()
async def seats(
    interaction: Interaction,
    player: Annotated[str | None, "Only this player's seat", suggestions.entered] = None,
) -> None:
    """Who sits where"""
    if player is None:
        await show(interaction, lambda action: seating.seats(action.night))
    else:
        await show(
            interaction, lambda action: seating.own_seat(action.night, action.night.entry(player))
        )


@command()
async def deal(
    interaction: Interaction,
    amounts: Annotated[
        str | None, "Amounts already agreed, in place of the form: Al 200, Bea 150"
    ] = None,
    play_for: Annotated[str | None, "With amounts: what is left for the winner"] = None,
) -> None:
    """Work out a deal for those left"""
    if amounts is not None:
        await propose_amounts(interaction, amounts, play_for or "")
    else:
        await ask_for_stacks(interaction, play_for or "")


@command()
async def undo(interaction: Interaction) -> None:
    """Take back the last action"""
    await conclude(interaction, await undoing.take_back(await begin(interaction)))


COMMANDS = [bust, rebuy, addon, reenter, seats, deal, undo]
