"""Reading a season's dues, payouts, jackpot and open balances as rows for its export."""

from collections.abc import Sequence
from datetime import date

from bot.league.rules import ledger_rows as kinds
from bot.league.rules.funds import PAYOUT
from bot.league.rules.ledger_rows import LedgerRow
from bot.league.rules.season import Game, Season
from bot.league.store import brought_in, dues, league, payouts, pot, recorded
from bot.ledger.rules.book import BOX
from bot.ledger.service import accounts
from bot.ledger.store import books
from bot.players.store import house
from bot.store.files import Db
from bot.store.subjects import Subject


async def of_season(db: Db, season: Season, games: Sequence[Game], today: date) -> list[LedgerRow]:
    """Return the rows. Those that say how things stand are dated with the last night."""
    day = games[-1].date if games else today
    found = [
        *await _dues(db, season, day),
        *await _funds(db, season, day),
        *await _open_nights(db, season, games, day),
    ]
    return kinds.summed(found)


async def _dues(db: Db, season: Season, day: date) -> list[LedgerRow]:
    found = [LedgerRow(kinds.DUES_EACH, day, cents=season.dues)]
    for player, waived in (await dues.terms(db, season.id)).items():
        found.append(LedgerRow(kinds.WAIVED if waived else kinds.CHARGED, day, player))
    if not (book := await accounts.read(db, dues.subject(season.id))):
        return found
    local = (await house.load(db)).local
    for each in book.payments:
        for kind, party in ((kinds.DUES_PAID, each.payer), (kinds.DUES_REFUNDED, each.payee)):
            if party != BOX:
                found.append(LedgerRow(kind, local(each.at).date(), party, each.cents))
    for player, left in (await books.still_open(db, book)).items():
        jointly = left - book.balances[player]
        kind = kinds.DUES_PAID if jointly > 0 else kinds.DUES_REFUNDED
        found.append(LedgerRow(kind, book.accounts.date, player, abs(jointly)))
    return found


async def _funds(db: Db, season: Season, day: date) -> list[LedgerRow]:
    """The jackpot belongs to no season, so the latest has what is left of it."""
    latest = season.id == max(each.id for each in await league.seasons(db))
    found = [
        LedgerRow(kinds.CARRIED_IN, day, cents=(await pot.of_season(db, season.id)).carried_in)
    ]
    fed = await pot.jackpot(db) if latest else 0
    for payout in await payouts.every(db):
        if payout.season != season.id and not (latest and payout.season is None):
            continue
        fed += payout.cents if payout.fund == "jackpot" else 0
        if not (book := await accounts.read(db, Subject(PAYOUT, payout.id))):
            found.append(LedgerRow(kinds.CARRIED_ON, payout.date, cents=payout.cents))
            continue
        left = await books.still_open(db, book)
        for player, cents in payout.shares.items():
            found += [
                LedgerRow(kinds.PRIZE[payout.fund], payout.date, player, cents),
                LedgerRow(kinds.COLLECTED[payout.fund], payout.date, player, cents - left[player]),
            ]
    return [*found, LedgerRow(kinds.JACKPOT_FED, day, cents=fed)]


async def _open_nights(db: Db, season: Season, games: Sequence[Game], day: date) -> list[LedgerRow]:
    """Net what each player owes or is owed for the nights that are not settled."""
    kept = set(await books.uneven(db))
    if not kept:
        return []
    subjects = [Subject("tournament", game.tournament) for game in games if game.tournament]
    subjects += [Subject(brought_in.KIND, id) for id in await brought_in.batches(db, season.id)]
    ids = {game.id for game in games}
    for night in {game.date for game in games if not game.tournament}:
        for first in await recorded.firsts_on(db, night):
            if await recorded.standing_for(db, first) in ids:
                subjects.append(Subject(recorded.KIND, first))
    net: dict[int, int] = {}
    for subject in subjects:
        if await books.find(db, subject) in kept and (book := await accounts.read(db, subject)):
            for player, cents in (await books.still_open(db, book)).items():
                net[player] = net.get(player, 0) + cents
    return [
        LedgerRow(kinds.IS_OWED if cents > 0 else kinds.OWES, day, player, abs(cents))
        for player, cents in net.items()
    ]
