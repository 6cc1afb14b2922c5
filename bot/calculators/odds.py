"""The price of a call, and the chance that a draw comes in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from bot.calculators.calculator import Answer, Job, calculator
from bot.calculators.cards import LIGHT, equity_cost, sampling_note
from bot.calculators.draws import (
    DRAWS_NOTE,
    STREETS_ON,
    common_draws,
    counted_outs,
    draw_lines,
    drawing_hand,
    named_draws,
    named_outs,
    outs_lines,
    outs_of,
    unseen_by,
)
from bot.calculators.prices import Bet, Chance, priced
from bot.calculators.showing import (
    AgainstText,
    BoardText,
    HandText,
    Holder,
    Showing,
    read_showing,
    refuse_both,
)
from bot.parsing.numbers import currency_in, read_share
from bot.parsing.units import read_alike
from bot.refusal import NeedsRange, Refusal
from bot.words import count
from tourney_math.cards.equity import hand_equities
from tourney_math.cards.holdings import draws, holding, outs_against
from tourney_math.next_card import is_drawing, next_card_equity
from tourney_math.odds import STREETS, Draw, Street, draw_odds

PotText = Annotated[str, "The pot before the bet: 100"]


@calculator(example={"pot": "100", "bet": "50", "outs": 9, "street": "turn"}, private=True)
def potodds(
    pot: PotText,
    bet: Annotated[str, "The bet you must call: 50"],
    outs: Annotated[int | None, "Cards that make your hand"] = None,
    street: Annotated[Street | None, "Where you are; each that fits if left out"] = None,
    equity: Annotated[str | None, "Your chance to win, in place of outs: 35%"] = None,
    dirty_outs: Annotated[int, "How many of your outs also make them a better hand"] = 0,
    callers: Annotated[int, "Other players who have called this bet"] = 0,
    implied: Annotated[str | None, "What you expect to win on later streets if you hit"] = None,
    reverse_chance: Annotated[str | None, "The chance that you hit and still lose: 10%"] = None,
    reverse_loss: Annotated[str | None, "What more you lose when you hit and are beaten"] = None,
    hand: HandText = None,
    board: BoardText = None,
    against: AgainstText = None,
) -> Answer | Job:
    """The equity a call needs, and with your cards, outs or equity whether to call or fold"""
    amounts = {"pot": pot, "bet": bet, "implied": implied, "reverse_loss": reverse_loss}
    before, price, more, loss = read_alike(amounts)
    beaten = 0 if reverse_chance is None else read_share(reverse_chance, "reverse_chance")
    if loss and reverse_chance is None:
        raise Refusal("A reverse loss needs the chance that it happens.", "reverse_chance: 10%")
    call = Bet(before, price, callers, more, beaten, loss, currency_in(*amounts.values()))
    if hand is None and board is None and against is None:
        return priced(call, _typed_chance(outs, dirty_outs, equity, street))

    if outs is not None or equity is not None:
        typed = "equity" if outs is None else "outs"
        raise refuse_both(typed, "cards", "hand, board and against work out your chances")
    cards = read_showing(hand, board, against, takes_omaha=True)
    ours, theirs = cards.hand, cards.against
    if not ours:
        raise Refusal("Give your hand too.", "hand: AhKh")
    streets = _streets(cards, street)
    if not theirs:
        if not streets:
            raise _no_opponent(ours, "Say what you are against, or give a flop or a turn.")
        answer = priced(call, _chance_of_draws(cards, streets, dirty_outs))
        # Both are guesses at the opponent's cards, and are refused beside a range.
        return answer if dirty_outs or beaten else _offering_ranges(answer, ours)
    if dirty_outs or beaten:
        typed = "dirty_outs" if dirty_outs else "reverse_chance"
        raise refuse_both(typed, "against", "their cards already show when you are beaten")
    call.odds()  # refuses a bad amount before the question waits its turn
    cost = equity_cost([ours.range, theirs.range], cards.board)
    return Job(cost, lambda: _priced_against(call, ours, theirs, cards, streets))


def _no_opponent(hand: Holder, message: str) -> Refusal:
    if hand.range.is_omaha:
        return Refusal(message, "against: random")
    return NeedsRange(message, "against: QQ+, AK", option="against")


def _offering_ranges(answer: Answer, hand: Holder) -> Answer:
    return answer if hand.range.is_omaha else replace(answer, needs_range="against")


def _typed_chance(
    outs: int | None, dirty_outs: int, equity: str | None, street: Street | None
) -> Chance:
    if outs is None:
        if dirty_outs:
            raise Refusal("Dirty outs need outs too, such as 9 outs with 2 dirty.")
        share = None if equity is None else read_share(equity, "equity")
        return Chance(equity=share, street=street)
    if equity is not None:
        raise Refusal("Give outs or equity, not both.")
    return _chance_of_outs(draw_odds(outs, dirty_outs), dirty_outs, [street] if street else STREETS)


def _chance_of_outs(draw: Draw, dirty_outs: int, streets: Sequence[Street]) -> Chance:
    return Chance({each: draw.equity(each) for each in streets}, draw=draw, dirty_outs=dirty_outs)


def _streets(cards: Showing, street: Street | None) -> Sequence[Street]:
    """List the calls to price: none by name before the flop and on the river."""
    fitting = STREETS_ON.get(len(cards.board), ())
    if street and street not in fitting:
        board = f"a board of {len(cards.board)} cards" if cards.board else "a hand with no board"
        raise Refusal(f"The street {street} does not fit {board}. Leave street out.")
    return [street] if street else fitting


def _chance_of_draws(cards: Showing, streets: Sequence[Street], dirty_outs: int) -> Chance:
    hand = drawing_hand(cards)
    found = draws(hand.range.cards, cards.board)
    # Outs alone would tell a made hand, which may well be ahead already, to fold.
    if not is_drawing(hand.range.cards, cards.board):
        raise _no_opponent(
            hand,
            f"{hand.name} has {holding(hand.range.cards, cards.board)}, so outs cannot price "
            "this call. Say what you are against.",
        )
    outs = len(outs_of(found))
    return replace(
        _chance_of_outs(draw_odds(outs, dirty_outs, unseen=unseen_by(hand)), dirty_outs, streets),
        holder=hand.name,
        source=f"from {count(outs - dirty_outs, 'out')}",
        lines=[*cards.lines(), *draw_lines(found)],
        brief_lines=cards.in_brief(),
        assumed=[DRAWS_NOTE],
    )


def _priced_against(
    call: Bet, hand: Holder, against: Holder, cards: Showing, streets: Sequence[Street]
) -> Answer:
    """Price a call by the hand's share of the pot after the cards that the call buys."""
    result = hand_equities([hand.typed, against.typed], cards.board_text)
    at_showdown, assumed = result.equities[0], sampling_note(result)
    by_street = dict.fromkeys(streets, at_showdown)
    lines, notes = cards.lines(), ["A tie counts as half the pot."]
    if streets and hand.range.cards:
        lines += outs_lines(outs_against(hand.range.cards, [against.range], cards.board))
    if "flop" in streets:
        on_the_turn = next_card_equity(hand.typed, against.typed, cards.board_text)
        if on_the_turn <= at_showdown:
            by_street["flop"] = on_the_turn
            notes.append("Flop is how often you have the best hand after the turn card.")
        else:  # a lead on the turn wins nothing yet
            notes.append("Here Flop is your share at showdown, as the river can take your lead.")
    if not cards.board:
        assumed.append("This takes the call to be all-in.")
    if call.callers:
        assumed.append("The callers' chips count, but not their cards: your real equity is lower.")
    if call.implied and not streets:
        assumed.append("Implied winnings are left out: no betting follows this call.")
        call = replace(call, implied=0)
    chance = Chance(
        by_street=by_street,
        equity=None if streets else at_showdown,
        holder=hand.name,
        source=f"against {against.as_opponent}",
        lines=lines,
        brief_lines=cards.in_brief(),
        assumed=assumed,
        notes=notes,
    )
    return priced(call, chance)


@calculator(example={"outs": 9}, private=True)
def outs(
    outs: Annotated[int | None, "Cards that make your hand; the common draws if left out"] = None,
    hand: Annotated[str | None, "Your two cards, or four for Omaha, in place of outs: AhKh"] = None,
    board: Annotated[str | None, "The flop or turn: Qh 7h 2c"] = None,
    against: AgainstText = None,
) -> Answer | Job:
    """Your outs and draws, and the chance that they come in"""
    if hand is None and board is None and against is None:
        return common_draws() if outs is None else counted_outs(outs)
    if outs is not None:
        raise refuse_both("outs", "cards", "hand, board and against count your outs")
    cards = read_showing(hand, board, against, takes_omaha=True)
    ours, theirs = drawing_hand(cards), cards.against
    if not theirs:
        return Job(LIGHT, lambda: _offering_ranges(named_draws(ours, cards), ours))
    cost = equity_cost([ours.range, theirs.range], cards.board)
    return Job(cost, lambda: named_outs(ours, theirs, cards))
