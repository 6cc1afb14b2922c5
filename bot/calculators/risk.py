"""What ICM adds to the equity that calling an all-in needs."""

from dataclasses import asdict
from typing import Annotated

from bot.calculators.calculator import Answer, Job, calculator
from bot.calculators.field import MODEL_NOTE, PrizesText, given, given_prizes, prize_lines, some_of
from bot.calculators.wording import signed, verdict
from bot.parsing.left_out import LeftOut
from bot.parsing.lists import read_prizes, read_stacks
from bot.parsing.numbers import read_share
from bot.parsing.units import read_alike
from bot.reports.report import Report, TextTable
from bot.words import number, percent
from tourney_math.icm import icm_cost
from tourney_math.risk import AllIn, all_in


@calculator(
    example={"you": "3k", "villain": "5k", "prizes": "500 300 200", "others": "2k"}, private=True
)
def riskpremium(
    you: Annotated[
        str | None, "Your stack, after blinds and antes; your count in a running night if left out"
    ] = None,
    villain: Annotated[
        str | None,
        "The all-in player's stack, after blinds and antes, or their name in a running night",
    ] = None,
    prizes: PrizesText = None,
    others: Annotated[str | None, "Everyone else's stacks: 2k 1.5k"] = None,
    dead_money: Annotated[str | None, "Blinds and antes already in the pot"] = None,
    equity: Annotated[str | None, "Your chance to win the hand, for a call or fold: 55%"] = None,
    *,
    left_out: LeftOut,
) -> Job:
    """The equity you need to call an all-in, in chips and in prize money"""
    you = given(you, "your stack", "you: 3k")
    villain = given(villain, "the villain's stack", "villain: 5k")
    stacks = [] if others is None else read_stacks(others, fewest=1, left_out=left_out)
    rest = [stack.chips for stack in stacks]
    units = {"others": any(stack.in_big_blinds for stack in stacks)} if stacks else {}
    typed = {"you": you, "villain": villain, "dead_money": dead_money}
    yours, theirs, dead = read_alike(typed, also=units)
    ladder = read_prizes(given_prizes(prizes), left_out=left_out)
    chance = None if equity is None else read_share(equity, "equity")
    players = 2 + len(rest)
    unit = "%" if ladder.percent else ""

    def work() -> Answer:
        amounts = [cents / 100 for cents in ladder.cents]
        spot = all_in(yours, theirs, amounts, others=rest, dead_money=dead)
        ev = None if chance is None else spot.call_ev(chance)
        outcomes = [
            ["Fold", number(spot.fold_stack), f"{spot.fold:,.2f}{unit}"],
            ["Call, win", number(spot.win_stack), f"{spot.win:,.2f}{unit}"],
            ["Call, lose", number(spot.lose_stack), f"{spot.lose:,.2f}{unit}"],
        ]
        rows = _needs(spot)
        if ev is not None:
            rows.append(["EV of calling", signed(ev) + unit])
        field = f"others {some_of([number(chips) for chips in rest])}" if rest else "nobody else"
        report = Report(
            title="Calling an all-in",
            lead=_lead(spot, chance),
            blocks=[
                TextTable([], rows),
                TextTable(["If you", "Chips", "ICM"], outcomes),
                f"You {number(yours)}, villain {number(theirs)}, {field}; "
                f"dead money {number(dead)}.",
                *prize_lines(ladder, players),
            ],
            notes=[MODEL_NOTE],
        )
        return Answer(report, {**asdict(spot), "equity": chance, "ev": ev})

    return Job(3 * icm_cost(players, len(ladder.cents)), work)  # fold, win and lose


def _lead(spot: AllIn, equity: float | None) -> str:
    if spot.icm_break_even is None:
        return "Nothing can be gained or lost: your prize is the same whatever happens."
    if spot.bubble_factor is None:
        return "Fold: winning gains you nothing, and losing costs you."
    need = percent(spot.icm_break_even)
    if equity is None:
        return f"You need {need} equity to call, against {percent(spot.chip_break_even)} in chips."
    return f"{verdict(spot.call_ev(equity))}: you need {need} and have {percent(equity)}."


def _needs(spot: AllIn) -> list[list[str]]:
    rows = [["Chip break-even", percent(spot.chip_break_even)]]
    if spot.icm_break_even is not None and spot.risk_premium is not None:
        rows.append(["ICM break-even", percent(spot.icm_break_even)])
        rows.append(["Risk premium", f"{spot.risk_premium:+z.1%}"])
    if spot.bubble_factor is not None:
        rows.append(["Bubble factor", f"{spot.bubble_factor:,.2f}"])
    return rows
