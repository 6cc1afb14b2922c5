"""Decides where each number ends: `12,500` and `12 500` are one, `500,300` and `3x100` several."""

import re
from dataclasses import replace
from enum import Enum, auto
from heapq import nlargest
from itertools import pairwise

from bot.parsing.numbers import CURRENCY, NO_BREAK, amount_in
from bot.parsing.tokens import Kind, Token
from bot.refusal import Refusal
from bot.words import quoted


class Holds(Enum):
    """What an option may hold, which settles a lone run such as `125,500`."""

    SEVERAL = auto()
    ONE_OR_MORE = auto()
    PRIZES = auto()
    PERCENTAGES = auto()


_HEAD = re.compile(rf"-?(?:{CURRENCY} ?|t)?([1-9][0-9]{{0,2}})", re.IGNORECASE)
_GROUP = re.compile(r" [0-9]{3}(?:[.,][0-9]{1,2})?(?![0-9.,][0-9]|[0-9kmx]| ?%| ?bb)", re.I)
_THOUSANDS = re.compile(r"[0-9]{4}|[0-9][.,'’\u00a0][0-9]{3}|[0-9] ?[km]\b", re.IGNORECASE)
# One comma may end a number or be part of it: "12 500,4 500", "2k,925,800", "8.800,600".
_TWO_WAY_COMMA = re.compile(
    r"(?<![\w.,])[0-9]{1,3} [0-9]{3},[0-9]{1,2} [0-9]{3}\b"
    r"|(?<=[0-9]k,)[0-9]{3},[1-9][0-9]{2}\b(?![.%])"
    r"|(?<![\w.,])[0-9]{1,3}\.[0-9]{3},[1-9][0-9]{2}\b(?![.%]|,[0-9])"
)
_DWARFS = 15  # times the next largest number


def unclear(piece: str, what: str) -> Refusal:
    """Return the refusal for a piece that could be one number or several."""
    return Refusal(
        f"I can't tell whether {quoted(piece)} in {what} is one number or several. Leave out the "
        "thousands marks, and put a comma and a space between numbers.",
        "12500, 8300, 900",
    )


def unclear_name(piece: str) -> Refusal:
    """Return the refusal for a player with a number that could belong to the name."""
    return Refusal(
        f"I can't tell which number in {quoted(piece)} is the stack. Give one number for each "
        "player, and put quotes around a name that ends in a number.",
        'Al 5,000, "Agent 47" 3,000',
    )


def with_places_apart(text: str) -> str:
    """Put a space after the comma in `1st 78,2nd 33`, `1. Al 920,2. Bea 500` and `1 78,2 33`."""
    bare = rf"(?= (?:- )?{CURRENCY}?[0-9])"
    after_commas = re.findall(r"[0-9],([0-9]{1,2})\b", text)
    if _count_up(["1", *after_commas]) and re.search(rf"(?<!\S)1{bare}", text):
        text = re.sub(rf",(?=[0-9]{{1,2}}{bare})", ", ", text)
    if re.search(r"(?<!\S)1[.)] ", text):
        text = re.sub(r",(?=[0-9]{1,2}[.)] )", ", ", text)
    return re.sub(r"(?i),(?=[0-9]{1,3}(?:st|nd|rd|th)\b)", ", ", text)


def whole_numbers(
    tokens: list[Token], text: str, what: str, holds: Holds, *, ranked: bool = False
) -> list[Token]:
    """Return the tokens with exactly one number in each number token.

    `ranked` says that a header gives the first column to places or seats.
    """
    if tokens and (two_way := _TWO_WAY_COMMA.search(text, tokens[0].start)):
        raise unclear(two_way[0], what)
    lone = sum(token.kind in (Kind.NUMBER, Kind.WORD, Kind.RANK) for token in tokens) == 1
    runs: list[list[Token]] = []
    for token in _with_player_x(tokens):
        for piece in _at_commas(token, what, holds, lone):
            if runs and _continues(runs[-1], piece, text):
                runs[-1].append(piece)
            elif runs or piece.kind not in (Kind.GAP, Kind.LINK):  # not the end of a header
                runs.append([piece])
    if _spaces_mark_thousands(runs, text, what, holds, ranked):
        _check_no_name_ends_in_it(runs, text, what)
        runs = [
            [replace(run[0], text=text[run[0].start : run[-1].end], end=run[-1].end)]
            for run in runs
        ]
    result: list[Token] = []
    for token in (token for run in runs for token in run):
        if result and result[-1].kind is Kind.TIMES:
            result[-2:] = [_copies(result[-2], result[-1], token, text, what)]
        else:
            result.append(token)
    return result


