"""What a merge did, and what taking it back did."""

from bot.players.rules.names import Player, labels
from bot.players.views.presses import UndoMerge
from bot.reports.report import Report
from bot.words import count


def merged(kept: Player, gone: Player, name: str, merge: int) -> Report:
    """Say whose nights went to whom. The players are as they were, and `name` is the new one."""
    alike = kept.key == gone.key
    giver, taker = gone.name, kept.name
    if alike and kept.kind == gone.kind:
        giver, taker = gone.numbered, kept.numbered
    elif alike:
        giver = f"The guest {gone.name}"
    if kept.account:
        taker = f"the member {taker}"
    what = count(gone.nights, "night now belongs", "nights now belong")
    if not gone.nights:
        what = "record, with no league nights, now belongs"
    lead = f"{giver}'s {what} to {taker}."
    if name != kept.name:
        lead += f" They go by {name}, the name that the league knows."
    return Report(
        lead=lead,
        notes=["/player split takes this back later too."],
        controls=[[UndoMerge(merge).button("Undo")]],
    )


def parted(kept: Player, back: Player, *, lost_account: bool) -> Report:
    """Say what each of two records has, now that they are apart again."""
    names = labels([kept, back])
    blocks = []
    if lost_account:
        blocks.append(
            f"{back.name}'s account has a new record by now, so this one is a guest's. "
            "/player link joins them."
        )
    return Report(
        lead=f"Undone: {names[back.id]} and {names[kept.id]} are two players again, "
        f"with {count(back.nights, 'night')} and {count(kept.nights, 'night')}.",
        blocks=blocks,
    )
