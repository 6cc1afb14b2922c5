"""What a director does to the clock, and what the clock does by itself."""

from collections.abc import Sequence

from bot.refusal import Refusal
from bot.tournament.rules.action import Action
from bot.tournament.rules.clock import Clock, Reading
from bot.words import count
from tourney_math.blinds import MAX_LEVELS, Level, blind_structure

DEFAULT_HOURS = 4
MAX_ADDED = 600


def set_levels(action: Action, levels: Sequence[Level], close_after: int | None = None) -> None:
    """Replace the clock's levels.

    On a started clock, the level's number and its time so far carry over.
    """
    clock = _clock(action)
    if list(levels) == clock.levels and close_after is None:
        raise Refusal("The clock already has those levels.", "/clock show")
    reading, old = clock.read(action.now), clock.levels
    number = clock.number_reached(reading.index)
    clock.levels, clock.generated = list(levels), False
    action.say(f"The clock is set: {count(clock.number(len(levels)), 'level')}.")
    _set_close(action, close_after)
    if clock.state == "unstarted":
        action.say("/clock start runs it.")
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


def close_after(action: Action, level: int) -> None:
    """Have entries close after that level. With 0, the clock does not close them."""
    _clock(action)
    _set_close(action, level)


def start(
    action: Action,
    hours: float | None = None,
    minutes: int | None = None,
    close_after: int | None = None,
) -> None:
    """Start the clock, making levels first if it has none or a length is given."""
    clock, t = _clock(action), action.tournament
    if clock.state != "unstarted":
        raise Refusal(
            "The clock has already been started.",
            "/clock resume" if clock.state == "paused" else "/clock show",
        )
    action.say("The clock starts.")
    if not clock.levels or hours is not None or minutes is not None:
        hours = DEFAULT_HOURS if hours is None else hours
        made = blind_structure(max(2, len(t.entries)), t.rules.chips, hours, minutes=minutes)
        clock.levels, clock.generated = list(made.levels), True
        action.say(f"These blinds are made for about {hours:g} hours; /clock show lists them.")
        action.lines += made.advice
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
    """Announce a level that has begun unannounced, and return whether there was one.

    Any that passed unseen stay unannounced.
    """
    clock = action.night.clock
    if clock.due(action.now) != action.now:
        return False
    _announce(action)
    return True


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


def _announce(action: Action, *lines: str) -> None:
    clock = action.night.clock
    index = clock.read(action.now).index
    action.lines += lines
    closes = clock.closes_entries(index)
    if closes != clock.closes_entries(clock.announced) and not action.tournament.closed:
        _say_entries(action, closed=closes)
    clock.announced = index
    action.topics.add("clock")


def _set_close(action: Action, level: int | None) -> None:
    """Set the level after which entries close.

    With no `level`, one that is already set is kept within the levels.
    """
    clock, was_open = action.night.clock, action.entries_open
    last = clock.number(len(clock.levels)) or MAX_LEVELS
    if level is None and (clock.close_after or 0) <= last:
        return
    if level is None:
        level = last
    if not 0 <= level <= last:
        raise Refusal(f"There is no level {level}: the last is {last}.")
    clock.close_after = level or None
    action.say(
        f"Entries and rebuys close after level {level}."
        if level
        else "The clock will not close entries."
    )
    if action.entries_open != was_open:
        _say_entries(action, closed=was_open)


def _say_entries(action: Action, *, closed: bool) -> None:
    action.say(f"Entries and rebuys are {'closed' if closed else 'open again'}.", "room")
