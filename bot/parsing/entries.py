"""Cuts a typed list into entries, each of a place, a name, an amount and an aside.

1. A label before a colon is left out: `Attendance: Al, Bea`. Before an amount it is a name,
   unless the entries after it put their numbers first: `Results: 1 Al, 2 Bea`.
2. An entry ends at a comma, semicolon, slash, bullet, line end or `and`, and wherever it would get
   a second place, name or amount. `=` between names is a tie.
3. A place is `1st`, `1.`, `#1`, `T2`, `2nd-4th`, `winner`, a medal or `Seat 1`. Bare numbers that
   open the entries are places too if they start at 1, count down, or come with amounts.
4. A name is a run of words. It holds a number only if it is known, quoted, like `Player 2`, or
   before a colon, like `Agent 47: 3000`.
5. An aside is what stands in brackets, or a remark or a share after an amount. Brackets that hold
   an entry's only amount are no aside.
6. A comma or a space before three digits marks thousands. In a list with nothing else between its
   numbers, it divides them. Where it could do either, the list has two readings.
7. `3x100` is an amount three times, and `14 players` is the size of the field.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import CURRENCY, DIGITS, SCALE, UNIT, Amount, amount_in, plain
from bot.parsing.tokens import (
    MAX_ITEMS,
    PLACES,
    QUOTED,
    SEAT_ABROAD,
    TOTAL,
    Token,
    check_length,
    grammar,
    scan,
    unquoted,
)
from bot.parsing.two_readings import TwoReadings
from bot.refusal import Refusal
from bot.words import quoted

_N = "[0-9]{1,4}+"
_NTH = rf"{_N}(?:st|nd|rd|th|[º°])"
_LETTER = r"""[^\s,;:=/|()\[\]{}*`"“”+•·→\-–—]"""
_NUMBER = rf"""
    (?: (?<![^\s,;:=/|(\[]) [-−–+] )? (?: {CURRENCY}[ ]? | t(?=[0-9][0-9.,k]) )?
    (?: [1-9][0-9]{{0,2}} (?:[ ][0-9]{{3}}(?![\w%]|,[0-9]{{3}}))++ (?:[.,][0-9]{{1,2}}\b)?
      | (?:[0-9]|\.(?=[0-9])) (?:[0-9]|(?!,{_NTH}|,{_N}[.)][ ])[.,'’\u00a0](?=[0-9]))*+ )
    (?: {SCALE} | [ ](?:k|m|mio|million|thousand)\b )? (?: [ ]?{UNIT}(?![\w:=]) )?
    (?= \.?(?!{_LETTER}) | [x×&!] )"""
_GRAMMAR = grammar(
    quoted=rf"(?<![^\s,;:|(*=]){QUOTED}",
    mention=r"<@[!&]?[0-9]{1,20}>",
    aside=r"\([^()\n]{0,200}\) | \[[^\[\]\n]{0,200}\]"
    r"| blinds:?[ ][0-9][0-9,.k]*+(?:/[0-9](?:[0-9.k]|,[0-9]{3})*+)++",
    field=rf"{_N}[ ](?:players|entrants|entries|runners)\b",
    place=rf"""
        (?: (?:t-?|=)? (?: (?:{_NTH}|{_N})(?:[ ]?[-–][ ]?|[ ]to[ ]){_NTH} | {_NTH} )
          | (?:{"|".join(word.replace(" ", "[ ]") for word in PLACES if word[0].isalpha())}) )
        \b (?:[ ](?:places?|prize)\b)? [.)]?
      | {"|".join(mark for mark in PLACES if not mark[0].isalpha())}
      | (?:seat[ ]\#?|place[ ]|\#){_N}\b[.)]? | {SEAT_ABROAD}[ ]{_N}(?=[ ]?:)
      | (?:t-?|(?<![^\n,;])[ ]?=)[0-9]{{1,2}}[.):]?(?=[ ][^\s0-9]) | {_N}=(?=[ ][^\s0-9])
      | (?<![-–0-9]){_N}[-–]{_N}[:.)](?![0-9])
      | [0-9]{{1,3}}(?: \) | \.(?![0-9])(?=[ \t]{{0,9}}[^\s,;]) )""",
    number=_NUMBER,
    times=rf"(?: (?<=[0-9k$€£%])[x×*] | (?<=[0-9k$€£%][ ])(?-i:[x×]) ) (?=[ ]?{CURRENCY}?[0-9])",
    gap=rf"[\n,;/+•·●▪◦‣>] | (?:and|&)(?!{_LETTER})",
    link=rf"[:=→\t|] | [-–—]++>? | (?:has|gets|with|or)(?=[ ]{CURRENCY}?[0-9])",
    blank=r"""[^\S\n\t]++ | [*`"“”()\[\]{}!] | \.++(?=\s|$)""",
    word=rf"""(?:player|villain)[ ][0-9]{{1,2}}(?![\w.%]|,[0-9]{{3}}) | utg\+[1-3]\b
      | {_LETTER}++ (?:-(?=[^\W0-9]){_LETTER}++)*+
        (?: -[0-9]{{1,2}}(?![\w.%]|,[0-9]) | [ ][0-9]++(?=:[ ]?{CURRENCY}?[0-9]) )?""",
)
_LABEL = re.compile(r'\s*+([^\n:,;"“<]{1,60}):(?=\s)')
_MARKED = re.compile(  # AC/DC
    r"""(?<![^\s,;]) (?=[^\s,;]{0,40}[*`=/|]) (?=[^\s,;]{0,40}[^\W0-9]) (?!\()
    (?: [^\s,;:"“”()] | \(\w++\) )++ (?![^\s,;])""",
    re.VERBOSE,
)
_FULL_STOP = re.compile(r"(?<=\w[a-z])(?<!\b[JSjs]r)\.$")  # but not an initial's, or Jr.
_PARTS = ("place", "word", "number")


