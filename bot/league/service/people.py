"""Who a sheet's people are: by player_id, or else by name, with a question wherever in doubt.

Two people of one night are never one player, so they are never asked about.
"""

from collections import defaultdict
from collections.abc import Collection, Container, Mapping
from dataclasses import dataclass

from bot.league.readers.nights import PastResults, Person
from bot.parsing.questions import Answers
from bot.players.rules.names import Player
from bot.players.rules.near import NearNames
from bot.players.store.players import former_name
from bot.refusal import Refusal
from bot.review.names import Register


@dataclass(frozen=True)
class Recognised:
    """A player's id for each person. Someone new has `~index`, by their index in the sheet.

    `codes` are what to remember of the answers: a player_id or a former name, with whom it means.
    """

    ids: list[int]
    codes: list[tuple[int, str]]


class _Met(Container[int]):
    """The players who have been given any of these nights."""

    def __init__(self, nights: set[int], played: Mapping[int, set[int]]) -> None:
        self._nights, self._played = nights, played

    def __contains__(self, player: object) -> bool:
        return isinstance(player, int) and not self._nights.isdisjoint(self._played.get(player, ()))


def recognise(
    sheet: PastResults,
    known: Mapping[int, Player],
    codes: Mapping[str, int],
    imported: Collection[int],
    answers: Answers,
) -> Recognised:
    """Match the sheet's people to players. Of namesakes, those `imported` before are meant."""
    people, register = sheet.people, Register(known, codes, imported)
    nights: list[set[int]] = [set() for _ in people]
    for number, game in enumerate(sheet.games):
        for finish in game.finishes:
            nights[finish.player].add(number)
    # A sheet's own player_ids tell people apart as surely as a night does.
    for index, person in enumerate(people):
        if person.code and person.code not in codes:
            nights[index].add(-1)
    ids: dict[int, int] = {}
    played: dict[int, set[int]] = defaultdict(set)
    learned = []

    def give(index: int, player: int, *, answered: bool = False) -> None:
        ids[index] = player
        played[player] |= nights[index] | ({-1} if people[index].code else set())
        if answered:
            learned.append((player, people[index].code or former_name(people[index].name)))

    def fitting(person: Person) -> list[Player]:
        found = register.called(person.name)
        renamed = known.get(codes.get(former_name(person.name), 0))
        # Anyone can take a nickname, so that alone does not win a renamed player's nights.
        if renamed and renamed.id in imported and not any(p.id in imported for p in found):
            return [renamed]
        return found

    for index, person in enumerate(people):
        if person.code in codes:
            if codes[person.code] in _Met(nights[index], played):
                raise Refusal(f"{person.name} is in one night twice, under two player_ids.")
            give(index, codes[person.code])
    rest = [(i, p, fitting(p)) for i, p in enumerate(people) if i not in ids] if known else []
    for index, person, found in rest:
        if len(found) == 1 and not person.code and found[0].id not in _Met(nights[index], played):
            give(index, found[0].id)
    for index, person, found in rest:
        if index in ids:
            continue
        met, key = _Met(nights[index], played), person.code and f"id {person.code}"
        if found:
            others = [player for player in found if player.id not in met]
            player = register.ask_which(person.name, others, answers, key)
        else:
            player = register.who_is(person.name, answers, met, key)
        if player:
            give(index, player.id, answered=True)

    # New names may be near each other too. The one with more nights is the one to keep.
    new = {~i: Player(~i, person.name) for i, person in enumerate(people) if i not in ids}
    doubtful = len(sheet.games) > 1 and not all(people[~id].code for id in new)
    near, newcomers = NearNames(new.values() if doubtful else ()), Register(new, {})
    for id in sorted(new, key=lambda id: -len(nights[~id])):
        name, met = new[id].name, _Met(nights[~id], played)
        alike = near.to(name) if doubtful and not people[~id].code else []
        others = [player for player in alike if player.id in played and player.id not in met]
        player = newcomers.ask_which(name, others, answers, f"new {new[id].key}")
        give(~id, player.id if player else id, answered=bool(player))
    return Recognised([ids[index] for index in range(len(people))], learned)
