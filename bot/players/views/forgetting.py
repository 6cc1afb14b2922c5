"""What forgetting a player erased, and what it could not reach."""

from collections.abc import Collection

from bot.players.rules.names import Player, labels, nobody
from bot.reports.report import Block, Example, Report
from bot.words import listed, listed_first, quoted


def forgotten(
    player: Player,
    known: Collection[Player],
    hosts: Collection[int],
    names: Collection[str],
    changed: Collection[str],
    spared: Collection[str],
    copy_days: int | None,
) -> Report:
    """Say that a player is erased, and who of those still `known` may be the same person.

    `hosts` is whom they were merged into, `names` the keys of their names, `changed` the titles
    and notes as they now read, `spared` those that keep a name, and `copy_days` how long any copy
    from before an upgrade is kept.
    """
    label = labels(known)
    merged_into = [label[p.id] for p in known if p.id in hosts]
    namesakes = [label[p.id] for p in known if p.key in names and p.id not in hosts]
    stay = f"as {nobody(player.id).name}" if player.id in label else f"with {listed(merged_into)}"
    blocks: list[Block] = []
    if left := namesakes + merged_into:
        blocks = [
            f"Still here: {listed_first(left, 5)}. If that is the same person, a director can run:",
            Example(f"/player forget player: {left[0]}"),
        ]
    if spared:
        kept = listed_first([quoted(text) for text in spared], 5)
        why = "I change others' words only for your present name, once you have finished a game"
        blocks.insert(0, f"Not reached: {kept}. {why} under it. Ask a director.")
    if changed:
        texts = [quoted(text) for text in changed]
        blocks.insert(0, f"Titles and notes that had the name now read: {listed_first(texts, 5)}.")
    beyond = "I can't reach messages already posted, other spellings, or the host's backups."
    if copy_days:
        beyond += f" The copy from before an upgrade is deleted when {copy_days} days old."
    return Report(
        lead=f"{player.name}'s name and account are erased. The places stay, {stay}.",
        blocks=blocks,
        notes=[beyond],
    )
