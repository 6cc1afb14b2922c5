"""Actions and questions that need more of the store than one tournament's state."""

from collections.abc import Sequence
from dataclasses import replace

from bot.league.store import league
from bot.messaging.request import Caller
from bot.parsing.text import name_key
from bot.players.rules.house import require_director
from bot.players.service.setup import directing
from bot.players.store import players
from bot.refusal import Refusal
from bot.reports.tags import tagged
from bot.store import outbox
from bot.tournament.rules import stages
from bot.tournament.rules.night import LogLine
from bot.tournament.rules.tournament import Rules, Tournament
from bot.tournament.rules.turn import Turn
from bot.tournament.rules.undo import go_back
from bot.tournament.service.turns import begin, look_in, taking_turn, write_log
from bot.tournament.store import history, nights
from bot.tournament.store.nights import Listing
from bot.words import quoted


async def create(caller: Caller, changes: stages.Changes) -> Turn:
    """Its public post is the panel."""
    async with caller.store.write(caller.server) as db:
        settings = await directing(db, caller, "create a tournament")
        last = await nights.in_channel(db, caller.channel, settings)
        if last and last.tournament.live:
            raise Refusal(
                f"{last.tournament.rules.name} is still live in this channel. "
                "Finish or cancel it, or use another channel.",
                "/tourney cancel",
            )
        rules = Rules(name=changes["name"])
        turn = await begin(db, caller, await nights.add(db, caller.channel, rules, settings))
        if last:
            stages.follow_on(turn.night, last)
            turn.asides.append(f"It starts from the settings of {last.tournament.rules.name}.")
        stages.create(turn, changes)
        await nights.save(db, turn.night, Tournament(rules=rules))
        await write_log(db, turn)
        await outbox.queue(db, turn.night.id, "panel")
    return turn


async def undo(caller: Caller, step: int | None = None) -> Turn:
    """A button carries the step that it takes back."""
    async with taking_turn(caller, undoable=False) as (db, turn):
        require_director(turn.director, "undo")
        if step not in (None, turn.night.step):
            raise Refusal(
                f"That button was for step {step}, and the night is now at step "
                f"{turn.night.step}. To take back the latest action:",
                "/undo",
            )
        if not (snapshot := await history.pop(db, turn.night.id)):
            raise Refusal(
                f"There is nothing to undo; I keep the last {history.SNAPSHOTS_KEPT} actions. "
                "/tourney fix corrects older ones."
            )
        earlier, what = snapshot
        turn.night.players |= await players.by_id(db, {*earlier.entries, *tagged(what)})
        go_back(turn, earlier, what)
    return turn


async def bring_here(caller: Caller) -> Turn:
    """Go on with `caller.tournament` in the caller's channel."""
    async with taking_turn(caller) as (db, turn):
        turn.require("move a tournament to another channel", "signup", "running")
        here = await nights.in_channel(db, caller.channel, turn.night.house)
        if here and here.tournament.live:
            raise Refusal(f"{here.tournament.rules.name} is already live in this channel.")
        turn.night.channel, turn.night.panel = caller.channel, None
        turn.say(f"{turn.tournament.rules.name} goes on in this channel.", "room")
    return turn


async def move_panel(caller: Caller) -> tuple[Turn, int | None]:
    """Have the panel posted afresh. Returns the old one's message too."""
    async with taking_turn(caller) as (_, turn):
        require_director(turn.director, "move the panel")
        old, turn.night.panel = turn.night.panel, None
    return turn, old


async def read_log(caller: Caller) -> tuple[Turn, list[LogLine]]:
    async with caller.store.read(caller.server) as db:
        turn = await look_in(db, caller)
        lines = await history.read_log(db, turn.night.id)
        named = {player for line in lines for player in (line.actor or 0, *tagged(line.text))}
        turn.night.players |= await players.by_id(db, named)
    return turn, lines


async def look_for_bust(caller: Caller) -> tuple[Turn, bool]:
    """Also whether it matters who won the hand."""
    async with caller.store.read(caller.server) as db:
        turn, season = await look_in(db, caller), await league.current_season(db)
    rules = turn.tournament.rules
    return turn, bool(rules.bounty or (rules.counts and season and season.counts_knockouts))


async def listings(caller: Caller) -> Sequence[Listing]:
    async with caller.store.read(caller.server) as db:
        return await nights.listings(db)


async def choose(caller: Caller, typed: str | None) -> Caller:
    """Aim at the tournament that was named: by `#id`, or else the latest of that name."""
    if typed is None:
        return caller
    key = name_key(typed)
    for listing in await listings(caller):
        if key in (f"#{listing.id}", name_key(listing.name), name_key(listing.label)):
            return replace(caller, tournament=listing.id)
    raise Refusal(f"There is no tournament called {quoted(typed)}. Pick one from the list.")


async def choose_stranded(caller: Caller) -> Caller:
    """Aim at the one tournament that is live in another channel."""
    live = [x for x in await listings(caller) if x.live and x.channel != caller.channel]
    if len(live) != 1:
        found = f"{len(live)} tournaments are" if live else "No tournament is"
        example = f"/tourney continue tournament: {live[0].name}" if live else ""
        raise Refusal(f"{found} live in another channel.", example)
    return replace(caller, tournament=live[0].id)
