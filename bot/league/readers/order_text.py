"""Cuts a typed finishing order into records: names, or result lines such as `1. Al $50`.

Either every record has a place or none has.
"""

import re
from collections.abc import Collection
from itertools import pairwise

from bot.league.readers.comma_names import COMMA_NAME, could_be_one, taken_for_one
from bot.league.readers.order_chat import without_chat
from bot.league.readers.order_records import (
    EDGES,
    EXAMPLE,
    PLACE_WORD,
    TIED,
    Record,
    account_for_details,
    is_title,
    name_and_details,
    records_at,
    split_at,
    tied_players,
)
from bot.league.readers.place_marks import (
    BARE_PLACE,
    place_marks,
    place_of,
    places_in,
    starts_line,
    unclear_finisher,
)
from bot.league.readers.place_words import with_places_in_figures
from bot.parsing.dates import day_in
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import plain
from bot.parsing.text import MENTION, name_key
from bot.refusal import Refusal
from bot.words import count, ordinal, quoted

MAX_PLAYERS = 500

_MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3, ":first_place:": 1, ":second_place:": 2, ":third_place:": 3}
_SURNAME_FIRST = re.compile(
    r"^(?P<place>[ \t]*(?:[T=#]?[0-9]{1,3}(?:st|nd|rd|th)?[.):]? +)?)"
    rf"(?P<name>{COMMA_NAME})"
    r"(?=[ -]*(?:$|[($€£0-9][^,\n]*$))",
    re.M,
)
_LIST_MARK = re.compile(r"(?:[;\n→]|,(?![0-9]{2})|(?<=\s)-?>)(?![^()]{0,40}\))")
_BACKWARDS = re.compile(
    r"\b(?:last to first|winner last|reversed?|order of elimination"
    r"|(?:bust|bust.?out|knock.?out|elimination) order)\b",
    re.I,
)
_FIRST_OUT = re.compile(
    r"\b(?:out first|first (?:one )?out|first to (?:go|bust)|^eliminated|^busted)\b", re.I
)
_THEN = re.compile(r"^(?:and )?then +", re.I)


def cut_order(text: str, known: Collection[str], left_out: LeftOut) -> list[Record]:
    """Cut the text into a record for each player, with the places as they were typed."""
    text = re.sub(r"```|\*\*", "", plain(text)).strip()
    for medal, place in _MEDALS.items():
        text = re.sub(rf"{medal}(?: ?{place}(?:st|nd|rd|[.):]))?", f" {place}. ", text)
    _check_winner_first(text, known)
    text, chat = without_chat(text, known)
    text, joined = _with_whole_names(text, known)
    text = with_places_in_figures(text, known, places_in(text, known))
    groups = _with_places(text, known, left_out) or _without_places(text, known, left_out)
    groups = [(place, _without_then(body, known)) for place, body in groups]
    records = [record for place, body in groups for record in records_at(place, body, known)]
    if not 2 <= len(records) <= MAX_PLAYERS:
        raise Refusal(
            f"I read {count(len(records), 'name')}, and a night has 2 to {MAX_PLAYERS}. "
            "Put commas between the names, or a place before each.",
            EXAMPLE,
        )
    account_for_details(records, known, left_out)
    if names := [record.name for record in records if record.name in joined]:
        left_out.doubt(taken_for_one(names[0]))
    for words in chat:
        left_out.add("words", words)
    return records


def _check_winner_first(text: str, known: Collection[str]) -> None:
    """Refuse a list that opens or closes by saying that it runs from the first player out.

    Places that count down are finishing places, whatever the title says.
    """
    places = places_in(text, known)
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


def _with_whole_names(text: str, known: Collection[str]) -> tuple[str, set[str]]:
    """Quote a new `Smith, John` where it is one of several lines. Also return those names."""
    joined: set[str] = set()
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if sum(not is_title(line, known) and not line.endswith(":") for line in lines) < 2:
        return text, joined

    def whole(line: re.Match[str]) -> str:
        name = line["name"]
        if not could_be_one(name, known) or is_title(name, known) or PLACE_WORD.search(name):
            return line[0]
        joined.add(name)
        return f'{line["place"]}"{name}"'

    return _SURNAME_FIRST.sub(whole, text), joined


def _without_then(body: str, known: Collection[str]) -> str:
    """Drop the word that joins a record to the one before, as in `Al, then Bea`."""
    name, _ = name_and_details(body, known)
    return body if name_key(name) in known else _THEN.sub("", body)


