"""What the headers of a results sheet mean, and the `columns` option that says so by hand."""

import re
from collections.abc import Iterator, Mapping

from bot.parsing.cells import DATE_HEADERS, NAME_HEADERS, PLACE_HEADERS
from bot.parsing.dates import date_in
from bot.parsing.finder import HEADER_WITHIN, heading_key, named_columns
from bot.parsing.grids import Grid, Line
from bot.refusal import Refusal
from bot.words import listed, quoted

COLUMNS = {
    "date": DATE_HEADERS,
    "player": tuple(header for header in NAME_HEADERS if header not in ("players", "nick")),
    "place": (*PLACE_HEADERS, "placing", "finished", "result", "platz", "puesto", "placement"),
    "tournament": ("tournament", "tourney", "event", "game", "tournament name", "night", "week"),
    "players": (
        "players",
        "entrants",
        "field",
        "field size",
        "runners",
        "number of players",
        "player count",
    ),
    "knockouts": ("knockouts", "kos", "ko", "knock outs", "eliminations", "kills", "hits"),
    "prize": (
        *("prize", "winnings", "payout", "won", "prize money", "cash", "amount won"),
        "prize winnings",
    ),
    # A column called Bounties may be a count or money, and one called Paid may be in or out.
    "bounty_winnings": ("bounty winnings", "bounty money"),
    "buy_in": ("buy in", "entry", "entry fee", "stake", "buy in cost"),
    "spent": ("spent", "total spent", "paid in", "cost", "total cost", "invested"),
    "rebuys": ("rebuys", "rebuy count", "re-entries", "rebuy"),
    "rebuy_money": ("rebuy money",),
    "player_id": ("player id", "member id"),
    "counts": ("counts",),
    "adjustment": ("adjustment",),
    "reason": ("reason",),
    "held_back": ("held back",),
    "from_pot": ("from pot",),
    # A column called Final may be a place or a total.
    "season_final": ("season final",),
    "bounty_count": ("bounty count",),
    "target_share": ("target share",),
    "ledger_entry": ("ledger entry",),
    "ledger_amount": ("ledger amount",),
    "first_name": ("first name", "forename"),
    "last_name": ("last name", "surname"),
}
# The others are in the bot's own exports, or come in pairs.
OFFERED = ("date", "tournament", "players", "knockouts", "prize", "buy_in", "spent", "rebuys")
EXAMPLE = "columns: Who = player, Total Winnings = prize"

_IGNORE = "ignore"


def column_of(header: str) -> str:
    """Return the column that a header names, or nothing."""
    return next(iter(named_columns([header], COLUMNS)), "")


class HandMapping:
    """The `columns` option: each header with the column, or the date, that it stands for."""

    def __init__(self, text: str) -> None:
        self._meanings: dict[str, str] = {}
        self._unseen: dict[str, str] = {}
        for pair in filter(str.strip, re.split(r"[,;\n]", text)):
            header, _, typed = (part.strip() for part in pair.partition("="))
            if not heading_key(header) or not typed:
                raise Refusal(f"{quoted(pair)} in columns is not a header = a column.", EXAMPLE)
            meaning = _IGNORE if typed.casefold() == _IGNORE else column_of(typed) or date_in(typed)
            if not meaning:
                raise Refusal(
                    f"{quoted(typed)} in columns is not a column that I know. After the = put "
                    f"{listed([*COLUMNS, _IGNORE, 'a date'], 'or')}.",
                    EXAMPLE,
                )
            if heading_key(header) in self._meanings:
                raise Refusal(f"{quoted(header)} is in columns twice.", EXAMPLE)
            if meaning in COLUMNS and meaning in self._meanings.values():
                raise Refusal(f"Two headers in columns are both {meaning}. Keep one.", EXAMPLE)
            self._meanings[heading_key(header)] = meaning
            self._unseen[heading_key(header)] = header

    def applied(self, grid: Grid) -> Grid:
        """Return the grid with its headers renamed."""
        if not self._meanings:
            return grid
        return Grid(self._lines(grid), grid.separator, grid.name)

    def check_all_seen(self, name: str) -> None:
        """Refuse a header that none of the file's sheets had."""
        if self._unseen:
            missing = listed(map(quoted, self._unseen.values()), "or")
            raise Refusal(f"{quoted(name)} has no header {missing}, which columns names.", EXAMPLE)

    def _lines(self, grid: Grid) -> Iterator[Line]:
        header = None
        for at, (number, cells) in enumerate(grid.lines):
            if header is None and at < HEADER_WITHIN and sum(map(bool, cells)) > 1:
                found = self._meanings.keys() & set(map(heading_key, cells))
                header = cells if found else None
                for key in found:
                    self._unseen.pop(key, None)
            yield number, _renamed(cells, self._meanings) if cells == header else cells


def _renamed(header: list[str], meanings: Mapping[str, str]) -> list[str]:
    given = {meanings.get(heading_key(cell)) for cell in header}
    renamed = []
    for cell in header:
        meaning = meanings.get(heading_key(cell))
        if meaning == _IGNORE or (meaning is None and column_of(cell) in given):
            renamed.append(f"ignored: {cell}")
        else:
            renamed.append(meaning or cell)
    return renamed


def is_ignored(header: str) -> bool:
    """Return whether the `columns` option set this header aside."""
    return header.startswith("ignored: ")
