"""Cards as people type them: `AhTh`, `ah 10h`, `A♥️ 10♥️`, `[Ah Th]`."""

import re

from tourney_math.cards.deck import RANKS, SUITS, card_names
from tourney_math.errors import InvalidInput

MAX_TEXT = 6_000
CARD = "[2-9tjqka][cdhs]"

_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤–—", "cdhscdhs--", "\ufe0e\ufe0f\u200b")
_EMOJI = {":clubs:": "♣", ":diamonds:": "♦", ":hearts:": "♥", ":spades:": "♠"}
_RANK, _SYMBOL = "(?:10|[2-9tjqka])", "[♣♦♥♠♧♢♡♤]"
# AK♠ is two spades. Left as it is, it would become AKs, which is any suit.
_TWO_OF_A_SUIT = re.compile(rf"(?<![0-9a-z])({_RANK})({_RANK})({_SYMBOL})(?![0-9a-z])")
# The 10 in a percentage or a weight is no card.
_TEN = re.compile(r"(?P<number>[0-9]?\.[0-9]++|: ?10+(?=,|$))|10(?![0-9.]*+ ?%)")


def plain_cards(text: str) -> str:
    """Return the text in lower case, with letters for suits, T for ten and no brackets."""
    if len(text) > MAX_TEXT:
        raise InvalidInput(f"That is too long for cards. The limit is {MAX_TEXT:,} characters.")
    text = re.sub("|".join(_EMOJI), lambda name: _EMOJI[name[0]], text.lower())
    text = re.sub(f"(?<=[0-9tjqka]) (?={_SYMBOL})", "", text)
    text = _TWO_OF_A_SUIT.sub(r"\1\3\2\3", text).translate(_SYMBOLS)
    text = re.sub(r"""[\[\](){}"“”`]""", " ", text)
    return _TEN.sub(lambda found: found["number"] or "t", text)


def card_of(name: str) -> int:
    """Return the card that two letters of `plain_cards` name."""
    return 13 * SUITS.index(name[1]) + RANKS.index(name[0].upper())


def read_cards(text: str, what: str) -> list[int]:
    """Read any number of different cards, in their order. `what` names them in a refusal.

    >>> card_names(read_cards("q♥ 10h, 2C", "the board"))
    'QhTh2c'
    """
    cards: list[int] = []
    for word in re.findall(r"[^\s,;/|-]+", plain_cards(text)):
        if not re.fullmatch(f"(?:{CARD})+", word):
            raise InvalidInput(
                f"“{as_typed(word, text)}” in {what} is not cards. Give each a rank and a suit "
                "(c, d, h or s), such as Qh 7h 2c."
            )
        for card in map(card_of, re.findall(CARD, word)):
            if card in cards:
                raise InvalidInput(f"{card_names([card])} is in {what} twice.")
            cards.append(card)
    return cards


def read_board(text: str) -> list[int]:
    """Read a flop, a turn or a river, or nothing."""
    cards = read_cards(re.sub(r"(?i)\b(?:board|flop|turn|river)\b:?", " ", text), "the board")
    if len(cards) not in (0, 3, 4, 5):
        raise InvalidInput(f"A board has 3, 4 or 5 cards, not {len(cards)}.")
    return cards


def as_typed(piece: str, text: str) -> str:
    """Return a piece of `plain_cards(text)` in the case that it was typed in, cut if it is long."""
    found = re.search(re.escape(piece[:40]).replace("t", "(?:t|10)"), text, re.IGNORECASE)
    return found[0] if found else piece[:40]
