"""The league's buttons."""

from dataclasses import dataclass

from bot.reports.press import Press


@dataclass(frozen=True)
class ReopenSeason(Press):
    """Take back the end of a season."""

    verb = "reopen"
    season: int


@dataclass(frozen=True)
class UndoImport(Press):
    """Remove the nights that one import added."""

    verb = "unimport"
    batch: int
