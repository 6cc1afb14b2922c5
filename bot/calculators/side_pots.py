"""The main pot and the side pots, and who can win each."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from bot.calculators.calculator import Answer, calculator
from bot.parsing.entries import cut
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import Amount, check_marks, currency_in, whole_cents
from bot.parsing.text import clean_name, name_key
from bot.parsing.tokens import QUOTED, check_length
from bot.parsing.values import read_values
from bot.refusal import MixedUnits, Refusal
from bot.reports.report import Block, Heading, Report
from bot.words import count, listed, money, quoted
from tourney_math.cards.pots import side_pots

MOST_PLAYERS = 23  # all that one deck can deal to
EXAMPLE = "bets: Al 3000, Bea 8000, Cy 12000 folded: 500"

_FOLDS = re.compile(r"\bfold(?:s|ed)?\b", re.IGNORECASE)
# What a player did, as in `Al is all-in for 3k` or `Bea calls 3k`, is no part of their name.
_PLAYS = re.compile(
    rf"(?P<name>{QUOTED})| (?:(?:is|goes|went) )?all[- ]?in\b(?: for\b| with\b)?"
    r"| (?:calls|called|bets|shoves|raises to|raised to)(?= \W?[0-9])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Bet:
    """All that one player put in during the hand."""

    name: str | None
    amount: Amount
    cents: int  # hundredths of a chip, where it is chips


@calculator(example={"bets": "Al 3000, Bea 8000, Cy 12000", "folded": "500"})
def sidepots(
    bets: Annotated[str, "All that each player still in has put in this hand: Al 3k, Bea 8k"],
    folded: Annotated[
        str | None, "What each player who folded had put in: 500, 200. Or names from bets"
    ] = None,
    *,
    left_out: LeftOut,
) -> Answer:
    """The main pot and the side pots, who can win each, and what is returned"""
    live, out = _read(bets, folded or "", left_out)
    names = [str(bet.name) for bet in live]
    result = side_pots([bet.cents for bet in live], [bet.cents for bet in out])
    in_big_blinds = any(bet.amount.unit == "bb" for bet in live)
    unit = "bb" if in_big_blinds else currency_in(*(bet.amount.text for bet in live + out))

    def written(cents: float) -> str:
        return money(int(cents), unit)

    pots = [(pot.amount, [names[at] for at in pot.players]) for pot in result.pots]
    biggest = max(range(len(live)), key=lambda at: live[at].cents)
    blocks: list[Block] = []
    lines = []
    for at, (amount, players) in enumerate(pots):
        title = f"Side pot {at}" if at else "Main pot"
        who = f"{listed(players, 'or')} can win it" if players[1:] else f"{players[0]} wins it"
        blocks += [Heading(f"{title}: {written(amount)}"), f"{who}."]
        lines.append(f"{title}, {written(amount)}: {listed(players, 'or')}.")
    if result.returned:
        blocks += [
            Heading(f"Returned: {written(result.returned)}"),
            f"{names[biggest]} takes back what nobody matched.",
        ]
    put_in = ", ".join(f"{name} {written(b.cents)}" for name, b in zip(names, live, strict=True))
    if out:
        put_in += "; folded " + ", ".join(f"{b.name or ''} {written(b.cents)}".strip() for b in out)
    total = written(sum(amount for amount, _ in pots))
    sides = f"a main pot and {count(len(pots) - 1, 'side pot')}" if pots[1:] else "one pot"
    back = f", and {names[biggest]} gets {written(result.returned)} back" if result.returned else ""
    report = Report(
        title="Side pots",
        lead=f"There is {total} to win in {sides}{back}.",
        blocks=blocks,
        notes=[f"Put in: {put_in}. In all, {written(sum(bet.cents for bet in live + out))}."],
    )
    brief = replace(report, blocks=lines, notes=[f"Put in: {put_in}."])
    figures = {
        "pots": [{"amount": amount / 100, "players": players} for amount, players in pots],
        "returned": result.returned / 100,
        "returned_to": names[biggest] if result.returned else None,
    }
    return Answer(report, figures, brief=brief)


def _read(bets: str, folded: str, left_out: LeftOut) -> tuple[list[Bet], list[Bet]]:
    """Return the bets of those still in, and of those who folded."""
    check_length(bets, "bets")
    if _FOLDS.search(re.sub(QUOTED, "", bets)):
        raise Refusal(
            "Someone in bets has folded, and must not win a pot. Give their chips in folded.",
            EXAMPLE,
        )
    bets = _PLAYS.sub(lambda found: found["name"] or "", bets)
    live = [
        replace(bet, name=bet.name or f"Player {at}")
        for at, bet in enumerate(_bets(bets, "bets", left_out), 1)
    ]
    out = _folded(folded, live, left_out) if folded.strip() else []
    live = [bet for bet in live if not any(bet is each for each in out)]
    everyone = live + out
    times = Counter(name_key(bet.name) for bet in everyone if bet.name)
    if twice := [bet.name for bet in everyone if bet.name and times[name_key(bet.name)] > 1]:
        raise Refusal(
            f"{quoted(twice[0])} is there twice. Give one total for each player.", EXAMPLE
        )
    if not live or sum(bet.cents > 0 for bet in everyone) < 2:
        raise Refusal("A pot needs bets from two players, and one who has not folded.", EXAMPLE)
    _check_units([bet.amount for bet in everyone if bet.cents])
    return live, out


def _bets(text: str, what: str, left_out: LeftOut) -> list[Bet]:
    values = read_values(text, what, "bet", left_out)
    if len(values) > MOST_PLAYERS:
        raise Refusal(f"There are {len(values):,} players in {what}. The limit is {MOST_PLAYERS}.")
    return [
        Bet(clean_name(entry.name) if entry.name else None, amount, whole_cents(amount, what))
        for entry, amount in values
    ]


def _folded(text: str, bets: Sequence[Bet], left_out: LeftOut) -> list[Bet]:
    """Read amounts, or else names from the bets, which may have digits too: `Player 2`."""
    by_name = {name_key(bet.name or ""): bet for bet in bets}
    has_digits = any(letter.isdigit() for letter in text)
    entries = cut(text, LeftOut(), [str(bet.name) for bet in bets], amounts=False)
    names = [entry.name for entry in entries]
    known = [name for name in names if name_key(name) in by_name]
    if has_digits and not known:
        if not (amounts := _bets(text, "folded", left_out)):
            raise Refusal(
                f"I find nobody's chips in {quoted(text)}. Give an amount for each who folded.",
                "folded: 100, 200",
            )
        return amounts
    if strangers := [name for name in names if name not in known]:
        raise Refusal(
            f"{quoted(strangers[0])} in folded is not a name in bets. "
            "Give folded either names from there, or amounts.",
            EXAMPLE,
        )
    return [by_name[name_key(name)] for name in names]


def _check_units(amounts: Sequence[Amount]) -> None:
    check_marks(amounts, "bets")
    if share := next((amount for amount in amounts if amount.unit == "%"), None):
        raise Refusal(f"{quoted(share.text)} is a percentage, and I need an amount.", EXAMPLE)
    if 0 < sum(amount.unit == "bb" for amount in amounts) < len(amounts):
        raise MixedUnits("Some bets are in big blinds and some are not. Give them alike.", EXAMPLE)
    if len(signs := {currency_in(amount.text) for amount in amounts} - {""}) > 1:
        raise Refusal(f"The bets mix {listed(sorted(signs))}. Give them in one currency.", EXAMPLE)
