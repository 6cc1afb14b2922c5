"""What actions said of seats, busts and the button, read back from the log.

The log is the one record of what was said that outlasts Undo, and that a merge or an erasure
reaches. The patterns follow the wording in `floor`, `tables`, `undo` and `awards`.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from bot.reports.tags import tag
from bot.tournament.rules.night import LogLine

Way = Literal["moves", "goes back", "joins", "is back in"]

_WHO = tag(0).replace("0", r"(\d+)")
_PLACE = r"table \d+(?: seat \d+)?"
_WALKS = re.compile(rf"{_WHO}(?: (moves|goes back))?: ({_PLACE}) → {_PLACE}")
_JOINS = re.compile(rf"{_WHO}: {_PLACE}")
_BACK_IN = re.compile(rf"{_WHO} is back in, at {_PLACE}\.")
_OUT = re.compile(rf"{_WHO} is out(?: in|,) ")
_BUTTON = re.compile(r"Table (\d+): the button starts at seat (\d+)\.")


@dataclass(frozen=True)
class Sent:
    """A player who was sent to a seat. `origin` is in words, and empty if they had none."""

    at: datetime
    way: Way
    origin: str = ""


@dataclass
class Announced:
    """Each player's latest move, the busts in order, and each table's latest button."""

    sent: dict[int, Sent] = field(default_factory=dict)
    busts: list[tuple[datetime, list[int]]] = field(default_factory=list)
    buttons: dict[int, tuple[datetime, int]] = field(default_factory=dict)


def announced(log: Iterable[LogLine]) -> Announced:
    """Gather what these actions said, oldest first."""
    found = Announced()
    before_undos = []
    for action in log:
        if action.text.startswith("Undone: "):
            before_undos.append(dict(found.buttons))
        else:
            _read_busts(found, action)
        if action.text.startswith("Redone: ") and before_undos:
            found.buttons = before_undos.pop()
        for line in action.text.splitlines():
            _read_seating(found, line, action.at)
    return found


def _read_busts(found: Announced, action: LogLine) -> None:
    if players := [int(player) for player in _OUT.findall(action.text)]:
        found.busts.append((action.at, list(dict.fromkeys(players))))
    for player in players:
        found.sent.pop(player, None)


def _read_seating(found: Announced, line: str, at: datetime) -> None:
    if said := _WALKS.fullmatch(line):
        player, verb, origin = said.groups()
        found.sent[int(player)] = Sent(at, "goes back" if verb == "goes back" else "moves", origin)
        if verb == "goes back":  # the button was drawn for a table that no longer sits that way
            found.buttons.pop(int(origin.split()[1]), None)
    elif said := _JOINS.fullmatch(line):
        found.sent[int(said[1])] = Sent(at, "joins")
    elif said := _BACK_IN.fullmatch(line):
        found.sent[int(said[1])] = Sent(at, "is back in")
    elif said := _BUTTON.fullmatch(line):
        found.buttons[int(said[1])] = at, int(said[2])
