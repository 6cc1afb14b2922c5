"""The reply of `/potodds`: the price of a call, set against the chance to win."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field

from bot.calculators.calculator import Answer
from bot.calculators.draws import LABELS, RULE_NOTE, STREET_NOTE, chance_rows
from bot.calculators.wording import advice, amount, is_close, signed, verdict
from bot.reports.report import Block, Heading, Report, TextTable
from bot.words import count, listed, number, percent
from tourney_math.odds import Draw, PotOdds, Street, pot_odds

WHEN: dict[Street, str] = {
    "flop": "on the flop",
    "turn": "on the turn",
    "flop-all-in": "all-in on the flop",
}
HOPELESS = "no equity is enough, because being beaten costs too much"


@dataclass(frozen=True)
class Bet:
    """A bet to call, and what may be won or lost after it, as `pot_odds` takes them."""

    pot: float
    bet: float
    callers: int
    implied: float
    reverse_chance: float
    reverse_loss: float
    currency: str

    @property
    def looks_ahead(self) -> bool:
        return bool(self.implied or self.reverse_chance)

    def odds(self, equity: float | None = None, street: Street | None = None) -> PotOdds:
        return pot_odds(
            self.pot,
            self.bet,
            street=street,
            equity=equity,
            callers=self.callers,
            implied=self.implied,
            reverse_chance=self.reverse_chance,
            reverse_loss=self.reverse_loss,
        )


@dataclass(frozen=True)
class Chance:
    """The chance to win: `by_street`, or one `equity` on any `street`, or not known.

    With cards, `holder` and `source` are for `advice`, and `lines` say how they were read.
    The brief answer has `brief_lines` in their place, and keeps `assumed` but not `notes`.
    """

    by_street: Mapping[Street, float] = field(default_factory=dict)
    equity: float | None = None
    street: Street | None = None
    draw: Draw | None = None
    dirty_outs: int = 0
    holder: str = ""
    source: str = ""
    lines: Sequence[str] = ()
    brief_lines: Sequence[str] = ()
    assumed: Sequence[str] = ()
    notes: Sequence[str] = ()


def priced(bet: Bet, chance: Chance) -> Answer:
    """Answer with the price of the call, and with a verdict if the chance is known."""
    by_street = {street: bet.odds(equity, street) for street, equity in chance.by_street.items()}
    odds = next(iter(by_street.values())) if by_street else bet.odds(chance.equity, chance.street)
    several = len(by_street) > 1
    table = TextTable([], list(_price_rows(bet, odds, in_full=not by_street)))
    blocks: list[Block] = [*chance.lines, *_bet_lines(bet, odds, chance), table]
    notes = [STREET_NOTE] if by_street.keys() - {"turn"} else []
    if chance.draw:
        outs, dirty = chance.draw.outs, chance.dirty_outs
        less = f" ({outs + dirty} less {dirty} dirty)" if dirty else ""
        blocks.append(Heading(f"With {count(outs, 'out')}{less}"))
        notes.append(RULE_NOTE)
    if by_street:
        blocks.append(_street_table(bet, chance.draw, by_street))
    if odds.ev is not None:
        notes.append("EV is what calling gains over folding, on average.")
        if bet.looks_ahead:
            notes.append("Pot EV leaves out implied and reverse odds.")

    figures = {"pot": bet.pot, "bet": bet.bet, **asdict(odds)}
    if several:
        figures |= dict.fromkeys(("equity", "ev", "adjusted_ev"))
    if by_street:
        figures["streets"] = {name.replace("-", "_"): asdict(o) for name, o in by_street.items()}
    if not several or (
        chance.holder and not bet.looks_ahead and len({*chance.by_street.values()}) == 1
    ):
        lead = brief_lead = _call_or_fold(odds, chance)
        if odds.ev is not None:
            ev = ["EV of calling", signed(odds.adjusted_ev or 0, bet.currency)]
            table = TextTable([], [table.rows[0], ev])
    elif chance.holder and not bet.looks_ahead:
        lead = brief_lead = _on_a_flop(by_street["flop"], by_street["flop-all-in"], chance)
        table = _by_street(by_street, [_ev_row(bet, by_street)])
    else:
        lead, brief_lead = _each_street(by_street, chance), _verdicts(by_street, chance)
        rows = [_equity_row(by_street), _needed_row(by_street), _ev_row(bet, by_street)]
        table = _by_street(by_street, rows)
    report = Report("Pot odds", lead, blocks, [*chance.assumed, *notes, *chance.notes])
    brief_blocks: list[Block] = [table, _bet_in_brief(bet, chance), *chance.brief_lines]
    brief = Report(report.title, brief_lead, brief_blocks, chance.assumed)
    return Answer(report, figures, brief=brief)


def _call_or_fold(odds: PotOdds, chance: Chance) -> str:
    need = odds.adjusted_required_equity
    if need is None:
        return f"Fold: {HOPELESS}."
    if odds.equity is None:
        return f"You need {percent(need)} equity to call, getting {number(odds.odds)} to 1."
    return advice(odds.adjusted_ev or 0, need, odds.equity, chance.holder, chance.source)


def _on_a_flop(one_card: PotOdds, all_in: PotOdds, chance: Chance) -> str:
    """Give one verdict for real cards, where the price is the same all-in or not."""
    need, calls = one_card.required_equity, (one_card, all_in)
    choice, if_all_in = (verdict(call.ev or 0) for call in calls)
    if choice != if_all_in:
        choice += f", but {if_all_in.lower()} if it is all-in"
    turn, river = (
        percent(call.equity or 0)
        + (" (close)" if is_close(call.ev or 0, need, call.equity or 0) else "")
        for call in calls
    )
    return (
        f"{choice}: {chance.holder} has {turn} {chance.source} with one card, or {river} with "
        f"both, and you need {percent(need)}."
    )


def _each_street(by_street: Mapping[Street, PotOdds], chance: Chance) -> str:
    """Give each street's verdict, in a sentence for each price: all-in can have its own."""
    by_need: dict[float | None, dict[str, list[str]]] = {}
    for street, odds in by_street.items():
        need, have, ev = odds.adjusted_required_equity, odds.equity or 0, odds.adjusted_ev or 0
        close = ", which is close" if need is not None and is_close(ev, need, have) else ""
        streets = by_need.setdefault(need, {}).setdefault(verdict(ev).lower(), [])
        streets.append(f"{WHEN[street]} ({percent(have)}{close})")
    sentences: list[str] = []
    whose = f", with {chance.holder} {chance.source}" if chance.holder and not chance.draw else ""
    for need, choices in by_need.items():
        words = ", but ".join(f"{choice} {listed(when)}" for choice, when in choices.items())
        why = HOPELESS if need is None else f"you need {percent(need)}"
        sentences.append(f"{words.capitalize()}{'' if sentences else whose}: {why}.")
    return " ".join(sentences)


