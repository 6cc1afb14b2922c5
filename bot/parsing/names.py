"""A typed list of players' names, and the choice of which to keep."""

import re
from collections.abc import Iterable, Mapping, Sequence

from bot.parsing.entries import cut
from bot.parsing.left_out import LeftOut
from bot.parsing.questions import Answers
from bot.parsing.text import MENTION
from bot.parsing.tokens import PLACES, check_length
from bot.parsing.two_readings import TwoReadings
from bot.refusal import Refusal
from bot.words import quoted

# How the bot itself tells namesakes apart, as in "Al #2 (guest, 3 nights)".
_NAMESAKE = re.compile(
    r"\((?:guest|member|(?:guest, |member, )?[0-9,]{1,9} nights?)\)|(?<=\w )#[0-9]+\b(?! \w)"
)
_NOT_PLAYING = re.compile(
    r"\s*+(?:players )?(?:out|absent|away|not (?:coming|playing|attending)):", re.I
)
_PARTICLES = set("van von de der den del della da dos du la le el bin the jr sr st".split())


def read_names(
    text: str,
    *,
    one_a_line: bool = False,
    left_out: LeftOut | None = None,
    known: Iterable[str] = (),
) -> list[str]:
    """Read the names of a list. With `one_a_line`, as in a form, few names need quotes."""
    check_length(text, "players")
    left_out, known = left_out or LeftOut(), [*known, *set(_NAMESAKE.findall(text)[:100])]
    known += [word for word in PLACES if word.isalpha()]  # here, Winner is somebody
    if one_a_line and "\n" in text.strip():
        known += re.findall(r"(?m)^[^\W\d][^,\n]*+, [^,\n]++$", text)  # Smith, John
    if away := _NOT_PLAYING.match(text):
        raise Refusal(f"{quoted(away[0].strip())} is for those who don't play. Give those who do.")
    entries = cut(text, left_out, known, amounts=False)
    for entry in entries:
        if not entry.name:
            left_out.add("words", entry.text)
    if not (names := [entry.name for entry in entries if entry.name]):
        raise Refusal("I need at least one name.", "Al, Bea, Cy")
    is_bare = names == [text.strip()] and names[0] not in known
    if is_bare and not one_a_line and _could_be_several(names[0]):
        raise TwoReadings(names[0], ", ".join(names[0].split()), f'"{names[0]}"')
    return names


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


def _could_be_several(name: str) -> bool:
    """Tell `Orla Piet Quim` from `Jan van Dijk`, `Ann B. Lee` and `Al (guest, 1 night)`."""
    words = [word.casefold() for word in name.partition("(")[0].split() if word[0].isalpha()]
    return sum(len(w.rstrip(".")) > 1 and w.rstrip(".") not in _PARTICLES for w in words) > 2
