"""/league import: past results from a file, reviewed before they are saved."""

from functools import partial
from typing import Annotated

import discord

from bot.league.buttons import redraw_panels
from bot.league.commands import suggestions
from bot.league.readers.results import read_results
from bot.league.service import imports
from bot.league.views.imports import imported_report
from bot.messaging.asking import begin, request_of
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply
from bot.messaging.uploads import download, upload_cost
from bot.parsing.dates import DateOrder, read_date_order
from bot.parsing.left_out import LeftOut
from bot.review.buttons import reviewing
from bot.review.draft import Draft


@command(name="import")
async def import_results(
    interaction: Interaction,
    file: Annotated[discord.Attachment, "Your results: CSV, xlsx or a PokerStars summary"],
    dates: Annotated[DateOrder | None, "How to read a date such as 3/4/2026"] = None,
    date: Annotated[str | None, "The night's date, if the file has none"] = None,
    columns: Annotated[str | None, "What a header means: Total Winnings = prize"] = None,
    season: Annotated[
        str | None, "Another season than the running one", suggestions.season_names
    ] = None,
) -> None:
    """Add past results from your spreadsheet to the season"""
    today = await imports.today_for_director(await begin(interaction), season)
    order, data = read_date_order(dates), await download(file)
    read = partial(read_results, today=today, order=order, night_date=date, columns=columns)

    async def attempt(asked: Interaction, draft: Draft) -> None:
        request, left_out = request_of(asked), LeftOut()
        sheet = await asked.client.workers.run(
            request.account,
            upload_cost(data),
            lambda: read(file.filename, data, draft, left_out=left_out),
        )
        imported = await imports.take(request, draft, sheet, season, left_out.lines())
        await reply(asked, imported_report(imported))
        await redraw_panels(asked)

    await reviewing(interaction, "import results", attempt)


COMMANDS = [import_results]
