"""A blind structure from what a host knows."""

from dataclasses import asdict, replace
from typing import Annotated

from bot.calculators.calculator import Answer, calculator
from bot.parsing.chip_case import read_chip_case
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import read_chips
from bot.parsing.units import read_hours
from bot.reports.report import Block, Heading, Report, TextTable
from bot.tournament.views.levels import colour_ups, level_table
from bot.words import count, listed, number
from tourney_math.blinds import Structure, blind_structure
from tourney_math.chips import starting_stack
from tourney_math.errors import InvalidInput

FIRST_LEVELS = 4


@calculator(example={"players": 9, "chips": "10k", "hours": "3.5"})
def blinds(
    players: Annotated[int, "How many will play"],
    chips: Annotated[str, "The starting stack: 10k"],
    hours: Annotated[str, "How long the night should last: 3.5 or 3:30"],
    minutes: Annotated[int | None, "Minutes a level; chosen to suit the night if left out"] = None,
    denominations: Annotated[
        str | None, "Your chips: 25 100 500, or with how many of each: 150x25 150x100 100x500"
    ] = None,
    ante: Annotated[bool, "Play with a big-blind ante"] = False,
    extra_chips: Annotated[
        str | None, "All the chips you expect rebuys and add-ons to bring, in total: 80k"
    ] = None,
    *,
    left_out: LeftOut,
) -> Answer:
    """A blind structure for your players, your chips and the time you have"""
    structure = read_structure(players, chips, hours, minutes, denominations, ante, extra_chips)
    stack, wanted = read_chips(chips, "chips"), read_hours(hours)
    counts = {} if denominations is None else read_chip_case(denominations, left_out)
    first = structure.levels[0]
    case = listed(map(number, structure.denominations))
    table, handing_out = level_table(structure.levels), _handing_out(counts, players, stack)
    antes = "with a big-blind ante" if ante else "no ante"
    report = Report(
        title="Blind structure",
        lead=f"Start at {first.small:,}/{first.big:,} with {first.minutes}-minute levels, "
        f"and expect a winner after about {_length(structure.likely_minutes)}.",
        blocks=[
            *structure.advice,
            table,
            *colour_ups(structure.levels),
            f"{count(players, 'player')} with {stack:,} chips ({number(stack / first.big, 0)} big "
            f"blinds), aiming for {_length(round(wanted * 60))}, {antes}.",
            _assumed(players * stack, _extra(extra_chips)),
            f"Chips: {case}{' (a usual set)' if denominations is None else ''}.",
            *handing_out,
        ],
    )
    rebuys = f"{_extra(extra_chips):,} in rebuys" if _extra(extra_chips) else "no rebuys"
    assumed = f"{count(players, 'player')} with {stack:,}, {rebuys}, {antes}. Chips: {case}."
    warnings = [block for block in handing_out if isinstance(block, str)]
    opening: list[Block] = [level_table(structure.levels[:FIRST_LEVELS])]
    if len(structure.levels) > FIRST_LEVELS:
        played = sum(not level.is_break for level in structure.levels)
        opening.append(f"Details has all {count(played, 'level')}.")
    brief = replace(report, blocks=[*structure.advice, *warnings, *opening, assumed])
    return Answer(report, asdict(structure), brief=brief)


def read_structure(
    players: int,
    chips: str,
    hours: str,
    minutes: int | None = None,
    denominations: str | None = None,
    ante: bool = False,
    extra_chips: str | None = None,
) -> Structure:
    """Build a blind structure from the options as they were typed."""
    return blind_structure(
        players,
        read_chips(chips, "chips"),
        read_hours(hours),
        minutes=minutes,
        denominations=None if denominations is None else read_chip_case(denominations),
        ante=ante,
        extra_chips=_extra(extra_chips),
    )


def _extra(typed: str | None) -> int:
    return 0 if typed is None else read_chips(typed, "extra_chips")


def _assumed(starting: int, extra: int) -> str:
    if not extra:
        return f"Assumes {starting:,} chips in all, with no rebuys or add-ons."
    return (
        f"Assumes {starting + extra:,} chips in all: {starting:,} at the start, "
        f"and {extra:,} from rebuys and add-ons."
    )


def _handing_out(case: dict[int, int | None], players: int, stack: int) -> list[Block]:
    """Say how to make up a starting stack, if the host has said how many chips there are."""
    counts = {value: many for value, many in case.items() if many is not None}
    if not counts:
        return []
    if len(counts) < len(case):
        uncounted = listed(f"{value:,}s" for value in case if value not in counts)
        return [f"Say how many {uncounted} there are too, and I'll make up the starting stack."]
    try:
        each = starting_stack(stack, players, counts)
    except InvalidInput as why:
        return [f"Careful: {why}"]
    rows = [
        [f"{value:,}", str(each.get(value, 0)), f"{many - players * each.get(value, 0):,}"]
        for value, many in sorted(counts.items())
    ]
    return [Heading("A starting stack"), TextTable(["Chip", "Each gets", "Spare"], rows, None)]


def _length(total: int) -> str:
    hours, minutes = divmod(total, 60)
    parts = []
    if hours:
        parts.append(count(hours, "hour"))
    if minutes:
        parts.append(count(minutes, "minute"))
    return " ".join(parts)
