"""The game that a scheduled night opens: the settings that it starts from, and making it."""

from dataclasses import dataclass, replace

from bot.cash.rules import play
from bot.cash.rules.game import Game
from bot.cash.service import saving, sheets, starting
from bot.cash.store import games
from bot.messaging.request import Request
from bot.players.store import players
from bot.refusal import Refusal
from bot.schedule.rules.night import ScheduledNight
from bot.store.files import Db
from bot.store.subjects import Subject
from bot.tournament.rules.action import Action
from bot.tournament.rules.settings import Rules, carried_over
from bot.tournament.service import finals, tournaments, usual
from bot.tournament.store import nights as played
from bot.words import count


@dataclass
class CashOpening:
    """A cash game that has been started, the posts to send, and what to tell its director."""

    game: Game
    to_send: list[Subject]
    asides: list[str]


async def start_from(db: Db, request: Request, like: int | None = None) -> tuple[int | None, Rules]:
    """Return the tournament `like`, or else the channel's usual one, and its settings.

    A night keeps both, so that one played in between cannot bring blinds meant for other chips.
    """
    last, _ = await usual.night_to_follow(db, request, like)
    if not last:
        return None, Rules(name="")
    return last.id, Rules(name="", **carried_over(last.tournament.rules))


async def make(db: Db, request: Request, night: ScheduledNight) -> Action | CashOpening:
    """Make the game, with the settings on the night's post and those who have a seat."""
    there = replace(request, channel=night.channel, target=None)
    return await (_cash_game if night.cash else _tournament)(db, there, night)


async def _cash_game(db: Db, request: Request, night: ScheduledNight) -> CashOpening:
    buy_in = night.rules.buy_in
    game, _ = await starting.start_in(db, request, night.name, buy_in)
    said = []
    if night.seated:
        await players.member(db, request.account, request.nickname)
        sheet = await sheets.sheet_for(db, game, request)
        play.buy_in(sheet, [(player, buy_in) for player in night.seated])
        said.append(f"{count(len(night.seated), 'player')} bought in for {sheet.money(buy_in)}.")
    return CashOpening(game, await saving.save(db, game), said)


async def _tournament(db: Db, request: Request, night: ScheduledNight) -> Action:
    if final := await finals.live_in(db, night.channel):
        raise Refusal(
            f"{final} is live in this channel as the season's final. If {night.name} announced "
            "it, there is nothing more to open. If not, open it once the final is over.",
            "/tourney status",
        )
    action = await tournaments.create_in(
        db,
        request,
        {**dict(night.rules), "name": night.name},
        like=night.like,
        entrants=night.seated,
        scheduled=True,
    )
    night.like = action.night.id  # the next of a series has the tables and blinds of this one
    return action


def subject_of(made: Action | CashOpening) -> Subject:
    if isinstance(made, CashOpening):
        return games.subject(made.game.id)
    return played.subject(made.night.id)
