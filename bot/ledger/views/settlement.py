"""Who pays whom: for a director, for one player, and as a post."""

from collections.abc import Sequence

from bot.ledger.rules import paying
from bot.ledger.rules.book import SEVERAL, Line
from bot.ledger.rules.desk import Desk
from bot.ledger.views import presses
from bot.ledger.views.cashbox import MOST_MENUS, put_up
from bot.reports.report import Block, Button, Controls, Heading, Report, in_menus
from bot.reports.sheets import csv_file, money_cell
from bot.words import count, listed_first

REMADE = "The amounts have changed, so this replaces the earlier list."


def settlement(desk: Desk) -> Report:
    """Show a director every line, and a player their own."""
    book = desk.book
    if not desk.director:
        return _own_lines(desk)
    sheet = csv_file(
        "settle.csv",
        ["from", "to", "amount"],
        ([desk.names[x.payer], desk.names[x.payee], money_cell(x.cents)] for x in book.open_lines),
    )
    controls: list[Controls] = [*_menus(desk, book.open_lines, "Tick what has been paid")]
    if buttons := _directors_buttons(desk):
        controls.append(buttons)
    notes = [*_footing(desk), *_in_the_box(desk)]
    blocks = _lines(desk, book.lines)
    files = [sheet] if book.open_lines else []
    return Report(_title(desk), _lead(desk), blocks, notes, controls, files=files)


def post(desk: Desk, *, joined: bool) -> Report:
    """Show every line to the channel, so that guests see theirs too."""
    book = desk.book
    button = [[presses.Settle(book.kind, book.game).button("Settle")]]
    if joined:
        return Report(_title(desk), "This is now settled with other games.", controls=button)
    if book.kind == SEVERAL and not book.games:
        return Report("Settling up", "These games are now settled one by one.")
    if not book.accounts.over:
        return Report(_title(desk), "Play has been reopened, so wait before you pay.")
    notes = _footing(desk)
    if book.open_lines:
        notes.append("Been paid? Tap Settle to tick it off.")
    return Report(_title(desk), _lead(desk), _lines(desk, book.lines), notes, button)


def _own_lines(desk: Desk) -> Report:
    book, me = desk.book, desk.own()
    own = [line for line in book.lines if me in (line.payer, line.payee)]
    owed = book.balances[me]
    lead = (
        f"You {'get' if owed > 0 else 'owe'} {desk.money(abs(owed))}." if owed else "You are even."
    )
    coming = [line for line in book.open_lines if line.payee == me]
    menus = _menus(desk, coming, "Tick what you have been paid")
    return Report(_title(desk), lead, _lines(desk, own), _footing(desk), menus)


def _title(desk: Desk) -> str:
    return f"{desk.book.accounts.name}: settling up"


def _lead(desk: Desk) -> str:
    book = desk.book
    if not book.open_lines:
        return "All settled." if book.payments else "Nobody owes anything."
    left = count(len(book.open_lines), "more payment" if book.ticked else "payment")
    return f"{left} will settle {'them' if book.games else 'the night'}."


def _lines(desk: Desk, lines: Sequence[Line]) -> list[Block]:
    book = desk.book
    blocks: list[Block] = [f"{_said(desk, x)}." for x in lines if x.id not in book.ticked]
    if book.editions > 1 and book.open_lines:
        blocks.insert(0, REMADE)
    if paid := [f"✓ {_said(desk, x, 'paid')}." for x in lines if x.id in book.ticked]:
        blocks += [Heading("Done"), *paid]
    return blocks


def _said(desk: Desk, line: Line, verb: str = "pays") -> str:
    return f"{desk.names[line.payer]} {verb} {desk.names[line.payee]} {desk.money(line.cents)}"


def _menus(desk: Desk, lines: Sequence[Line], prompt: str) -> list[Controls]:
    game = desk.book.kind, desk.book.game
    choices = [(_said(desk, line), str(line.id)) for line in lines]
    return [*in_menus(prompt, lambda n: presses.TickLines(*game, n).id, choices, MOST_MENUS)]


def _directors_buttons(desk: Desk) -> list[Button]:
    book, game, buttons = desk.book, (desk.book.kind, desk.book.game), []
    if book.open_lines:
        buttons.append(presses.PostSettlement(*game).button("Post", "main"))
        buttons.append(
            presses.AllSettled(*game, paying.seal(book.open_lines)).button("All settled")
        )
    if book.only_assumed:
        buttons.append(presses.Assume(*game, "none").button("Nobody has paid yet"))
    elif book.games and not book.ticked & {line.id for line in book.lines}:
        buttons.append(presses.Separate(*game).button("Settle separately"))
    elif book.on_credit and not book.payments:
        buttons.append(presses.Assume(*game, "all").button("Everyone paid in"))
    if book.payments:
        buttons.append(presses.ShowPayments(*game).button("Payments"))
    return buttons


def _footing(desk: Desk) -> list[str]:
    """Say what the lines rest on."""
    book = desk.book
    notes = [f"For {listed_first(book.games, 8)}."] if book.games else []
    if book.assumed or any(each.purpose == "assumed" for each in book.payments):
        notes.append("No cash box was kept, so I take it that everyone has paid into it in full.")
    elif book.on_credit and not book.payments:
        notes.append("Nobody has paid anything yet.")
    return notes


def _in_the_box(desk: Desk) -> list[str]:
    book, money = desk.book, desk.money
    holds = book.in_the_box + sum(each.cents for each in book.assumed)
    notes = [f"The box holds {money(holds)}."] if holds >= 0 else []
    notes += [f"That counts {what}." for what in put_up(desk)]
    notes += [f"The box keeps {money(n)} for {fund}." for fund, n in book.accounts.to_funds.items()]
    if book.accounts.fees:
        notes.append(f"The box keeps {money(book.accounts.fees)} in fees.")
    return notes