@dataclass
class Entry:
    """One item of a list. `text` is all of it as typed, and `line` counts from 0."""

    text: str = ""
    line: int = 0
    places: range = range(0)  # 2nd-4th is three
    tied: bool = False  # T2, or after the = of Bea = Cy
    name: str = ""
    amount: Amount | None = None  # signed, and not yet checked against any limit
    times: Amount | None = None  # what stands before the x of 3x100
    aside: str = ""
    field_size: int | None = None  # such an entry holds nothing else

    @property
    def place(self) -> int | None:
        return self.places[0] if self.places else None


def cut(
    text: str, left_out: LeftOut, known: Iterable[str] = (), *, amounts: bool = True
) -> list[Entry]:
    """Cut a list into entries, and note its label and asides in `left_out`.

    A `known` name is never cut. Without `amounts`, a name may hold numbers, and marks that
    touch it.
    """
    check_length(text, "the list")
    text = plain(text)
    if amounts:
        text = _divided(text)
    masked = _masked(text, known)
    if not amounts:
        masked = _MARKED.sub(_hidden, masked)
    start = _past_label(masked, amounts)
    if start:
        left_out.add("words", text[:start].strip(" \n:"))
    tokens = _with_bare_places(list(_tokens(masked, start, amounts)), text)
    if not amounts:
        tokens = [replace(t, kind="word") if t.kind in ("number", "times") else t for t in tokens]
    entries = [_entry(text, row, line, left_out, amounts) for line, row in _rows(tokens)]
    if len(entries) > MAX_ITEMS:
        raise Refusal(f"That list has too many entries. The limit is {MAX_ITEMS:,}.")
    return [each for each in entries if each.name or each.amount or each.places or each.field_size]


def _divided(text: str) -> str:
    """Put commas between bare numbers that have only spaces between them."""
    piece = text.strip()
    if re.search(r"\b0[0-9]{2}", piece):  # 000 is no number, so these are thousands
        return text
    if re.fullmatch(r"(?:[0-9]{1,2} [0-9]++(?:[,;]?\s++|$))++", piece):
        pairs = re.findall("([0-9]+) ([0-9]+)", piece)
        heads = [int(head) for head, _ in pairs]
        apart = ", ".join(f"{head}, {rest}" for head, rest in pairs)
        joined = ", ".join(head + rest for head, rest in pairs)
        can_join = all(len(rest) == 3 for _, rest in pairs)
        if heads[1:] and sorted(heads) == list(range(1, len(heads) + 1)):
            placed = ", ".join(f"#{head}: {rest}" for head, rest in pairs)
            raise TwoReadings(piece, placed, joined if can_join else apart)
        if can_join and piece.count(" ") == 2 * len(pairs) - 1 and not re.search("[,;]", piece):
            raise TwoReadings(piece, joined, apart)
    if re.fullmatch(rf"(?:{CURRENCY}?{DIGITS}[km%]?(?: ++|$))++", piece, re.IGNORECASE):
        return ", ".join(piece.split())
    return text


