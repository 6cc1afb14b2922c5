"""Busts and purchases without typing."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.messaging.asking import begin
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply
from bot.reports.press import in_pairs
from bot.reports.report import Report
from bot.tournament.buttons.acting import act, conclude, show
from bot.tournament.rules import bounties, busts, purchases
from bot.tournament.rules.action import Action
from bot.tournament.service import actions, tournaments
from bot.tournament.views import pickers, presses


async def pick_player(interaction: Interaction, press: presses.PickPlayer) -> None:
    def view(action: Action) -> Report:
        if press.what == "bust":
            return pickers.bust_picker(action, press.page)
        return pickers.purchase_picker(action, press.what, press.page)

    await show(interaction, view, press.tournament)


async def rebuy_or_out(interaction: Interaction, press: presses.RebuyOrOut) -> None:
    def view(action: Action) -> Report:
        return pickers.rebuy_or_out(action, action.playing(press.player, press.stacks_bought))

    await show(interaction, view, press.tournament)


async def out(interaction: Interaction, press: presses.Out) -> None:
    await _bust(interaction, press, [press.player], press.by, stacks_bought=press.stacks_bought)


async def pick_several(interaction: Interaction, press: presses.PickSeveral) -> None:
    view = partial(pickers.hand_picker, table=press.table, start=press.menu or 0)
    await show(interaction, view, press.tournament)


async def same_hand(interaction: Interaction, press: presses.SameHand) -> None:
    await several_out(interaction, presses.SeveralOut(press.tournament, press.players, 0, "ranked"))


async def several_out(interaction: Interaction, press: presses.SeveralOut) -> None:
    """Ask who had the fewest chips until the order is known, and then bust them all."""
    placed, rest = press.order[: press.settled], press.order[press.settled :]
    if len(rest) > 1:
        view = partial(pickers.order_picker, placed=placed, rest=rest)
        await show(interaction, view, press.tournament)
    else:
        await _bust(interaction, press, press.order, press.by, tied=press.how == "tied")


async def _bust(
    interaction: Interaction,
    press: presses.Out | presses.SeveralOut,
    players: Sequence[int],
    by: Sequence[int],
    *,
    tied: bool = False,
    stacks_bought: int | None = None,
) -> None:
    """Bust the players, asking first who won at each table where a bounty or points need it."""
    if not by or len(players) > 1:
        request = await begin(interaction, press.tournament)
        action, matters = await tournaments.look_for_bust(request)
        going = busts.going_out(action, players, stacks_bought)
        matters |= any(entry.target and not entry.knocked_out_by for entry in going)
        if matters and (table := busts.table_to_ask(action, going, by)):
            await reply(interaction, pickers.winner_picker(action, going, table, press))
            return
    winners = [winner for winner in by if winner]
    bust = partial(busts.bust, players=players, by=winners, tied=tied, stacks_bought=stacks_bought)
    await act(interaction, bust, press.tournament)


async def rebuy(interaction: Interaction, press: presses.Rebuy) -> None:
    """Record a rebuy, asking first who won the stack where that wins a bounty."""
    if not press.by:
        action = await actions.look(await begin(interaction, press.tournament))
        action.require_stage("running")
        purchases.require_buyer(action, [press.player], "rebuy")
        rules, entry = action.tournament.rules, action.night.entry(press.player)
        if entry.out is None and bounties.won_at_a_rebuy(rules, entry):
            action.require_unchanged(entry, press.stacks_bought)
            if purchases.can_rebuy(action, entry) and (
                table := busts.table_to_ask(action, [entry], [])
            ):
                await reply(interaction, pickers.winner_picker(action, [entry], table, press))
                return
    winners = [winner for winner in press.by if winner]
    buy = partial(purchases.rebuy, buyers=[(press.player, press.stacks_bought)], by=winners)
    await act(interaction, buy, press.tournament)


async def winner_page(interaction: Interaction, press: presses.WinnerPage) -> None:
    def view(action: Action) -> Report:
        [loser] = busts.going_out(action, [press.player], press.stacks_bought)
        kind = presses.Out if press.then == "out" else presses.Rebuy
        then = kind(press.tournament, press.player, press.stacks_bought)
        table = action.tournament.tables_by_player[loser.player]
        return pickers.winner_picker(action, [loser], table, then, press.page)

    await show(interaction, view, press.tournament)


async def addon(interaction: Interaction, press: presses.Addon) -> None:
    buy = partial(purchases.addon, buyers=[(press.player, press.stacks_bought)])
    await act(interaction, buy, press.tournament)


async def addon_round(interaction: Interaction, press: presses.AddonRound) -> None:
    buy = partial(purchases.addon, buyers=in_pairs(press.choices))
    await act(interaction, buy, press.tournament)


async def addon_for_all(interaction: Interaction, press: presses.AddonForAll) -> None:
    buy = partial(purchases.addon_for_all, stacks_bought=press.stacks_bought)
    await act(interaction, buy, press.tournament)


async def reenter(interaction: Interaction, press: presses.Reenter) -> None:
    buy = partial(purchases.reenter, who=press.player, stacks_bought=press.stacks_bought)
    await act(interaction, buy, press.tournament)


async def pick_bounty(interaction: Interaction, press: presses.PickBounty) -> None:
    await show(interaction, partial(pickers.bounty_picker, page=press.page), press.tournament)


async def choose_bounty(interaction: Interaction, press: presses.ChooseBounty) -> None:
    choose = partial(purchases.choose_bounty, players=[press.player], buys=press.choice == "buys")
    action = await actions.act(await begin(interaction, press.tournament), choose)
    await conclude(interaction, action, pickers.bounty_picker(action, press.page))


async def bounty_for_all(interaction: Interaction, press: presses.BountyForAll) -> None:
    buy = partial(purchases.bounty_for_all, entered=press.entered)
    await act(interaction, buy, press.tournament)


BUTTONS: list[Route[Any]] = [
    Route(presses.PickBounty, pick_bounty),
    Route(presses.ChooseBounty, choose_bounty),
    Route(presses.BountyForAll, bounty_for_all),
    Route(presses.PickPlayer, pick_player),
    Route(presses.RebuyOrOut, rebuy_or_out),
    Route(presses.Out, out),
    Route(presses.PickSeveral, pick_several),
    Route(presses.SameHand, same_hand),
    Route(presses.SeveralOut, several_out),
    Route(presses.Rebuy, rebuy),
    Route(presses.WinnerPage, winner_page),
    Route(presses.Addon, addon),
    Route(presses.AddonRound, addon_round),
    Route(presses.AddonForAll, addon_for_all),
    Route(presses.Reenter, reenter),
]
