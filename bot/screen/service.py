"""Handing out a channel's link, and loading what a link shows."""

from datetime import datetime

from bot.messaging.request import Request
from bot.players.rules.house import require_director
from bot.players.store import house
from bot.refusal import Refusal
from bot.screen import store
from bot.screen.rules import LONGEST, Scene
from bot.settings import Settings
from bot.store.files import Store
from bot.tournament.store import history, nights


async def check_director(request: Request) -> None:
    async with request.store.read(request.server) as db:
        director_role = (await house.load(db)).director_role
    require_director(request.directs(director_role), "set up the screen")


def require_screen(settings: Settings) -> None:
    if not settings.screen:
        raise Refusal(
            "The screen is off. Whoever hosts the bot turns it on with the setting screen "
            "(TOURNEYBOT_SCREEN), which is that machine's address and a port. "
            "docs/screen.md has the steps.",
            "tourneybot run --screen 192.168.1.20:8080",
        )


async def secret(request: Request, replace: bool) -> tuple[str, bool]:
    """Return the channel's secret, which is made on first use, and whether it replaced one."""
    async with request.store.write(request.server) as db:
        old = await store.secret_of(db, request.channel)
        if old and not replace:
            return old, False
        return await store.new_secret(db, request.channel), bool(old)


async def is_link(files: Store, server: int, secret: str) -> bool:
    """Return whether one of the server's channels has that secret. No file is changed."""
    if not files.path(server).exists():
        return False
    async with files.peek(server) as db:
        return await store.keeps_links(db) and await store.channel_of(db, secret) is not None


async def scene(files: Store, server: int, secret: str, now: datetime) -> Scene | None:
    """Load what a link shows, or return None if it has been replaced."""
    async with files.read(server) as db:
        channel = await store.channel_of(db, secret)
        if channel is None:
            return None
        night = await nights.in_channel(db, channel, await house.load(db))
        said = await history.read_log(db, night.id, now - LONGEST) if night else []
    return Scene(channel, night, said, now)
