"""The chip counts, as a leaderboard and as the lines of a form."""

from collections.abc import Iterable

from bot.reports.report import Block, Controls, Menu, Report, TextTable
from bot.tournament.rules import books, counts
from bot.tournament.rules.action import Action
from bot.tournament.views import presses
from bot.words import count, listed, number

MOST_IN_A_FORM = 50

_HOW = "Report your own with /chips amount."


def leaderboard(action: Action) -> Report:
    """Show the counts, biggest first, with how old each is and who has none."""
    action.require_stage("running")
    t, names, found = action.tournament, action.night.names(), counts.counted(action)
    title, controls = f"{t.rules.name}: chips", counting(action)
    if not found:
        return Report(title, "Nobody has reported a stack yet.", controls=controls, notes=[_HOW])
    rows = [
        [str(rank), names[player], f"{each.chips:,}", f"{each.age}*" if each.stale else each.age]
        for rank, (player, each) in enumerate(found.items(), 1)
    ]
    blocks: list[Block] = [TextTable(["#", "Player", "Chips", "Age"], rows, names=1)]
    blocks += action.asides
    total, in_play = sum(each.chips for each in found.values()), books.chips_in_play(t)
    if missing := [names[entry.player] for entry in t.left if entry.player not in found]:
        shown = listed(missing) if len(missing) <= 20 else count(len(missing), "player")
        blocks.append(f"No count from {shown}.")
    elif total != in_play:
        blocks.append(f"They add up to {total:,}, but {in_play:,} chips are in play.")
    leader, most = next(iter(found.items()))
    level = action.night.clock.blinds(action.now)
    depth = f" ({number(most.chips / level.big, 1)} big blinds)" if level else ""
    notes = [_HOW]
    if any(each.stale for each in found.values()):
        notes.insert(0, "* Stale: over 15 minutes old, or from before they bought or won a stack.")
    return Report(
        title, f"{names[leader]} leads with {most.chips:,}{depth}.", blocks, notes, controls
    )


def stack_lines(action: Action, players: Iterable[int]) -> str:
    """Write each name on a line, with the latest count if there is one. A stale one is marked."""
    names, found, lines = action.night.names(), counts.counted(action), []
    for player in players:
        each = found.get(player)
        stack = "" if each is None else str(each.chips)
        mark = " (stale)" if each and each.stale else ""
        lines.append(f"{names[player]}: {stack}{mark}")
    return "\n".join(lines)


def counting(action: Action) -> list[Controls]:
    """Return Count all, or a menu of tables in a big field, for whoever may count."""
    night, room = action.night, action.tournament.room()
    if not action.director:
        return []
    if len(action.tournament.left) <= MOST_IN_A_FORM:
        return [[presses.OpenCountForm(night.id).button("Count all", "main")]]
    tables = [(f"Table {table}", str(table)) for table in room.at][:125]
    return [
        Menu("Count a table", presses.OpenCountForm(night.id, start).id, tables[start : start + 25])
        for start in range(0, len(tables), 25)
    ]
