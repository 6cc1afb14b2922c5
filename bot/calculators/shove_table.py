"""The table of a push-or-fold question: its seats, blinds and prizes, read and said back."""

import re
from dataclasses import dataclass, replace

from bot.calculators.field import prize_lines, refuse_a_head_count, some_of
from bot.parsing.histories import History, history_in
from bot.parsing.left_out import LeftOut
from bot.parsing.levels import read_blinds
from bot.parsing.lists import Prizes, Stack, read_prizes, read_stacks
from bot.parsing.numbers import plain, read_number
from bot.parsing.positions import (
    LATE,
    in_order_of_action,
    lone_position,
    players_in,
    position_in,
    positions,
    seat_at,
    stack_and_behind,
)
from bot.parsing.text import name_key
from bot.parsing.units import in_chips
from bot.refusal import MixedUnits, Refusal
from bot.words import count, listed, number, quoted, shortened
from tourney_math.push_fold.table import MAX_SEATS, Table

FOR_CHIPS = "none"  # as the prizes
FEWEST_CHIPS = 100  # bare stacks that are all below this may be big blinds
LONGEST_NAME = 24
HERO = "Hero"
ONESELF = ("me", "i", "myself", "you", "hero", "[me]")
_UNIT_OR_SEAT = re.compile(r"(?<![\w.,(])(?:[0-9][0-9,]{2,}|[0-9.]+k) bb\b", re.IGNORECASE)
_CARDS = re.compile(r"[AKQJT2-9]{2}[so]?|(?:[AKQJT2-9][cdhs] ?){2}")
_HALF_AND_ONE = re.compile(r"0?[.,]5 ?/ ?1(?: ?/ ?(?P<ante>\S+)| (?P<bba>bba|bb ante))?", re.I)


@dataclass(frozen=True)
class Blinds:
    """The blinds and ante. Those that are not `in_chips` are in big blinds."""

    small: float = 0.5
    big: float = 1
    ante: float = 0
    in_chips: bool = False

    def __str__(self) -> str:
        kind = "big-blind ante" if self.ante == self.big else "ante"
        ante = f"{kind} {number(self.ante, 3)}" if self.ante else "no ante"
        return f"{number(self.small)}/{number(self.big)}, {ante}"


