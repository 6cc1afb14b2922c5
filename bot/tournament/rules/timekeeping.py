"""What a director does to the clock, and what the clock does by itself."""

from collections.abc import Sequence
from dataclasses import replace

from bot.parsing.levels import check_minutes
from bot.refusal import Refusal
from bot.reports.report import MOST_PINGS
from bot.tournament.rules.action import Action
from bot.tournament.rules.clock import Alerts, Clock, LevelChange, Reading
from bot.tournament.rules.made_levels import made_levels
from bot.words import count
from tourney_math.blinds import MAX_LEVELS, Level

DEFAULT_HOURS = 4
MAX_ADDED = 600
MAX_WARNING = 30


def set_levels(action: Action, levels: Sequence[Level], close_after: int | None = None) -> None:
    """Replace the clock's levels.

    On a started clock, the level's number and its time so far carry over.
    """
    clock = _clock(action)
    if list(levels) == clock.levels and close_after is None:
        raise Refusal("The clock already has those levels.", "/clock show")
    played = sum(not level.is_break for level in levels)
    action.say(f"The clock is set: {count(played, 'level')}.")
    if list(levels) != clock.levels:
        action.summary = action.lines[0]
    _replace_levels(action, levels)
    clock.generated = False
    _set_close(action, close_after)
    if clock.state == "unstarted":
        action.say("/clock start runs it.")


def restore_levels(action: Action, change: LevelChange) -> None:
    """Put back the levels from before a change, without turning the clock back."""
    clock, old, new = _clock(action), change.before, change.after
    untouched = (clock.reading, clock.taken_at) == (new.reading, new.taken_at)
    if untouched and clock.state == new.state == old.state:
        # It is where it would have been, had the levels never changed.
        clock.levels, clock.reading, clock.taken_at = old.levels, old.reading, old.taken_at
        if clock.state != "unstarted":
            _announce(action)
    else:
        _replace_levels(action, old.levels)
    clock.generated = old.generated
    if clock.close_after == new.close_after:  # or else a later command chose it
        clock.close_after = old.close_after


def close_after(action: Action, level: int) -> None:
    """Have entries close after that level. With 0, the clock does not close them."""
    _clock(action)
    if action.tournament.closed:
        raise Refusal("Entries are already closed, so the clock cannot keep them open.")
    _set_close(action, level)


def start(
    action: Action,
    hours: float | None = None,
    minutes: int | None = None,
    close_after: int | None = None,
) -> None:
    """Start the clock. `hours` makes new levels, and `minutes` alone re-times the host's own."""
    clock = _clock(action)
    if clock.state != "unstarted":
        raise Refusal(
            "The clock has already been started. /clock set changes its levels.",
            "/clock resume" if clock.state == "paused" else "/clock show",
        )
    action.say("The clock starts.")
    had_levels = bool(clock.levels)
    if hours is not None or not had_levels:
        clock.levels = made_levels(action, DEFAULT_HOURS if hours is None else hours, minutes)
        clock.generated = True
        if had_levels:
            action.summary = "New levels replace your own."
            action.say(f"{action.summary} Undo brings those back, and the clock runs on.")
    elif minutes is not None:
        check_minutes(minutes)
        clock.levels = [x if x.is_break else replace(x, minutes=minutes) for x in clock.levels]
        action.summary = f"Your levels now last {count(minutes, 'minute')} each."
        action.say(action.summary)
    _set_close(action, close_after)
    clock.state = "running"
    _go_to(action, 0)


def pause(action: Action) -> None:
    clock = _started(action)
    if clock.state == "paused":
        raise Refusal("The clock is already paused.", "/clock resume")
    clock.set(clock.read(action.now), action.now)
    clock.state = "paused"
    _announce(action, "The clock is paused.")


def resume(action: Action) -> None:
    clock = _started(action)
    if clock.state == "running":
        raise Refusal("The clock is already running.")
    clock.state, clock.taken_at = "running", action.now
    _announce(action, "The clock runs again.")


def skip(action: Action, by: int) -> None:
    """Go `by` levels ahead, or back if it is negative. Breaks count as levels."""
    clock = _started(action)
    index = clock.read(action.now).index + by
    if index < 0:
        raise Refusal("This is the first level. To give it more time:", "/clock adjust minutes: 5")
    if index >= len(clock.levels):
        raise Refusal("There is no later level. /clock set takes a longer list.")
    action.say("The clock skips ahead." if by > 0 else "The clock goes back.")
    _go_to(action, index)


def adjust(action: Action, minutes: int) -> None:
    """Add minutes to the current level, or take them off if negative."""
    clock = _started(action)
    reading = clock.read(action.now)
    if not reading.seconds_left:
        raise Refusal("The levels have run out, so there is no time to adjust.", "/clock back")
    if not minutes:
        raise Refusal(
            "Give minutes to add, or with a minus to take off.", "/clock adjust minutes: -5"
        )
    if minutes > MAX_ADDED:
        raise Refusal(f"Add at most {MAX_ADDED} minutes at a time.", "/clock pause")
    left = reading.seconds_left + minutes * 60
    if left <= 0:
        raise Refusal(
            f"This level has no more than {count(-minutes, 'minute')} left.", "/clock next"
        )
    action.say(f"{count(abs(minutes), 'minute')} {'added' if minutes > 0 else 'taken off'}.")
    _go_to(action, reading.index, left)


