"""A deal among those left: proposed, voted on in secret or agreed aloud, then paid."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from bot.players.rules.house import require_director
from bot.refusal import NotAllowed, Refusal
from bot.reports.tags import tag
from bot.tournament.rules import books, busts, floor
from bot.tournament.rules.action import Action
from bot.tournament.rules.night import Proposal, Split
from bot.tournament.rules.tournament import Entry, Tournament
from bot.words import listed, number, plain_money

MAX_IN_DEAL = 20
SPLIT_NAMES: dict[Split, str] = {
    "icm": "ICM",
    "chop": "chip chop",
    "even": "even split",
    "agreed": "custom",
}


def require_dealable(action: Action) -> None:
    """Refuse unless a deal is possible now and the actor may work on it."""
    action.require_stage("running")
    t = action.tournament
    if not action.director and action.actor not in t.tables_by_player:
        raise NotAllowed("Only a director or a player who is still in can work on a deal.")
    if len(t.left) > MAX_IN_DEAL:
        raise Refusal(f"A deal is for {MAX_IN_DEAL} players at most, and {len(t.left)} are left.")
    if not books.prizes_left(t):
        raise Refusal("There is no prize money left to share.")


def propose(
    action: Action,
    players: Sequence[int],
    splits: Mapping[Split, Sequence[int]],
    play_for: int,
    stacks: Sequence[float] | None,
    split_from: Sequence[int] | None = None,
    round_to: int | None = None,
) -> None:
    """Put a deal on the table, with one or more ways to split the prizes left."""
    require_dealable(action)
    t, money = action.tournament, action.night.money
    if set(players) != set(t.tables_by_player):
        raise Refusal("Who is left has changed since that form was opened.", "/deal")
    prizes = books.prizes_left(t)
    for amounts in splits.values():
        if (total := sum(amounts) + play_for) != sum(prizes):
            left = f", with {money(play_for)} to play for" if play_for else ""
            raise Refusal(
                f"Those come to {money(total)}{left}, but {money(sum(prizes))} is left to win."
            )
    changed = split_from is not None and [prize for prize in split_from if prize] != prizes
    if changed and not action.director:
        raise Refusal(
            "Only a director can change the prizes that a deal is worked out from.",
            " / ".join(map(plain_money, prizes)),
        )
    earlier = action.night.proposal
    action.night.proposal = Proposal(
        step=action.night.step + 1,
        players=list(players),
        prizes=prizes,
        play_for=play_for,
        stacks=list(stacks) if stacks else None,
        splits={split: list(amounts) for split, amounts in splits.items()},
        split_from=[prize for prize in split_from if prize] if split_from else None,
        round_to=round_to,
    )
    action.say(f"A deal for the {money(sum(prizes))} left to win.", "splits")
    say_vote_ends(action, earlier)
    if stacks and sum(stacks) != (chips := books.chips_in_play(t)):
        action.say(
            f"Check the count: the stacks add up to {number(sum(stacks))}, "
            f"but {chips:,} chips are in play."
        )


def say_vote_ends(action: Action, dropped: Proposal | None) -> None:
    """Say so, if a proposal that has just left the table was being voted on."""
    if dropped and dropped.voting_on:
        action.say(f"That ends the vote on the {SPLIT_NAMES[dropped.voting_on]} deal.")


def end_stale_vote(action: Action) -> None:
    """End an open vote whose players or prizes have changed, and say so."""
    proposal = action.night.proposal
    if proposal and proposal.voting_on and _is_stale(proposal, action.tournament):
        say_vote_ends(action, proposal)
        proposal.voting_on, proposal.votes = None, {}


def _is_stale(proposal: Proposal, t: Tournament) -> bool:
    return set(proposal.players) != set(t.tables_by_player) or proposal.prizes != books.prizes_left(
        t
    )


def current_proposal(action: Action, step: int) -> Proposal:
    """Return the deal proposed at `step`, or refuse if it is out of date."""
    require_dealable(action)
    t, proposal = action.tournament, action.night.proposal
    if not proposal or proposal.step != step:
        raise Refusal("That deal is no longer on offer.", "/deal")
    if _is_stale(proposal, t):
        raise Refusal(
            "The players or the prizes have changed since that deal was worked out.", "/deal"
        )
    return proposal


def open_vote(action: Action, step: int, split: Split) -> None:
    """Start a secret vote on one split of the proposed deal."""
    proposal = current_proposal(action, step)
    if proposal.voting_on:
        raise Refusal(f"The vote on the {SPLIT_NAMES[proposal.voting_on]} deal is still open.")
    proposal.voting_on, proposal.votes, proposal.opened = split, {}, action.night.step + 1
    action.say(
        f"Secret vote on the {SPLIT_NAMES[split]} deal. It passes if everyone accepts.", "vote"
    )


def current_vote(action: Action, step: int) -> Proposal:
    """Return the deal whose vote opened at `step`, or refuse if that vote is over."""
    proposal = action.night.proposal
    if not proposal or not proposal.voting_on or proposal.opened != step:
        raise Refusal("That vote is over.")
    return current_proposal(action, proposal.step)


def vote(action: Action, step: int, accept: bool, guest: int | None = None) -> None:
    """Count one vote, and settle the deal once all are in.

    Nothing is shown until the last vote is in: an early "no" would give the voter away.
    """
    proposal = current_vote(action, step)
    voter = action.actor if guest is None else guest
    if guest is not None:
        require_director(action.director, "vote for a guest")
    if voter not in proposal.players or (guest is not None and action.night.players[guest].account):
        raise Refusal("Only those still in have a vote. A director answers for guests.")
    if proposal.votes.get(voter) == accept:
        raise Refusal("That vote is already in.")
    proposal.votes[voter] = accept
    action.asides.append(f"Vote counted: {len(proposal.votes)} of {len(proposal.players)} are in.")
    if len(proposal.votes) < len(proposal.players):
        return
    # The log would otherwise name the last voter.
    action.actor = None
    if proposal.voting_on and all(proposal.votes.values()):
        _strike(action, proposal, proposal.voting_on, "passed")
    else:
        proposal.voting_on, proposal.votes = None, {}
        action.say("The deal did not pass. Play goes on.")


def record(action: Action, step: int, split: Split) -> None:
    """Strike a deal that the players agreed aloud, with no vote."""
    require_director(action.director, "record a deal agreed aloud")
    _strike(action, current_proposal(action, step), split, "was agreed aloud")


def can_finish_by_chips(t: Tournament) -> bool:
    """Return whether those still in are exactly those whose chips the deal counted."""
    return t.left == [entry for entry in t.entries.values() if entry.deal_chips is not None]


def require_finishable(action: Action) -> None:
    """Refuse unless a director can end the night on its deal."""
    action.require("finish the night", "running")
    if not action.tournament.dealt:
        raise Refusal("There is no deal to finish on.", "/deal")


def rides_on_places(t: Tournament, in_season: bool) -> str | None:
    """Name what still depends on the places of those in the deal, if anything does."""
    if books.prizes_left(t):
        return "the money left to play for"
    if t.final:
        return "the final"
    return "league points" if in_season and t.rules.counts else None


def finish_by_chips(action: Action, counted: Mapping[int, float] | None = None) -> None:
    """End the night with places by chips: those just `counted`, or else the deal's."""
    require_finishable(action)
    t = action.tournament
    if counted is None:
        if not can_finish_by_chips(t):
            raise Refusal("The chip counts from the deal are out of date.")
        counted = {entry.player: entry.deal_chips or 0 for entry in t.left}
    most_first = sorted(t.left, key=lambda entry: -counted[entry.player])
    ties = [list(tie) for _, tie in groupby(most_first, key=lambda e: counted[e.player])]
    _finish(action, ties, "with places by chips")


