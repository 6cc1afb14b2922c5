"""The cash box, and the list of its payments."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bot.ledger.rules import paying
from bot.ledger.rules.book import BOX, DUES, Payment
from bot.ledger.rules.desk import Desk
from bot.ledger.views import presses
from bot.reports.report import Block, Button, Controls, Heading, Menu, Report, TextTable, in_menus
from bot.words import count, listed_first

MOST_MENUS = 4
LONGEST_ID = 100  # Discord's limit for a button
PAGE = 25  # payments, which is what a menu holds


def cash_box(desk: Desk) -> Report:
    """Show a director what should be in the box and who owes, and a player their own part."""
    if not desk.director:
        return _own_account(desk)
    book, money = desk.book, desk.money
    owe, get = paying.due(book, "in"), paying.due(book, "out")
    lead = f"The box should hold {money(book.in_the_box)}"
    lead += f", with {money(sum(owe.values()))} to come." if owe else "."
    if book.in_the_box < 0:
        lead = f"The box has paid out {money(-book.in_the_box)} more than is marked as paid in."
    blocks: list[Block] = []
    for heading, amounts in (("Owes", owe), ("To pay out", get)):
        if rows := [[desk.names[p], money(amounts[p])] for p in desk.in_order if p in amounts]:
            blocks += [Heading(heading), TextTable([], rows)]
    if paid := [desk.names[p] for p in desk.in_order if book.collected(p) and p not in owe]:
        blocks.append(f"Paid: {listed_first(paid, 40)}.")
    notes = [f"That counts {what}." for what in put_up(desk)]
    notes += [f"{money(n)} is held back for {fund}." for fund, n in book.accounts.to_funds.items()]
    title = f"{book.accounts.name}: cash box"
    if book.kind == DUES:
        title, (lead, notes) = book.accounts.name, _dues(desk)
    out = _menus(desk, "out", "Who has been paid out", 1 if owe else MOST_MENUS)
    menus = [*_menus(desk, "in", "Who has paid", MOST_MENUS - len(out)), *out]
    if sum(len(menu.choices) for menu in menus) < len(owe) + len(get):
        notes.append("More names come into the menus as you tick these.")
    game, buttons = (book.kind, book.game), []
    if owe:
        buttons.append(presses.Everyone(*game, paying.everyone_seal(book)).button("Everyone", "go"))
    buttons.append(presses.AskAmounts(*game).button("Amounts"))
    if book.payments:
        buttons.append(presses.ShowPayments(*game).button("Payments"))
    if book.accounts.over:
        buttons.append(presses.Settle(*game).button("Settle"))
    return Report(title, lead, blocks, notes, [*menus, buttons])


def _dues(desk: Desk) -> tuple[str, list[str]]:
    """Say what is promised and what is in hand, and note who need not pay."""
    book = desk.book
    promised = sum(each.cost for each in book.accounts.players.values())
    in_hand = promised - sum(paying.due(book, "in").values())
    free = [desk.names[p] for p in desk.in_order if book.accounts.players.get(p) == (0, 0)]
    notes = [f"Waived: {listed_first(free, 40)}."] if free and promised else []
    return f"{desk.money(promised)} is promised, and {desk.money(in_hand)} is in hand.", notes


def put_up(desk: Desk) -> list[str]:
    """Name the money in the box that no player paid."""
    accounts = desk.book.accounts
    added = [f"the {desk.money(accounts.added)} added to the pool"] if accounts.added else []
    return added + [f"the {desk.money(n)} from {fund}" for fund, n in accounts.from_funds.items()]


def payments(desk: Desk, page: int = 0) -> Report:
    """List a book's payments, newest first, with a menu that takes any of them back."""
    book, game = desk.book, (desk.book.kind, desk.book.game)
    start = max(0, min(page, (len(book.payments) - 1) // PAGE)) * PAGE
    shown = book.payments[::-1][start : start + PAGE]
    choices = [(f"{said(desk, each)} · {_when(desk, each)}", str(each.id)) for each in shown]
    controls: list[Controls] = []
    if choices:
        undo = presses.UndoChosen(*game).id
        controls.append(Menu("Undo a payment", undo, choices, most=len(choices)))
    buttons = [presses.ShowCashbox(*game).button("Cash box")]
    if start:
        buttons.append(presses.ShowPayments(*game, start // PAGE - 1).button("Newer"))
    if start + PAGE < len(book.payments):
        buttons.append(presses.ShowPayments(*game, start // PAGE + 1).button("Older"))
    blocks = [f"{said(desk, each)} · {_when(desk, each)}{_source(desk, each)}" for each in shown]
    lead = f"{count(len(book.payments), 'payment')}." if shown else "No payment is recorded."
    return Report(f"{book.accounts.name}: payments", lead, blocks, [], [*controls, buttons])


def said(desk: Desk, payment: Payment) -> str:
    """Say who paid whom how much."""
    names, amount = desk.names, desk.money(payment.cents)
    if payment.payee == BOX:
        return f"{names[payment.payer]} paid {amount}"
    if payment.payer == BOX:
        return f"{names[payment.payee]} got {amount}"
    return f"{names[payment.payer]} paid {names[payment.payee]} {amount}"


def in_brief(desk: Desk, some: Sequence[Payment]) -> str:
    return listed_first([said(desk, each) for each in some], 6)


def with_news(screen: Report, news: Sequence[str]) -> Report:
    """Lead a screen with what has just been done."""
    if not news:
        return screen
    return replace(screen, lead=news[0], blocks=[*news[1:], screen.lead, *screen.blocks])


def with_undo(
    report: Report, desk: Desk, added: Sequence[Payment], screen: Literal["box", "settle"]
) -> Report:
    """Add the Undo of these payments to a screen's last row."""
    if not added:
        return report
    undo = presses.UndoPayments(desk.book.kind, desk.book.game, screen, added[0].id, added[-1].id)
    return _with_button(report, undo.button("Undo"))


def with_undo_of_unpaid(report: Report, desk: Desk, cleared: Sequence[Payment]) -> Report:
    """Add an Undo that records these again, or else the command that does, if they are many."""
    book, paid = desk.book, Counter[int]()
    for each in cleared:
        paid[each.payer] += each.cents
    if not paid:
        return report
    pairs = tuple(number for pair in paid.items() for number in pair)
    undo = presses.UndoUnpaid(book.kind, book.game, paying.paid_seal(book, paid), pairs)
    if len(undo.id) <= LONGEST_ID and not any(b.label == "Undo" for b in _buttons(report)):
        return _with_button(report, undo.button("Undo"))
    typed = ", ".join(f"{desk.names[p]} {desk.money(cents)}" for p, cents in paid.items())
    return replace(report, blocks=[*report.blocks, f"To put that back: /cashbox paid: {typed}"])


def _buttons(report: Report) -> list[Button]:
    return [b for row in report.controls if not isinstance(row, Menu) for b in row]


def _with_button(report: Report, button: Button) -> Report:
    menus = [row for row in report.controls if isinstance(row, Menu)]
    return replace(report, controls=[*menus, [*_buttons(report), button]])


def _own_account(desk: Desk) -> Report:
    book, me = desk.book, desk.own()
    what = "Your dues are" if book.kind == DUES else "Your night costs"
    parts = [f"{what} {desk.money(book.account(me).cost)}."]
    if book.kept:
        owes, gets = book.to_pay_in(me), book.to_pay_out(me)
        if owes:
            parts.append(f"You still owe {desk.money(owes)}.")
        if gets:
            parts.append(f"You are owed {desk.money(gets)}.")
        if not owes and not gets:
            parts.append("You have paid.")
    return Report(lead=" ".join(parts))


def _menus(desk: Desk, way: paying.Way, prompt: str, most: int) -> list[Menu]:
    book, due = desk.book, paying.due(desk.book, way)
    # Each choice carries its amount, so a rebuy made meanwhile is not paid with it.
    choices = [
        (f"{desk.names[p]} {desk.money(due[p])}", f"{p}.{due[p]}.{paying.so_far(book, way, p)}")
        for p in desk.in_order
        if p in due
    ]
    return in_menus(
        prompt, lambda n: presses.TickNames(book.kind, book.game, way, n).id, choices, most
    )


def _when(desk: Desk, payment: Payment) -> str:
    at = desk.house.local(payment.at)
    same_day = at.date() == desk.book.accounts.date
    return f"{at:%H:%M}" if same_day else f"{at.day} {at:%b}"


def _source(desk: Desk, payment: Payment) -> str:
    if payment.purpose == "assumed":
        return ", assumed"
    return f", by {desk.players[payment.recorder].name}" if payment.recorder else ""