def _verdicts(by_street: Mapping[Street, PotOdds], chance: Chance) -> str:
    """Give each street's verdict in one sentence, and leave the figures to a table."""
    choices: dict[str, list[str]] = {}
    for street, odds in by_street.items():
        need, ev = odds.adjusted_required_equity, odds.adjusted_ev or 0
        close = " (close)" if need is not None and is_close(ev, need, odds.equity or 0) else ""
        choices.setdefault(verdict(ev).lower(), []).append(WHEN[street] + close)
    words = ", but ".join(f"{choice} {listed(when)}" for choice, when in choices.items())
    whose = f", with {chance.holder} {chance.source}" if chance.holder and not chance.draw else ""
    return f"{words.capitalize()}{whose}."


def _bet_in_brief(bet: Bet, chance: Chance) -> str:
    parts = [
        f"Pot {amount(bet.pot, bet.currency)} before the bet of {amount(bet.bet, bet.currency)}"
    ]
    if bet.callers:
        parts.append(count(bet.callers, "caller"))
    if bet.implied:
        parts.append(f"{amount(bet.implied, bet.currency)} implied")
    if bet.reverse_chance:
        parts.append(f"{percent(bet.reverse_chance)} of hits beaten")
    if chance.draw and not chance.holder:
        parts.append(count(chance.draw.outs, "clean out" if chance.dirty_outs else "out"))
    return ", ".join(parts) + "."


def _bet_lines(bet: Bet, odds: PotOdds, chance: Chance) -> Iterator[str]:
    pot, price, to_win, more, loss = (
        amount(each, bet.currency)
        for each in (bet.pot, bet.bet, odds.to_win, bet.implied, bet.reverse_loss)
    )
    called = f" + {count(bet.callers, 'caller')}" if bet.callers else ""
    yield f"Pot {pot} + bet {price}{called} = {to_win} to win for your {price}."
    if bet.implied:
        when = "you have the best hand" if chance.holder and not chance.draw else "you hit"
        yield f"Implied: you win {more} more when {when}."
    if bet.reverse_chance:
        beaten = percent(bet.reverse_chance)
        yield f"Reverse: {beaten} of your hits are beaten, and lose {loss} more."
    is_all_in = "flop-all-in" in (chance.street, *chance.by_street)
    if is_all_in and (bet.implied or bet.reverse_loss):
        yield "All-in there is no later betting, so nothing more is won or lost."


def _price_rows(bet: Bet, odds: PotOdds, *, in_full: bool) -> Iterator[list[str]]:
    yield ["Pot odds", f"{number(odds.odds)} : 1"]
    yield ["Bet size", f"{odds.bet_size:.0%} pot"]
    yield ["Equity needed", percent(odds.required_equity)]
    if in_full and odds.adjusted_required_equity != odds.required_equity:
        yield [" with implied" if bet.implied else " with reverse", _needed(odds)]
    if in_full and odds.ev is not None:
        yield ["EV of calling", signed(odds.adjusted_ev or 0, bet.currency)]
        if bet.looks_ahead:
            yield ["Pot EV", signed(odds.ev, bet.currency)]


def _street_table(bet: Bet, draw: Draw | None, by_street: Mapping[Street, PotOdds]) -> TextTable:
    calls = by_street.values()
    rows = chance_rows(draw, list(by_street)) if draw else [_equity_row(by_street)]
    if bet.looks_ahead:
        rows.append(_needed_row(by_street))
        rows.append(["Pot EV", *(signed(o.ev or 0) for o in calls)])
    plays = (verdict(o.adjusted_ev or 0).removeprefix("Break ").title() for o in calls)
    return _by_street(by_street, [*rows, _ev_row(bet, by_street), ["Play", *plays]])


def _by_street(streets: Iterable[Street], rows: Sequence[list[str]]) -> TextTable:
    return TextTable(["", *(LABELS[street] for street in streets)], rows)


def _equity_row(by_street: Mapping[Street, PotOdds]) -> list[str]:
    return ["Equity", *(percent(odds.equity or 0) for odds in by_street.values())]


def _needed_row(by_street: Mapping[Street, PotOdds]) -> list[str]:
    return ["Needed", *map(_needed, by_street.values())]


def _ev_row(bet: Bet, by_street: Mapping[Street, PotOdds]) -> list[str]:
    # The currency stands in the label, so that three columns fit across a phone.
    label = f"EV, {bet.currency}" if bet.currency else "EV"
    return [label, *(signed(odds.adjusted_ev or 0) for odds in by_street.values())]


def _needed(odds: PotOdds) -> str:
    need = odds.adjusted_required_equity
    return ">100%" if need is None else percent(need)