def _with_player_x(tokens: list[Token]) -> list[Token]:
    """Make a name of the X in `1 Al 500 2 X 300`, whose place is next to another player's."""
    placed = [(int(a.text), b) for a, b in pairwise(tokens) if re.fullmatch("[0-9]{1,2}", a.text)]
    named = {place for place, token in placed if token.kind is Kind.WORD}
    names = {t for place, t in placed if t.text == "X" and named & {place - 1, place + 1}}
    return [replace(token, kind=Kind.WORD) if token in names else token for token in tokens]


def _at_commas(token: Token, what: str, holds: Holds, lone: bool) -> list[Token]:
    pieces = re.split(f"[,{NO_BREAK}]", token.text) if token.kind is Kind.NUMBER else []
    if len(pieces) < 2 or _is_one_number(token.text, pieces, what, holds, lone):
        return [token]
    sizes = "".join(str(min(len(piece), 4)) for piece in pieces)
    if any(re.match("0[0-9]", p) for p in pieces) or re.fullmatch("(?:[12]3++){2,}+", sizes):
        raise unclear(token.text, what)
    tokens, at = [], token.start
    for piece in pieces:
        tokens.append(Token(Kind.GAP, ",", at - 1, at))
        tokens.append(Token(Kind.NUMBER, piece, at, at + len(piece)))
        at += len(piece) + 1
    return tokens[1:]


def _is_one_number(text: str, pieces: list[str], what: str, holds: Holds, lone: bool) -> bool:
    if amount_in(text) is None:
        return len(pieces) == 2 and bool(re.fullmatch(r"[0-9]{3} ?m\w*", pieces[1], re.I))
    if any(re.match("0[0-9]", piece) for piece in pieces) or pieces[0] == "0":
        starts_again = any(piece[0] != "0" for piece in pieces[2:])  # 600,000,250,000
        return not (lone and starts_again and holds is not Holds.ONE_OR_MORE)
    if re.match("[0-9]{4}", pieces[1]) or (len(pieces) > 2 and len(pieces[1]) == 2):
        return False  # 5000,3000 has no decimals, and 50,30,200 is a list before it is lakhs
    if lone and holds is Holds.PERCENTAGES:
        return False
    if not lone or holds is Holds.ONE_OR_MORE or not all(piece.isdigit() for piece in pieces):
        return True
    if holds is Holds.SEVERAL:
        if len(pieces[1]) == 3 and len(pieces[0]) < (3 if len(pieces) == 2 else 2):
            raise unclear(text, what)
        return False
    falling = all(int(a) >= int(b) for a, b in pairwise(pieces))
    if (len(pieces) > 3 and len(pieces[0]) < 3) or (falling and len(pieces[1]) == 2):
        raise unclear(text, what)  # 1,200,700,400 or 70,30
    return not falling or any(len(piece) != 3 for piece in pieces)


def _continues(run: list[Token], token: Token, text: str) -> bool:
    return bool(
        token.kind is run[0].kind is Kind.NUMBER
        and _GROUP.match(text, run[-1].end)
        and _HEAD.fullmatch(run[0].text)
        and (len(run) == 1 or run[-1].text.isdigit())
    )


