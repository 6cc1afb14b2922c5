"""Tournaments, with their tables and entries."""

import json
import secrets
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from operator import itemgetter
from typing import Any

from pydantic import TypeAdapter

from bot.players.rules.house import House
from bot.players.rules.names import Player
from bot.players.store import namesakes, players
from bot.reports.tags import tagged
from bot.store import subjects
from bot.store.files import Db, rows
from bot.store.records import Person
from bot.store.subjects import Subject
from bot.tournament.rules.carrying_over import CalledOff
from bot.tournament.rules.clock import Clock
from bot.tournament.rules.night import KIND, ChipCount, Night, Proposal, fingerprint
from bot.tournament.rules.pot_terms import Final, PotTerms
from bot.tournament.rules.settings import Rules
from bot.tournament.rules.tournament import Entry, TableSetup, Tournament
from bot.tournament.store import history, pot

SUBJECT_KIND = KIND

_COUNTS = TypeAdapter(dict[int, ChipCount])
_LIVE = "status IN ('signup', 'running')"
_CALLED_OFF = "(status = 'cancelled' AND started_at IS NULL)"
# A night's rows as JSON, since each further query is another trip to the connection's thread.
_WHOLE = f"""SELECT *,
    (SELECT json_group_array(json_object(
         'number', number, 'seats', seats, 'dealer', dealer, 'disabled', disabled, 'open', open))
     FROM tables WHERE tournament = night.id) AS tables,
    (SELECT json_group_array(json_object(
         'player', player, 'name', name, 'account', account, 'nights', nights,
         'seat', json(iif(table_number, json_array(table_number, seat_number), NULL)),
         'choosing', choosing, 'moves', moves, 'entries', entries, 'rebuys', rebuys,
         'addons', addons, 'out', out, 'dealt', dealt, 'deal_chips', deal_chips,
         'chips', chips, 'on_top', on_top, 'target', target, 'bought_bounty', bought_bounty,
         'reentered_first', reentered_first))
     FROM entries JOIN players_with_nights ON id = player WHERE tournament = night.id) AS entries,
    (SELECT json_group_array(json_array(player, rebuy, number, share, winner))
     FROM knockouts WHERE tournament = night.id) AS knockouts,
    (SELECT json_group_array(json_array(fingerprint, player))
     FROM forgotten_entrants WHERE tournament = night.id) AS forgotten,
    (SELECT target_points FROM seasons WHERE target != 'none' AND coalesce(
         id = (SELECT season FROM games WHERE tournament = night.id), current)) AS target_points,
    ({history.UNDOABLE}) AS undoable
    FROM tournaments AS night"""


@dataclass(frozen=True)
class NightSummary:
    """A tournament as a list of them shows it."""

    id: int
    channel: int
    name: str
    live: bool
    started_at: datetime | None

    @property
    def label(self) -> str:
        return f"{self.name} #{self.id}"


def subject(tournament: int) -> Subject:
    """Return what a tournament's posts and timer are filed under."""
    return Subject(SUBJECT_KIND, tournament)


async def listings(db: Db) -> list[NightSummary]:
    """List the tournaments: live ones first, then the latest."""
    sql = f"""SELECT id, channel, json_extract(rules, '$.name'), {_LIVE}, started_at
              FROM tournaments ORDER BY {_LIVE} DESC, id DESC"""
    return [_summary(*row) for row in await rows(db, sql)]


def _summary(id: int, channel: int, name: str, live: bool, started: str | None) -> NightSummary:
    started_at = datetime.fromisoformat(started) if started else None
    return NightSummary(id, channel, name, live, started_at)


async def in_channel(db: Db, channel: int, house: House) -> Night | None:
    """Load the channel's live tournament, or else the last to arrive, which may since have left."""
    sql = f"""{_WHOLE} WHERE id = (
                  SELECT tournament FROM arrivals JOIN tournaments ON tournaments.id = tournament
                  WHERE arrivals.channel = ?1
                  ORDER BY tournaments.channel = ?1 AND {_LIVE} DESC, arrivals.id DESC LIMIT 1)"""
    return await _night(db, await rows(db, sql, channel), house)


async def latest_ordinary(db: Db, channel: int, house: House) -> list[Night]:
    """Load the last three nights to arrive in the channel, the latest first.

    Finals are left out, as are nights that were cancelled before they started.
    """
    sql = f"""SELECT tournament FROM arrivals JOIN tournaments ON tournaments.id = tournament
              WHERE arrivals.channel = ? AND final IS NULL AND NOT {_CALLED_OFF}
              GROUP BY tournament ORDER BY max(arrivals.id) DESC LIMIT 3"""
    found = [await by_id(db, id, house) for (id,) in await rows(db, sql, channel)]
    return [night for night in found if night]


