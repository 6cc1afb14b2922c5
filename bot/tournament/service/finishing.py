"""Ending a night on its deal."""

from bot.league.store import league
from bot.messaging.request import Request
from bot.reports.report import Report
from bot.tournament.rules import deals
from bot.tournament.rules.action import Action
from bot.tournament.service import actions
from bot.tournament.views.deals import finish_question, places_needed


class PlacesNeeded(Exception):
    """The night cannot end until a director has answered this question."""

    def __init__(self, question: Report) -> None:
        self.question = question


async def finish_on_deal(request: Request) -> Action:
    """End the night by the deal's stacks, or else level if nothing depends on the places."""
    async with actions.taking_action(request) as (db, action):
        deals.require_finishable(action)
        t = action.tournament
        players = [entry.player for entry in t.left]
        counted: dict[int, float] = {}
        if deals.can_finish_by_chips(t):
            counted = {entry.player: entry.deal_chips or 0 for entry in t.left}
            deals.finish_by_chips(action)
        elif decided := deals.rides_on_places(t, await league.current_season(db) is not None):
            raise PlacesNeeded(places_needed(action.night, decided))
        else:
            deals.finish_level(action)
        action.ask_first = finish_question(action.night, players, counted)
    return action
