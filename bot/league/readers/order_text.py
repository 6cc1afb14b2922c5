"""Cuts a typed finishing order into records: names, or result lines such as `1. Al $50`.

Either every record has a place or none has. A record is one name or a tie, then perhaps details.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from bot.league.readers.knockouts import knockouts_in
from bot.league.readers.place_words import with_places_in_figures
from bot.league.rules.season import Finish
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import CURRENCY, DIGITS, amount_in, plain, read_money
from bot.parsing.text import MENTION, clean_name, name_key
from bot.refusal import Refusal
from bot.words import count, ordinal, quoted

MAX_PLAYERS = 500
EXAMPLE = "1. Al $50, 2. Bea $30, 3. Cy, 3. Di"

_MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3, ":first_place:": 1, ":second_place:": 2, ":third_place:": 3}
_PLACE = re.compile(
    r"(?<![^\s,;|])(?:t-?|=|tied? (?:for )?|joint |equal )?([0-9]{1,3})"
    r"(?:(?:st|nd|rd|th)(?: place)?\b[.):=]?|[.):=](?![0-9]))"
    r"|(?<![^\s,;|])(?:t-?|=)([0-9]{1,3})(?=\s)",
    re.I,
)
_BARE_PLACE = re.compile(r"(?<![^\s,;|])#?([0-9]{1,3})(?=[\s,|]++[^\s0-9])")
_LIST_MARK = re.compile(r"(?:[;\n→]|,(?![0-9]{2})|(?<=\s)-?>)(?![^()]{0,40}\))")
_TIE_MARK = re.compile(r"(?:[=/]|(?<!<@)&|\band\b|\btied with\b)(?![^()]{0,40}\))", re.I)
_TIED = re.compile(r"\(tied?\)|\btied?$", re.I)
_MONEY = rf"[-−+]?(?:{CURRENCY} ?{DIGITS}k?|{DIGITS}k? ?(?:{CURRENCY}|euros?|dollars?)(?!\w))"
_DETAILS = re.compile(rf"[(\[:|\t,]|\s[-–—]\s|\s(?:won|wins)\b|\s{_MONEY}|\s[-+]?{DIGITS}\b", re.I)
_KNOCKOUTS = re.compile(r"\b([0-9]{1,3}(?:\.[0-9]{1,9})?) ?(?:kos?|knockouts?)\b", re.I)
_REBUYS = re.compile(r"\b([0-9]{1,3}) ?(?:rebuys?|re-?entry|re-?entries)\b", re.I)
_NOT_A_NAME = re.compile(
    r"\b(?:final|results?|standings|order|players|poker|night|tournament|league|totals?|pot|pool"
    r"|prizes|thanks|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b|^(?:player|names?|week.*)$",
    re.I,
)
_BACKWARDS = re.compile(
    r"\b(?:last to first|winner last|reversed?|order of elimination"
    r"|(?:bust|bust.?out|knock.?out|elimination) order)\b",
    re.I,
)
_FIRST_OUT = re.compile(
    r"\b(?:out first|first (?:one )?out|first to (?:go|bust)|^eliminated|^busted)\b", re.I
)
_THEN = re.compile(r"^(?:and )?then +", re.I)
_PLACE_WORD = re.compile(
    r"\b(?:winner|runners?.?up|first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th|last)\b",
    re.I,
)
_MISTYPED_MONEY = re.compile(
    rf"(?<!\w){CURRENCY} ?{DIGITS}(?!k\b)[^\W\d]\w*"
    r"|\b[0-9]+[a-jl-z][0-9o]* ?[$€£](?! ?[0-9])",
    re.I,
)
_EDGES = " \t\n,;|:-–—•"


@dataclass(frozen=True)
class Record:
    """One player's result. `unread` is what followed the name and was not understood."""

    name: str
    finish: Finish
    unread: str = ""