def _masked(text: str, known: Iterable[str]) -> str:
    """Hide the known names that the rules would cut, so that each is one word of its length."""
    lowered = text.casefold()
    names = [
        re.escape(name) + ("(?=:)" if name.isdigit() else "")  # a player called 7
        for name in sorted(map(plain, known), key=len, reverse=True)
        if name.casefold() in lowered
        and (re.search(r"[^\w ]", name) or any(t.kind != "word" for t in scan(_GRAMMAR, name)))
    ]
    if not names:
        return text
    pattern = rf"(?<![^\s,;:=])(?:{'|'.join(names)})(?!\w|[.,][0-9])"
    return re.sub(pattern, _hidden, text, flags=re.IGNORECASE)


def _hidden(name: re.Match[str]) -> str:
    return "_" * len(name[0])


def _past_label(text: str, amounts: bool) -> int:
    """Return where the list starts. `Al: 5k` and `1st: Al` have no label."""
    if not (label := _LABEL.match(text)):
        return 0
    inside = [token.kind for token in scan(_GRAMMAR, label[1])]
    if "place" in inside or inside == ["number"]:
        return 0
    after = (t.kind for t in scan(_GRAMMAR, text, label.end()) if t.kind not in ("link", "aside"))
    if next(after, None) != "number":
        return label.end()
    tokens = _with_bare_places(list(_tokens(text, label.end(), amounts)), text)
    rows = [[token.kind for token in row] for _, row in _rows(tokens)]
    numbers_lead = rows[1:] and rows[1][0] in ("number", "place") and "word" in rows[0]
    has_spare_number = any("number" in row and "word" not in row for row in rows)
    names_more = any(a.kind == "word" and b.text == ":" for a, b in pairwise(tokens))
    return label.end() if numbers_lead and not has_spare_number and not names_more else 0


def _tokens(text: str, start: int, amounts: bool) -> Iterator[Token]:
    """Yield the tokens, with a run such as `5000,3000` taken apart at its commas."""
    for token in scan(_GRAMMAR, text, start):
        if token.kind != "number" or (
            amounts and amount_in(token.text) and not re.search(",[0-9]{4}", token.text)
        ):
            yield token
        else:
            pieces = list(re.finditer("[^,]+|,", token.text))
            if amounts and not all(m[0] == "," or amount_in(m[0]) for m in pieces):
                raise Refusal(
                    f"I can't tell what numbers {quoted(token.text)} holds. "
                    "Put a comma and a space between numbers.",
                    "12500, 8300, 900",
                )
            for m in pieces:
                kind = "gap" if m[0] == "," else "number"
                yield Token(kind, m[0], token.start + m.start(), token.start + m.end())


def _with_bare_places(tokens: list[Token], text: str) -> list[Token]:
    """Mark the bare numbers that open the entries as places, if that is what they are."""
    parts = [token for token in tokens if token.kind not in ("link", "aside", "field")]
    found: list[Token] = []
    for at, (token, after) in enumerate(pairwise(parts)):
        is_bare = token.kind == "number" and re.fullmatch("[0-9]{1,3}", token.text)
        if not is_bare or (found and found[-1] is parts[at - 1]):
            continue
        stands_apart = not at or parts[at - 1].text == "\n"
        stands_apart |= text.startswith(("\t", ": ", " - ", " – "), token.end)
        if after.kind in ("word", "quoted", "mention") or (after.kind == "number" and stands_apart):
            found.append(token)
    opening = {b for a, b in pairwise([None, *parts]) if not a or a.kind == "gap"}
    figures = [token for token in parts if token.kind in ("number", "place")]
    if not found or found[0] is not figures[0] or found[0] not in opening:
        return tokens
    if not found[1:] and len(figures) > 1:
        return tokens
    numbers = [int(token.text) for token in found]
    counts_down = numbers[1:] and all(a - b == 1 for a, b in pairwise(numbers))
    have_amounts = len(figures) == 2 * len(found) and figures[::2] == found and max(numbers) < 11
    if numbers[0] != 1 and not counts_down and not have_amounts:
        return tokens
    places = set(found)
    return [replace(token, kind="place") if token in places else token for token in tokens]


