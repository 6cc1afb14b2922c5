"""Keeping one history for one person: linking, renaming, merging and forgetting."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace

from bot.messaging.request import Request
from bot.parsing.text import MENTION, clean_name, name_key
from bot.players.rules.house import require_director
from bot.players.rules.names import Player, find_player
from bot.players.store import house, players
from bot.refusal import Refusal
from bot.store import outbox
from bot.store.files import Db
from bot.store.subjects import Subject


@dataclass
class PlayerChange:
    """A change to the server's players, and what to say about it.

    `panels` is the subjects whose panel has been queued to show it.
    """

    known: Collection[Player]
    director: bool
    said: str = ""
    panels: list[Subject] = field(default_factory=list)

    def find(self, typed: str) -> Player:
        return find_player(typed, self.known, "known on this server")


async def everyone(request: Request) -> Collection[Player]:
    async with request.store.read(request.server) as db:
        return (await players.everyone(db)).values()


async def link(request: Request, typed: str, account: int, nickname: str) -> PlayerChange:
    """Tie a guest to an account, merging in any player that the account already has."""
    async with _changing(request) as (db, change):
        require_director(change.director, "link a guest to a member")
        guest = change.find(typed)
        if guest.account:
            raise Refusal(f"{guest.name} is already linked to a member.", "/player merge")
        if own := await players.by_account(db, account):
            await _absorb(db, request, guest, own)
        await players.save(db, replace(guest, account=account))
        change.said = (
            f"{guest.name} is now linked to the member {nickname}, with all their results."
        )
    return change


async def rename(request: Request, typed: str, name: str) -> PlayerChange:
    name = clean_name(name)
    async with _changing(request) as (db, change):
        player = change.find(typed)
        if player.account != request.account:
            require_director(change.director, "rename another player")
        if any(name_key(p.name) == name_key(name) and p != player for p in change.known):
            raise Refusal(f"Another player is called {name}. If it is one person:", "/player merge")
        await players.save(db, replace(player, name=name))
        await players.add_code(db, player.id, players.former_name(player.name))
        change.said = f"{player.name} is now called {name}."
    return change


async def merge(request: Request, typed: str, into: str) -> PlayerChange:
    async with _changing(request) as (db, change):
        require_director(change.director, "merge players")
        gone, keep = change.find(typed), change.find(into)
        if gone == keep:
            raise Refusal(f"Both of those are {keep.name}.", "/player merge player: Al B into: Al")
        await _absorb(db, request, keep, gone)
        if gone.account and not keep.account:
            await players.save(db, replace(keep, account=gone.account))
        change.said = f"{gone.name}'s results now belong to {keep.name}."
    return change


async def forget(request: Request, typed: str) -> PlayerChange:
    """Erase a player's name and account, keeping their places."""
    async with _changing(request) as (db, change):
        player = change.find(typed)
        if player.account != request.account:
            require_director(change.director, "have another player forgotten")
        if not (
            MENTION.fullmatch(typed.strip()) or name_key(typed).startswith(name_key(player.name))
        ):
            raise Refusal(
                "This cannot be undone, so give the whole name.",
                f"/player forget player: {player.name}",
            )
        nobody = Player(player.id, f"Former player {player.id}")
        await players.save(db, nobody)
        await players.reset_code(db, player.id)
        change.said = (
            f"{player.name}'s name and account are erased. The places stay, as {nobody.name}. "
            "Messages already posted in Discord are not changed."
        )
    return change


@asynccontextmanager
async def _changing(request: Request) -> AsyncIterator[tuple[Db, PlayerChange]]:
    async with request.store.write(request.server) as db:
        director = request.directs((await house.load(db)).director_role)
        change = PlayerChange((await players.everyone(db)).values(), director)
        yield db, change
        for feature in request.records:
            change.panels += await feature.showing_names(db)
        for subject in change.panels:
            await outbox.queue_panel(db, subject)


async def _absorb(db: Db, request: Request, keep: Player, gone: Player) -> None:
    """Give all that belongs to `gone` to `keep`, in every feature."""
    for feature in request.records:
        if night := await feature.night_together(db, keep.id, gone.id):
            raise Refusal(
                f"{gone.name} and {keep.name} both played {night}, so they cannot be one person. "
                "If one was entered by mistake, remove that entry first."
            )
    for feature in request.records:
        await feature.merge_player(db, keep.id, gone.id)
    await outbox.merge_player(db, keep.id, gone.id)
    await players.absorb(db, keep.id, gone.id)
    await players.add_code(db, keep.id, players.former_name(gone.name))
