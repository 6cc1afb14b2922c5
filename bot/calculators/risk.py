"""What ICM adds to the equity that calling an all-in needs."""

from dataclasses import asdict, dataclass, replace
from typing import Annotated

from bot.calculators.calculator import Answer, Job, calculator
from bot.calculators.calling import Call, Calls, call_with, calls_against
from bot.calculators.cards import equity_cost, refuse_a_range_as_villain
from bot.calculators.field import (
    MODEL_NOTE,
    PrizesText,
    given,
    given_prizes,
    prize_lines,
    refuse_a_head_count,
    some_of,
)
from bot.calculators.posting import Position, after_posting
from bot.calculators.showing import (
    AgainstText,
    BoardText,
    HandText,
    Showing,
    read_showing,
    refuse_both,
)
from bot.calculators.wording import advice, signed
from bot.parsing.left_out import LeftOut
from bot.parsing.levels import read_blinds
from bot.parsing.lists import Prizes, read_prizes, read_stacks
from bot.parsing.numbers import currency_in, read_amount, read_money, read_share
from bot.parsing.units import is_in_big_blinds, read_alike
from bot.refusal import NeedsRange, Refusal
from bot.reports.report import Block, Report, TextTable
from bot.words import count, number, percent
from tourney_math.blinds import Level
from tourney_math.cards.deck import CLASS_OF_HAND
from tourney_math.cards.ranges import read_range
from tourney_math.icm import icm_cost
from tourney_math.risk import AllIn, Showdown, all_in_showdown

PREMIUM, CALL_EV = "Risk premium", "EV of calling"
TERMS_NOTE = (
    "Risk premium is the equity needed beyond the chip break-even. "
    "Bubble factor is what losing costs over what winning gains."
)


@dataclass(frozen=True)
class Stakes:
    """The stacks and the money of an all-in. `bounty` is in the prizes' unit."""

    you: float
    villain: float
    others: list[float]
    dead_money: float
    prizes: Prizes
    bounty: float
    currency: str
    position: Position | None = None  # if the blinds were posted from the stacks

    @property
    def players(self) -> int:
        return 2 + sum(1 for chips in self.others if chips)

    @property
    def unit(self) -> str:
        return "%" if self.prizes.percent else ""

    def worth(self, value: float) -> str:
        return f"{self.currency}{value:,.2f}{self.unit}"

    def showdown(self) -> Showdown:
        return all_in_showdown(
            self.you,
            self.villain,
            [cents / 100 for cents in self.prizes.cents],
            others=self.others,
            dead_money=self.dead_money,
            bounty=self.bounty,
        )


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
    hand: HandText = None,
    against: AgainstText = None,
    bounty: Annotated[
        str | None, "What knocking them out pays: 20; with a running night's prizes, its bounty"
    ] = None,
    board: BoardText = None,
    position: Annotated[Position | None, "Yours in this hand; big-blind if left out"] = None,
    blinds: Annotated[
        str | None, "Blinds yet to come out of the stacks: 100/200 bba; for counts, the clock's"
    ] = None,
    *,
    left_out: LeftOut,
) -> Job:
    """The equity you need to call an all-in for prize money, and the hands that have it"""
    you = given(you, "your stack", "you: 3k")
    villain = given(villain, "the villain's stack", "villain: 5k")
    refuse_a_range_as_villain(villain)
    refuse_a_head_count(others)
    stacks = [] if others is None else read_stacks(others, fewest=1, left_out=left_out)
    units = {"others": any(stack.in_big_blinds for stack in stacks)} if stacks else {}
    typed = {"you": you, "villain": villain, "dead_money": dead_money}
    yours, theirs, dead = read_alike(typed, also=units)
    ladder = read_prizes(given_prizes(prizes), left_out=left_out)
    stakes = Stakes(
        you=yours,
        villain=theirs,
        others=[stack.chips for stack in stacks],
        dead_money=dead,
        prizes=ladder,
        bounty=0 if bounty is None else _read_bounty(bounty, ladder),
        currency="" if ladder.percent else currency_in(prizes, bounty),
    )
    if blinds is not None:
        if dead_money is not None:
            raise refuse_both("blinds", "dead_money", "the blinds are the dead money")
        in_big_blinds = is_in_big_blinds(you, "you")
        level = read_blinds(blinds, left_out=left_out)
        stakes = _posted(stakes, level, position or "big-blind", level.big if in_big_blinds else 1)
    elif position is not None:
        raise Refusal(
            "For position, give the blinds and no dead_money, with the stacks before posting.",
            "blinds: 100/200 bba",
        )
    if equity is not None and (against is not None or hand is not None):
        option = "hand" if against is None else "against"
        raise refuse_both("equity", option, "the cards work out your equity")
    if against is None and (hand is not None or board is not None):
        raise NeedsRange(
            "Say what they go all-in with, too.", "against: 22+, A2s+, ATo+", option="against"
        )
    chance = None if equity is None else read_share(equity, "equity")
    cards = read_showing(hand, board, against)

    cost: float = 4 * icm_cost(stakes.players, len(ladder.cents))  # fold, win, tie and lose
    if cards.against:
        cost += equity_cost([cards.against.range, read_range("random")], cards.board)
    return Job(cost, lambda: _answer(stakes, cards, chance))


