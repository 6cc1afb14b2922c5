"""Blind levels made to fit a night, for a host who has set none."""

from bot.tournament.rules import books
from bot.tournament.rules.action import Action
from bot.words import count, listed
from tourney_math.blinds import Level, blind_structure

# What each player is taken to buy, where it is on offer.
REBUYS_EACH, ADDONS_EACH, REENTRIES_EACH = 0.5, 0.75, 0.25


def made_levels(action: Action, hours: float, minutes: int | None) -> list[Level]:
    """Make levels for this tournament's field and all the chips it is likely to buy, and say so."""
    t = action.tournament
    players = max(2, len(t.entries))
    extra, purchases = _likely_purchases(action)
    stack, odd = t.rules.chips, 0
    if t.has_own_stacks:
        stack, odd = divmod(books.starting_chips(t), len(t.entries))
    made = blind_structure(players, stack, hours, minutes=minutes, extra_chips=extra + odd)
    action.say(f"These blinds are made for about {hours:g} hours.")
    if purchases:
        action.say(f"They allow for {listed(purchases)}, or {extra:,} more chips.")
    action.lines += made.advice
    return list(made.levels)


def _likely_purchases(action: Action) -> tuple[int, list[str]]:
    """Return the chips to expect beyond the starting stacks, and the purchases that bring them."""
    t, rules = action.tournament, action.tournament.rules
    entries, chips, said = t.entries.values(), 0, []
    offers = (
        (
            rules.rebuy is not None,
            REBUYS_EACH,
            sum(e.rebuys for e in entries),
            rules.rebuy_chips,
            ("rebuy", "rebuys"),
        ),
        (
            rules.addon is not None,
            ADDONS_EACH,
            sum(e.addons for e in entries),
            rules.addon_chips,
            ("add-on", "add-ons"),
        ),
        (
            rules.reentry,
            REENTRIES_EACH,
            sum(e.entries - 1 for e in entries),
            None,
            ("re-entry", "re-entries"),
        ),
    )
    for offered, each, bought, stack, words in offers:
        likely = round(each * len(entries)) if offered and action.entries_open else 0
        if many := max(likely, bought):
            chips += many * (stack or rules.chips)
            said.append(count(many, *words))
    return chips, said
