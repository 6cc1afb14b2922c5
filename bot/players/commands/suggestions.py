"""Autocomplete for players and time zones."""

from collections.abc import Collection

from discord.app_commands import Choice

from bot.messaging.asking import request_of
from bot.messaging.replies import Interaction
from bot.messaging.suggestions import MOST, Pairs, suggesting
from bot.players.rules.names import Player, labels
from bot.players.service import people, setup


def name_pairs(players: Collection[Player], among: Collection[int] | None = None) -> Pairs:
    """Return the players' labels in alphabetical order, or only those of the ids in `among`."""
    names = [name for id, name in labels(players).items() if among is None or id in among]
    return [(name, name) for name in sorted(names, key=str.casefold)]


@suggesting
async def players(interaction: Interaction) -> Pairs:
    known = await people.everyone(request_of(interaction))
    return await interaction.client.workers.run(interaction.user.id, 0, lambda: name_pairs(known))


async def timezones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return [Choice(name=zone, value=zone) for zone in setup.timezones(typed)[:MOST]]
