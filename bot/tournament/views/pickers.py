"""Private screens of buttons, so that a host never has to type a name."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.refusal import Refusal
from bot.reports.press import Press
from bot.reports.report import Button, Menu, Report, Tone, in_rows
from bot.tournament.rules import busts, entries
from bot.tournament.rules.action import Action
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
        if action.actor not in t.seated:
            raise Refusal("You are not in. Only a director can report another player's bust.")
        entry = t.entries[action.actor]
        advice = ["To rebuy instead, ask a director."] if entries.can_rebuy(action, entry) else []
        return Report(
            lead="Are you out?", blocks=advice, controls=[[_out(action, entry, "I'm out")]]
        )
    paired = page is not None and len(t.left) <= PAGE * MOST_BUTTONS

    def buttons(entry: Entry, name: str) -> list[Button]:
        if not entries.can_rebuy(action, entry):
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


def rebuy_or_out(action: Action, entry: Entry) -> Report:
    return Report(
        lead=f"Does {action.name(entry)} rebuy?",
        controls=[[_rebuy(action, entry, "Rebuy"), _out(action, entry, "Out")]],
    )


def purchase_picker(action: Action, what: presses.Purchase, page: int | None = None) -> Report:
    """Offer the players who may still make that purchase."""
    action.require("record that", "running")
    action.require_open()
    t = action.tournament
    buy: type[presses.PlayerPress]
    if what == "rebuy":
        lead, buy = "Who rebuys?", presses.Rebuy
        able = [e for e in t.left if entries.under_cap(e.rebuys, t.rules.max_rebuys)]
    elif what == "addon":
        lead, buy = "Who takes an add-on?", presses.Addon
        able = [e for e in t.left if entries.under_cap(e.addons, t.rules.max_addons)]
    else:
        lead, buy = "Who re-enters?", presses.Reenter
        out = [entry for entry in t.entries.values() if entry.out]
        able = [e for e in out if entries.under_cap(e.entries - 1, t.rules.max_reentries)]
    if not able:
        raise Refusal("Nobody can do that at the moment.")

    def buttons(entry: Entry, name: str) -> list[Button]:
        return [_button(buy, action, entry, name, "go")]

    return _pick(action, lead, able, presses.PickPlayer(action.night.id, what, page), buttons)


def winner_picker(
    action: Action, going: Sequence[Entry], table: int, press: presses.Out | presses.SeveralOut
) -> Report:
    """Ask who won the hand at that table, and then repeat `press` with the answer."""
    names, there = action.night.names(), action.tournament.room().at[table].values()
    beaten = [entry.player for entry in going if entry.player in there]

    def answer(winner: int) -> Press:
        if isinstance(press, presses.Out):
            return replace(press, by=winner)
        return replace(press, by=(*press.by, winner))

    buttons = [answer(player).button(names[player]) for player in there if player not in beaten]
    buttons.append(answer(0).button("Don't know", "main"))
    return Report(
        lead=f"Who knocked out {listed(names[player] for player in beaten)}?",
        controls=in_rows(buttons),
    )


def hand_picker(action: Action, table: int | None = None, start: int = 0) -> Report:
    """Ask who went out on one hand. In a big field, ask for the table first."""
    action.require("report several busts", "running")
    night, room = action.night, action.tournament.room()
    if table is None and len(room.seated) > MOST_BUTTONS:
        return _table_picker(night.id, list(room.at), start)
    players = list(room.seated if table is None else room.at.get(table, {}).values())
    most = min(len(players), len(room.seated) - 1, MOST_ON_A_HAND)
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
    press: presses.PickPlayer,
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
        ends = [(shortened(names[e.player], 12) for e in (p[0], p[-1])) for p in pages]
        turning = [replace(press, page=n).button(" – ".join(pair)) for n, pair in enumerate(ends)]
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


def _out(action: Action, entry: Entry, label: str) -> Button:
    return _button(presses.Out, action, entry, label, "stop")


def _rebuy(action: Action, entry: Entry, label: str) -> Button:
    return _button(presses.Rebuy, action, entry, label, "go")


def _button(
    press: type[presses.PlayerPress], action: Action, entry: Entry, label: str, tone: Tone = "plain"
) -> Button:
    return press(action.night.id, entry.player, entry.stacks_bought).button(label, tone)
