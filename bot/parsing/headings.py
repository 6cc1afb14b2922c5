"""Reads past the title and the header of a typed list."""

import re

from bot.parsing.tokens import list_tokens, of_kind

_COLUMN = re.compile(
    r"""[\s|,;:*`"/=-]*+(?:
      (?P<rank>(?:seat|places?|rank|pos|position|table|no|finish)(?![ ]\#?[0-9]+:)|\#(?=\s))
    | (?P<value>chip[ ]?counts?|chips|stack(?:s|[ ]sizes?|(?![ ]\#?[0-9]))|prizes?(?![ ]pool)
        |payouts?|amount|winnings|denominations)
    | (?P<figure>share|percent(?:ages?)?|%|age|bount(?:y|ies)
        |(?:bbs?|big[ ]blinds)(?![ :=]*+[0-9](?![ \t.)])))
    | (?P<words>player(?![ ]\#?[0-9])|(?<=\t)player|players|names?|country|final[ ]table)
    | (?<=[\t|])[ ]?(?P<unknown>[a-z ]{1,20}+)(?=[\t|][ ]?(?:chip|stack|prize|payout))
    )(?![^\s|,;:*`"])""",
    re.IGNORECASE | re.VERBOSE,
)
# These are titles, though each has a name and a number: "Day 2:", "Final 6", "2018 Main Event".
_NUMBERED_TITLE = re.compile(
    r"""\s*+(?:
      (?:(?:final|top|last|day)[ ][0-9]+(?:[ ]paid)?
        | [0-9]+[ ](?:players[ ])?(?:left|remain\w*)):(?=\s)
    | final[ ][0-9]{1,2}(?=\s++[^0-9])
    | (?:19|20)[0-9]{2}(?:[ ][^\s0-9]++){2,12}(?=\s+1(?:[.):]|st)\s|\n\s*+[^\W0-9])
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_OCCASION = re.compile(
    r"\b(?:game|night|tonight|table|event|tournament|tourney|league|results|standings|counts"
    r"|(?:to|mon|tues|wednes|thurs|fri|satur|sun)day)$",
    re.IGNORECASE,
)


def read_heading(text: str) -> tuple[int, list[str]]:
    """Read past a title such as `Final 6:`, and then past a header.

    Return where the records start, and the header's columns of figures, from the left.
    """
    title = _NUMBERED_TITLE.match(text) or _label_before_a_list(text)
    at = title.end() if title else 0
    found: list[re.Match[str]] = []
    while match := _COLUMN.match(text, found[-1].end() if found else at):
        found.append(match)
    # "Seat 1 Al" and "Bounty 500" begin with a record, not with a header.
    while len(found) in (1, 2) and found[-1].lastgroup in ("rank", "figure"):
        if not re.match(r" #?[0-9]", text[found[-1].end() :]) or found[0]["value"]:
            break
        found.pop()
    columns = [str(m.lastgroup) for m in found if not (m["words"] or m["unknown"])]
    return found[-1].end() if found else at, columns


def _label_before_a_list(text: str) -> re.Match[str] | None:
    """Match `Tonight:` where a name or a place follows it, or where no player is so called."""
    label = re.match(r'\s*+([^\n:,;"“<]{1,60}):(?=\s)', text)
    if not label or of_kind(tokens := list_tokens(label[1]), "rank") or not of_kind(tokens, "word"):
        return None
    rest = text[label.end() :]
    after = [token.kind for token in of_kind(list_tokens(rest[:200]), "rank", "word", "number")[:1]]
    names_follow = after == ["word"] and (rest[0] == "\n" or ":" not in rest)
    is_title = _OCCASION.search(label[1]) and ":" not in rest
    return label if names_follow or is_title or after == ["rank"] else None
