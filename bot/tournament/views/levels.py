"""A blind structure as a table that fits a phone."""

from collections.abc import Sequence

from bot.reports.report import TextTable
from bot.reports.text import PHONE_WIDTH
from bot.words import listed
from tourney_math.blinds import Level


def level_table(levels: Sequence[Level], current: int | None = None) -> TextTable:
    """Return a table of the levels, with each one's blinds, length and start.

    Breaks take no number. `current` is the index in `levels` of the row to mark. Where a phone
    has no room for it all, the starts give way, so that no blind is cut short.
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
    header = ["#", blinds, "Min", "At"]
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    if sum(widths) + len(widths) - 1 > PHONE_WIDTH:
        return TextTable(header[:-1], [row[:-1] for row in rows], names=1)
    return TextTable(header, rows, names=1)


def colour_ups(levels: Sequence[Level]) -> list[str]:
    """Say when to colour up which chips, for which the table has no room."""
    lines, played = [], 0
    for level in levels:
        if level.colour_up:
            chips = listed(f"{chip:,}s" for chip in level.colour_up)
            when = f"after level {played}" if played else "before level 1"
            lines.append(f"Colour up the {chips} {when}.")
        if not level.is_break:
            played += 1
    return lines


def _clock_time(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"


def _describe(level: Level) -> str:
    if level.is_break:
        return "Break"
    if level.ante:
        return "/".join(_short(chips, 1000) for chips in (level.small, level.big, level.ante))
    return f"{_short(level.small)}/{_short(level.big)}"


def _short(chips: int, thousands_from: int = 10_000) -> str:
    """Shorten a chip count, but only where nothing is lost: 1500, 12.5k, 2M."""
    if chips >= 1_000_000 and chips % 10_000 == 0:
        return f"{chips / 1_000_000:.12g}M"
    if chips >= thousands_from and chips % 100 == 0:
        return f"{chips / 1000:.12g}k"
    return str(chips)
