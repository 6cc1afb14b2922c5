"""Positions at a table, and stacks put in the order of action by the positions that they name."""

import re
from dataclasses import replace

from bot.parsing.histories import History
from bot.parsing.left_out import LeftOut
from bot.parsing.lists import Stack
from bot.parsing.numbers import plain
from bot.parsing.tokens import QUOTED
from bot.refusal import Refusal
from bot.words import count, listed, quoted

EXAMPLE = "stacks: CO 12bb, BTN 8bb, SB 15bb, BB 10bb"
EARLY = ("UTG", "UTG+1", "UTG+2", "UTG+3")
MIDDLE = ("MP", "MP1", "MP2", "MP3")  # rooms differ on where these sit
LATE = ("LJ", "HJ", "CO", "BTN", "SB", "BB")

_IN_ORDER = (*EARLY, *MIDDLE, *LATE)
_SPELLINGS = {
    **{position.replace("+", ""): position for position in _IN_ORDER},
    **dict.fromkeys(("BUTTON", "BU", "DEALER", "D", "BTN/SB", "SB/BTN"), "BTN"),
    "UNDERTHEGUN": "UTG",
    "LOJACK": "LJ",
    "HIJACK": "HJ",
    "CUTOFF": "CO",
    "SMALLBLIND": "SB",
    "BIGBLIND": "BB",
}
_WORDS = (
    r"utg(?: ?\+ ?[1-3]|[1-3])?|under the gun|mp(?:\+?[1-3])?|lj|lojack|hj|hijack|co|cut[- ]?off"
    r"|btn/sb|sb/btn|btn|bu|button|dealer|(?<=[(\[])d(?=[)\]])|sb|small blind|bb|big blind"
)
_MARK = re.compile(rf"(?<![^\s(\[,;|])(?:{_WORDS})(?![^\s)\],;:|=])", re.IGNORECASE)
_PREPOSITION = re.compile(r"(?<!\S)(?:(?:on|in|from|at) )?(?:the )?$")
_AS_A_UNIT = re.compile(r"(?<=[0-9]) ?(?:bb|big blind)\b", re.IGNORECASE)
_SEAT = re.compile(r"\bseat ?#?([0-9]{1,3})(?: ?:| -)", re.IGNORECASE)
_BUTTON_SEAT = re.compile(
    r"seat ?#?([0-9]{1,2}) is the (?:button|dealer)"
    r"|(?:button|dealer)(?: is)?(?: in| at| on|:)? seat ?#?([0-9]{1,2})\b(?! ?:(?! *(?:\n|seat)))",
    re.IGNORECASE,
)
_WITH_BEHIND = re.compile(
    r"(?P<stack>[0-9][^\s,]*(?:,[0-9]{3})*(?: bb| bigs| big blinds)?),? (?:with )?"
    r"(?:behind:? ?(?P<after>[0-9]{1,2})|(?P<before>[0-9]{1,2}) (?:players? )?behind)",
    re.IGNORECASE,
)
_ENTRY_ENDS = re.compile(r"[\n;]|,(?![0-9]{3})(?![^(]*\))|(?=\bseat ?#?[0-9])", re.IGNORECASE)


def positions(seats: int) -> list[str]:
    """Name the seats in the order of action.

    >>> positions(6)
    ['UTG', 'HJ', 'CO', 'BTN', 'SB', 'BB']
    """
    early = max(seats - len(LATE), 1) if seats >= len(LATE) else 0
    return [*EARLY[:early], *LATE[early - seats :]]


def position_in(text: str) -> str | None:
    """Return the position that the whole text spells, or None."""
    return _SPELLINGS.get(re.sub(r"^(?:(?:ON|IN|FROM) )?(?:THE )?|[ +-]", "", text.strip().upper()))


def players_in(text: str) -> list[str]:
    """Part a list of names or positions.

    >>> players_in('Al, "Bea and Co" and UTG+1'), players_in("CO BTN")
    (['Al', '"Bea and Co"', 'UTG+1'], ['CO', 'BTN'])
    """
    words = text.split()
    if not position_in(text) and all(map(position_in, words)):
        return words
    found = re.findall(rf"(?:{QUOTED}|(?!\s(?:and|&)\s)[^,;])+|\s(?:and|&)\s", text)
    return [each.strip() for each in found if each.strip() not in ("", "and", "&")]


def seat_at(position: str, seats: int) -> int | None:
    """Return a position's place in the order of action, or None if the table has no such seat."""
    if position == "BTN" and seats == 2:
        return 0
    if position in LATE:
        seat = seats - len(LATE) + LATE.index(position)
        return seat if seat >= 0 else None
    if position in EARLY and EARLY.index(position) < seats - 2:
        return EARLY.index(position)
    return None


def in_order_of_action(
    stacks: list[Stack], text: str, history: History | None, left_out: LeftOut
) -> list[Stack]:
    """Order the stacks read from `text` by its button or positions, if it marks any.

    A few marks turn the table, which keeps its seating. Marks that no order fits are refused.
    """
    text, seats = plain(text), len(stacks)
    marks = _marks(stacks, text, history)
    as_typed = list(range(seats))
    orders = _rotations(as_typed)
    if marks and (numbers := _seat_numbers(text, seats)):
        by_number = _rotations(sorted(as_typed, key=numbers.__getitem__))
        # Some sites list seats in any order. A person lists them in the order of action.
        is_from_a_site = history or _BUTTON_SEAT.search(text)
        orders = [*by_number, *orders] if is_from_a_site else [as_typed, *by_number, *orders]
    if len(marked := dict(marks)) == seats:
        orders.append(sorted(marked, key=lambda player: _IN_ORDER.index(marked[player])))
    for order in orders:
        if all(_fits(position, order.index(player), seats) for player, position in marks):
            if order != as_typed:
                left_out.doubt("I put the players in order by the positions that you gave.")
            return [_without_mark(stacks[player], text) for player in order]
    if history and history.has_post("BB") and not history.has_post("SB"):
        raise Refusal("Nobody posts the small blind in this hand, and I need both blinds.", EXAMPLE)
    raise Refusal(
        f"I can't seat {count(seats, 'player')} with {listed(mark for _, mark in marks)} as "
        "marked. Give everyone in the order of action, ending with both blinds. Put quotes around "
        "a name that is not a position.",
        EXAMPLE,
    )


