"""/league: results and points that come from outside a night run here."""

from functools import partial
from typing import Annotated, Any

import discord

from bot.league.buttons import redraw_panels
from bot.league.commands import suggestions
from bot.league.readers.adjustments import read_adjustments, read_reason
from bot.league.readers.order import read_order
from bot.league.readers.results import read_results
from bot.league.service import adjusting, imports, recording, seasons
from bot.league.views.adjustments import adjusted_report
from bot.league.views.imports import import_report
from bot.league.views.recording import recorded_report
from bot.messaging.asking import begin, request_of
from bot.messaging.forms import Field, Form
from bot.messaging.options import command
from bot.messaging.replies import Interaction, apologise, reply
from bot.messaging.second_tries import Call, Resend, TryAgain
from bot.messaging.uploads import mentioned, read_upload
from bot.options import options_of
from bot.parsing.dates import DateOrder, read_date_order
from bot.parsing.left_out import LeftOut
from bot.parsing.text import MENTION, read_title
from bot.players.service import people
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.review.buttons import reviewing
from bot.review.draft import Draft
from bot.review.names import Nicknames
from bot.store.threads import off_loop
from bot.workers import file_cost

# The options that can mend a refused import. Its example then shows one of them.
_MENDING = {
    "date": "date: the night's, if the file has none",
    "dates": "dates: day-first or month-first",
    "columns": "columns: such as Who = player",
}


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
    request = await begin(interaction)
    today = await imports.today_for_director(request)
    left_out = LeftOut()
    read = partial(read_results, night_date=date, columns=columns, today=today, left_out=left_out)
    try:
        sheet = await read_upload(interaction, file, partial(read, order=read_date_order(dates)))
    except Refusal as why:
        if why.example.partition(":")[0] not in _MENDING:
            raise
        given = {"file": file, "dates": dates, "date": date, "columns": columns, "season": season}
        await _offer_options(interaction, why, given)
        return
    imported = await imports.take(request, sheet, season)

    def view() -> Report:
        return import_report(imported, [*sheet.gaps, *left_out.lines()], sheet.columns)

    # It only lists what is already worked out, so it is light even at the limit.
    await reply(interaction, await interaction.client.workers.run_in_turn(request.account, view))
    await redraw_panels(interaction)


async def _offer_options(interaction: Interaction, why: Refusal, given: dict[str, Any]) -> None:
    """Refuse an import, with a form that tries the same file with other options."""
    hold = partial(interaction.client.held.hold, interaction.user.id)
    given = {name: value for name, value in given.items() if value is not None}
    call = Call("league import", import_results, options_of(import_results), given)
    boxes = [
        Field(name, label, given.get(name, ""), required=False) for name, label in _MENDING.items()
    ]
    form = Form(f"/{call.name}", Resend(hold(call)), boxes)
    await apologise(interaction, why, TryAgain(hold(form)).button("Try again"))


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
