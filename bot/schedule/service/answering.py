"""In, Maybe and Out: a member's own, or a director's for others."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.messaging.request import Request
from bot.players.service.setup import directing
from bot.players.store import namesakes, players
from bot.players.views.named import known_and_new
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.review.door import at_the_door
from bot.review.draft import Draft
from bot.review.names import Nicknames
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
from bot.words import count, quoted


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
    request: Request,
    draft: Draft,
    which: str | None,
    names: Sequence[str],
    nicknames: Nicknames,
    choice: Choice,
    left_out: Sequence[str] = (),
) -> Outcome:
    """Take a director's answer for guests or members, in the order that they are named."""
    async with request.store.write(request.server) as db:
        await directing(db, request, "answer for others")
        if len(names) > MAX_ANSWERS:
            raise Refusal(f"A night takes {MAX_ANSWERS:,} answers at most.")
        night = await find(db, request, which, next_by_default=True)
        found, reviewed = await at_the_door(db, request, draft, names, nicknames, night.answers)
        named = list(dict.fromkeys(found.players))
        if not named:
            raise Refusal("Name at least one player.")
        new = [player.id for player in named if player.id in found.new]
        if choice == "out" and new and not draft.open:
            stranger = next(player.name for player in named if player.id in found.new)
            raise Refusal(f"Nobody called {quoted(stranger)} is known on this server.")
        async with _answering(db, night):
            for player in named:
                night.answer(player.id, choice)
        for_tonight = "/tourney remove" if choice == "out" else "/tourney add"
        warning, about = await not_tonight(db, night, which, for_tonight), (night.id, night.starts)
        if reviewed:
            lead = f"Put {count(len(named), 'player')} down as {choice} for {night.name}?"
            review = known_and_new(lead, named, found.new)
            review = replace(review, blocks=[*review.blocks, *left_out, *warning])
            await draft.require_saved(db, review, about=about)
            new, left_out = [], ()
        elif warning:
            question = Report(lead=f"Answer for {night.name}?", blocks=warning)
            request.require_agreement(question, "Yes, answer", about=about)
        await save(db, night, request)
        shown = await names_in(db, night)
    told = replies.answered_for(night, [player.id for player in named], new, shown)
    return Outcome(night, replace(told, blocks=[*told.blocks, *left_out]))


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
