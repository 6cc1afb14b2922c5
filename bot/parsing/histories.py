"""What a hand history says below its seat list: the blinds, the cards and who went all-in."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import CURRENCY, DIGITS, amount_in
from bot.parsing.seats import CARDS_DEALT, Seat, read_seats

MOST_SEATS = 10

# Sites write `Al: posts the ante 25`, `Al has big blind (200)` or `Al: Post SB $20.00`.
_POSTS = rf"""
    [ ]?:?[ ] (?:(?:posts?|posted|has)[ ])? (?:the[ ]|an[ ]|ante/)?
    (?: (?P<SB>small[ ]blind|sb) | (?P<BB>big[ ]blind|bb) | (?P<ante>antes?) )\b
    (?:/bring[ ]in|[ ]of|[ ]chip)?
    (?: [ ][(\[]? (?P<chips> {CURRENCY}? {DIGITS} (?:[ ][0-9]{{3}}\b)* k? ) )?"""
_CARD = "[2-9TJQKA][cdhs]"
_SHOWN = re.compile(
    rf"(?: : Card dealt to a spot)? \[ {{0,2}}(?P<one>{_CARD})[ ,]{{1,2}}(?P<other>{_CARD}) ?\]"
)
_ACTS = re.compile(r" ?:? (?:(?P<out>fold|check)|call|raise|bet|(?:is )?all[- ]?in)", re.I)
_ALL_IN = re.compile(r"all[- ]?in", re.IGNORECASE)


class Post(NamedTuple):
    """A forced bet. `player` is an index into the seats, and `kind` is SB, BB or ante."""

    player: int
    kind: str
    chips: float


class Dealt(NamedTuple):
    """The one player whose cards are shown, and who called or raised before their turn."""

    name: str
    hand: str
    all_in: list[str]
    in_for_less: list[str]


def posts_at(seats: Sequence[Seat]) -> list[Post]:
    """List the forced bets that follow the last seat. One with no amount has no chips."""
    posts = []
    for player, words in _by_player(seats, seats[-1].after) if seats else []:
        if found := re.match(_POSTS, words, re.IGNORECASE | re.VERBOSE):
            kind = next(kind for kind in ("SB", "BB", "ante") if found[kind])
            amount = amount_in(found["chips"] or "")
            posts.append(Post(player, kind, float(amount.value) if amount else 0))
    return posts


def seats_in(text: str) -> list[Seat]:
    """Return a hand history's seats, or none if the text is some other list."""
    seats = read_seats(text, LeftOut()) or []
    return seats if len(seats) <= MOST_SEATS else []


def posted_blinds(text: str) -> tuple[float, float, float] | None:
    """Return the small blind, big blind and ante, or None unless the posts make them plain."""
    seats = seats_in(text)
    posts = posts_at(seats)
    blinds = [post for post in posts if post.kind != "ante"]
    antes = [post for post in posts if post.kind == "ante"]
    if [post.kind for post in blinds] != ["SB", "BB"]:
        return None
    small, big = blinds
    ante = max((post.chips for post in antes), default=0)
    for blind in blinds:
        put_in = sum(post.chips for post in posts if post.player == blind.player)
        if put_in >= seats[blind.player].stack.value:
            return None  # all-in, so perhaps for less than the blind
    is_big_blind_ante = antes == [Post(big.player, "ante", big.chips)]
    is_everyones = len(antes) > 1 and 0 < ante != big.chips
    if not 0 < small.chips <= big.chips or (antes and not (is_big_blind_ante or is_everyones)):
        return None
    return small.chips, big.chips, ante


def dealt_in(text: str) -> Dealt | None:
    """Return whose hand a history follows, or None unless it shows just one player's cards."""
    seats = seats_in(text)
    if not seats or not (deal := CARDS_DEALT.search(seats[-1].after)):
        return None
    shown: dict[int, str] = {}
    first_acts: dict[int, str] = {}
    for player, words in _by_player(seats, seats[-1].after[deal.start() :]):
        if not first_acts and (cards := _SHOWN.match(words)):
            shown[player] = cards["one"] + cards["other"]
        elif _ACTS.match(words):
            first_acts.setdefault(player, words.partition("\n")[0])
    if len(shown) != 1:
        return None
    [(hero, hand)] = shown.items()
    dealt = Dealt(seats[hero].name, hand, [], [])
    for player, words in first_acts.items():
        if player == hero:
            break
        if _ALL_IN.search(words):
            dealt.all_in.append(seats[player].name)
        elif (act := _ACTS.match(words)) and not act["out"]:
            dealt.in_for_less.append(seats[player].name)
    return dealt


def said_of_each(seats: Sequence[Seat]) -> list[str]:
    """Return what each seat's own line says after its stack, such as `- The button`."""
    # Where line ends were lost, the first action shows by its player's name.
    line_ends = re.compile(rf"\n|\*\*|{_any_name(seats)}")
    return [f"{seat.note} {line_ends.split(seat.after, maxsplit=1)[0]}" for seat in seats]


def _by_player(seats: Sequence[Seat], play: str) -> list[tuple[int, str]]:
    """Cut the play at each name, into the player and the words that follow."""
    players = {seat.name: player for player, seat in enumerate(seats)}
    _, *pieces = re.split(_any_name(seats), play)
    return [(players[name], words) for name, words in zip(pieces[::2], pieces[1::2], strict=True)]


def _any_name(seats: Sequence[Seat]) -> str:
    longest_first = sorted((seat.name for seat in seats), key=len, reverse=True)
    return rf"(?<!\S)({'|'.join(map(re.escape, longest_first))})(?!\w)"
