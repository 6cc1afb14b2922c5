"""Finding a season's dues, and waiving or charging players'."""

from bot.league.rules.season import Season
from bot.league.service import dues_books, pots, seasons
from bot.league.store import dues
from bot.ledger.service import accounts
from bot.messaging.request import Request
from bot.players.rules.names import Player, find_player, matching
from bot.players.service.setup import directing
from bot.players.store import players
from bot.refusal import NeedsDirector, Refusal
from bot.store.files import Db
from bot.store.subjects import Subject
from bot.store.threads import off_loop
from bot.words import listed_first

MOST_NAMED = 10


async def book_of(request: Request, typed_season: str | None) -> Subject:
    """Return a season's dues as the ledger knows them, or say why nobody owes any."""
    async with request.store.read(request.server) as db:
        season = await seasons.named(db, typed_season)
        if await accounts.read(db, dues.subject(season.id)):
            return dues.subject(season.id)
    _require_dues(season)
    raise Refusal(
        "Nobody owes dues until their first night ends. A director can charge them sooner.",
        "/league dues charge: Al, Bea",
    )


async def set_terms(
    request: Request, typed_season: str | None, waive: str | None, charge: str | None
) -> str:
    """Waive some players' dues, charge others', or both. Say what was done."""
    async with pots.changing(request) as db:
        house = await directing(db, request, "waive or charge dues")
        season = await seasons.named(db, typed_season)
        _require_dues(season)
        freed, charged = await _find(db, request, waive), await _find(db, request, charge)
        if both := next((each for each in freed if each in charged), None):
            raise Refusal(f"{both.name}'s dues cannot be both waived and charged.")
        await dues.clear_terms(db, season.id, [each.id for each in freed + charged])
        await dues.add_terms(db, season.id, [each.id for each in freed], waived=True)
        played = await dues.played(db, season.id)
        ahead = [each.id for each in charged if each.id not in played]
        await dues.add_terms(db, season.id, ahead, waived=False)
        said = [
            f"Dues are {how} {listed_first([each.name for each in some], MOST_NAMED)}."
            for how, some in (("waived for", freed), ("charged to", charged))
            if some
        ]
        await dues_books.follow(db, house.local(request.now).date())
        return " ".join(said)


def _require_dues(season: Season) -> None:
    if not season.dues:
        raise NeedsDirector(f"{season.name} has no dues.", "/league edit dues: 15")


async def _find(db: Db, request: Request, typed: str | None) -> list[Player]:
    """Find one player, or several with commas between them."""
    if not typed:
        return []
    known = (await players.everyone(db)).values()

    def find() -> list[Player]:
        names = [typed] if matching(typed, known) else typed.strip(", ").split(",")
        among = "known on this server"
        found = (find_player(name.strip(), known, among, request.account) for name in names)
        return list(dict.fromkeys(found))

    return await off_loop(find)
