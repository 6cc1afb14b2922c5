"""All that the players' own rows hold of one person, also inside merges, and erasing it."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass

from bot.parsing.text import name_key
from bot.players.rules.names import Player, nobody
from bot.players.store import players
from bot.players.store.merges import Before, Merge
from bot.store.erasing import rewrite
from bot.store.files import Db, rows

_WAS = players.former_name("")


@dataclass(frozen=True)
class Traces:
    """One person's records, and the keys of all that they have been called."""

    # The record that was asked for, and any others of its account. Some may be merged away.
    records: list[Player]
    # The ids of those, and of the records that were merged into them.
    ids: set[int]
    # The records of other players that any of those were merged into, directly or not.
    hosts: set[int]
    codes: set[str]
    names: set[str]
    other_names: set[str]
    # The names that nobody can just take: their mentions, and those that a director merged.
    vouched: set[str]


def merged_away(history: Collection[Merge]) -> list[Player]:
    """Return the records that now exist only inside a merge."""
    return [Player(merge.gone.id, merge.gone.name, merge.gone.account) for merge in history]


def of(
    player: Player, known: Collection[Player], history: list[Merge], codes: dict[str, int]
) -> Traces:
    """Gather a player's traces. `history` is every merge, oldest first."""
    everyone = [*known, *merged_away(history)]
    records = [p for p in everyone if p == player or (p.account and p.account == player.account)]
    ids = {record.id for record in records}
    for merge in reversed(history):
        if merge.kept.id in ids:
            ids.add(merge.gone.id)
    hosts: set[int] = set()
    own_codes = {code for code, holder in codes.items() if holder in ids}
    names = {p.key for p in everyone if p.id in ids}
    merged = (side for merge in history for side in (merge.kept, merge.gone))
    vouched = {name_key(side.name) for side in merged if side.id in ids}
    for merge in history:
        if merge.kept.id not in ids and (merge.gone.id in ids or merge.gone.id in hosts):
            hosts.add(merge.kept.id)
        if merge.gone.id in ids:
            own_codes.update(merge.moved_codes)
    names |= _former_names(own_codes)
    own_codes |= {code for name in names if codes.get(code := players.former_name(name)) in hosts}
    accounts = {p.account for p in everyone if p.id in ids and p.account}
    vouched |= {f"<@{mark}{account}>" for account in accounts for mark in ("", "!")}
    names |= vouched
    others = {p.key for p in everyone} | _former_names(codes)
    return Traces(records, ids, hosts, own_codes, names, others - names, vouched)


def _former_names(codes: Collection[str]) -> set[str]:
    return {code.removeprefix(_WAS) for code in codes if code.startswith(_WAS)}


async def erase(db: Db, traces: Traces, in_receipt: Callable[[str, str], str]) -> None:
    """Erase the traces. `in_receipt` erases in a receipt, given its feature's name and itself.

    A merge into another player can still be split, which brings back a record with no name.
    """
    for record in traces.records:
        await players.erase_merges(db, record.id)
    for id in await players.by_id(db, traces.ids):
        await players.save(db, nobody(id))
        await players.reset_code(db, id)
    fresh = await _reset_moved_codes(db, traces)
    own_names: dict[int, str] = {}

    def in_merge(stored: str) -> str:
        merge = Merge.model_validate_json(stored)
        merge.receipts = {name: in_receipt(name, text) for name, text in merge.receipts.items()}
        if merge.kept.id in traces.hosts:
            _erase_in_merge(merge, traces, own_names, fresh)
        return merge.model_dump_json()

    await rewrite(db, "merges", "details", in_merge)
    for host in (await players.by_id(db, traces.hosts)).values():
        if host.key in traces.names:
            await players.save(db, Player(host.id, own_names[host.id], host.account))


async def _reset_moved_codes(db: Db, traces: Traces) -> dict[str, str]:
    """Replace the codes that merges gave to other players. Return each one's replacement."""
    sql = """SELECT code FROM player_codes WHERE code IN (SELECT value FROM json_each(?))
             AND player IN (SELECT value FROM json_each(?))"""
    found = await rows(db, sql, json.dumps(list(traces.codes)), json.dumps(list(traces.hosts)))
    fresh = {code: players.random_code() for (code,) in found}
    sql = "UPDATE player_codes SET code = ?2 WHERE code = ?1"
    await db.executemany(sql, fresh.items())
    return fresh


def _erase_in_merge(
    merge: Merge, traces: Traces, own_names: dict[int, str], fresh: dict[str, str]
) -> None:
    """Erase in a host's merge. One who took the erased name gets their own from `own_names`."""
    if merge.gone.id in traces.ids:
        name = nobody(merge.gone.id).name
        merge.gone = Before(id=merge.gone.id, name=name, account=None, name_chosen=True)
    for side in (merge.kept, merge.gone):
        if side.id in traces.hosts:
            if name_key(side.name) in traces.names:
                side.name = own_names.get(side.id, side.name)
            own_names[side.id] = side.name
    if name_key(merge.name) in traces.names:
        merge.name = merge.kept.name
    merge.moved_codes = [
        fresh.get(code, code)
        for code in merge.moved_codes
        if code in fresh or code not in traces.codes
    ]
    if merge.former_name.removeprefix(_WAS) in traces.names:
        merge.former_name, merge.former_holder = fresh.get(merge.former_name, ""), None