def _posted(stakes: Stakes, level: Level, position: Position, unit: int) -> Stakes:
    """Move the blinds and antes to the pot. `unit` is the chips that 1 in a stack stands for."""
    stacks = [stakes.you, stakes.villain, *filter(None, stakes.others)]
    (you, villain, *others), pot = after_posting([s * unit for s in stacks], level, position)
    return replace(
        stakes, you=you, villain=villain, others=others, dead_money=pot, position=position
    )


def _read_bounty(text: str, prizes: Prizes) -> float:
    """Read a bounty, which must be in the same unit as the prizes."""
    typed = read_amount(text, "bounty")
    if typed.value and (typed.unit == "%") != prizes.percent:
        raise Refusal(
            "Give the prizes and the bounty both as money, or both as percentages of the pool.",
            "prizes: 500 300 200 bounty: 50",
        )
    return float(typed.value) if typed.unit == "%" else read_money(text, "bounty") / 100


def _answer(stakes: Stakes, cards: Showing, equity: float | None) -> Answer:
    showdown = stakes.showdown()
    spot = showdown.spot
    calls = calls_against(cards.against, cards, showdown) if cards.against else None
    call, ev = None, None if equity is None else spot.call_ev(equity)
    if cards.hand and cards.against:
        call = call_with(cards.hand, cards.against, cards, showdown)
        equity, ev = call.equity, call.ev

    needs = _needs(spot)
    if ev is not None:
        needs.append([CALL_EV, signed(ev, stakes.currency) + stakes.unit])
    lead = _lead(spot, equity, cards, call, calls)
    blocks: list[Block] = [
        *(calls.blocks() if calls else []),
        TextTable([], needs),
        _outcomes(stakes, showdown, with_tie=calls is not None),
        *cards.lines(),
        *_stakes_lines(stakes),
    ]
    doubts = []
    if dropped := len(stakes.prizes.cents[stakes.players :]):
        lead += f" That counts only {stakes.players} of your {len(stakes.prizes.cents)} prizes."
        lowest = "prize" if dropped == 1 else count(dropped, "prize")
        doubts.append(
            f"With {stakes.players} players in, I left out the lowest {lowest} "
            "as already paid. If more are still in, give their stacks in others.",
        )
    notes = [TERMS_NOTE, MODEL_NOTE]
    if stakes.dead_money and spot.bubble_factor is not None:
        in_chips = spot.chip_break_even / (1 - spot.chip_break_even)
        blocks.insert(
            blocks.index(TextTable([], needs)) + 1,
            f"With this dead money, no pressure would be a factor of {in_chips:.2f}, not 1.",
        )
    if calls and cards.board:
        notes.insert(0, "Each hand in the grid is an average over its suits.")
    if call and len({CLASS_OF_HAND[each] for each in call.hand.range.hands}) > 1:
        doubts.append(f"That is {call.hand.name} on average. Some of its hands may differ.")
    picture = calls.picture(cards.hand) if calls else None
    report = Report("Calling an all-in", lead, [*doubts, *blocks], notes, picture=picture)
    beyond_the_lead = [row for row in needs if row[0] in (PREMIUM, CALL_EV)]
    table = [TextTable([], beyond_the_lead)] if beyond_the_lead and not picture else []
    assumed = [_assumed(stakes), *_uncounted_bounty(stakes)]
    brief = replace(report, blocks=[*doubts, *table, *assumed], notes=[])
    figures = {**asdict(spot), "tie": showdown.prizes.tie, "equity": equity, "ev": ev}
    figures |= calls.figures() if calls else {}
    needs_range = "against" if calls is None and equity is None else ""
    return Answer(report, figures, brief=brief, needs_range=needs_range)


