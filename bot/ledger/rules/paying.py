"""From what a director typed or ticked to the payments that it means."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from typing import Literal

from bot.ledger.rules.book import BOX, Book, Payment
from bot.ledger.rules.desk import Desk
from bot.parsing.entries import cut
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import read_money
from bot.parsing.text import name_key
from bot.players.rules.names import find_player, matching
from bot.refusal import Refusal
from bot.words import listed_first, quoted
from tourney_math.settling import Transfer

Way = Literal["in", "out"]
# Players, each with the amount that was typed for them, if any. None stands for everyone.
Typed = Sequence[tuple[int, int | None]] | None

_EXAMPLE = "Al 27, Bea"


def due(book: Book, way: Way) -> dict[int, int]:
    """Return what has yet to go into the box, or out of it, for each player who has any."""
    amount = book.to_pay_in if way == "in" else book.to_pay_out
    return {player: cents for player in sorted(book.parties) if (cents := amount(player))}


def transfer(way: Way, player: int, cents: int) -> Transfer[int]:
    return Transfer(player, BOX, cents) if way == "in" else Transfer(BOX, player, cents)


def so_far(book: Book, way: Way, player: int) -> int:
    """Return what a tick carries, so that a second tap on it pays nothing more."""
    return (book.paid if way == "in" else book.received)[player]


def seal(shown: object) -> str:
    """Return a short mark of what a screen showed, for a button that acts on all of it."""
    return sha256(repr(shown).encode()).hexdigest()[:12]


def everyone_seal(book: Book) -> str:
    return seal([(p, cents, book.paid[p]) for p, cents in due(book, "in").items()])


def paid_seal(book: Book, players: Iterable[int]) -> str:
    return seal([(player, book.paid[player]) for player in players])


def ticked(book: Book, way: Way, choices: Sequence[int]) -> list[Transfer[int]]:
    """Read a menu's choices: each a player, the amount shown, and their `so_far` by then."""
    amounts, transfers = due(book, way), []
    for player, cents, before in zip(choices[::3], choices[1::3], choices[2::3], strict=False):
        if before != so_far(book, way, player) or not 0 < cents <= amounts.get(player, 0):
            raise stale()
        transfers.append(transfer(way, player, cents))
    return transfers


def stale() -> Refusal:
    return Refusal("What is owed has changed since that was shown. Open the cash box again.")


def read(desk: Desk, text: str | None, asker: int, left_out: LeftOut) -> Typed:
    """Read names, each with or without an amount."""
    if not text or not text.strip():
        return []
    players = [desk.players[player] for player in desk.book.parties]
    among = f"in {desk.book.accounts.name}"
    if matching(text, players):  # one name may itself hold a comma or a number
        return [(find_player(text, players, among, asker).id, None)]
    if name_key(text) in ("everyone", "@everyone", "everybody"):
        return None
    known = {player.name for player in players} | {desk.names[player.id] for player in players}
    found: dict[int, int | None] = {}
    for entry in cut(text, left_out, known):
        if not entry.name or entry.times:
            raise Refusal(f"{quoted(entry.text)} needs a name, and one amount or none.", _EXAMPLE)
        player = find_player(entry.name, players, among, asker).id
        if player in found:
            raise Refusal(f"{desk.names[player]} is in that list twice. Give one amount.")
        cents = read_money(entry.amount.text, "that list") if entry.amount else None
        if cents == 0:
            raise Refusal(f"{quoted(entry.text)} is no payment. Give more than zero.", _EXAMPLE)
        found[player] = cents
    if not found:
        raise Refusal(f"I found no name in {quoted(text)}.", _EXAMPLE)
    return list(found.items())


def meant(desk: Desk, way: Way, typed: Typed, left_out: LeftOut) -> list[Transfer[int]]:
    """Return the payments in a list. A name alone stands for all that is due."""
    amounts = due(desk.book, way)
    items = list(amounts.items()) if typed is None else typed
    if even := [desk.names[p] for p, cents in items if not cents and p not in amounts]:
        left_out.doubt(f"Nothing is due {'from' if way == 'in' else 'to'} {listed_first(even, 8)}.")
    return [transfer(way, p, cents or amounts[p]) for p, cents in items if cents or p in amounts]


def apart(desk: Desk, paid: Typed, unpaid: Typed) -> tuple[Typed, list[Payment]]:
    """Return who has paid, and the payments that `unpaid` takes back.

    Everyone, in either list, is all who are not named in the other.
    """
    if paid is None and unpaid is None:
        raise Refusal("Everyone cannot be both paid and unpaid.", "/cashbox paid: everyone")
    have: Mapping[int, int | None] = dict(paid or ())
    have_not: Mapping[int, int | None] = dict(unpaid or ())
    if any(have_not.values()):
        raise Refusal(
            "unpaid takes only names. To take back one payment, tap Payments.", "/cashbox"
        )
    if both := have.keys() & have_not.keys():
        raise Refusal(f"{desk.names[both.pop()]} is in both lists.")
    if paid is None:
        paid = [(player, None) for player in due(desk.book, "in") if player not in have_not]
    cleared = desk.book.parties - have.keys() if unpaid is None else have_not.keys()
    marks = [each for each in desk.book.payments if each.purpose in ("in", "assumed")]
    return paid, [each for each in marks if each.payer in cleared]
