"""The words around typed points: a title above them, and `Al loses 2` or `Al, Bea 2 each`."""

import re
from collections.abc import Collection, Iterable
from functools import partial

from bot.league.readers.comma_names import COMMA_NAME, could_be_one, taken_for_one
from bot.parsing.dates import date_in, day_in, is_month
from bot.parsing.left_out import LeftOut
from bot.parsing.text import name_key
from bot.refusal import Refusal
from bot.words import quoted

_TITLE_WORD = (
    r"(?:season|standings|leaderboard|league|rankings?|results|week|wk|round|games?"
    r"|(?:after|top)(?= [0-9]))"
)
_FILLER = r"(?:after|for|the|of|to|through|so far|final|current|table|totals?|points|scores)"
_FIGURE = r"#?[0-9]{1,4}(?:[-/][0-9]{1,4}){0,2}(?![\w)]|\.\S|\. +[^\W\d])"
_TITLE = re.compile(
    rf"(?:20[0-9]{{2}}(?:[-/][0-9]{{2,4}})? +)?(?P<opening>(?:[^\W\d][^\s\d,;:]* +){{0,3}}?)"
    rf"{_TITLE_WORD}\b(?: *{_FIGURE})?"
    rf"(?:[ ,–-]+(?:as (?:of|at) \w+[ /.-]\w+(?:[ ,/.-]+20[0-9]{{2}}|[/-][0-9]{{2}})?"
    rf"|(?:{_TITLE_WORD}|after)\b(?: *{_FIGURE})?|{_FILLER}\b))*",
    re.IGNORECASE,
)
_ONLY_TITLE = re.compile(
    rf"(?!the game$)(?:{_FILLER} )*{_TITLE_WORD}(?: (?:{_TITLE_WORD}|{_FILLER}))*", re.I
)
_NEVER_A_NAME = re.compile(r"\b(?:standings|leaderboard|rankings?|results|points|scores)\b", re.I)
_NAME_AND_POINTS = re.compile(
    rf"{_TITLE_WORD}(?: (?!20[1-9][0-9]\b)[0-9]+"  # not a year
    r"| *: *(?!(?:1[.)]?|[-−–+][0-9]+) +[^\W\d])[-−–+]?[0-9])",  # nor the start of a list
    re.IGNORECASE,
)
_OCCASION = re.compile(
    r"(?:(?:poker|bonus|night|spring|summer|autumn|fall|winter|q[1-4]"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b *)+",
    re.IGNORECASE,
)
_AS_OF = re.compile(r"(?:updated|.*\bas (?:of|at)) \w+", re.IGNORECASE)
_PENALTY = re.compile(
    r"\b(?:penalt|penali[sz]|deduct|subtract|docked|dock:|fine[sd]\b|fine[):]|late fine)", re.I
)
_NOT_ONLY_PENALTIES = re.compile(
    r"\bbonus|\b(?:after|before|incl\w*\.?|with|no) (?:penalt|deduct|fines)", re.IGNORECASE
)

_NUMBER = r"[0-9]{1,9}(?:[.,][0-9]{1,4})?"
_POINTS = r"(?:[ -]?(?:points?|pts?)\b)?"
_CLAUSE_END = r"(?=[ .]*(?:[,;\n]|$))"
# In lower case only, as Paradise Lost may be a player.
_LOSES = r"(?:loses|(?-i:lose|lost))"
_GETS = r"(?:gets|gains|(?-i:get|gain|got|has))"
_SIGNS = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (rf"\bminus *(?=[0-9])|(?<=[^\s,;] ){_LOSES} +-?(?=[0-9])", "-"),
        (r"\bplus *(?=[0-9])", "+"),
        (rf"(?<=[^\s,;] ){_GETS} +(?=[-+]?[0-9])", ""),
        (r"(?:^|(?<=[,;] )|(?<=\n))(?:give|award) +(?=[^\W\d]|<@)", ""),
        (rf"(?<!\S)[-−–]?({_NUMBER}){_POINTS} \(?penalty\)?(?={_CLAUSE_END}| for )", r"-\1"),
        (rf"(?<!\S)(\+?{_NUMBER}){_POINTS} bonus{_POINTS}(?={_CLAUSE_END}| for )", r"\1"),
    )
]
_VERB_LEFT_UNSAID = re.compile(
    rf"\b{_LOSES} +{_NUMBER}{_POINTS}(?:,| and) (?P<clause>(?:(?!(?:{_LOSES}|{_GETS}|plus|minus"
    rf"|give|award) )[^\s,;]+ ){{1,3}}{_NUMBER}){_POINTS}(?={_CLAUSE_END}| and )",
    re.IGNORECASE,
)
_AND = re.compile(rf"""(?<!\S)([-−–+]?{_NUMBER}{_POINTS}),? (?:and|&)\s(?=[^\W\d]|[<"“])""")
_REMARK = re.compile(
    rf"(?<![^\s:])(?P<points>[-−–+]?{_NUMBER}{_POINTS}(?: each)?) +"
    rf"(?P<remark>\((?!guest|member)(?:[^0-9()\n]{{1,60}}|[0-9]+ [^\W\d][^()\n]{{0,60}})\)"
    rf"|for [^0-9,;\n]{{1,60}}(?<! and)(?:{_CLAUSE_END}|(?= and\s[^,;\n]{{1,60}}[0-9])))",
    re.IGNORECASE,
)
_EACH = re.compile(
    r"(?:^|(?<=[;\n])|(?<=[0-9],))(?P<names>(?:<@!?[0-9]+>|[^0-9;:\n<]){1,1000}?):? "
    rf"(?P<points>[-−–+]?{_NUMBER}){_POINTS} each\b",
    re.IGNORECASE,
)
_SURNAME_FIRST = re.compile(
    r"^(?P<rank> *(?:[0-9]{1,3}[.)]? +)?)"
    rf"(?P<name>{COMMA_NAME})"
    rf"(?=(?:[ \t,:]| - )+[-−–+]?{_NUMBER}{_POINTS} *$)",
    re.MULTILINE,
)


