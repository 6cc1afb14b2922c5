"""Scores a reading of a list by what it would have its writer do that people seldom do.

Each oddity has a name, a weight, and whether this reading has it.
"""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from bot.parsing.shapes import Reading

TOO_ODD = 3

_SPACED = r"[0-9] [0-9]{3}"
_ONE_RUN = re.compile(r"\s*[0-9]{1,3}(?:,[0-9]{3})+\s*")  # 125,500
_RUNS_ON = re.compile(r"[0-9]{3},[0-9],[0-9]{3}\b")  # 275,2,175
_THOUSANDS = re.compile(r"(?<![\w,.])(?:[0-9]{2},[0-9]{3}(?![0-9,])|[0-9],[0-9]{3}\b)")

Oddities = dict[str, tuple[int, object]]


def oddness(reading: Reading, several: bool) -> int:
    """Add up the weights of a reading's oddities. `several` makes a lone value one of them."""
    if not reading.records:
        return 0
    found = _in_values(reading, several) | _in_places(reading) | _in_marks(reading)
    if not reading.records[0].ranks and not reading.records[0].name:
        found |= _in_gaps(reading)
    return sum(weight for weight, is_so in found.values() if is_so)


def _in_values(reading: Reading, several: bool) -> Oddities:
    first, *others = reading.records
    values = [record.amount.value for record in reading.records]
    held = [value for value in values if value] or values
    lone = first.amount.text if not others and first.copies == 1 else ""
    groups = [int(group) for group in re.findall("[0-9]+", lone)]
    one_will_do = not several and not reading.by_place
    all_hundreds = re.fullmatch("[0-9]{3}(?:,[1-9][0-9]{2})+", lone)  # 500,300
    exact_millions = re.match(r"\D*[0-9](?:,[1-9][0-9]{2}){2}", lone)  # 1,550,150
    return {
        "values far apart": (1, max(held) > 200 * min(held)),
        "prizes that rise": (1, reading.by_place and not first.ranks and not _falls(values)),
        "one value for several": (2, lone and several),
        "several values for one": (1, others and one_will_do and _ONE_RUN.fullmatch(reading.text)),
        "falling groups as one value": (1, all_hundreds and _falls(groups)),
        "lakhs": (1, re.match("[0-9]{1,2},[0-9]{2},[1-9]", lone)),
        "one prize of millions to the last digit": (3, reading.by_place and exact_millions),
        "billions to the last digit": (3, lone and values[0] >= 10**9 and any(groups[-2:])),
    }


def _in_places(reading: Reading) -> Oddities:
    first, *others = reading.records
    values = [record.amount.value for record in reading.records]
    if not first.ranks:
        counts = not first.name and (values[0] == 1 or values[::2] == [2, 1])
        return {
            "places as values": (1, counts and not _falls(values[::-1])),
            "no places under a header": (2, reading.columns[:1] == ["rank"]),
        }
    if reading.columns or not all(r.row[0].text.isdigit() and not r.name for r in reading.records):
        return {}
    link = reading.between(first.row[0], first.row[1])
    blends_in = len(others) == 1 and _gaps(reading) == {link} and max(values) < 1000
    is_ranking = "," not in link and _falls(values if first.row[0].text == "1" else values[::-1])
    return {
        "values as small as places": (2, max(values) <= 2 * len(values)),
        "places that nothing sets apart": (1, blends_in and not (reading.by_place or is_ranking)),
    }


def _in_marks(reading: Reading) -> Oddities:
    in_two_ways = _any(reading, _SPACED) and _any(reading, "[0-9]{4}|[0-9][,.][0-9]{3}")
    cut_at_a_comma = not _any(reading, ",") and _THOUSANDS.search(reading.text)
    return {
        "thousands marked in two ways": (1, in_two_ways),
        "thousands cut at the comma": (2, cut_at_a_comma),
        "a value cut short": (3, any(map(reading.is_cut_short, reading.records))),
    }


def _in_gaps(reading: Reading) -> Oddities:
    """Find a comma or a space that is used in two ways, in a list of bare numbers."""
    text, gaps = reading.text, _gaps(reading)
    typed = [record.amount.text for record in reading.records]
    spaced = [value for value in typed if re.search(_SPACED, value)]
    commas = [value for value in typed if "," in value]
    pair_up = re.fullmatch("(?:[0-9]{1,2} [0-9]{3} ){2,}", " ".join(typed) + " ")  # 12 500 8 300
    unproven = spaced and all(re.match(r"\D*[0-9]{3} [1-9]", value) for value in spaced)  # 500 300
    cut_at_a_space = not spaced and re.search(rf"\b{_SPACED}\b", text)
    decimal_comma = commas and re.search(f"{_SPACED},[0-9]?{_SPACED}", text)  # 29 500,30 500
    return {
        "gaps of two kinds": (1, len(gaps) > 1),
        "a comma as gap and as mark": (1, "," in gaps and (commas or pair_up)),
        "one digit between hundreds": (3, commas != typed and _RUNS_ON.search(text)),
        "a space as gap and as mark": (1, " " in gaps and (spaced or pair_up)),
        "thousands cut at the space": (1, gaps == {" "} and cut_at_a_space),
        "millions between bare commas": (2, "," in gaps and _any(reading, ",[0-9]{3},[1-9]")),
        "millions between spaces": (1, " " in gaps and _any(reading, f"{_SPACED} [1-9]")),
        "a decimal comma between spaced thousands": (1, " " in gaps and decimal_comma),
        "hundreds joined at a space": (2, gaps <= {" "} and unproven),
    }


def _any(reading: Reading, pattern: str) -> bool:
    return any(re.search(pattern, record.amount.text) for record in reading.records)


def _gaps(reading: Reading) -> set[str]:
    """Return what stands between the records. A line end or "and" goes with anything."""
    gaps = (reading.between(a.row[-1], b.row[0]) for a, b in pairwise(reading.records))
    return {gap for gap in gaps if "and" not in gap and "\n" not in gap}


def _falls(values: Sequence[Decimal | int]) -> bool:
    return all(a >= b for a, b in pairwise(values))
