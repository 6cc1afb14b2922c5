"""A typed list of players' names."""

import re

from bot.parsing.left_out import LeftOut
from bot.parsing.tokens import QUOTED, check_length, unquoted
from bot.refusal import Refusal
from bot.words import quoted

_MENTION = r"<@[!&]?[0-9]+>"
_BULLET = re.compile(r"^(?:[-–—*+>] |[•·●▪◦‣] ?|#?[0-9]{1,3}(?:[.):](?![0-9])| -) ?|#[0-9]+ )")
_NEXT_BULLET = r" (?=[0-9]{1,3}[.)] ?[^\W0-9]|[0-9]{1,3}[.)] |[•·●▪◦‣])"
# The comma in a label such as "Al (guest, 3 nights)" divides nothing.
_COMMA = r"[;，、\t]|,(?! [0-9]+ nights?\))"
_WHOLE = rf"{_MENTION}|(?<![^\s,;]){QUOTED}(?= ?(?:[,;\t\"“<]|$|and |& |[0-9]+[.)]))"
_SLASH = r" / (?![^()]{0,80}\))"  # but not in brackets
_LABEL = re.compile(
    r"\s*+(?:players|playing|tonight|confirmed|attending)"
    r"(?: (?:are|in|list|so far|for|tonight|today|playing|confirmed|players))*:",
    re.IGNORECASE,
)
_NOT_PLAYING = re.compile(
    r"\s*+(?:players? )?(?:out|absent|away|not (?:coming|playing|attending))(?: tonight)?:", re.I
)
_BARE_NUMBER = re.compile(r"(?<![^\s,;])([0-9]{1,3}) (?=[^\W0-9]|<@)")
_FULL_STOP = re.compile(r"(?<=\w[a-z])(?<!\b[JSjs]r)\.$")  # but not an initial's, or Jr.
_PARTICLES = set("van von de der den del della da dos du la le el bin the jr sr st".split())


def read_names(
    text: str, *, one_a_line: bool = False, left_out: LeftOut | None = None
) -> list[str]:
    """Read names between commas, semicolons or line ends. A mention needs nothing around it.

    With `one_a_line`, as in a form, a line is one name, unless it is alone and plainly a list.
    """
    check_length(text, "players")
    left_out = left_out or LeftOut()
    if away := _NOT_PLAYING.match(text):
        raise Refusal(f"{quoted(away[0].strip())} is for those who don't play. Give those who do.")
    if label := _LABEL.match(text):
        left_out.add("words", label[0].strip())
        text = text[label.end() :]
    if _is_numbered(text):
        text = _BARE_NUMBER.sub(r"\1. ", text)
    lines = [re.sub(r"[^\S\t]+", " ", line).strip() for line in text.splitlines() if line.strip()]
    if len(lines) > 1 and lines[0].endswith(":"):
        left_out.add("words", lines.pop(0))
    names = []
    for line in lines:
        is_list = len(lines) == 1 and (bool(label) or _is_plainly_a_list(line))
        if one_a_line and not is_list and not re.search(_MENTION, line):
            names.append(_BULLET.sub("", line))
        else:
            names += _names_in(line)
    names = [name for name in names if unquoted(name) not in ("", ",", "and", "&")]
    if not names:
        raise Refusal("I need at least one name.", "Al, Bea, Cy")
    if len(names) == 1 and not one_a_line and _could_be_several(names[0]):
        raise Refusal(
            f"I can't tell whether {quoted(names[0])} is one player or several. "
            "Put commas between players, or quotes around one long name.",
            'Al, Bea, "Mary Jo Lee"',
        )
    return [unquoted(name) for name in names]


def _is_numbered(text: str) -> bool:
    """Tell `1 Al 2 Bea` from `50 Cent`: the numbers open the text, and count up from 1."""
    numbers = [int(number) for number in _BARE_NUMBER.findall(text)]
    counts_up = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return counts_up and text.lstrip().startswith("1 ")


def _divider(line: str) -> str:
    """Return the pattern between names. Beside a comma, a slash is part of one: `Al / Alan, Di`."""
    return _COMMA if re.search(_COMMA, line) else _SLASH


def _is_plainly_a_list(line: str) -> bool:
    """Tell `Al, Bea and Cy` from `Smith, John`."""
    commas = len(re.findall(_divider(line), line))
    return commas > 1 or line.count(" & ") > 1 or ";" in line or (commas == 1 and " and " in line)


def _names_in(line: str) -> list[str]:
    between = _divider(line)
    if bullet := _BULLET.match(line):  # a list whose line ends became spaces
        between += f"|{_NEXT_BULLET}"
        if bullet[0][0] in "-–—*":
            between += f"| {re.escape(bullet[0])}"
    pieces = [piece for piece in re.split(f"({_WHOLE})|{between}", line) if piece is not None]
    if len(pieces) > 1:  # Al, Bea and Cy.
        pieces[-1:] = re.split(r"(?:^| )(?:and|&) ", _FULL_STOP.sub("", pieces[-1]), maxsplit=1)
    elif line.count(" & ") > 1:
        pieces = line.split(" & ")
    return [_BULLET.sub("", piece.strip() + " ").strip() for piece in pieces]


def _could_be_several(name: str) -> bool:
    """Tell `Orla Piet Quim` from `Jan van Dijk`, `Ann B. Lee` and `Al (guest, 1 night)`."""
    if re.fullmatch(QUOTED, name):
        return False
    words = [word.casefold() for word in name.partition("(")[0].split() if word[0].isalpha()]
    return sum(len(w.rstrip(".")) > 1 and w.rstrip(".") not in _PARTICLES for w in words) > 2
