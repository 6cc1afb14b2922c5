"""Push or fold: what each seat can shove, and what can call it."""

from dataclasses import replace
from typing import Annotated

from bot.calculators.calculator import Answer, Job, calculator
from bot.calculators.cards import HEAVY
from bot.calculators.pictures.grid import grid_picture
from bot.calculators.shove_advice import Advice, Choice, classes_of
from bot.calculators.shove_question import Question, read_question
from bot.calculators.shove_table import ShoveTable, read_table
from bot.calculators.showing import HandText, Holder
from bot.parsing.left_out import LeftOut
from bot.parsing.positions import stack_and_behind
from bot.reports.report import Block, Picture, Report
from bot.words import count, listed, number
from tourney_math.push_fold.solver import solve_push_fold
from tourney_math.push_fold.table import MOST_ALL_IN

DEEPEST = 15  # big blinds
MODEL = "Everyone shoves or folds here"
LIMITS = f"{MODEL}, which is poor play above about {DEEPEST} big blinds."


@calculator(example={"stacks": "8bb", "behind": 3}, private=True)
def shove(
    stacks: Annotated[
        str, "Your stack, 8bb, or everyone's in order of action, blinds last: Al 5k, Bea 3k, Cy 2k"
    ],
    blinds: Annotated[
        str | None, "100/200/25 or 100/200 bba; the channel's clock, or else 0.5/1, if left out"
    ] = None,
    prizes: Annotated[
        str | None,
        "Prizes left: 500 300 200, or none to play for chips; a running night's if left out",
    ] = None,
    others: Annotated[
        str | None, "Stacks at other tables, which count with prizes: 2k 1.5k"
    ] = None,
    behind: Annotated[int | None, "Players still to act after you, counting the blinds"] = None,
    seat: Annotated[
        str | None, "Whose play to show: a name, a position such as BTN, or 1 to 9"
    ] = None,
    hand: HandText = None,
    all_in: Annotated[
        str | None, "Who is all-in before you: one or two names or positions, such as Bea or CO"
    ] = None,
    *,
    left_out: LeftOut,
    asker: str = "",
) -> Job:
    """The hands to go all-in with on a short stack, and those that can call"""
    stacks, behind = stack_and_behind(stacks, behind)
    asked = read_table(stacks, blinds, prizes, others, behind, seat, left_out, all_in)
    question = read_question(
        asked,
        stacks,
        seat=seat,
        behind=behind,
        hand=hand,
        all_in=all_in,
        asker=asker,
        left_out=left_out,
    )
    return Job(HEAVY, lambda: _answer(asked, question))


def _answer(asked: ShoveTable, question: Question) -> Answer:
    seat, hand = question.seat, question.hand
    table = asked.table
    solved = solve_push_fold(
        table.stacks, table.small, table.big, table.ante, table.prizes, table.others
    )
    advice = Advice(asked, solved)
    faced = _faced(advice, question)
    if seat is None:
        table_wide = _whole_table(advice)
        choices = table_wide if question.own is None else _one_seat(advice, question.own)
        listing = [*table_wide, *(each for each in choices if each not in table_wide)]
    else:
        listing = choices = _one_seat(advice, seat) if faced is None else faced
    calls = advice.calls_by(seat) if seat is not None and faced is None else []
    subject = question.own if seat is None else seat
    cautions = _cautions(advice, subject, question.entered if faced is None else ())
    blocks: list[Block] = []
    if seat is not None and hand and calls and len(asked.seats) > 2:
        blocks += [*advice.call_gains(calls, hand), *advice.verdict_on_overcalls(seat, hand)]
    blocks += advice.ranges(listing)
    if seat is not None and calls:
        blocks += advice.overcalls(seat)
    blocks += [*advice.worth(), *asked.lines()]
    if hand:
        blocks.append(hand.line("You have", []))
    # The headline is one shove, or else every call that the seat may face.
    headline = choices if choices and choices[0].shovers else choices[:1]
    lead, grid = _lead(advice, headline, subject, hand), _grid(advice, headline, hand)
    report = Report("Push or fold", lead, blocks, [LIMITS], picture=grid)
    playing = [headline[0].decision.seat, *headline[0].shovers] if headline else [subject or 0]
    short: list[Block] = [*asked.in_short(playing if len(headline) < 2 else playing[:1])]
    if len(headline) > 1:
        short.append("For one shover, give all_in.")
    brief = replace(report, blocks=short, notes=[f"{MODEL}."])
    decisions = [
        {"seat": each.seat, "facing": list(each.facing), "share": each.share, "hands": each.hands}
        for each in solved.decisions
    ]
    figures = {"decisions": decisions, "worth": solved.worth, "gap": solved.gap}
    return Answer(report, figures, brief=brief, cautions=cautions)


