"""A review's table, kept short."""

from dataclasses import replace

from bot.reports.report import File, Report, TextTable

MOST_SHOWN = 20  # so that Save is on a phone's first screen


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
