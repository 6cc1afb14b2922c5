"""/league: the tables, records and files that anyone may ask for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any

from bot.league.commands import suggestions
from bot.league.commands.dues import keep_dues
from bot.league.commands.pricing import built
from bot.league.rules.season import League
from bot.league.rules.standings import Sort
from bot.league.service import history, seasons
from bot.league.views.export import export_report, whole_export_report
from bot.league.views.menu import rules_report
from bot.league.views.nights import history_report, whole_history_report
from bot.league.views.player import player_report
from bot.league.views.presses import ShowStandings
from bot.league.views.records import records_report
from bot.league.views.standings import all_time_report, standings_report, with_question
from bot.messaging.asking import begin, request_of
from bot.messaging.options import command
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply, reply_publicly
from bot.players.commands.suggestions import players as known_players
from bot.players.rules.names import find_player
from bot.players.service import people
from bot.players.service.setup import is_director
from bot.reports.report import Report

Which = Annotated[str | None, "Another season than the latest, or all", suggestions.seasons_or_all]
SortBy = Annotated[Sort, "What to rank by; points if left out"]


@command()
async def standings(
    interaction: Interaction, season: Which = None, sort: SortBy = "points"
) -> None:
    """The league table"""

    async def work() -> Report:
        one, every = partial(standings_report, sort=sort), partial(all_time_report, sort=sort)
        table = await _report(interaction, season, one, every)
        pairs = await people.open_questions(request_of(interaction))
        return with_question(table, pairs[0]) if pairs else table

    await reply_publicly(interaction, work())


async def show_standings(interaction: Interaction, press: ShowStandings) -> None:
    read = await history.read_by_id(await begin(interaction), press.season)
    one = partial(standings_report, sort=press.sort, chart=press.chart)
    every = partial(all_time_report, sort=press.sort, chart=press.chart)
    await reply(interaction, await _view(interaction, read, one, every))


@command()
async def records(interaction: Interaction) -> None:
    """Past champions, and the records of all seasons"""

    async def work() -> Report:
        leagues = (await history.read_all(request_of(interaction))).leagues
        return await built(interaction, leagues, partial(records_report, leagues))

    await reply_publicly(interaction, work())


@command()
async def player(
    interaction: Interaction,
    player: Annotated[str, "The player", known_players],
    season: Which = None,
) -> None:
    """One player's record, and how each score came about"""
    request = await begin(interaction)
    read = await history.read_all(request, season)
    known = read.leagues[0].players.values()
    find = partial(find_player, player, known, "known on this server", request.account)
    who = await built(interaction, read.leagues, find)
    rivals = await history.knocked_out_by(request, who)
    view = partial(player_report, read.leagues, read.chosen, who, rivals)
    await reply(interaction, await built(interaction, read.leagues, view))


@command()
async def rules(
    interaction: Interaction,
    season: Annotated[
        str | None, "Another season than the latest", suggestions.season_names
    ] = None,
) -> None:
    """The season's rules in plain words"""
    request = await begin(interaction)
    league, directs = await seasons.read(request, season), await is_director(request)
    await reply(interaction, rules_report(league, directs=directs))


@command(name="history")
async def list_nights(interaction: Interaction, season: Which = None) -> None:
    """The season's nights"""
    await begin(interaction)
    await reply(
        interaction, await _report(interaction, season, history_report, whole_history_report)
    )


@command()
async def export(interaction: Interaction, season: Which = None, sort: SortBy = "points") -> None:
    """The standings and every result, as CSV files"""
    read = await history.read_for_export(await begin(interaction), season)
    one, every = partial(export_report, sort=sort), partial(whole_export_report, sort=sort)
    await reply(interaction, await _view(interaction, read, one, every))


async def _report(
    interaction: Interaction,
    season: str | None,
    of_one: Callable[[League], Report],
    of_all: Callable[[Sequence[League]], Report],
) -> Report:
    """Build the view of the season that was typed, or that of all seasons."""
    read = await history.read_chosen(request_of(interaction), season)
    return await _view(interaction, read, of_one, of_all)


async def _view(
    interaction: Interaction,
    read: League | list[League],
    of_one: Callable[[League], Report],
    of_all: Callable[[Sequence[League]], Report],
) -> Report:
    if isinstance(read, League):
        return await built(interaction, [read], partial(of_one, read))
    return await built(interaction, read, partial(of_all, read))


COMMANDS = [standings, rules, records, player, list_nights, export, keep_dues]
BUTTONS: list[Route[Any]] = [Route(ShowStandings, show_standings)]
