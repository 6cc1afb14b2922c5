"""The blind clock, in a post, on the panel and in full."""

from datetime import timedelta

from bot.refusal import Refusal
from bot.reports.report import Block, Button, Countdown, Report
from bot.tournament.rules.clock import Clock
from bot.tournament.rules.turn import Turn
from bot.tournament.views.levels import level_table
from bot.words import count, listed
from tourney_math.blinds import Level


def level_now(turn: Turn) -> Report:
    """Nothing, until the clock has started."""
    clock = turn.night.clock
    if clock.state == "unstarted":
        return Report()
    reading, levels = clock.read(turn.now), clock.levels
    if reading.index >= len(levels):
        last = clock.blinds(turn.now)
        assert last
        return Report(blocks=[f"The levels have run out, so the blinds stay at {_blinds(last)}."])
    following = levels[reading.index + 1 : reading.index + 2]
    coming = f"Next: {_brief(following[0])}" if following else "This last level ends"
    blocks: list[Block] = [_title(clock, reading.index)]
    if clock.state == "running":
        blocks.append(Countdown(coming, turn.now + timedelta(seconds=reading.seconds_left)))
    else:
        minutes, seconds = divmod(round(reading.seconds_left), 60)
        blocks.append(
            f"Paused with {minutes}:{seconds:02} left. {coming * bool(following)}".strip()
        )
    if clock.close_after and turn.entries_open:
        blocks.append(f"Entries close after level {clock.close_after}.")
    return Report(blocks=blocks)


def clock_button(turn: Turn) -> Button:
    night = turn.night
    label, verb = {"running": ("Pause", "pause"), "paused": ("Resume", "resume")}.get(
        night.clock.state, ("Start clock", "start")
    )
    return Button(label, f"clock:{night.id}:{verb}")


def structure(turn: Turn) -> Report:
    clock = turn.night.clock
    if not clock.levels:
        raise Refusal("The clock has no levels yet. Starting it makes some.", "/clock start")
    title, live = f"{turn.tournament.rules.name}: clock", turn.tournament.live
    controls = [[clock_button(turn)]] if live else []
    if clock.state == "unstarted" or not live:
        lead = "The clock has not been started." if live else "The clock has stopped."
        return Report(title, lead, [level_table(clock.levels)], controls=controls)
    first, *blocks = level_now(turn).blocks
    table = level_table(clock.levels, clock.read(turn.now).index)
    return Report(title, str(first), [*blocks, table], controls=controls)


def _title(clock: Clock, index: int) -> str:
    level = clock.levels[index]
    if not level.is_break:
        return f"Level {clock.number(index)}: {_blinds(level)}."
    chips = listed(f"{chip:,}s" for chip in level.colour_up)
    return f"Break: {count(level.minutes, 'minute')}.{f' Colour up the {chips}.' * bool(chips)}"


def _brief(level: Level) -> str:
    return f"a {level.minutes}-minute break" if level.is_break else _blinds(level)


def _blinds(level: Level) -> str:
    ante = f", {'big-blind ' * (level.ante == level.big)}ante {level.ante:,}"
    return f"{level.small:,}/{level.big:,}{ante * bool(level.ante)}"
