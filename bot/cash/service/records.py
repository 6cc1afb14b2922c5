"""Cash games' rows, when players are merged, split, forgotten or dropped."""

import json
from collections.abc import Collection

from bot.cash.rules.results import accounts_of
from bot.cash.store import games, people
from bot.ledger.service import accounts
from bot.store.erasing import Erase, rewrite
from bot.store.files import Db
from bot.store.records import Records, SharedNight
from bot.store.subjects import Subject


class CashRecords(Records):
    """Entries and steps. A forgotten player's stay, so that every game adds up."""

    name = "cash"

    async def night_together(self, db: Db, one: int, other: int) -> SharedNight | None:
        """Name a game that is over. In a live one, someone entered twice becomes one player."""
        name = await people.ended_together(db, one, other)
        return SharedNight(f"the cash game {name}") if name else None

    async def merge_player(self, db: Db, keep: int, gone: int) -> str | None:
        moved = await people.merge(db, keep, gone)
        return json.dumps(moved) if any(moved.values()) else None

    async def split_player(self, db: Db, keep: int, gone: int, receipt: str) -> None:
        await people.split(db, keep, gone, json.loads(receipt))
        for game in await games.load(db, await people.games_of(db, gone)):
            await accounts.rewrite(db, games.subject(game.id), accounts_of(game))

    async def erase_names(self, db: Db, erase: Erase) -> None:
        await rewrite(db, "cash_games", "name", erase)
        await rewrite(db, "cash_games", "stakes", erase)

    async def players_in_use(self, db: Db, players: Collection[int]) -> set[int]:
        return (await people.in_use(db)).intersection(players)

    async def showing_names(self, db: Db) -> list[Subject]:
        return [games.subject(id) for id in await people.on_show(db)]
