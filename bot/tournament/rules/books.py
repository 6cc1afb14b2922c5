"""The books: what was paid in, the places, and who gets what. All derived, so always current."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from bot.league.rules.pot import HoldBack
from bot.parsing.splits import split_for
from bot.tournament.rules import bounties
from bot.tournament.rules.settings import Rules
from bot.tournament.rules.tournament import Entry, Tournament
from tourney_math.money import apportion, in_whole_units
from tourney_math.payouts import default_places, payout_amounts, usual_unit

# One action asks for the same prizes many times, and most actions leave them as they were.
_payout_amounts = lru_cache(maxsize=256)(payout_amounts)


class Result(NamedTuple):
    """One player's place, winnings and costs.

    `place` is None while a player is still in; `sharing` is how many hold that place.
    """

    player: int
    place: int | None
    sharing: int
    prize: int
    bounties: int
    paid: int
    # A shared knockout counts as its part.
    knockouts: float
    # How many of other players' bounties they won. A shared one counts as its part.
    bounties_won: float

    @property
    def net(self) -> int:
        return self.prize + self.bounties - self.paid


def paid(t: Tournament, entry: Entry) -> int:
    """Return all that a player has paid, fees and bounties included."""
    return (
        _into_pool(t, entry)
        + entry.entries * (t.rules.fee + t.rules.jackpot)
        + bounties.bought(t.rules, entry) * t.rules.bounty
    )


def pool(t: Tournament) -> int:
    """Return the prize pool, which leaves out fees, bounties and what is held back."""
    return _whole_pool(t) - held_back(t)


def held_back(t: Tournament) -> int:
    """Return what the night keeps for the season pot. A re-entry is a buy-in; a rebuy is not."""
    if not (terms := hold_back(t)):
        return 0
    whole = _whole_pool(t)
    # What the pot puts in is not held back again.
    own = whole - from_pot(t)
    held = terms.of(own, entry_count(t))
    if terms.percent and t.pot.rounded and held:
        notes = t.rules.round_to or usual_unit(whole)
        return min((held + notes // 2) // notes * notes, own)
    return held


def entry_count(t: Tournament) -> int:
    """Count the entries, re-entries included."""
    return sum(entry.entries for entry in t.entries.values())


def jackpot(t: Tournament) -> int:
    """Return what the night's entries put in the jackpot."""
    return t.rules.jackpot and t.rules.jackpot * entry_count(t)


def hold_back(t: Tournament) -> HoldBack:
    """Return the hold-back as it applies tonight: never more of a buy-in than all of it."""
    terms = t.pot.in_force
    return replace(terms, cents=min(terms.cents, t.rules.buy_in))


def from_pot(t: Tournament) -> int:
    """Return what the season pot puts in the pool. A final that is given no amount has it all."""
    if t.status == "cancelled":
        return 0
    return t.rules.from_pot or (t.final.from_pot if t.final else 0)


def put_up(t: Tournament) -> int:
    """Return the money in the pool that no player paid tonight."""
    return t.rules.added + from_pot(t)


def takes_money(t: Tournament) -> bool:
    """Return whether any money changes hands, or will once someone enters."""
    rules = t.rules
    prices = (rules.buy_in, rules.fee, rules.bounty, rules.jackpot, rules.rebuy, rules.addon)
    return any((*prices, put_up(t)))


def fees(t: Tournament) -> int:
    return t.rules.fee * entry_count(t)


def chips_in_play(t: Tournament) -> int:
    rules = t.rules
    rebuy, addon = rules.rebuy_chips or rules.chips, rules.addon_chips or rules.chips
    return starting_chips(t) + sum(
        (e.entries - 1) * rules.chips + e.rebuys * rebuy + e.addons * addon
        for e in t.entries.values()
    )


def starting_chips(t: Tournament) -> int:
    """Return the total of the stacks that the players first sat down with."""
    return sum(map(t.starting_stack, t.entries.values()))


