"""A deal's forms, and its vote."""

import re
from functools import partial
from typing import Any

from bot.messaging.asking import begin, request_of
from bot.messaging.forms import Field, in_time_for_a_form, show_form
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply
from bot.parsing.left_out import LeftOut
from bot.parsing.lists import read_named, read_prizes
from bot.parsing.numbers import read_money
from bot.parsing.units import in_chips
from bot.players.rules.house import require_director
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.tournament.buttons.acting import act, conclude, show
from bot.tournament.rules import books, deals
from bot.tournament.rules.action import Action
from bot.tournament.rules.night import Split
from bot.tournament.service import actions, finishing
from bot.tournament.views import presses
from bot.tournament.views.counts import stack_lines
from bot.tournament.views.deals import chosen_split, finish_question, guest_ballot
from bot.words import listed, plain_money
from tourney_math.deals import split_prizes

_PLAY_FOR = "Left to play for (optional)"


async def open_deal_form(interaction: Interaction, press: presses.OpenDealForm) -> None:
    await ask_for_stacks(interaction, tournament=press.tournament)


async def ask_for_stacks(
    interaction: Interaction, play_for: str = "", tournament: int | None = None
) -> None:
    """Open the deal form, with the names and the prizes left filled in."""
    action = await _dealable(interaction, tournament)
    t = action.tournament
    prizes = " / ".join(map(plain_money, books.prizes_left(t)))
    notes = plain_money(t.rules.round_to) if t.rules.round_to else ""
    await show_form(
        interaction,
        "Deal",
        presses.ProposeSplits(action.night.id),
        Field("stacks", "Chips after each name", stack_lines(action, _left(action)[0]), long=True),
        Field("prizes", "Prizes left (only a director may change them)", prizes),
        Field("play_for", _PLAY_FOR, play_for[:100], "40", required=False),
        Field("round_to", "Round to (optional)", notes, "5", required=False),
    )


async def propose_splits(interaction: Interaction, press: presses.ProposeSplits) -> None:
    action = await actions.look(await begin(interaction, press.tournament))
    deals.require_dealable(action)
    players, names = _left(action)
    left_out = LeftOut()
    chips = _read_stacks(action, press.stacks, left_out)
    if not all(chips):
        raise Refusal(f"{names[chips.index(0)]} has no chips. Bust them before the deal.")
    kept, unit = _amount(press.play_for, "play for"), _amount(press.round_to, "round to") or 1
    prizes = read_prizes(press.prizes, left_out=left_out).cents
    work = partial(split_prizes, chips, prizes, play_for=kept, unit=unit)
    deal = await interaction.client.workers.run(interaction.user.id, 0, work)
    splits: dict[Split, tuple[int, ...]]
    splits = {"icm": deal.icm, "chop": deal.chip_chop, "even": deal.even}
    propose = partial(
        deals.propose,
        players=players,
        splits=splits,
        play_for=kept,
        stacks=chips,
        split_from=prizes,
        round_to=unit if unit > 1 else None,
    )
    await act(interaction, propose, press.tournament, left_out)


async def open_amounts_form(interaction: Interaction, press: presses.OpenAmountsForm) -> None:
    action = await _dealable(interaction, press.tournament)
    total = plain_money(sum(books.prizes_left(action.tournament)))
    await show_form(
        interaction,
        "Agreed amounts",
        presses.ProposeAmounts(press.tournament),
        Field("amounts", f"Each one's share of {total}", _name_lines(action), long=True),
        Field("play_for", _PLAY_FOR, hint="40", required=False),
    )


async def propose_from_form(interaction: Interaction, press: presses.ProposeAmounts) -> None:
    await propose_amounts(interaction, press.amounts, press.play_for, press.tournament)


async def propose_amounts(
    interaction: Interaction, amounts: str, play_for: str, tournament: int | None = None
) -> None:
    """Read the shares that the players agreed, and propose them as a deal."""

    left_out = LeftOut()

    def propose(action: Action) -> None:
        deals.require_dealable(action)
        players, _ = _left(action)
        if re.search(r"[0-9] ?%", amounts):
            raise Refusal("Give each share as an amount, not a percentage.")
        shares = _read_each(action, amounts, "amounts", left_out)
        cents = [round(100 * share) for share in shares]
        earlier = action.night.proposal
        stacks = earlier.stacks if earlier and earlier.players == players else None
        deals.propose(action, players, {"agreed": cents}, _amount(play_for, "play for"), stacks)

    await act(interaction, propose, tournament, left_out)


async def choose_split(interaction: Interaction, press: presses.ChooseSplit) -> None:
    def view(action: Action) -> Report:
        return chosen_split(action, deals.current_proposal(action, press.step), press.split)

    await show(interaction, view, press.tournament)


async def open_vote(interaction: Interaction, press: presses.OpenVote) -> None:
    open_it = partial(deals.open_vote, step=press.step, split=press.split)
    await act(interaction, open_it, press.tournament)


async def record_deal(interaction: Interaction, press: presses.RecordDeal) -> None:
    record = partial(deals.record, step=press.step, split=press.split)
    await act(interaction, record, press.tournament)


