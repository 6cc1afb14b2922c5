"""The league's buttons."""

from dataclasses import dataclass

from bot.league.rules.standings import Sort
from bot.reports.press import Press


@dataclass(frozen=True)
class ShowLeague(Press):
    """Show what this member may do in the league."""

    verb = "league-menu"


@dataclass(frozen=True)
class ReopenSeason(Press):
    """Take back the end of a season."""

    verb = "reopen"
    season: int


@dataclass(frozen=True)
class ShowStandings(Press):
    """Show the standings as a chart or as a table. Season 0 is all of them."""

    verb = "standings"
    season: int
    sort: Sort
    chart: bool


@dataclass(frozen=True)
class UndoImport(Press):
    """Remove what one import added."""

    verb = "unimport"
    batch: int


@dataclass(frozen=True)
class UndoEntry(Press):
    """Remove a recorded night, or the adjustments that were made together."""

    verb = "unrecord"
    batch: int


@dataclass(frozen=True)
class PostNight(Press):
    """Post a recorded night in this channel."""

    verb = "post-night"
    first: int


@dataclass(frozen=True)
class RestoreNight(Press):
    """Bring back a night that was removed."""

    verb = "unremove"
    game: int


@dataclass(frozen=True)
class CarryPot(Press):
    """Carry the rest of an ended season's pot into the next season."""

    verb = "carry-pot"
    season: int


@dataclass(frozen=True)
class UndoPayout(Press):
    """Put a payout, or what was carried over, back in its fund."""

    verb = "unpay-fund"
    payout: int