def payouts(t: Tournament) -> list[int]:
    """Return the prizes by place. A small field or pool pays fewer places than the rules ask."""
    rules, total, players = t.rules, pool(t), len(t.entries)
    if not total or not players:
        return []
    if t.deal_payouts:
        return _scaled(t.deal_payouts, total)
    split = split_for(rules.percentages, entry_count(t)) if rules.percentages else None
    wanted = len(split or ()) or rules.places or default_places(players)
    places = max(1, min(wanted, players, total // (rules.min_cash or 1)))
    if places == 1:
        return [total]
    notes = rules.round_to or usual_unit(total)
    if rules.min_cash:
        floors = [rules.min_cash]
    elif split:
        floors = [0]
    else:
        floors = [rules.buy_in, 0]
    # Where the pool is too small for the notes or the default minimum, those give way.
    unit, floor = next(
        (unit, floor)
        for floor in floors
        for unit in (notes, 100, 1)
        if in_whole_units(floor, unit) * places <= total
    )
    shares = split[:places] if split else None
    prizes = _payout_amounts(
        total,
        places,
        curve=rules.curve,
        percentages=tuple(100 * share / sum(shares) for share in shares) if shares else None,
        unit=unit,
        min_cash=floor or None,
    )
    return list(prizes)


def ladder(t: Tournament) -> list[int]:
    """Return what each place, first to last, still wins. A deal leaves only first with anything."""
    prizes = payouts(t)
    prizes += [0] * (len(t.entries) - len(prizes))
    if dealt := deal_shares(t).values():
        play_for = sum(prizes[: len(dealt)]) - sum(dealt)
        prizes[: len(dealt)] = [0] * len(dealt)
        prizes[0] = play_for
    return prizes


def prizes_left(t: Tournament) -> list[int]:
    """Return the prizes that those still in are playing for, best first."""
    return [prize for prize in ladder(t)[: len(t.left)] if prize]


def finishing_order(t: Tournament) -> list[list[Entry]]:
    """Group the entries by place, best first. Those still in are the first group."""
    best_first = sorted(
        t.entries.values(), key=lambda e: (e.out is not None, -(e.out or 0), e.player)
    )
    return [list(tie) for _, tie in groupby(best_first, key=lambda entry: entry.out)]


def results(t: Tournament) -> dict[int, Result]:
    """Work out each player's result, best first.

    Once finished: paid in + put up = prizes + bounties + fees + jackpot + held back, to the cent.
    """
    prizes, dealt, over = ladder(t), deal_shares(t), t.status == "finished"
    knockouts, (bounty_money, bounties_won) = _knockouts(t), bounties.winnings(t)
    found: dict[int, Result] = {}
    for tie in finishing_order(t):
        ahead, placed = len(found), over or tie[0].out is not None
        shares = _shared(sum(prizes[ahead : ahead + len(tie)]) if placed else 0, len(tie))
        for entry, share in zip(tie, shares, strict=True):
            found[entry.player] = Result(
                player=entry.player,
                place=ahead + 1 if placed else None,
                sharing=len(tie),
                prize=share + dealt.get(entry.player, 0),
                bounties=bounty_money.get(entry.player, 0),
                paid=paid(t, entry),
                knockouts=knockouts.get(entry.player, 0.0),
                bounties_won=bounties_won.get(entry.player, 0.0),
            )
    return found


def deal_shares(t: Tournament) -> dict[int, int]:
    """Return what each player gets by the deal: as agreed, scaled if the pool has since changed.

    What was left to play for stays the same, unless the pool has shrunk.
    """
    agreed = {entry.player: entry.dealt or 0 for entry in t.dealt}
    if not t.deal_payouts or not any(agreed.values()):
        return agreed
    then, now = sum(t.deal_payouts[: len(agreed)]), sum(payouts(t)[: len(agreed)])
    play_for = then - sum(agreed.values())
    if now >= then:
        shares = _scaled(list(agreed.values()), now - play_for)
    else:
        *shares, _ = _scaled([*agreed.values(), play_for], now)
    return dict(zip(agreed, shares, strict=True))


def _scaled(amounts: list[int], total: int) -> list[int]:
    """Grow or shrink amounts in proportion to a new total, in whole units if they all were."""
    if total == sum(amounts):
        return list(amounts)
    has_cents = any(cents % 100 for cents in (*amounts, total))
    return apportion(total, amounts, 1 if has_cents else 100)


def rebuy_price(rules: Rules, entry: Entry | None = None) -> int:
    """Return what a rebuy costs, with any bounty that this player, or everyone, buys again."""
    return (rules.rebuy or 0) + (_next_bounty(rules, entry) if rules.rebuy_bounty else 0)


def reentry_price(rules: Rules, entry: Entry) -> int:
    return rules.buy_in + rules.fee + rules.jackpot + _next_bounty(rules, entry)


def entry_prices(rules: Rules) -> dict[str, int]:
    """Return the parts of what it costs to enter, by name."""
    bounty = "optional bounty" if rules.optional_bounty else "bounty"
    parts = {"buy-in": rules.buy_in, "fee": rules.fee, "jackpot": rules.jackpot}
    return {name: cents for name, cents in (parts | {bounty: rules.bounty}).items() if cents}


def _next_bounty(rules: Rules, entry: Entry | None) -> int:
    buys = not rules.optional_bounty or (entry is not None and entry.bought_bounty)
    return rules.bounty if buys and not rules.one_bounty else 0


def _knockouts(t: Tournament) -> dict[int, float]:
    """Count each player's knockouts. A stack lost before a rebuy is one with `rebuy_bounty`."""
    knockouts: dict[int, float] = defaultdict(float)
    for entry in t.entries.values():
        for winners in entry.stacks_lost if t.rules.rebuy_bounty else entry.knocked_out_by:
            for winner in winners:
                knockouts[winner] += 1 / len(winners)
    return {player: round(n, 9) for player, n in knockouts.items()}


def _whole_pool(t: Tournament) -> int:
    return put_up(t) + sum(_into_pool(t, entry) for entry in t.entries.values())


def _into_pool(t: Tournament, entry: Entry) -> int:
    rules = t.rules
    return (
        entry.entries * rules.buy_in
        + entry.rebuys * (rules.rebuy or 0)
        + entry.addons * (rules.addon or 0)
    )


def _shared(cents: int, ways: int) -> list[int]:
    """Split an amount as evenly as whole cents allow."""
    return apportion(cents, [1] * ways) if cents and ways > 1 else [cents] * ways