def _spaces_mark_thousands(
    runs: list[list[Token]], text: str, what: str, holds: Holds, ranked: bool
) -> bool:
    """Weigh the whole list: `12 500, 8 300` is two numbers and `500 300 200` is three."""
    numbers = [run for run in runs if run[0].kind is Kind.NUMBER]
    spaced = [run for run in numbers if len(run) > 1]
    if not spaced:
        return False
    proven = any(token.text[0] == "0" for run in spaced for token in run)
    headed = ranked and runs[0] is spaced[0]  # "1 500" under "Place Prize"
    figures = [run for run in numbers if not run[0].text.endswith("%")]
    has_total = len(runs) > 1 and runs[-2][0].kind is Kind.WORD and len(runs[-1]) == 1
    flat = [token.text for run in (figures[:-1] if has_total else figures) for token in run]
    placed = len(flat) > 2 * len(spaced) and len(flat) % 2 == 0 and _count_up(flat[::2])
    if (headed or placed) and not proven:  # the "2 60" of "1 570, 2 60" is no one number
        return False
    other_style = any(_THOUSANDS.search(run[0].text) for run in numbers)
    head = min(len(re.sub("[^0-9]", "", run[0].text)) for run in spaced)
    lone = sum(run[0].kind in (Kind.NUMBER, Kind.WORD, Kind.RANK) for run in runs) == 1
    spaces_divide = lone or any(a[0].kind is b[0].kind is Kind.NUMBER for a, b in pairwise(runs))
    could_be_places = headed or (not other_style and _rows_count_up(runs, figures))
    uneven = any(len(run) > 2 for run in spaced) or (spaces_divide and spaced != figures)
    # In "1 2 175 000 2 875 000" the first place stands apart, and the second may not.
    first_apart = [token.text for token in runs[0]] == ["1"] and runs[1] is spaced[0]
    rows = enumerate(figures[::2], 1)
    slipped = first_apart and any(len(run) > 1 and run[0].text == str(n) for n, run in rows)
    doubtful = slipped or (could_be_places and (not proven or uneven))
    if spaces_divide and not proven:
        could_be_one = holds is not Holds.SEVERAL and len(spaced[0]) == 2 and head < 3
        all_spaced = spaced == numbers and (len(spaced) > 1 or could_be_one)
        if other_style or not (all_spaced or head == 1):
            return False
        doubtful = not (len(numbers) == 1 and could_be_one and head == 1)
    for run in spaced:
        likely = any(t.text[0] == "0" for t in run) or (not other_style and (proven or head < 3))
        longest = 2 if spaces_divide and run[-1].text[0] != "0" else 3
        if doubtful or not likely or len(run) > longest:
            raise unclear(text[run[0].start : run[-1].end], what)
    return True


def _rows_count_up(runs: list[list[Token]], numbers: list[list[Token]]) -> bool:
    """Tell whether spaced numbers begin the rows and count up, as in `1 500, 2 300`."""
    later = [b for a, b in pairwise(runs) if a[0].kind is Kind.GAP and b[0].kind is Kind.NUMBER]
    firsts = numbers[:1] + later if later else numbers
    if not later and firsts and len(firsts[0]) > 1:
        firsts = firsts[:2]  # further on, a place may stand apart: "1 400 000 2 395 000 3 70 000"
    if len(firsts) < 2 or runs[0] is not numbers[0] or all(len(run) == 1 for run in firsts):
        return False
    joined = any(token.text[0] == "0" for run in firsts for token in run[1:2])  # 1 050
    return not joined and _count_up([run[0].text for run in firsts])


def _count_up(texts: list[str]) -> bool:
    return all(text == str(n) for n, text in enumerate(texts, 1))


def _check_no_name_ends_in_it(runs: list[list[Token]], text: str, what: str) -> None:
    """Refuse `Cy 780, Agent 47 440`, where 47,440 would dwarf the rest and 440 would not."""
    pieces = [text[run[0].start : run[-1].end] for run in runs]
    amounts = [(amount_in(piece), at) for at, piece in enumerate(pieces)]
    sizes = nlargest(2, ((amount.value, at) for amount, at in amounts if amount))
    if len(sizes) < 2 or sizes[0][0] <= _DWARFS * sizes[1][0]:
        return
    at = sizes[0][1]
    names = [run[0] for run in runs[:at] if run[0].kind is Kind.WORD]
    touches = names and text[names[-1].end : runs[at][0].start] in (" ", "-")
    if touches and len(runs[at]) > 1 and runs[at][1].text[0] != "0":
        piece = text[names[-1].start : runs[at][-1].end]
        raise unclear_name(piece) if what == "stacks" else unclear(piece, what)


def _copies(left: Token, times: Token, right: Token, text: str, what: str) -> Token:
    """Fold `3x100`, `$100 x 3` or `100 x3` into one token."""
    counts = [t for t in (left, right) if re.fullmatch("[1-9][0-9]{0,5}", t.text)]
    if len(counts) == 2 and left.end < times.start and times.end == right.start:
        counts = [right]
    elif len(counts) == 2 and int(left.text) <= int(right.text):
        counts = [left]
    elif len(counts) == 2 and int(left.text) >= max(50, 5 * int(right.text)):
        counts = [right]
    may_be_a_name = times.text == "X" and all(int(t.text) > 20 for t in counts)  # Al 340 X 520
    if len(counts) != 1 or may_be_a_name or right.kind is not Kind.NUMBER or left.copies > 1:
        piece = quoted(text[left.start : right.end])
        raise Refusal(f"I can't tell how many of what {piece} in {what} means.", "3 x $100")
    return replace(right if counts[0] is left else left, copies=int(counts[0].text))
