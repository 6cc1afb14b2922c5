"""Hands as they are said at a table, and cards that were typed into the wrong option."""

import re

from bot.parsing.tokens import QUOTED
from bot.refusal import Refusal
from bot.words import quoted
from tourney_math.cards.deck import RANKS
from tourney_math.cards.notation import CARD, MAX_TEXT, plain_cards

VERSUS = r"(?<![^\s,;])(?:versus|against|vs?\.?)(?![^\s,;])"

_PAIR_WORDS = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces"
_PAIRS = dict(zip(_PAIR_WORDS.split(), RANKS, strict=True)) | {"deuces": "2"}
_ANY_PAIR = "|".join(_PAIRS)
_CARD_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_CARDS = dict(zip(_CARD_WORDS.split(), RANKS, strict=True)) | {"deuce": "2"}
_ANY_CARD = "|".join(_CARDS)
_RANK = "(?:[2-9tjqka]|10)"
_PAIR_OF = "(?:pocket |(?:a )?pair of )"
# Words count as a hand only where one ends, so that in `Kings AK` they are still a name.
_HAND_ENDS = rf"(?= ?(?:$|[,;+\r\n]|{VERSUS}|(?:suited|off|offsuit|{_ANY_PAIR})\b))"
_SPOKEN = re.compile(
    rf"{QUOTED}"
    rf"|\b{_PAIR_OF}?(?P<pair>{_ANY_PAIR}){_HAND_ENDS}"
    rf"|\b{_PAIR_OF}(?P<paired>{_RANK})['’]?s{_HAND_ENDS}"
    rf"|\b(?P<words>(?:{_ANY_CARD})[ -](?:{_ANY_CARD}|[2-9]|10)){_HAND_ENDS}"
    rf"|(?<![^\s,;:])(?P<dashed>{_RANK}-{_RANK})(?=[so]?{_HAND_ENDS})"
    rf"|\b(?:pocket )?(?P<plural>{_RANK})(?P=plural)['’]s{_HAND_ENDS}"
    rf"|(?<![^\s,;:])(?P<apart>{_RANK}(?: {_RANK}){{1,8}}){_HAND_ENDS}",
    re.IGNORECASE,
)
_BOARD_CARDS = rf"(?:{CARD}[ ,]*){{3,5}}$"
_CALLED_A_BOARD = re.compile(rf"\b(?:on|board|flop)\b ?[:=]? *{_BOARD_CARDS}")
_BOARD = re.compile(
    rf"{_CALLED_A_BOARD.pattern}|(?<={CARD}{CARD}) {_BOARD_CARDS}|\b(?:{CARD}){{3,5}}$"
)
# After hands that are written joined, or in one pair of brackets, single cards are a board.
_SPACED_BOARD = re.compile(
    rf"(?<={CARD}{CARD})[ ,]+{CARD}(?:(?: +{CARD}){{2,4}}|(?: *, *{CARD}){{2,4}})$"
)
_A_HAND = re.compile(rf"\b(?:(?:{CARD})+|[2-9tjqka][2-9tjqkax][so]?|random|two|pairs?)\b|%")
_BRACKETS = re.compile(r"[\[(]([^\[\]()]{6,40})[\])]$")


def in_notation(text: str) -> str:
    """Rewrite spoken hands, and drop the full stop that a phone adds.

    >>> in_notation("Al pocket aces vs Bea K 10 suited vs 99's.")
    'Al AA vs Bea KT suited vs 99'
    """
    if len(text) > MAX_TEXT:
        return text  # for the reader to refuse
    return _SPOKEN.sub(_written, text.strip().removesuffix("."))


def _written(found: re.Match[str]) -> str:
    if found["pair"]:
        return 2 * _PAIRS.get(found["pair"].lower(), "") or found[0]
    if rank := found["plural"] or found["paired"]:
        return 2 * _rank(rank)
    if both := found["words"] or found["dashed"]:
        return "".join(sorted(map(_rank, re.split("[ -]", both)), key=RANKS.find, reverse=True))
    ranks = [_rank(word) for word in (found["apart"] or "").split()]
    # With the low card first, it is more likely the number in `Player 2 K`.
    if len(ranks) == 2 and RANKS.find(ranks[0]) >= RANKS.find(ranks[1]):
        return "".join(ranks)
    return found[0]


def _rank(word: str) -> str:
    return _CARDS.get(word.lower(), word.upper().replace("10", "T"))


def ends_in_a_board(text: str) -> bool:
    """Tell whether text that is not a hand ends in three to five cards."""
    return bool(_BOARD.search(plain_cards(text).strip()))


def refuse_a_board(text: str, option: str) -> None:
    """Refuse text that ends in a board. Call it only on text that is not a hand."""
    if not (found := _BOARD.search(plain_cards(text).strip())):
        return
    cards = [card.capitalize() for card in re.findall(CARD, found[0])]
    if len(cards) == 4 and not found.start():
        return  # as likely two hands, or one of Omaha
    raise _board_refusal(cards, option)


def refuse_a_board_set_apart(text: str, option: str) -> None:
    """Refuse text whose last cards could pass for hands, but are written as a board is."""
    bracketed = _BRACKETS.search(text.strip())
    inside = plain_cards(bracketed[1]) if bracketed and bracketed.start() else ""
    if bracketed and len(re.findall(CARD, inside)) == 4:
        before = re.split(rf"{VERSUS}|[;\n]", plain_cards(text.strip()[: bracketed.start()]))[-1]
        inside = inside if _A_HAND.search(before) else ""  # after a name or vs, they are Omaha
    plain = plain_cards(text).strip()
    board = _CALLED_A_BOARD.search(plain) or _SPACED_BOARD.search(plain)
    board = board or re.fullmatch(rf"{CARD}(?:[ ,]+{CARD}){{2,4}}", inside.strip())
    if board:
        raise _board_refusal([card.capitalize() for card in re.findall(CARD, board[0])], option)


def _board_refusal(cards: list[str], option: str) -> Refusal:
    board = " ".join(cards)
    return Refusal(
        f"{quoted(board)} in {option} looks like the board, which has its own option. "
        "A hand is two cards for hold'em, or four for Omaha.",
        f"board: {board}",
    )
