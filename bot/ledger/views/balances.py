"""One player's balance over the open games."""

from collections.abc import Sequence

from bot.ledger.rules.book import Book
from bot.ledger.views import presses
from bot.players.rules.house import House
from bot.players.rules.names import Player
from bot.reports.report import Block, Controls, Menu, Report, TextTable, in_rows
from bot.words import count, money, shortened

MOST_BUTTONS = 4


def balance(
    kept: Sequence[Book], player: Player | None, house: House, *, own: bool, director: bool
) -> Report:
    """Net a player's games. A director can also pick games to settle."""
    games = [book for book in kept if any(book.balances.values())]
    theirs = [(book, n) for book in games if player and (n := book.balances.get(player.id))]
    total = sum(cents for _, cents in theirs)
    lead = in_a_line(total, house, None if own else player)
    blocks: list[Block] = []
    if theirs:
        rows = [
            [_label(book), f"{'+' if cents > 0 else ''}{money(cents, house.currency)}"]
            for book, cents in theirs
        ]
        blocks.append(TextTable([], rows))
    notes = [] if games else ["A game counts once a payment is recorded, or Settle is posted."]
    controls: list[Controls] = []
    if not director:
        latest = [book for book, _ in theirs if book.accounts.over][-MOST_BUTTONS:]
        settle = [presses.Settle(b.kind, b.game).button(shortened(_label(b), 40)) for b in latest]
        controls += in_rows(settle, 2)
    elif over := [book for book in games if book.accounts.over]:
        choices = [(_label(book), str(book.id)) for book in over[:25]]
        prompt = "Settle a game, or several at once"
        controls.append(Menu(prompt, presses.SettleTogether().id, choices, most=len(choices)))
        blocks.append(f"{count(len(over), 'game is', 'games are')} not settled.")
        if over[25:]:
            notes.append("The menu has the oldest 25.")
    return Report(lead=lead, blocks=blocks, notes=notes, controls=controls)


def in_a_line(total: int, house: House, other: Player | None = None) -> str:
    """Say what the reader, or that other player, owes or is owed."""
    who, are, owe = (other.name, "is", "owes") if other else ("You", "are", "owe")
    if not total:
        return f"{who} {are} even."
    amount = money(abs(total), house.currency)
    return f"{who} {are} owed {amount}." if total > 0 else f"{who} {owe} {amount}."


def _label(book: Book) -> str:
    day = book.accounts.date
    return f"{f'{day.day} {day:%b}' if book.accounts.over else 'In play'}: {book.accounts.name}"
