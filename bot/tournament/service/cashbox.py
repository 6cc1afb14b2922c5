"""Keeping the ledger in step with a night."""

from bot.store.files import Db
from bot.tournament.rules.action import Action
from bot.tournament.rules.tournament import Tournament
from bot.tournament.store import accounts


async def follow(db: Db, action: Action, before: Tournament) -> None:
    """Rewrite the accounts, and say who must get money back."""
    night, t = action.night, action.tournament
    action.also_sends += await accounts.rewrite(db, night, action.now)
    if t.status == "cancelled" and before.status != "cancelled":
        book = await accounts.book_of(db, night)
        if held := sum(map(book.to_pay_out, book.parties)):
            action.say(f"The {night.money(held)} paid into the cash box goes back: see /cashbox.")
    elif (gone := before.entries.keys() - t.entries.keys()) and "merged" not in action.topics:
        book, names = await accounts.book_of(db, night), night.names()
        action.asides += [
            f"{names[player]} gets back {night.money(cents)}: see /cashbox."
            for player in sorted(gone)
            if (cents := book.to_pay_out(player))
        ]
