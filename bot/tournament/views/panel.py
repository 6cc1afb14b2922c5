"""The panel: the night at a glance, with the buttons that fit the moment."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from bot.reports.press import OpenForm
from bot.reports.report import Block, Button, Report, TextTable, in_rows
from bot.reports.tags import untag
from bot.tournament.rules import books, bounties, finals, tables, targets
from bot.tournament.rules.action import Action
from bot.tournament.rules.night import Night
from bot.tournament.rules.settings import MAX_SEATS
from bot.tournament.rules.tournament import Tournament
from bot.tournament.views import clock, presses
from bot.tournament.views.questions import room_questions, who_is_who
from bot.tournament.views.results import put_up_parts, results_blocks
from bot.words import count, listed, number, ordinal, shortened

MOST_NAMES = 40
MOST_PRIZES = 10


def panel(action: Action) -> Report:
    """Show the night at a glance, with the buttons that fit its stage and any open question."""
    shown, asked = _stage(action), who_is_who(action.night, action.night.namesakes)
    return replace(
        shown, blocks=[*shown.blocks, *asked.blocks], controls=[*shown.controls, *asked.controls]
    )


def _stage(action: Action) -> Report:
    night, t = action.night, action.tournament
    if not t.live:
        names = night.names()
        lead, blocks = "This tournament was cancelled.", _undo_line(night)
        buttons = [*_money_buttons(night), *_undo_button(night)]
        if t.status == "finished":
            buttons.append(presses.ShowDesk(night.id, "settings").button("Settings"))
            lead = f"Won by {listed(names[entry.player] for entry in t.left)}."
            blocks = [*results_blocks(night, names.__getitem__), *blocks]
        return Report(t.rules.name, lead, blocks, controls=in_rows(buttons))
    if t.status == "signup":
        stage = "Sign-up is open" if action.entries_open else "Entries are closed"
        lead = f"{stage}: {count(len(t.entries), 'player')}."
        if t.final:
            lead = f"The final has {count(len(t.entries), 'player')}."
        blocks = [*_entrants(night), *clock.level_now(action).blocks, *_money(action)]
        buttons = [
            *_way_in(night, "go"),
            presses.Leave(night.id).button("Leave"),
            presses.OpenAddForm(night.id).button("Add"),
            presses.Start(night.id).button("Start", "main"),
            *bounty_button(night),
            *_reopen_button(night),
        ]
        if night.clock.state != "unstarted":
            buttons.append(clock.clock_button(action))
        if not t.final and not books.takes_money(t):
            buttons.append(OpenForm("settings-money", night.id).button("Set a buy-in", "main"))
        if t.entries:
            buttons += _money_buttons(night)
    else:
        lead = f"{len(t.left)} of {len(t.entries)} players left"
        lead += "." if t.online else f", at {count(len(t.room().usable), 'table')}."
        questions = room_questions(action, str).blocks
        blocks = [
            *clock.level_now(action).blocks,
            _average(action),
            *questions,
            *_target(night),
            *_vote(night),
            *_money(action),
            *_undo_line(night),
        ]
        buttons = [
            *_buttons(action, asking=bool(questions)),
            *_money_buttons(night),
            *_reopen_button(night),
            *_undo_button(night),
        ]
    buttons.append(presses.ShowDesk(night.id, "settings").button("Settings"))
    return Report(t.rules.name, lead, blocks, [terms(night)], in_rows(buttons, 4))


def _way_in(night: Night, *style: Literal["go"]) -> Iterator[Button]:
    t = night.tournament
    if not t.final:
        yield presses.Join(night.id).button("Join", *style)
    elif finals.places_free(t):
        yield presses.FillPlace(night.id, len(t.entries)).button("Next in line", *style)


def bounty_button(night: Night) -> list[Button]:
    optional = bounties.are_optional(night.tournament.rules)
    return [presses.PickBounty(night.id).button("Bounty")] if optional else []


def _money_buttons(night: Night) -> list[Button]:
    t = night.tournament
    if not books.takes_money(t):
        return []
    buttons = [presses.ShowCashbox(night.id).button("Cash box")]
    if t.status == "finished":
        buttons.insert(0, presses.Settle(night.id).button("Settle", "main"))
    return buttons


def _reopen_button(night: Night) -> list[Button]:
    t = night.tournament
    closed = t.closed or night.clock.closes_entries(night.clock.announced)
    return (
        [presses.ReopenEntries(night.id).button("Reopen entries")] if closed and not t.dealt else []
    )


def _undo_line(night: Night) -> list[Block]:
    if not night.undoable:
        return []
    what = untag(night.undoable.what, night.names().__getitem__)
    return [f"Undo takes back: {shortened(what, 200)}"]


def _undo_button(night: Night) -> list[Button]:
    if not night.undoable:
        return []
    if night.undoable.after_undo:
        return [presses.UndoAgain(night.id).button("Undo")]
    return [presses.Undo(night.id, night.undoable.step).button("Undo")]


def _entrants(night: Night) -> list[str]:
    t, names = night.tournament, night.names()
    if t.has_own_stacks:
        names |= {p: f"{names[p]} ({t.starting_stack(e):,})" for p, e in t.entries.items()}
    entered = sorted((names[player] for player in t.entries), key=str.casefold)
    more = len(entered) - MOST_NAMES
    if more > 0:
        entered = [*entered[:MOST_NAMES], f"{more} more"]
    return [listed(entered)] if entered else []


def _average(action: Action) -> str:
    stack = books.chips_in_play(action.tournament) / len(action.tournament.left)
    level = action.night.clock.blinds(action.now)
    depth = f" ({number(stack / level.big, 1)} big blinds)" if level else ""
    return f"Average stack {number(stack, 0)}{depth}."


def _target(night: Night) -> Iterator[Block]:
    if night.target_worth and (standing := targets.standing(night.tournament)):
        names = night.names()
        yield f"Target: {listed(names[player] for player in standing[:MOST_NAMES])}."


def _vote(night: Night) -> Iterator[Block]:
    deal = night.proposal
    if deal and deal.voting_on:
        yield f"Deal vote: {len(deal.votes)} of {len(deal.players)} are in."


def _money(action: Action) -> Iterator[Block]:
    night, t = action.night, action.tournament
    if prizes := books.payouts(t):
        so_far = " so far" if action.entries_open and not t.final else ""
        put_up = f", with {listed(parts)}" if (parts := put_up_parts(night)) else ""
        held = books.held_back(t)
        after = f", after {night.money(held)} held back" if held else ""
        yield f"Pool {night.money(sum(prizes))}{so_far}{put_up}{after}."
        rows = [[ordinal(place), night.money(prize)] for place, prize in enumerate(prizes, 1)]
        rows = rows[len(t.dealt) :]  # a deal has replaced the top prizes
        if len(rows) > MOST_PRIZES:
            rows[MOST_PRIZES - 2 : -1] = [["…", ""]]
        if rows:
            yield TextTable([], rows)
    if t.dealt:
        names, dealt = night.names(), books.deal_shares(t).items()
        shares = listed(f"{names[player]} {night.money(share)}" for player, share in dealt)
        kept = books.ladder(t)[0]
        play_for = f", and {night.money(kept)} to play for" if kept else ""
        yield f"By the deal: {shares}{play_for}."
    if bounties.are_optional(t.rules):
        yield from _bounties_in_play(night)
    if unclaimed := bounties.unclaimed(t):
        names = night.names()
        whose = [names[p] for p in unclaimed[:5]]
        if len(unclaimed) > 5:
            whose.append("others")
        yield f"Unclaimed bounties: {listed(whose)}. /tourney fix assigns them."
    if t.status == "running" and not action.entries_open:
        yield "Entries are closed."


def _bounties_in_play(night: Night) -> Iterator[Block]:
    t, names = night.tournament, night.names()
    heads = sorted((names[e.player] for e in t.left if bounties.kept(t.rules, e)), key=str.casefold)
    if heads:
        who = listed(heads) if len(heads) <= MOST_NAMES else count(len(heads), "player")
        yield f"Bounties on {who}."


def _buttons(action: Action, *, asking: bool) -> Iterator[Button]:
    night, t = action.night, action.tournament
    yield presses.PickPlayer(night.id, "bust").button("Bust", "stop")
    if asking:
        yield presses.ShowMoves(night.id).button("Move", "main")
    if action.entries_open:
        if t.rules.rebuy is not None:
            yield presses.PickPlayer(night.id, "rebuy").button("Rebuy", "go")
        if t.rules.addon is not None:
            yield presses.PickPlayer(night.id, "addon").button("Add-on")
        if t.rules.reentry:
            yield presses.PickPlayer(night.id, "reenter").button("Re-enter")
        yield from bounty_button(night)
        yield from _way_in(night)
        yield presses.OpenAddForm(night.id).button("Add")
        yield presses.CloseEntries(night.id).button("Close entries")
    if not t.online:
        yield presses.ShowOwnSeat(night.id).button("My seat")
        yield presses.ShowSeats(night.id).button("Seats")
    if len(t.left) <= MAX_SEATS and books.prizes_left(t):
        yield presses.OpenDealForm(night.id).button("Deal")
    if t.dealt:
        yield presses.FinishNow(night.id).button("Finish now")
    yield clock.clock_button(action)


def terms(night: Night) -> str:
    """Say what the night costs, and any rule that a player would not expect."""
    t, money = night.tournament, night.money
    rules = t.rules
    entry = " + ".join(
        f"{money(cents)} {what}" for what, cents in books.entry_prices(rules).items()
    )
    terms = [f"{entry or 'Free'} for {_starting_stacks(t)} chips"]
    if kept := books.hold_back(t):
        part = f"{money(kept.cents)} of each buy-in"
        if kept.percent:
            part = f"{number(kept.percent, 6)}% of the pool"
        terms.append(f"{part} is held back for the season pot")
    for what, price, chips, cap in (
        ("Rebuy", rules.rebuy, rules.rebuy_chips, rules.max_rebuys),
        ("Add-on", rules.addon, rules.addon_chips, rules.max_addons),
    ):
        if price is not None:
            cost = money(price) if price else "free"
            terms.append(f"{what} {cost} for {chips or rules.chips:,}{_at_most(cap)}")
    if rules.rebuy_bounty and rules.bounty and rules.rebuy is not None:
        terms.append("Each rebuy also buys a new bounty")
    if rules.one_bounty and rules.bounty:
        terms.append("The bounty is lost with the first stack")
    if rules.reentry:
        terms.append(f"Re-entry allowed{_at_most(rules.max_reentries)}")
    if t.online:
        terms.append("Played online")
    elif t.status == "signup":
        terms.append(f"{rules.seats} seats a table")
        terms += [
            tables.describe(t, n)
            for n, setup in list(t.tables.items())[:MOST_NAMES]
            if setup.seats or setup.disabled or setup.dealer != "none"
        ]
    if not rules.counts:
        terms.append("Not for league points")
    return ". ".join(terms) + "."


def _starting_stacks(t: Tournament) -> str:
    stacks = sorted({t.starting_stack(entry) for entry in t.entries.values()}) or [t.rules.chips]
    return f"{stacks[0]:,} to {stacks[-1]:,}" if len(stacks) > 1 else f"{stacks[0]:,}"


def _at_most(cap: int | None) -> str:
    return f", {cap} at most" if cap else ""