def cut_order(text: str, known: Collection[str], left_out: LeftOut) -> list[Record]:
    """Cut the text into a record for each player, with the places as they were typed."""
    text = re.sub(r"```|\*\*", "", plain(text)).strip()
    for medal, place in _MEDALS.items():
        text = re.sub(rf"{medal}(?: ?{place}(?:st|nd|rd|[.):]))?", f" {place}. ", text)
    _check_winner_first(text, known)
    text = with_places_in_figures(text, known, _places_in(text))
    groups = _with_places(text, known, left_out) or _without_places(text, known, left_out)
    groups = [(place, _without_then(body, known)) for place, body in groups]
    records = [record for place, body in groups for record in _records(place, body, known)]
    if not 2 <= len(records) <= MAX_PLAYERS:
        raise Refusal(
            f"I read {count(len(records), 'name')}, and a night has 2 to {MAX_PLAYERS}. "
            "Put commas between the names, or a place before each.",
            EXAMPLE,
        )
    _account_for_details(records, known, left_out)
    return records


def _check_winner_first(text: str, known: Collection[str]) -> None:
    """Refuse a list that opens or closes by saying that it runs from the first player out.

    Places that count down are finishing places, whatever the title says.
    """
    places = _places_in(text)
    if len(places) > 1 and places == sorted(places, reverse=True) and places[0] > places[-1]:
        return
    opening = re.split(r'[:,;\n0-9"“]', text, maxsplit=1)[0]
    closing = re.split(r'[,;\n("”]', text)[-1].strip(" ).")
    says_so = {
        closing: not places and _BACKWARDS.search(closing),
        opening: _BACKWARDS.search(opening) or _FIRST_OUT.search(opening),
    }
    for words, is_backwards in says_so.items():
        if is_backwards and name_key(words) not in known:
            raise Refusal(
                f"{quoted(words)} sounds as if the winner comes last. Put the winner first.",
                "Al, Bea, Cy",
            )


def _without_then(body: str, known: Collection[str]) -> str:
    """Drop the word that joins a record to the one before, as in `Al, then Bea`."""
    name, _ = _name_and_details(body, known)
    return body if name_key(name) in known else _THEN.sub("", body)


def _with_places(text: str, known: Collection[str], left_out: LeftOut) -> list[tuple[int, str]]:
    """Cut the text at its places, or return nothing if it has none."""
    marks = _place_marks(text)
    if not marks:
        return []
    starting_lines = [mark for mark in marks if _starts_line(mark)]
    if len(starting_lines) > 1:
        # A date in the title, such as Friday 13th, is no place.
        marks = marks[marks.index(starting_lines[0]) :]
    elif len(marks) > 1 and _ends_title(marks[0], marks[1]):
        marks = marks[1:]
    places = [int(mark[mark.lastindex or 0]) for mark in marks]
    pieces = [text[: marks[0].start()]]
    pieces += [text[mark.end() : after.start()] for mark, after in pairwise(marks)]
    pieces.append(text[marks[-1].end() :])
    if not pieces[-1].strip(_EDGES + "."):  # Al 1st, Bea 2nd
        bodies, asides = pieces[:-1], []
    else:
        last, _, footer = pieces[-1].strip().partition("\n")
        bodies, asides = [*pieces[1:-1], last], [*pieces[0].splitlines(), *footer.splitlines()]
        if pieces[0].rpartition("\n")[2].strip(_EDGES) and re.match(r" *[,;\n]", pieces[1]):
            raise _no_place(last)
    for aside in (line.strip(_EDGES) for line in asides):
        if name_key(aside) in known or MENTION.fullmatch(aside):
            raise _no_place(aside)
        if aside:
            left_out.add("words", aside)
    bodies = [body.strip(_EDGES) for body in bodies]
    for place, body in zip(places, bodies, strict=True):
        if not body:
            raise Refusal(f"{ordinal(place)} place has no name.", EXAMPLE)
        if "\n" in body:
            raise _no_place(body.rpartition("\n")[2])
    return list(zip(places, bodies, strict=True))


def _place_marks(text: str) -> list[re.Match[str]]:
    marks = list(_PLACE.finditer(text))
    return marks if len(marks) > 1 else _bare_places(text) or marks


def _places_in(text: str) -> list[int]:
    return [int(mark[mark.lastindex or 0]) for mark in _place_marks(text)]


