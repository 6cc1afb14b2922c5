"""Who the people of a recorded game are."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.cash.readers.played import Person
from bot.messaging.request import Request
from bot.parsing.questions import Answers, Question
from bot.parsing.text import name_key
from bot.players.rules.names import labels
from bot.players.store import players
from bot.review.names import Nicknames, find_or_add
from bot.store.files import Db
from bot.words import quoted, shortened


@dataclass(frozen=True)
class Recognised:
    """Each person's player, the guests who were added, and the codes to remember."""

    ids: dict[Person, int]
    new: set[int]
    codes: dict[str, int]


async def recognise(
    db: Db,
    request: Request,
    answers: Answers,
    people: Collection[Person],
    nicknames: Nicknames,
    *,
    typed: bool,
) -> Recognised:
    """Find each player by their ledger's id, or else by name. Whom an id means can be changed."""
    known, codes = await players.everyone(db), await players.codes(db)
    shown = labels([known[codes[each.code]] for each in people if each.code in codes])
    ids, names = {}, {}
    for person in people:
        name = person.name
        if person.code:
            default = shown.get(codes.get(person.code, 0), name)
            topic, text = shortened(name, 30), f"Who is {quoted(name)}?"
            name = answers.need(Question(person.code, topic, text, default=default)) or default
            if person.code in codes and name == default:
                ids[person] = codes[person.code]
                continue
        if not typed and name == person.name and (name_key(name) == "me" or name.startswith("<@")):
            name = f"@{name}"  # in a file, it is only a name
        names[person] = name
    found = await find_or_add(db, request, answers, list(names.values()), nicknames)
    learned = {}
    for (person, name), player in zip(names.items(), found.players, strict=True):
        ids[person] = player.id
        if person.code:
            learned[person.code] = player.id
        elif not typed and f"who:{name_key(name)}" in answers.asked and player.id in known:
            learned[players.former_name(name)] = player.id
    return Recognised(ids, found.new, learned)
