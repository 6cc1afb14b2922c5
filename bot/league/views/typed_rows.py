"""What the reviews of a typed night and of typed points have in common."""

from dataclasses import replace

from bot.reports.report import File, Report, TextTable
from bot.words import number

MOST_SHOWN = 20  # so that Save is on a phone's first screen


def before_and_after(before: float, after: float, *, new: bool) -> str:
    """Show what becomes of a season total, marking a player whom the server does not know."""
    return f"{'new' if new else number(before)} → {number(after)}"


def with_table(report: Report, table: TextTable) -> Report:
    """Put a table first in a report. A long one is cut short, with the whole attached."""
    if len(table.rows) <= MOST_SHOWN:
        return replace(report, blocks=[table, *report.blocks])
    whole = "\n".join("\t".join(row) for row in [table.header, *table.rows])
    rest = f"And {len(table.rows) - MOST_SHOWN:,} more, in the file."
    return replace(
        report,
        blocks=[replace(table, rows=table.rows[:MOST_SHOWN]), rest, *report.blocks],
        files=[File("reading.txt", whole.encode())],
    )