@dataclass(frozen=True)
class ShoveTable:
    """The solver's table, with the names and the units that it was typed in."""

    table: Table
    names: list[str | None]
    blinds: Blinds
    prizes: Prizes | None
    history: History | None
    placed: int | None = None  # the seat of a lone stack that faces an all-in

    @property
    def seats(self) -> range:
        return range(len(self.names))

    def position(self, seat: int) -> str:
        return positions(len(self.names))[seat]

    @property
    def hero(self) -> int | None:
        """Return the one seat that was typed as `me`. Among G, H and I, I is just a letter."""
        names = [name_key(name or "") for name in self.names]
        are_letters = sum(len(name) == 1 for name in names) > 1
        found = [seat for seat in self.seats if names[seat] in ONESELF]
        found = [seat for seat in found if not (are_letters and names[seat] == "i")]
        return found[0] if len(found) == 1 else None

    def name(self, seat: int) -> str:
        """Return a player's name, or their position if they have none or share it."""
        if seat == self.hero:
            return HERO
        name = self.names[seat]
        if name and self.names.count(name) == 1:
            return shortened(name, LONGEST_NAME)
        return self.position(seat)

    def label(self, seat: int) -> str:
        """Return `Al (BTN)`, or the position alone for a stack with no name."""
        name, position = HERO if seat == self.hero else self.names[seat], self.position(seat)
        return f"{shortened(name, LONGEST_NAME)} ({position})" if name else position

    def depth(self, seat: int) -> float:
        """Return the effective stack in big blinds: what a seat can lose to any one opponent."""
        stacks = self.table.stacks
        most = max(stacks[other] for other in self.seats if other != seat)
        return min(stacks[seat], most) / self.blinds.big

    def own_seat(self, asker: str) -> int | None:
        """Return a lone stack's seat, the one typed as `me`, or the one with the asker's name."""
        if self.placed is not None:
            return self.placed
        if self.hero is not None:
            return self.hero
        names = [name_key(name or "") for name in self.names]
        found = [seat for seat in self.seats if asker and names[seat] == name_key(asker)]
        return found[0] if len(found) == 1 else None

    def find(self, typed: str, own: int | None, option: str = "seat") -> int:
        """Return the seat meant by a name, `me`, a position or a number counted from 1."""
        text = " ".join(plain(typed).split()).strip('"“”@').casefold()
        names = [(name or "").casefold() for name in self.names]
        found = [seat for seat in self.seats if text and names[seat] == text]
        if not found and text in ONESELF:
            found = [seat for seat in self.seats if seat == own]
        elif not found and (position := position_in(text)):
            found = [seat for seat in self.seats if seat == seat_at(position, len(names))]
        elif not found and (numbered := re.fullmatch(r"(?:seat )?#?([0-9]{1,3})", text)):
            found = [seat for seat in self.seats if seat + 1 == int(numbered[1])]
        elif not found:
            found = [seat for seat in self.seats if text and names[seat].startswith(text)]
        if len(found) != 1:
            seats = listed((f"{seat + 1} {self.label(seat)}" for seat in self.seats), "or")
            cause = "fits more than one seat" if found else "is not a seat at this table"
            raise Refusal(f"{quoted(typed)} {cause}. Choose {seats}.", f"{option}: 1")
        return found[0]

    def in_short(self, playing: list[int]) -> list[str]:
        """Say what an answer about these seats rests on."""
        stacks, big = self.table.stacks, self.blinds.big
        depths = ", ".join(f"{self.name(s)} {number(stacks[s] / big, 1)} bb" for s in playing)
        if len(set(stacks)) == 1:
            depths = f"Everyone has {number(stacks[0] / big, 1)} bb"
        stakes = "for the prizes, by ICM" if self.prizes else "for chips"
        players = len(stacks) + len(self.table.others)
        changes = prize_lines(self.prizes, players)[1:] if self.prizes else []
        return [f"{depths}; blinds {self.blinds}; {stakes}.", *changes]

    def lines(self) -> list[str]:
        """Say how the table was read."""
        unit = "" if self.blinds.in_chips else " bb"
        stacks, others = self.table.stacks, self.table.others
        seats = ", ".join(f"{self.label(seat)} {number(stacks[seat])}{unit}" for seat in self.seats)
        lines = [f"In order of action, so the last two are the blinds: {seats}."]
        lines.append(f"Blinds {self.blinds}.")
        if others:
            lines.append(f"Other stacks: {some_of([number(chips) + unit for chips in others])}.")
        if self.prizes:
            return [*lines, *prize_lines(self.prizes, len(stacks) + len(others))]
        return [*lines, "This is for chips. Near the money, give prizes and everyone's stacks."]


def read_table(
    stacks: str,
    blinds: str | None,
    prizes: str | None,
    others: str | None,
    behind: int | None,
    seat: str | None,
    left_out: LeftOut,
    all_in: str | None = None,
) -> ShoveTable:
    """Read a table, and refuse one that is impossible or too large."""
    history = history_in(stacks)
    level = _blinds_of(history, left_out) if blinds is None else _read_blinds(blinds, left_out)
    typed = _read_history(stacks, level, left_out) if history else _read(stacks, level, left_out)
    seated, placed = _seated(typed, stacks, history, behind, seat, all_in, left_out)
    is_small = max(stack.chips for stack in seated) < FEWEST_CHIPS
    fits_the_blinds = level.in_chips and any(stack.chips > level.big for stack in seated)
    if is_small and not fits_the_blinds and not seated[0].in_big_blinds:
        left_out.doubt("I read the stacks as big blinds.")
        seated = _as_big_blinds(seated)
    refuse_a_head_count(others)
    elsewhere = [] if others is None else _read(others, level, left_out)
    if seated[0].in_big_blinds and all(stack.chips < FEWEST_CHIPS for stack in elsewhere):
        elsewhere = _as_big_blinds(elsewhere)
    has_blinds = blinds is not None or level.in_chips
    if not has_blinds and not all(stack.in_big_blinds for stack in (*seated, *elsewhere)):
        raise Refusal(
            "Stacks in chips need the blinds, and there is no blind clock here. Give the blinds, "
            "or every stack in big blinds, such as 8bb.",
            "blinds: 100/200/25",
        )

    def chips(stacks: list[Stack]) -> list[float]:
        return [stack.chips * (level.big if stack.in_big_blinds else 1) for stack in stacks]

    ladder = _read_prizes(prizes, left_out)
    if elsewhere and not ladder:
        raise Refusal("Other stacks count only with prizes. Give those too.", "prizes: 500 300 200")
    players = len(seated) + len(elsewhere)
    paid = [cents / 100 for cents in ladder.cents[:players]] if ladder else []
    if len(paid) == players and paid[0] == paid[-1]:
        raise Refusal(
            "Everyone left wins the same prize, so no hand can gain or lose anything. Give any "
            "stacks at other tables in others, or play for chips.",
            f"prizes: {FOR_CHIPS}",
        )
    table = Table(chips(seated), level.small, level.big, level.ante, paid, chips(elsewhere))
    table.check()
    _doubt_what_stacks_hide(history, seated, level, left_out)
    if ladder and len(typed) == 1:
        left_out.doubt("I gave every seat your stack. With prizes, their real stacks change a lot.")
    return ShoveTable(table, [stack.name for stack in seated], level, ladder, history, placed)


