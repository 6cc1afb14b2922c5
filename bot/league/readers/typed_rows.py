"""The choice of which typed rows to keep."""

from collections.abc import Mapping, Sequence

from bot.parsing.questions import Answers
from bot.parsing.text import MENTION
from bot.refusal import Refusal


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
