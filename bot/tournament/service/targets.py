"""Giving a night the target that its season names."""

from collections.abc import Collection

from bot.league.rules.targets import next_targets
from bot.league.service import seasons
from bot.league.store import league
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.tournament.rules import targets
from bot.tournament.rules.action import Action


async def at_the_start(db: Db, action: Action) -> None:
    """Name the target in the opening post. One whom a director has named stays."""
    if not action.night.target_worth:
        return
    if targets.targets(action.tournament):
        action.say(targets.announcement(action), "target")
    else:
        targets.mark(action, *await _due(db, action))


async def among_latecomers(db: Db, action: Action, new: Collection[int]) -> None:
    """Mark a target who missed the start, unless another was named."""
    t = action.tournament
    if new and action.night.target_worth and t.status == "running" and not targets.targets(t):
        due, why = await _due(db, action)
        if any(player in new for player in due):
            targets.mark(action, due, why)


async def _due(db: Db, action: Action) -> tuple[list[int], str]:
    latest, *earlier = await seasons.wholes(db, (await league.seasons(db))[:2])
    due, why = await off_loop(lambda: next_targets(latest, earlier[0] if earlier else None))
    action.night.players = {p: latest.players[p] for p in due} | action.night.players
    return due, why