async def called_off(db: Db, channel: int, house: House) -> CalledOff | None:
    """Load the channel's last night, finals aside, if it was cancelled before it started."""
    sql = f"""SELECT id, (SELECT max(at) FROM log WHERE tournament = tournaments.id) AS at
              FROM tournaments WHERE {_CALLED_OFF} AND id = (
                  SELECT tournament FROM arrivals JOIN tournaments ON tournaments.id = tournament
                  WHERE arrivals.channel = ? AND final IS NULL
                  ORDER BY arrivals.id DESC LIMIT 1)"""
    found = await rows(db, sql, channel)
    night = await by_id(db, found[0]["id"], house) if found else None
    return CalledOff(night, datetime.fromisoformat(found[0]["at"])) if night else None


async def live_in(db: Db, channel: int) -> NightSummary | None:
    """Return the tournament that is live in the channel, if one is."""
    sql = f"""SELECT id, channel, json_extract(rules, '$.name'), 1, started_at FROM tournaments
              WHERE channel = ? AND {_LIVE}"""
    found = await rows(db, sql, channel)
    return _summary(*found[0]) if found else None


async def arrive(db: Db, tournament: int, channel: int) -> None:
    """Record that the tournament has been made in the channel, or brought to it."""
    sql = "INSERT INTO arrivals (channel, tournament) VALUES (?, ?)"
    await db.execute(sql, (channel, tournament))


async def remember_forgotten(db: Db, player: Person) -> None:
    """Keep a member who is being forgotten from entering a live night for a second time.

    Every live night gets the mark, as Undo or Redo may yet bring back an entry.
    """
    if not player.account:
        return
    for tournament, seed in await rows(db, f"SELECT id, seed FROM tournaments WHERE {_LIVE}"):
        await db.execute(
            "INSERT OR REPLACE INTO forgotten_entrants VALUES (?, ?, ?)",
            (tournament, fingerprint(seed, player.account), player.id),
        )


async def by_id(db: Db, tournament: int, house: House) -> Night | None:
    return await _night(db, await rows(db, f"{_WHOLE} WHERE id = ?", tournament), house)


async def add(
    db: Db, channel: int, rules: Rules, house: House, *, scheduled: bool = False
) -> Night:
    """Store a new, empty tournament with its own random seed."""
    seed = secrets.token_hex(16)
    added = await db.execute(
        """INSERT INTO tournaments (channel, seed, status, closed, draws, rules, step, room_step,
           clock, scheduled) VALUES (?, ?, 'signup', 0, 0, ?, 0, 0, ?, ?)""",
        (channel, seed, rules.model_dump_json(), Clock().model_dump_json(), scheduled),
    )
    assert added.lastrowid
    await arrive(db, added.lastrowid, channel)
    empty = Tournament(rules=rules)
    return Night(added.lastrowid, channel, seed, empty, scheduled=scheduled, house=house)


async def save(db: Db, night: Night, before: Tournament, now: datetime) -> None:
    """Write what differs from `before`, and when the clock next needs waking."""
    t = night.tournament
    await db.execute(
        """UPDATE tournaments SET channel = ?, status = ?, closed = ?, draws = ?, started_at = ?,
           rules = ?, step = ?, room_step = ?, clock = ?, proposal = ?,
           deal_payouts = ?, prize_told = ?, counts = ?, pot = ?, final = ?
           WHERE id = ?""",
        (
            night.channel,
            t.status,
            t.closed,
            t.draws,
            t.started_at.isoformat() if t.started_at else None,
            t.rules.model_dump_json(),
            night.step,
            night.room_step,
            night.clock.model_dump_json(),
            night.proposal.model_dump_json() if night.proposal else None,
            json.dumps(t.deal_payouts),
            t.prize_told,
            _COUNTS.dump_json(night.counts).decode(),
            t.pot.model_dump_json(),
            t.final.model_dump_json() if t.final else None,
            night.id,
        ),
    )
    await subjects.save(db, subject(night.id), night.channel, night.clock.due(now))
    if night.forgotten and not t.live:
        await db.execute("DELETE FROM forgotten_entrants WHERE tournament = ?", (night.id,))
    if t.tables != before.tables:
        await db.execute("DELETE FROM tables WHERE tournament = ?", (night.id,))
        await db.executemany(
            "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?)",
            [(night.id, n, s.seats, s.dealer, s.disabled, s.open) for n, s in t.tables.items()],
        )
    changed = [
        p for p in {*t.entries, *before.entries} if t.entries.get(p) != before.entries.get(p)
    ]
    if changed:
        await _replace_entries(db, night, changed)


