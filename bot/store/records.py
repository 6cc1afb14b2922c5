"""What a feature must do to its own rows when a feature below it changes something."""

from collections.abc import Collection

from bot.store.files import Db
from bot.store.subjects import Subject


class Records:
    """One feature's stored rows, as the features below it see them.

    A feature overrides what concerns it and lists the result in its `Feature`. Each method runs
    inside the transaction of the change that calls it.
    """

    async def night_together(self, db: Db, one: int, other: int) -> str | None:
        """Name a night that both players played, which shows that they are two people."""
        return None

    async def merge_player(self, db: Db, keep: int, gone: int) -> None:
        """Point every row at the player who is kept."""

    async def players_in_use(self, db: Db, players: Collection[int]) -> set[int]:
        """Return those of these players that some row refers to."""
        return set()

    async def showing_names(self, db: Db) -> list[Subject]:
        """Return the subjects whose panels must be redrawn when a player's name changes."""
        return []

    async def set_counts(self, db: Db, tournament: int, counts: bool) -> None:
        """Follow the league's word on whether a tournament counts for points."""
