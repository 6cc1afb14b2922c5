"""The cells of a wide sheet: names under places, or places under names, but never points."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.league.readers.entries import NoResults, Reading, place_in
from bot.league.readers.headers import column_of, is_ignored
from bot.parsing.numbers import amount_in
from bot.words import quoted

TOTAL = re.compile(r"\b(?:totals?|tot|sum|points|pts|score|gesamt|summe)\b", re.IGNORECASE)

_NOT_A_PLAYER = re.compile(
    r"(?:(?:grand|total|prize|no\.? of) )?"
    r"(?:totals?|sum|average|avg|pot|pool|points|pts|host|venue|location|notes?|attendance|entries"
    r"|players|games?|week|event|round|season|year|month|tables?|amount|no\.?|#)(?: ?#| ?\(.*)?:?",
    re.IGNORECASE,
)
_POINTS = re.compile(r"\b(?:points|pts)\b", re.IGNORECASE)
_SAYS_PLACES = re.compile(r"\b(?:ranks?|places?|positions?)\b", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r"[,;/&]| and | \+ ")


@dataclass(frozen=True)
class Cell:
    """One filled cell. Its `label` is a player or a place, and its `text` is the other."""

    row: int
    label: str
    text: str
    more: Mapping[str, str] = field(default_factory=dict)  # such as the prize beside a place


@dataclass(frozen=True)
class Night:
    """A night's cells. `about` has its date, and whatever else holds for all of it."""

    about: Mapping[str, str]
    cells: list[Cell]


def is_player(label: str) -> bool:
    """Return whether the label of a row or column may be a player's name."""
    if not label or is_ignored(label) or _NOT_A_PLAYER.fullmatch(label):
        return False
    return not column_of(label) or label.casefold() in ("nick", "ko", "cash", "won", "day")


def are_places(labels: Sequence[str]) -> bool:
    """Return whether the labels of the rows or columns count places from the first."""
    places = [place for label in labels if (place := place_in(label))]
    return {1, 2} <= set(places) and len(set(places)) == len(places)


def titled_as_places(title: str, nights: Sequence[Night]) -> bool:
    """Return whether the title says places, and each night's run from 1 to at most its size."""
    if not _SAYS_PLACES.search(title) or _POINTS.search(title):
        return False
    given = ([place_in(cell.text) or 0 for cell in night.cells] for night in nights)
    return all(min(places) == 1 < max(places) <= len(places) for places in given)


def add_names(nights: Sequence[Night], reading: Reading) -> None:
    """Add nights whose cells are the names in each place. A tie shares a cell."""
    if not nights:
        return
    if all(amount_in(cell.text) for night in nights for cell in night.cells):
        raise NoResults("has figures under its places, where I look for names.")
    alone = {cell.text.casefold() for night in nights for cell in night.cells}
    ties = []
    for night in nights:
        by_place = sorted(night.cells, key=lambda cell: place_in(cell.label) or 0)
        taken = {place_in(cell.label) for cell in by_place}
        free = 1
        for cell in by_place:
            names = [name.strip() for name in _BETWEEN_NAMES.split(cell.text) if name.strip()]
            written = place_in(cell.label) or 0
            no_room = taken.intersection(range(written + 1, written + len(names)))
            if no_room and not all(name.casefold() in alone for name in names):
                raise reading.refusal(
                    cell.row,
                    f"{quoted(cell.text)} could be one name or a tie. For a tie, leave the next "
                    "place empty. For one name, take out what divides it.",
                )
            if len(names) > 1:
                ties.append(quoted(cell.text))
            place = max(written, free)  # after a tie for 2nd comes 4th, whatever its header says
            free = place + len(names)
            for name in names:
                reading.add(cell.row, {**night.about, "player": name, "place": str(place)})
    if ties:
        reading.doubts.append(f"I read names that share a cell as a tie, such as {ties[0]}.")


def add_places(
    nights: Sequence[Night],
    totals: Sequence[Sequence[Cell]],
    title: str,
    reading: Reading,
    *,
    headed_place: bool = False,
) -> None:
    """Add nights whose cells are each player's place, refusing cells that may be points."""
    # A 0 marks a player who stayed away.
    nights = [Night(n.about, [c for c in n.cells if place_in(c.text) != 0]) for n in nights]
    cells = [cell for night in nights for cell in night.cells]
    # Nobody writes points as 1st and 2nd.
    if not headed_place and any(amount_in(cell.text) for cell in cells):
        _check_rankings(nights)
        _check_totals(cells, totals)
        if _POINTS.search(title):
            raise points_refusal("its title says points")
        reading.doubts.append(
            "I read the figures as places, with 1 for the winner. If they are points, undo this "
            "and use /league adjust."
        )
    for night in nights:
        for cell in night.cells:
            result = {"player": cell.label, "place": cell.text}
            reading.add(cell.row, {**night.about, **cell.more, **result})


def points_refusal(why: str) -> NoResults:
    """Return the refusal for a grid that seems to hold points."""
    return NoResults(
        f"looks like points, not places: {why}. I can import only places. "
        "Carry each player's total in with /league adjust."
    )


def _check_rankings(nights: Sequence[Night]) -> None:
    contested = False
    for night in nights:
        day = quoted(night.about["date"])
        places = []
        for cell in night.cells:
            place = place_in(cell.text)
            if place is None:
                problem = f"{quoted(cell.text)} for {quoted(cell.label)} on {day} is not a place"
                if amount_in(cell.text):
                    raise points_refusal(problem)
                raise NoResults(f"has a cell that I cannot read: {problem} (row {cell.row}).")
            places.append(place)
        places.sort()
        for at, place in enumerate(places):
            tied = at > 0 and place == places[at - 1]
            if place != at + 1 and not tied:
                raise points_refusal(
                    f"on {day} the figures are not a ranking, as {place:,} stands where "
                    f"{at + 1} should"
                )
        contested = contested or len(set(places)) > 1
    if not contested:
        raise points_refusal("every figure is 1")


def _check_totals(cells: Sequence[Cell], totals: Sequence[Sequence[Cell]]) -> None:
    sums: dict[str, int] = defaultdict(int)
    for cell in cells:
        sums[cell.label] += place_in(cell.text) or 0
    for total in totals:
        amounts = [(amount_in(cell.text), sums[cell.label]) for cell in total]
        if amounts and all(amount and amount.value == added for amount, added in amounts):
            raise points_refusal("each total is the sum of its player's figures")