def _lead(
    spot: AllIn, equity: float | None, cards: Showing, call: Call | None, calls: Calls | None
) -> str:
    need = spot.icm_break_even
    if need is None:
        return "Nothing can be gained or lost: your prize is the same whatever happens."
    if spot.bubble_factor is None:
        return "Fold: winning gains you nothing, and losing costs you."
    if call:
        return call.lead(need)
    if calls and cards.against:
        return f"{calls.lead(cards.against)} You need {percent(need)} equity."
    if equity is None:
        chips = percent(spot.chip_break_even)
        return f"You need {percent(need)} equity to call, against {chips} in chips."
    return advice(spot.call_ev(equity), need, equity)


def _outcomes(stakes: Stakes, showdown: Showdown, *, with_tie: bool) -> TextTable:
    chips, prizes = showdown.chips, showdown.prizes
    outcomes = [("Fold", chips.fold, prizes.fold), ("Call, win", chips.win, prizes.win)]
    if with_tie:
        outcomes.append(("Call, tie", chips.tie, prizes.tie))
    outcomes.append(("Call, lose", chips.lose, prizes.lose))
    rows = [[name, number(stack), stakes.worth(value)] for name, stack, value in outcomes]
    return TextTable(["If you", "Chips", "ICM"], rows)


def _assumed(stakes: Stakes) -> str:
    """Say in a few words what call was weighed."""
    risked = min(stakes.you, stakes.villain)
    call = f"{number(risked)} to win {number(risked + stakes.dead_money)}"
    if stakes.bounty and stakes.you >= stakes.villain:
        call += f" and a {stakes.worth(stakes.bounty)} bounty"
    if stakes.position is None:
        blinds = "" if stakes.dead_money else ", no blinds"
        return f"Calling {call}; {count(stakes.players, 'player')}{blinds}."
    seat = "Outside the blinds" if stakes.position == "other" else f"In the {stakes.position}"
    return f"{seat.replace('-', ' ')}, after posting: {call}."


def _uncounted_bounty(stakes: Stakes) -> list[str]:
    if not stakes.bounty or stakes.you >= stakes.villain:
        return []
    bounty = stakes.worth(stakes.bounty)
    return [f"The bounty of {bounty} does not count: you cannot knock out a bigger stack."]


def _stakes_lines(stakes: Stakes) -> list[str]:
    """Say how the stacks, the prizes and the bounty were read."""
    others = some_of([number(chips) for chips in stakes.others])
    in_play = replace(stakes.prizes, cents=stakes.prizes.cents[: stakes.players])
    lines = [
        f"You {number(stakes.you)}, villain {number(stakes.villain)}, "
        f"{f'others {others}' if others else 'nobody else'}; "
        f"dead money {number(stakes.dead_money)}.",
        *prize_lines(in_play, stakes.players),
    ]
    if stakes.position:
        lines[:0] = [
            _assumed(stakes),
            "The biggest other stacks post the other blinds, and fold. "
            "As much of the all-in as you have met counts as dead money.",
        ]
    bounty = stakes.worth(stakes.bounty)
    if stakes.bounty and stakes.you >= stakes.villain:
        lines.append(f"A win includes their bounty of {bounty}. Later bounties are not counted.")
    return lines + _uncounted_bounty(stakes)


def _needs(spot: AllIn) -> list[list[str]]:
    rows = [["Chip break-even", percent(spot.chip_break_even)]]
    if spot.icm_break_even is not None and spot.risk_premium is not None:
        rows.append(["ICM break-even", percent(spot.icm_break_even)])
        rows.append([PREMIUM, f"{spot.risk_premium:+z.1%}"])
    if spot.bubble_factor is not None:
        rows.append(["Bubble factor", f"{spot.bubble_factor:,.2f}"])
    return rows
