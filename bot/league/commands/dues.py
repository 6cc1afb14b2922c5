"""/league dues: who has paid, on the ledger's own screen."""

from typing import Annotated

from bot.league.buttons import redraw_panels
from bot.league.commands import suggestions
from bot.league.service import dues
from bot.ledger.buttons import cashbox
from bot.ledger.service import payments
from bot.ledger.views.cashbox import cash_box, with_news
from bot.messaging.asking import begin
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply
from bot.players.commands.suggestions import players
from bot.refusal import Refusal


@command(name="dues")
async def keep_dues(
    interaction: Interaction,
    paid: Annotated[str | None, "Who has paid, all or a part: Al 100, Bea"] = None,
    waive: Annotated[str | None, "A player who need not pay", players] = None,
    charge: Annotated[str | None, "A player who pays after all, or ahead", players] = None,
    season: Annotated[
        str | None, "Another season than the latest", suggestions.season_names
    ] = None,
) -> None:
    """Who owes the season's dues, and who has paid"""
    request = await begin(interaction)
    if not (waive or charge):
        await cashbox.show(interaction, await dues.book_of(request, season), paid)
        return
    if paid:
        raise Refusal("Waive or charge first, and then say who has paid.")
    said = await dues.set_terms(request, season, waive, charge)
    desk = await payments.look(request, await dues.book_of(request, season))
    await reply(interaction, with_news(cash_box(desk), [said]))
    await redraw_panels(interaction)
