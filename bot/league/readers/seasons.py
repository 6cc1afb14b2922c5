"""A season's settings, as an organizer types them."""

import re
from typing import Any, Literal

from bot.league.rules.pot import HoldBack
from bot.league.rules.season import Season, Target
from bot.parsing.lists import read_numbers
from bot.parsing.numbers import amount_in, plain, read_amount, read_money, read_number
from bot.parsing.text import read_title, tidy
from bot.refusal import Refusal
from bot.words import plain_money, quoted
from tourney_math.formula import MAX_VALUE
from tourney_math.points import SYSTEMS

MAX_BEST_OF = 1000
MAX_LISTED = 500


def read_season(
    name: str | None = None,
    points: str | None = None,
    best_of: int | Literal[""] | None = None,
    knockout_points: str | None = None,
    attendance_points: str | None = None,
    hold_back: str | None = None,
    dues: str | None = None,
    min_nights: int | Literal[""] | None = None,
    target: Target | Literal[""] | None = None,
    target_points: str | None = None,
) -> dict[str, Any]:
    """Read the settings that were given. An empty one, or a `best_of` of 0, is the default."""
    changes: dict[str, Any] = {}
    if name is not None:
        changes["name"] = read_title(name)
    if points is not None:
        changes["points"] = _system(points) if points else Season.points
    if best_of is not None:
        if not 0 <= (best_of or 0) <= MAX_BEST_OF:
            raise Refusal(f"best_of must be 0 (all nights) to {MAX_BEST_OF:,}.", "best_of: 8")
        changes["best_of"] = best_of or None
    if min_nights is not None:
        if not 0 <= (min_nights or 0) <= MAX_BEST_OF:
            raise Refusal(f"min_nights must be 0 (any) to {MAX_BEST_OF:,}.", "min_nights: 2")
        changes["min_nights"] = min_nights or 0
    if dues is not None:
        changes["dues"] = 0 if _is_off(dues or "off") else read_money(dues, "dues")
    if target is not None:
        changes["target"] = target or Season.target
    extras = {
        "knockout_points": knockout_points,
        "attendance_points": attendance_points,
        "target_points": target_points,
    }
    for key, text in extras.items():
        if text is not None:
            changes[key] = _bounded(read_number(text or "0", key))
    if hold_back is not None:
        changes["hold_back"] = _hold_back(hold_back or "off")
    return changes


def as_typed(season: Season) -> dict[str, object]:
    """Write each setting so that `read_season` reads it back. One at its default is left empty."""
    kept = season.hold_back
    share = f"{_in_full(kept.percent)}%" if kept.percent else ""
    return {
        "name": season.name,
        "points": "" if season.points == Season.points else season.points,
        "best_of": season.best_of or "",
        "knockout_points": _in_full(season.knockout_points) if season.knockout_points else "",
        "attendance_points": _in_full(season.attendance_points) if season.attendance_points else "",
        "hold_back": plain_money(kept.cents) if kept.cents else share,
        "dues": plain_money(season.dues) if season.dues else "",
        "min_nights": season.min_nights or "",
        "target": "" if season.target == Season.target else season.target,
        "target_points": _in_full(season.target_points) if season.target_points else "",
    }


def _in_full(value: float) -> str:
    return f"{value:f}".rstrip("0").rstrip(".")


def _is_off(text: str) -> bool:
    return text.strip().casefold() in ("off", "no", "none", "nothing")


def _hold_back(text: str) -> HoldBack:
    if _is_off(text):
        return HoldBack()
    typed = amount_in(plain(text))
    if typed is None:
        raise Refusal(
            f"{quoted(text)} in hold_back is not an amount of each buy-in, such as $2, a "
            "percentage of each pool, or off.",
            "hold_back: 10%",
        )
    if typed.unit != "%":
        return HoldBack(cents=read_money(text, "hold_back"))
    percent = float(read_amount(text, "hold_back").value)
    if percent >= 100:
        raise Refusal("hold_back must be under 100%, or a night has no prizes.", "hold_back: 10%")
    return HoldBack(percent=percent)


def _system(text: str) -> str:
    if (name := re.sub(r"[\W_]+", "-", text.strip().lower())) in SYSTEMS:
        return name
    if re.search(r"[a-z(*^]", re.sub(r"(?<=[0-9])(?:st|nd|rd|th)", "", text.lower())):
        return tidy(text)
    by_place = read_numbers(text, "points")
    if len(by_place) > MAX_LISTED:
        raise Refusal(f"A list of points may have {MAX_LISTED} places at most.")
    return " ".join(_in_full(_bounded(points)) for points in by_place)


def _bounded(points: float) -> float:
    if points > MAX_VALUE:
        raise Refusal(f"That is too many points. The limit is {MAX_VALUE:,.0f}.")
    return points
