"""A line such as `Smith, John`, which may be one player or two."""

import re
from collections.abc import Collection

from bot.parsing.text import name_key
from bot.words import quoted

COMMA_NAME = r"[^\W\d](?:[^\W\d]|[ '’.-]){0,30}, [^\W\d](?:[^\W\d]|[ '’.-]){0,30}?"


def could_be_one(name: str, known: Collection[str]) -> bool:
    """Say whether two parts with a comma between them may be one new player."""
    surname, _, first_name = name.partition(", ")
    if any(name_key(part) in known for part in (name, surname, first_name)):
        return False
    is_list = re.search(r"(?i)\b(?:and|then)\b", name)
    return not is_list and surname[0].islower() == first_name[0].islower()


def taken_for_one(name: str) -> str:
    return (
        f"I took a line with a comma, such as {quoted(name)}, for one player. If it is two, undo "
        "this and give each a line."
    )