def tick(action: Action) -> bool:
    """Announce a level that has begun, or warn of the next, and return whether one was due.

    Any levels that passed unseen stay unannounced.
    """
    clock = action.night.clock
    if clock.due(action.now) != action.now:
        return False
    reading = clock.read(action.now)
    if reading.index == clock.announced:
        minutes = count(max(1, round(reading.seconds_left / 60)), "minute")
        what = "break" if clock.levels[reading.index].is_break else "level"
        action.say(f"{minutes} left in this {what}.", "alert")
    _announce(action)
    return True


def set_alerts(action: Action, ping: bool | None, warn: int | None) -> None:
    """Choose the alerts. With neither given, turn both on if they are off."""
    action.require("work the clock", "signup", "running")
    clock = action.night.clock
    if warn is not None and not 0 <= warn <= MAX_WARNING:
        raise Refusal(
            f"A warning comes 1 to {MAX_WARNING} minutes early, or 0 for none.", "warn: 2"
        )
    if ping is None and warn is None and clock.alerts == Alerts():
        ping, warn = True, 1
    clock.alerts = Alerts(
        ping=clock.alerts.ping if ping is None else ping,
        warn=clock.alerts.warn if warn is None else warn,
    )
    _arm_warning(action)
    pings = "pings those still in" if clock.alerts.ping else "pings nobody"
    early = (
        f"a warning {count(clock.alerts.warn, 'minute')} before"
        if clock.alerts.warn
        else "no warning"
    )
    action.asides.append(f"A new level {pings}, with {early}. The next night here keeps this.")
    if any(level.minutes <= clock.alerts.warn for level in clock.levels):
        action.asides.append("A level or break that is no longer than the warning gets none.")
    members = sum(bool(action.night.players[e.player].account) for e in action.tournament.left)
    if clock.alerts.ping and members > MOST_PINGS:
        action.asides.append(f"One post can ping only {MOST_PINGS} of the {members} members in.")


def _clock(action: Action) -> Clock:
    action.require("work the clock", "signup", "running")
    action.topics.add("clock")
    return action.night.clock


def _started(action: Action) -> Clock:
    clock = _clock(action)
    if clock.state == "unstarted":
        raise Refusal("The clock has not been started.", "/clock start")
    return clock


def _go_to(action: Action, index: int, seconds: float | None = None) -> None:
    clock = action.night.clock
    whole = clock.levels[index].minutes * 60 if index < len(clock.levels) else 0
    clock.set(Reading(index, seconds or whole), action.now)
    _announce(action)


def _replace_levels(action: Action, levels: Sequence[Level]) -> None:
    """Change the levels. On a started clock, the level's number and its time so far carry over."""
    clock = action.night.clock
    reading, old = clock.read(action.now), clock.levels
    number = clock.number_reached(reading.index)
    clock.levels = list(levels)
    if clock.state == "unstarted":
        return
    same = [i for i in range(len(levels)) if clock.number(i) == number]
    if not same:
        _go_to(action, len(levels))
    elif reading.index >= len(old):
        _go_to(action, same[0])
    elif old[reading.index].is_break and not levels[same[-1]].is_break:
        _go_to(action, same[-1] + 1)
    else:
        index = same[-1] if old[reading.index].is_break else same[0]
        longer = (levels[index].minutes - old[reading.index].minutes) * 60
        _go_to(action, index, max(60, reading.seconds_left + longer))


def _announce(action: Action, *lines: str) -> None:
    clock = action.night.clock
    index = clock.read(action.now).index
    if clock.alerts.ping and index != clock.announced:
        action.topics.add("alert")
    clock.announced = index
    _arm_warning(action)
    action.lines += lines
    action.topics.add("clock")


def _arm_warning(action: Action) -> None:
    """Have a warning come in this level only if its moment still lies ahead."""
    clock = action.night.clock
    clock.warned = clock.read(action.now).seconds_left <= clock.alerts.warn * 60 + 0.001


def _set_close(action: Action, level: int | None) -> None:
    """Set the level after which entries close.

    With no `level`, one that is already set is kept within the levels.
    """
    clock = action.night.clock
    last = clock.number(len(clock.levels)) or MAX_LEVELS
    if level is None and (clock.close_after or 0) <= last:
        return
    if level is None:
        level = last
    if not 0 <= level <= last:
        raise Refusal(f"There is no level {level}: the last is {last}.")
    clock.close_after = level or None
    if action.tournament.closed:
        action.say("Entries are already closed, and stay so.")
    elif level:
        action.say(f"Entries and rebuys close {clock.closing_time(action.now)}.")
    else:
        action.say("The clock will not close entries.")
