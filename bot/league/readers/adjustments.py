"""Points by player: `Al 42, Bea -3`, or a pasted table of totals."""

import csv
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from bot.league.readers.point_words import (
    check_signs,
    in_figures,
    is_season,
    is_title,
    without_title,
)
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import DIGITS, amount_in, plain
from bot.parsing.text import clean_name, name_key, tidy
from bot.refusal import Refusal
from bot.words import quoted
from tourney_math.formula import MAX_VALUE

MAX_REASON = 100
EXAMPLE = "Al 42, Bea -3"

_NAME = ("player", "players", "name", "nickname", "member")
_POINTS = ("total points", "total", "points", "pts", "score", "adjustment")  # the surest first
_RANK = ("#", "rank", "pos", "position", "place")
_SUMS = ("total", "totals", "sum")
_TOKEN = re.compile(
    r"""["“](?P<quoted>[^"”\n]+)["”]"""
    r"|(?P<rank>[0-9]{1,3}(?:st|nd|rd|th|[.)](?= ++[^\s0-9])))(?=\s)"
    rf"|(?P<number>[-−–+]?{DIGITS}k?)(?: ?(?:points?|pts?)\b)?\.?(?![^\s,;|])"
    r"|(?P<dash>[-−–—])(?=\s)"
    r"|(?P<end>[,;\n])"
    r"|(?P<word>\((?:guest|member)[^)]{0,20}\)|[^\s,;:=|]+)",
    re.I,
)


@dataclass
class _Record:
    """A name and the numbers that follow it."""

    name: str
    numbers: list[str] = field(default_factory=list)
    dashed: bool = False
    quoted: bool = False


def read_adjustments(
    text: str, known: Collection[str], left_out: LeftOut
) -> list[tuple[str, float]]:
    """Read each name with its points. `known` is the name keys of the server's players."""
    text = re.sub(r"```|\*\*|[🥇🥈🥉] ", "", plain(text)).strip("\n ")
    pairs = _table(text, left_out) or _list(text, known, left_out)
    found = []
    for name, number in pairs:
        if name_key(name) in _SUMS and name_key(name) not in known:
            left_out.add("rows", f"{name} {number}")
        elif points := _points(name, number, left_out):
            found.append((clean_name(name), points))
        else:
            left_out.add("rows", f"{name} {number}")
    if not found:
        raise Refusal("I need a name, and points other than 0.", EXAMPLE)
    return found


def read_reason(text: str | None) -> str:
    reason = tidy(text or "")
    if len(reason) > MAX_REASON:
        raise Refusal(f"A reason may have {MAX_REASON} characters, not {len(reason)}.")
    return reason


def _table(text: str, left_out: LeftOut) -> list[tuple[str, str]]:
    """Read lines of cells under a header, or return nothing if the text is not that."""
    lines = [line for line in text.splitlines() if line.strip("-|:+= \t")]
    for top, line in enumerate(lines[:3]):
        for mark in ("\t", "|", ";", ",", "  "):
            header = _cells(line, mark)
            keys = [name_key(cell) for cell in header]
            name, points = _column(keys, _NAME), _column(keys, _POINTS)
            if name is None or points is None:
                continue
            pairs = []
            for row in lines[top + 1 :]:
                cells = _cells(row, mark)
                if len(cells) != len(header):
                    raise Refusal(f"{quoted(row)} does not have a cell for each column.")
                if cells[name]:
                    pairs.append((cells[name], cells[points] or "0"))
                else:
                    left_out.add("rows", row)
            if pairs:
                for title in lines[:top]:
                    check_signs(title, [number for _, number in pairs])
                    left_out.add("words", title)
                _note_unused(header, (name, points), left_out)
            return pairs
    return []


def _cells(line: str, mark: str) -> list[str]:
    if mark == "  ":
        return re.split(" {2,}", line.strip())
    [cells] = csv.reader([line.strip(" |") if mark == "|" else line], delimiter=mark)
    return [cell.strip() for cell in cells]


