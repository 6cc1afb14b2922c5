"""What a feature must do to its own rows when a feature below it changes something, or asks."""

from collections.abc import Collection
from datetime import datetime
from typing import ClassVar, NamedTuple, Protocol

from bot.reports.report import Block, Report
from bot.store.erasing import Erase
from bot.store.files import Db
from bot.store.subjects import Subject


class Person(Protocol):
    """A player, as far as the store knows one."""

    @property
    def id(self) -> int: ...

    @property
    def account(self) -> int | None: ...


class SharedNight(NamedTuple):
    """A night in which two players both have an entry."""

    name: str
    started: bool = True


class Records:
    """One feature's stored rows, as the features below it see them.

    A feature overrides what concerns it and lists the result in its `Feature`. Each method runs
    inside the transaction of the change that calls it.
    """

    # What the feature's receipts are stored under, so it must never change.
    name: ClassVar[str] = ""

    async def night_together(self, db: Db, one: int, other: int) -> SharedNight | None:
        """Name a night that both players entered, which shows that they are two people."""
        return None

    async def merge_player(self, db: Db, keep: int, gone: int) -> str | None:
        """Point every row at the player who is kept, and return a receipt for `split_player`.

        A receipt is stored, so later versions must read it, and it names players only by id.
        """
        return None

    async def split_player(self, db: Db, keep: int, gone: int, receipt: str) -> None:
        """Give `gone` back what a merge moved. Some of it may have been deleted since."""

    async def forget_player(self, db: Db, player: Person) -> None:
        """Act on a player who is about to be forgotten, while their account is still known."""

    async def erase_names(self, db: Db, erase: Erase) -> None:
        """Pass all text that people typed through `erase`, which takes out forgotten names."""

    async def erase_in_logs(self, db: Db, erase: Erase) -> None:
        """Erase in the bot's own lines that may quote such text. It runs before `erase_names`."""

    def erase_in_receipt(self, receipt: str, erase: Erase) -> str:
        """Do as `erase_names` does, in a merge's receipt."""
        return receipt

    async def players_in_use(self, db: Db, players: Collection[int]) -> set[int]:
        """Return those of these players that some row refers to."""
        return set()

    async def showing_names(self, db: Db) -> list[Subject]:
        """Return the subjects whose panels must be redrawn when it changes who is who."""
        return []

    async def doubt_about_creating(self, db: Db, channel: int, now: datetime) -> Report | None:
        """Return what to ask before an empty tournament is made in the channel, if anything."""
        return None

    async def give_way_to_final(
        self, db: Db, channel: int, now: datetime, qualifiers: Collection[int]
    ) -> list[Block]:
        """Close what announced the final that is opening, and return what to agree to first."""
        return []

    async def set_counts(self, db: Db, tournament: int, counts: bool) -> None:
        """Follow the league's word on whether a tournament counts for points."""

    async def follow_seasons(self, db: Db) -> None:
        """Follow a change to a season's hold-back or pot, and queue the panels that show it."""

    async def final_has_started(self, db: Db, season: int) -> bool:
        """Say whether a season's final is in play or over, so that its prizes are fixed."""
        return False

    async def counting_nights_in_play(self, db: Db) -> list[str]:
        """Name the nights that have started, have not ended, and count for points."""
        return []

    async def knocked_out_by(self, db: Db, player: int) -> dict[int, float]:
        """Count how often each other player took this one's stack, in finished nights.

        A shared knockout counts as its part.
        """
        return {}
