"""Undo and Redo."""

from bot.messaging.request import Request
from bot.players.rules.house import require_director
from bot.players.store import players
from bot.refusal import Refusal
from bot.reports.tags import tagged
from bot.store.files import Db
from bot.tournament.rules import undo
from bot.tournament.rules.action import Action
from bot.tournament.rules.undo import Snapshot
from bot.tournament.service.actions import taking_action
from bot.tournament.store import history, pot


async def take_back(request: Request, step: int | None = None) -> Action:
    """Take back the latest action. A button names its own `step`, and takes back no other."""
    async with taking_action(request) as (db, action):
        require_director(action.director, "undo")
        if not (snapshot := await history.latest(db, action.night.id)):
            raise Refusal(
                f"There is nothing to undo; I keep the last {history.SNAPSHOTS_KEPT} actions, "
                "and none of a night long past. /tourney fix corrects older ones."
            )
        if step not in (None, snapshot.step):
            raise Refusal(
                f"That button was for step {step}, and the night is now at step "
                f"{action.night.step}, so I changed nothing. To take back the latest action:",
                "/undo",
            )
        await _use(db, action, snapshot)
        if taken := await history.time_of(db, action.night.id, snapshot.step):
            undo.ask_if_long_over(action, snapshot, taken)
        undo.undo(action, snapshot)
    return action


async def redo(request: Request, step: int) -> Action:
    """Make again the action that was undone at that step, if nothing has changed since."""
    async with taking_action(request) as (db, action):
        require_director(action.director, "redo")
        snapshot = await history.latest(db, action.night.id, undone=True)
        if not snapshot or snapshot.step != step:
            raise Refusal("The night has moved on since that undo, so I changed nothing.")
        await _use(db, action, snapshot)
        undo.redo(action, snapshot)
    return action


async def _use(db: Db, action: Action, snapshot: Snapshot) -> None:
    """Take a snapshot out of the history, and load the players that it names."""
    await history.remove(db, action.night.id, snapshot.step)
    await pot.follow_season(db, snapshot.state)
    named = {*snapshot.state.entries, *tagged(snapshot.what)}
    action.night.players |= await players.by_id(db, named)
