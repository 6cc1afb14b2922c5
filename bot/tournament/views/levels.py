"""A blind structure as a table that fits a phone."""

from collections.abc import Sequence

from bot.reports.report import TextTable
from bot.words import listed
from tourney_math.blinds import Level


def level_table(levels: Sequence[Level], current: int | None = None) -> TextTable:
    """Return a table of the levels, with each one's blinds, length and start.

    Breaks take no number. `current` is the index in `levels` of the row to mark.
    """
    rows, played, elapsed = [], 0, 0
    for index, level in enumerate(levels):
        label = ">" if index == current else ""
        if not level.is_break:
            played += 1
            label += str(played)
        rows.append([label, _describe(level), str(level.minutes), _clock_time(elapsed)])
        elapsed += level.minutes
    blinds = "Blinds/ante" if any(level.ante for level in levels) else "Blinds"
    return TextTable(["#", blinds, "Min", "Start"], rows, names=1)


def _clock_time(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"


def _describe(level: Level) -> str:
    amounts = [level.small, level.big]
    if level.ante:
        amounts.append(level.ante)
    text = "Break" if level.is_break else "/".join(map(_short, amounts))
    if level.colour_up:
        return f"{text}, colour up {listed(f'{_short(chip)}s' for chip in level.colour_up)}"
    return text


def _short(chips: int) -> str:
    """Shorten a chip count, but only where nothing is lost: 1500, 12.5k, 2M."""
    if chips >= 1_000_000 and chips % 10_000 == 0:
        return f"{chips / 1_000_000:.12g}M"
    if chips >= 10_000 and chips % 100 == 0:
        return f"{chips / 1000:.12g}k"
    return str(chips)
