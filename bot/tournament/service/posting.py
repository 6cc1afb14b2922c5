"""What a tournament does unasked: its posts' names, its panel, and the clock's new levels."""

from datetime import datetime

from bot.messaging.posting import Present, SubjectKind
from bot.players.rules.names import labels
from bot.players.store import house, players
from bot.store.files import Db
from bot.tournament.rules import timekeeping
from bot.tournament.rules.action import Action
from bot.tournament.rules.aftermath import Before, follow_through
from bot.tournament.rules.night import Night
from bot.tournament.service import saving
from bot.tournament.store import accounts, nights
from bot.tournament.views.panel import panel

_STRANDED = "/tourney continue brings a tournament to another."


async def _present(db: Db, tournament: int, named: set[int], now: datetime) -> Present:
    night = await _night(db, tournament)
    if others := named - night.players.keys():
        night.players |= await players.by_id(db, others)
    return Present(
        names=labels(night.players.values()),
        accounts={p.id: p.account for p in night.players.values() if p.account},
        panel=lambda: panel(Action(night, now)),
        when_stranded=_STRANDED if night.tournament.live else "",
    )


async def _tick(db: Db, tournament: int, now: datetime) -> None:
    """Post the level now in play, with all that follows from it, unless that has been done."""
    action = Action(await _night(db, tournament), now)
    before = Before.of(action.night)
    # An upgrade wakes each live night for this, as only its rules know what has been won.
    await accounts.rewrite(db, action.night, now)
    if timekeeping.tick(action):
        follow_through(action, before)
        await saving.save(db, action, before)
    else:
        await nights.save(db, action.night, before.tournament, now)


async def _night(db: Db, tournament: int) -> Night:
    night = await nights.by_id(db, tournament, await house.load(db))
    if night is None:
        raise LookupError(f"Tournament {tournament} is not in its server's file.")
    return night


TOURNAMENTS = SubjectKind(nights.SUBJECT_KIND, _present, _tick)
