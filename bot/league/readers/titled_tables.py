"""Several games on one date, each a table with its own title and header."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from bot.league.readers.entries import place_in
from bot.parsing.grids import Line, filled
from bot.parsing.tables import Row

_STANDINGS = re.compile(r"\b(?:totals?|standings|leaderboard|overall)\b", re.IGNORECASE)


def named_by_titles(
    rows: Sequence[Row], lines: Sequence[Line], header: list[str]
) -> tuple[list[Row], set[int]]:
    """Name each game by its table's title, and drop a table of standings.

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
    used = set()
    for tables in days.values():
        are_games = len(tables) > 1 and all(
            title and any(place_in(row["place"]) == 1 for row in table)
            for (_, title), table in tables.items()
        )
        for (number, title), table in tables.items():
            if not are_games:
                named += table
            elif not _STANDINGS.search(title):
                named += [Row(row.number, {**row.cells, "tournament": title}) for row in table]
                used.add(number)
    return sorted(named, key=lambda row: row.number), used
