"""Tries each way to read a typed list, and takes the one that is least odd.

`12 500, 8 300` may be two numbers or four, and `1 99 2 26` four stacks or a ranking. So the text is
cut once for each meaning of a comma and a space, with and without a first column of places. Of
the readings whose records share a shape, the likeliest wins. If two are as likely, we ask.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from bot.parsing.headings import read_heading
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import amount_in, check_marks, not_a_number, plain
from bot.parsing.oddities import TOO_ODD, oddness
from bot.parsing.shapes import CONTENT, Reading, Record
from bot.parsing.tokens import (
    COMMAS,
    MAX_ITEMS,
    Token,
    Tokens,
    check_length,
    list_tokens,
    of_kind,
    places_of,
)
from bot.refusal import Refusal
from bot.words import quoted

_FIGURES_PER_RECORD = 8  # at most, counting each group of digits
_SPELT = re.compile("[^0-9]*[a-z]", re.IGNORECASE)
# "Smith, John 5k", as a line of its own.
_SURNAME_FIRST = re.compile(
    r"(?m)^([^\W\d][^\d,;:\n\t|\"()]{0,30}, [^\W\d][^\d,;:\n\t|\"()]{0,30}?)"
    r"(?=[ :=-]{1,3}[0-9][0-9,.]*+[a-z]{0,2} *$)",
    re.IGNORECASE,
)
_RUN = re.compile(r"(?<![\w.])[0-9][0-9.]*+(?:,[0-9]++|[ ][0-9]{3}\b)++")  # one number, or several


def read_records(text: str, what: str, left_out: LeftOut, *, several: bool = True) -> list[Record]:
    """Read a list's records. `several` says that one value alone would be a surprise."""
    check_length(text, what)
    text = re.sub(r'^\s*+["“]([^"“”]*+)["”]\s*$', r"\1", plain(text))
    if re.search(r"(?i)\b(?:sb|btn|utg)\b", text):  # in "SB 3000 BB 5000", BB is a player
        text = re.sub(r"(?i)(?<=[0-9k] )bb(?= ?[-–]? ?[0-9])", r'"\g<0>"', text)
    if any(islice(re.finditer("[0-9]+", text), _FIGURES_PER_RECORD * MAX_ITEMS, None)):
        raise _too_many(what)
    start, columns = read_heading(text)
    if "\n" in text.strip() and not columns:
        if name := _SURNAME_FIRST.search(text, start):
            left_out.doubt(f"I took {quoted(name[1])} for one player.")
        text = text[:start] + _SURNAME_FIRST.sub(r'"\1"', text[start:])
    readings: list[Reading] = []
    misfits: list[Refusal] = []
    for tokens in _cuts(text, start, what):
        base = Reading(text, what, columns, unused=[text[:start]])
        for ranked in _rankings(base.without_notes(_with_copies(tokens, base)), base):
            try:
                readings.append(base.fitted(ranked))
            except Refusal as misfit:
                misfits.append(misfit)
    if not readings:
        raise misfits[0]
    best = _likeliest(readings, several)
    best.check_names()
    if sum(record.copies for record in best.records) > MAX_ITEMS:
        raise _too_many(what)
    check_marks([record.amount for record in best.records], what)
    for piece in best.unused:
        if re.search(r"[^\W_]", piece):
            left_out.add("words", piece.strip(" \n\t|:"))
    return best.records


def _cuts(text: str, start: int, what: str) -> list[Tokens]:
    """Cut the text once for each meaning of a comma and a space that spells only numbers."""
    commas = list(COMMAS) if re.search("[0-9],[0-9]", text) else ["none"]
    cuts = [list_tokens(text, start, comma) for comma in commas]
    if re.search("[0-9] [0-9]{3}(?![0-9])", text):
        spaced = [list_tokens(text, start, comma, spaced=True) for comma in commas]
        cuts += spaced + [_with_places_apart(tokens) for tokens in spaced]
    sound = [cut for at, cut in enumerate(cuts) if cut not in cuts[:at] and not _misspelt(cut)]
    if not sound:
        number = _misspelt(cuts[0])
        run = next((run for run in _RUN.findall(text) if number in run), None)
        raise _unclear(run, what) if run else not_a_number(number, what)
    return sound


def _misspelt(tokens: Tokens) -> str:
    """Return the first number that is none, such as `000`, or is two, such as `5000,3000`."""
    for token in of_kind(tokens, "number"):
        if re.search(r",[0-9]{4}|\.[0-9]{3},[0-9]{3}", token.text) or not amount_in(token.text):
            return token.text
    return ""


