"""The post of a night that was played elsewhere, which is edited when the night changes."""

from dataclasses import replace
from datetime import datetime

from bot.league.service import nights, publishing
from bot.league.store import recorded
from bot.league.views.nights import game_report
from bot.messaging.posting import Present, SubjectKind
from bot.reports.report import Report
from bot.store.files import Db

MOST_PLACES = 30


async def _present(db: Db, first: int, _named: set[int], _now: datetime) -> Present:
    if not (game := await publishing.night_of(db, first)):
        return Present({}, {}, lambda: Report(lead="These results were taken back."))
    night, settle = await nights.league_of(db, game), await publishing.controls(db, game)
    return Present({}, {}, lambda: replace(game_report(night, MOST_PLACES), controls=settle))


async def _never_due(_db: Db, _id: int, _now: datetime) -> None:
    """Do nothing, as results have no deadline."""


RESULTS = SubjectKind(recorded.KIND, _present, _never_due)
