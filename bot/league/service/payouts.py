"""Paying from a fund, carrying a pot into the next season, and taking either back."""

from dataclasses import replace

from bot.league.readers.payouts import read_part, read_prizes
from bot.league.rules.funds import NAMES, PAYOUT, Fund, Payout, shared_out
from bot.league.rules.season import Season
from bot.league.rules.standings import table_of
from bot.league.service import pots, seasons
from bot.league.store import league, payouts, pot
from bot.league.views import payouts as reports
from bot.league.views.pot import jackpot_now, pots_now, ways_to_empty
from bot.ledger.service import accounts
from bot.messaging.request import Request
from bot.players.rules.names import find_player, labels
from bot.players.service.setup import directing
from bot.players.store import house, players
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.store.files import Db
from bot.store.subjects import Subject
from bot.store.threads import off_loop
from bot.words import count, money


async def pay(
    request: Request,
    fund: Fund,
    amount: str,
    prizes: str | None,
    player: str | None,
    season_name: str | None,
) -> Report:
    """Pay part of a fund to the standings or to one player, once the amounts are agreed."""
    async with pots.changing(request) as db:
        settings = await directing(db, request, "pay from a fund")
        if player and prizes:
            raise Refusal("Give prizes for the standings, or one player, but not both.")
        if fund == "jackpot" and not (player or prizes):
            raise Refusal("Say who won the jackpot.", "/league pay amount: all player: Al")
        season = None
        if fund == "pot" or not player:
            season = await _chosen(db, request.target, season_name)
        there = await _free(db, fund, season)
        cents = read_part(amount, max(there, 0))
        if cents > there or there <= 0:
            has = money(there, settings.currency) if there > 0 else "nothing"
            raise Refusal(f"There is {has} in {NAMES[fund]} to pay from.")
        if not cents:
            raise Refusal("The amount must be more than zero.", "/league pay amount: 50%")

        known = await players.everyone(db)
        if player:
            among = "known on this server"
            found = await off_loop(
                lambda: find_player(player, known.values(), among, request.account)
            )
            shares = {found.id: cents}
        else:
            assert season
            shares = await _by_rank(db, season, read_prizes(prizes, cents, settings.currency))
        today = settings.local(request.now).date()
        payout = Payout(fund, season.id if season else None, today, cents, shares)
        names = labels([known[id] for id in shares])
        source = f"the pot of {season.name}" if season and fund == "pot" else NAMES[fund]
        question = reports.question(payout, names, source, there, settings.currency)
        if fund == "pot" and season and (owed := (await pot.of_season(db, season.id)).dues_owed):
            note = f"The pot counts {money(owed, settings.currency)} of dues not yet in hand."
            question = replace(question, notes=[note])
        request.require_agreement(question, "Yes, pay it", about=(payout.season, shares, there))
        payout = replace(payout, id=await payouts.add(db, payout))
        return await _with_fund(db, reports.paid(payout, names, source, settings.currency), payout)


async def carry(request: Request, season_id: int) -> Report:
    """Carry all that an ended season's pot has left into the next season's."""
    async with pots.changing(request) as db:
        settings = await directing(db, request, "carry a pot over")
        season = await _chosen(db, season_id)
        if season.current:
            raise Refusal(f"{season.name} is still running.", "/league end")
        if (cents := (await pot.of_season(db, season.id)).balance) <= 0:
            raise Refusal(f"The pot of {season.name} has nothing left to carry over.")
        payout = Payout("pot", season.id, settings.local(request.now).date(), cents)
        payout = replace(payout, id=await payouts.add(db, payout))
        return reports.carried(payout, season, await _next(db, season.id), settings.currency)


async def take_back(request: Request, id: int) -> Report:
    """Put a payout back in its fund. Whoever has had the money then owes it."""
    async with pots.changing(request) as db:
        settings = await directing(db, request, "take back a payout")
        if not (payout := next((each for each in await payouts.every(db) if each.id == id), None)):
            raise Refusal("That has already been taken back.")
        later = None if payout.shares else await _next(db, payout.season or 0)
        if later and await _free(db, "pot", later) < payout.cents:
            raise Refusal(f"{later.name} has spent some of that. Take that back first.")
        await erase(db, payout)
        book = await accounts.read(db, Subject(PAYOUT, id))
        owed = -sum(book.balances[player] for player in book.parties) if book else 0
        return await _with_fund(db, reports.taken_back(payout, owed, settings.currency), payout)


async def erase(db: Db, payout: Payout) -> None:
    """Delete a payout. Its book stays, with any payments, and now awards nothing."""
    await payouts.remove(db, payout.id)
    if payout.shares:
        nothing = replace(payout.accounts, players={}, from_funds={})
        await accounts.rewrite(db, Subject(PAYOUT, payout.id), nothing)


async def _by_rank(db: Db, season: Season, prizes: list[int]) -> dict[int, int]:
    whole = await seasons.whole(db, season)
    table = await off_loop(lambda: table_of(whole))
    if len(prizes) > len(table):
        raise Refusal(
            f"{season.name} has {count(len(table), 'player')} in its standings, "
            f"too few for {count(len(prizes), 'prize')}."
        )
    return shared_out(prizes, [(standing.player.id, standing.rank) for standing in table])


async def _free(db: Db, fund: Fund, season: Season | None) -> int:
    if fund == "jackpot":
        return await pot.jackpot(db)
    assert season
    return (await pot.of_season(db, season.id)).free


async def _chosen(db: Db, id: int | None, typed: str | None = None) -> Season:
    """Return the season that a button names, or else the one typed, or else the latest."""
    if not id:
        return await seasons.named(db, typed)
    for season in await league.seasons(db):
        if season.id == id:
            return season
    raise Refusal("That season is no longer here.")


async def _next(db: Db, season: int) -> Season | None:
    later = [each for each in await league.seasons(db) if each.id > season]
    return min(later, key=lambda each: each.id, default=None)


async def _with_fund(db: Db, report: Report, payout: Payout) -> Report:
    """Add how the payout's fund now stands."""
    if payout.fund == "jackpot":
        line = jackpot_now(await pot.jackpot(db), (await house.load(db)).currency)
        return replace(report, blocks=[*report.blocks, line])
    now = await pots.of(db, await _chosen(db, payout.season))
    return replace(
        report,
        blocks=[*report.blocks, *pots_now([now])],
        controls=[*report.controls, *ways_to_empty(now.season, now.pot)],
    )
