"""A deal's forms, and its vote."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from bot.messaging.asking import begin, request_of
from bot.messaging.presses import Field, on_press, show_form
from bot.messaging.replies import Interaction, Retry
from bot.parsing.lists import read_named, read_prizes
from bot.parsing.numbers import read_money
from bot.players.rules.house import require_director
from bot.refusal import Refusal
from bot.reports.report import Button, Example, Report
from bot.tournament.buttons.acting import act, conclude, show
from bot.tournament.rules import books, deals
from bot.tournament.rules.action import Action
from bot.tournament.rules.night import Split
from bot.tournament.service import actions
from bot.tournament.views.deals import guest_ballot
from bot.words import plain_money
from tourney_math.deals import split_prizes
from tourney_math.errors import InvalidInput

_PLAY_FOR = "Left to play for (optional)"


@on_press("deal")
async def open_deal_form(
    interaction: Interaction, tournament: str | None, play_for: str = ""
) -> None:
    action = await _dealable(interaction, tournament)
    t = action.tournament
    prizes = " / ".join(map(plain_money, books.prizes_left(t)))
    notes = plain_money(t.rules.round_to) if t.rules.round_to else ""
    await show_form(
        interaction,
        "Deal",
        f"stacks:{action.night.id}",
        Field("stacks", "Chips after each name", _lines(interaction, action), long=True),
        Field("prizes", "Prizes left", prizes),
        Field("play_for", _PLAY_FOR, play_for[:100], "40", required=False),
        Field("round_to", "Round to (optional)", notes, "5", required=False),
    )


@on_press("stacks")
async def propose_splits(
    interaction: Interaction,
    tournament: str,
    stacks: str,
    prizes: str,
    play_for: str,
    round_to: str,
) -> None:
    action = await actions.look(await begin(interaction, tournament))
    deals.require_dealable(action)
    with _keeping(stacks, f"deal:{action.night.id}"):
        players, names = _left(action)
        chips = read_named(stacks, names, "stacks")
        if not all(chips):
            raise Refusal(f"{names[chips.index(0)]} has no chips. Bust them before the deal.")
        kept, unit = _amount(play_for, "play for"), _amount(round_to, "round to") or 1
        work = partial(split_prizes, chips, read_prizes(prizes).cents, play_for=kept, unit=unit)
        deal = await interaction.client.workers.run(interaction.user.id, 0, work)
        splits: dict[Split, tuple[int, ...]]
        splits = {"icm": deal.icm, "chop": deal.chip_chop, "even": deal.even}
        await act(interaction, lambda t: deals.propose(t, players, splits, kept, chips), tournament)


@on_press("amounts")
async def open_amounts_form(interaction: Interaction, tournament: str) -> None:
    action = await _dealable(interaction, tournament)
    total = plain_money(sum(books.prizes_left(action.tournament)))
    await show_form(
        interaction,
        "Agreed amounts",
        f"agreed:{tournament}",
        Field("amounts", f"Each one's share of {total}", _lines(interaction, action), long=True),
        Field("play_for", _PLAY_FOR, hint="40", required=False),
    )


@on_press("agreed")
async def propose_amounts(
    interaction: Interaction, tournament: str | None, amounts: str, play_for: str
) -> None:
    def rule(action: Action) -> None:
        deals.require_dealable(action)
        with _keeping(amounts, f"amounts:{action.night.id}"):
            players, names = _left(action)
            if re.search(r"[0-9] ?%", amounts):
                raise Refusal("Give each share as an amount, not a percentage.")
            cents = [round(100 * amount) for amount in read_named(amounts, names, "amounts")]
            earlier = action.night.proposal
            stacks = earlier.stacks if earlier and earlier.players == players else None
            deals.propose(action, players, {"agreed": cents}, _amount(play_for, "play for"), stacks)

    await act(interaction, rule, tournament)


@on_press("poll")
async def open_vote(interaction: Interaction, tournament: str, step: str, split: Split) -> None:
    await act(interaction, partial(deals.open_vote, step=int(step), split=split), tournament)


@on_press("record")
async def record(interaction: Interaction, tournament: str, step: str, split: Split) -> None:
    await act(interaction, partial(deals.record, step=int(step), split=split), tournament)


@on_press("vote")
async def vote(
    interaction: Interaction, tournament: str, step: str, answer: str, guest: str = "0"
) -> None:
    rule = partial(deals.vote, step=int(step), accept=answer == "yes", guest=int(guest) or None)
    action = await actions.act(await begin(interaction, tournament), rule)
    deal = action.night.proposal
    go_on = guest_ballot(action.night, deal) if int(guest) and deal and deal.voting_on else None
    await conclude(interaction, action, go_on)


@on_press("guests")
async def vote_for_guests(interaction: Interaction, tournament: str, step: str) -> None:
    def view(action: Action) -> Report:
        require_director(action.director, "vote for a guest")
        return guest_ballot(action.night, deals.current_vote(action, int(step)))

    await show(interaction, view, tournament)


@on_press("finish")
async def finish(interaction: Interaction, tournament: str) -> None:
    await act(interaction, deals.finish_by_chips, tournament)


async def _dealable(interaction: Interaction, tournament: str | None) -> Action:
    action = await actions.look(request_of(interaction, tournament))
    deals.require_dealable(action)
    return action


def _left(action: Action) -> tuple[list[int], list[str]]:
    """In seat order, as the stacks are counted."""
    seated, names = action.tournament.seated, action.night.names()
    players = sorted(seated, key=seated.__getitem__)
    return players, [names[player] for player in players]


def _amount(text: str, what: str) -> int:
    return read_money(text, what) if text.strip() else 0


@contextmanager
def _keeping(typed: str, press: str) -> Iterator[None]:
    """Discord empties a form once it is sent, so a refusal carries the lines back."""
    try:
        yield
    except (Refusal, InvalidInput) as why:
        lines = [Example(line.strip()[:70]) for line in typed.splitlines() if line.strip()]
        report = Report(blocks=[str(why), *lines[:20]], controls=[[Button("Try again", press)]])
        raise Retry(report) from why


def _lines(interaction: Interaction, action: Action) -> str:
    """What a refusal carried back, or else each name on a line."""
    refusal = interaction.message.content if interaction.message else ""
    typed = re.findall(r"^(?:`` (.*) ``|`([^`\n]+)`)$", refusal.replace("\u200b", ""), re.MULTILINE)
    return "\n".join(map("".join, typed)) or "\n".join(f"{name}: " for name in _left(action)[1])
