"""The post that opens a season's final."""

from collections.abc import Sequence

from bot.league.rules.season import Season
from bot.league.rules.standings import Standing
from bot.reports.report import Block, Report, TextTable
from bot.reports.tags import tag
from bot.tournament.rules import finals
from bot.tournament.rules.night import Night
from bot.tournament.rules.pot_terms import Stacks
from bot.tournament.views import presses
from bot.words import number


def opening(night: Night, season: Season, table: Sequence[Standing]) -> Report:
    """Say who has qualified, with what stack, and what they play for. Names are tags."""
    t = night.tournament
    assert t.final
    eligible = finals.eligible(table)
    stacks, qualifiers = t.final.stacks, eligible[: len(t.entries)]
    lead = f"{t.rules.name}: the top {len(qualifiers)} of {season.name} play"
    if t.final.from_pot:
        lead += f" for the season pot of {night.money(t.final.from_pot)}."
    else:
        lead += ". The season pot is empty; /tourney extras adds a prize."
    rows = [
        [str(x.rank), tag(x.player.id), number(x.points), f"{t.entries[x.player.id].chips:,}"]
        for x in qualifiers
    ]
    blocks: list[Block] = [
        TextTable(["#", "Player", "Pts", "Chips"], rows, names=1),
        *_stack_notes(stacks, qualifiers),
        *finals.tie_at_the_cut(eligible, t.final.top),
        *finals.passed_over(table, qualifiers[-1]),
    ]
    if len(eligible) > len(qualifiers):
        waiting = tag(eligible[len(qualifiers)].player.id)
        blocks.append(f"If someone drops out, /league replace brings in the next: {waiting}.")
    buttons = [
        presses.Undo(night.id, night.step).button("Undo"),
        presses.ShowPanel(night.id).button("Panel"),
    ]
    return Report(lead=lead, blocks=blocks, controls=[buttons])


def _stack_notes(stacks: Stacks, qualifiers: Sequence[Standing]) -> list[str]:
    """Say how a stack is worked out, and where it is not what the sum alone would give."""
    if stacks.formula:
        return [f"A stack is {stacks.formula}."]
    rounded = f", to the nearest {stacks.smallest_chip:,}" if stacks.smallest_chip > 1 else ""
    notes = [f"A stack is {stacks.base:,} + {number(stacks.per_point, 6)} a point{rounded}."]
    if qualifiers[-1].points < 0:
        notes.append(finals.BELOW_ZERO)
    if stacks.least > stacks.base:
        notes.append(f"Nobody starts with fewer than {stacks.of(0):,}, to have a stack to play.")
    points = {round(max(each.points, 0), 6) for each in qualifiers}
    if stacks.per_point and len(set(map(stacks.of, points))) < len(points):
        notes.append("Some with different points have the same stack.")
    return notes
