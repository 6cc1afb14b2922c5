"""Erasing one person from every feature's rows, inside a transaction."""

from collections.abc import Collection

from bot.messaging.request import Request
from bot.parsing.text import MENTION, name_key
from bot.players.rules.erasure import Eraser
from bot.players.rules.house import require_director
from bot.players.rules.names import Player, called, find_player, matching
from bot.players.store import merges, own_names, players, traces
from bot.players.views.forgetting import forgotten
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.store import backups, erasing
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.words import quoted


async def forget(
    db: Db, request: Request, typed: str, known: Collection[Player], *, director: bool
) -> Report:
    """Erase the player who was typed, and return the reply."""
    history, codes = await merges.every(db), await players.codes(db)
    player = await off_loop(
        lambda: _find(typed, known, traces.merged_away(history), request.account)
    )
    if player.account != request.account:
        require_director(director, "have another player forgotten")
    whole = name_key(typed).startswith((player.key, f"@{player.key}"))
    if not (whole or MENTION.fullmatch(typed.strip())):
        raise Refusal(
            "This cannot be undone, so give the whole name.",
            f"/player forget player: {player.name}",
        )
    found = await off_loop(lambda: traces.of(player, known, history, codes))
    spelled = {record.name for record in found.records}
    if player.account == request.account:
        spelled.add(request.nickname)
    names = spelled | (found.names - set(map(name_key, spelled)))
    reached = names
    if not director:
        # Anyone can call themselves Friday, and must not take that word from others' titles.
        earned = {p.key for p in found.records if await own_names.played_under(db, p.id)}
        reached = {name for name in names if name_key(name) in earned | found.vouched}
    erase = await off_loop(lambda: Eraser(reached, found.other_names))
    erase_all = await off_loop(lambda: Eraser(names, found.other_names))
    changed: dict[str, None] = {}
    spared: dict[str, None] = {}

    def erase_and_note(text: str) -> str:
        if (erased := erase(text)) != text:
            changed[erased] = None
        if reached != names and erase_all(erased) != erased:
            spared[erased] = None
        return erased

    for feature in request.records:
        for record in found.records:
            await feature.forget_player(db, record)
        await feature.erase_in_logs(db, erase)
        await feature.erase_names(db, erase_and_note)
    await erasing.in_unsent_posts(db, erase)
    features = {feature.name: feature for feature in request.records}
    await traces.erase(db, found, lambda name, text: features[name].erase_in_receipt(text, erase))
    after = (await players.everyone(db)).values()
    copied = await off_loop(lambda: backups.has_upgrade_copy(request.store.path(request.server)))
    days = backups.DAYS_KEPT if copied else None
    return await off_loop(
        lambda: forgotten(player, after, found.hosts, found.names, changed, spared, days)
    )


def _find(typed: str, known: Collection[Player], merged: list[Player], asker: int) -> Player:
    """Find a player, or else a record that was merged away. Of those, the asker's comes first."""
    if mention := MENTION.fullmatch(typed.strip()):
        named = [p for p in known if p.account == int(mention[1])]
        away = [p for p in merged if p.account == int(mention[1])]
    else:
        named, away = called(typed, known), called(typed, merged)
        if not named and not away and matching(typed, known):
            raise Refusal(f"No guest fits {quoted(typed)} now. Pick a name from the list.")
    own = [p for p in away if p.account == asker]
    if own and all(p.account != asker for p in named):
        return own[0]
    if mention and away and not named:
        return away[0]
    return find_player(typed, away if away and not named else known, "known on this server", asker)
