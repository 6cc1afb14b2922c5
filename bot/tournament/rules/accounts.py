"""A tournament as the ledger sees it."""

from datetime import datetime

from bot.league.rules.funds import JACKPOT, POT
from bot.ledger.rules.book import Account, Accounts
from bot.players.rules.house import House
from bot.tournament.rules import books
from bot.tournament.rules.tournament import Tournament


def accounts_of(t: Tournament, house: House, now: datetime) -> Accounts:
    """Return what the night costs each player, and what they have won so far."""
    name, date = t.rules.name, house.local(t.started_at or now).date()
    if t.status == "cancelled" or not books.takes_money(t):
        return Accounts(name, date, not t.live, dict.fromkeys(t.entries, Account()))
    return Accounts(
        name,
        date,
        over=not t.live,
        players={p: Account(r.paid, r.prize + r.bounties) for p, r in books.results(t).items()},
        fees=books.fees(t),
        added=t.rules.added,
        to_funds={POT: books.held_back(t), JACKPOT: books.jackpot(t)},
        from_funds={POT: books.from_pot(t)},
        begun=t.status != "signup",
    )
