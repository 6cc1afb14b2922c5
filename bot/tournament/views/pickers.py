"""Private screens of buttons, so that a host never has to type a name."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.refusal import Refusal
from bot.reports.report import Button, Controls, Menu, Report, Tone, in_menus, in_rows
from bot.tournament.rules import books, busts, purchases, targets
from bot.tournament.rules.action import Action
from bot.tournament.rules.entries import prize_won
from bot.tournament.rules.settings import MAX_SEATS
from bot.tournament.rules.tournament import Entry
from bot.tournament.views import presses
from bot.words import count, listed, shortened

MOST_BUTTONS = 24  # of Discord's 25, which leaves one to go elsewhere
PAGE = 10  # with two buttons each, this many players fit
MENU = 25  # Discord's most choices in a menu
ROWS = 5  # and its most rows in a message
MOST_ON_A_HAND = 8  # whose ids must all fit in a button's


def bust_picker(action: Action, page: int | None = None) -> Report:
    """Ask who is out.

    At most three taps: Bust, a page if the field is big, and the player.
    """
    action.require_stage("running")
    night, t = action.night, action.tournament
    if not action.director:
        if action.actor not in t.tables_by_player:
            raise Refusal("You are not in. Only a director can report another player's bust.")
        entry = t.entries[action.actor]
        answers = [_out(action, entry, "I'm out")]
        if purchases.can_rebuy(action, entry) and not prize_won(t):
            price = _price(action, books.rebuy_price(t.rules, entry))
            answers.append(_rebuy(action, entry, f"Rebuy {price}"))
        return Report(lead="Are you out?", controls=[answers])
    paired = page is not None and len(t.left) <= PAGE * MOST_BUTTONS

    def buttons(entry: Entry, name: str) -> list[Button]:
        if not purchases.can_rebuy(action, entry):
            return [_out(action, entry, name)]
        if paired:
            return [_out(action, entry, f"{name}: Out"), _rebuy(action, entry, f"{name}: Rebuy")]
        if page is not None:
            return [_out(action, entry, f"{name}: Out")]
        return [_button(presses.RebuyOrOut, action, entry, name)]

    extra = []
    if page is None and len(t.left) > 2:
        extra.append(presses.PickSeveral(night.id).button("Several on one hand", "main"))
    if page is not None and not paired and t.rules.rebuy is not None and action.entries_open:
        extra.append(presses.PickPlayer(night.id, "rebuy").button("Rebuy instead", "go"))
    return _pick(
        action, "Who is out?", t.left, presses.PickPlayer(night.id, "bust", page), buttons, extra
    )


def target_picker(action: Action, press: presses.PickTarget) -> Report:
    targets.require_naming(action)
    if not (entered := list(action.tournament.entries.values())):
        raise Refusal("Nobody has entered yet.")

    def buttons(entry: Entry, name: str) -> list[Button]:
        return [presses.NameTarget(press.tournament, entry.player).button(name)]

    return _pick(action, "Who is the target?", entered, press, buttons)


def rebuy_or_out(action: Action, entry: Entry) -> Report:
    return Report(
        lead=f"Does {action.name(entry)} rebuy?",
        controls=[[_rebuy(action, entry, "Rebuy"), _out(action, entry, "Out")]],
    )


def purchase_picker(action: Action, what: presses.Purchase, page: int | None = None) -> Report:
    """Offer the players who may still make that purchase."""
    if not action.director and what != "reenter":
        return _own_purchase(action, what)
    action.require("record that", "running")
    action.require_open()
    t = action.tournament
    buy: type[presses.PlayerPress]
    if what == "rebuy":
        lead, buy = "Who rebuys?", presses.Rebuy
        able = purchases.able_to_rebuy(t)
    elif what == "addon":
        lead, buy = "Who takes an add-on?", presses.Addon
        able = purchases.able_to_add_on(t)
        if able and page is None:
            return _addon_round(action, able)
    else:
        lead, buy = "Who re-enters?", presses.Reenter
        out = [entry for entry in t.entries.values() if entry.out]
        able = [e for e in out if purchases.under_cap(e.entries - 1, t.rules.max_reentries)]
    if not able:
        raise Refusal("Nobody can do that at the moment.")

    def buttons(entry: Entry, name: str) -> list[Button]:
        label = f"{name} (out)" if entry.out and what == "rebuy" else name
        return [_button(buy, action, entry, label, "go")]

    return _pick(action, lead, able, presses.PickPlayer(action.night.id, what, page), buttons)


def _own_purchase(action: Action, what: presses.Purchase) -> Report:
    """Give a player the price of their own rebuy or add-on, and the button that takes it."""
    action.require_stage("running")
    entry, rules = action.own_entry(), action.tournament.rules
    buy: Callable[[Action, purchases.Buyers], None]
    if what == "rebuy":
        name, price, chips = "Rebuy", books.rebuy_price(rules, entry), rules.rebuy_chips
        button, buy = _rebuy(action, entry, "Yes, rebuy"), purchases.rebuy
    else:
        name, price, chips = "Add on", rules.addon or 0, rules.addon_chips
        button, buy = _button(presses.Addon, action, entry, "Yes, add on", "go"), purchases.addon
    buy(action, [(entry.player, None)])  # a trial, which is not saved, so that a refusal comes now
    lead = f"{name} {chips or rules.chips:,} chips {_price(action, price)}?"
    return Report(lead=lead, controls=[[button]])


def bounty_picker(action: Action, page: int | None = None) -> Report:
    """Offer the optional bounty. A director gets every name, and a second tap takes one back."""
    purchases.require_bounty_on_offer(action)
    if not action.director:
        return own_bounty(action)
    night, t = action.night, action.tournament
    if not t.entries:
        raise Refusal("Nobody has entered yet.")

    def buttons(entry: Entry, name: str) -> list[Button]:
        if entry.bought_bounty:
            press = presses.ChooseBounty(night.id, entry.player, "not", page)
            return [press.button(f"✓ {name}", "go")]
        return [presses.ChooseBounty(night.id, entry.player, "buys", page).button(name)]

    entries, extra = list(t.entries.values()), []
    if page is None and not all(entry.bought_bounty for entry in entries):
        extra.append(presses.BountyForAll(night.id, len(entries)).button("Everyone", "main"))
    lead = f"Who buys the {night.money(t.rules.bounty)} bounty?"
    return _pick(action, lead, entries, presses.PickBounty(night.id, page), buttons, extra)


def own_bounty(action: Action) -> Report:
    """Say whether the actor has the optional bounty, with the button that changes that."""
    night, entry = action.night, action.own_entry()
    price = night.money(action.tournament.rules.bounty)
    if not entry.bought_bounty:
        buy = presses.ChooseBounty(night.id, entry.player, "buys").button("Buy a bounty", "go")
        return Report(lead=f"A bounty is {price}. Only buyers can win one.", controls=[[buy]])
    back = presses.ChooseBounty(night.id, entry.player, "not").button("Take it back")
    controls: list[Controls] = [[back]] if action.tournament.status == "signup" else []
    return Report(lead=f"You have bought the {price} bounty.", controls=controls)


def _price(action: Action, cents: int) -> str:
    return f"for {action.night.money(cents) if cents else 'free'}"


def winner_picker(
    action: Action,
    losers: Sequence[Entry],
    table: int,
    press: presses.Out | presses.SeveralOut | presses.Rebuy,
    page: int = 0,
) -> Report:
    """Ask who won the hand at that table, and then repeat `press` with the answer."""
    t, names = action.tournament, action.night.names()
    there = list(t.tables_by_player if t.online else t.room().at[table].values())
    if t.online:
        there.sort(key=lambda player: names[player].casefold())
    beaten = [entry.player for entry in losers if entry.player in there]
    others = [player for player in there if player not in beaten]
    few = len(others) < MAX_SEATS
    buttons = [replace(press, by=(*press.by, p)).button(names[p]) for p in others if few]
    pages = [others[start : start + MENU] for start in range(0, len(others), MENU)]
    page = min(page, len(pages) - 1)
    if len(pages) > 1 and not isinstance(press, presses.SeveralOut):
        turn = presses.WinnerPage(press.tournament, press.player, press.stacks_bought, "out", 0)
        if isinstance(press, presses.Rebuy):
            turn = replace(turn, then="rebuy")
        buttons += [
            replace(turn, page=n).button(_first_to_last([names[p] for p in each]))
            for n, each in enumerate(pages)
            if n != page
        ]
    buttons.append(replace(press, by=(*press.by, 0)).button("Don't know", "main"))
    controls: list[Controls] = [*in_rows(buttons)]
    if not few:
        choices = [(names[player], str(player)) for player in pages[page]]
        prompt = "The winner, or all who split it"
        if len(pages) > 1:
            prompt = _first_to_last([name for name, _ in choices])
        controls.insert(0, Menu(prompt, press.id, choices, 1, min(len(choices), 4)))
    elif len(others) > 1 and not press.by:
        choices = [(names[player], str(player)) for player in others]
        controls.append(Menu("Several split the pot", press.id, choices, 2, min(len(others), 4)))
    who = listed(names[player] for player in beaten)
    if isinstance(press, presses.Rebuy):
        return Report(lead=f"Who took {who}'s stack?", controls=controls)
    return Report(lead=f"Who knocked out {who}?", controls=controls)


def _addon_round(action: Action, able: Sequence[Entry]) -> Report:
    """Offer all who may take an add-on at once, so that a round of them is one post."""
    night, names = action.night, action.night.names()
    able = sorted(able, key=lambda entry: names[entry.player].casefold())
    choices = [(names[entry.player], f"{entry.player}.{entry.stacks_bought}") for entry in able]
    controls: list[Controls] = [
        *in_menus("Tick all who do", lambda n: presses.AddonRound(night.id, n).id, choices, 4)
    ]
    bought = sum(entry.stacks_bought for entry in able)
    controls.append([presses.AddonForAll(night.id, bought).button("Everyone", "main")])
    if len(able) <= 15:  # what fits in the three rows that are left
        controls += in_rows(
            [_button(presses.Addon, action, e, names[e.player], "go") for e in able]
        )
    notes = ["More names come into the menus as you record these."] if len(able) > 100 else []
    return Report(lead="Who takes an add-on?", notes=notes, controls=controls)


def hand_picker(action: Action, table: int | None = None, start: int = 0) -> Report:
    """Ask who went out on one hand. In a big field, ask for the table first."""
    action.require("report several busts", "running")
    night, room = action.night, action.tournament.room()
    left = action.tournament.tables_by_player
    if action.tournament.online and len(left) > MENU:
        raise Refusal("Type their names, shortest stack first.", "/bust player: Al also: Bea")
    if table is None and len(room.seated) > MOST_BUTTONS:
        return _table_picker(night.id, list(room.at), start)
    players = list(left if table is None else room.at.get(table, {}).values())
    most = min(len(players), len(left) - 1, MOST_ON_A_HAND)
    if most < 2:
        raise Refusal("There are too few players there for that.")
    names = night.names()
    choices = sorted(((names[p], str(p)) for p in players), key=lambda each: each[0].casefold())
    menu = Menu("Everyone out on that hand", presses.SameHand(night.id).id, choices, 2, most)
    return Report(lead="Who went out on the same hand?", controls=[menu])


def _table_picker(night: int, tables: Sequence[int], start: int) -> Report:
    """Offer the page of tables that begins at position `start`, with buttons to any other pages."""
    size = ROWS * MENU if len(tables) <= ROWS * MENU else (ROWS - 1) * MENU
    pages = {first: tables[first : first + size] for first in range(0, len(tables), size)}
    shown = start if start in pages else 0
    choices = [(f"Table {n}", str(n)) for n in pages[shown]]
    menus = [
        Menu("Which table?", presses.PickSeveral(night, shown + n).id, choices[n : n + MENU])
        for n in range(0, len(choices), MENU)
    ]
    turning = [
        presses.PickSeveral(night, first).button(f"Tables {page[0]} – {page[-1]}")
        for first, page in pages.items()
        if first != shown
    ]
    return Report(lead="Which table was the hand at?", controls=[*menus, *in_rows(turning)])


def order_picker(action: Action, placed: Sequence[int], rest: Sequence[int]) -> Report:
    """Ask which of `rest` started the hand with the fewest chips, and so comes after `placed`."""
    busts.going_out(action, [*placed, *rest])
    night, names = action.night, action.night.names()
    buttons = []
    for shortest in rest:
        others = [player for player in rest if player != shortest]
        press = presses.SeveralOut(
            night.id, (*placed, shortest, *others), len(placed) + 1, "ranked"
        )
        buttons.append(press.button(names[shortest]))
    if not placed:
        tie = presses.SeveralOut(night.id, tuple(rest), len(rest), "tied")
        buttons.append(tie.button("The same: a tie", "main"))
    who = "Of the rest, who" if placed else "Who"
    return Report(lead=f"{who} started the hand with the fewest chips?", controls=in_rows(buttons))


def _pick(
    action: Action,
    lead: str,
    among: Sequence[Entry],
    press: presses.PickPlayer | presses.PickBounty | presses.PickTarget,
    buttons: Callable[[Entry, str], list[Button]],
    extra: Sequence[Button] = (),
) -> Report:
    """Offer everyone at once if they fit, or else in alphabetical pages."""
    names = action.night.names()
    among = sorted(among, key=lambda entry: names[entry.player].casefold())
    page = press.page
    size = max(PAGE, math.ceil(len(among) / MOST_BUTTONS))
    pages = [among[start : start + size] for start in range(0, len(among), size)]
    if page is None and len(among) > MOST_BUTTONS:
        labels = [_first_to_last([names[entry.player] for entry in each]) for each in pages]
        turning = [replace(press, page=n).button(label) for n, label in enumerate(labels)]
        note = f"{count(len(among), 'player')}, in alphabetical order."
        return Report(lead=lead, notes=[note], controls=in_rows([*turning, *extra]))
    if page is not None:
        among = pages[min(page, len(pages) - 1)]
        extra = [*extra, replace(press, page=None).button("Back", "main")]
    shown = [button for entry in among for button in buttons(entry, names[entry.player])]
    if len(among) < len(shown):  # a player's two buttons stay side by side
        rows = [list(row) for row in in_rows(shown, 4)]
        rows[-1] += extra
        return Report(lead=lead, controls=rows)
    return Report(lead=lead, controls=in_rows([*shown, *extra]))


def _first_to_last(names: Sequence[str]) -> str:
    return f"{shortened(names[0], 12)} – {shortened(names[-1], 12)}"


def _out(action: Action, entry: Entry, label: str) -> Button:
    return _button(presses.Out, action, entry, label, "stop")


def _rebuy(action: Action, entry: Entry, label: str) -> Button:
    return _button(presses.Rebuy, action, entry, label, "go")


def _button(
    press: type[presses.PlayerPress], action: Action, entry: Entry, label: str, tone: Tone = "plain"
) -> Button:
    return press(action.night.id, entry.player, entry.stacks_bought).button(label, tone)
