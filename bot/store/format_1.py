"""The SQL functions with which the fourth migration completes nights from format 1.

They are part of that migration, so they never change. They read plain JSON, and have their own
copy of that format's payout rules: a deal must keep the prizes that it was made on.
"""

import json
import math
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from tourney_math.money import apportion

Json = dict[str, Any]

_SHARE_OF_PLACE_ABOVE = {"standard": 0.65, "top-heavy": 0.45, "flat": 1.0}
_MOST_PLAYERS_BY_PLACES = (4, 7, 13, 19, 29, 40)


def payouts(rules: str, players: int, entries: int, rebuys: int, addons: int) -> str:
    """Return the prizes by place for these settings and totals."""
    return json.dumps(_payouts(json.loads(rules), players, entries, rebuys, addons))


def state(stored: str) -> str:
    """Give a snapshot a list of winners for each bust and rebuy, and its deal's payouts."""
    night = json.loads(stored)
    entries = night["entries"].values()
    for entry in entries:
        if "rebuys_lost_to" not in entry:
            entry["knocked_out_by"] = [[by] if by else [] for by in entry["knocked_out_by"]]
            entry["rebuys_lost_to"] = [[]] * entry["rebuys"]
    if night.get("deal_payouts") is None and any(e["dealt"] is not None for e in entries):
        totals = (sum(e[bought] for e in entries) for bought in ("entries", "rebuys", "addons"))
        night["deal_payouts"] = _payouts(night["rules"], len(entries), *totals)
    return stored if night == json.loads(stored) else json.dumps(night)


def receipt(stored: str) -> str:
    """Complete the snapshots and the rebuys that a merge took out, and a split puts back."""
    merge = json.loads(stored)
    for snapshot in merge["dropped_snapshots"]:
        snapshot["state"] = state(snapshot["state"])
    knockouts = merge["dropped_knockouts"]
    recorded = {knockout["tournament"] for knockout in knockouts if knockout["rebuy"]}
    for entry in merge["dropped_entries"]:
        if entry["tournament"] not in recorded:
            whose = {"tournament": entry["tournament"], "player": entry["player"]}
            knockouts += [
                whose | {"rebuy": 1, "number": number, "share": 0, "winner": None}
                for number in range(entry["rebuys"])
            ]
    return json.dumps(merge)


def _payouts(rules: Json, players: int, entries: int, rebuys: int, addons: int) -> list[int]:
    pool = (
        entries * rules["buy_in"] + rebuys * (rules["rebuy"] or 0) + addons * (rules["addon"] or 0)
    )
    if not pool:
        return []
    percentages, min_cash = rules["percentages"], rules["min_cash"]
    wanted = len(percentages or ()) or rules["places"] or _usual_places(players)
    places = max(1, min(wanted, players, pool // (min_cash or 1)))
    if places == 1:
        return [pool]
    if percentages:
        weights = [100 * share / sum(percentages[:places]) for share in percentages[:places]]
    else:
        weights = [_SHARE_OF_PLACE_ABOVE[rules["curve"]] ** place for place in range(places)]
    floors = [min_cash] if min_cash else [0] if percentages else [rules["buy_in"], 0]
    unit, least = next(
        (unit, floor or unit)
        for floor in floors
        for unit in (rules["round_to"] or (1 if pool % 100 else 100), 100, 1)
        if max(1, (floor + unit - 1) // unit) * unit * places <= pool
    )
    scaled, totals = places, list(accumulate(weights))
    while scaled > 1 and pool * weights[scaled - 1] < least * totals[scaled - 1]:
        scaled, pool = scaled - 1, pool - least
    return apportion(pool, weights[:scaled], unit, least=least) + [least] * (places - scaled)


def _usual_places(players: int) -> int:
    for places, most in enumerate(_MOST_PLAYERS_BY_PLACES, 1):
        if players <= most:
            return places
    return math.ceil(players * 15 / 100)


FUNCTIONS: dict[str, Callable[..., str]] = {
    "format_1_payouts": payouts,
    "format_1_state": state,
    "format_1_receipt": receipt,
}
