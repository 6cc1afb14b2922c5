"""Undo and Redo."""

from bot.messaging.request import Request
from bot.players.rules.house import require_director
from bot.players.store import players
from bot.refusal import Refusal
from bot.reports.stored import encode
from bot.reports.tags import tagged
from bot.store.files import Db
from bot.tournament.rules import undo
from bot.tournament.rules.action import Action
from bot.tournament.rules.undo import Snapshot
from bot.tournament.service import finals, season_pot
from bot.tournament.service.actions import taking_action
from bot.tournament.store import history


async def take_back(request: Request, step: int | None = None, *, again: bool = False) -> Action:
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
        if again:
            undo.ask_if_repeated(action, snapshot)
        elif step is None:
            await _ask_if_reaching_past(db, action, snapshot)
        if taken := await history.time_of(db, action.night.id, snapshot.step):
            undo.ask_if_long_over(action, snapshot, taken, typed=step is None)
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
        starts = (action.tournament.status, snapshot.state.status) == ("signup", "running")
        undo.redo(action, snapshot)
        if starts:
            await finals.ask_if_stale(db, action)
    return action


async def _ask_if_reaching_past(db: Db, action: Action, snapshot: Snapshot) -> None:
    night = action.night
    undone = await history.latest(db, night.id, undone=True)
    undo.ask_if_reaching_past(action, snapshot, undone, await history.read_log(db, night.id))
    if action.ask_first:
        night.players |= await players.by_id(db, tagged(encode(action.ask_first.effect)))


async def _use(db: Db, action: Action, snapshot: Snapshot) -> None:
    """Take a snapshot out of the history, and load the players that it names."""
    await history.remove(db, action.night.id, snapshot.step)
    await season_pot.bring_up_to_date(db, snapshot.state, action.tournament)
    named = {*snapshot.state.entries, *tagged(snapshot.what)}
    action.night.players |= await players.by_id(db, named)