def is_title(name: str) -> bool:
    """Say whether what was read as a name is made of a title's words, as `after week` is."""
    return bool(_ONLY_TITLE.fullmatch(name) or _AS_OF.fullmatch(name))


def is_season(name: str, figures: str) -> bool:
    """Say whether a name and its figures could be a season or a month, as `Q3 2026` could."""
    is_year = re.fullmatch("20[1-9][0-9]", figures)
    return bool(is_year and (is_month(name) or _OCCASION.fullmatch(name)))


def could_be_title(name: str) -> bool:
    """Say whether a name may come from a heading, as in `Dec 18` or `Acme Season 3`."""
    return is_month(name) or bool(re.search(rf"\b{_TITLE_WORD}\b", name, re.IGNORECASE))


def check_signs(words: str, numbers: Iterable[str]) -> None:
    """Refuse a number with no sign, if words that are not read as a minus speak of a penalty."""
    unsigned = next((n for n in numbers if re.match("[0-9.,]*[1-9]", n)), None)
    if unsigned and _PENALTY.search(words) and not _NOT_ONLY_PENALTIES.search(words):
        raise _no_sign(f"{quoted(unsigned)} with {quoted(words.strip())}")


def _no_sign(what: str) -> Refusal:
    return Refusal(
        f"I can't tell whether {what} gives points or takes them away. Put + or - before each "
        "number.",
        "Al +5, Bea -3",
    )


def without_title(text: str, known: Collection[str], left_out: LeftOut) -> str:
    """Take off an opening such as `Standings after week 6`, with or without a line end."""
    top, _, rest = text.partition("\n")
    is_ranked = re.match(r"1[.)]? .*\n2[.)]? ", text)  # 1. May 42
    # With no year, Dec 12 is a player and points.
    if rest and date_in(top) == top and not is_ranked:
        left_out.add("words", top)
        text = rest
    title = _TITLE.match(text)
    if not title:
        return text
    words = name_key(title[0]).split()
    starts = {" ".join(words[:length]) for length in range(1, len(words) + 1)}
    if any(name in known for name in (*starts, *title["opening"].casefold().split())):
        return text
    is_plain = _NEVER_A_NAME.search(title[0])
    is_named = title["opening"] and not is_plain and not _OCCASION.fullmatch(title["opening"])
    points = _NAME_AND_POINTS.match(text, title.end("opening"))
    if is_named and points and points.end() >= title.end():
        return text  # Jo Round 5
    end = title.end()
    beside, line_end, _ = text[end:].partition("\n")
    if line_end and beside.strip(" ,:()–-") in ("", day_in(beside)):
        end += len(beside)
    elif title["opening"] and re.match(r" *[,;]", beside):
        return text  # a player in a list
    elif not (is_plain or re.search("[0-9]", title[0]) or beside.lstrip().startswith(":")):
        return text  # Big Game James 12
    left_out.add("words", text[:end].strip(" :"))
    return re.sub(r"^(?:[\s:,]|[–-](?=\s))+", "", text[end:])


def in_figures(text: str, known: Collection[str], left_out: LeftOut) -> str:
    """Rewrite the text as plain names and signed numbers, noting the remarks that this drops."""

    def signed(replacement: str, found: re.Match[str]) -> str:
        clause = re.split("[,;\n0-9]", found.string[max(0, found.end() - 60) : found.end()])[-1]
        return found[0] if name_key(clause) in known else found.expand(replacement)

    def without_remark(found: re.Match[str]) -> str:
        check_signs(found["remark"], [found["points"]])
        left_out.add("words", found["remark"])
        return found["points"]

    def one_by_one(found: re.Match[str]) -> str:
        if name_key(found["names"]) in known:
            return found[0]
        names = [name.strip() for name in re.split(r",| and | & ", found["names"]) if name.strip()]
        if len(names) < 2:
            return found[0]
        return " " + "; ".join(f"{name} {found['points']}" for name in names)

    def whole(line: re.Match[str]) -> str:
        if could_be_one(line["name"], known):
            joined.append(line["name"])
        elif name_key(line["name"]) not in known:
            return line[0]
        return f'{line["rank"]}"{line["name"]}"'

    joined: list[str] = []
    if unsaid := _VERB_LEFT_UNSAID.search(text):  # Al loses 2, Bea 1
        raise _no_sign(quoted(unsaid["clause"]))
    for pattern, replacement in _SIGNS:
        text = pattern.sub(partial(signed, replacement), text)
    text = _AND.sub(r"\1, ", _REMARK.sub(without_remark, text))
    if "each" in text.casefold():
        text = _EACH.sub(one_by_one, text)
    if "\n" in text:  # as in a form, a line is one name
        text = _SURNAME_FIRST.sub(whole, text)
    if joined:
        left_out.doubt(taken_for_one(joined[0]))
    return text
