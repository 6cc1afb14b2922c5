"""Reads what stands at one place of a finishing order: a name or a tie, then perhaps details."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.league.readers.knockouts import knockouts_in
from bot.league.rules.season import Finish
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import CURRENCY, DIGITS, NO_BREAK, amount_in, read_money
from bot.parsing.text import clean_name, name_key
from bot.refusal import Refusal
from bot.words import quoted

EXAMPLE = "1. Al $50, 2. Bea $30, 3. Cy, 3. Di"

_TIE_MARK = re.compile(r"(?:[=/]|(?<!<@)&|\band\b|\btied with\b)(?![^()]{0,40}\))", re.I)
TIED = re.compile(r"\(tied?\)|\btied?$", re.I)
# A search that began again inside a long number would take the square of its length.
_WHOLE = rf"(?<![0-9])(?<![0-9][.,'’{NO_BREAK}]){DIGITS}"
MONEY = rf"[-−+]?(?:{CURRENCY} ?{DIGITS}k?|{_WHOLE}k? ?(?:{CURRENCY}|euros?|dollars?)(?!\w))"
_DETAILS = re.compile(rf"[(\[:|\t,]|\s[-–—]\s|\s(?:won|wins)\b|\s{MONEY}|\s[-+]?{DIGITS}\b", re.I)
_SURNAME_WON = re.compile(r" Won(?: ?[(\[,].*| [-–—] .*)?")  # Ji Won, but Al Won $50
_KNOCKOUTS = re.compile(r"\b([0-9]{1,3}(?:\.[0-9]{1,9})?) ?(?:kos?|knockouts?)\b", re.I)
_REBUYS = re.compile(r"\b([0-9]{1,3}) ?(?:rebuys?|re-?entry|re-?entries)\b", re.I)
_NOT_A_NAME = re.compile(
    r"\b(?:final|results?|standings|order|players|poker|night|tournament|league|totals?|pot|pool"
    r"|prizes|thanks|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b|^(?:player|names?|week.*)$",
    re.I,
)
PLACE_WORD = re.compile(
    r"\b(?:winner|runners?.?up|first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th|last)\b",
    re.I,
)
_CHAT = re.compile(r"\b(?:every(?:one|body)|guys|folks|lol|was|were|\w+n['’]t)\b")
_MISTYPED_MONEY = re.compile(
    rf"(?<!\w){CURRENCY} ?{DIGITS}(?!k\b)[^\W\d]\w*"
    r"|\b[0-9]+[a-jl-z][0-9o]* ?[$€£](?! ?[0-9])",
    re.I,
)
EDGES = " \t\n,;|:-–—•"


@dataclass(frozen=True)
class Record:
    """One player's result. `unread` is what followed the name and was not understood."""

    name: str
    finish: Finish
    unread: str = ""


def is_title(text: str, known: Collection[str]) -> bool:
    """Say whether text reads as a title, a footer or a number, which no new player is called."""
    if name_key(text) in known or text.startswith(('"', "“")):
        return False
    return bool(_NOT_A_NAME.search(text) or amount_in(text))


def split_at(text: str, mark: re.Pattern[str]) -> list[str]:
    """Split text at a mark, into trimmed pieces that are not empty."""
    pieces = (piece.strip(EDGES) for piece in mark.split(text))
    return [piece for piece in pieces if piece]


def tied_players(body: str, known: Collection[str]) -> list[str]:
    """Split the players who share a place."""
    name, details = name_and_details(body, known)
    is_whole = name_key(name) in known or body.startswith(('"', "“"))
    if is_whole and not _TIE_MARK.search(details):
        return [body]
    return split_at(TIED.sub("", body), _TIE_MARK)


def records_at(place: int, body: str, known: Collection[str]) -> list[Record]:
    """Read a record for each player at one place."""
    records = [_record(place, one, known) for one in tied_players(body, known)]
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
    name, details = name_and_details(body, known)
    if not name or re.fullmatch(MONEY, name, re.I):
        raise Refusal(f"{quoted(body)} does not start with a name.", EXAMPLE)
    if body.startswith(name) and is_title(name, known):
        raise Refusal(
            f"{quoted(name)} does not look like a name. If it is one, put it in quotation marks.",
            EXAMPLE,
        )
    is_new = body.startswith(name) and name_key(name) not in known
    if is_new and PLACE_WORD.search(name):
        raise Refusal(
            f"{quoted(name)} has a place in words that does not fit the rest. Give everyone a "
            "place, or nobody. If it is a name, put it in quotation marks.",
            EXAMPLE,
        )
    sentence = re.match(r"(.*?\w\w)(?<!\b[JS]r)[.!?] ", name)  # an initial ends no sentence
    is_chat = " " in name and _CHAT.search(name)
    if is_new and (is_chat or (sentence and name_key(sentence[1]) in known)):
        raise Refusal(
            f"{quoted(name)} looks like more than a name. If it is one, put it in quotation marks.",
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
    amounts = re.findall(MONEY, details, re.I)
    rest = re.sub(rf"{MONEY}|\b(?:won|wins|prize|tied?)\b|[()\[\]]", " ", details, flags=re.I)
    if is_new and details.startswith(" Won "):  # it may be a surname, so the reply names it
        rest = f"Won {rest}"
    other_money = re.search(r"bount|buy|add.?on|spent|paid|owes|net|profit|pot|pool", rest, re.I)
    if len(amounts) == 1 and amounts[0][0] not in "-−+" and not other_money:
        figures["prize"] = read_money(amounts[0], "order")
    unread = details if amounts and "prize" not in figures else rest
    unread = " ".join(unread.split()).strip(EDGES + ".!")
    return Record(clean_name(name), Finish(0, place, **figures), unread)


def name_and_details(body: str, known: Collection[str]) -> tuple[str, str]:
    """Cut a record after its name: a quoted one, the longest known one, or the first words."""
    if found := re.match(r"""["“]([^"”]+)["”]|(<@[!&]?[0-9]+>)""", body):
        return found[1] or found[2], body[found.end() :]
    label = re.match(r".{1,60}? \((?:guest|member|[0-9,]+ nights?)[^)]{0,20}\)", body)
    if label:
        return label[0], body[label.end() :]
    ends = [found.start() for found in _DETAILS.finditer(body[:80])] + [len(body)]
    first = next(end for end in ends if not _SURNAME_WON.fullmatch(body, end))
    end = next((end for end in reversed(ends) if name_key(body[:end]) in known), first)
    return body[:end].strip(EDGES), body[end:]


def account_for_details(
    records: Sequence[Record], known: Collection[str], left_out: LeftOut
) -> None:
    """Note the details that were not read, and refuse a number that may be part of a name."""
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
