"""A blind structure from what a host knows."""

from dataclasses import asdict
from typing import Annotated

from bot.calculators.calculator import Answer, calculator
from bot.parsing.lists import read_numbers
from bot.parsing.numbers import read_chips, read_number
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.tournament.views.levels import level_table
from bot.words import count, listed, number
from tourney_math.blinds import Structure, blind_structure


@calculator(example={"players": 9, "chips": "10k", "hours": "3.5"})
def blinds(
    players: Annotated[int, "How many will play"],
    chips: Annotated[str, "The starting stack: 10k"],
    hours: Annotated[str, "How long the night should last: 3.5"],
    minutes: Annotated[int | None, "Minutes a level; chosen to suit the night if left out"] = None,
    denominations: Annotated[str | None, "The chips in your case: 25 100 500 1000"] = None,
    ante: Annotated[bool, "Play with a big-blind ante"] = False,
) -> Answer:
    """A blind structure for your players, your chips and the time you have"""
    structure = read_structure(players, chips, hours, minutes, denominations, ante)
    stack, wanted = read_chips(chips, "chips"), read_number(hours, "hours")
    first = structure.levels[0]
    case = listed(map(number, structure.denominations))
    report = Report(
        title="Blind structure",
        lead=f"Start at {first.small:,}/{first.big:,} with {first.minutes}-minute levels, "
        f"and expect a winner after about {_length(structure.likely_minutes)}.",
        blocks=[
            *structure.advice,
            level_table(structure.levels),
            f"{count(players, 'player')} with {stack:,} chips ({number(stack / first.big, 0)} big "
            f"blinds), aiming for {_length(round(wanted * 60))}, "
            f"{'with a big-blind ante' if ante else 'no ante'}.",
            f"Chips: {case}{' (a usual set)' if denominations is None else ''}.",
        ],
    )
    return Answer(report, asdict(structure))


def read_structure(
    players: int,
    chips: str,
    hours: str,
    minutes: int | None = None,
    denominations: str | None = None,
    ante: bool = False,
) -> Structure:
    """Build a blind structure from the options as they were typed."""
    return blind_structure(
        players,
        read_chips(chips, "chips"),
        read_number(hours, "hours"),
        minutes=minutes,
        denominations=None if denominations is None else _read_case(denominations),
        ante=ante,
    )


def _read_case(text: str) -> list[int]:
    values = read_numbers(text, "denominations")
    for value in values:
        if value % 1:
            raise Refusal(
                f"A chip of {number(value, 4)} is not a whole number.",
                "denominations: 25 100 500 1000",
            )
    return [int(value) for value in values]


def _length(total: int) -> str:
    hours, minutes = divmod(total, 60)
    parts = []
    if hours:
        parts.append(count(hours, "hour"))
    if minutes:
        parts.append(count(minutes, "minute"))
    return " ".join(parts)
