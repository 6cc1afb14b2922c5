"""Recording cash games that were played elsewhere, and taking that back."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.cash.readers.played import Person, Played, Reading
from bot.cash.readers.typed import read_typed
from bot.cash.rules import copies
from bot.cash.rules.game import Entry, Game, Kind
from bot.cash.rules.results import remedies
from bot.cash.service import saving
from bot.cash.service.recorded_players import recognise
from bot.cash.store import games, recordings
from bot.cash.views import recording as views
from bot.ledger.store import books
from bot.messaging.request import Request
from bot.parsing.left_out import LeftOut
from bot.parsing.questions import Answers
from bot.players.rules.names import Player, find_player
from bot.players.service.setup import directing
from bot.players.store import players
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.review.draft import Draft
from bot.review.names import Nicknames
from bot.store.files import Db
from bot.store.subjects import Subject
from bot.store.threads import off_loop

TO = "record a cash game"


@dataclass
class _Arrival:
    """A game as it was read, and the one here that it replaces, if any."""

    game: Game
    source: str
    earlier: Game | None = None


async def local_now(request: Request) -> dt.datetime:
    """Return the server's time, to a director."""
    async with request.store.read(request.server) as db:
        return (await directing(db, request, TO)).local(request.now)


async def record(
    request: Request, draft: Draft, reading: Reading, nicknames: Nicknames, left_out: LeftOut
) -> tuple[Report, list[Subject]]:
    """Store the games once reviewed. Return the reply, and what to send after the commit."""
    async with request.store.write(request.server) as db:
        currency = (await directing(db, request, TO)).currency
        people = await off_loop(
            lambda: dict.fromkeys(each.person for game in reading.games for each in game.sittings)
        )
        who = await recognise(db, request, draft, people, nicknames, typed=reading.typed)
        known, sources = await players.everyone(db), await recordings.sources(db)
        here = await games.finished(db)

        def settle() -> list[_Arrival]:
            read = [_Arrival(_game(g, who.ids, request.now), g.source) for g in reading.games]
            fresh = _without_copies(read, here, sources, draft)
            if not fresh:
                raise Refusal(views.here_already([each.game for each in read]))
            if len(read) == 1 and not reading.export:
                _correct(fresh[0].game, known, draft, currency, request.now)
            _remedy([each.game for each in fresh], reading, draft, currency)
            return fresh

        fresh = await off_loop(settle)
        posts = bool(fresh[0].earlier and fresh[0].earlier.channel)
        if len(reading.games) == 1 and not posts:
            posts = draft.need(views.posting(default=not reading.export)) == "post"
        batch = await recordings.begin(db, who.codes)
        to_send = await _store(db, request, batch, fresh, posts=posts and len(reading.games) == 1)
        await players.drop_unused(db, who.new, request.records)
        kept = [each.earlier or each.game for each in fresh]
        recorded = views.Recorded(
            kept,
            replaced=sum(bool(each.earlier) for each in fresh),
            skipped=len(reading.games) - len(fresh),
            posts=any(game.channel for game in kept),
        )
        review = await off_loop(
            lambda: views.review(recorded, known, who.new, currency, left_out.lines())
        )
        about = await off_loop(lambda: [(g.date, g.name, g.step, copies.nets(g)) for g in kept])
        await draft.require_saved(db, review, about=about)
        return views.saved(recorded, batch), to_send


async def take_back(request: Request, batch: int) -> tuple[Report, list[Subject]]:
    """Remove an import's games, and put back the results that it replaced."""
    async with request.store.write(request.server) as db:
        await directing(db, request, "undo a recorded cash game")
        if not (steps := await recordings.steps(db, batch)):
            raise Refusal("That has already been taken back.")
        changed, played, to_send = await games.load(db, steps), set(), []
        for game in changed:
            played.update(game.players)
            copies.take_back(game, steps[game.id])
            to_send += await _save(db, game)
        await recordings.remove(db, batch)
        await players.drop_unused(db, played, request.records)
        return views.taken_back(changed), to_send


def _game(played: Played, ids: Mapping[Person, int], now: dt.datetime) -> Game:
    ins, outs = Counter[int](), Counter[int]()
    for person, buy_in, cash_out in played.sittings:
        ins[ids[person]] += buy_in
        outs[ids[person]] += cash_out
    game = Game(played.name, played.date, "ended", _entries(ins, outs, now))
    game.require_within_limits()
    return game


