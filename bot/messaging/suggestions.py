"""Autocomplete. Users can still send anything, so every value is also read as typed text."""

import functools
import logging
from collections.abc import Awaitable, Callable, Collection, Coroutine, Iterable
from typing import Any

from discord.app_commands import Choice

from bot.league.service import seasons as league
from bot.messaging.asking import request_of
from bot.messaging.replies import Interaction
from bot.players.rules.names import Player, labels
from bot.players.service import people, setup
from bot.refusal import Refusal
from bot.tournament.rules.tournament import Entry
from bot.tournament.service import actions, tournaments
from tourney_math.points import SYSTEMS

log = logging.getLogger(__name__)

MOST = 25

Pairs = Iterable[tuple[str, str]]  # what is shown, and what is sent
Suggest = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def _suggesting(source: Callable[[Interaction], Awaitable[Pairs]]) -> Suggest:
    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            pairs = await source(interaction)
        except Refusal:
            return []
        except Exception:
            log.exception("Autocomplete failed")
            return []
        key = typed.strip().casefold()
        fitting = [pair for pair in pairs if key in pair[0].casefold()]
        fitting.sort(key=lambda pair: not pair[0].casefold().startswith(key))
        return [Choice(name=shown[:100], value=sent) for shown, sent in fitting[:MOST]]

    return suggest


def _names(players: Collection[Player], among: Collection[int] | None = None) -> Pairs:
    names = [name for id, name in labels(players).items() if among is None or id in among]
    return [(name, name) for name in sorted(names, key=str.casefold)]


async def _entrants(wanted: Callable[[Entry], bool], interaction: Interaction) -> Pairs:
    request = await tournaments.choose(request_of(interaction), interaction.namespace.tournament)
    night = (await actions.look(request)).night
    among = {player for player, entry in night.tournament.entries.items() if wanted(entry)}
    return _names(night.players.values(), among)


entered = _suggesting(functools.partial(_entrants, lambda entry: True))
still_in = _suggesting(functools.partial(_entrants, lambda entry: entry.out is None))
busted = _suggesting(functools.partial(_entrants, lambda entry: entry.out is not None))


@_suggesting
async def players(interaction: Interaction) -> Pairs:
    return _names(await people.everyone(request_of(interaction)))


@_suggesting
async def nights(interaction: Interaction) -> Pairs:
    listings = await tournaments.listings(request_of(interaction))
    return [(listing.label + " (live)" * listing.live, f"#{listing.id}") for listing in listings]


@_suggesting
async def seasons(interaction: Interaction) -> Pairs:
    return [(season.name, season.name) for season in await league.seasons(request_of(interaction))]


@_suggesting
async def games(interaction: Interaction) -> Pairs:
    return [(game.label, f"#{game.id}") for game in await league.games(request_of(interaction))]


@_suggesting
async def points(interaction: Interaction) -> Pairs:
    return [(text, text) for text in (*SYSTEMS, "10 7 5 3 1", "10 * sqrt(players / place)")]


async def timezones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return [Choice(name=zone, value=zone) for zone in setup.timezones(typed)[:MOST]]
