"""The rows of a typed night or of typed points."""

from collections.abc import Collection

from bot.parsing.entries import Entry, cut
from bot.parsing.left_out import LeftOut
from bot.parsing.text import name_key
from bot.players.rules.names import base_name


def cut_rows(text: str, left_out: LeftOut, known: Collection[str]) -> list[Entry]:
    """Cut a list, keeping whole a label that tells namesakes apart, such as `Al (member)`."""
    entries = cut(text, left_out, known)
    for entry in entries:
        label = f"{entry.name} {entry.aside}"
        if entry.aside and base_name(label) == name_key(entry.name):
            left_out.take_back("words", entry.aside)
            entry.name, entry.aside = label, ""
    return entries
