"""Opening a season's final, keeping its places filled, and starting it."""

from collections.abc import Collection, Sequence

from bot.league.rules.season import Season
from bot.league.rules.standings import Standing, standings
from bot.league.service import pots
from bot.league.service.history import chosen_season
from bot.league.service.seasons import nights_in_play
from bot.league.store import adjustments, league
from bot.league.views.pot import unplayed_pots
from bot.messaging.request import Request
from bot.parsing.text import read_title
from bot.players.rules.names import Namesakes, labels
from bot.players.service.setup import directing
from bot.players.store import house, namesakes, players
from bot.players.views.namesakes import question as same_person
from bot.refusal import Refusal
from bot.reports.report import Block, Controls, Report
from bot.store import outbox
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.tournament.rules import entries, finals, stages, stale_finals
from bot.tournament.rules.action import Action
from bot.tournament.rules.aftermath import Before
from bot.tournament.rules.pot_terms import Final, PotTerms
from bot.tournament.rules.tournament import Tournament
from bot.tournament.rules.undo import Snapshot
from bot.tournament.service import targets, tournaments
from bot.tournament.service.actions import taking_action
from bot.tournament.service.season_pot import hold_or_release
from bot.tournament.store import accounts, history, nights
from bot.tournament.store.pot import final_of, follow_season
from bot.tournament.views.finals import opening
from bot.words import count, listed


async def open_final(
    request: Request,
    top: int,
    *,
    base: int | None = None,
    per_point: float | None = None,
    formula: str = "",
    name: str | None = None,
    season_name: str | None = None,
) -> Action:
    """Open a night for a season's top players, with its pot as the pool."""
    async with tournaments.creating(request) as db:
        await directing(db, request, "open the final")
        if formula and (base is not None or per_point is not None):
            raise Refusal(
                "Give stacks, or base and per_point, but not both.", "stacks: 5000 + 100 * points"
            )
        if not (season := await chosen_season(db, season_name)):
            raise Refusal(
                "A final is for one season and its pot. Name one, or leave it out for the latest.",
                "/league final top: 6",
            )
        hints = [] if season_name else unplayed_pots(await pots.unplayed(db, season))
        await _require_no_final(db, season, hints)
        table = await _table(db, season)
        qualifiers = _qualifiers(season, table, top, hints)
        changes = {"name": read_title(name) if name else f"{season.name} final"} | finals.SETTINGS
        entrants = [standing.player.id for standing in qualifiers]
        # A question that only the opening raises is not yet stored to answer, so the panel asks it.
        pairs = await namesakes.open_questions(db)
        twice = [pair for pair in pairs if {pair.member.id, pair.guest.id} <= set(entrants)]
        action = await tournaments.create_in(db, request, changes, entrants=entrants)
        await _ask_before_opening(db, request, season, entrants, twice)

        night, t, plain = action.night, action.tournament, Before.of(action.night).tournament
        if formula:
            stacks = finals.plan_by_formula(qualifiers, formula)
        else:
            base = t.rules.chips if base is None else base
            stacks = finals.plan_stacks(qualifiers, base, per_point)
        t.pot, t.final = PotTerms(), Final(season=season.id, top=top, stacks=stacks)
        t.rules.chips = stacks.base or stacks.of(qualifiers[-1].points)
        finals.give_stacks(t, table, entrants)
        await follow_season(db, t)
        await hold_or_release(db, action, plain)

        # Undo straight after the opening calls the final off.
        night.step += 1
        called_off = t.model_copy(update={"status": "cancelled"})
        await history.push(db, night.id, Snapshot(night.step, f"{t.rules.name} opens.", called_off))
        await nights.save(db, night, plain, request.now)
        await accounts.rewrite(db, night, request.now)
        night.players |= {standing.player.id: standing.player for standing in table}
        action.post = opening(night, season, table)
        action.lines = [f"{t.rules.name} is open. Tap Start when all are here."]
        if hints:
            action.asides += [*hints, f"To take back this final of {season.name}, tap Undo first."]
        pings = [player for player in entrants if night.players[player].account]
        subject = nights.subject(night.id)
        await outbox.queue(db, subject, action.post, pings, outbox.POST, notifies=True)
    return action


