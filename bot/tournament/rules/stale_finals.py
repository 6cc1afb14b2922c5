"""Asking before the start of a final that its season's standings have left behind."""

from collections.abc import Sequence

from bot.league.rules.season import Season
from bot.league.rules.standings import Standing
from bot.reports.report import Example, Report
from bot.reports.tags import tag
from bot.tournament.rules import finals
from bot.tournament.rules.action import Action, AskFirst
from bot.tournament.rules.tournament import Tournament
from bot.words import number, ordinal, points


def ask_if_stale(action: Action, season: Season, table: Sequence[Standing]) -> None:
    """Have the director agree first if the field or the stacks no longer follow the standings."""
    t = action.tournament
    assert t.final
    lines = [*_field_changes(t, table), *_stack_changes(t, table)]
    if not lines:
        return
    if len(lines) > finals.MOST_NAMED:
        lines[finals.MOST_NAMED :] = [f"And {len(lines) - finals.MOST_NAMED:,} more."]
    stacks = t.final.stacks
    chips = f"base: {stacks.base} per_point: {number(stacks.per_point, 6)}"
    if stacks.formula:
        chips = f"stacks: {stacks.formula}"
    again = f"/league final top: {t.final.top} {chips} season: {season.name}"
    lead = f"{t.rules.name} no longer matches the standings of {season.name}. Start it as it is?"
    how = "To redo it from today's standings, use /tourney cancel and then:"
    question = Report(lead=lead, blocks=[*lines, how, Example(again)])
    action.ask_first = AskFirst(question, "Yes, start it")


def _field_changes(t: Tournament, table: Sequence[Standing]) -> list[str]:
    """Name who would now qualify but has had no place, and who would give way to them.

    A place that the director left free, or gave to someone of their choice, is no change.
    """
    assert t.final
    eligible = finals.eligible(table)
    lines = [
        f"{tag(x.player.id)} has a place, but has been forgotten."
        for x in table
        if x.player.id in t.entries and finals.forgotten(x)
    ]
    gave_up = set(t.final.dropped_out) - t.entries.keys()
    if not (willing := [x for x in eligible if x.player.id not in gave_up]):
        return lines
    cut = min(
        finals.best(willing, t.final.top)[-1].rank,
        finals.best(eligible, max(t.final.top, t.final.reach))[-1].rank,
    )
    owed = [x for x in willing if x.rank <= cut and x.player.id not in t.entries]
    lines += [f"{_standing(x)}, and has no place." for x in owed]
    if owed:
        below = [x for x in willing if x.rank > cut and x.player.id in t.entries]
        lines += [f"{_standing(x)}, and has a place." for x in below]
    return lines


def _stack_changes(t: Tournament, table: Sequence[Standing]) -> list[str]:
    assert t.final
    earned = {standing.player.id: standing.points for standing in table}
    lines, stacks = [], finals.stacks_due(t.final.stacks, table, t.entries)
    for player, entry in t.entries.items():
        has, now = t.starting_stack(entry), earned.get(player, 0)
        if (due := stacks[player]) != has:
            lines.append(f"{tag(player)} has {has:,} chips, but {points(now)} would give {due:,}.")
    return lines


def _standing(standing: Standing) -> str:
    return f"{tag(standing.player.id)} is {ordinal(standing.rank)} with {points(standing.points)}"
