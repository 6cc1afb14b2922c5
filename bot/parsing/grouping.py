"""Decides whether a comma or a space between digits marks thousands or divides two numbers."""

import re
from dataclasses import replace
from enum import Enum, auto
from itertools import pairwise

from bot.parsing.numbers import CURRENCY, NO_BREAK, amount_in
from bot.parsing.tokens import Kind, Token, joined
from bot.refusal import Refusal
from bot.words import quoted


class Holds(Enum):
    """What an option may hold, which settles a lone run such as `125,500`."""

    SEVERAL = auto()
    ONE_OR_MORE = auto()
    PRIZES = auto()
    PERCENTAGES = auto()


_HEAD = re.compile(rf"-?(?:{CURRENCY} ?|t)?([1-9][0-9]{{0,2}})", re.IGNORECASE)
_GROUP = re.compile(r"[0-9]{3}(?:[.,][0-9]{1,2})?(?![0-9.,km]| ?%| ?bb)", re.IGNORECASE)
_THOUSANDS = re.compile(r"[0-9]{4}|[0-9][.,'’\u00a0][0-9]{3}|[0-9] ?[km]\b", re.IGNORECASE)
_MARK = f"[,{NO_BREAK}]"


def unclear(piece: str, what: str) -> Refusal:
    """Return the refusal for a piece that could be one number or several."""
    return Refusal(
        f"I can't tell whether {quoted(piece)} in {what} is one number or several. Leave out the "
        "thousands marks, and put a comma and a space between numbers.",
        "12500, 8300, 900",
    )


def split_commas(tokens: list[Token], what: str, holds: Holds) -> list[Token]:
    """Split each number token whose commas or no-break spaces divide several numbers."""
    lone = sum(token.kind in (Kind.NUMBER, Kind.WORD, Kind.RANK) for token in tokens) == 1
    result: list[Token] = []
    for token in tokens:
        pieces = re.split(_MARK, token.text) if token.kind is Kind.NUMBER else []
        if len(pieces) < 2 or _is_one_number(token.text, pieces, what, holds, lone):
            result.append(token)
            continue
        sizes = "".join(str(min(len(piece), 4)) for piece in pieces)
        if any(re.match("0[0-9]", p) for p in pieces) or re.fullmatch("(?:[12]3++){2,}+", sizes):
            raise unclear(token.text, what)
        for piece in pieces:
            result += [replace(token, text=piece), replace(token, kind=Kind.GAP, text=",")]
        result.pop()
    return result


def _is_one_number(text: str, pieces: list[str], what: str, holds: Holds, lone: bool) -> bool:
    if amount_in(text) is None:
        return len(pieces) == 2 and bool(re.fullmatch(r"[0-9]{3} ?m\w*", pieces[1], re.I))
    if any(re.match("0[0-9]", piece) for piece in pieces) or pieces[0] == "0":
        return True
    if lone and holds is Holds.PERCENTAGES:
        return False
    if len(pieces) == 2 and re.match("[0-9]{4}", pieces[1]):
        return False  # 5000,3000: no amount has four decimals
    if len(pieces) > 2 and len(pieces[1]) == 2:
        return False  # 50,30,200 is a list long before it is lakhs
    if not lone or not all(piece.isdigit() for piece in pieces):
        return True
    if holds is Holds.SEVERAL:
        if len(pieces[1]) == 3 and len(pieces[0]) < (3 if len(pieces) == 2 else 2):
            raise unclear(text, what)
        return False
    if holds is Holds.PRIZES and all(int(a) >= int(b) for a, b in pairwise(pieces)):
        if len(pieces[1]) == 2:
            raise unclear(text, what)  # 70,30
        return any(len(piece) != 3 for piece in pieces)
    return True


def join_spaces(tokens: list[Token], text: str, what: str, holds: Holds) -> list[Token]:
    """Join the number tokens between which a space marks thousands.

    `12 500, 8 300` is two numbers and `500 300 200` is three: the whole list is the evidence.
    """
    runs: list[list[Token]] = []
    for token in tokens:
        if runs and _continues(runs[-1], token, text):
            runs[-1].append(token)
        else:
            runs.append([token])
    numbers = [run for run in runs if run[0].kind is Kind.NUMBER]
    spaced = [run for run in numbers if len(run) > 1]
    if not spaced:
        return tokens

    proven = any(_has_zero_group(run) for run in spaced)
    other_style = any(_THOUSANDS.search(run[0].text) for run in numbers)
    shortest_head = min(len(re.sub("[^0-9]", "", run[0].text)) for run in spaced)
    spaces_divide = sum(run[0].kind in (Kind.NUMBER, Kind.WORD, Kind.RANK) for run in runs) == 1
    spaces_divide |= any(a[0].kind is b[0].kind is Kind.NUMBER for a, b in pairwise(runs))

    if spaces_divide and not proven:
        could_be_one = holds is not Holds.SEVERAL and len(spaced[0]) == 2 and shortest_head < 3
        all_spaced = spaced == numbers and (len(spaced) > 1 or could_be_one)
        if other_style or not (all_spaced or shortest_head == 1):
            return tokens
        if not (len(numbers) == 1 and could_be_one and shortest_head == 1):
            raise unclear(text[spaced[0][0].start : spaced[0][-1].end], what)
    for run in spaced:
        likely = _has_zero_group(run) or (not other_style and (proven or shortest_head < 3))
        longest = 2 if spaces_divide and not run[-1].text.startswith("0") else 3
        if not likely or len(run) > longest:
            raise unclear(text[run[0].start : run[-1].end], what)
    return [joined(run[0], run[-1], text) if len(run) > 1 else run[0] for run in runs]


def could_be_spaced(head: Token, group: Token, text: str) -> bool:
    """Return whether two tokens could be one number with a space in it, such as `12 500`."""
    return _continues([head], group, text)


def _continues(run: list[Token], token: Token, text: str) -> bool:
    return bool(
        token.kind is run[0].kind is Kind.NUMBER
        and text[run[-1].end : run[-1].end + 1] == " "
        and token.start == run[-1].end + 1
        and _HEAD.fullmatch(run[0].text)
        and (len(run) == 1 or run[-1].text.isdigit())
        and _GROUP.match(token.text)
    )


def _has_zero_group(run: list[Token]) -> bool:
    return any(token.text.startswith("0") for token in run[1:])
