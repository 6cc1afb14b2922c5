"""Scores a reading of a list by what it would have its writer do that people seldom do."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from bot.parsing.shapes import Reading

TOO_ODD = 3
_ONE_RUN = re.compile(r"\s*[0-9]{1,3}(?:,[0-9]{3})+\s*")
_RUNS_ON = re.compile(r"[0-9]{3},[0-9],[0-9]{3}\b")  # 275,2,175
_SPACED = r"[0-9] [0-9]{3}"
_THOUSANDS = re.compile(r"(?<![\w,.])(?:[0-9]{2},[0-9]{3}(?![0-9,])|[0-9],[0-9]{3}\b)")


def oddness(reading: Reading, several: bool) -> int:
    """Add up the weights of a reading's oddities. `several` makes a lone value one of them."""
    if not reading.records:
        return 0
    found = _in_values(reading, several) + _in_places(reading) + _in_marks(reading)
    return sum(weight for weight, is_so in found if is_so)


def _in_values(reading: Reading, several: bool) -> list[tuple[int, object]]:
    first, *others = reading.records
    values = [record.amount.value for record in reading.records]
    held = [value for value in values if value] or values
    lone = first.amount.text if not others and first.copies == 1 else ""
    groups = [int(group) for group in re.findall("[0-9]+", lone)]
    return [
        (1, max(held) > 200 * min(held)),
        (1, reading.by_place and not first.ranks and not _falls(values)),
        (2, lone and several),
        (1, others and not several and not reading.by_place and _ONE_RUN.fullmatch(reading.text)),
        (1, re.fullmatch("[0-9]{3}(?:,[1-9][0-9]{2})+", lone) and _falls(groups)),  # 500,300
        (1, re.match("[0-9]{1,2},[0-9]{2},[1-9]", lone)),  # 50,30,200 as lakhs
        (3, reading.by_place and re.match(r"\D*[0-9](?:,[1-9][0-9]{2}){2}", lone)),  # 1,550,150
        (3, lone and values[0] >= 10**9 and any(groups[-2:])),  # 1,200,700,400
    ]


def _in_places(reading: Reading) -> list[tuple[int, object]]:
    first, *others = reading.records
    values = [record.amount.value for record in reading.records]
    if not first.ranks:
        counts = not first.name and (values[0] == 1 or values[::2] == [2, 1])
        return [(1, counts and not _falls(values[::-1])), (2, reading.columns[:1] == ["rank"])]
    if reading.columns or not all(r.row[0].text.isdigit() and not r.name for r in reading.records):
        return []
    link = reading.between(first.row[0], first.row[1])
    blends_in = len(others) == 1 and _gaps(reading) == {link} and max(values) < 1000
    best_first = _falls(values if first.row[0].text == "1" else values[::-1])
    return [
        (2, max(values) <= 2 * len(values)),  # 1 1 2 3
        (1, blends_in and not reading.by_place and ("," in link or not best_first)),
    ]


def _in_marks(reading: Reading) -> list[tuple[int, object]]:
    """Find a comma or a space that is used in two ways, or that cuts what looks like thousands."""
    typed = [record.amount.text for record in reading.records]
    spaced = [value for value in typed if re.search(_SPACED, value)]
    has_commas = any("," in value for value in typed)
    found: list[tuple[int, object]] = [
        (1, spaced and any(re.search("[0-9]{4}|[0-9][,.][0-9]{3}", value) for value in typed)),
        (2, not has_commas and _THOUSANDS.search(reading.text)),
        (3, any(map(reading.is_cut_short, reading.records))),
    ]
    if reading.records[0].ranks or reading.records[0].name:
        return found
    gaps = _gaps(reading)
    pair_up = re.fullmatch("(?:[0-9]{1,2} [0-9]{3} ){2,}", " ".join(typed) + " ")  # 12 500 8 300
    unproven = all(re.match(r"\D*[0-9]{3} [1-9]", value) for value in spaced)  # 500 300
    return [
        *found,
        (1, len(gaps) > 1),
        (1, "," in gaps and (has_commas or pair_up)),
        (3, _RUNS_ON.search(reading.text) and not all("," in value for value in typed)),
        (1, " " in gaps and (spaced or pair_up)),
        (1, gaps == {" "} and not spaced and re.search(rf"\b{_SPACED}\b", reading.text)),
        (2, "," in gaps and any(re.search(",[0-9]{3},[1-9]", value) for value in typed)),
        (1, " " in gaps and any(re.search(f"{_SPACED} [1-9]", value) for value in spaced)),
        (1, " " in gaps and has_commas and re.search(f"{_SPACED},[0-9]?{_SPACED}", reading.text)),
        (2, gaps <= {" "} and spaced and unproven),
    ]


def _gaps(reading: Reading) -> set[str]:
    """Return what stands between the records. A line end or "and" goes with anything."""
    gaps = (reading.between(a.row[-1], b.row[0]) for a, b in pairwise(reading.records))
    return {gap for gap in gaps if "and" not in gap and "\n" not in gap}


def _falls(values: Sequence[Decimal | int]) -> bool:
    return all(a >= b for a, b in pairwise(values))
