"""The players in a hand, each with cards or a range and perhaps a name: `Al AhKh vs Bea QQ+`."""

import re
from dataclasses import dataclass
from itertools import pairwise

from bot.parsing.left_out import LeftOut
from bot.parsing.table_talk import (
    VERSUS,
    ends_in_a_board,
    in_notation,
    refuse_a_board,
    refuse_a_board_set_apart,
)
from bot.parsing.text import clean_name
from bot.parsing.tokens import QUOTED, unquoted
from bot.refusal import Refusal
from bot.words import quoted
from tourney_math.cards.equity import MAX_PLAYERS
from tourney_math.cards.notation import CARD, MAX_TEXT, plain_cards
from tourney_math.cards.ranges import Range, read_either, read_range
from tourney_math.errors import InvalidInput

EXAMPLE = "hands: Al AhKh vs Bea QQ+, AK"
MOST_NAME_WORDS = 4
MAX_HAND = 2_000  # characters; all 169 classes, listed one by one, take about 830

_RANK = "[2-9tjqka]"
_DIVIDER = re.compile(rf"{QUOTED}|(?P<word>{VERSUS})|(?P<end>[;\r\n])", re.IGNORECASE)
_LABELLED = re.compile(
    rf"(?P<name>{QUOTED}|[^:=]+(?=[:=](?!(?:club|diamond|heart|spade)s:)))"
    r"(?: ?[:=]| [-–—] | has | with )? ?(?P<hand>.+)"
)
# With a space after the colon, as in `JJ: 25%`, it is a name and a range.
_WEIGHT = re.compile(r":(?: ?[01]?\.[0-9]+|[0-9.]+ ?%|(?!([2-9])\1)[0-9]+)(?![^\s,])")
# Initials that are hands too. Nobody writes a hand with its low card first, as in TJ.
_INITIALS = re.compile(r"(?P<name>aj|jj|kj|jt|kt|(?P<low_first>tj|jk|tk|tao)) (?=[\w\[(])", re.I)
_MISTYPED = re.compile(rf"{_RANK}{{2}}[soxcdh]?(?:-.*)?|(?:{CARD})+(?:{_RANK}.?)?|{_RANK}x.?")
# These would change the hand that follows them, so they must not pass for a name.
_RANGE_WORDS = set(
    "any all top bottom worst best no not except but without or and suited off offsuit pocket "
    "pair pairs over under above below on board flop turn river dead".split()
)
_GOES_ON = re.compile(r"[+%♣♦♥♠♧♢♡♤)\]–-]|(?:suited|off|offsuit|off-suit|suit|cards),?$", re.I)


@dataclass(frozen=True)
class Player:
    """One player's hand or range as it was typed, and their name if it was given."""

    name: str | None
    hand: str


def read_players(text: str, *, left_out: LeftOut | None = None) -> list[Player]:
    """Read 2 to 9 players. What could be read in two ways is refused."""
    if len(text) > MAX_TEXT:
        raise Refusal(f"The text for hands is too long. The limit is {MAX_TEXT:,} characters.")
    if re.fullmatch(QUOTED, text.strip()):
        text = text.strip()[1:-1]
    refuse_a_board_set_apart(text, "hands")
    pieces = _divided(in_notation(text))
    if len(pieces) == 1:
        pieces = _undivided(pieces[0])
    if len(pieces) > MAX_PLAYERS:
        raise Refusal(f"That is {len(pieces)} players. The limit is {MAX_PLAYERS}.", EXAMPLE)
    players = _with_initials([_player(piece) for piece in pieces], left_out or LeftOut())
    if len(players) < 2:
        found = f", and {quoted(text)} is one" if players else ""
        raise Refusal(f"I need at least two players{found}. Put vs between them.", EXAMPLE)
    names = [player.name for player in players if player.name]
    for at, name in enumerate(names):
        if name.casefold() in map(str.casefold, names[:at]):
            raise Refusal(
                f"{quoted(name)} is there twice. Give each player their own name.", EXAMPLE
            )
    return players


def read_hand(text: str, option: str) -> str:
    """Return the one hand or range in an option, without a label such as `Bea:`."""
    _check_length(text)
    if _range_in(text):
        refuse_a_board_set_apart(text, option)
        return text
    pieces = _divided(in_notation(text))
    if len(pieces) > 1:
        raise Refusal(
            f"{quoted(text)} in {option} is more than one player. Give yours in hand and one "
            "opponent's in against. For more players, use /equity.",
            "hand: AhKh against: QQ+, AK",
        )
    if not pieces:
        return text
    player = _player(pieces[0], option)
    # The reply shows no name, so a word such as the one in `tight 15%` would be lost unseen.
    return pieces[0] if player.name and not _labelled(pieces[0]) else player.hand


def read_preflop_hand(text: str) -> str:
    """Return the hand of a question that has no option for an opponent's cards or a board."""
    _check_length(text)
    if not _range_in(text) and (len(_divided(in_notation(text))) > 1 or ends_in_a_board(text)):
        raise Refusal(
            f"{quoted(text)} is more than one hand. Give only your own two cards. To set them "
            "against another hand, or on a board, use /equity.",
            "hand: AKs",
        )
    hand = read_hand(text, "hand")
    read_range(hand)  # which refuses Omaha
    return hand


def _check_length(hand: str) -> None:
    if len(hand) > MAX_HAND:
        raise Refusal(
            f"{quoted(hand)} is too long for one hand or range. The limit is {MAX_HAND:,} "
            "characters. Write runs of hands as QQ+ or A5s-A2s."
        )


