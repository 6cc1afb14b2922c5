"""Autocomplete for a night's players, and for tournaments."""

from collections.abc import Callable

from bot.messaging.asking import request_of
from bot.messaging.replies import Interaction
from bot.messaging.suggestions import Pairs, in_a_list, suggesting
from bot.players.commands.suggestions import name_pairs
from bot.tournament.rules.tournament import Entry
from bot.tournament.service import actions, tournaments


@suggesting
async def entered(interaction: Interaction) -> Pairs:
    return await _entrants(interaction, lambda entry: True)


@suggesting
async def still_in(interaction: Interaction) -> Pairs:
    return await _entrants(interaction, lambda entry: entry.out is None)


@suggesting
async def busted(interaction: Interaction) -> Pairs:
    return await _entrants(interaction, lambda entry: entry.out is not None)


@suggesting
async def nights(interaction: Interaction) -> Pairs:
    """Suggest the server's tournaments, marking the live ones."""
    return [
        (f"{night.label} (live)" if night.live else night.label, f"#{night.id}")
        for night in await tournaments.listings(request_of(interaction))
    ]


async def _entrants(interaction: Interaction, wanted: Callable[[Entry], bool]) -> Pairs:
    request = await tournaments.choose(request_of(interaction), interaction.namespace.tournament)
    night = (await actions.look(request)).night
    among = {player for player, entry in night.tournament.entries.items() if wanted(entry)}
    return name_pairs(night.players.values(), among)


like = nights  # any night can lend its settings
several_in = in_a_list(still_in)
several_entered = in_a_list(entered)
