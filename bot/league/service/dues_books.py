"""Keeping each season's dues on the ledger true to its nights."""

import json
from collections.abc import Collection
from datetime import date

from bot.league.rules.funds import POT
from bot.league.store import dues, league
from bot.ledger.rules.book import Account, Accounts
from bot.ledger.service import accounts
from bot.ledger.store import books
from bot.store.files import Db
from bot.store.records import Records


async def follow(db: Db, today: date = date.min) -> None:
    """Rewrite the book of each season that has dues, or had them.

    `today` dates a book that is opened before its season's first night.
    """
    for season in await league.seasons(db):
        subject = dues.subject(season.id)
        book = await accounts.read(db, subject)
        if not book and not season.dues:
            continue
        terms = dict.fromkeys(await dues.played(db, season.id), False)
        terms |= await dues.terms(db, season.id)
        if not book and not terms:
            continue
        costs = {player: Account(0 if waived else season.dues) for player, waived in terms.items()}
        day = await dues.first_night(db, season.id) or (book.accounts.date if book else today)
        promised = sum(each.cost for each in costs.values())
        page = Accounts(
            f"{season.name} dues",
            day,
            over=True,
            players=costs,
            to_funds={POT: promised} if promised else {},
        )
        if book and book.accounts == page:
            continue
        await accounts.rewrite(db, subject, page)
        if not book and (id := await books.find(db, subject)):
            await books.mark(db, id, "on_credit")  # dues are owed until they are recorded as paid


class DuesRecords(Records):
    """Waivers and dues, when players are merged or split. Two records made one owe once."""

    name = "dues"

    async def merge_player(self, db: Db, keep: int, gone: int) -> str:
        moved = await dues.merge(db, keep, gone)
        await follow(db)
        return json.dumps(moved)

    async def split_player(self, db: Db, keep: int, gone: int, receipt: str) -> None:
        await dues.split(db, keep, gone, json.loads(receipt))
        await follow(db)

    async def players_in_use(self, db: Db, players: Collection[int]) -> set[int]:
        return (await dues.players_with_terms(db)).intersection(players)
