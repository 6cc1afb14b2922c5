"""Handing out a channel's link, and loading what a link shows."""

from datetime import datetime

from bot.messaging.request import Request
from bot.players.rules.house import require_director
from bot.players.store import house
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.screen import store
from bot.screen.rules import LONGEST, Scene
from bot.screen.views.link import link_report
from bot.settings import Settings
from bot.store.files import Store
from bot.tournament.store import history, nights


async def link(request: Request, settings: Settings, replace: bool) -> Report:
    """Report the channel's link, which is made on first use."""
    async with request.store.write(request.server) as db:
        director_role = (await house.load(db)).director_role
        require_director(request.directs(director_role), "get the screen's link")
        if not settings.screen:
            raise Refusal(
                "The screen is off. Whoever hosts the bot turns it on with the setting screen "
                "(TOURNEYBOT_SCREEN), which is that machine's address and a port. "
                "docs/screen.md has the steps.",
                "tourneybot run --screen 192.168.1.20:8080",
            )
        old = await store.secret_of(db, request.channel)
        secret = old if old and not replace else await store.new_secret(db, request.channel)
    return link_report(settings, request.server, secret, replaced=bool(old) and replace)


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