def _with_places(text: str, known: Collection[str], left_out: LeftOut) -> list[tuple[int, str]]:
    """Cut the text at its places, or return nothing if it has none."""
    marks = place_marks(text, known)
    if not marks:
        return []
    starting_lines = [mark for mark in marks if starts_line(mark)]
    if len(starting_lines) > 1:
        # A date in the title, such as Friday 13th, is no place.
        marks = marks[marks.index(starting_lines[0]) :]
        while _dates_footer(marks[-1], starting_lines[-1]):
            marks.pop()
    elif len(marks) > 1 and _ends_title(marks[0], marks[1]):
        marks = marks[1:]
    places = [place_of(mark) for mark in marks]
    pieces = [text[: marks[0].start()]]
    pieces += [text[mark.end() : after.start()] for mark, after in pairwise(marks)]
    pieces.append(text[marks[-1].end() :])
    if pieces[0].strip(EDGES) and not pieces[-1].strip(EDGES + "."):  # Al 1st, Bea 2nd
        bodies, asides, footer = pieces[:-1], [], ""
    else:
        last, _, footer = pieces[-1].strip().partition("\n")
        bodies, asides = [*pieces[1:-1], last], [*pieces[0].splitlines(), *footer.splitlines()]
        if pieces[0].rpartition("\n")[2].strip(EDGES) and re.match(r" *[,;\n]", pieces[1]):
            raise _no_place(last)
    for aside in (line.strip(EDGES) for line in asides):
        if _is_player(aside, known):
            raise _no_place(aside)
        if aside:
            left_out.add("words", aside)
    bodies = [body.strip(EDGES) for body in bodies]
    listed = {name_key(name_and_details(body, known)[0]) for body in bodies}
    for line in (line.strip(EDGES) for line in footer.splitlines()):
        bare = BARE_PLACE.match(line)
        name = name_and_details(line[bare.end() :].strip(EDGES), known)[0] if bare else ""
        if _is_player(name, known) and name_key(name) not in listed:
            raise Refusal(f"The place in {quoted(line)} does not fit the others.", EXAMPLE)
    if line := unclear_finisher(marks, known):
        raise Refusal(
            f"I can't tell whether {quoted(line)} is a player's result. If it is, put the name in "
            "quotation marks. If not, take it out.",
            '1. Al, 2. Bea, 3. "April"',
        )
    for place, body in zip(places, bodies, strict=True):
        if not body:
            raise Refusal(f"{ordinal(place)} place has no name.", EXAMPLE)
        if "\n" in body:
            raise _no_place(body.rpartition("\n")[2])
    return list(zip(places, bodies, strict=True))


def _dates_footer(mark: re.Match[str], last_line: re.Match[str]) -> bool:
    """Say whether a mark is a day below the results, as in `Next game is on the 5th`."""
    _, line_end, before = mark.string[last_line.end() : mark.start()].rpartition("\n")
    after = mark.string[mark.start() :].partition("\n")[0]
    is_day = before.endswith(" on the ") or day_in(after) or day_in(before + after)
    return bool(line_end and is_day and len(before.split()) > 1)


def _is_player(name: str, known: Collection[str]) -> bool:
    return name_key(name) in known or bool(MENTION.fullmatch(name))


def _ends_title(mark: re.Match[str], following: re.Match[str]) -> bool:
    """Say whether the first mark is the end of a title, as in `Final 6: 1. Al`."""
    between = mark.string[mark.end() : following.start()]
    return not starts_line(mark) and not between.strip(EDGES)


def _without_places(text: str, known: Collection[str], left_out: LeftOut) -> list[tuple[int, str]]:
    """Cut a list of names apart, and number them."""
    text = re.sub(r"(?<=>) *(?=<@)", ",", text)
    title = re.match(r"([^,\n]{1,60}):\s+(?=[^\W\d]|<@)", text)
    if title and name_key(title[1]) not in known:
        left_out.add("words", title[1])
        text = text[title.end() :]
    items = split_at(text, re.compile("\n"))
    if len(items) > 1 and is_title(items[0], known):
        left_out.add("words", items.pop(0))
    if len(items) == 1:
        items = split_at(items[0], _LIST_MARK)
        if items and name_key(items[-1]) not in known and not TIED.search(items[-1]):
            items[-1:] = split_at(items[-1].rstrip("."), re.compile(r"(?:^| )(?:and|then) "))
    if len(items) == 1 and all(name_key(word) in known for word in items[0].split()):
        items = items[0].split()
    groups, place = [], 1
    for item in items:
        sharing = len(tied_players(item, known))
        if (sharing > 1) != bool("=" in item or TIED.search(item)) and name_key(item) not in known:
            raise Refusal(
                f"I can't tell who tied in {quoted(item)}. Put = between players who tied, and "
                "commas between the others.",
                "Al, Bea = Cy, Di",
            )
        groups.append((place, item))
        place += sharing
    return groups


def _no_place(line: str) -> Refusal:
    line = line.strip(EDGES)
    return Refusal(f"{quoted(line)} has no place. Give everyone a place, or nobody.", EXAMPLE)
