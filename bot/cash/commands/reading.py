"""/cash: the standings and the export, which anyone may ask for."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from bot.cash.rules.standings import History, Period
from bot.cash.service import history
from bot.cash.views.export import export_report
from bot.cash.views.standings import ShowCashStandings, standings_report
from bot.messaging.asking import begin, request_of
from bot.messaging.options import command
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply, reply_publicly
from bot.reports.report import Report
from bot.workers import HEAVY

HEAVY_HISTORY = 5_000  # results


@command()
async def standings(
    interaction: Interaction,
    period: Annotated[Period, "This month, this year or all time; all if left out"] = "all",
) -> None:
    """Who is up and who is down in cash games"""
    await reply_publicly(interaction, _report(interaction, period, standings_report))


async def show_standings(interaction: Interaction, press: ShowCashStandings) -> None:
    await begin(interaction)
    view = partial(standings_report, chart=press.chart)
    await reply(interaction, await _report(interaction, press.period, view))


@command()
async def export(interaction: Interaction) -> None:
    """Every cash result, as a CSV file"""
    await begin(interaction)
    await reply(interaction, await _report(interaction, "all", export_report))


async def _report(
    interaction: Interaction, period: Period, view: Callable[[History], Report]
) -> Report:
    read = await history.read(request_of(interaction), period)
    cost = HEAVY * len(read.scores) / HEAVY_HISTORY
    return await interaction.client.workers.run(interaction.user.id, cost, partial(view, read))


COMMANDS = [standings, export]
BUTTONS: list[Route[Any]] = [Route(ShowCashStandings, show_standings)]