def lone_position(stack: Stack, text: str) -> tuple[Stack, str | None]:
    """Part the only stack in `text` from any position that it is marked with: `BTN 8bb`."""
    text = plain(text)
    marks = _marks([stack], text, None)
    return _without_mark(stack, text), marks[0][1] if marks else None


def stack_and_behind(text: str, behind: int | None) -> tuple[str, int | None]:
    """Part a lone stack from a count of players typed after it: `8bb, 3 behind`."""
    if behind is None and (found := _WITH_BEHIND.fullmatch(text.strip())):
        return found["stack"], int(found["after"] or found["before"])
    return text, behind


def seated_name(name: str, text: str) -> str | None:
    """Return a name from `text` as `in_order_of_action` gives it, without its position."""
    return _without_mark(Stack(name, 0), plain(text)).name


def _rotations(players: list[int]) -> list[list[int]]:
    return [players[first:] + players[:first] for first in range(len(players))]


def _seat_numbers(text: str, seats: int) -> list[int]:
    """Return each player's seat number, or nothing unless they all have one."""
    numbers = [int(number) for number in _SEAT.findall(_BUTTON_SEAT.sub("", text))[:seats]]
    return numbers if len(numbers) == seats else []


def _fits(position: str, seat: int, seats: int) -> bool:
    if position in MIDDLE:
        return seat < seats - 4
    return seat_at(position, seats) == seat


def _marks(stacks: list[Stack], text: str, history: History | None) -> list[tuple[int, str]]:
    """Return each player whom the text gives a position, with that position."""
    marks = _button(text, len(stacks))
    for player, stack in enumerate(stacks):
        if in_name := _mark_in_name(stack, text):
            marks.append((player, in_name[0]))
    marks += _in_a_history(history) if history else _asides(stacks, text)
    return list(dict.fromkeys((player, str(position_in(mark))) for player, mark in marks))


def _button(text: str, seats: int) -> list[tuple[int, str]]:
    """Read a hand history's `Seat #3 is the button`. That seat may be empty."""
    if not (said := _BUTTON_SEAT.search(text)):
        return []
    button = int(said[1] or said[2])
    if not (numbers := _seat_numbers(text, seats)):
        raise Refusal(f"I can't tell who is meant by {quoted(said[0])}.", EXAMPLE)
    if button in numbers:
        return [(numbers.index(button), "BTN")]
    next_round = min((number for number in numbers if number > button), default=min(numbers))
    return [(numbers.index(next_round), "SB")]


def _in_a_history(history: History) -> list[tuple[int, str]]:
    """Find who posts each blind, and the positions on the seats' own lines."""
    marks = [(post.player, post.kind) for post in history.posts if post.kind != "ante"]
    for player, words in enumerate(history.said_of_each()):
        marks += [(player, mark) for mark in _marks_among(_BUTTON_SEAT.sub("", words))]
    return marks


def _marks_among(words: str) -> list[str]:
    return _MARK.findall(_AS_A_UNIT.sub("", re.sub(QUOTED, "", words)))


def _asides(stacks: list[Stack], text: str) -> list[tuple[int, str]]:
    """Find the positions that stand beside a stack, in brackets or in a column of their own."""
    seating = _BUTTON_SEAT.sub("", text)
    entries = [entry for entry in _ENTRY_ENDS.split(seating) if entry.strip()]
    marks = []
    for at, entry in enumerate(entries):
        owners = [
            player
            for player, stack in enumerate(stacks)
            if stack.name and re.search(rf"(?<!\w){re.escape(stack.name)}(?!\w)", entry)
        ]
        for player in owners:
            entry = entry.replace(str(stacks[player].name), "~")
        if len(entries) == len(stacks):
            owners = [at]
        found = _marks_among(entry)
        is_heading = not owners and all(position_in(mark) in ("SB", "BB") for mark in found)
        if not found or (is_heading and at == 0 and len(entries) > len(stacks)):
            continue
        if len(owners) != 1:
            raise Refusal(f"I can't tell whose position {quoted(found[0])} is.", EXAMPLE)
        marks += [(owners[0], mark) for mark in found]
    return marks


def _mark_in_name(stack: Stack, text: str) -> re.Match[str] | None:
    if not stack.name or re.search(f'["“]{re.escape(stack.name)}["”]', text):
        return None
    if _BUTTON_SEAT.search(text) and not stack.name.endswith(")"):
        return None  # a hand history's screen name, such as Big Co
    return _MARK.search(stack.name)


def _without_mark(stack: Stack, text: str) -> Stack:
    if not (mark := _mark_in_name(stack, text)):
        return stack
    before = _PREPOSITION.sub("", mark.string[: mark.start()].rstrip("(["))
    rest = before + mark.string[mark.end() :].lstrip(")]:")
    return replace(stack, name=" ".join(rest.split()).strip(" -") or None)
