"""Making two records one and parting them again, in every feature, inside a transaction."""

from bot.messaging.request import Request
from bot.players.rules.names import Player, known_name
from bot.players.store import merges, namesakes, players
from bot.players.store.merges import Merge
from bot.players.views.merges import merged, parted
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.store import outbox
from bot.store.files import Db


async def absorb(db: Db, request: Request, kept: Player, gone: Player) -> Report:
    """Give all that belongs to `gone` to `kept`, and return the reply with its Undo button."""
    for feature in request.records:
        if night := await feature.night_together(db, kept.id, gone.id):
            both = "both played" if night.started else "are both entered in"
            raise Refusal(
                f"{gone.name} and {kept.name} {both} {night.name}, so they cannot be one person. "
                "If one was entered by mistake, remove that entry first."
            )
    receipts = {}
    for feature in request.records:
        if receipt := await feature.merge_player(db, kept.id, gone.id):
            receipts[feature.name] = receipt
    await outbox.merge_player(db, kept.id, gone.id)
    name = known_name(kept, gone)
    return merged(kept, gone, name, await merges.join(db, kept, gone, name, receipts))


async def take_back(db: Db, request: Request, merge: Merge) -> Report:
    """Part two records. A player's merges come apart only in reverse order."""
    kept, gone = merge.kept.id, merge.gone.id
    latest = await merges.latest(db, kept)
    if latest and latest != merge:
        raise Refusal(
            f"{latest.gone.name} has since been merged into {latest.kept.name}. "
            "Take that back first.",
            "/player split",
        )
    await merges.part(db, merge)
    for feature in request.records:
        if receipt := merge.receipts.get(feature.name):
            await feature.split_player(db, kept, gone, receipt)
    both = await players.by_id(db, [kept, gone])
    await namesakes.ask_about(db, both.values())
    return parted(both[kept], both[gone], lost_account=both[gone].account != merge.gone.account)
