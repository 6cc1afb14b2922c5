"""What the calculators that take cards share: the price of a question, and cards in words."""

import re
from collections.abc import Iterable, Sequence

from bot.parsing.numbers import amount_in, plain
from bot.refusal import Refusal
from bot.words import count, number, percent, quoted, shortened
from tourney_math.cards.deck import RANKS
from tourney_math.cards.equity import Equities
from tourney_math.cards.ranges import WHOLE, Range, read_range
from tourney_math.errors import InvalidInput
from tourney_math.icm import icm_cost

# The variation selector asks for each suit as text. Bare, Discord swaps it for an emoji.
SUIT_SIGNS = [sign + "\ufe0e" for sign in "♣♦♥♠"]
# Priced as ICM fields, for each lane of `workers`. Importing that would slow the terminal's start.
LIGHT, HEAVY = icm_cost(9, 3), icm_cost(100, 15)
LONGEST_RANGE = 300
OMAHA_NOTE = "Omaha: exactly two hole cards play."


def equity_cost(ranges: Sequence[Range], board: Sequence[int] = (), dead: int = 0) -> float:
    """Price an equity question for a `Job`, from what `read_spot` returns."""
    if all(each.combinations == 1 for each in ranges):
        return LIGHT
    if ranges[0].is_omaha:
        return HEAVY
    is_quick = len(board) > 3 or not (board or dead)  # few run-outs, or a table to look in
    return LIGHT if len(ranges) == 2 and is_quick else HEAVY


def cards_text(cards: Iterable[int], between: str = " ") -> str:
    """Write cards for people: `A♥ K♥`. The readers take them back as they are."""
    return between.join(RANKS[card % 13] + SUIT_SIGNS[card // 13] for card in cards)


def outs_text(cards: Iterable[int]) -> str:
    """Write many cards briefly, with each rank once: `A♠♦, 9♥`."""
    suits: dict[int, str] = {}
    for card in sorted(cards, key=lambda card: (card % 13, card), reverse=True):
        suits[card % 13] = suits.get(card % 13, "") + SUIT_SIGNS[card // 13]
    return ", ".join(RANKS[rank] + signs for rank, signs in suits.items())


def hand_text(hand: Range, most: int = 24) -> str:
    """Write a named hand as cards, or a range in at most that many characters of notation."""
    return cards_text(hand.cards, "") if hand.cards else shortened(hand.text, most)


def combinations_text(hand: Range) -> str:
    by_weight = f" ({number(int(hand.weighed().sum()) / WHOLE)} by weight)" if hand.weights else ""
    return count(hand.combinations, "combination") + by_weight


def has_top_share(typed: str) -> bool:
    """Tell a range with the best hands, as in `15%`, from one with a weight, as in `JJ:25%`."""
    return "%" in re.sub(r":[\s\d.]+%", "", typed)


def short_notation(typed: str, read: Range) -> str:
    """Write a range as it was typed or as it was read, whichever is shorter."""
    text = typed if has_top_share(typed) else min(read.text, typed, key=len)
    return re.sub(r"(?i)\b[2-9tjqka]{2}", lambda ranks: ranks[0].upper(), text)  # a phone's "Ak"


def sampling_note(result: Equities) -> list[str]:
    """Say how far off sampled equities may be. Exact ones need no note."""
    return [] if result.exact else [f"Sampled, with a standard error of {result.std_error:.2%}."]


def range_line(typed: str, read: Range, read_as: str = " is read as") -> str:
    """Say how a range was read, and how many combinations the known cards leave of it."""
    if read.cards:
        return f"{hand_text(read)}: 1 combination."
    if read.is_omaha:
        return f"{read.text}: {combinations_text(read)}."
    typed = " ".join(typed.split())
    notation = shortened(read.text, LONGEST_RANGE)
    if typed.replace(" ", "").lower() != read.text.replace(" ", "").lower():
        notation = f"{shortened(typed, 40)}{read_as} {notation}"
    whole, left = read_range(typed), combinations_text(read)
    in_all, share = whole.combinations, f"{percent(whole.share)} of all hands"
    if read.combinations == in_all:
        return f"{notation}: {left}, {share}."
    return f"{notation}: {left} left beside the known cards, out of {in_all:,} ({share})."


def refuse_a_range_as_villain(text: str) -> None:
    """Point to `against` if cards were typed where the villain's stack goes."""
    amount = amount_in(plain(text))
    if amount and amount.unit != "%":
        return
    try:
        read_range(text)
    except InvalidInput:
        return
    raise Refusal(
        f"{quoted(text)} is a hand or range, which goes in against. Give their stack in villain.",
        f"villain: 5k against: {shortened(text.strip(), 50)}",
    )


def chance_text(share: float) -> str:
    """Write a share so that only what is impossible is 0%, and only what is certain 100%."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 - 1e-12 else percent(share)
