"""A prize pool divided among the places."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated

from bot.calculators.calculator import Answer, calculator
from bot.calculators.field import some_of
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import currency_in, read_money
from bot.parsing.splits import read_splits, split_for
from bot.refusal import Refusal
from bot.reports.report import Block, Report, TextTable
from bot.reports.sheets import csv_file, money_cell
from bot.words import count, listed, money, number, ordinal, percent, rounding
from tourney_math.money import check_cents, in_whole_units
from tourney_math.payouts import USUAL_PLACES, Curve, default_places, payout_amounts, usual_unit

TOP_ROWS = 20
BRIEF_ROWS = 10
IN_THE_LEAD = 5  # prizes, which then need no table
LARGE_FIELD = 10  # places, from which the other curves leave a long tail of equal prizes


@calculator(example={"pool": "760", "entrants": 19, "round_to": "5"}, has_sheet=True)
def payouts(
    pool: Annotated[str, "The whole prize pool: 760"],
    places: Annotated[int | None, "Places paid; by the entrants, or else 3, if left out"] = None,
    entrants: Annotated[int | None, "Players entered, to pick the number of places"] = None,
    curve: Annotated[Curve | None, "How steeply the prizes fall; standard if left out"] = None,
    percentages: Annotated[
        str | None, "Your own split: 50 30 20. Or by entrants: 60 40; 11+: 50 30 20"
    ] = None,
    round_to: Annotated[str | None, "Round to notes of this size, such as 5"] = None,
    min_cash: Annotated[
        str | None, "The least that a paid place gets; with entrants, the buy-in if left out"
    ] = None,
    *,
    left_out: LeftOut,
) -> Answer:
    """Divide a prize pool among the places, to the cent or in round notes"""
    total = read_money(pool, "pool")
    check_cents(total, "The prize pool", positive=True)
    splits = None if percentages is None else read_splits(percentages, left_out)
    if isinstance(splits, dict) and entrants is None:
        raise Refusal("Those percentages go by the field, so give the entrants.", "entrants: 12")
    split = split_for(splits, entrants or 0)
    unit = None if round_to is None else read_money(round_to, "round_to")
    asked = None if min_cash is None else read_money(min_cash, "min_cash")
    amount = partial(money, currency=currency_in(pool, round_to, min_cash))
    if split and curve:
        raise Refusal("Give a curve or percentages, not both.", "percentages: 50 30 20")
    if entrants is not None:
        usual = default_places(entrants)
        places = usual if places is None and not split else places
    paying = len(split) if split else places or USUAL_PLACES
    least, why = asked, ""
    if asked and unit and asked % unit and in_whole_units(asked, unit) * paying <= total:
        least, why = in_whole_units(asked, unit), f" ({amount(asked)}, rounded up)"
    elif asked is None and entrants and not split:
        least, why = _buy_in_as_minimum(total, entrants, paying, unit, amount)
    amounts = payout_amounts(
        total, places, curve=curve or "standard", percentages=split, unit=unit, min_cash=least
    )
    if entrants is not None and len(amounts) > entrants:
        raise Refusal(
            f"{len(amounts):,} places cannot be paid with {count(entrants, 'entrant')}.",
            f"places: {usual}",
        )

    shape = f"{curve or 'standard'} curve"
    if split:
        shape = "split " + some_of([f"{number(share)}%" for share in split])
    read_as = [f"Pool {amount(total)}"]
    if entrants:
        read_as.append(count(entrants, "entrant"))
    read_as.append(shape)
    if least:
        read_as.append(f"minimum cash {amount(least)}{why}")
    paid = list(enumerate(amounts, 1))
    rows = [[ordinal(place), amount(cents), percent(cents / total)] for place, cents in paid]
    sheet = csv_file(
        "payouts.csv",
        ["place", "prize", "share"],
        ([place, money_cell(cents), round(cents / total, 9)] for place, cents in paid),
    )
    blocks: list[Block] = [TextTable(["Place", "Prize", "Share"], rows[:TOP_ROWS])]
    files = []
    if len(rows) > TOP_ROWS:
        blocks.append(f"These are the top {TOP_ROWS} places. The CSV has all {len(rows):,}.")
        files.append(sheet)
    assumed = [f"{', '.join(read_as)}."]
    if unit:
        assumed.append(rounding(unit, amounts, amount))
    blocks += assumed
    if len(amounts) >= LARGE_FIELD and not (split or curve):
        blocks.append("For this many places, try curve: large-field. It pays the middle better.")
    report = Report(title="Payouts", lead=_lead(amounts, amount), blocks=blocks, files=files)
    top: list[Block] = [TextTable(["Place", "Prize"], [row[:2] for row in rows[:BRIEF_ROWS]])]
    if len(rows) > BRIEF_ROWS:
        top.append(f"These are the top {BRIEF_ROWS}.")
    brief = replace(report, blocks=[*(top if len(amounts) > IN_THE_LEAD else []), *assumed])
    figures = {
        "pool": total / 100,
        "places": len(amounts),
        "amounts": [cents / 100 for cents in amounts],
        "shares": [cents / total for cents in amounts],
    }
    return Answer(report, figures, sheet, brief=brief)


def _buy_in_as_minimum(
    pool: int, entrants: int, places: int, unit: int | None, amount: Callable[[int], str]
) -> tuple[int | None, str]:
    """Return the buy-in in whole notes and the words that explain it, if the pool can pay it."""
    buy_in = math.ceil(pool / entrants)
    least = in_whole_units(buy_in, unit or usual_unit(pool))
    if least * places > pool:
        return None, ""
    if least == buy_in:
        return least, " (the buy-in)"
    return least, f" (the buy-in of {amount(buy_in)}, rounded up)"


def _lead(amounts: list[int], amount: Callable[[int], str]) -> str:
    if len(amounts) == 1:
        return f"The winner takes all {amount(amounts[0])}."
    if len(amounts) <= IN_THE_LEAD:
        return f"Pay {len(amounts)} places: {listed(map(amount, amounts))}."
    return f"Pay {len(amounts):,} places, from {amount(amounts[0])} down to {amount(amounts[-1])}."