async def _ask_before_opening(
    db: Db, request: Request, season: Season, qualifiers: list[int], twice: list[Namesakes]
) -> None:
    """Put any doubts in one question, since a request carries only one agreement."""
    running = await league.current_season(db)
    superseded = running is not None and running.id != season.id
    doubts: list[Block] = []
    for feature in request.records:
        doubts += await feature.give_way_to_final(db, request.channel, request.now, qualifiers)
    if not superseded and (playing := await nights_in_play(db, request)):
        doubts.append(
            f"Still in play and counting for points: {listed(playing)}. "
            "The qualifiers, their stacks and the pot are not settled yet."
        )
    controls: Sequence[Controls] = ()
    if twice:
        asked = same_person(twice[0], labels([twice[0].member, twice[0].guest]).__getitem__)
        doubts, controls = [*doubts, *asked.blocks, "Both would get a place."], asked.controls
    if doubts:
        lead = f"Open the final of {season.name} now?"
        question = Report(lead=lead, blocks=doubts, controls=controls)
        about = await pots.of(db, season), qualifiers
        request.require_agreement(question, "Yes, open the final", about=about)


async def is_to_come(db: Db) -> bool:
    """Say whether any season has yet to have its final."""
    return any([not await final_of(db, season.id) for season in await league.seasons(db)])


async def live_in(db: Db, channel: int) -> str | None:
    """Name the final that is live in the channel, if one is."""
    live = await nights.live_in(db, channel)
    night = await nights.by_id(db, live.id, await house.load(db)) if live else None
    return night.tournament.rules.name if night and night.tournament.final else None


async def start(request: Request) -> Action:
    """Start any tournament. A final asks first if the standings have changed since it opened."""
    async with taking_action(request) as (db, action):
        stages.start(action)
        await targets.at_the_start(db, action)
        await ask_if_stale(db, action)
    return action


async def ask_if_stale(db: Db, action: Action) -> None:
    """Ask before an action that starts a final whose standings have changed since it opened."""
    if final := action.tournament.final:
        stale_finals.ask_if_stale(action, await _season_of(db, final), await _table_for(db, action))


async def replace(request: Request, who: str) -> Action:
    """Take a qualifier out of the channel's final, and bring in the next in line."""
    async with taking_action(request) as (db, action):
        finals.replace(action, await _table_for(db, action), who)
    return action


async def fill_place(request: Request, entered: int) -> Action:
    """Give a place that is free in the final to the next in line."""
    async with taking_action(request) as (db, action):
        finals.fill_place(action, await _table_for(db, action), entered)
    return action


async def stack_latecomers(db: Db, t: Tournament, new: Collection[int]) -> None:
    """Give those whom a director adds to a final the stacks that the standings earn them."""
    if t.final and new:
        finals.give_stacks(t, await _table(db, await _season_of(db, t.final)), new)


async def _season_of(db: Db, final: Final) -> Season:
    [season] = [each for each in await league.seasons(db) if each.id == final.season]
    return season


async def _table_for(db: Db, action: Action) -> list[Standing]:
    """Return the standings for an action on a final, with the names that it may have to say."""
    table = await _table(db, await _season_of(db, finals.require_final(action)))
    action.night.players = {x.player.id: x.player for x in table} | action.night.players
    return table


async def _table(db: Db, season: Season) -> list[Standing]:
    games, known = await league.games(db, season.id), await players.everyone(db)
    adjusted = await adjustments.of_season(db, season.id)
    return await off_loop(lambda: standings(season, games, known, adjusted))


async def _require_no_final(db: Db, season: Season, hints: list[str]) -> None:
    if not (final := await final_of(db, season.id)):
        return
    if final.status == "finished":
        cause = f"{season.name} has had its final, {final.name}, and a season has only one."
        raise Refusal(" ".join([cause, *hints]))
    raise Refusal(
        f"{final.name} is open, and holds the pot of {season.name}. Cancelling it gives that back.",
        f"/tourney cancel tournament: {final.name}",
    )


def _qualifiers(
    season: Season, table: list[Standing], top: int, hints: list[str]
) -> list[Standing]:
    if top < 2:
        raise Refusal(f"A final takes two players or more, not {top:,}.", "/league final top: 6")
    eligible = finals.eligible(table)
    if top > len(eligible):
        size = f"{count(len(eligible), 'player')} in its standings"
        if any(standing.nights_short for standing in table):
            size += f" with the {count(season.min_nights, 'night')} that the final needs"
        if gone := sum(map(finals.forgotten, table)):
            size += f", besides {gone:,} forgotten"
        example = f"/league final top: {len(eligible)}" if len(eligible) > 1 else ""
        raise Refusal(" ".join([f"{season.name} has {size}, so no top {top:,}.", *hints]), example)
    qualifiers = finals.best(eligible, top)
    entries.require_field_size(len(qualifiers))
    return qualifiers
