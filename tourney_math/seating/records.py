"""A room from player records as databases give them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from tourney_math.errors import InvalidInput
from tourney_math.seating.room import Dealer, Room, Seat, Table

Record = Mapping[str, object]

_OUT = {"out", "busted", "eliminated"}


def read_room(
    players: Iterable[Record], tables: Sequence[Table] | Sequence[Record] | None = None
) -> Room[str]:
    """Build a room from records of players and tables.

    Players have `name` (or `first_name` and `last_name`), `table`, `seat` and `status`.

    Tables have `number`, and may have `seats`, `dealer` and `disabled`. With no list of them, each
    table where a live player sits is in play, with ten seats. Namesakes are told apart by `id`.

    >>> read_room([{"name": "Al", "table": "3", "seat": 1}, {"name": "Bea"}]).left_out
    [('Bea', 'no valid seat')]
    """
    records = [_folded(player) for player in players]
    names = _names(records)
    live = {
        name: Seat(_whole(record.get("table")), _whole(record.get("seat")))
        for name, record in zip(names, records, strict=True)
        if str(record.get("status")).strip().lower() not in _OUT
    }
    known = [table if isinstance(table, Table) else _table(table) for table in tables or ()]
    known = known or [Table(n) for n in {s.table for s in live.values() if s.table and s.seat}]
    by_number = {table.number: table for table in known}
    claims = Counter(live.values())
    seated, left_out = {}, []
    for name in sorted(names):
        seat = live.get(name)
        table = by_number.get(seat.table) if seat else None
        if seat is None:
            left_out.append((name, "out"))
        elif table and table.disabled:
            left_out.append((name, "at a disabled table"))
        elif table is None or seat.seat not in table.usable:
            left_out.append((name, "no valid seat"))
        elif claims[seat] > 1:
            raise InvalidInput(f"{name} shares {seat} with another player.")
        else:
            seated[name] = seat
    return Room(known, seated, left_out)


def _folded(record: Record) -> dict[str, object]:
    """Simplify the keys, so that `firstName`, `first_name` and `First Name` are one."""
    return {"".join(filter(str.isalnum, key.lower())): value for key, value in record.items()}


def _names(records: Sequence[Record]) -> list[str]:
    names = [
        str(r.get("name") or f"{r.get('firstname') or ''} {r.get('lastname') or ''}").strip()
        for r in records
    ]
    if "" in names:
        raise InvalidInput(f"Player record {names.index('') + 1} has no name.")
    uses = Counter(names)
    names = [
        f"{name} #{record['id']}" if uses[name] > 1 and "id" in record else name
        for name, record in zip(names, records, strict=True)
    ]
    if twice := [name for name, n in Counter(names).items() if n > 1]:
        raise InvalidInput(f"Two players are called {twice[0]}. Give each an id.")
    return names


def _table(loose: Record) -> Table:
    record = _folded(loose)
    number = _whole(record.get("number", record.get("table")))
    if not number:
        raise InvalidInput(f"This table has no number: {dict(loose)}.")
    seats = 10 if record.get("seats") is None else _whole(record["seats"])
    return Table(number, seats, _dealer(record.get("dealer")), _yes(record.get("disabled")))


def _dealer(value: object) -> Dealer:
    text = str(value).lower()
    if text == "first":
        return "first"
    if text == "last" or _yes(text):
        return "last"
    return "none"


def _whole(value: object) -> int:
    """Read a whole number. Anything else gives zero, which no table or seat has."""
    text = str(value).strip().removesuffix(".0")
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def _yes(value: object) -> bool:
    return str(value).strip().lower() in ("true", "yes", "1")
