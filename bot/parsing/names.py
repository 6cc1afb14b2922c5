"""Pairs the names in a typed list with their numbers."""

import re
from collections.abc import Iterator

from bot.parsing.items import Items
from bot.parsing.numbers import not_a_number
from bot.parsing.tokens import Kind, Token, places_of
from bot.refusal import Refusal
from bot.words import quoted

EXAMPLE = "Al 5,000, Bea 3,000, Cy 2,000"

_NO_NAME = re.compile(r"(?:blinds?|antes?|level|each|hundred)\b.*|.*\b(?:blinds|each)", re.I)

Pair = tuple[Token | None, Token]


def pair_up(items: Items) -> list[Pair]:
    """Pair each number with its name, which may stand before or after it, or not be given."""
    cells = list(_cells(items))
    flat = [token for cell in cells for token in cell]
    names = [token for token in flat if token.kind is Kind.WORD]
    if not names:
        return [(None, token) for token in flat]
    for name in names:
        if _NO_NAME.fullmatch(name.text):
            raise Refusal(f"{quoted(name.text)} in {items.what} is not a player.", EXAMPLE)
    if (pairs := _alternating(flat)) is not None:
        _check_one_pair_a_row(pairs, cells, items)
        return pairs

    pairs = []
    for cell in cells:
        if len(cell) == 1 and cell[0].kind is Kind.NUMBER:
            pairs.append((None, cell[0]))
        elif (found := _alternating(cell)) is not None:
            pairs += found
        else:
            raise _fault(cell if len(cell) > 1 else flat, items)
    if 1 < len(names) <= len(pairs) - len(names):
        raise _fault(flat, items)  # a second column of numbers
    return pairs


def _cells(items: Items) -> Iterator[list[Token]]:
    """Yield the names and numbers between one separator and the next."""
    cell: list[Token] = []
    rank: Token | None = None
    for token in items.tokens:
        if token.kind in (Kind.WORD, Kind.NUMBER):
            cell.append(token)
            rank = None
        elif token.kind is not Kind.LINK and cell:
            yield cell
            cell = []
        if token.kind is Kind.RANK:
            if len(places_of(token)) != 1:
                raise Refusal(f"{quoted(token.text)} in {items.what} is a range.", EXAMPLE)
            if rank and rank.text[-1] == token.text[-1] in ".)":
                raise _no_stack(rank)
            rank = token
    if cell:
        yield cell
    if rank and rank.text[-1] in ".)":
        raise _no_stack(rank)


def _alternating(tokens: list[Token]) -> list[Pair] | None:
    firsts, seconds = tokens[::2], tokens[1::2]
    for names, numbers in ((firsts, seconds), (seconds, firsts)):
        if (
            len(names) == len(numbers)
            and all(token.kind is Kind.WORD for token in names)
            and all(token.kind is Kind.NUMBER for token in numbers)
        ):
            return list(zip(names, numbers, strict=True))
    return None


def _check_one_pair_a_row(pairs: list[Pair], cells: list[list[Token]], items: Items) -> None:
    """Refuse a list whose rows each seem to hold two players.

    In `Ann, 29, Peru - 9,000` names and numbers take turns, yet there is one player.
    """
    sizes = [len(cell) for cell in cells]
    ranks = sum(token.kind is Kind.RANK for token in items.tokens)
    repeats = any(sizes == row * (len(pairs) // 2) for row in ([1, 1, 2], [2, 1, 1]))
    if len(pairs) > 3 and (repeats or len(pairs) == 2 * ranks):
        start = min(token.start for token in pairs[0] if token)
        raise _which_number(items.text[start : max(token.end for token in pairs[1] if token)])


def _fault(tokens: list[Token], items: Items) -> Refusal:
    """Return a refusal that names the first place where names and numbers stop taking turns."""
    at = next(
        (n for n in range(len(tokens) - 1) if tokens[n].kind is tokens[n + 1].kind), len(tokens) - 1
    )
    names = [token for token in tokens if token.kind is Kind.WORD]
    if len(names) == 1 and len(tokens) > 2 and names[0] is not tokens[0]:
        return not_a_number(names[0].text, items.what)
    if tokens[at].kind is Kind.WORD:
        names_follow = tokens[0].kind is Kind.NUMBER and at + 1 < len(tokens)
        return _no_stack(tokens[at + 1] if names_follow else tokens[at])
    piece = items.text[tokens[max(at - 1, 0)].start : tokens[min(at + 1, len(tokens) - 1)].end]
    return _which_number(piece)


def _which_number(piece: str) -> Refusal:
    return Refusal(
        f"I can't tell which number in {quoted(piece)} is the stack. Give one number for each "
        "player, and a colon after a name that ends in a number.",
        "Al: 5,000, Agent 47: 3,000",
    )


def _no_stack(name: Token) -> Refusal:
    return Refusal(f"{quoted(name.text)} has no stack.", EXAMPLE)