def _faced(advice: Advice, question: Question) -> list[Choice] | None:
    """Return a seat's call of the all-ins before it, or no choice if its blind covers them.

    Return None if nobody chose to go all-in, or more are in than the solver allows.
    """
    forced = {*advice.solved.forced}
    shovers = [each for each in question.entered if each not in forced]
    if question.seat is None or not shovers or not question.only_shoves:
        return None
    if call := advice.choice(question.seat, *shovers):
        return [call]
    return None if len({*shovers, *forced} - {question.seat}) >= MOST_ALL_IN else []


def _whole_table(advice: Advice) -> list[Choice]:
    """Return each seat's opening shove, and the call of it where only one seat can shove."""
    openings = advice.openings()
    if len(openings) == 1:
        return [*openings, *advice.calls_of(openings[0].decision.seat)]
    return openings


def _one_seat(advice: Advice, seat: int) -> list[Choice]:
    """Return a seat's shove and the calls of it, then its own calls, nearest shover first."""
    opening = advice.choice(seat)
    shoving = [opening, *advice.calls_of(seat)] if opening else []
    return [*shoving, *reversed(advice.calls_by(seat))]


def _lead(advice: Advice, choices: list[Choice], seat: int | None, hand: Holder | None) -> str:
    asked = advice.asked
    if not choices:
        who = "Nobody has a" if seat is None else f"{asked.label(seat)} has no"
        return f"{who} choice to make: the blinds and antes force the all-in."
    first, last = choices[0], choices[-1]
    if hand and first.shovers and len(choices) > 1:
        return advice.verdict_on_calls(choices[::-1], hand)
    if hand:
        return advice.verdict(first, hand)
    player = first.decision.seat
    depth = number(asked.table.stacks[player] / asked.blinds.big, 1)
    stack = f"{depth} big blind{'' if depth == '1' else 's'}"
    if not first.shovers:
        behind = count(asked.seats[-1] - player, "player")
        hands = "hands if folded to" if len(asked.seats) > 2 else "hands"
        return f"{advice.title(first)} {first.share} of {hands}, with {stack} and {behind} behind."
    lead = f"{advice.title(first)} with {first.share} of hands"
    if last is not first:
        lead += f", and {advice.shovers(last)} with {last.share}"
    return f"{lead}."


def _cautions(advice: Advice, seat: int | None, ignored: tuple[int, ...]) -> list[str]:
    asked, cautions = advice.asked, []
    if entered := listed(map(asked.name, ignored)):
        cautions.append(
            f"Take care: {entered} came into this hand first, and this answer does not allow for "
            "that."
        )
    depth = max(map(asked.depth, asked.seats)) if seat is None else asked.depth(seat)
    if depth > DEEPEST:
        cautions.append(
            f"Take care: effective stacks reach {number(depth, 1)} big blinds. That deep, a small "
            "raise often beats a shove, so do not play these ranges as they stand."
        )
    if forced := advice.solved.forced:
        cautions.append(f"All-in by posting: {listed(map(asked.label, forced))}.")
    return cautions


def _grid(advice: Advice, choices: list[Choice], hand: Holder | None) -> Picture | None:
    if not choices:
        return None
    classes = list(classes_of(hand)) if hand else []
    mark = classes[0] if len(classes) == 1 else None
    if hand and len(choices) > 2:
        first, second = advice.layers_of_calls(choices)
    else:  # the tighter range goes on top
        ends = sorted((choices[0], choices[-1]), key=lambda each: each.decision.share)
        first, second = map(advice.layer, ends)
    return replace(grid_picture(first, second if len(choices) > 1 else None, mark), leads=True)
