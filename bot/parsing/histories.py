"""What a hand history says below its seat list: the blinds, the cards and who came in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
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
_CARD = "(?:10|[2-9TJQKA])[cdhs]"
_SHOWN = re.compile(
    rf"(?: : Card dealt to a spot)? \[ {{0,2}}(?P<one>{_CARD})[ ,]{{1,2}}(?P<other>{_CARD}) ?\]"
)
_ACT = re.compile(
    r""" [ ]?:?[ ] (?:-[ ])? (?=fold|check|call|raise|bet|(?:is[ ]|goes[ ])?all[- ]?in)
    (?: (?P<out>fold|check) | (?:call|raise|bet)?s?
        (?P<chips> (?:[^\w\n]|[0-9]|(?:k|to|and|is|goes|chips)\b){0,60}+ )
        (?P<all_in>all[- ]?in)? )""",
    re.IGNORECASE | re.VERBOSE,
)


class Post(NamedTuple):
    """A forced bet. `player` is an index into the seats, and `kind` is SB, BB or ante."""

    player: int
    kind: str
    chips: float


class Entry(NamedTuple):
    """A player's first act, if it was a call or a raise. `chips` is the most that it names."""

    player: int
    chips: float
    is_all_in: bool


@dataclass(frozen=True)
class History:
    """A hand's seats, as they are listed, and the play before the flop."""

    seats: Sequence[Seat]
    posts: Sequence[Post]
    shown: dict[int, str]  # each player's cards, where the deal shows them
    entries: Sequence[Entry]

    def blinds(self) -> tuple[float, float, float] | None:
        """Return the small blind, big blind and ante, or None unless the posts make them plain."""
        blinds = [post for post in self.posts if post.kind != "ante"]
        antes = [post for post in self.posts if post.kind == "ante"]
        if [post.kind for post in blinds] != ["SB", "BB"]:
            return None
        small, big = blinds
        ante = max((post.chips for post in antes), default=0)
        for blind in blinds:
            put_in = sum(post.chips for post in self.posts if post.player == blind.player)
            if put_in >= self.seats[blind.player].stack.value:
                return None  # all-in, so perhaps for less than the blind
        is_big_blind_ante = antes == [Post(big.player, "ante", big.chips)]
        is_everyones = len(antes) > 1 and 0 < ante != big.chips
        if not 0 < small.chips <= big.chips or (antes and not (is_big_blind_ante or is_everyones)):
            return None
        return small.chips, big.chips, ante

    def has_post(self, kind: str) -> bool:
        return any(post.kind == kind for post in self.posts)

    def said_of_each(self) -> list[str]:
        """Return what each seat's own line says after its stack, such as `- The button`."""
        # Where line ends were lost, the first action shows by its player's name.
        line_ends = re.compile(rf"\n|\*\*|{_any_name(self.seats)}")
        return [f"{seat.note} {line_ends.split(seat.after, maxsplit=1)[0]}" for seat in self.seats]


def history_in(text: str) -> History | None:
    """Read a hand history, or return None for a list of seats with no bets and no deal."""
    seats = read_seats(text, LeftOut())
    if not seats or len(seats) > MOST_SEATS:
        return None
    play = seats[-1].after
    posts = _posts(seats, play)
    if not (deal := CARDS_DEALT.search(play)):
        return History(seats, posts, {}, []) if any(post.chips for post in posts) else None
    shown: dict[int, str] = {}
    first_acts: dict[int, re.Match[str]] = {}
    for player, words in _by_player(seats, play[deal.start() :]):
        if not first_acts and (cards := _SHOWN.match(words)):
            shown[player] = cards["one"] + cards["other"]
        elif act := _ACT.match(words):
            first_acts.setdefault(player, act)
    entries = [_entry(player, act) for player, act in first_acts.items() if not act["out"]]
    return History(seats, posts, shown, entries)


def posted_blinds(text: str) -> tuple[float, float, float] | None:
    """Return the blinds and ante of a hand history that makes them plain."""
    history = history_in(text)
    return history.blinds() if history else None


def _posts(seats: Sequence[Seat], play: str) -> list[Post]:
    posts = []
    for player, words in _by_player(seats, play):
        if found := re.match(_POSTS, words, re.IGNORECASE | re.VERBOSE):
            kind = next(kind for kind in ("SB", "BB", "ante") if found[kind])
            posts.append(Post(player, kind, _chips(found["chips"] or "")))
    return posts


def _entry(player: int, act: re.Match[str]) -> Entry:
    amounts = [_chips(number[0]) for number in re.finditer(DIGITS, act["chips"])]
    return Entry(player, max(amounts, default=0), bool(act["all_in"]))


def _chips(text: str) -> float:
    amount = amount_in(text)
    return float(amount.value) if amount else 0


def _by_player(seats: Sequence[Seat], play: str) -> list[tuple[int, str]]:
    """Cut the play at each name, into the player and the words that follow."""
    players = {seat.name: player for player, seat in enumerate(seats)}
    _, *pieces = re.split(_any_name(seats), play)
    return [(players[name], words) for name, words in zip(pieces[::2], pieces[1::2], strict=True)]


def _any_name(seats: Sequence[Seat]) -> str:
    longest_first = sorted((seat.name for seat in seats), key=len, reverse=True)
    return rf"(?<!\S)({'|'.join(map(re.escape, longest_first))})(?!\w)"
