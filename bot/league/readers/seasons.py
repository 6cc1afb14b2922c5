"""A season's settings, as an organizer types them."""

import re
from typing import Any

from bot.league.rules.pot import HoldBack
from bot.parsing.lists import read_numbers
from bot.parsing.numbers import amount_in, plain, read_amount, read_money, read_number
from bot.parsing.text import read_title, tidy
from bot.refusal import Refusal
from bot.words import quoted
from tourney_math.formula import MAX_VALUE
from tourney_math.points import SYSTEMS

MAX_BEST_OF = 1000
MAX_LISTED = 500


def read_season(
    name: str | None = None,
    points: str | None = None,
    best_of: int | None = None,
    knockout_points: str | None = None,
    attendance_points: str | None = None,
    hold_back: str | None = None,
) -> dict[str, Any]:
    """Read the settings that were given. A `best_of` of 0 counts every night."""
    changes: dict[str, Any] = {}
    if name is not None:
        changes["name"] = read_title(name)
    if points is not None:
        changes["points"] = _system(points)
    if best_of is not None:
        if not 0 <= best_of <= MAX_BEST_OF:
            raise Refusal(f"best_of must be 0 (all nights) to {MAX_BEST_OF:,}.", "best_of: 8")
        changes["best_of"] = best_of or None
    extras = {"knockout_points": knockout_points, "attendance_points": attendance_points}
    for key, text in extras.items():
        if text is not None:
            changes[key] = _bounded(read_number(text, key))
    if hold_back is not None:
        changes["hold_back"] = _hold_back(hold_back)
    return changes


def _hold_back(text: str) -> HoldBack:
    if text.strip().casefold() in ("off", "no", "none", "nothing"):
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
    return " ".join(f"{_bounded(points):f}".rstrip("0").rstrip(".") for points in by_place)


def _bounded(points: float) -> float:
    if points > MAX_VALUE:
        raise Refusal(f"That is too many points. The limit is {MAX_VALUE:,.0f}.")
    return points
