"""Bounties: who carries one, on which stacks, and where each goes."""

from collections import Counter, defaultdict

from bot.tournament.rules.settings import Rules
from bot.tournament.rules.tournament import Entry, Tournament, Winners
from tourney_math.money import apportion


def are_optional(rules: Rules) -> bool:
    return bool(rules.bounty) and rules.optional_bounty


def plays_for_them(rules: Rules, entry: Entry) -> bool:
    """Return whether the player carries bounties, and so can win them."""
    return bool(rules.bounty) and (entry.bought_bounty or not rules.optional_bounty)


def bought(rules: Rules, entry: Entry) -> int:
    """Count the bounties that the player has paid for."""
    if not plays_for_them(rules, entry):
        return 0
    if rules.one_bounty:
        return 1
    return entry.entries + (entry.rebuys if rules.rebuy_bounty else 0)


def lost(rules: Rules, entry: Entry) -> list[Winners]:
    """Return the winners of each of the player's lost stacks that had a bounty on it."""
    if not plays_for_them(rules, entry):
        return []
    if rules.one_bounty:
        return entry.first_stack_lost
    return entry.stacks_lost if rules.rebuy_bounty else entry.knocked_out_by


def kept(rules: Rules, entry: Entry) -> int:
    """Count the bounties that are still on the player's head."""
    if not plays_for_them(rules, entry):
        return 0
    if rules.one_bounty:
        return 1 - len(entry.first_stack_lost)
    return entry.entries - len(entry.knocked_out_by)


def won_at_a_rebuy(rules: Rules, entry: Entry) -> bool:
    """Return whether someone may win a bounty if this player, who is still in, now rebuys."""
    return bool(kept(rules, entry)) and (rules.rebuy_bounty or rules.one_bounty)


def shares(t: Tournament, owner: int, winners: Winners) -> dict[int, int]:
    """Split a bounty among the hand's winners who can win one. The first get any odd cents.

    If none of them can, it goes back to its owner. If none is named, it is nobody's yet.
    """
    if winners and t.rules.optional_bounty:
        winners = [winner for winner in winners if t.entries[winner].bought_bounty] or [owner]
    if len(winners) < 2:
        return dict.fromkeys(winners, t.rules.bounty)
    return dict(zip(winners, apportion(t.rules.bounty, [1] * len(winners)), strict=True))


def unclaimed(t: Tournament) -> list[int]:
    """List the players whose bounty nobody was named for, once for each."""
    if not t.rules.bounty:
        return []
    return [e.player for e in t.entries.values() for winners in lost(t.rules, e) if not winners]


def winnings(t: Tournament) -> tuple[dict[int, int], dict[int, float]]:
    """Return each player's bounty money, and how many of the others' bounties they won."""
    cents: dict[int, int] = defaultdict(int)
    won: dict[int, float] = defaultdict(float)
    if not t.rules.bounty:
        return cents, won
    for entry in t.entries.values():
        for winners in lost(t.rules, entry):
            takers = shares(t, entry.player, winners)
            for taker, share in takers.items():
                cents[taker] += share
                if taker != entry.player:
                    won[taker] += 1 / len(takers)
    if t.status == "finished":
        for player, share in _unclaimed_shares(t).items():
            cents[player] += share
        for entry in t.entries.values():
            cents[entry.player] += kept(t.rules, entry) * t.rules.bounty
    return cents, {player: round(n, 9) for player, n in won.items()}


def _unclaimed_shares(t: Tournament) -> dict[int, int]:
    """Share the unclaimed bounties among those who were on top when play ended.

    Optional ones go back to their owners, as all do if the player on top has since been removed.
    """
    owners = unclaimed(t)
    standing = [e for e in t.entries.values() if len(e.knocked_out_by) < e.entries]
    if t.rules.optional_bounty or not standing or not owners:
        return {player: n * t.rules.bounty for player, n in Counter(owners).items()}
    takers = sorted(entry.player for entry in [e for e in standing if e.on_top] or standing)
    parts = apportion(len(owners) * t.rules.bounty, [1] * len(takers))
    return dict(zip(takers, parts, strict=True))