async def _replace_entries(db: Db, night: Night, changed: list[int]) -> None:
    # All leave before any sits down, or two who swap would share a seat for a moment.
    await db.executemany(
        "DELETE FROM entries WHERE tournament = ? AND player = ?", [(night.id, p) for p in changed]
    )
    entries = [night.tournament.entries[p] for p in changed if p in night.tournament.entries]
    await db.executemany(
        """INSERT INTO entries (tournament, player, table_number, seat_number, choosing, moves,
               entries, rebuys, addons, out, dealt, deal_chips, chips, on_top, target,
               bought_bounty, reentered_first)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [_entry_row(night.id, entry) for entry in entries],
    )
    await db.executemany(
        "INSERT INTO knockouts VALUES (?, ?, ?, ?, ?, ?)",
        [(night.id, entry.player, *row) for entry in entries for row in _knockout_rows(entry)],
    )


def _knockout_rows(entry: Entry) -> Iterator[tuple[bool, int, int, int | None]]:
    for rebuy, stacks in ((False, entry.knocked_out_by), (True, entry.rebuys_lost_to)):
        for number, winners in enumerate(stacks):
            if not winners:
                yield rebuy, number, 0, None
            for share, winner in enumerate(winners):
                yield rebuy, number, share, winner


def _winners(knockouts: list[Any]) -> dict[tuple[int, bool], list[list[int]]]:
    """Return the winners of each lost stack, by its player and whether they rebought."""
    found: dict[tuple[int, bool], list[list[int]]] = defaultdict(list)
    for player, rebuy, number, _, winner in sorted(knockouts):
        stacks = found[player, bool(rebuy)]
        if number == len(stacks):
            stacks.append([])
        if winner:
            stacks[-1].append(winner)
    return found


def _entry_row(tournament: int, entry: Entry) -> tuple[float | None, ...]:
    """Return an entry's values in the order in which they are inserted."""
    table, seat = entry.seat or (None, None)
    return (
        tournament,
        entry.player,
        table,
        seat,
        entry.choosing,
        entry.moves,
        entry.entries,
        entry.rebuys,
        entry.addons,
        entry.out,
        entry.dealt,
        entry.deal_chips,
        entry.chips,
        entry.on_top,
        entry.target,
        entry.bought_bounty,
        entry.reentered_first,
    )


async def _night(db: Db, found: list[Any], house: House) -> Night | None:
    if not found:
        return None
    row = found[0]
    tables, entries, knockouts, forgotten = (
        json.loads(row[part]) for part in ("tables", "entries", "knockouts", "forgotten")
    )
    entries.sort(key=itemgetter("player"))
    winners = _winners(knockouts)
    tournament = Tournament(
        rules=Rules.model_validate_json(row["rules"]),
        status=row["status"],
        closed=row["closed"],
        draws=row["draws"],
        started_at=row["started_at"],
        tables={table["number"]: TableSetup.model_validate(table) for table in tables},
        entries={e["player"]: _entry(e, winners) for e in entries},
        deal_payouts=json.loads(row["deal_payouts"] or "null"),
        prize_told=row["prize_told"],
        pot=PotTerms.model_validate_json(row["pot"]),
        final=Final.model_validate_json(row["final"]) if row["final"] else None,
    )
    known = {
        e["player"]: Player(e["player"], e["name"], e["account"], e["nights"]) for e in entries
    }
    undoable = history.read_undoable(row["undoable"])
    if undoable and (removed := tagged(undoable.what) - known.keys()):
        known |= await players.by_id(db, removed)
    await pot.follow_season(db, tournament)
    return Night(
        id=row["id"],
        channel=row["channel"],
        seed=row["seed"],
        tournament=tournament,
        step=row["step"],
        room_step=row["room_step"],
        scheduled=bool(row["scheduled"]),
        clock=Clock.model_validate_json(row["clock"]),
        proposal=Proposal.model_validate_json(row["proposal"]) if row["proposal"] else None,
        counts=_COUNTS.validate_json(row["counts"]),
        undoable=undoable,
        target_points=row["target_points"] or 0,
        forgotten=dict(forgotten),
        namesakes=await namesakes.open_questions(db),
        players=known,
        house=house,
    )


def _entry(row: Any, winners: dict[tuple[int, bool], list[list[int]]]) -> Entry:
    lost = {
        "knocked_out_by": winners[row["player"], False],
        "rebuys_lost_to": winners[row["player"], True],
    }
    return Entry.model_validate(row | lost)
