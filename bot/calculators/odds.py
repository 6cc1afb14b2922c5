"""The price of a call, and the chance that a draw comes in."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from functools import partial
from typing import Annotated

from bot.calculators.calculator import Answer, calculator
from bot.calculators.wording import signed, verdict
from bot.parsing.numbers import read_share
from bot.parsing.units import read_alike
from bot.refusal import Refusal
from bot.reports.report import Block, Heading, Report, TextTable
from bot.words import count, listed, number, percent
from tourney_math.odds import STREETS, Draw, PotOdds, Street, draw_odds, pot_odds

PotText = Annotated[str, "The pot before the bet: 100"]

LABELS: dict[Street, str] = {"flop": "Flop", "turn": "Turn", "flop-all-in": "All-in"}
WHEN: dict[Street, str] = {
    "flop": "on the flop",
    "turn": "on the turn",
    "flop-all-in": "all-in on the flop",
}
STREET_NOTE = "Flop and Turn buy one card. All-in is on the flop, and sees both."
COMMON_DRAWS = {
    "Pair to a set": 2,
    "One overcard": 3,
    "Gutshot": 4,
    "Two overcards": 6,
    "Open-ender": 8,
    "Flush draw": 9,
    "Flush + gutshot": 12,
    "Flush + open-ender": 15,
}


@calculator(example={"pot": "100", "bet": "50", "outs": 9, "street": "turn"}, private=True)
def potodds(
    pot: PotText,
    bet: Annotated[str, "The bet you must call: 50"],
    outs: Annotated[int | None, "Cards that make your hand"] = None,
    street: Annotated[Street | None, "Where you are, with outs; all three if left out"] = None,
    equity: Annotated[str | None, "Your chance to win, in place of outs: 35%"] = None,
    dirty_outs: Annotated[int, "How many of your outs also make them a better hand"] = 0,
    callers: Annotated[int, "Other players who have called this bet"] = 0,
    implied: Annotated[str | None, "What you expect to win on later streets if you hit"] = None,
    reverse_chance: Annotated[str | None, "The chance that you hit and still lose: 10%"] = None,
    reverse_loss: Annotated[str | None, "What more you lose when you hit and are beaten"] = None,
) -> Answer:
    """The equity a call needs, and with outs or equity whether to call or fold"""
    amounts = {"pot": pot, "bet": bet, "implied": implied, "reverse_loss": reverse_loss}
    before, price, more, loss = read_alike(amounts)
    beaten = 0 if reverse_chance is None else read_share(reverse_chance, "reverse_chance")
    if loss and reverse_chance is None:
        raise Refusal("A reverse loss needs the chance that it happens.", "reverse_chance: 10%")
    priced = partial(
        pot_odds,
        before,
        price,
        outs=outs,
        equity=None if equity is None else read_share(equity, "equity"),
        dirty_outs=dirty_outs,
        callers=callers,
        implied=more,
        reverse_chance=beaten,
        reverse_loss=loss,
    )
    streets = () if outs is None else (street,) if street else STREETS
    by_street = {each: priced(street=each) for each in streets}
    odds = by_street[streets[0]] if streets else priced()
    adjusted = bool(more or beaten)

    called = f" + {count(callers, 'caller')}" if callers else ""
    blocks: list[Block] = [
        f"Pot {number(before)} + bet {number(price)}{called} = {number(odds.to_win)} to win "
        f"for your {number(price)}.",
        TextTable([], list(_price_rows(odds, callers, adjusted, with_ev=not by_street))),
    ]
    if more:
        blocks.append(f"Implied: you win {number(more)} more when you hit.")
    if beaten:
        blocks.append(
            f"Reverse: {percent(beaten)} of your hits are beaten, and lose {number(loss)} more."
        )
    if outs is not None:
        blocks += _draw_blocks(draw_odds(outs, dirty_outs), dirty_outs, by_street, adjusted)
    notes = [STREET_NOTE] if by_street else []
    if adjusted:
        notes.append("Adjusted figures count later betting. There is none once you are all-in.")

    figures = {"pot": before, "bet": price, **asdict(odds)}
    if len(by_street) > 1:
        figures |= dict.fromkeys(("equity", "ev", "adjusted_ev"))
    if by_street:
        figures["streets"] = {name.replace("-", "_"): asdict(o) for name, o in by_street.items()}
    return Answer(Report("Pot odds", _call_or_fold(odds, by_street), blocks, notes), figures)


def _call_or_fold(odds: PotOdds, by_street: Mapping[Street, PotOdds]) -> str:
    if odds.adjusted_required_equity is None:
        return "Fold: no equity is enough, because being beaten costs too much."
    need = percent(odds.adjusted_required_equity)
    if odds.equity is None:
        return f"You need {need} equity to call, getting {number(odds.odds)} to 1."
    if len(by_street) <= 1:
        return f"{verdict(odds.adjusted_ev or 0)}: you need {need} and have {percent(odds.equity)}."
    advice: dict[str, list[str]] = {}
    for street, each in by_street.items():
        have = f"{WHEN[street]} ({percent(each.equity or 0)})"
        advice.setdefault(verdict(each.adjusted_ev or 0).lower(), []).append(have)
    choices = ", but ".join(f"{choice} {listed(when)}" for choice, when in advice.items())
    return f"{choices.capitalize()}: you need {need}."


def _price_rows(
    odds: PotOdds, callers: int, adjusted: bool, *, with_ev: bool
) -> Iterator[list[str]]:
    yield ["Pot odds", f"{number(odds.odds)} : 1"]
    yield ["Equity needed", percent(odds.required_equity)]
    if adjusted:
        need = odds.adjusted_required_equity
        yield [" adjusted", "over 100%" if need is None else percent(need)]
    yield ["Bet size", f"{odds.bet_size:.0%} pot"]
    yield [f"Fair share, 1 in {2 + callers}", percent(odds.fair_share)]
    if with_ev and odds.ev is not None:
        yield ["EV of calling", signed(odds.ev)]
        if adjusted:
            yield [" adjusted", signed(odds.adjusted_ev or 0)]


def _draw_blocks(
    draw: Draw, dirty: int, by_street: Mapping[Street, PotOdds], adjusted: bool
) -> Iterator[Block]:
    less = f" ({draw.outs + dirty} less {dirty} dirty)" if dirty else ""
    yield Heading(f"With {count(draw.outs, 'out')}{less}")
    spots = by_street.values()
    rows = _chance_rows(draw, tuple(by_street))
    rows.append(["EV", *(signed(o.ev or 0) for o in spots)])
    if adjusted:
        rows.append(["Adj. EV", *(signed(o.adjusted_ev or 0) for o in spots)])
    rows.append(
        ["Play", *(verdict(o.adjusted_ev or 0).removeprefix("Break ").title() for o in spots)]
    )
    yield TextTable(["", *(LABELS[street] for street in by_street)], rows)


def _chance_rows(draw: Draw, streets: tuple[Street, ...]) -> list[list[str]]:
    return [
        ["Exact", *(percent(draw.equity(street)) for street in streets)],
        ["2 and 4", *(f"{draw.shortcut(street):.0%}" for street in streets)],
        ["Off by", *(f"{100 * (draw.shortcut(s) - draw.equity(s)):+z.1f}" for s in streets)],
    ]


@calculator(example={"outs": 9}, private=True)
def outs(
    outs: Annotated[int | None, "Cards that make your hand; the common draws if left out"] = None,
) -> Answer:
    """The chance that a draw comes in: the rule of 2 and 4 against the exact figure"""
    if outs is None:
        return _common_draws()
    draw = draw_odds(outs)
    names = [name.lower() for name, cards in COMMON_DRAWS.items() if cards == outs]
    report = Report(
        title=count(outs, "out") + "".join(f": {name}" for name in names),
        lead=f"With {count(outs, 'out')} you hit {percent(draw.flop)} of the time on the turn "
        f"card, and {percent(draw.flop_all_in)} by the river.",
        blocks=[TextTable(["", *LABELS.values()], _chance_rows(draw, STREETS))],
        notes=[STREET_NOTE, "The rule: outs × 2 for one card, outs × 4 for two."],
    )
    return Answer(report, asdict(draw))


def _common_draws() -> Answer:
    draws = {name: draw_odds(cards) for name, cards in COMMON_DRAWS.items()}
    report = Report(
        title="Common draws",
        lead="Multiply your outs by 2 for one card to come, or by 4 for two.",
        blocks=[
            TextTable(["Draw", "Outs"], [[name, str(draw.outs)] for name, draw in draws.items()]),
            Heading("Chance to hit, in %"),
            TextTable(
                ["Outs", "Flop", "Turn", "×2", "All-in", "×4"],
                [
                    [
                        str(draw.outs),
                        f"{100 * draw.flop:.1f}",
                        f"{100 * draw.turn:.1f}",
                        f"{100 * draw.rule_of_2:.0f}",
                        f"{100 * draw.flop_all_in:.1f}",
                        f"{100 * draw.rule_of_4:.0f}",
                    ]
                    for draw in draws.values()
                ],
                names=None,
            ),
        ],
        notes=[STREET_NOTE],
    )
    return Answer(report, {"draws": [{"name": name, **asdict(d)} for name, d in draws.items()]})
