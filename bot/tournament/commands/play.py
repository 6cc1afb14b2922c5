"""The short commands for the middle of a game."""

from functools import partial
from typing import Annotated, Literal

from bot.messaging.asking import begin
from bot.messaging.options import command
from bot.messaging.replies import Interaction
from bot.tournament.buttons.acting import act, conclude, show
from bot.tournament.buttons.busts import several_out
from bot.tournament.buttons.deals import ask_for_stacks, propose_amounts
from bot.tournament.commands import suggestions
from bot.tournament.rules import busts, purchases
from bot.tournament.rules.action import Action
from bot.tournament.service import actions, undoing
from bot.tournament.views import seats as seating
from bot.tournament.views.pickers import MOST_ON_A_HAND
from bot.tournament.views.presses import SeveralOut

StillIn = Annotated[str, "The player", suggestions.still_in]


@command()
async def bust(
    interaction: Interaction,
    player: StillIn,
    by: Annotated[
        str | None, "Who knocked them out; several split it: Al, Bea", suggestions.several_in
    ] = None,
    also: Annotated[
        str | None, "Others out on that hand, each with more chips than the last: Bea, Cy"
    ] = None,
    tied: Annotated[bool, "They all started the hand with the same chips"] = False,
) -> None:
    """A player is out"""
    if also is None:

        def bust_one(action: Action) -> None:
            busts.bust(action, [player], _names(action, by), tied)

        await act(interaction, bust_one)
        return
    action = await actions.look(await begin(interaction))
    going = busts.going_out(action, [player, *_names(action, also)])
    order = tuple(entry.player for entry in going)
    winners = tuple(action.playing(name).player for name in _names(action, by))
    if not winners or len(order) > MOST_ON_A_HAND:
        await act(interaction, partial(busts.bust, players=order, by=winners, tied=tied))
    else:  # the other tables' winners may need asking for
        how: Literal["tied", "ranked"] = "tied" if tied else "ranked"
        await several_out(interaction, SeveralOut(action.night.id, order, len(order), how, winners))


@command()
async def rebuy(
    interaction: Interaction,
    player: Annotated[str, "The player, or several: Al, Bea", suggestions.several_entered],
    by: Annotated[
        str | None, "Who won the stack, if that wins a bounty", suggestions.several_in
    ] = None,
) -> None:
    """A player buys more chips and keeps their seat"""

    def buy(action: Action) -> None:
        purchases.rebuy(
            action, [(name, None) for name in _names(action, player)], _names(action, by)
        )

    await act(interaction, buy)


@command()
async def addon(
    interaction: Interaction,
    player: Annotated[str, "Al, or Al, Bea, or everyone", suggestions.several_in],
) -> None:
    """A player takes an add-on"""

    def buy(action: Action) -> None:
        who: list[str | int] = [*_names(action, player)]
        if action.night.means_everyone(player):
            who = [entry.player for entry in purchases.able_to_add_on(action.tournament)] or who
        purchases.addon(action, [(name, None) for name in who])

    await act(interaction, buy)


@command()
async def reenter(
    interaction: Interaction, player: Annotated[str, "The player", suggestions.busted]
) -> None:
    """A busted player enters again and draws a new seat"""
    await act(interaction, partial(purchases.reenter, who=player))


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


async def undo(interaction: Interaction) -> None:
    """Take back the tournament's last action. The command is shared with cash games."""
    await conclude(interaction, await undoing.take_back(await begin(interaction)))


def _names(action: Action, typed: str | None) -> list[str]:
    return [] if typed is None else action.night.typed_players(typed)


COMMANDS = [bust, rebuy, addon, reenter, seats, deal]
