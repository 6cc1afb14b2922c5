"""A season's nights, as a list and one at a time."""

from collections.abc import Sequence
from dataclasses import replace

from bot.league.rules.season import League, SeasonPot
from bot.league.rules.standings import score_games
from bot.league.views.pot import part_of, pot_lines, pots_now
from bot.league.views.presses import RestoreNight
from bot.players.rules.names import labels
from bot.reports.report import Block, Heading, Report, TextTable
from bot.words import count, listed, money, number


def history_report(league: League) -> Report:
    others = [season.name for season in league.seasons if season.id != league.season.id]
    return Report(
        f"{league.season.name}: history",
        f"{count(len(league.games), 'night')}.",
        _lines(league),
        [f"Other seasons: {listed(others)}."] if others else [],
    )


def whole_history_report(leagues: Sequence[League]) -> Report:
    """List every season's nights, the latest first."""
    blocks: list[Block] = []
    for league in reversed(leagues):
        blocks += [Heading(league.season.name), *(_lines(league) or ["No nights."])]
    nights = count(sum(len(league.games) for league in leagues), "night")
    return Report("All seasons: history", f"{nights} in {count(len(leagues), 'season')}.", blocks)


def game_report(league: League, most: int | None = None) -> Report:
    """Show the one night that has been read, or its `most` best results."""
    [game] = league.games
    counts = bool(game.season and game.counts)
    names = labels([league.players[finish.player] for finish in game.finishes])
    header = ["#", "Player", "Prize"]
    if counts:
        header.append("Pts")
    rows = []
    for s in sorted(score_games(league.season, [game]), key=lambda score: score.finish.place):
        row = [str(s.finish.place), names[s.finish.player], money(s.finish.prize)]
        if counts:
            row.append(number(s.points))
        rows.append(row)
    status = f"counts toward {league.season.name}" if counts else "does not count for points"
    if game.final:
        status = f"was the final of {league.season.name}, and {status}"
    blocks: list[Block] = [TextTable(header, rows[:most], names=1)]
    if most and rows[most:]:
        blocks.append(f"/league night has the other {len(rows) - most}.")
    if part := part_of(game, league.currency):
        blocks.append(f"Its part in the season pot: {listed(part)}.")
    return Report(game.label, f"{count(game.players, 'player')}. It {status}.", blocks)


def moved_report(league: League, pots: Sequence[SeasonPot]) -> Report:
    """Show a night in its new season, and the pots that its part left and joined."""
    night = game_report(league)
    lead = f"Moved to {league.season.name}. {night.lead}"
    return replace(night, lead=lead, blocks=[*night.blocks, *pots_now(pots)])


def removed_report(league: League, pots: Sequence[SeasonPot]) -> Report:
    """Show all that went with a night, and offer it back."""
    [game] = league.games
    return Report(
        lead=f"{game.label} is removed, with these results.",
        blocks=[*game_report(league).blocks, *pots_now(pots)],
        controls=[[RestoreNight(game.id).button("Undo")]],
    )


def _lines(league: League) -> list[str]:
    lines = pot_lines(league)
    for game in reversed(league.games):
        winners = [league.players[f.player].name for f in game.finishes if f.place == 1]
        parts = [count(game.players, "player")]
        if winners:
            parts.append(f"won by {listed(winners)}")
        parts += part_of(game, league.currency)
        aside = "" if game.counts else " (does not count)"
        lines.append(f"{game.label}: {', '.join(parts)}{' (the final)' if game.final else aside}")
    return lines
