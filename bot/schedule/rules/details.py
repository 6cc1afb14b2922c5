"""Checks on what a director types about a night, and finding the night that was meant."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.parsing.dates import days_named
from bot.parsing.text import name_key, tidy
from bot.refusal import NeedsDirector, Refusal
from bot.schedule.rules.night import ScheduledNight
from bot.schedule.rules.repeats import Repeat
from bot.tournament.rules.settings import MAX_PLAYERS
from bot.words import count, listed_first, quoted

MAX_UPCOMING = 25  # in a channel, which is as many as Discord will suggest
MAX_NOTE = 300


@dataclass(frozen=True)
class Details:
    """A night's options as they were typed. None is one left out, and "" one cleared."""

    name: str | None = None
    when: str | None = None
    cap: int | Literal[""] | None = None
    note: str | None = None
    like: str | None = None
    repeat: Repeat | None = None
    buy_in: str | None = None
    cash: bool = False


def says_none(typed: str) -> bool:
    """Return whether the text asks for an option to be cleared."""
    return name_key(typed) == "none"


def says_now(typed: str) -> bool:
    return name_key(typed) == "now"


def sounds_like_a_final(name: str) -> bool:
    return bool(re.search(r"\b(finals?|finale|championship)\b", name_key(name)))


def read_cap(cap: int) -> int | None:
    if cap and not 2 <= cap <= MAX_PLAYERS:
        raise Refusal(
            f"cap must be from 2 to {MAX_PLAYERS}, or 0 for no cap, not {cap:,}.", "cap: 9"
        )
    return cap or None


def read_note(typed: str) -> str:
    note = tidy(typed)
    if len(note) > MAX_NOTE:
        raise Refusal(f"That note has {len(note):,} characters; a note may have {MAX_NOTE}.")
    return "" if says_none(note) else note


def require_room(upcoming: Sequence[ScheduledNight]) -> None:
    if len(upcoming) >= MAX_UPCOMING:
        raise Refusal(
            f"A channel holds {MAX_UPCOMING} upcoming nights at most. Open or cancel one first.",
            "/schedule list",
        )


def require_no_twin(night: ScheduledNight, upcoming: Sequence[ScheduledNight]) -> None:
    """Refuse a night that has another's name and time, as when a command is sent twice."""
    for other in upcoming:
        same_name = name_key(other.name) == name_key(night.name)
        if other.id != night.id and same_name and other.starts == night.starts:
            raise Refusal(f"{other.name} is already scheduled for that time.", "/schedule list")


def choose(
    nights: Sequence[ScheduledNight], typed: str | None, now: datetime, *, next_by_default: bool
) -> ScheduledNight:
    """Find a night by its name, `#id` or day, among a channel's, which come earliest first.

    `now` is in the server's time zone.
    """
    if not nights:
        raise NeedsDirector(
            "No night is scheduled in this channel.", "/schedule add name: Poker when: Friday 7pm"
        )
    found = list(nights)
    if typed is not None:
        key = name_key(typed)
        # A phone may send a suggestion as it is shown, which ends in the id too.
        found = [night for night in nights if key == name_key(night.name)] or [
            night for night in nights if key.endswith(f"#{night.id}")
        ]
        found = found or [
            night
            for status in ("missed", "upcoming")
            for night in _on_day(key, [each for each in nights if each.status == status], now)
        ]
    if not found:
        raise Refusal(
            f"No upcoming night in this channel is called {quoted(typed or '')}.", "/schedule list"
        )
    # Weekly nights share a name, so one that was skipped must not be in the way for ever.
    found = [night for night in found if not night.long_past(now)] or found
    missed = [night for night in found if night.status == "missed"]
    if missed and len(found) > 1:
        latest = missed[-1]
        others = listed_first([night.name for night in found if night is not latest], 3)
        raise Refusal(
            f"The time of {latest.name} passed unopened, and this channel also has {others}. "
            "Pick one under night.",
            f"night: #{latest.id}",
        )
    if len(found) > 1 and not next_by_default:
        raise Refusal(
            f"That could be any of {count(len(found), 'upcoming night')}. Pick one under night.",
            f"night: #{found[0].id}",
        )
    return found[0]


def _on_day(typed: str, nights: Sequence[ScheduledNight], now: datetime) -> list[ScheduledNight]:
    days = {night.id: night.starts.astimezone(now.tzinfo).date() for night in nights}
    meant = days_named(typed, days.values(), now.date())
    return [night for night in nights if days[night.id] in meant]