def _bare_places(text: str) -> list[re.Match[str]]:
    """Find places that are plain numbers: they start the lines, or count up from the start."""
    marks = list(_BARE_PLACE.finditer(text))
    if len(starting_lines := [mark for mark in marks if _starts_line(mark)]) > 1:
        return starting_lines
    if not marks or text[: marks[0].start()].strip(_EDGES) or marks[0][1] != "1":
        return []
    counting = marks[:1]
    for mark in marks[1:]:
        unit = re.match(r" ?(?:kos?|knockouts?|rebuys?|pts?|points?)\b", text[mark.end() :], re.I)
        if not unit and int(mark[1]) in (int(counting[-1][1]), len(counting) + 1):
            counting.append(mark)
    return counting if len(counting) > 1 else []


def _ends_title(mark: re.Match[str], following: re.Match[str]) -> bool:
    """Say whether the first mark is the end of a title, as in `Final 6: 1. Al`."""
    between = mark.string[mark.end() : following.start()]
    return not _starts_line(mark) and not between.strip(_EDGES)


def _starts_line(mark: re.Match[str]) -> bool:
    return not mark.string[: mark.start()].rpartition("\n")[2].strip(_EDGES)


def _without_places(text: str, known: Collection[str], left_out: LeftOut) -> list[tuple[int, str]]:
    """Cut a list of names apart, and number them."""
    text = re.sub(r"(?<=>) *(?=<@)", ",", text)
    title = re.match(r"([^,\n]{1,60}):\s+(?=[^\W\d]|<@)", text)
    if title and name_key(title[1]) not in known:
        left_out.add("words", title[1])
        text = text[title.end() :]
    items = _split(text, re.compile("\n"))
    if len(items) > 1 and _is_title(items[0], known):
        left_out.add("words", items.pop(0))
    if len(items) == 1:
        items = _split(items[0], _LIST_MARK)
        if items and name_key(items[-1]) not in known and not _TIED.search(items[-1]):
            items[-1:] = _split(items[-1].rstrip("."), re.compile(r"(?:^| )(?:and|then) "))
    if len(items) == 1 and all(name_key(word) in known for word in items[0].split()):
        items = items[0].split()
    groups, place = [], 1
    for item in items:
        sharing = len(_tie(item, known))
        if (sharing > 1) != bool("=" in item or _TIED.search(item)) and name_key(item) not in known:
            raise Refusal(
                f"I can't tell who tied in {quoted(item)}. Put = between players who tied, and "
                "commas between the others.",
                "Al, Bea = Cy, Di",
            )
        groups.append((place, item))
        place += sharing
    return groups


def _is_title(text: str, known: Collection[str]) -> bool:
    """Say whether text reads as a title, a footer or a number, which no new player is called."""
    if name_key(text) in known or text.startswith(('"', "“")):
        return False
    return bool(_NOT_A_NAME.search(text) or amount_in(text))


def _split(text: str, mark: re.Pattern[str]) -> list[str]:
    pieces = (piece.strip(_EDGES) for piece in mark.split(text))
    return [piece for piece in pieces if piece]


def _tie(body: str, known: Collection[str]) -> list[str]:
    """Split the players who share a place."""
    name, details = _name_and_details(body, known)
    is_whole = name_key(name) in known or body.startswith(('"', "“"))
    if is_whole and not _TIE_MARK.search(details):
        return [body]
    return _split(_TIED.sub("", body), _TIE_MARK)


def _records(place: int, body: str, known: Collection[str]) -> list[Record]:
    records = [_record(place, one, known) for one in _tie(body, known)]
    prizes = [record.finish.prize for record in records]
    if any(prizes) and not all(prizes):
        if not re.search(r"\beach$", records[-1].unread):
            raise Refusal(
                f"I can't tell whose prize that is in {quoted(body)}.", "2. Al & Bea $20 each"
            )
        records[-1] = replace(records[-1], unread=records[-1].unread.removesuffix("each").strip())
        return [replace(r, finish=r.finish._replace(prize=prizes[-1])) for r in records]
    return records


