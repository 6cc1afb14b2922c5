"""Finding the players whom a director typed, and adding those who are new."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.parsing.text import MENTION, clean_name, name_key
from bot.players.rules.names import Player, base_name, labels, matching
from bot.players.store import namesakes, players
from bot.refusal import Refusal
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.words import listed, quoted

Nicknames = Mapping[int, str]  # of mentioned members, by account


@dataclass(frozen=True)
class Found:
    """A player for each typed name, and the names of the guests who had to be added."""

    players: list[Player]
    new_guests: list[str]
    known: Mapping[int, Player]  # the server's players before any were added


async def find_or_add(db: Db, names: Sequence[str], nicknames: Nicknames) -> Found:
    """Find each name's or mention's player, refusing anyone who is given twice."""
    known, codes = await players.everyone(db), await players.codes(db)
    recognised = await off_loop(lambda: _recognise(names, known, codes))
    found: dict[int, Player] = {}
    guests: dict[str, Player] = {}
    for name, player in zip(names, recognised, strict=True):
        if mention := MENTION.fullmatch(name):
            player = await _member(db, int(mention[1]), nicknames)
        elif "<@" in name:
            raise Refusal(f"{quoted(name)} is not one member. Mention each, with commas between.")
        elif not player:
            player = guests.get(name_key(name)) or await players.add(db, clean_name(name))
            guests[name_key(name)] = player
        if player.id in found:
            raise Refusal(f"{player.name} is there twice. Give each player once.")
        found[player.id] = player
    await namesakes.ask_about(db, [*known.values(), *found.values()] if guests else found.values())
    return Found(list(found.values()), [guest.name for guest in guests.values()], known)


async def _member(db: Db, account: int, nicknames: Nicknames) -> Player:
    if account in nicknames:
        return await players.member(db, account, nicknames[account])
    if departed := await players.by_account(db, account):
        return departed
    raise Refusal("Someone mentioned is not a member of this server. Type their name instead.")


def _recognise(
    names: Sequence[str], known: Mapping[int, Player], codes: Mapping[str, int]
) -> list[Player | None]:
    named = defaultdict(list)
    for player in known.values():
        named[player.key].append(player)
    found: list[Player | None] = []
    for name in names:
        # A phone may send @Al as plain text.
        key = name_key(name) if name_key(name) in named else name_key(name).removeprefix("@")
        fitting = matching(key, [*named.get(key, []), *named.get(base_name(key), [])])
        # Members can be mentioned, so a bare name means the guest.
        meant = [player for player in fitting if not player.account] or fitting
        if len(meant) > 1:
            choices = listed(list(labels(fitting).values())[:5], "or")
            raise Refusal(f"{quoted(name)} could be {choices}. Say which one.")
        found.append(meant[0] if meant else known.get(codes.get(players.former_name(key), 0)))
    return found