def _column(keys: Sequence[str], headers: Sequence[str]) -> int | None:
    return next((keys.index(header) for header in headers if header in keys), None)


def _note_unused(header: Sequence[str], used: Collection[int], left_out: LeftOut) -> None:
    for index, title in enumerate(header):
        if title and index not in used:
            left_out.add("columns", title)


def _list(text: str, known: Collection[str], left_out: LeftOut) -> list[tuple[str, str]]:
    """Read names and numbers that take turns, however the lines were joined."""
    header, rest = _header(text)
    if not header:
        header, rest = _header(without_title(text, known, left_out))
    if not header:
        rest = _without_heading(rest, known, left_out)
    top, text = text.removesuffix(rest), in_figures(rest, known, left_out)
    if title := re.match(r"([^,\n]{1,60}):\s+(?=[^\W\d]|<@|1[.)] )", text):
        left_out.add("words", title[1])
        top, text = top + title[0], text[title.end() :]
    leading, records = _records(text, known)
    pairs = _paired(header, leading, records, known, left_out)
    check_signs(top, [number for _, number in pairs])
    for record in records:
        if not record.quoted and name_key(record.name) not in known:
            check_signs(record.name, record.numbers)  # Di penalty 3
    return pairs


def _paired(
    header: Sequence[str],
    leading: list[str],
    records: list[_Record],
    known: Collection[str],
    left_out: LeftOut,
) -> list[tuple[str, str]]:
    """Give each name the one number that is its points."""
    if not leading:
        records = _without_titles(records, known, left_out)
    if not records:
        raise Refusal("I need a name for each number.", EXAMPLE)
    if leading and not header and not records[-1].numbers:  # +5 Al, -3 Bea
        numbers = leading + [number for record in records for number in record.numbers]
        if len(leading) > 1 or any(len(record.numbers) != 1 for record in records[:-1]):
            raise _no_points(records[-1].name)
        if len(numbers) > 1 and _is_ranking(numbers):
            raise Refusal("Those look like places, and I need points.", "Al +1, Bea +2")
        return [(record.name, number) for record, number in zip(records, numbers, strict=True)]
    if leading:  # each name has a rank before it
        ranks = leading + [record.numbers.pop() for record in records[:-1] if record.numbers]
        if len(ranks) != len(records) or not _is_ranking(ranks):
            raise _which_number(f"{' '.join(leading)} {records[0].name}", records[0].numbers)
    column = _column([title.casefold() for title in header], _POINTS) or 0
    for record in records:
        if not record.numbers:
            raise _no_points(record.name)
        if len(record.numbers) != max(len(header), 1):
            raise _which_number(record.name, record.numbers)
    _note_unused(header, [column], left_out)
    if dashed := [record for record in records if record.dashed]:
        if len(dashed) == 1 or len(dashed) < len(records):
            piece = quoted(f"{dashed[0].name} - {dashed[0].numbers[0]}")
            raise Refusal(f"I can't tell whether the dash in {piece} is a minus.", EXAMPLE)
        left_out.doubt("I did not read the dashes as minus signs. A penalty is written Bea -3.")
    return [(record.name, record.numbers[column]) for record in records]


def _header(text: str) -> tuple[list[str], str]:
    """Take a header off the top. Return its titles after the name's, and the remaining text."""
    top = re.match(
        rf"[\s|]*(?:(?:{'|'.join(_RANK)})[\s|,]+)?(?:{'|'.join(_NAME)})(?=[\s|,])", text, re.I
    )
    if not top:
        return [], text
    titles, end = [], top.end()
    words = "|".join((*_POINTS, "played", "games", "nights", "wins", "cashes", "kos", "knockouts"))
    for title in re.finditer(rf"[ \t|,]+({words})(?![^\s|,])|.", text[end:], re.I | re.S):
        if not title[1]:
            break
        titles.append(title[1])
        end = top.end() + title.end()
    if not any(title.casefold() in _POINTS for title in titles):
        return [], text
    return titles, text[end:]