def _divided(text: str) -> list[str]:
    """Split at each vs, semicolon and line end that is not in a quoted name."""
    sides: list[list[str]] = [[]]
    start = 0
    for found in _DIVIDER.finditer(text + "\n"):
        if found.lastgroup:
            if piece := " ".join(text[start : found.start()].split()).strip(", "):
                _check_length(piece)
                sides[-1].append(piece)
            if found["word"]:
                sides.append([])
            start = found.end()
    if len(sides) > 1 and not all(sides):
        raise Refusal("There must be a hand on each side of every vs.", EXAMPLE)
    return [piece for side in sides for piece in side]


def _undivided(text: str) -> list[str]:
    """Split text that has no divider: before each name, or else after each hand."""
    if re.fullmatch(f"(?:{CARD}{CARD})+", cards := plain_cards(text)):
        return [read_range(hand).text for hand in re.findall("....", cards)]
    units = _units(text)
    is_hand = [_range_in(unit) is not None for unit in units]
    unclear = Refusal(
        f"I can't tell where each player starts in {quoted(text)}. Put vs between them.", EXAMPLE
    )
    if all(is_hand):
        is_named = [_is_named(unit) for unit in units]
        after_initials = [
            named and _INITIALS.match(f"{before} x")
            for before, named in zip(units, is_named[1:], strict=False)
        ]
        if ("," in text and not all(is_named)) or (len(units) > 2 and any(after_initials)):
            raise unclear
        return [unit.strip(",") for unit in units]
    pieces = [units[0]]
    for (before, was_hand), (unit, hand) in pairwise(zip(units, is_hand, strict=True)):
        if was_hand and hand and not before.endswith(","):
            _refuse_a_mistyped_hand(units, is_hand)
            raise unclear
        if was_hand and not hand:
            pieces.append(unit)
        else:
            pieces[-1] += f" {unit}"
    return [piece.strip(",") for piece in pieces]


def _refuse_a_mistyped_hand(units: list[str], is_hand: list[bool]) -> None:
    for unit, hand in zip(units, is_hand, strict=True):
        if not hand and not _could_be_a_name(unit):
            read_range(unit)


def _units(text: str) -> list[str]:
    """Split into words, keeping together those of one hand, such as `Ah Kh` or `top 15%`."""
    units: list[str] = []
    for word in re.findall(rf"{QUOTED}:?|[^\s,]+,?", text.replace(" ,", ",")):
        last = plain_cards(units[-1]).strip() if units else ""
        is_open = re.fullmatch(rf"{CARD},?(?: {_RANK})?|top|any|.*-", last)
        if units and (is_open or _GOES_ON.match(word)):
            units[-1] += f" {word}"
        else:
            units.append(word)
    return units


def _player(piece: str, option: str = "hands") -> Player:
    """Take a name off the front, if there is one. What is left must be a hand or a range."""
    if labelled := _labelled(piece):
        name, hand = unquoted(labelled["name"]), labelled["hand"]
        if hand.startswith(","):  # quotes around the first hand of a range
            name, hand = "", piece
    else:
        words, taken = piece.split(), 0
        while (
            taken < min(len(words) - 1, MOST_NAME_WORDS)
            and _could_be_a_name(words[taken])
            and not _range_in(" ".join(words[taken:]))
        ):
            taken += 1
        name = re.sub(r" (?:[-–—]|has|have|with)$", "", " ".join(words[:taken]))
        hand = " ".join(words[taken:])
        if re.fullmatch("[2-9]", name):  # a rank that has strayed from its hand
            name, hand = "", piece
    if not _range_in(hand):
        refuse_a_board(piece, option)
    read_either(hand)
    return Player(clean_name(name) if name else None, hand)


def _labelled(piece: str) -> re.Match[str] | None:
    """Match a name that is set off from its hand, unless the colon is a weight's: `JJ:25%`."""
    found = _LABELLED.fullmatch(piece)
    if found and _WEIGHT.match(piece, found.end("name")):
        last = re.split("[ ,]", found["name"].strip())[-1]
        return None if _range_in(last) else found
    return found


def _with_initials(players: list[Player], left_out: LeftOut) -> list[Player]:
    """Tell the name in `AJ AhKh` from the range `AJ KQ`, and refuse where nobody could."""
    starts = [None if player.name else _INITIALS.match(player.hand) for player in players]
    named = sum(bool(player.name or start) for player, start in zip(players, starts, strict=True))
    read = []
    for player, start in zip(players, starts, strict=True):
        rest = player.hand[start.end() :] if start else ""
        if not start or not _range_in(rest):
            read.append(player)
        elif start["low_first"] or _is_named(rest):
            left_out.doubt(f"{quoted(start['name'])} is read as a name, not as a hand.")
            read.append(Player(start["name"], rest))
        elif named > 1:
            raise Refusal(
                f"I can't tell whether {quoted(start['name'])} in {quoted(player.hand)} is a name "
                "or a hand. Put a colon after a name, or a comma after a hand.",
                f"{start['name']}: QQ",
            )
        else:
            read.append(player)
    return read


def _could_be_a_name(word: str) -> bool:
    """Tell `Jo`, `Ace` and `Kat` from a mistyped hand such as `AAs`, `AhK` or `QQ++`."""
    plain = plain_cards(word).strip()
    if plain in _RANGE_WORDS or re.search(rf"[+%,]|^[0-9].|^{CARD}$", plain) or _range_in(word):
        return False
    return (word.isalpha() and word.istitle()) or not _MISTYPED.fullmatch(plain)


def _is_named(text: str) -> bool:
    found = _range_in(text)
    return bool(found and found.cards)


def _range_in(text: str) -> Range | None:
    try:
        return read_either(text)
    except InvalidInput:
        return None
