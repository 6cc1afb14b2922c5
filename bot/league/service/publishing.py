"""A single recorded night's post and book, and keeping both true. A history has neither."""

from collections.abc import Iterable
from dataclasses import replace

from bot.league.rules.accounts import accounts_of, pays
from bot.league.rules.season import Game
from bot.league.store import league, recorded
from bot.league.store.recorded import KIND
from bot.league.views.presses import PostNight
from bot.ledger.service import accounts
from bot.ledger.views.presses import Settle
from bot.messaging.request import Request
from bot.parsing.questions import Answers, Question
from bot.players.service.setup import directing
from bot.refusal import Refusal
from bot.reports.report import Controls
from bot.store import outbox, subjects
from bot.store.files import Db
from bot.store.subjects import Subject

MOST_RESULTS = 500  # as in a live night

_POST = Question(
    "post", "Post", "Post the results?", {"yes": "Post it", "no": "Don't post"}, "yes", at_hand=True
)


async def publish(db: Db, request: Request, answers: Answers, batch: int, *, single: bool) -> None:
    """Follow what a batch has replaced or moved. Give a single night a book, and offer a post."""
    await follow(db, await recorded.firsts_of_import(db, batch))
    if not single:
        return
    game = await league.game_by_id(db, await recorded.only_night(db, batch))
    if len(game.finishes) > MOST_RESULTS:
        return
    subject = Subject(KIND, await _first_of(db, game) or game.id)
    await accounts.rewrite(db, subject, accounts_of(game))
    if not await recorded.is_posted(db, subject.id) and answers.ask(_POST) == "yes":
        await _post(db, request, subject)


async def follow_night(db: Db, game: Game) -> None:
    """Follow a change to one night."""
    await follow(db, await recorded.firsts_on(db, game.date))


async def follow(db: Db, firsts: Iterable[int]) -> None:
    """Rewrite these books and posts. A night that has gone costs nobody anything."""
    for first in firsts:
        subject = Subject(KIND, first)
        if game := await night_of(db, first):
            await accounts.rewrite(db, subject, accounts_of(game))
        elif book := await accounts.read(db, subject):
            nothing = replace(book.accounts, players={}, to_funds={}, from_funds={})
            await accounts.rewrite(db, subject, nothing)
        if await recorded.is_posted(db, first):
            await outbox.queue_panel(db, subject)


async def night_of(db: Db, first: int) -> Game | None:
    """Return the night that a book stands for. Of two that one night replaced, the first has it."""
    if not (id := await recorded.standing_for(db, first)):
        return None
    game = await league.game_by_id(db, id)
    return game if await _first_of(db, game) in (first, None) else None


async def controls(db: Db, game: Game) -> list[Controls]:
    """Return Settle if the night's book has winnings, and Post if it has not been posted."""
    if not (first := await _first_of(db, game)):
        return []
    buttons = [Settle(KIND, first).button("Settle", "main")] if pays(game) else []
    if not await recorded.is_posted(db, first):
        buttons.append(PostNight(first).button("Post"))
    return [buttons] if buttons else []


async def post(request: Request, first: int) -> None:
    """Post a night that was saved without a post."""
    async with request.store.write(request.server) as db:
        await directing(db, request, "post a night")
        if not await night_of(db, first):
            raise Refusal("That night has been removed.", "/league history")
        if await recorded.is_posted(db, first):
            raise Refusal("That night is posted already.")
        await _post(db, request, Subject(KIND, first))


async def _post(db: Db, request: Request, subject: Subject) -> None:
    await subjects.save(db, subject, request.channel, None)
    await outbox.queue_panel(db, subject)


async def _first_of(db: Db, game: Game) -> int | None:
    for first in await recorded.firsts_on(db, game.date):
        if await recorded.standing_for(db, first) == game.id:
            return first
    return None
