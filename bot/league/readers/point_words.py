"""The words around typed points: a title above them, and `Al loses 2` or `Al, Bea 2 each`."""

import re
from collections.abc import Collection

from bot.parsing.dates import day_in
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
_ALSO_NAMES = re.compile(r"\b(?:jan|mar|apr|ma[iy]|ju[nl]|aug|avr|abr)\w* -?[0-9]+$", re.I)
_ONLY_TITLE = re.compile(rf"(?:{_FILLER} )*{_TITLE_WORD}(?: (?:{_TITLE_WORD}|{_FILLER}))*", re.I)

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
    rf"(?P<remark>\((?!guest|member)[^()\n]{{1,60}}\)|for [^0-9,;\n]{{1,60}}{_CLAUSE_END})",
    re.IGNORECASE,
)
_EACH = re.compile(
    r"(?:^|(?<=[;\n])|(?<=[0-9],))(?P<names>(?:<@!?[0-9]+>|[^0-9;:\n<]){1,1000}?):? "
    rf"(?P<points>[-−–+]?{_NUMBER}){_POINTS} each\b",
    re.IGNORECASE,
)
_SURNAME_FIRST = re.compile(
    r"^(?P<rank> *(?:[0-9]{1,3}[.)]? +)?)"
    r"(?P<name>[^\W\d](?:[^\W\d]|[ '’.-]){0,30}, [^\W\d](?:[^\W\d]|[ '’.-]){0,30}?)"
    rf"(?=(?:[ \t,:]| - )+[-−–+]?{_NUMBER}{_POINTS} *$)",
    re.MULTILINE,
)


def is_title(name: str) -> bool:
    """Say whether what was read as a name is made of a title's words, as `after week` is."""
    return bool(_ONLY_TITLE.fullmatch(name))


def without_title(text: str, known: Collection[str], left_out: LeftOut) -> str:
    """Take off an opening such as `Standings after week 6`, with or without a line end."""
    top, _, rest = text.partition("\n")
    is_date = rest and day_in(top) == top and not _ALSO_NAMES.search(top)
    if is_date and not any(word in known for word in name_key(top).split()):
        left_out.add("words", top)
        text = rest
    title = _TITLE.match(text)
    if not title:
        return text
    words = name_key(title[0]).split()
    starts = {" ".join(words[:length]) for length in range(1, len(words) + 1)}
    if any(name in known for name in (*starts, *title["opening"].casefold().split())):
        return text
    if re.fullmatch(r"(?i)\S+ (?:round|game) [0-9]{1,3}", title[0]):
        return text  # Jo Round 5
    end = title.end()
    beside, line_end, _ = text[end:].partition("\n")
    if line_end and beside.strip(" ,:()–-") in ("", day_in(beside)):
        end += len(beside)
    elif title["opening"] and re.match(r" *[,;]", beside):
        return text  # a player in a list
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

    for pattern, replacement in _SIGNS:
        text = pattern.sub(replacement, text)
    text = _REMARK.sub(without_remark, text)
    if "each" in text.casefold():
        text = _EACH.sub(one_by_one, text)
    if "\n" in text:  # as in a form, a line is one name
        text = _SURNAME_FIRST.sub(r'\g<rank>"\g<name>"', text)
    return text
