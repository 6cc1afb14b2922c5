"""/league: results and points that come from outside a night run here."""

from functools import partial
from typing import Annotated

from bot.league.buttons import redraw_panels
from bot.league.commands import suggestions
from bot.league.readers.adjustments import read_adjustments, read_reason
from bot.league.readers.order import read_order
from bot.league.service import adjusting, recording, seasons
from bot.league.views.adjustments import adjusted_report
from bot.league.views.recording import recorded_report
from bot.messaging.asking import begin, request_of
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply
from bot.messaging.uploads import mentioned
from bot.parsing.left_out import LeftOut
from bot.parsing.text import MENTION, read_title
from bot.players.service import people
from bot.reports.report import Report
from bot.review.buttons import reviewing
from bot.review.draft import Draft
from bot.review.names import Nicknames
from bot.store.threads import off_loop
from bot.workers import file_cost


@command()
async def record(
    interaction: Interaction,
    order: Annotated[str, "Winner first: Al, Bea, @Cy. Or paste lines such as 1. Al $50"],
    date: Annotated[str | None, "Such as yesterday or 14 March; today if left out"] = None,
    name: Annotated[str | None, "What to call the night"] = None,
    buy_in: Annotated[str | None, "What each player paid"] = None,
    prizes: Annotated[str | None, "By place: 50 30 20"] = None,
    players: Annotated[int | None, "How many played, if you list only some"] = None,
) -> None:
    """Add a night that was played elsewhere"""

    async def attempt(asked: Interaction, draft: Draft) -> None:
        request, left_out = request_of(asked), LeftOut()
        title = read_title(name) if name else ""
        known, nicknames = await _names(asked, order)
        hold_back = await seasons.hold_back(request)
        read = partial(read_order, buy_in=buy_in, prizes=prizes, players=players)
        typed = await asked.client.workers.run(
            request.account,
            file_cost(len(order)),
            lambda: read(order, known, left_out, draft, nicknames, hold_back=hold_back),
        )
        done = await recording.record(
            request, draft, typed, nicknames, date, title, left_out.lines()
        )
        await reply(asked, recorded_report(*done))
        await redraw_panels(asked)

    await reviewing(interaction, "record a night", attempt)


@command()
async def adjust(
    interaction: Interaction,
    points: Annotated[str, "Al 42, Bea -3. Or paste a table of totals"],
    reason: Annotated[str | None, "Such as: carried in"] = None,
) -> None:
    """Give bonus, penalty or carried-in points"""

    async def attempt(asked: Interaction, draft: Draft) -> None:
        request, left_out, why = request_of(asked), LeftOut(), read_reason(reason)
        known, nicknames = await _names(asked, points)
        read = partial(read_adjustments, points, known, left_out, draft, nicknames)
        typed = await asked.client.workers.run(request.account, file_cost(len(points)), read)
        batch = await adjusting.adjust(request, draft, typed, nicknames, why, left_out.lines())
        await reply(asked, adjusted_report(batch, len(typed)))

    await reviewing(interaction, "adjust points", attempt)


async def _names(interaction: Interaction, text: str) -> tuple[set[str], Nicknames]:
    """Return the name keys of the server's players, and the members whom the text mentions."""
    everyone = await people.everyone(request_of(interaction))
    nicknames = await mentioned(interaction, [found[0] for found in MENTION.finditer(text)])
    return await off_loop(lambda: {player.key for player in everyone}), nicknames


@command()
async def unadjust(
    interaction: Interaction,
    adjustment: Annotated[str, "The player and points", suggestions.adjustments],
) -> None:
    """Take back bonus, penalty or carried-in points"""
    taken = await adjusting.take_back(await begin(interaction), adjustment)
    await reply(interaction, Report(lead=f"Taken back: {taken}"))


COMMANDS = [record, adjust, unadjust]
