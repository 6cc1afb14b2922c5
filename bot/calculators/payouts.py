"""A prize pool divided among the places."""

from typing import Annotated

from bot.calculators.calculator import Answer, calculator
from bot.calculators.field import some_of
from bot.parsing.left_out import LeftOut
from bot.parsing.lists import read_percentages
from bot.parsing.numbers import read_money
from bot.refusal import Refusal
from bot.reports.report import Block, Report, TextTable
from bot.reports.sheets import csv_file, money_cell
from bot.words import count, listed, money, number, ordinal, percent
from tourney_math.payouts import Curve, default_places, payout_amounts

TOP_ROWS = 20


@calculator(example={"pool": "760", "entrants": 19, "round_to": "5"}, has_sheet=True)
def payouts(
    pool: Annotated[str, "The whole prize pool: 760"],
    places: Annotated[int | None, "Places paid; by the entrants, or else 3, if left out"] = None,
    entrants: Annotated[int | None, "Players entered, to pick the number of places"] = None,
    curve: Annotated[Curve | None, "How steeply the prizes fall; standard if left out"] = None,
    percentages: Annotated[str | None, "Your own split in place of a curve: 50 30 20"] = None,
    round_to: Annotated[str | None, "Round to notes of this size, such as 5"] = None,
    min_cash: Annotated[str | None, "The least that a paid place gets"] = None,
    *,
    left_out: LeftOut,
) -> Answer:
    """Divide a prize pool among the places, to the cent or in round notes"""
    total = read_money(pool, "pool")
    split = None if percentages is None else read_percentages(percentages, left_out=left_out)
    unit = None if round_to is None else read_money(round_to, "round_to")
    least = None if min_cash is None else read_money(min_cash, "min_cash")
    if split and curve:
        raise Refusal("Give a curve or percentages, not both.", "percentages: 50 30 20")
    if entrants is not None:
        usual = default_places(entrants)
        places = usual if places is None and not split else places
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
    read_as = [f"Pool {money(total)}"]
    if entrants:
        read_as.append(count(entrants, "entrant"))
    read_as.append(shape)
    if unit:
        read_as.append(f"rounded to {money(unit)}")
    if least:
        read_as.append(f"minimum cash {money(least)}")
    paid = list(enumerate(amounts, 1))
    rows = [[ordinal(place), money(cents), percent(cents / total)] for place, cents in paid]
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
    blocks.append(f"{', '.join(read_as)}.")
    report = Report(title="Payouts", lead=_lead(amounts), blocks=blocks, files=files)
    figures = {
        "pool": total / 100,
        "places": len(amounts),
        "amounts": [cents / 100 for cents in amounts],
        "shares": [cents / total for cents in amounts],
    }
    return Answer(report, figures, sheet)


def _lead(amounts: list[int]) -> str:
    if len(amounts) == 1:
        return f"The winner takes all {money(amounts[0])}."
    if len(amounts) <= 5:
        return f"Pay {len(amounts)} places: {listed(map(money, amounts))}."
    return f"Pay {len(amounts):,} places, from {money(amounts[0])} down to {money(amounts[-1])}."
