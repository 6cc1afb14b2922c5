"""Entering players by name, by mention or from a sheet."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from bot.messaging.request import Request
from bot.parsing.text import MENTION, clean_name
from bot.players.rules.house import require_director
from bot.players.rules.names import base_name
from bot.players.service import people
from bot.players.store import namesakes
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.review.door import at_the_door
from bot.review.draft import Draft
from bot.review.names import Nicknames, find_or_add
from bot.store.files import Db
from bot.tournament.readers.roster import Roster
from bot.tournament.rules import entries
from bot.tournament.rules.action import Action
from bot.tournament.rules.corrections import Fix, fix
from bot.tournament.rules.roster import RosterEntry, take_roster
from bot.tournament.service import finals, targets
from bot.tournament.service.actions import acting_in, look_in
from bot.tournament.store import history
from bot.tournament.views import entering, posts
from bot.words import quoted


@dataclass
class _Door:
    """An action that enters players. With a `review`, it stands only once that is saved."""

    db: Db
    action: Action
    review: Report | None = None


async def add(
    request: Request,
    draft: Draft,
    names: Sequence[str],
    nicknames: Nicknames,
    left_out: Sequence[str] = (),
) -> Action:
    """Enter players by name or mention. `left_out` says what else the list held."""
    entries.require_field_size(len(names))
    async with _entering(request, draft) as door:
        action, entered = door.action, set(door.action.tournament.entries)
        action.require("add players", "signup", "running")
        action.require_open()
        found, reviewed = await at_the_door(door.db, request, draft, names, nicknames, entered)
        entries.add(action, found.players)
        action.asides += left_out
        if reviewed:
            coming = [player for player in found.players if player.id not in entered]
            door.review = entering.entrants(coming, found.new)
    return action


async def join(request: Request) -> Action:
    """Enter the requesting member."""
    async with _entering(request, Draft({})) as door:
        entries.join(door.action)
    return door.action


async def add_missed(
    request: Request, draft: Draft, name: str, facts: Fix, nicknames: Nicknames
) -> Action:
    """Enter, as a correction, someone who played and was never entered."""
    async with _entering(request, draft) as door:
        entered = door.action.tournament.entries
        found, reviewed = await at_the_door(door.db, request, draft, [name], nicknames, entered)
        fix(door.action, found.players[0], facts)
        if reviewed:
            door.review = entering.entrants(found.players, found.new)
    return door.action


async def add_roster(
    request: Request,
    draft: Draft,
    roster: Roster,
    nicknames: Nicknames,
    left_out: Sequence[str] = (),
) -> Action:
    """Match a roster's names to players, and enter them."""
    rows, unusable = [], list(roster.unusable)
    for row in roster.rows:
        try:
            _check_name(row.name, nicknames)
            rows.append(row)
        except Refusal as why:
            unusable.append((row.number, str(why)))
    entries.require_field_size(len(rows))
    async with _entering(request, draft) as door:
        names, entered = [row.name for row in rows], door.action.tournament.entries
        found = await find_or_add(door.db, request, draft, names, nicknames, entered)
        listings = [
            RosterEntry(row.number, player, row.table, row.seat, row.out, row.place, row.chips)
            for row, player in zip(rows, found.players, strict=True)
        ]
        take_roster(door.action, listings, unusable)
        door.action.asides += left_out
        door.review = entering.roster([x for x in listings if x.player.id in entered], found.new)
    return door.action


def _check_name(name: str, nicknames: Nicknames) -> None:
    """Refuse a cell that can be nobody, so that the rest of its sheet is still used."""
    if not name.startswith("<@"):
        clean_name(base_name(name))
    elif not (mention := MENTION.fullmatch(name)) or int(mention[1]) not in nicknames:
        raise Refusal(f"{quoted(name)} is not a member of this server.")


async def same_person(
    request: Request, member: int, guest: int
) -> tuple[Action | None, people.PlayerChange]:
    """Link a guest to a member. If both are entered, an action first takes the spare entry out."""
    async with request.store.write(request.server) as db:
        found = await look_in(db, request)
        require_director(found.director, "say who is who")
        asked = {(p.member.id, p.guest.id): p for p in found.night.namesakes}
        if not (pair := asked.get((member, guest))):
            raise Refusal("That question has been settled.")
        action = None
        if found.tournament.live and {member, guest} <= found.tournament.entries.keys():
            async with acting_in(db, request) as action:
                spare = entries.drop_double(action, member, guest)
                kept = guest if spare == member else member
                await history.drop_double(db, action.night.id, spare, kept)
        return action, await people.join_records(db, request, pair.member, pair.guest)


@asynccontextmanager
async def _entering(request: Request, draft: Draft) -> AsyncIterator[_Door]:
    """Take an action that enters players, and hold it back for its review, if it has one."""
    async with request.store.write(request.server) as db:
        async with acting_in(db, request) as action:
            before, door = set(action.tournament.entries), _Door(db, action)
            yield door
            await _welcome(db, action, action.tournament.entries.keys() - before)
            ask_first = action.ask_first
            if door.review:
                action.ask_first = None  # Save is its Yes
        if door.review:
            review = entering.with_remarks(door.review, action.asides)
            if ask_first:
                changes = posts.question(replace(action, ask_first=ask_first)).blocks
                review = replace(review, blocks=[*review.blocks, *changes])
            await draft.require_saved(db, review, about=action.night.id)
            action.asides.clear()


async def _welcome(db: Db, action: Action, new: set[int]) -> None:
    """Give a final's newcomers their stacks, and ask about each who may be here twice."""
    night = action.night
    entered = [night.players[player] for player in night.tournament.entries]
    await finals.stack_latecomers(db, night.tournament, new)
    await targets.among_latecomers(db, action, new)
    action.namesakes = [
        pair
        for pair in await namesakes.ask_about(db, entered)
        if pair.member.id in new or pair.guest.id in new
    ]
    night.namesakes = await namesakes.open_questions(db)