def _entries(ins: Mapping[int, int], outs: Mapping[int, int], now: dt.datetime) -> list[Entry]:
    amounts: list[tuple[int, Kind, int]] = []
    for player, cents in ins.items():
        if cents:
            amounts.append((player, "in", cents))
        amounts.append((player, "out", outs[player]))
    return [Entry(*each, None, now, turn) for turn, each in enumerate(amounts, 1)]


def _without_copies(
    read: Sequence[_Arrival], here: Sequence[Game], sources: Mapping[int, str], answers: Answers
) -> list[_Arrival]:
    """Drop the games that are here already, and ask about any that may be a later copy."""
    by_source = {sources[game.id]: game for game in here if sources.get(game.id)}
    by_date = defaultdict(list)
    for game in here:
        by_date[game.date].append(game)
    matched: set[int] = set()

    def candidates(arrival: _Arrival) -> list[Game]:
        if arrival.source in by_source:
            return [by_source[arrival.source]]
        return [
            game
            for game in by_date[arrival.game.date]
            if game.id not in matched and not (arrival.source and sources.get(game.id))
        ]

    differing, fresh = [], []
    for number, arrival in enumerate(read):
        same = next((g for g in candidates(arrival) if copies.is_same(g, arrival.game)), None)
        if same and (read[1:] or arrival.source or answers.need(views.AGAIN) == "skip"):
            matched.add(same.id)
        elif same:
            fresh.append(arrival)
        else:
            differing.append((number, arrival))
    for number, arrival in differing:
        is_ledger = arrival.source in by_source
        alike = [
            game
            for game in candidates(arrival)
            if is_ledger or (game.id in sources and copies.shares_most_players(game, arrival.game))
        ]
        if alike:
            earlier = max(alike, key=lambda game: (game.name == arrival.game.name, game.id))
            asked = views.replacing(number, earlier, same_ledger=is_ledger, of_many=bool(read[1:]))
            if (answer := answers.ask(asked)) == "skip":
                continue
            if answer == "replace" or (answer is None and is_ledger):
                arrival.earlier = earlier
                matched.add(earlier.id)
        fresh.append(arrival)
    return fresh


def _correct(
    game: Game, known: Mapping[int, Player], answers: Answers, currency: str, now: dt.datetime
) -> None:
    """Take typed results in place of a file's, if that is how a difference is to be mended."""
    if not game.difference or answers.ask(views.difference([game], currency)) != "correct":
        return
    if not (text := answers.ask(views.CORRECTION)):
        return
    ins = dict.fromkeys(game.players, 0)
    outs = dict(ins)
    for entry in game.entries:
        (ins if entry.kind == "in" else outs)[entry.player] += entry.cents
    playing = [known[player] for player in game.players]
    for person, lost, won in read_typed(text, {each.key for each in playing}, LeftOut()):
        player = find_player(person.name, playing, "in this game").id
        ins[player] = max(ins[player], lost)
        outs[player] = ins[player] + won - lost
    game.entries = _entries(ins, outs, now)


def _remedy(read: Sequence[Game], reading: Reading, answers: Answers, currency: str) -> None:
    """Ask, once for all the games that do not add up, who bears the difference."""
    if not (off := [game for game in read if game.difference]):
        return
    asked = views.difference(off, currency)
    if reading.export or reading.games[1:] or views.CORRECTION.key in answers.asked:
        if views.CORRECTION.key in answers.asked and not answers.to(views.CORRECTION):
            return
        asked = views.with_no_correction(asked, "box" if reading.export else None)
    answer = answers.ask(asked)
    for game in off if answer else ():
        game.remedy = next((each for each in remedies(game) if each == answer), "box")


async def _store(
    db: Db, request: Request, batch: int, fresh: Sequence[_Arrival], *, posts: bool
) -> list[Subject]:
    to_send, done = [], []
    for arrival in fresh:
        game = arrival.earlier or arrival.game
        if arrival.earlier:
            director = await players.member(db, request.account, request.nickname)
            copies.replace_entries(game, arrival.game, director.id, request.now)
        else:
            game.import_id = batch
        if opens_book := posts and not game.channel:
            game.channel = request.channel
        to_send += await _save(db, game)
        if opens_book and (book := await books.find(db, games.subject(game.id), alone=True)):
            await books.mark(db, book, "on_credit")  # no money went into a box
        done.append((game.id, game.step, arrival.source))
    await recordings.add(db, batch, done)
    return to_send


async def _save(db: Db, game: Game) -> list[Subject]:
    """Store a game. One that was never posted counts as settled, so the ledger is not told."""
    if game.channel:
        return await saving.save(db, game)
    await games.save(db, game)
    return []
