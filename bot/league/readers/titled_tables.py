"""Several games on one date, each a table with its own title and header."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from bot.league.readers.entries import STANDINGS, Reading, place_in
from bot.league.readers.headings import is_same_day
from bot.parsing.dates import day_in
from bot.parsing.grids import Line, filled
from bot.parsing.tables import Row
from bot.words import listed_first, quoted

_PAYOUTS = re.compile(r"payouts?|prizes?|prize money|winnings", re.IGNORECASE)


def named_by_titles(
    rows: Sequence[Row], lines: Sequence[Line], header: list[str], reading: Reading
) -> tuple[list[Row], set[int]]:
    """Name each game by its table's title, and drop a table of standings or payouts.

    Also return the rows of the titles that were used. A date is left as it is unless it has
    several tables, each with a title and a winner.
    """
    titles = {
        number: (above, " ".join(filled(cells)).strip("#*: ") if len(filled(cells)) == 1 else "")
        for (above, cells), (number, below) in pairwise(lines)
        if below == header
    }
    starts = sorted(titles)
    days: dict[str, dict[tuple[int, str], list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        at = bisect(starts, row.number)
        days[row["date"]][titles[starts[at - 1]] if at else (0, "")].append(row)

    named: list[Row] = []
    used, split = set(), []
    for day, tables in days.items():
        are_games = len(tables) > 1 and all(
            title and any(place_in(row["place"]) == 1 for row in table)
            for (_, title), table in tables.items()
        )
        if not are_games:
            named += [row for table in tables.values() for row in table]
            continue
        games = [(n, t) for n, t in tables if not (STANDINGS.search(t) or _PAYOUTS.fullmatch(t))]
        own = day or (reading.hint.day if reading.hint else "")
        for number, title in games:
            if own and day_in(title) and not is_same_day(day_in(title), own):
                raise reading.refusal(
                    number,
                    f"I can't tell whether {quoted(title)} was played on {quoted(own)}. Give "
                    "each table its day, month and year.",
                )
            name = {"tournament": title if len(games) > 1 or title != day else ""}
            named += [Row(row.number, {**row.cells, **name}) for row in tables[number, title]]
            used.add(number)
        if len(games) > 1:
            shown = listed_first([quoted(title) for _, title in games], 5)
            split.append(f"I read {shown} as games on one date. If not, undo this and date each.")
    reading.doubts += split[:1]
    return sorted(named, key=lambda row: row.number), used
