"""The rows of a typed night or of typed points, and the choice of which to keep."""

from collections.abc import Collection, Mapping, Sequence

from bot.parsing.entries import Entry, cut
from bot.parsing.left_out import LeftOut
from bot.parsing.questions import Answers
from bot.parsing.text import MENTION, name_key
from bot.players.rules.names import base_name
from bot.refusal import Refusal


def cut_rows(text: str, left_out: LeftOut, known: Collection[str]) -> list[Entry]:
    """Cut a list, keeping whole a label that tells namesakes apart, such as `Al (member)`."""
    entries = cut(text, left_out, known)
    for entry in entries:
        label = f"{entry.name} {entry.aside}"
        if entry.aside and base_name(label) == name_key(entry.name):
            left_out.take_back("words", entry.aside)
            entry.name, entry.aside = label, ""
    return entries


def kept_rows(rows: Sequence[str], answers: Answers, nicknames: Mapping[int, str]) -> set[int]:
    """Offer to leave out any of these rows, and return the indexes of those that stay."""
    if len(rows) < 2:
        return set(range(len(rows)))
    labels = {
        str(at): MENTION.sub(lambda found: nicknames.get(int(found[1]), "Someone"), row)
        for at, row in enumerate(rows)
    }
    kept = set(map(int, labels.keys() - answers.dropped(labels)))
    if not kept:
        raise Refusal("Every row is left out.")
    return kept
