"""The schedule, as lower features reach it. A merge, a split or an erasure can move a seat."""

from collections.abc import Collection
from datetime import datetime

from pydantic import BaseModel, TypeAdapter

from bot.reports.report import Block, Report
from bot.schedule.rules.night import Answer, keenest
from bot.schedule.service.changing import close, due, names_in, reseating
from bot.schedule.store import nights
from bot.schedule.views import replies
from bot.store.erasing import Erase, rewrite
from bot.store.files import Db
from bot.store.records import Person, Records
from bot.store.subjects import Subject


class Merged(BaseModel):
    """Two players' answers to one night, as they were before a merge."""

    night: int
    kept: Answer | None
    gone: Answer
    # Whether the kept player said Out after the other's answer, which that then takes back.
    withdrew: bool = False

    @property
    def answer(self) -> Answer:
        """Return the one answer that the merge leaves."""
        if not self.kept:
            return self.gone
        return self.kept if self.withdrew else keenest([self.kept, self.gone])


_RECEIPT = TypeAdapter(list[Merged])


class ScheduleRecords(Records):
    """The schedule's part in changes to players, and in a tournament made by hand."""

    name = "schedule"

    async def merge_player(self, db: Db, keep: int, gone: int) -> str | None:
        receipt = []
        for night in await nights.answered_by(db, gone):
            async with reseating(db, night):
                own, other = night.answers.get(keep), night.answers.pop(gone)
                withdrew = own is not None and own.choice == "out" and own.turn > other.turn
                merged = Merged(night=night.id, kept=own, gone=other, withdrew=withdrew)
                night.answers[keep] = merged.answer
            receipt.append(merged)
        return _RECEIPT.dump_json(receipt).decode() if receipt else None

    async def split_player(self, db: Db, keep: int, gone: int, receipt: str) -> None:
        """Give each their own answer again. One given since the merge stays the kept player's."""
        for merged in _RECEIPT.validate_json(receipt):
            night = await nights.by_id(db, merged.night)
            assert night  # nights are never deleted
            async with reseating(db, night):
                if night.answers.get(keep) == merged.answer:
                    del night.answers[keep]
                    if merged.kept:
                        night.answers[keep] = merged.kept
                night.answers[gone] = merged.gone

    async def forget_player(self, db: Db, player: Person) -> None:
        """Take them off every list, which passes on any seat that they held."""
        for night in await nights.answered_by(db, player.id):
            async with reseating(db, night):
                del night.answers[player.id]

    async def erase_names(self, db: Db, erase: Erase) -> None:
        await rewrite(db, "scheduled_nights", "name", erase)
        await rewrite(db, "scheduled_nights", "note", erase)

    async def players_in_use(self, db: Db, players: Collection[int]) -> set[int]:
        return (await nights.players_with_answers(db)).intersection(players)

    async def showing_names(self, db: Db) -> list[Subject]:
        return await nights.upcoming_subjects(db)

    async def doubt_about_creating(self, db: Db, channel: int, now: datetime) -> Report | None:
        """Offer to open the night that is scheduled nearest to now, if it is near enough."""
        night = await due(db, channel, now)
        return replies.open_instead(night) if night else None

    async def give_way_to_final(
        self, db: Db, channel: int, now: datetime, qualifiers: Collection[int]
    ) -> list[Block]:
        """Close the night that is due, as the final is played in its place."""
        if not (night := await due(db, channel, now)):
            return []
        await close(db, night, now)
        return replies.taken_for_the_final(night, qualifiers, await names_in(db, night))
