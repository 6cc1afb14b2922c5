"""The words around typed points: a title above them, and `Al loses 2` or `Al, Bea 2 each`."""

import re
from collections.abc import Collection

from bot.league.readers.comma_names import COMMA_NAME, could_be_one, taken_for_one
from bot.parsing.dates import date_in, day_in
from bot.parsing.left_out import LeftOut
from bot.parsing.text import name_key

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
_NAME_AND_POINTS = re.compile(rf"{_TITLE_WORD} [0-9]{{1,3}}", re.I)

_NUMBER = r"[0-9]{1,9}(?:[.,][0-9]{1,4})?"
_POINTS = r"(?:[ -]?(?:points?|pts?)\b)?"
_CLAUSE_END = r"(?=[ .]*(?:[,;\n]|$))"
_SIGNS = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"\bminus *(?=[0-9])|(?<=[^\s,;] )loses +-?(?=[0-9])", "-"),
        (r"\bplus *(?=[0-9])", "+"),
        (r"(?<=[^\s,;] )(?:gets|gains) +(?=[-+]?[0-9])|^(?:give|award) +(?=[^\W\d]|<@)", ""),
        (rf"(?<!\S)[-−–]?({_NUMBER}){_POINTS} \(?penalty\)?(?={_CLAUSE_END}| for )", r"-\1"),
        (rf"(?<!\S)(\+?{_NUMBER}){_POINTS} bonus{_POINTS}(?={_CLAUSE_END}| for )", r"\1"),
    )
]
_REMARK = re.compile(
    rf"(?<![^\s:])(?P<points>[-−–+]?{_NUMBER}{_POINTS}(?: each)?) +"
    rf"(?P<remark>\((?!guest|member)(?:[^0-9()\n]{{1,60}}|[0-9]+ [^\W\d][^()\n]{{0,60}})\)"
    rf"|for [^0-9,;\n]{{1,60}}{_CLAUSE_END})",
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
    return bool(_ONLY_TITLE.fullmatch(name))


def without_title(text: str, known: Collection[str], left_out: LeftOut) -> str:
    """Take off an opening such as `Standings after week 6`, with or without a line end."""
    top, _, rest = text.partition("\n")
    if rest and date_in(top) == top:  # with no year, Dec 12 is a player and points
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
    closing = title[0][title.end("opening") :]
    if title["opening"] and not is_plain and _NAME_AND_POINTS.fullmatch(closing):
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

    def without_remark(found: re.Match[str]) -> str:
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
    for pattern, replacement in _SIGNS:
        text = pattern.sub(replacement, text)
    text = _REMARK.sub(without_remark, text)
    if "each" in text.casefold():
        text = _EACH.sub(one_by_one, text)
    if "\n" in text:  # as in a form, a line is one name
        text = _SURNAME_FIRST.sub(whole, text)
    if joined:
        left_out.doubt(taken_for_one(joined[0]))
    return text
