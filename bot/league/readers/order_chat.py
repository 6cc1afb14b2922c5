"""What people write around a finishing order: who did not play, and goodbyes."""

import re
from collections.abc import Collection

from bot.league.readers.order_records import EDGES, EXAMPLE
from bot.parsing.text import name_key
from bot.refusal import Refusal
from bot.words import quoted

_ABSENT = re.compile(
    r"(?<=[\s(:-])\(?(?:dnp|(?:was )?absent|no.show|did(?:n['’]?t| not) (?:play|come|show(?: up)?)"
    r"|could(?:n['’]?t| not) (?:come|play|make it))\)?[.!]?(?= *(?:[,;\n]|$))",
    re.IGNORECASE,
)
# What comes before an absent player: a break, with any place that was given to them.
_BEFORE_NAME = re.compile(
    r"(?:^|[,;\n]) *[0-9]{1,3}(?:st|nd|rd|th|[.)])? | [0-9]{1,3}[.)] |[,;\n]|[.!] "
    r"|(?<=[0-9](?:st|nd|rd|th)) "
)
_GOODBYE = re.compile(
    r"(?:(?:^|[,;\n.!]) *(?P<short>gg|ggs|wp|cheers)| gg(?= (?-i:[a-z]))"
    r"|[\s,;.!]+(?:thanks|thank you|congrats"
    r"|congratulations|well (?:played|done)|see (?:you|ya)|(?:good|great) (?:game|night)s?))\b"
    r"""[^\n,;0-9"“”()]{0,60}\Z""",
    re.IGNORECASE,
)
_TO_ALL = re.compile(r"\b(?:all|every(?:one|body)|guys|folks|lads)\b", re.IGNORECASE)
_NUMBERED = re.compile(r"^ *(?:t-?|[=#])?[0-9]{1,3}(?:st|nd|rd|th|[.):]|\s)", re.I | re.M)
_LOOK_BACK = 100  # characters


def _could_be_name(goodbye: re.Match[str]) -> bool:
    """Say whether `GG` or `Cheers` is written as the names before it are, and greets nobody."""
    if not goodbye["short"] or _TO_ALL.search(goodbye[0]):
        return False
    words = re.findall(r"[^\W\d]+", goodbye[0])
    if goodbye.string.islower():
        return len(words) == 1
    return not any(word.islower() for word in words)


def _is_aside(absent: re.Match[str]) -> bool:
    """Say whether the words are only part of a bracket after a name: `Di (Ed was absent)`."""
    upto = absent.string[max(0, absent.start() - _LOOK_BACK) : absent.end()]
    bracket = re.search(r"[^\s,;.!] *\(([^()\n]*)(\)?)[.!]?\Z", upto)
    return bool(bracket and not (bracket[2] and bracket[1] == absent[0].strip("().!")))


def without_chat(text: str, known: Collection[str]) -> tuple[str, list[str]]:
    """Take out `Di didn't play` anywhere and `gg everyone` at the end, and return them too."""
    chat = []
    is_numbered = len(_NUMBERED.findall(text)) > 1
    if is_numbered:  # a line with no place is nobody's result, whoever it names
        lines = text.split("\n")
        chat = [line for line in lines[::-1] if _ABSENT.search(line) and not _NUMBERED.match(line)]
        text = "\n".join(line for line in lines if line not in chat)
    has_footer = is_numbered and not _NUMBERED.match(text.rpartition("\n")[2])
    while not has_footer and (found := _GOODBYE.search(text, max(0, len(text) - _LOOK_BACK))):
        if _could_be_name(found):
            break
        last = re.split(r"[,;\n]|[0-9]\S* ", text[-_LOOK_BACK:])[-1]
        has_place = re.search(r"(?:^|\s)[0-9]{1,3}(?:st|nd|rd|th)?\Z", text[: found.start()])
        if name_key(last) in known or (has_place and found[0][0] in ". " and text[0].isdigit()):
            break
        chat.append(found[0].strip(EDGES + ".").lstrip("! "))
        text = text[: found.start()].rstrip(EDGES)
    for absent in reversed(list(_ABSENT.finditer(text))):
        if _is_aside(absent):
            continue
        breaks = list(
            _BEFORE_NAME.finditer(text, max(0, absent.start() - _LOOK_BACK), absent.start())
        )
        start, name_start = breaks[-1].span() if breaks else (0, 0)
        name = text[name_start : absent.start()].strip(EDGES)
        clause = text[start : absent.end()].strip(EDGES + ".!")
        if len(name.split()) != 1 and name_key(name) not in known:
            raise Refusal(
                f"I can't tell who is meant in {quoted(clause)}. List only those who played.",
                EXAMPLE,
            )
        chat.append(clause)
        text = text[:start] + text[absent.end() :]
    return text.strip(EDGES) if chat else text, chat[::-1]
