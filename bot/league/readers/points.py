"""Points that pose as places, in figures that no heading calls places."""

import re
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from bot.league.readers.entries import Reading, ResultRow, place_in
from bot.parsing.finder import Table, cell_at, is_total
from bot.parsing.numbers import amount_in
from bot.parsing.questions import Answers, Question

_POINTS = re.compile(r"\b(?:points|pts)\b", re.IGNORECASE)


def as_places(reading: Reading, table: Table, across: Sequence[int], answers: Answers) -> None:
    """Ask what the figures are, outright if they rank few nights, and turn points into places."""
    nights = defaultdict(list)
    for entry in reading.entries:
        nights[entry["date"], entry["night"], entry["tournament"]].append(entry)
    ranked = sum(map(_is_ranked, nights.values()))
    says_points = bool(_POINTS.search(reading.title)) or _is_summed(table, across)
    question = Question(
        f"figures:{table.key}",
        "Figures",
        "Are the figures places or points? To keep the points themselves, use /league adjust.",
        {"places": "Places: 1 won", "points": "Points: the most won"},
        "places" if 2 * ranked >= len(nights) and not says_points else None,
        remembered=True,
    )
    if answers.need(question) == "places":
        if question.key not in answers.given:
            reading.doubts.append("I read the figures as places, not points.")
        return
    reading.entries = []
    for night in nights.values():
        figures = [amount_in(entry["place"]) for entry in night]
        places: dict[Decimal, int] = {}
        for place, value in enumerate(sorted((f.value for f in figures if f), reverse=True), 1):
            places.setdefault(value, place)
        reading.entries += [
            ResultRow(entry.where, {**entry.cells, "place": str(places[f.value])}) if f else entry
            for entry, f in zip(night, figures, strict=True)
        ]


def _is_ranked(night: Sequence[ResultRow]) -> bool:
    places = [place_in(entry["place"]) or 0 for entry in night]
    return 1 in places and max(places) <= len(places) and len(set(places)) >= min(2, len(places))


def _is_summed(table: Table, across: Sequence[int]) -> bool:
    """Say whether a column of totals adds the figures up, as nobody does with places."""

    def figure(cells: Sequence[str], at: int) -> Decimal:
        return amount.value if (amount := amount_in(cell_at(cells, at))) else Decimal(0)

    total = next((at for at, heading in enumerate(table.headings) if is_total([heading])), None)
    return total is not None and all(
        figure(cells, total) == sum(figure(cells, at) for at in across)
        for _, cells in table.body[:5]
    )
