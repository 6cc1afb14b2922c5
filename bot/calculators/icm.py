"""What each stack is worth: ICM beside the chip chop, from typed stacks or from a file."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Annotated

from bot.calculators.calculator import Answer, Job, calculator
from bot.calculators.field import (
    PrizesText,
    StacksText,
    biggest_first,
    brief_prize_lines,
    given_prizes,
    given_stacks,
    player_names,
    prize_amount,
    prize_lines,
)
from bot.calculators.models import MODEL_WORDS, ModelChoice, ModelWords
from bot.calculators.pictures.icm import Share, icm_picture
from bot.calculators.prize_money import in_money
from bot.calculators.stack_files import read_stack_file
from bot.parsing.left_out import LeftOut
from bot.parsing.lists import Prizes, Stack, read_prizes, read_stacks
from bot.parsing.numbers import read_money
from bot.refusal import Refusal
from bot.reports.report import Block, File, Heading, Report, TextTable
from bot.reports.sheets import csv_file, money_cell, number_cell
from bot.words import count, listed, number, ordinal, percent, quoted, rounding
from tourney_math.deals import Deal, check_split, split_prizes
from tourney_math.models import ModelName, model_named

FEW = 4  # players, whom one sentence can name
TOP_ROWS = 10
MOST_PLACES = 10

RoundTo = Annotated[str | None, "Round to notes of this size, such as 5; to the cent if left out"]
PlayFor = Annotated[str | None, "An amount kept back from first prize for the winner"]
Pool = Annotated[str | None, "The prize pool, to turn prizes in percentages into money: 1,000"]


@calculator(example={"stacks": "Al 5k, Bea 3k, Cy 2k", "prizes": "500 300 200"}, has_sheet=True)
def icm(
    stacks: StacksText = None,
    prizes: PrizesText = None,
    round_to: RoundTo = None,
    play_for: PlayFor = None,
    pool: Pool = None,
    model: ModelChoice = "harville",
    *,
    left_out: LeftOut,
) -> Job:
    """What each stack is worth: ICM, chip chop and the chance of each place"""
    return _split(
        read_stacks(given_stacks(stacks), left_out=left_out),
        read_prizes(given_prizes(prizes), left_out=left_out),
        round_to,
        play_for,
        pool,
        model,
    )


@calculator(example={"file": "stacks.csv", "prizes": "500 300 200"}, has_sheet=True)
def icmfile(
    file: Annotated[File, "A CSV, text or xlsx file with name, chips and optionally prize"],
    prizes: Annotated[str | None, "The prizes, if the file has none: 500 300 200"] = None,
    round_to: RoundTo = None,
    play_for: PlayFor = None,
    pool: Pool = None,
    model: ModelChoice = "harville",
    *,
    left_out: LeftOut,
    big_blind: int | None = None,
) -> Job:
    """ICM for a whole field, from a spreadsheet of stacks"""
    typed = None if prizes is None else read_prizes(prizes, left_out=left_out)
    stacks, in_file = read_stack_file(file.name, file.content, left_out, big_blind)
    if not (chosen := typed or in_file):
        raise Refusal(
            f"{quoted(file.name)} has no prize column. Add one, or give the prizes as well.",
            "prizes: 500 300 200",
        )
    return _split(stacks, chosen, round_to, play_for, pool, model)


def _split(
    stacks: list[Stack],
    prizes: Prizes,
    round_to: str | None,
    play_for: str | None,
    pool: str | None,
    model: ModelName,
) -> Job:
    prizes = in_money(prizes, pool, {"round_to": round_to, "play_for": play_for})
    unit = 1 if round_to is None else read_money(round_to, "round_to")
    kept = 0 if play_for is None else read_money(play_for, "play_for")
    chips = [stack.chips for stack in stacks]
    check_split(chips, prizes.cents, play_for=kept, unit=unit, model=model)
    cost = model_named(model).cost(chips, min(len(stacks), max(len(prizes.cents), MOST_PLACES)))
    return Job(cost, partial(_answer, stacks, prizes, unit, kept, model))


def _answer(
    stacks: list[Stack], prizes: Prizes, unit: int, play_for: int, model: ModelName
) -> Answer:
    words = MODEL_WORDS[model]
    chips = [stack.chips for stack in stacks]
    deal = split_prizes(chips, prizes.cents, play_for=play_for, unit=unit, model=model)
    finish = model_named(model).finish_probabilities(chips, min(len(chips), MOST_PLACES))
    shares = list(map(Share, player_names(stacks), chips, deal.icm, deal.chip_chop, finish))
    ranked = [shares[player] for player in biggest_first(stacks)]
    all_chips, pool = sum(chips), sum(deal.icm) or 1
    sheet = _sheet(ranked, all_chips, pool, model)
    amount = partial(prize_amount, prizes=prizes)
    top = ranked[:TOP_ROWS]
    terms = list(_terms(ranked, deal, unit, amount))
    amounts, *workings = _tables(top, all_chips, pool, len(deal.prizes), prizes, words)
    read_as = prize_lines(prizes, len(stacks))
    report = Report(
        title=f"{words.label} for {count(len(stacks), 'player')}",
        lead=_lead(ranked, amount, words),
        blocks=[*terms, amounts, *workings, *read_as, f"Chips in play: {number(all_chips)}."],
        notes=[words.note],
        picture=icm_picture(top, amount, words.label),
        files=[sheet] if len(ranked) > TOP_ROWS else [],
    )
    assumed = brief_prize_lines(prizes, len(stacks))
    brief = replace(report, blocks=[*terms, amounts, *assumed], notes=[], picture=None)
    if FEW < len(ranked) <= TOP_ROWS:  # the table has everyone, and needs the room
        brief = replace(brief, lead=f"{ranked[0].name} gets most: {amount(ranked[0].icm)}.")
    players = [
        {
            "name": share.name,
            "chips": share.chips,
            "chip_share": share.chips / all_chips,
            "icm": share.icm / 100,
            "icm_share": share.icm / pool,
            "equity": equity / 100,
            "chip_chop": share.chip_chop / 100,
            "finish": share.finish,
        }
        for share, equity in zip(shares, deal.equities, strict=True)
    ]
    in_play = [cents / 100 for cents in deal.prizes]
    figures = {
        "players": players,
        "prizes": in_play,
        "play_for": deal.play_for / 100,
        "model": model,
    }
    return Answer(report, figures, sheet, brief=brief)


def _lead(ranked: Sequence[Share], amount: Callable[[int], str], words: ModelWords) -> str:
    if len(ranked) > FEW:
        leader, shortest = ranked[0], ranked[-1]
        return (
            f"By {words.in_sentence} the chip leader, {leader.name}, gets {amount(leader.icm)} "
            f"and the shortest stack, {shortest.name}, gets {amount(shortest.icm)}."
        )
    each_gets = [f"{share.name} gets {amount(share.icm)}" for share in ranked]
    return f"By {words.in_sentence} {listed(each_gets)}."


def _terms(
    ranked: Sequence[Share], deal: Deal, unit: int, amount: Callable[[int], str]
) -> Iterator[str]:
    if deal.play_for:
        yield f"On top of that, {amount(deal.play_for)} is left to play for."
    if unit > 1:
        yield rounding(unit, deal.icm + deal.chip_chop, amount)
    for _, level in groupby(ranked, key=lambda share: share.chips):
        if len(paid := {share.icm for share in level}) > 1:
            yield (
                f"Equal stacks differ by {amount(max(paid) - min(paid))}, as the money does not "
                "divide evenly: the extra goes to whoever is listed first."
            )
            break
    leader, first = ranked[0], deal.prizes[0]
    if leader.chip_chop > first:
        yield (
            f"Careful: a chip chop gives {leader.name} {amount(leader.chip_chop)}, "
            f"more than first prize ({amount(first)})."
        )
    if len(ranked) > TOP_ROWS:
        yield f"These are the {TOP_ROWS} biggest stacks. The CSV has all {len(ranked):,}."


def _tables(
    shares: Sequence[Share],
    all_chips: float,
    pool: int,
    paid: int,
    prizes: Prizes,
    words: ModelWords,
) -> Iterator[Block]:
    # One format down both columns keeps the digits in line.
    has_cents = any(cents % 100 for share in shares for cents in (share.icm, share.chip_chop))
    decimals = 2 if has_cents else 0
    unit = "%" if prizes.percent else ""

    def cell(cents: int) -> str:
        return f"{prizes.currency}{cents / 100:,.{decimals}f}{unit}"

    yield TextTable(
        ["Player", words.label, words.chop_label],
        [[s.name, cell(s.icm), cell(s.chip_chop)] for s in shares],
    )
    yield TextTable(
        ["Player", "Chips", "Chip%", words.share_label],
        [
            [s.name, number(s.chips), percent(s.chips / all_chips), percent(s.icm / pool)]
            for s in shares
        ],
    )
    places = min(len(shares), max(paid, 4))
    yield Heading("Chance of each place, in %")
    yield TextTable(
        ["Player", *(ordinal(place + 1) for place in range(places))],
        [[s.name, *(f"{100 * chance:z.1f}" for chance in s.finish[:places])] for s in shares],
    )


def _sheet(ranked: Sequence[Share], all_chips: float, pool: int, model: ModelName) -> File:
    places = (f"chance_{ordinal(place + 1)}" for place in range(len(ranked[0].finish)))
    return csv_file(
        "icm.csv",
        ["name", "chips", "chip_share", "icm", "icm_share", "chip_chop", *places, "model"],
        (
            [
                share.name,
                number_cell(share.chips),
                round(share.chips / all_chips, 9),
                money_cell(share.icm),
                round(share.icm / pool, 9),
                money_cell(share.chip_chop),
                *(round(chance, 9) for chance in share.finish),
                model,
            ]
            for share in ranked
        ),
    )
