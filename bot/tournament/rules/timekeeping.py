"""What a director does to the clock, and what the clock does by itself."""

from collections.abc import Sequence

from bot.refusal import Refusal
from bot.tournament.rules.clock import Clock, Reading
from bot.tournament.rules.turn import Turn
from bot.words import count
from tourney_math.blinds import MAX_LEVELS, Level, blind_structure

DEFAULT_HOURS = 4
MAX_ADDED = 600


def set_levels(turn: Turn, levels: Sequence[Level], close_after: int | None = None) -> None:
    """On a started clock, the level's number and its time so far carry over."""
    clock = _clock(turn)
    if list(levels) == clock.levels and close_after is None:
        raise Refusal("The clock already has those levels.", "/clock show")
    reading, old = clock.read(turn.now), clock.levels
    number = clock.number(reading.index) + (reading.index >= len(old))
    clock.levels, clock.generated = list(levels), False
    turn.say(f"The clock is set: {count(clock.number(len(levels)), 'level')}.")
    _set_close(turn, close_after)
    if clock.state == "unstarted":
        turn.say("/clock start runs it.")
        return
    same = [i for i in range(len(levels)) if clock.number(i) == number]
    if not same:
        _go_to(turn, len(levels))
    elif reading.index >= len(old):
        _go_to(turn, same[0])
    elif old[reading.index].is_break and not levels[same[-1]].is_break:
        _go_to(turn, same[-1] + 1)
    else:
        index = same[-1] if old[reading.index].is_break else same[0]
        longer = (levels[index].minutes - old[reading.index].minutes) * 60
        _go_to(turn, index, max(60, reading.seconds_left + longer))


def close_after(turn: Turn, level: int) -> None:
    _clock(turn)
    _set_close(turn, level)


def start(
    turn: Turn,
    hours: float | None = None,
    minutes: int | None = None,
    close_after: int | None = None,
) -> None:
    clock, t = _clock(turn), turn.tournament
    if clock.state != "unstarted":
        raise Refusal(
            "The clock has already been started.",
            "/clock resume" if clock.state == "paused" else "/clock show",
        )
    turn.say("The clock starts.")
    if not clock.levels or hours is not None or minutes is not None:
        hours = DEFAULT_HOURS if hours is None else hours
        made = blind_structure(max(2, len(t.entries)), t.rules.chips, hours, minutes=minutes)
        clock.levels, clock.generated = list(made.levels), True
        turn.say(f"These blinds are made for about {hours:g} hours; /clock show lists them.")
        turn.lines += made.advice
    _set_close(turn, close_after)
    clock.state = "running"
    _go_to(turn, 0)


def pause(turn: Turn) -> None:
    clock = _started(turn)
    if clock.state == "paused":
        raise Refusal("The clock is already paused.", "/clock resume")
    clock.set(clock.read(turn.now), turn.now)
    clock.state = "paused"
    _announce(turn, "The clock is paused.")


def resume(turn: Turn) -> None:
    clock = _started(turn)
    if clock.state == "running":
        raise Refusal("The clock is already running.")
    clock.state, clock.taken_at = "running", turn.now
    _announce(turn, "The clock runs again.")


def skip(turn: Turn, by: int) -> None:
    clock = _started(turn)
    index = clock.read(turn.now).index + by
    if index < 0:
        raise Refusal("This is the first level. To give it more time:", "/clock adjust minutes: 5")
    if index >= len(clock.levels):
        raise Refusal("There is no later level. /clock set takes a longer list.")
    turn.say("The clock skips ahead." if by > 0 else "The clock goes back.")
    _go_to(turn, index)


def adjust(turn: Turn, minutes: int) -> None:
    clock = _started(turn)
    reading = clock.read(turn.now)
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
    turn.say(f"{count(abs(minutes), 'minute')} {'added' if minutes > 0 else 'taken off'}.")
    _go_to(turn, reading.index, left)


def tick(turn: Turn) -> bool:
    """Whether a level has begun unannounced. Any that passed unseen stay unannounced."""
    clock = turn.night.clock
    if clock.due(turn.now) != turn.now:
        return False
    _announce(turn)
    return True


def _clock(turn: Turn) -> Clock:
    turn.require("work the clock", "signup", "running")
    turn.topics.add("clock")
    return turn.night.clock


def _started(turn: Turn) -> Clock:
    clock = _clock(turn)
    if clock.state == "unstarted":
        raise Refusal("The clock has not been started.", "/clock start")
    return clock


def _go_to(turn: Turn, index: int, seconds: float | None = None) -> None:
    clock = turn.night.clock
    whole = clock.levels[index].minutes * 60 if index < len(clock.levels) else 0
    clock.set(Reading(index, seconds or whole), turn.now)
    _announce(turn)


def _announce(turn: Turn, *lines: str) -> None:
    clock = turn.night.clock
    index = clock.read(turn.now).index
    turn.lines += lines
    closes = clock.closes_entries(index)
    if closes != clock.closes_entries(clock.announced) and not turn.tournament.closed:
        _say_entries(turn, closed=closes)
    clock.announced = index
    turn.topics.add("clock")


def _set_close(turn: Turn, level: int | None) -> None:
    """With no `level`, one that is already set is kept within the levels."""
    clock, was_open = turn.night.clock, turn.entries_open
    last = clock.number(len(clock.levels)) or MAX_LEVELS
    if level is None and (clock.close_after or 0) <= last:
        return
    if not 0 <= (level := last if level is None else level) <= last:
        raise Refusal(f"There is no level {level}: the last is {last}.")
    clock.close_after = level or None
    turn.say(
        f"Entries and rebuys close after level {level}."
        if level
        else "The clock will not close entries."
    )
    if turn.entries_open != was_open:
        _say_entries(turn, closed=was_open)


def _say_entries(turn: Turn, *, closed: bool) -> None:
    turn.say(f"Entries and rebuys are {'closed' if closed else 'open again'}.", "room")
