"""Putting an export's dues, payouts, jackpot and open balances on this server's ledger."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from bot.league.rules import ledger_rows as kinds
from bot.league.rules.funds import JACKPOT, NAMES, PAYOUT, Payout
from bot.league.rules.ledger_rows import LedgerRow
from bot.league.rules.season import Game, Season, Settled
from bot.league.service import dues_books, ledger_export
from bot.league.store import brought_in, dues, league, payouts
from bot.ledger.rules.book import Account, Accounts
from bot.ledger.rules.paying import Way, transfer
from bot.ledger.service import accounts
from bot.ledger.store import books
from bot.refusal import Refusal
from bot.store.files import Db
from bot.store.subjects import Subject


async def new_rows(
    db: Db, season: Season, offered: Sequence[LedgerRow], nights: Settled[Game], today: date
) -> list[LedgerRow]:
    """Return the rows that the season lacks. Players who are new have ids below zero."""
    if not offered:
        return []
    here = await ledger_export.of_season(db, season, await league.games(db, season.id), today)
    fresh = not (nights.skipped or nights.replaced or nights.taken)
    if not fresh:  # a new name that is in no new night may be one that was erased here
        playing = {finish.player for game in nights.added for finish in game.finishes}
        offered = [row for row in offered if (row.player or 0) >= 0 or row.player in playing]
    return kinds.not_yet_here(offered, here, with_states=fresh)


async def store(
    db: Db, season: Season, batch: int, rows: Sequence[LedgerRow], now: datetime
) -> None:
    """Write rows as part of an import. `now` is in the server's zone."""
    of: dict[str, list[LedgerRow]] = defaultdict(list)
    for row in rows:
        of[row.kind].append(row)
    await brought_in.note(db, batch, season.id, sum(row.cents for row in of[kinds.CARRIED_IN]))
    for row in of[kinds.DUES_EACH]:
        await league.save_season(db, replace(season, dues=row.cents))
    for kind in (kinds.WAIVED, kinds.CHARGED):
        players = [row.player for row in of[kind] if row.player]
        await dues.add_terms(db, season.id, players, waived=kind == kinds.WAIVED, batch=batch)
    await dues_books.follow(db, now.date())
    for row in of[kinds.DUES_PAID]:
        await _pay(db, batch, dues.subject(season.id), "in", row, now)
    for row in of[kinds.DUES_REFUNDED]:
        await _pay(db, batch, dues.subject(season.id), "out", row, now)

    made = [Payout("pot", season.id, row.date, row.cents) for row in of[kinds.CARRIED_ON]]
    for fund in NAMES:
        days: dict[date, dict[int, int]] = defaultdict(dict)
        for row in of[kinds.PRIZE[fund]]:
            days[row.date][row.player or 0] = row.cents
        made += [Payout(fund, season.id, day, sum(won.values()), won) for day, won in days.items()]
    await brought_in.tie(db, batch, "payouts", [await payouts.add(db, each) for each in made])
    paid_in = {
        (kinds.COLLECTED[each.fund], each.date, player): Subject(PAYOUT, each.id)
        for each in await payouts.every(db)
        for player in each.shares
        if each.season in (season.id, None)
    }
    for row in (row for kind in kinds.COLLECTED.values() for row in of[kind]):
        await _pay(db, batch, paid_in.get((row.kind, row.date, row.player or 0)), "out", row, now)
    await _open_book(
        db, season, batch, [*of[kinds.OWES], *of[kinds.IS_OWED], *of[kinds.JACKPOT_FED]]
    )


async def empty_books(db: Db, batch: int) -> bool:
    """Empty the books of an import that is being undone, and say whether it had ledger rows."""
    subjects = [Subject(PAYOUT, id) for id in await brought_in.payouts_of(db, batch)]
    for subject in (*subjects, Subject(brought_in.KIND, batch)):
        if book := await accounts.read(db, subject):
            nothing = Accounts(book.accounts.name, book.accounts.date, True, {})
            await accounts.rewrite(db, subject, nothing)
    return await brought_in.has_rows(db, batch)


async def _pay(
    db: Db, batch: int, subject: Subject | None, way: Way, row: LedgerRow, now: datetime
) -> None:
    book = await books.find(db, subject, alone=True) if subject else None
    if not book or not row.player:
        owed = "dues. Set them with /league edit" if row.kind.startswith("dues") else "such prize"
        raise Refusal(f"The sheet has {row.kind} on {row.date}, but the season has no {owed}.")
    at = datetime.combine(row.date, now.timetz())
    ids = await books.add_payments(db, book, [transfer(way, row.player, row.cents)], way, None, at)
    await brought_in.tie(db, batch, "payments", ids)


async def _open_book(db: Db, season: Season, batch: int, rows: Sequence[LedgerRow]) -> None:
    """Give what was still to be settled, and the jackpot, a book of their own."""
    if not rows:
        return
    net: Counter[int] = Counter()
    for row in rows:
        net[row.player or 0] += -row.cents if row.kind == kinds.OWES else row.cents
    fed, in_box = net.pop(0, 0), sum(net.values())
    page = Accounts(
        f"{season.name}, imported",
        max(row.date for row in rows),
        over=True,
        players={player: Account(max(-n, 0), max(n, 0)) for player, n in net.items()},
        added=fed + max(in_box, 0),
        to_funds={JACKPOT: fed, "the host": max(-in_box, 0)},
    )
    subject = Subject(brought_in.KIND, batch)
    await accounts.rewrite(db, subject, page)
    if book := await books.find(db, subject):
        await books.mark(db, book, "on_credit")