def _record(place: int, body: str, known: Collection[str]) -> Record:
    name, details = _name_and_details(body, known)
    if not name or re.fullmatch(_MONEY, name, re.I):
        raise Refusal(f"{quoted(body)} does not start with a name.", EXAMPLE)
    if body.startswith(name) and _is_title(name, known):
        raise Refusal(
            f"{quoted(name)} does not look like a name. If it is one, put it in quotation marks.",
            EXAMPLE,
        )
    is_new = body.startswith(name) and name_key(name) not in known
    if is_new and _PLACE_WORD.search(name):
        raise Refusal(
            f"{quoted(name)} has a place in words that does not fit the rest. Give everyone a "
            "place, or nobody. If it is a name, put it in quotation marks.",
            EXAMPLE,
        )
    if mistyped := _MISTYPED_MONEY.search(body if is_new else details):
        raise Refusal(f"{quoted(mistyped[0])} is not an amount: it has a letter in it.", EXAMPLE)
    words = name_key(name).split()
    run_together = len(words) > 1 and all(word in known for word in words)
    if (run_together and name_key(name) not in known) or re.match(r", *[^\W\d]|.*<@", details):
        raise Refusal(
            f"I can't tell whether {quoted(body)} is one player. Give each their own place, or "
            "put one name in quotation marks.",
            EXAMPLE,
        )
    figures: dict[str, Any] = {}
    if found := _KNOCKOUTS.search(details):
        figures["knockouts"] = knockouts_in(found[1]) or 0
        details = details.replace(found[0], " ", 1)
    if found := _REBUYS.search(details):
        figures["rebuys"] = int(found[1])
        details = details.replace(found[0], " ", 1)
    amounts = re.findall(_MONEY, details, re.I)
    rest = re.sub(rf"{_MONEY}|\b(?:won|wins|prize|tied?)\b|[()\[\]]", " ", details, flags=re.I)
    other_money = re.search(r"bount|buy|add.?on|spent|paid|owes|net|profit|pot|pool", rest, re.I)
    if len(amounts) == 1 and amounts[0][0] not in "-−+" and not other_money:
        figures["prize"] = read_money(amounts[0], "order")
    unread = details if amounts and "prize" not in figures else rest
    unread = " ".join(unread.split()).strip(_EDGES + ".!")
    return Record(clean_name(name), Finish(0, place, **figures), unread)


def _name_and_details(body: str, known: Collection[str]) -> tuple[str, str]:
    """Cut a record after its name: a quoted one, the longest known one, or the first words."""
    if found := re.match(r"""["“]([^"”]+)["”]|(<@[!&]?[0-9]+>)""", body):
        return found[1] or found[2], body[found.end() :]
    label = re.match(r".{1,60}? \((?:guest|member|[0-9,]+ nights?)[^)]{0,20}\)", body)
    if label:
        return label[0], body[label.end() :]
    ends = [found.start() for found in _DETAILS.finditer(body[:80])] + [len(body)]
    end = next((end for end in reversed(ends) if name_key(body[:end]) in known), ends[0])
    return body[:end].strip(_EDGES), body[end:]


def _account_for_details(
    records: Sequence[Record], known: Collection[str], left_out: LeftOut
) -> None:
    numbered = [r for r in records if (amount := amount_in(r.unread)) and not amount.unit]
    strangers = [r for r in numbered if name_key(r.name) not in known and "<@" not in r.name]
    if len(numbered) == 1 and strangers:
        whole = f"{strangers[0].name} {strangers[0].unread}"
        raise Refusal(
            f"I can't tell whether {quoted(whole)} is a name. Put a name with a number in "
            "quotation marks, and a currency sign on a prize.",
            '1. "Agent 47" $50, 2. Bea',
        )
    for record in records:
        if record.unread:
            left_out.add("words", record.unread)
    if numbered:
        left_out.doubt("A number is a prize only with a currency sign, or in the prizes option.")


def _no_place(line: str) -> Refusal:
    line = line.strip(_EDGES)
    return Refusal(f"{quoted(line)} has no place. Give everyone a place, or nobody.", EXAMPLE)
