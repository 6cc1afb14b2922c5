"""What is on here for one member. Each feature has a section, of a line or two and its buttons."""

from collections.abc import Awaitable, Callable

from bot.home import cash
from bot.home.visit import Section, Visit
from bot.league.rules.standings import table_of
from bot.league.service import seasons
from bot.league.store import league
from bot.league.views.presses import ShowLeague
from bot.ledger.service import balances
from bot.ledger.views.balances import in_a_line
from bot.messaging.request import Request
from bot.players.store import house, players
from bot.reports.press import OpenForm, Run
from bot.reports.report import Block, Moment
from bot.schedule.rules.night import REMINDER_LEAD
from bot.schedule.store import nights as scheduled
from bot.schedule.views.presses import GiveAnswer, OpenNight
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.tournament.rules import books
from bot.tournament.store import nights
from bot.tournament.views import presses
from bot.words import count, ordinal


async def visit_of(request: Request) -> Visit:
    async with request.store.read(request.server) as db:
        settings = await house.load(db)
        night = await nights.in_channel(db, request.channel, settings)
        first = not night and not await scheduled.upcoming(db, request.channel)
        return Visit(
            channel=request.channel,
            now=request.now,
            house=settings,
            me=await players.by_account(db, request.account),
            director=request.directs(settings.director_role),
            manages_server=request.manages_server,
            night=night,
            first=first,
        )


async def what_is_on(request: Request, visit: Visit) -> list[Section]:
    async with request.store.read(request.server) as db:
        return [await section(db, visit) for section in SECTIONS]


async def _live_night(db: Db, visit: Visit) -> Section:
    if not (night := visit.live):
        return Section()
    t = night.tournament
    stage = f"{len(t.left)} of {len(t.entries)} left"
    if t.status == "signup":
        stage = f"{count(len(t.entries), 'player')} so far"
    lines = [f"{t.rules.name} is on: {stage}."]
    panel = Run("tourney status", night.id) if visit.director else presses.ShowPanel(night.id)
    buttons = [panel.button("Panel", "main")]
    if not (entry := t.entries.get(visit.me.id) if visit.me else None):
        if night.entries_open(visit.now) and not t.final:
            buttons.append(presses.Join(night.id).button("Join", "go"))
    elif place := books.results(t)[entry.player].place:
        lines.append(f"You are out in {ordinal(place)}.")
    else:
        lines.append(f"You are at {entry.seat}." if entry.seat else "You are entered.")
    return Section(lines, buttons)


async def _next_night(db: Db, visit: Visit) -> Section:
    upcoming = await scheduled.upcoming(db, visit.channel)
    lines: list[Block] = []
    buttons = []
    if upcoming:
        night, me = upcoming[0], visit.me.id if visit.me else 0
        said = night.answers[me].choice if me in night.answers else None
        yours = {"in": " You are in.", "maybe": " You said maybe.", "out": " You are out."}
        own = " You are on the waitlist." if me in night.waitlist else yours.get(said or "", "")
        lines = [f"Next: {night.name}, with {len(night.seated)} in.{own}", Moment(night.starts)]
        if said == "in":
            buttons.append(GiveAnswer(night.id, "out").button("I'm out"))
        else:
            buttons.append(GiveAnswer(night.id, "in").button("I'm in", "go"))
        free = night.cash or not visit.live
        if visit.director and free and night.starts - visit.now <= REMINDER_LEAD:
            buttons.append(OpenNight(night.id).button("Open", "main"))
    if visit.director:
        plan = OpenForm("night")
        label = "First night" if visit.first else "New night"
        buttons.append(plan.button(label, "plain" if upcoming or visit.live else "main"))
    return Section(lines, buttons)


async def _money(db: Db, visit: Visit) -> Section:
    lines, buttons = [], []
    if owed := await balances.own_total(db, visit.me):
        lines.append(in_a_line(owed, visit.house))
    night = visit.night
    played = night and visit.me and visit.me.id in night.tournament.entries
    if night and night.tournament.status == "finished" and (visit.director or played):
        buttons.append(presses.Settle(night.id).button("Settle"))
    if owed:
        buttons.append(Run("balance").button("Balance"))
    return Section(lines, buttons)


async def _season(db: Db, visit: Visit) -> Section:
    if not (season := await league.current_season(db)):
        if await league.seasons(db):
            return Section(buttons=[ShowLeague().button("League")])
        start = OpenForm("season-start").button("Start a season")
        return Section(buttons=[start] if visit.director else [])
    whole = await seasons.whole(db, season)
    leaders = await off_loop(lambda: [s.player.name for s in table_of(whole) if s.rank == 1])
    if not leaders:
        return Section(buttons=[ShowLeague().button("League")])
    who = f"{len(leaders)} players lead" if leaders[1:] else f"{leaders[0]} leads"
    buttons = [Run("league standings").button("Standings"), ShowLeague().button("League")]
    return Section([f"{who} {season.name}."], buttons)


SECTIONS: list[Callable[[Db, Visit], Awaitable[Section]]] = [
    _live_night,
    _next_night,
    _money,
    _season,
    cash.section,
]
