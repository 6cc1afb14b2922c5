"""Keeping one history for one person: linking, renaming, merging, splitting and forgetting."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace

from bot.messaging.request import Request
from bot.parsing.text import clean_name
from bot.players.rules.house import require_director
from bot.players.rules.names import Namesakes, Player, find_player, labels, require_free_name
from bot.players.service import forgetting, merging
from bot.players.store import house, merges, namesakes, own_names, players
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.store import outbox
from bot.store.files import Db
from bot.store.space import commit_and_rebuild
from bot.store.subjects import Subject
from bot.store.threads import off_loop


@dataclass
class PlayerChange:
    """A change to the server's players, and what to say about it.

    `panels` is the subjects whose panel has been queued to show it.
    """

    known: Collection[Player]
    director: bool
    asker: int
    report: Report = field(default_factory=Report)
    panels: list[Subject] = field(default_factory=list)

    async def find(self, typed: str) -> Player:
        return await off_loop(
            lambda: find_player(typed, self.known, "known on this server", self.asker)
        )


async def everyone(request: Request) -> Collection[Player]:
    async with request.store.read(request.server) as db:
        return (await players.everyone(db)).values()


async def open_questions(request: Request) -> list[Namesakes]:
    async with request.store.read(request.server) as db:
        return await namesakes.open_questions(db)


async def link(request: Request, typed: str, account: int, nickname: str) -> PlayerChange:
    """Merge a guest into an account's player, who is made if need be."""
    async with _changing(request) as (db, change):
        require_director(change.director, "link a guest to a member")
        guest = await change.find(typed)
        if guest.account:
            raise Refusal(f"{guest.name} is already linked to a member.", "/player merge")
        member = await players.member(db, account, nickname)
        change.report = await merging.absorb(db, request, member, guest)
    return change


async def join_records(db: Db, request: Request, member: Player, guest: Player) -> PlayerChange:
    """Link a guest to a member inside the caller's transaction, if a director asks.

    The member's id stays and the guest's goes, so a night that was loaded before is out of date.
    After the commit, reply with the change's `report`, which has the Undo button, and send its
    `panels`, which are queued: `buttons.show_change` does both.
    """
    change = await _begin(db, request)
    require_director(change.director, "say who is who")
    known = await players.by_id(db, [member.id, guest.id])
    change.report = await merging.absorb(db, request, known[member.id], known[guest.id])
    await _queue_panels(db, request, change)
    return change


async def same_person(request: Request, member: int, guest: int) -> PlayerChange:
    """Answer an open question by linking the guest to the member."""
    async with _changing(request) as (db, change):
        pair = await _question(db, change, member, guest)
        change.report = await merging.absorb(db, request, pair.member, pair.guest)
    return change


async def different(request: Request, member: int, guest: int) -> PlayerChange:
    """Answer an open question by keeping the two apart."""
    async with _changing(request) as (db, change):
        await namesakes.set_different(db, await _question(db, change, member, guest))
        names = await off_loop(lambda: labels(change.known))
        change.report = Report(
            lead=f"{names[member]} and {names[guest]} are two people, and I won't ask again.",
            notes=["/player rename tells them apart. /player link joins them after all."],
        )
    return change


async def rename(request: Request, typed: str, name: str) -> PlayerChange:
    name = clean_name(name)
    async with _changing(request) as (db, change):
        player = await change.find(typed)
        if player.account != request.account:
            require_director(change.director, "rename another player")
        others = (other for other in change.known if other.id != player.id)
        await off_loop(lambda: require_free_name(name, list(others)))
        await players.save(db, replace(player, name=name))
        await own_names.note(db, player.id, by_director=change.director)
        former = players.former_name(player.name)
        # A member must not take over the name by which a sheet finds someone else.
        if change.director or not await players.with_code(db, former):
            await players.add_code(db, player.id, former)
        change.report = Report(lead=f"{player.name} is now called {name}.")
    return change


async def merge(request: Request, typed: str, into: str) -> PlayerChange:
    """Make two records one. Of a member and a guest, the member's is kept, as in a link."""
    async with _changing(request) as (db, change):
        require_director(change.director, "merge players")
        gone, keep = await change.find(typed), await change.find(into)
        if gone == keep:
            raise Refusal(f"Both of those are {keep.name}.", "/player merge player: Al B into: Al")
        if gone.account and not keep.account:
            gone, keep = keep, gone
        change.report = await merging.absorb(db, request, keep, gone)
    return change


async def split(request: Request, typed: str) -> PlayerChange:
    """Take back a player's latest merge or link."""
    async with _changing(request) as (db, change):
        require_director(change.director, "take back a merge or a link")
        player = await change.find(typed)
        latest = await merges.latest(db, player.id)
        if not latest:
            raise Refusal(f"{player.name} has no merge or link to take back.")
        change.report = await merging.take_back(db, request, latest)
    return change


async def undo_merge(request: Request, id: int) -> PlayerChange:
    """Take back the merge or link that a button names."""
    async with _changing(request) as (db, change):
        require_director(change.director, "take back a merge or a link")
        stored = await merges.by_id(db, id)
        if not stored:
            raise Refusal("That has already been taken back, or its player has been erased.")
        change.report = await merging.take_back(db, request, stored)
    return change


async def forget(request: Request, typed: str) -> PlayerChange:
    """Erase a player's name and account, keeping their places."""
    async with request.store.write(request.server) as db:
        change = await _begin(db, request)
        change.report = await forgetting.forget(
            db, request, typed, change.known, director=change.director
        )
        await _queue_panels(db, request, change)
        await commit_and_rebuild(db)
    return change


@asynccontextmanager
async def _changing(request: Request) -> AsyncIterator[tuple[Db, PlayerChange]]:
    async with request.store.write(request.server) as db:
        change = await _begin(db, request)
        yield db, change
        await _queue_panels(db, request, change)


async def _begin(db: Db, request: Request) -> PlayerChange:
    director = request.directs((await house.load(db)).director_role)
    return PlayerChange((await players.everyone(db)).values(), director, request.account)


async def _queue_panels(db: Db, request: Request, change: PlayerChange) -> None:
    for feature in request.records:
        change.panels += await feature.showing_names(db)
    for subject in change.panels:
        await outbox.queue_panel(db, subject)


async def _question(db: Db, change: PlayerChange, member: int, guest: int) -> Namesakes:
    """Return the open question that a director answers, or refuse."""
    require_director(change.director, "say who is who")
    for pair in await namesakes.open_questions(db):
        if (pair.member.id, pair.guest.id) == (member, guest):
            return pair
    raise Refusal("That question is already settled.")
