"""Who can afford to call whom: the bubble factor and risk premium of every pair."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.calculators.calculator import Answer, Job, calculator
from bot.calculators.field import (
    MODEL_NOTE,
    PrizesText,
    StacksText,
    biggest_first,
    brief_prize_lines,
    given_prizes,
    given_stacks,
    player_names,
    prize_lines,
)
from bot.calculators.pictures.bubble import bubble_picture, factor_text
from bot.parsing.left_out import LeftOut
from bot.parsing.lists import Prizes, Stack, read_prizes, read_stacks
from bot.reports.report import Heading, Report, TextTable
from bot.words import count, number, percent
from tourney_math.icm import icm_cost
from tourney_math.risk import MAX_GRID_PLAYERS, AllIn, bubble_grid

FACTOR_NOTE = "At a factor of 2, losing costs twice what winning gains."
ONE_TABLE = 4  # with more players, a phone shows each table in several parts

Grid = Sequence[Sequence[AllIn | None]]


@calculator(
    example={"stacks": "Al 5k, Bea 3k, Cy 1.5k, Di 500", "prizes": "50 30 20"}, private=True
)
def bubble(stacks: StacksText = None, prizes: PrizesText = None, *, left_out: LeftOut) -> Job:
    """Bubble factor and risk premium for every pair at a final table"""
    work = partial(
        _answer,
        read_stacks(given_stacks(stacks), left_out=left_out),
        read_prizes(given_prizes(prizes), left_out=left_out),
    )
    return Job(icm_cost(MAX_GRID_PLAYERS, MAX_GRID_PLAYERS), work)  # a final table never queues


def _answer(stacks: list[Stack], prizes: Prizes) -> Answer:
    typed_names, order = player_names(stacks), biggest_first(stacks)
    as_typed = bubble_grid([stack.chips for stack in stacks], [c / 100 for c in prizes.cents])
    grid = [[as_typed[you][villain] for villain in order] for you in order]
    names = [typed_names[player] for player in order]
    numbers = [str(rank) for rank in range(1, len(stacks) + 1)]

    def table(cell: Callable[[AllIn], str]) -> TextTable:
        rows = [
            [rank, name, *(cell(spot) if spot else "·" for spot in row)]
            for rank, name, row in zip(numbers, names, grid, strict=True)
        ]
        header = ["#", "Caller", *(f"v{rank}" for rank in numbers)]
        return TextTable(header, rows, names=1)

    counts = [
        [n, name, number(stacks[p].chips)] for n, name, p in zip(numbers, names, order, strict=True)
    ]
    notes = [f"Each row calls an all-in from the player numbered in the column. {FACTOR_NOTE}"]
    if any(spot and spot.bubble_factor is None for row in grid for spot in row):
        notes.append("n/a: winning gains nothing.")
    notes.append(MODEL_NOTE)
    report = Report(
        title=f"Bubble factors for {count(len(stacks), 'player')}",
        lead=_lead(names, grid),
        blocks=[
            TextTable([], counts, names=1),
            Heading("Bubble factor"),
            table(factor_text),
            Heading("Risk premium, in % points"),
            table(lambda s: "n/a" if s.risk_premium is None else f"{100 * s.risk_premium:z.1f}"),
            *prize_lines(prizes, len(stacks)),
        ],
        notes=notes,
        picture=replace(bubble_picture(names, grid), leads=len(names) > ONE_TABLE),
    )
    figures = {
        "players": [
            {"name": name, "chips": stack.chips}
            for name, stack in zip(typed_names, stacks, strict=True)
        ],
        "bubble_factor": [[spot and spot.bubble_factor for spot in row] for row in as_typed],
        "risk_premium": [[spot and spot.risk_premium for spot in row] for row in as_typed],
    }
    brief = replace(report, blocks=brief_prize_lines(prizes, len(stacks)), notes=[FACTOR_NOTE])
    return Answer(report, figures, brief=brief)


def _lead(names: Sequence[str], grid: Grid) -> str:
    needs = [
        (spot.icm_break_even, caller, villain)
        for caller, row in zip(names, grid, strict=True)
        for villain, spot in zip(names, row, strict=True)
        if spot and spot.icm_break_even is not None
    ]
    if not needs:
        return "Nothing can be gained or lost: every prize is the same whatever happens."
    need, caller, villain = max(needs, key=lambda each: round(each[0], 9))
    if round(need, 9) <= 0.5:
        return "There is no bubble pressure: every call needs 50.0%, just as in chips."
    return f"{caller} is under the most pressure, needing {percent(need)} to call {villain}."