def finish_in_order(action: Action, best_first: Sequence[str]) -> None:
    """End the night with those still in placed as they are named."""
    require_finishable(action)
    named = [action.playing(who) for who in best_first]
    for entry in action.tournament.left:
        if (times := named.count(entry)) != 1:
            fault = "is named twice" if times else "is missing"
            raise Refusal(f"{action.name(entry)} {fault}. Name all who are still in, best first.")
    _finish(action, [[entry] for entry in named], "with places as agreed")
    for entry in named:  # no stacks say who led, so they share any unclaimed bounties
        entry.on_top = True


def finish_level(action: Action) -> None:
    """End the night with those still in sharing first place."""
    require_finishable(action)
    _finish(action, [action.tournament.left], "with first place shared")


def _finish(action: Action, best_first: Sequence[Sequence[Entry]], how: str) -> None:
    """Place those still in. Nobody is knocked out, so each keeps their own bounty."""
    t = action.tournament
    for tie in reversed(best_first[1:]):
        busts.place_next(t, tie)
    action.say(f"The night ends on the deal, {how}.")
    floor.finish(action)


def _strike(action: Action, proposal: Proposal, split: Split, how: str) -> None:
    t, money = action.tournament, action.night.money
    amounts = dict(zip(proposal.players, proposal.splits[split], strict=True))
    # A second deal starts from the first as it now stands.
    shares_now, t.deal_payouts = books.deal_shares(t), books.payouts(t)
    for entry in t.dealt:
        entry.dealt, entry.deal_chips = shares_now[entry.player], None
    action.told.update(amounts)
    for index, player in enumerate(proposal.players):
        entry = t.entries[player]
        entry.dealt = (entry.dealt or 0) + amounts[player]
        entry.deal_chips = proposal.stacks[index] if proposal.stacks else None
    t.closed, action.night.proposal = True, None
    biggest_first = sorted(amounts.items(), key=lambda share: -share[1])
    on_top = ", on top of the earlier deal" if shares_now else ""
    shares = listed(f"{tag(player)} {money(amount)}" for player, amount in biggest_first)
    action.say(f"The {SPLIT_NAMES[split]} deal {how}{on_top}: {shares}.")
    stake = f" and {money(proposal.play_for)}" if proposal.play_for else ""
    action.say(f"Play goes on for places{stake}.")
