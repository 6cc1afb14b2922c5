"""The ledger's rows, when players are merged, split, forgotten or dropped."""

import json
from collections.abc import Collection

from bot.ledger.service import accounts
from bot.ledger.store import books, parties
from bot.store.erasing import Erase, rewrite
from bot.store.files import Db
from bot.store.records import Records
from bot.store.subjects import Subject


class LedgerRecords(Records):
    """Accounts, payments and lines. A forgotten player's stay, so that every book adds up."""

    name = "ledger"

    async def merge_player(self, db: Db, keep: int, gone: int) -> str:
        moved = await parties.merge(db, keep, gone)
        await _follow(db, keep)
        return json.dumps(moved)

    async def split_player(self, db: Db, keep: int, gone: int, receipt: str) -> None:
        await parties.split(db, keep, gone, json.loads(receipt))
        await _follow(db, gone)

    async def erase_names(self, db: Db, erase: Erase) -> None:
        await rewrite(db, "books", "name", erase)

    async def players_in_use(self, db: Db, players: Collection[int]) -> set[int]:
        return await parties.in_use(db, players)

    async def showing_names(self, db: Db) -> list[Subject]:
        return await parties.open_posts(db)


async def _follow(db: Db, player: int) -> None:
    for book in await parties.still_settling(db, player):
        await accounts.draw_up(db, await books.load(db, book))