async def vote(interaction: Interaction, press: presses.Vote) -> None:
    """Count a vote. After a guest's, go on to the next guest's ballot."""
    cast = partial(deals.vote, step=press.step, accept=press.answer == "yes", guest=press.guest)
    action = await actions.act(await begin(interaction, press.tournament), cast)
    deal, next_ballot = action.night.proposal, None
    if press.guest and deal and deal.voting_on:
        next_ballot = guest_ballot(action.night, deal)
    await conclude(interaction, action, next_ballot)


async def vote_for_guests(interaction: Interaction, press: presses.VoteForGuests) -> None:
    def view(action: Action) -> Report:
        require_director(action.director, "vote for a guest")
        return guest_ballot(action.night, deals.current_vote(action, press.step))

    await show(interaction, view, press.tournament)


async def finish_now(interaction: Interaction, press: presses.FinishNow) -> None:
    """End the night on its deal, asking for places only if something depends on them."""
    request = await begin(interaction, press.tournament)
    try:
        action = await finishing.finish_on_deal(request)
    except finishing.PlacesNeeded as needed:
        await reply(interaction, needed.question)
    else:
        await conclude(interaction, action)


async def open_finish_form(interaction: Interaction, press: presses.OpenFinishForm) -> None:
    action = await in_time_for_a_form(actions.look(request_of(interaction, press.tournament)))
    deals.require_finishable(action)
    label = "Chips after each name, or names best first"
    stacks = Field("stacks", label, stack_lines(action, _left(action)[0]), long=True)
    await show_form(interaction, "Finish now", presses.FinishOnStacks(press.tournament), stacks)


async def finish_on_stacks(interaction: Interaction, press: presses.FinishOnStacks) -> None:
    def finish(action: Action) -> None:
        deals.require_finishable(action)
        players, _ = _left(action)
        left_out = LeftOut()
        counted: dict[int, float] = {}
        if order := _read_order(action, press.stacks):
            deals.finish_in_order(action, order)
        else:
            stacks = _read_stacks(action, press.stacks, left_out)
            counted = dict(zip(players, stacks, strict=True))
            deals.finish_by_chips(action, counted)
        action.ask_first = finish_question(action.night, players, counted, left_out.lines())

    await act(interaction, finish, press.tournament)


async def _dealable(interaction: Interaction, tournament: int | None) -> Action:
    action = await in_time_for_a_form(actions.look(request_of(interaction, tournament)))
    deals.require_dealable(action)
    return action


def _left(action: Action) -> tuple[list[int], list[str]]:
    """Return the ids and names of those still in, in seat order, as stacks are counted."""
    players, names = action.tournament.round_the_room, action.night.names()
    return players, [names[player] for player in players]


def _amount(text: str, what: str) -> int:
    return read_money(text, what) if text.strip() else 0


def _name_lines(action: Action) -> str:
    """Return each name on a line, for a number to be typed after it."""
    _, names = _left(action)
    return "\n".join(f"{name}: " for name in names)


def _read_order(action: Action, typed: str) -> list[str]:
    """Read a list of names with no stacks. It is empty if there is a number outside the names."""
    rest = typed.casefold()
    for name in sorted(action.night.names().values(), key=len, reverse=True):
        rest = rest.replace(name.casefold(), "")
    ranks = r"(?m)^\s*[0-9]+(?:[.)]|st|nd|rd|th):? "
    if re.search(r"[0-9]", re.sub(ranks, "", rest)):
        return []
    return action.night.typed_players(re.sub(rf"{ranks}|:[ \t]*$", "", typed).strip())


def _read_stacks(action: Action, typed: str, left_out: LeftOut) -> list[float]:
    """Read the stacks of those still in. Big blinds become chips if the clock has blinds."""
    if level := action.night.clock.blinds(action.now):
        typed = in_chips(typed, level.big, left_out)
    if stale := re.findall(r"(?m)^(.+):.*\(stale\)", typed):
        left_out.doubt(f"Still marked as stale: {listed(stale)}.")
    return _read_each(action, typed.replace("(stale)", ""), "stacks", left_out)


def _read_each(action: Action, typed: str, what: str, left_out: LeftOut) -> list[float]:
    """Read a number for each of those still in, who may be named as in any command."""

    def spelled_out(name: str) -> str:
        try:
            return action.name(action.night.entry(name))
        except Refusal:  # the list's own refusal says where the name is, and has an example
            return name

    return read_named(typed, _left(action)[1], what, left_out=left_out, spelled_out=spelled_out)


BUTTONS: list[Route[Any]] = [
    Route(presses.OpenDealForm, open_deal_form),
    Route(presses.ProposeSplits, propose_splits),
    Route(presses.OpenAmountsForm, open_amounts_form),
    Route(presses.ProposeAmounts, propose_from_form),
    Route(presses.ChooseSplit, choose_split),
    Route(presses.OpenVote, open_vote),
    Route(presses.RecordDeal, record_deal),
    Route(presses.Vote, vote),
    Route(presses.VoteForGuests, vote_for_guests),
    Route(presses.FinishNow, finish_now),
    Route(presses.OpenFinishForm, open_finish_form),
    Route(presses.FinishOnStacks, finish_on_stacks),
]