def names_at_table(
    stacks: str, behind: int | None, seat: str | None, all_in: str | None = None
) -> list[str | None]:
    """Return a name, or None, for each seat. It needs no blinds."""
    stacks, behind = stack_and_behind(stacks, behind)
    unseen = LeftOut()
    read = _read(stacks, Blinds(in_chips=True), unseen)
    seated, _ = _seated(read, stacks, history_in(stacks), behind, seat, all_in, unseen)
    return [stack.name for stack in seated]


def _doubt_what_stacks_hide(
    history: History | None, seated: list[Stack], level: Blinds, left_out: LeftOut
) -> None:
    """Point out cards or an ante among the stacks, which change nothing there."""
    for stack in seated:
        if stack.name and _CARDS.fullmatch(stack.name):
            left_out.doubt(f"{quoted(stack.name)} is read as a name. Put your cards in hand.")
    if not level.ante and history and history.has_post("ante"):
        left_out.doubt("The hand history has an ante, which is not counted. Add it to blinds.")


def _behind_of(seat: str | None) -> int | None:
    """Return how many act after a position, where that is the same at every table."""
    position = position_in(seat or "")
    return LATE[::-1].index(position) if position in LATE else None


def _read_history(text: str, level: Blinds, left_out: LeftOut) -> list[Stack]:
    """Read a hand history's stacks, without calling its other lines unused."""
    noted = LeftOut()
    stacks = _read(text, level, noted)
    for doubt in [*noted.doubts, "Bounties in the history, and all after your turn, are left out."]:
        left_out.doubt(doubt)
    return stacks


def _read(text: str, level: Blinds, left_out: LeftOut) -> list[Stack]:
    try:
        stacks = read_stacks(text, fewest=1, left_out=left_out)
    except MixedUnits:
        if unclear := _UNIT_OR_SEAT.search(text):
            raise Refusal(
                f"{quoted(unclear[0])} could be that many big blinds, or the big blind's chips. "
                "Put a position in brackets.",
                "stacks: Al 900 (SB), Bea 700 (BB)",
            ) from None
        if not level.in_chips:
            raise
        stacks = read_stacks(in_chips(text, int(level.big), LeftOut()), fewest=1, left_out=left_out)
    for place, stack in enumerate(stacks, 1):
        if not stack.chips:
            who = quoted(stack.name) if stack.name else f"Player {place}"
            raise Refusal(f"{who} has no chips. Leave out anyone who has busted.")
    return stacks