def _rows(tokens: list[Token]) -> Iterator[tuple[int, list[Token]]]:
    """Yield the tokens of each entry, with the line that it ends on."""
    row: list[Token] = []
    held: set[str] = set()
    line = row_line = 0
    for at, token in enumerate(tokens):
        kind = "word" if token.kind in ("quoted", "mention") else token.kind
        before = tokens[at - 1].kind if at else ""
        ahead = [each.kind for each in tokens[at + 1 : at + 3]]
        if kind == "gap":
            line += token.text == "\n"
            # "Al, 5000" is one entry, and so is a place with whatever follows it.
            lone_amount = ahead in (["number"], ["number", "gap"]) and "number" not in held
            if held == {"place"} or (lone_amount and "word" in held):
                continue
        goes_on = before == "times" or before == token.kind == "word"
        if held >= {"word", "number"} and kind == "word" and not goes_on:
            kind = "aside" if _is_remark(tokens, at, "place" in held) else kind
        elif kind == "number" and "number" in held and len(held) > 1 and not goes_on:
            kind = "aside" if _is_share(token, row) else kind
        elif kind == "place" and held == {"place"} and before != "gap":
            kind = "aside"  # 1. Seat 4
        elif goes_on and row and row[-1].kind == "aside":
            kind = "aside"
        is_tie = token.text == "=" and "word" in held and ahead[:1] != ["number"]
        is_second = kind in held and not goes_on and not (kind == "place" and held == {"place"})
        is_late_place = kind == "place" and held and ahead[:1] not in ([], ["gap"])
        ends = kind in ("gap", "field") or before == "field" or is_tie or is_second
        ends |= "number" in held and bool(re.fullmatch(TOTAL, token.text, re.IGNORECASE))
        if row and (ends or (is_late_place and held != {"place"})):
            yield row_line, row
            row, held = [], set()
        if kind != "gap":
            row.append(replace(token, kind="tie" if is_tie else kind))
            held |= {kind} & {*_PARTS}
            row_line = line
    if row:
        yield row_line, row


def _is_remark(tokens: list[Token], at: int, is_placed: bool) -> bool:
    """Tell `Al 5k chip leader, Bea 3k` from `Al 5k Bea 3k`: no amount follows a remark."""
    end = next((t.kind for t in tokens[at : at + 40] if t.kind not in ("word", "link")), "gap")
    is_prose = tokens[at].kind == "word" and (is_placed or tokens[at].text[0].islower())
    return is_prose and end in ("gap", "place")


def _is_share(token: Token, row: list[Token]) -> bool:
    """Tell whether a second amount says the first again, as a percentage or in big blinds."""
    first = amount_in(next(each.text for each in row if each.kind == "number"))
    second = amount_in(token.text)
    return bool(first and second and second.unit in ("%", "bb") and first.unit != second.unit)


def _entry(text: str, row: list[Token], line: int, left_out: LeftOut, amounts: bool) -> Entry:
    def of(kind: str) -> list[Token]:
        return [token for token in row if token.kind == kind]

    entry = Entry(text[row[0].start : row[-1].end].strip(" \t|"), line, tied=bool(of("tie")))
    if fields := of("field"):
        entry.field_size = int(fields[0].text.split()[0])
    if marks := " ".join(token.text for token in of("place")).casefold():
        ends = [PLACES.get(end) or int(end) for end in re.findall("|".join([_N, *PLACES]), marks)]
        entry.places = range(ends[0], max(ends[0], ends[-1]) + 1)
        entry.tied |= bool(re.search(r"=|\bt-?[0-9]", marks))
    if words := of("word"):
        name = text[words[0].start : words[-1].end]
        entry.name = unquoted(name[:-1] if _FULL_STOP.search(words[-1].text) else name)
    numbers, asides = [token.text for token in of("number")], [t.text for t in of("aside")]
    if amounts and not numbers:
        bracketed = [aside for aside in asides if aside[0] in "([" and amount_in(aside[1:-1])][:1]
        numbers = [aside[1:-1] for aside in bracketed]
        asides = [aside for aside in asides if aside not in bracketed]
    if numbers[2:]:
        raise Refusal(f"I can't tell how many of what {quoted(entry.text)} means.", "3 x $100")
    if numbers:
        entry.amount = amount_in(numbers[-1])
        entry.times = amount_in(numbers[0]) if numbers[1:] else None
        if entry.amount and re.search("[0-9] [1-9][0-9]{2}", numbers[-1]):
            left_out.doubt(f"I read {quoted(numbers[-1])} as {entry.amount.value:,}.")
    if asides:
        entry.aside = " ".join(asides)
        left_out.add("words", entry.aside)
    return entry