def _with_places_apart(tokens: Tokens) -> Tokens:
    """Take the places off the front of spaced numbers, as in `1 400 000 2 395 000`."""
    apart: Tokens = []
    place, has_value = 1, True
    for token in tokens:
        head, _, rest = token.text.partition(" ")
        if token.kind == "number" and has_value and head == str(place):
            apart.append(Token("number", head, token.start, token.start + len(head)))
            token = replace(token, text=rest, start=token.end - len(rest))
            place, has_value = place + 1, False
        if token.text:
            apart.append(token)
            has_value = has_value or token.kind == "number"
    return apart


def _with_copies(tokens: Tokens, reading: Reading) -> Tokens:
    """Fold `3x100` or `$100 x 3` into one token. Among players, a lone X is one of them."""
    has_players = not reading.by_place and of_kind(tokens, "word")
    folded: Tokens = []
    for token in tokens:
        before = folded[-1].kind if folded else ""
        if token.kind == "times" and (before != "number" or (token.text == "X" and has_players)):
            token = replace(token, kind="word")
        elif before == "times":
            times, left = folded.pop(), folded.pop()
            count = _count_in(left, times, token)
            if not count or token.kind != "number" or left.copies > 1:
                piece = f"{reading.piece([left, token])} in {reading.what}"
                raise Refusal(f"I can't tell how many of what {piece} means.", "3 x $100")
            value = token if count is left else left
            token = Token("number", value.text, left.start, token.end, int(count.text))
        folded.append(token)
    return folded


def _count_in(left: Token, times: Token, right: Token) -> Token | None:
    """Return the count: the one bare number, the one that the x touches, or the smaller."""
    counts = [token for token in (left, right) if re.fullmatch("[1-9][0-9]{0,5}", token.text)]
    if len(counts) < 2:
        return counts[0] if counts else None
    touches = left.end < times.start and times.end == right.start
    if touches or int(left.text) >= max(50, 5 * int(right.text)):
        return right
    return left if int(left.text) <= int(right.text) else None


def _rankings(tokens: Tokens, reading: Reading) -> Iterator[Tokens]:
    """Yield the tokens with each first column that could be places marked so, then as they are."""
    content, figures = of_kind(tokens, *CONTENT), of_kind(tokens, "rank", "number")
    before_a_name = {a for a, b in pairwise(content) if b.kind == "word"}
    for width in range(2, min(len(figures) // 2, 6) + 1):
        column = figures[::width]
        bare = {token for token in column if re.fullmatch("[0-9]{1,4}", token.text)}
        is_column = bare | {*of_kind(figures, "rank")} == {*column} and not len(figures) % width
        if not is_column or not bare or column[0] is not content[0]:
            continue
        places = [places_of(token) for token in column]
        starts = [span.start for span in places]
        counts = starts in ([1] + [s.stop for s in places[:-1]], list(range(len(places), 0, -1)))
        headed = reading.columns[:1] == ["rank"] and len(reading.columns) == width
        seats = before_a_name >= {*column} and figures[-1] not in before_a_name and max(starts) < 11
        if counts or headed or seats:
            yield [replace(token, kind="rank") if token in bare else token for token in tokens]
    # In "Al 5000, Winner 200", a place stands where the names do.
    spelt = {t for t in of_kind(tokens, "rank") if _SPELT.fullmatch(t.text)}
    kinds = "".join("w" if token in spelt else token.kind[0] for token in content)
    take_turns = re.fullmatch("(?:wn)+|(?:nw)+", kinds) and content[0].text != "1"
    if take_turns and of_kind(content, "word") and not reading.by_place:
        tokens = [replace(token, kind="word") if token in spelt else token for token in tokens]
    yield tokens


def _likeliest(readings: list[Reading], several: bool) -> Reading:
    """Return the least odd reading, unless it is too odd or another is as good."""
    scores = [oddness(reading, several) for reading in readings]
    best, *rivals = (r for r, score in zip(readings, scores, strict=True) if score == min(scores))
    differ = any(rival.values() != best.values() for rival in rivals)
    run = _RUN.search(best.text)
    if run and (differ or min(scores) >= TOO_ODD):
        raise _unclear(run[0], best.what)
    if differ:
        raise Refusal(f"I can't tell places from values in {quoted(best.text)}.")
    return best


def _too_many(what: str) -> Refusal:
    return Refusal(f"There are too many values in {what}. The limit is {MAX_ITEMS:,}.")


def _unclear(piece: str, what: str) -> Refusal:
    return Refusal(
        f"I can't tell whether {quoted(piece)} in {what} is one number or several. Leave out the "
        "thousands marks, and put a comma and a space between numbers.",
        "12500, 8300, 900",
    )
