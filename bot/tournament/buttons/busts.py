"""Busts and purchases without typing. `bought` is the player's stacks when the button was made."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from bot.messaging.asking import begin
from bot.messaging.presses import on_press
from bot.messaging.replies import Interaction, reply
from bot.reports.report import Report
from bot.tournament.buttons.acting import act, show
from bot.tournament.rules import busts, entries
from bot.tournament.rules.action import Action
from bot.tournament.service import tournaments
from bot.tournament.views import pickers


@on_press("pick")
async def pick(
    interaction: Interaction,
    tournament: str,
    what: Literal["bust"] | pickers.Purchase,
    page: str = "",
) -> None:
    def view(action: Action) -> Report:
        number = int(page) if page else None
        if what == "bust":
            return pickers.bust_picker(action, number)
        return pickers.purchase_picker(action, what, number)

    await show(interaction, view, tournament)


@on_press("felted")
async def rebuy_or_out(interaction: Interaction, tournament: str, player: str, bought: str) -> None:
    def view(action: Action) -> Report:
        return pickers.rebuy_or_out(action, action.playing(int(player), int(bought)))

    await show(interaction, view, tournament)


@on_press("out")
async def out(
    interaction: Interaction, tournament: str, player: str, bought: str, by: str = ""
) -> None:
    await _bust(interaction, tournament, [int(player)], by, bought=int(bought))


@on_press("several")
async def several(
    interaction: Interaction, tournament: str, _menu: str = "", table: str = ""
) -> None:
    view = partial(pickers.hand_picker, table=int(table) if table else None)
    await show(interaction, view, tournament)


@on_press("same-hand")
async def same_hand(interaction: Interaction, tournament: str, *players: str) -> None:
    await hand(interaction, tournament, ".".join(players), "0", "ranked")


@on_press("hand")
async def hand(
    interaction: Interaction, tournament: str, order: str, settled: str, how: str, by: str = ""
) -> None:
    """The first `settled` players in `order` are known to have had the fewest chips."""
    players, known = [int(player) for player in order.split(".")], int(settled)
    if known < len(players) - 1:
        view = partial(pickers.order_picker, placed=players[:known], rest=players[known:])
        await show(interaction, view, tournament)
    else:
        await _bust(interaction, tournament, players, by, tied=how == "tied")


async def _bust(
    interaction: Interaction,
    tournament: str,
    players: Sequence[int],
    by: str,
    *,
    tied: bool = False,
    bought: int | None = None,
) -> None:
    """With no `by` yet, ask for it first where a bounty or points depend on it."""
    if not by:
        action, matters = await tournaments.look_for_bust(await begin(interaction, tournament))
        going = [action.playing(player, bought) for player in players]
        left = [entry.player for entry in action.tournament.left if entry not in going]
        if matters and len(left) > 1:
            press = str(dict(interaction.data or {})["custom_id"])
            await reply(interaction, pickers.winner_picker(action, going, press))
            return
    winner = int(by or 0) or None
    await act(
        interaction, lambda action: busts.bust(action, players, winner, tied, bought), tournament
    )


@on_press("rebuy")
async def rebuy(interaction: Interaction, tournament: str, player: str, bought: str) -> None:
    await act(
        interaction, lambda action: entries.rebuy(action, int(player), int(bought)), tournament
    )


@on_press("addon")
async def addon(interaction: Interaction, tournament: str, player: str, bought: str) -> None:
    await act(
        interaction, lambda action: entries.addon(action, int(player), int(bought)), tournament
    )


@on_press("reenter")
async def reenter(interaction: Interaction, tournament: str, player: str, bought: str) -> None:
    await act(
        interaction, lambda action: entries.reenter(action, int(player), int(bought)), tournament
    )
