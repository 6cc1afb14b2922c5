"""A deal's posts: the ways to split, the ballot, and what is left to do."""

from collections.abc import Mapping, Sequence

from bot.reports.report import Block, Button, Report, TextTable
from bot.reports.tags import Namer, tag
from bot.tournament.rules import books
from bot.tournament.rules.action import Action, AskFirst
from bot.tournament.rules.deals import SPLIT_NAMES
from bot.tournament.rules.night import Night, Proposal, Split
from bot.tournament.views import presses
from bot.words import listed, money, number, rounding

_SHORT = {"icm": "ICM", "chop": "Chop", "even": "Even", "agreed": "Agreed"}
_VOTE_OR_RECORD = "A vote is secret. Record is for a director, when all have agreed aloud."


def splits(night: Night, name: Namer) -> Report:
    """Show the proposed ways to split, with a button for each."""
    deal = night.proposal
    assert deal
    order = _leader_first(deal)
    header = ["Player", *(_SHORT[split] for split in deal.splits)]
    rows = [[name(deal.players[i]), *(money(a[i]) for a in deal.splits.values())] for i in order]
    blocks: list[Block] = [TextTable(header, rows), *_play_for(night, deal)]
    if deal.stacks:
        stacks = deal.stacks
        blocks.append(
            f"Stacks: {listed(f'{name(deal.players[i])} {number(stacks[i])}' for i in order)}."
        )
    blocks += _basis(night, deal)
    if max(deal.splits.get("chop", [0])) > (deal.split_from or deal.prizes)[0]:
        blocks.append("Careful: the chip chop pays the leader more than first prize.")
    buttons = [
        presses.ChooseSplit(night.id, deal.step, split).button(_SHORT[split], "main")
        for split in deal.splits
    ]
    if len(buttons) == 1:
        buttons = _vote_or_record(night, deal, "agreed")
    buttons.append(presses.OpenAmountsForm(night.id).button("Other amounts"))
    notes = []
    if "icm" in deal.splits:
        notes.append("ICM ignores skill, position and blinds.")
    notes.append(_VOTE_OR_RECORD if len(deal.splits) == 1 else "Tap a split to agree on it.")
    return Report(
        blocks=blocks,
        notes=notes,
        controls=[buttons],
    )


def chosen_split(action: Action, deal: Proposal, split: Split) -> Report:
    """Show one split, to put to a vote or to record."""
    night, amounts = action.night, deal.splits[split]
    names = night.names()
    rows = [[names[deal.players[i]], night.money(amounts[i])] for i in _leader_first(deal)]
    return Report(
        lead=f"The {SPLIT_NAMES[split]} deal",
        blocks=[TextTable([], rows), *_play_for(night, deal)],
        notes=[_VOTE_OR_RECORD],
        controls=[_vote_or_record(night, deal, split)],
    )


def _vote_or_record(night: Night, deal: Proposal, split: Split) -> list[Button]:
    return [
        presses.OpenVote(night.id, deal.step, split).button(f"Vote: {_SHORT[split]}", "main"),
        presses.RecordDeal(night.id, deal.step, split).button(f"Record: {_SHORT[split]}"),
    ]


def ballot(night: Night, name: Namer) -> Report:
    """Show the split that is being voted on, with Accept and Reject."""
    deal = night.proposal
    assert deal and deal.voting_on
    amounts = deal.splits[deal.voting_on]
    rows = [[name(deal.players[i]), night.money(amounts[i])] for i in _leader_first(deal)]
    buttons = [
        presses.Vote(night.id, deal.opened, "yes").button("Accept", "go"),
        presses.Vote(night.id, deal.opened, "no").button("Reject", "stop"),
    ]
    if waiting_guests(night, deal):
        buttons.append(presses.VoteForGuests(night.id, deal.opened).button("For guests"))
    return Report(
        blocks=[TextTable([], rows), *_play_for(night, deal), *_basis(night, deal)],
        controls=[buttons],
    )


def guest_ballot(night: Night, deal: Proposal) -> Report:
    """Show one guest's ballot at a time, so that the director can pass the phone round."""
    if not (guests := waiting_guests(night, deal)):
        return Report(lead="Every guest's vote is in.")
    assert deal.voting_on
    guest = guests[0]
    name = night.names()[guest]
    amount = night.money(deal.splits[deal.voting_on][deal.players.index(guest)])
    buttons = [
        presses.Vote(night.id, deal.opened, "yes", guest).button("Accept", "go"),
        presses.Vote(night.id, deal.opened, "no", guest).button("Reject", "stop"),
    ]
    return Report(
        lead=f"{name} would get {amount} in the {SPLIT_NAMES[deal.voting_on]} deal.",
        controls=[buttons],
    )


def waiting_guests(night: Night, deal: Proposal) -> list[int]:
    """Return the guests who have yet to vote."""
    return [p for p in deal.players if not night.players[p].account and p not in deal.votes]


def places_needed(night: Night, decided: str) -> Report:
    """Ask for the places of those still in, and say what they decide."""
    return Report(
        lead=f"I need the places, to decide {decided}.",
        controls=[[presses.OpenFinishForm(night.id).button("Stacks or order", "main")]],
    )


def finish_question(
    night: Night, players: Sequence[int], counted: Mapping[int, float], doubts: Sequence[str] = ()
) -> AskFirst:
    """Show the places that a night is about to end on, any stacks, and who would get what."""
    t = night.tournament
    rows = [
        [
            str(result.place),
            tag(player),
            *([number(counted[player])] if counted else []),
            night.money(result.prize),
        ]
        for player, result in books.results(t).items()
        if player in players
    ]
    header = ["#", "Player", *(["Chips"] if counted else []), "Gets"]
    bounties = ["Each also keeps their own bounty."] if t.rules.bounty else []
    other = "Other stacks" if counted else "Other places"
    effect = Report(
        lead=f"Finish now, if these are the {'stacks' if counted else 'places'}?",
        blocks=[TextTable(header, rows, names=1), *bounties, *doubts],
        controls=[[presses.OpenFinishForm(night.id).button(other)]],
    )
    return AskFirst(effect, "Yes, finish")


def _basis(night: Night, deal: Proposal) -> list[str]:
    """Give the prizes and the rounding that the splits were worked out from."""

    def written(prizes: list[int]) -> str:
        return " / ".join(map(night.money, prizes))

    lines = [f"Prizes: {written(deal.split_from or deal.prizes)}."]
    if deal.split_from not in (None, deal.prizes):
        lines.append(f"A director changed them from {written(deal.prizes)}.")
    if deal.round_to:
        shares = [share for split in deal.splits.values() for share in split]
        lines.append(rounding(deal.round_to, shares, night.money))
    return lines


def _leader_first(deal: Proposal) -> list[int]:
    weights = deal.stacks or next(iter(deal.splits.values()))
    return sorted(range(len(deal.players)), key=lambda index: -weights[index])


def _play_for(night: Night, deal: Proposal) -> list[str]:
    if not deal.play_for:
        return []
    return [f"The winner also gets {night.money(deal.play_for)}."]
