"""Entering players by name, by mention or from a sheet."""

from collections import defaultdict
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager

from bot.messaging.request import Request
from bot.parsing.text import MENTION, clean_name, name_key
from bot.players.rules.house import require_director
from bot.players.rules.names import Player, base_name, labels, matching
from bot.players.service import people
from bot.players.store import namesakes, players
from bot.refusal import Refusal
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.tournament.readers.roster import Roster
from bot.tournament.rules import entries
from bot.tournament.rules.action import Action
from bot.tournament.rules.corrections import Fix, fix
from bot.tournament.rules.finals import give_stacks
from bot.tournament.rules.roster import RosterEntry, take_roster
from bot.tournament.service.actions import acting_in, look_in, taking_action
from bot.tournament.service.finals import table_of
from bot.tournament.store import history
from bot.words import listed, quoted

Nicknames = Mapping[int, str]


class Register:
    """A lookup that turns a name into the player known by it, or into a new guest."""

    def __init__(self, db: Db, known: Mapping[int, Player], nicknames: Nicknames) -> None:
        self._db, self._nicknames = db, nicknames
        self.named: dict[str, list[Player]] = defaultdict(list)
        for player in known.values():
            self.named[player.key].append(player)

    @classmethod
    async def of_everyone(cls, db: Db, nicknames: Nicknames) -> "Register":
        """Make the register of all the server's players."""
        known = await players.everyone(db)
        return await off_loop(lambda: cls(db, known, nicknames))

    async def player(self, typed: str) -> Player:
        """Find the player for a name or a mention, adding a guest if the name is new."""
        if mention := MENTION.fullmatch(typed):
            account = int(mention[1])
            if account not in self._nicknames:
                raise Refusal(f"{quoted(typed)} is not a member of this server.")
            return await players.member(self._db, account, self._nicknames[account])
        if typed.startswith("<@&"):
            raise Refusal("A role cannot be entered. Mention each member, or have them tap Join.")
        key = name_key(typed)
        found = matching(typed, self.named[key] + self.named[base_name(typed)])
        if not found:
            found = self.named[key] = [await players.add(self._db, clean_name(typed))]
        # Members can be mentioned, so a bare name means the guest.
        found = [player for player in found if player.account is None] or found
        if len(found) > 1:
            choices = listed(list(labels(found).values())[:5], "or")
            raise Refusal(f"{quoted(typed)} could be {choices}. Say which, or use a mention.")
        return found[0]


async def add(request: Request, names: Sequence[str], nicknames: Nicknames) -> Action:
    """Enter players by name or mention."""
    entries.require_field_size(len(names))
    async with _entering(request) as (db, action):
        register = await Register.of_everyone(db, nicknames)
        entries.add(action, [await register.player(name) for name in names])
    return action


async def join(request: Request) -> Action:
    """Enter the requesting member."""
    async with _entering(request) as (_, action):
        entries.join(action)
    return action


async def add_missed(request: Request, name: str, facts: Fix, nicknames: Nicknames) -> Action:
    """Enter, as a correction, someone who played and was never entered."""
    async with _entering(request) as (db, action):
        register = await Register.of_everyone(db, nicknames)
        fix(action, await register.player(name), facts)
    return action


async def add_roster(request: Request, roster: Roster, nicknames: Nicknames) -> Action:
    """Match a roster's names to players, and enter them."""
    entries.require_field_size(len(roster.rows))
    async with _entering(request) as (db, action):
        register = await Register.of_everyone(db, nicknames)
        # Those already entered go by their names in this tournament, whoever else has them.
        entered = [action.night.players[player] for player in action.tournament.entries]
        labels_tonight = labels(entered)
        register.named |= {p.key: [p] for p in entered if labels_tonight[p.id] == p.name}
        listings, unusable = [], list(roster.unusable)
        for row in roster.rows:
            try:
                player = await register.player(row.name)
                listings.append(
                    RosterEntry(
                        row.number, player, row.table, row.seat, row.out, row.place, row.chips
                    )
                )
            except Refusal as why:
                unusable.append((row.number, str(why)))
        take_roster(action, listings, unusable)
    return action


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
async def _entering(request: Request) -> AsyncIterator[tuple[Db, Action]]:
    """Take an action that enters players, and ask about each member who has a guest's name."""
    async with taking_action(request) as (db, action):
        before = set(action.tournament.entries)
        yield db, action
        night = action.night
        entered = [night.players[player] for player in night.tournament.entries]
        new = night.tournament.entries.keys() - before
        if night.tournament.final and new:
            give_stacks(night.tournament, await table_of(db, night.tournament.final), new)
        action.namesakes = [
            pair
            for pair in await namesakes.ask_about(db, entered)
            if pair.member.id in new or pair.guest.id in new
        ]
        night.namesakes = await namesakes.open_questions(db)