def _seated(
    stacks: list[Stack],
    text: str,
    history: History | None,
    behind: int | None,
    seat: str | None,
    all_in: str | None,
    left_out: LeftOut,
) -> tuple[list[Stack], int | None]:
    """Return the stacks in the order of action, and the seat of a lone one that faces an all-in.

    One stack stands for a table of equal ones.
    """
    if len(stacks) > MAX_SEATS:
        raise Refusal(
            f"That is {len(stacks):,} stacks, and a table has at most {MAX_SEATS} seats. Put those "
            "at other tables in others."
        )
    if len(stacks) > 1:
        if behind is not None and not 0 <= behind < len(stacks):
            raise Refusal(f"With {len(stacks)} stacks, behind is 0 to {len(stacks) - 1}.")
        return in_order_of_action(stacks, text, history, left_out), None
    if all_in is not None:
        return _equal_stacks_facing(stacks[0], text, behind, seat, all_in)
    return _equal_stacks(stacks[0], text, behind, seat), None


def _equal_stacks_facing(
    stack: Stack, text: str, behind: int | None, seat: str | None, all_in: str
) -> tuple[list[Stack], int | None]:
    """Seat equal stacks from the first all-in to the big blind."""
    stack, position = lone_position(stack, text)
    after = [found for each in players_in(all_in) if (found := _behind_of(each)) is not None]
    if not after or len(after) != len(players_in(all_in)):
        raise Refusal(
            f"With one stack, all_in is a position: {listed(LATE[:-1], 'or')}. For a name or an "
            "earlier seat, give every stack in the order of action.",
            "stacks: 8bb seat: BB all_in: CO",
        )
    if behind is None:
        behind = _behind_of(position or seat)
    elif position in LATE and _behind_of(position) != behind:
        raise Refusal(f"{position} has {_behind_of(position)} behind, not {behind}.")
    if behind is not None and not 0 <= behind < min(after):
        raise Refusal(
            f"You must act after {quoted(all_in)} to face that all-in.", "seat: BB all_in: CO"
        )
    seated = [replace(stack, name=None)] * (max(*after, 1) + 1)
    if behind is None:
        return seated, None
    seated[-1 - behind] = stack
    return seated, len(seated) - 1 - behind


def _equal_stacks(stack: Stack, text: str, behind: int | None, seat: str | None) -> list[Stack]:
    stack, position = lone_position(stack, text)
    if behind is None and (behind := _behind_of(position or seat)) is None:
        raise Refusal(
            "Say how many players are behind you, with the blinds, or give every stack.",
            "stacks: 8bb behind: 3",
        )
    if behind == 0:
        raise Refusal(
            "With nobody behind, you are the big blind, and win the pot if everyone folds. To see "
            "what calls a shove, say who is all-in.",
            "stacks: 8bb behind: 0 all_in: SB",
        )
    if not 0 < behind < MAX_SEATS:
        raise Refusal(
            f"A table has at most {count(MAX_SEATS, 'seat')}, so behind is 1 to {MAX_SEATS - 1}.",
            "behind: 3",
        )
    if position in LATE and seat_at(position, behind + 1) != 0:
        raise Refusal(f"{position} has {_behind_of(position)} behind, not {behind}.")
    return [stack, *[replace(stack, name=None)] * behind]


def _as_big_blinds(stacks: list[Stack]) -> list[Stack]:
    return [replace(stack, in_big_blinds=True) for stack in stacks]


def _blinds_of(history: History | None, left_out: LeftOut) -> Blinds:
    """Return the blinds that a hand history shows, or else half a big blind and one."""
    if not history or not (posted := history.blinds()):
        return Blinds()
    left_out.doubt("I took the blinds from what is posted in the hand history.")
    return Blinds(*posted, in_chips=True)


def _read_blinds(text: str, left_out: LeftOut) -> Blinds:
    if found := _HALF_AND_ONE.fullmatch(text.strip()):
        return Blinds(ante=1 if found["bba"] else read_number(found["ante"] or "0", "the ante"))
    try:
        level = read_blinds(text, left_out=left_out)
    except Refusal as refusal:  # its example is a whole structure
        raise Refusal(str(refusal), "blinds: 100/200/25") from None
    return Blinds(level.small, level.big, level.ante, in_chips=True)


def _read_prizes(text: str | None, left_out: LeftOut) -> Prizes | None:
    if text is None or text.strip().lower() in (FOR_CHIPS, "chips", "0"):
        return None
    return read_prizes(text, left_out=left_out)
