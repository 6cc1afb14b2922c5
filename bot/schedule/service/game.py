"""The game that a scheduled night opens: the settings that it starts from, and making it."""

from dataclasses import replace

from bot.messaging.request import Request
from bot.refusal import Refusal
from bot.schedule.rules.night import ScheduledNight
from bot.store.files import Db
from bot.tournament.rules.action import Action
from bot.tournament.rules.settings import Rules, carried_over
from bot.tournament.service import finals, tournaments, usual


async def start_from(db: Db, request: Request, like: int | None = None) -> tuple[int | None, Rules]:
    """Return the tournament `like`, or else the channel's usual one, and its settings.

    A night keeps both, so that one played in between cannot bring blinds meant for other chips.
    """
    last, _ = await usual.night_to_follow(db, request, like)
    if not last:
        return None, Rules(name="")
    return last.id, Rules(name="", **carried_over(last.tournament.rules))


async def make(db: Db, request: Request, night: ScheduledNight) -> Action:
    """Make the tournament, with the settings on the night's post and those who have a seat."""
    if final := await finals.live_in(db, night.channel):
        raise Refusal(
            f"{final} is live in this channel as the season's final. If {night.name} announced "
            "it, there is nothing more to open. If not, open it once the final is over.",
            "/tourney status",
        )
    action = await tournaments.create_in(
        db,
        replace(request, channel=night.channel, target=None),
        {**dict(night.rules), "name": night.name},
        like=night.like,
        entrants=night.seated,
        scheduled=True,
    )
    night.like = action.night.id  # the next of a series has the tables and blinds of this one
    return action
