"""The game that a scheduled night opens: the settings that it starts from, and making it."""

from dataclasses import replace

from bot.messaging.request import Request
from bot.players.store import house
from bot.refusal import Refusal
from bot.schedule.rules.night import ScheduledNight
from bot.store.files import Db
from bot.tournament.rules import carrying_over
from bot.tournament.rules.action import Action
from bot.tournament.rules.settings import Rules, carried_over
from bot.tournament.service import finals, tournaments
from bot.tournament.store import nights as played


async def usual_rules(db: Db, request: Request, like: int | None = None) -> Rules:
    """Return the settings of the tournament `like`, or else the channel's usual ones."""
    settings = await house.load(db)
    if like:
        last = await played.by_id(db, like, settings)
    else:
        latest = await played.latest_ordinary(db, request.channel, settings)
        called_off = await played.called_off(db, request.channel, settings)
        last, _ = carrying_over.usual_night(latest, called_off, request.now)
    return Rules(name="", **(carried_over(last.tournament.rules) if last else {}))


async def make(db: Db, request: Request, night: ScheduledNight) -> Action:
    """Make the tournament, with the settings on the night's post and those who have a seat."""
    if final := await finals.live_in(db, night.channel):
        raise Refusal(
            f"{final} is live in this channel as the season's final. If {night.name} announced "
            "it, there is nothing more to open. If not, open it once the final is over.",
            "/tourney status",
        )
    return await tournaments.create_in(
        db,
        replace(request, channel=night.channel, target=None),
        {**dict(night.rules), "name": night.name},
        like=night.like,
        entrants=night.seated,
        scheduled=True,
    )