def _without_heading(text: str, known: Collection[str], left_out: LeftOut) -> str:
    """Take off a top line that has no figures, unless it names a player or has its points below."""
    top, _, rest = text.partition("\n")
    if not rest or re.search("[0-9]", top):
        return text
    names_player = any(name_key(cell) in known for cell in re.split(r"[,;|:\t]", top))
    below = _TOKEN.fullmatch(rest.strip().partition("\n")[0].strip(" ,;"))
    if names_player or (below and below["number"]):
        return text
    left_out.add("words", top)
    return rest


def _records(text: str, known: Collection[str]) -> tuple[list[str], list[_Record]]:
    """Return the numbers before the first name, and each name with the numbers after it."""
    leading: list[str] = []
    records: list[_Record] = []
    in_name = False
    tokens = list(_TOKEN.finditer(text))
    for token in tokens:
        kind = token.lastgroup or ""
        piece = token[kind]
        if kind == "number" and in_name:
            longer = name_key(f"{records[-1].name} {piece}")
            if longer in known or text[token.end() :].startswith(":"):
                kind = "word"
        if kind == "word" and in_name:
            records[-1].name += f" {piece}"
        elif kind in ("word", "quoted"):
            records.append(_Record(piece, quoted=kind == "quoted"))
        elif kind == "number":
            (records[-1].numbers if records else leading).append(piece)
        elif kind == "dash" and in_name:
            records[-1].dashed = True
        elif kind == "dash" and re.match(r"\s*[0-9]", text[token.end() :]):
            raise Refusal("A minus sign goes right before its number.", EXAMPLE)
        in_name = kind in ("word", "quoted")
    return leading, records


def _without_titles(
    records: Sequence[_Record], known: Collection[str], left_out: LeftOut
) -> list[_Record]:
    """Leave out `after week 6`, and an opening `Spring 2025` above far smaller figures."""
    players = []
    small = not any(re.search("[0-9],?[0-9]{3}|k", n) for r in records[1:] for n in r.numbers)
    for record in records:
        figures = " ".join(record.numbers)
        opens = record is records[0] and len(records) > 1
        is_new = (
            not record.quoted and name_key(record.name) not in known and "<@" not in record.name
        )
        if is_new and (
            is_title(record.name) or (opens and small and is_season(record.name, figures))
        ):
            left_out.add("words", f"{record.name} {figures}")
        else:
            players.append(record)
    return players


def _is_ranking(numbers: Sequence[str]) -> bool:
    return all(
        number == str(place) or (place > 1 and number == numbers[place - 2])
        for place, number in enumerate(numbers, 1)
    )


def _points(name: str, number: str, left_out: LeftOut) -> float:
    amount = amount_in(number, small="," not in number)
    if amount is None or amount.unit:
        raise Refusal(f"{quoted(number)} for {quoted(name)} is not a number of points.", EXAMPLE)
    if abs(amount.value) > MAX_VALUE:
        raise Refusal(f"That is too many points. The limit is {MAX_VALUE:,.0f}.")
    if re.search(r"[1-9][0-9]*\.[0-9]{3}$", number):
        left_out.doubt("I read a point as a decimal point, never as a mark of thousands.")
    return round(float(amount.value), 4)


def _no_points(name: str) -> Refusal:
    return Refusal(f"{quoted(name)} has no points.", EXAMPLE)


def _which_number(name: str, numbers: Sequence[str]) -> Refusal:
    return Refusal(
        f"I can't tell which number in {quoted(' '.join([name, *numbers]))} is the points. Give "
        "one for each player, and put a name that has a number in quotation marks.",
        'Al 42, "Agent 47" -3',
    )
