"""/league: the season."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from discord import app_commands

from bot.league.commands import entering, suggestions
from bot.league.readers.seasons import read_season
from bot.league.rules.season import League, Season, check_points
from bot.league.service import recording, seasons
from bot.league.views import season as reports
from bot.league.views.export import export_report
from bot.league.views.presses import ReopenSeason
from bot.league.views.recording import corrected_report
from bot.messaging.asking import begin, request_of
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply, reply_publicly
from bot.messaging.uploads import mentioned
from bot.options import Option
from bot.players.commands.suggestions import players as known_players
from bot.players.rules.names import find_player
from bot.players.service import people
from bot.players.service.setup import check_director
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.workers import HEAVY

HEAVY_SEASON = 5_000  # results, which take about a twentieth of a second

group = app_commands.Group(name="league", description="Seasons and standings")
for each in entering.COMMANDS:
    group.add_command(each)

Which = Annotated[str | None, "Another season than the latest", suggestions.season_names]

_SEASON_OPTIONS = [
    Option("points", str, "A system, a list by place, or a formula", False, suggestions.points),
    Option("best_of", int, "Count only each player's best so many nights; 0 for all", False),
    Option("knockout_points", str, "Points for each knockout", False),
    Option("attendance_points", str, "Points for playing", False),
    Option("hold_back", str, "For the final: $2 of each buy-in, 10% of each pool, or off", False),
]


@command(group, more=_SEASON_OPTIONS)
async def start(
    interaction: Interaction, name: Annotated[str, "Such as Spring 2027"], **typed: Any
) -> None:
    """Start a season; finished tournaments then count by themselves"""

    async def work() -> Report:
        settings = await _checked(interaction, "start a season", name=name, **typed)
        season = await seasons.start(request_of(interaction), settings)
        currency = await seasons.currency(request_of(interaction))
        return reports.season_report(season, currency, "The season has started.")

    await reply_publicly(interaction, work())


@command(group, more=_SEASON_OPTIONS)
async def edit(
    interaction: Interaction, name: Annotated[str | None, "A new name"] = None, **typed: Any
) -> None:
    """Change the season's name or points; every night is scored afresh"""

    async def work() -> Report:
        changes = await _checked(interaction, "change a season", name=name, **typed)
        season = await seasons.edit(request_of(interaction), changes)
        currency = await seasons.currency(request_of(interaction))
        return reports.season_report(season, currency, reports.changed_lead(changes))

    await reply_publicly(interaction, work())


@command(group)
async def end(interaction: Interaction) -> None:
    """End the season and post its final standings"""

    async def work() -> Report:
        ended = await seasons.end(request_of(interaction))
        final = await _report_of_change(interaction, reports.standings_report, ended)
        return replace(final, controls=[[ReopenSeason(ended.season.id).button("Reopen")]])

    await reply_publicly(interaction, work())


@command(group)
async def standings(interaction: Interaction, season: Which = None) -> None:
    """The league table"""

    async def work() -> Report:
        read = await seasons.read(request_of(interaction), season)
        table = await _report(interaction, reports.standings_report, read)
        pairs = await people.open_questions(request_of(interaction))
        return reports.with_question(table, pairs[0]) if pairs else table

    await reply_publicly(interaction, work())


@command(group)
async def player(
    interaction: Interaction,
    player: Annotated[str, "The player", known_players],
    season: Which = None,
) -> None:
    """One player's record, and how each score came about"""
    read = await seasons.read(await begin(interaction), season)

    def view(read: League) -> Report:
        who = find_player(player, read.players.values(), "known on this server")
        return reports.player_report(read, who)

    await reply(interaction, await _report(interaction, view, read))


@command(group)
async def history(interaction: Interaction, season: Which = None) -> None:
    """The season's nights"""
    read = await seasons.read(await begin(interaction), season)
    await reply(interaction, await _report(interaction, reports.history_report, read))


@command(group)
async def night(
    interaction: Interaction,
    night: Annotated[str, "The night", suggestions.games],
    counts: Annotated[bool | None, "Whether it counts for points"] = None,
    remove: Annotated[bool, "Delete it, if it was recorded or imported"] = False,
    player: Annotated[str | None, "Whose place to correct", known_players] = None,
    place: Annotated[int | None, "Their right place; 0 if they did not play"] = None,
    tied: Annotated[bool, "They share it with whoever has it now"] = False,
) -> None:
    """Show a past night, correct a place in it, or change whether it counts"""
    request = await begin(interaction)
    if player is not None or place is not None or tied:
        if remove or counts is not None:
            raise Refusal("Correct a place on its own, without counts or remove.")
        if player is None or place is None:
            raise Refusal("A correction needs a player and a place.", "player: Al place: 2")
        nicknames = await mentioned(interaction, [player])
        done = await recording.correct(request, night, player, nicknames, place, tied=tied)
        view = partial(corrected_report, before=done.before, new_guests=done.new_guests)
        await reply(interaction, await _report_of_change(interaction, view, done.league))
        return
    if remove:
        game = await seasons.remove_game(request, night)
        await reply(interaction, Report(lead=f"{game.label} is removed."))
        return
    if counts is None:
        read = await seasons.read_game(request, night)
        report = await _report(interaction, reports.game_report, read)
    else:
        read = await seasons.count_game(request, night, counts)
        report = await _report_of_change(interaction, reports.game_report, read)
    await reply(interaction, report)


@command(group)
async def export(interaction: Interaction, season: Which = None) -> None:
    """The standings and every result, as CSV files"""
    read = await seasons.read(await begin(interaction), season)
    await reply(interaction, await _report(interaction, export_report, read))


async def _checked(interaction: Interaction, to: str, **typed: Any) -> dict[str, Any]:
    """Read a director's season settings, and try out any points formula."""
    await check_director(request_of(interaction), to)
    settings = read_season(**typed)
    if "points" in settings:
        trial = partial(check_points, Season("", settings["points"]))
        await interaction.client.workers.run(interaction.user.id, 0, trial)
    return settings


async def _report(
    interaction: Interaction, view: Callable[[League], Report], read: League
) -> Report:
    """Build a view on a worker, since a season may have thousands of results."""
    workers = interaction.client.workers
    return await workers.run(interaction.user.id, _cost(read), partial(view, read))


async def _report_of_change(
    interaction: Interaction, view: Callable[[League], Report], read: League
) -> Report:
    """Build the reply to a stored change, waiting for a worker if all are busy."""
    return await interaction.client.workers.run_in_turn(interaction.user.id, partial(view, read))


def _cost(read: League) -> float:
    """Price a view. A player costs about as much as a result, as any may be searched or ranked."""
    return HEAVY * (read.scorings + len(read.adjustments) + len(read.players)) / HEAVY_SEASON
