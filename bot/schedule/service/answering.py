"""In, Maybe and Out: a member's own, or a director's for others."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.messaging.request import Request
from bot.players.rules.names import Player, labels
from bot.players.service.setup import directing
from bot.players.store import namesakes, players
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.schedule.rules.night import MAX_ANSWERS, Choice, ScheduledNight
from bot.schedule.service.changing import (
    Outcome,
    find,
    names_in,
    not_tonight,
    notify,
    reseating,
    save,
)
from bot.schedule.views import posts, replies
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.tournament.service.entrants import Nicknames, Register
from bot.words import quoted


async def answer(request: Request, choice: Choice) -> Outcome:
    """Take the requesting member's answer."""
    async with request.store.write(request.server) as db:
        night = await find(db, request)
        if night.status == "opened":
            raise Refusal(
                f"{night.name} is already open as a tournament, so answers are closed. "
                "To join or leave, use its panel or tell a director.",
                "/tourney status",
            )
        night.require_upcoming()
        me = await players.member(db, request.account, request.nickname)
        passes_on = choice != "in" and me.id in night.seated and bool(night.waitlist)
        async with _answering(db, night):
            night.answer(me.id, choice)
        await save(db, night, request)
    return Outcome(night, replies.own_answer(night, me.id, seat_passed_on=passes_on))


async def answer_for(
    request: Request, which: str | None, names: Sequence[str], nicknames: Nicknames, choice: Choice
) -> Outcome:
    """Take a director's answer for guests or members, in the order that they are named."""
    async with request.store.write(request.server) as db:
        await directing(db, request, "answer for others")
        if len(names) > MAX_ANSWERS:
            raise Refusal(f"A night takes {MAX_ANSWERS:,} answers at most.")
        night = await find(db, request, which, next_by_default=True)
        known = await players.everyone(db)
        register = await off_loop(lambda: Register(db, known, nicknames))
        # Those who have answered go by their names on the post, whoever else has them.
        listed = [known[player] for player in night.answers]
        shown = labels(listed)
        register.named |= {p.key: [p] for p in listed if shown[p.id] == p.name}
        named: dict[int, Player] = {}
        async with _answering(db, night):
            for name in names:
                player = await register.player(name)
                if choice == "out" and player.id not in known and not player.account:
                    raise Refusal(f"Nobody called {quoted(name)} is known on this server.")
                night.answer(player.id, choice)
                named[player.id] = player
        for_tonight = "/tourney remove" if choice == "out" else "/tourney add"
        if warning := await not_tonight(db, night, which, for_tonight):
            question = Report(lead=f"Answer for {night.name}?", blocks=warning)
            request.require_agreement(question, "Yes, answer", about=(night.id, night.starts))
        await save(db, night, request)
        shown = await names_in(db, night)
    new = [id for id, player in named.items() if id not in known and not player.account]
    return Outcome(night, replies.answered_for(night, list(named), new, shown))


@asynccontextmanager
async def _answering(db: Db, night: ScheduledNight) -> AsyncIterator[None]:
    """Save the block's answers, and ask about a newcomer to the list who has a namesake."""
    before = set(night.answers)
    async with reseating(db, night):
        yield
    if not (new := night.answers.keys() - before):
        return
    listed = await players.by_id(db, night.answers)
    pairs = await namesakes.ask_about(db, listed.values())
    if fresh := [pair for pair in pairs if pair.member.id in new or pair.guest.id in new]:
        await notify(db, night, posts.namesake(night, fresh))
