"""Entering players by name, by mention or from a sheet."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from bot.messaging.request import Request
from bot.parsing.text import MENTION, clean_name, name_key
from bot.players.rules.names import Player
from bot.players.store import players
from bot.refusal import Refusal
from bot.store.files import Db
from bot.tournament.readers.roster import Roster
from bot.tournament.rules import entries
from bot.tournament.rules.action import Action
from bot.tournament.rules.corrections import Fix, fix
from bot.tournament.rules.roster import RosterEntry, take_roster
from bot.tournament.service.actions import taking_action
from bot.words import listed, quoted

Nicknames = Mapping[int, str]


class Register:
    """A lookup that turns a name into the player known by it, or into a new guest."""

    def __init__(self, db: Db, known: Mapping[int, Player], nicknames: Nicknames) -> None:
        self._db, self._nicknames = db, nicknames
        self.named: dict[str, list[Player]] = defaultdict(list)
        for player in known.values():
            self.named[name_key(player.name)].append(player)
            self.named[name_key(player.numbered)].append(player)

    async def player(self, typed: str) -> Player:
        """Find the player for a name or a mention, adding a guest if the name is new."""
        if mention := MENTION.fullmatch(typed):
            account = int(mention[1])
            if account not in self._nicknames:
                raise Refusal(f"{quoted(typed)} is not a member of this server.")
            return await players.member(self._db, account, self._nicknames[account])
        if typed.startswith("<@&"):
            raise Refusal("A role cannot be entered. Mention each member, or have them tap Join.")
        found = self.named[name_key(typed)]
        if not found:
            found.append(await players.add(self._db, clean_name(typed)))
        # Members can be mentioned, so a bare name means the guest.
        found = [player for player in found if player.account is None] or found
        if len(found) > 1:
            choices = listed((player.numbered for player in found[:5]), "or")
            raise Refusal(f"{quoted(typed)} could be {choices}. Say which, or use a mention.")
        return found[0]


async def add(request: Request, names: Sequence[str], nicknames: Nicknames) -> Action:
    """Enter players by name or mention."""
    entries.require_field_size(len(names))
    async with taking_action(request) as (db, action):
        register = Register(db, await players.everyone(db), nicknames)
        entries.add(action, [await register.player(name) for name in names])
    return action


async def join(request: Request) -> Action:
    """Enter the requesting member, and tell them if a guest has their name."""
    async with taking_action(request) as (db, action):
        entries.join(action)
        name = name_key(request.nickname)
        if any(
            not p.account and name_key(p.name) == name
            for p in (await players.everyone(db)).values()
        ):
            action.asides.append(
                "A guest has your name. If that was you, ask a director for /player link."
            )
    return action


async def add_missed(request: Request, name: str, facts: Fix, nicknames: Nicknames) -> Action:
    """Enter, as a correction, someone who played and was never entered."""
    async with taking_action(request) as (db, action):
        fix(action, await Register(db, await players.everyone(db), nicknames).player(name), facts)
    return action


async def add_roster(request: Request, roster: Roster, nicknames: Nicknames) -> Action:
    """Match a roster's names to players, and enter them."""
    entries.require_field_size(len(roster.rows))
    async with taking_action(request) as (db, action):
        known = await players.everyone(db)
        register = Register(db, known, nicknames)
        # Those already entered go by their names in this tournament, whoever else has them.
        names = action.night.names()
        register.named |= {name_key(names[p]): [known[p]] for p in action.tournament.entries}
        listings, unusable = [], list(roster.unusable)
        for row in roster.rows:
            try:
                player = await register.player(row.name)
                listings.append(
                    RosterEntry(row.number, player, row.table, row.seat, row.out, row.place)
                )
            except Refusal as why:
                unusable.append((row.number, str(why)))
        take_roster(action, listings, unusable)
    return action
