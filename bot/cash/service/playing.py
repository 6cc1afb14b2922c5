"""The one path by which a live cash game changes: lock, load, apply, save, queue the posts."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import timedelta

from bot.cash.rules import play, typed
from bot.cash.rules.game import MAX_PLAYERS, Game
from bot.cash.rules.sheet import Sheet
from bot.cash.service.saving import save
from bot.cash.service.sheets import look_in, sheet_for
from bot.cash.service.starting import start_in
from bot.cash.store import games
from bot.cash.views import panel, replies
from bot.ledger.service import accounts
from bot.ledger.store import books
from bot.messaging.request import Request
from bot.parsing.left_out import LeftOut
from bot.parsing.names import kept_rows
from bot.players.rules.house import require_director
from bot.players.store import players
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.reports.tags import tag
from bot.review.door import at_the_door
from bot.review.draft import Draft
from bot.review.names import Nicknames
from bot.store import outbox, subjects
from bot.store.files import Db
from bot.store.subjects import Subject
from bot.store.threads import off_loop

DOUBLE_TAP = timedelta(seconds=10)


@dataclass
class Change:
    """A game after a change, the answer to whoever made it, and the subjects to send."""

    sheet: Sheet
    answer: Report = field(default_factory=Report)
    posts: list[Subject] = field(default_factory=list)
    left_out: LeftOut = field(default_factory=LeftOut)
    old_panel: int | None = None  # a message to delete, as the panel is posted afresh


async def start(request: Request, name: str, buy_in: int | None, stakes: str) -> Change:
    """Open a game, or bring the panel of the channel's live one to the bottom."""
    async with request.store.write(request.server) as db:
        if (live := await games.in_channel(db, request.channel)) and live.status == "live":
            sheet, subject = await sheet_for(db, live, request), games.subject(live.id)
            require_director(sheet.director, "start a cash game")
            old = await subjects.whereabouts(db, subject)
            await subjects.set_panel(db, subject, old.channel, None)
            await outbox.queue_panel(db, subject)
            return Change(sheet, replies.still_going(sheet), [subject], old_panel=old.panel)
        game, posts = await start_in(db, request, name, buy_in, stakes)
        sheet = await sheet_for(db, game, request)
    return Change(sheet, replies.started(sheet), posts)


async def act(request: Request, operation: Callable[[Sheet], None]) -> Change:
    """Apply one of the rules to the request's game, and save the result."""
    async with request.store.write(request.server) as db, _changing(db, request) as change:
        operation(change.sheet)
    return change


async def tap_buy_in(request: Request, player: int | None, had: int) -> Change:
    """Buy in for the usual amount. `had` is the buy-ins that a private button knew of."""
    async with request.store.write(request.server) as db, _changing(db, request) as change:
        sheet, game = change.sheet, change.sheet.game
        if player is not None:
            require_director(sheet.director, "buy in for someone else")
        play.require_live(game)
        earlier = game.of(player or sheet.me, "in")
        if (player or had) and (had != len(earlier) or not earlier):
            raise Refusal(play.MOVED_ON)
        seated = sheet.me in game.playing
        if not had and seated and earlier and request.now - earlier[-1].at < DOUBLE_TAP:
            change.answer = replies.again(sheet)
        else:
            play.buy_in(sheet, [(player or sheet.me, usual(game))])
    return change


async def buy_in_for(
    request: Request, draft: Draft, text: str, cents: int | None, nicknames: Nicknames
) -> Change:
    """Buy in for whoever is named, by the door's rule. Only Correct may do so after the end."""
    async with request.store.write(request.server) as db:
        async with _changing(db, request) as change:
            sheet, game = change.sheet, change.sheet.game
            require_director(sheet.director, "buy in for someone else")
            if request.target is None:
                play.require_live(game)
            known, labels = (await players.everyone(db)).values(), sheet.names.values()
            listed = await off_loop(
                lambda: typed.named_amounts(text, known, labels, change.left_out)
            )
            if not 0 < len(listed) <= MAX_PLAYERS:
                raise Refusal(f"Name from 1 to {MAX_PLAYERS} players.", "Al, Bea 40")
            names = [name for name, _ in listed]
            found, reviewed = await at_the_door(db, request, draft, names, nicknames, game.players)
            if len(found.players) < len(listed):
                listed = [listed[at] for at in sorted(kept_rows(names, draft, nicknames))]
            sheet.players |= {player.id: player for player in found.players}
            given = [cents if own is None else own for _, own in listed]
            amounts = [usual(game) if each is None else each for each in given]
            play.buy_in(sheet, [(p.id, n) for p, n in zip(found.players, amounts, strict=True)])
        if reviewed:
            await draft.require_saved(db, replies.newcomers(sheet, found.new), about=game.id)
    return change


async def end(request: Request, cash_outs: str) -> Change:
    async with request.store.write(request.server) as db, _changing(db, request) as change:
        sheet = change.sheet
        require_director(sheet.director, "end a cash game")
        play.require_live(sheet.game)
        play.end(sheet, typed.cash_outs(sheet, cash_outs, change.left_out))
        await _keep_footing(db, sheet.game)
    return change


async def undo(request: Request, number: int) -> Change:
    async with request.store.write(request.server) as db, _changing(db, request) as change:
        sheet, game = change.sheet, change.sheet.game
        latest = bool(game.steps) and game.steps[-1].number == number
        what = replies.last_step(sheet) if latest else replies.step_said(sheet, number)
        play.undo(sheet, number)
        current = await games.in_channel(db, game.channel or 0)
        if current and current.id != game.id and current.status == game.status == "live":
            raise Refusal(f"{current.title} has started since. Tap Correct to change a figure.")
        after = replies.manage(sheet) if sheet.director else Report()
        change.answer = replace(after, title="", lead=f"Undone: {what}. {after.lead}".strip())
    return change


def usual(game: Game) -> int:
    if not game.buy_in:
        raise Refusal(
            f"{game.title} has no usual buy-in, so give an amount.", "/cash in amount: 20"
        )
    return game.buy_in


async def _keep_footing(db: Db, game: Game) -> None:
    """Take a game to be on credit if the channel's last one was."""
    last = await games.played_before(db, game)
    before = await accounts.read(db, games.subject(last)) if last else None
    own = await accounts.read(db, games.subject(game.id))
    if not (before and before.on_credit) or any(p.purpose == "in" for p in before.payments):
        return
    if own and game.players and not own.payments:
        await books.mark(db, own.id, "on_credit")


@asynccontextmanager
async def _changing(db: Db, request: Request) -> AsyncIterator[Change]:
    await players.member(db, request.account, request.nickname)
    sheet = await look_in(db, request)
    game, change = sheet.game, Change(sheet)
    step, had_results = game.step, game.finished
    yield change
    if game.step == step:
        return
    change.posts = await save(db, game)
    subject = games.subject(game.id)
    if game.channel and game.played_here:
        # A passing post replaces the last, so that the channel never has two sets of results.
        if game.finished:
            await outbox.queue(db, subject, panel.results_post(sheet, tag), kind=outbox.PASSING)
        elif had_results:
            await outbox.queue(db, subject, panel.withdrawn(sheet), kind=outbox.PASSING)
    if not change.answer.lead:
        book = await accounts.read(db, subject) if game.finished else None
        change.answer = replies.receipt(sheet, book)
