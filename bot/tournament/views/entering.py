"""What a director reviews before players are entered."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.players.rules.names import Player, labels
from bot.players.views.named import MOST_SHOWN, known_and_new
from bot.reports.report import File, Report, TextTable
from bot.tournament.rules.roster import RosterEntry
from bot.words import count, ordinal

MOST_REMARKS = 10


def entrants(players: Sequence[Player], new: Collection[int]) -> Report:
    return known_and_new(f"Enter {count(len(set(players)), 'player')}?", players, new)


def roster(listings: Sequence[RosterEntry], new: Collection[int]) -> Report:
    """Show a roster's players, in a table if it says more of them than their names."""
    players = [listing.player for listing in listings]
    lead = f"Take this roster of {count(len(set(players)), 'player')}?"
    facts = {
        "Table": [str(x.table or "") for x in listings],
        "Seat": [str(x.seat or "") for x in listings],
        "Chips": [x.chips for x in listings],
        "Out": [(ordinal(x.place) if x.place else "out") if x.out else "" for x in listings],
    }
    if not (columns := {header: cells for header, cells in facts.items() if any(cells)}):
        return known_and_new(lead, players, new)
    names = labels(dict.fromkeys(players))
    columns = {"Player": [("+" if p.id in new else "") + names[p.id] for p in players], **columns}
    rows = list(zip(*columns.values(), strict=True))
    report = Report(
        lead=lead,
        blocks=[TextTable(list(columns), rows[:MOST_SHOWN])],
        notes=["+ is a new player."] if new else [],
    )
    if len(rows) <= MOST_SHOWN:
        return report
    whole = "".join(" | ".join(row) + "\n" for row in [tuple(columns), *rows])
    more = f"And {len(rows) - MOST_SHOWN:,} more."
    return replace(
        report, blocks=[*report.blocks, more], files=[File("players.txt", whole.encode())]
    )


def with_remarks(review: Report, remarks: Sequence[str]) -> Report:
    """Add what was left out or could not be used. Past a few lines, all of it is attached."""
    blocks, files = [*review.blocks, *remarks[:MOST_REMARKS]], list(review.files)
    if len(remarks) > MOST_REMARKS:
        blocks.append(f"And {len(remarks) - MOST_REMARKS:,} more.")
        files.append(File("problems.txt", "\n".join(remarks).encode()))
    return replace(review, blocks=blocks, files=files)
