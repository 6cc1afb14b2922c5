"""How often a bluff must work, and how often to defend against one."""

from dataclasses import asdict, replace
from typing import Annotated

from bot.calculators.calculator import Answer, calculator
from bot.calculators.odds import PotText
from bot.parsing.numbers import currency_in, read_share
from bot.parsing.units import read_alike
from bot.reports.report import Heading, Report, TextTable
from bot.words import money, number, percent
from tourney_math.odds import bluff_odds

COMMON_SIZES = {
    "1/4": 1 / 4,
    "1/3": 1 / 3,
    "1/2": 1 / 2,
    "2/3": 2 / 3,
    "3/4": 3 / 4,
    "Pot": 1,
    "1.5×": 1.5,
    "2×": 2,
}


@calculator(example={"pot": "100", "bet": "50"}, private=True)
def mdf(
    pot: PotText,
    bet: Annotated[str, "The bet: 50"],
    equity: Annotated[str | None, "A semi-bluff's chance to win when called: 20%"] = None,
) -> Answer:
    """Minimum defence frequency, and how often a bluff or semi-bluff must work"""
    before, size = read_alike({"pot": pot, "bet": bet})
    chance = 0 if equity is None else read_share(equity, "equity")
    bluff = bluff_odds(before, size, chance)
    common = {
        name: bluff_odds(before, before * part, chance) for name, part in COMMON_SIZES.items()
    }

    currency = currency_in(pot, bet)

    def amount(value: float, decimals: int = 2) -> str:
        if currency:
            return money(round(round(value, decimals) * 100), currency)
        return number(value, decimals)

    bettor = f"a semi-bluff with {percent(chance)} equity" if chance else "a bluff"
    need = f"must work {percent(bluff.fold_needed)}" if bluff.fold_needed else "needs no folds"
    figures = [["Fold needed", percent(bluff.fold_needed)]]
    if chance:
        figures.append([" with no equity", percent(bluff_odds(before, size).fold_needed)])
    figures += [["Defend (MDF)", percent(bluff.mdf)], ["Bluff share", percent(bluff.bluff_share)]]
    sizes = [
        [
            name,
            amount(before * each.bet_size, 0 if before >= 100 else 2),
            f"{each.fold_needed:.0%}",
            f"{each.mdf:.0%}",
            f"{each.bluff_share:.0%}",
        ]
        for name, each in common.items()
    ]
    read_as = (
        f"Pot {amount(before)} + bet {amount(size)} ({bluff.bet_size:.0%} pot) "
        f"= {amount(before + size)}."
    )
    report = Report(
        title="Defence and bluffs",
        lead=f"Defend at least {percent(bluff.mdf)} of the time; {bettor} {need}.",
        blocks=[
            read_as,
            TextTable([], figures),
            Heading(f"Common bets into {amount(before)}"),
            TextTable(["Size", "Bet", "Fold", "MDF", "Bluff"], sizes),
        ],
        notes=["Bluff share is the part of a balanced river bet that can be bluffs."],
    )
    others = [{"bet": before * each.bet_size, **asdict(each)} for each in common.values()]
    given = {"pot": before, "bet": size, "equity": chance}
    brief = replace(report, blocks=[read_as], notes=[])
    return Answer(report, {**given, **asdict(bluff), "common_sizes": others}, brief=brief)
