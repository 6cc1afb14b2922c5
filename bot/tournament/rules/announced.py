"""What an action announced of seats, busts and the button, as data that is kept with its log line.

The log outlasts Undo. Players are stored as tags, so that a merge or a split reaches them.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, PlainSerializer

from bot.reports.tags import tag, tagged

Way = Literal["moves", "goes back", "joins", "is back in"]


def _player_id(player: int | str) -> int:
    return tagged(player).pop() if isinstance(player, str) else player


TaggedPlayer = Annotated[int, BeforeValidator(_player_id), PlainSerializer(tag)]


class Sent(BaseModel):
    """A player who was sent to a seat, and from where. One who had not picked a seat left none."""

    player: TaggedPlayer
    way: Way
    from_table: int | None = None
    from_seat: int | None = None


class Announced(BaseModel):
    """Who was sent to a seat, who went out, and the button's seat by table."""

    sent: list[Sent] = []
    out: list[TaggedPlayer] = []
    buttons: dict[int, int] = {}
    undone: bool = False
    redone: bool = False
