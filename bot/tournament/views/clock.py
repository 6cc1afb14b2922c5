"""The blind clock, in a post, on the panel and in full."""

from datetime import timedelta

from bot.refusal import NeedsDirector
from bot.reports.press import OpenForm
from bot.reports.report import Block, Button, Countdown, Report
from bot.tournament.rules.action import Action
from bot.tournament.rules.clock import Clock, Reading
from bot.tournament.views import presses
from bot.tournament.views.levels import colour_ups, level_table
from bot.words import count, listed
from tourney_math.blinds import Level


def level_now(action: Action) -> Report:
    """Report the current level and what comes next, or nothing before the clock starts."""
    clock = action.night.clock
    if clock.state == "unstarted":
        return Report()
    reading, levels = clock.read(action.now), clock.levels
    if reading.index >= len(levels):
        last = clock.blinds(action.now)
        assert last
        return Report(blocks=[f"The levels have run out, so the blinds stay at {_blinds(last)}."])
    following = levels[reading.index + 1 : reading.index + 2]
    coming = f"Next: {_brief(following[0])}" if following else "This last level ends"
    blocks: list[Block] = [_title(clock, reading.index)]
    if clock.state == "running":
        blocks.append(Countdown(coming, action.now + timedelta(seconds=reading.seconds_left)))
    else:
        paused = f"Paused with {_time_left(reading)} left."
        blocks.append(f"{paused} {coming}" if following else paused)
    if clock.close_after and action.entries_open:
        blocks.append(f"Entries close {clock.closing_time(action.now)}.")
    return Report(blocks=blocks)


def clock_button(action: Action) -> Button:
    """Return Start clock, Pause or Resume, whichever fits now."""
    night = action.night
    if night.clock.state == "running":
        return presses.WorkClock(night.id, "pause").button("Pause")
    if night.clock.state == "paused":
        return presses.WorkClock(night.id, "resume").button("Resume")
    rules = action.tournament.rules
    asks = [] if night.clock.levels else ["hours"]
    if action.entries_open and (rules.reentry or (rules.rebuy, rules.addon) != (None, None)):
        asks.append("close")
    if asks:
        return OpenForm("-".join(["start", *asks]), night.id).button("Start clock")
    return presses.WorkClock(night.id, "start").button("Start clock")


def structure(action: Action) -> Report:
    """Report the clock's state and all its levels."""
    clock = action.night.clock
    if not clock.levels:
        raise NeedsDirector("The clock has no levels yet. Starting it makes some.", "/clock start")
    title, live = f"{action.tournament.rules.name}: clock", action.tournament.live
    controls = [[clock_button(action)]] if live else []
    if clock.state == "unstarted" or not live:
        lead = "The clock has not been started." if live else "The clock has stopped."
        levels: list[Block] = [level_table(clock.levels), *colour_ups(clock.levels)]
        return Report(title, lead, levels, controls=controls)
    first, *blocks = level_now(action).blocks
    reading = clock.read(action.now)
    if clock.state == "running" and reading.seconds_left:
        blocks.insert(0, f"{_time_left(reading)} left.")
    table = level_table(clock.levels, reading.index)
    return Report(title, str(first), [*blocks, table, *colour_ups(clock.levels)], controls=controls)


def _time_left(reading: Reading) -> str:
    minutes, seconds = divmod(round(reading.seconds_left), 60)
    return f"{minutes}:{seconds:02}"


def _title(clock: Clock, index: int) -> str:
    level = clock.levels[index]
    if not level.is_break:
        return f"Level {clock.number(index)}: {_blinds(level)}."
    chips = listed(f"{chip:,}s" for chip in level.colour_up)
    colour_up = f" Colour up the {chips}." if chips else ""
    return f"Break: {count(level.minutes, 'minute')}.{colour_up}"


def _brief(level: Level) -> str:
    return f"a {level.minutes}-minute break" if level.is_break else _blinds(level)


def _blinds(level: Level) -> str:
    blinds = f"{level.small:,}/{level.big:,}"
    if not level.ante:
        return blinds
    kind = "big-blind ante" if level.ante == level.big else "ante"
    return f"{blinds}, {kind} {level.ante:,}"
