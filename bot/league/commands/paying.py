"""/league pay, with its forms and buttons."""

from functools import partial
from typing import Annotated, Any

from bot.league.buttons import redraw_panels
from bot.league.commands import suggestions
from bot.league.rules.funds import Fund
from bot.league.service import payouts
from bot.league.views.presses import CarryPot, UndoPayout
from bot.messaging.asking import request_of
from bot.messaging.command_forms import Box, CommandForm
from bot.messaging.options import command
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply_publicly
from bot.players.commands import suggestions as people
from bot.players.service.setup import check_director


@command()
async def pay(
    interaction: Interaction,
    amount: Annotated[str, "Money, or a part of the fund: $40, 50%, 1/3 or all"],
    prizes: Annotated[str | None, "Percentages for the top of the standings: 50 30 20"] = None,
    player: Annotated[str | None, "One player who gets it all", people.players] = None,
    fund: Annotated[Fund, "The season's pot, or the jackpot"] = "pot",
    season: Annotated[str | None, "An earlier season", suggestions.season_names] = None,
) -> None:
    """Pay from the pot or the jackpot to the standings, or to one player"""
    work = payouts.pay(request_of(interaction), fund, amount, prizes, player, season)
    await reply_publicly(interaction, work)
    await redraw_panels(interaction)


async def carry_pot(interaction: Interaction, press: CarryPot) -> None:
    await reply_publicly(interaction, payouts.carry(request_of(interaction), press.season))
    await redraw_panels(interaction)


async def undo_payout(interaction: Interaction, press: UndoPayout) -> None:
    await reply_publicly(interaction, payouts.take_back(request_of(interaction), press.payout))
    await redraw_panels(interaction)


_AMOUNT = Box("amount", "How much", "$40, 50% or all")
_form = partial(
    CommandForm, command="league pay", check=partial(check_director, to="pay from a fund")
)

COMMANDS = [pay]
BUTTONS: list[Route[Any]] = [Route(CarryPot, carry_pot), Route(UndoPayout, undo_payout)]
FORMS = [
    _form(
        "season-pay",
        "Pay the standings from the pot",
        boxes=[_AMOUNT, Box("prizes", "Percentages by place", "50 30 20")],
    ),
    _form(
        "season-pay-one",
        "Pay one player",
        boxes=[Box("player", "Player", "Al", required=True), _AMOUNT, Box("fund", "From", "Pot")],
    ),
]
