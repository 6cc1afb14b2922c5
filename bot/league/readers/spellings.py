"""One player under several spellings: `Bea`, `Bea.`, or the name in full-width letters."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from bot.league.readers.nights import PastResults, Person
from bot.parsing.left_out import MOST_NAMED
from bot.parsing.text import name_key
from bot.words import listed, quoted


def with_one_spelling(
    sheet: PastResults, known: Iterable[str], is_known: Callable[[str], bool]
) -> tuple[PastResults, list[str]]:
    """Join each new spelling to the player it means, and return a line that says so.

    `known` is the players' names, and `is_known` also knows their former ones. People with a
    player_id stay apart, as do spellings that meet in one night.
    """
    stored = defaultdict(set)
    for name in known:
        stored[_loose_key(name)].add(name)
    alike = defaultdict(list)
    for index, person in enumerate(sheet.people):
        alike[_loose_key(person.name)].append(index)
    apart = _met_in_a_night(sheet) | {_loose_key(p.name) for p in sheet.people if p.code}

    people, joined, notes = list(sheet.people), {}, []
    for key, indexes in alike.items():
        if key in apart or len(stored[key]) > 1:
            continue
        spellings = [people[index].name for index in indexes]
        name = min(stored[key] or spellings, key=lambda text: len(text.encode()))  # the plainest
        same = [index for index in indexes if name_key(people[index].name) == name_key(name)]
        new = [i for i in indexes if i not in same and not is_known(people[i].name)]
        for index in new:
            notes.append(f"{quoted(people[index].name)} as {name}")
            joined[index] = (same or new)[0]
        if new and not same:
            people[new[0]] = Person(name, "")
    if not notes:
        return sheet, []
    if len(notes) > MOST_NAMED:
        notes[MOST_NAMED:] = ["others likewise"]
    return _joined(replace(sheet, people=people), joined), [f"I read {listed(notes)}."]


def _loose_key(name: str) -> str:
    return name_key(unicodedata.normalize("NFKC", name)).rstrip(".,; ") or name


def _met_in_a_night(sheet: PastResults) -> set[str]:
    """Return the keys that two players of one night share."""
    keys = [_loose_key(person.name) for person in sheet.people]
    met = set()
    for game in sheet.games:
        seen = set()
        for finish in game.finishes:
            if keys[finish.player] in seen:
                met.add(keys[finish.player])
            seen.add(keys[finish.player])
    return met


def _joined(sheet: PastResults, into: dict[int, int]) -> PastResults:
    games = [
        replace(g, finishes=[f._replace(player=into.get(f.player, f.player)) for f in g.finishes])
        for g in sheet.games
    ]
    adjustments = [replace(a, player=into.get(a.player, a.player)) for a in sheet.adjustments]
    return replace(sheet, games=games, adjustments=adjustments)
