"""From what was typed in a live game to names and amounts."""

import re
from collections.abc import Collection

from bot.cash.rules.game import MAX_ENTRIES
from bot.cash.rules.sheet import Sheet
from bot.parsing.entries import cut
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import read_money
from bot.players.rules.names import Player, find_player, matching
from bot.refusal import Refusal
from bot.words import quoted


def named_amounts(
    text: str, known: Collection[Player], labels: Collection[str], left_out: LeftOut
) -> list[tuple[str, int | None]]:
    """Read names, each with an amount or none."""
    if matching(text, known):  # one name may itself hold a comma or a number
        return [(text.strip(), None)]
    found = []
    for entry in cut(text, left_out, {*labels, *(player.name for player in known)}):
        if not entry.name or entry.times or entry.places:
            raise Refusal(f"{quoted(entry.text)} needs a name and one amount.", "Al 40, Bea 20")
        cents = read_money(entry.amount.text, "that list") if entry.amount else None
        found.append((entry.name, cents))
    return found


def player_in(sheet: Sheet, name: str) -> int:
    """Find someone who has an entry."""
    entered = [sheet.players[player] for player in sheet.game.players]
    asker = sheet.players[sheet.me].account
    return find_player(name, entered, f"in {sheet.game.title}", asker).id


def cash_outs(sheet: Sheet, text: str, left_out: LeftOut) -> dict[int, int]:
    """Read the form at the end. A name with no amount is left for the rules to ask about."""
    found: dict[int, int] = {}
    if not text.strip():
        return found
    for name, cents in named_amounts(text, sheet.players.values(), sheet.names.values(), left_out):
        if cents is None:
            continue
        if (player := player_in(sheet, name)) in found:
            raise Refusal(f"{sheet.names[player]} is in that list twice. Give one amount.")
        found[player] = cents
    return found


def amounts(text: str, what: str) -> list[int]:
    """Read one player's amounts, each on its own line or after a plus or a comma and a space."""
    parts = [part for part in re.split(r"[\n+;]|,\s", text, maxsplit=MAX_ENTRIES) if part.strip()]
    return [read_money(part, what) for part in parts]
