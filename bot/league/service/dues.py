"""Finding a season's dues, and waiving or charging one player's."""

from bot.league.rules.season import Season
from bot.league.service import dues_books, pots, seasons
from bot.league.store import dues
from bot.ledger.service import accounts
from bot.messaging.request import Request
from bot.players.rules.names import Player, find_player
from bot.players.service.setup import directing
from bot.players.store import players
from bot.refusal import NeedsDirector, Refusal
from bot.store.files import Db
from bot.store.subjects import Subject
from bot.store.threads import off_loop


async def book_of(request: Request, typed_season: str | None) -> Subject:
    """Return a season's dues as the ledger knows them, or say why nobody owes any."""
    async with request.store.read(request.server) as db:
        season = await seasons.named(db, typed_season)
        if await accounts.read(db, dues.subject(season.id)):
            return dues.subject(season.id)
    _require_dues(season)
    raise Refusal(
        "Nobody owes dues until their first night ends. A director can charge someone sooner.",
        "/league dues charge: Al",
    )


async def set_terms(
    request: Request, typed_season: str | None, waive: str | None, charge: str | None
) -> str:
    """Waive one player's dues, charge another's, or both. Say what was done."""
    async with pots.changing(request) as db:
        house = await directing(db, request, "waive or charge dues")
        season = await seasons.named(db, typed_season)
        _require_dues(season)
        freed, charged = await _find(db, request, waive), await _find(db, request, charge)
        if freed and freed == charged:
            raise Refusal(f"{freed.name}'s dues cannot be both waived and charged.")
        await dues.clear_terms(db, season.id, [each.id for each in (freed, charged) if each])
        said = []
        if freed:
            await dues.add_terms(db, season.id, [freed.id], waived=True)
            said.append(f"{freed.name}'s dues are waived.")
        if charged:
            if charged.id not in await dues.played(db, season.id):
                await dues.add_terms(db, season.id, [charged.id], waived=False)
            said.append(f"{charged.name} is charged dues.")
        await dues_books.follow(db, house.local(request.now).date())
        return " ".join(said)


def _require_dues(season: Season) -> None:
    if not season.dues:
        raise NeedsDirector(f"{season.name} has no dues.", "/league edit dues: 15")


async def _find(db: Db, request: Request, typed: str | None) -> Player | None:
    if not typed:
        return None
    known = (await players.everyone(db)).values()
    among = "known on this server"
    return await off_loop(lambda: find_player(typed, known, among, request.account))
