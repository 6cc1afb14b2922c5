"""The cash box, and settling up."""

from typing import Literal

from bot.refusal import Refusal
from bot.reports.report import Block, Controls, Heading, Report, TextTable, in_menus
from bot.reports.sheets import csv_file, money_cell
from bot.tournament.rules import books, cashbox
from bot.tournament.rules.action import Action
from bot.tournament.rules.night import Night
from bot.tournament.views import presses
from bot.words import count, listed

MOST_MENUS = 4
LONG_LIST = 25
BOX_NAME = "Cash box"


def cash_box(action: Action) -> Report:
    """Show a director what should be in the box and who owes, and a player their own part."""
    if not action.director:
        return _own_account(action)
    night, t, money = action.night, action.tournament, action.night.money
    names, owing = night.names(), cashbox.owing(t)
    in_order = sorted(t.entries, key=lambda player: names[player].casefold())
    owe = [player for player in in_order if player in owing]
    due = books.put_up(t) + sum(cashbox.due(t, entry) for entry in t.entries.values())
    lead = f"The box should hold {money(cashbox.in_the_box(t))}"
    lead += f", of {money(due)} once all is settled." if owing else "."
    blocks: list[Block] = []
    if t.rules.added:
        blocks.append(f"That counts the {money(t.rules.added)} added to the pool.")
    if pot := books.from_pot(t):
        blocks.append(f"That counts the {money(pot)} from the season pot.")
    if t.status != "cancelled" and (held := books.held_back(t)):
        blocks.append(f"{money(held)} of the night's money is held back for the season pot.")
    for heading, sign in (("Owes", 1), ("Gets back", -1)):
        if rows := [[names[p], money(abs(owing[p]))] for p in owe if sign * owing[p] > 0]:
            blocks += [Heading(heading), TextTable([], rows)]
    if paid := [names[p] for p in in_order if t.entries[p].collected and p not in owing]:
        blocks.append(f"Paid: {listed(paid)}.")
    notes = ["I only keep the record. /cashbox unpaid clears all of a player's marks."]
    if len(owe) > 25 * MOST_MENUS:
        notes.append("More names come into the menus as you mark these.")
    return Report(f"{t.rules.name}: cash box", lead, blocks, notes, _marking(action, owe))


def settlement(action: Action, paid: Literal["all", "none"] = "all") -> Report:
    """Show who pays whom. If no cash box was kept, `paid` is what to assume."""
    night, t, money = action.night, action.tournament, action.night.money
    if t.status == "cancelled":
        raise Refusal("It was cancelled, so everyone gets back what they paid.", "/cashbox")
    if t.status != "finished":
        raise Refusal("There is nothing to settle until the tournament is over.", "/cashbox")
    debts = {} if paid == "all" and not t.cashbox_used else cashbox.owing(t)
    transfers = cashbox.transfers(t, debts)
    names = night.names() | {cashbox.BOX: _box_name(night)}
    blocks: list[Block] = [
        f"{names[each.payer]} pays {names[each.payee]} {money(each.cents)}." for each in transfers
    ]
    assumed: list[Block] = [Heading("What I assumed"), *_assumed(night, paid)]
    if len(transfers) > LONG_LIST:  # whose end may only fit in a file
        blocks = [*assumed, Heading("Payments"), *blocks]
    else:
        blocks += assumed
    sheet = csv_file(
        "settle.csv",
        ["from", "to", "amount"],
        ([names[each.payer], names[each.payee], money_cell(each.cents)] for each in transfers),
    )
    controls = []
    if not t.cashbox_used and paid == "all":
        controls.append([presses.Settle(night.id, "none").button("Nobody has paid yet")])
    lead = "Nobody owes anything."
    if transfers:
        lead = f"{count(len(transfers), 'payment')} will settle the night."
    notes = ["I only work it out, and handle no money."]
    return Report(f"{t.rules.name}: settling up", lead, blocks, notes, controls, files=[sheet])


def _own_account(action: Action) -> Report:
    t, entry, money = action.tournament, action.own_entry(), action.night.money
    lead = f"Your night costs {money(cashbox.due(t, entry))}."
    if not t.cashbox_used:
        return Report(lead=lead)
    owed = cashbox.owing(t).get(entry.player, 0)
    if owed < 0:
        return Report(lead=f"{lead} You are owed {money(-owed)} back.")
    return Report(lead=f"{lead} You still owe {money(owed)}." if owed else f"{lead} You have paid.")


def _marking(action: Action, owe: list[int]) -> list[Controls]:
    night, t = action.night, action.tournament
    names, owing = night.names(), cashbox.owing(t)
    # Each choice carries its amount, so a rebuy made meanwhile is not marked with it.
    choices = [
        (f"{names[p]} {night.money(owing[p])}", f"{p}.{cashbox.due(t, t.entries[p])}") for p in owe
    ]
    menus = in_menus(
        "Who has paid", lambda n: presses.MarkPaid(night.id, n).id, choices, MOST_MENUS
    )
    buttons = []
    if owe:
        buttons.append(presses.MarkEveryone(night.id, sum(owing.values())).button("Everyone", "go"))
    if action.lines and night.undoable:
        buttons.append(presses.Undo(night.id, night.undoable.step).button("Undo"))
    return [*menus, buttons] if buttons else [*menus]


def _assumed(night: Night, paid: Literal["all", "none"]) -> list[str]:
    t, money = night.tournament, night.money
    if not t.cashbox_used and not any(books.paid(t, entry) for entry in t.entries.values()):
        lines = ["It was free to play, so nobody owes anything."]
    elif t.cashbox_used:
        lines = [
            f"The box holds {money(cashbox.in_the_box(t))}, as marked. The rest is still owed."
        ]
    elif paid == "all":
        lines = ["No cash box was kept, so I take it that everyone has paid into it in full."]
    else:
        lines = ["Nobody has paid anything yet."]
    lines.append("No prize or bounty has been handed out yet.")
    if t.rules.added:
        lines.append(f"The {money(t.rules.added)} added to the pool is in the box.")
    if pot := books.from_pot(t):
        lines.append(f"The {money(pot)} from the season pot is in the box.")
    if held := books.held_back(t):
        lines.append(f"The box keeps {money(held)} for the season pot.")
    if fees := books.fees(t):
        lines.append(f"The box keeps {money(fees)} in fees.")
    return lines


def _box_name(night: Night) -> str:
    """Return a name for the box that no player has."""
    taken, name = {each.casefold() for each in night.names().values()}, BOX_NAME
    while name.casefold() in taken:
        name = f"The {name.lower()}"
    return name
