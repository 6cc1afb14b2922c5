"""Who is meant by each name in a list: a known player, a question, or a new guest."""

from collections import defaultdict
from collections.abc import Collection, Container, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.messaging.request import Request
from bot.parsing.questions import Answers, Question
from bot.parsing.text import MENTION, clean_name, name_key
from bot.players.rules.names import Player, base_name, beginning_with, find_player, labels, matching
from bot.players.rules.near import NearNames
from bot.players.store import players
from bot.refusal import Refusal
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.words import quoted

Nicknames = Mapping[int, str]  # of mentioned members, by account

MOST_OFFERED = 4
NEW = "new"


@dataclass(frozen=True)
class Found:
    """A player for each name, and the ids of the guests who had to be added."""

    players: list[Player]
    new: set[int]


class Register:
    """A server's players by name. `at_hand` are those who are meant before any namesake."""

    def __init__(
        self, known: Mapping[int, Player], codes: Mapping[str, int], at_hand: Collection[int] = ()
    ) -> None:
        self._known, self._codes, self._at_hand = known, codes, set(at_hand)
        self._named: dict[str, list[Player]] = defaultdict(list)
        for player in known.values():
            self._named[player.key].append(player)

    @cached_property
    def _near(self) -> NearNames:
        return NearNames(self._known.values())

    def called(self, name: str) -> list[Player]:
        """Return whom a name or a label fits, or else who went by it before a rename or merge."""
        keys = dict.fromkeys([name_key(name), base_name(name), name_key(name).removeprefix("@")])
        found = matching(name, [player for key in keys for player in self._named.get(key, ())])
        if not found and (former := self._codes.get(players.former_name(name), 0)) in self._known:
            return [self._known[former]]
        at_hand = [player for player in found if player.id in self._at_hand]
        # Members can be mentioned, so a bare name means the guest.
        return [player for player in at_hand or found if not player.account] or at_hand or found

    def spelled_out(self, name: str) -> str:
        """Return a label for whom a name or a beginning fits, or else the name as it is.

        A beginning is looked for among those at hand first. One that fits several is refused.
        """
        key = name_key(name).removeprefix("@")
        fitting = self.called(name)
        if not fitting and key not in ("", "me"):
            begun = beginning_with(name, self._known.values())
            fitting = [player for player in begun if player.id in self._at_hand] or begun
        if len(fitting) > 1:
            return find_player(name, fitting, "known on this server").numbered
        return fitting[0].numbered if fitting else name.strip()

    def who_is(
        self, name: str, answers: Answers, others: Container[int] = (), key: str = ""
    ) -> Player | None:
        """Return the one player of that name, or else ask about any who may be meant.

        None is someone new, or an open question. `others` are ids that it is known not to be.
        """
        fitting = self.called(name)
        if len(fitting) == 1:
            return fitting[0]
        candidates = [p for p in fitting or self._near.to(name) if p.id not in others]
        return self.ask_which(name, candidates, answers, key)

    def ask_which(
        self, name: str, candidates: Sequence[Player], answers: Answers, key: str = ""
    ) -> Player | None:
        """Ask which of these a name means. `key` tells two people of one name apart."""
        if not candidates:
            return None
        offered = candidates[: 24 if candidates[0].key == name_key(name) else MOST_OFFERED]
        shown = labels({namesake for p in offered for namesake in self._named[p.key]})
        choices = {str(player.id): shown[player.id] for player in offered}
        for_all = {"All new": NEW}
        text = f"Who is {quoted(name)}?"
        if len(offered) == 1:
            text = f"Is {quoted(name)} the same as {shown[offered[0].id]}?"
            choices = {str(offered[0].id): f"Yes, {shown[offered[0].id]}"}
            for_all = {"All the same": str(offered[0].id), **for_all}
        question = Question(
            f"who:{key or name_key(name)}",
            name,
            text,
            {**choices, NEW: "Someone new"},
            for_all=for_all,
        )
        answer = answers.ask(question)
        return None if answer in (None, NEW) else self._known[int(answer)]


async def find_or_add(
    db: Db,
    request: Request,
    answers: Answers,
    names: Sequence[str],
    nicknames: Nicknames,
    at_hand: Collection[int] = (),
) -> Found:
    """Find the player for each name, mention or `me` of one list, adding guests for the rest.

    A name that is given twice gives its player twice.
    """
    members = {
        name: await _member(db, request, name, nicknames) for name in names if name.startswith("<@")
    }
    known, codes = await players.everyone(db), await players.codes(db)
    register = await off_loop(lambda: Register(known, codes, at_hand))
    for name in names:
        if name_key(name) == "me" and not register.called(name):
            members[name] = await players.member(db, request.account, request.nickname)

    def recognise() -> dict[str, Player | None]:
        fitting = [register.called(name) for name in names if name not in members]
        listed = {found[0].id for found in fitting if len(found) == 1}
        listed.update(member.id for member in members.values())
        return {name: members.get(name) or register.who_is(name, answers, listed) for name in names}

    meant = await off_loop(recognise)
    guests: dict[str, Player] = {}
    for name in names:
        if not meant[name] and name_key(name) not in guests:
            guests[name_key(name)] = await players.add(db, clean_name(name.removeprefix("@")))
    found = [meant[name] or guests[name_key(name)] for name in names]
    return Found(found, {guest.id for guest in guests.values()})


async def _member(db: Db, request: Request, typed: str, nicknames: Nicknames) -> Player:
    if not (mention := MENTION.fullmatch(typed)):
        raise Refusal(f"{quoted(typed)} is not one member. Mention each, with commas between.")
    account = int(mention[1])
    if account in nicknames:
        return await players.member(db, account, nicknames[account])
    if departed := await players.by_account(db, account):
        return departed
    raise Refusal("Someone mentioned is not a member of this server. Type their name instead.")
