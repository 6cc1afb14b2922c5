"""Autocomplete for seasons, their nights, adjustments and points systems."""

from collections import Counter

from bot.league.service import adjusting, history, nights, seasons
from bot.messaging.asking import request_of
from bot.messaging.replies import Interaction
from bot.messaging.suggestions import MOST, Pairs, suggesting
from tourney_math.points import SYSTEMS


@suggesting
async def season_names(interaction: Interaction) -> Pairs:
    return [(season.name, season.name) for season in await seasons.seasons(request_of(interaction))]


@suggesting
async def seasons_or_all(interaction: Interaction) -> Pairs:
    names = [season.name for season in await seasons.seasons(request_of(interaction))]
    if len(names) > 1:
        names.insert(1, history.EVERY_SEASON)
    return [(name, name) for name in names]


@suggesting
async def games(interaction: Interaction) -> Pairs:
    typed = interaction.namespace.night or ""
    found = await nights.nights_fitting(request_of(interaction), typed, MOST)
    # A phone may send what is shown, so no two may look the same.
    uses = Counter(night.label for night in found)
    return [
        (f"{night.label} #{night.id}" if uses[night.label] > 1 else night.label, f"#{night.id}")
        for night in found
    ]


@suggesting
async def adjustments(interaction: Interaction) -> Pairs:
    typed = interaction.namespace.adjustment or ""
    found = await adjusting.fitting(request_of(interaction), typed, MOST)
    return [(f"{text} #{id}", f"#{id}") for text, id in found]


@suggesting
async def points(interaction: Interaction) -> Pairs:
    return [(text, text) for text in (*SYSTEMS, "10 7 5 3 1", "10 * sqrt(players / place)")]
