"""Giving and taking away points outside any night."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.league.readers.point_words import could_be_title
from bot.league.rules.season import Adjustment, League
from bot.league.service import seasons
from bot.league.service.names import Nicknames, find_or_add
from bot.league.store import adjustments, league
from bot.league.views.adjustments import described
from bot.messaging.request import Request
from bot.parsing.text import name_key
from bot.players.rules.names import Player
from bot.players.service.setup import directing
from bot.players.store import players
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.words import quoted


@dataclass(frozen=True)
class Adjusted:
    """Adjustments that were just made, and the season with them in it."""

    batch: int
    made: Sequence[Adjustment]
    league: League
    new_guests: Sequence[str]


async def adjust(
    request: Request, points: Sequence[tuple[str, float]], nicknames: Nicknames, reason: str
) -> Adjusted:
    """Add each name's points to the current season, asking first about anything doubtful."""
    async with request.store.write(request.server) as db:
        today = (await directing(db, request, "adjust points")).local(request.now).date()
        season = await seasons.current(db)
        found = await find_or_add(db, [name for name, _ in points], nicknames)
        made = [
            Adjustment(player.id, amount, today, reason)
            for player, (_, amount) in zip(found.players, points, strict=True)
        ]
        earlier = await adjustments.of_season(db, season.id)
        todays = await off_loop(lambda: {(a.player, a.points) for a in earlier if a.date == today})
        repeats = [
            f"{player.name} already got those points today. Give them again?"
            for player, adjustment in zip(found.players, made, strict=True)
            if (player.id, adjustment.points) in todays
        ]
        alike = await off_loop(lambda: _like_known_players(found.new_guests, found.known.values()))
        about = season.id, made, earlier
        if alike:
            lead = "Add these as new players? If not, give only the name and the points."
            question = Report(lead=lead, blocks=alike + repeats[:1])
            request.require_agreement(question, "Yes, add", about=about)
        elif repeats:
            request.require_agreement(Report(lead=repeats[0]), "Yes, again", about=about)
        batch = await league.add_import(db, [])
        await adjustments.add(db, season.id, batch, made)
        return Adjusted(batch, made, await seasons.whole(db, season), found.new_guests)


def _like_known_players(guests: Sequence[str], known: Iterable[Player]) -> list[str]:
    """Name each new guest who may be a player with other words, as in `dock Al`, or a title."""
    names = {player.key: player.name for player in known}
    lines = []
    for guest in guests:
        words = re.findall(r"[^\s,()]+", re.sub(r"['’]s\b", "", name_key(guest)))
        ends = range(len(words), 0, -1)
        runs = (" ".join(words[start:end]) for end in ends for start in range(end))
        if key := next((run for run in runs if run in names), None):
            lines.append(f"{quoted(guest)} is new, but {names[key]} already plays here.")
        elif could_be_title(guest):
            lines.append(f"{quoted(guest)} is new, and could be a date or a title.")
    return lines


async def fitting(request: Request, typed: str, most: int) -> list[tuple[str, int]]:
    """Return the descriptions and ids of the latest adjustments that have what is typed."""
    async with request.store.read(request.server) as db:
        found = await _fitting(db, typed, whole_words=False)
    return [(text, adjustment.id) for text, adjustment in found[:most]]


async def take_back(request: Request, typed: str) -> str:
    """Delete the one adjustment that fits, and return its description."""
    async with request.store.write(request.server) as db:
        await directing(db, request, "take back points")
        found = await _fitting(db, typed, whole_words=True)
        if len(found) != 1:
            problem = f"{len(found):,} adjustments fit" if found else "No adjustment fits"
            raise Refusal(f"{problem} {quoted(typed)}. Pick one from the list.")
        [(text, adjustment)] = found
        await adjustments.remove(db, adjustment.id)
        await players.drop_unused(db, [adjustment.player], request.records)
    return text


async def _fitting(db: Db, typed: str, *, whole_words: bool) -> list[tuple[str, Adjustment]]:
    every, known = await adjustments.of_every_season(db), await players.everyone(db)
    key = name_key(typed)
    ending = r"[:,]?(?!\S)" if whole_words else ""
    words = re.compile(rf"(?<!\S){re.escape(key)}{ending}")

    def search() -> list[tuple[str, Adjustment]]:
        texts = [(described(a, known[a.player].name), a) for a in reversed(every)]
        # A phone may send what the list showed, which ends in the id.
        picked = [(text, a) for text, a in texts if f" {key}".endswith(f" #{a.id}")]
        return picked or [(text, a) for text, a in texts if words.search(text.casefold())]

    return await off_loop(search)
